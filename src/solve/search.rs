//! Attempt after attempt, since the time that one takes depends greatly on its luck.

use std::sync::Arc;

use fastrand::Rng;

use super::attempt::Attempt;
use super::regions::Regions;
use crate::job::Effort;
use crate::level::Need;
use crate::run::Script;
use crate::sim::Arena;

/// No search uses more ghosts than this.
pub const MOST_DEATHS: u32 = 16;
/// A search's work is counted in tries, each of about a second's play with a few ghosts.
pub(super) const MOVES_A_TRY: u64 = 250;

/// A search for a way out. What it finds depends on its seed alone. Finding none proves nothing.
pub struct Search {
    arena: Arc<Arena>,
    /// None until work begins, since a large level's take several slices.
    regions: Option<Arc<Regions>>,
    most_deaths: u32,
    forbidden: Option<Need>,
    random: Rng,
    /// It goes up a ladder of deaths again and again, each time with more patience.
    ladder: u32,
    deaths: u32,
    attempt: Option<Attempt>,
    moves: u64,
    deaths_tried: u32,
}

impl Search {
    const FIRST_PATIENCE: u64 = 36_000_000;
    const FIRST_TOP: u32 = 5;

    pub fn new(arena: Arc<Arena>, most_deaths: u32, forbidden: Option<Need>, seed: u64) -> Self {
        Self {
            regions: None,
            arena,
            most_deaths: most_deaths.min(MOST_DEATHS),
            forbidden,
            random: Rng::with_seed(seed),
            ladder: 0,
            deaths: 0,
            attempt: None,
            moves: 0,
            deaths_tried: 0,
        }
    }

    /// How much work it has done.
    pub fn tries(&self) -> u64 {
        self.moves / MOVES_A_TRY
    }

    /// The most deaths that it has looked for a way with.
    pub fn deaths_tried(&self) -> u32 {
        self.deaths_tried
    }

    /// For once a way out with more has been found.
    pub fn lower(&mut self, most_deaths: u32) {
        (self.most_deaths, self.ladder, self.deaths, self.attempt) = (most_deaths, 0, 0, None);
    }

    /// Does a few milliseconds' work. After a way out, it starts afresh for another.
    pub async fn advance(&mut self, effort: &Effort) -> Option<Script> {
        self.deaths_tried = self.deaths_tried.max(self.deaths);
        let regions = match &self.regions {
            Some(regions) => regions,
            None => self.regions.insert(Arc::new(Regions::of(&self.arena.level, effort).await)),
        };
        let attempt = self.attempt.get_or_insert_with(|| {
            Attempt::new(
                &self.arena,
                regions.clone(),
                self.deaths as usize,
                self.forbidden,
                self.random.fork(),
            )
        });
        let before = attempt.moves;
        let found = attempt.round(&effort.unreported()).await;
        self.moves += (attempt.moves - before) as u64;

        // Spare ghosts can stay at the start, so the top of the ladder gets most of the time.
        let is_top = self.deaths == self.most_deaths.min(Self::FIRST_TOP + self.ladder);
        let patience = Self::FIRST_PATIENCE * u64::from(4 + self.ladder.min(60))
            / if is_top { 4 } else { 160 };
        if found.is_some() || attempt.is_full() || attempt.moves as u64 > patience {
            self.attempt = None;
            (self.ladder, self.deaths) =
                if is_top { (self.ladder + 1, 0) } else { (self.ladder, self.deaths + 1) };
        }
        found
    }

    /// Goes on until it finds a way out or has made `bound` tries in all.
    pub async fn until(&mut self, bound: u64, effort: &Effort) -> Option<Script> {
        while self.tries() < bound {
            effort.report((self.tries() * 1000 / bound) as usize, 1000);
            if let Some(script) = self.advance(effort).await {
                return Some(script);
            }
        }
        None
    }
}
