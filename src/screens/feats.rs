//! Every feat, done or not. One that is done can be watched.

use glam::ivec2;

use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::route::Next;
use crate::job::Job;
use crate::run::Feat;
use crate::sim::Rect;
use crate::store::{Replay, Store, names};
use crate::ui::{Item, Menu, STRIP, Screen, Signal, Ui, Waiting, icon};
use crate::view::{Align, DrawList, LINE, SCREEN, colour};

const COLUMNS: usize = 4;
const WIDTH: i32 = 152;
const TOP: i32 = 36;

pub struct Feats {
    store: Store,
    backdrop: Backdrop,
    /// For each feat, once the files have been looked at.
    done: Option<Vec<bool>>,
    menu: Menu,
}

impl Feats {
    pub fn new(store: Store) -> Self {
        let menu = Menu::within(Rect::new(4, TOP, SCREEN.x - 8, 240));
        Self { store, backdrop: Backdrop::named("gallery"), done: None, menu }
    }

    fn is_done(&self, index: usize) -> bool {
        self.done.iter().any(|done| done[index])
    }

    /// With no feat, it is the way back.
    fn items(&self, ui: &Ui) -> Vec<Item<Option<&'static Feat>>> {
        let item = |(index, feat): (usize, &'static Feat)| {
            let cell = ivec2((index % COLUMNS) as i32, (index / COLUMNS) as i32);
            let area = Rect::at(ivec2(10, TOP) + cell * ivec2(WIDTH + 4, 40), ivec2(WIDTH, 38));
            let is_hidden = feat.is_secret && !self.is_done(index);
            let id = if is_hidden { "secret".into() } else { format!("feat-{}", feat.name) };
            Item::button(area, ui.say(&id), Some(feat))
        };
        Feat::ALL.iter().enumerate().map(item).chain([back_button(None, ui)]).collect()
    }
}

impl Screen<Route> for Feats {
    fn name(&self) -> &'static str {
        "feats"
    }

    fn enter(&mut self, _: &mut Ui) -> Option<Next> {
        let done: Job<Vec<bool>> = self.store.read(|files| {
            Ok(Feat::ALL.iter().map(|feat| files.exists(&names::feat(feat))).collect())
        });
        Waiting::to_open(done, |feats: &mut Self, done, _| {
            feats.done = Some(done);
            None
        })
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        let Some(feat) = self.menu.choose(&self.items(ui), None, signal, ui)? else {
            return Some(Next::Back);
        };
        self.is_done(self.menu.focus).then_some(())?;
        let watch =
            self.store.read(|files| Replay::load(files, &names::feat(feat)).map(Route::Watch));
        Route::push_when_ready::<Self>(watch)
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.backdrop.draw(list, &ui.say("feats"));
        let items = self.items(ui);
        self.menu.draw(list, &items);
        for (index, _, area) in self.menu.shown(&items).filter(|(_, item, _)| item.action.is_some())
        {
            if self.is_done(index) {
                icon(list, "medal-par", ivec2(area.max.x - 9, area.min.y + 8));
            } else if index != self.menu.focus {
                list.fill(area, colour::INK.faded(0.45));
            }
        }
        if let Some(feat) = self.menu.focused(&items).and_then(|item| item.action) {
            let is_hidden = feat.is_secret && !self.is_done(self.menu.focus);
            let how =
                ui.say(&format!("feat-{}-{}", feat.name, if is_hidden { "riddle" } else { "how" }));
            list.paragraph(&how, Rect::new(12, 284, 616, 2 * LINE), Align::Centre, colour::WAX);
        }
        let rule = ivec2(SCREEN.x - 10, STRIP.min.y + 14);
        list.text(&ui.say("feats-rule"), rule, Align::Right, colour::TALLOW);
    }
}
