//! Plays many turns to their deaths, for those who want only how each one ended.
//!
//! Each turn replays all before it, so the cost grows with the square of their number. Two things
//! cut it. Turns that no later body disturbs are read off one world that has them all. The others are
//! played side by side, on the guess that each ghost will die as its own turn did.

use std::ops::Range;
use std::sync::Arc;

use super::recorder::close;
use super::recording::Digests;
use crate::job::Effort;
use crate::sim::{Arena, Event, EventKind, Outcome, Records, Tick, Turn, World};

/// So few turns are quickest played one by one.
const FEW: usize = 12;
/// How many turns are tried in one world, and how many are played apart once that has failed.
const TOGETHER: usize = 48;

pub(super) struct Closing<'a> {
    pub arena: &'a Arc<Arena>,
    /// For each turn, the most ticks that it may last.
    pub limits: &'a [Tick],
    pub wants_digests: bool,
}

/// A turn that ended in a death.
struct Life {
    death: Tick,
    digests: Digests,
    /// The tick on which each ghost died whose own turn was being played at the same time.
    guessed: Vec<Option<Tick>>,
}

impl Closing<'_> {
    /// Ends the list of each of `turns` at its death, and returns their digests. It stops short of
    /// the first turn that does not end in one.
    pub async fn close(
        &self,
        lists: &mut [Records],
        turns: Range<usize>,
        effort: &Effort,
    ) -> Vec<Digests> {
        let (mut digests, mut next) = (Vec::new(), turns.start);
        let is_long = turns.end > FEW;
        let mut together_from =
            if is_long && !self.arena.tells_ghosts_apart() { next } else { usize::MAX };
        while next < turns.end {
            effort.report(next.pow(2), turns.end.pow(2));
            let mut lives = Vec::new();
            if next >= together_from {
                lives = self.together(lists, next..turns.end.min(next + TOGETHER), effort).await;
                if lives.len() < 2 {
                    together_from = next + TOGETHER;
                }
            }
            if lives.is_empty() {
                let count = if is_long { effort.cores() } else { 1 };
                lives = self.apart(lists, next..turns.end.min(next + count), effort).await;
            }
            if lives.is_empty() {
                break;
            }
            for life in lives {
                close(&mut lists[next], life.death);
                digests.push(life.digests);
                next += 1;
            }
        }
        digests
    }

    /// The first of `turns`, for as long as every guess held.
    async fn apart(&self, lists: &[Records], turns: Range<usize>, effort: &Effort) -> Vec<Life> {
        let first = turns.start;
        let play = |index, effort: Effort| async move {
            self.alone(lists, first, Turn::at(first + index), &effort).await
        };
        let mut lives: Vec<Life> = Vec::new();
        for life in effort.unreported().each(turns.len(), play).await {
            let Some(life) = life else { break };
            let has_held = |(earlier, ghost): (&Life, &Option<Tick>)| {
                life.death < earlier.death || ghost.is_some_and(|death| death <= earlier.death)
            };
            if !lives.iter().zip(&life.guessed).all(has_held) {
                break;
            }
            lives.push(life);
        }
        lives
    }

    /// The lists from `first` on have not been closed yet.
    async fn alone(
        &self,
        lists: &[Records],
        first: usize,
        turn: Turn,
        effort: &Effort,
    ) -> Option<Life> {
        let (mut world, mut events) = (World::new(self.arena.clone(), turn), Vec::new());
        let (mut digests, mut guessed) = (Digests::default(), vec![None; turn.index() - first]);
        while world.played() < self.limits[turn.index()] && world.outcome() == Outcome::Playing {
            let tick = world.played();
            events.clear();
            world.step(lists, &lists[turn.index()], &mut events);
            effort.spend(world.cost()).await;
            for (death, ghost) in guessed.iter_mut().zip(&world.bodies()[first..]) {
                *death = death.or((!ghost.is_alive()).then_some(tick));
            }
            if self.note(&mut digests, &world, turn) {
                return Some(Life { death: tick, digests, guessed });
            }
        }
        None
    }

    /// The first of `turns`, for as long as each was over before a later body did anything.
    async fn together(&self, lists: &[Records], turns: Range<usize>, effort: &Effort) -> Vec<Life> {
        let last = Turn::at(turns.end - 1);
        let (mut world, mut events) = (World::new(self.arena.clone(), last), Vec::new());
        let mut lives: Vec<_> = turns.clone().map(|_| (None, Digests::default())).collect();
        // Only the turns before this one are still as they would be in their own worlds.
        let mut end = turns.end;
        while lives[..end - turns.start].iter().any(|(death, _)| death.is_none()) {
            let tick = world.played();
            events.clear();
            world.step(lists, &lists[last.index()], &mut events);
            effort.spend(world.cost()).await;
            let meddler = latest_meddler(&world, &events, turns.start);
            for (turn, (death, digests)) in (turns.start..end).map(Turn::at).zip(&mut lives) {
                if death.is_some() {
                    continue;
                }
                if meddler > Some(turn)
                    || tick >= self.limits[turn.index()]
                    || world.is_at_exit(world.body(turn))
                {
                    end = turn.index();
                    break;
                }
                *death = self.note(digests, &world, turn).then_some(tick);
            }
        }
        let over = lives.into_iter().take(end - turns.start);
        over.filter_map(|(death, digests)| {
            Some(Life { death: death?, digests, guessed: Vec::new() })
        })
        .collect()
    }

    /// Adds the digests of `turn` that are due, and returns whether its body is dead.
    #[inline]
    fn note(&self, digests: &mut Digests, world: &World, turn: Turn) -> bool {
        let is_dead = !world.body(turn).is_alive();
        if self.wants_digests {
            digests.seconds.extend(Digests::due(world, turn));
            if is_dead {
                digests.last = world.digest_up_to(turn);
            }
        }
        is_dead
    }
}

/// From turn `first` on, the latest body that may just have changed something for an earlier one.
fn latest_meddler(world: &World, events: &[Event], first: usize) -> Option<Turn> {
    let near = world.bodies()[first..].iter().rev().find(|body| body.is_near_mechanism());
    let grabs = events.iter().filter(|event| event.kind == EventKind::Grabbed);
    grabs.filter_map(|event| event.who).chain(near.map(|body| body.turn)).max()
}
