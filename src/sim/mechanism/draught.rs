use glam::IVec2;

use super::{Crowd, Mechanisms};
use crate::level::Direction;
use crate::sim::arena::Traits;
use crate::sim::terrain::Terrain;
use crate::sim::{Arena, Cause, Rect, TILE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draught {
    /// The vent.
    pub cell: IVec2,
    pub way: Direction,
    /// How far it blows, in pixels.
    pub reach: i32,
}

impl Draught {
    const THICKNESS: i32 = 4;

    pub(super) fn new(cell: IVec2, way: Direction) -> Self {
        Self { cell, way, reach: 0 }
    }

    /// The middle of the vent's open side.
    fn mouth(&self) -> IVec2 {
        Rect::of_cell(self.cell).centre() + self.way.step() * TILE / 2
    }

    /// The pixels that it blows through.
    pub fn rect(&self) -> Rect {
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
}

impl Mechanisms {
    /// Each draught blows as far as the first block or body, and snuffs that body if it is alive.
    /// A corpse shields whoever is level with it.
    pub(super) fn blow_draughts(&mut self, arena: &Arena, crowd: &mut Crowd) {
        for index in 0..self.draughts.len() {
            let mut draught = self.draughts[index];
            let terrain = Terrain { arena, mechanisms: self, walls: Traits::SOLID };
            let open = (1..)
                .take_while(|&cells| !terrain.fills(draught.cell + draught.way.step() * cells));
            draught.reach = open.count() as i32 * TILE;
            for solid in self.solids() {
                if solid.overlaps(draught.rect()) {
                    draught.reach = draught.distance_to(solid);
                }
            }
            let blown = draught.rect();
            let in_the_way =
                crowd.in_play().filter(|body| draught.reach > 0 && body.rect().overlaps(blown));
            let first = in_the_way
                .map(|body| (draught.distance_to(body.rect()), body.is_alive(), body.turn))
                .min();
            if let Some((distance, alive, turn)) = first {
                draught.reach = distance;
                crowd.deaths.extend(alive.then_some((turn, Cause::Draught)));
            }
            self.draughts[index] = draught;
        }
    }
}
