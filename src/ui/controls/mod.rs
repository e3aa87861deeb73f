//! From input events to what they mean, and what is held down.

mod held;
mod input;
mod keymap;
mod layout;
mod pad;
mod signal;

pub use held::{Controls, Device};
pub use input::{Input, Key, Stick, TouchPhase};
pub use keymap::Keymap;
pub use layout::Layout;
pub use pad::PadButtons;
pub use signal::{Nav, Signal};
