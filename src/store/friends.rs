//! Replays that are in no slot: those that friends have sent.

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::{Files, LevelKey, Name, Replay, SLOTS, Slot, names};
use crate::job::Effort;

/// Under a name that comes from what is in it, so that it is never there twice.
pub(super) fn keep(files: &Files, replay: &Replay) -> Result<()> {
    let (level, bytes) = (LevelKey::of(&replay.arena.level), replay.encode());
    files.write(&names::friends().join(format!("{level}-{:016x}.dwr", xxh3_64(&bytes))), &bytes)
}

/// Those that have been kept, and any that the player has put among their own.
pub fn all(files: &Files) -> Vec<Name> {
    let own: Vec<Name> =
        (0..SLOTS).map(|slot| names::slot(Slot(slot))).chain([names::last()]).collect();
    let mut all = [names::friends(), names::replays()]
        .map(|folder| files.of_kind(&folder, Replay::EXTENSION))
        .concat();
    all.retain(|name| !own.contains(name) && !name.is_hidden() && !name.stem().ends_with(".older"));
    all
}

/// Every clear of a level that friends have sent or that is in a slot, quickest first.
pub async fn clears_of(files: &Files, level: LevelKey, effort: &Effort) -> Vec<Replay> {
    let may_be_of_it = |name: &Name| {
        let key = name
            .stem()
            .split_once('-')
            .filter(|(key, _)| key.len() == 16)
            .map(|(key, _)| key.to_owned());
        key.and_then(|key| LevelKey::try_from(key).ok()).is_none_or(|key| key == level)
    };
    let names: Vec<Name> = all(files)
        .into_iter()
        .filter(may_be_of_it)
        .chain((0..SLOTS).map(|slot| names::slot(Slot(slot))))
        .collect();
    let mut clears = Vec::new();
    for (done, name) in names.iter().enumerate() {
        files.spend_on(name, (done, names.len()), effort).await;
        clears.extend(Replay::load(files, name).ok());
    }
    clears
        .retain(|replay| replay.header.is_cleared() && LevelKey::of(&replay.arena.level) == level);
    clears.sort_by_key(|replay| replay.recording.time());
    clears
}
