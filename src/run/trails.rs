use std::ops::Range;
use std::sync::Arc;

use glam::I16Vec2;

use super::Recording;
use crate::job::Effort;
use crate::sim::{Arena, Body, Tick, Turn, World};

/// Where each ghost went in its own turn, which tells when it has left that path. Trails are worked
/// out from the records, so a loaded run has them too.
#[derive(Clone, Default)]
pub struct Trails {
    /// By turn, for those that have been asked for: where it was after each tick.
    trails: Vec<Option<Arc<[I16Vec2]>>>,
    /// What they were worked out from.
    of: Option<(Arc<Arena>, Arc<Recording>)>,
}

impl Trails {
    /// In a crowd only so many of the newest ghosts are marked, so only theirs are wanted on screen.
    pub const SHOWN: usize = 40;
    /// Later ghosts go unmarked: 16 MB holds eighteen hours of play.
    const MOST_POINTS: usize = 4 << 20;

    /// Those that hold for `recording` too: up to the first ghost whose keys differ.
    pub fn still_true_of(&self, arena: &Arc<Arena>, recording: &Arc<Recording>) -> Self {
        let ghosts = &recording.turns[..recording.last_turn().index()];
        let unchanged = match &self.of {
            Some((old_arena, old)) if Arc::ptr_eq(old_arena, arena) => {
                old.turns.iter().zip(ghosts).take_while(|(old, new)| old == new).count()
            }
            _ => 0,
        };
        let mut trails = Vec::from_iter(self.trails.iter().take(unchanged).cloned());
        trails.resize(ghosts.len(), None);
        Self { trails, of: Some((arena.clone(), recording.clone())) }
    }

    /// With those of `turns` that were played and are closed. What it has already, and is still
    /// true, is not worked out again.
    pub async fn traced(
        mut self,
        arena: Arc<Arena>,
        recording: &Arc<Recording>,
        turns: Range<usize>,
        effort: &Effort,
    ) -> Self {
        let ghosts = &recording.turns[..recording.last_turn().index()];
        self = self.still_true_of(&arena, recording);
        let traced = self.trails.iter().flatten().map(|trail| trail.len());
        let (mut points, mut events) = (traced.sum::<usize>(), Vec::new());
        for turn in (turns.start..turns.end.min(ghosts.len())).map(Turn::at) {
            let (records, length) = (&ghosts[turn.index()], recording.length(turn));
            if self.trails[turn.index()].is_some()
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
            self.trails[turn.index()] = Some(positions.into());
        }
        self
    }

    /// Whether `ghost` is alive and not where it was after `played` ticks of its own turn.
    pub fn is_astray(&self, ghost: &Body, played: Tick) -> bool {
        let trail = self.trails.get(ghost.turn.index()).and_then(Option::as_ref);
        let recorded = trail.and_then(|trail| trail.get(played.0.checked_sub(1)? as usize));
        ghost.is_alive() && recorded.is_some_and(|recorded| recorded.as_ivec2() != ghost.position)
    }
}
