//! The whole game but its window, driven by plain input events.

mod devices;
mod editor;
mod fitting;
mod journey;
mod layouts;
mod making;
mod menus;
mod monkey;
mod saving;
mod sharing;
mod teaching;
mod timeline;
mod touch;

use std::rc::Rc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use deadweight::desktop::machine;
use deadweight::job::{Jobs, Slices};
use deadweight::screens::{Game, Route};
use deadweight::sim::{Action, Body, World};
use deadweight::store::settings::{MouseButton, PadButton, Source};
use deadweight::store::{Files, Profile, Replay};
use deadweight::ui::{Input, Key, Layout, Machine, Request};
use deadweight::view::{Align, Colour, DrawList, Quad, SCREEN};
use glam::IVec2;

use crate::support::{Desk, level_text, load_level, load_replay};

/// A hair over a tick, so that each frame plays one.
const FRAME: Duration = Duration::from_nanos(16_666_667);

struct Player {
    game: Game,
    desk: Desk,
    /// Jobs get one slice a frame, so every test goes the same way each time.
    slices: Rc<Slices>,
    /// The last input was a press, which has begun any turn that was waiting.
    is_pressing: bool,
    clipboard: String,
    /// What the game has asked of its shell, other than the clipboard.
    requests: Vec<Request>,
}

/// As on a US keyboard: `Space`, `KeyA`, or just `A`.
fn key(name: &str) -> Key {
    let place = Source::key_named(name).or(Source::key_named(&format!("Key{name}"))).unwrap();
    let types = Layout::default().mark_on(place).and_then(|mark| mark.to_lowercase().pop());
    Key { place, code: place, types, symbol: types }
}

/// Each look at it is a second later.
fn clock() -> jiff::Zoned {
    static SECONDS: AtomicI64 = AtomicI64::new(1_800_000_000);
    jiff::Timestamp::from_second(SECONDS.fetch_add(1, Ordering::Relaxed))
        .unwrap()
        .to_zoned(jiff::tz::TimeZone::UTC)
}

impl Player {
    fn new(desk: Desk, route: impl FnOnce(&Desk) -> Route) -> Self {
        Self::with_files(desk.files(), route(&desk), desk)
    }

    fn with_files(files: Files, route: Route, desk: Desk) -> Self {
        let (slices, machine) =
            (Rc::new(Slices::default()), Machine { locales: Vec::new(), date: clock, ..machine() });
        let mut profile = Profile::load(files);
        // Only a test that asks for cards has to deal with them.
        let settings = std::fs::read_to_string(desk.path("settings.toml")).unwrap_or_default();
        profile.settings.cards &= settings.contains("cards");
        Self {
            game: Game::new(profile, Jobs::new(slices.clone()), machine, route),
            desk,
            slices,
            is_pressing: false,
            clipboard: String::new(),
            requests: Vec::new(),
        }
    }

    /// Waits for all that is under way, without any time passing.
    fn finish_jobs(&mut self) -> &mut Self {
        self.game.advance(Duration::ZERO);
        while self.slices.step() {}
        self.game.advance(Duration::ZERO);
        self
    }

    fn at_title() -> Self {
        Self::new(Desk::new(), |_| Route::Title)
    }

    fn in_level(text: &str) -> Self {
        Self::in_level_with(text, "")
    }

    fn in_level_with(text: &str, settings: &str) -> Self {
        let desk = Desk::new();
        desk.write("level.toml", level_text(text));
        desk.write("settings.toml", format!("language = 'en'\n{settings}"));
        Self::new(desk, Self::level)
    }

    fn level(desk: &Desk) -> Route {
        Route::Play(load_level(&desk.path("level.toml")))
    }

    /// Closes the window and starts the game again.
    fn reopen(mut self, route: impl FnOnce(&Desk) -> Route) -> Self {
        self.send(Input::Close).game.shut_down();
        Self::new(self.desk, route)
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.is_pressing =
            matches!(input, Input::Key(_, true) | Input::Pad(_, true) | Input::Touch(..));
        self.game.handle(&input);
        for request in self.game.take_requests() {
            match request {
                Request::Copy(text) => self.clipboard = text,
                Request::Paste => self.game.handle(&Input::Pasted(self.clipboard.clone())),
                other => self.requests.push(other),
            }
        }
        self
    }

    fn down(&mut self, name: &str) -> &mut Self {
        self.send(Input::Key(key(name), true))
    }

    fn up(&mut self, name: &str) -> &mut Self {
        self.send(Input::Key(key(name), false))
    }

