//! A set of levels in order: `CHAPTER/N-SLUG.toml`, each with its solution inside or beside it.

use std::ops::Range;

use anyhow::Result;

use super::mended::former_keys;
use super::{Files, LevelFile, LevelKey, Name, Progress};
use crate::level::{Level, Place};

pub struct Pack {
    /// In playing order.
    pub levels: Vec<Entry>,
    pub chapters: Vec<Chapter>,
}

/// The levels of one folder.
pub struct Chapter {
    /// That of its first level.
    pub place: Place,
    pub levels: Range<usize>,
}

pub struct Entry {
    /// Its file's name without the number, which commands and translations know it by.
    pub slug: String,
    pub key: LevelKey,
    pub file: LevelFile,
}

impl Pack {
    pub fn load(files: &Files, folder: &Name) -> Result<Self> {
        let (mut levels, mut chapters) = (Vec::new(), Vec::new());
        for chapter in files.sorted(folder) {
            let first = levels.len();
            for name in files.of_kind(&chapter, "toml") {
                let (file, stem) =
                    (LevelFile::open(files, &name)?, name.with_extension("").file_name());
                let unnumbered =
                    stem.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok());
                let slug = unnumbered.map_or(&*stem, |(_, slug)| slug).to_owned();
                levels.push(Entry { slug, key: LevelKey::of(&file.level), file });
            }
            if let Some(entry) = levels.get(first) {
                chapters
                    .push(Chapter { place: entry.file.level.place, levels: first..levels.len() });
            }
        }
        Ok(Self { levels, chapters })
    }

    /// By slug or by English name, in any letter case.
    pub fn find(&self, name: &str) -> Option<&Entry> {
        let is_it = |known: &String| known.eq_ignore_ascii_case(name.trim());
        self.levels.iter().find(|entry| is_it(&entry.slug) || is_it(&entry.file.level.name))
    }

    /// Where a level that plays the same, or that did before it was mended, comes in it.
    pub fn index_of(&self, level: &Level) -> Option<usize> {
        let key = LevelKey::of(level);
        self.levels
            .iter()
            .position(|entry| entry.key == key || former_keys(&entry.slug).contains(&key))
    }

    /// The level after the furthest one cleared.
    pub fn frontier(&self, progress: &Progress) -> usize {
        self.levels
            .iter()
            .rposition(|entry| progress.is_cleared(entry.key))
            .map_or(0, |index| index + 1)
    }

    /// How many levels have a best, and the deaths in those. A skipped or borrowed level has none.
    pub fn tally(&self, progress: &Progress) -> (usize, u32) {
        let bests = self.levels.iter().filter_map(|entry| progress.bests(entry.key));
        bests.fold((0, 0), |(count, deaths), best| (count + 1, deaths + best.deaths))
    }
}
