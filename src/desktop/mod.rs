//! What a desktop gives the game and its commands: folders, threads, the clock and languages.

mod folder;
mod new_file;
mod threads;

use std::sync::LazyLock;
use std::time::Instant;

use crate::ui::{Machine, Monitor};
pub use folder::Folder;
pub use threads::Threads;

pub fn machine() -> Machine {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    Machine {
        locales: sys_locale::get_locales().collect(),
        date: jiff::Zoned::now,
        uptime: || STARTED.elapsed(),
        monitor: Monitor::default(),
        is_browser: false,
        has_touch: false,
    }
}
