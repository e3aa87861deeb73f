//! Changing a pack that is a folder. Its order is in its files' names, so that is what changes.

use anyhow::{Context, Result};
use toml_edit::DocumentMut;

use super::my_levels::{free_place, relocate};
use super::pack::slug_of;
use super::pack_folder::DETAILS_FILE;
use super::{Files, LevelFile, Name, PackFolder, names};
use crate::text::spelling;

impl PackFolder {
    /// A new one in My levels.
    pub fn create(files: &Files, name: &str, author: &str) -> Result<Self> {
        let top = files.free_name(&names::levels(), name, "");
        let pack =
            Self { files: files.clone(), top, is_zip: false, chapters: Vec::new(), details: None };
        pack.set("name", name)?;
        if !author.is_empty() {
            pack.set("author", author)?;
        }
        Ok(pack)
    }

    /// One key of `pack.toml`. Its comments stay.
    pub fn set(&self, key: &str, value: &str) -> Result<()> {
        let name = self.details.clone().unwrap_or_else(|| self.top.join(DETAILS_FILE));
        let text = Files::if_present(self.files.text(&name))?.unwrap_or_default();
        let mut file: DocumentMut = text.parse().with_context(|| self.files.describe(&name))?;
        let key = spelling(file.as_table(), key);
        file[&key] = toml_edit::value(value);
        self.files.write(&name, file.to_string().as_bytes())
    }

    /// A copy of `level`, after all the others.
    pub fn add(&self, level: &Name) -> Result<()> {
        let last = self.chapters.last().cloned().unwrap_or_default();
        self.renumber(&last)?;
        let folder = last.first().map_or(self.top.clone(), Name::folder);
        let name = free_place(
            &self.files,
            &folder,
            &format!("{}-{}.toml", last.len() + 1, slug_of(level)),
        );
        let copy = LevelFile::open_unfinished(&self.files, level)?.copy_for(&self.files);
        LevelFile { name: Some(name), ..copy }.save().map(drop)
    }

    /// Changes places with the level so many `steps` on in its chapter, if there is one.
    pub fn shift(&self, level: &Name, steps: isize) -> Result<()> {
        for mut chapter in self.chapters.clone() {
            let from = chapter.iter().position(|name| name == level);
            let to = from
                .and_then(|from| from.checked_add_signed(steps))
                .filter(|&to| to < chapter.len());
            if let Some((from, to)) = from.zip(to) {
                chapter.swap(from, to);
                self.renumber(&chapter)?;
            }
        }
        Ok(())
    }

    /// Moves it out into My levels, unless the very same is there.
    pub fn take_out(&self, level: &Name) -> Result<()> {
        let (files, file_name) =
            (&self.files, format!("{}.{}", slug_of(level), extension_of(level)));
        let twin = files.bytes(&names::levels().join(&file_name)).ok();
        if twin == Some(files.bytes(level)?)
            && !files.exists(&files.beside(level))
            && (level.has_extension("tmx") || !files.exists(&level.with_extension("tmx")))
        {
            return files.remove(level);
        }
        relocate(files, level, &free_place(files, &names::levels(), &file_name))
    }

    fn renumber(&self, chapter: &[Name]) -> Result<()> {
        for (number, name) in (1..).zip(chapter) {
            let wanted = format!("{number}-{}.{}", slug_of(name), extension_of(name));
            if name.file_name() != wanted {
                relocate(&self.files, name, &free_place(&self.files, &name.folder(), &wanted))?;
            }
        }
        Ok(())
    }
}

fn extension_of(level: &Name) -> &'static str {
    if level.has_extension("tmx") { "tmx" } else { "toml" }
}
