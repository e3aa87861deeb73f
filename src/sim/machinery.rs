//! The mechanisms' part of a tick, which is left out for as long as it would change nothing.

use super::fixtures::Fixtures;
use super::mechanism::Step;
use super::mechanisms::Mechanisms;
use super::order::Order;

/// Whether the mechanisms have work to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wakefulness {
    /// In this many more ticks, if no body stirs them, they are watched for a change.
    Awake(u8),
    Asleep,
}

/// A copy of the mechanisms from before a tick, to tell whether it changed them.
#[derive(Default)]
pub(super) struct Before(Mechanisms, Fixtures);

impl Wakefulness {
    pub const STIRRED: Self = Self::Awake(1);
    /// Those that run by themselves are seldom worth the watching.
    const RUNNING: Self = Self::Awake(30);

    /// Gives the mechanisms their tick, and returns how they are after it.
    #[inline(never)]
    pub fn update(
        self,
        mechanisms: &mut Mechanisms,
        order: &Order,
        step: &mut Step,
        before: &mut Before,
    ) -> Self {
        step.crowd.notes.gather(step.crowd.bodies, order);
        if let Self::Awake(ticks @ 1..) = self {
            mechanisms.update(step);
            return Self::Awake(ticks - 1);
        }
        before.0.copy_from(mechanisms);
        before.1.clone_from(step.fixtures);
        let reported = step.events.len();
        mechanisms.update(step);
        let is_same =
            step.events.len() == reported && *mechanisms == before.0 && *step.fixtures == before.1;
        if is_same { Self::Asleep } else { Self::RUNNING }
    }
}
