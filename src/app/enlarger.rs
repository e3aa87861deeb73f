//! Puts the painter's picture in the window, with even pixels at any size.

use ggez::GameResult;
use ggez::graphics::{
    BlendMode, Canvas, Color, DrawParam, GraphicsContext, Image, ImageFormat, Mesh, MeshData,
    Sampler, Shader, ShaderBuilder, Vertex,
};
use glam::{IVec2, Vec2};
use image::RgbaImage;

use crate::sim::Rect;
use crate::ui::Viewport;
use crate::view::{DrawList, SCREEN, changes, painter};

const WHOLE: Rect = Rect::new(0, 0, SCREEN.x, SCREEN.y);

pub struct Enlarger {
    shown: RgbaImage,
    /// Where the next is painted.
    spare: RgbaImage,
    texture: Image,
    even_pixels: Shader,
    /// What ggez shows the window from. It keeps its pixels between frames, but is replaced at a resize.
    last_frame: Option<Image>,
}

impl Enlarger {
    pub fn new(gfx: &GraphicsContext) -> GameResult<Self> {
        // The window must show the bytes unchanged.
        let format = match gfx.surface_format().is_srgb() {
            true => ImageFormat::Rgba8UnormSrgb,
            false => ImageFormat::Rgba8Unorm,
        };
        let blank = RgbaImage::new(SCREEN.x as u32, SCREEN.y as u32);
        Ok(Self {
            texture: Image::from_pixels(gfx, &blank, format, blank.width(), blank.height()),
            shown: blank.clone(),
            spare: blank,
            even_pixels: ShaderBuilder::new()
                .fragment_code(include_str!("even_pixels.wgsl"))
                .build(gfx)?,
            last_frame: None,
        })
    }

    /// Only what has changed is enlarged again, because a software driver pays by the pixel.
    pub fn show(
        &mut self,
        gfx: &mut GraphicsContext,
        list: &DrawList,
        viewport: Viewport,
    ) -> GameResult {
        painter::repaint(&mut self.spare, list);
        std::mem::swap(&mut self.shown, &mut self.spare);
        let last_frame = self.last_frame.replace(gfx.frame().clone());
        let is_new = last_frame.is_none_or(|last| last.wgpu() != gfx.frame().wgpu());
        let changed = if is_new { vec![WHOLE] } else { changes(&self.spare, &self.shown) };
        if changed.is_empty() {
            return Ok(());
        }
        self.upload(gfx);

        let mut window = Canvas::from_frame(gfx, is_new.then_some(Color::BLACK));
        let is_blended = viewport.scale.fract() != 0.0;
        if is_blended {
            window.set_sampler(Sampler::linear_clamp());
            window.set_shader(&self.even_pixels);
        } else {
            window.set_sampler(Sampler::nearest_clamp());
        }
        window.set_blend_mode(BlendMode::REPLACE);
        // A blended pixel just outside a change has some of its colour.
        let areas = changed.iter().map(|area| area.grown(is_blended.into()).intersection(WHOLE));
        window.draw_textured_mesh(
            mesh_of(gfx, areas),
            self.texture.clone(),
            DrawParam::default()
                .dest(viewport.area.min.as_vec2())
                .scale(Vec2::splat(viewport.scale as f32)),
        );
        window.finish(gfx)
    }

    fn upload(&self, gfx: &GraphicsContext) {
        let texture = self.texture.wgpu().texture();
        let layout = wgpu_types::TexelCopyBufferLayout {
            bytes_per_row: Some(4 * self.shown.width()),
            ..Default::default()
        };
        gfx.wgpu().queue.write_texture(
            texture.as_image_copy(),
            &self.shown,
            layout,
            texture.size(),
        );
    }
}

/// These areas of the picture, each in its own place.
fn mesh_of(gfx: &GraphicsContext, areas: impl Iterator<Item = Rect>) -> Mesh {
    let vertex = |corner: IVec2| Vertex {
        position: corner.as_vec2().into(),
        uv: (corner.as_vec2() / SCREEN.as_vec2()).into(),
        color: [1.0; 4],
    };
    let triangles = |Rect { min, max }| [min, min.with_x(max.x), max, min, max, min.with_y(max.y)];
    let vertices: Vec<Vertex> = areas.flat_map(triangles).map(vertex).collect();
    let indices: Vec<u32> = (0..vertices.len() as u32).collect();
    Mesh::from_data(gfx, MeshData { vertices: &vertices, indices: &indices })
}
