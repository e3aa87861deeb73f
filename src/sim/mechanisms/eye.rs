//! An eye keeps its letter on while the first body that it sees is alive.

use strum::VariantArray;

use crate::level::{Direction, Kind, Letter};
use crate::sim::mechanism::{Mechanism, Phase, Roughly, Site, Step};
use crate::sim::{Beam, EventKind, Fixtures, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eye {
    pub gaze: Beam,
    pub letter: Letter,
    pub sees: bool,
}

impl Mechanism for Eye {
    const PHASE: Phase = Phase::Sense;

    fn build(site: &mut Site) -> Vec<Self> {
        let eyes = site.objects(Kind::Eye).filter_map(|object| {
            let gaze =
                Beam::new(site, object.at, Direction::VARIANTS[object.number("looks") as usize]);
            Some(Self { gaze, letter: object.letter()?, sees: false })
        });
        eyes.collect()
    }

    fn update(eyes: &mut [Self], step: &mut Step) {
        for eye in eyes {
            let sees = eye.gaze.cast(step).is_some();
            if std::mem::replace(&mut eye.sees, sees) != sees {
                let event = if sees { EventKind::EyeWoke } else { EventKind::EyeDozed };
                step.report(event, Rect::of_cell(eye.gaze.cell));
            }
            if sees {
                step.fixtures.switch_on(eye.letter);
            }
        }
    }

    fn state(&self, _: &Fixtures, write: &mut impl FnMut(i32)) {
        // The gaze is worked out afresh on every tick, and nothing feels it.
        let Self { gaze: _, letter: _, sees } = *self;
        write(sees.into());
    }

    fn rough_state(&self, _: &Roughly, write: &mut impl FnMut(i32)) {
        write(self.sees.into());
    }
}
