//! A living flame lights a sconce for the rest of the turn. Nothing in the rules depends on that.

use glam::IVec2;

use crate::level::Kind;
use crate::sim::mechanism::{Mechanism, Phase, Roughly, Site, Step};
use crate::sim::{EventKind, Fixtures, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sconce {
    cell: IVec2,
    pub is_lit: bool,
}

impl Mechanism for Sconce {
    const PHASE: Phase = Phase::Sense;

    fn build(site: &mut Site) -> Vec<Self> {
        let sconces = site.objects(Kind::Sconce).map(|object| {
            site.watch(Rect::of_cell(object.at));
            Self { cell: object.at, is_lit: false }
        });
        sconces.collect()
    }

    fn update(sconces: &mut [Self], step: &mut Step) {
        for sconce in sconces.iter_mut().filter(|sconce| !sconce.is_lit) {
            let area = Rect::of_cell(sconce.cell);
            if step.crowd.inside(area.grown(-2)).any(|body| body.is_alive()) {
                sconce.is_lit = true;
                step.report(EventKind::SconceLit, area);
            }
        }
    }

    /// It is left out of the digest, so that a run is the same with or without it.
    fn state(&self, _: &Fixtures, _: &mut impl FnMut(i32)) {}

    fn rough_state(&self, _: &Roughly, _: &mut impl FnMut(i32)) {}
}
