//! Making levels.

use deadweight::level::{Cell, Kind, Letter, Level, Piece};
use deadweight::screens::Route;
use deadweight::store::settings::MouseButton;
use deadweight::store::{LevelFile, campaign};
use deadweight::ui::Input;
use fastrand::Rng;
use glam::{IVec2, ivec2};

use super::Player;
use crate::support::{Desk, hall, level_text, load_level, own};

pub(super) fn centre(x: i32, y: i32) -> IVec2 {
    ivec2(x, y) * 16 + 8
}

impl Player {
    /// With the start at [3, 17] and the exit at [36, 17].
    pub(super) fn in_new_level() -> Self {
        let desk = Desk::new();
        desk.write("settings.toml", "language = 'en'");
        Self::new(desk, |_| Route::Edit(None))
    }

    pub(super) fn editing(desk: &Desk) -> Route {
        Route::Edit(Some(LevelFile::open(&desk.files(), &own("level.toml")).unwrap()))
    }

    pub(super) fn edited(&self) -> &Level {
        &self.world().arena().level
    }

    pub(super) fn choose(&mut self, piece: Piece) -> &mut Self {
        let place = Piece::all().iter().position(|&other| other == piece).unwrap() as i32;
        let (page, place) = (place / 39, place % 39);
        (0..page).for_each(|_| _ = self.tap("PageDown"));
        self.click(10 + place % 20 * 20, 330 + place / 20 * 20);
        (0..page).fold(self, |player, _| player.tap("PageUp"))
    }

    pub(super) fn choose_cell(&mut self, cell: Cell) -> &mut Self {
        self.choose(Piece::Cell(cell))
    }

    pub(super) fn paint(&mut self, x: i32, y: i32) -> &mut Self {
        self.drag(centre(x, y), centre(x, y))
    }

    pub(super) fn count(&self, cell: Cell) -> usize {
        self.edited().map.cells().filter(|&(_, other)| other == cell).count()
    }
}

#[test]
fn every_campaign_level_goes_through_load_and_save_unchanged() {
    let desk = Desk::new();
    for entry in campaign::levels() {
        desk.write("in.toml", &entry.file.text);
        LevelFile {
            name: Some(own("out.toml")),
            ..LevelFile::open(&desk.files(), &own("in.toml")).unwrap()
        }
        .save()
        .unwrap();
        assert_eq!(desk.read("out.toml"), entry.file.text);
        assert_eq!(Level::parse(&entry.file.level.to_toml()).as_ref(), Ok(&entry.file.level));
        let copy = LevelFile { name: Some(own("copy.toml")), ..entry.file.copy_for(&desk.files()) }
            .save()
            .unwrap();
        assert!(
            entry
                .file
                .text
                .lines()
                .filter(|line| line.starts_with("# "))
                .all(|comment| copy.text.contains(comment))
        );
        let solution = |file: &LevelFile| {
            deadweight::store::script::write(&file.solution().unwrap().unwrap().script)
        };
        assert_eq!(solution(&load_level(&desk.path("copy.toml"))), solution(&entry.file));
    }
}

#[test]
fn random_edits_and_as_many_undos_give_back_the_original() {
    for (seed, entry) in campaign::levels().iter().enumerate().step_by(4) {
        let mut player =
            Player::new(Desk::new(), |desk| Route::Edit(Some(entry.file.copy_for(&desk.files()))));
        let (mut random, mut history) =
            (Rng::with_seed(seed as u64), vec![player.edited().clone()]);
        for _ in 0..40 {
            let [from, to] = [(); 2].map(|()| centre(random.i32(0..40), random.i32(0..20)));
            match random.u8(0..6) {
                0 => player.tap("B M").drag(from, to).drag(from, to),
                1 => player
                    .tap("B M")
                    .drag(from, to)
                    .tap("ControlLeft+C ControlLeft+V")
                    .drag(from, from),
                2 => player
                    .tap("L Tab Tab Tab Tab Tab Tab")
                    .tap(["ArrowLeft", "Tab ArrowRight"][random.usize(0..2)])
                    .tap("Escape"),
                _ => player
                    .choose_cell(random.choice(Cell::all().skip(1).collect::<Vec<_>>()).unwrap())
                    .tap(["B", "E", "R", "F"][random.usize(0..4)])
                    .drag(from, to),
            };
            history.push(player.sees("editor").edited().clone());
            history.dedup();
        }
        assert!(history.len() > 20);
        history
            .iter()
            .rev()
            .skip(1)
            .for_each(|earlier| assert_eq!(player.tap("ControlLeft+Z").edited(), earlier));
        history
            .iter()
            .skip(1)
            .for_each(|later| assert_eq!(player.tap("ControlLeft+Y").edited(), later));
    }
}

