//! A bell keeps its letter on for a time after a body comes into it.

use glam::IVec2;

use crate::level::{Kind, Letter};
use crate::sim::mechanism::{Mechanism, Phase, Roughly, Site, Step};
use crate::sim::{Body, EventKind, Fixtures, Rect, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bell {
    pub cell: IVec2,
    pub letter: Letter,
    pub rings_for: Tick,
    pub left: Tick,
}

impl Bell {
    pub fn is_ringing(&self) -> bool {
        self.left > Tick::ZERO
    }
}

impl Mechanism for Bell {
    const PHASE: Phase = Phase::Sense;

    fn build(site: &mut Site) -> Vec<Self> {
        let bells = site.objects(Kind::Bell).filter_map(|object| {
            let rings_for = Tick(object.number("seconds") as u32 * Tick::SECOND.0 / 10);
            Some(Self { cell: object.at, letter: object.letter()?, rings_for, left: Tick::ZERO })
        });
        let bells: Vec<Self> = bells.collect();
        for bell in &bells {
            site.watch(Rect::of_cell(bell.cell));
        }
        bells
    }

    fn update(bells: &mut [Self], step: &mut Step) {
        for bell in bells {
            let area = Rect::of_cell(bell.cell);
            // One that stays there does not keep it ringing.
            if step.crowd.inside(area).any(|body| !Body::box_at(body.before).overlaps(area)) {
                bell.left = bell.rings_for;
                step.report(EventKind::BellStruck, area);
            } else if bell.is_ringing() {
                bell.left = bell.left - Tick::ONE;
                if !bell.is_ringing() {
                    step.report(EventKind::BellEnded, area);
                }
            }
            if bell.is_ringing() {
                step.fixtures.switch_on(bell.letter);
            }
        }
    }

    fn state(&self, _: &Fixtures, write: &mut impl FnMut(i32)) {
        let Self { cell: _, letter: _, rings_for: _, left } = *self;
        write(left.0 as i32);
    }

    fn rough_state(&self, roughly: &Roughly, write: &mut impl FnMut(i32)) {
        if let Some(grain) = roughly.grain {
            write(self.left.0.div_ceil(grain) as i32);
        }
    }
}
