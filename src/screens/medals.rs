//! Which medal a clear earns.

use std::cmp::Ordering;

use crate::store::{LevelKey, Progress};

/// The medal's clip and the id of its words, for a clear with so many `deaths`.
pub fn medal(deaths: Option<u32>, par: Option<u32>) -> (&'static str, &'static str) {
    match deaths.zip(par).map(|(deaths, par)| deaths.cmp(&par)) {
        Some(Ordering::Less) => ("medal-under", "under-par"),
        Some(Ordering::Equal) => ("medal-par", "at-par"),
        _ => ("medal-clear", "cleared"),
    }
}

/// The clip for what the player has earned in a level.
pub fn medal_of(level: LevelKey, par: Option<u32>, progress: &Progress) -> &'static str {
    let deaths = progress.bests(level).map(|bests| bests.deaths);
    if progress.is_cleared(level) { medal(deaths, par).0 } else { "medal-none" }
}
