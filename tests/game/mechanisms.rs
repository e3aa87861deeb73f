//! Each mechanism with the living, ghosts, corpses and thrown bodies.

use deadweight::run::Followed;
use deadweight::sim::mechanisms::lamp::LampState;
use deadweight::sim::{Footing, Life, TILE, Turn};

use crate::support::{Played, play};

/// A corpse at the start, thrown at tick 10.
fn toss(level: &str, aim: &str) -> Played {
    play(level, &format!("0 die | 5 grab; 10 throw {aim}"))
}

/// The same with a ghost that stays alive.
fn toss_alive(level: &str, aim: &str) -> Played {
    play(level, &format!("590 idle; 900 die | 5 grab; 10 throw {aim}"))
}

fn with(map: &str, objects: &str) -> String {
    format!("{map}\n+++\nobjects = [{objects}]")
}

/// `rows` under six rows of air.
fn airy(rows: &str) -> String {
    format!("{}\n", ".".repeat(rows.lines().next().unwrap().len())).repeat(6) + rows
}

fn door_is_open(played: &Played, tick: usize) -> bool {
    let world = &played.ticks[tick];
    world.mechanisms().doors[0].is_open(world.fixtures())
}

#[test]
fn a_plate_is_pressed_by_the_living_a_ghost_a_corpse_and_a_thrown_body() {
    let level = "@.a..A*";
    assert!(!play(level, "0 right").cleared());
    assert!(door_is_open(&play(level, "0 right; 16 idle"), 100));
    assert!(play(level, "0 right; 16 idle; 500 die | 30 right").cleared());
    assert!(play(level, "0 right; 16 die | 30 right").cleared());
    assert!(door_is_open(&toss(&airy("@..a#A"), "30 7"), 100));
}

#[test]
fn a_door_needs_every_plate_of_its_letter_and_no_other() {
    assert!(!play("@.a.a..A*", "0 right; 16 die | 30 right").cleared());
    assert!(play("@.a.a.bA*", "0 right; 16 die | 0 right; 32 die | 50 right").cleared());
    assert!(!play("@A*", "0 right").cleared());
}

#[test]
fn a_shut_door_stops_a_thrown_body() {
    assert_eq!(toss("..A.\n@.A.", "10").body(1).rect().max.x, 2 * TILE);
}

#[test]
fn a_corpse_wedges_a_door() {
    let level = "@.a..A.*";
    let holder = "0 right; 16 idle; 100 left; 130 die";
    assert!(play(level, &format!("{holder} | 20 right; 60 die | 200 right")).cleared());
    assert!(!play(level, &format!("{holder} | 200 right")).cleared());
}

#[test]
fn a_gate_shuts_while_pressed_and_waits_for_its_cell() {
    let level = "@.a..W.*";
    assert!(play(level, "0 right").cleared());
    assert!(!play(level, "0 right; 16 die | 30 right").cleared());
    assert!(!play(level, "0 right; 16 idle; 900 die | 30 right").cleared());
    assert!(door_is_open(&play(level, "0 right; 40 die | 60 right; 76 idle"), 200));
    let thrown = play("......W.\n@.a...W.", "0 die | 5 grab; 6 right; 22 idle; 40 throw 10");
    assert_eq!(thrown.body(1).rect().max.x, 6 * TILE);
}

#[test]
fn a_heavy_plate_counts_bodies_beside_and_on_top_of_each_other() {
    let level = |weight| {
        with(&airy("@..a#A"), &format!("{{ kind = 'heavy', at = [3, 6], weight = {weight} }}"))
    };
    let pressed = |weight, keys| door_is_open(&play(&level(weight), keys), 300);
    assert!(!pressed(2, "0 right"));
    assert!(pressed(2, "0 right; 900 die | 0 right"));
    assert!(pressed(2, "0 right; 50 die | 60 right; 84 idle; 100 jump"));
    assert!(pressed(2, "0 die | 5 grab; 10 throw 30 7; 20 right"));
    assert!(!pressed(3, "0 right; 50 die | 0 right"));
    assert!(pressed(3, "0 right; 50 die | 0 right; 50 die | 0 right"));
}

#[test]
fn only_a_thrown_body_brings_a_lamp_down() {
    let state = |played: &Played| played.world().mechanisms().lamps[0].state;
    let level = "......\n......\n.&....\n@.....";
    assert_eq!(state(&play(level, "0 right; 0 jump; 8 die | 0 right; 0 jump")), LampState::Hanging);
    assert_eq!(state(&toss(level, "45 6")), LampState::Solid);
    assert_eq!(state(&toss_alive(level, "45 6")), LampState::Solid);
}

