//! Whether a script still clears a level.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::needs::is_met;
use crate::job::Effort;
use crate::level::Need;
use crate::run::{Script, Turns};
use crate::sim::{Arena, Event, Tick, World};

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub arena: &'a Arc<Arena>,
    /// A run that meets this does not count.
    pub forbidden: Option<Need>,
}

impl<'a> Judge<'a> {
    pub fn of(arena: &'a Arc<Arena>) -> Self {
        Self { arena, forbidden: None }
    }

    /// How many ticks the turn that clears it lasts, if one does.
    pub async fn time(self, script: &Script, effort: &Effort) -> Option<Tick> {
        let watcher = |world: &World, events: &[Event]| match self.forbidden {
            Some(need) if is_met(need, world, events) => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        };
        Some(script.clear(self.arena, Turns::All, watcher, &effort.unreported()).await?.played())
    }

    pub async fn clears(self, script: &Script, effort: &Effort) -> bool {
        self.time(script, effort).await.is_some()
    }
}
