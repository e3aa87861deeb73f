use glam::{IVec2, ivec2};

use super::fixtures::Fixtures;
use super::grid::Grid;
use super::rect::cell_of;
use super::{BODY, Body, Footing, Rect, TILE, Turn};
use crate::level::Traits;

/// Everything solid at this moment, as one body meets it.
#[derive(Clone, Copy)]
pub(super) struct Terrain<'a> {
    pub grid: &'a Grid,
    pub fixtures: &'a Fixtures,
    /// Cells that are solid all over for this body.
    pub walls: Traits,
}

/// What is solid for ghosts and corpses.
pub(super) const GHOST_WALLS: Traits = Traits::SOLID.union(Traits::STOPS_GHOSTS);
const PLAYER_WALLS: Traits = Traits::SOLID.union(Traits::STOPS_PLAYER);
/// Solid in part, or for part of the time.
const SOMETIMES: Traits = Traits::SLOPE.union(Traits::SWITCHED).union(Traits::TRAVELLED);

/// What is solid for `body`. A load cannot pass a ward, so neither can the player who holds it.
pub(super) fn walls_for(body: &Body, player: Turn) -> Traits {
    match (body.turn == player, body.load) {
        (false, _) => GHOST_WALLS,
        (true, None) => PLAYER_WALLS,
        (true, Some(_)) => PLAYER_WALLS | GHOST_WALLS,
    }
}

impl Terrain<'_> {
    /// Whether a body at `position` would be inside something.
    #[inline]
    pub fn blocks(&self, position: IVec2) -> bool {
        self.covers(Body::box_at(position))
    }

    /// Whether anything solid is in an area no larger than a tile.
    #[inline]
    pub fn covers(&self, area: Rect) -> bool {
        let traits = self.grid.traits_under(area);
        traits.intersects(self.walls)
            || (traits.intersects(SOMETIMES) && self.covers_now(area, traits))
    }

    /// Whether a body at `position` can go `pixels` sideways with no wall or slope to think about.
    #[inline(always)]
    pub fn is_plain_beside(&self, position: IVec2, pixels: i32) -> bool {
        let swept = Rect::at(position + IVec2::X * pixels.min(0), BODY + IVec2::X * pixels.abs());
        swept.size().x <= TILE
            && !self
                .grid
                .traits_under(swept)
                .intersects(self.walls | SOMETIMES | Traits::OVER_SLOPE)
    }

    #[inline(never)]
    fn covers_now(&self, area: Rect, traits: Traits) -> bool {
        let solid = |cell: IVec2| {
            let traits = self.grid.traits(cell);
            (traits.contains(Traits::SLOPE) && self.grid.mask(cell).overlaps(cell, area))
                || (traits.contains(Traits::SWITCHED) && self.fixtures.shut[self.grid.slot(cell)])
        };
        (traits.intersects(SOMETIMES - Traits::TRAVELLED) && area.cells().any(solid))
            || (traits.contains(Traits::TRAVELLED)
                && self.fixtures.solids().any(|solid| solid.overlaps(area)))
    }

    /// What a body at `position` stands on. Where a lift is level with the floor, the floor wins.
    #[inline(always)]
    pub fn ground(&self, position: IVec2) -> Footing {
        let sole = Rect::at(position + ivec2(0, BODY.y), ivec2(BODY.x, 1));
        let traits = self.grid.traits_under(sole);
        let on_shelf = traits.contains(Traits::SHELF) && sole.min.y % TILE == 0;
        if on_shelf || traits.intersects(self.walls) {
            Footing::Terrain
        } else if traits.intersects(SOMETIMES) {
            self.ground_now(sole, traits)
        } else {
            Footing::None
        }
    }

    /// Whether a body at `position` stands on something, if it is in and on nothing but whole cells
    /// that never change.
    #[inline(always)]
    pub fn fixed_ground(&self, position: IVec2) -> Option<bool> {
        let [upper, lower] = self.grid.traits_by_row(position);
        let stands = lower.intersects(self.walls | Traits::SHELF) & (position.y % TILE == 0);
        (!(upper | lower).intersects(SOMETIMES)).then_some(stands)
    }

    fn ground_now(&self, sole: Rect, traits: Traits) -> Footing {
        if self.covers_now(sole, traits - Traits::TRAVELLED) {
            return Footing::Terrain;
        }
        if !traits.contains(Traits::TRAVELLED) {
            return Footing::None;
        }
        let underfoot = self.fixtures.blocks.iter().filter(|block| {
            block.rect.min.y == sole.min.y
                && block.rect.shares_columns(sole)
                && block.top != Footing::None
        });
        let tops = underfoot.map(|block| block.top);
        tops.min_by_key(|&top| top != Footing::Terrain).unwrap_or(Footing::None)
    }

    /// Whether the line between two points misses every wall. It is two pixels thick, so it cannot
    /// slip between walls that meet at a corner.
    pub fn is_clear_between(&self, from: IVec2, to: IVec2) -> bool {
        let steps = (to - from).abs().max_element().max(1);
        (0..=steps).all(|step| {
            !self.covers(Rect::at(from + (to - from) * step / steps - 1, IVec2::splat(2)))
        })
    }

    /// Whether `cell` is solid from edge to edge, or a slope.
    pub fn fills(&self, cell: IVec2) -> bool {
        let traits = self.grid.traits(cell) - Traits::TRAVELLED;
        traits.intersects(self.walls)
            || (traits.intersects(SOMETIMES) && self.covers_now(Rect::of_cell(cell), traits))
    }

    #[inline]
    pub fn is_liquid(&self, pixel: IVec2) -> bool {
        let cell = cell_of(pixel);
        self.grid.traits(cell).contains(Traits::LIQUID)
            && self.grid.mask(cell).has(pixel - cell * TILE)
    }
}
