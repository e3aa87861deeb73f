//! Real time and presses in, ticks out.

use std::time::Duration;

use super::aiming::Hands;
use super::changes::Changes;
use super::hud::Status;
use super::{Change, Forecasts, guides, hud, prompts};
use crate::job::Job;
use crate::level::Level;
use crate::run::{Followed, History, Run, Timeline};
use crate::sim::{Action, Aim, Keys, Outcome, Tick};
use crate::store::Replay;
use crate::store::settings::Control;
use crate::ui::{Input, Signal, Ui};
use crate::view::{DEATH_PAUSE, DrawList, Frame, RunView, Ticker, draw_shapes};

/// The speeds that holding the key starts at and reaches, and how long that takes.
const FORWARD: (f32, f32, Duration) = (2.0, 8.0, Duration::from_millis(1200));
const REWIND: (f32, f32, Duration) = (1.5, 6.0, Duration::from_millis(2500));
const REWIND_SOUND: Duration = Duration::from_millis(250);

/// In a crowd a seek takes several frames, and the ticks to go back add up meanwhile.
#[derive(Default)]
struct GoingBack {
    ticker: Ticker,
    owed: Tick,
    seeking: Option<Job<Timeline>>,
}

pub struct Live {
    view: RunView<Run>,
    changes: Changes,
    forecasts: Forecasts,
    hands: Hands,
    aim: Option<Aim>,
    /// How long rewind, and fast-forward, have been held.
    rewinding: Option<Duration>,
    forwarding: Duration,
    back: GoingBack,
    /// Time stands still until the player does something, as after a run is brought back mid-jump.
    waiting: bool,
    frames: u32,
    time_played: Duration,
    /// For the F3 overlay.
    tick_cost: Duration,
}

impl Live {
    pub fn new(run: Run) -> Self {
        Self {
            waiting: run.world().played() > Tick::ZERO,
            view: RunView::new(run),
            changes: Changes::default(),
            forecasts: Forecasts::default(),
            hands: Hands::default(),
            aim: None,
            rewinding: None,
            forwarding: Duration::ZERO,
            back: Default::default(),
            frames: 0,
            time_played: Duration::ZERO,
            tick_cost: Duration::ZERO,
        }
    }

    pub fn run(&self) -> &Run {
        &self.view.run
    }

    /// As it will be once any change has finished.
    pub fn level(&self) -> &Level {
        &self.changes.arena().unwrap_or(self.run().arena()).level
    }

    pub fn history(&mut self) -> &mut History {
        &mut self.changes.history
    }

    pub fn can_take_back(&self) -> bool {
        !self.changes.history.is_empty()
    }

    /// The run as it stands. None if not a tick has been played.
    pub fn replay(&self, ui: &Ui) -> Option<Replay> {
        let frame_rate =
            (f64::from(self.frames) / self.time_played.as_secs_f64().max(1e-3)).round() as u16;
        let date = (ui.machine.date)().timestamp();
        (!self.run().recording().is_empty())
            .then(|| Replay::of(self.run()).signed(&ui.settings.name.0, date, frame_rate))
    }

