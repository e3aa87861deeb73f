//! A frame script's clips laid out side by side, for an artist to look at.

use glam::{IVec2, ivec2};

use super::fra::{Clip, FrameScript, Millis};
use super::{Align, DrawList, LINE, Picture, Sprite, Style, art, colour};
use crate::sim::Rect;

const WIDTH: i32 = 960;
const GAP: i32 = 6;
/// The longest side of a preview, in pixels.
pub const MAX_SIDE: i32 = 4096;
const LONGEST_FILM: Millis = Millis(6000);

pub struct Preview<'a> {
    atlas: &'a Picture,
    panels: Vec<Panel<'a>>,
    size: IVec2,
}

/// One clip's label and the boxes that show it.
struct Panel<'a> {
    name: &'a str,
    clip: &'a Clip,
    label: IVec2,
    /// Everything that the clip ever covers, round its anchor.
    extent: Rect,
    /// Each box's anchor, and its picture unless it plays.
    boxes: Vec<(IVec2, Option<Sprite>)>,
}

impl<'a> Preview<'a> {
    /// With `still`, a box for every frame; otherwise one for each clip to play in.
    pub fn new(script: &'a FrameScript, atlas: &'a Picture, still: bool) -> Result<Self, String> {
        let mut preview = Self { atlas, panels: Vec::new(), size: IVec2::splat(GAP) };
        let mut next = IVec2::splat(GAP);
        for (name, clip) in script.clips() {
            let extent = clip
                .pictures()
                .map(|sprite| sprite.rect_at(IVec2::ZERO))
                .reduce(Rect::union)
                .unwrap_or_default();
            let pictures: Vec<_> =
                if still { clip.pictures().map(Some).collect() } else { vec![None] };
            let step = extent.size().min(IVec2::splat(MAX_SIDE)) + 2;
            let columns = (pictures.len() as i32).min((WIDTH / step.x).max(1));
            let grid = ivec2(columns, (pictures.len() as i32 + columns - 1) / columns);
            let size = (grid * step + IVec2::Y * LINE).max(IVec2::X * art().font.width(name));
            if next.x > GAP && next.x + size.x > WIDTH {
                next = ivec2(GAP, preview.size.y);
            }
            let anchor = |index: i32| {
                next + IVec2::Y * LINE + ivec2(index % columns, index / columns) * step - extent.min
            };
            let boxes = (0..).map(anchor).zip(pictures).collect();
            preview.panels.push(Panel { name, clip, label: next, extent, boxes });
            preview.size = preview.size.max(next + size + GAP);
            next.x += size.x + GAP;
            if preview.size.max_element() > MAX_SIDE {
                return Err(format!("with clip `{name}` the preview would be over {MAX_SIDE} px"));
            }
        }
        if preview.panels.is_empty() {
            Err("the script has no clips; `call` starts one".into())
        } else {
            Ok(preview)
        }
    }

    /// Long enough to see every clip through.
    pub fn length(&self) -> Millis {
        let longest = self.panels.iter().map(|panel| panel.clip.length()).max().unwrap_or_default();
        (longest + Millis(400)).min(LONGEST_FILM)
    }

    pub fn draw(&self, time: Millis) -> DrawList {
        let mut list = DrawList::new(self.size);
        for panel in &self.panels {
            list.text(panel.name, panel.label, Align::Left, colour::SILVER);
            for &(anchor, still) in &panel.boxes {
                list.fill(panel.extent.moved(anchor), colour::SLATE);
                list.sprite_from(
                    self.atlas,
                    still.unwrap_or_else(|| panel.clip.at(time)),
                    anchor,
                    Style::PLAIN,
                );
            }
        }
        list
    }
}
