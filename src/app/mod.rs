//! The window, kept thin: devices and the clock in, the draw list and sounds out. The event loop is
//! ours rather than ggez's, which always polls and drops input methods and files.

mod audio;
mod devices;
mod gamepads;
mod painter;
mod window;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::WindowId;

use self::audio::Audio;
pub use self::audio::music_loop;
use self::devices::Devices;
use self::gamepads::Gamepads;
pub use self::window::{Window, event_loop};
use crate::store::Home;
use crate::ui::{Game, Input, Opening, Pace};

/// How often a game that is only watching something looks again.
const GLANCE: Duration = Duration::from_millis(200);

struct App {
    game: Game,
    window: Window,
    devices: Devices,
    gamepads: Gamepads,
    audio: Audio,
    last_frame: Instant,
    /// When the next frame is due. Without one, only input wakes the game.
    due: Option<Instant>,
    complain: fn(anyhow::Error),
    failure: Option<anyhow::Error>,
}

/// Runs until the player quits. `complain` hears of what goes wrong without ending the game.
pub fn run(opening: Opening, complain: fn(anyhow::Error)) -> Result<()> {
    let home = Home::locate()?;
    // Reading the art takes about as long as finding a graphics card, so they go side by side.
    std::thread::spawn(crate::view::art);
    let event_loop = event_loop()?;
    let game = Game::new(home, opening);
    let mut app = App {
        window: Window::open(&event_loop, game.settings())?,
        game,
        devices: Devices::default(),
        gamepads: Gamepads::start(event_loop.create_proxy()),
        audio: Audio::start(),
        last_frame: Instant::now(),
        due: Some(Instant::now()),
        complain,
        failure: None,
    };
    let ended = event_loop.run_app(&mut app).context("the window was lost");
    app.game.shut_down();
    app.game.take_complaints().into_iter().for_each(complain);
    app.failure.take().map_or(ended, Err)
}

impl App {
    fn send(&mut self, input: &Input) {
        // Time spent asleep is not time for the game to catch up on.
        if self.game.pace() != Pace::Moving {
            self.advance();
        }
        self.game.handle(input);
        self.wake();
    }

    fn wake(&mut self) {
        let soon = self.last_frame + self.window.frame_time();
        self.due = Some(self.due.map_or(soon, |due| due.min(soon)));
    }

    fn advance(&mut self) {
        let now = Instant::now();
        self.game.advance(now - std::mem::replace(&mut self.last_frame, now));
    }

    fn frame(&mut self, due: Instant) -> Result<()> {
        self.advance();
        self.audio.play(&self.game.take_sounds(), self.game.music(), self.game.settings());
        self.game.take_complaints().into_iter().for_each(self.complain);
        self.window.follow(&mut self.game);
        self.due = match self.game.pace() {
            // Counted from when this one was due, so that waking late does not add up.
            Pace::Moving => Some(
                (due + self.window.frame_time())
                    .max(self.last_frame + self.window.frame_time() / 2),
            ),
            Pace::Watching => Some(self.last_frame + GLANCE),
            Pace::Still => None,
        };
        if (self.game.take_change() | self.window.take_damage()) && !self.game.has_quit() {
            self.window.show(&self.game.draw())?;
        }
        Ok(())
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let inputs = self.devices.translate(&event, self.window.viewport());
        inputs.iter().for_each(|input| self.send(input));
        if self.window.notice(id, event) {
            self.wake();
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        while let Some(input) = self.gamepads.next() {
            // A gamepad talks to every window at once.
            if self.devices.has_focus() || matches!(input, Input::PadPlugged(_)) {
                self.send(&input);
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(due) = self.due.filter(|&due| due <= Instant::now()) {
            self.failure = self.frame(due).err();
        }
        if self.failure.is_some() || self.game.has_quit() {
            event_loop.exit();
        }
        event_loop.set_control_flow(self.due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}
