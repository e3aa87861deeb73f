use std::path::PathBuf;

use anyhow::{Context, Result};

use super::answer::Answer;
use super::files;
use super::output::Output;
use crate::run::Script;
use crate::store::{MAX_FILE_BYTES, Replay, frames, script};

/// Print a replay as text that `run` reads back
#[derive(clap::Args)]
pub struct Export {
    replay: PathBuf,
    /// One line of buttons for every tick, instead of a script
    #[arg(long)]
    frames: bool,
}

impl Export {
    pub fn run(self) -> Result<Answer> {
        let Replay { header, recording, .. } = files::replay(&self.replay)?;
        let text = if self.frames {
            frames::write(&recording, &header.comments(), MAX_FILE_BYTES)
        } else {
            Some(header.comments() + &script::write(&Script::of(&recording)))
                .filter(|text| text.len() <= MAX_FILE_BYTES)
        };
        let text = text.with_context(|| {
            format!(
                "{}: as text it would be over 16 MiB, which `run` could not read",
                files::label(&self.replay)
            )
        })?;
        let mut out = Output::new();
        out.line(text.trim_end());
        out.finish().map(|()| Answer::Yes)
    }
}
