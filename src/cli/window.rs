//! The commands that open a window. Each reads its file first, so bad input never shows one.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Answer;
use crate::store::{LevelFile, Replay};
use crate::ui::{Document, Opening};

/// Play a level; a file is reloaded whenever it is saved
#[derive(clap::Args)]
pub struct Play {
    /// A file, or a campaign level's name
    level: PathBuf,
}

impl Play {
    pub fn run(self) -> Result<Answer> {
        open(Opening::Play(LevelFile::find(&self.level)?))
    }
}

/// Watch a replay
#[derive(clap::Args)]
pub struct Watch {
    replay: PathBuf,
}

impl Watch {
    pub fn run(self) -> Result<Answer> {
        open(Opening::Watch(Replay::load(&self.replay)?, self.replay))
    }
}

/// Make a level
#[derive(clap::Args)]
pub struct Edit {
    /// A file, a new file's name ending in .toml, or a campaign level to copy
    level: Option<PathBuf>,
}

impl Edit {
    pub fn run(self) -> Result<Answer> {
        open(Opening::Edit(self.level.as_deref().map(document).transpose()?))
    }
}

fn document(name: &Path) -> Result<Document> {
    if name.is_file() {
        Document::open(name)
    } else if name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        && !name.exists()
    {
        Document::to_be_saved_at(name)
    } else {
        LevelFile::find(name).map(|file| Document::copy_of(&file))
    }
}

#[cfg(feature = "window")]
pub fn open(opening: Opening) -> Result<Answer> {
    crate::app::run(opening, |error| super::output::complain(format_args!("{error:#}")))
        .map(|()| Answer::Yes)
}

#[cfg(not(feature = "window"))]
pub fn open(_: Opening) -> Result<Answer> {
    anyhow::bail!("this build has no window; build it with the default `window` feature")
}
