//! A bounded search for a way out with no deaths, or with one corpse. Finding none proves nothing.

mod explorer;
mod hashes;
mod stride;

use std::collections::HashSet;
use std::sync::Arc;

use self::explorer::Explorer;
use self::stride::corpse_is_at_rest;
use crate::job::Effort;
use crate::run::Script;
use crate::sim::{Action, Arena, Outcome, Record, Tick, Turn, World};

pub const DEFAULT_BOUND: usize = 400_000;

#[derive(Clone, Debug)]
pub struct Search {
    pub found: Option<Script>,
    /// The most states that each of its two searches could try, and how many they did in all.
    pub bound: usize,
    pub tried: usize,
    /// How many resting places a single corpse was tried in, if any were asked for.
    pub resting_places: Option<usize>,
}

impl Search {
    pub async fn run(arena: &Arc<Arena>, with_corpse: bool, bound: usize, effort: &Effort) -> Self {
        let parts = 1 + usize::from(with_corpse);
        let mut alone = Explorer::default();
        alone.start_from(World::new(arena.clone(), Turn::FIRST), Vec::new());
        let mut search = Self {
            found: alone.explore(bound, &effort.part(0..1, parts)).await,
            bound,
            tried: alone.tried(),
            resting_places: None,
        };
        if search.found.is_some() || !with_corpse {
            return search;
        }

        let (mut second, mut places) = (Explorer::default(), HashSet::new());
        // Each costs a turn's worth of ticks, so the bound limits them as well.
        for ghost in alone.into_deaths(bound / 10) {
            let ghosts = vec![ghost];
            if let Some(world) = wait_for_corpse(arena, &ghosts, effort)
                .await
                .filter(|world| places.insert(hashes::of_resting_place(world)))
            {
                second.start_from(world, ghosts);
            }
        }
        search.found = second.explore(bound, &effort.part(1..2, parts)).await;
        Self { tried: search.tried + second.tried(), resting_places: Some(places.len()), ..search }
    }
}

/// The second turn, once the first one's corpse is at rest, if the player can stand and wait for that.
async fn wait_for_corpse(
    arena: &Arc<Arena>,
    ghosts: &[Vec<Record>],
    effort: &Effort,
) -> Option<World> {
    let death = ghosts[0].last().filter(|last| last.action == Action::Die)?.tick;
    let (mut world, mut events) = (World::new(arena.clone(), Turn::at(1)), Vec::new());
    while world.played() < death + Tick::seconds(4)
        && (world.played() <= death || !corpse_is_at_rest(&world))
    {
        events.clear();
        world.step(ghosts, &[], &mut events);
        effort.spend(world.cost()).await;
    }
    (world.outcome() == Outcome::Playing && world.body(Turn::FIRST).in_play()).then_some(world)
}
