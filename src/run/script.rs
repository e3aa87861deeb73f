use std::ops::ControlFlow;
use std::sync::Arc;

use super::closing::Closing;
use super::recorder::{Recorder, is_closed};
use super::{Digests, Followed, Recording, Run};
use crate::job::{Effort, finish};
use crate::sim::{Arena, Event, Outcome, Record, Records, Tick, Turn, World};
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

pub(super) fn unwatched(_: &World) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

impl Script {
    /// How long a turn goes on after its last line.
    pub const PATIENCE: Tick = Tick(600);

    pub fn from_turns(turns: impl IntoIterator<Item = Records>) -> Self {
        Self {
            turns: turns
                .into_iter()
                .map(|keys| ScriptTurn { line: 1, presses: keys.to_vec() })
                .collect(),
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
    pub fn play(&self, arena: Arc<Arena>, which: Turns) -> Result<Run, FileError> {
        finish(async |effort| self.play_as_job(arena, which, effort).await)
    }

    /// Plays until the level is cleared or the script ends.
    pub async fn play_as_job(
        &self,
        arena: Arc<Arena>,
        which: Turns,
        effort: &Effort,
    ) -> Result<Run, FileError> {
        let (mut lists, digests) = self.close_turns(&arena, which, true, effort).await?;
        lists.truncate(digests.len());
        self.play_on(Run::after(arena, lists, digests), unwatched, &effort.unreported()).await
    }

    /// The same, more slowly: `watcher` sees every tick of every turn.
    pub fn watch(
        &self,
        arena: Arc<Arena>,
        which: Turns,
        watcher: Watcher,
    ) -> Result<Run, FileError> {
        let run = Run::with_ghosts(arena, self.ghosts(which)?);
        finish(async |effort| self.play_on(run, watcher, effort).await)
    }

    /// The world as the level is cleared, if it is. It keeps nothing, so it is the quickest way to
    /// find out. `watcher` sees the turn that ends the script, and by stopping it fails the run.
    pub async fn clear(
        &self,
        arena: &Arc<Arena>,
        which: Turns,
        mut watcher: impl FnMut(&World, &[Event]) -> ControlFlow<()>,
        effort: &Effort,
    ) -> Option<World> {
        let (lists, closed) = self.close_turns(arena, which, false, effort).await.ok()?;
        let (records, limit) =
            (&lists[closed.len()], self.limit(closed.len(), &lists[closed.len()]));
        let (mut world, mut events) =
            (World::new(arena.clone(), Turn::at(closed.len())), Vec::new());
        while world.outcome() == Outcome::Playing && world.played() < limit {
            events.clear();
            world.step(&lists, records, &mut events);
            watcher(&world, &events).continue_value()?;
            effort.spend(world.cost()).await;
        }
        (world.outcome() == Outcome::Cleared).then_some(world)
    }

    /// Every turn's records, and digests for each turn before the first that does not end in a
    /// death, or else before the last.
    async fn close_turns(
        &self,
        arena: &Arc<Arena>,
        which: Turns,
        wants_digests: bool,
        effort: &Effort,
    ) -> Result<(Vec<Records>, Vec<Option<Digests>>), FileError> {
        let mut lists = self.ghosts(which)?;
        let mut digests = vec![None; lists.len()];
        lists.extend(
            self.turns[digests.len()..].iter().map(|turn| Recorder::schedule(&turn.presses)),
        );
        let limits: Vec<Tick> =
            lists.iter().enumerate().map(|(turn, records)| self.limit(turn, records)).collect();
        let closing = Closing { arena, limits: &limits, wants_digests };
        let closed = closing.close(&mut lists, digests.len()..self.turns.len() - 1, effort).await;
        digests.extend(closed.into_iter().map(Some));
        Ok((lists, digests))
    }

    /// The most ticks that a turn with these `records` is played for.
    fn limit(&self, turn: usize, records: &[Record]) -> Tick {
        let patience_ends = records.last().map_or(Tick::ZERO, |last| last.tick) + Self::PATIENCE;
        self.end.filter(|_| turn + 1 == self.turns.len()).unwrap_or(patience_ends) + Tick::ONE
    }

    async fn play_on(
        &self,
        mut run: Run,
        mut watcher: impl FnMut(&World) -> ControlFlow<()>,
        effort: &Effort,
    ) -> Result<Run, FileError> {
        run.mode_mut().borrowed = true;
        for (index, turn) in self.turns.iter().enumerate().skip(run.turn().index()) {
            let records = Recorder::schedule(&turn.presses);
            let limit = self.limit(index, &records);
            run.load_turn(records);
            let mut stopped = false;
            while !stopped && run.outcome() == Outcome::Playing && run.world().played() < limit {
                run.advance();
                stopped = watcher(run.world()).is_break();
                effort.spend(run.world().cost()).await;
            }
            run.drop_unplayed();
            if stopped || index + 1 == self.turns.len() || run.outcome() == Outcome::Cleared {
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

    /// The records of the turns that are not to be played.
    fn ghosts(&self, which: Turns) -> Result<Vec<Records>, FileError> {
        let count = if which == Turns::Last { self.turns.len() - 1 } else { 0 };
        (0..count).map(|index| self.ghost(index)).collect()
    }

    fn ghost(&self, index: usize) -> Result<Records, FileError> {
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
