use std::collections::VecDeque;
use std::sync::Arc;

use crate::sim::{Arena, Event, Record, Tick, Turn, World};

/// An event and the tick that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedEvent {
    pub tick: Tick,
    pub event: Event,
}

/// A world and what lately happened in it. The picture is drawn from this alone, so dust and smoke
/// rewind and seek like everything else.
#[derive(Clone)]
pub struct Moment {
    pub world: World,
    /// Oldest first.
    pub recent: VecDeque<TimedEvent>,
}

impl Moment {
    /// Longer than any effect.
    const MEMORY: Tick = Tick(90);
    /// In a crowd, only this many ghosts' events a tick are remembered.
    const GHOST_EVENTS: usize = 8;
    const OTHER_EVENTS: usize = 32;

    pub fn new(arena: Arc<Arena>, turn: Turn) -> Self {
        Self { world: World::new(arena, turn), recent: VecDeque::new() }
    }

    fn remember(&mut self, tick: Tick, events: &[Event]) {
        while self.recent.pop_front_if(|old| old.tick + Self::MEMORY < tick).is_some() {}
        let player = self.world.turn();
        let of_ghost = |event: &&Event| event.who.is_some_and(|who| who != player);
        let others = events.iter().filter(|event| !of_ghost(event)).take(Self::OTHER_EVENTS);
        let kept = events.iter().filter(of_ghost).take(Self::GHOST_EVENTS).chain(others);
        self.recent.extend(kept.map(|&event| TimedEvent { tick, event }));
    }

    fn memory(&self) -> usize {
        self.world.memory() + self.recent.len() * size_of::<TimedEvent>()
    }
}

/// One turn, which can be played on or sought anywhere.
pub struct Timeline {
    now: Moment,
    /// What the last step did.
    events: Vec<Event>,
    /// One for each multiple of `spacing` reached so far, from 0.
    snapshots: Vec<Moment>,
    spacing: Tick,
    snapshot_bytes: usize,
}

impl Timeline {
    const FIRST_SPACING: Tick = Tick(120);
    /// Past this, every other snapshot goes. It leaves room under 64 MB for the allocator's own.
    const SNAPSHOT_BYTES: usize = 48 << 20;

    pub fn new(arena: Arc<Arena>, turn: Turn) -> Self {
        let now = Moment::new(arena, turn);
        Self {
            snapshot_bytes: now.memory(),
            snapshots: vec![now.clone()],
            now,
            events: Vec::new(),
            spacing: Self::FIRST_SPACING,
        }
    }

    pub fn now(&self) -> &Moment {
        &self.now
    }

    pub fn world(&self) -> &World {
        &self.now.world
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn snapshot_bytes(&self) -> usize {
        self.snapshot_bytes
    }

    /// `turns` may go on past this timeline's turn.
    pub fn step(&mut self, turns: &[Vec<Record>]) {
        let (tick, turn) = (self.world().played(), self.world().turn().index());
        self.events.clear();
        self.now.world.step(&turns[..turn], &turns[turn], &mut self.events);
        self.now.remember(tick, &self.events);
        if self.world().played().0 == self.spacing.0 * self.snapshots.len() as u32 {
            self.snapshot_bytes += self.now.memory();
            self.snapshots.push(self.now.clone());
            if self.snapshot_bytes > Self::SNAPSHOT_BYTES {
                self.thin();
            }
        }
    }

    fn thin(&mut self) {
        self.spacing += self.spacing;
        let spacing = self.spacing.0;
        self.snapshots.retain(|snapshot| snapshot.world.played().0.is_multiple_of(spacing));
        self.snapshot_bytes = self.snapshots.iter().map(Moment::memory).sum();
    }

    /// Goes to where `played` ticks have been played, silently.
    pub fn seek(&mut self, played: Tick, turns: &[Vec<Record>]) {
        self.approach(played, turns, Tick::HOUR);
    }

    /// The same, but plays at `most` so many ticks.
    pub fn approach(&mut self, played: Tick, turns: &[Vec<Record>], most: Tick) {
        let nearest =
            &self.snapshots[((played.0 / self.spacing.0) as usize).min(self.snapshots.len() - 1)];
        if !(nearest.world.played()..=played).contains(&self.now.world.played()) {
            self.now.world.clone_from(&nearest.world);
            self.now.recent.clone_from(&nearest.recent);
        }
        let stop = played.min(self.world().played() + most);
        while self.world().played() < stop {
            self.step(turns);
        }
        self.events.clear();
    }

    /// For when the records from the present on are about to change.
    pub fn forget_future(&mut self) {
        let kept = (self.world().played().0 / self.spacing.0) as usize + 1;
        self.snapshot_bytes -=
            self.snapshots.drain(kept..).map(|snapshot| snapshot.memory()).sum::<usize>();
    }
}
