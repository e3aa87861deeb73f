use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Answer;
use super::output::{PictureKind, progress_bar, write_png};
use crate::sim::{Tick, Turn};
use crate::store::{Replay, files};
use crate::ui::film::Film;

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
        let kind = PictureKind::of(&self.output)?;
        files::refuse_to_overwrite(&self.output, [self.replay.as_path()])?;
        let replay = Replay::load(&self.replay)?;
        let (name, turns) = (self.replay.display(), replay.recording.turns.len());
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

        let mut film = Film::new(&replay);
        if kind == PictureKind::Png {
            write_png(&self.output, &film.still(turn, played.unwrap_or(length)))?;
        } else {
            let first = if self.turn.is_some() || self.tick.is_some() { turn } else { Turn::FIRST };
            let bar = progress_bar(1);
            let mut show = |done: Tick, all: Tick| {
                bar.set_length(all.0.into());
                bar.set_position(done.0.into());
                ControlFlow::Continue(())
            };
            files::write_with(&self.output, |file| {
                film.gif(file, (first, played.unwrap_or_default()), turn, &mut show)
            })?;
        }
        Ok(Answer::Yes)
    }
}
