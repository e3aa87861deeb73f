use std::ops::ControlFlow;
use std::sync::Arc;

use super::recorder::{Recorder, is_closed};
use super::{Followed, Recording, Run};
use crate::job::{Effort, finish};
use crate::sim::{Arena, Outcome, Record, Tick, Turn, World};
use crate::text::FileError;

/// Keys to press, turn by turn. Unlike a [`Recording`], it does not know what they lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    /// Never empty.
    pub turns: Vec<ScriptTurn>,
    /// The last tick to play in the last turn.
    pub end: Option<Tick>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScriptTurn {
    /// Where the turn starts in its file.
    pub line: usize,
    /// In order of their ticks.
    pub presses: Vec<Record>,
}

/// Which of a script's turns to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    All,
    /// The earlier ones only come along as ghosts.
    Last,
}

/// Sees the world after every tick, and may stop the work.
pub type Watcher<'a> = &'a mut dyn FnMut(&World) -> ControlFlow<()>;

pub fn unwatched(_: &World) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

impl Script {
    /// How long a turn goes on after its last line.
    pub const PATIENCE: Tick = Tick(600);

    pub fn from_turns(turns: impl IntoIterator<Item = Vec<Record>>) -> Self {
        Self {
            turns: turns.into_iter().map(|presses| ScriptTurn { line: 1, presses }).collect(),
            end: None,
        }
    }

    /// The script that plays `recording` again, to the same tick.
    pub fn of(recording: &Recording) -> Self {
        let open = !is_closed(&recording.turns[recording.last_turn().index()]);
        let end = open.then(|| recording.played.saturating_sub(Tick::ONE));
        Self { end, ..Self::from_turns(recording.turns.clone()) }
    }

    /// For a script that clears after `played` ticks of its last turn. Changed keys or a changed
    /// level may take longer, so it gets an `end` well after that.
    pub fn with_time_to_spare(self, played: Tick) -> Self {
        let last_press = self.turns.last().and_then(|turn| turn.presses.last());
        let end = last_press.map_or(played, |press| press.tick.max(played)) + Self::PATIENCE;
        Self { end: Some(end.min(Tick::HOUR - Tick::ONE)), ..self }
    }

    /// If every turn but the last ends in a death.
    pub fn deaths(&self) -> u32 {
        self.turns.len() as u32 - 1
    }

    /// [`Self::play_as_job`], here and now.
    pub fn play(
        &self,
        arena: Arc<Arena>,
        which: Turns,
        watcher: Watcher,
    ) -> Result<Run, FileError> {
        finish(async |effort| self.play_as_job(arena, which, watcher, effort).await)
    }

    /// Plays until the level is cleared, the script ends or the watcher stops it.
    pub async fn play_as_job(
        &self,
        arena: Arc<Arena>,
        which: Turns,
        mut watcher: impl FnMut(&World) -> ControlFlow<()>,
        effort: &Effort,
    ) -> Result<Run, FileError> {
        let first = if which == Turns::Last { self.turns.len() - 1 } else { 0 };
        let ghosts = (0..first).map(|index| self.ghost(index)).collect::<Result<_, _>>()?;
        let mut run = Run::with_ghosts(arena, ghosts);
        run.mode_mut().borrowed = true;
        for (index, turn) in self.turns.iter().enumerate().skip(first) {
            let is_last = index + 1 == self.turns.len();
            let records = Recorder::schedule(&turn.presses);
            let patience_ends =
                records.last().map_or(Tick::ZERO, |last| last.tick) + Self::PATIENCE;
            let last_tick = self.end.filter(|_| is_last).unwrap_or(patience_ends);
            // A turn costs as much as it has bodies.
            effort.report(index.pow(2), self.turns.len().pow(2));
            run.load_turn(records);
            let mut stopped = false;
            while !stopped && run.outcome() == Outcome::Playing && run.world().played() <= last_tick
            {
                run.advance();
                stopped = watcher(run.world()).is_break();
                effort.spend(run.world().cost()).await;
            }
            run.drop_unplayed();
            if stopped || is_last || run.outcome() == Outcome::Cleared {
                break;
            }
            if !run.next_turn() {
                let cause = format!(
                    "turn {} is still alive {} ticks after its last line; end it with `die`",
                    Turn::at(index),
                    Self::PATIENCE
                );
                return Err(FileError::on_line(turn.line, cause));
            }
        }
        Ok(run)
    }

    fn ghost(&self, index: usize) -> Result<Vec<Record>, FileError> {
        let records = Recorder::schedule(&self.turns[index].presses);
        let cause =
            || format!("turn {} has no `die` line, which --last-turn needs", Turn::at(index));
        if is_closed(&records) {
            Ok(records)
        } else {
            Err(FileError::on_line(self.turns[index].line, cause()))
        }
    }
}
