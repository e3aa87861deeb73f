//! The campaign's list of levels: the house in cutaway, with a room for each place and a window for each
//! level. Windows are too small for a finger, which chooses a room and gets its page.

use std::time::Duration;

use glam::{IVec2, ivec2};

use super::Route;
use super::backdrop::back_button;
use super::choosing::{choose_level, lock_on, page_turn, tally};
use super::medals::medal_of;
use super::route::Next;
use super::tiles::{Lock, Tile};
use crate::level::Place;
use crate::sim::{Rect, Tick};
use crate::store::{Chapter, Progress, Store, campaign};
use crate::ui::{Item, Menu, Pace, STRIP, Screen, Signal, Ui, Widget, strip, time_text, tooltip};
use crate::view::{Align, DrawList, LINE, SCREEN, Sheet, Sprite, Style, art, colour};

const WINDOW: IVec2 = ivec2(12, 18);
const WINDOW_PITCH: i32 = 16;
const PREVIEW: Rect = Rect::new(245, 4, 150, 98);

#[derive(Clone, Copy)]
enum Choice {
    Level(usize),
    /// By its first level.
    Room(usize),
    Feats,
    Trial,
    Back,
}

pub struct House {
    store: Store,
    /// As it was when the house was last shown.
    frontier: Option<usize>,
    /// For each level.
    locks: Vec<Option<Lock>>,
    /// Its first items are the levels, in order.
    menu: Menu,
    for_fingers: Menu,
    /// The level that was last pointed at, with its picture.
    shown: usize,
    preview: Tile,
    authors_time: Option<Tick>,
}

fn lit_room(chapter: &Chapter) -> Sprite {
    Sheet::house().clips.still(&format!("room-{}", chapter.place.name()))
}

/// Each of a room's levels, with where its window is.
fn windows(chapter: &Chapter) -> impl Iterator<Item = (usize, Rect)> + use<> {
    let (room, count) = (lit_room(chapter).rect_at(IVec2::ZERO), chapter.levels.len() as i32);
    let pitch = WINDOW_PITCH.min(room.size().x / count);
    let first = ivec2(room.centre().x - (pitch * (count - 1) + WINDOW.x) / 2, room.min.y + 4);
    chapter.levels.clone().zip((0..).map(move |at| Rect::at(first + IVec2::X * at * pitch, WINDOW)))
}

impl House {
    pub fn new(store: Store) -> Self {
        let preview = Tile::new(&campaign::levels()[0].file.level, None);
        let (menu, for_fingers) = Default::default();
        Self {
            store,
            frontier: None,
            locks: Vec::new(),
            menu,
            for_fingers,
            shown: 0,
            preview,
            authors_time: None,
        }
    }

    fn is_open(&self, level: usize) -> bool {
        self.locks[level].is_none()
    }

    fn room(&self) -> usize {
        campaign::pack().chapter_of(self.shown)
    }

    fn point_at(&mut self, level: usize) {
        self.preview = Tile::new(&campaign::levels()[level].file.level, self.locks[level]);
        self.authors_time = campaign::authors_time(&campaign::levels()[level].file.level);
        (self.shown, self.menu.focus) = (level, level);
    }

    fn items(&self, ui: &Ui) -> Vec<Item<Choice>> {
        let bare = |area, choice| Item::new(area, String::new(), Widget::Bare, choice);
        let level =
            |(level, area)| bare(area, Choice::Level(level)).enabled_if(self.is_open(level));
        let rooms = campaign::pack().chapters.iter();
        let mut items: Vec<_> = if ui.is_touch() {
            let room = |room: &Chapter| {
                bare(lit_room(room).rect_at(IVec2::ZERO), Choice::Room(room.levels.start))
            };
            rooms.map(room).chain([level((self.shown, PREVIEW))]).collect()
        } else {
            rooms.flat_map(windows).map(|(index, area)| level((index, area.grown(2)))).collect()
        };
        let feats =
            Item::button(ui.button_at(108, ui.strip_top(), 72), ui.say("feats"), Choice::Feats);
        let trial = Item::new(
            ui.button_at(184, ui.strip_top(), 38),
            ui.say("trial"),
            Widget::Icon("icon-time"),
            Choice::Trial,
        );
        items.extend([back_button(Choice::Back, ui), feats, trial]);
        items
    }

