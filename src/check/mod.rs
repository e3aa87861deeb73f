//! Is a level sound, solvable and fair? Every answer comes from playing the real rules.

mod hunts;
mod reliance;
mod report;
mod structure;

use std::sync::Arc;

use self::hunts::{Goal, hunt};
use crate::job::Effort;
use crate::level::Level;
use crate::run::{Script, Turns};
use crate::sim::{Arena, Outcome, Turn};
use crate::solve::{HUMANE_PERCENT, Judge, WayOut};
pub use hunts::Hunt;
pub use reliance::Reliance;
pub use report::{Proof, Report, Verdict};
pub use structure::LevelError;

pub const DEFAULT_BOUND: u32 = 400_000;

/// `bound` is the most tries that each search may make.
pub async fn check(level: Level, solution: Option<&Script>, bound: u32, effort: &Effort) -> Report {
    let errors = structure::errors(&level);
    let mut report =
        Report { par: level.par, errors, solution: None, search: None, ways_round: Vec::new() };
    if report.errors.contains(&LevelError::NoStart) {
        return report;
    }
    let arena = Arena::of(level);
    effort.pause().await;
    let parts = 1 + 4 * (1 + arena.level.needs.len());
    let part = |search: usize| effort.part(1 + 4 * search..5 + 4 * search, parts);
    if let Some(script) = solution {
        report.solution = Some(judge(&arena, script, &effort.part(0..1, parts)).await);
    }
    if let Some(Verdict::Clears(proof)) = &report.solution {
        report.par.get_or_insert(proof.deaths);
    }

    // With a solution the search is for a way under par; with none, for the best way up to par.
    let most_deaths = match solution {
        Some(_) => report.par.and_then(|par| par.checked_sub(1)),
        None => Some(report.par.unwrap_or(u32::MAX)),
    };
    if let Some(deaths) = most_deaths {
        let goal = Goal::Fewest { enough: report.par.map_or(0, |par| par.saturating_sub(1)) };
        report.search = Some(hunt(&arena, deaths, goal, bound, &part(0)).await);
    }
    if let Some(par) = report.par.or(report.found().map(Script::deaths)) {
        for (index, &need) in arena.level.needs.iter().enumerate() {
            let found = hunt(&arena, par, Goal::Without(need), bound, &part(1 + index)).await;
            report.ways_round.push((need, found));
        }
    }
    report
}

/// The way out with the fewest deaths that a search of a few seconds finds.
pub async fn solve(arena: &Arc<Arena>, effort: &Effort) -> Option<WayOut> {
    hunt(arena, u32::MAX, Goal::Fewest { enough: 0 }, 2 * DEFAULT_BOUND, effort).await.found
}

async fn judge(arena: &Arc<Arena>, script: &Script, effort: &Effort) -> Verdict {
    let (start, end) = (effort.part(0..0, 1), effort.part(1..1, 1));
    let recording = match script.play_as_job(arena.clone(), Turns::All, &start).await {
        Ok(run) if run.outcome() == Outcome::Cleared => run.sealed(),
        Ok(_) => return Verdict::DoesNotClear,
        Err(error) => return Verdict::Unplayable(error),
    };
    let script = &Script { turns: script.turns[..recording.turns.len()].to_vec(), end: None }
        .with_time_to_spare(recording.played);
    let is_spare = |turn, effort: Effort| async move {
        let mut without = script.clone();
        without.turns.remove(turn);
        Judge::of(arena).clears(&without, &effort).await.then_some(Turn::at(turn))
    };
    let mut unmet = Vec::new();
    for &need in &arena.level.needs {
        unmet.extend(
            Judge { arena, forbidden: Some(need) }.clears(script, &start).await.then_some(need),
        );
    }
    let humane_percent = Judge::of(arena).humane_percent(script, effort).await;
    let brittle = match humane_percent < HUMANE_PERCENT {
        true => Judge::of(arena).brittle(script, &end).await,
        false => None,
    };
    Verdict::Clears(Proof {
        deaths: recording.deaths(),
        spare: start
            .each(recording.last_turn().index(), is_spare)
            .await
            .into_iter()
            .flatten()
            .collect(),
        humane_percent,
        brittle,
        reliance: Reliance::of(arena, script, &recording, &end).await,
        unmet,
    })
}
