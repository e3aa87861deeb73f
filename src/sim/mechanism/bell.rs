use glam::IVec2;

use super::{Crowd, Mechanisms};
use crate::level::{self, Letter};
use crate::sim::{Body, Event, EventKind, Rect, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bell {
    pub cell: IVec2,
    pub letter: Letter,
    pub rings_for: Tick,
    pub left: Tick,
}

impl Bell {
    pub(super) fn new(bell: &level::Bell) -> Self {
        let rings_for = Tick(u32::from(bell.seconds.0) * Tick::SECOND.0 / 10);
        Self { cell: bell.at, letter: bell.letter, rings_for, left: Tick::ZERO }
    }

    pub fn is_ringing(&self) -> bool {
        self.left > Tick::ZERO
    }
}

impl Mechanisms {
    /// A body strikes a bell by coming into it, so one that stays there does not keep it ringing.
    pub(super) fn ring_bells(&mut self, crowd: &mut Crowd) {
        for bell in &mut self.bells {
            let area = Rect::of_cell(bell.cell);
            let strikes = |body: &Body| {
                body.rect().overlaps(area) && !Body::box_at(body.before).overlaps(area)
            };
            if crowd.in_play().any(strikes) {
                bell.left = bell.rings_for;
                crowd.events.push(Event::of_thing(EventKind::BellStruck, area.centre()));
            } else if bell.is_ringing() {
                bell.left = bell.left - Tick::ONE;
                if !bell.is_ringing() {
                    crowd.events.push(Event::of_thing(EventKind::BellEnded, area.centre()));
                }
            }
        }
    }
}