    fn draw_room(&self, list: &mut DrawList, chapter: &Chapter, progress: &Progress, ui: &Ui) {
        let (sheet, levels) = (Sheet::house(), campaign::levels());
        let is_lit = |level: usize| progress.is_cleared(levels[level].key);
        let lit = chapter.levels.clone().filter(|&level| is_lit(level)).count() as f32;
        let glow = Style::faded((lit / chapter.levels.len() as f32).sqrt());
        sheet.draw(list, lit_room(chapter), IVec2::ZERO, glow);
        for (level, area) in windows(chapter) {
            let clip = match (is_lit(level), self.is_open(level)) {
                (true, _) => "window-lit",
                (_, true) => "window-dark",
                _ => "window-shut",
            };
            // Each flickers in its own time.
            let time = ui.time + Duration::from_millis(370) * level as u32;
            sheet.draw(list, sheet.clips.clip(clip).at(time.into()), area.min, Style::PLAIN);
            let medal = medal_of(levels[level].key, levels[level].file.level.par, progress);
            let (under, has_sconce) =
                (ivec2(area.centre().x, area.max.y + 3), progress.has_sconce(levels[level].key));
            if is_lit(level) {
                let pip = sheet.clips.still(&medal.replace("medal", "pip"));
                sheet.draw(list, pip, under - IVec2::X * 3 * i32::from(has_sconce), Style::PLAIN);
            }
            if has_sconce {
                list.sprite(art().things.still("sconce-mark"), under + IVec2::X * 4, Style::PLAIN);
            }
            if levels[level].is_hard {
                list.fill(
                    Rect::new(area.min.x + 2, area.min.y - 2, WINDOW.x - 4, 1),
                    colour::EMBER,
                );
            }
            if level == self.shown {
                list.outline(area.grown(3), colour::INK);
                list.outline(area.grown(2), colour::WHITE);
            }
        }
    }
}

impl Screen<Route> for House {
    fn name(&self) -> &'static str {
        "house"
    }

    /// If more has been opened meanwhile, it goes to where the player has got to.
    fn enter(&mut self, _: &mut Ui) -> Option<Next> {
        let (pack, progress) = (campaign::pack(), self.store.progress().clone());
        let frontier = pack.frontier(&progress);
        self.locks = (0..pack.levels.len()).map(|level| lock_on(pack, level, &progress)).collect();
        let has_moved = self.frontier.replace(frontier) != Some(frontier);
        self.point_at(if has_moved { frontier } else { self.shown });
        None
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        let rooms = &campaign::pack().chapters;
        if let Some(turn) = page_turn(signal) {
            self.point_at(rooms[turn.wrap(self.room(), rooms.len())].levels.start);
        }
        let items = self.items(ui);
        let menu = if ui.is_touch() { &mut self.for_fingers } else { &mut self.menu };
        let choice = menu.choose(&items, Choice::Back, signal, ui);
        if self.menu.focus != self.shown && self.menu.focus < campaign::levels().len() {
            self.point_at(self.menu.focus);
        }
        match choice? {
            Choice::Level(level) => choose_level::<Self>(campaign::pack(), level, &self.store, ui),
            Choice::Room(level) => Some(Next::Push(Route::Page(level))),
            Choice::Feats => Some(Next::Push(Route::Feats)),
            Choice::Trial => Some(Next::Push(Route::Trial(self.room()))),
            Choice::Back => Some(Next::Back),
        }
    }

    fn tend(&mut self, ui: &mut Ui) {
        self.preview.tend(&ui.jobs);
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        let (sheet, pack, progress) = (Sheet::house(), campaign::pack(), self.store.progress());
        sheet.draw(list, sheet.clips.still("house"), IVec2::ZERO, Style::PLAIN);
        pack.chapters.iter().for_each(|chapter| self.draw_room(list, chapter, &progress, ui));
        self.preview.draw(list, PREVIEW, true, &progress, ui);
        strip(list);
        let (menu, items) =
            (if ui.is_touch() { self.for_fingers } else { self.menu }, self.items(ui));
        menu.draw(list, &items);
        if let Some(item) = menu.focused(&items).filter(|item| matches!(item.action, Choice::Trial))
        {
            tooltip(list, &item.label, item.area);
        }

        let (left, right) = (ivec2(230, STRIP.min.y + 6), ivec2(SCREEN.x - 10, STRIP.min.y + 6));
        let place = ui.say(pack.chapters[self.room()].place.name());
        let (details, ink) = self.preview.details(&progress, ui);
        list.text(&place, left, Align::Left, colour::GOLD);
        list.text(&details, left + IVec2::Y * LINE, Align::Left, ink);
        if let Some(time) = self.authors_time.filter(|_| self.is_open(self.shown)) {
            let bests = progress.bests(pack.levels[self.shown].key);
            let ink = if bests.is_some_and(|bests| bests.ticks < time) {
                colour::LIME
            } else {
                colour::MIST
            };
            let text = ui.say_with("authors-time", &[("time", &time_text(time))]);
            let band = Rect::new(
                PREVIEW.min.x + 3,
                PREVIEW.min.y + 3,
                art().font.width(&text) + 8,
                LINE + 2,
            );
            list.fill(band, colour::INK.faded(0.75));
            list.text(&text, band.min + ivec2(4, 0), Align::Left, ink);
        }
        list.text(&tally(pack, &progress, ui), right, Align::Right, colour::TALLOW);
    }

    fn pace(&self) -> Pace {
        Pace::Moving
    }

    /// That of where the player has got to, so that it does not change as the pointer passes.
    fn music(&self) -> Option<Place> {
        Some(campaign::levels()[self.frontier?].file.level.place)
    }
}
