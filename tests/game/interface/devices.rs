//! Time, keys, the pointer and gamepads, in a level.

use std::time::Duration;

use deadweight::screens::{Route, aim_through};
use deadweight::sim::Action::{Grab, Idle, Jump, Left, Release, Right, Throw};
use deadweight::sim::{Aim, Tuning};
use deadweight::store::settings::{MouseButton, PadButton};
use deadweight::ui::{Input, Pace, Stick, Viewport, Voices};
use deadweight::view::Sound;
use glam::{Vec2, dvec2, ivec2, vec2};

use super::Player;
use crate::support::hall;

/// One screen exactly, so that the picture's pixels are the level's.
fn in_hall() -> Player {
    Player::in_level(&hall(40, 20))
}

#[test]
fn speed_does_not_depend_on_the_refresh_rate() {
    for rate in [24, 30, 60, 75, 144, 360] {
        let mut player = in_hall();
        player.tap("S");
        (0..2 * rate).for_each(|_| player.game.advance(Duration::from_secs(1) / rate));
        assert!((119..=120).contains(&player.when().1), "{rate}");
    }
}

#[test]
fn a_stall_brings_no_burst_of_speed() {
    let mut player = in_hall();
    player.tap("S").game.advance(Duration::from_secs(10));
    assert_eq!(player.wait(10).when(), (1, 14));
}

#[test]
fn a_tap_shorter_than_a_tick_is_kept() {
    assert_eq!(
        in_hall().tap("D Space").wait(5).records(),
        [(0, Right), (0, Jump), (1, Idle), (1, Release)]
    );
}

#[test]
fn key_repeat_is_not_recorded() {
    let mut player = in_hall();
    (0..10).for_each(|_| _ = player.down("Space").down("J").wait(1));
    assert_eq!(player.records(), [(0, Jump), (0, Grab)]);
}

#[test]
fn the_later_direction_wins_and_letting_it_go_returns_to_the_other() {
    for (first, second, expected) in
        [("A", "D", [Left, Right, Left]), ("ArrowRight", "A", [Right, Left, Right])]
    {
        let records = in_hall().down(first).wait(2).hold(second, 2).wait(2).records();
        assert_eq!(records, [(0, expected[0]), (2, expected[1]), (4, expected[2])]);
    }
}

#[test]
fn a_key_is_neither_forgotten_nor_stuck_across_a_death_a_restart_or_a_pause() {
    let mut player = in_hall();
    assert_eq!(player.down("D").wait(5).die().wait(1).body().keys.walk, 1);
    assert_eq!(player.tap("R").wait(1).body().keys.walk, 1);
    assert_eq!(player.tap("Escape").sees("pause").tap("Escape").wait(1).body().keys.walk, 1);
    assert_eq!(player.tap("Escape").up("D").tap("Escape").wait(1).body().keys.walk, 0);
    assert!(
        !player.tap("Escape").down("Space").sees("play").wait(1).body().keys.jump,
        "the menu's yes is no jump"
    );
}

#[test]
fn losing_the_focus_lets_go_of_the_keys_and_stops_time() {
    let mut player = in_hall();
    player.down("D").wait(20).send(Input::Focus(false)).wait(60);
    assert_eq!((player.when(), player.game.music()), ((1, 20), None));
    assert_eq!(player.send(Input::Focus(true)).tap("Space").wait(2).body().keys.walk, 0);
}

#[test]
fn a_paused_game_asks_for_no_frames() {
    let mut player = Player::new(crate::support::Desk::new(), |_| Route::Crowd(3));
    player
        .wait(30)
        .send(Input::Focus(false))
        .sees("pause")
        .send(Input::Focus(true))
        .wait(3)
        .game
        .take_change();
    assert_eq!((player.wait(5).game.pace(), player.game.take_change()), (Pace::Still, false));
}

#[test]
fn losing_the_focus_while_aiming_throws_nothing() {
    let mut player = in_hall();
    player
        .down("J")
        .wait(20)
        .send(Input::Focus(false))
        .up("J")
        .send(Input::Focus(true))
        .tap("Space")
        .wait(2);
    assert!(!player.records().iter().any(|(_, action)| matches!(action, Throw(_))));
}

#[test]
fn the_pointer_finds_its_pixel_at_any_window_size() {
    for (window, pointer) in [
        ([640, 360], dvec2(100.0, 50.0)),
        ([1500, 780], dvec2(311.0, 131.0)),
        ([960, 600], dvec2(151.0, 106.0)),
        ([3840, 2160], dvec2(605.0, 300.0)),
    ] {
        assert_eq!(Viewport::in_window(window.into()).to_picture(pointer), ivec2(100, 50));
    }
}

