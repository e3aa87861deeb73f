//! The screens round the game, by keyboard alone, by mouse alone and by gamepad alone.

use std::rc::Rc;

use deadweight::desktop::machine;
use deadweight::job::{Jobs, Slices};
use deadweight::run::Turns;
use deadweight::screens::Route;
use deadweight::sim::{Arena, Outcome, Rect};
use deadweight::store::settings::{MouseButton, PadButton, Settings};
use deadweight::store::{Entry, Progress, Replay, campaign, script};
use deadweight::ui::{Input, Item, Menu, Monitor, ROW, Request, Stick, Ui, Viewport};
use deadweight::view::resource;
use glam::{IVec2, ivec2, vec2};

use super::Player;
use crate::support::{Desk, hall, index_of, level_text, own};

/// Each with its column and row on the title screen.
const SCREENS: [(&str, usize, usize); 6] = [
    ("house", 0, 0),
    ("my-levels", 0, 1),
    ("replays", 1, 0),
    ("options", 1, 1),
    ("credits", 1, 2),
    ("play", 0, 3),
];

#[test]
fn every_screen_opens_and_closes_by_each_device_alone() {
    for (screen, column, row) in SCREENS {
        let is_toy = screen == "play";
        let mut player = Player::at_title();
        player
            .tap(&format!("{}{}Enter", "ArrowRight ".repeat(column), "ArrowDown ".repeat(row)))
            .wait(12)
            .sees(screen);
        player
            .tap(if is_toy { "Escape ArrowDown ArrowLeft Enter" } else { "Escape" })
            .sees("title");

        player.click(256 + 128 * column as i32, 134 + 22 * row as i32).sees(screen);
        if is_toy {
            player.click(624, 340).sees("pause").click(570, 348)
        } else {
            player.click(50, 340)
        }
        .sees("title");

        let mut player = Player::at_title();
        player.pad(&vec![PadButton::Right; column]);
        (0..2 * row).for_each(|step| {
            _ = player.send(Input::Stick(Stick::Left, vec2(0.0, step as f32 % 2.0 - 1.0)))
        });
        player.pad(&[PadButton::South]).sees(screen);
        player
            .pad(if is_toy {
                &[PadButton::Start, PadButton::Down, PadButton::Left, PadButton::South]
            } else {
                &[PadButton::East]
            })
            .sees("title");
    }
}

#[test]
fn the_run_behind_the_title_clears_its_level() {
    let text = String::from_utf8(resource("levels/title.toml").unwrap().into()).unwrap();
    let arena = Arena::of(deadweight::level::Level::parse(&text).unwrap());
    let keys = script::parse(arena.level.solution.as_ref().unwrap()).unwrap();
    assert_eq!(keys.play(arena, Turns::All).unwrap().outcome(), Outcome::Cleared);
}

pub fn solved(entry: &Entry) -> Replay {
    let solution = entry.file.solution().unwrap().unwrap().script;
    Replay::of(&solution.play(Arena::of(entry.file.level.clone()), Turns::All).unwrap())
}

#[test]
fn levels_unlock_three_ahead() {
    let mut player = Player::at_title();
    player.tap("Enter D D D Enter").sees("house");
    Progress::record(&player.desk.files(), &solved(&campaign::levels()[0])).unwrap();
    let mut player = player.reopen(|_| Route::Title);
    assert_eq!(
        player.tap("Enter D D Enter").sees("play").world().arena().level,
        campaign::levels()[3].file.level
    );
}

#[test]
fn each_clear_leads_to_the_next_level_and_the_last_to_the_ending() {
    for (index, next) in [(7, "play"), (campaign::pack().way().next_back().unwrap(), "ending")] {
        let opening = |_: &Desk| Route::Watch(solved(&campaign::levels()[index]));
        let mut player = Player::new(Desk::new(), opening);
        let walking =
            ["A", "K", "D"][(player.tap("End").finish_jobs().body().keys.walk + 1) as usize];
        player.tap("T").finish_jobs().hold(walking, 120).sees("results").tap("Enter").sees(next);
        assert_eq!(
            player.game.world().map(|world| &world.arena().level),
            (next == "play").then(|| &campaign::levels()[index_of("stone-soup")].file.level)
        );
    }
}

