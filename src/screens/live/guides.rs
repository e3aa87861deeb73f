//! What is drawn over a level to show what would happen.

use glam::{IVec2, ivec2};

use super::lanes::draw_cross;
use crate::run::{Flight, Survey};
use crate::sim::{Aim, BODY, Body, Rect, Tick, Turn, World};
use crate::store::settings::Control;
use crate::ui::{Label, Ui, dots, dotted_line, icon};
use crate::view::{DrawList, Frame, Style, art, colour, draw_digits};

/// Brackets round the body that a grab would take, and its key for someone who has not been told.
pub fn draw_reach(list: &mut DrawList, frame: &Frame, ui: &Ui) {
    let world = &frame.moment.world;
    // Everyone starts in a heap, which is no reason to grab.
    if let Some(target) = world.grab_target(world.turn()).filter(|_| world.played().0 > 20) {
        let centre = frame.rect_of(world.body(target)).centre();
        list.sprite(art().ui.clip("reach").at(world.played().into()), centre, Style::PLAIN);
        if ui.settings.cards && ui.settings.seen_cards.iter().all(|card| card != "grab") {
            let key = [Label::of_control(Control::Grab, ui)];
            Label::draw_row(list, &key, centre + IVec2::Y * BODY.y, 0.8);
        }
    }
}

/// A path of fewer than `ticks` points ends in a death, which is marked.
pub fn draw_paths(list: &mut DrawList, paths: &[(Turn, Vec<IVec2>)], ticks: Tick) {
    for (turn, path) in paths {
        dotted_line(list, path, colour::of_ghost(*turn));
        if let Some(&end) = path.last().filter(|_| path.len() < ticks.0 as usize) {
            draw_cross(list, end, 3, colour::of_ghost(*turn));
        }
    }
}

/// A ghost that is not there: one that will be, or that was.
pub fn draw_outline(list: &mut DrawList, turn: Turn, position: IVec2, is_alive: bool) {
    let (tint, area) = (colour::of_ghost(turn), Body::box_at(position));
    let sprite = art().ghost.still(if is_alive { "idle" } else { "corpse" });
    list.sprite(sprite, position + ivec2(BODY.x / 2, BODY.y), Style::tinted(tint.faded(0.25)));
    list.outline(area.grown(1), colour::INK.faded(0.6));
    list.outline(area, tint);
    draw_digits(list, turn.number(), ivec2(area.centre().x, area.min.y - 9), tint);
}

/// What the turns after `world`'s did at this moment, in the run that `survey` was made of.
pub fn draw_later_turns(list: &mut DrawList, survey: &Survey, world: &World) {
    const MOST: usize = 24;
    for (index, life) in survey.lives.iter().enumerate().skip(world.turn().number()).take(MOST) {
        let has_begun = !survey.recording.turns[index].is_empty();
        if let Some(position) = life.position(world.played()).filter(|_| has_begun) {
            draw_outline(list, Turn::at(index), position, life.is_alive(world.played()));
        }
    }
}

/// A mimed throw, with nothing in the hands, is fainter.
pub fn draw_flight(list: &mut DrawList, flight: &Flight) {
    let is_real = flight.end.is_some();
    for dot in dots(&flight.arc, 8.0) {
        list.sprite(art().ui.still("arc-dot"), dot, Style::faded(if is_real { 1.0 } else { 0.5 }));
    }
    dotted_line(list, &flight.walk, colour::LIME);
    if let Some(body) = flight.end {
        let sprite = art().ghost.still(if body.is_alive() { "idle" } else { "corpse" });
        list.sprite(
            sprite,
            body.position + ivec2(BODY.x / 2, BODY.y),
            Style::tinted(colour::of_ghost(body.turn).faded(0.6)),
        );
    }
}

/// The power under the thrower, and the pointer's mark. Both are in the picture's pixels.
pub fn draw_aim(list: &mut DrawList, aim: Aim, thrower: IVec2, pointer: Option<IVec2>) {
    let gauge = Rect::at(thrower + ivec2(-15, BODY.y / 2 + 4), ivec2(3 * Aim::FULL_POWER + 1, 5));
    list.fill(gauge, colour::INK);
    for power in Aim::POWERS {
        list.fill(
            Rect::at(gauge.min + ivec2(3 * power - 2, 1), ivec2(2, 3)),
            if power <= aim.power() { colour::GOLD } else { colour::SLATE },
        );
    }
    if let Some(pointer) = pointer {
        icon(list, "target", pointer);
    }
}
