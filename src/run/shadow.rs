//! The present turn as the next one will see it. Where a veil or a ward treats the player and a ghost
//! differently, this shows where the ghost is going to be.

use std::sync::Arc;

use super::{Followed, Recording, Run};
use crate::sim::{Body, Turn, World};

#[derive(Default)]
pub struct Shadow(Option<(Arc<Recording>, World)>);

impl Shadow {
    /// In moves of a body. In a crowd it takes some frames to catch up after a jump in time.
    const MOST_A_FRAME: usize = 20_000;

    /// To be called each frame.
    pub fn follow(&mut self, run: &Run) {
        let (now, turns) = (run.world().played(), &run.recording().turns);
        if !run.arena().tells_ghosts_apart() || turns.len() == Turn::LIMIT {
            return self.0 = None;
        }
        let ghosts = run.ghosts();
        self.0.take_if(|(of, world)| !Arc::ptr_eq(of, &ghosts) || world.played() > now);
        let (_, world) = self.0.get_or_insert_with(|| {
            (ghosts, World::new(run.arena().clone(), Turn::at(turns.len())))
        });
        let (mut moves, mut events) = (0, Vec::new());
        world.expect_records(run.turn());
        while world.played() < now && moves < Self::MOST_A_FRAME {
            world.step(turns, &[], &mut events);
            moves += world.cost();
        }
    }

    /// The ghost that this turn will be, if it is not where the player is.
    pub fn ghost(&self, run: &Run) -> Option<&Body> {
        let (_, world) =
            self.0.as_ref().filter(|(_, world)| world.played() == run.world().played())?;
        let ghost = world.bodies().get(run.turn().index())?;
        (ghost.in_play() && ghost.position != run.world().player().position).then_some(ghost)
    }
}
