//! The numbered rules of `docs/rules.md`.

use deadweight::level::{Cell, Kind};
use deadweight::run::{Followed, Plan, Run};
use deadweight::sim::mask::Mask;
use deadweight::sim::{Action, Aim, Footing, Outcome, Record, TILE, Tick, Turn};
use glam::ivec2;

use crate::support::{arena, carried_out, hall, play};

fn records(run: &Run, turn: usize) -> Vec<(u32, Action)> {
    run.recording().turns[turn - 1]
        .iter()
        .map(|&Record { tick, action }| (tick.0, action))
        .collect()
}

#[test]
fn a_body_starts_centred_on_its_cells_bottom() {
    assert_eq!(play("...\n.@.", "0 end").player().position, ivec2(18, 16));
}

#[test]
fn a_second_change_on_one_channel_waits_a_tick_and_other_channels_do_not() {
    let mut run = Run::new(arena(&hall(9, 4)));
    [Action::Jump, Action::Release, Action::Right, Action::Grab]
        .into_iter()
        .for_each(|action| run.press(action));
    (0..3).for_each(|_| run.tick());
    assert_eq!(
        records(&run, 1),
        [(0, Action::Right), (0, Action::Jump), (0, Action::Grab), (1, Action::Release)]
    );
    assert!(!run.world().player().is_standing());
}

#[test]
fn a_hazard_closes_the_turn_with_die_and_drops_later_lines() {
    let played = play("@.^.", "0 right; 300 left | 0 end");
    let closed = records(&played.run, 1);
    assert!(matches!(closed[..], [(0, Action::Right), (5..20, Action::Die)]), "{closed:?}");
    assert_eq!(played.body(2).position, ivec2(2, 0));
}

#[test]
fn a_ghost_fires_every_record_of_a_tick_and_dies_at_its_death() {
    let played = play(&hall(30, 5), "10 right; 10 jump; 20 idle; 200 die |");
    assert!(played.at(10, 1).velocity.x.0 > 0 && played.at(10, 1).velocity.y.0 < 0);
    assert_eq!(played.death_tick(1), Some(200));
}

#[test]
fn turning_with_jump_held_is_no_second_jump() {
    let played = play(&hall(30, 5), "0 jump; 0 right; 80 left; 90 right; 120 die |");
    assert!((60..120).all(|tick| played.at(tick, 1).is_standing()));
}

#[test]
fn die_takes_effect_after_the_move() {
    let alive = play(&hall(30, 2), "0 right; 20 end");
    assert_eq!(play(&hall(30, 2), "0 right; 20 die").player().position, alive.player().position);
}

#[test]
fn a_saved_ghost_still_dies_at_its_record() {
    let level = "@...^.";
    let death = play(level, "30 right").death_tick(1);
    let saved = play(level, "30 right | 5 grab");
    assert_eq!(saved.death_tick(1), death);
    assert_eq!(saved.body(1).holder, Some(Turn::at(1)));
}

#[test]
fn a_hazard_can_take_a_ghost_before_its_record() {
    let played = play("......\n......\n@.^^^^", "500 die | 5 grab; 10 throw 45 5");
    assert!(played.death_tick(1).is_some_and(|tick| tick < 60));
}

#[test]
fn a_corpse_keeps_its_momentum_and_slides_under_a_tile() {
    let played = play(&hall(30, 9), "0 right; 10 jump; 15 die |");
    assert!(played.at(30, 1).position.x > played.at(15, 1).position.x + 20);
    let thrown = play(&hall(30, 9), "0 die | 5 grab; 10 throw 10");
    let landing = (12..).find(|&tick| thrown.at(tick, 1).is_standing()).unwrap();
    assert!((1..TILE).contains(&(thrown.body(1).position.x - thrown.at(landing, 1).position.x)));
    assert!(thrown.at(landing + 1, 1).thrown && !thrown.body(1).thrown);
}

#[test]
fn a_corpse_bridges_spikes() {
    let level = "@............*\n###^^^^^^^^###";
    let level = "..............\n".repeat(4) + level;
    assert!(play(&level, "0 right; 16 jump | 80 right; 100 jump; 130 release; 138 jump").cleared());
}

#[test]
fn bodies_pass_through_each_other_sideways() {
    let crowded = play(&hall(9, 3), "0 right; 20 die | 40 right");
    assert_eq!(crowded.path(2), play(&hall(9, 3), "40 right").path(1));
}

