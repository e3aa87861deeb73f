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

/// The size of the monitor that the window is on, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monitor(pub IVec2);

impl Default for Monitor {
    /// For one that does not say.
    fn default() -> Self {
        Self(SCREEN * 3)
    }
}

impl Monitor {
    /// Any larger, and the menu that would undo it could be off the screen.
    pub fn largest_scale(self) -> i32 {
        Viewport::in_window(self.0).scale
    }

    /// For the `scale` setting. Its 0 leaves room for the title bar and the desktop's panels.
    pub fn window_size(self, scale: i32) -> IVec2 {
        let suited = Viewport::in_window(self.0 - self.0 / 8).scale;
        SCREEN * if scale == 0 { suited } else { scale.min(self.largest_scale()) }
    }
}
