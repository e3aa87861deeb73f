//! Frames, start-up and memory against bare ggez, in a 1280 x 720 window. A process can have only one
//! event loop, so this runs itself once for each case. Memory is read as Linux reports it.

mod bare;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};

use deadweight::app::{Window, event_loop};
use deadweight::desktop::{Folder, Threads, machine};
use deadweight::job::Jobs;
use deadweight::level::Level;
use deadweight::screens::{Game, Route};
use deadweight::store::settings::Control;
use deadweight::store::{Files, LevelFile, Name, Profile, campaign};
use deadweight::ui::Input;

const CASES: [&str; 7] = ["cleared", "canvas", "level", "sprites", "crowd", "chinese", "scrolling"];
const ROUNDS: usize = 9;
const FRAMES: usize = 60;
const TICK: Duration = Duration::from_nanos(16_666_667);

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    resident.trim().trim_end_matches(" kB").parse::<f64>().unwrap() * 1.024e-3
}

/// Prints a line as its first frame is drawn, then one with a frame's milliseconds and the memory.
fn measure(mut frame: impl FnMut()) {
    frame();
    println!();
    (0..FRAMES / 3).for_each(|_| frame());
    let started = Instant::now();
    (0..FRAMES).for_each(|_| frame());
    println!("{} {}", started.elapsed().as_secs_f64() * 1e3 / FRAMES as f64, megabytes());
}

/// Walking along it changes every pixel of the room in every frame.
fn corridor() -> Level {
    let (wall, air) = ("#".repeat(202), ".".repeat(99));
    let rows = format!("#{air}..{air}#\n").repeat(16);
    Level::parse(&format!("map = '''\n{wall}\n{rows}#{air}@{air}*#\n{wall}\n{wall}'''")).unwrap()
}

/// Starts as `app::run` does, but for sound and gamepads.
fn play(case: &str) {
    deadweight::app::give_back_large_blocks();
    let (home, last) =
        (tempfile::tempdir().unwrap(), &campaign::pack().find("like-clockwork").unwrap().file);
    let language = if case == "chinese" { "zh-hans" } else { "en" };
    std::fs::write(
        home.path().join("settings.toml"),
        format!("language = '{language}'\nscale = 2\ncards = false"),
    )
    .unwrap();
    let files = Files::new(Folder::at(home.path()));
    let route = match case {
        "crowd" => Route::Crowd(9_999),
        "scrolling" => Route::Play(LevelFile::unsaved(&files, corridor())),
        _ => Route::Play(last.clone()),
    };
    let place = route.place();
    std::thread::spawn(move || deadweight::view::LevelView::prepare(place));
    let event_loop = event_loop().unwrap();
    let mut game =
        Game::new(Profile::load(files), Jobs::new(Rc::new(Threads::new(|| ()))), machine(), route);
    let mut window = Window::open(&event_loop, game.settings()).unwrap();
    let mut frame = |game: &mut Game| {
        game.advance(TICK);
        game.take_sounds();
        window.show(&game.draw()).unwrap();
    };
    // A turn's clock waits for a press.
    game.handle(&Input::Button(Control::AimDown, true));
    match case {
        "crowd" => (0..300).for_each(|_| game.advance(TICK)),
        "scrolling" => game.handle(&Input::Button(Control::Right, true)),
        "changes" => {
            for (change, entry) in (1..=200).zip(campaign::levels().iter().cycle()) {
                game.handle(&Input::Dropped(Name::Outside(entry.slug.clone().into())));
                (0..3).for_each(|_| frame(&mut game));
                if change % 40 == 0 {
                    eprintln!("after {change} level changes: {:.0} MB", megabytes());
                }
            }
            return;
        }
        _ => {}
    }
    measure(|| frame(&mut game));
}

/// Milliseconds to the first frame and for each later one, and megabytes.
fn run(case: &str) -> Vec<f64> {
    let started = Instant::now();
    let mut child = Command::new(std::env::current_exe().unwrap())
        .env("CASE", case)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let start = lines.next().map(|_| started.elapsed().as_secs_f64() * 1e3);
    let rest = lines.next().unwrap_or_default();
    assert!(child.wait().unwrap().success());
    start.into_iter().chain(rest.split_whitespace().map(|figure| figure.parse().unwrap())).collect()
}

fn main() {
    match std::env::var("CASE").as_deref() {
        Ok("cleared") => return measure(bare::frames(&event_loop().unwrap(), None)),
        Ok("canvas") => return measure(bare::frames(&event_loop().unwrap(), Some(0))),
        Ok("sprites") => return measure(bare::frames(&event_loop().unwrap(), Some(10_000))),
        Ok(case) => return play(case),
        Err(_) => {}
    }
    let rounds: Vec<_> = (0..ROUNDS).map(|_| CASES.map(run)).collect();
    let figure =
        |case: usize, which: usize| median(rounds.iter().map(|round| round[case][which]).collect());
    for (what, which, ours, bare) in [
        ("frame", 1, 2, 1),
        ("frame", 1, 2, 0),
        ("frame", 1, 6, 0),
        ("frame", 1, 4, 3),
        ("start", 0, 2, 0),
    ] {
        let (top, bottom) = (figure(ours, which), figure(bare, which));
        println!(
            "{what}: {} / {} = {top:.1} ms / {bottom:.1} ms = {:.2}",
            CASES[ours],
            CASES[bare],
            top / bottom
        );
    }
    for (ours, bare) in [(2, 0), (5, 0), (4, 3)] {
        let (top, bottom) = (figure(ours, 2), figure(bare, 2));
        println!("memory: {} - {} = {top:.0} MB - {bottom:.0} MB", CASES[ours], CASES[bare]);
    }
    run("changes");
}