#[test]
fn each_tool_does_what_it_says() {
    let mut player = Player::in_new_level();
    assert_eq!(
        player
            .choose_cell(Cell::of(Kind::Water))
            .drag(centre(5, 5), centre(9, 5))
            .count(Cell::of(Kind::Water)),
        5
    );
    assert_eq!(player.tap("R").drag(centre(5, 6), centre(6, 8)).count(Cell::of(Kind::Water)), 11);
    assert_eq!(
        player.choose_cell(Cell::of(Kind::Veil)).tap("F").paint(5, 5).count(Cell::of(Kind::Veil)),
        11
    );
    assert_eq!(player.tap("E").paint(9, 5).count(Cell::of(Kind::Veil)), 10);
    assert_eq!(player.tap("I").paint(36, 17).paint(20, 17).count(Cell::EXIT), 2);
    player.tap("M").drag(centre(5, 5), centre(8, 8)).drag(centre(5, 5), centre(15, 5));
    assert_eq!(
        [ivec2(5, 5), ivec2(18, 5)].map(|at| player.edited().map.get(at)),
        [Cell::EMPTY, Cell::of(Kind::Veil)]
    );
    assert_eq!(
        player.tap("ControlLeft+C ControlLeft+V").paint(25, 3).count(Cell::of(Kind::Veil)),
        20
    );
    assert_eq!(player.choose_cell(Cell::START).paint(9, 9).count(Cell::START), 1);
}

#[test]
fn the_guides_are_drawn_and_zooming_changes_the_cell_under_the_pointer() {
    let mut player = Player::in_new_level();
    let quads = |player: &mut Player| {
        player
            .finish_jobs()
            .game
            .draw()
            .batches
            .iter()
            .map(|batch| batch.quads.len())
            .sum::<usize>()
    };
    let plain = quads(player.send(Input::Pointer(centre(20, 10))));
    assert!(quads(player.tap("G")) > plain + 200);
    assert_eq!(player.tap("Equal").paint(0, 0).edited().map.get(ivec2(10, 5)), Cell::SOLID);
}

#[test]
fn a_lift_takes_its_path_from_the_drag_and_its_settings_from_the_panel() {
    let mut player = Player::in_new_level();
    player
        .choose(Piece::Object(Kind::Lift, None))
        .drag(centre(10, 15), centre(11, 6))
        .sees("editor-panel")
        .tap("D S S S D Escape")
        .sees("editor");
    let lift = &player.edited().objects[0];
    assert_eq!(
        (lift.at, lift.far_end().unwrap(), lift.letter(), lift.width()),
        (ivec2(10, 15), ivec2(10, 6), Some(Letter::A), 3)
    );
}

#[test]
fn ghosts_survive_an_edit() {
    let mut player = Player::in_new_level();
    let ghost_x = |player: &Player| player.world().bodies()[0].rect().max.x;
    let free = ghost_x(player.tap("Tab").sees("editor-play").hold("D", 60).die().wait(90));
    assert_eq!(
        (ghost_x(player.tap("Tab").paint(7, 17).sees("editor")), player.when()),
        (7 * 16, (2, 90))
    );
    assert_eq!(ghost_x(player.tap("ControlLeft+Z Tab").sees("editor-play")), free);
}

#[test]
fn a_clear_is_stored_as_the_solution_and_the_saved_file_is_all_that_a_friend_needs() {
    let mut player = Player::in_new_level();
    player
        .tap("R")
        .drag(centre(12, 1), centre(12, 17))
        .choose_cell(Cell::of(Kind::Door))
        .paint(12, 17);
    player.choose_cell(Cell::of(Kind::Plate)).paint(1, 17);
    player
        .tap("Tab")
        .hold("A", 60)
        .die()
        .hold("D", 400)
        .sees("question")
        .tap("Enter ControlLeft+S")
        .sees("editor-panel");
    player.send(Input::Text("../My 关卡".into())).tap("Enter").is_told("my-关卡.toml");
    let ran = player.desk.run("check levels/my-关卡.toml --bound 2000");
    assert!(ran.status == 0 && ran.out.contains("par 1 | sound | solved"), "{}", ran.out);
}

#[test]
fn check_runs_beside_the_editor_and_its_shortcut_can_be_watched() {
    let desk = Desk::new();
    desk.write("level.toml", level_text("@....*\n+++\npar = 1"));
    let mut player = Player::new(desk, Player::editing);
    player.tap("K").sees("editor");
    player.finish_jobs();
    assert_eq!(
        player.sees("question").tap("Enter").sees("viewer").tap("End").world().outcome(),
        deadweight::sim::Outcome::Cleared
    );
}

