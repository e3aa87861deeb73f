use super::{Hunt, LevelError, Reliance};
use crate::level::Need;
use crate::run::Script;
use crate::sim::Turn;
use crate::solve::{Brittle, HUMANE_PERCENT, WayOut};
use crate::text::FileError;

#[derive(Clone, Debug)]
pub struct Report {
    pub par: Option<u32>,
    pub errors: Vec<LevelError>,
    pub solution: Option<Verdict>,
    /// None where a solution clears it at par 0, and so there is nothing to look for.
    pub search: Option<Hunt>,
    /// For each of the level's needs, the search for a way out at par that does without it.
    pub ways_round: Vec<(Need, Hunt)>,
}

/// What playing the solution showed.
#[derive(Clone, Debug)]
pub enum Verdict {
    Unplayable(FileError),
    DoesNotClear,
    Clears(Proof),
}

#[derive(Clone, Debug)]
pub struct Proof {
    pub deaths: u32,
    /// Turns that it clears without.
    pub spare: Vec<Turn>,
    /// Of the tries with sloppy keys, how many cleared.
    pub humane_percent: u32,
    /// What is to blame, if too few did.
    pub brittle: Option<Brittle>,
    pub reliance: Reliance,
    /// The level's needs that it does without.
    pub unmet: Vec<Need>,
}

impl Report {
    pub fn is_solvable(&self) -> bool {
        matches!(&self.solution, Some(Verdict::Clears(proof)) if Some(proof.deaths) == self.par)
    }

    /// The way out that the search found, if it found one.
    pub fn found(&self) -> Option<&Script> {
        Some(&self.search.as_ref()?.found.as_ref()?.script)
    }

    /// A way out that the search found, with fewer deaths than par.
    pub fn shortcut(&self) -> Option<&Script> {
        self.found().filter(|script| self.par.is_some_and(|par| script.deaths() < par))
    }

    /// The way out that proves a level with no solution: the search found it, and it was played.
    pub fn found_solution(&self) -> Option<&Script> {
        self.found().filter(|_| self.solution.is_none() && self.shortcut().is_none())
    }

    /// The first way round the level's idea that a person could play.
    pub fn bypass(&self) -> Option<(Need, &WayOut)> {
        let mut found =
            self.ways_round.iter().filter_map(|(need, hunt)| Some((*need, hunt.found.as_ref()?)));
        found.find(|(_, way)| way.is_humane())
    }

    /// Whether the solution does without it.
    pub fn leaves_unmet(&self, need: Need) -> bool {
        matches!(&self.solution, Some(Verdict::Clears(proof)) if proof.unmet.contains(&need))
    }

    pub fn brittle(&self) -> Option<&Brittle> {
        if let Some(Verdict::Clears(proof)) = &self.solution {
            proof.brittle.as_ref()
        } else {
            None
        }
    }

    /// The script that most needs looking at, if the searches found any.
    pub fn to_watch(&self) -> Option<&Script> {
        self.shortcut().or(self.bypass().map(|(_, way)| &way.script)).or(self.found())
    }

    pub fn passes(&self) -> bool {
        let solution_passes = match &self.solution {
            Some(Verdict::Clears(proof)) => {
                self.is_solvable()
                    && proof.spare.is_empty()
                    && proof.unmet.is_empty()
                    && proof.humane_percent >= HUMANE_PERCENT
            }
            Some(_) => false,
            None => self.found_solution().is_some(),
        };
        self.errors.is_empty()
            && solution_passes
            && self.shortcut().is_none()
            && self.bypass().is_none()
    }
}
