use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::answer::Answer;
use super::files;
use crate::job::finish;
use crate::view::tiled_kit;

/// Write a tileset and a starter map for the Tiled editor
#[derive(clap::Args)]
pub struct Tiled {
    /// Where to put them; nothing in it is replaced
    folder: PathBuf,
}

impl Tiled {
    pub fn run(self) -> Result<Answer> {
        let (files, folder) = (files::files(), files::named(&self.folder));
        let kit = finish(async |effort| tiled_kit(effort).await)?;
        for name in kit.iter().map(|(name, _)| folder.join(name)) {
            ensure!(
                !files.exists(&name),
                "{}: it is there already; name another folder",
                files.describe(&name)
            );
        }
        kit.iter().try_for_each(|(name, bytes)| files.write(&folder.join(name), bytes))?;
        Ok(Answer::Yes)
    }
}
