//! The mechanisms that tell the living from the dead, and those that send a body another way.

use deadweight::level::Letter;

use crate::support::{Played, play};

fn ticks_on(played: &Played) -> Vec<usize> {
    (0..played.ticks.len()).filter(|&tick| played.ticks[tick].fixtures().is_on(Letter::A)).collect()
}

const WATCHED: &str =
    "#....@...\n+++\nobjects = [{ kind = 'eye', at = [0, 0], letter = 'a', looks = 'right' }]";

#[test]
fn an_eye_sees_a_living_flame_but_not_past_a_corpse_or_a_wall() {
    assert_eq!(ticks_on(&play(WATCHED, "0 left; 20 die | 60 end")), Vec::from_iter(0..=20));
    assert_eq!(ticks_on(&play(WATCHED, "0 right; 20 die | 60 end")).len(), 61);
    assert_eq!(ticks_on(&play(&WATCHED.replace("....@", "..#.@"), "20 end")), [0; 0]);
}

#[test]
fn ice_goes_half_a_second_after_a_flame_touches_it_even_if_the_flame_has_left() {
    let played = play(".@i\n###", "0 right; 5 left; 60 end");
    let first = |is_so: fn(u32) -> bool| {
        played.ticks.iter().position(|world| is_so(world.mechanisms().ice[0].thawed.0))
    };
    assert_eq!(first(|thawed| thawed == 30).unwrap() - first(|thawed| thawed > 0).unwrap(), 29);
    assert!(
        !play("@.\n#i", "60 end").world().mechanisms().ice[0].is_gone(),
        "a corner is no touch"
    );
}

#[test]
fn a_corpse_slides_the_length_of_the_ice_and_leaves_it_whole() {
    let keys = "0 die | 5 grab; 10 throw 15 6; 200 end";
    let [on_ice, on_stone] = ["##iiiiiiiiiiiiiiii", "##################"]
        .map(|floor| play(&format!("{0}.\n@{0}\n{floor}", ".".repeat(17)), keys));
    assert!(on_ice.world().mechanisms().ice.iter().all(|ice| ice.thawed.0 == 0));
    assert_eq!(on_ice.body(1).rect().max.x, 18 * 16);
    assert!(on_stone.body(1).position.x < 8 * 16);
}

const CORD: &str = ".........\n.........\n@........\n+++\nobjects = [{ kind = 'cord', at = [2, 2], to = [6, 2], letter = 'a', speed = 4 }]";

#[test]
fn a_cord_takes_its_length_to_burn_and_then_stays_on() {
    let played = play(CORD, "0 right; 14 idle; 200 end");
    let lit = played
        .ticks
        .iter()
        .position(|world| world.mechanisms().cords[0].spark().is_some())
        .unwrap();
    assert_eq!(ticks_on(&played), Vec::from_iter(lit + 60..=200));
}

#[test]
fn a_corpse_does_not_light_a_cord_and_holds_back_its_spark_until_it_is_lifted() {
    let thrown = play(CORD, "0 die | 5 grab; 10 throw 20 6; 200 end");
    assert!(
        thrown.body(1).position.x > 48 && thrown.world().mechanisms().cords[0].spark().is_none()
    );
    let corpse = "0 right; 32 idle; 36 die | ";
    assert_eq!(ticks_on(&play(CORD, &format!("{corpse}300 end"))), [0; 0]);
    assert!(
        ticks_on(&play(CORD, &format!("{corpse}0 right; 30 idle; 150 grab; 300 end")))[0] > 150
    );
}

#[test]
fn a_mirror_swaps_a_ghosts_walking_and_throwing_and_not_the_players() {
    let room = "..............\n..............\n......@.m.....";
    assert!(play(room, "0 right; 40 end").player().position.x > 9 * 16);
    let played = play(room, "0 right; 30 idle; 40 left; 43 idle; 90 die | 60 end");
    let xs = [12, 39, 60].map(|tick| played.at(tick, 1).position.x);
    assert!(xs[1] < xs[0] && xs[2] > xs[1] && played.body(1).is_mirrored, "{xs:?}");
    let thrown = play(room, "0 die | 2 grab; 5 right; 25 idle; 40 throw 30 5; 90 die | 90 end");
    assert!(thrown.body(1).position.x < thrown.body(2).position.x - 16);
}

#[test]
fn a_belt_carries_a_pile_a_pixel_a_tick_and_lets_it_go_at_its_end() {
    let room = "..........\n..........\n..........\n@)))))....";
    let played = play(room, "60 right; 64 idle; 80 die | 0 jump; 30 release; 300 end");
    assert_eq!(played.at(91, 1).position.x - played.at(90, 1).position.x, 1);
    assert_eq!(
        (played.body(1).position.x, played.player().position),
        (96, played.body(1).position - glam::IVec2::Y * 16)
    );
}

#[test]
fn a_hatch_keeps_a_bodys_speed_and_its_load_and_does_not_send_it_back() {
    let played = play("@1#2#.1...#2", "0 die | 2 grab; 5 right; 60 end");
    let out = (0..60).find(|&tick| played.at(tick, 2).position.x > 48).unwrap();
    assert_eq!((played.at(out, 2).position.x, played.at(out, 1).position.x), (98, 98));
    assert_eq!(played.at(out + 1, 2).position.x - 98, 2);
    assert_eq!(played.player().rect().max.x, 160);
    assert_eq!(play("@1.", "0 right; 60 end").player().rect().max.x, 48, "one alone leads nowhere");
}

#[test]
fn a_lift_can_bring_a_body_into_a_mirror_or_a_hatch() {
    let shaft = |cell| {
        format!(
            ".#1\n.#.\n{cell}#.\n.#.\n@#.\n.#.\n+++\nobjects = [{{ kind = 'lift', at = [0, 5], to = [0, 1], width = 1, speed = 2 }}]"
        )
    };
    assert!(play(&shaft('m'), "200 die | 130 end").body(1).is_mirrored, "once, and not back again");
    assert_eq!(play(&shaft('1'), "130 end").player().position.x, 34);
}
