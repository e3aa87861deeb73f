//! Real time and presses in, ticks out.

use std::sync::Arc;
use std::time::Duration;

use super::aiming::Hands;
use super::changes::Changes;
use super::going_back::{GoingBack, Ramp};
use super::inspector::Inspector;
use super::study::Study;
use super::table::{Standing, Table, Wish};
use super::{Bearings, Change, Forecasts, hud};
use crate::level::Level;
use crate::run::{Followed, History, Rival, Run, Shadow};
use crate::sim::{Action, Aim, Keys, Outcome, Tick};
use crate::store::Replay;
use crate::store::settings::{Control, MouseButton};
use crate::ui::{Input, Pace, STRIP, Signal, Ui};
use crate::view::{DEATH_PAUSE, RunView};

pub(super) const FORWARD: Ramp = Ramp(2.0, 8.0, Duration::from_millis(1200));
/// A press this soon after a death was meant for the life before it. A later one cuts the pause short.
const TOO_SOON: Duration = Duration::from_millis(150);

pub struct Live {
    pub(super) view: RunView<Run>,
    pub(super) changes: Changes,
    pub(super) forecasts: Forecasts,
    pub(super) hands: Hands,
    pub(super) aim: Option<Aim>,
    pub(super) back: GoingBack,
    /// How long fast-forward has been held.
    pub(super) forwarding: Duration,
    /// Time stands still until the player presses something, as it does when a turn begins.
    pub(super) waiting: bool,
    pub(super) table: Option<Table>,
    pub(super) study: Study,
    pub(super) inspector: Inspector,
    pub(super) shadow: Shadow,
    pub(super) bearings: Option<Bearings>,
    pub rival: Option<Arc<Rival>>,
    frames: u32,
    time_played: Duration,
    /// For the F3 overlay.
    pub(super) tick_cost: Duration,
}

impl Live {
    pub fn new(run: Run) -> Self {
        Self {
            bearings: Bearings::of(&run.arena().level),
            rival: None,
            view: RunView::new(run),
            changes: Changes::default(),
            forecasts: Forecasts::default(),
            hands: Hands::default(),
            aim: None,
            back: GoingBack::default(),
            forwarding: Duration::ZERO,
            waiting: true,
            table: None,
            study: Study::default(),
            inspector: Inspector::default(),
            shadow: Shadow::default(),
            frames: 0,
            time_played: Duration::ZERO,
            tick_cost: Duration::ZERO,
        }
    }

