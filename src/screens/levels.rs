use std::ops::Range;
use std::sync::Arc;

use glam::ivec2;
use keyboard_types::Code;

use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::news::announce;
use super::route::Next;
use super::tiles::{A_PAGE, Tile, above_tiles, draw_tiles};
use crate::level::Place;
use crate::sim::Rect;
use crate::store::settings::{PadButton, Source};
use crate::store::{
    Best, Chapter, Entry, Files, News, Pack, Replay, Store, campaign, my_levels, names,
};
use crate::text::printable;
use crate::ui::{Gesture, Item, Menu, Question, STRIP, Screen, Signal, Ui, Waiting, icon};
use crate::view::{Align, DrawList, SCREEN, art, colour};

/// How many levels past the furthest one cleared are open, so that one hard puzzle blocks nobody.
const OPEN_AHEAD: usize = 3;
const TABS_SHOWN: usize = 5;
const TAB_WIDTH: i32 = 120;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Level(usize),
    Page(usize),
    Keep,
    Back,
}

/// A chapter, or as much of one as fits.
struct Page {
    place: Place,
    levels: Range<usize>,
    /// Counted from 0 in its chapter.
    part: usize,
}

/// A pack's levels, a page at a time.
pub struct Levels {
    pack: Arc<Pack>,
    store: Store,
    pages: Vec<Page>,
    page: usize,
    /// As it was when the page was last turned to it.
    frontier: Option<usize>,
    /// It has come from outside My levels.
    can_keep: bool,
    backdrop: Backdrop,
    tiles: Vec<Tile>,
    menu: Menu,
}

impl Levels {
    pub fn new(pack: Arc<Pack>, store: Store) -> Self {
        let pages = pack.chapters.iter().flat_map(|Chapter { place, levels }| {
            let firsts = levels.clone().step_by(A_PAGE).enumerate();
            firsts.map(|(part, first)| Page {
                place: *place,
                levels: first..levels.end.min(first + A_PAGE),
                part,
            })
        });
        let (pages, backdrop) = (pages.collect(), Backdrop::new(Place::default()));
        let is_kept = pack.folder.top.path().starts_with(store.files().describe(&names::levels()));
        Self {
            can_keep: !campaign::is(&pack)
                && !is_kept
                && !pack.folder.top.is_at_or_under(&names::levels()),
            pack,
            store,
            pages,
            page: 0,
            frontier: None,
            backdrop,
            tiles: Vec::new(),
            menu: Menu::default(),
        }
    }

    fn turn_to(&mut self, page: usize) {
        let (Page { place, levels, .. }, frontier) =
            (&self.pages[page], self.frontier.unwrap_or(0));
        let tile = |index: usize| {
            // Nobody has vouched that another pack's levels can be cleared, so none of them is in the way.
            let is_locked = campaign::is(&self.pack) && index >= frontier + OPEN_AHEAD;
            Tile::new(&self.pack.levels[index].file.level, is_locked)
        };
        (self.tiles, self.backdrop, self.page) =
            (levels.clone().map(tile).collect(), Backdrop::new(*place), page);
    }

    /// The pages that have a tab: the one on show and its neighbours.
    fn tabs(&self) -> Range<usize> {
        let end = (self.page + TABS_SHOWN / 2 + 1).max(TABS_SHOWN).min(self.pages.len());
        end.saturating_sub(TABS_SHOWN)..end
    }

    /// Of the page on show, among the items.
    fn own_tab(&self) -> usize {
        self.tiles.len() + self.page - self.tabs().start
    }

    fn items(&self, ui: &Ui) -> Vec<Item<Choice>> {
        let tiles = self.tiles.iter().zip(self.pages[self.page].levels.clone()).enumerate();
        let tiles = tiles.map(|(place, (tile, index))| tile.item(place, Choice::Level(index)));
        let tabs = ui.row(self.tabs().len(), above_tiles(ui), TAB_WIDTH).zip(self.tabs()).map(
            |(area, index)| {
                let Page { place, levels, part } = &self.pages[index];
                let name = match part {
                    _ if !campaign::is(&self.pack) => {
                        format!("{} - {}", levels.start + 1, levels.end)
                    }
                    0 => ui.say(place.name()),
                    _ => format!("{} {}", ui.say(place.name()), part + 1),
                };
                Item::button(area, name, Choice::Page(index))
            },
        );
        let keep = Item::button(
            ui.button_at(108, ui.strip_top(), 124),
            ui.say("keep-level"),
            Choice::Keep,
        );
        tiles
            .chain(tabs)
            .chain([back_button(Choice::Back, ui)])
            .chain(self.can_keep.then_some(keep))
            .collect()
    }

    fn keep(&self) -> Option<Next> {
        let folder = self.pack.folder.clone();
        let kept = self
            .store
            .write(move |files| Ok(files.describe(&my_levels::keep_pack(files, &folder)?)));
        Waiting::new(kept, |levels: &mut Self, kept, ui| {
            levels.can_keep = kept.is_err();
            announce(kept.map_or_else(News::NotGiven, News::SavedAs), ui);
            None
        })
        .show()
    }

