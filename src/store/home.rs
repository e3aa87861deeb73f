use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use directories::ProjectDirs;

use super::{LevelKey, files};

pub const SLOTS: usize = 20;

/// One of the numbered replay slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub usize);

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:02}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    Deaths,
    Time,
}

/// Where the player's files are. No name in it comes from a level's or a player's text, except
/// through [`Home::free_level_path`].
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// `$DEADWEIGHT_HOME`, else the platform's usual folders.
    pub fn locate() -> Result<Self> {
        if let Some(folder) =
            std::env::var_os("DEADWEIGHT_HOME").filter(|folder| !folder.is_empty())
        {
            return Ok(Self::at(Path::new(&folder)));
        }
        let folders = ProjectDirs::from("", "", "deadweight")
            .context("there is no home folder to save in; set DEADWEIGHT_HOME")?;
        Ok(Self { config: folders.config_dir().to_owned(), data: folders.data_dir().to_owned() })
    }

    pub fn at(folder: &Path) -> Self {
        Self { config: folder.to_owned(), data: folder.to_owned() }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.toml")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The editor's unsaved work.
    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub fn gifs(&self) -> PathBuf {
        self.data.join("gifs")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn last(&self) -> PathBuf {
        self.replays().join("last.dwr")
    }

    pub fn slot(&self, slot: Slot) -> PathBuf {
        self.replays().join(format!("{slot}.dwr"))
    }

    pub fn bests(&self) -> PathBuf {
        self.replays().join("best")
    }

    pub fn best(&self, level: LevelKey, best: Best) -> PathBuf {
        let kind = if best == Best::Deaths { "deaths" } else { "time" };
        self.bests().join(format!("{level}-{kind}.dwr"))
    }

    pub fn unfinished(&self, level: LevelKey) -> PathBuf {
        self.replays().join("unfinished").join(format!("{level}.dwr"))
    }

    /// Whether `path` is among the player's own replays.
    pub fn holds_replay(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| {
            path.ancestors().any(|folder| files::is_same_file(folder, &self.replays()))
        })
    }

    /// An unused file in the levels folder, named after `name`.
    pub fn free_level_path(&self, name: &str) -> PathBuf {
        free_path(&self.levels(), name, "toml")
    }

    pub fn free_gif_path(&self, name: &str) -> PathBuf {
        free_path(&self.gifs(), name, "gif")
    }
}

/// Only letters and digits come from `name`, so it cannot lead out of `folder`.
pub(super) fn free_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let words: Vec<&str> = name
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let mut stem: String = words.join("-").to_lowercase().chars().take(40).collect();
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(char::is_numeric));
    if stem.is_empty() || is_device {
        stem = format!("level-{stem}").trim_end_matches('-').to_owned();
    }
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let mut paths = std::iter::once(stem.clone())
        .chain(numbered)
        .map(|stem| folder.join(format!("{stem}.{extension}")));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}
