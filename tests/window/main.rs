//! The real binary in a real window, under Xvfb, driven by real key and mouse events.

#![cfg(target_os = "linux")]

mod music;
mod screen;

use deadweight::level::{Cell, Level};
use deadweight::run::Followed;
use deadweight::screens::aim_through;
use deadweight::sim::Rect;
use deadweight::sim::{Action, Tuning, Turn};
use deadweight::store::Replay;
use glam::ivec2;
use image::{Rgba, RgbaImage};

use self::screen::{Screen, wait_until};

/// One screen exactly, so that the picture's pixels are the level's. The start is at the bottom left.
fn with_hall() -> Screen {
    let (screen, air) = (Screen::new(), ".".repeat(40) + "\n");
    screen.write("hall.toml", &format!("map = '''\n{}@..#{}\n'''", air.repeat(19), ".".repeat(36)));
    screen
}

/// Whether a pixel like this is in or just over the floor's cell `column`, at scale 1.
fn shows(picture: &RgbaImage, column: u32, wanted: fn([u8; 4]) -> bool) -> bool {
    // The sides are left out, since a lit wall overhangs them.
    (column * 16 + 4..column * 16 + 12)
        .any(|x| (296..320).any(|y| wanted(picture.get_pixel(x, y).0)))
}

fn is_wax([red, green, blue, _]: [u8; 4]) -> bool {
    red > 230 && green > 200 && blue < 215
}

fn is_ghostly([red, _, blue, _]: [u8; 4]) -> bool {
    blue > 205 && red < 160
}

fn actions(replay: &Replay, turn: usize) -> Vec<Action> {
    replay.recording.turns[turn - 1].iter().map(|record| record.action).collect()
}

#[test]
fn a_player_dies_sees_the_ghost_throws_the_corpse_and_restarts() {
    let mut screen = with_hall();
    screen.start("play hall.toml");
    screen.xdotool("keydown d");
    wait_until(|| shows(&screen.picture(), 2, is_wax));
    screen.xdotool("sleep 1.5 keyup d key y");
    screen.wait_for_title("Turn 2");
    screen.xdotool("key s");
    wait_until(|| shows(&screen.picture(), 2, is_ghostly));
    wait_until(|| !shows(&screen.picture(), 2, is_ghostly));

    screen.xdotool("keydown d");
    wait_until(|| shows(&screen.picture(), 2, is_wax));
    // Twice the size and off centre, to prove the aim after a resize.
    screen.on_window("windowsize --sync", "1400 780");
    screen.xdotool("sleep 1 keyup d");
    screen.point_at(ivec2(60, 30) + 2 * ivec2(120, 260));
    screen.xdotool("mousedown 1 sleep 1.5 mouseup 1 sleep 1.5 key r");
    screen.wait_for_title("Turn 1");

    let replay = screen.last_run(2);
    let mut playback = replay.playback();
    while playback.step() {}
    let (world, aim) =
        (playback.world(), aim_through(ivec2(120, 260) - ivec2(42, 312), true, &Tuning::default()));
    assert_eq!(
        actions(&replay, 2),
        [Action::Right, Action::Idle, Action::Grab, Action::Throw(aim)]
    );
    let corpse = world.body(Turn::FIRST);
    assert!(!corpse.is_alive() && corpse.handled && corpse.position.x > 64, "{corpse:?}");
}

#[test]
fn a_run_saved_to_a_slot_is_watched_after_starting_again() {
    let mut screen = with_hall();
    screen.start("play hall.toml");
    screen.xdotool("key space y");
    screen.wait_for_title("Turn 2");
    screen.xdotool("key s sleep 0.5 key Escape Down Right Right Return Return Escape Right Right Right Return Right Up Return");
    assert!(screen.wait_for_exit());
    assert!(screen.deadweight("verify replays/00.dwr").output().unwrap().status.success());

    screen.start("");
    screen.xdotool("key Right Return Return Return");
    screen.wait_for_title("Turn 2");
}

#[test]
fn a_window_that_grows_under_a_resting_pointer_keeps_the_menus_focus() {
    let mut screen = Screen::new();
    screen.start("");
    screen.xdotool("mousemove 800 450 key Right Down Return Down Down Down Down Right");
    wait_until(|| screen.picture().width() == 1280);
    screen.xdotool("sleep 0.5 key Left");
    wait_until(|| screen.picture().width() == 640);
}

