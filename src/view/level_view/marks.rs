//! Turn numbers and the other marks on bodies, over everything.

use glam::{IVec2, ivec2};

use super::bodies::draw_body;
use crate::run::Trails;
use crate::sim::{Body, Life, Rect, Tick};
use crate::view::frame::LIFTED;
use crate::view::pose::Poses;
use crate::view::{Align, Colour, DrawList, Frame, Style, art, colour};

/// Of those on one spot. The rest are counted.
const NUMBERED_TOGETHER: usize = 6;
/// Clear of the flame.
const OVER_THE_FLAME: i32 = 18;
const OVER_THE_WICK: i32 = 11;

pub(super) fn draw(list: &mut DrawList, frame: &Frame) {
    let (world, ui) = (frame.world(), &art().ui);
    let (player, ghosts) = (world.player(), &world.bodies()[..world.turn().index()]);
    let mut spots: Vec<(Rect, Vec<&Body>)> = Vec::new();
    for ghost in ghosts.iter().rev().take(Trails::SHOWN).filter(|ghost| ghost.life != Life::Melted)
    {
        let area = frame.rect_of(ghost);
        if ghost.handled && ghost.holder.is_none() {
            list.sprite(ui.still("handled"), ivec2(area.max.x, area.max.y - 4), Style::PLAIN);
        }
        match spots.iter_mut().find(|(spot, _)| (spot.min - area.min).abs().max_element() < 9) {
            Some((_, together)) => together.insert(0, ghost),
            None => spots.push((area, vec![ghost])),
        }
    }
    for (area, together) in spots {
        draw_numbers(list, frame, area, &together);
    }

    let area = frame.rect_of(player);
    let mut near =
        ghosts.iter().filter(|other| other.in_play() && other.rect().overlaps(area.grown(4)));
    let is_crowded = near.nth(1).is_some();
    if player.is_alive() && (is_crowded || (!ghosts.is_empty() && world.played() < Tick::SECOND)) {
        if is_crowded {
            draw_body(list, frame, &Poses::new(frame.moment, frame.time(), frame.aiming), player);
        }
        let lift = OVER_THE_FLAME + 6 + if player.load.is_some() { LIFTED } else { 0 };
        list.sprite(
            ui.clip("you").at(frame.time()),
            ivec2(area.centre().x, area.min.y - lift),
            Style::PLAIN,
        );
    }
}

/// Side by side, so that bodies on one spot can be counted.
fn draw_numbers(list: &mut DrawList, frame: &Frame, area: Rect, together: &[&Body]) {
    let world = frame.world();
    let shown = &together[together.len().saturating_sub(NUMBERED_TOGETHER)..];
    let width: i32 = shown.iter().map(|ghost| digits_width(ghost.turn.number()) + 1).sum();
    let rise =
        if together.iter().any(|ghost| ghost.is_alive()) { OVER_THE_FLAME } else { OVER_THE_WICK };
    let over = ivec2(area.centre().x, area.min.y - rise);
    // With someone on their heads they wear their numbers at the side.
    let covers = |rider: &Body| {
        let rider = frame.rect_of(rider);
        rider.min.y < area.min.y - 8 && rider.grown(2).contains(over + IVec2::Y * 6)
    };
    let is_covered = world.bodies().iter().rev().take(Trails::SHOWN).any(covers);
    let mut at = if is_covered {
        ivec2(area.min.x - 1 - width, area.min.y + 2)
    } else {
        over - IVec2::X * (width / 2)
    };
    if together.len() > shown.len() {
        let is_there =
            |body: &&Body| (body.position - together[0].position).abs().max_element() < 9;
        let count = world.bodies()[..world.turn().index()].iter().filter(is_there).count();
        list.text(&format!("x{count}"), at - ivec2(2, 4), Align::Right, colour::SILVER);
    }
    for ghost in shown {
        let width = digits_width(ghost.turn.number());
        draw_digits(
            list,
            ghost.turn.number(),
            at + IVec2::X * (width / 2),
            colour::of_ghost(ghost.turn),
        );
        at.x += width + 1;
    }
    if frame
        .trails
        .is_some_and(|trails| together.iter().any(|ghost| trails.is_astray(ghost, world.played())))
    {
        let at = if is_covered { ivec2(area.max.x + 7, at.y + 3) } else { at + ivec2(6, 3) };
        list.sprite(art().ui.still("astray"), at, Style::PLAIN);
    }
}

fn digits_width(number: usize) -> i32 {
    4 * number.to_string().len() as i32 + 1
}

/// A number in the small digits, with `at` the middle of its top.
pub fn draw_digits(list: &mut DrawList, number: usize, at: IVec2, colour: Colour) {
    for (place, digit) in (0..).zip(number.to_string().chars()) {
        let at = at + IVec2::X * (4 * place - digits_width(number) / 2);
        list.sprite(art().ui.still(&format!("digit-{digit}")), at, Style::tinted(colour));
    }
}
