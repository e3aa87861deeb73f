//! Fingers, on a screen that is exactly the picture.

use deadweight::run::Recording;
use deadweight::screens::{Route, aim_through};
use deadweight::sim::{Action, Aim, Channel, Outcome, Tuning};
use deadweight::store::settings::Settings;
use deadweight::store::{Entry, Progress, campaign};
use deadweight::ui::{Input, TouchPhase};
use deadweight::view::Sheet;
use glam::{IVec2, Vec2, ivec2};

use super::Player;
use crate::support::{Desk, hall, index_of, sconce_run};

const RIGHT: [i32; 2] = [100, 330];
const LEFT: [i32; 2] = [30, 330];
const DROP: [i32; 2] = [25, 235];
const DIE: [i32; 2] = [610, 235];
const FORWARD: [i32; 2] = [25, 75];
const HANDS: [i32; 2] = [540, 330];
const JUMP: [i32; 2] = [605, 330];

impl Player {
    pub(super) fn by_touch(mut self) -> Self {
        self.touch(0, 0);
        self
    }

    fn finger(&mut self, id: i32, phase: TouchPhase, at: [i32; 2]) -> &mut Self {
        self.send(Input::Touch(id, phase, at.into()))
    }

    pub(super) fn touch(&mut self, x: i32, y: i32) -> &mut Self {
        self.swipe([x, y], [x, y])
    }

    pub(super) fn swipe(&mut self, from: [i32; 2], to: [i32; 2]) -> &mut Self {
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
        ("house", 0, 0),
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
        .touch(570, 340)
        .sees("title");
}

#[test]
fn a_drag_scrolls_a_list_or_slides_a_slider_and_presses_nothing() {
    let mut player = Player::at_title().by_touch();
    player
        .touch(384, 170)
        .swipe([200, 100], [300, 100])
        .swipe([300, 290], [300, 10])
        .swipe([300, 290], [300, 10])
        .sees("options");
    assert_eq!(*player.game.settings(), Settings { cards: false, ..Settings::default() });
    let settings = player.touch(450, 262).swipe([440, 222], [300, 222]).game.settings();
    assert_eq!((settings.freeze_while_aiming, settings.game_speed.get()), (true, 50));
}

#[test]
fn two_thumbs_play_the_whole_game_from_an_empty_home_and_light_every_sconce() {
    let (pack, mut player) = (campaign::pack(), Player::at_title().by_touch());
    player.touch(256, 130).sees("house").touch(320, 50);
    for level in pack.way() {
        player.light_and_clear(&pack.levels[level]).touch(70, 340);
    }
    player.sees("ending");
    (0..4).for_each(|_| _ = player.watch(30).touch(320, 340));
    player.sees("credits").touch(50, 325).sees("house");

    for (index, chapter) in pack.chapters.iter().enumerate() {
        let room = Sheet::house().clips.still(&format!("room-{}", chapter.place.name()));
        let room = room.rect_at(IVec2::ZERO).centre();
        // The hard levels are on the room's second page.
        let tab = if index == 0 { 1 } else { 3 + i32::from(index + 1 == pack.chapters.len()) };
        player.touch(room.x, room.y).sees("levels").touch(72 + 124 * tab, 45);
        for (place, level) in chapter.levels.clone().skip(8).enumerate() {
            player
                .touch(80 + 156 * place as i32, 100)
                .light_and_clear(&pack.levels[level])
                .touch(600, 340);
        }
        player.sees("levels").touch(50, 325).sees("house");
    }
    let (progress, _) = Progress::load(&player.finish_jobs().desk.files()).unwrap();
    assert!(pack.levels.iter().all(|entry| progress.has_sconce(entry.key)));
}

#[test]
fn a_feat_is_told_and_its_run_can_be_watched() {
    let first = &campaign::levels()[0];
    let mut player = Player::new(Desk::new(), |_| Route::Play(first.file.clone())).by_touch();
    (0..25).for_each(|_| _ = player.finish_jobs().tap("S Y").watch(60));
    player.light_and_clear(first).finish_jobs().watch(2).is_told("Full House");
    let mut player = player.reopen(|_| Route::Feats);
    player.finish_jobs().sees("feats").tap("Enter").finish_jobs().sees("feats");
    player.tap("D D D Enter").finish_jobs().sees("viewer");
}

#[test]
fn a_hard_level_stays_shut_until_three_of_its_rooms_sconces_are_lit() {
    let (levels, mut player) = (campaign::levels(), Player::at_title().by_touch());
    player.touch(256, 130);
    for entry in &levels[..3] {
        player.tap(&format!("Q E {}Enter", "D ".repeat(8))).finish_jobs().sees("house");
        player
            .tap(&format!("Q E {}Enter", "D ".repeat(index_of(&entry.slug))))
            .light_and_clear(entry)
            .tap("Escape");
    }
    player.tap(&format!("Q E {}Enter", "D ".repeat(9))).finish_jobs().sees("house");
    assert_eq!(player.tap("A Enter").finish_jobs().world().arena().level, levels[8].file.level);
}

impl Player {
    fn light_and_clear(&mut self, entry: &Entry) -> &mut Self {
        self.play_by_touch(sconce_run(entry).recording());
        assert_eq!(self.world().outcome(), Outcome::Cleared, "{}", entry.slug);
        self.watch(60).sees("results")
    }

