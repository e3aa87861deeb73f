//! The buttons that are drawn over a level on a touch screen.

use glam::{IVec2, ivec2};

use super::{Controls, STRIP, Words};
use crate::sim::Rect;
use crate::store::settings::{Control, Source};
use crate::view::{Align, Colour, DrawList, SCREEN, Style, VIEW, art, colour};

/// How far outside a button a thumb may land, in pixels.
const SLOP: i32 = 14;

/// `area` is the whole screen, in the picture's pixels. They keep to its edges, which on most phones
/// and tablets are outside the picture.
fn places(area: Rect) -> [(Control, Rect); 9] {
    let Rect { min, max } = area.grown(-5);
    let (large, small) = (ivec2(60, 56), ivec2(48, 44));
    let (bottom, right) = (max.y - large.y, max.x - small.x);
    // A tablet has room for a whole row under the picture, and one over it.
    let (drop, die, forward) = match bottom >= SCREEN.y - SLOP {
        true => (ivec2(min.x + 160, bottom + 6), ivec2(right - 170, bottom + 6), IVec2::X * 54),
        false => (ivec2(min.x, bottom - 84), ivec2(right, bottom - 84), IVec2::Y * 50),
    };
    [
        (Control::Left, Rect::at(ivec2(min.x, bottom), large)),
        (Control::Right, Rect::at(ivec2(min.x + 63, bottom), large)),
        (Control::Drop, Rect::at(drop, small)),
        (Control::Jump, Rect::at(ivec2(max.x - 60, bottom), large)),
        (Control::Grab, Rect::at(ivec2(max.x - 126, bottom), large)),
        (Control::Die, Rect::at(die, small)),
        (Control::Rewind, Rect::at(min, small)),
        (Control::Forward, Rect::at(min + forward, small)),
        (Control::Pause, Rect::at(ivec2(right, min.y), small)),
    ]
}

/// The part of the strip under the level that no button covers.
pub(super) fn clear_strip(area: Rect) -> Rect {
    let covering = places(area)
        .into_iter()
        .map(|(_, place)| place)
        .filter(|place| place.overlaps(STRIP.grown(-SLOP)));
    covering.fold(STRIP, |clear, place| match place.min.x < clear.centre().x {
        true => Rect { min: clear.min.with_x(clear.min.x.max(place.max.x)), ..clear },
        false => Rect { max: clear.max.with_x(clear.max.x.min(place.min.x)), ..clear },
    })
}

pub(super) fn button_at(area: Rect, at: IVec2) -> Option<Control> {
    let gap = |place: Rect| (at - at.clamp(place.min, place.max)).abs().max_element();
    let nearest = places(area).into_iter().min_by_key(|&(_, place)| gap(place));
    nearest.filter(|&(_, place)| gap(place) <= SLOP).map(|(control, _)| control)
}

/// The clip on a control's button, and the id of the word under it, if it has them. A control with
/// no button is in the pause menu.
pub(super) fn face(control: Control) -> (&'static str, Option<&'static str>) {
    match control {
        Control::Left => ("icon-left", None),
        Control::Right => ("icon-right", None),
        Control::Jump => ("icon-up", Some("touch-jump")),
        Control::Grab => ("target", Some("touch-grab")),
        Control::Drop => ("icon-down", Some("touch-drop")),
        Control::Die => ("icon-turn", Some("touch-die")),
        Control::Rewind => ("icon-rewind", None),
        Control::Forward => ("icon-forward", None),
        _ => ("icon-pause", None),
    }
}

pub(super) fn draw(list: &mut DrawList, area: Rect, controls: &Controls, words: &Words) {
    let picture = Rect::at(IVec2::ZERO, VIEW).grown(-20);
    for (control, place) in places(area) {
        let (is_down, (clip, word)) = (controls.is_down(Source::Touch(control)), face(control));
        // One that covers part of the level can be seen through.
        let opacity = if place.overlaps(picture) && place.max.y < VIEW.y { 0.45 } else { 0.85 };
        list.nine_slice(
            art().ui.still(if is_down { "button-focus" } else { "button" }),
            place,
            Colour::PLAIN.faded(opacity),
        );
        let sprite = art().ui.still(clip);
        let centre = place.centre() - IVec2::Y * if word.is_some() { 7 } else { 0 };
        let doubled = Rect::at(centre + 2 * sprite.offset, 2 * sprite.source.size());
        list.stretch(&art().atlas, sprite.source, doubled, Style::faded(opacity + 0.15));
        if let Some(word) = word {
            list.text(
                &words.say(word),
                ivec2(centre.x, centre.y + 11),
                Align::Centre,
                colour::WAX.faded(opacity + 0.15),
            );
        }
    }
}
