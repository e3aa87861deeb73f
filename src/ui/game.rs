use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::clock::LONGEST_FRAME;
use super::context::Context;
use super::controls::{Input, Signal};
use super::editor::{Document, Editor};
use super::play::Play;
use super::screen::{Next, Pace, Screen};
use super::screens::{Title, Viewer};
use super::viewport::Monitor;
use crate::level::Place;
use crate::sim::{Rect, World};
use crate::store::replay::envelope;
use crate::store::settings::Settings;
use crate::store::{Home, LevelFile, Replay, files};
use crate::view::{Align, DrawList, LINE, SCREEN, Sound, colour};

const FADE: Duration = Duration::from_millis(180);

/// What the window opens on.
#[expect(clippy::large_enum_variant, reason = "there is one, for a moment")]
pub enum Opening {
    Title,
    Play(LevelFile),
    /// A replay, and its file.
    Watch(Replay, std::path::PathBuf),
    Edit(Option<Document>),
    /// The toy, with this many ghosts.
    Crowd(usize),
}

impl Opening {
    /// A replay or a level, by what is in it; or a campaign level's name.
    pub fn of(path: &Path) -> Result<Self> {
        let named_so = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(Replay::EXTENSION));
        if named_so || (path.is_file() && envelope::is_replay(&files::read(path)?)) {
            Ok(Self::Watch(Replay::load(path)?, path.to_owned()))
        } else {
            LevelFile::find(path).map(Self::Play)
        }
    }

    fn screen(self, context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(match self {
            Self::Title => return None,
            Self::Play(file) => Box::new(Play::new(file, context)),
            Self::Watch(replay, path) => Box::new(Viewer::of_file(replay, &path, context)),
            Self::Edit(document) => Box::new(Editor::new(document, context)),
            Self::Crowd(ghosts) => Box::new(Play::crowd(ghosts)),
        })
    }
}

/// The whole game but its window: a stack of screens, with the title at the bottom.
pub struct Game {
    context: Context,
    screens: Vec<Box<dyn Screen>>,
    /// What is left of fading in the top screen.
    fade: Duration,
    frame_time: Duration,
    has_focus: bool,
    /// For standard error.
    complaints: Vec<anyhow::Error>,
}

