use std::collections::VecDeque;
use std::sync::Arc;

use super::recorder::{Recorder, is_closed};
use super::{Digests, Mode, Moment, Recording, Timeline};
use crate::sim::{Action, Arena, Event, Keys, Outcome, Record, Tick, Turn, World};

/// A run being played: presses go in, are recorded, and are read back like any ghost's.
pub struct Run {
    recording: Recording,
    timeline: Timeline,
    recorder: Recorder,
    /// Runs as they were before a restart, retry, strike-out or rewind, newest last.
    kept: VecDeque<Recording>,
    /// Ticks played since records were last cut or brought back.
    fresh: Tick,
}

impl Run {
    const MOST_KEPT: usize = 64;
    /// About a second's work: 180 turns of ten seconds.
    const MOST_RETOLD_MOVES: u64 = 10_000_000;

    pub fn new(arena: Arc<Arena>) -> Self {
        Self::with_ghosts(arena, Vec::new())
    }

    /// Starts the turn after `ghosts`, whose own turns are taken on trust. Each ends in `die`.
    pub fn with_ghosts(arena: Arc<Arena>, mut ghosts: Vec<Vec<Record>>) -> Self {
        let mut digests = vec![None; ghosts.len()];
        digests.push(Some(Digests::default()));
        ghosts.push(Vec::new());
        Self::resume(arena, Recording { turns: ghosts, digests, ..Recording::default() })
    }

    /// Carries on from the end of `recording`.
    pub fn resume(arena: Arc<Arena>, mut recording: Recording) -> Self {
        let (turn, played) = (recording.last_turn(), std::mem::take(&mut recording.played));
        recording.digests[turn.index()] = Some(Digests::default());
        let timeline = Timeline::new(arena, turn);
        let mut run = Self {
            recording,
            timeline,
            recorder: Recorder::default(),
            kept: VecDeque::new(),
            fresh: Tick::ZERO,
        };
        while run.recording.played < played && run.outcome() == Outcome::Playing {
            run.advance();
        }
        run.recording.cut(turn, run.recording.played);
        run
    }

    /// Plays the keys of `turns` afresh, the last for `played` ticks, where the level or the ghosts
    /// have changed. Each earlier turn ends at whatever now kills it, or on reaching the exit. That
    /// costs the square of the turns, so a very long run's earlier ones are taken on trust.
    pub fn retell(arena: Arc<Arena>, turns: &[Vec<Record>], played: Tick, mode: Mode) -> Self {
        let ghosts = &turns[..turns.len() - 1];
        let moves = |(records, bodies): (&Vec<Record>, u64)| {
            bodies * records.last().map_or(0, |die| u64::from(die.tick.0) + 1)
        };
        let trusted = if ghosts.iter().zip(1..).map(moves).sum::<u64>() > Self::MOST_RETOLD_MOVES {
            ghosts
        } else {
            &[]
        };
        let mut run = Self::with_ghosts(arena, trusted.to_vec());
        run.recording.mode = mode;
        for (index, records) in turns.iter().enumerate().skip(trusted.len()) {
            let is_last = index + 1 == turns.len();
            run.load_turn(records.clone());
            while run.outcome() == Outcome::Playing && (!is_last || run.recording.played < played) {
                run.advance();
            }
            run.recording.cut(run.turn(), run.recording.played);
            if !is_last {
                if run.outcome() == Outcome::Cleared {
                    run.go_back_to(run.recording.played - Tick::ONE);
                    run.press(Action::Die);
                    run.tick();
                }
                run.next_turn();
            }
        }
        run
    }

    pub fn arena(&self) -> &Arc<Arena> {
        self.world().arena()
    }

    pub fn world(&self) -> &World {
        self.timeline.world()
    }

    pub fn now(&self) -> &Moment {
        self.timeline.now()
    }

    /// What the last tick did.
    pub fn events(&self) -> &[Event] {
        self.timeline.events()
    }

    pub fn outcome(&self) -> Outcome {
        self.world().outcome()
    }

    pub fn turn(&self) -> Turn {
        self.recording.last_turn()
    }

    /// The records so far. For a copy to store, see [`Self::sealed`].
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// A copy whose last digest is up to date, without a turn that has not begun.
    pub fn sealed(&self) -> Recording {
        let mut copy = self.recording.clone();
        if copy.played > Tick::ZERO || copy.is_empty() {
            copy.digests[self.turn().index()].get_or_insert_default().last = self.world().digest();
        } else {
            let previous = Turn::at(self.turn().index() - 1);
            copy.cut(previous, copy.length(previous));
            if copy.digests[previous.index()].is_none() {
                return Self::resume(self.arena().clone(), copy).sealed();
            }
        }
        copy
    }

    pub fn mode_mut(&mut self) -> &mut Mode {
        &mut self.recording.mode
    }

    pub fn press(&mut self, action: Action) {
        self.recorder.press(action);
    }

    /// Presses and releases whatever makes the keys that are down be `wanted`.
    pub fn hold(&mut self, wanted: Keys) {
        let mut keys = self.world().player().keys;
        self.recorder.waiting().for_each(|action| keys.apply(action));
        keys.changes_to(wanted).for_each(|action| self.press(action));
    }

    /// Plays a tick, unless the turn is over.
    pub fn tick(&mut self) {
        if self.outcome() == Outcome::Playing {
            let turn = self.turn().index();
            self.recorder.write(self.recording.played, &mut self.recording.turns[turn]);
            self.advance();
            self.fresh += Tick::ONE;
        }
    }

