use glam::{IVec2, ivec2};

use crate::sim::{Body, Life, TILE, Tick};
use crate::view::fra::Millis;
use crate::view::frame::{LIFTED, feet};
use crate::view::pose::Poses;
use crate::view::{Colour, DrawList, Frame, Style, art, colour, pictures};

/// The white first frame of a death.
const FLASH: Millis = Millis(40);
/// In a crowd, only the newest ghosts are numbered.
const NUMBERED: usize = 40;
/// Clear of the flame.
const OVER_THE_FLAME: i32 = 18;

/// Back to front by their feet; where those are level, things before bodies and then by turn, so
/// that the order never flickers.
pub(super) fn draw(list: &mut DrawList, frame: &Frame) {
    let world = frame.world();
    let poses = Poses::new(frame.moment, frame.time(), frame.aiming);
    let seen = list.seen().grown(2 * TILE);
    let bodies = world.bodies().iter().filter(|body| {
        frame.shows_bodies && body.life != Life::Melted && seen.contains(body.position)
    });
    let mut bodies: Vec<_> = bodies.map(|body| (frame.rect_of(body).max.y, body.turn)).collect();
    bodies.sort_unstable();
    let mut things: Vec<_> = pictures::all().flat_map(|look| (look.figures)(frame)).collect();
    things.sort_by_key(|thing| thing.feet);
    let mut things = things.into_iter().peekable();
    for (feet, turn) in bodies {
        while let Some(thing) = things.next_if(|thing| thing.feet <= feet) {
            list.sprite(thing.sprite, thing.at, thing.style);
        }
        draw_body(list, frame, &poses, world.body(turn));
    }
    for thing in things {
        list.sprite(thing.sprite, thing.at, thing.style);
    }
}

fn draw_body(list: &mut DrawList, frame: &Frame, poses: &Poses, body: &Body) {
    let (clip, mut time) = poses.of(body);
    if !frame.options.flashing && poses.since_death(body).is_some() {
        time = time.max(FLASH);
    }
    let is_ghost = body.is_alive() && body.turn != frame.moment.world.turn();
    let style = Style::faded(if is_ghost { frame.options.ghost_opacity } else { 1.0 });
    list.sprite(
        clip.at(time),
        feet(frame.rect_of(body)),
        Style { mirrored: body.facing < 0, ..style },
    );
}

/// Turn numbers and the other marks, over everything.
pub(super) fn draw_marks(list: &mut DrawList, frame: &Frame) {
    let (world, ui) = (&frame.moment.world, &art().ui);
    let player = world.player();
    let ghosts = &world.bodies()[..world.turn().index()];
    let mut taken = Vec::new();
    for ghost in ghosts.iter().rev().take(NUMBERED).filter(|ghost| ghost.life != Life::Melted) {
        let area = frame.rect_of(ghost);
        if ghost.handled && ghost.holder.is_none() {
            list.sprite(ui.still("handled"), ivec2(area.max.x, area.max.y - 4), Style::PLAIN);
        }
        // A ghost with someone on its head wears its number lower down, and two never share a spot.
        let over = ivec2(area.centre().x, area.min.y - OVER_THE_FLAME);
        let covers = |rider: &Body| frame.rect_of(rider).grown(2).contains(over + IVec2::Y * 6);
        let is_covered =
            world.bodies().iter().rev().take(NUMBERED).filter(|rider| rider.in_play()).any(covers)
                || ghost.load.is_some();
        let at = if is_covered { ivec2(area.min.x - 5, area.min.y + 2) } else { over };
        if ghost.is_alive()
            && !taken.iter().any(|&other: &IVec2| (other - at).abs().max_element() < 6)
        {
            taken.push(at);
            let astray = frame.trails.is_some_and(|trails| trails.is_astray(ghost, world.played()));
            let width = draw_digits(
                list,
                ghost.turn.number(),
                at,
                if astray { colour::ROSE } else { colour::ICE },
            );
            if astray {
                list.sprite(ui.still("astray"), at + ivec2(width / 2 + 5, 3), Style::PLAIN);
            }
        }
    }
    let area = frame.rect_of(player);
    let is_crowded = ghosts
        .iter()
        .filter(|other| other.in_play() && other.rect().overlaps(area.grown(4)))
        .nth(1)
        .is_some();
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

/// A number in the small digits, with `at` the middle of its top. Returns its width.
pub fn draw_digits(list: &mut DrawList, number: usize, at: IVec2, colour: Colour) -> i32 {
    let digits = number.to_string();
    let width = 4 * digits.len() as i32 + 1;
    for (place, digit) in (0..).zip(digits.chars()) {
        list.sprite(
            art().ui.still(&format!("digit-{digit}")),
            at + IVec2::X * (4 * place - width / 2),
            Style::tinted(colour),
        );
    }
    width
}