#[test]
fn a_rider_goes_with_a_ghost_that_walks_and_jumps() {
    let played = play(&hall(30, 9), "60 right; 80 jump; 150 idle; 300 die | 0 jump; 200 end");
    assert!(
        (50..200)
            .all(|tick| played.at(tick, 2).position == played.at(tick, 1).position - ivec2(0, 16))
    );
    assert!(played.height(1) > 2 * TILE);
}

#[test]
fn a_ghost_never_lands_on_a_later_body() {
    assert_eq!(play(&hall(3, 9), "0 jump; 100 die | 90 end").body(1).position.y, 8 * TILE);
}

#[test]
fn a_ceiling_scrapes_a_rider_off_without_stopping_the_ghost() {
    let level = "...\n...\n@..";
    let ridden = play(level, "60 jump; 200 die | 0 jump; 150 end");
    assert_eq!(ridden.path(1), play(level, "60 jump; 150 end").path(1));
    assert_eq!(ridden.at(55, 2).footing, Footing::Head(Turn::FIRST));
}

#[test]
fn a_ghost_that_dies_in_the_air_carries_nobody_until_it_lands() {
    let played = play(&hall(3, 9), "60 jump; 70 die | 0 jump");
    let landed = (71..).find(|&tick| played.at(tick, 1).is_standing()).unwrap();
    assert!((71..landed).all(|tick| played.at(tick, 2).footing != Footing::Head(Turn::FIRST)));
}

#[test]
fn grab_takes_the_nearest_within_twenty_pixels_and_the_later_on_a_tie() {
    assert_eq!(play(&hall(9, 2), "0 die | 0 die | 5 grab").player().load, Some(Turn::at(1)));
    assert_eq!(
        play(&hall(9, 2), "0 die | 0 right; 5 die | 30 grab").player().load,
        Some(Turn::FIRST)
    );
    let mut distances = Vec::new();
    for walked in 8..13 {
        let played = play(&hall(9, 2), &format!("0 die | 0 right; {walked} idle; 30 grab"));
        let distance = played.at(29, 2).position.x - played.at(29, 1).position.x;
        assert_eq!(played.player().load.is_some(), distance <= 20, "at {distance} px");
        distances.push(distance);
    }
    assert!(distances.contains(&20) && distances.contains(&22));
}

#[test]
fn grab_needs_empty_hands_firm_footing_and_an_earlier_turn() {
    assert_eq!(play(&hall(3, 9), "0 die | 0 die | 5 grab; 10 grab").body(1).holder, None);
    assert_eq!(play(&hall(3, 9), "0 die | 5 jump; 7 grab").player().load, None);
    assert_eq!(play(&hall(3, 9), "60 jump; 200 die | 0 jump; 70 grab").player().load, None);
    assert_eq!(play(&hall(3, 9), "5 grab; 50 die | 20 end").body(1).load, None);
}

#[test]
fn grab_does_not_reach_round_a_walls_corner() {
    // The corpse is at the foot of the step, and the player on top of it.
    let reach = |nudge| {
        play(
            "....\n@...\n#...",
            &format!("0 right; 16 idle; 30 left; 60 die | 100 right; {nudge} idle; 120 grab"),
        )
    };
    let (back, at_edge) = (reach(102), reach(106));
    assert!(back.at(119, 1).position.distance_squared(back.at(119, 2).position) <= 400);
    assert_eq!((back.player().load, at_edge.player().load), (None, Some(Turn::FIRST)));
}

#[test]
fn grabbing_the_body_underfoot_ends_footing_and_coyote_time() {
    for jump in 60..64 {
        let played =
            play(&hall(3, 9), &format!("0 die | 5 jump; 50 release; 60 grab; {jump} jump"));
        assert!(played.at(60, 2).load.is_some());
        assert!((60..68).all(|tick| played.at(tick, 2).velocity.y.0 > 0), "jumped at {jump}");
    }
}

#[test]
fn taking_one_of_two_level_bodies_leaves_the_other_to_stand_on() {
    let played = play(&hall(3, 9), "0 die | 0 die | 5 jump; 60 grab");
    assert_eq!(
        (played.player().load, played.player().footing),
        (Some(Turn::at(1)), Footing::Head(Turn::FIRST))
    );
}

