//! Each of the five checks fails when it should, and the search finds what is there to find.

use deadweight::check::{DEFAULT_BOUND, LevelError, Proof, Report, Search, Verdict};
use deadweight::job::finish;
use deadweight::level::Letter;
use deadweight::run::{Turns, unwatched};
use deadweight::sim::{Arena, Outcome};
use deadweight::store::{campaign, script};

use crate::support::{STAND_IN, STAND_IN_SOLUTION, arena, checked, level, play, script_text};

fn report(text: &str, keys: &str) -> Report {
    checked(&level(text), Some(&script::parse(&script_text(keys)).unwrap()), 20_000)
}

fn proof(text: &str, keys: &str) -> Proof {
    match report(text, keys).solution {
        Some(Verdict::Clears(proof)) => proof,
        other => panic!("{other:?}"),
    }
}

/// The deaths of the way that the search finds, which is then played.
fn deaths_found(arena: std::sync::Arc<Arena>, with_corpse: bool) -> Option<u32> {
    let script =
        finish(async |effort| Search::run(&arena, with_corpse, DEFAULT_BOUND, effort).await)
            .found?;
    let run = script.play(arena, Turns::All, &mut unwatched).unwrap();
    assert_eq!(run.outcome(), Outcome::Cleared);
    Some(run.recording().deaths())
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

/// A run-up, a pit of `width` cells, and a far side that is `rise` cells higher.
fn leap(pit: &str, width: usize, rise: usize) -> String {
    let row = |height: usize| {
        let far = if height < rise {
            "###"
        } else if height == rise {
            "..*"
        } else {
            "..."
        };
        format!("{}....{}{far}\n", if height == 0 { '@' } else { '.' }, ".".repeat(width))
    };
    (0..7).rev().map(row).collect::<String>() + &format!("#####{}###", pit.repeat(width))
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
fn the_search_finds_every_leap_that_some_tick_makes() {
    let mut made = 0;
    for (pit, width, rise) in ["^", "$", "~"]
        .into_iter()
        .flat_map(|pit| (3..8).flat_map(move |width| (0..3).map(move |rise| (pit, width, rise))))
    {
        let level = leap(pit, width, rise);
        if (20..60).any(|tick| play(&level, &format!("0 right; {tick} jump; 140 end")).cleared()) {
            assert_eq!(deaths_found(arena(&level), false), Some(0), "\n{level}");
            made += 1;
        }
    }
    assert!(made > 20);
}

#[test]
fn the_search_clears_every_par_0_level() {
    let free: Vec<_> =
        campaign::levels().iter().filter(|entry| entry.file.level.par == Some(0)).collect();
    assert!(!free.is_empty());
    for entry in free {
        assert_eq!(deaths_found(Arena::of(entry.file.level.clone()), false), Some(0));
    }
}

#[test]
fn the_search_clears_long_tricky_jumping_levels() {
    let stumps = format!(
        "{sky}{sky}{sky}@{}*\n#{}#",
        ".".repeat(125),
        "^^^^^#^^^^#^^^^^#^^^#^^^#".repeat(5),
        sky = ".".repeat(127) + "\n"
    );
    let rungs = ".....#.\n.......\n.#.....\n.......\n".repeat(10);
    let tower = format!(".......\n.......\n.....*.\n{rungs}.....#.\n@......");
    let machines = r"
        ..........................................vvv....*
        ...............................................###
        ..................................................
        .........................................---......
        ..................................................
        @........................................---......
        ##.................#..............................
        ##^^^^^^^^^^^^^^^^^#^^^+^^^^^^+^^^^^^+^^^^^^^^^^^^
        +++
        objects = [{ kind = 'lift', at = [4, 6], to = [14, 6], width = 1, speed = 5 }]";
    for level in [&stumps, &tower, machines] {
        assert_eq!(deaths_found(arena(level), false), Some(0), "\n{level}");
    }
}

#[test]
fn from_par_2_one_corpse_is_tried_everywhere() {
    assert_eq!(
        (deaths_found(arena(STAND_IN), false), deaths_found(arena(STAND_IN), true)),
        (None, Some(1))
    );
    let too_generous = checked(&level(&STAND_IN.replace("par = 1", "par = 2")), None, 20_000);
    assert!(!too_generous.passes() && too_generous.shortcut().is_some());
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