    fn choose(&self, index: usize, ui: &Ui) -> Option<Next> {
        let (Entry { key, file, .. }, play) =
            (&self.pack.levels[index], Some(Next::Push(Route::PlayIn(self.pack.clone(), index))));
        let (key, file) = (*key, file.clone());
        if self.store.progress().bests(key).is_none() {
            return play;
        }
        let watch = |best| {
            move |levels: &mut Self, _: &mut Ui| {
                let key = levels.store.progress().holder_of(key, best);
                let load = move |files: &Files| {
                    Replay::load_autosaved(files, &names::best(key, best)).map(Route::Watch)
                };
                Route::push_when_ready::<Self>(levels.store.read(load))
            }
        };
        Question::new(ui.words.level_and_author(&file.level))
            .answer("play", move |_: &mut Self, _| play)
            .answer("fewest-deaths", watch(Best::Deaths))
            .answer("best-time", watch(Best::Time))
            .answer("edit-copy", |levels: &mut Self, _| {
                Route::push_when_ready::<Self>(
                    levels.store.read(move |files| Ok(Route::Edit(Some(file.copy_for(files))))),
                )
            })
            .ask_or("back")
    }

    fn draw_tally(&self, list: &mut DrawList, ui: &Ui) {
        let (levels, progress) = (&self.pack.levels, self.store.progress());
        let is_at_par = |entry: &&Entry| {
            progress
                .bests(entry.key)
                .is_some_and(|bests| Some(bests.deaths) <= entry.file.level.par)
        };
        let cleared = levels.iter().filter(|entry| progress.is_cleared(entry.key)).count();
        let at_par = levels.iter().filter(is_at_par).count();
        let tally = ui
            .say_with("tally", &[("cleared", &cleared), ("par", &at_par), ("all", &levels.len())]);
        list.text(&tally, ivec2(SCREEN.x - 10, STRIP.min.y + 14), Align::Right, colour::TALLOW);
    }
}

impl Screen<Route> for Levels {
    fn name(&self) -> &'static str {
        "levels"
    }

    /// If more has been opened meanwhile, it goes to where the player has got to.
    fn enter(&mut self, ui: &mut Ui) -> Option<Next> {
        if let (None, Some(first)) = (self.frontier, self.pack.mistakes.first()) {
            ui.warn("pack-mistakes", &[("count", &self.pack.mistakes.len()), ("cause", first)]);
        }
        let frontier = self.pack.frontier(&self.store.progress());
        if self.frontier.replace(frontier) != Some(frontier) {
            let next = frontier.min(self.pack.levels.len() - 1);
            self.turn_to(self.pages.partition_point(|page| page.levels.end <= next));
            self.menu = Menu::at(next - self.pages[self.page].levels.start);
        }
        None
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        let step = match signal.shortcut() {
            Some(Source::Key(Code::PageUp | Code::KeyQ) | Source::Pad(PadButton::LeftShoulder)) => {
                -1
            }
            Some(
                Source::Key(Code::PageDown | Code::KeyE) | Source::Pad(PadButton::RightShoulder),
            ) => 1,
            _ => 0,
        };
        if step != 0 {
            self.turn_to(Gesture::Step(step).wrap(self.page, self.pages.len()));
        }
        match self.menu.choose(&self.items(ui), Choice::Back, signal, ui)? {
            Choice::Level(index) => self.choose(index, ui),
            Choice::Keep => self.keep(),
            Choice::Page(page) => {
                self.turn_to(page);
                self.menu.focus = self.own_tab();
                None
            }
            Choice::Back => Some(Next::Back),
        }
    }

    fn tend(&mut self, ui: &mut Ui) {
        self.tiles.iter_mut().for_each(|tile| tile.tend(&ui.jobs));
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        let about = &self.pack.about;
        let name =
            if campaign::is(&self.pack) { ui.say("the-house") } else { printable(&about.name) };
        self.backdrop
            .draw(list, &art().font.fit(&ui.words.signed(name, &about.author), SCREEN.x / 2 - 8));
        let items = self.items(ui);
        self.menu.draw(list, &items);
        draw_tiles(list, &self.tiles, &items, self.menu.focus, &self.store.progress(), ui);
        let tab = items[self.own_tab()].area;
        list.fill(
            Rect::new(
                tab.min.x + 4,
                tab.max.y + if ui.is_touch() { -5 } else { 1 },
                tab.size().x - 8,
                2,
            ),
            colour::GOLD,
        );
        if self.tabs().start > 0 {
            icon(list, "icon-left", ivec2(6, tab.centre().y));
        }
        if self.tabs().end < self.pages.len() {
            icon(list, "icon-right", ivec2(SCREEN.x - 6, tab.centre().y));
        }
        self.draw_tally(list, ui);
    }

    fn music(&self) -> Option<Place> {
        Some(self.pages[self.page].place)
    }
}
