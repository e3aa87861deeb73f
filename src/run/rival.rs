//! Another run of the same level, to race. Only its path is kept, so it can touch nothing.

use std::sync::Arc;

use glam::{I16Vec2, IVec2};

use super::Recording;
use crate::job::Effort;
use crate::sim::{Arena, Outcome, Tick, Turn, World};

pub struct Rival {
    pub name: String,
    pub deaths: u32,
    /// All its turns added up, if it reaches the exit.
    pub time: Option<Tick>,
    /// Where its player is after each tick, on a clock that runs on through every turn.
    path: Vec<I16Vec2>,
    /// On that clock, when each turn ends.
    ends: Vec<Tick>,
}

impl Rival {
    /// Four hours, after which it stays where it is.
    const LONGEST: usize = 4 * Tick::HOUR.0 as usize;

    pub async fn of(
        name: String,
        arena: Arc<Arena>,
        recording: &Recording,
        effort: &Effort,
    ) -> Self {
        let start = World::new(arena.clone(), Turn::FIRST).player().position.as_i16vec2();
        let (mut path, mut ends, mut events) = (vec![start], Vec::new(), Vec::new());
        let mut time = Some(recording.time());
        for turn in recording.each_turn() {
            let mut world = World::new(arena.clone(), turn);
            while world.played() < recording.length(turn) && path.len() < Self::LONGEST {
                events.clear();
                world.step(&recording.turns, &recording.turns[turn.index()], &mut events);
                path.push(world.player().position.as_i16vec2());
                effort.spend(world.cost()).await;
            }
            effort.report(turn.number().pow(2), recording.turns.len().pow(2));
            ends.push(Tick(path.len() as u32 - 1));
            if path.len() == Self::LONGEST {
                break;
            }
            time = time
                .filter(|_| turn < recording.last_turn() || world.outcome() == Outcome::Cleared);
        }
        Self { name, deaths: recording.deaths(), time, path, ends }
    }

    /// Its turn, and its box's top left corner, once so much `time` has been played in all.
    pub fn at(&self, time: Tick) -> (Turn, IVec2) {
        let turn = self.ends.partition_point(|&end| end <= time).min(self.ends.len() - 1);
        // Between two turns it is back at the start, as the player is.
        let is_between = turn > 0 && self.ends[turn - 1] == time;
        let index = if is_between { 0 } else { (time.0 as usize).min(self.path.len() - 1) };
        (Turn::at(turn), self.path[index].as_ivec2())
    }
}
