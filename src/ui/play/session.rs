//! A run under a player's hands: real time and presses in, ticks out.

use std::time::{Duration, Instant};

use super::aiming::Hands;
use super::{guides, hud, prompts};
use crate::run::{Flight, Run, Trails, paths_ahead};
use crate::sim::{Action, Aim, Keys, Outcome, Record, Tick};
use crate::store::settings::Control;
use crate::ui::clock::Clock;
use crate::ui::context::Context;
use crate::ui::controls::{Input, Signal};
use crate::ui::show::{DEATH_PAUSE, LOUDEST_SPEED, TRACING_A_FRAME};
use crate::view::fra::Millis;
use crate::view::{Camera, DrawList, Frame, LevelView, sounds};

/// The speeds that holding the key starts at and reaches, and how long that takes.
const FORWARD: (f32, f32, Duration) = (2.0, 8.0, Duration::from_millis(1200));
const REWIND: (f32, f32, Duration) = (1.5, 6.0, Duration::from_millis(2500));
const REWIND_SOUND: Duration = Duration::from_millis(250);
const LOOK_AHEAD: Tick = Tick::seconds(4);

/// What a session's owner may want to save or show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Died,
    Cleared,
}

pub struct Session {
    pub run: Run,
    level_view: LevelView,
    camera: Camera,
    trails: Trails,
    hands: Hands,
    clock: Clock,
    between: f32,
    /// How long the turn has been over.
    overtime: Duration,
    /// How long rewind, and fast-forward, have been held.
    rewinding: Option<Duration>,
    forwarding: Duration,
    /// Time stands still until the player does something, as after a run is brought back mid-jump.
    waiting: bool,
    frames: u32,
    time_played: Duration,
    /// For the F3 overlay.
    tick_cost: Duration,
}

impl Session {
    pub fn new(run: Run) -> Self {
        let level_view = LevelView::new(&run.arena().level);
        Self {
            camera: level_view.camera_on(run.world().player()),
            waiting: run.world().played() > Tick::ZERO,
            run,
            level_view,
            trails: Trails::default(),
            hands: Hands::default(),
            clock: Clock::default(),
            between: 1.0,
            overtime: Duration::ZERO,
            rewinding: None,
            forwarding: Duration::ZERO,
            frames: 0,
            time_played: Duration::ZERO,
            tick_cost: Duration::ZERO,
        }
    }

    /// Frames a second, on average.
    pub fn frame_rate(&self) -> u16 {
        (f64::from(self.frames) / self.time_played.as_secs_f64().max(1e-3)).round() as u16
    }

