//! Dust, smoke and shake. Each is a function of an event and its age, and keeps no state.

use glam::{IVec2, ivec2};

use super::Frame;
use crate::sim::mask::WATER_LINE;
use crate::sim::{BODY, Cause, Event, EventKind, TILE};
use crate::view::fra::Millis;
use crate::view::{DrawList, Style, art};

const FEET: i32 = BODY.y / 2;
const WICK: i32 = -BODY.y / 2 - 2;
const SHAKING: Millis = Millis(180);

/// Each clip, and how far below the event's centre it plays.
fn clips(event: &Event) -> &'static [(&'static str, i32)] {
    match event.kind {
        EventKind::Jumped | EventKind::Sprang => &[("jump-dust", FEET)],
        EventKind::Landed => &[("land-dust", FEET), ("wax-drip", FEET)],
        EventKind::Thudded => &[("thud", FEET)],
        EventKind::LampLanded => &[("thud", FEET), ("sparks", 0)],
        EventKind::Died(Cause::Crushed) => &[("smoke", WICK), ("thud", FEET), ("wax-drip", FEET)],
        EventKind::Died(_) => &[("smoke", WICK), ("wax-drip", FEET)],
        EventKind::Grabbed => &[("grab", 0)],
        EventKind::Whiffed => &[("whiff", 0)],
        EventKind::Stuck | EventKind::LampStruck => &[("sparks", 0)],
        EventKind::Splashed => &[("splash", FEET)],
        EventKind::Melted => &[("melt-steam", FEET)],
        EventKind::WallBroke => &[("splinters", 0)],
        EventKind::BellStruck => &[("ring", 0)],
        EventKind::Cleared => &[("glory", 0)],
        _ => &[],
    }
}

pub(super) fn draw(list: &mut DrawList, frame: &Frame) {
    for (past, age) in frame.recent().rev() {
        let of_ghost = past.event.who.is_some_and(|who| who != frame.moment.world.turn());
        for &(name, down) in clips(&past.event) {
            let mut at = past.event.at + IVec2::Y * down;
            if past.event.kind == EventKind::Splashed {
                at.y = (at.y - WATER_LINE) / TILE * TILE + WATER_LINE;
            }
            if let Some(sprite) = art().effects.clip(name).once(age) {
                list.sprite(sprite, at, Style::faded(if of_ghost { 0.7 } else { 1.0 }));
            }
        }
    }
}

pub(super) fn shake(frame: &Frame) -> IVec2 {
    let player = Some(frame.moment.world.turn());
    let jolts = |event: &Event| match event.kind {
        EventKind::LampLanded | EventKind::WallBroke => true,
        EventKind::Died(cause) => event.who == player && cause != Cause::Willed,
        _ => false,
    };
    match frame.recent().take_while(|(_, age)| *age < SHAKING).find(|(past, _)| jolts(&past.event))
    {
        Some((_, age)) if frame.options.shake => {
            [ivec2(0, 2), ivec2(-2, -1), ivec2(1, 1), ivec2(0, -1), ivec2(-1, 0), ivec2(0, 1)]
                [age.0 as usize / 30]
        }
        _ => IVec2::ZERO,
    }
}
