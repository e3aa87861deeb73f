//! The pack that is inside the game: the `levels/` folder.

use std::sync::{Arc, LazyLock, OnceLock};

use rust_embed::Embed;

use super::campaign_lists::{former_keys, is_hard};
use super::{Entry, Files, LevelFile, LevelKey, Memory, Name, Pack};
use crate::level::Level;
use crate::run::Turns;
use crate::sim::{Arena, Tick};

#[derive(Embed)]
#[folder = "levels"]
struct Embedded;

pub fn pack() -> &'static Arc<Pack> {
    static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| {
        let (memory, folder) = (Memory::default(), Name::Own("levels".into()));
        for (file, path) in Embedded::iter().filter_map(|path| Some((Embedded::get(&path)?, path)))
        {
            memory.put(folder.join(&*path), file.data.into_owned());
        }
        let mut pack =
            Pack::load(&Files::new(memory), &folder).unwrap_or_else(|error| panic!("{error:#}"));
        assert_eq!(pack.mistakes, [""; 0]);
        for entry in &mut pack.levels {
            (entry.file.is_embedded, entry.is_hard) = (true, is_hard(&entry.slug));
        }
        Arc::new(pack)
    });
    &PACK
}

pub fn is(other: &Arc<Pack>) -> bool {
    Arc::ptr_eq(pack(), other)
}

pub fn levels() -> &'static [Entry] {
    &pack().levels
}

/// `key`, and if it is a campaign level's, those that the level had before it was mended.
pub fn keys_of(key: LevelKey) -> impl Iterator<Item = LevelKey> {
    let entry = levels().iter().find(|entry| entry.key == key);
    [key].into_iter().chain(entry.into_iter().flat_map(|entry| former_keys(&entry.slug)).copied())
}

/// A level out of a replay has no solution, unless it is one of the campaign's.
pub fn with_solution(file: LevelFile) -> LevelFile {
    let index = pack().index_of(&file.level).filter(|_| file.name.is_none());
    index.map_or(file, |index| levels()[index].file.clone())
}

/// A time for a campaign level that its stored solution beats by a tenth, so that a person can.
pub fn authors_time(level: &Level) -> Option<Tick> {
    static TIMES: LazyLock<Vec<OnceLock<Option<Tick>>>> =
        LazyLock::new(|| levels().iter().map(|_| OnceLock::new()).collect());
    let index = pack().index_of(level)?;
    *TIMES[index].get_or_init(|| {
        let file = &levels()[index].file;
        let run =
            file.solution().ok()??.script.play(Arena::of(file.level.clone()), Turns::All).ok()?;
        Some(Tick((run.recording().time().0 * 11 / 10).next_multiple_of(Tick::SECOND.0)))
    })
}
