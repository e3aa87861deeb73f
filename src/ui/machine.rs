use std::time::Duration;

use super::Monitor;

/// What the shell tells the game about where it is running.
#[derive(Clone)]
pub struct Machine {
    /// The user's languages, best liked first.
    pub locales: Vec<String>,
    /// In the local time zone.
    pub date: fn() -> jiff::Zoned,
    /// From any fixed moment, for the timings that F3 shows.
    pub uptime: fn() -> Duration,
    pub monitor: Monitor,
    /// There is no folder that the player can look in, no window to size, and no quitting.
    pub is_browser: bool,
    /// A finger is its main way of pointing.
    pub has_touch: bool,
}
