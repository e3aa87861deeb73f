//! A vent's draught blows as far as the first block or body, and snuffs that body if it is alive.

use crate::level::Kind;
use crate::sim::mechanism::{Mechanism, Phase, Roughly, Site, Step};
use crate::sim::{Beam, Cause, Fixtures, TILE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vent {
    pub draught: Beam,
}

impl Mechanism for Vent {
    const PHASE: Phase = Phase::Strike;

    fn build(site: &mut Site) -> Vec<Self> {
        let cells = site.cells(&[Kind::Vent]).into_iter();
        cells
            .filter_map(|(at, cell)| Some(Self { draught: Beam::new(site, at, cell.way()?) }))
            .collect()
    }

    fn update(vents: &mut [Self], step: &mut Step) {
        for vent in vents {
            if let Some(turn) = vent.draught.cast(step) {
                step.crowd.notes.deaths.push((turn, Cause::Draught));
            }
        }
    }

    fn state(&self, _: &Fixtures, write: &mut impl FnMut(i32)) {
        write(self.draught.reach);
    }

    fn rough_state(&self, roughly: &Roughly, write: &mut impl FnMut(i32)) {
        if roughly.grain.is_some() {
            write(self.draught.reach / TILE);
        }
    }
}
