use std::time::Duration;

use glam::ivec2;

use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::reload::FileWatch;
use super::route::Next;
use crate::store::{Name, Store};
use crate::ui::{Menu, Pace, STRIP, Screen, Signal, Ui};
use crate::view::{Align, DrawList, SCREEN, colour};

/// Shows the mistakes in a level's file until it is saved with none, and then plays it.
pub struct Broken {
    store: Store,
    watch: FileWatch,
    backdrop: Backdrop,
    menu: Menu,
}

impl Broken {
    pub fn new(name: Name, store: Store) -> Self {
        Self {
            store,
            watch: FileWatch::new(name),
            backdrop: Backdrop::named("cellar"),
            menu: Menu::default(),
        }
    }
}

impl Screen<Route> for Broken {
    fn name(&self) -> &'static str {
        "broken"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        self.menu.choose(&[back_button((), ui)], (), signal, ui).map(|()| Next::Back)
    }

    fn advance(&mut self, _: Duration, ui: &mut Ui) -> Option<Next> {
        self.watch.poll(&self.store, ui).map(|file| Next::Replace(Route::Play(file)))
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.backdrop.draw(list, &ui.say("broken"));
        self.watch.draw_mistakes(list);
        list.text(
            &ui.say("waiting-for-save"),
            ivec2(SCREEN.x - 10, STRIP.min.y + 14),
            Align::Right,
            colour::TALLOW,
        );
        self.menu.draw(list, &[back_button((), ui)]);
    }

    fn pace(&self) -> Pace {
        Pace::Watching
    }

    fn is_replaced_by_open(&self) -> bool {
        true
    }
}
