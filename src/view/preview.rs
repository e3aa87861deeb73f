//! A frame script's clips laid out side by side, for an artist to look at.

use glam::{IVec2, ivec2};

use super::fra::{Clip, FrameScript, Millis};
use super::{Align, DrawList, LINE, Picture, Sprite, Style, art, colour};
use crate::sim::Rect;

/// The usual width, and the longest side, in pixels.
const WIDTH: i32 = 960;
const MAX_SIDE: i32 = 4096;
const GAP: i32 = 6;
const WIDEST_LABEL: i32 = 300;
const LONGEST_FILM: Millis = Millis(6000);

pub struct Preview<'a> {
    atlas: &'a Picture,
    panels: Vec<Panel<'a>>,
    size: IVec2,
    /// Pictures are drawn this many times smaller than they are.
    shrink: i32,
}

/// One clip's label and the boxes that show it.
struct Panel<'a> {
    name: String,
    clip: &'a Clip,
    label: IVec2,
    /// Everything that the clip ever covers, round its anchor.
    extent: Rect,
    /// Each box's anchor, and its picture unless it plays.
    boxes: Vec<(IVec2, Option<Sprite>)>,
}

/// Never to nothing.
fn shrunk(area: Rect, times: i32) -> Rect {
    Rect::at(area.min.div_euclid(IVec2::splat(times)), (area.size() + times - 1) / times)
}

impl<'a> Preview<'a> {
    /// With `still`, a box for every frame; otherwise one for each clip to play in. A sheet that is
    /// too long is made wider, and after that its pictures are made smaller.
    pub fn new(script: &'a FrameScript, atlas: &'a Picture, still: bool) -> Result<Self, String> {
        if script.clips().next().is_none() {
            return Err("the script has no clips; `call` starts one".into());
        }
        let widest = if still { MAX_SIDE } else { WIDTH };
        let smaller = (0..i32::BITS - 2).map(|halvings| (widest, 1 << halvings));
        let mut layouts = [(WIDTH, 1)].into_iter().chain(smaller);
        layouts
            .find_map(|(width, shrink)| Self::laid_out(script, atlas, still, width, shrink))
            .ok_or_else(|| format!("the preview would be over {MAX_SIDE} px"))
    }

    fn laid_out(
        script: &'a FrameScript,
        atlas: &'a Picture,
        still: bool,
        width: i32,
        shrink: i32,
    ) -> Option<Self> {
        let mut preview = Self { atlas, panels: Vec::new(), size: IVec2::splat(GAP), shrink };
        let mut next = IVec2::splat(GAP);
        for (name, clip) in script.clips() {
            let name = art().font.fit(name, WIDEST_LABEL);
            let areas = clip.pictures().map(|sprite| shrunk(sprite.rect_at(IVec2::ZERO), shrink));
            let extent = areas.reduce(Rect::union).unwrap_or_default();
            let pictures: Vec<_> =
                if still { clip.pictures().map(Some).collect() } else { vec![None] };
            let step = extent.size().min(IVec2::splat(MAX_SIDE)) + if shrink > 1 { 1 } else { 2 };
            let columns = (pictures.len() as i32).min(((width - 2 * GAP) / step.x).max(1));
            let grid = ivec2(columns, (pictures.len() as i32 + columns - 1) / columns);
            let size = (grid * step + IVec2::Y * LINE).max(IVec2::X * art().font.width(&name));
            if next.x > GAP && next.x + size.x + GAP > width {
                next = ivec2(GAP, preview.size.y);
            }
            let anchor = |index: i32| {
                next + IVec2::Y * LINE + ivec2(index % columns, index / columns) * step - extent.min
            };
            let boxes = (0..).map(anchor).zip(pictures).collect();
            preview.panels.push(Panel { name, clip, label: next, extent, boxes });
            preview.size = preview.size.max(next + size + GAP);
            next.x += size.x + GAP;
            // A film is painted hundreds of times, so it must be smaller than a sheet.
            let pixels = i64::from(preview.size.x) * i64::from(preview.size.y);
            if preview.size.max_element() > MAX_SIDE
                || (!still && pixels > i64::from(WIDTH * MAX_SIDE))
            {
                return None;
            }
        }
        Some(preview)
    }

    /// Long enough to see every clip through.
    pub fn length(&self) -> Millis {
        let longest = self.panels.iter().map(|panel| panel.clip.length()).max().unwrap_or_default();
        (longest + Millis(400)).min(LONGEST_FILM)
    }

    pub fn draw(&self, time: Millis) -> DrawList {
        let mut list = DrawList::new(self.size);
        for panel in &self.panels {
            list.text(&panel.name, panel.label, Align::Left, colour::SILVER);
            for &(anchor, still) in &panel.boxes {
                list.fill(panel.extent.moved(anchor), colour::SLATE);
                let sprite = still.unwrap_or_else(|| panel.clip.at(time));
                let area = shrunk(sprite.rect_at(IVec2::ZERO), self.shrink).moved(anchor);
                list.stretch(self.atlas, sprite.source, area, Style::PLAIN);
            }
        }
        list
    }
}
