//! The window, kept thin: devices and the clock in, the draw list and sounds out. The event loop is
//! ours rather than ggez's, which always polls and drops input methods and files.

mod audio;
mod clipboard;
mod devices;
mod dialogs;
mod display;
mod endings;
mod enlarger;
mod gamepads;
mod graphics;
mod layout;
mod main_loop;
mod memory;
mod window;
#[cfg(windows)]
mod windows;

pub use audio::music_loop;
pub use display::event_loop;
pub use main_loop::run;
pub use memory::give_back_large_blocks;
pub use window::{Window, Wishes};