#[test]
fn a_handled_body_stacks_on_a_later_one() {
    let played = play(
        &hall(9, 9),
        "0 die | 0 right; 20 idle; 30 die | 5 grab; 40 right; 60 idle; 70 jump; 90 drop",
    );
    assert!(played.body(1).handled);
    assert_eq!(played.body(1).footing, Footing::Head(Turn::at(1)));
}

#[test]
fn a_handled_body_no_longer_carries_older_ghosts() {
    let keys = "0 die | 100 jump; 300 die |";
    assert_eq!(play(&hall(3, 9), keys).body(2).footing, Footing::Head(Turn::FIRST));
    let handled = play(
        &hall(9, 9),
        "0 die | 0 right; 12 idle; 40 left; 52 idle; 100 jump; 300 die | 20 grab; 25 drop",
    );
    assert!(handled.body(1).handled);
    assert_eq!(handled.body(2).footing, Footing::Terrain);
}

#[test]
fn a_held_body_is_out_of_play_but_its_records_fire() {
    let played = play("@.a.A", "20 right; 60 die | 5 grab; 100 end");
    assert_eq!(
        (played.at(30, 1).keys.walk, played.at(30, 1).position),
        (1, played.at(30, 2).position)
    );
    assert_eq!(played.death_tick(1), Some(60));
    let heavy = play(
        "@a\n+++\nobjects = [{ kind = 'heavy', at = [1, 0], weight = 2 }]",
        "0 die | 5 grab; 10 right",
    );
    assert_eq!(heavy.world().mechanisms().plates[0].load, 1);
}

#[test]
fn a_holder_who_dies_or_is_grabbed_drops_the_body() {
    assert!(play(&hall(3, 3), "0 die | 5 grab; 20 die |").body(1).in_play());
    let played = play(&hall(3, 3), "0 die | 5 grab; 200 die | 20 grab; 30 end");
    assert!(played.body(1).in_play() && played.body(2).load.is_none() && !played.body(2).in_play());
}

#[test]
fn a_throw_starts_in_the_holders_box_with_none_of_its_speed() {
    let played = play(&hall(30, 9), "0 die | 5 grab; 10 right; 30 throw 90");
    assert_eq!(played.at(30, 1).position, played.at(29, 2).position);
    assert_eq!(played.body(1).position.x, played.at(29, 2).position.x);
}

#[test]
fn a_throw_from_the_ground_rises_at_least_ten_degrees() {
    let thrown = |keys: &str| play(&hall(30, 9), &format!("0 die | 5 grab; {keys}")).path(1);
    assert_eq!(thrown("10 throw 0")[..200], thrown("10 throw 10")[..200]);
    assert_eq!(thrown("10 throw -60")[..200], thrown("10 throw 10")[..200]);
    assert_eq!(Aim::new(200, 5).off_the_ground(), Aim::new(170, 5));
    let from_the_air = thrown("10 jump; 20 throw -60");
    assert!(from_the_air[22].y > from_the_air[20].y);
}

#[test]
fn a_near_miss_slides_up_the_wall_and_goes_over() {
    let level = format!("{}{}@#.......", ".........\n".repeat(4), ".#.......\n".repeat(3));
    assert!(play(&level, "0 die | 5 grab; 10 throw 65").body(1).position.x >= 2 * TILE);
}

#[test]
fn the_flight_that_is_shown_is_the_flight_that_happens() {
    let played = play(&hall(30, 9), "0 die | 5 grab; 10 throw 63 9");
    let start = played.at(10, 1).position;
    let shown: Vec<_> = Aim::new(63, 9)
        .free_flight(&Default::default())
        .take(40)
        .map(|offset| start + offset)
        .collect();
    assert_eq!(played.path(1)[11..51], shown);
}

#[test]
fn a_thrown_ghost_cannot_steer_until_it_lands_and_then_runs_its_errand() {
    let played = play(&hall(30, 9), "15 left; 80 right; 400 die | 5 grab; 10 throw 90");
    assert_eq!(played.at(60, 1).position.x, played.at(10, 1).position.x);
    assert_eq!(played.body(1).rect().max.x, 30 * TILE);
}

#[test]
fn a_mimed_throw_flies_cargo_that_a_later_turn_brings() {
    let played = play(
        &hall(30, 9),
        "0 die | 0 right; 40 idle; 100 grab; 110 throw 45; 200 die | 20 grab; 21 right; 61 idle; 80 drop",
    );
    assert!(played.body(1).position.x > 15 * TILE);
}

