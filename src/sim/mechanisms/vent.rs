//! A vent's draught blows as far as the first block or body, and snuffs that body if it is alive.

use glam::IVec2;

use crate::level::{Direction, Kind, Traits};
use crate::sim::mechanism::{Mechanism, Phase, Roughly, Site, Step};
use crate::sim::{Cause, Fixtures, Rect, TILE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vent {
    pub cell: IVec2,
    pub way: Direction,
    /// How far it blows, in pixels.
    pub reach: i32,
    /// How many cells in front of it can never be shut.
    always_open: i32,
}

impl Vent {
    const THICKNESS: i32 = 4;

    /// The middle of its open side.
    fn mouth(&self) -> IVec2 {
        Rect::of_cell(self.cell).centre() + self.way.step() * TILE / 2
    }

    /// The pixels that it blows through.
    pub fn draught(&self) -> Rect {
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

impl Mechanism for Vent {
    const PHASE: Phase = Phase::Strike;

    fn build(site: &mut Site) -> Vec<Self> {
        let cells = site.cells(&[Kind::Vent]).into_iter();
        let vents = cells.filter_map(|(at, cell)| {
            let way = cell.way()?;
            let open_until = |wall: Traits| {
                let is_open =
                    |&cells: &i32| !site.grid.traits(at + way.step() * cells).intersects(wall);
                (1..).take_while(is_open).count() as i32
            };
            let always_open = open_until(Traits::SOLID | Traits::SLOPE | Traits::SWITCHED);
            let furthest =
                Self { cell: at, way, reach: open_until(Traits::SOLID) * TILE, always_open };
            site.watch(furthest.draught());
            Some(Self { reach: 0, ..furthest })
        });
        vents.collect()
    }

    fn update(vents: &mut [Self], step: &mut Step) {
        for vent in vents {
            let terrain = step.terrain(Traits::SOLID);
            let open = (vent.always_open + 1..)
                .take_while(|&cells| !terrain.fills(vent.cell + vent.way.step() * cells));
            vent.reach = (vent.always_open + open.count() as i32) * TILE;
            for solid in step.fixtures.solids() {
                if solid.overlaps(vent.draught()) {
                    vent.reach = vent.distance_to(solid);
                }
            }
            if vent.reach == 0 {
                continue;
            }
            // A corpse shields whoever is level with it.
            let in_the_way = step.crowd.inside(vent.draught());
            let first = in_the_way
                .map(|body| (vent.distance_to(body.rect()), body.is_alive(), body.turn))
                .min();
            if let Some((distance, alive, turn)) = first {
                vent.reach = distance;
                step.crowd.notes.deaths.extend(alive.then_some((turn, Cause::Draught)));
            }
        }
    }

    fn state(&self, _: &Fixtures, write: &mut impl FnMut(i32)) {
        let Self { cell: _, way: _, reach, always_open: _ } = *self;
        write(reach);
    }

    fn rough_state(&self, roughly: &Roughly, write: &mut impl FnMut(i32)) {
        if roughly.grain.is_some() {
            write(self.reach / TILE);
        }
    }
}
