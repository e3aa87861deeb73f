//! The living flame is warm, a ghost's is cold, and a corpse gives no light.

use glam::{IVec2, ivec2};

use super::mechanisms::lamp_corner;
use super::{Frame, Poses};
use crate::level::Cell;
use crate::sim::mechanism::LampState;
use crate::sim::{Body, Rect, TILE};
use crate::view::fra::Millis;
use crate::view::{Blend, DrawList, Style, art};

/// More of one kind would only add up to white.
const MOST_OF_A_KIND: usize = 12;
/// How far outside the view a light can be and still show.
const SPILL: i32 = 4 * TILE;
const GUTTERING: Millis = Millis(300);

fn shine(list: &mut DrawList, frame: &Frame, name: &str, at: IVec2, strength: f32) {
    let time = if frame.options.flashing { frame.time() } else { Millis(0) };
    list.sprite(art().lights.clip(name).at(time), at, Style::faded(strength).blended(Blend::Add));
}

fn flame(frame: &Frame, body: &Body) -> IVec2 {
    let area = frame.rect_of(body);
    ivec2(area.centre().x, area.min.y - 4)
}

/// Draws the warm and the cold clip at each living flame.
fn flames(list: &mut DrawList, frame: &Frame, [warm, cold]: [&str; 2]) {
    let (world, seen) = (&frame.moment.world, list.seen().grown(SPILL));
    let ghosts = world.bodies()[..world.turn().index()]
        .iter()
        .rev()
        .filter(|ghost| ghost.is_alive() && seen.contains(ghost.position));
    let mut lit: Vec<IVec2> = Vec::new();
    for at in ghosts.map(|ghost| flame(frame, ghost)) {
        if lit.len() == MOST_OF_A_KIND {
            break;
        }
        if lit.iter().all(|other| other.distance_squared(at) > TILE * TILE / 4) {
            lit.push(at);
            shine(list, frame, cold, at, 1.0);
        }
    }
    let player = world.player();
    let dying = || {
        Poses::new(frame.moment, frame.time(), false)
            .since_death(player)
            .map_or(0.0, |age| 1.0 - age.0 as f32 / GUTTERING.0 as f32)
    };
    shine(list, frame, warm, flame(frame, player), if player.is_alive() { 1.0 } else { dying() });
}

/// The centres of the cells of one kind near the view, every other one where they stand in a row.
fn centres(list: &DrawList, frame: &Frame, kind: Cell) -> Vec<IVec2> {
    let arena = frame.moment.world.arena();
    let is_kind = |cell: IVec2| arena.level.map.get(cell) == kind;
    let near = list.seen().grown(SPILL).intersection(arena.bounds()).cells();
    let lit = near.filter(|&cell| is_kind(cell) && (cell.x % 2 == 0 || !is_kind(cell - IVec2::X)));
    lit.map(|cell| Rect::of_cell(cell).centre()).take(MOST_OF_A_KIND).collect()
}

pub(super) fn draw_pools(list: &mut DrawList, frame: &Frame) {
    for (kind, name) in [(Cell::Exit, "exit"), (Cell::Brazier, "fire")] {
        centres(list, frame, kind).into_iter().for_each(|at| shine(list, frame, name, at, 1.0));
    }
    let seen = list.seen().grown(SPILL);
    let lamps = frame.moment.world.mechanisms().lamps.iter();
    let burning = lamps.filter(|lamp| {
        matches!(lamp.state, LampState::Hanging | LampState::Falling) && seen.overlaps(lamp.rect())
    });
    for lamp in burning.take(MOST_OF_A_KIND) {
        shine(list, frame, "lamp", lamp_corner(frame, lamp) + TILE / 2, 1.0);
    }
    flames(list, frame, ["warm", "cold"]);
}

pub(super) fn draw_halos(list: &mut DrawList, frame: &Frame) {
    centres(list, frame, Cell::Exit)
        .into_iter()
        .for_each(|at| shine(list, frame, "exit-halo", at - IVec2::Y * 4, 1.0));
    flames(list, frame, ["warm-halo", "cold-halo"]);
}