    /// Keys one after another, with `+` between those pressed together.
    fn tap(&mut self, keys: &str) -> &mut Self {
        for chord in keys.split(' ') {
            chord.split('+').for_each(|name| _ = self.down(name));
            chord.split('+').for_each(|name| _ = self.up(name));
        }
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        self.send(Input::Text(text.into()))
    }

    fn pastes(&mut self, text: &str) -> &mut Self {
        self.clipboard = text.into();
        self.tap("ControlLeft+V").finish_jobs()
    }

    /// Where the last of these `words` is drawn, if they are.
    fn finds(&self, words: &str) -> Option<IVec2> {
        let quads =
            |list: DrawList| Vec::from_iter(list.batches.into_iter().flat_map(|batch| batch.quads));
        let mut wanted = DrawList::new(SCREEN * 4);
        wanted.flat_text(words, IVec2::ZERO, Align::Left, Colour::PLAIN);
        let (wanted, drawn) = (quads(wanted), quads(self.game.draw()));
        let is_it =
            |run: &&[Quad]| run.iter().zip(&wanted).all(|(one, other)| one.source == other.source);
        drawn.windows(wanted.len()).rfind(is_it).map(|run| run[run.len() / 2].target.centre())
    }

    #[track_caller]
    fn reads(&mut self, words: &str) -> &mut Self {
        assert!(
            self.finish_jobs().finds(words).is_some(),
            "`{words}` is not on `{}`: {:?}",
            self.game.screen_name(),
            self.game.notices()
        );
        self
    }

    /// Clicks on these words.
    #[track_caller]
    fn picks(&mut self, words: &str) -> &mut Self {
        let at = self.reads(words).finds(words).unwrap();
        self.click(at.x, at.y).finish_jobs().send(Input::Pointer(at))
    }

    fn hold(&mut self, name: &str, frames: u32) -> &mut Self {
        self.down(name).wait(frames).up(name)
    }

    fn pad(&mut self, buttons: &[PadButton]) -> &mut Self {
        buttons.iter().for_each(|&button| {
            _ = self.send(Input::Pad(button, true)).send(Input::Pad(button, false))
        });
        self
    }

    fn drag(&mut self, from: IVec2, to: IVec2) -> &mut Self {
        self.send(Input::Pointer(from)).send(Input::Mouse(MouseButton::Left, true));
        self.send(Input::Pointer(to)).send(Input::Mouse(MouseButton::Left, false))
    }

    fn click(&mut self, x: i32, y: i32) -> &mut Self {
        self.drag(IVec2::new(x, y), IVec2::new(x, y))
    }

    /// A turn whose clock has not started is begun, standing still.
    fn wait(&mut self, frames: u32) -> &mut Self {
        if self.game.is_playing() && self.when().1 == 0 && !self.is_pressing {
            self.tap("S");
        }
        self.watch(frames)
    }

    /// With hands off.
    fn watch(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.slices.step();
            self.game.advance(FRAME);
        }
        self
    }

    /// Dies on the spot, and waits for the next turn.
    fn die(&mut self) -> &mut Self {
        let turn = self.world().turn();
        self.tap("Y");
        assert!(
            (0..30).any(|_| self.watch(1).world().turn() > turn),
            "the next turn takes over half a second"
        );
        self
    }

    /// Drawing it proves that it has all its words and pictures.
    #[track_caller]
    fn sees(&mut self, screen: &str) -> &mut Self {
        assert_eq!(self.game.screen_name(), screen);
        self.game.draw();
        self
    }

    #[track_caller]
    fn is_told(&mut self, words: &str) -> &mut Self {
        self.finish_jobs();
        assert!(
            self.game.notices().iter().any(|notice| notice.contains(words)),
            "{:?}",
            self.game.notices()
        );
        self
    }

    fn world(&self) -> &World {
        self.game.world().unwrap()
    }

    fn body(&self) -> &Body {
        self.world().player()
    }

    /// The turn and the ticks played.
    fn when(&self) -> (usize, u32) {
        (self.world().turn().number(), self.world().played().0)
    }

    fn stored(&mut self, name: &str) -> Replay {
        load_replay(&self.desk.path(&format!("replays/{name}.dwr"))).unwrap()
    }

    /// Closes the window, and gives the last turn's records.
    fn records(&mut self) -> Vec<(u32, Action)> {
        let records = self.send(Input::Close).stored("last").recording.turns.pop().unwrap();
        records.iter().map(|record| (record.tick.0, record.action)).collect()
    }
}