#[test]
fn a_fallen_lamp_presses_any_plate_and_is_a_block() {
    let level = with(
        &airy("..&......\n.........\n@.a.....A"),
        "{ kind = 'heavy', at = [2, 8], weight = 3 }",
    );
    let played = play(&level, "0 die | 5 grab; 10 throw 55 8; 100 right");
    assert!(door_is_open(&played, 100));
    assert_eq!(played.player().rect().max.x, 2 * TILE);
}

#[test]
fn a_lamp_kills_the_living_beneath_and_is_solid_only_once_its_cell_is_clear() {
    let level = airy("..&......\n.........\n.........\n@........");
    let played = play(&level, "0 die | 0 right; 16 idle; 900 die | 20 grab; 30 throw 62 9");
    assert!(played.death_tick(2).is_some_and(|tick| tick < 100));
    assert_eq!(played.world().mechanisms().lamps[0].state, LampState::Landed);
    assert!(!play(&level, "0 die | 5 grab; 10 throw 62 9; 11 right; 27 idle").player().is_alive());
}

#[test]
fn only_a_thrown_body_breaks_a_cracked_wall_and_it_flies_on() {
    let level = "..%...\n@.%..*";
    assert!(!play(level, "0 right; 10 die | 0 right").cleared());
    let played = play(level, "0 die | 5 grab; 10 throw 10; 50 right");
    assert!(played.cleared() && played.body(1).position.x > 3 * TILE);
    let world = toss_alive(level, "10").world().clone();
    assert!(world.mechanisms().cracked.iter().all(|wall| wall.is_broken(world.fixtures())));
    assert_eq!(toss(&airy("@...\n#%%%\n...."), "70 4").body(1).position.y, 8 * TILE);
    assert_eq!(
        play(&airy("@...\n%%%%\n...."), "0 die | 5 grab; 10 jump; 20 drop").body(1).position.y,
        6 * TILE
    );
}

#[test]
fn wall_and_ceiling_spikes_kill_the_living_and_ghosts() {
    for (level, keys) in [("@.<", "0 right"), (">.@", "0 left"), ("v\n.\n@", "0 jump")] {
        assert!(!play(level, keys).player().is_alive(), "{level}");
    }
    assert!(toss_alive("v\n.\n.\n.\n@", "90").death_tick(1).is_some_and(|tick| tick < 30));
}

#[test]
fn a_thrown_body_sticks_to_wall_spikes_and_is_a_ledge() {
    let level = "....<\n....<\n....<\n....<\n@....";
    let played = play(level, "0 die | 5 grab; 10 throw 30 8; 60 right; 62 jump; 86 idle");
    assert_eq!(played.body(1).footing, Footing::Spikes);
    assert_eq!(played.player().footing, Footing::Head(Turn::FIRST));
    assert!(played.player().is_alive());
    let ghost = toss_alive(level, "30 8");
    assert_eq!((ghost.body(1).life, ghost.body(1).footing), (Life::Dead, Footing::Spikes));
}

#[test]
fn a_corpse_that_was_not_thrown_does_not_stick_and_none_sticks_to_a_ceiling() {
    assert_eq!(
        play("...<\n...<\n...<\n@...", "0 right; 5 jump |").body(1).footing,
        Footing::Terrain
    );
    assert_eq!(toss("v\n.\n.\n.\n@", "90").body(1).footing, Footing::Terrain);
}

#[test]
fn a_bell_holds_its_doors_for_its_time_whoever_strikes_it() {
    let level = |seconds| {
        with(
            &airy("@....A"),
            &format!("{{ kind = 'bell', at = [2, 6], letter = 'a', seconds = {seconds} }}"),
        )
    };
    let open_ticks = |played: &Played| (0..400).filter(|&tick| door_is_open(played, tick)).count();
    assert_eq!(open_ticks(&play(&level(1.5), "0 right; 16 idle")), 90);
    assert_eq!(open_ticks(&play(&level(2.0), "0 right; 16 idle; 900 die |")), 120);
    assert_eq!(open_ticks(&play(&level(2.0), "0 right; 9 die |")), 120);
    assert_eq!(open_ticks(&toss(&level(1.0), "30 5")), 60);
}

#[test]
fn a_lift_carries_a_pile_up_down_and_along() {
    for shelf in [false, true] {
        for (to, moved) in [("[1, 3]", [0, -4]), ("[1, 9]", [0, 2]), ("[5, 7]", [4, 0])] {
            let lift = format!(
                "{{ kind = 'lift', at = [1, 7], to = {to}, shelf = {shelf}, letter = 'a', speed = 7 }}"
            );
            let level = with(&airy("a@......\n#.......\n#.......\n#......."), &lift);
            let played = play(&level, "0 die | 5 jump; 900 die | 100 left; 110 idle; 300 end");
            let [right, down] = moved.map(|cells: i32| cells * TILE);
            assert_eq!(played.body(1).position.y, 6 * TILE + down, "to {to}");
            assert!((played.body(1).position.x - 18 - right).abs() < 2, "to {to}");
            assert_eq!(played.body(2).position, played.body(1).position.with_y(5 * TILE + down));
        }
    }
}

