//! What is stored: formats, limits and saves, over one interface to storage.

mod archive;
pub mod campaign;
mod draft;
mod files;
pub mod frames;
mod import;
mod ledger;
mod level_file;
mod level_key;
mod memory;
pub mod names;
mod news;
mod pack;
mod profile;
mod progress;
pub mod replay;
mod saves;
pub mod script;
mod script_words;
pub mod settings;
mod storage;

pub use archive::Archive;
pub use draft::{Draft, DraftPlace};
pub use files::Files;
pub use import::Imported;
pub use level_file::{LevelFile, Solution};
pub use level_key::LevelKey;
pub use memory::Memory;
pub use names::{Best, SLOTS, Slot};
pub use news::News;
pub use pack::{Chapter, Entry, Pack};
pub use profile::{Profile, Store};
pub use progress::{Bests, Progress};
pub use replay::{Header, Replay};
pub use saves::Save;
pub use storage::{Lock, MAX_FILE_BYTES, Name, NewFile, Stamp, Storage};
