//! Fingers, on a screen that is exactly the picture.

use deadweight::screens::aim_through;
use deadweight::sim::{Action, Aim, Tuning};
use deadweight::store::settings::Settings;
use deadweight::ui::{Input, TouchPhase};
use glam::ivec2;

use super::Player;
use crate::support::hall;

const RIGHT: [i32; 2] = [100, 330];
const HANDS: [i32; 2] = [540, 330];
const JUMP: [i32; 2] = [605, 330];

impl Player {
    fn by_touch(mut self) -> Self {
        self.touch(0, 0);
        self
    }

    fn finger(&mut self, id: i32, phase: TouchPhase, at: [i32; 2]) -> &mut Self {
        self.send(Input::Touch(id, phase, at.into()))
    }

    fn touch(&mut self, x: i32, y: i32) -> &mut Self {
        self.swipe([x, y], [x, y])
    }

    fn swipe(&mut self, from: [i32; 2], to: [i32; 2]) -> &mut Self {
        self.finger(0, TouchPhase::Down, from).finger(0, TouchPhase::Move, to).finger(
            0,
            TouchPhase::Up,
            to,
        )
    }
}

#[test]
fn one_thumb_walks_and_rocks_round_while_the_other_jumps() {
    let mut player = Player::in_level(&hall(40, 20)).by_touch();
    player.finger(1, TouchPhase::Down, RIGHT).finger(2, TouchPhase::Down, JUMP).wait(2);
    player.finger(1, TouchPhase::Move, [30, 330]).finger(2, TouchPhase::Cancel, JUMP).wait(2);
    assert_eq!(
        player.records(),
        [(0, Action::Right), (0, Action::Jump), (2, Action::Left), (2, Action::Release)]
    );
}

#[test]
fn dragging_from_the_hands_or_in_the_level_aims_a_throw() {
    let mut player = Player::in_level(&hall(40, 20)).by_touch();
    player
        .finger(1, TouchPhase::Down, HANDS)
        .wait(20)
        .finger(1, TouchPhase::Move, [480, 270])
        .wait(2)
        .sees("play");
    player.finger(1, TouchPhase::Up, [480, 270]).wait(1);
    player
        .finger(1, TouchPhase::Down, [300, 100])
        .wait(20)
        .finger(1, TouchPhase::Move, [150, 250])
        .finger(1, TouchPhase::Up, [150, 250]);
    let aim = aim_through(ivec2(150, 250) - player.body().centre(), true, &Tuning::default());
    let actions: Vec<_> = player.wait(1).records().into_iter().map(|(_, action)| action).collect();
    assert_eq!(
        actions,
        [Action::Grab, Action::Throw(Aim::new(135, 10)), Action::Grab, Action::Throw(aim)]
    );
}

#[test]
fn every_screen_opens_and_closes_by_touch() {
    let screens = [
        ("levels", 0, 0),
        ("my-levels", 0, 1),
        ("replays", 1, 0),
        ("options", 1, 1),
        ("credits", 1, 2),
        ("my-data", 1, 3),
    ];
    for (screen, column, row) in screens {
        Player::at_title()
            .by_touch()
            .touch(256 + 128 * column, 130 + 40 * row)
            .sees(screen)
            .touch(50, 325)
            .sees("title");
    }
    Player::in_level(&hall(9, 3))
        .by_touch()
        .touch(610, 25)
        .sees("pause")
        .touch(400, 240)
        .sees("title");
}

#[test]
fn a_drag_scrolls_a_list_or_slides_a_slider_and_presses_nothing() {
    let mut player = Player::at_title().by_touch();
    player
        .touch(384, 170)
        .swipe([200, 100], [300, 100])
        .swipe([300, 290], [300, 10])
        .sees("options");
    assert_eq!(*player.game.settings(), Settings::default());
    let settings = player.touch(450, 262).swipe([440, 222], [300, 222]).game.settings();
    assert_eq!((settings.freeze_while_aiming, settings.game_speed.get()), (true, 50));
}
