//! A set of levels in order, such as `CHAPTER/N-SLUG.toml`, each with its solution inside or beside it.

use std::ops::Range;

use anyhow::{Result, anyhow};

use super::campaign_lists::former_keys;
use super::{About, Files, LevelFile, LevelKey, Name, PackFolder, Progress};
use crate::job::{Effort, finish};
use crate::level::{Level, MAX_NAME, Place};
use crate::text::lines_of;

pub struct Pack {
    /// It always has a name.
    pub about: About,
    /// In playing order. Never empty.
    pub levels: Vec<Entry>,
    pub chapters: Vec<Chapter>,
    /// The first mistake in each file that has been left out.
    pub mistakes: Vec<String>,
    pub folder: PackFolder,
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
    /// It is off the way through the pack.
    pub is_hard: bool,
}

/// A level's file name, without its number or extension.
pub fn slug_of(name: &Name) -> String {
    let stem = name.stem();
    let rest = stem.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let unnumbered =
        rest.strip_prefix(['-', '_', ' ', '.']).filter(|slug| rest != stem && !slug.is_empty());
    unnumbered.unwrap_or(&stem).to_owned()
}

impl Pack {
    pub fn load(files: &Files, name: &Name) -> Result<Self> {
        finish(async |effort| {
            Self::read(PackFolder::open(files, name, effort).await?, effort).await
        })
    }

    pub async fn read(folder: PackFolder, effort: &Effort) -> Result<Self> {
        let all = folder.names().count();
        let (mut levels, mut chapters, mut errors) = (Vec::new(), Vec::new(), Vec::new());
        for names in &folder.chapters {
            let first = levels.len();
            for name in names {
                folder.files.spend_on(name, (levels.len(), all), effort).await;
                let Ok(mut file) = folder.level(name).map_err(|error| errors.push(error)) else {
                    continue;
                };
                let slug = slug_of(name);
                if file.level.name.trim().is_empty() {
                    file.level.name = slug.chars().take(MAX_NAME).collect();
                }
                levels.push(Entry { slug, key: LevelKey::of(&file.level), file, is_hard: false });
            }
            if let Some(entry) = levels.get(first) {
                chapters
                    .push(Chapter { place: entry.file.level.place, levels: first..levels.len() });
            }
        }
        if levels.is_empty() {
            return Err(errors
                .into_iter()
                .next()
                .unwrap_or_else(|| anyhow!("{}: it has no levels", folder.label())));
        }
        let mut about = folder.about().map_err(|error| errors.push(error)).unwrap_or_default();
        about.name = folder.title();
        let mistakes = errors.iter().map(|error| lines_of(error).remove(0)).collect();
        Ok(Self { about, levels, chapters, mistakes, folder })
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

    /// The levels that are not hard, in order.
    pub fn way(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.levels.len()).filter(|&index| !self.levels[index].is_hard)
    }

    /// The next on the way.
    pub fn after(&self, level: usize) -> Option<usize> {
        self.way().find(|&index| index > level)
    }

    /// The level after the furthest one cleared on the way, or else the last.
    pub fn frontier(&self, progress: &Progress) -> usize {
        let furthest = self.way().rfind(|&index| progress.is_cleared(self.levels[index].key));
        furthest.map_or(0, |index| self.after(index).unwrap_or(index))
    }

    pub fn chapter_of(&self, level: usize) -> usize {
        self.chapters.partition_point(|chapter| chapter.levels.end <= level)
    }

    /// How many levels have a best, and the deaths in those. A skipped or borrowed level has none.
    pub fn tally(&self, progress: &Progress) -> (usize, u32) {
        let bests = self.levels.iter().filter_map(|entry| progress.bests(entry.key));
        bests.fold((0, 0), |(count, deaths), best| (count + 1, deaths + best.deaths))
    }
}
