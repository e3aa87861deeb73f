//! Dresses a room with small props wherever there is space. Each cell decides from its surroundings alone, so an edit
//! moves no prop far away.

use glam::{IVec2, ivec2};

use super::decor::Decor;
use super::placed::{Depth, Placed};
use super::plan::Plan;
use crate::level::Cell;
use crate::sim::{Rect, TILE};

/// Each stretch of a row this many cells long has at most one prop on its floor and one on its ceiling.
const STRETCH: i32 = 5;
/// No prop reaches further than this many cells from its own.
pub(super) const REACH: i32 = 5;

/// For the floor, the ceiling and the wall: their clips, and how far down its cell each is anchored.
const FAMILIES: [(&str, i32); 3] = [("floor", TILE), ("ceiling", 0), ("hung", TILE / 2)];

/// Those of these `cells`, with any that the author has placed there. Nothing is hung over the `large`.
pub(super) fn dress(plan: &Plan, decor: &Decor, cells: Rect, large: &[Placed]) -> Vec<Placed> {
    let placed =
        plan.scenery.iter().filter(|object| cells.contains(object.at)).filter_map(|object| {
            let (family, down) = FAMILIES[object.number("on") as usize];
            let name = decor.member(family, object.number("look") as u32 - 1)?;
            Some(Placed::new(decor, &name, object.at * TILE + ivec2(TILE / 2, down), Depth::Prop))
        });
    let is_clear = |prop: &Placed| {
        let is_on_floor = plan.is_wall(prop.at.div_euclid(IVec2::splat(TILE)));
        is_on_floor || large.iter().all(|piece| !piece.area().overlaps(prop.area()))
    };
    cells
        .points()
        .filter_map(|cell| prop_at(plan, decor, cell))
        .filter(is_clear)
        .chain(placed)
        .collect()
}

fn prop_at(plan: &Plan, decor: &Decor, cell: IVec2) -> Option<Placed> {
    let stretch = ivec2(cell.x.div_euclid(STRETCH), cell.y);
    // The last cells of a stretch are never chosen, which keeps neighbours apart.
    let chosen = plan.hash(stretch, 1) % (STRETCH as u32 - 2) == cell.x.rem_euclid(STRETCH) as u32;
    if !chosen || !plan.is_free(cell) {
        return None;
    }
    let beside_wall = [-2, 2].iter().any(|&columns| plan.is_wall(cell + IVec2::X * columns));
    let ((family, down), support) =
        match (plan.is_wall(cell + IVec2::Y), plan.is_wall(cell - IVec2::Y)) {
            (true, _) if plan.hash(cell, 2) % 4 < 2 => (FAMILIES[0], Some(cell.y + 1)),
            (_, true) if plan.hash(cell, 2) % 4 < 2 => (FAMILIES[1], Some(cell.y - 1)),
            (false, false)
                if beside_wall && cell.y % 4 == 0 && plan.hash(cell, 2).is_multiple_of(3) =>
            {
                (FAMILIES[2], None)
            }
            _ => return None,
        };
    let at = cell * TILE + ivec2(TILE / 2, down);
    let fits = |prop: &Placed| {
        let area = prop.area();
        let is_supported =
            |covered: IVec2| support.is_none_or(|row| plan.is_wall(ivec2(covered.x, row)));
        let is_uncluttered = |near: IVec2| matches!(plan.get(near), Cell::EMPTY | Cell::SOLID);
        area.grown(-1).cells().all(|covered| plan.is_free(covered) && is_supported(covered))
            && area.grown(6).cells().all(is_uncluttered)
    };
    (3..6)
        .filter_map(|attempt| decor.member(family, plan.hash(cell, attempt)))
        .map(|name| {
            Placed::new(decor, &name, at, Depth::Prop)
                .mirrored(plan.hash(cell, 6).is_multiple_of(2))
        })
        .find(fits)
}
