//! One search from nothing, with a set number of ghosts. Each round goes back to some states that it
//! has kept, plays on from each, and keeps whatever shows something new.

use std::sync::Arc;

use fastrand::Rng;

use super::archive::Archive;
use super::lockstep::{Lockstep, Press};
use super::regions::Regions;
use super::sights::Eye;
use super::visit::{Find, Ground};
use crate::job::Effort;
use crate::level::Need;
use crate::run::Script;
use crate::sim::{Action, Arena, Outcome, Record, Tick};

pub(super) struct Attempt {
    archive: Archive,
    start: Arc<Lockstep>,
    regions: Arc<Regions>,
    forbidden: Option<Need>,
    random: Rng,
    /// Of a body, so far.
    pub moves: usize,
}

impl Attempt {
    /// The visits of a round see only what earlier rounds kept, so they can be made on any number
    /// of cores with the same result.
    const VISITS_A_ROUND: usize = 48;

    pub fn new(
        arena: &Arc<Arena>,
        regions: Arc<Regions>,
        deaths: usize,
        forbidden: Option<Need>,
        random: Rng,
    ) -> Self {
        let start = Arc::new(Lockstep::new(arena, deaths));
        let mut attempt =
            Self { archive: Archive::default(), start, regions, forbidden, random, moves: 0 };
        let (world, mut sights) = (attempt.start.last(), Vec::new());
        Eye::default().look(world, &attempt.regions, |sight| sights.push(sight));
        let merit = attempt.ground().merit(world);
        attempt.archive.offer(None, &[], &sights, merit);
        attempt
    }

    fn ground(&self) -> Ground<'_> {
        Ground {
            archive: &self.archive,
            start: &self.start,
            regions: &self.regions,
            forbidden: self.forbidden,
        }
    }

    pub fn is_full(&self) -> bool {
        self.archive.is_full()
    }

    /// Returns a way out, if it finds one.
    pub async fn round(&mut self, effort: &Effort) -> Option<Script> {
        let leads = [(); Self::VISITS_A_ROUND]
            .map(|()| (self.archive.choose(&mut self.random), self.random.fork()));
        let (ground, leads) = (self.ground(), &leads);
        let visit = |index: usize, effort: Effort| async move {
            let ((lead, random), (other, _)) = (&leads[index], &leads[(index + 1) % leads.len()]);
            ground.visit(*lead, *other, random.clone(), &effort).await
        };
        let (all, mut ways_out) = (effort.each(leads.len(), visit).await, Vec::new());

        for (findings, (lead, _)) in all.into_iter().zip(leads) {
            // Even a visit that is over at once costs something.
            self.moves += findings.moves + 50;
            self.archive.settle(lead.state, findings.worlds);
            for group in findings.ends {
                self.archive.wear(group);
            }
            for Find { parent, presses, sights, merit } in findings.finds {
                self.archive.offer(
                    Some(parent),
                    &findings.presses[presses],
                    &findings.sights[sights],
                    merit,
                );
            }
            ways_out.extend(findings.ways_out);
        }
        ways_out.sort_by_key(|&(_, played)| played);
        for (presses, played) in ways_out.into_iter().take(4) {
            let moves = self.start.cost() * played.0 as usize;
            self.moves += moves;
            effort.spend(moves).await;
            if let Some(script) = self.script(&presses, played) {
                return Some(script);
            }
        }
        None
    }

    /// If every turn bears `presses` out.
    fn script(&self, presses: &[Press], played: Tick) -> Option<Script> {
        let mut worlds = Lockstep::clone(&self.start);
        let mut lists = worlds.play(presses, played, self.forbidden)?;
        for ghost in lists.iter_mut().rev().skip(1) {
            if !crate::run::is_closed(ghost) {
                ghost.push(Record { tick: played, action: Action::Die });
            }
        }
        (worlds.last().outcome() == Outcome::Cleared)
            .then(|| Script::from_turns(lists).with_time_to_spare(played))
    }
}
