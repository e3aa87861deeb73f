//! Whether a tick has met one of a level's needs.

use glam::IVec2;

use crate::level::{Act, Deed, Kind, Letter, Need, Traits, Who};
use crate::sim::{Body, Cause, Event, EventKind, Life, Rect, SubPixels, Turn, World};

/// `events` are those of the tick that `world` has just played.
pub fn is_met(need: Need, world: &World, events: &[Event]) -> bool {
    let counts = |body: &Body| need.who.is_none_or(|who| Some(who) == sort_of(body, world));
    let mut bodies = world.bodies().iter().filter(|body| counts(body));
    let did =
        |kind| events.iter().filter(move |event| event.kind == kind).filter_map(|event| event.who);
    let mut bearers = world
        .bodies()
        .iter()
        .filter_map(|rider| Some(world.body(rider.carrier()?)))
        .filter(|body| counts(body));
    match need.deed {
        Deed::Letter(letter) => world.fixtures().is_on(letter),
        Deed::Use(kind, letter) => {
            bodies.any(|body| body.in_play() && uses(body, kind, letter, world))
        }
        Deed::Act(Act::Grab) => bodies.any(|body| body.load.is_some()),
        Deed::Act(Act::Throw) => {
            did(EventKind::Threw).any(|who| counts(world.body(who)) && has_just_thrown(who, world))
        }
        Deed::Act(Act::Held) => bodies.any(|body| body.holder.is_some()),
        Deed::Act(Act::Thrown) => bodies.any(|body| body.thrown),
        Deed::Act(Act::Bear) => bearers.next().is_some(),
        Deed::Act(Act::Boost) => bearers.any(|body| body.velocity.y < SubPixels::ZERO),
        Deed::Act(Act::Ferry) => bearers.any(|body| body.position.x != body.before.x),
        // It is a corpse by now, whatever it was.
        Deed::Act(Act::Crushed) => did(EventKind::Died(Cause::Crushed)).next().is_some(),
    }
}

fn sort_of(body: &Body, world: &World) -> Option<Who> {
    match body.life {
        Life::Alive if body.turn == world.turn() => Some(Who::Player),
        Life::Alive => Some(Who::Ghost),
        Life::Dead => Some(Who::Corpse),
        Life::Melted => None,
    }
}

/// A throw with empty hands is reported too.
fn has_just_thrown(thrower: Turn, world: &World) -> bool {
    world.bodies().iter().any(|body| body.thrown && body.before == world.body(thrower).before)
}

fn uses(body: &Body, kind: Kind, letter: Option<Letter>, world: &World) -> bool {
    let (arena, rect) = (world.arena(), body.rect());
    let area = Rect { max: rect.max + IVec2::Y * i32::from(body.is_standing()), ..rect };
    let has_letter = |own| letter.is_none() || letter == own;
    if !kind.is_object() {
        return area.cells().any(|at| {
            let cell = arena.level.map.get(at);
            cell.kind == kind && has_letter(cell.letter()) && arena.mask(at).overlaps(at, area)
        });
    }
    let mut objects = arena
        .level
        .objects
        .iter()
        .filter(|object| object.kind == kind && has_letter(object.letter()));
    let is_block = kind.row().traits.contains(Traits::SOLID);
    objects.any(|object| match object.far_end().filter(|_| is_block) {
        None => rect.cells().any(|cell| object.covers(cell)),
        // It is whichever block on its path the body is touching.
        Some(end) => {
            let path = Rect::of_cell(object.at.min(end))
                .union(Rect::of_cell(object.at.max(end) + IVec2::X * (object.width() - 1)));
            world.fixtures().blocks().iter().any(|block| {
                path.union(block.rect) == path
                    && (block.top == body.footing || block.is_solid)
                    && block.rect.overlaps(rect.grown(1))
            })
        }
    })
}
