//! Dust, smoke and shake. Each is a function of an event and its age, and keeps no state.

use glam::{IVec2, ivec2};

use super::Shot;
use crate::sim::mask::WATER_LINE;
use crate::sim::{BODY, Cause, Event, TILE, What};
use crate::view::fra::Millis;
use crate::view::{DrawList, Style, art};

const FEET: i32 = BODY.y / 2;
const WICK: i32 = -BODY.y / 2 - 2;
const SHAKING: Millis = Millis(180);

/// Each clip, and how far below the event's centre it plays.
fn clips(event: &Event) -> &'static [(&'static str, i32)] {
    match event.what {
        What::Jumped | What::Sprang => &[("jump-dust", FEET)],
        What::Landed => &[("land-dust", FEET), ("wax-drip", FEET)],
        What::Thudded => &[("thud", FEET)],
        What::LampLanded => &[("thud", FEET), ("sparks", 0)],
        What::Died(Cause::Crushed) => &[("smoke", WICK), ("thud", FEET), ("wax-drip", FEET)],
        What::Died(_) => &[("smoke", WICK), ("wax-drip", FEET)],
        What::Grabbed => &[("grab", 0)],
        What::Whiffed => &[("whiff", 0)],
        What::Stuck | What::LampStruck => &[("sparks", 0)],
        What::Splashed => &[("splash", FEET)],
        What::Melted => &[("melt-steam", FEET)],
        What::WallBroke => &[("splinters", 0)],
        What::BellStruck => &[("ring", 0)],
        What::Cleared => &[("glory", 0)],
        _ => &[],
    }
}

pub(super) fn draw(list: &mut DrawList, shot: &Shot) {
    for (past, age) in shot.recent().rev() {
        let of_ghost = past.event.who.is_some_and(|who| who != shot.moment.world.turn());
        for &(name, down) in clips(&past.event) {
            let mut at = past.event.at + IVec2::Y * down;
            if past.event.what == What::Splashed {
                at.y = (at.y - WATER_LINE) / TILE * TILE + WATER_LINE;
            }
            if let Some(sprite) = art().effects.clip(name).once(age) {
                list.sprite(sprite, at, Style::faded(if of_ghost { 0.7 } else { 1.0 }));
            }
        }
    }
}

pub(super) fn shake(shot: &Shot) -> IVec2 {
    let player = Some(shot.moment.world.turn());
    let jolts = |event: &Event| match event.what {
        What::LampLanded | What::WallBroke => true,
        What::Died(cause) => event.who == player && cause != Cause::Willed,
        _ => false,
    };
    match shot.recent().take_while(|(_, age)| *age < SHAKING).find(|(past, _)| jolts(&past.event)) {
        Some((_, age)) if shot.looks.shake => {
            [ivec2(0, 2), ivec2(-2, -1), ivec2(1, 1), ivec2(0, -1), ivec2(-1, 0), ivec2(0, 1)]
                [age.0 as usize / 30]
        }
        _ => IVec2::ZERO,
    }
}
