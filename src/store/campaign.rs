//! The levels inside the binary: `levels/PLACE/N-SLUG.toml`, each beside its solution script.

use std::sync::LazyLock;

use rust_embed::Embed;

use super::{LevelFile, LevelKey, files};

#[derive(Embed)]
#[folder = "levels"]
struct Levels;

pub struct Entry {
    /// Its file's name without the number, which commands and translations know it by.
    pub slug: String,
    pub key: LevelKey,
    pub file: LevelFile,
}

/// In playing order.
pub fn levels() -> &'static [Entry] {
    static LEVELS: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let mut stems: Vec<String> = Levels::iter()
            .filter(|path| path.contains('/'))
            .filter_map(|path| Some(path.strip_suffix(".toml")?.to_owned()))
            .collect();
        stems.sort();
        stems.iter().map(|stem| entry(stem).expect("a test reads every embedded level")).collect()
    });
    &LEVELS
}

fn entry(stem: &str) -> anyhow::Result<Entry> {
    let text = |extension| {
        Levels::get(&format!("{stem}.{extension}"))
            .map(|file| files::decode(&file.data))
            .transpose()
    };
    let numbered = stem.rsplit('/').next().unwrap_or(stem);
    let slug = numbered.split_once('-').map_or(numbered, |(_, slug)| slug).to_owned();
    let file = LevelFile::embedded(
        format!("levels/{stem}"),
        text("toml")?.unwrap_or_default(),
        text("txt")?,
    )?;
    Ok(Entry { slug, key: LevelKey::of(&file.level), file })
}

/// By slug or by English name, in any letter case.
pub fn find(name: &str) -> Option<usize> {
    levels().iter().position(|entry| {
        [&entry.slug, &entry.file.level.name]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name.trim()))
    })
}

/// How many levels have a best, and the deaths in those. A skipped or borrowed level has none.
pub fn tally(progress: &super::Progress) -> (usize, u32) {
    let bests = levels().iter().filter_map(|entry| progress.bests(entry.key));
    bests.fold((0, 0), |(count, deaths), best| (count + 1, deaths + best.deaths))
}
