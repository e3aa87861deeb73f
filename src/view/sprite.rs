use std::sync::Arc;

use glam::IVec2;
use image::RgbaImage;

use crate::sim::Rect;

/// Never changed once made, so a painter may keep a copy for as long as it lives.
pub type Picture = Arc<RgbaImage>;

/// Part of a picture, and where its top left corner goes from the point that it is drawn at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sprite {
    pub source: Rect,
    pub offset: IVec2,
}

impl Sprite {
    pub fn rect_at(self, at: IVec2) -> Rect {
        Rect::at(at + self.offset, self.source.size())
    }
}