impl Game {
    pub fn new(home: Home, opening: Opening) -> Self {
        let (mut context, error) = Context::new(home);
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::default())];
        screens.extend(opening.screen(&mut context));
        Self {
            context,
            screens,
            fade: FADE,
            frame_time: Duration::ZERO,
            has_focus: true,
            complaints: error.into_iter().collect(),
        }
    }

    pub fn handle(&mut self, input: &Input) {
        let Some(top) = self.screens.last() else { return };
        let (playing, typing) = (top.is_playing(), top.is_typing());
        let signal =
            self.context.controls.read(input, &self.context.settings.controls, playing, typing);
        self.context.changed = true;
        let next = match input {
            Input::Close => (!self.is_held_open()).then_some(Next::Quit),
            Input::Dropped(_) if self.is_held_open() => None,
            Input::Dropped(path) => self.context.opened(Opening::of(path)).and_then(|opening| {
                // Leaving saves the old level's run, which the new screen may be about to offer.
                self.close_levels();
                opening.screen(&mut self.context).map(Next::Push)
            }),
            _ if signal.key().is_some_and(|key| key.position == "F3") => {
                self.context.shows_stats ^= true;
                None
            }
            _ if signal.key().is_some_and(|key| key.position == "F11") => {
                self.context.settings.fullscreen ^= true;
                self.context.save_settings();
                None
            }
            _ => self.send(&signal),
        };
        if let Input::Focus(has_focus) = input {
            self.has_focus = *has_focus;
        }
        self.go(next);
    }

    fn send(&mut self, signal: &Signal) -> Option<Next> {
        self.screens.last_mut()?.handle(signal, &mut self.context)
    }

    /// If a screen has unsaved work, brings it to the top to ask about it.
    fn is_held_open(&mut self) -> bool {
        let objector = self
            .screens
            .iter_mut()
            .rposition(|screen| screen.objects_to_closing(&mut self.context));
        objector.inspect(|&index| self.close_from(index + 1)).is_some()
    }

    fn close_from(&mut self, index: usize) {
        self.screens.drain(index..).rev().for_each(|mut screen| screen.close(&mut self.context));
    }

    fn close_levels(&mut self) {
        self.close_from(
            self.screens
                .iter()
                .position(|screen| screen.holds_level())
                .unwrap_or(self.screens.len()),
        );
    }

    fn go(&mut self, next: Option<Next>) {
        let Some(next) = next else { return };
        let top = self.screens.len() - 1;
        match next {
            Next::Push(screen) => self.screens.push(screen),
            Next::Back => {
                self.close_from(top);
                self.screens
                    .last_mut()
                    .into_iter()
                    .for_each(|screen| screen.resume(&mut self.context));
            }
            Next::Replace(screen) => {
                self.close_from(top);
                self.screens.push(screen);
            }
            Next::Open(make) => {
                self.close_levels();
                self.screens.push(make(&mut self.context));
            }
            Next::Quit => self.close_from(0),
        }
        self.fade = FADE;
    }

    /// `elapsed` is the real time since the last call.
    pub fn advance(&mut self, elapsed: Duration) {
        self.context.time += elapsed;
        self.context.changed |=
            self.context.notices.advance(elapsed) || self.pace() == Pace::Moving;
        self.complaints.extend(self.context.collect_saves());
        self.frame_time = (self.frame_time * 7 + elapsed.min(Duration::from_secs(1))) / 8;
        let elapsed = elapsed.min(LONGEST_FRAME);
        self.fade = self.fade.saturating_sub(elapsed);
        if let Some(signal) = self.context.controls.repeat(elapsed) {
            let next = self.send(&signal);
            self.go(next);
        }
        let next = self.screens.last_mut().and_then(|top| top.advance(elapsed, &mut self.context));
        self.go(next);
    }

    pub fn draw(&self) -> DrawList {
        let mut list = DrawList::new(SCREEN);
        if let Some(top) = self.screens.last() {
            top.draw(&mut list, &self.context);
        }
        list.fill(
            Rect::at(glam::IVec2::ZERO, SCREEN),
            colour::INK.faded(self.fade.div_duration_f32(FADE)),
        );
        self.context.notices.draw(&mut list);
        if self.context.shows_stats {
            let text = self.context.say_with(
                "stats-frame",
                &[("time", &format_args!("{:.1}", self.frame_time.as_secs_f32() * 1e3))],
            );
            list.text(&text, glam::ivec2(4, LINE / 4), Align::Left, colour::LIME);
        }
        list
    }

    pub fn pace(&self) -> Pace {
        let top = match self.screens.last().map_or(Pace::Still, |top| top.pace()) {
            Pace::Moving if !self.has_focus => Pace::Still,
            pace => pace,
        };
        if !self.fade.is_zero() || self.context.controls.is_repeating() {
            Pace::Moving
        } else if self.context.is_saving() || self.context.notices.texts().next().is_some() {
            top.max(Pace::Watching)
        } else {
            top
        }
    }

    /// Whether there is anything new to draw since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.context.changed)
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.context.sounds)
    }

    pub fn take_complaints(&mut self) -> Vec<anyhow::Error> {
        std::mem::take(&mut self.complaints)
    }

    /// None in the background.
    pub fn music(&self) -> Option<Place> {
        self.screens.iter().rev().find_map(|screen| screen.music()).filter(|_| self.has_focus)
    }

    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    pub fn set_monitor(&mut self, monitor: Monitor) {
        self.context.monitor = monitor;
    }

    pub fn is_typing(&self) -> bool {
        self.screens.last().is_some_and(|top| top.is_typing())
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn screen_name(&self) -> &'static str {
        self.screens.last().map_or("", |top| top.name())
    }

    pub fn world(&self) -> Option<&World> {
        self.screens.last()?.world()
    }

    pub fn notices(&self) -> Vec<&str> {
        self.context.notices.texts().collect()
    }

    /// For the window: the level and turn on show, as a task bar would want them.
    pub fn title(&self) -> String {
        let Some(world) = self.world() else { return "Deadweight".into() };
        let (name, turn) = (
            self.context.words.level_name(&world.arena().level),
            self.context.say_with("hud-turn", &[("turn", &world.turn())]),
        );
        format!("{name} - {turn} - Deadweight")
    }

    /// For when the window is gone, however that came about.
    pub fn shut_down(&mut self) {
        self.close_from(0);
        self.finish_saves();
    }

    /// Waits until every save is on disk or has failed.
    pub fn finish_saves(&mut self) {
        self.context.wait_for_saves();
        self.complaints.extend(self.context.collect_saves());
    }
}
