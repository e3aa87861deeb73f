//! The commands that need no window, through the real binary.

use std::process::Stdio;

use deadweight::sim::{Action, Tick};
use serde_json::json;

use crate::support::{Desk, STAND_IN, level_text, load_replay, script_text};

fn desk_with_replay() -> Desk {
    let desk = Desk::with_level();
    desk.run("run level.toml level.txt --save a.dwr").says(0, "");
    desk
}

#[test]
fn run_prints_the_final_state_and_says_whether_it_cleared() {
    let desk = Desk::with_level();
    let ran = desk.run("run level.toml level.txt --json");
    let state = ran.json();
    assert_eq!(
        (ran.status, &state["cleared"], &state["deaths"], &state["turn"]),
        (0, &json!(true), &json!(1), &json!(2))
    );
    assert_eq!(
        state["bodies"][0],
        json!({"turn": 1, "x": 82, "y": 32, "state": "dead", "held": false})
    );
    desk.write("idle.txt", "turn\n9 end");
    let ran = desk.run("run level.toml idle.txt --json");
    assert_eq!((ran.status, &ran.json()["tick"]), (1, &json!(9)));
}

#[test]
fn trace_has_a_line_for_every_tick_and_last_turn_skips_the_earlier_ones() {
    let desk = Desk::with_level();
    let end = desk.run("run level.toml level.txt --json");
    let last_turn = end.json()["tick"].as_u64().unwrap() as usize + 1;
    let (all, last) = (
        desk.run("run level.toml level.txt --trace"),
        desk.run("run level.toml level.txt --trace --last-turn"),
    );
    assert_eq!((all.out.lines().count(), last.out.lines().count()), (41 + last_turn, last_turn));
    assert!(all.out.ends_with(&end.out) && last.out.ends_with(&end.out));
}

#[test]
fn a_campaign_level_is_found_by_name_from_an_empty_folder() {
    let desk = Desk::new();
    desk.write("keys.txt", include_str!("../../levels/1-cellar/3-paperweight.txt"));
    desk.run("run PAPERWEIGHT keys.txt").says(0, "");
    desk.run("run nowhere keys.txt")
        .says(2, "nowhere: there is no such file, and no campaign level");
}

#[test]
fn both_exports_read_back_to_the_same_digest() {
    let desk = desk_with_replay();
    let digest = desk.run("verify a.dwr --json").json()["digest"].clone();
    for export in ["export a.dwr", "export a.dwr --frames"] {
        desk.write("back.txt", desk.run(export).out);
        assert_eq!(desk.run("run level.toml back.txt --json").json()["digest"], digest);
    }
    let table = desk.read("back.txt");
    assert!(
        table.contains("# deaths: 1\n")
            && table.contains("\n01000000-23F\n00000000-24F\n")
            && table.ends_with("\nend\n")
    );
}

#[test]
fn a_replay_outlives_its_level_file() {
    let desk = desk_with_replay();
    let before = desk.run("verify a.dwr --json").out;
    desk.write("level.toml", level_text("@#*"));
    assert_eq!(desk.run("verify a.dwr --json").out, before);
    std::fs::remove_file(desk.path("level.toml")).unwrap();
    desk.run("verify a.dwr").says(0, "");
}

#[test]
fn verify_names_where_altered_records_depart() {
    let desk = desk_with_replay();
    let mut replay = load_replay(&desk.path("a.dwr")).unwrap();
    let mut altered = replay.clone();
    altered.recording.turns[1][0].action = Action::Left;
    desk.write("b.dwr", altered.encode());
    desk.run("verify b.dwr").says(1, "in turn 2 at tick 59");
    replay.header.length = Tick(3);
    desk.write("b.dwr", replay.encode());
    desk.run("verify b.dwr").says(1, "`length`");
}

#[test]
fn render_draws_a_png_and_a_gif_with_no_display() {
    let desk = desk_with_replay();
    desk.run("render a.dwr -o early.png --turn 1 --tick 3").says(0, "");
    desk.run("render a.dwr -o late.png").says(0, "");
    let [early, late] =
        ["early.png", "late.png"].map(|name| image::open(desk.path(name)).unwrap().into_rgba8());
    assert!(early.dimensions() == (640, 320) && early != late);
    desk.run("render a.dwr -o a.gif --turn 1").says(0, "");
    let mut gif = gif::Decoder::new(std::fs::File::open(desk.path("a.gif")).unwrap()).unwrap();
    let hundredths: u16 =
        std::iter::from_fn(|| gif.read_next_frame().unwrap().map(|frame| frame.delay)).sum();
    assert!(
        (189..=190).contains(&hundredths),
        "21 frames of two ticks and the pause at the end, not {hundredths}"
    );
    desk.run("render a.dwr -o b.png --turn 3").says(2, "there is no turn 3");
    desk.run("render a.dwr -o b.jpg").says(2, ".png or .gif");
}

