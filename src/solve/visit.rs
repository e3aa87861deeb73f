//! Going on from one kept state, a few times and by chance, to see what is new.

use std::ops::Range;
use std::sync::Arc;

use fastrand::Rng;

use super::archive::{Archive, Lead, Merit, StateId};
use super::chance::{below, chance};
use super::lockstep::{Lockstep, Press};
use super::moves::{Intent, choose};
use super::needs::is_met;
use super::regions::Regions;
use super::revisions::revise;
use super::sights::{Eye, Sight};
use crate::job::Effort;
use crate::level::Need;
use crate::sim::{Event, Outcome, Records, Tick, Turn, World};

/// What all the visits of an attempt share.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub archive: &'a Archive,
    pub start: &'a Arc<Lockstep>,
    pub regions: &'a Regions,
    pub forbidden: Option<Need>,
}

/// What came of a visit.
#[derive(Default)]
pub(super) struct Findings {
    /// Those of the state itself. None if it proved false.
    pub worlds: Option<Arc<Lockstep>>,
    pub finds: Vec<Find>,
    pub presses: Vec<Press>,
    pub sights: Vec<Sight>,
    /// The groups that its tries ended in.
    pub ends: Vec<u64>,
    /// Keys from the start that clear the last turn, and on which tick.
    pub ways_out: Vec<(Vec<Press>, Tick)>,
    pub moves: usize,
}

/// A state that seemed new, as ranges of its findings' lists.
pub(super) struct Find {
    pub parent: StateId,
    pub presses: Range<usize>,
    pub sights: Range<usize>,
    pub merit: Merit,
}

impl Ground<'_> {
    const TRIES: usize = 7;
    const PERCENT_REVISED: u32 = 25;

    pub fn merit(&self, world: &World) -> Merit {
        let start = self.start.last().player().position;
        let living = world.bodies().iter().filter(|body| body.is_alive());
        Merit {
            worth: living.map(|body| 1 + u32::from(body.position == start)).sum(),
            played: world.played(),
        }
    }

    /// `other` is some other state, whose keys may be borrowed.
    pub async fn visit(
        self,
        lead: Lead,
        other: Lead,
        mut random: Rng,
        effort: &Effort,
    ) -> Findings {
        let mut findings = Findings::default();
        let Some(worlds) = self.restore(lead.state, &mut findings.moves) else { return findings };
        effort.spend(findings.moves).await;
        let (from, mut first_look) = (worlds.last(), Eye::default());
        first_look.look(from, self.regions, |_| ());
        let mut walk = Walk {
            ground: self,
            findings,
            world: from.clone(),
            eye: Eye::default(),
            lists: vec![Records::default(); from.bodies().len()],
            events: Vec::new(),
            parent: lead.state,
            first_press: 0,
        };
        for _ in 0..Self::TRIES {
            let moves = walk.findings.moves;
            walk.begin(lead.state, from, &first_look);
            walk.wander(lead.mover, &mut random);
            effort.spend(walk.findings.moves - moves).await;
        }
        if from.turn() > Turn::FIRST && chance(&mut random, Self::PERCENT_REVISED) {
            let (moves, (presses, played)) =
                (walk.findings.moves, revise(self.archive, lead, other, from, &mut random));
            walk.begin(StateId::default(), self.start.last(), &Eye::default());
            walk.retrace(&presses, played);
            effort.spend(walk.findings.moves - moves).await;
        }
        Findings { worlds: Some(worlds), ..walk.findings }
    }

    /// Tries play only the last turn. The earlier ones catch up here, for the few states that are
    /// ever gone on from.
    fn restore(&self, state: StateId, moves: &mut usize) -> Option<Arc<Lockstep>> {
        let (nearest, presses) = self.archive.way_to(state);
        let (nearest, played) = (nearest.unwrap_or(self.start), self.archive.played(state));
        if nearest.last().played() == played {
            return Some(nearest.clone());
        }
        let mut worlds = Lockstep::clone(nearest);
        *moves += worlds.cost() * (played - worlds.last().played()).0 as usize;
        worlds.play(&presses, played, self.forbidden)?;
        // A clone leaves behind the room that the worlds worked in.
        Some(Arc::new(worlds.clone()))
    }
}

/// The last turn, being played on from a kept state.
struct Walk<'a> {
    ground: Ground<'a>,
    findings: Findings,
    world: World,
    eye: Eye,
    /// Each body's records since that state.
    lists: Vec<Records>,
    events: Vec<Event>,
    parent: StateId,
    /// Where the same begin among the findings' presses.
    first_press: usize,
}

