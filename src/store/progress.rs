//! Which levels are cleared, and each one's bests.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::home::free_path;
use super::replay::Ending;
use super::{Best, Home, Replay, files};
use crate::level::Level;
use crate::sim::Tick;

/// A level's playable content, which its bests and its unfinished run belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LevelKey(u64);

impl LevelKey {
    pub fn of(level: &Level) -> Self {
        Self(level.fingerprint())
    }
}

impl fmt::Display for LevelKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl From<LevelKey> for String {
    fn from(key: LevelKey) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for LevelKey {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bests {
    pub deaths: u32,
    /// Of any clear, not only one with the fewest deaths.
    pub ticks: Tick,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// A cleared level has an entry, with no bests if it was only cleared from a borrowed run.
    levels: BTreeMap<LevelKey, Option<Bests>>,
}

/// What loading found wrong, for the player to be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The file was damaged, and is now here.
    SetAside(PathBuf),
    Newer,
}

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile {
    version: u32,
    cleared: Vec<LevelKey>,
    bests: BTreeMap<LevelKey, Bests>,
    /// Of the rest, since a file that is cut short or has a digit changed is still good TOML.
    checksum: String,
}

#[derive(Deserialize)]
struct AnyVersion {
    version: u32,
}

impl Progress {
    pub fn is_cleared(&self, level: LevelKey) -> bool {
        self.levels.contains_key(&level)
    }

    pub fn bests(&self, level: LevelKey) -> Option<Bests> {
        *self.levels.get(&level)?
    }

    /// Counts a clear in memory, and returns the bests that it beat.
    pub fn count(&mut self, replay: &Replay) -> Vec<Best> {
        let entry = self.levels.entry(LevelKey::of(&replay.arena.level)).or_default();
        if replay.recording.mode.borrowed {
            return Vec::new();
        }
        let new = Bests { deaths: replay.recording.deaths(), ticks: replay.recording.time() };
        let beaten = [
            (Best::Deaths, entry.is_none_or(|old| new.deaths < old.deaths)),
            (Best::Time, entry.is_none_or(|old| new.ticks < old.ticks)),
        ];
        *entry = Some(entry.map_or(new, |old| old.merged(new)));
        beaten.into_iter().filter_map(|(best, beaten)| beaten.then_some(best)).collect()
    }

    pub fn merge(&mut self, other: &Self) {
        for (&level, &theirs) in &other.levels {
            let ours = self.levels.entry(level).or_default();
            *ours = ours.iter().copied().chain(theirs).reduce(Bests::merged);
        }
    }

    pub fn load(home: &Home) -> Result<(Self, Option<Trouble>)> {
        if !home.progress().exists() && !home.bests().exists() {
            return Ok(Default::default());
        }
        // A folder that cannot be locked cannot be written either, but it can still be read.
        let _lock = lock(home).ok();
        Self::read(home)
    }

    /// Counts a clear on disk and keeps its replay for each best that it sets. The lock makes other
    /// copies of the game wait, so none loses another's clears.
    pub fn record(home: &Home, replay: &Replay) -> Result<(Self, Option<Trouble>)> {
        let _lock = lock(home)?;
        let (mut progress, trouble) = Self::read(home)?;
        for best in progress.count(replay) {
            replay.save(&home.best(LevelKey::of(&replay.arena.level), best))?;
        }
        if trouble != Some(Trouble::Newer) {
            progress.write(home)?;
        }
        Ok((progress, trouble))
    }

    fn read(home: &Home) -> Result<(Self, Option<Trouble>)> {
        let path = home.progress();
        let too_large =
            fs::metadata(&path).is_ok_and(|file| file.len() > files::MAX_FILE_BYTES as u64);
        let bytes =
            if too_large { Some(Vec::new()) } else { files::if_present(files::read(&path))? };
        let Some(bytes) = bytes else { return Ok((Self::rebuilt(home), None)) };
        let text = files::decode(&bytes).unwrap_or_default();
        if toml::from_str(&text).is_ok_and(|AnyVersion { version }| version > VERSION) {
            return Ok((Self::rebuilt(home), Some(Trouble::Newer)));
        }
        if let Some(progress) = Self::parse(&text) {
            return Ok((progress, None));
        }
        let aside = free_path(path.parent().unwrap_or(&path), "progress damaged", "toml");
        fs::rename(&path, &aside)
            .with_context(|| format!("{}: damaged, and cannot be set aside", path.display()))?;
        let progress = Self::rebuilt(home);
        progress.write(home)?;
        Ok((progress, Some(Trouble::SetAside(aside))))
    }

    fn parse(text: &str) -> Option<Self> {
        let file: ProgressFile = toml::from_str(text).ok()?;
        let progress = Self {
            levels: file
                .cleared
                .iter()
                .map(|&level| (level, file.bests.get(&level).copied()))
                .collect(),
        };
        (file.version == VERSION && file.checksum == progress.checksum()).then_some(progress)
    }

    fn checksum(&self) -> String {
        let line = |(level, bests): (&LevelKey, &Option<Bests>)| match bests {
            Some(bests) => format!("{level} {} {}\n", bests.deaths, bests.ticks),
            None => format!("{level}\n"),
        };
        format!(
            "{:016x}",
            xxhash_rust::xxh3::xxh3_64(self.levels.iter().map(line).collect::<String>().as_bytes())
        )
    }

    fn write(&self, home: &Home) -> Result<()> {
        let file = ProgressFile {
            version: VERSION,
            cleared: self.levels.keys().copied().collect(),
            bests: self
                .levels
                .iter()
                .filter_map(|(&level, bests)| Some((level, (*bests)?)))
                .collect(),
            checksum: self.checksum(),
        };
        files::write(&home.progress(), toml::to_string(&file)?.as_bytes())
    }

    fn rebuilt(home: &Home) -> Self {
        let mut progress = Self::default();
        let kept = files::list(&home.bests(), Replay::EXTENSION);
        for replay in kept.iter().filter_map(|path| Replay::load(path).ok()) {
            if replay.header.outcome == Ending::Cleared {
                progress.count(&replay);
            }
        }
        progress
    }
}

impl Bests {
    fn merged(self, other: Self) -> Self {
        Self { deaths: self.deaths.min(other.deaths), ticks: self.ticks.min(other.ticks) }
    }
}

/// Held until dropped, or until the process ends.
fn lock(home: &Home) -> Result<File> {
    let path = home.progress().with_extension("lock");
    let attempt = || -> std::io::Result<File> {
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let file = File::options().create(true).append(true).open(&path)?;
        file.lock().map(|()| file)
    };
    attempt().with_context(|| format!("{}: not saved", home.progress().display()))
}
