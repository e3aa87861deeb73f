//! The campaign, proved by the game itself.

use std::collections::BTreeSet;

use deadweight::check::{Reliance, Verdict};
use deadweight::level::{Kind, Level};
use deadweight::run::{Followed, Turns};
use deadweight::sim::{Arena, Outcome};
use deadweight::store::{Entry, campaign};

use crate::support::{checked, sconce_run};

/// A fortieth of what `check` tries by itself, to keep the tests quick.
const BOUND: u32 = 10_000;

#[test]
fn every_level_passes_every_check_and_together_they_use_every_skill() {
    let prove = |entry: &Entry| {
        let solution = entry.file.solution().unwrap().unwrap().script;
        let report = checked(&entry.file.level, Some(&solution), BOUND);
        assert!(report.passes(), "{}: {report:?}", entry.slug);
        let Some(Verdict::Clears(proof)) = report.solution else { unreachable!() };
        proof
    };
    let proofs: Vec<_> = campaign::levels().iter().map(prove).collect();
    let relying =
        |on: fn(Reliance) -> bool| proofs.iter().filter(|proof| on(proof.reliance)).count();
    assert!(relying(|on| on.throw) >= 15 && relying(|on| on.astray) >= 8);
    assert!(relying(|on| on.ghost_grab) >= 6 && relying(|on| on.moving) >= 10);
    assert!(proofs.iter().filter(|proof| proof.deaths >= 3).count() >= 8);
    assert!(
        proofs.iter().any(|proof| proof.deaths == 0)
            && proofs.iter().any(|proof| proof.deaths >= 5)
    );
}

#[test]
fn every_level_has_a_hint_an_idea_a_need_and_a_name_of_its_own() {
    let levels: Vec<&Level> = campaign::levels().iter().map(|entry| &entry.file.level).collect();
    let names: BTreeSet<_> = levels.iter().map(|level| &level.name).collect();
    assert!(names.len() == levels.len() && levels.len() >= 100);
    assert!(levels.iter().all(|level| !level.name.is_empty() && !level.hint.is_empty()));
    assert!(levels.iter().all(|level| !level.idea.is_empty() && !level.needs.is_empty()));
}

#[test]
fn the_manual_lists_every_level_with_its_par_and_idea() {
    let manual = include_str!("../../docs/campaign.md");
    for entry in campaign::levels() {
        let idea = &entry.file.level.idea;
        let row = format!(
            "| {} | `{}` | {} | {idea} |",
            entry.file.level.name,
            entry.slug,
            entry.file.level.par.unwrap()
        );
        assert!(manual.contains(&row), "{row}");
    }
}

#[test]
fn every_sconce_can_be_lit_but_not_by_the_solution_and_changes_nothing() {
    for entry in campaign::levels() {
        let (lit, solution) = (sconce_run(entry), entry.file.solution().unwrap().unwrap().script);
        let mut bare = entry.file.level.clone();
        bare.objects.retain(|object| object.kind != Kind::Sconce);
        assert_eq!(bare.fingerprint(), entry.file.level.fingerprint());
        let [with, without] = [entry.file.level.clone(), bare]
            .map(|level| solution.play(Arena::of(level), Turns::All).unwrap());
        assert_eq!(with.sealed(), without.sealed(), "{}", entry.slug);
        assert_eq!(lit.outcome(), Outcome::Cleared, "{}", entry.slug);
        let states = [lit, with].map(|run| run.world().mechanisms().is_sconce_lit());
        assert_eq!(states, [Some(true), Some(false)], "{}", entry.slug);
    }
}
