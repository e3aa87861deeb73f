use std::ops::Range;
use std::sync::Arc;

use glam::ivec2;

use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::choosing::{choose_level, lock_on, page_turn, tally};
use super::news::announce;
use super::route::Next;
use super::tiles::{A_PAGE, Tile, above_tiles, draw_tiles};
use crate::level::Place;
use crate::sim::Rect;
use crate::store::{Chapter, News, Pack, Store, campaign, my_levels, names};
use crate::text::printable;
use crate::ui::{Item, Menu, STRIP, Screen, Signal, Ui, Waiting, icon};
use crate::view::{Align, DrawList, SCREEN, art, colour};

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

    /// Open at a level's page, and not where the player has got to.
    pub fn at(mut self, level: usize) -> Self {
        self.frontier = Some(self.pack.frontier(&self.store.progress()));
        self.show(level);
        self
    }

    fn show(&mut self, level: usize) {
        self.turn_to(self.pages.partition_point(|page| page.levels.end <= level));
        self.menu = Menu::at(level - self.pages[self.page].levels.start);
    }

    fn turn_to(&mut self, page: usize) {
        let (Page { place, levels, .. }, progress) = (&self.pages[page], self.store.progress());
        let tile = |index: usize| {
            Tile::new(&self.pack.levels[index].file.level, lock_on(&self.pack, index, &progress))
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
                    _ => ui.say_with("hard-levels", &[("place", &ui.say(place.name()))]),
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
        let kept = self.store.in_slices(|files, effort| async move {
            Ok(files.describe(&my_levels::keep_pack(&files, &folder, &effort).await?))
        });
        Waiting::new(kept, |levels: &mut Self, kept, ui| {
            levels.can_keep = kept.is_err();
            announce(kept.map_or_else(News::NotGiven, News::SavedAs), ui);
            None
        })
        .show()
    }
}

impl Screen<Route> for Levels {
    fn name(&self) -> &'static str {
        "levels"
    }

    /// If more has been opened meanwhile, it goes to where the player has got to.
    fn enter(&mut self, ui: &mut Ui) -> Option<Next> {
        if let (None, Some(first)) = (self.frontier, self.pack.mistakes.first()) {
            ui.warn(
                "pack-mistakes",
                &[("count", &self.pack.mistakes.len()), ("cause", &ui.words.explain(first))],
            );
        }
        let frontier = self.pack.frontier(&self.store.progress());
        if self.frontier.replace(frontier) != Some(frontier) {
            self.show(frontier);
        } else if campaign::is(&self.pack) {
            // A sconce may have opened a level.
            self.turn_to(self.page);
        }
        None
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        if let Some(turn) = page_turn(signal) {
            self.turn_to(turn.wrap(self.page, self.pages.len()));
        }
        match self.menu.choose(&self.items(ui), Choice::Back, signal, ui)? {
            Choice::Level(index) => choose_level::<Self>(&self.pack, index, &self.store, ui),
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
        let tally = tally(&self.pack, &self.store.progress(), ui);
        list.text(&tally, ivec2(SCREEN.x - 10, STRIP.min.y + 14), Align::Right, colour::TALLOW);
    }

    fn music(&self) -> Option<Place> {
        Some(self.pages[self.page].place)
    }
}