impl Walk<'_> {
    fn begin(&mut self, parent: StateId, world: &World, eye: &Eye) {
        self.world.clone_from(world);
        self.world.forget_records();
        self.eye.clone_from(eye);
        self.lists.iter_mut().filter(|list| !list.is_empty()).for_each(|list| list.clear());
        (self.parent, self.first_press) = (parent, self.findings.presses.len());
    }

    /// Mostly `leader` acts, since what is new about a state is mostly where that body is.
    fn wander(&mut self, mut leader: Turn, random: &mut Rng) {
        let bodies = self.world.bodies().iter();
        let mut intents: Vec<Intent> =
            bodies.map(|body| Intent::carrying_on(body, chance(random, 40))).collect();
        for step in 0..random.u32(1..=4) {
            if !self.world.body(leader).is_alive()
                || chance(random, if step == 0 { 30 } else { 20 })
            {
                if step > 0 && chance(random, 60) {
                    intents[leader.index()] = Intent::carrying_on(self.world.body(leader), false);
                }
                let living = || self.world.bodies().iter().filter(|body| body.is_alive());
                let any = living().nth(below(random, living().count())).map(|body| body.turn);
                leader = any.filter(|_| chance(random, 85)).unwrap_or(self.world.turn());
            }
            let ticks = choose(&self.world, self.ground.regions, leader, &mut intents, random);
            if !self.carry_out(&mut intents, ticks) {
                break;
            }
        }
        self.eye.forget();
        self.eye
            .look(&self.world, self.ground.regions, |sight| self.findings.ends.push(sight.group));
    }

    /// Returns whether play can go on.
    fn carry_out(&mut self, intents: &mut [Intent], ticks: u32) -> bool {
        for left in (0..ticks).rev() {
            let before = self.findings.presses.len();
            for (intent, body) in intents.iter_mut().zip(self.world.bodies()) {
                if body.is_alive() && !intent.is_spent(body) {
                    let press = |action| {
                        self.findings.presses.push(Press::new(
                            body.turn,
                            self.world.played(),
                            action,
                        ))
                    };
                    intent.act(body, &self.world, press);
                }
            }
            if !self.step(before) {
                return false;
            }
            if left % 4 == 0 {
                self.look();
            }
        }
        true
    }

    fn retrace(&mut self, presses: &[Press], played: Tick) {
        let mut presses = presses.iter().copied().peekable();
        for left in (0..played.0).rev() {
            let (before, tick) = (self.findings.presses.len(), self.world.played());
            self.findings
                .presses
                .extend(std::iter::from_fn(|| presses.next_if(|press| press.record.tick == tick)));
            if !self.step(before) {
                return;
            }
            if left == 0 {
                self.eye.forget();
            }
            if left % 32 == 0 {
                self.look();
            }
        }
    }

    /// Plays a tick, with the findings' presses from `first` on. Returns whether play can go on.
    #[inline]
    fn step(&mut self, first: usize) -> bool {
        for press in &self.findings.presses[first..] {
            self.lists[press.turn.index()].push(press.record);
            self.world.expect_records(press.turn);
        }
        self.events.clear();
        self.world.step(&self.lists, &self.lists[self.world.turn().index()], &mut self.events);
        self.findings.moves += self.world.cost();
        if self.ground.forbidden.is_some_and(|need| is_met(need, &self.world, &self.events)) {
            return false;
        }
        if self.world.outcome() == Outcome::Cleared {
            let mut presses = self.ground.archive.keys_to(self.parent);
            presses.extend(&self.findings.presses[self.first_press..]);
            self.findings.ways_out.push((presses, self.world.played()));
        }
        self.world.outcome() == Outcome::Playing
    }

    fn look(&mut self) {
        let (merit, Findings { sights, finds, presses, .. }) =
            (self.ground.merit(&self.world), &mut self.findings);
        let first_sight = sights.len();
        self.eye.look(&self.world, self.ground.regions, |sight| {
            if self.ground.archive.wants(sight, merit) {
                sights.push(sight);
            }
        });
        if sights.len() > first_sight {
            finds.push(Find {
                parent: self.parent,
                presses: self.first_press..presses.len(),
                sights: first_sight..sights.len(),
                merit,
            });
        }
    }
}
