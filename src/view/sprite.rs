use std::sync::Arc;

use glam::IVec2;
use image::RgbaImage;

use crate::sim::Rect;

/// Shared, and never changed once made.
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

    /// What is above and below the line that is `y` pixels down from the point that it is drawn at.
    pub fn cut_across(self, y: i32) -> [Self; 2] {
        let (Rect { min, max }, rows) =
            (self.source, (y - self.offset.y).clamp(0, self.source.size().y));
        let lower = Rect { min: min + IVec2::Y * rows, max };
        [
            Self { source: Rect { min, max: max.with_y(lower.min.y) }, ..self },
            Self { source: lower, offset: self.offset + IVec2::Y * rows },
        ]
    }
}
