use std::time::Duration;

use anyhow::{Result, anyhow};
use ggez::conf::{Conf, WindowMode, WindowSetup};
use ggez::context::{ContextFields, HasMut};
use ggez::event;
use ggez::graphics::GraphicsContext;
use ggez::input::keyboard::KeyboardContext;
use ggez::input::mouse::MouseContext;
use ggez::winit::dpi::{PhysicalPosition, PhysicalSize};
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::{Fullscreen, Icon};
use glam::ivec2;

use super::enlarger::Enlarger;
use super::graphics::{BACKENDS, is_wayland, start_graphics};
use crate::screens::Game;
use crate::store::settings::Settings;
use crate::ui::{Monitor, Viewport};
use crate::view::{DrawList, SCREEN, resource};

const LARGEST: u32 = Monitor::LARGEST_WINDOW as u32;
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
    enlarger: Enlarger,
    monitor: Monitor,
    frame_time: Duration,
    granted: Option<Wishes>,
    /// Wayland tells a window its scale only once it has been placed, so until then it is the monitor's.
    expected_scale: Option<f64>,
    damaged: bool,
    hidden: bool,
}

/// What the game wants of its window.
#[derive(Clone, PartialEq)]
pub struct Wishes {
    /// The fullscreen and scale settings.
    shape: (bool, i32),
    is_typing: bool,
    title: String,
}

impl Wishes {
    pub fn of(game: &Game) -> Self {
        Self {
            shape: (game.settings().fullscreen, game.settings().scale.get()),
            is_typing: game.is_typing(),
            title: game.title(),
        }
    }
}

impl Window {
    pub fn open(event_loop: &EventLoop<()>, settings: &Settings) -> Result<Self> {
        // The monitor is known only once there is a window; `follow` then mends the size.
        let size = Monitor::default().window_size(settings.scale.get()).as_vec2();
        let mut conf = Conf {
            window_mode: WindowMode::default()
                .dimensions(size.x, size.y)
                .min_dimensions(SCREEN.x as f32, SCREEN.y as f32)
                .max_dimensions(LARGEST as f32, LARGEST as f32)
                .resizable(true),
            // Wayland never signals a minimised window's next refresh, so waiting for one would freeze the game.
            window_setup: WindowSetup::default().title("Deadweight").vsync(!is_wayland(event_loop)),
            backend: BACKENDS[0],
        };
        let gfx = start_graphics(event_loop, &mut conf)?;
        #[cfg(windows)]
        super::windows::accept_dropped_files(gfx.window());
        let icon = resource("icon.png")
            .and_then(|bytes| image::load_from_memory(&bytes).ok())
            .map(|icon| icon.into_rgba8());
        gfx.window().set_window_icon(
            icon.and_then(|icon| Icon::from_rgba(icon.to_vec(), icon.width(), icon.height()).ok()),
        );
        let first_monitor =
            gfx.window().available_monitors().next().filter(|_| is_wayland(event_loop));
        let mut window = Self {
            expected_scale: first_monitor.map(|monitor| monitor.scale_factor()),
            enlarger: Enlarger::new(&gfx)
                .map_err(|error| anyhow!("drawing cannot start: {error}"))?,
            graphics: Graphics {
                gfx,
                keyboard: KeyboardContext::new(),
                mouse: MouseContext::new(),
                fields: ContextFields { conf, continuing: true, quit_requested: false },
            },
            monitor: Monitor::default(),
            frame_time: Duration::ZERO,
            granted: None,
            damaged: true,
            // On macOS ggez would retry a frame for ever until the window is first seen.
            hidden: cfg!(target_os = "macos"),
        };
        window.match_monitor();
        Ok(window)
    }

    /// Vsync does not slow every driver, so frames are limited to the monitor's rate here.
    fn match_monitor(&mut self) {
        // Wayland says which monitor a window is on only once it has been drawn.
        let window = self.graphics.gfx.window();
        let monitor = window.current_monitor().or_else(|| window.available_monitors().next());
        if let Some(size) = monitor.as_ref().map(|monitor| monitor.size()) {
            self.monitor = Monitor(ivec2(size.width as i32, size.height as i32));
        }
        let rate = monitor.and_then(|monitor| monitor.refresh_rate_millihertz());
        self.frame_time = Duration::from_secs(1000)
            / rate.filter(|&rate| rate >= 24_000).unwrap_or(USUAL_MILLIHERTZ);
    }