    pub fn overtime(&self) -> Duration {
        self.overtime
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    /// Stops time until the next press, and lets go of what a menu would interrupt.
    pub fn wait(&mut self) {
        self.interrupt();
        self.waiting = true;
    }

    pub fn interrupt(&mut self) {
        self.hands.cancel();
        self.rewinding = None;
    }

    /// Changes the run in some other way than by playing it.
    pub fn change(&mut self, change: impl FnOnce(&mut Run)) {
        change(&mut self.run);
        self.interrupt();
        self.waiting =
            self.run.world().played() > Tick::ZERO && self.run.outcome() == Outcome::Playing;
        (self.between, self.overtime) = (1.0, Duration::ZERO);
        self.camera = self.level_view.camera_on(self.run.world().player());
    }

    /// Restart, retry and take back, from a key or a menu.
    pub fn command(&mut self, control: Control, context: &mut Context) {
        let turn = self.run.turn();
        match control {
            Control::Restart => self.change(Run::restart),
            Control::Retry => self.change(Run::retry),
            Control::TakeBack if self.run.can_take_back() => self.change(|run| _ = run.take_back()),
            Control::TakeBack => return context.tell("nothing-to-take-back", &[]),
            _ => return,
        }
        context.sound(if control == Control::TakeBack { "undo" } else { "turn" });
        if self.run.turn() < turn && control != Control::TakeBack {
            let id = if control == Control::Restart { "restarted" } else { "ghost-removed" };
            context.tell(id, &[("key", &context.key_name(Control::TakeBack))]);
        }
    }

    pub fn handle(&mut self, signal: &Signal, context: &mut Context) {
        let Some((control, down)) = signal.control else { return };
        self.waiting &= !down || matches!(control, Control::Pause | Control::Hint);
        let live = self.run.outcome() == Outcome::Playing && self.rewinding.is_none();
        let player = *self.run.world().player();
        match (control, down) {
            (Control::Restart | Control::Retry | Control::TakeBack, true) => {
                return self.command(control, context);
            }
            (Control::Rewind, true) if self.rewinding.is_none() => {
                self.change(Run::begin_rewind);
                (self.rewinding, self.waiting) = (Some(Duration::ZERO), false);
                return;
            }
            (Control::Rewind, false) => self.rewinding = None,
            _ if !live => return,
            (Control::Die, true) => self.run.press(Action::Die),
            (Control::Grab, true) => self
                .hands
                .press(&player, matches!(signal.input, Input::Mouse(..)))
                .into_iter()
                .for_each(|grab| self.run.press(grab)),
            (Control::Grab, false) => {
                self.aim(context).into_iter().for_each(|aim| self.run.press(Action::Throw(aim)));
                self.hands.cancel();
            }
            (Control::Drop, true) if !self.hands.cancel() => self.run.press(Action::Drop),
            (_, true)
                if self.hands.takes_walking(&context.controls)
                    && !matches!(signal.input, Input::Stick(..)) =>
            {
                self.hands.tap(control)
            }
            _ => {}
        }
        // At once, and not at the next tick, by when a quick tap would be over.
        if live && !self.is_frozen(context) {
            self.run.hold(self.keys(context));
        }
    }

    fn keys(&self, context: &Context) -> Keys {
        let keys = context.controls.keys();
        if self.hands.takes_walking(&context.controls) { Keys { walk: 0, ..keys } } else { keys }
    }

    fn aim(&self, context: &Context) -> Option<Aim> {
        let pointer = self.camera.lens().to_level(context.controls.pointer);
        self.hands.aim(self.run.world().player(), pointer, &self.run.arena().tuning)
    }

    fn is_frozen(&self, context: &Context) -> bool {
        self.waiting || (context.settings.freeze_while_aiming && self.hands.is_aiming())
    }

    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Milestone> {
        self.trails.trace(self.run.arena(), self.run.recording(), TRACING_A_FRAME);
        if self.waiting {
            return None;
        }
        (self.frames, self.time_played) =
            (self.frames.saturating_add(1), self.time_played + elapsed);
        self.hands.advance(elapsed, self.run.world().player(), &context.controls);
        let forwarding = context.controls.holds(Control::Forward);
        self.forwarding = if forwarding { self.forwarding + elapsed } else { Duration::ZERO };
        let speed = if forwarding {
            ramp(FORWARD, self.forwarding)
        } else {
            context.settings.game_speed.share()
        };

        let mut milestone = None;
        if let Some(held) = self.rewinding {
            self.rewind(held, elapsed, context);
        } else if self.run.outcome() != Outcome::Playing {
            self.overtime += elapsed;
            if self.overtime >= DEATH_PAUSE && self.run.next_turn() {
                self.change(|_| ());
                context.sound("turn");
            }
        } else if self.is_frozen(context) {
            self.run.mode_mut().frozen_aim = true;
        } else {
            milestone = self.play(elapsed, speed, context);
        }
        self.camera.follow(
            self.frame(context).rect_of(self.run.world().player()).centre(),
            elapsed.mul_f32(speed.max(1.0)),
        );
        milestone
    }

    fn rewind(&mut self, held: Duration, elapsed: Duration, context: &mut Context) {
        self.rewinding = Some(held + elapsed);
        if self.run.world().played() > Tick::ZERO {
            if held.is_zero()
                || held.as_millis() / REWIND_SOUND.as_millis()
                    != (held + elapsed).as_millis() / REWIND_SOUND.as_millis()
            {
                context.sound("rewind");
            }
            self.run.rewind(Tick(self.clock.ticks(elapsed, ramp(REWIND, held))));
        }
    }

    fn play(&mut self, elapsed: Duration, speed: f32, context: &mut Context) -> Option<Milestone> {
        self.run.mode_mut().slowed |= speed < 1.0;
        for _ in 0..self.clock.ticks(elapsed, speed) {
            self.run.hold(self.keys(context));
            let started = Instant::now();
            self.run.tick();
            self.tick_cost = (self.tick_cost * 15 + started.elapsed()) / 16;
            let outcome = self.run.outcome();
            if speed <= LOUDEST_SPEED || outcome != Outcome::Playing {
                context.sounds.extend(sounds(self.run.now(), self.run.events()));
            }
            self.between = 0.0;
            if outcome != Outcome::Playing {
                self.hands.cancel();
                self.between = 1.0;
                return Some(if outcome == Outcome::Died {
                    Milestone::Died
                } else {
                    Milestone::Cleared
                });
            }
        }
        // After a jump in time it stays at 1 until there is a tick to move through.
        if self.between < 1.0 {
            self.between = self.clock.between();
        }
        None
    }

    fn frame(&self, context: &Context) -> Frame<'_> {
        Frame {
            between: self.between,
            overtime: Millis::from(self.overtime),
            options: context.options(),
            trails: Some(&self.trails),
            aiming: self.hands.is_aiming(),
            ..Frame::of(self.run.now())
        }
    }

