//! The game in its page, and what happens on each frame.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::time::Duration;

use wasm_bindgen::JsValue;
use web_sys::{HtmlElement, HtmlInputElement};

use super::audio::Audio;
use super::canvas::Canvas;
use super::dom::{document, element, show_status, uptime};
use super::exchange::grant;
use super::fetching::Fetcher;
use super::gamepads::Gamepads;
use super::queue::Queue;
use super::storage::BrowserStorage;
use crate::screens::Game;
use crate::store::News;
use crate::ui::{Input, Pace};
use crate::view::take_missed;

/// How much of a frame jobs may have, counted from its start, unless a level is being played.
const JOB_TIME: Duration = Duration::from_millis(11);
/// A tab can be closed with no warning, so a run is saved this often.
const CHECKPOINT: Duration = Duration::from_secs(10);

pub struct Page {
    pub game: Game,
    pub canvas: Canvas,
    pub queue: Queue,
    pub storage: BrowserStorage,
    fetcher: Fetcher,
    audio: Option<Audio>,
    is_sound_allowed: bool,
    gamepads: Gamepads,
    /// The folders that the picture is waiting for. Time stands still until they have come.
    missed: BTreeSet<String>,
    last_frame: Duration,
    last_checkpoint: Duration,
    has_had_input: bool,
    needs_drawing: bool,
    has_put_off_jobs: bool,
    /// What the page was last made to show or be.
    status: Option<String>,
    label: (String, &'static str),
    is_typing: bool,
    is_fullscreen: bool,
}

thread_local!(static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) });

/// An event that the page sets off while handling another is not heard.
pub fn with_page(act: impl FnOnce(&mut Page)) {
    PAGE.with(|page| {
        if let Ok(Some(page)) = page.try_borrow_mut().as_deref_mut() {
            act(page);
        }
    });
}

impl Page {
    pub fn install(
        game: Game,
        queue: Queue,
        storage: BrowserStorage,
        fetcher: Fetcher,
    ) -> Result<(), JsValue> {
        PAGE.set(Some(Self {
            game,
            canvas: Canvas::new()?,
            queue,
            storage,
            // Now, since a browser can take several frames' time to open its sound.
            audio: Audio::new(fetcher.clone()).ok(),
            is_sound_allowed: false,
            fetcher,
            gamepads: Gamepads::default(),
            missed: BTreeSet::new(),
            last_frame: uptime(),
            last_checkpoint: uptime(),
            has_had_input: true,
            needs_drawing: true,
            has_put_off_jobs: false,
            status: Some(String::new()),
            label: Default::default(),
            is_typing: false,
            is_fullscreen: false,
        }));
        Ok(())
    }

    pub fn send(&mut self, input: &Input) {
        self.game.handle(input);
        self.has_had_input = true;
        if *input == Input::Focus(false) {
            self.game.checkpoint();
        }
        // At once, since a browser grants most of it only while a press is being handled.
        self.follow();
    }

    /// For a press, after which a browser allows sound.
    pub fn allow_sound(&mut self) {
        self.is_sound_allowed = true;
        self.follow();
    }

    pub fn left_or_entered_fullscreen(&mut self) {
        self.is_fullscreen = document().fullscreen_element().is_some();
        self.game.set_fullscreen(self.is_fullscreen);
        self.needs_drawing = true;
    }

    /// Does what the game wants of its page.
    fn follow(&mut self) {
        let sounds = self.game.take_sounds();
        if let Some(audio) = self.audio.as_mut().filter(|_| self.is_sound_allowed) {
            let _ = audio.play(&sounds, self.game.music(), self.game.settings());
        }
        for request in self.game.take_requests() {
            grant(request, |text| {
                with_page(|page| match text {
                    Some(text) => page.send(&Input::Pasted(text)),
                    None => {
                        page.game.report(News::NoClipboard);
                        page.has_had_input = true;
                    }
                })
            });
        }
        self.game.take_errors();
        if std::mem::replace(&mut self.is_typing, self.game.is_typing()) != self.is_typing {
            let field: HtmlInputElement = element("typing");
            let _ = if self.is_typing { field.focus() } else { field.blur() };
        }
        if std::mem::replace(&mut self.is_fullscreen, self.game.settings().fullscreen)
            != self.is_fullscreen
        {
            match document().document_element().filter(|_| self.is_fullscreen) {
                Some(page) => _ = page.request_fullscreen(),
                None => document().exit_fullscreen(),
            }
        }
    }

    /// Whether the picture has all that it needs. If not, the page says that it is loading.
    fn has_loaded(&mut self) -> bool {
        self.missed.extend(take_missed());
        let mut failure = None;
        self.missed.retain(|folder| {
            self.fetcher.want(folder).map_err(|cause| failure = Some(cause)) != Ok(true)
        });
        let words = self.game.words();
        let status = (!self.missed.is_empty()).then(|| match &failure {
            Some(cause) => words.say_with("load-failed", &[("cause", cause)]),
            None => words.say("loading"),
        });
        if self.status != status {
            show_status(status.as_deref(), failure.is_some());
            (self.status, self.needs_drawing) = (status, true);
        }
        self.missed.is_empty()
    }

    /// `now` is the time that the browser gives the frame.
    pub fn frame(&mut self, now: Duration) {
        let (started, elapsed) =
            (uptime(), now.saturating_sub(std::mem::replace(&mut self.last_frame, now)));
        for input in self.gamepads.poll() {
            self.send(&input);
        }
        // A player who backs out of a screen that cannot load no longer waits for it.
        if self.has_had_input && !self.missed.is_empty() {
            (self.missed, self.needs_drawing) = (BTreeSet::new(), true);
        } else if !self.missed.is_empty() && !self.has_loaded() {
            return;
        }
        if std::mem::take(&mut self.has_had_input) || self.game.pace() != Pace::Still {
            self.game.advance(elapsed);
        }
        if self.game.is_playing()
            && self.game.pace() == Pace::Moving
            && now > self.last_checkpoint + CHECKPOINT
        {
            self.game.checkpoint();
            self.last_checkpoint = now;
        }
        self.follow();
        if self.game.take_change() | self.canvas.measure() | self.needs_drawing {
            let (list, corner) = self.game.draw_in(self.canvas.area());
            if self.has_loaded() {
                self.needs_drawing = self.canvas.show(&list, corner).is_err();
                self.show_label();
            }
        }
        // A frame that opens a screen is long enough without a job's slice. A slow device still gets one in every other.
        self.has_put_off_jobs = !self.has_put_off_jobs && uptime() > started + JOB_TIME;
        if !self.has_put_off_jobs {
            let is_moving = self.game.is_playing() && self.game.pace() == Pace::Moving;
            self.queue.work_until(if is_moving { started } else { started + JOB_TIME });
        }
        self.has_loaded();
    }

    /// For the tab, and for whoever cannot see the picture.
    fn show_label(&mut self) {
        let label = (self.game.title(), self.game.screen_name());
        if self.label != label {
            document().set_title(&label.0);
            let picture: HtmlElement = element("picture");
            let _ = picture
                .set_attribute("aria-label", &label.0)
                .and(picture.set_attribute("data-screen", label.1));
            self.label = label;
        }
    }
}
