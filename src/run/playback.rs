use std::fmt;
use std::sync::Arc;

use super::{Digests, Moment, Recording, Timeline, Watcher};
use crate::sim::{Arena, Event, Outcome, Tick, Turn, World};

/// A recording being watched. Nothing here can change it.
pub struct Playback {
    recording: Recording,
    timeline: Timeline,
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

impl Playback {
    pub fn new(arena: Arc<Arena>, recording: Recording) -> Self {
        let mut starts = vec![Tick::ZERO];
        for turn in recording.each_turn() {
            starts.push(starts[turn.index()] + recording.length(turn));
        }
        Self { recording, timeline: Timeline::new(arena, Turn::FIRST), starts }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn world(&self) -> &World {
        self.timeline.world()
    }

    pub fn now(&self) -> &Moment {
        self.timeline.now()
    }

    pub fn events(&self) -> &[Event] {
        self.timeline.events()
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

    pub fn turn_has_ended(&self) -> bool {
        self.world().played() == self.recording.length(self.world().turn())
    }

    /// Plays a tick, going on into the next turn. Returns false at the end.
    pub fn step(&mut self) -> bool {
        if self.has_ended() {
            return false;
        }
        if self.turn_has_ended() {
            self.seek_in(Turn::at(self.world().turn().number()), Tick::ZERO);
        }
        self.timeline.step(&self.recording.turns);
        true
    }

    pub fn seek(&mut self, position: Tick) {
        let (turn, played) = self.locate(position);
        self.seek_in(turn, played);
    }

    /// A position where two turns meet is the end of the earlier.
    pub fn locate(&self, position: Tick) -> (Turn, Tick) {
        let position = position.min(self.length());
        let turn =
            Turn::at(self.starts.partition_point(|&start| start < position).saturating_sub(1));
        (turn, position - self.start_of(turn))
    }

    /// Plays only `turn`, however many came before it.
    pub fn seek_in(&mut self, turn: Turn, played: Tick) {
        self.approach(turn, played, usize::MAX);
    }

    /// The same, but stops after about so many `moves` of a body. Returns whether it got there.
    pub fn approach(&mut self, turn: Turn, played: Tick, moves: usize) -> bool {
        let turn = turn.min(self.recording.last_turn());
        if turn != self.world().turn() {
            self.timeline = Timeline::new(self.world().arena().clone(), turn);
        }
        let played = played.min(self.recording.length(turn));
        let cost = self.world().bodies().len() + self.world().mechanisms().count();
        self.timeline.approach(
            played,
            &self.recording.turns,
            Tick((moves / cost).clamp(1, Tick::HOUR.0 as usize) as u32),
        );
        self.world().played() == played
    }

    /// The records up to the present, for playing on from. The last tick of a clear is left unplayed.
    pub fn so_far(&self) -> Recording {
        let mut recording = self.recording.clone();
        let cleared = Tick((self.world().outcome() == Outcome::Cleared).into());
        recording.cut(self.world().turn(), self.world().played() - cleared);
        recording
    }

    /// Plays every turn that has digests, and stops at the first that differs.
    pub fn verify(&mut self, watcher: Watcher) -> Result<(), Departure> {
        for turn in self.recording.each_turn() {
            let Some(digests) = self.recording.digests[turn.index()].clone() else { continue };
            self.seek_in(turn, Tick::ZERO);
            let mut seconds = digests.seconds.into_iter();
            let departure =
                |world: &World| Departure { turn, tick: world.played().saturating_sub(Tick::ONE) };
            while !self.turn_has_ended() {
                self.step();
                if watcher(self.world()).is_break() {
                    return Ok(());
                }
                let over_early =
                    self.world().outcome() != Outcome::Playing && !self.turn_has_ended();
                if over_early
                    || Digests::due(self.world()).is_some_and(|due| Some(due) != seconds.next())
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
