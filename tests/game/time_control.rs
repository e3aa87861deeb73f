//! Rewind, retry, strike-out and taking them back.

use deadweight::job::finish;
use deadweight::run::{
    Flight, Followed, History, Plan, Recording, Run, Trails, Turns, paths_ahead,
};
use deadweight::sim::{Action, Aim, Keys, Outcome, Tick, Turn};
use deadweight::store::{Replay, script};

use crate::support::{arena, carried_out, hall, level, play, rewind, script_text};

/// Turn 3, after `ticks`.
fn third_turn(ticks: u32) -> Run {
    play(&hall(30, 4), &format!("0 right; 90 die | 5 right; 70 die | 0 right; {} end", ticks - 1))
        .run
}

#[test]
fn rewind_stops_at_the_start_and_from_there_goes_into_the_turn_before() {
    let mut run = third_turn(100);
    assert!(Plan::turn_before(&run).is_none());
    rewind(&mut run, Tick(5000));
    assert_eq!((run.turn().number(), run.world().played()), (3, Tick::ZERO));
    let run = carried_out(Plan::turn_before(&run).unwrap());
    assert_eq!(
        (run.turn().number(), run.world().played(), run.outcome()),
        (2, Tick(70), Outcome::Playing)
    );
}

#[test]
fn the_keys_held_after_a_rewind_take_over() {
    let mut run = third_turn(100);
    rewind(&mut run, Tick(60));
    run.hold(Keys { walk: -1, jump: false });
    run.tick();
    let records: Vec<_> =
        run.recording().turns[2].iter().map(|record| (record.tick.0, record.action)).collect();
    assert_eq!(records, [(0, Action::Right), (40, Action::Left)]);
}

#[test]
fn retry_keeps_the_ghosts_however_soon_it_comes() {
    for ticks in [60, 1] {
        let run = carried_out(Plan::retry(&third_turn(ticks)));
        assert_eq!((run.turn().number(), run.world().played()), (3, Tick::ZERO));
        assert!(run.recording().turns[2].is_empty());
    }
}

#[test]
fn striking_out_removes_just_that_turn() {
    let mut run = third_turn(100);
    let second = run.recording().turns[1].clone();
    run = carried_out(Plan::strike_out(&run, Turn::FIRST));
    assert_eq!(run.recording().turns, [second, Default::default()]);
}

#[test]
fn each_can_be_taken_back() {
    for plan in [Plan::restart, Plan::retry, |run: &Run| Plan::strike_out(run, Turn::FIRST)] {
        let (mut old, mut history) = (third_turn(100), History::default());
        let mut run = carried_out(plan(&old));
        history.remember(&mut old);
        (0..10).for_each(|_| run.tick());
        let back = carried_out(history.plan(&run).unwrap());
        history.took_back(&run);
        assert_eq!((back.sealed(), back.world().digest()), (old.sealed(), old.world().digest()));
        assert!(history.plan(&back).is_none());
    }
}

#[test]
fn a_long_run_is_played_again_in_full_in_a_changed_level() {
    // Five million moves of a body, in which every life walks into the new spikes.
    let turns = vec!["0 right; 999 die"; 100].join(" | ") + " | 0 end";
    let run =
        script::parse(&script_text(&turns)).unwrap().play(arena("@........."), Turns::All).unwrap();
    let changed =
        carried_out(Plan::in_level(level("@........^"), run.arena(), run.recording().clone()));
    assert!((0..100).all(|turn| changed.recording().length(Turn::at(turn)) < Tick(120)));
    assert_eq!(Replay::of(&changed).playback().verified(), Ok(()));
}

#[test]
fn restart_tears_the_run_down_at_once() {
    let mut run = third_turn(100);
    run = carried_out(Plan::restart(&run));
    assert_eq!(
        (run.recording(), run.world().bodies().len(), run.world().played()),
        (&Recording::default(), 1, Tick::ZERO)
    );
}

const ERRAND: &str = "60 right; 120 idle; 200 die";

#[test]
fn a_ghost_is_astray_only_once_it_leaves_its_path() {
    let played = play(&hall(30, 9), &format!("{ERRAND} | 10 grab; 20 throw 45 6; 100 end"));
    let (arena, recording) = (played.run.arena().clone(), &played.run.ghosts());
    let trails =
        finish(async |effort| Trails::default().traced(arena, recording, 0..1, effort).await);
    let is_astray = |tick: usize| trails.is_astray(played.at(tick, 1), Tick(tick as u32 + 1));
    assert_eq!([5, 30, 100].map(is_astray), [false, true, true]);
}

#[test]
fn the_forecasts_are_what_then_happens() {
    let aiming = play(&hall(30, 9), &format!("{ERRAND} | 1 left; 2 idle; 10 grab; 19 end"));
    let ghosts = &aiming.run.recording().turns[..1];
    let flight = finish(async |effort| {
        Flight::of_throw(aiming.world().clone(), ghosts, Aim::new(45, 6), effort).await
    });
    let thrown =
        play(&hall(30, 9), &format!("{ERRAND} | 1 left; 2 idle; 10 grab; 20 throw 45 6; 300 end"));
    let centres = |from: usize| (from..).map(|tick| thrown.at(tick, 1).centre());
    let forecast = [&flight.arc[..], &flight.walk].concat();
    assert!(flight.walk.len() > 100 && centres(20).take(forecast.len()).eq(forecast));
    let mut paths = finish(async |effort| {
        paths_ahead(thrown.ticks[50].clone(), ghosts, Tick(90), effort).await
    });
    assert!(centres(51).take(90).eq(paths.remove(0).1));
}

#[test]
fn a_forecast_in_a_crowd_still_has_the_crowd_in_it() {
    // The crowd lies on the plate, and holds the door open for the throw.
    let room = "......A......\n......A......\n......A......\n@a....A......";
    let ghosts = format!("{}0 die | 60 grab", "0 right; 9 idle; 20 die | ".repeat(150));
    let [aiming, thrown] =
        ["99 end", "100 throw 35 10; 300 end"].map(|keys| play(room, &format!("{ghosts}; {keys}")));
    let (world, turns) = (aiming.world().clone(), &aiming.run.recording().turns);
    let flight =
        finish(async |effort| Flight::of_throw(world, turns, Aim::new(35, 10), effort).await);
    assert_eq!(flight.end.unwrap().position, thrown.body(151).position);
    assert!(thrown.body(151).position.x > 7 * 16);
}
