use glam::{DVec2, IVec2};

use crate::sim::Rect;
use crate::view::SCREEN;

/// Where the picture sits in a window. All in the window's physical pixels, as pointer events are,
/// so the screen's density plays no part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub area: Rect,
    /// Window pixels to one of the picture's.
    pub scale: f64,
}

impl Viewport {
    /// A whole scale is sharpest, so it is taken if it is at least this share of what fits.
    const NEARLY: f64 = 0.9;

    /// As large as fits, centred.
    pub fn in_window(size: IVec2) -> Self {
        let fitting = (size.as_dvec2() / SCREEN.as_dvec2()).min_element().max(0.1);
        let scale =
            if fitting.floor() >= fitting * Self::NEARLY { fitting.floor() } else { fitting };
        let shown = (SCREEN.as_dvec2() * scale).round().as_ivec2();
        Self { area: Rect::at((size - shown) / 2, shown), scale }
    }

    pub fn to_picture(self, pointer: DVec2) -> IVec2 {
        ((pointer - self.area.min.as_dvec2()) / self.scale)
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
    /// The most pixels each way that every graphics card can draw to.
    pub const LARGEST_WINDOW: i32 = 8192;

    /// Any larger, and the menu that would undo it could be off the screen.
    pub fn largest_scale(self) -> i32 {
        (self.0 / SCREEN).min_element().max(1)
    }

    /// For the `scale` setting. Its 0 leaves room for the title bar and the desktop's panels.
    pub fn window_size(self, scale: i32) -> IVec2 {
        let room = (self.0 - self.0 / 8).clamp(SCREEN, IVec2::splat(Self::LARGEST_WINDOW));
        if scale == 0 {
            Viewport::in_window(room).area.size()
        } else {
            SCREEN * scale.min(self.largest_scale())
        }
    }
}
