use anyhow::Result;
use glam::ivec2;

use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::handing_over::{copy_level, give_file, give_pack};
use super::route::Next;
use super::tiles::{A_PAGE, Tile, above_tiles, draw_tiles};
use crate::job::Effort;
use crate::level::{Level, MAX_NAME};
use crate::sim::Rect;
use crate::store::{Files, LevelFile, Name, Pack, PackFolder, Store, my_levels, names};
use crate::text::printable;
use crate::ui::{
    Item, Menu, Question, Request, Screen, Signal, TextField, TextQuestion, Ui, Waiting, Widget,
};
use crate::view::{Align, DrawList, SCREEN, art, colour};

#[derive(Clone, Copy)]
enum Choice {
    Level(usize),
    Page,
    Make,
    MakePack,
    Paste,
    BringBack,
    Back,
}

/// The levels and packs in the player's `levels/` folder. Only the page on show is read.
pub struct MyLevels {
    store: Store,
    /// None until the folder has been read.
    names: Option<Vec<Name>>,
    page: usize,
    tiles: Vec<Tile>,
    last_deleted: Option<Name>,
    backdrop: Backdrop,
    menu: Menu,
}

async fn read_tile(files: &Files, name: &Name, effort: &Effort) -> Tile {
    let title = printable(&name.file_name());
    let of_level = |file: LevelFile| match file.level.name.trim() {
        "" => Tile::new(&Level { name: title.clone(), ..file.level }, None),
        _ => Tile::new(&file.level, None),
    };
    let of_pack = async {
        let folder = PackFolder::open(files, name, effort).await?;
        if folder.chapters.is_empty() {
            return Ok(Tile::of_pack(&folder.title(), "", &[]));
        }
        let pack = Pack::read(folder, effort).await?;
        Ok(Tile::of_pack(&pack.about.name, &pack.about.author, &pack.levels))
    };
    let tile = match LevelFile::is_named(name) {
        true => LevelFile::open(files, name).map(of_level),
        false => of_pack.await,
    };
    tile.unwrap_or_else(|error| {
        let cause = printable(&format!("{error:#}").replace(&files.describe(name), &title));
        Tile::broken(title, cause)
    })
}

