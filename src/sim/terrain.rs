use glam::{IVec2, ivec2};

use super::arena::Traits;
use super::mechanism::Mechanisms;
use super::rect::cell_of;
use super::{Arena, BODY, Body, Footing, Rect, TILE, Turn};

/// Everything solid at this moment, as one body meets it.
#[derive(Clone, Copy)]
pub(super) struct Terrain<'a> {
    pub arena: &'a Arena,
    pub mechanisms: &'a Mechanisms,
    /// Cells that are solid all over for this body.
    pub walls: Traits,
}

/// What is solid for ghosts and corpses.
pub(super) const GHOST_WALLS: Traits = Traits::SOLID.union(Traits::WARD);
const PLAYER_WALLS: Traits = Traits::SOLID.union(Traits::VEIL);
/// Solid in part, or for part of the time.
const SOMETIMES: Traits =
    Traits::SLOPE.union(Traits::DOOR).union(Traits::CRACKED).union(Traits::MOVER);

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
        let traits = self.arena.traits_under(area);
        traits.intersects(self.walls)
            || (traits.intersects(SOMETIMES) && self.covers_now(area, traits))
    }

    /// Whether a body at `position` can go `pixels` sideways with no wall or slope to think about.
    #[inline]
    pub fn is_plain_beside(&self, position: IVec2, pixels: i32) -> bool {
        let swept = Body::box_at(position).union(Body::box_at(position + IVec2::X * pixels));
        swept.size().x <= TILE
            && !self.arena.traits_under(swept).intersects(self.walls | SOMETIMES)
            && !self.arena.traits_under(swept.moved(IVec2::Y)).contains(Traits::SLOPE)
    }

    fn covers_now(&self, area: Rect, traits: Traits) -> bool {
        let solid = |cell: IVec2| match self.arena.traits(cell) - Traits::MOVER {
            Traits::SLOPE => self.arena.mask(cell).overlaps(cell, area),
            Traits::DOOR => !self.mechanisms.doors[self.arena.slot(cell)].open,
            Traits::CRACKED => !self.mechanisms.cracked[self.arena.slot(cell)].broken,
            _ => false,
        };
        (traits.intersects(SOMETIMES - Traits::MOVER) && area.cells().any(solid))
            || (traits.contains(Traits::MOVER)
                && self.mechanisms.solids().any(|solid| solid.overlaps(area)))
    }

    /// What a body at `position` stands on. Where a lift is level with the floor, the floor wins.
    #[inline]
    pub fn ground(&self, position: IVec2) -> Footing {
        let sole = Rect::at(position + ivec2(0, BODY.y), ivec2(BODY.x, 1));
        let traits = self.arena.traits_under(sole);
        let on_shelf = traits.contains(Traits::SHELF) && sole.min.y % TILE == 0;
        if on_shelf || traits.intersects(self.walls) {
            Footing::Terrain
        } else if traits.intersects(SOMETIMES) {
            self.ground_now(sole, traits)
        } else {
            Footing::None
        }
    }

    fn ground_now(&self, sole: Rect, traits: Traits) -> Footing {
        if self.covers_now(sole, traits - Traits::MOVER) {
            return Footing::Terrain;
        }
        if !traits.contains(Traits::MOVER) {
            return Footing::None;
        }
        let underfoot = |top: Rect| top.min.y == sole.min.y && top.shares_columns(sole);
        if self.mechanisms.lamps.iter().any(|lamp| lamp.is_solid() && underfoot(lamp.rect())) {
            return Footing::Terrain;
        }
        let lift = self.mechanisms.lifts.iter().position(|lift| underfoot(lift.rect()));
        lift.map_or(Footing::None, |index| Footing::Lift(index as u8))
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
        let traits = self.arena.traits(cell) - Traits::MOVER;
        traits.intersects(self.walls)
            || (traits.intersects(SOMETIMES) && self.covers_now(Rect::of_cell(cell), traits))
    }

    pub fn is_water(&self, pixel: IVec2) -> bool {
        let cell = cell_of(pixel);
        self.arena.traits(cell).contains(Traits::WATER)
            && self.arena.mask(cell).has(pixel - cell * TILE)
    }
}
