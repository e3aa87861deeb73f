//! The searches that a check makes.

use std::sync::Arc;

use crate::job::Effort;
use crate::level::Need;
use crate::sim::Arena;
use crate::solve::{Judge, Search, WayOut};

/// What one of them came to.
#[derive(Clone, Debug)]
pub struct Hunt {
    pub found: Option<WayOut>,
    pub tries: u64,
    /// The most that it looked for a way with.
    pub deaths_tried: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// The way with the fewest deaths, though it stops at one with `enough` or fewer.
    Fewest { enough: u32 },
    /// The most humane way that does not meet a need. It stops at one that a person could play.
    Without(Need),
}

pub(super) async fn hunt(
    arena: &Arc<Arena>,
    most_deaths: u32,
    goal: Goal,
    bound: u32,
    effort: &Effort,
) -> Hunt {
    /// Polishing a way out costs about as much as so many tries.
    const POLISHING: u64 = 40_000;
    let forbidden = if let Goal::Without(need) = goal { Some(need) } else { None };
    let (judge, aside) = (Judge { arena, forbidden }, effort.unreported());
    let mut search = Search::new(arena.clone(), most_deaths, forbidden, 0);
    let (mut found, mut bound): (Option<WayOut>, _) = (None, u64::from(bound));
    while let Some(script) = search.until(bound, effort).await {
        let Some(way) = judge.polish(script, &aside).await else { continue };
        bound = bound.saturating_sub(POLISHING);
        let is_enough = match goal {
            Goal::Fewest { enough } => way.script.deaths() <= enough,
            Goal::Without(_) => way.is_humane(),
        };
        if forbidden.is_none() {
            search.lower(way.script.deaths().saturating_sub(1));
            found = Some(way);
        } else if found.as_ref().is_none_or(|best| best.humane_percent < way.humane_percent) {
            found = Some(way);
        }
        if is_enough {
            break;
        }
    }
    Hunt { found, tries: search.tries(), deaths_tried: search.deaths_tried() }
}