#[test]
fn the_window_shows_what_render_paints() {
    let mut screen = Screen::new();
    screen.write("settings.toml", "scale = 2\nmusic_volume = 0\neffects_volume = 0");
    screen.write("all.toml", include_str!("../game/fuzzing/everything.toml"));
    screen.write("keys.txt", "turn\n0 left\n99 die\nturn\n0 right\n9 idle\n60 end");
    for line in ["run all.toml keys.txt --save a.dwr", "render a.dwr -o a.png"] {
        screen.deadweight(line).output().unwrap();
    }
    let painted = image::open(screen.path("a.png")).unwrap().into_rgba8();
    screen.start("watch a.dwr");
    screen.xdotool("key period End");
    // A paused viewer adds the ghost's path, and a banner along the bottom.
    let is_alike = |(x, y, pixel): (u32, u32, &Rgba<u8>), shown: &RgbaImage| {
        pixel == shown.get_pixel(2 * x + 1, 2 * y)
    };
    wait_until(|| {
        let shown = screen.picture();
        let unlike =
            painted.enumerate_pixels().filter(|&pixel| pixel.1 < 288 && !is_alike(pixel, &shown));
        unlike.count() < 100
    });
}

#[test]
fn what_has_moved_leaves_no_trace_at_a_whole_scale_or_any_other() {
    let mut screen = Screen::new();
    screen.write("all.toml", include_str!("../game/fuzzing/everything.toml"));
    screen.write("keys.txt", "turn\n0 left\n99 die\nturn\n0 right\n9 idle\n60 end");
    screen.deadweight("run all.toml keys.txt --save a.dwr").output().unwrap();
    screen.start("watch a.dwr");
    screen.xdotool("mousemove 1599 899 key period End");
    let resize = |width: u32| {
        screen.on_window("windowsize", &format!("{width} 800"));
        wait_until(|| screen.picture().width() == width);
        screen.xdotool("sleep 0.3");
    };
    for width in [1280, 1000] {
        resize(width);
        let mut whole = screen.picture();
        wait_until(|| {
            screen.xdotool("key --delay 50 comma comma comma comma sleep 0.5");
            let by_parts = screen.picture();
            // A resize draws it all afresh.
            resize(width + 9);
            resize(width);
            let has_moved = by_parts != std::mem::replace(&mut whole, screen.picture());
            has_moved && by_parts.iter().zip(&*whole).all(|(one, other)| one.abs_diff(*other) <= 1)
        });
    }
}

#[test]
fn a_level_built_with_the_mouse_is_played_saved_and_cleared_by_run() {
    let mut screen = Screen::new();
    screen.start("edit mine.toml");
    let cell = |x, y| ivec2(x, y) * 16 + 8;
    // A wall to stop at, with a new exit before it.
    screen.point_at(cell(9, 17));
    screen.xdotool("mousedown 1");
    screen.point_at(cell(9, 12));
    screen.xdotool("mouseup 1");
    screen.click(50, 330);
    screen.click(cell(8, 17).x, cell(8, 17).y);
    screen.click(494, 350);
    screen.xdotool("keydown d");
    // The question's first button is the only gold in the middle of the picture.
    let is_button = |(x, y, pixel): (u32, u32, &Rgba<u8>)| {
        (200..320).contains(&x) && (150..200).contains(&y) && pixel.0[0] > 240
    };
    wait_until(|| screen.picture().enumerate_pixels().any(is_button));
    screen.xdotool("keyup d");
    screen.click(270, 179);
    screen.click(534, 350);
    wait_until(|| screen.path("mine.toml").exists());
    let level = Level::parse(&std::fs::read_to_string(screen.path("mine.toml")).unwrap()).unwrap();
    assert_eq!(
        (level.map.get(ivec2(9, 14)), level.map.get(ivec2(8, 17)), level.par),
        (Cell::SOLID, Cell::EXIT, Some(0))
    );
    screen.write("keys.txt", &level.solution.unwrap());
    assert!(screen.deadweight("run mine.toml keys.txt").output().unwrap().status.success());
}

