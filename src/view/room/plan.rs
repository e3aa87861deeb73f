use glam::{IVec2, ivec2};

use super::decor::cell_hash;
use crate::level::{Cell, Kind, Level, Map, Object};
use crate::sim::{Rect, TILE};
use crate::view::VIEW;

/// The cells of the room that a level is shown in. A small level stands on the floor of a room the
/// size of the screen, walled in wherever its own edge is open.
pub(super) struct Plan {
    map: Map,
    /// The room, in the map's cells.
    pub cells: Rect,
    /// Cells that props keep clear of, besides those that are not empty.
    reserved: Vec<Rect>,
    /// The props that the author has placed.
    pub scenery: Vec<Object>,
    /// From the level's name, which an edit of the map leaves alone.
    pub seed: u32,
}

impl Plan {
    pub fn new(level: &Level) -> Self {
        let spare = (VIEW / TILE - level.map.size()).max(IVec2::ZERO);
        let cells = Rect::at(-ivec2(spare.x / 2, spare.y - spare.y / 3), level.map.size() + spare);
        let reserved = level.objects.iter().map(|object| {
            let (at, end) = (object.at, object.far_end().unwrap_or(object.at));
            let aside = IVec2::X * if object.kind.row().is_scenery { 2 } else { 0 };
            Rect { min: at.min(end) - aside, max: at.max(end) + ivec2(object.width(), 1) + aside }
        });
        let scenery = level.objects.iter().filter(|object| object.kind == Kind::Scenery).cloned();
        Self {
            map: level.map.clone(),
            cells,
            reserved: reserved.collect(),
            scenery: scenery.collect(),
            seed: xxhash_rust::xxh3::xxh3_64(level.name.as_bytes()) as u32,
        }
    }

    /// In pixels. At least as large as the view.
    pub fn bounds(&self) -> Rect {
        Rect { min: self.cells.min * TILE, max: self.cells.max * TILE }
    }

    /// The same for the same level, point and `salt`, every time.
    pub fn hash(&self, point: IVec2, salt: u32) -> u32 {
        cell_hash(point, salt.wrapping_add(self.seed))
    }

    /// Areas of cells that differ from `old`'s, or None if the whole room does.
    pub fn changes_from(&self, old: &Self) -> Option<Vec<Rect>> {
        let cells = self
            .map
            .cells()
            .filter(|&(at, cell)| old.map.get(at) != cell)
            .map(|(at, _)| Rect::at(at, IVec2::ONE))
            .reduce(Rect::union);
        let reserved = (self.reserved != old.reserved || self.scenery != old.scenery)
            .then(|| self.reserved.iter().chain(&old.reserved).copied());
        (self.map.size() == old.map.size() && self.seed == old.seed)
            .then(|| reserved.into_iter().flatten().chain(cells).collect())
    }

    pub fn is_playable(&self, cell: IVec2) -> bool {
        self.map.contains(cell)
    }

    pub fn get(&self, cell: IVec2) -> Cell {
        if self.map.contains(cell) {
            return self.map.get(cell);
        }
        let nearest = cell.clamp(IVec2::ZERO, self.map.size() - 1);
        let walls_it_in =
            (cell - nearest).abs().max_element() == 1 && self.map.get(nearest) != Cell::SOLID;
        let is_floor = cell.y >= self.map.size().y;
        if walls_it_in || is_floor || !self.cells.grown(-1).contains(cell) {
            Cell::SOLID
        } else {
            Cell::EMPTY
        }
    }

    pub fn is_wall(&self, cell: IVec2) -> bool {
        self.get(cell) == Cell::SOLID
    }

    pub fn hides_scenery(&self, cell: IVec2) -> bool {
        matches!(self.get(cell).kind, Kind::Solid | Kind::Slope)
    }

    /// Whether a prop may cover `cell`.
    pub fn is_free(&self, cell: IVec2) -> bool {
        self.get(cell) == Cell::EMPTY && !self.reserved.iter().any(|area| area.contains(cell))
    }
}