#[test]
fn the_endings_deaths_come_with_the_number_of_levels_that_they_cover() {
    let desk = Desk::new();
    for (index, borrowed) in [(1, false), (6, false), (39, true)] {
        let mut replay = solved(&campaign::levels()[index]);
        replay.recording.mode.borrowed = borrowed;
        Progress::record(&desk.files(), &replay).unwrap();
    }
    assert_eq!(campaign::pack().tally(&Progress::load(&desk.files()).unwrap().0), (2, 3));
}

#[test]
fn my_levels_lists_a_broken_file_beside_the_good_ones() {
    let mut player = Player::at_title();
    player.desk.write("levels/a.toml", level_text("@?"));
    player.desk.write("levels/B.TOML", level_text("@.*"));
    player
        .tap("S Enter")
        .wait(5)
        .sees("my-levels")
        .tap("D Enter Enter")
        .is_told("a.toml:2: unknown cell");
    assert_eq!(player.tap("A Enter Enter").sees("play").world().arena().level.map.size().x, 3);
}

fn stored_settings(player: &mut Player) -> Settings {
    Settings::load(&player.desk.files()).0
}

#[test]
fn a_name_typed_through_an_input_method_goes_on_replays() {
    let mut player = Player::in_level(&hall(9, 3));
    player.wait(5).tap("Escape S D D D Enter S Enter").sees("name");
    assert!(player.game.is_typing());
    player
        .send(Input::Composing("xiao zhu".into()))
        .sees("name")
        .tap("Backspace Enter")
        .sees("name");
    player.send(Input::Text("小烛x".into())).tap("Backspace Enter").sees("options");
    assert_eq!(stored_settings(&mut player).name.0, "小烛");
    assert_eq!(player.send(Input::Close).stored("last").header.player, "小烛");
}

#[test]
fn options_take_effect_at_once_and_are_kept() {
    let mut player = Player::in_level(&hall(9, 3));
    player.tap("Escape S D D D Enter A A S S S S S A A").sees("options");
    assert_eq!(stored_settings(&mut player).music_volume.get(), 50);
    assert!(player.tap("Escape").game.title().contains("回合"));
    assert!(player.reopen(Player::level).game.title().contains("回合"));
}

#[test]
fn the_window_is_never_larger_than_the_monitor() {
    let monitor = Monitor(ivec2(1920, 1080));
    let widths = [0, 1, 2, 3, 4, 8].map(|scale| monitor.window_size(scale).x);
    assert_eq!(widths, [1680, 640, 1280, 1920, 1920, 1920]);

    let mut player = Player::in_level_with(&hall(9, 3), "scale = 8");
    player.game.set_monitor(monitor);
    player.tap("Escape S D D D Enter S S S S").sees("options");
    let offered = ["A", "D", "D", "D"].map(|key| player.tap(key).game.settings().scale.get());
    assert_eq!(offered, [2, 3, 0, 1]);
}

#[test]
fn rebinding_swaps_a_key_that_is_in_use_and_never_leaves_a_control_without_one() {
    let mut player = Player::in_level(&hall(9, 5));
    player
        .tap("Escape S D D D Enter S S Enter")
        .sees("controls")
        .tap("S S Enter")
        .sees("controls")
        .tap("D")
        .is_told("\"Walk right\" has changed");
    player.tap("D Enter Y").is_told("the only one for \"Die on the spot\"");
    let mut player = player.reopen(Player::level);
    let keys = player.down("D").down("Space").wait(1).body().keys;
    assert_eq!((keys.jump, keys.walk), (true, 1));
}

#[test]
fn an_error_in_the_settings_is_shown_and_the_file_is_not_overwritten() {
    let desk = Desk::new();
    desk.write("settings.toml", "\nshake = maybe");
    let mut player = Player::new(desk, |_| Route::Title);
    player.is_told("settings.toml:2").tap("F11");
    assert_eq!(player.desk.read("settings.toml"), "\nshake = maybe");
}

#[test]
fn a_direction_still_held_from_play_does_not_move_a_menus_focus() {
    let mut player = Player::in_level("@..*");
    player
        .send(Input::Stick(Stick::Left, vec2(1.0, 0.0)))
        .down("D")
        .wait(200)
        .sees("results")
        .down("D");
    assert_eq!(player.tap("Enter").sees("play").when(), (1, 0), "the first button plays again");
}

