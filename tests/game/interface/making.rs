//! What a level maker does besides drawing.

use deadweight::level::{Cell, Kind, Level, Piece, Place};
use deadweight::screens::Route;
use deadweight::store::LevelKey;
use deadweight::store::code::{self, Shared};
use deadweight::ui::Input;
use glam::ivec2;

use super::Player;
use super::editor::centre;
use crate::support::{Desk, hall, leap, level_text, load_level, script_text};

const BROKEN: &str = "The stored solution no longer clears";

/// One screen with the start at [3, 17], the exit at [36, 17], and a solution beside it.
fn solved_room(keys: &str) -> Player {
    let desk = Desk::new();
    desk.write("level.toml", Level { name: "Room".into(), ..Level::blank() }.to_toml());
    desk.write("level.txt", script_text(keys));
    let mut player = Player::new(desk, Player::editing);
    player.finish_jobs().finish_jobs();
    player
}

#[test]
fn a_renamed_level_is_saved_beside_the_original_with_its_solution() {
    let mut player = solved_room("0 right");
    player.tap("L").types(" two").tap("Escape ControlLeft+S").picks("Save as new");
    player.tap("ControlLeft+ShiftLeft+S").pastes(" and\nthree").tap("Enter");
    let files = ["level", "levels/room-two", "levels/room-twoand-three"]
        .map(|name| load_level(&player.desk.path(&format!("{name}.toml"))));
    assert_eq!(
        files.each_ref().map(|file| &*file.level.name),
        ["Room", "Room two", "Room twoand three"]
    );
    assert!(files.iter().all(|file| file.solution().unwrap().is_some()));
}

#[test]
fn a_level_is_duplicated_deleted_and_brought_back() {
    let mut player = Player::at_title();
    player.desk.write("levels/a.toml", "name = 'Mine'\nmap = '@*'");
    player.picks("My levels").picks("Mine").picks("Duplicate").picks("Mine copy").picks("Delete");
    assert_eq!(player.finds("Mine copy"), None);
    player.reopen(|_| Route::MyLevels).picks("Undo delete").reads("Mine copy");
}

#[test]
fn the_solution_loads_as_ghosts_and_an_edit_that_breaks_it_is_told_at_once() {
    let mut player = solved_room("0 left; 30 die | 0 right");
    assert_eq!((player.when().0, player.finds(BROKEN)), (2, None));
    player.paint(20, 17).reads(BROKEN).tap("ControlLeft+Z").is_told("clears it now");
    assert_eq!(player.finds(BROKEN), None);
}

#[test]
fn storing_a_worse_solution_asks_and_a_hasty_enter_keeps_the_better() {
    let mut player = solved_room("0 right");
    player.tap("Tab").die().hold("D", 400).reads("The stored solution is better").tap("Enter");
    assert_eq!(player.sees("editor").edited().solution, None);
}

#[test]
fn solve_offers_a_solution_and_the_code_holds_it() {
    let mut player = Player::in_new_level();
    player
        .tap("N")
        .picks("Solve")
        .picks("Store and watch")
        .sees("viewer")
        .tap("Escape N")
        .picks("Copy level's code");
    let Ok(Shared::Level(level)) = code::read(&player.clipboard) else { panic!() };
    assert!(level.par == Some(0) && level.solution.unwrap().contains("right"));
}

#[test]
fn a_failed_humane_check_names_the_brittle_press_and_shows_the_failure() {
    let desk = Desk::new();
    desk.write("level.toml", level_text(&leap("^", 4, 0)));
    let clears = |tick: &u32| {
        crate::support::play(&leap("^", 4, 0), &format!("0 right; {tick} jump")).cleared()
    };
    let latest = (10..80).rfind(clears).unwrap();
    desk.write("level.txt", script_text(&format!("0 right; {latest} jump")));
    let row = desk.run("check level.toml --bound 100").out;
    assert!(
        row.contains("NOT HUMANE")
            && row.contains(&format!("turn 1's `{latest} jump` fails at tick")),
        "{row}"
    );

    let mut player = Player::new(desk, Player::editing);
    player.tap("K").reads("The brittle press is \"jump\"").picks("Watch it fail").sees("viewer");
    assert!(!player.tap("End").finish_jobs().body().is_alive());
}

