//! The names of the player's own files.

use std::fmt;

use super::{LevelKey, Name};
use crate::level::Place;
use crate::run::Feat;

pub const SLOTS: usize = 20;

/// One of the numbered replay slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub usize);

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:02}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    Deaths,
    Time,
}

pub fn settings() -> Name {
    Name::Own("settings.toml".into())
}

pub fn progress() -> Name {
    Name::Own("progress.toml".into())
}

pub fn levels() -> Name {
    Name::Own("levels".into())
}

/// The editor's unsaved work.
pub fn drafts() -> Name {
    Name::Own("drafts".into())
}

pub fn gifs() -> Name {
    Name::Own("gifs".into())
}

pub fn replays() -> Name {
    Name::Own("replays".into())
}

/// Other people's replays.
pub fn friends() -> Name {
    Name::Own("friends".into())
}

/// What was deleted from My levels, and can be brought back.
pub fn deleted() -> Name {
    Name::Own("deleted".into())
}

/// Those that go with a player from one place to another.
pub fn folders() -> [Name; 5] {
    [replays(), friends(), levels(), drafts(), imported()]
}

/// What an import had no other place for.
pub fn imported() -> Name {
    Name::Own("imported".into())
}

pub fn last() -> Name {
    replays().join("last.dwr")
}

pub fn slot(slot: Slot) -> Name {
    replays().join(format!("{slot}.dwr"))
}

pub fn bests() -> Name {
    replays().join("best")
}

pub fn best(level: LevelKey, best: Best) -> Name {
    let kind = if best == Best::Deaths { "deaths" } else { "time" };
    bests().join(format!("{level}-{kind}.dwr"))
}

/// The run that first did a feat. A player has the feats that have one.
pub fn feat(feat: &Feat) -> Name {
    replays().join("feats").join(format!("{}.dwr", feat.name))
}

pub fn sconces() -> Name {
    replays().join("sconces")
}

/// The run that first lit a level's sconce. A player has the sconces that have one.
pub fn sconce(level: LevelKey) -> Name {
    sconces().join(format!("{level}.dwr"))
}

/// The folder of a place's best times.
pub fn trials(place: Place) -> Name {
    replays().join("trials").join(place.name())
}

pub fn unfinished(level: LevelKey) -> Name {
    replays().join("unfinished").join(format!("{level}.dwr"))
}

pub fn is_among_replays(name: &Name) -> bool {
    matches!(name, Name::Own(path) if path.starts_with(replays().path()))
}
