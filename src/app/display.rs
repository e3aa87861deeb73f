//! Finding a display, and saying truly why there is none.

use std::env;

use anyhow::{Result, anyhow};
use ggez::winit::event_loop::EventLoop;

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// ggez will not start without a home folder, though it never uses it. Call this before any thread starts.
pub fn give_ggez_a_home() {
    if directories::BaseDirs::new().is_none() {
        // SAFETY: there is no other thread to be reading the environment.
        unsafe { env::set_var("HOME", "/nonexistent") };
    }
}

pub fn event_loop() -> Result<EventLoop<()>> {
    let mut builder = EventLoop::builder();
    #[cfg_attr(not(target_os = "linux"), expect(unused_mut))]
    let mut display =
        ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().find_map(|name| Some((name, variable(name)?)));
    // A terminal multiplexer keeps the name of a Wayland desktop long after that has gone.
    #[cfg(target_os = "linux")]
    if let (Some(socket), Some(x11)) = (variable("WAYLAND_DISPLAY"), variable("DISPLAY")) {
        let socket =
            std::path::PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(socket);
        if std::os::unix::net::UnixStream::connect(socket).is_err() {
            ggez::winit::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
            display = Some(("DISPLAY", x11));
        }
    }
    #[cfg(windows)]
    ggez::winit::platform::windows::EventLoopBuilderExtWindows::with_msg_hook(
        &mut builder,
        super::windows::notice_drop,
    );
    builder.build().map_err(|error| match display {
        None => anyhow!("there is no display to open a window on; start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY"),
        Some((name, value)) => {
            // The library puts the place in its own source before the cause.
            let error = error.to_string();
            let cause = error.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(&*error, |(_, cause)| cause);
            anyhow!("the display {name}={value} cannot be opened: {cause}")
        }
    })
}
