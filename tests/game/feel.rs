//! The figures that level authors rely on.

use deadweight::sim::{SubPixels, TILE, Tuning};

use crate::support::{hall, play};

/// A ledge `tiles` high, straight after the start, with the exit on it.
fn ledge(tiles: usize) -> String {
    format!("{}....*\n{}@####", ".....\n".repeat(6), ".####\n".repeat(tiles - 1))
}

/// Spikes `tiles` wide after a run-up.
fn gap(tiles: usize) -> String {
    let (air, pit) = (".".repeat(tiles), "^".repeat(tiles));
    format!("{}@...{air}..*\n####{air}###\n####{pit}###", format!("....{air}...\n").repeat(8))
}

#[test]
fn runs_seven_to_eight_tiles_a_second_and_starts_and_stops_within_six_ticks() {
    let played = play(&hall(30, 2), "0 right; 100 idle");
    let path = played.path(1);
    assert!((7 * TILE..=8 * TILE).contains(&(path[90].x - path[30].x)));
    assert_eq!(played.at(5, 1).velocity.x, Tuning::default().run_speed);
    assert_eq!(played.at(105, 1).velocity.x, SubPixels::ZERO);
}

#[test]
fn a_held_jump_climbs_two_tiles_and_never_three() {
    assert!(play(&ledge(2), "0 right; 5 jump").cleared());
    assert!(play(&hall(3, 9), "0 jump").height(1) < 3 * TILE - 1);
}

#[test]
fn a_held_jump_crosses_four_tiles_with_ease_and_never_seven() {
    let takeoffs = |tiles| {
        (0..60).filter(|tick| play(&gap(tiles), &format!("0 right; {tick} jump")).cleared()).count()
    };
    assert!(takeoffs(4) >= 15, "only {} ticks to jump in", takeoffs(4));
    assert_eq!(takeoffs(7), 0);
}

#[test]
fn a_jump_from_a_standing_head_climbs_three_tiles_and_never_four() {
    let keys = "0 die | 5 jump; 50 release; 60 jump; 61 right";
    assert!(play(&ledge(3), keys).cleared());
    assert!(play(&hall(9, 9), keys).height(2) < 4 * TILE - 1);
}

#[test]
fn a_jump_from_a_jumping_ghost_goes_nearly_six_tiles_up_and_each_further_ghost_adds_three_and_a_half()
 {
    let two = |tick| {
        play(&hall(3, 14), &format!("100 jump; 200 die | 5 jump; 50 release; {tick} jump; 200 end"))
            .height(2)
    };
    let best = (100..135).map(two).max().unwrap();
    assert!((5 * TILE + 10..6 * TILE).contains(&best), "{best}");

    let pile = "200 jump; 300 die | 5 jump; 50 release; 220 jump; 300 die | 55 jump; 100 release; 105 jump; 150 release";
    let three = |tick| play(&hall(3, 14), &format!("{pile}; {tick} jump; 300 end")).height(3);
    let added = (225..250).map(three).max().unwrap() - best;
    assert!((52..=58).contains(&added), "{added}");
}

#[test]
fn a_jump_from_a_jumping_ghost_crosses_ten_tiles() {
    let crosses = |tick| {
        play(
            &gap(10),
            &format!(
                "100 right; 132 jump; 300 die | 5 jump; 50 release; {tick} right; {tick} jump"
            ),
        )
        .cleared()
    };
    assert!((140..175).any(crosses));
}

#[test]
fn a_jump_let_go_within_four_ticks_is_under_half_as_high() {
    let held = play(&hall(3, 9), "0 jump").height(1);
    for ticks in 0..=4 {
        let tapped = play(&hall(3, 9), &format!("0 jump; {ticks} release")).height(1);
        assert!(tapped > 0 && 2 * tapped < held, "{tapped} of {held}");
    }
}

#[test]
fn a_jump_while_carrying_climbs_one_tile_and_never_two() {
    let keys = "0 die | 5 grab; 10 jump; 11 right";
    assert!(play(&ledge(1), keys).cleared());
    assert!(play(&hall(9, 9), keys).height(2) < 2 * TILE - 1);
}

#[test]
fn a_full_throw_goes_six_to_seven_tiles_up_or_eleven_to_fifteen_along() {
    let up = play(&hall(3, 12), "0 die | 5 grab; 10 throw 90").height(1);
    assert!((6 * TILE..=7 * TILE).contains(&up), "{up}");
    let along = play(&hall(30, 12), "0 die | 5 grab; 10 throw 45");
    assert!(
        (11 * TILE..=15 * TILE).contains(&(along.body(1).position.x - along.player().position.x))
    );
}

#[test]
fn coyote_time_is_six_ticks() {
    let cliff = ".........\n.........\n.........\n@........\n##.......\n##.......\n##.......";
    let walk_off = play(cliff, "0 right");
    let airborne = (0..).find(|&tick| !walk_off.at(tick, 1).is_standing()).unwrap();
    let jumps =
        |late: usize| play(cliff, &format!("0 right; {} jump", airborne + late)).height(1) > TILE;
    assert!(jumps(6) && !jumps(7));
}

#[test]
fn the_jump_buffer_is_six_ticks() {
    let shaft = "@\n.\n.\n.\n.";
    let fall = play(shaft, "");
    let able = (0..).find(|&tick| fall.at(tick, 1).is_standing()).unwrap() + 1;
    let jumps = |early: usize| {
        !play(shaft, &format!("{} jump", able - early)).at(able + 5, 1).is_standing()
    };
    assert!(jumps(6) && !jumps(7));
}

#[test]
fn a_jump_slips_round_four_pixels_of_a_ceilings_corner() {
    let mut tried = Vec::new();
    for (walked, back) in (0..8).flat_map(|walked| (10..14).map(move |back| (walked, back))) {
        let played = play(
            "...\n...\n.##\n...\n@..",
            &format!("0 right; {walked} idle; 10 left; {back} idle; 20 jump"),
        );
        let under = played.at(19, 1).rect().max.x - TILE;
        assert_eq!(played.height(1) > TILE, under <= 4, "{under} px under the corner");
        tried.push(under);
    }
    assert!(tried.contains(&4) && tried.iter().any(|&under| under > 4), "{tried:?}");
}

#[test]
fn gravity_is_lighter_at_the_top_of_a_held_jump() {
    let played = play(&hall(3, 9), "0 jump");
    let pull = |tick: usize| played.at(tick + 1, 1).velocity.y - played.at(tick, 1).velocity.y;
    assert_eq!(pull(19).times(2), pull(5));
    assert_eq!(pull(32), pull(5));
}

#[test]
fn left_mirrors_right() {
    let keys = |way: &str, angle| {
        format!(
            "0 {way}; 9 jump; 15 release; 31 die | 0 {way}; 30 idle; 60 grab; 70 throw {angle} 7"
        )
    };
    let room = format!(
        "{}{}@{}",
        format!("{}\n", ".".repeat(41)).repeat(6),
        ".".repeat(20),
        ".".repeat(20)
    );
    let (right, left) = (play(&room, &keys("right", 50)), play(&room, &keys("left", 130)));
    let middle = 20 * TILE + 2;
    assert!(right.body(1).handled);
    assert_eq!(right.body(1).position.x - middle, middle - left.body(1).position.x);
}
