//! The level's stored solution, and whether it still clears the level.

use crate::job::{Job, Jobs};
use crate::level::Level;
use crate::run::{Run, Script, Turns};
use crate::sim::{Arena, Outcome, Tick};
use crate::store::{LevelFile, Store, script};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Verdict {
    /// There is none, or it has not been tried yet.
    #[default]
    Unknown,
    /// With its deaths and its time.
    Clears(u32, Tick),
    Broken,
}

pub struct Stored {
    reading: Option<Job<Option<Script>>>,
    /// From the file beside the level, which counts if the level has none inside it.
    beside: Option<Script>,
    trying: Option<Job<Option<Run>>>,
    verdict: Verdict,
    /// Its run is to become the test run, once it has been played.
    pub is_wanted: bool,
}

impl Stored {
    pub fn of(file: &LevelFile, store: &Store) -> Self {
        let file =
            LevelFile { level: Level { solution: None, ..file.level.clone() }, ..file.clone() };
        let reading =
            Some(store.read(move |_| Ok(file.solution().ok().flatten().map(|found| found.script))));
        Self { reading, beside: None, trying: None, verdict: Verdict::Unknown, is_wanted: true }
    }

    pub fn exists_for(&self, level: &Level) -> bool {
        level.solution.is_some() || self.beside.is_some()
    }

    pub fn is_broken(&self) -> bool {
        self.verdict == Verdict::Broken
    }

    /// Its deaths and time, if it clears the level.
    pub fn figures(&self) -> Option<(u32, Tick)> {
        if let Verdict::Clears(deaths, time) = self.verdict { Some((deaths, time)) } else { None }
    }

    /// Plays it in the background, in place of any try that is under way.
    pub fn try_in(&mut self, level: &Level, jobs: &Jobs) {
        if !self.exists_for(level) {
            (self.trying, self.verdict) = (None, Verdict::Unknown);
            self.is_wanted &= self.reading.is_some();
            return;
        }
        let (level, beside) = (level.clone(), self.beside.clone());
        self.trying = Some(jobs.start(|effort| async move {
            let script =
                level.solution.as_deref().map_or(beside, |inside| script::parse(inside).ok());
            let Some(script) = script.filter(|_| level.start().is_some()) else { return Ok(None) };
            Ok(script.play_as_job(Arena::of(level), Turns::All, &effort).await.ok())
        }));
    }

    /// To be called each frame. Returns its run, if that is wanted and has just been played.
    pub fn tend(&mut self, level: &Level, jobs: &Jobs) -> Option<Run> {
        if let Some(beside) = jobs.collect(&mut self.reading) {
            self.beside = beside;
            self.try_in(level, jobs);
        }
        let run = jobs.collect(&mut self.trying)?;
        let cleared =
            run.as_ref().filter(|run| run.outcome() == Outcome::Cleared).map(Run::recording);
        self.verdict =
            cleared.map_or(Verdict::Broken, |run| Verdict::Clears(run.deaths(), run.time()));
        run.filter(|_| std::mem::take(&mut self.is_wanted))
    }
}
