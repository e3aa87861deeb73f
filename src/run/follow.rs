use std::sync::Arc;

use super::{Moment, Recording};
use crate::sim::{Event, World};

/// A run that can be shown as it goes: one being played, or one being watched.
pub trait Followed {
    fn now(&self) -> &Moment;

    /// What the last tick did.
    fn events(&self) -> &[Event];

    fn turn_is_over(&self) -> bool;

    /// Plays a tick, unless the turn is over.
    fn tick(&mut self);

    /// A recording whose turns before the present one are this run's. It is the same `Arc` for as
    /// long as they stay the same, and a job may hold on to it.
    fn ghosts(&self) -> Arc<Recording>;

    fn world(&self) -> &World {
        &self.now().world
    }
}
