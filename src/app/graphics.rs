//! Finding a way to draw, and advice for when there is none.

use anyhow::{Result, anyhow, bail};
use ggez::GameError;
use ggez::conf::{Backend, Conf};
use ggez::filesystem::Filesystem;
use ggez::graphics::GraphicsContext;
use ggez::winit::event_loop::EventLoop;

const NAME: &str = "deadweight";

/// Each is tried in turn. On Linux ggez's OpenGL cannot work, since it is given no display.
pub const BACKENDS: &[Backend] = if cfg!(windows) {
    &[Backend::Dx12, Backend::Vulkan, Backend::Gl]
} else if cfg!(target_os = "macos") {
    &[Backend::Metal]
} else {
    &[Backend::Vulkan]
};

const ADVICE: &str = if cfg!(windows) {
    "no DirectX 12, Vulkan or OpenGL driver works; update your graphics card's driver, from Windows Update or its maker"
} else if cfg!(target_os = "macos") {
    "Metal cannot be used; update macOS"
} else {
    "no Vulkan driver works; install your graphics card's (on Debian and Ubuntu: libvulkan1 and mesa-vulkan-drivers)"
};

/// Leaves `conf` with the back end that worked.
pub fn start_graphics(event_loop: &EventLoop<()>, conf: &mut Conf) -> Result<GraphicsContext> {
    let cannot_open = |error| anyhow!("the window cannot be opened: {error}");
    let (files, mut refusal) =
        (Filesystem::new(NAME, "", "", "no-archive").map_err(cannot_open)?, String::new());
    for &backend in BACKENDS {
        conf.backend = backend;
        match GraphicsContext::new(NAME, event_loop, conf, &files) {
            Ok(graphics) => return Ok(graphics),
            Err(GameError::GraphicsInitializationError) => {}
            Err(GameError::RequestDeviceError(cause)) => {
                refusal = format!(". The card was found, and refused: {cause}")
            }
            Err(other) => return Err(cannot_open(other)),
        }
    }
    bail!("{ADVICE}{refusal}")
}

pub fn is_wayland(_event_loop: &EventLoop<()>) -> bool {
    #[cfg(target_os = "linux")]
    return ggez::winit::platform::wayland::EventLoopExtWayland::is_wayland(_event_loop);
    #[cfg(not(target_os = "linux"))]
    false
}
