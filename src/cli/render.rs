use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::answer::Answer;
use super::files;
use super::files::{OutputKind, write_png};
use super::output::with_progress;
use crate::sim::{Tick, Turn};
use crate::view::Renderer;

/// Draw a replay as a GIF, or one tick of it as a PNG
#[derive(clap::Args)]
pub struct Render {
    replay: PathBuf,
    /// A name that ends in .gif or .png
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Only this turn, counted from 1 [default: every turn in a GIF, the last in a PNG]
    #[arg(long, value_name = "N")]
    turn: Option<usize>,
    /// The tick that a PNG shows, or a GIF of one turn starts at [default: the last in a PNG]
    #[arg(long, value_name = "T")]
    tick: Option<u32>,
}

impl Render {
    pub fn run(self) -> Result<Answer> {
        let kind = OutputKind::of_picture(&self.output)?;
        files::refuse_input_as_output(&self.output, &self.replay)?;
        kind.may_replace(&self.output)?;
        let replay = files::replay(&self.replay)?;
        let (name, turns) = (files::label(&self.replay), replay.recording.turns.len());
        let number = self.turn.unwrap_or(turns);
        ensure!(
            (1..=turns).contains(&number),
            "{name}: there is no turn {number}; it has turns 1 to {turns}"
        );
        let turn = Turn::at(number - 1);
        let length = replay.recording.length(turn);
        if let Some(tick) = self.tick {
            ensure!(
                tick < length.0,
                "{name}: there is no tick {tick}; turn {turn} has ticks 0 to {}",
                length - Tick::ONE
            );
        }
        let played = self.tick.map(|tick| Tick(tick + 1));

        if kind == OutputKind::Png {
            let played = played.unwrap_or(length);
            write_png(
                &self.output,
                &with_progress(async |effort| {
                    Renderer::still(replay.playback(), turn, played, effort).await
                }),
            )?;
        } else {
            let first = if self.turn.is_some() || self.tick.is_some() { turn } else { Turn::FIRST };
            let start = (first, played.unwrap_or_default());
            files::files().write_with(&files::named(&self.output), |file| {
                with_progress(async |effort| {
                    Renderer::gif(replay.playback(), file, start, turn, effort).await
                })
            })?;
        }
        Ok(Answer::Yes)
    }
}
