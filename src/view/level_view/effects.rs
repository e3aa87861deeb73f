//! Dust, smoke and shake. Each is a function of an event and its age, and keeps no state.

use glam::{IVec2, ivec2};

use crate::sim::{Event, EventKind};
use crate::view::fra::Millis;
use crate::view::look::WICK;
use crate::view::pictures::reaction;
use crate::view::{DrawList, Frame, Style, art};

const SHAKING: Millis = Millis(180);

fn is_a_ghosts(event: &Event, frame: &Frame) -> bool {
    event.who.is_some_and(|who| who != frame.world().turn())
}

pub(super) fn draw(list: &mut DrawList, frame: &Frame) {
    for (event, age) in frame.recent().rev() {
        let style = Style::faded(if is_a_ghosts(event, frame) { 0.7 } else { 1.0 });
        for (clip, spot) in reaction(event.kind).iter().flat_map(|reaction| reaction.effects) {
            if let Some(sprite) = art().effects.clip(clip).once(age) {
                list.sprite(sprite, spot(event.at), style);
            }
        }
        if matches!(event.kind, EventKind::Died(_))
            && !is_a_ghosts(event, frame)
            && let Some(sprite) = art().effects.clip("last-gasp").once(age)
        {
            list.sprite(sprite, WICK(event.at), Style::PLAIN);
        }
    }
}

pub(super) fn shake(frame: &Frame) -> IVec2 {
    let jolts = |event: &Event| {
        !is_a_ghosts(event, frame) && reaction(event.kind).is_some_and(|reaction| reaction.shakes)
    };
    match frame.recent().take_while(|(_, age)| *age < SHAKING).find(|(event, _)| jolts(event)) {
        Some((_, age)) if frame.options.shake => {
            [ivec2(0, 2), ivec2(-2, -1), ivec2(1, 1), ivec2(0, -1), ivec2(-1, 0), ivec2(0, 1)]
                [age.0 as usize / 30]
        }
        _ => IVec2::ZERO,
    }
}
