//! The solver finds what is there to find, the same on any machine, and tidies it.

use deadweight::job::finish;
use deadweight::run::Turns;
use deadweight::sim::{Arena, Outcome};
use deadweight::solve::{Judge, Search};
use deadweight::store::{campaign, script};

use crate::support::{Desk, STAND_IN, arena, leap, level_text, play, script_text, solved};

#[test]
fn the_search_finds_every_leap_that_some_tick_makes() {
    let mut made = 0;
    for (pit, width, rise) in ["^", "$", "~"]
        .into_iter()
        .flat_map(|pit| (3..8).flat_map(move |width| (0..3).map(move |rise| (pit, width, rise))))
    {
        let level = leap(pit, width, rise);
        if (20..60).any(|tick| play(&level, &format!("0 right; {tick} jump; 140 end")).cleared()) {
            assert!(solved(&arena(&level), 0, 200_000).is_some(), "\n{level}");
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
        assert!(solved(&Arena::of(entry.file.level.clone()), 0, 200_000).is_some());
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
        assert!(solved(&arena(level), 0, 200_000).is_some(), "\n{level}");
    }
}

#[test]
fn it_steers_living_ghosts_and_has_them_grab_and_throw() {
    for (slug, deaths) in
        [("leg-up", 1), ("running-errands", 1), ("blind-faith", 1), ("light-reading", 3)]
    {
        let arena = Arena::of(campaign::pack().find(slug).unwrap().file.level.clone());
        assert!(solved(&arena, deaths, 200_000).is_some(), "{slug}");
    }
}

/// A ghost needs a long walk left to reach the plate. Its own turn's player does not fall through the
/// veil, and must not walk on into the spikes meanwhile.
#[test]
fn every_ghost_that_it_steers_could_have_been_played() {
    let level = "######>......@.A*\n############::###\n..a...........###";
    let straight = "0 left; 95 idle; 200 die | 150 right";
    let ghost_only = script::parse(&script_text(straight)).unwrap().play(arena(level), Turns::Last);
    assert!(ghost_only.unwrap().outcome() == Outcome::Cleared && !play(level, straight).cleared());
    assert!(solved(&arena(level), 1, 10_000).is_none());
    assert!(solved(&arena(&level.replace('>', "#")), 1, 10_000).is_some());
}

#[test]
fn a_search_pauses_often_and_keeps_to_its_bound() {
    let (mut search, mut pauses) = (Search::new(arena("@..#*"), 3, None, 0), 0);
    let found = deadweight::job::Effort::finish(
        async |effort| search.until(20_000, effort).await,
        |_| pauses += 1,
    );
    assert!(found.is_none() && pauses > 0);
    assert!((20_000..21_000).contains(&search.tries()), "{}", search.tries());
}

#[test]
fn tidying_leaves_only_what_is_needed_and_makes_it_humane() {
    let messy = "5 jump; 9 die | 0 left; 9 jump; 30 release; 40 right; 73 idle; 90 grab; 400 die | 3 jump; 50 release; 300 right; 320 jump; 340 release";
    let (arena, messy) = (arena(STAND_IN), script::parse(&script_text(messy)).unwrap());
    let way = finish(async |effort| Judge::of(&arena).polish(messy, effort).await).unwrap();
    let presses: Vec<usize> = way.script.turns.iter().map(|turn| turn.presses.len()).collect();
    assert!(
        presses.len() == 2 && presses[0] <= 3 && presses[1] == 1,
        "{}",
        script::write(&way.script)
    );
    assert!(way.is_humane() && way.script.turns[1].presses[0].tick.0 < 60);
}

#[test]
fn solve_prints_a_script_that_clears_or_says_what_it_tried() {
    let desk = Desk::new();
    desk.write("a.toml", level_text(&STAND_IN.replace("par = 1", "par = 7")));
    let found = desk.run("solve a.toml --bound 20000");
    assert!(found.status == 0 && found.out.starts_with("# deaths 1, humane"), "{}", found.out);
    desk.write("a.txt", &found.out);
    assert!(desk.run("run a.toml a.txt").out.starts_with("cleared: deaths 1"));
    desk.run("solve a.toml --deaths 0 --bound 2000").says(1, "none found in 2");
    desk.run("solve a.toml --deaths 2 --bound 2000 --without letter-a").says(1, "deaths up to");
    desk.run("solve a.toml --seconds 0").says(2, "above 0");
    desk.run("solve a.toml --without luck").says(2, "unknown need");
}

#[test]
fn a_seed_and_a_bound_give_one_answer_on_any_number_of_cores() {
    let desk = Desk::new();
    let answer = |seed: &str, cores: &str| {
        let mut command = desk.command(&[
            "solve",
            "waste-not",
            "--deaths",
            "1",
            "--bound",
            "99000",
            "--seed",
            seed,
        ]);
        let output = command.env("RAYON_NUM_THREADS", cores).output().unwrap();
        assert!(output.status.success());
        output.stdout
    };
    assert_eq!(answer("1", "1"), answer("1", "5"));
    assert_ne!(answer("1", "1"), answer("2", "1"));
}