    fn ghosts(&self) -> &[Vec<Record>] {
        &self.run.recording().turns[..self.run.turn().index()]
    }

    /// The level and its HUD, under the title `name`.
    pub fn draw(&self, list: &mut DrawList, context: &Context, name: &str, paused: bool) {
        let (world, frame, aim) = (self.run.world(), self.frame(context), self.aim(context));
        self.level_view.draw(list, self.camera.lens(), &frame);
        list.through(self.camera.lens(), |list| {
            prompts::draw(list, world, context);
            if paused || self.waiting || aim.is_some() {
                guides::draw_paths(list, &paths_ahead(world, self.ghosts(), LOOK_AHEAD));
            }
            match aim {
                Some(aim) => guides::draw_flight(
                    list,
                    &Flight::of_throw(world, self.ghosts(), aim),
                    world.player().load.is_some(),
                ),
                None => guides::draw_reach(list, &frame),
            }
            if context.shows_stats {
                crate::view::draw_shapes(list, &frame);
            }
        });
        if let Some(aim) = aim {
            let pointer = self.hands.is_by_pointer().then_some(context.controls.pointer);
            guides::draw_aim(
                list,
                aim,
                self.camera.lens().to_screen(frame.rect_of(world.player()).centre()),
                pointer,
            );
        }
        let status = match self.rewinding {
            _ if paused => hud::Status::Plain,
            Some(_) => hud::Status::Rewinding,
            None if self.waiting => hud::Status::Waiting,
            None if self.overtime > DEATH_PAUSE * 2 && self.run.outcome() == Outcome::Died => {
                hud::Status::OutOfTurns
            }
            None if !self.forwarding.is_zero() => {
                hud::Status::Forwarding(ramp(FORWARD, self.forwarding))
            }
            None => hud::Status::Plain,
        };
        hud::draw_veil(list, status, &frame, context);
        hud::draw(list, name, &self.run, &self.trails, context);
        if context.shows_stats {
            hud::draw_stats(list, world, self.tick_cost, context);
        }
    }
}

fn ramp((from, to, over): (f32, f32, Duration), held: Duration) -> f32 {
    from + (to - from) * held.div_duration_f32(over).min(1.0)
}