    /// Sets its clock going without a press.
    pub fn start(&mut self) {
        self.waiting = false;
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

    pub fn is_retaking(&self) -> bool {
        self.changes.retake.is_some()
    }

    /// The run as it stands. None if not a tick has been played.
    pub fn replay(&self, ui: &Ui) -> Option<Replay> {
        let replay = match &self.changes.retake {
            Some(retake) if self.run().outcome() != Outcome::Cleared => retake.replay.clone(),
            _ if self.run().recording().is_empty() => return None,
            _ => Replay::of(self.run()),
        };
        let frame_rate =
            (f64::from(self.frames) / self.time_played.as_secs_f64().max(1e-3)).round() as u16;
        Some(replay.signed(&ui.settings.name.0, (ui.machine.date)().timestamp(), frame_rate))
    }

    pub fn overtime(&self) -> Duration {
        self.view.overtime()
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    /// Whether a turn is about to begin, and nothing else is going on.
    pub fn is_at_start(&self) -> bool {
        self.waiting
            && self.run().world().played() == Tick::ZERO
            && self.table.is_none()
            && !self.is_changing()
    }

    /// If so, presses work the timeline as they would a menu.
    pub fn is_at_table(&self) -> bool {
        self.table.is_some()
    }

    pub fn is_changing(&self) -> bool {
        self.changes.progress().is_some()
    }

    pub fn pace(&self) -> Pace {
        if self.waiting && !self.is_at_start() { Pace::Still } else { Pace::Moving }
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
        (self.table, self.inspector) = Default::default();
    }

    /// The same, and it will wait for a press before it goes on.
    pub fn leave(&mut self) {
        self.interrupt();
        self.settle();
    }

    fn let_go(&mut self) {
        self.hands.cancel();
        self.back.held = None;
    }

    fn settle(&mut self) {
        self.hands.cancel();
        self.waiting = self.table.is_some() || !self.run().turn_is_over();
        (self.forecasts, self.back, self.inspector, self.forwarding) = Default::default();
    }

    /// At the present, or at some other moment.
    pub fn open_table(&mut self, moment: Option<Tick>, ui: &mut Ui) {
        self.wait();
        self.back = GoingBack::default();
        if self
            .study
            .survey
            .as_ref()
            .is_none_or(|survey| *survey.recording != *self.run().recording())
        {
            self.study = Study::default();
        }
        self.table = Some(Table::new(self.run(), moment));
        self.tend(false, ui);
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
        self.table = None;
        self.changes.start_in_level(level, &self.view.run, &ui.jobs);
        self.finish_change(ui);
    }

    /// Puts the new run in place, if it is ready.
    pub fn finish_change(&mut self, ui: &mut Ui) {
        let before_retake = self.changes.retake.as_ref().and_then(|retake| retake.survey.clone());
        let Some((change, run)) = self.changes.finished(&mut self.view.run, &ui.jobs) else {
            return;
        };
        let (old, was) = (self.view.replace(run), (self.back.held, self.waiting));
        if !Arc::ptr_eq(old.arena(), self.run().arena()) {
            self.bearings = Bearings::of(&self.run().arena().level);
        }
        let survey = self.study.survey.clone();
        self.settle();
        self.study.outdate(match change {
            Change::Edit(..) => survey.clone().map(|survey| (survey, None)),
            Change::Rejoin => before_retake.map(|survey| (survey, Some(old.turn()))),
            _ => None,
        });
        match (change, &mut self.changes.retake) {
            (Change::TurnBefore, _) => (self.back.held, self.waiting) = (was.0, false),
            (Change::Level, _) => self.waiting |= was.1,
            (Change::Retake(..), Some(retake)) => retake.survey = survey,
            _ => {}
        }
        change.announce(self.run().turn() < old.turn(), ui);
    }

    fn begin_rewind(&mut self, ui: &mut Ui) {
        self.hands.cancel();
        self.back.held = Some(Duration::ZERO);
        if self.changes.start(Change::TurnBefore, &self.view.run, &ui.jobs) {
            self.finish_change(ui);
        } else if self.run().world().played() > Tick::ZERO {
            self.changes.remember(&mut self.view.run);
            self.view.run.count_rewind();
        }
    }

    /// For signals that a menu beside the level has had.
    pub fn inspect(&mut self, signal: &Signal, ui: &Ui) {
        self.inspector.handle(signal, ui);
    }

    pub fn handle(&mut self, signal: &Signal, ui: &mut Ui) {
        if self.waiting {
            self.inspect(signal, ui);
        }
        if self.table.is_some() {
            return self.handle_table(signal, ui);
        }
        if signal.input == Input::Mouse(MouseButton::Left, true)
            && STRIP.contains(ui.controls.pointer)
        {
            if let Some(moment) = hud::moment_under(ui.controls.pointer, self.run(), ui) {
                self.open_table(Some(moment), ui);
            }
            return;
        }
        let Some((control, down)) = signal.control else { return };
        match (control, Change::of(control, self.run())) {
            (Control::Rewind, _) if !down => {
                self.waiting |=
                    self.back.held.take().is_some() && self.run().world().played() == Tick::ZERO;
            }
            (_, Some(change)) if down => self.change(change, ui),
            (Control::Timeline, _) if down => self.open_table(None, ui),
            // The key stops time, since a label would be of no use in mid-jump.
            (Control::Inspect, _) if down && !self.waiting => {
                self.wait();
                self.inspect(signal, ui);
            }
            (Control::Pause | Control::Hint | Control::Inspect | Control::RemoveGhost, _) => {}
            _ => self.press(control, down, signal, ui),
        }
    }

    fn handle_table(&mut self, signal: &Signal, ui: &mut Ui) {
        let Some(table) = &mut self.table else { return };
        match table.handle(signal, ui) {
            Some(Wish::Close) => {
                self.table = None;
                self.settle();
            }
            Some(Wish::Change(change)) => {
                self.table.take_if(|_| matches!(change, Change::Retake(..) | Change::Retry));
                self.change(change, ui);
            }
            None => {}
        }
        self.tend(false, ui);
    }

    fn press(&mut self, control: Control, down: bool, signal: &Signal, ui: &mut Ui) {
        let cuts_pause = down
            && !matches!(control, Control::Die | Control::Rewind)
            && self.overtime() >= TOO_SOON;
        if cuts_pause && self.run().outcome() == Outcome::Died && !self.is_changing() {
            self.next_turn(ui);
        }
        if down && std::mem::take(&mut self.waiting) {
            self.view.sought();
        }
        let player = *self.run().world().player();
        match (control, down) {
            _ if self.is_changing() || self.back.held.is_some() => return,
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
        if !self.is_frozen(ui) {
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

    fn next_turn(&mut self, ui: &mut Ui) {
        if self.is_retaking() && self.run().outcome() == Outcome::Died {
            self.change(Change::Rejoin, ui);
        } else if self.view.run.next_turn() {
            self.view.jumped();
            self.settle();
            self.study = Study::default();
            ui.sound("turn");
        }
    }

    /// Returns how the turn ended, if it just did.
    pub fn advance(&mut self, elapsed: Duration, ui: &mut Ui) -> Option<Outcome> {
        if self.is_at_start() {
            self.view.idle(elapsed);
        }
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
        if self.back.is_under_way() {
            self.back.advance(&mut self.view, elapsed, ui);
        } else if self.run().turn_is_over() {
            self.view.play(elapsed, 1.0, Run::tick);
            if self.overtime() >= DEATH_PAUSE {
                self.next_turn(ui);
            }
        } else if self.is_frozen(ui) {
            self.view.run.mode_mut().frozen_aim = true;
        } else {
            return self.play(elapsed, ui);
        }
        None
    }

    fn play(&mut self, elapsed: Duration, ui: &mut Ui) -> Option<Outcome> {
        let speed = if ui.controls.holds(Control::Forward) {
            FORWARD.speed(self.forwarding)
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
        self.shadow.follow(&self.view.run);
        self.study.tend(&self.view.run, self.table.is_some(), ui);
        self.aim = self.present_aim(ui);
        let standing = Standing {
            is_settled: self.study.is_current && !self.is_changing(),
            can_take_back: self.can_take_back(),
            is_retaking: self.is_retaking(),
        };
        match &mut self.table {
            Some(table) => {
                table.tend(&self.view.run, self.study.survey.as_ref(), standing, &ui.jobs)
            }
            None => self.forecasts.tend(&self.view.run, paused || self.waiting, self.aim, &ui.jobs),
        }
    }
}
