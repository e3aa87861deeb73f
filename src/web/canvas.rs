//! Showing the painter's picture, with even pixels at any size and pixel ratio.

use glam::{DVec2, IVec2, ivec2};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData};

use super::dom::{document, element, window};
use crate::sim::Rect;
use crate::ui::Viewport;
use crate::view::{DrawList, SCREEN, painter};

pub struct Canvas {
    shown: (HtmlCanvasElement, CanvasRenderingContext2d),
    /// The picture at its own size, on its way to being enlarged.
    plain: (HtmlCanvasElement, CanvasRenderingContext2d),
    /// The page's size in the device's pixels, and how many of those make one of CSS's.
    page: (IVec2, f64),
    /// The part of the picture that the canvas was last placed for.
    placed: Option<Rect>,
}

fn with_context(
    canvas: HtmlCanvasElement,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let context =
        canvas.get_context("2d")?.ok_or("this browser cannot draw on a canvas")?.unchecked_into();
    Ok((canvas, context))
}

impl Canvas {
    pub fn new() -> Result<Self, JsValue> {
        let plain = with_context(document().create_element("canvas")?.unchecked_into())?;
        let mut canvas = Self {
            shown: with_context(element("picture"))?,
            plain,
            page: (SCREEN, 1.0),
            placed: None,
        };
        canvas.measure();
        Ok(canvas)
    }

    /// Returns whether the page's size or pixel ratio has changed.
    pub fn measure(&mut self) -> bool {
        let (stage, ratio) = (element::<HtmlElement>("stage"), window().device_pixel_ratio());
        let size = (ivec2(stage.client_width(), stage.client_height()).as_dvec2() * ratio)
            .round()
            .as_ivec2();
        let has_changed = std::mem::replace(&mut self.page, (size, ratio)) != self.page;
        self.placed.take_if(|_| has_changed);
        has_changed
    }

    fn viewport(&self) -> Viewport {
        Viewport::in_window(self.page.0)
    }

    /// The whole page, in the picture's pixels.
    pub fn area(&self) -> Rect {
        let Viewport { area, scale } = self.viewport();
        let margin = (area.min.as_dvec2() / scale).as_ivec2().clamp(IVec2::ZERO, SCREEN);
        Rect { min: -margin, max: SCREEN + margin }
    }

    /// `client` is in CSS pixels.
    pub fn to_picture(&self, client: DVec2) -> IVec2 {
        let stage = element::<HtmlElement>("stage");
        let corner = ivec2(stage.offset_left(), stage.offset_top()).as_dvec2();
        self.viewport().to_picture((client - corner) * self.page.1)
    }

    /// A whole scale is left to the browser. Any other is the next whole one, smoothed down.
    fn enlargement(&self) -> i32 {
        const MOST: f64 = 4.0;
        let scale = self.viewport().scale;
        if scale.fract() == 0.0 { 1 } else { scale.ceil().min(MOST) as i32 }
    }

    fn place(&self, part: Rect) {
        let (Viewport { area, scale }, ratio) = (self.viewport(), self.page.1);
        for (canvas, size) in
            [(&self.plain.0, part.size()), (&self.shown.0, part.size() * self.enlargement())]
        {
            canvas.set_width(size.x as u32);
            canvas.set_height(size.y as u32);
        }
        let corner = (area.min.as_dvec2() + part.min.as_dvec2() * scale).round() / ratio;
        let size = (part.size().as_dvec2() * scale).round() / ratio;
        let rendering = if scale.fract() == 0.0 { "pixelated" } else { "auto" };
        let style = format!(
            "left:{}px;top:{}px;width:{}px;height:{}px;image-rendering:{rendering}",
            corner.x, corner.y, size.x, size.y
        );
        let _ = self.shown.0.set_attribute("style", &style);
        self.shown.1.set_image_smoothing_enabled(false);
    }

    /// `corner` is that of the list, in the picture's pixels.
    pub fn show(&mut self, list: &DrawList, corner: IVec2) -> Result<(), JsValue> {
        let part = Rect::at(corner, list.size);
        if self.placed.replace(part) != Some(part) {
            self.place(part);
        }
        let painted = painter::paint(list);
        let image = ImageData::new_with_u8_clamped_array_and_sh(
            Clamped(painted.as_raw()),
            painted.width(),
            painted.height(),
        )?;
        if self.enlargement() == 1 {
            return self.shown.1.put_image_data(&image, 0.0, 0.0);
        }
        self.plain.1.put_image_data(&image, 0.0, 0.0)?;
        let size = (list.size * self.enlargement()).as_dvec2();
        self.shown.1.draw_image_with_html_canvas_element_and_dw_and_dh(
            &self.plain.0,
            0.0,
            0.0,
            size.x,
            size.y,
        )
    }
}
