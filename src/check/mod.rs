//! Is a level sound, solvable and fair? Every answer comes from playing the real rules.

mod humane;
mod reliance;
mod report;
mod search;
mod structure;
mod trial;

use std::sync::Arc;

use self::trial::clears;
use crate::job::Effort;
use crate::level::Level;
use crate::run::{Script, Turns, unwatched};
use crate::sim::{Arena, Outcome, Turn};
pub use humane::{HUMANE_PERCENT, TRIES};
pub use reliance::Reliance;
pub use report::{Proof, Report, Verdict};
pub use search::{DEFAULT_BOUND, Search};
pub use structure::LevelError;

/// `bound` is the most states that each search may try.
pub async fn check(
    level: Level,
    solution: Option<&Script>,
    bound: usize,
    effort: &Effort,
) -> Report {
    let (errors, stated_par) = (structure::errors(&level), level.par);
    if errors.contains(&LevelError::NoStart) {
        return Report { par: stated_par, errors, solution: None, search: None };
    }
    let (arena, mut verdict) = (Arena::of(level), None);
    if let Some(script) = solution {
        verdict = Some(judge(&arena, script, &effort.part(0..1, 4)).await);
    }
    let par = match &verdict {
        Some(Verdict::Clears(proof)) => stated_par.or(Some(proof.deaths)),
        _ => stated_par,
    };
    // With a solution the search is for a way under par; with none, for any way up to par.
    let most_deaths = match solution {
        Some(_) => par.and_then(|par| par.checked_sub(1)),
        None => Some(par.unwrap_or(u32::MAX)),
    };
    let mut search = None;
    if let Some(deaths) = most_deaths {
        let search =
            search.insert(Search::run(&arena, deaths >= 1, bound, &effort.part(1..4, 4)).await);
        if let Some(script) = &search.found
            && !clears(&arena, script, Turns::All, &effort.part(4..4, 4)).await
        {
            search.found = None;
        }
    }
    Report { par, errors, solution: verdict, search }
}

async fn judge(arena: &Arc<Arena>, script: &Script, effort: &Effort) -> Verdict {
    let (start, end) = (effort.part(0..0, 1), effort.part(1..1, 1));
    let recording = match script.play_as_job(arena.clone(), Turns::All, unwatched, &start).await {
        Ok(run) if run.outcome() == Outcome::Cleared => run.sealed(),
        Ok(_) => return Verdict::DoesNotClear,
        Err(error) => return Verdict::Unplayable(error),
    };
    let script = Script { turns: script.turns[..recording.turns.len()].to_vec(), end: None }
        .with_time_to_spare(recording.played);
    let mut spare = Vec::new();
    for turn in 0..recording.last_turn().index() {
        let mut without = script.clone();
        without.turns.remove(turn);
        if clears(arena, &without, Turns::All, &start).await {
            spare.push(Turn::at(turn));
        }
    }
    Verdict::Clears(Proof {
        deaths: recording.deaths(),
        spare,
        humane_percent: humane::percent(arena, &script, effort).await,
        reliance: Reliance::of(arena, &script, &recording, &end).await,
    })
}
