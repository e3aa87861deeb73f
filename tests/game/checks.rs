//! Each check fails when it should.

use deadweight::check::{LevelError, Proof, Report, Verdict};
use deadweight::level::{Letter, Level};
use deadweight::store::{campaign, script};

use crate::support::{STAND_IN, STAND_IN_SOLUTION, checked, leap, level, play, script_text};

fn report(text: &str, keys: &str) -> Report {
    checked(&level(text), Some(&script::parse(&script_text(keys)).unwrap()), 20_000)
}

fn proof(text: &str, keys: &str) -> Proof {
    match report(text, keys).solution {
        Some(Verdict::Clears(proof)) => proof,
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_unsound_level_says_why() {
    assert_eq!(
        report("@.B.", "0 right").errors,
        [LevelError::NoExit, LevelError::Unworked(Letter::B)]
    );
}

#[test]
fn a_solution_must_clear_at_par_with_nothing_spare() {
    assert!(report(STAND_IN, STAND_IN_SOLUTION).passes());
    assert!(matches!(report(STAND_IN, "0 right").solution, Some(Verdict::DoesNotClear)));
    let wasteful = format!("0 die | {STAND_IN_SOLUTION}");
    assert!(!report(STAND_IN, &wasteful).is_solvable());
    assert_eq!(
        proof(STAND_IN, &wasteful).spare.iter().map(|turn| turn.number()).collect::<Vec<_>>(),
        [1]
    );
}

#[test]
fn a_jump_that_needs_the_very_edge_is_not_humane() {
    let level = leap("^", 6, 0);
    let jump = (20..60)
        .map(|tick| format!("0 right; {tick} jump"))
        .find(|keys| play(&level, keys).cleared());
    assert!(proof(&level, &jump.unwrap()).humane_percent < 70);
}

#[test]
fn a_par_that_is_too_generous_fails() {
    let too_generous = checked(&level(&STAND_IN.replace("par = 1", "par = 2")), None, 20_000);
    assert!(!too_generous.passes() && too_generous.shortcut().is_some());
    let wasteful =
        report(&STAND_IN.replace("par = 1", "par = 2"), &format!("0 die | {STAND_IN_SOLUTION}"));
    assert_eq!(wasteful.shortcut().map(|script| script.deaths()), Some(1));
}

#[test]
fn a_level_fails_if_a_person_could_clear_it_without_what_it_needs() {
    let needing =
        |need: &str| report(&format!("{STAND_IN}\nneeds = ['{need}']"), STAND_IN_SOLUTION);
    assert!(needing("letter a").passes() && needing("Player-Door A").passes());
    // A living ghost holds the plate just as well.
    let report = needing("corpse plate");
    assert_eq!(
        (report.passes(), report.bypass().unwrap().0.to_string()),
        (false, "corpse plate".into())
    );
    let Some(Verdict::Clears(proof)) = needing("ghost throw").solution else { panic!() };
    assert_eq!(proof.unmet, ["ghost throw".parse().unwrap()]);
}

#[test]
fn a_need_that_means_nothing_is_refused_with_its_line() {
    for need in ["ghost", "plate e", "ghost letter a", "exit", "grab a", ""] {
        let error =
            Level::parse(&format!("map = '@*'\nneeds = [\n'grab',\n'{need}']")).unwrap_err();
        let message = error.in_file("a.toml").to_string();
        assert!(message.starts_with("a.toml:4: unknown need"), "{message}");
    }
}

#[test]
fn what_a_solution_relies_on_is_found_by_playing_it() {
    let names = |slug| {
        let file = &campaign::pack().find(slug).unwrap().file;
        let solution = file.solution().unwrap().unwrap().script;
        let report = checked(&file.level, Some(&solution), 1);
        let Some(Verdict::Clears(proof)) = report.solution else { panic!("{slug}") };
        proof.reliance.names()
    };
    assert_eq!(names("paperweight"), [""; 0]);
    assert_eq!(names("leg-up"), ["moving"]);
    assert_eq!(names("light-work"), ["throw"]);
    assert!(
        names("skittles").contains(&"ghost-grab") && names("running-errands").contains(&"astray")
    );
}

#[test]
fn a_level_with_no_solution_passes_only_once_a_clear_is_found_and_played() {
    let passes = |text: &str| checked(&level(text), None, 20_000).passes();
    for par in ["", "\n+++\npar = 0", "\n+++\npar = 1", "\n+++\npar = 3"] {
        assert!(!passes(&format!("@.#*{par}")), "{par}");
    }
    assert!(passes("@.*") && passes(STAND_IN) && passes(&STAND_IN.replace("par = 1", "")));
    assert!(!passes(&STAND_IN.replace("par = 1", "par = 0")));
    assert!(passes(&long_walk()));
}

/// It takes 800 ticks of one key, which is longer than a script waits with no `end`.
fn long_walk() -> String {
    format!("@{}*", ".".repeat(100))
}

#[test]
fn a_solution_that_needs_its_end_is_judged_with_it() {
    for end in [805, 900] {
        let proof = proof(&long_walk(), &format!("0 right; {end} end"));
        assert_eq!((proof.humane_percent, proof.reliance.names()), (100, Vec::new()));
    }
    let with_plate = format!("a@{}A*", ".".repeat(100));
    let proof = proof(&with_plate, "0 left; 30 die | 0 right; 900 end");
    assert_eq!((proof.humane_percent, proof.reliance.names()), (100, Vec::new()));
}
