//! A replay as a PNG or a GIF, painted from the draw list that the window would get.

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
/// So many frames are painted side by side.
const BATCH: usize = 12;
/// Frames that a GIF's palette is learned from.
const SAMPLES: u32 = 4;

pub struct Renderer(RunView<Playback>);

impl Renderer {
    /// For drawing the turns from `first` to `last`.
    async fn new(playback: Playback, first: Turn, last: Turn, effort: &Effort) -> Self {
        let (arena, turns) = (
            playback.world().arena().clone(),
            first.index().saturating_sub(Trails::SHOWN)..last.index(),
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

    fn draw(&self, overtime: Tick, options: ViewOptions) -> DrawList {
        let mut list = DrawList::new(VIEW);
        self.0.draw(&mut list, &Frame { overtime: overtime.into(), ..self.0.frame(options) });
        list
    }

    pub async fn still(playback: Playback, turn: Turn, played: Tick, effort: &Effort) -> RgbaImage {
        let mut renderer = Self::new(playback, turn, turn, effort).await;
        renderer.seek(turn, played, effort).await;
        painter::paint(&renderer.draw(Tick::ZERO, ViewOptions::default()))
    }

    /// From `played` ticks into `first` to the end of `last`.
    pub async fn gif(
        playback: Playback,
        out: impl Write,
        (first, played): (Turn, Tick),
        last: Turn,
        effort: &Effort,
    ) -> Result<()> {
        // Flickering light and a shake change pixels all over the room, and a GIF must store each.
        let options = ViewOptions { flicker: false, shake: false, ..ViewOptions::default() };
        let length = playback.recording().length(last);
        let (start, end) = (playback.start_of(first) + played, playback.start_of(last) + length);
        let (mut renderer, mut samples) =
            (Self::new(playback, first, last, &effort.unreported()).await, Vec::new());
        for part in 1..=SAMPLES {
            renderer.seek(last, Tick(length.0 * part / (SAMPLES + 1)), &effort.unreported()).await;
            samples.push(painter::paint(&renderer.draw(Tick::ZERO, options)));
        }
        let mut gif = GifWriter::new(out, &samples)?;
        let frame_time = Duration::from_secs(1) * TICKS_A_FRAME / Tick::SECOND.0;
        for turn in (first.index()..=last.index()).map(Turn::at) {
            renderer
                .seek(turn, if turn == first { played } else { Tick::ZERO }, &effort.unreported())
                .await;
            let pause = if turn == last { PAUSE_AT_END } else { PAUSE_AFTER_DEATH };
            let (mut overtime, mut lists) = (Tick::ZERO, Vec::new());
            while overtime < pause {
                lists.push(renderer.draw(overtime, options));
                if renderer.0.run.turn_is_over() {
                    overtime += Tick(TICKS_A_FRAME);
                } else {
                    (0..TICKS_A_FRAME).for_each(|_| renderer.0.run.tick());
                    renderer.0.follow(frame_time);
                }
                if lists.len() == BATCH || overtime >= pause {
                    gif.add(&std::mem::take(&mut lists), frame_time, effort).await?;
                    effort.report(
                        (renderer.0.run.position() - start).0 as usize,
                        (end - start).0 as usize,
                    );
                }
            }
        }
        gif.finish()
    }
}
