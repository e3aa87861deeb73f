use std::time::Duration;

use anyhow::{Result, anyhow};
use ggez::conf::{Backend, Conf, WindowMode, WindowSetup};
use ggez::context::{ContextFields, HasMut};
use ggez::filesystem::Filesystem;
use ggez::graphics::GraphicsContext;
use ggez::input::keyboard::KeyboardContext;
use ggez::input::mouse::MouseContext;
use ggez::winit::dpi::{PhysicalPosition, PhysicalSize};
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::{Fullscreen, Icon, WindowId};
use ggez::{GameError, event};
use glam::ivec2;

use super::painter::Painter;
use crate::store::settings::Settings;
use crate::ui::{Game, Monitor, Viewport};
use crate::view::{DrawList, SCREEN, resource};

const NAME: &str = "deadweight";
/// For a monitor that does not say.
const USUAL_MILLIHERTZ: u32 = 60_000;

/// The parts of a ggez context that drawing needs. Without its audio and gamepads, a machine that
/// lacks either still gets a window.
struct Graphics {
    gfx: GraphicsContext,
    keyboard: KeyboardContext,
    mouse: MouseContext,
    fields: ContextFields,
}

macro_rules! has_parts {
    ($($field:ident: $part:ty),*) => {$(
        impl HasMut<$part> for Graphics {
            fn retrieve_mut(&mut self) -> &mut $part {
                &mut self.$field
            }
        }
    )*};
}

has_parts!(gfx: GraphicsContext, keyboard: KeyboardContext, mouse: MouseContext, fields: ContextFields);

pub struct Window {
    graphics: Graphics,
    painter: Painter,
    monitor: Monitor,
    frame_time: Duration,
    /// The fullscreen and scale settings, whether it takes typing, and its title, as last applied.
    shape: Option<(bool, i32)>,
    typing: bool,
    title: String,
    damaged: bool,
    hidden: bool,
}

pub fn event_loop() -> Result<EventLoop<()>> {
    EventLoop::new().map_err(|_| anyhow!("there is no display to open a window on; start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY"))
}

impl Window {
    pub fn open(event_loop: &EventLoop<()>, settings: &Settings) -> Result<Self> {
        // The monitor is known only once there is a window; `follow` then mends the size.
        let size = Monitor::default().window_size(settings.scale.get()).as_vec2();
        let conf = Conf {
            window_mode: WindowMode::default()
                .dimensions(size.x, size.y)
                .min_dimensions(SCREEN.x as f32, SCREEN.y as f32)
                .resizable(true),
            window_setup: WindowSetup::default().title("Deadweight"),
            // ggez's fallback to OpenGL cannot work, and prints before it fails.
            backend: Backend::OnlyPrimary,
        };
        let gfx = Filesystem::new(NAME, "", "", "no-archive")
            .and_then(|files| GraphicsContext::new(NAME, event_loop, &conf, &files));
        let gfx = gfx.map_err(|error| match error {
            GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => {
                anyhow!("no Vulkan driver was found; install your graphics card's (on Debian and Ubuntu: libvulkan1 and mesa-vulkan-drivers)")
            }
            other => anyhow!("the window cannot be opened: {other}"),
        })?;
        let icon = resource("icon.png")
            .and_then(|bytes| image::load_from_memory(&bytes).ok())
            .map(|icon| icon.into_rgba8());
        gfx.window().set_window_icon(
            icon.and_then(|icon| Icon::from_rgba(icon.to_vec(), icon.width(), icon.height()).ok()),
        );
        let mut window = Self {
            painter: Painter::new(&gfx),
            graphics: Graphics {
                gfx,
                keyboard: KeyboardContext::new(),
                mouse: MouseContext::new(),
                fields: ContextFields { conf, continuing: true, quit_requested: false },
            },
            monitor: Monitor::default(),
            frame_time: Duration::ZERO,
            shape: None,
            typing: false,
            title: String::new(),
            damaged: true,
            hidden: false,
        };
        window.match_monitor();
        Ok(window)
    }

    /// Vsync does not slow every driver, so frames are limited to the monitor's rate here.
    fn match_monitor(&mut self) {
        let monitor = self.graphics.gfx.window().current_monitor();
        if let Some(size) = monitor.as_ref().map(|monitor| monitor.size()) {
            self.monitor = Monitor(ivec2(size.width as i32, size.height as i32));
        }
        let rate = monitor.and_then(|monitor| monitor.refresh_rate_millihertz());
        self.frame_time = Duration::from_secs(1000)
            / rate.filter(|&rate| rate >= 24_000).unwrap_or(USUAL_MILLIHERTZ);
    }

    pub fn frame_time(&self) -> Duration {
        self.frame_time
    }

    pub fn viewport(&self) -> Viewport {
        let (width, height) =
            (self.graphics.gfx.frame().width(), self.graphics.gfx.frame().height());
        Viewport::in_window(ivec2(width as i32, height as i32))
    }

    /// Returns whether the picture must be drawn again.
    pub fn notice(&mut self, mut id: WindowId, mut event: WindowEvent) -> bool {
        match event {
            WindowEvent::Resized(size) => {
                self.hidden = size.width == 0 || size.height == 0;
                if !self.hidden {
                    event::process_window_event(&mut self.graphics, &mut id, &mut event);
                }
            }
            WindowEvent::Occluded(hidden) => self.hidden = hidden,
            WindowEvent::Moved(_) => self.match_monitor(),
            WindowEvent::RedrawRequested => {}
            _ => return false,
        }
        self.damaged = true;
        true
    }

    pub fn take_damage(&mut self) -> bool {
        std::mem::take(&mut self.damaged)
    }

    /// Applies what the game wants of its window.
    pub fn follow(&mut self, game: &mut Game) {
        let shape @ (fullscreen, scale) = (game.settings().fullscreen, game.settings().scale.get());
        if self.shape.replace(shape) != Some(shape) {
            // No event tells of a change of resolution.
            self.match_monitor();
            let (window, size) = (self.graphics.gfx.window(), self.monitor.window_size(scale));
            window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
            if !fullscreen {
                let _ = window.request_inner_size(PhysicalSize::new(size.x, size.y));
            }
        }
        game.set_monitor(self.monitor);
        let window = self.graphics.gfx.window();
        if game.is_typing() != std::mem::replace(&mut self.typing, game.is_typing()) {
            let (area, scale) = (self.viewport().area, self.viewport().scale);
            window.set_ime_allowed(self.typing);
            window.set_ime_cursor_area(
                PhysicalPosition::new(area.min.x + 200 * scale, area.min.y + 112 * scale),
                PhysicalSize::new(240 * scale, 24 * scale),
            );
        }
        let title = game.title();
        if title != self.title {
            window.set_title(&title);
            self.title = title;
        }
    }

    pub fn show(&mut self, list: &DrawList) -> Result<()> {
        // ggez would spin until a hidden window came back.
        if self.hidden {
            return Ok(());
        }
        let viewport = self.viewport();
        let gfx = &mut self.graphics.gfx;
        let drawn = gfx
            .begin_frame()
            .and_then(|()| self.painter.paint(gfx, list, viewport))
            .and_then(|()| gfx.end_frame());
        drawn.map_err(|error| anyhow!("drawing failed: {error}"))
    }
}
