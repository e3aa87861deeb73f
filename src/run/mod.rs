//! Turns over time: recording, restart, undo, rewind, seeking and playback.

mod forecast;
mod live;
mod playback;
mod recorder;
mod recording;
mod script;
mod timeline;
mod trails;

pub use forecast::{Flight, paths_ahead};
pub use live::Run;
pub use playback::{Departure, Playback};
pub use recording::{Digests, Mode, Recording, score};
pub use script::{Script, ScriptTurn, Turns, Watcher, unwatched};
pub use timeline::{Moment, TimedEvent, Timeline};
pub use trails::Trails;
