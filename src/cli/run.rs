use std::path::PathBuf;

use anyhow::Result;

use super::Answer;
use super::report::{Format, Report};
use crate::run::Turns;
use crate::sim::{Arena, Outcome};
use crate::store::{LevelFile, Replay, files, script};

/// Play an input script with no window; exits 0 if it clears the level
#[derive(clap::Args)]
pub struct Run {
    /// A file, or a campaign level's name
    level: PathBuf,
    /// An input script or a frame table
    script: PathBuf,
    #[command(flatten)]
    format: Format,
    /// Play only the final turn, with all its ghosts
    #[arg(long)]
    last_turn: bool,
    /// Also write the run as a replay
    #[arg(long, value_name = "REPLAY")]
    save: Option<PathBuf>,
}

impl Run {
    pub fn run(self) -> Result<Answer> {
        let file = LevelFile::find(&self.level)?;
        let in_script = |error: crate::text::FileError| error.in_file(self.script.display());
        let script = script::parse(&files::read_text(&self.script)?).map_err(in_script)?;
        if let Some(save) = &self.save {
            files::refuse_to_overwrite(
                save,
                file.path().into_iter().chain([self.script.as_path()]),
            )?;
        }
        let mut report = Report::new(self.format, script.turns.len());
        let turns = if self.last_turn { Turns::Last } else { Turns::All };
        let run = script
            .play(Arena::of(file.level), turns, &mut |world| report.tick(world))
            .map_err(in_script)?;
        report.finish(run.world())?;
        if let Some(save) = &self.save {
            Replay::of(&run, "", 0).save(save)?;
        }
        Ok((run.outcome() == Outcome::Cleared).into())
    }
}
