use std::time::Duration;

use anyhow::Result;

use super::{Controls, Device, Feedback, Machine, STRIP, Values, Words};
use crate::job::{Jobs, Panicked};
use crate::sim::Rect;
use crate::store::settings::Settings;
use crate::view::{Sound, ViewOptions};

/// What a screen is handed with each call: the means to read the player's input and to answer it.
/// Storage is not here; a screen that needs it is given it when it is made.
pub struct Ui {
    /// A change is applied and saved as soon as the screen returns.
    pub settings: Settings,
    pub words: Words,
    pub controls: Controls,
    pub feedback: Feedback,
    pub jobs: Jobs,
    pub machine: Machine,
    /// Since the game started.
    pub time: Duration,
    pub shows_stats: bool,
    /// As much of the strip under the level as no thumb's button covers.
    pub clear_strip: Rect,
}

impl Ui {
    pub fn new(settings: Settings, jobs: Jobs, machine: Machine) -> Self {
        let mut controls = Controls::new(&settings.controls);
        if machine.has_touch {
            controls.device = Device::Touch;
        }
        Self {
            words: Words::new(settings.language.tag(&machine.locales)),
            controls,
            feedback: Feedback { needs_drawing: true, ..Feedback::default() },
            settings,
            jobs,
            machine,
            time: Duration::ZERO,
            shows_stats: false,
            clear_strip: STRIP,
        }
    }

    pub fn say(&self, id: &str) -> String {
        self.words.say(id)
    }

    pub fn say_with(&self, id: &str, values: Values) -> String {
        self.words.say_with(id, values)
    }

    pub fn sound(&mut self, name: &'static str) {
        self.feedback.sounds.push(Sound::new(name));
    }

    /// A notice that soon goes.
    pub fn tell(&mut self, id: &str, values: Values) {
        self.feedback.notices.tell(self.say_with(id, values));
        self.feedback.needs_drawing = true;
    }

    /// One that stays long enough to be read twice.
    pub fn warn(&mut self, id: &str, values: Values) {
        self.feedback.notices.warn(self.say_with(id, values));
        self.feedback.needs_drawing = true;
    }

    /// Shows the message `id`, which has a place for the cause.
    pub fn fail(&mut self, id: &str, error: &anyhow::Error) {
        self.warn(
            if error.is::<Panicked>() { "job-failed" } else { id },
            &[("cause", &self.words.explain(&format!("{error:#}")))],
        );
        self.sound("error");
    }

    /// The value, or else tells the player why it could not be opened.
    pub fn opened<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.fail("open-failed", error)).ok()
    }

    /// How many times larger than a menu's the text is that is there to be read.
    pub fn prose_scale(&self) -> i32 {
        1 + i32::from(self.settings.large_text)
    }

    pub fn options(&self) -> ViewOptions {
        ViewOptions {
            ghost_opacity: self.settings.ghost_opacity.share(),
            backdrop: self.settings.backdrop.share(),
            shake: self.settings.shake,
            flashing: self.settings.flashing,
            flicker: self.settings.flashing,
        }
    }
}
