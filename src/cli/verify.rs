use std::path::PathBuf;

use anyhow::Result;

use super::answer::Answer;
use super::files;
use super::output::{print_error, with_progress};
use super::state_printer::{Format, StatePrinter};
use crate::run::Followed;

/// Play a replay with no window; exits 0 if it plays exactly as it was recorded
#[derive(clap::Args)]
pub struct Verify {
    replay: PathBuf,
    #[command(flatten)]
    format: Format,
}

impl Verify {
    pub fn run(self) -> Result<Answer> {
        let replay = files::replay(&self.replay)?;
        let (mut playback, mut printer) = (replay.playback(), StatePrinter::new(self.format));
        let verdict = match printer.traces() {
            true => playback.verify_watched(&mut |world| printer.tick(world)),
            false => with_progress(async |effort| playback.verify(effort).await),
        };
        let departure = verdict.err().map(|departure| departure.to_string());
        printer.finish(playback.world(), || replay.playback())?;
        let false_claim = || replay.header.false_claim(&replay.recording, playback.world());
        let fault = departure.or_else(|| {
            false_claim().map(|claim| format!("the header's `{claim}` is not that of the run"))
        });
        Ok(fault
            .inspect(|fault| print_error(format_args!("{}: {fault}", files::label(&self.replay))))
            .is_none()
            .into())
    }
}
