use std::path::PathBuf;

use anyhow::Result;

use super::Answer;
use super::output::complain;
use super::report::{Format, Report};
use crate::store::Replay;

/// Play a replay with no window; exits 0 if it plays exactly as it was recorded
#[derive(clap::Args)]
pub struct Verify {
    replay: PathBuf,
    #[command(flatten)]
    format: Format,
}

impl Verify {
    pub fn run(self) -> Result<Answer> {
        let replay = Replay::load(&self.replay)?;
        let (mut playback, mut report) =
            (replay.playback(), Report::new(self.format, replay.recording.turns.len()));
        let departure = playback
            .verify(&mut |world| report.tick(world))
            .err()
            .map(|departure| departure.to_string());
        report.finish(playback.world())?;
        let false_claim = || replay.header.false_claim(&replay.recording, playback.world());
        let fault = departure.or_else(|| {
            false_claim().map(|claim| format!("the header's `{claim}` is not that of the run"))
        });
        Ok(fault
            .inspect(|fault| complain(format_args!("{}: {fault}", self.replay.display())))
            .is_none()
            .into())
    }
}