#[test]
fn an_author_signs_music_and_scenery_change_no_key() {
    let mut player = Player::in_new_level();
    let key = LevelKey::of(player.edited());
    player.choose(Piece::Object(Kind::Sign, None)).paint(4, 17).types("Mind the gap").tap("Enter");
    player
        .choose(Piece::Object(Kind::Scenery, None))
        .paint(9, 1)
        .tap("Escape L Tab Tab Tab")
        .types("Ana");
    let level = player.tap("Tab Tab ArrowRight ArrowRight Escape").edited().clone();
    assert_eq!(
        (LevelKey::of(&level), &*level.author, level.objects[1].number("on")),
        (key, "Ana", 1)
    );
    assert_eq!(
        (Level::parse(&level.to_toml()), player.game.music()),
        (Ok(level), Place::named("kitchen"))
    );
    player.tap("Tab").reads("Mind the gap");
    assert_eq!(player.hold("D", 60).finds("Mind the gap"), None);
}

#[test]
fn resizing_from_any_side_moves_the_wall_and_not_the_view() {
    for (tabs, corner, size) in [
        (7, ivec2(10, 0), ivec2(50, 20)),
        (8, ivec2(0, 0), ivec2(50, 20)),
        (9, ivec2(0, 10), ivec2(40, 30)),
        (10, ivec2(0, 0), ivec2(40, 30)),
    ] {
        let mut player = Player::in_new_level();
        player.tap(&format!("L{} ShiftLeft+ArrowRight Escape", " Tab".repeat(tabs)));
        let walls = size.element_product() - (size - ivec2(2, 3)).element_product();
        assert_eq!((player.edited().map.size(), player.count(Cell::SOLID) as i32), (size, walls));
        assert_eq!(player.paint(8, 9).edited().map.get(ivec2(8, 9) + corner), Cell::SOLID);
        assert_eq!(
            player.tap("ControlLeft+Z ControlLeft+Z").paint(8, 9).edited().map.get(ivec2(8, 9)),
            Cell::SOLID
        );
    }
}

#[test]
fn a_click_on_the_overview_goes_there() {
    let desk = Desk::new();
    desk.write("level.toml", level_text(&hall(128, 20)));
    let mut player = Player::new(desk, Player::editing);
    assert_eq!(player.click(612, 36).paint(39, 9).edited().map.get(ivec2(127, 9)), Cell::SOLID);
    assert_eq!(player.count(Cell::SOLID), 1);
}

#[test]
fn a_selection_goes_through_the_clipboard_as_map_text_with_its_objects() {
    let mut player = Player::in_new_level();
    player.tap("M").drag(centre(2, 17), centre(4, 18)).tap("ControlLeft+C");
    assert_eq!(player.clipboard, ".@.\n###\n");
    player
        .choose(Piece::Object(Kind::Lift, None))
        .drag(centre(10, 15), centre(10, 6))
        .tap("Escape");
    player.tap("M").drag(centre(10, 15), centre(11, 15)).tap("ControlLeft+X");

    let mut other = Player::in_new_level();
    other.send(Input::Pointer(centre(20, 12))).pastes(&player.clipboard).paint(20, 12);
    assert_eq!(other.edited().objects[0].far_end(), Some(ivec2(20, 3)));
    assert_eq!(
        other.pastes("```\r\n  ~~\r\n  ~~\r\n```").paint(5, 5).count(Cell::of(Kind::Water)),
        4
    );
    other.pastes("hello").is_told("not part of a map");
}

#[test]
fn a_rectangle_spares_the_start_and_exit_and_a_popup_does_not_swallow_a_click() {
    let mut player = Player::in_new_level();
    player.tap("R").drag(centre(1, 16), centre(38, 17));
    assert_eq!([Cell::START, Cell::EXIT].map(|cell| player.count(cell)), [1, 1]);
    player.choose(Piece::Object(Kind::Bell, None)).paint(5, 5).sees("editor-panel").paint(2, 12);
    assert_eq!(player.tap("Escape").edited().objects.len(), 2);
}

#[test]
fn a_file_that_has_changed_can_be_reloaded_and_that_undone() {
    let mut player = solved_room("0 right");
    player.desk.write("level.toml", "map = '@~*'");
    let mine = player.paint(9, 9).edited().clone();
    assert_eq!(player.tap("ControlLeft+S").picks("Reload").count(Cell::of(Kind::Water)), 1);
    assert_eq!(player.tap("ControlLeft+Z").edited(), &mine);
}