#[test]
fn unsaved_work_is_asked_about_and_survives_the_process() {
    let mut player = Player::in_new_level();
    let edited = player.tap("E").paint(3, 17).edited().clone();
    player.tap("Escape").sees("question").tap("Escape").send(Input::Close).sees("question");
    let Player { game, desk, .. } = player;
    drop(game);
    let mut player = Player::new(desk, |_| Route::Edit(None));
    assert_eq!(player.sees("question").tap("Enter").edited(), &edited);

    player.tap("Escape Enter Enter").sees("title");
    assert_eq!(
        load_level(&player.desk.path("levels/level.toml")).level,
        edited,
        "it has no start, and opens"
    );
    player.reopen(|_| Route::Edit(None)).sees("editor");
}

#[test]
fn a_file_changed_on_disk_is_not_silently_overwritten() {
    let desk = Desk::new();
    desk.write("level.toml", level_text("@....*"));
    let mut player = Player::new(desk, Player::editing);
    player.desk.write("level.toml", "# Theirs.");
    player.tap("ControlLeft+A Delete ControlLeft+S").sees("question").tap("Enter");
    assert_eq!(player.desk.read("level.toml"), "# Theirs.");
    assert!(player.desk.read("levels/level.toml").contains("......"));
}

fn with_lift() -> Player {
    let desk = Desk::new();
    let lift = "objects = [{ kind = 'lift', at = [20, 10], to = [20, 2] }]";
    desk.write("level.toml", level_text(&format!("{}\n+++\n{lift}", hall(40, 20))));
    Player::new(desk, Player::editing)
}

#[test]
fn a_lift_that_an_edit_pushes_over_the_edge_is_shortened_or_removed_aloud() {
    let mut player = with_lift();
    player
        .tap("M")
        .drag(centre(19, 9), centre(21, 11))
        .drag(centre(20, 10), centre(20, 5))
        .is_told("1 path was cut short");
    assert_eq!(player.edited().objects[0].far_end(), Some(ivec2(20, 0)));
    player
        .tap("L Tab Tab Tab Tab Tab Tab Tab Tab Tab ShiftLeft+ArrowLeft Escape")
        .is_told("1 mechanism no longer fitted");
    assert_eq!(
        [player.edited().objects.len(), player.tap("ControlLeft+Z").edited().objects.len()],
        [0, 1]
    );
}

#[test]
fn the_turns_are_played_again_once_an_edit_is_finished_and_can_still_be_taken_back() {
    let mut player = Player::in_new_level();
    let before = player.tap("Tab").hold("D", 60).die().wait(90).tap("Tab").world().digest();
    player
        .send(Input::Pointer(centre(7, 17)))
        .send(Input::Mouse(MouseButton::Left, true))
        .send(Input::Pointer(centre(7, 15)));
    assert_eq!(player.wait(3).world().digest(), before);
    assert_ne!(player.send(Input::Mouse(MouseButton::Left, false)).world().digest(), before);
    player.tap("Tab R Tab").paint(30, 5).tap("Tab U");
    assert_eq!((player.when(), player.edited().map.get(ivec2(30, 5))), ((2, 90), Cell::SOLID));
}

#[test]
fn a_damaged_draft_is_set_aside_aloud() {
    let desk = Desk::new();
    desk.write("drafts/draft-1.toml", "file_text = ''\nlevel = \"map = '@");
    let mut player = Player::new(desk, |_| Route::Edit(None));
    player.is_told("damaged-draft.txt").sees("editor");
    assert!(player.desk.read("drafts/damaged-draft.txt").contains("map = '@"));
}

#[test]
fn a_stroke_that_is_under_way_when_the_game_is_ended_is_in_the_draft() {
    let mut player = Player::in_new_level();
    player
        .send(Input::Pointer(centre(7, 7)))
        .send(Input::Mouse(MouseButton::Left, true))
        .game
        .shut_down();
    let mut player = Player::new(player.desk, |_| Route::Edit(None));
    assert_eq!(player.tap("Enter").edited().map.get(ivec2(7, 7)), Cell::SOLID);
}

#[test]
fn discarded_work_leaves_no_draft() {
    let mut player = Player::in_new_level();
    player.paint(7, 7).tap("Escape D Enter").sees("title");
    player.reopen(|_| Route::Edit(None)).sees("editor");
}

#[test]
fn water_is_pasted_whole_though_it_looks_like_a_fence() {
    for (text, cells) in
        [("~~~\n~~~", 6), ("~~~~\r\n#~~#\r\n~~~~\r\n", 10), ("```\n~~~\n~~~\n```", 6)]
    {
        let mut player = Player::new(Desk::new(), |_| Route::Edit(None));
        player
            .finish_jobs()
            .send(Input::Pointer(ivec2(200, 100)))
            .pastes(text)
            .click(200, 100)
            .finish_jobs();
        let map = &player.world().arena().level.map;
        assert_eq!(map.cells().filter(|(_, cell)| cell.symbol() == '~').count(), cells, "{text}");
    }
}
