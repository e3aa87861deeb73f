//! Turns over time: recording, restart, take-back, rewind, seeking and playback.

mod closing;
mod edit;
mod feats;
mod follow;
mod forecast;
mod history;
mod live;
mod plan;
mod playback;
mod recorder;
mod recording;
mod reel;
mod rival;
mod script;
mod shadow;
mod survey;
mod trails;

pub use edit::Edit;
pub use feats::Feat;
pub use follow::Followed;
pub use forecast::{Flight, paths_ahead};
pub use history::{History, PressedKeys};
pub use live::Run;
pub use plan::Plan;
pub use playback::{Departure, Playback};
pub use recorder::is_closed;
pub use recording::{Digests, Mode, Recording, score};
pub use reel::{Moment, Reel, Seek, TimedEvent};
pub use rival::Rival;
pub use script::{Script, ScriptTurn, Turns, Watcher};
pub use shadow::Shadow;
pub use survey::{Course, Fate, Survey};
pub use trails::Trails;
