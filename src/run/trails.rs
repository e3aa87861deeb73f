use std::ops::Range;
use std::sync::Arc;

use glam::I16Vec2;

use super::Recording;
use crate::job::Effort;
use crate::sim::{Arena, Body, Record, Tick, Turn, World};

/// Where each ghost went in its own turn, which tells when it has left that path. Trails are worked
/// out from the records, so a loaded run has them too.
#[derive(Clone, Default)]
pub struct Trails {
    /// By turn.
    trails: Vec<Option<Arc<Trail>>>,
    arena: Option<Arc<Arena>>,
}

struct Trail {
    records: Vec<Record>,
    /// After each tick.
    positions: Vec<I16Vec2>,
}

impl Trails {
    /// Later ghosts go unmarked: 16 MB holds eighteen hours of play.
    const MOST_POINTS: usize = 4 << 20;

    /// Those that hold for `recording` too: up to the first ghost whose keys differ.
    pub fn still_true_of(&self, arena: &Arc<Arena>, recording: &Recording) -> Self {
        let is_same_arena = self.arena.as_ref().is_some_and(|old| Arc::ptr_eq(old, arena));
        let ghosts = &recording.turns[..recording.last_turn().index()];
        let unchanged = self.trails.iter().zip(ghosts).take_while(|(trail, records)| {
            is_same_arena && trail.as_ref().is_some_and(|trail| trail.records == **records)
        });
        Self {
            trails: unchanged.map(|(trail, _)| trail.clone()).collect(),
            arena: Some(arena.clone()),
        }
    }

    /// How many of the first turns have one.
    pub fn known(&self) -> usize {
        self.trails.iter().take_while(|trail| trail.is_some()).count()
    }

    /// With those of `turns` that were played and are closed. What it has already, and is still
    /// true, is not worked out again.
    pub async fn traced(
        mut self,
        arena: Arc<Arena>,
        recording: &Recording,
        turns: Range<usize>,
        effort: &Effort,
    ) -> Self {
        let ghosts = &recording.turns[..recording.last_turn().index()];
        self = self.still_true_of(&arena, recording);
        let mut points: usize =
            self.trails.iter().flatten().map(|trail| trail.positions.len()).sum();
        let (first, mut events) = (turns.start.max(self.trails.len()), Vec::new());
        self.trails.resize(ghosts.len(), None);
        for turn in (first..turns.end.min(ghosts.len())).map(Turn::at) {
            let (records, length) = (&ghosts[turn.index()], recording.length(turn));
            if recording.digests[turn.index()].is_none() || points > Self::MOST_POINTS {
                continue;
            }
            let (mut world, mut positions) = (World::new(arena.clone(), turn), Vec::new());
            while world.played() < length {
                events.clear();
                world.step(ghosts, records, &mut events);
                positions.push(world.player().position.as_i16vec2());
                effort.spend(world.cost()).await;
            }
            points += positions.len();
            self.trails[turn.index()] =
                Some(Arc::new(Trail { records: records.clone(), positions }));
        }
        self
    }

    /// Whether `ghost` is alive and not where it was after `played` ticks of its own turn.
    pub fn is_astray(&self, ghost: &Body, played: Tick) -> bool {
        let trail = self.trails.get(ghost.turn.index()).and_then(Option::as_ref);
        let recorded =
            trail.and_then(|trail| trail.positions.get(played.0.checked_sub(1)? as usize));
        ghost.is_alive() && recorded.is_some_and(|recorded| recorded.as_ivec2() != ghost.position)
    }
}
