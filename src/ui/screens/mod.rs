//! The screens around the game, one a file.

mod backdrop;
mod bindings;
mod credits;
mod crowd;
mod ending;
mod levels;
mod my_levels;
mod name_entry;
mod options;
mod replays;
mod tiles;
mod title;
mod viewer;

pub use crowd::crowd;
pub use ending::Ending;
pub use options::Options;
pub use replays::Replays;
pub use tiles::medal;
pub use title::Title;
pub use viewer::Viewer;