#[test]
fn preview_draws_a_script_and_names_the_line_of_an_error() {
    let desk = Desk::new();
    image::RgbaImage::from_pixel(8, 8, image::Rgba([250, 1, 2, 255]))
        .save(desk.path("red.bmp"))
        .unwrap();
    desk.write("Init.dat", r#"loadbmp("red.bmp", "red");"#);
    desk.write("a.fra", "call(\"blink\");\ncut(\"red\", 0, 0, 8, 8, 0, 0); wait(80);");
    desk.run("preview a.fra -o a.png").says(0, "");
    let sheet = image::open(desk.path("a.png")).unwrap().into_rgba8();
    assert_eq!(sheet.pixels().filter(|pixel| pixel.0 == [250, 1, 2, 255]).count(), 64);
    desk.run("preview a.fra -o a.gif").says(0, "");
    desk.write("a.fra", "call(\"blink\");\ncut(\"blue\", 0, 0, 8, 8, 0, 0);");
    desk.run("preview a.fra -o a.png").says(2, "a.fra:2: unknown sheet `blue`");
}

#[test]
fn no_command_overwrites_its_own_input() {
    let desk = desk_with_replay();
    let script = desk.read("level.txt");
    std::fs::copy(desk.path("a.dwr"), desk.path("a.png")).unwrap();
    desk.write("a.fra", r#"loadbmp("a.png", "a");"#);
    for line in [
        "run level.toml level.txt --save ./level.txt",
        "run level.toml level.txt --save level.toml",
        "render a.png -o a.png",
        "preview a.fra -o a.png",
    ] {
        desk.run(line).says(2, "one of the command's inputs");
    }
    assert_eq!(desk.read("level.txt"), script);
    desk.run("verify a.png").says(0, "");
}

#[test]
fn control_characters_from_a_file_never_reach_the_terminal() {
    let desk = Desk::with_level();
    desk.write(
        "level.toml",
        level_text(&format!("{STAND_IN}\nname = \"\\u001b]0;x\\u0007\\nturn\\n0 die\"")),
    );
    desk.write("key.toml", level_text("@\n+++\n\"\\u001b[2J\" = 1"));
    desk.write("word.txt", "turn\n0 \u{1b}[2J");
    for line in [
        "run level.toml level.txt --save a.dwr",
        "export a.dwr",
        "export a.dwr --frames",
        "check key.toml",
        "run level.toml word.txt",
        "verify \u{1b}[2J",
    ] {
        let ran = desk.run(line);
        assert!(!(ran.out + &ran.error).contains(['\u{1b}', '\u{7}']), "{line}");
    }
    desk.write("back.txt", desk.run("export a.dwr").out);
    assert_eq!(desk.run("run level.toml back.txt --json").json()["deaths"], 1);
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let desk = Desk::with_level();
    desk.write("long.txt", script_text("5000 end"));
    desk.run("run level.toml long.txt --save a.dwr").says(1, "");
    for arguments in [
        &["verify", "a.dwr", "--trace"][..],
        &["export", "a.dwr", "--frames"],
        &["check", "level.toml"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            desk.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..]),
            "{arguments:?}"
        );
    }
}

#[test]
fn check_prints_a_row_a_level_and_any_shortcut() {
    let desk = Desk::with_level();
    let ran = desk.run("check level.toml");
    assert!(
        ran.status == 0 && ran.out.starts_with("pass") && ran.out.contains("none found"),
        "{}",
        ran.out
    );
    desk.write("open.toml", level_text("@...*\n+++\npar = 1"));
    let ran = desk.run("check level.toml open.toml");
    let (rows, script) = ran.out.split_at(ran.out.find("\nturn").unwrap());
    assert_eq!((ran.status, rows.lines().count()), (1, 2));
    desk.write("found.txt", script);
    desk.run("run open.toml found.txt").says(0, "");
}

#[test]
fn check_fails_a_level_that_nothing_has_cleared_and_says_what_would_prove_it() {
    let desk = Desk::new();
    desk.write("shut.toml", level_text("@.#*"));
    let ran = desk.run("check shut.toml");
    ran.says(1, "shut.toml: no clear was found; storing a solution would prove the level");
    assert!(ran.out.starts_with("FAIL") && ran.out.contains("none found"), "{}", ran.out);
}

#[test]
fn bad_input_is_refused_before_any_window_is_tried() {
    let desk = Desk::new();
    desk.write("bad.toml", level_text("@?"));
    desk.write("bad.dwr", "hello there, this is text");
    for line in ["play bad.toml", "edit bad.toml", "bad.toml"] {
        desk.run(line).says(2, "bad.toml:2: unknown cell '?'");
    }
    for line in ["watch bad.dwr", "bad.dwr", "verify bad.dwr"] {
        desk.run(line).says(2, "bad.dwr: this is not a Deadweight replay");
    }
    assert_eq!(desk.run("--version").out, concat!("deadweight ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn with_no_script_run_plays_the_levels_solution() {
    let desk = Desk::with_level();
    assert_eq!(desk.run("run level.toml").out, desk.run("run level.toml level.txt").out);
    desk.write("other.toml", desk.read("level.toml"));
    desk.run("run other.toml").says(2, "other.toml: it has no solution");
}
