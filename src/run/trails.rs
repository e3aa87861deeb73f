use std::sync::Arc;

use glam::I16Vec2;

use super::Recording;
use crate::sim::{Arena, Body, Event, Record, Tick, Turn, World};

/// Where each ghost went in its own turn, which tells when it has left that path. Trails are worked
/// out from the records, a little at a time, so a loaded run has them too.
#[derive(Default)]
pub struct Trails {
    /// From the first turn on. The last may be unfinished.
    trails: Vec<Trail>,
    tracing: Option<World>,
    points: usize,
    events: Vec<Event>,
}

struct Trail {
    records: Vec<Record>,
    /// After each tick.
    positions: Vec<I16Vec2>,
}

impl Trails {
    /// Later ghosts go unmarked: 16 MB holds eighteen hours of play.
    const MOST_POINTS: usize = 4 << 20;

    /// Traces the closed turns of `recording` for about `budget` moves of a body.
    pub fn trace(&mut self, arena: &Arc<Arena>, recording: &Recording, mut budget: usize) {
        let ghosts = &recording.turns[..recording.turns.len() - 1];
        let unchanged = self
            .trails
            .iter()
            .zip(ghosts)
            .take_while(|(trail, records)| trail.records == **records)
            .count();
        if unchanged < self.trails.len() {
            self.points -=
                self.trails.drain(unchanged..).map(|trail| trail.positions.len()).sum::<usize>();
            self.tracing = None;
        }
        while budget > 0 && self.points < Self::MOST_POINTS {
            let Some(world) = &mut self.tracing else {
                let Some(records) = ghosts.get(self.trails.len()) else { return };
                self.tracing = Some(World::new(arena.clone(), Turn::at(self.trails.len())));
                self.trails.push(Trail { records: records.clone(), positions: Vec::new() });
                continue;
            };
            let turn = world.turn();
            self.events.clear();
            world.step(&ghosts[..turn.index()], &ghosts[turn.index()], &mut self.events);
            self.trails[turn.index()].positions.push(world.player().position.as_i16vec2());
            self.points += 1;
            budget = budget.saturating_sub(turn.number());
            if world.played() == recording.length(turn) {
                self.tracing = None;
            }
        }
    }

    /// Whether `ghost` is alive and not where it was after `played` ticks of its own turn.
    pub fn is_astray(&self, ghost: &Body, played: Tick) -> bool {
        let trail = self.trails.get(ghost.turn.index());
        let recorded =
            trail.and_then(|trail| trail.positions.get(played.0.checked_sub(1)? as usize));
        ghost.is_alive() && recorded.is_some_and(|recorded| recorded.as_ivec2() != ghost.position)
    }
}
