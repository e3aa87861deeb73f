use std::path::PathBuf;

use anyhow::Result;

use super::answer::Answer;
use super::files;
use super::output::Output;
use crate::store::{Opened, code};

/// Print a level with its solution, or a replay, as one line that a friend can paste
#[derive(clap::Args)]
pub struct Share {
    /// A level's file, a campaign level's name, or a replay
    #[arg(value_name = "LEVEL|REPLAY")]
    what: PathBuf,
}

impl Share {
    pub fn run(self) -> Result<Answer> {
        let label = files::label(&self.what);
        let code = match Opened::at_once(&files::files(), &files::named(&self.what))? {
            Opened::Level(file) => file.code()?,
            Opened::Replay(replay) => {
                code::of_replay(&replay).map_err(|error| error.in_file(label))?
            }
            other => return Err(other.is_not("a level or a replay", &label)),
        };
        let mut out = Output::new();
        out.line(code);
        out.finish().map(|()| Answer::Yes)
    }
}