#[test]
fn a_free_lift_runs_to_and_fro_and_catches_a_thrown_body() {
    let level = with(
        &airy("@.........\n#.........\n#^^^^^^^^^"),
        "{ kind = 'lift', at = [2, 7], to = [6, 7], width = 3, shelf = true }",
    );
    let played = toss(&level, "60 5");
    assert_eq!(played.body(1).footing, Footing::Lift(0));
    let lift = |tick: usize| played.ticks[tick].mechanisms().lifts[0];
    let period = played.world().mechanisms().periods(&Default::default())[0].0 as usize;
    assert!((0..200).all(|tick| lift(tick).position == lift(tick + period).position));
    assert_eq!(lift(period / 2).position, lift(0).ends[1]);
}

#[test]
fn a_lift_pushes_while_there_is_room_and_crushes_when_there_is_none() {
    let ram = |to| {
        with("....@..", &format!("{{ kind = 'lift', at = [0, 0], to = [{to}, 0], width = 1 }}"))
    };
    let pushed = play(&ram(5), "");
    assert!(pushed.player().is_alive() && pushed.player().position.x == 6 * TILE);
    let crushed = play(&ram(6), "|").run;
    assert_eq!(
        crushed.world().mechanisms().lifts[0].rect().max.x,
        7 * TILE - 12,
        "the corpse jams it"
    );
}

#[test]
fn a_lift_squeezes_out_a_body_that_is_half_under_it() {
    let press = with("...\n...\n@..", "{ kind = 'lift', at = [0, 0], to = [0, 2], width = 1 }");
    assert!(!play(&press, "").player().is_alive());
    assert!(play(&press, "0 right; 3 idle").player().is_alive());
}

#[test]
fn a_moving_shelf_never_crushes() {
    let level =
        with(".\n@\n.", "{ kind = 'lift', at = [0, 2], to = [0, 0], width = 1, shelf = true }");
    let played = play(&level, "");
    assert!(played.player().is_alive() && played.height(1) == TILE);
}

#[test]
fn a_spring_throws_any_body_five_tiles_up_and_never_six() {
    let level = airy("...\n@+#");
    let heights = [
        play(&level, "0 right; 8 idle").height(1),
        play(&level, "0 right; 8 idle; 900 die |").height(1),
        play(&level, "0 die | 20 grab; 21 right; 29 idle").height(2),
        toss(&level, "80 4").height(1),
        play(&level, "0 right; 8 die |").height(1),
    ];
    assert!(heights.iter().all(|height| (5 * TILE..6 * TILE).contains(height)), "{heights:?}");
}

#[test]
fn a_draught_snuffs_the_living_until_a_body_or_block_is_in_the_way() {
    let level = |row: &str| format!("@.........\n#.........\n{row}");
    let drop_in = "0 right; 12 idle";
    assert!(!play(&level("#........{"), drop_in).player().is_alive());
    assert!(play(&level("#.....#..{"), drop_in).player().is_alive());
    assert!(play(&level("#.....A..{"), drop_in).player().is_alive());
    assert!(play(&level("#........{"), "0 right | 100 right; 112 idle").player().is_alive());
    assert!(!play(&level("#........{"), "0 right | 100 right").player().is_alive());
    let thrown = play(&level("#........{"), "900 die | 5 grab; 10 throw 10 7; 100 right; 112 idle");
    assert!(thrown.player().is_alive() && !thrown.body(1).is_alive());
}

#[test]
fn draughts_blow_all_four_ways() {
    for level in ["|\n.\n@", "@\n!", "}.@", "@.{"] {
        assert_eq!(play(level, "").death_tick(1), Some(0), "{level}");
    }
}

#[test]
fn water_snuffs_the_living_and_floats_their_corpses_level_with_the_bank() {
    let pool = airy("@...........\n##~~~~~~~~~#\n##~~~~~~~~~#\n##~~~~~~~~~#");
    for played in [play(&pool, "0 right |"), toss(&pool, "75 9"), toss_alive(&pool, "75 9")] {
        let body = played.body(1);
        assert_eq!(
            (body.life, body.footing, body.position.y, body.thrown),
            (Life::Dead, Footing::Water, 7 * TILE, false)
        );
    }
}

#[test]
fn a_floating_corpse_bears_the_player_but_is_no_footing_for_a_grab() {
    let level = airy("@......\n##~~~~#\n##~~~~#");
    let played = play(&level, "0 right | 100 right; 104 jump; 126 idle; 200 grab");
    assert_eq!((played.player().footing, played.player().load), (Footing::Head(Turn::FIRST), None));
    assert!(played.player().is_alive());
}

