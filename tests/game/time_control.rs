//! Rewind, retry, strike-out and taking them back.

use deadweight::run::{Flight, Recording, Run, Trails, paths_ahead};
use deadweight::sim::{Action, Aim, Keys, Outcome, Tick, Turn};

use crate::support::{hall, play};

/// Turn 3, after `ticks`.
fn third_turn(ticks: u32) -> Run {
    play(&hall(30, 4), &format!("0 right; 90 die | 5 right; 70 die | 0 right; {} end", ticks - 1))
        .run
}

#[test]
fn rewind_stops_at_the_start_and_a_fresh_press_goes_into_the_turn_before() {
    let mut run = third_turn(100);
    run.begin_rewind();
    run.rewind(Tick(5000));
    assert_eq!((run.turn().number(), run.world().played()), (3, Tick::ZERO));
    run.begin_rewind();
    assert_eq!(
        (run.turn().number(), run.world().played(), run.outcome()),
        (2, Tick(70), Outcome::Playing)
    );
    assert_eq!(run.recording().mode.rewinds, 2);
}

#[test]
fn the_keys_held_after_a_rewind_take_over() {
    let mut run = third_turn(100);
    run.rewind(Tick(60));
    run.hold(Keys { walk: -1, jump: false });
    run.tick();
    let records: Vec<_> =
        run.recording().turns[2].iter().map(|record| (record.tick.0, record.action)).collect();
    assert_eq!(records, [(0, Action::Right), (40, Action::Left)]);
}

#[test]
fn retry_keeps_the_ghosts_except_in_the_first_second() {
    for (ticks, turn) in [(60, 3), (59, 2)] {
        let mut run = third_turn(ticks);
        run.retry();
        assert_eq!((run.turn().number(), run.world().played()), (turn, Tick::ZERO));
        assert!(run.recording().turns[turn - 1].is_empty());
    }
}

#[test]
fn striking_out_removes_just_that_turn() {
    let mut run = third_turn(100);
    let second = run.recording().turns[1].clone();
    run.strike_out(Turn::FIRST);
    assert_eq!(run.recording().turns, [second, Vec::new()]);
}

#[test]
fn each_can_be_taken_back() {
    let rewind: fn(&mut Run) = |run| {
        run.begin_rewind();
        run.rewind(Tick(30));
    };
    for change in [Run::restart, Run::retry, |run: &mut Run| run.strike_out(Turn::FIRST), rewind] {
        let mut run = third_turn(100);
        let before = (run.sealed(), run.world().digest());
        change(&mut run);
        (0..10).for_each(|_| run.tick());
        assert!(run.take_back());
        assert_eq!((run.sealed(), run.world().digest()), before);
        assert!(!run.take_back());
    }
}

#[test]
fn restart_tears_the_run_down_at_once() {
    let mut run = third_turn(100);
    run.restart();
    assert_eq!(
        (run.recording(), run.world().bodies().len(), run.world().played()),
        (&Recording::default(), 1, Tick::ZERO)
    );
}

const ERRAND: &str = "60 right; 120 idle; 200 die";

#[test]
fn a_ghost_is_astray_only_once_it_leaves_its_path() {
    let played = play(&hall(30, 9), &format!("{ERRAND} | 10 grab; 20 throw 45 6; 100 end"));
    let mut trails = Trails::default();
    trails.trace(played.run.arena(), played.run.recording(), usize::MAX);
    let is_astray = |tick: usize| trails.is_astray(played.at(tick, 1), Tick(tick as u32 + 1));
    assert_eq!([5, 30, 100].map(is_astray), [false, true, true]);
}

#[test]
fn the_forecasts_are_what_then_happens() {
    let aiming = play(&hall(30, 9), &format!("{ERRAND} | 10 grab; 19 end"));
    let ghosts = &aiming.run.recording().turns[..1];
    let flight = Flight::of_throw(aiming.world(), ghosts, Aim::new(45, 6));
    let thrown = play(&hall(30, 9), &format!("{ERRAND} | 10 grab; 20 throw 45 6; 300 end"));
    let centres = |from: usize| (from..).map(|tick| thrown.at(tick, 1).centre());
    let forecast = [&flight.arc[..], &flight.walk].concat();
    assert!(flight.walk.len() > 100 && centres(20).take(forecast.len()).eq(forecast));
    assert!(centres(51).take(90).eq(paths_ahead(&thrown.ticks[50], ghosts, Tick(90)).remove(0)));
}
