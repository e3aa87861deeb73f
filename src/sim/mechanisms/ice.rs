//! Ice is a wall until a living flame touches it, and half a second later it is gone. A corpse leaves
//! it whole, and slides on it by its trait in the table.

use glam::IVec2;

use crate::level::Kind;
use crate::sim::mechanism::{Mechanism, Phase, Roughly, Site, Step};
use crate::sim::{EventKind, Fixtures, Rect, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ice {
    pub cell: IVec2,
    /// How long it has been melting.
    pub thawed: Tick,
    switch: usize,
}

impl Ice {
    pub const LASTS: Tick = Tick(30);

    pub fn is_gone(&self) -> bool {
        self.thawed == Self::LASTS
    }

    /// A corner is no touch.
    fn is_warmed(&self, step: &mut Step) -> bool {
        let area = Rect::of_cell(self.cell);
        let sides =
            [IVec2::X, IVec2::Y].map(|axis| Rect { min: area.min - axis, max: area.max + axis });
        let mut near = step.crowd.inside(area.grown(1));
        near.any(|body| body.is_alive() && sides.iter().any(|side| side.overlaps(body.rect())))
    }
}

impl Mechanism for Ice {
    const PHASE: Phase = Phase::Obey;

    fn build(site: &mut Site) -> Vec<Self> {
        let cells = site.cells(&[Kind::Ice]).into_iter();
        cells
            .map(|(cell, _)| Self { cell, thawed: Tick::ZERO, switch: site.add_switch(cell, true) })
            .collect()
    }

    fn update(all: &mut [Self], step: &mut Step) {
        for ice in all.iter_mut().filter(|ice| !ice.is_gone()) {
            if ice.thawed == Tick::ZERO {
                if !ice.is_warmed(step) {
                    continue;
                }
                step.report(EventKind::IceWarmed, Rect::of_cell(ice.cell));
            }
            ice.thawed += Tick::ONE;
            if ice.is_gone() {
                step.fixtures.shut[ice.switch] = false;
                step.report(EventKind::IceMelted, Rect::of_cell(ice.cell));
            }
        }
    }

    fn state(&self, _: &Fixtures, write: &mut impl FnMut(i32)) {
        let Self { cell: _, thawed, switch: _ } = *self;
        write(thawed.0 as i32);
    }

    fn rough_state(&self, _: &Roughly, write: &mut impl FnMut(i32)) {
        write(self.is_gone().into());
    }
}
