use std::collections::VecDeque;
use std::time::Duration;

use glam::{IVec2, ivec2};
use keyboard_types::Code;

use super::Route;
use super::news::announce;
use super::quitting::quit;
use super::route::Next;
use super::router::screen_for;
use super::title::Title;
use crate::job::{Job, Jobs};
use crate::level::Place;
use crate::sim::{Rect, World};
use crate::store::settings::{Control, Settings};
use crate::store::{News, Profile, Save, Store, code};
use crate::ui::{
    Device, Input, Machine, Monitor, Pace, Request, STRIP, Screen, Stack, TouchPhase, TouchUse,
    Touches, Ui, Words, key_name,
};
use crate::view::{Align, DrawList, LINE, SCREEN, Sound, colour};

/// The most time that one frame may stand for. After a stall the game goes on from where it was.
const LONGEST_FRAME: Duration = Duration::from_millis(70);

/// The whole game but its window: a stack of screens, with the title at the bottom.
pub struct Game {
    ui: Ui,
    store: Store,
    stack: Stack<Route>,
    /// The settings as they were when last applied.
    applied: Settings,
    /// What came during a short wait, for the screen that follows it.
    held_back: VecDeque<Input>,
    /// What was dropped or pasted, while it is being read.
    dropped: Option<Job<Route>>,
    touches: Touches,
    has_had_jobs: bool,
    frame_time: Duration,
    has_focus: bool,
    /// For standard error.
    errors: Vec<anyhow::Error>,
}

impl Game {
    pub fn new(profile: Profile, jobs: Jobs, machine: Machine, route: Route) -> Self {
        let (applied, store) = (profile.settings.clone(), Store::new(profile, jobs.clone()));
        let (mut ui, for_screens) = (Ui::new(applied.clone(), jobs, machine), store.clone());
        let mut stack = Stack::new(move |route, ui| screen_for(route, &for_screens, ui));
        if !matches!(route, Route::Title) {
            stack.go(Some(Next::Push(Route::Title)), &mut ui);
        }
        stack.go(Some(Next::Push(route)), &mut ui);
        for control in applied.controls.without_keys() {
            ui.warn("control-unbound", &[("control", &ui.words.control(control))]);
        }
        Self {
            ui,
            store,
            stack,
            applied,
            held_back: VecDeque::new(),
            dropped: None,
            touches: Touches::default(),
            has_had_jobs: false,
            frame_time: Duration::ZERO,
            has_focus: true,
            errors: Vec::new(),
        }
    }

    pub fn handle(&mut self, input: &Input) {
        self.held_back.push_back(input.clone());
        self.deliver();
    }

    fn deliver(&mut self) {
        while self.stack.top().is_some_and(|top| !top.is_passing())
            && let Some(input) = self.held_back.pop_front()
        {
            match input {
                Input::Touch(id, phase, at) => self.touch(id, phase, at),
                _ => self.obey(&input),
            }
            self.apply_settings();
        }
    }

    fn touch(&mut self, id: i32, phase: TouchPhase, at: IVec2) {
        let usage = match (self.is_playing(), self.takes_drags()) {
            (true, _) => TouchUse::Playing,
            (_, true) => TouchUse::Drawing,
            _ => TouchUse::Menu,
        };
        // The first touch changes where everything is, so it presses nothing.
        if phase == TouchPhase::Down && !self.ui.is_touch() {
            (self.ui.controls.device, self.ui.feedback.needs_drawing) = (Device::Touch, true);
            return;
        }
        self.ui.controls.is_from_touch = true;
        for input in self.touches.read(id, phase, at, usage) {
            self.obey(&input);
        }
        self.ui.controls.is_from_touch = false;
    }