#[test]
fn keys_work_on_six_layouts() {
    // X's codes for the keys marked Y, R and U. Those in the places of A and D are 38 and 40.
    for (layout, [y, r, u]) in [
        ("us", [29, 27, 30]),
        ("fr", [29, 27, 30]),
        ("de", [52, 27, 30]),
        ("ru", [29, 27, 30]),
        ("us -variant dvorak", [28, 32, 41]),
        ("us -variant colemak", [32, 39, 31]),
    ] {
        let mut screen = with_hall();
        assert!(screen.command("setxkbmap", layout).status().unwrap().success());
        screen.start("play hall.toml");
        screen.xdotool(&format!("key 38 40 sleep 0.5 key {y}"));
        assert_eq!(
            actions(&screen.last_run(1), 1),
            [Action::Left, Action::Idle, Action::Right, Action::Idle, Action::Die],
            "{layout}"
        );
        screen.wait_for_title("Turn 2");
        screen.xdotool(&format!("key {r}"));
        screen.wait_for_title("Turn 1");
        screen.xdotool(&format!("key {u}"));
        screen.wait_for_title("Turn 2");
    }
}

#[test]
fn prompts_name_the_layouts_keys_before_any_is_pressed() {
    let prompt = |layout, controls| {
        let mut screen = with_hall();
        screen.write(
            "settings.toml",
            &format!("scale = 1\nmusic_volume = 0\n[controls]\n{controls}"),
        );
        let hall = std::fs::read_to_string(screen.path("hall.toml")).unwrap();
        screen.write(
            "a.toml",
            &(hall + "\nobjects = [{ kind = 'prompt', at = [20, 10], show = 'walk' }]"),
        );
        assert!(screen.command("setxkbmap", layout).status().unwrap().success());
        screen.start("play a.toml");
        screen.xdotool("sleep 0.5");
        // The letters on keycaps are dark, between two pale pixels.
        let picture = screen.picture();
        let is_pale = |x, y| picture.get_pixel(x, y).0[..3].iter().all(|&channel| channel > 170);
        let near = (280..330).flat_map(|x| (140..180).map(move |y| (x, y)));
        near.filter(|&(x, y)| !is_pale(x, y) && is_pale(x - 1, y) && is_pale(x + 1, y))
            .collect::<Vec<_>>()
    };
    let french = prompt("fr", "");
    assert_eq!(french, prompt("us", "left = 'KeyQ'"));
    assert_ne!(french, prompt("us", ""));
}

#[test]
fn a_caps_lock_made_escape_leaves_the_level() {
    let mut screen = with_hall();
    assert!(screen.command("setxkbmap", "us -option caps:escape").status().unwrap().success());
    screen.start("play hall.toml");
    screen.xdotool("key 66 Down Left Return");
    wait_until(|| screen.on_window("getwindowname", "") == "Deadweight");
}

#[test]
fn the_open_turn_is_saved_however_the_game_is_ended() {
    for ending in ["TERM", "HUP", "INT", "display", "destroyed"] {
        let mut screen = with_hall();
        screen.start("play hall.toml");
        screen.xdotool("keydown d");
        wait_until(|| shows(&screen.picture(), 2, is_wax));
        match ending {
            "display" => screen.unplug(),
            "destroyed" => _ = screen.on_window("windowclose", ""),
            signal => screen.signal(signal),
        }
        screen.wait_for_exit();
        assert!(screen.path("replays/unfinished").exists(), "{ending}");
        assert_eq!(actions(&screen.last_run(1), 1), [Action::Right], "{ending}");
    }
}

#[test]
fn the_window_fills_most_of_a_small_screen_and_survives_being_made_enormous() {
    let mut screen = Screen::of_size("1280x720");
    // The pointer rests on Quit, which must not take the focus for that.
    screen.write("settings.toml", "music_volume = 0");
    screen.start("");
    wait_until(|| screen.on_window("getwindowgeometry", "").contains("1120x630"));
    screen.on_window("windowsize", "9000 400");
    screen.xdotool("sleep 1");
    screen.on_window("windowsize", "640 360");
    screen.xdotool("key Right Up Return");
    assert!(screen.wait_for_exit());
}

