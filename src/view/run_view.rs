//! A run on screen as it goes. Play, the viewer, the title, the results and GIFs all follow one with this.

use std::sync::Arc;
use std::time::Duration;

use super::{Camera, DrawList, Frame, Lens, LevelView, Sound, Ticker, ViewOptions, sounds};
use crate::job::{Job, Jobs};
use crate::run::{Followed, Playback, Recording, Trails};
use crate::sim::Turn;

/// How long a death stays on screen before the next turn. A player's hands wait this long too.
pub const DEATH_PAUSE: Duration = Duration::from_millis(400);
/// Any faster counts as seeking, and is silent.
const LOUDEST_SPEED: f32 = 2.0;

pub struct RunView<R> {
    pub run: R,
    pub trails: Trails,
    tracing: Option<Job<Trails>>,
    /// The ghosts that trails have been asked for, and how many of them.
    traced: Option<(Arc<Recording>, usize)>,
    level_view: LevelView,
    camera: Camera,
    ticker: Ticker,
    between: f32,
    /// How long the turn on screen has been over.
    overtime: Duration,
}

impl<R: Followed> RunView<R> {
    pub fn new(run: R) -> Self {
        let level_view = LevelView::new(&run.world().arena().level);
        Self {
            camera: level_view.camera_on(run.world().player()),
            run,
            trails: Trails::default(),
            tracing: None,
            traced: None,
            level_view,
            ticker: Ticker::default(),
            between: 1.0,
            overtime: Duration::ZERO,
        }
    }

    /// Shows another run in its place, which may be in another level. Returns the old one.
    pub fn replace(&mut self, run: R) -> R {
        if !Arc::ptr_eq(run.world().arena(), self.run.world().arena()) {
            self.level_view.revise(&run.world().arena().level);
        }
        (self.trails, self.tracing, self.traced) =
            (self.trails.still_true_of(run.world().arena(), &run.ghosts()), None, None);
        let old = std::mem::replace(&mut self.run, run);
        self.jumped();
        old
    }

    /// For when the run has gone to another turn, or far in this one.
    pub fn jumped(&mut self) {
        self.camera = self.level_view.camera_on(self.run.world().player());
        self.sought();
    }

    /// For when it has moved within its turn, other than by playing.
    pub fn sought(&mut self) {
        (self.between, self.overtime) = (1.0, Duration::ZERO);
    }

    pub fn overtime(&self) -> Duration {
        self.overtime
    }

    /// Plays the ticks that are due, each by `tick`, and returns their sounds. Once the turn is
    /// over, only its last effects play on.
    pub fn play(
        &mut self,
        elapsed: Duration,
        speed: f32,
        mut tick: impl FnMut(&mut R),
    ) -> Vec<Sound> {
        let mut heard = Vec::new();
        if self.run.turn_is_over() {
            self.overtime += elapsed.mul_f32(speed);
            return heard;
        }
        for _ in 0..self.ticker.ticks(elapsed, speed) {
            tick(&mut self.run);
            self.between = 0.0;
            if speed <= LOUDEST_SPEED || self.run.turn_is_over() {
                heard.extend(sounds(self.run.now(), self.run.events()));
            }
            if self.run.turn_is_over() {
                self.between = 1.0;
                break;
            }
        }
        // After a jump in time it stays at 1 until there is a tick to move through.
        if self.between < 1.0 {
            self.between = self.ticker.between();
        }
        self.follow(elapsed.mul_f32(speed.max(1.0)));
        heard
    }

    /// Moves the camera after the player.
    pub fn follow(&mut self, elapsed: Duration) {
        let player = self.frame(ViewOptions::default()).rect_of(self.run.world().player());
        self.camera.follow(player.centre(), elapsed);
    }

    /// To be called each frame: finds the ghosts' recorded paths in the background.
    pub fn trace(&mut self, jobs: &Jobs) {
        if let Some(trails) = jobs.collect(&mut self.tracing) {
            self.trails = trails;
        }
        let (ghosts, turn) = (self.run.ghosts(), self.run.world().turn().index());
        let is_asked = self
            .traced
            .as_ref()
            .is_some_and(|(of, up_to)| Arc::ptr_eq(of, &ghosts) && *up_to == turn);
        if self.tracing.is_none() && !is_asked && turn > 0 {
            let (trails, arena) = (self.trails.clone(), self.run.world().arena().clone());
            self.traced = Some((ghosts.clone(), turn));
            self.tracing = Some(jobs.start(|effort| async move {
                Ok(trails
                    .traced(arena, &ghosts, turn.saturating_sub(Trails::SHOWN)..turn, &effort)
                    .await)
            }));
        }
    }

    pub fn lens(&self) -> Lens {
        self.camera.lens()
    }

    /// For drawing other moments of the same level.
    pub fn level_view(&self) -> &LevelView {
        &self.level_view
    }

    /// Lets the flames burn on while time stands still.
    pub fn idle(&mut self, elapsed: Duration) {
        self.overtime += elapsed;
    }

    pub fn frame(&self, options: ViewOptions) -> Frame<'_> {
        Frame {
            between: self.between,
            overtime: self.overtime.into(),
            options,
            trails: Some(&self.trails),
            ..Frame::of(self.run.now())
        }
    }

    pub fn draw(&self, list: &mut DrawList, frame: &Frame) {
        self.level_view.draw(list, self.lens(), frame);
    }
}

impl RunView<Playback> {
    const PAUSE_BEFORE_LOOP: Duration = Duration::from_millis(1500);

    pub fn start_turn(&mut self, turn: Turn) {
        self.run.start_turn(turn);
        self.jumped();
    }

    /// Plays on from one turn into the next.
    pub fn watch(&mut self, elapsed: Duration, speed: f32) -> Vec<Sound> {
        let heard = self.play(elapsed, speed, Playback::tick);
        if self.overtime >= DEATH_PAUSE && !self.run.has_ended() {
            self.start_turn(Turn::at(self.run.world().turn().number()));
        }
        heard
    }

    /// Plays silently to the end, then again from `turn`.
    pub fn watch_looping(&mut self, elapsed: Duration, turn: Turn) {
        if self.has_played_out() {
            self.start_turn(turn);
        }
        self.watch(elapsed, 1.0);
    }

    /// It has ended, and its last effects have faded.
    pub fn has_played_out(&self) -> bool {
        self.run.has_ended() && self.overtime >= Self::PAUSE_BEFORE_LOOP
    }
}
