//! Every turn of a run, played at once. The search steers all the bodies of the last turn, and this
//! keeps it honest: a ghost lives only as long as its own turn's player would have.

use std::sync::Arc;

use super::needs::is_met;
use crate::level::Need;
use crate::sim::{Action, Arena, Outcome, Record, Records, Tick, Turn, World};

/// A key that is pressed for one of the last turn's bodies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Press {
    pub turn: Turn,
    pub record: Record,
}

impl Press {
    pub fn new(turn: Turn, tick: Tick, action: Action) -> Self {
        Self { turn, record: Record { tick, action } }
    }
}

#[derive(Clone)]
pub(super) struct Lockstep {
    /// The turns whose players still live, oldest first. The last turn is always there.
    worlds: Vec<World>,
}

impl Lockstep {
    pub fn new(arena: &Arc<Arena>, deaths: usize) -> Self {
        Self {
            worlds: (0..=deaths).map(|turn| World::new(arena.clone(), Turn::at(turn))).collect(),
        }
    }

    pub fn last(&self) -> &World {
        &self.worlds[self.worlds.len() - 1]
    }

    /// About its size in bytes, but unlike that the same on every machine.
    pub fn weight(&self) -> usize {
        self.worlds
            .iter()
            .map(|world| 1600 + 80 * (world.bodies().len() + world.mechanisms().count()))
            .sum()
    }

    /// About what a tick costs, in moves of a body.
    pub fn cost(&self) -> usize {
        self.worlds.iter().map(World::cost).sum()
    }

    /// Plays on until `played` ticks have been, and returns the records of each turn in that time.
    /// There are none if the last turn is lost or meets what is `forbidden`, or if a ghost outlives
    /// its own turn.
    pub fn play(
        &mut self,
        presses: &[Press],
        played: Tick,
        forbidden: Option<Need>,
    ) -> Option<Vec<Records>> {
        let (mut lists, mut events) =
            (vec![Records::default(); self.last().turn().number()], Vec::new());
        for world in &mut self.worlds {
            world.forget_records();
        }
        let (mut presses, last) = (presses.iter().peekable(), self.last().turn());
        while self.last().played() < played && self.last().outcome() == Outcome::Playing {
            let tick = self.last().played();
            while let Some(&press) = presses.next_if(|press| press.record.tick == tick) {
                if self.last().body(press.turn).is_alive() {
                    self.add(&mut lists, press);
                }
            }
            // Latest first, so that each turn knows which ghosts the last has no more need of.
            for index in (0..self.worlds.len()).rev() {
                let turn = self.worlds[index].turn();
                events.clear();
                self.worlds[index].step(&lists, &lists[turn.index()], &mut events);
                if turn == last {
                    if forbidden.is_some_and(|need| is_met(need, self.last(), &events)) {
                        return None;
                    }
                    self.close_dead(&mut lists, tick);
                } else if self.worlds[index].outcome() != Outcome::Playing {
                    // One that clears is a way out with fewer deaths, for a search with fewer to find.
                    if self.last().body(turn).is_alive()
                        || self.worlds[index].outcome() == Outcome::Cleared
                    {
                        return None;
                    }
                    self.worlds.remove(index);
                }
            }
        }
        (self.last().outcome() != Outcome::Died).then_some(lists)
    }

    /// Ends the turn of each ghost that has just died in the last turn.
    fn close_dead(&mut self, lists: &mut [Records], tick: Tick) {
        for index in 0..self.worlds.len() - 1 {
            let turn = self.worlds[index].turn();
            if !self.last().body(turn).is_alive() && !crate::run::is_closed(&lists[turn.index()]) {
                self.add(lists, Press::new(turn, tick, Action::Die));
            }
        }
    }

    fn add(&mut self, lists: &mut [Records], press: Press) {
        lists[press.turn.index()].push(press.record);
        for world in self.worlds.iter_mut().filter(|world| world.turn() > press.turn) {
            world.expect_records(press.turn);
        }
    }
}