#[test]
fn a_stale_wayland_display_does_not_keep_the_game_from_x11() {
    let mut screen = Screen::new();
    let mut command = screen.deadweight("");
    command.env("WAYLAND_DISPLAY", "wayland-gone");
    screen.start_command(command);
    screen.xdotool("key Right Up Return");
    assert!(screen.wait_for_exit());
}

#[test]
fn with_no_display_or_no_vulkan_one_line_gives_the_cause_and_the_cure() {
    let screen = Screen::new();
    let [mut no_display, mut no_vulkan, mut gone] = [""; 3].map(|line| screen.deadweight(line));
    no_display.env_remove("DISPLAY");
    no_vulkan.env("VK_ICD_FILENAMES", screen.path("none.json")).env_remove("VK_DRIVER_FILES");
    gone.env("WAYLAND_DISPLAY", "wayland-gone").env_remove("DISPLAY");
    for (mut command, cure) in [
        (no_display, "set DISPLAY"),
        (no_vulkan, "mesa-vulkan-drivers"),
        (gone, "WAYLAND_DISPLAY=wayland-gone cannot be opened"),
    ] {
        let output = command.output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2)
                && message.lines().count() == 1
                && message.contains(cure),
            "{message}"
        );
    }
}

/// With no desktop portal to ask, the dialog is whatever program is called zenity.
fn start_with_dialog(screen: &mut Screen, script: &str) {
    use std::os::unix::fs::PermissionsExt;
    screen.write("zenity", &format!("#!/bin/sh\ncd '{}'\n{script}", screen.path("").display()));
    std::fs::set_permissions(screen.path("zenity"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = screen.deadweight("");
    command.env("PATH", screen.path("")).env("DBUS_SESSION_BUS_ADDRESS", "unix:path=no-bus");
    screen.start_command(command);
}

#[test]
fn a_file_is_opened_through_the_desktops_dialog() {
    let mut screen = with_hall();
    start_with_dialog(&mut screen, "echo $PWD/hall.toml");
    screen.xdotool("key ctrl+o");
    screen.wait_for_title("Turn 1");
}

#[test]
fn an_export_replaces_only_a_file_of_its_own_kind() {
    let mut screen = with_hall();
    ["notes.md", "old.zip"].into_iter().for_each(|name| screen.write(name, "mine"));
    let choose = "if [ -e asked ]; then echo $PWD/old.zip; else : >asked; echo $PWD/notes.md; fi";
    start_with_dialog(&mut screen, choose);
    screen.xdotool("key Right Down Down Down");
    let read = |name| std::fs::read(screen.path(name)).unwrap();
    wait_until(|| {
        screen.xdotool("key Return");
        read("old.zip").starts_with(b"PK")
    });
    assert_eq!(read("notes.md"), b"mine");
}

#[test]
fn under_wayland_the_window_suits_a_scaled_monitor_and_lives_on_when_minimised() {
    let mut screen = with_hall();
    screen.write("settings.toml", "music_volume = 0\neffects_volume = 0");
    screen.start_under_wayland("play hall.toml");
    // A shadow only darkens the background, so it has no green either.
    let window = |screen: &Screen| {
        let picture = screen.picture();
        let points = picture
            .enumerate_pixels()
            .filter(|(.., pixel)| pixel.0[1] > 0)
            .map(|(x, y, _)| ivec2(x as i32, y as i32));
        points.map(|at| Rect::at(at, ivec2(1, 1))).reduce(Rect::union).unwrap_or_default()
    };
    wait_until(|| {
        screen.point_at(window(&screen).centre());
        (1280..1300).contains(&window(&screen).size().x)
    });
    screen.xdotool("click 3 key d y");
    assert_eq!(actions(&screen.last_run(1), 1).last(), Some(&Action::Die));

    // Weston may have put the title bar off the top.
    screen.xdotool("keydown super mousedown 1 sleep 0.3 mousemove_relative 0 100 sleep 0.3 mouseup 1 keyup super sleep 1");
    let minimise = window(&screen);
    screen.point_at(ivec2(minimise.max.x - 190, minimise.min.y + 36));
    screen.xdotool("sleep 0.3");
    screen.click(minimise.max.x - 186, minimise.min.y + 36);
    wait_until(|| window(&screen).size().x < 100);
    screen.xdotool("sleep 1");
    screen.signal("TERM");
    assert!(screen.wait_for_exit(), "a game that is frozen has to be ended by force");
}
