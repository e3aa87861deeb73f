//! Small ASCII levels and scripts.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use deadweight::check::{Report, check};
use deadweight::desktop::Folder;
use deadweight::job::finish;
use deadweight::level::Level;
use deadweight::run::{Followed, Plan, Playback, Run, Script, Turns};
use deadweight::sim::{Action, Aim, Arena, Body, Outcome, Tick, Turn, World};
use deadweight::solve::Search;
use deadweight::store::{
    Archive, Files, Imported, LevelFile, Name, Pack, PackFolder, Replay, script,
};
use fastrand::Rng;
use glam::IVec2;
use tempfile::TempDir;

/// `text` is rows of cells, then perhaps a line `+++` and more TOML.
pub fn level_text(text: &str) -> String {
    let (map, more) = text.split_once("+++\n").unwrap_or((text, ""));
    format!("map = '''\n{map}\n'''\n{more}")
}

pub fn level(text: &str) -> Level {
    Level::parse(&level_text(text)).unwrap()
}

pub fn arena(text: &str) -> Arc<Arena> {
    Arena::of(level(text))
}

/// A script on one line: `;` ends a line, and `|` starts a turn.
pub fn script_text(keys: &str) -> String {
    format!("turn\n{}\n", keys.replace('|', "\nturn\n").replace(';', "\n"))
}

pub struct Played {
    pub run: Run,
    /// After each tick of the last turn.
    pub ticks: Vec<World>,
}

pub fn play(level: &str, keys: &str) -> Played {
    let mut ticks: Vec<World> = Vec::new();
    let mut watch = |world: &World| {
        if ticks.last().is_some_and(|last| last.turn() != world.turn()) {
            ticks.clear();
        }
        assert!(
            !world.bodies().iter().any(|body| world.is_in_wall(body)),
            "a body is inside a wall"
        );
        ticks.push(world.clone());
        ControlFlow::Continue(())
    };
    let run = script::parse(&script_text(keys))
        .unwrap()
        .watch(arena(level), Turns::All, &mut watch)
        .unwrap();
    Played { run, ticks }
}

impl Played {
    pub fn cleared(&self) -> bool {
        self.run.outcome() == Outcome::Cleared
    }

    pub fn world(&self) -> &World {
        self.run.world()
    }

    pub fn player(&self) -> &Body {
        self.world().player()
    }

    /// Turns count from 1 here, as in scripts.
    pub fn body(&self, turn: usize) -> &Body {
        self.world().body(Turn::at(turn - 1))
    }

    pub fn at(&self, tick: usize, turn: usize) -> &Body {
        self.ticks[tick].body(Turn::at(turn - 1))
    }

    pub fn path(&self, turn: usize) -> Vec<IVec2> {
        (0..self.ticks.len()).map(|tick| self.at(tick, turn).position).collect()
    }

    /// How far above its start the body got, in pixels.
    pub fn height(&self, turn: usize) -> i32 {
        let start = World::new(self.run.arena().clone(), Turn::FIRST).player().position;
        start.y - self.path(turn).iter().map(|position| position.y).min().unwrap()
    }

    pub fn death_tick(&self, turn: usize) -> Option<usize> {
        (0..self.ticks.len()).find(|&tick| !self.at(tick, turn).is_alive())
    }
}

/// An empty room with the start at the bottom left.
pub fn hall(width: usize, height: usize) -> String {
    format!("{}@{}", format!("{}\n", ".".repeat(width)).repeat(height - 1), ".".repeat(width - 1))
}

