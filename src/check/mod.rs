//! Is a level sound, solvable and fair? Every answer comes from playing the real rules.

mod humane;
mod reliance;
mod search;
mod structure;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use humane::{HUMANE_PERCENT, TRIES};
pub use reliance::Reliance;
pub use search::{DEFAULT_BOUND, Search};
pub use structure::LevelError;

use crate::level::Level;
use crate::run::{Recording, Script, Turns};
use crate::sim::{Arena, Outcome, Turn};
use crate::text::FileError;

#[derive(Clone, Debug)]
pub struct Report {
    pub par: Option<u32>,
    pub errors: Vec<LevelError>,
    pub solution: Option<Verdict>,
    /// None where a solution clears it at par 0, and so there is nothing to look for.
    pub search: Option<Search>,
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
    pub reliance: Reliance,
}

impl Report {
    pub fn is_solvable(&self) -> bool {
        matches!(&self.solution, Some(Verdict::Clears(proof)) if Some(proof.deaths) == self.par)
    }

    /// The way out that the search found, if it found one.
    pub fn found(&self) -> Option<&Script> {
        self.search.as_ref()?.found.as_ref()
    }

    /// A way out that the search found, with fewer deaths than par.
    pub fn shortcut(&self) -> Option<&Script> {
        self.found().filter(|script| self.par.is_some_and(|par| script.deaths() < par))
    }

    /// The way out that proves a level with no solution: the search found it, and it was played.
    pub fn found_solution(&self) -> Option<&Script> {
        self.found().filter(|_| self.solution.is_none() && self.shortcut().is_none())
    }

    pub fn passes(&self) -> bool {
        let solution_passes = match &self.solution {
            Some(Verdict::Clears(proof)) => {
                self.is_solvable()
                    && proof.spare.is_empty()
                    && proof.humane_percent >= HUMANE_PERCENT
            }
            Some(_) => false,
            None => self.found_solution().is_some(),
        };
        self.errors.is_empty() && solution_passes && self.shortcut().is_none()
    }
}

/// Lets another thread stop a check, whose report then means nothing.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// `bound` is the most states that each search may try.
pub fn check(level: &Level, solution: Option<&Script>, bound: usize, cancel: &Cancel) -> Report {
    let trial = Trial { arena: Arena::of(level.clone()), cancel };
    let errors = structure::errors(level);
    let playable = !errors.contains(&LevelError::NoStart);
    let solution = solution.filter(|_| playable).map(|script| trial.judge(script));
    let solved_in = match &solution {
        Some(Verdict::Clears(proof)) => Some(proof.deaths),
        _ => None,
    };
    let par = level.par.or(solved_in);
    // With a solution the search is for a way under par; with none, for any way up to par.
    let most_deaths = match (&solution, par) {
        (Some(_), par) => par.and_then(|par| par.checked_sub(1)),
        (None, par) => Some(par.unwrap_or(u32::MAX)),
    };
    let search = most_deaths.filter(|_| playable).map(|deaths| {
        let mut search = Search::run(&trial.arena, deaths >= 1, bound, cancel);
        search.found.take_if(|script| !trial.clears(script, Turns::All));
        search
    });
    Report { par, errors, solution, search }
}

/// Plays scripts in one level.
struct Trial<'a> {
    arena: Arc<Arena>,
    cancel: &'a Cancel,
}

impl Trial<'_> {
    fn play(&self, script: &Script, turns: Turns) -> Result<crate::run::Run, FileError> {
        use std::ops::ControlFlow::{Break, Continue};
        script.play(self.arena.clone(), turns, &mut |_| {
            if self.cancel.is_cancelled() { Break(()) } else { Continue(()) }
        })
    }

    fn clears(&self, script: &Script, turns: Turns) -> bool {
        self.play(script, turns).is_ok_and(|run| run.outcome() == Outcome::Cleared)
    }

    fn judge(&self, script: &Script) -> Verdict {
        let recording: Recording = match self.play(script, Turns::All) {
            Ok(run) if run.outcome() == Outcome::Cleared => run.sealed(),
            Ok(_) => return Verdict::DoesNotClear,
            Err(error) => return Verdict::Unplayable(error),
        };
        let script = Script { turns: script.turns[..recording.turns.len()].to_vec(), end: None }
            .with_time_to_spare(recording.played);
        let is_spare = |turn: &Turn| {
            let mut without = script.clone();
            without.turns.remove(turn.index());
            self.clears(&without, Turns::All)
        };
        Verdict::Clears(Proof {
            deaths: recording.deaths(),
            spare: (0..recording.last_turn().index()).map(Turn::at).filter(is_spare).collect(),
            humane_percent: self.humane_percent(&script),
            reliance: self.reliance(&script, &recording),
        })
    }
}
