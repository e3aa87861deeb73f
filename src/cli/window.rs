//! The commands that open a window. Each reads its file first, so bad input never shows one.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::answer::Answer;
use super::files;
use crate::level::Level;
use crate::screens::Route;
use crate::store::{LevelFile, Profile, Replay};

/// Play a level; a file is reloaded whenever it is saved
#[derive(clap::Args)]
pub struct Play {
    /// A file, or a campaign level's name
    level: PathBuf,
}

impl Play {
    pub fn run(self) -> Result<Answer> {
        open(|_| files::level(&self.level).map(Route::Play))
    }
}

/// Watch a replay
#[derive(clap::Args)]
pub struct Watch {
    replay: PathBuf,
}

impl Watch {
    pub fn run(self) -> Result<Answer> {
        open(|profile| {
            Replay::load_for(&profile.settings.name.0, &files::files(), &files::named(&self.replay))
                .map(Route::Watch)
        })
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
        open(|_| self.level.as_deref().map(file_to_edit).transpose().map(Route::Edit))
    }
}

fn file_to_edit(path: &Path) -> Result<LevelFile> {
    let (files, name) = (files::files(), files::named(path));
    // A draft may be recovered from another folder.
    let lasting = Some(files::named(&std::path::absolute(path)?));
    if path.is_file() {
        Ok(LevelFile { name: lasting, ..LevelFile::open_unfinished(&files, &name)? })
    } else if name.has_extension("toml") && !path.exists() {
        Ok(LevelFile { name: lasting, ..LevelFile::unsaved(&files, Level::blank()) })
    } else {
        Ok(files::level(path)?.copy_for(&files))
    }
}

/// `route` says what the window opens on.
pub fn open(route: impl FnOnce(&Profile) -> Result<Route>) -> Result<Answer> {
    let profile = Profile::load(files::files());
    let route = route(&profile)?;
    show(profile, route).map(|()| Answer::Yes)
}

#[cfg(feature = "window")]
fn show(profile: Profile, route: Route) -> Result<()> {
    crate::app::run(profile, route, |error| super::output::print_error(format_args!("{error:#}")))
}

#[cfg(not(feature = "window"))]
fn show(_: Profile, _: Route) -> Result<()> {
    anyhow::bail!("this build has no window; build it with the default `window` feature")
}
