//! A cracked wall is shut until a thrown body breaks it. That happens in the body's own move, by the
//! wall's trait in the table, so that the body flies on through.

use glam::IVec2;

use crate::level::Kind;
use crate::sim::Fixtures;
use crate::sim::mechanism::{Mechanism, Phase, Site, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cracked {
    pub cell: IVec2,
    switch: usize,
}

impl Cracked {
    pub fn is_broken(&self, fixtures: &Fixtures) -> bool {
        !fixtures.shut[self.switch]
    }
}

impl Mechanism for Cracked {
    const PHASE: Phase = Phase::Obey;

    fn build(site: &mut Site) -> Vec<Self> {
        let cells = site.cells(&[Kind::Cracked]).into_iter();
        cells.map(|(cell, _)| Self { cell, switch: site.add_switch(cell, true) }).collect()
    }

    fn update(_: &mut [Self], _: &mut Step) {}

    fn state(&self, fixtures: &Fixtures, write: &mut impl FnMut(i32)) {
        write(self.is_broken(fixtures).into());
    }
}
