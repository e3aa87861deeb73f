//! The commands that open a window. Each reads its file first, so only `play` shows one for bad input.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::answer::Answer;
use super::files;
use super::output::print_errors;
use crate::level::Level;
use crate::screens::Route;
use crate::store::{LevelFile, Opened, Profile, code};

/// Play a level or a pack; a file is reloaded whenever it is saved
#[derive(clap::Args)]
pub struct Play {
    /// A file, a code, a campaign level's name, or a pack's folder or zip
    level: PathBuf,
}

impl Play {
    pub fn run(self) -> Result<Answer> {
        let (files, name) = (files::files(), files::named(&self.level));
        open(|_| match Opened::at_once(&files, &name) {
            Ok(opened @ (Opened::Level(_) | Opened::Pack(_))) => {
                crate::job::finish(async |effort| Route::of(opened, effort).await)
            }
            Ok(other) => Err(other.is_not("a level", &files::label(&self.level))),
            // Its maker has it open in a text editor, and will mend it.
            Err(error) if LevelFile::is_named(&name) && files.bytes(&name).is_ok() => {
                print_errors(&error);
                Ok(Route::Broken(name))
            }
            Err(error) => Err(error),
        })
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
            let (player, name) = (&profile.settings.name.0, files::named(&self.replay));
            Ok(Route::Watch(files::replay(&self.replay)?.for_player(
                player,
                &files::files(),
                &name,
            )))
        })
    }
}

/// Make a level
#[derive(clap::Args)]
pub struct Edit {
    /// A file, a new file's name ending in .toml, or a code or a campaign level to copy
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
    let lasting = files::named(&std::path::absolute(path)?);
    if path.is_file()
        && !files.text(&name).is_ok_and(|text| code::is_in(&text) && !name.has_extension("tmx"))
    {
        let file = LevelFile::open_unfinished(&files, &name)?;
        let lasting =
            if name.has_extension("tmx") { lasting.with_extension("toml") } else { lasting };
        Ok(LevelFile { name: Some(lasting), ..file })
    } else if name.has_extension("toml") && !path.exists() {
        Ok(LevelFile { name: Some(lasting), ..LevelFile::unsaved(&files, Level::blank()) })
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
    crate::app::run(profile, route, |error| print_errors(&error))
}

#[cfg(not(feature = "window"))]
fn show(_: Profile, _: Route) -> Result<()> {
    anyhow::bail!("this build has no window; build it with the default `window` feature")
}
