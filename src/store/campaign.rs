//! The pack that is inside the game: the `levels/` folder.

use std::sync::LazyLock;

use anyhow::{Result, bail};
use rust_embed::Embed;

use super::mended::former_keys;
use super::{Entry, Files, LevelFile, LevelKey, Memory, Name, Pack};

#[derive(Embed)]
#[folder = "levels"]
struct Embedded;

pub fn pack() -> &'static Pack {
    static PACK: LazyLock<Pack> = LazyLock::new(|| {
        let (memory, folder) = (Memory::default(), Name::Own("levels".into()));
        for (file, path) in Embedded::iter().filter_map(|path| Some((Embedded::get(&path)?, path)))
        {
            memory.put(folder.join(&*path), file.data.into_owned());
        }
        let mut pack =
            Pack::load(&Files::new(memory), &folder).unwrap_or_else(|error| panic!("{error:#}"));
        pack.levels.iter_mut().for_each(|entry| entry.file.is_embedded = true);
        pack
    });
    &PACK
}

pub fn levels() -> &'static [Entry] {
    &pack().levels
}

/// `key`, and if it is a campaign level's, those that the level had before it was mended.
pub fn keys_of(key: LevelKey) -> impl Iterator<Item = LevelKey> {
    let entry = levels().iter().find(|entry| entry.key == key);
    [key].into_iter().chain(entry.into_iter().flat_map(|entry| former_keys(&entry.slug)).copied())
}

/// A file if there is one of that name, else a campaign level.
pub fn file_or_level(files: &Files, name: &Name) -> Result<LevelFile> {
    let entry =
        name.path().to_str().filter(|_| !files.is_file(name)).and_then(|name| pack().find(name));
    match entry {
        Some(entry) => Ok(entry.file.clone()),
        None if files.exists(name) => LevelFile::open(files, name),
        None => bail!(
            "{}: there is no such file, and no campaign level of that name",
            files.describe(name)
        ),
    }
}
