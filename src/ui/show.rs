use std::time::Duration;

use super::clock::Clock;
use super::context::Context;
use crate::run::{Playback, Trails};
use crate::sim::{Tick, Turn};
use crate::view::fra::Millis;
use crate::view::{Camera, DrawList, Frame, LevelView, sounds};

/// How long a death stays on screen before the next turn. A player's hands wait this long too.
pub const DEATH_PAUSE: Duration = Duration::from_millis(400);
/// Moves of a body that a frame may spend on finding which ghosts are astray.
pub const TRACING_A_FRAME: usize = 10_000;
/// Any faster counts as seeking, and is silent.
pub const LOUDEST_SPEED: f32 = 2.0;

/// A recording playing on screen: in the viewer, behind the title and behind the results.
pub struct Show {
    pub playback: Playback,
    level_view: LevelView,
    camera: Camera,
    trails: Trails,
    clock: Clock,
    between: f32,
    /// How long the turn on screen has been over.
    overtime: Duration,
}

impl Show {
    const PAUSE_BEFORE_LOOP: Duration = Duration::from_millis(1500);

    pub fn new(playback: Playback) -> Self {
        let level_view = LevelView::new(&playback.world().arena().level);
        let camera = level_view.camera_on(playback.world().player());
        Self {
            playback,
            level_view,
            camera,
            trails: Trails::default(),
            clock: Clock::default(),
            between: 1.0,
            overtime: Duration::ZERO,
        }
    }

    /// Moves the playback in some other way than by playing.
    pub fn seek(&mut self, seek: impl FnOnce(&mut Playback)) {
        let turn = self.playback.world().turn();
        seek(&mut self.playback);
        (self.between, self.overtime) = (1.0, Duration::ZERO);
        if turn == self.playback.world().turn() {
            self.camera.follow(self.playback.world().player().centre(), Duration::from_secs(1));
        } else {
            self.camera = self.level_view.camera_on(self.playback.world().player());
        }
        self.trace();
    }

    fn trace(&mut self) {
        self.trails.trace(
            self.playback.world().arena(),
            self.playback.recording(),
            TRACING_A_FRAME,
        );
    }

    /// With `context`, it is heard as well.
    pub fn advance(&mut self, elapsed: Duration, speed: f32, mut context: Option<&mut Context>) {
        if self.playback.turn_has_ended() {
            self.overtime += elapsed.mul_f32(speed);
            if self.overtime >= DEATH_PAUSE && !self.playback.has_ended() {
                self.seek(|playback| _ = playback.step());
            }
            return;
        }
        for _ in 0..self.clock.ticks(elapsed, speed) {
            if !self.playback.turn_has_ended() {
                self.playback.step();
                self.between = 0.0;
                if let Some(context) = context.as_mut().filter(|_| speed <= LOUDEST_SPEED) {
                    context.sounds.extend(sounds(self.playback.now(), self.playback.events()));
                }
            }
        }
        if self.playback.turn_has_ended() {
            self.between = 1.0;
        } else if self.between < 1.0 {
            self.between = self.clock.between();
        }
        self.camera.follow(
            self.frame().rect_of(self.playback.world().player()).centre(),
            elapsed.mul_f32(speed),
        );
        self.trace();
    }

    /// Plays silently to the end, then again from `turn`.
    pub fn advance_looping(&mut self, elapsed: Duration, turn: Turn) {
        if self.has_played_out() {
            self.seek(|playback| playback.seek_in(turn, Tick::ZERO));
        }
        self.advance(elapsed, 1.0, None);
    }

    /// It has ended, and its last effects have faded.
    pub fn has_played_out(&self) -> bool {
        self.playback.has_ended() && self.overtime >= Self::PAUSE_BEFORE_LOOP
    }

    fn frame(&self) -> Frame<'_> {
        Frame {
            between: self.between,
            overtime: Millis::from(self.overtime),
            trails: Some(&self.trails),
            ..Frame::of(self.playback.now())
        }
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn draw(&self, list: &mut DrawList, context: &Context) {
        self.level_view.draw(
            list,
            self.camera.lens(),
            &Frame { options: context.options(), ..self.frame() },
        );
    }
}
