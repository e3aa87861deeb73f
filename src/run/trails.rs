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
    trails: Vec<Arc<Trail>>,
    arena: Option<Arc<Arena>>,
}

struct Trail {
    records: Vec<Record>,
    /// After each tick, if it has been asked for.
    positions: Option<Vec<I16Vec2>>,
}

impl Trails {
    /// In a crowd only so many of the newest ghosts are marked, so only theirs are wanted on screen.
    pub const SHOWN: usize = 40;
    /// Later ghosts go unmarked: 16 MB holds eighteen hours of play.
    const MOST_POINTS: usize = 4 << 20;

    /// Those that hold for `recording` too: up to the first ghost whose keys differ.
    pub fn still_true_of(&self, arena: &Arc<Arena>, recording: &Recording) -> Self {
        let is_same_arena = self.arena.as_ref().is_some_and(|old| Arc::ptr_eq(old, arena));
        let ghosts = &recording.turns[..recording.last_turn().index()];
        let unchanged = self
            .trails
            .iter()
            .zip(ghosts)
            .take_while(|(trail, records)| is_same_arena && trail.records == **records);
        Self {
            trails: unchanged.map(|(trail, _)| trail.clone()).collect(),
            arena: Some(arena.clone()),
        }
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
        let traced = self.trails.iter().filter_map(|trail| trail.positions.as_ref());
        let (mut points, mut events) = (traced.map(Vec::len).sum::<usize>(), Vec::new());
        let untraced =
            |records: &Vec<Record>| Arc::new(Trail { records: records.clone(), positions: None });
        self.trails.extend(ghosts[self.trails.len()..].iter().map(untraced));
        for turn in (turns.start..turns.end.min(ghosts.len())).map(Turn::at) {
            let (records, length) = (&ghosts[turn.index()], recording.length(turn));
            if self.trails[turn.index()].positions.is_some()
                || recording.digests[turn.index()].is_none()
                || points > Self::MOST_POINTS
            {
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
                Arc::new(Trail { records: records.clone(), positions: Some(positions) });
        }
        self
    }

    /// Whether `ghost` is alive and not where it was after `played` ticks of its own turn.
    pub fn is_astray(&self, ghost: &Body, played: Tick) -> bool {
        let trail = self.trails.get(ghost.turn.index()).and_then(|trail| trail.positions.as_ref());
        let recorded = trail.and_then(|trail| trail.get(played.0.checked_sub(1)? as usize));
        ghost.is_alive() && recorded.is_some_and(|recorded| recorded.as_ivec2() != ghost.position)
    }
}