#[test]
fn a_veil_passes_ghosts_and_corpses_but_not_the_player() {
    let level = "..:...\n@.:...";
    let played = play(level, "0 right; 100 die | 0 right");
    assert_eq!((played.body(1).rect().max.x, played.player().rect().max.x), (6 * TILE, 2 * TILE));
    assert!(toss(level, "15").body(1).position.x > 3 * TILE);
    assert!(play(level, "0 right; 15 die |").body(1).rect().max.x > 2 * TILE);
}

#[test]
fn a_ward_passes_only_the_player_with_empty_hands() {
    let level = "..=...\n@.=...";
    let played = play(level, "0 right; 100 die | 0 right");
    assert_eq!((played.body(1).rect().max.x, played.player().rect().max.x), (2 * TILE, 6 * TILE));
    assert_eq!(toss(level, "15").body(1).rect().max.x, 2 * TILE);
    assert_eq!(play(level, "0 die | 5 grab; 10 right").player().rect().max.x, 2 * TILE);
    assert_eq!(play(level, "0 right; 50 die | 60 right; 75 idle; 90 grab").player().load, None);
}

#[test]
fn a_brazier_snuffs_the_living_and_melts_a_corpse_in_a_second_and_a_half() {
    let level = airy("@..$$#");
    let played = play(&level, "0 right |");
    let death = played.death_tick(1).unwrap();
    assert_eq!(
        [played.at(death + 90, 1).life, played.at(death + 91, 1).life],
        [Life::Dead, Life::Melted]
    );
    assert_eq!(toss(&level, "30 7").body(1).life, Life::Melted);
    assert_eq!(toss_alive(&level, "30 7").body(1).life, Life::Melted);
}

#[test]
fn a_corpse_taken_out_of_a_brazier_in_time_is_whole() {
    let played = play("@..$", "0 right | 20 right; 33 idle; 50 grab");
    assert_eq!(
        (played.body(1).life, played.body(1).heat, played.body(1).handled),
        (Life::Dead, 0, true)
    );
}

#[test]
fn a_head_that_rides_a_rising_lift_catches_whoever_falls_on_it() {
    let shaft = format!(".....\n.@...\n{}", "##.##\n".repeat(10));
    for (speed, start) in (1..=8).flat_map(|speed| (40..90).map(move |start| (speed, start))) {
        let lift =
            format!("{{ kind = 'lift', at = [2, 11], to = [2, 5], width = 1, speed = {speed} }}");
        let keys = format!("0 right; 8 idle; 70 die | {start} right; {} idle; 150 end", start + 8);
        let played = play(&with(&shaft, &lift), &keys);
        assert_eq!(played.player().rect().max.y, played.body(1).position.y, "{speed}, {start}");
    }
}

#[test]
fn a_sinking_shelf_leaves_its_rider_on_a_head() {
    let level = with(
        "@..\n-..\n...\n...\n---\n...",
        "{ kind = 'lift', at = [0, 1], to = [0, 5], shelf = true, speed = 8 }",
    );
    let played = play(&level, "0 right; 30 left; 41 idle; 44 die | 0 right; 10 idle; 100 end");
    assert_eq!(played.body(1).position.y, 3 * TILE);
    assert_eq!(played.player().footing, Footing::Head(Turn::FIRST));
}

#[test]
fn a_shelf_holds_against_a_lift_as_a_floor_does() {
    let press = |width| {
        with(
            "...\n...\n...\n.@.\n.-.\n...",
            &format!("{{ kind = 'lift', at = [0, 1], to = [0, 4], width = {width}, speed = 8 }}"),
        )
    };
    let crushed = play(&press(3), "135 end");
    assert_eq!((crushed.player().life, crushed.player().position.y), (Life::Dead, 3 * TILE));
}

#[test]
fn a_later_body_that_jams_a_lift_changes_what_it_does_to_earlier_ones() {
    let level = with(
        &airy("..........\n.........@\n.........."),
        "{ kind = 'lift', at = [6, 5], to = [6, 8], width = 2, speed = 8 }",
    );
    let corpse = |keys: &str| play(&level, &format!("10 left; 38 die | {keys}")).body(1).position.x;
    let jam = "67 die | 9 left; 31 idle; 41 right; 46 left; 55 idle; 83 die";
    assert_eq!((corpse("83 die"), corpse(jam)), (84, 87));
}

#[test]
fn a_spring_with_no_headroom_throws_nobody() {
    let overhead = play("###\n.+.\n.@.", "0 jump; 60 die | 300 end");
    assert_eq!((overhead.body(1).position.y, overhead.body(1).footing), (32, Footing::Terrain));
    let tunnel = play("@+.", "0 right; 8 idle");
    assert!((0..100).all(|tick| tunnel.at(tick, 1).is_standing()));
    assert!(play(&("#.#\n".repeat(7) + "@+#"), "0 right").height(1) >= 5 * TILE);
}