    pub fn id(&self) -> ggez::winit::window::WindowId {
        self.graphics.gfx.window().id()
    }

    pub fn monitor(&self) -> Monitor {
        self.monitor
    }

    pub fn frame_time(&self) -> Duration {
        self.frame_time
    }

    pub fn viewport(&self) -> Viewport {
        let frame = self.graphics.gfx.frame();
        Viewport::in_window(ivec2(frame.width() as i32, frame.height() as i32))
    }

    /// Returns whether the picture must be drawn again.
    pub fn notice(&mut self, event: &WindowEvent) -> bool {
        match *event {
            // Not every window manager heeds the largest size, and a larger surface cannot be made.
            WindowEvent::Resized(size) if size.width.max(size.height) > LARGEST => {
                let window = self.graphics.gfx.window();
                window.set_fullscreen(None);
                let _ = window.request_inner_size(PhysicalSize::new(
                    size.width.min(LARGEST),
                    size.height.min(LARGEST),
                ));
            }
            WindowEvent::Resized(_) => _ = self.fit_surface(),
            // The size that suits the monitor is in its pixels, so it must be asked for again.
            WindowEvent::ScaleFactorChanged { .. } => {
                (self.granted, self.expected_scale) = (None, None)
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

    pub fn follow(&mut self, wishes: Wishes) {
        let before = self.granted.replace(wishes.clone());
        if before.as_ref().is_none_or(|before| before.shape != wishes.shape) {
            // No event tells of a change of resolution.
            self.match_monitor();
            let ((fullscreen, scale), window) = (wishes.shape, self.graphics.gfx.window());
            window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
            // Wayland keeps limits in its own units, so they too go out of date with the scale.
            let density = self.expected_scale.unwrap_or(window.scale_factor());
            let logical =
                |size: glam::IVec2| PhysicalSize::new(size.x, size.y).to_logical::<f64>(density);
            window.set_min_inner_size(Some(logical(SCREEN)));
            if !fullscreen && !window.is_maximized() {
                let _ = window.request_inner_size(logical(self.monitor.window_size(scale)));
            }
        }
        let window = self.graphics.gfx.window();
        if before.as_ref().is_some_and(|before| before.is_typing) != wishes.is_typing {
            let Viewport { area, scale } = self.viewport();
            window.set_ime_allowed(wishes.is_typing);
            window.set_ime_cursor_area(
                PhysicalPosition::new(
                    f64::from(area.min.x) + 200.0 * scale,
                    f64::from(area.min.y) + 112.0 * scale,
                ),
                PhysicalSize::new(240.0 * scale, 24.0 * scale),
            );
        }
        if before.is_none_or(|before| before.title != wishes.title) {
            window.set_title(&wishes.title);
        }
    }

    /// Makes what is drawn to as large as the window, which under Wayland can change with no event.
    /// Returns false if no surface can be that size.
    fn fit_surface(&mut self) -> bool {
        let (window, frame) = (self.graphics.gfx.window(), self.graphics.gfx.frame());
        let (mut id, size) = (window.id(), window.inner_size());
        let is_possible = [size.width, size.height].iter().all(|side| (1..=LARGEST).contains(side));
        if is_possible && size != PhysicalSize::new(frame.width(), frame.height()) {
            event::process_window_event(
                &mut self.graphics,
                &mut id,
                &mut WindowEvent::Resized(size),
            );
        }
        is_possible
    }

    pub fn show(&mut self, list: &DrawList) -> Result<()> {
        // ggez would spin until a hidden window came back.
        if self.hidden || !self.fit_surface() {
            return Ok(());
        }
        let viewport = self.viewport();
        let gfx = &mut self.graphics.gfx;
        let drawn = gfx
            .begin_frame()
            .and_then(|()| self.enlarger.show(gfx, list, viewport))
            .and_then(|()| gfx.end_frame());
        drawn.map_err(|error| anyhow!("drawing failed: {error}"))
    }
}
