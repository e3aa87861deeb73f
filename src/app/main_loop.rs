use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::WindowId;

use super::audio::Audio;
use super::clipboard::Clipboard;
use super::devices::Devices;
use super::dialogs::{Answer, Dialogs};
use super::display::give_ggez_a_home;
use super::endings::{DISPLAY_LOST, on_display_loss, on_signal, was_signalled};
use super::gamepads::Gamepads;
use super::layout::LayoutSource;
use super::memory::give_back_large_blocks;
use super::{Window, Wishes, event_loop};
use crate::desktop::{Threads, machine};
use crate::job::Jobs;
use crate::screens::{Game, Route};
use crate::store::{News, Profile};
use crate::ui::{Input, Pace, Request};
use crate::view::LevelView;

/// How often a game that is only watching something looks again.
const GLANCE: Duration = Duration::from_millis(200);

struct App {
    /// Shared with what saves it if the display is lost, so it is never borrowed across a call to the window.
    game: Rc<RefCell<Game>>,
    window: Window,
    devices: Devices,
    layout: LayoutSource,
    gamepads: Gamepads,
    dialogs: Dialogs,
    clipboard: Clipboard,
    audio: Audio,
    last_frame: Instant,
    /// When the next frame is due. Without one, only input and finished jobs wake the game.
    due: Option<Instant>,
    save_all: Rc<dyn Fn()>,
    print_error: fn(anyhow::Error),
    failure: Option<anyhow::Error>,
}

/// Runs until the player quits. `print_error` hears of what goes wrong without ending the game.
pub fn run(profile: Profile, route: Route, print_error: fn(anyhow::Error)) -> Result<()> {
    give_ggez_a_home();
    give_back_large_blocks();
    // Reading the art takes about as long as finding a graphics card, so they go side by side.
    let place = route.place();
    std::thread::spawn(move || LevelView::prepare(place));
    let event_loop = event_loop()?;
    let (for_jobs, for_signals) = (event_loop.create_proxy(), event_loop.create_proxy());
    let threads = Rc::new(Threads::new(move || _ = for_jobs.send_event(())));
    let window = Window::open(&event_loop, &profile.settings)?;
    let game =
        Rc::new(RefCell::new(Game::new(profile, Jobs::new(threads.clone()), machine(), route)));
    let saved_game = game.clone();
    let save_all = Rc::new(move || save_all(&saved_game, &threads, print_error));
    on_signal(move || _ = for_signals.send_event(()));
    on_display_loss(save_all.clone(), print_error);
    let mut app = App {
        game,
        window,
        devices: Devices::default(),
        layout: LayoutSource::open(&event_loop),
        gamepads: Gamepads::start(event_loop.create_proxy()),
        dialogs: Dialogs::new(event_loop.create_proxy()),
        clipboard: Clipboard::start(&event_loop),
        audio: Audio::start(),
        last_frame: Instant::now(),
        due: Some(Instant::now()),
        save_all,
        print_error,
        failure: None,
    };
    app.ask_layout();
    // The libraries panic when the display goes, and the player's run must outlive that too.
    let ended = catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut app)));
    (app.save_all)();
    let result = match (app.failure.take(), ended) {
        (None, Ok(Ok(()))) => return Ok(()),
        (Some(failure), _) => Err(failure),
        (None, Ok(Err(_))) => Err(anyhow!(DISPLAY_LOST)),
        (None, Err(_)) => Err(anyhow!("the window has failed")),
    };
    // Closing a window that has failed would only fail again.
    std::mem::forget(app);
    result
}

/// Ends the game, waits for its saves, and names any that failed.
fn save_all(game: &RefCell<Game>, threads: &Rc<Threads>, print_error: fn(anyhow::Error)) {
    let Ok(mut game) = game.try_borrow_mut() else { return };
    if let Some(mut unsaved) = game.shut_down() {
        threads.wait();
        for cause in unsaved.result().into_iter().flatten().flatten() {
            print_error(anyhow!("quit with something unsaved: {cause}"));
        }
    }
}

