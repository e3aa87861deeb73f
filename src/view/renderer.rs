//! A replay as a PNG or a GIF, painted on the CPU from the draw list that the window would get.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use image::RgbaImage;

use super::{DrawList, Frame, GifWriter, LevelView, RunView, VIEW, ViewOptions, painter};
use crate::job::Effort;
use crate::run::{Followed, Playback, Trails};
use crate::sim::{Tick, Turn};

/// Thirty frames a second.
const TICKS_A_FRAME: u32 = 2;
const PAUSE_AFTER_DEATH: Tick = Tick(24);
const PAUSE_AT_END: Tick = Tick(72);
/// Frames that a GIF's palette is learned from.
const SAMPLES: u32 = 4;
/// Of the ghosts before the first turn drawn, so many can be marked as astray. Each costs its turn.
const TRACED_GHOSTS: usize = 40;

pub struct Renderer(RunView<Playback>);

impl Renderer {
    /// For drawing the turns from `first` to `last`.
    async fn new(playback: Playback, first: Turn, last: Turn, effort: &Effort) -> Self {
        let (arena, turns) = (
            playback.world().arena().clone(),
            first.index().saturating_sub(TRACED_GHOSTS)..last.index(),
        );
        LevelView::wait_for_art(arena.level.place, effort).await;
        let trails = Trails::default().traced(arena, &playback.ghosts(), turns, effort).await;
        let mut view = RunView::new(playback);
        view.trails = trails;
        Self(view)
    }

    async fn seek(&mut self, turn: Turn, played: Tick, effort: &Effort) {
        let timeline = self.0.run.seek(turn, played).run(effort).await;
        self.0.run.go_to(timeline);
        self.0.jumped();
    }

    fn paint(&self, overtime: Tick) -> RgbaImage {
        let mut list = DrawList::new(VIEW);
        self.0.draw(
            &mut list,
            &Frame { overtime: overtime.into(), ..self.0.frame(ViewOptions::default()) },
        );
        painter::paint(&list)
    }

    pub async fn still(playback: Playback, turn: Turn, played: Tick, effort: &Effort) -> RgbaImage {
        let mut renderer = Self::new(playback, turn, turn, effort).await;
        renderer.seek(turn, played, effort).await;
        renderer.paint(Tick::ZERO)
    }

    /// From `played` ticks into `first` to the end of `last`.
    pub async fn gif(
        playback: Playback,
        out: impl Write,
        (first, played): (Turn, Tick),
        last: Turn,
        effort: &Effort,
    ) -> Result<()> {
        let length = playback.recording().length(last);
        let (start, end) = (playback.start_of(first) + played, playback.start_of(last) + length);
        let (mut renderer, mut samples) =
            (Self::new(playback, first, last, &effort.unreported()).await, Vec::new());
        for part in 1..=SAMPLES {
            renderer.seek(last, Tick(length.0 * part / (SAMPLES + 1)), &effort.unreported()).await;
            samples.push(renderer.paint(Tick::ZERO));
        }
        let mut gif = GifWriter::new(out, &samples)?;
        let frame_time = Duration::from_secs(1) * TICKS_A_FRAME / Tick::SECOND.0;
        for turn in (first.index()..=last.index()).map(Turn::at) {
            renderer
                .seek(turn, if turn == first { played } else { Tick::ZERO }, &effort.unreported())
                .await;
            while !renderer.0.run.turn_is_over() {
                gif.add(&renderer.paint(Tick::ZERO), frame_time)?;
                (0..TICKS_A_FRAME).for_each(|_| renderer.0.run.tick());
                renderer.0.follow(frame_time);
                effort.report(
                    (renderer.0.run.position() - start).0 as usize,
                    (end - start).0 as usize,
                );
                effort.pause().await;
            }
            let pause = if turn == last { PAUSE_AT_END } else { PAUSE_AFTER_DEATH };
            for overtime in (0..pause.0).step_by(TICKS_A_FRAME as usize) {
                gif.add(&renderer.paint(Tick(overtime)), frame_time)?;
                effort.pause().await;
            }
        }
        gif.finish()
    }
}
