use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::answer::Answer;
use super::files;
use super::files::OutputKind;
use super::output::with_progress;
use super::state_printer::{Format, StatePrinter};
use crate::run::{Followed, Turns};
use crate::sim::{Arena, Outcome};
use crate::store::{Replay, Solution, script};
use crate::text::FileError;

/// Play an input script with no window; exits 0 if it clears the level
#[derive(clap::Args)]
pub struct Run {
    /// A file, a code, or a campaign level's name
    level: PathBuf,
    /// An input script or a frame table [default: the level's solution]
    script: Option<PathBuf>,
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
        let file = files::level(&self.level)?;
        let Solution { script, label } = match &self.script {
            Some(path) => {
                let (text, label) =
                    (files::files().text(&files::named(path))?, path.display().to_string());
                Solution {
                    script: script::parse(&text).map_err(|error| error.in_file(&label))?,
                    label,
                }
            }
            None => file.solution()?.ok_or_else(|| {
                anyhow!("{}: it has no solution; name a script to run", file.label())
            })?,
        };
        let in_script = |error: FileError| error.in_file(&label);
        if let Some(save) = &self.save {
            files::refuse_input_as_output(save, &self.level)?;
            self.script
                .iter()
                .try_for_each(|script| files::refuse_input_as_output(save, script))?;
            OutputKind::Replay.may_replace(save)?;
        }
        let (mut printer, arena) = (StatePrinter::new(self.format), Arena::of(file.level));
        let turns = if self.last_turn { Turns::Last } else { Turns::All };
        let run = match printer.traces() {
            true => script.watch(arena, turns, &mut |world| printer.tick(world)),
            false => with_progress(async |effort| script.play_as_job(arena, turns, effort).await),
        };
        let run = run.map_err(in_script)?;
        printer.finish(run.world(), || Replay::of(&run).playback())?;
        if let Some(save) = &self.save {
            Replay::of(&run)
                .signed("", jiff::Timestamp::now(), 0)
                .save(&files::files(), &files::named(save))?;
        }
        Ok((run.outcome() == Outcome::Cleared).into())
    }
}
