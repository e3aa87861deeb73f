//! A panel along the bottom of the picture, which the level moves up to make room for.

use crate::sim::Rect;
use crate::ui::panel;
use crate::view::{DrawList, Lens, SCREEN, VIEW};

pub fn draw_drawer(list: &mut DrawList, top: i32) {
    panel(list, Rect::new(-8, top, SCREEN.x + 16, SCREEN.y - top + 8));
}

/// `lens` moved so that a drawer as high as `top` hides mostly floor, and never the row `focus`.
pub(super) fn above_drawer(lens: Lens, top: i32, focus: i32) -> Lens {
    /// Most levels stand on this much solid ground.
    const FLOOR: i32 = 20;
    const MARGIN: i32 = 20;
    let (hidden, focus) = (VIEW.y - top, focus - lens.origin.y);
    let rise =
        (hidden - FLOOR).min(focus - 2 * MARGIN).max(focus + MARGIN - top).clamp(0, hidden.max(0));
    Lens { origin: lens.origin.with_y(lens.origin.y + rise), ..lens }
}
