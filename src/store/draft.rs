//! The editor's unsaved work, kept on disk in case the process is killed.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::home::free_path;
use super::{Home, files};
use crate::level::Level;

#[derive(Clone, Debug)]
pub struct Draft {
    /// The file that it is an edit of, and that file's text when it was opened.
    pub path: Option<PathBuf>,
    pub file_text: String,
    pub level: Level,
}

#[derive(Serialize, Deserialize)]
struct DraftFile {
    path: Option<String>,
    file_text: String,
    level: String,
}

impl Draft {
    pub fn save(self, place: &Path) -> Result<()> {
        let path = self.path.map(|path| path.to_string_lossy().into_owned());
        files::write(
            place,
            toml::to_string(&DraftFile {
                path,
                file_text: self.file_text,
                level: self.level.to_toml(),
            })?
            .as_bytes(),
        )
    }

    fn load(place: &Path) -> Result<Self> {
        let file: DraftFile = toml::from_str(&files::read_text(place)?)?;
        Ok(Self {
            path: file.path.map(PathBuf::from),
            file_text: file.file_text,
            level: Level::parse_unfinished(&file.level)?,
        })
    }
}

/// One editor's place for its draft. While it lives, no other editor takes that draft for abandoned.
pub struct DraftPlace {
    pub path: PathBuf,
    _lock: File,
}

impl DraftPlace {
    fn claim(path: PathBuf) -> Result<Self> {
        files::make_folder_for(&path)?;
        let lock = File::options().create(true).append(true).open(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    pub fn new(home: &Home) -> Result<Self> {
        let claim = |number: u32| {
            Self::claim(free_path(&home.drafts(), &format!("draft {number}"), "toml"))
        };
        (1..64).find_map(|number| claim(number).ok()).map_or_else(|| claim(64), Ok)
    }

    /// A draft that no running editor has, and that `wanted` accepts.
    pub fn abandoned(home: &Home, wanted: impl Fn(&Draft) -> bool) -> Option<(Self, Draft)> {
        let claimed = files::list(&home.drafts(), "toml")
            .into_iter()
            .filter_map(|path| Self::claim(path).ok());
        claimed
            .filter_map(|place| Draft::load(&place.path).ok().map(|draft| (place, draft)))
            .find(|(_, draft)| wanted(draft))
    }
}
