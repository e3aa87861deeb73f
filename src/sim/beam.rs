//! A line out of a cell, as far as the first wall, block or body: a draught, or an eye's gaze.

use glam::IVec2;

use super::mechanism::{Site, Step};
use super::{Rect, TILE, Turn};
use crate::level::{Direction, Traits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beam {
    pub cell: IVec2,
    pub way: Direction,
    /// In pixels. It has none until it is first cast.
    pub reach: i32,
    /// How many cells in front of it can never be shut.
    always_open: i32,
}

impl Beam {
    const THICKNESS: i32 = 4;

    /// It watches all that it could ever reach.
    pub(super) fn new(site: &mut Site, cell: IVec2, way: Direction) -> Self {
        let open_until = |wall: Traits| {
            let is_open =
                |&cells: &i32| !site.grid.traits(cell + way.step() * cells).intersects(wall);
            (1..).take_while(is_open).count() as i32
        };
        let always_open = open_until(Traits::SOLID | Traits::SLOPE | Traits::SWITCHED);
        let furthest = Self { cell, way, reach: open_until(Traits::SOLID) * TILE, always_open };
        site.watch(furthest.area());
        Self { reach: 0, ..furthest }
    }

    /// The middle of the side that it comes out of.
    pub fn mouth(&self) -> IVec2 {
        Rect::of_cell(self.cell).centre() + self.way.step() * TILE / 2
    }

    /// The pixels that it goes through.
    pub fn area(&self) -> Rect {
        let aside = self.way.step().perp() * Self::THICKNESS / 2;
        let (near, far) =
            (self.mouth() - aside, self.mouth() + aside + self.way.step() * self.reach);
        Rect { min: near.min(far), max: near.max(far) }
    }

    /// How far from the mouth the nearer side of `thing` is.
    fn distance_to(&self, thing: Rect) -> i32 {
        let along = |corner: IVec2| (corner - self.mouth()).dot(self.way.step());
        along(thing.min).min(along(thing.max)).max(0)
    }

    /// Works out its reach. Returns the body that it ends on, if that is alive.
    #[inline]
    pub(super) fn cast(&mut self, step: &mut Step) -> Option<Turn> {
        let terrain = step.terrain(Traits::SOLID);
        let open = (self.always_open + 1..)
            .take_while(|&cells| !terrain.fills(self.cell + self.way.step() * cells));
        self.reach = (self.always_open + open.count() as i32) * TILE;
        for solid in step.fixtures.solids() {
            if solid.overlaps(self.area()) {
                self.reach = self.distance_to(solid);
            }
        }
        if self.reach == 0 {
            return None;
        }
        // A corpse shields whoever is level with it.
        let in_the_way = step.crowd.inside(self.area());
        let (distance, is_alive, turn) = in_the_way
            .map(|body| (self.distance_to(body.rect()), body.is_alive(), body.turn))
            .min()?;
        self.reach = distance;
        is_alive.then_some(turn)
    }
}