    /// Each press is made in the frame that it is due.
    pub(super) fn play_by_touch(&mut self, recording: &Recording) -> &mut Self {
        for turn in recording.each_turn() {
            self.finish_jobs().sees("play").touch(FORWARD[0], FORWARD[1]);
            let records = &recording.turns[turn.index()];
            for tick in 0..recording.length(turn).0 {
                // The thumb goes down and drags a while before a throw, and stays down from a grab just before one.
                let soon = records.iter().find(|record| {
                    record.tick.0 > tick && record.action.channel() == Channel::Hands
                });
                let mut hands =
                    records.iter().filter(|record| record.action.channel() == Channel::Hands);
                // Holding on takes a while to turn to aiming, and a second press does not.
                if hands.any(|record| record.action == Action::Grab && record.tick.0 + 1 == tick)
                    && let Some(next) = hands.next().filter(|next| next.tick.0 < tick + 20)
                    && let (Action::Throw(aim), Some(_)) = (next.action, self.body().load)
                {
                    self.finger(3, TouchPhase::Cancel, HANDS).aim(aim);
                    self.game.advance(std::time::Duration::ZERO);
                }
                for record in records.iter().filter(|record| record.tick.0 == tick) {
                    self.thumb(record.action);
                }
                match soon.filter(|record| record.tick.0 <= tick + 20).map(|record| record.action) {
                    Some(Action::Throw(aim)) => self.aim(aim),
                    _ => _ = self.finger(3, TouchPhase::Up, HANDS),
                }
                self.watch(1);
            }
            self.finger(1, TouchPhase::Cancel, RIGHT).finger(2, TouchPhase::Cancel, JUMP).watch(30);
        }
        self
    }

    fn thumb(&mut self, action: Action) {
        if action == Action::Jump {
            // A script can press it twice without letting go.
            self.finger(2, TouchPhase::Up, JUMP);
        }
        let mut press =
            |id, at| _ = self.finger(id, TouchPhase::Down, at).finger(id, TouchPhase::Move, at);
        match action {
            Action::Left => press(1, LEFT),
            Action::Right => press(1, RIGHT),
            Action::Jump => press(2, JUMP),
            Action::Idle => _ = self.finger(1, TouchPhase::Up, RIGHT),
            Action::Release => _ = self.finger(2, TouchPhase::Up, JUMP),
            Action::Grab => press(3, HANDS),
            Action::Drop => _ = self.touch(DROP[0], DROP[1]),
            Action::Die => _ = self.touch(DIE[0], DIE[1]),
            Action::Throw(_) => _ = self.finger(3, TouchPhase::Up, HANDS),
        }
    }

    fn aim(&mut self, aim: Aim) {
        let drag = Vec2::from_angle((aim.angle() as f32).to_radians())
            * (aim.power() as f32 / 11.0 * 0.7 + 0.3)
            * 56.0;
        let to = [HANDS[0] + drag.x.round() as i32, HANDS[1] - drag.y.round() as i32];
        self.finger(3, TouchPhase::Down, HANDS).finger(3, TouchPhase::Move, to);
    }
}

#[test]
fn the_editors_tools_and_pieces_are_as_large_as_a_finger() {
    let mut player = Player::new(Desk::new(), |_| Route::Edit(None)).by_touch();
    // The exit is the seventh thing on the second page.
    player
        .finish_jobs()
        .touch(635, 322)
        .sees("editor")
        .touch(283, 357)
        .touch(9 * 16 + 8, 17 * 16 + 8);
    player.touch(5, 322).touch(237, 322).sees("editor-play");
    assert_eq!(player.world().arena().level.map.get(ivec2(9, 17)), deadweight::level::Cell::EXIT);
}