#[test]
fn the_picture_fills_most_of_any_screen() {
    for size in [[1024, 600], [1280, 720], [1366, 768], [1920, 1080], [2560, 1440], [3840, 2160]]
        .map(IVec2::from)
    {
        let window = Monitor(size).window_size(0);
        let [windowed, full] = [window, size]
            .map(|window| (Viewport::in_window(window).area.size() * 100 / size).max_element());
        assert!((75..90).contains(&windowed) && full >= 90, "{size}: {windowed}% and {full}%");
    }
    assert!(Monitor(ivec2(15360, 8640)).window_size(0).max_element() <= Monitor::LARGEST_WINDOW);
}

#[test]
fn a_key_that_works_the_menu_fires_no_control_there() {
    let mut player = Player::in_level_with(
        &hall(9, 3),
        "[controls]\nrestart = 'ArrowDown'\nretry = 'MouseLeft'",
    );
    player.wait(70).tap("Escape ArrowDown").click(5, 5).sees("pause");
    assert_eq!((player.when(), player.tap("Escape ArrowDown").when()), ((1, 70), (1, 0)));
}

#[test]
fn alt_and_enter_switch_to_full_screen_and_press_nothing() {
    let mut player = Player::at_title();
    assert!(player.tap("D W AltLeft+Enter").sees("title").game.settings().fullscreen);
}

#[test]
fn a_mouses_side_buttons_can_be_bound() {
    let mut player = Player::in_level(&hall(9, 5));
    let [down, up] = [true, false].map(|down| Input::Mouse(MouseButton::Back, down));
    player
        .tap("Escape S D D D Enter S S Enter S S Enter")
        .send(down.clone())
        .send(up)
        .sees("controls");
    assert!(player.reopen(Player::level).send(down).wait(1).body().keys.jump);
}

#[test]
fn a_list_longer_than_its_window_scrolls_by_keys_wheel_and_bar() {
    let mut ui = Ui::new(Settings::default(), Jobs::new(Rc::new(Slices::default())), machine());
    let back = Item::button(Rect::new(8, 331, 96, 20), String::new(), 99).fixed();
    let items: Vec<_> = ui
        .column(140, 44, 360)
        .zip(0..40)
        .map(|(area, row)| Item::button(area, String::new(), row))
        .chain([back])
        .collect();
    let mut menu = Menu::within(Rect::new(140, 44, 360, 12 * ROW));
    let mut send = |inputs: &[Input]| {
        let pressed = inputs.iter().filter_map(|input| {
            let signal = ui.controls.read(input, false, false);
            menu.choose(&items, -1, &signal, &mut ui)
        });
        (pressed.last(), menu.shown(&items).map(|(index, ..)| index).collect::<Vec<_>>())
    };
    let tap = |name| [true, false].map(|down| Input::Key(super::key(name), down)).to_vec();
    let click = |x, y| {
        [
            Input::Pointer(ivec2(x, y)),
            Input::Mouse(MouseButton::Left, true),
            Input::Mouse(MouseButton::Left, false),
        ]
    };
    let rows = |first: usize| (first..first + 12).chain([40]).collect::<Vec<_>>();
    assert_eq!(send(&[vec![tap("S"); 20].concat(), tap("Enter")].concat()), (Some(20), rows(9)));
    assert_eq!(send(&click(200, 50)), (Some(9), rows(9)));
    assert_eq!(send(&[Input::Wheel(1), Input::Wheel(1)]).1, rows(7));
    assert_eq!(send(&click(504, 306)), (None, rows(28)));
    assert_eq!(send(&[tap("S"), tap("Enter")].concat()).0, Some(99));
}

#[test]
fn data_is_exported_from_one_game_and_imported_by_opening_it_in_another() {
    let mut player = Player::in_level("@.*");
    player.hold("D", 120).tap("Escape D W W Enter").sees("my-data").tap("Enter D Enter");
    let [Request::Give(name, bytes), Request::Open] = &player.requests[..] else { panic!() };
    let mut other = Player::at_title();
    other.desk.write(name, bytes);
    other
        .send(Input::Dropped(own(name)))
        .sees("question")
        .tap("Enter")
        .sees("question")
        .tap("Enter")
        .sees("title");
    assert_eq!(other.desk.read("progress.toml"), player.desk.read("progress.toml"));
}
