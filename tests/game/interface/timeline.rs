//! The clock that waits, and the timeline as a table, with each device.

use deadweight::sim::{Action, Outcome, Turn};
use deadweight::store::settings::{MouseButton, PadButton};
use deadweight::ui::Input;
use glam::ivec2;

use super::Player;
use crate::support::{STAND_IN, hall};

impl Player {
    /// The ticks of a turn's records, in the run as it would be saved.
    fn ticks_of(&mut self, turn: usize) -> Vec<u32> {
        self.game.checkpoint();
        self.finish_jobs().stored("last").recording.turns[turn - 1]
            .iter()
            .map(|record| record.tick.0)
            .collect()
    }

    /// One ghost, which walks from tick 0 to 20, stands, jumps from 50 to 60 and dies at 100.
    fn with_a_ghost() -> Self {
        let mut player = Self::in_level(&hall(40, 20));
        player.hold("D", 20).watch(30).hold("Space", 10).watch(40).die();
        assert_eq!(player.ticks_of(1), [0, 20, 50, 60, 100]);
        player
    }
}

#[test]
fn the_clock_waits_for_a_fresh_key() {
    let mut player = Player::in_level(&hall(40, 20));
    assert_eq!(player.watch(30).when(), (1, 0));
    player.down("D").watch(10).die().send(Input::Pointer(ivec2(9, 9))).tap("Tab");
    assert_eq!(player.down("D").watch(30).sees("play").when(), (2, 0));
    assert_eq!(player.up("D").tap("S").watch(5).when(), (2, 5));
    assert_eq!(player.body().position, player.world().body(Turn::FIRST).position - ivec2(7, 0));
}

#[test]
fn a_fresh_key_cuts_the_pause_after_a_death_short() {
    let mut player = Player::in_level(&hall(40, 20));
    assert_eq!(player.tap("Y").watch(2).tap("Space").watch(10).when(), (1, 1));
    assert_eq!(player.hold("D", 3).when(), (2, 3));
}

#[test]
fn backspace_only_retries_and_delete_removes_the_newest_ghost() {
    let mut player = Player::with_a_ghost();
    assert_eq!(player.wait(5).tap("Backspace Backspace").watch(5).when(), (2, 0));
    assert_eq!(player.tap("Delete").watch(1).when(), (1, 0));
    assert_eq!(player.tap("U").watch(1).when(), (2, 0));
}

#[test]
fn a_click_on_the_small_timeline_looks_and_neither_grabs_nor_cuts() {
    let mut player = Player::with_a_ghost();
    player
        .wait(40)
        .drag(ivec2(300, 340), ivec2(60, 300))
        .watch(3)
        .sees("timeline")
        .tap("Escape")
        .sees("play");
    assert_eq!((player.watch(5).when(), player.records()), ((2, 40), Vec::new()));
}

#[test]
fn keys_make_a_ghost_wait_and_move_its_presses_and_each_change_can_be_taken_back() {
    let mut player = Player::with_a_ghost();
    player.tap("T Enter ShiftLeft+ArrowRight ArrowRight").sees("timeline").tap("Enter");
    assert_eq!(player.ticks_of(1), [11, 31, 61, 71, 111]);
    player.tap("E E E Enter ArrowLeft ArrowLeft Enter");
    assert_eq!(player.ticks_of(1), [11, 31, 59, 69, 111]);
    player.tap("E Enter ArrowRight Escape").sees("timeline");
    assert!(player.ticks_of(1)[4] == 111 && player.stored("last").header.mode.edited);
    player.tap("U U");
    assert!(
        player.ticks_of(1) == [0, 20, 50, 60, 100] && !player.stored("last").header.mode.edited
    );
}

#[test]
fn a_gamepad_does_the_same_through_the_buttons() {
    use PadButton::{East, Left, LeftTrigger, North, Right, South};
    let mut player = Player::with_a_ghost();
    player
        .wait(40)
        .pad(&[LeftTrigger, North, Right, Right, South, South, Left, South])
        .sees("timeline");
    assert_eq!(player.ticks_of(1), [0, 20, 56, 66, 106]);
    assert_eq!(player.pad(&[East]).sees("play").when(), (2, 40));
}

#[test]
fn a_pointer_or_a_finger_drags_a_wait_and_sees_the_result_before_letting_go() {
    let mut player = Player::with_a_ghost();
    player
        .tap("T")
        .send(Input::Pointer(ivec2(30, 316)))
        .send(Input::Mouse(MouseButton::Left, true));
    let before = player.watch(1).game.draw();
    let during = player.send(Input::Pointer(ivec2(79, 316))).watch(1).game.draw();
    assert_ne!(
        format!("{:?}", before.batches.last().unwrap().quads),
        format!("{:?}", during.batches.last().unwrap().quads)
    );
    assert_eq!(player.ticks_of(1)[0], 0);
    assert_eq!(player.send(Input::Mouse(MouseButton::Left, false)).ticks_of(1)[0], 40);

    let mut player = Player::with_a_ghost().by_touch();
    player.touch(330, 340).sees("timeline").swipe([30, 275], [79, 275]);
    assert_eq!(player.ticks_of(1)[0], 40);
    player.touch(30, 340).sees("play");
}

#[test]
fn mending_a_ghost_can_clear_the_level_and_earns_a_best() {
    let mut player = Player::in_level(STAND_IN);
    // It overshoots the plate.
    player.hold("D", 40).watch(20).die().hold("D", 130).tap("T Q Q Q E Enter").sees("timeline");
    player
        .tap("ShiftLeft+ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft Enter")
        .is_told("Ghost 1 now meets a different end");
    assert_eq!(player.world().outcome(), Outcome::Cleared);
    player.tap("Escape").watch(100).sees("results").finish_jobs();
    let mode = player.stored("last").header.mode;
    assert!(
        mode.edited && !mode.borrowed && player.desk.read("progress.toml").contains("deaths = 1")
    );
}

#[test]
fn an_earlier_turn_is_played_again_under_the_later_ones() {
    let mut player = Player::with_a_ghost();
    player.hold("A", 30).die().hold("D", 15).tap("T ArrowUp Backspace").sees("play");
    assert_eq!(
        (player.when(), player.hold("D", 5).ticks_of(2)),
        ((1, 0), vec![0, 30, 30]),
        "nothing is lost meanwhile"
    );
    player.tap("Backspace").hold("D", 7).die();
    assert_eq!(
        (player.when(), player.ticks_of(1), player.ticks_of(2)),
        ((3, 15), vec![0, 7, 7], vec![0, 30, 30])
    );
    assert_eq!(player.tap("U").watch(1).ticks_of(1), [0, 20, 50, 60, 100]);

    player.tap("T ArrowUp E ArrowDown ArrowUp").click(420, 348).sees("play");
    assert_eq!(player.when(), (1, 20));
    player.hold("Space", 4).die();
    assert_eq!(player.stored("last").recording.turns[0][0].action, Action::Right);
}

#[test]
fn the_lane_under_the_pointer_can_go() {
    for y in (200..330).step_by(6) {
        let mut player = Player::with_a_ghost();
        player.wait(5).tap("T").finish_jobs().watch(2).send(Input::Pointer(ivec2(300, y)));
        player.tap("Delete").finish_jobs().watch(2).finish_jobs().sees("timeline");
    }
}