    fn obey(&mut self, input: &Input) {
        let (playing, typing, drawing) = (self.is_playing(), self.is_typing(), self.takes_drags());
        let (ui, stack) = (&mut self.ui, &mut self.stack);
        let signal = ui.controls.read(input, playing, typing);
        ui.feedback.needs_drawing = true;
        if let Input::Focus(has_focus) = input {
            self.has_focus = *has_focus;
        }
        // Someone who plays with Alt and Enter means neither as a shortcut.
        let is_alt_enter = |code| {
            matches!(code, Code::Enter | Code::NumpadEnter)
                && ui.controls.has_alt()
                && signal.control.is_none()
        };
        let is_command = |letter| {
            signal.letter == Some(letter) && ui.controls.has_command() && signal.control.is_none()
        };
        match (input, signal.key().map(|key| key.code)) {
            (Input::Close, _) => self.close(),
            (Input::Dropped(name), _) => {
                let (name, player) = (name.clone(), ui.settings.name.0.clone());
                self.dropped = Some(Route::opening(&self.store, name, player));
                self.open_dropped();
            }
            (Input::Pasted(text), _) if !typing && (!drawing || code::is_in(text)) => {
                let text = text.clone();
                self.dropped =
                    Some(self.store.in_slices(|_, effort| async move {
                        Route::of_pasted(&text, &effort).await
                    }));
                self.open_dropped();
            }
            (_, Some(_)) if is_command('o') => ui.feedback.requests.push(Request::Open),
            // A browser sends what is pasted by itself.
            (_, Some(_)) if is_command('v') => {
                ui.feedback.requests.extend((!ui.machine.is_browser).then_some(Request::Paste))
            }
            (_, Some(Code::F3)) => ui.shows_stats ^= true,
            (_, Some(code)) if code == Code::F11 || is_alt_enter(code) => {
                ui.settings.fullscreen ^= true
            }
            _ => stack.handle(&signal, ui),
        }
    }

    fn close(&mut self) {
        if !self.stack.raise_objection(&mut self.ui) {
            self.stack.close_from(1, &mut self.ui);
            self.stack.go(quit::<Title>(self.store.clone()), &mut self.ui);
        }
    }

    fn open_dropped(&mut self) {
        if let Some(route) =
            Job::take_finished(&mut self.dropped).and_then(|route| self.ui.opened(route))
            && !self.stack.raise_objection(&mut self.ui)
        {
            if let Route::Watch(replay) | Route::Challenge(replay) = &route
                && replay.recording.mode.borrowed
            {
                self.store.save(Save::Friend(replay.clone()));
            }
            self.stack.close_overlays(&mut self.ui);
            self.stack.go(Some(Next::Open(route)), &mut self.ui);
        }
    }

    fn apply_settings(&mut self) {
        let ui = &mut self.ui;
        if ui.settings == self.applied {
            return;
        }
        if ui.settings.language != self.applied.language {
            ui.words = Words::new(ui.settings.language.tag(&ui.machine.locales));
        }
        ui.controls.rebind(&ui.settings.controls);
        self.applied.clone_from(&ui.settings);
        self.store.save(Save::Settings(self.applied.clone()));
    }

    /// `elapsed` is the real time since the last call.
    pub fn advance(&mut self, elapsed: Duration) {
        let has_jobs = self.ui.jobs.take_activity();
        let is_changing = has_jobs | std::mem::replace(&mut self.has_had_jobs, has_jobs)
            || self.pace() == Pace::Moving;
        self.ui.feedback.needs_drawing |= self.ui.feedback.notices.advance(elapsed) || is_changing;
        self.ui.time += elapsed;
        self.frame_time = (self.frame_time * 7 + elapsed.min(Duration::from_secs(1))) / 8;
        self.hear_news(elapsed);
        self.open_dropped();

        let elapsed = elapsed.min(LONGEST_FRAME);
        if let Some(signal) = self.ui.controls.repeat(elapsed) {
            self.stack.handle(&signal, &mut self.ui);
        }
        self.stack.advance(elapsed, &mut self.ui);
        self.apply_settings();
        self.deliver();
        self.has_had_jobs |= self.ui.jobs.take_activity();
    }

    fn hear_news(&mut self, elapsed: Duration) {
        for news in self.store.advance(elapsed) {
            self.report(news);
        }
        for error in self.ui.jobs.take_failures() {
            self.ui.fail("job-failed", &error);
        }
    }

    pub fn draw(&self) -> DrawList {
        let mut list = DrawList::new(SCREEN);
        list.prose_scale = self.ui.prose_scale();
        list.own_letters = self.ui.words.own_letters();
        self.stack.draw(&mut list, &self.ui);
        self.ui.feedback.notices.draw(&mut list);
        if self.ui.shows_stats {
            let time = format!("{:.1}", self.frame_time.as_secs_f32() * 1e3);
            list.text(
                &self.ui.say_with("stats-frame", &[("time", &time)]),
                ivec2(4, LINE / 4),
                Align::Left,
                colour::LIME,
            );
        }
        list
    }

