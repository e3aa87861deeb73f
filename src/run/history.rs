use std::collections::VecDeque;
use std::sync::Arc;

use super::{Plan, Recording, Run};
use crate::level::Level;
use crate::sim::{Arena, Tick, Turn};

/// Runs as they were before a restart, retry, strike-out or rewind, newest last. It outlives
/// changes to the level.
#[derive(Default)]
pub struct History(VecDeque<(Arc<Arena>, Recording)>);

impl History {
    const LONGEST: usize = 64;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, arena: Arc<Arena>, recording: Recording) {
        self.0.push_back((arena, recording));
        if self.0.len() > Self::LONGEST {
            self.0.pop_front();
        }
    }

    /// For a run that is about to be changed. A blink of a first turn is not worth a place, so that
    /// two restarts in a row take one take-back to undo.
    pub fn remember(&mut self, run: &mut Run) {
        run.fresh = Tick::ZERO;
        let is_blink = run.turn() == Turn::FIRST && run.recording().played < Tick::SECOND;
        if !run.recording().is_empty() && (!is_blink || self.is_empty()) {
            self.add(run.arena().clone(), run.recording().clone());
        }
    }

    /// The way to the newest run, in the level as `run` has it now.
    pub fn plan(&self, run: &Run) -> Option<Plan> {
        let (arena, recording) = self.0.back()?;
        Some(match Arc::ptr_eq(arena, run.arena()) {
            true => Plan::resume(arena.clone(), recording.clone()),
            false => Plan::in_level(run.arena().level.clone(), arena, recording.clone()),
        })
    }

    /// For once that plan has replaced `left`. Any real play in it goes to the far end, so that
    /// going on reaches it again.
    pub fn took_back(&mut self, left: &Run) {
        self.0.pop_back();
        if left.fresh >= Tick::SECOND {
            self.0.push_front((left.arena().clone(), left.recording().clone()));
        }
    }
}

/// A run's keys as they were pressed, for while its level changes under it. A wall that kills a
/// ghost early costs nothing: put back, it leaves the run as it was.
#[derive(Default)]
pub struct PressedKeys {
    /// The keys, and the arena that they were pressed in.
    pressed: Option<(Arc<Arena>, Recording)>,
    /// What they last came to. Once the player has played on from that, those are the keys.
    result: Option<Recording>,
}

impl PressedKeys {
    pub fn plan(&mut self, run: &Run, level: Level) -> Plan {
        if self.result.as_ref() != Some(run.recording()) {
            self.pressed = None;
        }
        let (arena, keys) =
            self.pressed.get_or_insert_with(|| (run.arena().clone(), run.recording().clone()));
        Plan::in_level(level, arena, keys.clone())
    }

    /// For the run that the plan made.
    pub fn led_to(&mut self, run: &Run) {
        self.result = Some(run.recording().clone());
    }
}