#[test]
fn the_arc_passes_through_a_pointer_that_is_in_reach() {
    let tuning = Tuning::default();
    for target in (-130..=130).step_by(13).flat_map(|x| [-45, -20, 0, 30].map(|y| ivec2(x, y))) {
        let arc: Vec<Vec2> = [Vec2::ZERO]
            .into_iter()
            .chain(
                aim_through(target, true, &tuning)
                    .free_flight(&tuning)
                    .take(120)
                    .map(|at| at.as_vec2()),
            )
            .collect();
        let points = arc
            .windows(2)
            .flat_map(|ends| (0..8).map(|part| ends[0].lerp(ends[1], part as f32 / 8.0)));
        assert!(
            points.into_iter().any(|point| point.distance(target.as_vec2()) <= 2.5),
            "{target}"
        );
    }
}

#[test]
fn a_click_grabs_and_keeps_and_holding_aims_until_it_lets_go() {
    let mut player = in_hall();
    assert!(player.die().wait(5).click(100, 250).wait(60).body().load.is_some());
    player.send(Input::Mouse(MouseButton::Left, true)).wait(5).sees("play");
    player
        .send(Input::Mouse(MouseButton::Right, true))
        .send(Input::Mouse(MouseButton::Right, false));
    assert!(
        player.send(Input::Mouse(MouseButton::Left, false)).wait(2).body().load.is_some(),
        "the right button cancels"
    );
    let aim = aim_through(ivec2(100, 250) - player.body().centre(), true, &Tuning::default());
    assert_eq!(player.click(100, 250).wait(1).records().pop().unwrap().1, Throw(aim));
}

#[test]
fn keys_alone_aim_and_a_grab_of_nothing_is_mimed_through_to_a_throw() {
    let records = in_hall().down("J").wait(20).tap("W W A").up("J").wait(1).records();
    assert_eq!(records, [(0, Grab), (20, Throw(Aim::new(49, 7)))]);
}

#[test]
fn a_gamepad_walks_outside_its_dead_zone_and_aims_by_its_tilt() {
    let mut player = in_hall();
    let tilt = |x, y| Input::Stick(Stick::Left, vec2(x, y));
    player.send(tilt(0.2, 0.1)).wait(2).send(tilt(0.9, 0.0)).wait(2).send(tilt(0.0, 0.0)).wait(1);
    player
        .send(Input::Pad(PadButton::West, true))
        .wait(20)
        .send(tilt(-0.7, 0.7))
        .wait(2)
        .sees("play");
    let records = player
        .send(Input::Pad(PadButton::West, false))
        .wait(9)
        .send(tilt(0.0, 0.0))
        .wait(1)
        .records();
    assert_eq!(records, [(2, Right), (4, Idle), (5, Grab), (27, Throw(Aim::new(135, 10)))]);
}

#[test]
fn unplugging_a_gamepad_pauses_and_plugging_it_in_again_goes_on() {
    let mut player = Player::new(crate::support::Desk::new(), |_| Route::Crowd(3));
    player
        .send(Input::Pad(PadButton::Right, true))
        .wait(5)
        .send(Input::PadPlugged(false))
        .sees("pause");
    assert_eq!(
        player
            .send(Input::PadPlugged(true))
            .pad(&[PadButton::Start])
            .sees("play")
            .wait(1)
            .body()
            .keys
            .walk,
        0
    );
}

#[test]
fn fast_forward_reaches_8x_in_silence_and_rewind_goes_back() {
    let mut player = in_hall();
    let before = player.down("D").down("E").wait(80).sees("play").when().1;
    player.game.take_sounds();
    let far = player.wait(10).when().1;
    assert_eq!((far - before, player.game.take_sounds()), (80, Vec::new()));
    assert!(player.up("E").down("Q").wait(30).sees("play").when().1 < far - 40);
    assert_eq!(player.up("Q").wait(3).tap("U").when().1, far);
}

#[test]
fn the_assists_change_only_how_often_a_tick_runs() {
    let mut player =
        Player::in_level_with(&hall(9, 9), "game_speed = 50\nfreeze_while_aiming = true");
    assert_eq!(player.wait(60).when(), (1, 30));
    let frozen = player.down("J").wait(20).when();
    assert_eq!(player.wait(60).when(), frozen);
    let mode = player.send(Input::Close).stored("last").header.mode;
    assert!(mode.slowed && mode.frozen_aim);
}

#[test]
fn a_hundred_ghosts_leave_a_voice_for_the_player() {
    let (mut voices, second) = (Voices::default(), Duration::from_secs(1));
    let ghosts = (0..100)
        .filter(|&step| {
            voices.admit(Sound { name: "jump", volume: 0.4 }, second, second * step / 100)
        })
        .count();
    assert_eq!(ghosts, 5);
    assert!(voices.admit(Sound::new("jump"), second, second));
}
