use std::fmt;
use std::sync::Arc;

use super::closing::Closing;
use super::script::unwatched;
use super::{Digests, Followed, Moment, Recording, Reel, Seek, Watcher};
use crate::job::{Effort, finish};
use crate::sim::{Arena, Event, Outcome, Tick, Turn, World};

/// A recording being watched. Nothing here can change it.
pub struct Playback {
    recording: Arc<Recording>,
    reel: Reel,
    /// For each turn, the ticks in all the turns before it; then the total.
    starts: Vec<Tick>,
}

/// The first digest that playback did not reproduce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    pub turn: Turn,
    pub tick: Tick,
}

impl fmt::Display for Departure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "playback departs from the recording: the digest differs in turn {} at tick {}",
            self.turn, self.tick
        )
    }
}

impl Followed for Playback {
    fn now(&self) -> &Moment {
        self.reel.now()
    }

    fn events(&self) -> &[Event] {
        self.reel.events()
    }

    fn turn_is_over(&self) -> bool {
        self.world().played() == self.recording.length(self.world().turn())
    }

    fn tick(&mut self) {
        if !self.turn_is_over() {
            let turns = &self.recording.turns;
            self.reel.step(turns, &turns[self.world().turn().index()]);
        }
    }

    fn ghosts(&self) -> Arc<Recording> {
        self.recording.clone()
    }
}

impl Playback {
    pub fn new(arena: Arc<Arena>, recording: Recording) -> Self {
        let mut starts = vec![Tick::ZERO];
        for turn in recording.each_turn() {
            starts.push(starts[turn.index()] + recording.length(turn));
        }
        Self { recording: Arc::new(recording), reel: Reel::new(arena, Turn::FIRST), starts }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Ticks from the start of the first turn.
    pub fn position(&self) -> Tick {
        self.start_of(self.world().turn()) + self.world().played()
    }

    pub fn start_of(&self, turn: Turn) -> Tick {
        self.starts[turn.index()]
    }

    pub fn length(&self) -> Tick {
        self.starts[self.starts.len() - 1]
    }

    pub fn has_ended(&self) -> bool {
        self.position() == self.length()
    }

    /// Plays a tick, going on into the next turn. Returns false at the end.
    pub fn step(&mut self) -> bool {
        if self.has_ended() {
            return false;
        }
        if self.turn_is_over() {
            self.start_turn(Turn::at(self.world().turn().number()));
        }
        self.tick();
        true
    }

    /// A position where two turns meet is the end of the earlier.
    pub fn locate(&self, position: Tick) -> (Turn, Tick) {
        let position = position.min(self.length());
        let turn =
            Turn::at(self.starts.partition_point(|&start| start < position).saturating_sub(1));
        (turn, position - self.start_of(turn))
    }

    pub fn start_turn(&mut self, turn: Turn) {
        self.reel = Reel::new(self.world().arena().clone(), turn);
    }

    /// The way to a moment, or to the last one before it. It plays only `turn`, however many came before.
    pub fn seek(&self, turn: Turn, played: Tick) -> Seek {
        let turn = turn.min(self.recording.last_turn());
        let reel = match turn == self.world().turn() {
            true => self.reel.clone(),
            false => Reel::new(self.world().arena().clone(), turn),
        };
        let (player, played) =
            (self.recording.turns[turn.index()].clone(), played.min(self.recording.length(turn)));
        Seek { reel, ghosts: self.ghosts(), player, played }
    }

    /// Goes to where [`Self::seek`] led.
    pub fn go_to(&mut self, reel: Reel) {
        self.reel = reel;
    }

    /// The records up to the present, for playing on from. The last tick of a clear is left unplayed.
    pub fn so_far(&self) -> Recording {
        let mut recording = self.recording().clone();
        let cleared = Tick((self.world().outcome() == Outcome::Cleared).into());
        recording.cut(self.world().turn(), self.world().played() - cleared);
        recording
    }

    /// Plays every turn that has digests, and stops at the first that differs.
    pub async fn verify(&mut self, effort: &Effort) -> Result<(), Departure> {
        let recording = self.ghosts();
        let limits: Vec<Tick> = recording.each_turn().map(|turn| recording.length(turn)).collect();
        let closing = Closing { arena: self.world().arena(), limits: &limits, wants_digests: true };
        let last = recording.last_turn().index();
        let first =
            recording.digests[..last].iter().take_while(|digests| digests.is_none()).count();
        let mut lists = recording.turns.clone();
        let found = closing.close(&mut lists, first..last, effort).await;
        let is_same = |(turn, digests): &(usize, Digests)| {
            lists[*turn] == recording.turns[*turn]
                && recording.digests[*turn].as_ref() == Some(digests)
        };
        let sound = (first..).zip(found).take_while(is_same).count();
        self.verify_from(first + sound, &mut unwatched)
    }

    /// [`Self::verify`], here and now.
    pub fn verified(&mut self) -> Result<(), Departure> {
        finish(async |effort| self.verify(effort).await)
    }

    /// The same, more slowly: `watcher` sees every tick of every turn.
    pub fn verify_watched(&mut self, watcher: Watcher) -> Result<(), Departure> {
        self.verify_from(0, watcher)
    }

    fn verify_from(&mut self, first: usize, watcher: Watcher) -> Result<(), Departure> {
        for turn in self.recording.each_turn().skip(first) {
            let Some(digests) = self.recording.digests[turn.index()].clone() else { continue };
            self.start_turn(turn);
            let mut seconds = digests.seconds.into_iter();
            let departure =
                |world: &World| Departure { turn, tick: world.played().saturating_sub(Tick::ONE) };
            while !self.turn_is_over() {
                self.step();
                if watcher(self.world()).is_break() {
                    return Ok(());
                }
                let over_early = self.world().outcome() != Outcome::Playing && !self.turn_is_over();
                if over_early
                    || Digests::due(self.world(), turn)
                        .is_some_and(|due| Some(due) != seconds.next())
                {
                    return Err(departure(self.world()));
                }
            }
            if self.world().digest() != digests.last {
                return Err(departure(self.world()));
            }
        }
        Ok(())
    }
}
