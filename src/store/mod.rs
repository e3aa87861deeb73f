//! What is read from and written to disk: formats, limits and safe writes.

pub mod campaign;
mod draft;
pub mod files;
pub mod frames;
mod home;
mod level_file;
mod progress;
pub mod replay;
mod saver;
pub mod script;
pub mod settings;

pub use draft::{Draft, DraftPlace};
pub use home::{Best, Home, SLOTS, Slot};
pub use level_file::LevelFile;
pub use progress::{Bests, LevelKey, Progress, Trouble};
pub use replay::{Header, Replay};
pub use saver::Saver;
