use anyhow::Result;

use super::{Files, Name, names, script};
use crate::level::Level;
use crate::run::Script;
use crate::text::FileError;

/// A level, and the file that it and its solution come from.
#[derive(Clone)]
pub struct LevelFile {
    pub level: Level,
    pub text: String,
    /// None for one that has never been saved.
    pub name: Option<Name>,
    /// It is inside the game, so it never changes and cannot be saved over.
    pub is_embedded: bool,
    pub files: Files,
}

pub struct Solution {
    pub script: Script,
    /// What messages call the file that it is in.
    pub label: String,
}

impl LevelFile {
    pub fn open(files: &Files, name: &Name) -> Result<Self> {
        Self::read(files, name, Level::parse)
    }

    /// For the editor: the level may lack a start.
    pub fn open_unfinished(files: &Files, name: &Name) -> Result<Self> {
        Self::read(files, name, Level::parse_unfinished)
    }

    fn read(
        files: &Files,
        name: &Name,
        parse: fn(&str) -> Result<Level, FileError>,
    ) -> Result<Self> {
        let text = files.text(name)?;
        let level = parse(&text).map_err(|error| error.in_file(files.describe(name)))?;
        Ok(Self { text, name: Some(name.clone()), ..Self::unsaved(files, level) })
    }

    pub fn unsaved(files: &Files, level: Level) -> Self {
        Self { level, text: String::new(), name: None, is_embedded: false, files: files.clone() }
    }

    /// One to be saved in `files` under a name of its own, with the solution inside it.
    pub fn copy_for(&self, files: &Files) -> Self {
        let solution =
            self.solution().ok().flatten().map(|solution| script::write(&solution.script));
        Self {
            text: self.text.clone(),
            ..Self::unsaved(files, Level { solution, ..self.level.clone() })
        }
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
                let beside = name.with_extension("txt");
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
