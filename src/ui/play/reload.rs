use std::path::PathBuf;

use crate::level::Level;
use crate::run::{Recording, Run};
use crate::sim::Arena;
use crate::store::LevelFile;
use crate::store::files::Stamp;

/// A run's keys as they were pressed, kept while its level changes under it. A wall that kills a
/// ghost early costs nothing: put back, it leaves the run as it was.
#[derive(Default)]
pub struct Retelling {
    /// The keys, and what they last came to. Once the player has played on from that, those are the keys.
    told: Option<(Recording, Recording)>,
}

impl Retelling {
    pub fn in_level(&mut self, run: &Run, level: Level) -> Run {
        let now = run.recording();
        let keys = self
            .told
            .take()
            .filter(|(_, result)| result == now)
            .map_or_else(|| now.clone(), |(keys, _)| keys);
        let run = Run::retell(Arena::of(level), &keys.turns, keys.played, keys.mode);
        self.told = Some((keys, run.recording().clone()));
        run
    }
}

/// Notices when a level's file is saved.
pub struct Watch {
    path: PathBuf,
    stamp: Stamp,
    /// What is wrong with the file as it is now.
    pub error: Option<String>,
}

impl Watch {
    pub fn new(path: PathBuf) -> Self {
        Self { stamp: Stamp::of(&path), path, error: None }
    }

    /// `None` while the file is as it was; otherwise the level, unless it now has an error.
    pub fn poll(&mut self) -> Option<Option<LevelFile>> {
        let stamp = Stamp::of(&self.path);
        if stamp == std::mem::replace(&mut self.stamp, stamp) {
            return None;
        }
        let file = LevelFile::open(&self.path);
        self.error = file.as_ref().err().map(|error| crate::text::printable(&format!("{error:#}")));
        Some(file.ok())
    }
}
