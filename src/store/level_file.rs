use std::path::{Component, Path};

use anyhow::Result;

use super::{Files, Memory, Name, code, names, script};
use crate::level::{Level, tiled};
use crate::run::Script;
use crate::text::FileError;

/// A level, and the file that it and its solution come from.
#[derive(Clone)]
pub struct LevelFile {
    pub level: Level,
    pub text: String,
    /// None for one that has never been saved.
    pub name: Option<Name>,
    /// It is inside the game, a zip or a code, so it never changes and cannot be saved over.
    pub is_embedded: bool,
    pub files: Files,
}

pub struct Solution {
    pub script: Script,
    /// What messages call the file that it is in.
    pub label: String,
}

impl LevelFile {
    /// Whether `name` is that of a level's file.
    pub fn is_named(name: &Name) -> bool {
        name.has_extension("toml") || name.has_extension("tmx")
    }

    pub fn open(files: &Files, name: &Name) -> Result<Self> {
        Self::of_text(files, name, files.text(name)?, Level::parse)
    }

    /// For the editor: the level may lack a start. A Tiled map is to be saved beside itself, as ours.
    pub fn open_unfinished(files: &Files, name: &Name) -> Result<Self> {
        let file = Self::of_text(files, name, files.text(name)?, Level::parse_unfinished)?;
        let ours = || Self {
            name: Some(name.with_extension("toml")),
            text: String::new(),
            ..file.clone()
        };
        Ok(if name.has_extension("tmx") { ours() } else { file })
    }

    pub(super) fn of_text(
        files: &Files,
        name: &Name,
        text: String,
        parse: fn(&str) -> Result<Level, FileError>,
    ) -> Result<Self> {
        let level = match name.has_extension("tmx") {
            true => tiled::read(&text, &|path| read_for_tiled(files, name, path), parse),
            false if name.has_extension("tmj") || name.has_extension("json") => {
                Err(FileError::new("Tiled's JSON is not read; save the map as .tmx"))
            }
            false => parse(&text),
        };
        let level = level.map_err(|error| error.in_file(files.describe(name)))?;
        Ok(Self { text, name: Some(name.clone()), ..Self::unsaved(files, level) })
    }

    /// One that is in no file. Messages call it `label`.
    pub(super) fn embedded(level: Level, label: &str) -> Self {
        let (text, name) = (level.to_toml(), Some(Name::Outside(label.into())));
        Self {
            text,
            name,
            is_embedded: true,
            ..Self::unsaved(&Files::new(Memory::default()), level)
        }
    }

    pub fn unsaved(files: &Files, level: Level) -> Self {
        Self { level, text: String::new(), name: None, is_embedded: false, files: files.clone() }
    }

    /// One to be saved in `files` under a name of its own, with the solution inside it.
    pub fn copy_for(&self, files: &Files) -> Self {
        let beside = || Some(script::write(&self.solution().ok()??.script));
        let solution = self.level.solution.clone().or_else(beside);
        Self {
            text: self.text.clone(),
            ..Self::unsaved(files, Level { solution, ..self.level.clone() })
        }
    }

    /// With its solution, which must have no mistake.
    pub fn code(&self) -> Result<String> {
        let solution = self.solution()?.map(|solution| script::write(&solution.script));
        code::of_level(&Level { solution, ..self.level.clone() })
            .map_err(|error| error.in_file(self.label()))
    }

    /// What messages call it.
    pub fn label(&self) -> String {
        self.name.as_ref().map_or("solution".into(), |name| self.files.describe(name))
    }

    /// The `solution` key, else the `.txt` beside the level.
    pub fn solution(&self) -> Result<Option<Solution>> {
        let (text, label, first_line) = match (&self.level.solution, &self.name) {
            (Some(inside), _) => {
                (Some(inside.clone()), self.label(), Level::solution_line(&self.text).unwrap_or(1))
            }
            (None, Some(name)) if !name.has_extension("txt") => {
                let beside = self.files.beside(name);
                (Files::if_present(self.files.text(&beside))?, self.files.describe(&beside), 1)
            }
            (None, _) => return Ok(None),
        };
        let Some(text) = text else { return Ok(None) };
        let script =
            script::parse_from_line(&text, first_line).map_err(|error| error.in_file(&label))?;
        Ok(Some(Solution { script, label }))
    }

    /// Whether saving would write over something that has not been read.
    pub fn has_changed_in_storage(&self) -> bool {
        let stored =
            self.name.as_ref().map_or(Ok(None), |name| Files::if_present(self.files.text(name)));
        !stored.is_ok_and(|text| text.is_none_or(|text| text == self.text))
    }

    /// Writes the level over its text, so that comments stay. With no name it gets one in My levels.
    pub fn save(self) -> Result<Self> {
        let name = self
            .name
            .unwrap_or_else(|| self.files.free_name(&names::levels(), &self.level.name, "toml"));
        let text = self.level.to_toml_over(&self.text);
        self.files.write(&name, text.as_bytes())?;
        Ok(Self { name: Some(name), text, ..self })
    }
}

/// A tileset or template that the Tiled map `name` asks for.
fn read_for_tiled(files: &Files, name: &Name, path: &Path) -> Result<String, String> {
    // A zip has no `..` of its own.
    let wanted = path.components().fold(name.folder(), |folder, part| match part {
        Component::ParentDir if folder.path().file_name().is_some() => folder.folder(),
        Component::CurDir => folder,
        _ => folder.join(part),
    });
    // Someone else's map must not have a device or a pipe opened.
    if !["tsx", "tx", "xml"].iter().any(|extension| wanted.has_extension(extension)) {
        return Err("only .tsx, .tx and .xml files are read".into());
    }
    let missing = |error: anyhow::Error| {
        format!("{}; put that beside the map, or embed it", error.root_cause())
    };
    files.text(&wanted).map_err(missing)
}
