use crate::sim::{Body, Life, TILE};
use crate::view::fra::Millis;
use crate::view::frame::feet;
use crate::view::pose::Poses;
use crate::view::{Colour, DrawList, Frame, Style, colour, pictures};

/// The white first frame of a death.
const FLASH: Millis = Millis(40);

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

pub(super) fn draw_body(list: &mut DrawList, frame: &Frame, poses: &Poses, body: &Body) {
    let (clip, mut time) = poses.of(body);
    if !frame.options.flashing && poses.since_death(body).is_some() {
        time = time.max(FLASH);
    }
    let is_ghost = body.turn != frame.moment.world.turn();
    let tint = if is_ghost { colour::of_ghost(body.turn) } else { Colour::PLAIN };
    let style = Style::tinted(tint.faded(if is_ghost && body.is_alive() {
        frame.options.ghost_opacity
    } else {
        1.0
    }));
    list.sprite(
        clip.at(time),
        feet(frame.rect_of(body)),
        Style { mirrored: body.facing < 0, ..style },
    );
}
