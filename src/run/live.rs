use std::sync::{Arc, OnceLock};

use super::recorder::{Recorder, close};
use super::{Digests, Followed, Mode, Moment, Recording, Reel, Seek};
use crate::sim::{Action, Arena, Event, Keys, Outcome, Records, Tick, Turn};

/// A run being played: presses go in, are recorded, and are read back like any ghost's.
pub struct Run {
    pub(super) recording: Recording,
    reel: Reel,
    recorder: Recorder,
    /// Ticks played since records were last cut or brought back.
    pub(super) fresh: Tick,
    ghosts: OnceLock<Arc<Recording>>,
}

impl Followed for Run {
    fn now(&self) -> &Moment {
        self.reel.now()
    }

    fn events(&self) -> &[Event] {
        self.reel.events()
    }

    fn turn_is_over(&self) -> bool {
        self.outcome() != Outcome::Playing
    }

    fn tick(&mut self) {
        if !self.turn_is_over() {
            let turn = self.turn().index();
            self.recorder.write(self.recording.played, &mut self.recording.turns[turn]);
            self.advance();
            self.fresh += Tick::ONE;
        }
    }

    fn ghosts(&self) -> Arc<Recording> {
        self.ghosts.get_or_init(|| Arc::new(self.recording.clone())).clone()
    }
}

impl Run {
    pub fn new(arena: Arc<Arena>) -> Self {
        Self::with_ghosts(arena, Vec::new())
    }

    /// Starts the turn after `ghosts`, whose own turns are never played. Each ends in `die`.
    pub fn with_ghosts(arena: Arc<Arena>, ghosts: Vec<Records>) -> Self {
        let digests = vec![None; ghosts.len()];
        Self::after(arena, ghosts, digests)
    }

    pub(super) fn after(
        arena: Arc<Arena>,
        mut turns: Vec<Records>,
        mut digests: Vec<Option<Digests>>,
    ) -> Self {
        turns.push(Records::default());
        digests.push(None);
        Self::at_last_turn(arena, Recording { turns, digests, ..Recording::default() })
    }

    /// Before the first tick of the last turn of `recording`, with that turn's records still to come.
    pub(super) fn at_last_turn(arena: Arc<Arena>, mut recording: Recording) -> Self {
        let turn = recording.last_turn();
        (recording.played, recording.digests[turn.index()]) =
            (Tick::ZERO, Some(Digests::default()));
        Self {
            recording,
            reel: Reel::new(arena, turn),
            recorder: Recorder::default(),
            fresh: Tick::ZERO,
            ghosts: OnceLock::new(),
        }
    }

    pub fn arena(&self) -> &Arc<Arena> {
        self.world().arena()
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
        let (mut copy, turn) = (self.recording.clone(), self.turn().index());
        if copy.played > Tick::ZERO || copy.is_empty() {
            copy.digests[turn].get_or_insert_default().last = self.world().digest();
        } else if copy.digests[turn - 1].is_some() {
            let previous = Turn::at(turn - 1);
            copy.cut(previous, copy.length(previous));
        } else {
            // The turn before was only ever a ghost, so it has no digests to end a replay with.
            let mut begun = Self::at_last_turn(self.arena().clone(), copy);
            begun.advance();
            return begun.sealed();
        }
        copy
    }

    pub fn mode_mut(&mut self) -> &mut Mode {
        &mut self.recording.mode
    }

    pub fn count_rewind(&mut self) {
        self.recording.mode.rewinds = self.recording.mode.rewinds.saturating_add(1);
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

    /// Gives a turn that has not begun all of its records at once.
    pub(super) fn load_turn(&mut self, records: Records) {
        let turn = self.turn().index();
        self.recording.turns[turn] = records;
    }

    /// Drops loaded records that were never reached.
    pub(super) fn drop_unplayed(&mut self) {
        self.recording.cut(self.turn(), self.recording.played);
    }

    pub(super) fn advance(&mut self) {
        let (tick, turn) = (self.recording.played, self.turn());
        self.reel.step(&self.recording.turns, &self.recording.turns[turn.index()]);
        let world = self.reel.world();
        self.recording.played = world.played();
        let digests = self.recording.digests[turn.index()].get_or_insert_default();
        digests.seconds.extend(Digests::due(world, turn));
        if world.outcome() == Outcome::Died {
            digests.last = world.digest();
            close(&mut self.recording.turns[turn.index()], tick);
        }
    }

    /// After a death, starts the next turn. Returns false if there was no death or no turn is left.
    pub fn next_turn(&mut self) -> bool {
        let can = self.outcome() == Outcome::Died && self.recording.turns.len() < Turn::LIMIT;
        if can {
            self.recording.turns.push(Records::default());
            self.recording.digests.push(Some(Digests::default()));
            self.recording.played = Tick::ZERO;
            self.reel = Reel::new(self.arena().clone(), self.turn());
            (self.recorder, self.ghosts) = Default::default();
        }
        can
    }

    /// The way back within this turn, as far as its start.
    pub fn seek_back(&self, ticks: Tick) -> Seek {
        Seek {
            reel: self.reel.clone(),
            ghosts: self.ghosts(),
            player: self.recording.turns[self.turn().index()].clone(),
            played: self.recording.played.saturating_sub(ticks),
        }
    }

    /// Goes to where [`Self::seek_back`] led, and cuts the records there.
    pub fn rewind_to(&mut self, reel: Reel) {
        self.reel = reel;
        self.reel.forget_future();
        self.recording.cut(self.turn(), self.world().played());
        self.recorder = Recorder::default();
    }
}