impl App {
    fn send(&mut self, input: &Input) {
        // Time spent asleep is not time for the game to catch up on.
        if self.game.borrow().pace() != Pace::Moving {
            self.advance();
        }
        self.game.borrow_mut().handle(input);
        self.wake();
    }

    fn ask_layout(&mut self) {
        if let Some(layout) = self.layout.read() {
            self.send(&layout);
        }
    }

    fn wake(&mut self) {
        let soon = self.last_frame + self.window.frame_time();
        self.due = Some(self.due.map_or(soon, |due| due.min(soon)));
    }

    fn advance(&mut self) {
        let now = Instant::now();
        self.game.borrow_mut().advance(now - std::mem::replace(&mut self.last_frame, now));
    }

    fn frame(&mut self, due: Instant) -> Result<()> {
        self.advance();
        let mut game = self.game.borrow_mut();
        game.set_monitor(self.window.monitor());
        self.audio.play(&game.take_sounds(), game.music(), game.settings());
        game.take_errors().into_iter().for_each(self.print_error);
        for request in game.take_requests() {
            match request {
                Request::Open => self.dialogs.open(),
                Request::Give(name, bytes) => self.dialogs.give(name, bytes),
                Request::Copy(text) => self.clipboard.copy(text),
                Request::Paste => self.clipboard.paste(),
            }
        }
        self.due = match game.pace() {
            // Counted from when this one was due, so that waking late does not add up.
            Pace::Moving => Some(
                (due + self.window.frame_time())
                    .max(self.last_frame + self.window.frame_time() / 2),
            ),
            Pace::Watching => Some(self.last_frame + GLANCE),
            Pace::Still => None,
        };
        let needs_drawing = (game.take_change() | self.window.take_damage()) && !game.has_quit();
        let (wishes, picture) = (Wishes::of(&game), needs_drawing.then(|| game.draw()));
        drop(game);
        self.window.follow(wishes);
        picture.map_or(Ok(()), |picture| self.window.show(&picture))
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // Each graphics back end that was tried and failed had a window of its own.
        if id != self.window.id() {
            return;
        }
        for input in self.devices.translate(&event, self.window.viewport()) {
            if self.layout.may_have_changed(&input) {
                self.ask_layout();
            }
            self.send(&input);
        }
        if event == WindowEvent::Destroyed {
            event_loop.exit();
        } else if self.window.notice(&event) {
            self.wake();
        }
    }

    /// A gamepad has done something, a job, a dialog or a paste has finished, or a signal has come.
    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        while let Some(input) = self.gamepads.next() {
            // A gamepad talks to every window at once.
            if self.devices.has_focus() || matches!(input, Input::PadPlugged(_)) {
                self.send(&input);
            }
        }
        while let Some(answer) = self.clipboard.next() {
            match answer {
                Some(text) => self.send(&Input::Pasted(text)),
                None => self.game.borrow_mut().report(News::NoClipboard),
            }
        }
        match self.dialogs.next() {
            Some(Answer::Chosen(name)) => self.send(&Input::Dropped(name)),
            Some(Answer::News(news)) => self.game.borrow_mut().report(news),
            Some(Answer::Cancelled) | None => {}
        }
        self.wake();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        #[cfg(windows)]
        if let Some(dropped) = super::windows::take_dropped() {
            self.send(&dropped);
        }
        if let Some(due) = self.due.filter(|&due| due <= Instant::now() && !event_loop.exiting()) {
            self.failure = self.frame(due).err();
        }
        if self.failure.is_some() || self.game.borrow().has_quit() || was_signalled() {
            event_loop.exit();
        }
        event_loop.set_control_flow(self.due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// A platform's own Quit ends the process without returning from the loop.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        (self.save_all)();
    }
}