/// One of everything, close together.
pub const PLAYGROUND: &str = r"
    .........|....&.....v..
    ..&....................
    >.......---....%%.....<
    >..##.........A..=:....
    .........W....A..=:...{
    .b..+..@...a./#\....$..
    ####%#########.##^^#~~#
    ###..!.#######..####~~#
    +++
    objects = [
      { kind = 'lift', at = [5, 0], to = [5, 5], width = 2, speed = 6 },
      { kind = 'lift', at = [9, 3], to = [18, 3], shelf = true },
      { kind = 'lift', at = [1, 4], to = [12, 4], letter = 'b', speed = 8 },
      { kind = 'lift', at = [12, 6], to = [12, 1], shelf = true, letter = 'a' },
      { kind = 'bell', at = [9, 5], letter = 'a', seconds = 1 },
      { kind = 'heavy', at = [1, 5], weight = 2 },
    ]";

/// Any action but `die`; without `hands`, only walking and jumping.
pub fn random_action(random: &mut Rng, hands: bool) -> Action {
    match random.u8(0..if hands { 12 } else { 7 }) {
        0 | 1 => Action::Left,
        2 | 3 => Action::Right,
        4 => Action::Idle,
        5 | 7 => Action::Jump,
        6 => Action::Release,
        8 | 9 => Action::Grab,
        10 => Action::Throw(Aim::new(random.i32(0..360), random.i32(Aim::POWERS))),
        _ => Action::Drop,
    }
}

/// Plays `turns` turns of random keys, leaving the last one open unless something ends it.
pub fn random_run(
    arena: &Arc<Arena>,
    seed: u64,
    turns: usize,
    hands: bool,
    mut watch: impl FnMut(&World),
) -> Run {
    let (mut random, mut run) = (Rng::with_seed(seed), Run::new(arena.clone()));
    for turn in 1..=turns {
        for left in (0..random.u32(20..260)).rev() {
            while random.u8(0..8) == 0 {
                run.press(random_action(&mut random, hands));
            }
            if left == 0 && turn < turns {
                run.press(Action::Die);
            }
            if run.outcome() == Outcome::Playing {
                run.tick();
                watch(run.world());
            }
        }
        if turn < turns && !run.next_turn() {
            break;
        }
    }
    run
}

/// Plays `keys` in `level`, as a player's own run.
pub fn replay(level: &str, keys: &str) -> Replay {
    let mut run = play(level, keys).run;
    run.mode_mut().borrowed = false;
    Replay::of(&run).signed("", jiff::Timestamp::now(), 60)
}

pub fn load_replay(path: &Path) -> anyhow::Result<Replay> {
    Replay::load(&Files::new(Folder::default()), &Name::Outside(path.to_owned()))
}

pub fn load_level(path: &Path) -> LevelFile {
    LevelFile::open_unfinished(&Files::new(Folder::default()), &Name::Outside(path.to_owned()))
        .unwrap()
}

pub fn own(name: &str) -> Name {
    Name::Own(name.into())
}

pub fn carried_out(plan: Plan) -> Run {
    finish(async |effort| plan.carry_out(effort).await)
}

pub fn rewind(run: &mut Run, ticks: Tick) {
    let timeline = finish(async |effort| run.seek_back(ticks).run(effort).await);
    run.rewind_to(timeline);
}

/// To a position counted from the start of the first turn.
pub fn seek(playback: &mut Playback, position: Tick) {
    let (turn, played) = playback.locate(position);
    let timeline = finish(async |effort| playback.seek(turn, played).run(effort).await);
    playback.go_to(timeline);
}

pub fn checked(level: &Level, solution: Option<&Script>, bound: u32) -> Report {
    finish(async |effort| check(level.clone(), solution, bound, effort).await)
}

/// A way out with at most so many `deaths`, which has been played, if so many `tries` find one.
pub fn solved(arena: &Arc<Arena>, deaths: u32, tries: u64) -> Option<Script> {
    let script = finish(async |effort| {
        Search::new(arena.clone(), deaths, None, 0).until(tries, effort).await
    })?;
    assert_eq!(script.play(arena.clone(), Turns::All).unwrap().outcome(), Outcome::Cleared);
    assert!(script.deaths() <= deaths);
    Some(script)
}

/// Par 1: somebody has to stay on the plate.
pub const STAND_IN: &str =
    "##############\n#........#...#\n#.@..a...A.*.#\n##############\n+++\npar = 1";
pub const STAND_IN_SOLUTION: &str = "0 right; 24 idle; 40 die | 0 right";

/// A zip of these files.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let files = files.iter().map(|&(name, bytes)| Ok((name.into(), bytes.to_vec())));
    finish(async |effort| deadweight::store::zip(files, effort).await).unwrap()
}

/// A level that is cleared by walking so many cells to the right.
pub fn corridor(name: &str, cells: usize) -> String {
    format!("name = '{name}'\npar = 0\nmap = '@{}*'\n", ".".repeat(cells))
}

/// A folder to run the real binary in.
pub struct Desk(TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub error: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With `level.toml` and the `level.txt` that solves it.
    pub fn with_level() -> Self {
        let desk = Self::new();
        desk.write("level.toml", level_text(STAND_IN));
        desk.write("level.txt", script_text(STAND_IN_SOLUTION));
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// With this as the player's home.
    pub fn files(&self) -> Files {
        Files::new(Folder::at(self.0.path()))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// With no display.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_deadweight"));
        command.args(arguments).current_dir(self.0.path()).env("DEADWEIGHT_HOME", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// `line` is split at spaces.
    pub fn run(&self, line: &str) -> Ran {
        self.run_with(&line.split(' ').collect::<Vec<_>>())
    }

    pub fn run_with(&self, arguments: &[&str]) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            error: text(output.stderr),
        }
    }
}

impl Ran {
    /// Asserts the status, and that standard error has `message` in it.
    #[track_caller]
    pub fn says(&self, status: i32, message: &str) {
        assert!(
            self.status == status && self.error.contains(message),
            "expected exit {status} and `{message}`, not exit {}: {}",
            self.status,
            self.error
        );
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.error))
    }
}

/// A run-up, a pit of `width` cells, and a far side that is `rise` cells higher.
pub fn leap(pit: &str, width: usize, rise: usize) -> String {
    let row = |height: usize| {
        let far = if height < rise {
            "###"
        } else if height == rise {
            "..*"
        } else {
            "..."
        };
        format!("{}....{}{far}\n", if height == 0 { '@' } else { '.' }, ".".repeat(width))
    };
    (0..7).rev().map(row).collect::<String>() + &format!("#####{}###", pit.repeat(width))
}

/// Where a level comes in the campaign.
pub fn index_of(slug: &str) -> usize {
    deadweight::store::campaign::levels().iter().position(|entry| entry.slug == slug).unwrap()
}

/// The run that proves that a campaign level's sconce can be lit.
pub fn sconce_run(entry: &deadweight::store::Entry) -> Run {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("tests/game/sconces/{}.txt", entry.slug));
    let text =
        std::fs::read_to_string(&path).unwrap_or_else(|_| panic!("{} is missing", path.display()));
    script::parse(&text).unwrap().play(Arena::of(entry.file.level.clone()), Turns::All).unwrap()
}

pub fn pack_in(zip: &[u8]) -> anyhow::Result<Pack> {
    finish(async |effort| {
        Pack::read(PackFolder::of_zip(zip, "pack.zip", effort).await?, effort).await
    })
}

pub fn export(files: &Files) -> Vec<u8> {
    finish(async |effort| Archive::export(files, effort).await).unwrap()
}

pub fn import(zip: &[u8], files: &Files) -> Imported {
    finish(async |effort| Archive::parse(zip, effort).await?.merge_into(files, effort).await)
        .unwrap()
}

pub fn unzipped(zip: &[u8]) -> Vec<(PathBuf, Vec<u8>)> {
    finish(async |effort| Archive::unzip(zip, effort).await).unwrap()
}