    pub fn overtime(&self) -> Duration {
        self.view.overtime()
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    pub fn is_changing(&self) -> bool {
        self.changes.progress().is_some()
    }

    /// Stops time until the next press.
    pub fn wait(&mut self) {
        self.let_go();
        self.waiting = true;
    }

    /// For when a menu comes between the player and the level.
    pub fn interrupt(&mut self) {
        self.let_go();
        self.changes.cancel();
    }

    /// The same, and if it is in mid-turn it will wait for a press before it goes on.
    pub fn leave(&mut self) {
        self.changes.cancel();
        self.settle();
    }

    fn let_go(&mut self) {
        self.hands.cancel();
        self.rewinding = None;
    }

    fn settle(&mut self) {
        self.let_go();
        self.waiting = self.run().world().played() > Tick::ZERO && !self.run().turn_is_over();
        (self.forecasts, self.back) = Default::default();
    }

    pub fn change(&mut self, change: Change, ui: &mut Ui) {
        if change == Change::TakeBack && !self.can_take_back() {
            ui.tell("nothing-to-take-back", &[]);
        }
        self.changes.start(change, &self.view.run, &ui.jobs);
        self.finish_change(ui);
    }

    /// The keys so far are pressed again in `level`.
    pub fn set_level(&mut self, level: Level, ui: &mut Ui) {
        self.changes.start_in_level(level, &self.view.run, &ui.jobs);
        self.finish_change(ui);
    }

    /// Puts the new run in place, if it is ready.
    pub fn finish_change(&mut self, ui: &mut Ui) {
        let Some((change, run)) = self.changes.finished(&mut self.view.run, &ui.jobs) else {
            return;
        };
        let (old, was) = (self.view.replace(run), (self.rewinding, self.waiting));
        self.settle();
        match change {
            Change::TurnBefore => (self.rewinding, self.waiting) = (was.0, false),
            Change::Level => self.waiting |= was.1,
            _ => {}
        }
        change.announce(self.run().turn() < old.turn(), ui);
    }

    fn begin_rewind(&mut self, ui: &mut Ui) {
        self.hands.cancel();
        self.rewinding = Some(Duration::ZERO);
        if self.changes.start(Change::TurnBefore, &self.view.run, &ui.jobs) {
            self.finish_change(ui);
        } else if self.run().world().played() > Tick::ZERO {
            self.changes.history.remember(&mut self.view.run);
            self.view.run.count_rewind();
        }
    }

    pub fn handle(&mut self, signal: &Signal, ui: &mut Ui) {
        let Some((control, down)) = signal.control else { return };
        self.waiting &= !down || matches!(control, Control::Pause | Control::Hint);
        if let Some(change) = Change::of(control).filter(|_| down) {
            return self.change(change, ui);
        }
        let player = *self.run().world().player();
        match (control, down) {
            (Control::Rewind, false) => self.rewinding = None,
            _ if self.is_changing() || self.rewinding.is_some() => return,
            (Control::Rewind, true) => return self.begin_rewind(ui),
            _ if self.run().turn_is_over() => return,
            (Control::Die, true) => self.view.run.press(Action::Die),
            (Control::Grab, true) => {
                if let Some(grab) =
                    self.hands.press(&player, matches!(signal.input, Input::Mouse(..)))
                {
                    self.view.run.press(grab);
                }
            }
            (Control::Grab, false) => {
                if let Some(aim) = self.present_aim(ui) {
                    self.view.run.press(Action::Throw(aim));
                }
                self.hands.cancel();
            }
            (Control::Drop, true) => {
                let was_aiming = self.hands.cancel();
                if !was_aiming {
                    self.view.run.press(Action::Drop);
                }
            }
            (_, true)
                if self.hands.takes_walking(&ui.controls)
                    && !matches!(signal.input, Input::Stick(..)) =>
            {
                self.hands.tap(control)
            }
            _ => {}
        }
        // At once, and not at the next tick, by when a quick tap would be over.
        if !self.run().turn_is_over() && !self.is_frozen(ui) {
            self.view.run.hold(self.keys(ui));
        }
    }

    fn keys(&self, ui: &Ui) -> Keys {
        let keys = ui.controls.keys();
        if self.hands.takes_walking(&ui.controls) { Keys { walk: 0, ..keys } } else { keys }
    }

    fn present_aim(&self, ui: &Ui) -> Option<Aim> {
        let pointer = self.view.lens().to_level(ui.controls.pointer);
        self.hands.aim(self.run().world().player(), pointer, &self.run().arena().tuning)
    }

    fn is_frozen(&self, ui: &Ui) -> bool {
        self.waiting || (ui.settings.freeze_while_aiming && self.hands.is_aiming())
    }

    /// Returns how the turn ended, if it just did.
    pub fn advance(&mut self, elapsed: Duration, ui: &mut Ui) -> Option<Outcome> {
        if self.waiting || self.is_changing() {
            return None;
        }
        (self.frames, self.time_played) =
            (self.frames.saturating_add(1), self.time_played + elapsed);
        self.hands.advance(elapsed, self.view.run.world().player(), &ui.controls);
        self.forwarding = if ui.controls.holds(Control::Forward) {
            self.forwarding + elapsed
        } else {
            Duration::ZERO
        };
        if self.rewinding.is_some() || self.back.seeking.is_some() {
            self.rewind(elapsed, ui);
        } else if self.run().turn_is_over() {
            self.view.play(elapsed, 1.0, Run::tick);
            if self.overtime() >= DEATH_PAUSE && self.view.run.next_turn() {
                self.view.jumped();
                self.settle();
                ui.sound("turn");
            }
        } else if self.is_frozen(ui) {
            self.view.run.mode_mut().frozen_aim = true;
        } else {
            return self.play(elapsed, ui);
        }
        None
    }

    fn rewind(&mut self, elapsed: Duration, ui: &mut Ui) {
        let GoingBack { ticker, owed, seeking } = &mut self.back;
        if let Some(held) = self.rewinding.filter(|_| self.view.run.world().played() > Tick::ZERO) {
            let beat = |held: Duration| held.as_millis() / REWIND_SOUND.as_millis();
            if held.is_zero() || beat(held) != beat(held + elapsed) {
                ui.sound("rewind");
            }
            self.rewinding = Some(held + elapsed);
            *owed += Tick(ticker.ticks(elapsed, ramp(REWIND, held)));
            if seeking.is_none() && *owed > Tick::ZERO {
                let seek = self.view.run.seek_back(std::mem::take(owed));
                *seeking = Some(ui.jobs.start(|effort| async move { Ok(seek.run(&effort).await) }));
            }
        }
        if let Some(timeline) = ui.jobs.collect(seeking) {
            self.view.run.rewind_to(timeline);
            self.view.sought();
        }
        self.view.follow(elapsed);
    }

    fn play(&mut self, elapsed: Duration, ui: &mut Ui) -> Option<Outcome> {
        let speed = if ui.controls.holds(Control::Forward) {
            ramp(FORWARD, self.forwarding)
        } else {
            ui.settings.game_speed.share()
        };
        self.view.run.mode_mut().slowed |= speed < 1.0;
        let (keys, uptime) = (self.keys(ui), ui.machine.uptime);
        ui.feedback.sounds.extend(self.view.play(elapsed, speed, |run| {
            run.hold(keys);
            let started = uptime();
            run.tick();
            self.tick_cost = (self.tick_cost * 15 + (uptime() - started)) / 16;
        }));
        let ending = self.run().turn_is_over().then(|| self.run().outcome())?;
        self.hands.cancel();
        Some(ending)
    }

    /// Starts and collects its jobs before each frame.
    pub fn tend(&mut self, paused: bool, ui: &mut Ui) {
        self.finish_change(ui);
        self.view.trace(&ui.jobs);
        self.aim = self.present_aim(ui);
        self.forecasts.tend(&self.view.run, paused || self.waiting, self.aim, &ui.jobs);
    }

    fn status(&self) -> Status {
        match self.changes.progress() {
            Some(progress) => Status::Changing(progress),
            None if self.rewinding.is_some() => Status::Rewinding,
            None if self.waiting => Status::Waiting,
            None if self.overtime() > DEATH_PAUSE * 2 && self.run().outcome() == Outcome::Died => {
                Status::OutOfTurns
            }
            None if !self.forwarding.is_zero() => {
                Status::Forwarding(ramp(FORWARD, self.forwarding))
            }
            None => Status::Plain,
        }
    }

    /// The level and its HUD, under the title `name`.
    pub fn draw(&self, list: &mut DrawList, ui: &Ui, name: &str, paused: bool) {
        let (world, frame) = (
            self.run().world(),
            Frame { aiming: self.hands.is_aiming(), ..self.view.frame(ui.options()) },
        );
        self.view.draw(list, &frame);
        list.through(self.view.lens(), |list| {
            prompts::draw(list, world, ui);
            self.forecasts.draw(list);
            if self.aim.is_none() {
                guides::draw_reach(list, &frame);
            }
            if ui.shows_stats {
                draw_shapes(list, &frame);
            }
        });
        if let Some(aim) = self.aim {
            let thrower = self.view.lens().to_screen(frame.rect_of(world.player()).centre());
            guides::draw_aim(
                list,
                aim,
                thrower,
                self.hands.is_by_pointer().then_some(ui.controls.pointer),
            );
        }
        hud::draw_veil(list, if paused { Status::Plain } else { self.status() }, &frame, ui);
        hud::draw(list, name, self.run(), &self.view.trails, ui);
        if ui.shows_stats {
            hud::draw_stats(list, world, self.tick_cost, ui);
        }
    }
}

fn ramp((from, to, over): (f32, f32, Duration), held: Duration) -> f32 {
    from + (to - from) * held.div_duration_f32(over).min(1.0)
}
