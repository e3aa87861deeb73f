//! The living flame is warm, a ghost's is cold, and a corpse gives no light.

use glam::{IVec2, ivec2};

use super::mechanisms::lamp_corner;
use super::{Poses, Shot};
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

fn shine(list: &mut DrawList, shot: &Shot, name: &str, at: IVec2, strength: f32) {
    let time = if shot.looks.flashing { shot.time() } else { Millis(0) };
    list.sprite(art().lights.clip(name).at(time), at, Style::faded(strength).blended(Blend::Add));
}

fn flame(shot: &Shot, body: &Body) -> IVec2 {
    let area = shot.rect_of(body);
    ivec2(area.centre().x, area.min.y - 4)
}

/// Draws the warm and the cold clip at each living flame.
fn flames(list: &mut DrawList, shot: &Shot, [warm, cold]: [&str; 2]) {
    let (world, seen) = (&shot.moment.world, list.seen().grown(SPILL));
    let ghosts = world.bodies()[..world.turn().index()]
        .iter()
        .rev()
        .filter(|ghost| ghost.is_alive() && seen.contains(ghost.position));
    let mut lit: Vec<IVec2> = Vec::new();
    for at in ghosts.map(|ghost| flame(shot, ghost)) {
        if lit.len() == MOST_OF_A_KIND {
            break;
        }
        if lit.iter().all(|other| other.distance_squared(at) > TILE * TILE / 4) {
            lit.push(at);
            shine(list, shot, cold, at, 1.0);
        }
    }
    let player = world.player();
    let dying = || {
        Poses::new(shot.moment, shot.time(), false)
            .since_death(player)
            .map_or(0.0, |age| 1.0 - age.0 as f32 / GUTTERING.0 as f32)
    };
    shine(list, shot, warm, flame(shot, player), if player.is_alive() { 1.0 } else { dying() });
}

/// The centres of the cells of one kind near the view, every other one where they stand in a row.
fn centres(list: &DrawList, shot: &Shot, kind: Cell) -> Vec<IVec2> {
    let stage = shot.moment.world.stage();
    let is_kind = |cell: IVec2| stage.level.map.get(cell) == kind;
    let near = list.seen().grown(SPILL).intersection(stage.bounds()).cells();
    let lit = near.filter(|&cell| is_kind(cell) && (cell.x % 2 == 0 || !is_kind(cell - IVec2::X)));
    lit.map(|cell| Rect::of_cell(cell).centre()).take(MOST_OF_A_KIND).collect()
}

pub(super) fn draw_pools(list: &mut DrawList, shot: &Shot) {
    for (kind, name) in [(Cell::Exit, "exit"), (Cell::Brazier, "fire")] {
        centres(list, shot, kind).into_iter().for_each(|at| shine(list, shot, name, at, 1.0));
    }
    let seen = list.seen().grown(SPILL);
    let lamps = shot.moment.world.mechanisms().lamps.iter();
    let burning = lamps.filter(|lamp| {
        matches!(lamp.state, LampState::Hanging | LampState::Falling) && seen.overlaps(lamp.rect())
    });
    for lamp in burning.take(MOST_OF_A_KIND) {
        shine(list, shot, "lamp", lamp_corner(shot, lamp) + TILE / 2, 1.0);
    }
    flames(list, shot, ["warm", "cold"]);
}

pub(super) fn draw_halos(list: &mut DrawList, shot: &Shot) {
    centres(list, shot, Cell::Exit)
        .into_iter()
        .for_each(|at| shine(list, shot, "exit-halo", at - IVec2::Y * 4, 1.0));
    flames(list, shot, ["warm-halo", "cold-halo"]);
}
