//! `settings.toml`, which people may also edit by hand.

mod bindings;
mod control;
mod file;
mod language;
mod source;
mod values;

pub use bindings::{Bindings, Conflict};
pub use control::Control;
pub use language::Language;
pub use source::{MouseButton, PadButton, Source};
pub use values::{PlayerName, Settings, Within};