    /// Gives a turn that has not begun all of its records at once.
    pub(super) fn load_turn(&mut self, records: Vec<Record>) {
        let turn = self.turn().index();
        self.recording.turns[turn] = records;
    }

    /// Drops loaded records that were never reached.
    pub(super) fn drop_unplayed(&mut self) {
        self.recording.cut(self.turn(), self.recording.played);
    }

    pub(super) fn advance(&mut self) {
        let (tick, turn) = (self.recording.played, self.turn());
        self.timeline.step(&self.recording.turns);
        let world = self.timeline.world();
        self.recording.played = world.played();
        let digests = self.recording.digests[turn.index()].get_or_insert_default();
        digests.seconds.extend(Digests::due(world));
        if world.outcome() == Outcome::Died {
            digests.last = world.digest();
            self.recording.cut(turn, world.played());
            let records = &mut self.recording.turns[turn.index()];
            if !is_closed(records) {
                records.push(Record { tick, action: Action::Die });
            }
        }
    }

    /// After a death, starts the next turn. Returns false if there was no death or no turn is left.
    pub fn next_turn(&mut self) -> bool {
        let can = self.outcome() == Outcome::Died && self.recording.turns.len() < Turn::LIMIT;
        if can {
            self.recording.turns.push(Vec::new());
            self.recording.digests.push(Some(Digests::default()));
            self.recording.played = Tick::ZERO;
            self.timeline = Timeline::new(self.arena().clone(), self.turn());
            self.recorder = Recorder::default();
        }
        can
    }

    pub fn restart(&mut self) {
        self.keep();
        self.become_run(Self::new(self.arena().clone()));
    }

    /// Starts this turn again with the same ghosts. In its first second, the newest ghost goes too.
    pub fn retry(&mut self) {
        let removes_ghost =
            self.recording.played < Tick::SECOND && self.outcome() == Outcome::Playing;
        let turn = Turn::at(self.turn().index().saturating_sub(removes_ghost.into()));
        if turn == Turn::FIRST {
            return self.restart();
        }
        self.keep();
        let mut recording = self.recording.clone();
        recording.cut(turn, Tick::ZERO);
        self.become_run(Self::resume(self.arena().clone(), recording));
    }

    /// Takes out one earlier turn, and starts the present one again.
    pub fn strike_out(&mut self, turn: Turn) {
        if turn >= self.turn() {
            return;
        }
        self.keep();
        let mut turns = self.recording.turns.clone();
        turns.remove(turn.index());
        if self.outcome() == Outcome::Died {
            turns.push(Vec::new());
        }
        self.become_run(Self::retell(
            self.arena().clone(),
            &turns,
            Tick::ZERO,
            self.recording.mode,
        ));
    }

    /// A fresh press of rewind. At a turn's start it goes on into the end of the turn before.
    pub fn begin_rewind(&mut self) {
        if self.recording.is_empty() {
            return;
        }
        self.keep();
        self.recording.mode.rewinds = self.recording.mode.rewinds.saturating_add(1);
        // Nobody can press again within a tick of letting go, so a moment's play still counts as the start.
        if self.recording.played < Self::STILL_AT_START && self.turn() > Turn::FIRST {
            let mut recording = self.recording.clone();
            let previous = Turn::at(self.turn().index() - 1);
            recording.cut(previous, recording.length(previous) - Tick::ONE);
            self.become_run(Self::resume(self.arena().clone(), recording));
        }
    }

    const STILL_AT_START: Tick = Tick(20);

    /// Goes back within this turn, and cuts the records there.
    pub fn rewind(&mut self, ticks: Tick) {
        self.go_back_to(self.recording.played.saturating_sub(ticks));
    }

    fn go_back_to(&mut self, played: Tick) {
        self.timeline.seek(played, &self.recording.turns);
        self.timeline.forget_future();
        self.recording.cut(self.turn(), played);
        self.recorder = Recorder::default();
    }

    pub fn can_take_back(&self) -> bool {
        !self.kept.is_empty()
    }

    /// Brings back the run as it was before the last restart, retry, strike-out or rewind. Any real
    /// play since then goes to the far end of the kept runs, so that going on reaches it again.
    pub fn take_back(&mut self) -> bool {
        let Some(recording) = self.kept.pop_back() else { return false };
        if self.fresh >= Tick::SECOND {
            self.kept.push_front(self.recording.clone());
        }
        self.become_run(Self::resume(self.arena().clone(), recording));
        true
    }

    /// Swaps in another run of the same level. It can be taken back.
    pub fn replace(&mut self, recording: Recording) {
        self.keep();
        self.become_run(Self::resume(self.arena().clone(), recording));
    }

    /// A blink of a first turn is not worth a place, so that R pressed twice takes one U to undo.
    fn keep(&mut self) {
        self.fresh = Tick::ZERO;
        let trifle = self.turn() == Turn::FIRST
            && self.recording.played < Tick::SECOND
            && self.can_take_back();
        if !self.recording.is_empty() && !trifle {
            self.kept.push_back(self.recording.clone());
            if self.kept.len() > Self::MOST_KEPT {
                self.kept.pop_front();
            }
        }
    }

    fn become_run(&mut self, other: Self) {
        *self = Self { kept: std::mem::take(&mut self.kept), fresh: Tick::ZERO, ..other };
    }
}
