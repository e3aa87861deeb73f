use std::sync::Arc;

use glam::{IVec2, ivec2};

use super::fixtures::Fixtures;
use super::grid::Grid;
use super::mask::Mask;
use super::mechanism::Site;
use super::mechanisms::{Mechanisms, acts_on_bodies};
use super::{BODY, Rect, TILE, Tuning};
use crate::level::{Cell, Group, Level, Traits};

/// A level and its tuning, made ready to play: everything that no turn changes. Worlds share one.
#[derive(Debug)]
pub struct Arena {
    pub level: Level,
    pub tuning: Tuning,
    /// Where bodies begin, in pixels.
    pub(super) start: IVec2,
    pub(super) grid: Grid,
    tells_ghosts_apart: bool,
    /// These two as every turn finds them.
    pub(super) mechanisms: Mechanisms,
    pub(super) fixtures: Fixtures,
}

impl Arena {
    /// A level with no start, which only the editor has, starts in its first cell.
    pub fn new(level: Level, tuning: Tuning) -> Arc<Self> {
        let special = level
            .map
            .filled()
            .filter(|(_, cell)| cell.kind.row().group != Group::Ground || *cell == Cell::EXIT);
        let mut site = Site {
            level: &level,
            grid: Grid::new(&level.map),
            fixtures: Fixtures::default(),
            special: special.collect(),
        };
        let mechanisms = Mechanisms::build(&mut site);
        let Site { mut grid, fixtures, special, .. } = site;
        let tells_ghosts_apart = special.iter().any(|(_, cell)| cell.kind.row().tells_ghosts_apart);
        for (at, cell) in special {
            grid.add_traits(at, Traits::SPECIAL);
            if acts_on_bodies(cell.kind) {
                grid.add_traits(at, Traits::ACTS);
            }
        }
        grid.join_neighbours();
        let start =
            level.start().unwrap_or_default() * TILE + ivec2((TILE - BODY.x) / 2, TILE - BODY.y);
        Arc::new(Self { level, tuning, start, grid, tells_ghosts_apart, mechanisms, fixtures })
    }

    /// By the rules as they are today.
    pub fn of(level: Level) -> Arc<Self> {
        Self::new(level, Tuning::default())
    }

    /// Whether anything treats a ghost otherwise than the player.
    pub fn tells_ghosts_apart(&self) -> bool {
        self.tells_ghosts_apart
    }

    /// The cell that a body comes out of, if it goes into this one.
    pub fn way_from(&self, cell: IVec2) -> Option<IVec2> {
        self.grid.link_from(cell)
    }

    /// The map, in pixels.
    pub fn bounds(&self) -> Rect {
        Rect::at(IVec2::ZERO, self.level.map.size() * TILE)
    }

    pub fn mask(&self, cell: IVec2) -> Mask {
        Mask::of(self.level.map.get(cell), self.level.map.get(cell - IVec2::Y))
    }
}