#[test]
fn spikes_hurt_only_where_they_are_drawn() {
    // Feet 8 px above the floor pass; the outermost column of a spike is only 2 px high.
    let mask = Mask::of(Cell::of(Kind::Spikes), Cell::EMPTY);
    let touches = |x, y| mask.overlaps(ivec2(0, 0), deadweight::sim::Body::box_at(ivec2(x, y)));
    assert!(!touches(2, -8) && touches(2, -7));
    assert!(!touches(-11, -2) && touches(-11, -1));
    assert!(!touches(-12, 0));
}

#[test]
fn slopes_are_walked_smoothly_up_and_down() {
    let played = play("..........\n.../#\\....\n@./###\\...", "0 right; 70 end");
    let path = played.path(1);
    assert!((0..70).all(|tick| played.at(tick, 1).is_standing()));
    assert!(
        (5..70).all(|tick| path[tick].x - path[tick - 1].x == 2
            && (path[tick].y - path[tick - 1].y).abs() <= 2)
    );
    assert_eq!(played.height(1), 2 * TILE);
}

#[test]
fn a_shelf_is_passed_from_below_and_stood_on() {
    assert_eq!(play("...\n...\n---\n@..", "0 jump").player().position.y, TILE);
    assert_eq!(
        play("...\n...\n...\n---\n...\n...\n@..", "0 die | 5 grab; 10 throw 90").body(1).position.y,
        2 * TILE
    );
}

#[test]
fn nothing_passes_a_wall_at_any_speed() {
    let shaft = format!("@\n{}-\n.", ".\n".repeat(60));
    assert_eq!(play(&shaft, "").player().position.y, 60 * TILE);
    assert!(play("..#.\n@.#.", "0 die | 5 grab; 10 throw 10").body(1).rect().max.x <= 2 * TILE);
}

#[test]
fn a_steering_body_enters_a_one_tile_opening_rising_or_falling() {
    assert!(play(".##\n.##\n..*\n@##", "0 right; 5 jump; 50 end").cleared());
    for depth in 1..12 {
        let shaft = format!("@##\n{}..*\n.##\n.##", ".##\n".repeat(depth));
        assert!(play(&shaft, "0 right").cleared(), "after falling {depth} tiles");
        assert!(!play(&shaft, "").cleared());
    }
}

#[test]
fn a_run_crosses_a_one_tile_gap_from_any_pixel() {
    for nudge in 0..6 {
        assert!(
            play("@.....*\n###.###\n###^###", &format!("0 right; {nudge} idle; 20 right"))
                .cleared()
        );
    }
}

#[test]
fn outside_the_map_is_solid() {
    let played = play("@..", "0 left; 0 jump; 50 right");
    assert_eq!((played.at(49, 1).position, played.player().position), (ivec2(0, 0), ivec2(36, 0)));
}

#[test]
fn only_the_living_player_takes_the_exit_and_death_comes_first() {
    assert!(
        !play("........\n........\n@.....*#", "40 right; 50 idle; 200 die | 5 grab; 10 throw 20")
            .cleared()
    );
    let arrival = play("@..*", "0 right").world().played().0 - 1;
    assert_eq!(play("@..*", &format!("0 right; {arrival} die")).run.outcome(), Outcome::Died);
}

#[test]
fn restart_replaces_the_run_in_the_same_call() {
    let mut run = play(&hall(9, 3), "0 right; 9 die | 0 jump; 30 end").run;
    run.press(Action::Left);
    run = carried_out(Plan::restart(&run));
    assert_eq!((run.world().played(), run.world().bodies().len()), (Tick::ZERO, 1));
    assert_eq!(run.recording().turns, [Default::default()]);
    run.tick();
    assert_eq!(run.recording().turns, [Default::default()]);
}

#[test]
fn the_candle_burns_out_after_an_hour() {
    let mut run = Run::new(arena("@"));
    while run.outcome() == Outcome::Playing {
        run.tick();
    }
    assert_eq!(records(&run, 1), [(215_999, Action::Die)]);
}

#[test]
fn a_run_ends_at_ten_thousand_turns() {
    let die = vec![Record { tick: Tick::ZERO, action: Action::Die }];
    let mut run = Run::with_ghosts(arena("@"), vec![die.into(); Turn::LIMIT - 1]);
    run.press(Action::Die);
    run.tick();
    assert!(!run.next_turn());
    assert_eq!(run.recording().deaths(), 10_000);
}