impl MyLevels {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            names: None,
            page: 0,
            tiles: Vec::new(),
            last_deleted: None,
            backdrop: Backdrop::named("kitchen"),
            menu: Menu::default(),
        }
    }

    fn pages(&self) -> usize {
        self.names.as_ref().map_or(0, Vec::len).div_ceil(A_PAGE).max(1)
    }

    fn turn_to(&self, page: usize) -> Option<Next> {
        let read = self.store.in_slices(|files, effort| async move {
            let (names, mut tiles) = (my_levels::all(&files), Vec::new());
            let page = page.min(names.len().saturating_sub(1) / A_PAGE);
            for (place, name) in names.iter().skip(page * A_PAGE).take(A_PAGE).enumerate() {
                let effort = effort.part(place..place + 1, A_PAGE);
                files.spend_on(name, (0, 1), &effort).await;
                tiles.push(read_tile(&files, name, &effort).await);
            }
            Ok((Some(names), page, tiles, my_levels::last_deleted(&files)))
        });
        Waiting::to_open(read, |screen: &mut Self, read, _| {
            // The focus stays on a button, however many tiles now come before it.
            if let Some(button) =
                screen.menu.focus.checked_sub(screen.tiles.len()).filter(|_| screen.names.is_some())
            {
                screen.menu.focus = read.2.len() + button;
            }
            (screen.names, screen.page, screen.tiles, screen.last_deleted) = read;
            None
        })
    }

    /// Does something to the folder, says so with the message `done`, and reads it again.
    fn change(
        &self,
        done: &'static str,
        work: impl FnOnce(&Files) -> Result<()> + Send + 'static,
    ) -> Option<Next> {
        let then = move |screen: &mut Self, result: Result<()>, ui: &mut Ui| {
            match result {
                Ok(()) => ui.tell(done, &[]),
                Err(error) => ui.fail("save-failed", &error),
            }
            screen.turn_to(screen.page)
        };
        Waiting::new(self.store.write(work), then).on_cancel(None).show()
    }

    fn choose(&self, place: usize, ui: &Ui) -> Option<Next> {
        let (name, tile) =
            (self.names.as_ref()?.get(self.page * A_PAGE + place)?, &self.tiles[place]);
        let (is_level, is_zip) = (LevelFile::is_named(name), name.has_extension("zip"));
        let with_name = |act: fn(&mut Self, Name) -> Option<Next>| {
            let name = name.clone();
            move |screen: &mut Self, _: &mut Ui| act(screen, name)
        };
        let (original, title) = (name.clone(), ui.say_with("copy-of", &[("name", &tile.name(ui))]));
        Question::new(printable(&name.file_name()))
            .answer_if(
                tile.can_be_played(),
                "play",
                with_name(|screen, name| {
                    Route::push_when_ready::<Self>(Route::opening(
                        &screen.store,
                        name,
                        String::new(),
                    ))
                }),
            )
            .answer_if(
                is_level,
                "edit",
                with_name(|screen, name| {
                    let open = move |files: &Files| {
                        Ok(Route::Edit(Some(LevelFile::open_unfinished(files, &name)?)))
                    };
                    Route::push_when_ready::<Self>(screen.store.read(open))
                }),
            )
            .answer_if(
                !is_level && !is_zip,
                "edit",
                with_name(|_, name| Some(Next::Push(Route::PackMaker(name)))),
            )
            .answer_if(
                is_level,
                "save-a-copy",
                with_name(|screen, name| give_file::<Self>(&screen.store, name)),
            )
            .answer_if(
                !is_level && tile.can_be_played(),
                "export-zip",
                with_name(|screen, name| give_pack::<Self>(&screen.store, name)),
            )
            .answer_if(
                is_level && tile.can_be_played(),
                "copy-level-code",
                with_name(|screen, name| {
                    copy_level::<Self>(&screen.store, move |files| LevelFile::open(files, &name))
                }),
            )
            .answer_if(is_level, "duplicate", |screen: &mut Self, _| {
                screen.change("duplicated", move |files| {
                    my_levels::duplicate(files, &original, &title).map(drop)
                })
            })
            .answer(
                "delete",
                with_name(|screen, name| {
                    screen.change("deleted", move |files| my_levels::delete(files, &name))
                }),
            )
            .ask_or("back")
    }

    fn make_pack(ui: &Ui) -> Option<Next> {
        TextQuestion::ask(
            ui.say("pack-name"),
            TextField::new("", MAX_NAME),
            |screen: &mut Self, name, ui| {
                let (name, author) = (
                    if name.is_empty() { ui.say("my-pack") } else { name },
                    ui.settings.name.0.clone(),
                );
                let create = move |files: &Files| {
                    Ok(Route::PackMaker(PackFolder::create(files, &name, &author)?.top))
                };
                Route::push_when_ready::<Self>(screen.store.write(create))
            },
        )
    }

    fn items(&self, ui: &Ui) -> Vec<Item<Choice>> {
        let tiles = self
            .tiles
            .iter()
            .enumerate()
            .map(|(place, tile)| tile.item(place, Choice::Level(place)));
        let button = |left, id, choice| {
            Item::button(ui.button_at(left, ui.strip_top(), 124), ui.say(id), choice)
        };
        let more = [
            button(380, "make-a-pack", Choice::MakePack),
            button(252, "paste-a-code", Choice::Paste),
        ];
        let undo =
            self.last_deleted.as_ref().map(|_| button(124, "undo-delete", Choice::BringBack));
        let number = Widget::Choice(format!("{} / {}", self.page + 1, self.pages()));
        let pages = (self.pages() > 1).then(|| {
            Item::new(ui.button_at(260, above_tiles(ui), 120), String::new(), number, Choice::Page)
        });
        let always = [button(508, "make-a-level", Choice::Make), back_button(Choice::Back, ui)];
        tiles.chain(always).chain(more).chain(pages).chain(undo).collect()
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
            Some((Choice::MakePack, _)) => Self::make_pack(ui),
            Some((Choice::Paste, _)) => {
                ui.feedback.requests.push(Request::Paste);
                None
            }
            Some((Choice::BringBack, _)) => {
                let deleted = self.last_deleted.clone()?;
                self.change("brought-back", move |files| my_levels::bring_back(files, &deleted))
            }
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
                &art().font.fit(&folder, 600),
                ivec2(SCREEN.x / 2, 304),
                Align::Centre,
                colour::PEWTER,
            );
        }
    }
}
