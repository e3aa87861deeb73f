//! The whole game but its window, driven by plain input events.

mod devices;
mod editor;
mod keeping;
mod menus;
mod monkey;

use std::time::Duration;

use deadweight::sim::{Action, Body, World};
use deadweight::store::settings::{MouseButton, PadButton, Source};
use deadweight::store::{LevelFile, Replay};
use deadweight::ui::{Game, Input, Key, Opening};
use glam::IVec2;

use crate::support::{Desk, level_text};

/// A hair over a tick, so that each frame plays one.
const FRAME: Duration = Duration::from_nanos(16_666_667);

struct Player {
    game: Game,
    desk: Desk,
}

/// As on a US keyboard: `Space`, `KeyA`, or just `A`.
fn key(name: &str) -> Key {
    let position = Source::key_name(name).or(Source::key_name(&format!("Key{name}"))).unwrap();
    Key {
        position,
        types: position.strip_prefix("Key").and_then(|letter| letter.to_lowercase().pop()),
    }
}

impl Player {
    fn new(desk: Desk, opening: impl FnOnce(&Desk) -> Opening) -> Self {
        Self { game: Game::new(desk.home(), opening(&desk)), desk }
    }

    fn at_title() -> Self {
        Self::new(Desk::new(), |_| Opening::Title)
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

    fn level(desk: &Desk) -> Opening {
        Opening::Play(LevelFile::open(&desk.path("level.toml")).unwrap())
    }

    /// Closes the window and starts the game again.
    fn reopen(mut self, opening: impl FnOnce(&Desk) -> Opening) -> Self {
        self.send(Input::Close).game.shut_down();
        Self::new(self.desk, opening)
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.game.handle(&input);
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

    fn wait(&mut self, frames: u32) -> &mut Self {
        (0..frames).for_each(|_| self.game.advance(FRAME));
        self
    }

    /// Dies on the spot, and waits for the next turn.
    fn die(&mut self) -> &mut Self {
        let turn = self.world().turn();
        self.tap("Y");
        assert!(
            (0..30).any(|_| self.wait(1).world().turn() > turn),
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
        self.game.finish_saves();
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
        self.game.finish_saves();
        Replay::load(&self.desk.path(&format!("replays/{name}.dwr"))).unwrap()
    }

    /// Closes the window, and gives the last turn's records.
    fn records(&mut self) -> Vec<(u32, Action)> {
        let records = self.send(Input::Close).stored("last").recording.turns.pop().unwrap();
        records.iter().map(|record| (record.tick.0, record.action)).collect()
    }
}