    /// The same, with the buttons for thumbs if they are in use, and where its top left corner is.
    /// `area` is the whole screen, in the picture's pixels.
    pub fn draw_in(&mut self, area: Rect) -> (DrawList, IVec2) {
        self.touches.area = area;
        self.ui.clear_strip = if self.ui.is_touch() { self.touches.clear_strip() } else { STRIP };
        if !self.ui.is_touch() || !self.is_playing() {
            return (self.draw(), IVec2::ZERO);
        }
        let mut list = self.draw().with_margins(area);
        self.touches.draw_buttons(&mut list, &self.ui);
        (list, area.min)
    }

    pub fn pace(&self) -> Pace {
        let top = match self.stack.top().map_or(Pace::Still, Screen::pace) {
            Pace::Moving
                if !self.has_focus && !self.stack.top().is_some_and(Screen::is_overlay) =>
            {
                Pace::Still
            }
            pace => pace,
        };
        let is_awaiting = self.has_had_jobs || self.dropped.is_some() || self.store.is_busy();
        if self.stack.is_fading() || self.ui.controls.is_repeating() {
            Pace::Moving
        } else if is_awaiting || !self.notices().is_empty() {
            top.max(Pace::Watching)
        } else {
            top
        }
    }

    /// Whether there is anything new to draw since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.ui.feedback.needs_drawing)
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.ui.feedback.sounds)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.ui.feedback.requests)
    }

    /// How one of those went.
    pub fn report(&mut self, news: News) {
        self.errors.extend(announce(news, &mut self.ui));
    }

    /// Saves the open turn, without closing anything.
    pub fn checkpoint(&mut self) {
        self.stack.checkpoint(&mut self.ui);
    }

    pub fn has_unsaved(&self) -> bool {
        self.store.has_failures()
    }

    /// For when the player has left full screen by the platform's own means.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        (self.ui.settings.fullscreen, self.applied.fullscreen) = (fullscreen, fullscreen);
    }

    pub fn is_playing(&self) -> bool {
        self.stack.top().is_some_and(Screen::is_playing)
    }

    pub fn takes_drags(&self) -> bool {
        self.stack.top().is_some_and(Screen::takes_drags)
    }

    pub fn take_errors(&mut self) -> Vec<anyhow::Error> {
        std::mem::take(&mut self.errors)
    }

    /// None in the background.
    pub fn music(&self) -> Option<Place> {
        self.stack.downwards().find_map(Screen::music).filter(|_| self.has_focus)
    }

    pub fn settings(&self) -> &Settings {
        &self.ui.settings
    }

    /// For what a shell has to say itself.
    pub fn words(&self) -> &Words {
        &self.ui.words
    }

    /// What prompts call the key of a control.
    pub fn key_name(&self, control: Control) -> String {
        key_name(control, &self.ui)
    }

    pub fn set_monitor(&mut self, monitor: Monitor) {
        self.ui.machine.monitor = monitor;
    }

    pub fn is_typing(&self) -> bool {
        self.stack.top().is_some_and(Screen::is_typing)
    }

    pub fn has_quit(&self) -> bool {
        self.stack.top().is_none()
    }

    pub fn screen_name(&self) -> &'static str {
        self.stack.top().map_or("", Screen::name)
    }

    pub fn world(&self) -> Option<&World> {
        self.stack.whole()?.world()
    }

    pub fn notices(&self) -> Vec<&str> {
        self.ui.feedback.notices.texts().collect()
    }

    /// For the window: the level and turn on show, as a task bar would want them.
    pub fn title(&self) -> String {
        let Some(world) = self.world() else { return "Deadweight".into() };
        let name = self.ui.words.level_name(&world.arena().level);
        format!(
            "{name} - {} - Deadweight",
            self.ui.say_with("hud-turn", &[("turn", &world.turn())])
        )
    }

    /// For when the window is gone, however that came about. Every screen saves its work, and the
    /// job gives the causes of whatever could not be saved. None if the game has quit already.
    pub fn shut_down(&mut self) -> Option<Job<Vec<String>>> {
        self.stack.top()?;
        self.stack.close_from(0, &mut self.ui);
        Some(self.store.flush())
    }
}
