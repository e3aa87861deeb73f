use glam::{DVec2, IVec2};

use crate::sim::Rect;
use crate::view::SCREEN;

/// Where the picture sits in a window. All in the window's physical pixels, as pointer events are,
/// so the screen's density plays no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub area: Rect,
    pub scale: i32,
}

impl Viewport {
    /// The largest whole scale that fits, centred.
    pub fn in_window(size: IVec2) -> Self {
        let scale = (size / SCREEN).min_element().max(1);
        Self { area: Rect::at((size - SCREEN * scale) / 2, SCREEN * scale), scale }
    }

    pub fn to_picture(self, pointer: DVec2) -> IVec2 {
        ((pointer - self.area.min.as_dvec2()) / f64::from(self.scale))
            .floor()
            .as_ivec2()
            .clamp(-SCREEN, 2 * SCREEN)
    }
}
