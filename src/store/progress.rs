//! Which levels are cleared, and each one's bests.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::campaign::keys_of;
use super::replay::Ending;
use super::{Best, Files, LevelKey, Lock, MAX_FILE_BYTES, News, Replay, names};
use crate::sim::Tick;
use crate::text::decode;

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
    /// The levels whose sconces are lit. Their replays are the record of that, and not the progress file.
    sconces: BTreeSet<LevelKey>,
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
        keys_of(level).any(|key| self.levels.contains_key(&key))
    }

    pub fn has_sconce(&self, level: LevelKey) -> bool {
        keys_of(level).any(|key| self.sconces.contains(&key))
    }

    pub(super) fn count_sconce(&mut self, level: LevelKey) {
        self.sconces.insert(level);
    }

    /// Not counting clears from before it was mended.
    pub(super) fn is_cleared_as_it_is(&self, level: LevelKey) -> bool {
        self.levels.contains_key(&level)
    }

    pub fn bests(&self, level: LevelKey) -> Option<Bests> {
        keys_of(level).filter_map(|key| self.own_bests(key)).reduce(Bests::merged)
    }

    /// The key that the replay of a level's `best` is kept under, which may be a former one.
    pub fn holder_of(&self, level: LevelKey, best: Best) -> LevelKey {
        let figure = |bests: Bests| if best == Best::Deaths { bests.deaths } else { bests.ticks.0 };
        let held = keys_of(level).filter_map(|key| Some((figure(self.own_bests(key)?), key)));
        held.min_by_key(|&(figure, _)| figure).map_or(level, |(_, key)| key)
    }

    fn own_bests(&self, key: LevelKey) -> Option<Bests> {
        *self.levels.get(&key)?
    }

    /// Counts a clear in memory, and returns the bests that it beat.
    pub fn count(&mut self, replay: &Replay) -> Vec<Best> {
        let entry = self.levels.entry(LevelKey::of(&replay.arena.level)).or_default();
        if replay.recording.mode.borrowed {
            return Vec::new();
        }
        let new = Bests::of(replay);
        let beaten = [
            (Best::Deaths, entry.is_none_or(|old| new.deaths < old.deaths)),
            (Best::Time, entry.is_none_or(|old| new.ticks < old.ticks)),
        ];
        *entry = Some(entry.map_or(new, |old| old.merged(new)));
        beaten.into_iter().filter_map(|(best, beaten)| beaten.then_some(best)).collect()
    }

    pub fn merge(&mut self, other: &Self) {
        self.sconces.extend(&other.sconces);
        for (&level, &theirs) in &other.levels {
            let ours = self.levels.entry(level).or_default();
            *ours = ours.iter().copied().chain(theirs).reduce(Bests::merged);
        }
    }

    pub fn load(files: &Files) -> Result<(Self, Option<News>)> {
        if !files.exists(&names::progress()) && !files.exists(&names::bests()) {
            return Ok(Default::default());
        }
        // A folder that cannot be locked cannot be written either, but it can still be read.
        let _lock = lock(files).ok();
        let (mut progress, news) = Self::read(files)?;
        let lit = BTreeSet::from_iter(files.of_kind(&names::sconces(), Replay::EXTENSION));
        let cleared = progress.levels.keys().copied();
        progress.sconces = cleared.filter(|&level| lit.contains(&names::sconce(level))).collect();
        Ok((progress, news))
    }

    /// Counts a clear in storage, with its replay for each best that it sets. The lock makes other
    /// copies of the game wait, so none loses another's clears.
    pub fn record(files: &Files, replay: &Replay) -> Result<(Self, Option<News>)> {
        let _lock = lock(files)?;
        let (mut progress, news) = Self::read(files)?;
        let (level, beaten) = (LevelKey::of(&replay.arena.level), progress.count(replay));
        let holds_both =
            !replay.recording.mode.borrowed && progress.own_bests(level) == Some(Bests::of(replay));
        for best in [Best::Deaths, Best::Time] {
            // An attempt that failed half way may have left one replay and not the other.
            let name = names::best(level, best);
            if beaten.contains(&best) || (holds_both && !files.exists(&name)) {
                replay.autosave(files, &name)?;
            }
        }
        if !matches!(news, Some(News::ProgressIsNewer)) {
            progress.write(files)?;
        }
        Ok((progress, news))
    }

    /// Adds the clears in another progress file's `text` to those in storage.
    pub(super) fn import(files: &Files, text: &str) -> Result<bool> {
        let _lock = lock(files)?;
        let (mut progress, news) = Self::read(files)?;
        let Some(other) =
            Self::parse(text).filter(|_| !matches!(news, Some(News::ProgressIsNewer)))
        else {
            return Ok(false);
        };
        progress.merge(&other);
        progress.write(files).map(|()| true)
    }

    fn read(files: &Files) -> Result<(Self, Option<News>)> {
        let name = names::progress();
        let is_too_large =
            files.stamp(&name).is_some_and(|file| file.bytes > MAX_FILE_BYTES as u64);
        let bytes =
            if is_too_large { Some(Vec::new()) } else { Files::if_present(files.bytes(&name))? };
        let Some(bytes) = bytes else { return Ok((Self::rebuilt(files), None)) };
        let text = decode(&bytes).unwrap_or_default();
        if toml::from_str(&text).is_ok_and(|AnyVersion { version }| version > VERSION) {
            return Ok((Self::rebuilt(files), Some(News::ProgressIsNewer)));
        }
        if let Some(progress) = Self::parse(&text) {
            return Ok((progress, None));
        }
        let (aside, progress) =
            (files.set_aside(&name, "progress damaged", "toml")?, Self::rebuilt(files));
        // With no file it is rebuilt again next time, so nothing is lost if this fails.
        let _ = progress.write(files);
        Ok((progress, Some(News::ProgressSetAside(aside))))
    }

    fn parse(text: &str) -> Option<Self> {
        let file: ProgressFile = toml::from_str(text).ok()?;
        let progress = Self {
            levels: file
                .cleared
                .iter()
                .map(|&level| (level, file.bests.get(&level).copied()))
                .collect(),
            sconces: BTreeSet::new(),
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

    fn write(&self, files: &Files) -> Result<()> {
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
        files.write(&names::progress(), toml::to_string(&file)?.as_bytes())
    }

    fn rebuilt(files: &Files) -> Self {
        let mut progress = Self::default();
        let stored = files.of_kind(&names::bests(), Replay::EXTENSION);
        for replay in stored.iter().filter_map(|name| Replay::load(files, name).ok()) {
            if replay.header.outcome == Ending::Cleared {
                progress.count(&replay);
            }
        }
        progress
    }
}

impl Bests {
    fn of(replay: &Replay) -> Self {
        Self { deaths: replay.recording.deaths(), ticks: replay.recording.time() }
    }

    fn merged(self, other: Self) -> Self {
        Self { deaths: self.deaths.min(other.deaths), ticks: self.ticks.min(other.ticks) }
    }
}

fn lock(files: &Files) -> Result<Lock> {
    let locked = files.lock(&names::progress().with_extension("lock"), true);
    locked.with_context(|| format!("{}: not saved", files.describe(&names::progress())))
}
