//! Where things go on a screen, and the frames and lines that screens share.

use glam::{IVec2, ivec2};

use crate::sim::Rect;
use crate::view::{Align, Colour, DrawList, SCREEN, Style, VIEW, art, colour};

/// The distance from one button to the next, for a pointer.
pub const ROW: i32 = 22;
pub const WHOLE: Rect = Rect::new(0, 0, SCREEN.x, SCREEN.y);
/// The strip under the level.
pub const STRIP: Rect = Rect::new(0, VIEW.y, SCREEN.x, SCREEN.y - VIEW.y);

pub fn panel(list: &mut DrawList, area: Rect) {
    list.nine_slice(art().ui.still("panel"), area, Colour::PLAIN);
}

pub fn dim(list: &mut DrawList, share: f32) {
    list.fill(WHOLE, colour::INK.faded(share));
}

pub fn icon(list: &mut DrawList, clip: &str, centre: IVec2) {
    list.sprite(art().ui.still(clip), centre, Style::PLAIN);
}

pub fn strip(list: &mut DrawList) {
    let tile = art().ui.still("hud");
    for left in (0..SCREEN.x).step_by(tile.source.size().x as usize) {
        list.sprite(tile, ivec2(left, STRIP.min.y), Style::PLAIN);
    }
}

/// Just above the strip, over `item`.
pub fn tooltip(list: &mut DrawList, text: &str, item: Rect) {
    let width = art().font.width(text) + 10;
    let area = Rect::new(
        (item.centre().x - width / 2).min(SCREEN.x - width).max(0),
        STRIP.min.y - 19,
        width,
        18,
    );
    list.fill(area, colour::INK);
    list.outline(area, colour::COPPER);
    list.text(text, area.min + ivec2(5, 1), Align::Left, colour::WAX);
}

/// A dotted line through `points`, with a dot every `spacing` pixels along it.
pub fn dots(points: &[IVec2], spacing: f32) -> Vec<IVec2> {
    let (mut dots, mut to_next) = (Vec::new(), spacing);
    for pair in points.windows(2) {
        let (from, to) = (pair[0].as_vec2(), pair[1].as_vec2());
        let length = from.distance(to);
        while to_next <= length {
            dots.push(from.lerp(to, to_next / length).round().as_ivec2());
            to_next += spacing;
        }
        to_next -= length;
    }
    dots
}

pub fn dotted_line(list: &mut DrawList, points: &[IVec2], colour: Colour) {
    for dot in dots(points, 5.0) {
        list.fill(Rect::at(dot - 1, IVec2::splat(3)), colour::INK.faded(0.5));
        list.fill(Rect::at(dot - 1, IVec2::splat(2)), colour);
    }
}
