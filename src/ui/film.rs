//! A replay as a PNG or a GIF, painted on the CPU from the draw list that the window would get.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use image::RgbaImage;

use crate::run::{Playback, Trails};
use crate::sim::{Tick, Turn};
use crate::store::Replay;
use crate::view::fra::Millis;
use crate::view::{Camera, DrawList, Frame, GifWriter, LevelView, VIEW, painter};

/// Thirty frames a second.
const TICKS_A_FRAME: Tick = Tick(2);
const PAUSE_AFTER_DEATH: Tick = Tick(24);
const PAUSE_AT_END: Tick = Tick(72);
/// Frames that a GIF's palette is learned from.
const SAMPLES: u32 = 4;
/// How many moves of a body may go into finding out which ghosts are astray.
const TRACING: usize = 5_000_000;

pub struct Film {
    playback: Playback,
    level_view: LevelView,
    camera: Camera,
    trails: Trails,
}

impl Film {
    pub fn new(replay: &Replay) -> Self {
        let (playback, level_view, mut trails) =
            (replay.playback(), LevelView::new(&replay.arena.level), Trails::default());
        trails.trace(&replay.arena, &replay.recording, TRACING);
        Self {
            camera: level_view.camera_on(playback.world().player()),
            playback,
            level_view,
            trails,
        }
    }

    fn seek(&mut self, turn: Turn, played: Tick) {
        self.playback.seek_in(turn, played);
        self.camera = self.level_view.camera_on(self.playback.world().player());
    }

    fn frame(&self, overtime: Millis) -> RgbaImage {
        let mut list = DrawList::new(VIEW);
        self.level_view.draw(
            &mut list,
            self.camera.lens(),
            &Frame { overtime, trails: Some(&self.trails), ..Frame::of(self.playback.now()) },
        );
        painter::paint(&list)
    }

    pub fn still(&mut self, turn: Turn, played: Tick) -> RgbaImage {
        self.seek(turn, played);
        self.frame(Millis(0))
    }

    /// From `played` ticks into `first` to the end of `last`. `progress` hears how many ticks of how
    /// many are done, and may stop the work, which is then an error.
    pub fn gif(
        &mut self,
        out: impl Write,
        (first, played): (Turn, Tick),
        last: Turn,
        progress: &mut dyn FnMut(Tick, Tick) -> ControlFlow<()>,
    ) -> Result<()> {
        let length = self.playback.recording().length(last);
        let samples: Vec<_> = (1..=SAMPLES)
            .map(|part| self.still(last, Tick(length.0 * part / (SAMPLES + 1))))
            .collect();
        let mut gif = GifWriter::new(out, &samples)?;
        let (start, end) =
            (self.playback.start_of(first) + played, self.playback.start_of(last) + length);
        let frame_time = Duration::from_secs(1) * TICKS_A_FRAME.0 / Tick::SECOND.0;
        for turn in (first.index()..=last.index()).map(Turn::at) {
            self.seek(turn, if turn == first { played } else { Tick::ZERO });
            while !self.playback.turn_has_ended() {
                gif.add(&self.frame(Millis(0)), frame_time)?;
                for _ in 0..TICKS_A_FRAME.0 {
                    _ = self.playback.turn_has_ended() || self.playback.step();
                }
                self.camera.follow(self.playback.world().player().centre(), frame_time);
                anyhow::ensure!(
                    progress(self.playback.position() - start, end - start).is_continue(),
                    "stopped"
                );
            }
            let pause = if turn == last { PAUSE_AT_END } else { PAUSE_AFTER_DEATH };
            for overtime in (0..pause.0).step_by(TICKS_A_FRAME.0 as usize) {
                gif.add(&self.frame(Tick(overtime).into()), frame_time)?;
            }
        }
        gif.finish()
    }
}
