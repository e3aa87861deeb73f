use std::collections::VecDeque;
use std::sync::Arc;

use super::Recording;
use crate::job::Effort;
use crate::sim::{Arena, Event, Record, Records, Tick, Turn, World};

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
#[derive(Clone)]
pub struct Reel {
    now: Moment,
    /// What the last step did.
    events: Vec<Event>,
    /// One for each multiple of `spacing` reached so far, from 0.
    snapshots: Vec<Arc<Moment>>,
    spacing: Tick,
    snapshot_bytes: usize,
}

impl Reel {
    const FIRST_SPACING: Tick = Tick(120);
    /// Past this, every other snapshot goes. It leaves room under 64 MB for the allocator's own.
    const SNAPSHOT_BYTES: usize = 48 << 20;

    pub fn new(arena: Arc<Arena>, turn: Turn) -> Self {
        let now = Moment::new(arena, turn);
        Self {
            snapshot_bytes: now.memory(),
            snapshots: vec![Arc::new(now.clone())],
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

    /// `ghosts` may go on past this reel's turn.
    pub fn step(&mut self, ghosts: &[Records], player: &[Record]) {
        let tick = self.world().played();
        self.events.clear();
        self.now.world.step(ghosts, player, &mut self.events);
        self.now.remember(tick, &self.events);
        if self.world().played().0 == self.spacing.0 * self.snapshots.len() as u32 {
            self.snapshot_bytes += self.now.memory();
            self.snapshots.push(Arc::new(self.now.clone()));
            if self.snapshot_bytes > Self::SNAPSHOT_BYTES {
                self.thin();
            }
        }
    }

    fn thin(&mut self) {
        self.spacing += self.spacing;
        let spacing = self.spacing.0;
        self.snapshots.retain(|snapshot| snapshot.world.played().0.is_multiple_of(spacing));
        self.snapshot_bytes = self.snapshots.iter().map(|snapshot| snapshot.memory()).sum();
    }

    /// Goes to where `played` ticks have been played, silently.
    pub async fn seek(
        &mut self,
        played: Tick,
        ghosts: &[Records],
        player: &[Record],
        effort: &Effort,
    ) {
        let nearest =
            &self.snapshots[((played.0 / self.spacing.0) as usize).min(self.snapshots.len() - 1)];
        if !(nearest.world.played()..=played).contains(&self.now.world.played()) {
            self.now.world.clone_from(&nearest.world);
            self.now.recent.clone_from(&nearest.recent);
        }
        let from = self.world().played();
        while self.world().played() < played {
            self.step(ghosts, player);
            effort.report((self.world().played() - from).0 as usize, (played - from).0 as usize);
            effort.spend(self.world().cost()).await;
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

/// A way to another moment that shares nothing that can change, so that it can be a job.
pub struct Seek {
    pub(super) reel: Reel,
    pub(super) ghosts: Arc<Recording>,
    pub(super) player: Records,
    pub(super) played: Tick,
}

impl Seek {
    pub async fn run(mut self, effort: &Effort) -> Reel {
        self.reel.seek(self.played, &self.ghosts.turns, &self.player, effort).await;
        self.reel
    }
}
