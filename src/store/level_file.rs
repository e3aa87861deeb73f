use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{campaign, files, script};
use crate::level::Level;
use crate::run::Script;

/// A level, and where it and its solution come from.
#[derive(Clone, Debug)]
pub struct LevelFile {
    pub level: Level,
    pub text: String,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Disk(PathBuf),
    Embedded { stem: String, solution: Option<String> },
}

impl LevelFile {
    /// A file if there is one of that name, else a campaign level.
    pub fn find(name: &Path) -> Result<Self> {
        match Self::campaign_index(name) {
            Some(index) => Ok(campaign::levels()[index].file.clone()),
            None if name.exists() => Self::open(name),
            None => bail!(
                "{}: there is no such file, and no campaign level of that name",
                name.display()
            ),
        }
    }

    pub fn campaign_index(name: &Path) -> Option<usize> {
        if name.is_file() { None } else { campaign::find(name.to_str()?) }
    }

    pub fn open(path: &Path) -> Result<Self> {
        let text = files::read_text(path)?;
        let level = Level::parse(&text).map_err(|error| error.in_file(path.display()))?;
        Ok(Self { level, text, source: Source::Disk(path.to_owned()) })
    }

    pub(super) fn embedded(stem: String, text: String, solution: Option<String>) -> Result<Self> {
        let level = Level::parse(&text).map_err(|error| error.in_file(format!("{stem}.toml")))?;
        Ok(Self { level, text, source: Source::Embedded { stem, solution } })
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::Disk(path) => Some(path),
            Source::Embedded { .. } => None,
        }
    }

    /// What messages call it.
    pub fn label(&self) -> String {
        match &self.source {
            Source::Disk(path) => path.display().to_string(),
            Source::Embedded { stem, .. } => format!("{stem}.toml"),
        }
    }

    /// The `solution` key, else the `.txt` beside the level; with the name of the file it is in.
    pub fn solution(&self) -> Result<Option<(Script, String)>> {
        let (text, label, first_line) = match (&self.level.solution, &self.source) {
            (Some(inside), _) => {
                (Some(inside.clone()), self.label(), Level::solution_line(&self.text).unwrap_or(1))
            }
            (None, Source::Embedded { stem, solution }) => {
                (solution.clone(), format!("{stem}.txt"), 1)
            }
            (None, Source::Disk(path)) => {
                let beside = path.with_extension("txt");
                let text = if beside == *path {
                    None
                } else {
                    files::if_present(files::read_text(&beside))?
                };
                (text, beside.display().to_string(), 1)
            }
        };
        let Some(text) = text else { return Ok(None) };
        let script =
            script::parse_from_line(&text, first_line).map_err(|error| error.in_file(&label))?;
        Ok(Some((script, label)))
    }
}
