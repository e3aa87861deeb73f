use std::time::Duration;

use glam::ivec2;

use super::Route;
use super::quitting::quit;
use super::route::Next;
use super::stock::stock_level;
use crate::level::Place;
use crate::run::{Playback, Turns};
use crate::sim::{Arena, Turn};
use crate::store::{Store, script};
use crate::ui::{Item, Menu, Pace, Request, STRIP, Screen, Signal, Ui, strip};
use crate::view::{Align, DrawList, RunView, SCREEN, Style, art, colour};

#[derive(Clone, Copy)]
enum Choice {
    Play,
    MyLevels,
    Make,
    Replays,
    Crowd,
    Open,
    MyData,
    Fullscreen,
    Options,
    Credits,
    Quit,
}

pub struct Title {
    store: Store,
    menu: Menu,
    /// Made when first seen, so that opening a level directly does not wait for it.
    demonstration: Option<RunView<Playback>>,
}

/// A level of its own, so that the title gives no puzzle away.
fn demonstration() -> Option<Playback> {
    let arena = Arena::of(stock_level("title"));
    let script = script::parse(arena.level.solution.as_ref()?).ok()?;
    let run = script.play(arena.clone(), Turns::All).ok()?;
    Some(Playback::new(arena, run.sealed()))
}

impl Title {
    pub fn new(store: Store) -> Self {
        Self { store, menu: Menu::default(), demonstration: None }
    }

    fn items(ui: &Ui) -> Vec<Item<Choice>> {
        let left = [
            ("play", Choice::Play),
            ("my-levels", Choice::MyLevels),
            ("make-a-level", Choice::Make),
            ("crowd", Choice::Crowd),
            ("open-a-file", Choice::Open),
        ];
        let right = [
            ("replays", Choice::Replays),
            ("options", Choice::Options),
            ("credits", Choice::Credits),
            ("my-data", Choice::MyData),
            if ui.machine.is_browser {
                ("fullscreen", Choice::Fullscreen)
            } else {
                ("quit", Choice::Quit)
            },
        ];
        let top = if ui.is_touch() { 112 } else { 124 };
        let places = ui
            .column(SCREEN.x / 2 - 126, top, 124)
            .zip(left)
            .chain(ui.column(SCREEN.x / 2 + 2, top, 124).zip(right));
        places.map(|(area, (id, choice))| Item::button(area, ui.say(id), choice)).collect()
    }
}

impl Screen<Route> for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        let route = match self.menu.handle(&Self::items(ui), signal, ui)?.0 {
            Choice::Play => Route::House,
            Choice::MyLevels => Route::MyLevels,
            Choice::Make => Route::Edit(None),
            Choice::Replays => Route::Replays(None),
            Choice::Crowd => Route::Crowd(1000),
            Choice::Options => Route::Options,
            Choice::Credits => Route::Credits,
            Choice::MyData => Route::MyData(None),
            Choice::Open => {
                ui.feedback.requests.push(Request::Open);
                return None;
            }
            Choice::Fullscreen => {
                ui.settings.fullscreen ^= true;
                return None;
            }
            Choice::Quit => return quit::<Self>(self.store.clone()),
        };
        Some(Next::Push(route))
    }

    fn advance(&mut self, elapsed: Duration, ui: &mut Ui) -> Option<Next> {
        if self.demonstration.is_none() {
            self.demonstration = demonstration().map(RunView::new);
        }
        let view = self.demonstration.as_mut()?;
        view.watch_looping(elapsed, Turn::FIRST);
        view.trace(&ui.jobs);
        None
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        if let Some(view) = &self.demonstration {
            view.draw(list, &view.frame(ui.options()));
        }
        strip(list);
        list.sprite(
            art().ui.clip("logo").at(ui.time.into()),
            ivec2(SCREEN.x / 2, 68),
            Style::PLAIN,
        );
        self.menu.draw(list, &Self::items(ui));
        list.text(
            &ui.say("tagline"),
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
        Place::named("cellar")
    }
}
