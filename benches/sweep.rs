//! What a player or maker can do, each on an input of the usual size and on one ten times that. Jobs run
//! in slices on this thread, as in a browser, so the longest step is the longest that a frame could be held.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

use deadweight::desktop::{Folder, machine};
use deadweight::job::{Jobs, Runner, Task, finish};
use deadweight::level::{Cell, Level, Map};
use deadweight::run::{Run, Turns};
use deadweight::screens::{Game, Route};
use deadweight::sim::Arena;
use deadweight::store::settings::{MouseButton, Source};
use deadweight::store::{Archive, Files, LevelFile, Name, Profile, Replay, campaign, script};
use deadweight::ui::{Input, Key, Layout};
use deadweight::view::painter;
use glam::{IVec2, ivec2};
use tempfile::TempDir;

const FRAME: Duration = Duration::from_nanos(16_666_667);
/// A search goes on for as long as it is let.
const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Default)]
struct Tasks {
    running: RefCell<VecDeque<Task>>,
    storing: RefCell<VecDeque<Task>>,
}

impl Runner for Tasks {
    fn run(&self, task: Task) {
        self.running.borrow_mut().push_back(task);
    }

    fn queue(&self, task: Task) {
        self.storing.borrow_mut().push_back(task);
    }
}

/// What was done, how long it took in all, and its longest step.
type Row = (&'static str, Duration, Duration);

struct Bench {
    home: TempDir,
    tasks: Rc<Tasks>,
    game: Option<Game>,
    rows: Vec<Row>,
}

impl Bench {
    fn files(&self) -> Files {
        Files::new(Folder::at(self.home.path()))
    }

    fn put(&self, name: String, bytes: &[u8]) {
        let path = self.home.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    fn open(&mut self, what: &'static str, route: Route) {
        let (mut profile, jobs) = (Profile::load(self.files()), Jobs::new(self.tasks.clone()));
        profile.settings.cards = false;
        let started = Instant::now();
        self.game = Some(Game::new(profile, jobs, machine(), route));
        let opening = started.elapsed();
        self.send(what, [Vec::new()]);
        let (_, all, longest) = self.rows.last_mut().unwrap();
        (*all, *longest) = (*all + opening, opening.max(*longest));
    }

    /// Each of `frames` is the input of one, and is followed by whatever work it starts.
    fn send(&mut self, what: &'static str, frames: impl IntoIterator<Item = Vec<Input>>) {
        let (game, started, mut longest) =
            (self.game.as_mut().unwrap(), Instant::now(), Duration::ZERO);
        let mut timed = |step: &mut dyn FnMut()| {
            let started = Instant::now();
            step();
            longest = longest.max(started.elapsed());
        };
        let Tasks { running, storing } = &*self.tasks;
        for mut inputs in frames {
            let mut idle_frames = 0;
            while idle_frames < 2 {
                timed(&mut || {
                    inputs.drain(..).for_each(|input| game.handle(&input));
                    game.advance(FRAME);
                    painter::paint(&game.draw());
                });
                let is_idle = running.borrow().is_empty() && storing.borrow().is_empty();
                idle_frames += u8::from(
                    is_idle || started.elapsed() > PATIENCE && storing.borrow().is_empty(),
                );
                for _ in 0..4 {
                    timed(&mut || _ = storing.borrow_mut().pop_front_if(|task| !task.step()));
                    let task = running.borrow_mut().pop_front();
                    let Some(mut task) = task else { continue };
                    let mut goes_on = false;
                    timed(&mut || goes_on = task.step());
                    running.borrow_mut().extend(goes_on.then_some(task));
                }
            }
        }
        self.rows.push((what, started.elapsed(), longest));
    }

    /// One after another, with `+` between those pressed together. It should end on `screen`.
    fn press(&mut self, what: &'static str, keys: &str, screen: &str) {
        let key = |name: &str| {
            let place =
                Source::key_named(name).or(Source::key_named(&format!("Key{name}"))).unwrap();
            let types = Layout::default().mark_on(place).and_then(|mark| mark.to_lowercase().pop());
            Key { place, code: place, types, symbol: types }
        };
        let chord = |chord: &str| {
            let each = |is_down| {
                Vec::from_iter(chord.split('+').map(|name| Input::Key(key(name), is_down)))
            };
            [each(true), each(false)].concat()
        };
        self.send(what, keys.split(' ').map(chord));
        let reached = self.game.as_ref().unwrap().screen_name();
        if !reached.contains(screen) {
            println!("{what} ended on `{reached}`, so its row is not to be trusted");
        }
    }

    /// In ten frames, with four moves of the pointer in each.
    fn drag(&mut self, what: &'static str, from: IVec2, to: IVec2) {
        let at = |step: i32| Input::Pointer(from + (to - from) * step / 40);
        let moves = (0..10).map(|frame| (1..=4).map(|step| at(4 * frame + step)).collect());
        let button = |is_down| Input::Mouse(MouseButton::Left, is_down);
        self.send(
            what,
            [vec![at(0), button(true)]].into_iter().chain(moves).chain([vec![button(false)]]),
        );
    }

    fn click(&mut self, what: &'static str, at: IVec2) {
        let button = |is_down| Input::Mouse(MouseButton::Left, is_down);
        self.send(what, [vec![Input::Pointer(at), button(true), button(false)]]);
    }

    fn levels(&mut self, count: usize) {
        for (number, entry) in (1..=count).zip(campaign::levels().iter().cycle()) {
            let level = Level { name: format!("Room {number}"), ..entry.file.level.clone() };
            self.put(format!("levels/pack/{number}-room.toml"), level.to_toml().as_bytes());
            self.put(format!("levels/room-{number}.toml"), level.to_toml().as_bytes());
        }
        self.open("My levels: open", Route::MyLevels);
        self.press("My levels: next page and back", "PageDown PageUp", "my-levels");
        self.press("Pack: open", "Enter Enter", "levels");
        self.press("Pack: next page", "E", "levels");
        self.press("Pack: start a level", "Enter", "play");
        self.open("Pack maker: open", Route::PackMaker(Name::Own("levels/pack".into())));
        self.click("Pack maker: move a level", ivec2(528, 80));
        self.click("Pack maker: export", ivec2(560, 340));
        self.click("Pack maker: list levels to add", ivec2(180, 340));
    }

    fn replays(&mut self, count: usize) {
        let solved = Vec::from_iter(campaign::levels().iter().step_by(5).map(|entry| {
            let keys = entry.file.solution().unwrap().unwrap().script;
            Replay::of(&keys.play(Arena::of(entry.file.level.clone()), Turns::All).unwrap())
        }));
        for (number, replay) in (0..count).zip(solved.iter().cycle()) {
            let sent =
                replay.clone().signed(&format!("Friend {number}"), jiff::Timestamp::UNIX_EPOCH, 60);
            self.put(format!("friends/sent{number}.dwr"), &sent.encode());
        }
        self.open("Replays: open", Route::Replays(None));
        self.press("Replays: scroll", "ArrowDown ArrowDown ArrowDown", "replays");
        self.press("Replays: watch one and return", "Enter Enter Escape", "replays");
        self.open("Level: open", Route::PlayIn(campaign::pack().clone(), 0));
        self.press(
            "Race: list the rivals",
            "Escape ArrowDown ArrowLeft ArrowLeft Enter Enter",
            "chooser",
        );
        self.open("My data: open", Route::MyData(None));
        self.press("My data: export", "Enter", "my-data");
        let zip = finish(async |effort| Archive::export(&self.files(), effort).await).unwrap();
        self.home = TempDir::new().unwrap();
        self.put("data.zip".into(), &zip);
        self.open("Title: open", Route::Title);
        self.send("My data: open an export", [vec![Input::Dropped(Name::Own("data.zip".into()))]]);
        self.press("My data: import", "Enter", "question");
    }

    fn editor(&mut self, side: i32) {
        let cell_at = |at: IVec2| match at.to_array() {
            [3, 6] => Cell::START,
            [x, y] if x == side - 4 && y == side - 2 => Cell::EXIT,
            [x, y] if y % 7 == 0 && (x + 5 * y) % 23 > 2 => Cell::SOLID,
            _ => Cell::EMPTY,
        };
        let level = Level {
            name: "Warren".into(),
            ..Level::from_map(Map::from_fn(IVec2::splat(side), cell_at))
        };
        self.open("Editor: open", Route::Edit(Some(LevelFile::unsaved(&self.files(), level))));
        self.drag("Editor: a stroke", ivec2(100, 150), ivec2(440, 200));
        self.press("Editor: undo and redo", "ControlLeft+Z ControlLeft+Y", "editor");
        self.press("Editor: pan", "ArrowRight ArrowDown ArrowRight ArrowDown", "editor");
        self.press("Editor: zoom right out and in", "Minus Minus Equal Equal", "editor");
        self.press("Editor: select all and copy", "ControlLeft+A ControlLeft+C", "editor");
        self.press("Editor: guides", "G", "editor");
        self.press("Editor: play and return", "G Tab D Tab", "editor");
        self.press("Editor: save", "ControlLeft+S", "editor");
        self.press("Editor: choose a tool", "F", "editor");
        self.click("Editor: fill", ivec2(300, 250));
        self.press("Editor: undo, and check for 4 s", "ControlLeft+Z K", "");
    }

    fn long_run(&mut self, turns: usize) {
        let turn = |turn: usize| {
            let start = turn * 7 % 90;
            format!(
                "turn\n{start} right\n{} jump\n{} release\n{} left\n300 die\n",
                start + 20,
                start + 33,
                start + 70
            )
        };
        let keys =
            script::parse(&((1..turns).map(turn).collect::<String>() + "turn\n0 right\n60 end"))
                .unwrap();
        let run = || -> Run { keys.play(Arena::of(Level::blank()), Turns::All).unwrap() };
        self.open("Long run: take over", Route::TakeOver(Box::new(run())));
        self.press("Timeline: open", "T", "timeline");
        self.drag("Timeline: scrub", ivec2(80, 246), ivec2(600, 246));
        self.press("Timeline: remove a ghost", "ArrowUp ArrowUp Delete", "timeline");
        self.press("Timeline: take that back", "U", "timeline");
        self.press("Long run: retry, and die", "T Backspace S Y", "play");
        self.open("Viewer: open", Route::Watch(Replay::of(&run())));
        self.press("Viewer: to the end, and back a turn", "End PageUp", "viewer");
    }

    fn menus(&mut self) {
        self.open("House: open", Route::House);
        self.press("House: room to room", "E E E D", "house");
        self.open("Time trial: open", Route::Trial(0));
        self.open("Feats: open", Route::Feats);
        self.open("Options: open", Route::Options);
        self.press("Options: through every language", "D D D D D D D D D D", "options");
    }
}

fn sweep(is_large: bool) -> Vec<Row> {
    let mut bench =
        Bench { home: TempDir::new().unwrap(), tasks: Rc::default(), game: None, rows: Vec::new() };
    let size = |usual: usize| if is_large { 10 * usual } else { usual };
    bench.menus();
    bench.levels(size(100));
    bench.replays(size(200));
    bench.editor(if is_large { 512 } else { 162 });
    bench.long_run(size(50));
    bench.rows
}

fn main() {
    println!("{:38} {:>9} {:>9} {:>6}   longest step", "milliseconds", "usual", "10 times", "");
    for ((what, small, short), (_, large, long)) in sweep(false).into_iter().zip(sweep(true)) {
        let [small, large, short, long] =
            [small, large, short, long].map(|time| time.as_secs_f32() * 1e3);
        println!("{what:38} {small:9.0} {large:9.0} {:5.1}x {short:7.0} {long:5.0}", large / small);
    }
}
