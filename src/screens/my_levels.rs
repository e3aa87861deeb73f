use anyhow::Result;
use glam::ivec2;

use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::handing_over::hand_over;
use super::route::Next;
use super::tiles::{A_PAGE, Tile, above_tiles, draw_tiles};
use crate::level::Level;
use crate::sim::Rect;
use crate::store::{Files, LevelFile, Name, Store, names};
use crate::text::{decode_lossy, printable};
use crate::ui::{Item, Menu, Question, Request, STRIP, Screen, Signal, Ui, Waiting, Widget};
use crate::view::{Align, DrawList, SCREEN, art, colour};

#[derive(Clone, Copy)]
enum Choice {
    Level(usize),
    Page,
    Make,
    Back,
}

/// The levels in the player's `levels/` folder. Only the page on show is read.
pub struct MyLevels {
    store: Store,
    /// None until the folder has been read.
    names: Option<Vec<Name>>,
    page: usize,
    tiles: Vec<Tile>,
    backdrop: Backdrop,
    menu: Menu,
}

fn read_tile(files: &Files, name: &Name) -> Tile {
    let title = printable(&name.file_name());
    match LevelFile::open(files, name) {
        Ok(file) if file.level.name.trim().is_empty() => {
            Tile::new(&Level { name: title, ..file.level }, false)
        }
        Ok(file) => Tile::new(&file.level, false),
        Err(error) => {
            let cause = printable(&format!("{error:#}").replace(&files.describe(name), &title));
            Tile::broken(title, cause)
        }
    }
}

impl MyLevels {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            names: None,
            page: 0,
            tiles: Vec::new(),
            backdrop: Backdrop::named("kitchen"),
            menu: Menu::default(),
        }
    }

    fn pages(&self) -> usize {
        self.names.as_ref().map_or(0, Vec::len).div_ceil(A_PAGE).max(1)
    }

    fn turn_to(&self, page: usize) -> Option<Next> {
        let read = self.store.read(move |files| {
            let names = files.of_kind(&names::levels(), "toml");
            let page = page.min(names.len().saturating_sub(1) / A_PAGE);
            let tiles: Vec<Tile> = names
                .iter()
                .skip(page * A_PAGE)
                .take(A_PAGE)
                .map(|name| read_tile(files, name))
                .collect();
            Ok((Some(names), page, tiles))
        });
        Waiting::to_open(read, |screen: &mut Self, read, _| {
            // The focus stays on a button, however many tiles now come before it.
            if let Some(button) =
                screen.menu.focus.checked_sub(screen.tiles.len()).filter(|_| screen.names.is_some())
            {
                screen.menu.focus = read.2.len() + button;
            }
            (screen.names, screen.page, screen.tiles) = read;
            None
        })
    }

    fn choose(&self, place: usize, ui: &Ui) -> Option<Next> {
        let name = self.names.as_ref()?.get(self.page * A_PAGE + place)?;
        let open = |route: fn(&Files, &Name) -> Result<Route>| {
            let name = name.clone();
            move |screen: &mut Self, _: &mut Ui| {
                Route::push_when_ready::<Self>(screen.store.read(move |files| route(files, &name)))
            }
        };
        let give = |request: fn(&Name, Vec<u8>) -> Request| {
            let name = name.clone();
            move |screen: &mut Self, _: &mut Ui| hand_over::<Self>(&screen.store, name, request)
        };
        Question::new(printable(&name.file_name()))
            .answer_if(
                self.tiles[place].level().is_some(),
                "play",
                open(|files, name| LevelFile::open(files, name).map(Route::Play)),
            )
            .answer(
                "edit",
                open(|files, name| Ok(Route::Edit(Some(LevelFile::open_unfinished(files, name)?)))),
            )
            .answer("save-a-copy", give(|name, bytes| Request::Give(name.file_name(), bytes)))
            .answer_if(
                ui.machine.is_browser,
                "copy-text",
                give(|_, bytes| Request::Copy(decode_lossy(&bytes).0)),
            )
            .ask_or("back")
    }

    fn items(&self, ui: &Ui) -> Vec<Item<Choice>> {
        let tiles = self
            .tiles
            .iter()
            .enumerate()
            .map(|(place, tile)| tile.item(place, Choice::Level(place)));
        let top = ui.strip_top();
        let make = Item::button(
            ui.button_at(SCREEN.x - 132, top, 124),
            ui.say("make-a-level"),
            Choice::Make,
        );
        let number = Widget::Choice(format!("{} / {}", self.page + 1, self.pages()));
        let pages = (self.pages() > 1).then(|| {
            Item::new(ui.button_at(260, above_tiles(ui), 120), String::new(), number, Choice::Page)
        });
        tiles.chain([make, back_button(Choice::Back, ui)]).chain(pages).collect()
    }
}

impl Screen<Route> for MyLevels {
    fn name(&self) -> &'static str {
        "my-levels"
    }

    fn enter(&mut self, _: &mut Ui) -> Option<Next> {
        self.turn_to(self.page)
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        match self.menu.handle(&self.items(ui), signal, ui) {
            Some((Choice::Level(place), _)) => self.choose(place, ui),
            Some((Choice::Page, gesture)) => self.turn_to(gesture.wrap(self.page, self.pages())),
            Some((Choice::Make, _)) => Some(Next::Push(Route::Edit(None))),
            Some((Choice::Back, _)) => Some(Next::Back),
            None => signal.is_back().then_some(Next::Back),
        }
    }

    fn tend(&mut self, ui: &mut Ui) {
        self.tiles.iter_mut().for_each(|tile| tile.tend(&ui.jobs));
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.backdrop.draw(list, &ui.say("my-levels"));
        let items = self.items(ui);
        self.menu.draw(list, &items);
        draw_tiles(list, &self.tiles, &items, self.menu.focus, &self.store.progress(), ui);
        let folder = printable(&self.store.files().describe(&names::levels()));
        if self.names.as_ref().is_some_and(Vec::is_empty) {
            list.paragraph(
                &ui.say_with(
                    if ui.machine.is_browser { "no-levels-browser" } else { "no-levels" },
                    &[("folder", &folder)],
                ),
                Rect::new(100, 130, 440, 100),
                Align::Centre,
                colour::WAX,
            );
        } else if !ui.machine.is_browser {
            list.text(
                &art().font.fit(&folder, 380),
                ivec2(306, STRIP.min.y + 14),
                Align::Centre,
                colour::PEWTER,
            );
        }
    }
}
