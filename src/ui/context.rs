use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::controls::Controls;
use super::notices::Notices;
use super::viewport::Monitor;
use super::words::Words;
use crate::store::settings::Settings;
use crate::store::{Home, Progress, Replay, Saver, Trouble, files};
use crate::view::{Sound, ViewOptions};

/// What a save has to report.
pub enum Saved {
    Quietly,
    /// With the message to show.
    Aloud(String),
    Progress(Progress, Option<Trouble>),
}

/// What every screen shares.
pub struct Context {
    pub home: Home,
    pub settings: Settings,
    pub words: Words,
    pub progress: Progress,
    pub controls: Controls,
    pub monitor: Monitor,
    pub notices: Notices,
    pub sounds: Vec<Sound>,
    /// Since the game started.
    pub time: Duration,
    pub shows_stats: bool,
    /// The picture has changed, though nothing in it is moving.
    pub changed: bool,
    /// The settings as the file last had them.
    stored_settings: Settings,
    saver: Saver<Result<Saved>>,
}

impl Context {
    /// Returns the error in the settings too, if the defaults had to stand in for them.
    pub fn new(home: Home) -> (Self, Option<anyhow::Error>) {
        let (settings, error) = Settings::load(&home.settings())
            .map_or_else(|error| (Settings::default(), Some(error)), |read| (read, None));
        let mut context = Self {
            words: Words::new(settings.language),
            stored_settings: settings.clone(),
            settings,
            home,
            progress: Progress::default(),
            controls: Controls::default(),
            monitor: Monitor::default(),
            notices: Notices::default(),
            sounds: Vec::new(),
            time: Duration::ZERO,
            shows_stats: false,
            changed: true,
            saver: Saver::default(),
        };
        if let Some(error) = &error {
            context.fail("settings-error", error);
        }
        match Progress::load(&context.home) {
            Ok((progress, trouble)) => context.take_progress(&progress, trouble),
            Err(error) => context.fail("open-failed", &error),
        }
        (context, error)
    }

    pub fn say(&self, id: &str) -> String {
        self.words.say(id)
    }

    pub fn say_with(&self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        self.words.say_with(id, values)
    }

    pub fn sound(&mut self, name: &'static str) {
        self.sounds.push(Sound::new(name));
    }

    pub fn tell(&mut self, id: &str, values: &[(&str, &dyn Display)]) {
        self.notices.tell(self.say_with(id, values));
        self.changed = true;
    }

    /// Shows the message `id`, which has a place for the cause.
    pub fn fail(&mut self, id: &str, error: &anyhow::Error) {
        self.notices.warn(self.say_with(id, &[("cause", &format_args!("{error:#}"))]));
        self.sound("error");
        self.changed = true;
    }

    /// The value, or else tells the player why it could not be opened.
    pub fn opened<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.fail("open-failed", error)).ok()
    }

    pub fn options(&self) -> ViewOptions {
        ViewOptions {
            ghost_opacity: self.settings.ghost_opacity.share(),
            shake: self.settings.shake,
            flashing: self.settings.flashing,
        }
    }

    /// Runs `job` off the drawing thread, after all earlier ones. A failure is shown.
    pub fn save(&self, job: impl FnOnce() -> Result<Saved> + Send + 'static) {
        self.saver.start(job);
    }

    pub fn save_replay(&self, replay: Replay, path: PathBuf) {
        self.save(move || replay.save(&path).map(|()| Saved::Quietly));
    }

    pub fn delete(&self, path: PathBuf) {
        self.save(move || files::delete(&path).map(|()| Saved::Quietly));
    }

    pub fn save_settings(&mut self) {
        if self.settings != self.stored_settings {
            let (settings, path) = (self.settings.clone(), self.home.settings());
            let before = std::mem::replace(&mut self.stored_settings, settings.clone());
            self.save(move || settings.save(&before, &path).map(|()| Saved::Quietly));
        }
    }

    pub fn is_saving(&self) -> bool {
        self.saver.is_busy()
    }

    /// For before reading a file that may still be on its way.
    pub fn wait_for_saves(&mut self) {
        self.saver.wait();
    }

    /// Shows what finished saves have to report, and returns their failures.
    pub fn collect_saves(&mut self) -> Vec<anyhow::Error> {
        let mut failures = Vec::new();
        while let Some(result) = self.saver.next_result() {
            self.changed = true;
            match result {
                Ok(Saved::Quietly) => {}
                Ok(Saved::Aloud(message)) => {
                    self.notices.tell(message);
                    self.sound("save");
                }
                Ok(Saved::Progress(progress, trouble)) => self.take_progress(&progress, trouble),
                Err(error) => {
                    self.fail("save-failed", &error);
                    failures.push(error);
                }
            }
        }
        failures
    }

    fn take_progress(&mut self, progress: &Progress, trouble: Option<Trouble>) {
        self.progress.merge(progress);
        match trouble {
            Some(Trouble::SetAside(path)) => {
                self.notices.warn(self.say_with("progress-damaged", &[("file", &path.display())]))
            }
            Some(Trouble::Newer) => self.notices.warn(self.say("progress-newer")),
            None => {}
        }
    }
}
