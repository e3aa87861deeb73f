use std::time::Duration;

use glam::ivec2;

use super::credits::Credits;
use super::levels::Levels;
use super::my_levels::MyLevels;
use super::{Options, Replays};
use crate::level::{Level, Place};
use crate::run::{Playback, Turns, unwatched};
use crate::sim::{Arena, Turn};
use crate::store::{files, script};
use crate::ui::context::Context;
use crate::ui::controls::Signal;
use crate::ui::editor::Editor;
use crate::ui::play::Play;
use crate::ui::screen::{Next, Pace, Screen};
use crate::ui::show::Show;
use crate::ui::widgets::{Item, Menu, STRIP, column, strip};
use crate::view::{Align, DrawList, SCREEN, Style, art, colour, resource};

#[derive(Clone, Copy)]
enum Choice {
    Play,
    MyLevels,
    Make,
    Replays,
    Crowd,
    Options,
    Credits,
    Quit,
}

#[derive(Default)]
pub struct Title {
    menu: Menu,
    /// Made when first seen, so that opening a level directly does not wait for it.
    show: Option<Show>,
}

/// One of the game's own levels that is not in the campaign.
pub(super) fn stock_level(name: &str) -> Level {
    let text = files::decode(&resource(&format!("levels/{name}.toml")).unwrap_or_default());
    text.and_then(|text| Level::parse(&text))
        .unwrap_or_else(|error| panic!("resources/levels/{name}.toml: {error}"))
}

/// A level of its own, so that the title gives no puzzle away.
fn demonstration() -> Option<Playback> {
    let arena = Arena::of(stock_level("title"));
    let script = script::parse(arena.level.solution.as_ref()?).ok()?;
    let run = script.play(arena.clone(), Turns::All, &mut unwatched).ok()?;
    Some(Playback::new(arena, run.sealed()))
}

impl Title {
    fn items(context: &Context) -> Vec<Item<Choice>> {
        use Choice::*;
        let left =
            [("play", Play), ("my-levels", MyLevels), ("make-a-level", Make), ("crowd", Crowd)];
        let right =
            [("replays", Replays), ("options", Options), ("credits", Credits), ("quit", Quit)];
        let places = column(SCREEN.x / 2 - 126, 124, 124)
            .zip(left)
            .chain(column(SCREEN.x / 2 + 2, 124, 124).zip(right));
        places.map(|(area, (id, choice))| Item::button(area, context.say(id), choice)).collect()
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        match self.menu.handle(&Self::items(context), signal, context)?.0 {
            Choice::Play => Next::push(Levels::new(context)),
            Choice::MyLevels => Next::push(MyLevels::new(context)),
            Choice::Make => Next::push(Editor::new(None, context)),
            Choice::Replays => Next::push(Replays::new(None, context)),
            Choice::Crowd => Next::push(Play::crowd(1000)),
            Choice::Options => Next::push(Options::default()),
            Choice::Credits => Next::push(Credits::default()),
            Choice::Quit => Some(Next::Quit),
        }
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Context) -> Option<Next> {
        if self.show.is_none() {
            self.show = demonstration().map(Show::new);
        }
        self.show.as_mut()?.advance_looping(elapsed, Turn::FIRST);
        None
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        self.show.iter().for_each(|show| show.draw(list, context));
        strip(list);
        list.sprite(
            art().ui.clip("logo").at(context.time.into()),
            ivec2(SCREEN.x / 2, 68),
            Style::PLAIN,
        );
        self.menu.draw(list, &Self::items(context));
        list.text(
            &context.say("tagline"),
            ivec2(SCREEN.x / 2, STRIP.min.y + 14),
            Align::Centre,
            colour::TALLOW,
        );
        list.text(
            env!("CARGO_PKG_VERSION"),
            ivec2(SCREEN.x - 8, STRIP.min.y + 14),
            Align::Right,
            colour::PEWTER,
        );
    }

    fn pace(&self) -> Pace {
        Pace::Moving
    }

    fn music(&self) -> Option<Place> {
        Some(Place::named("cellar").unwrap_or_default())
    }
}
