use std::path::{Path, PathBuf};
use std::time::Duration;

use glam::ivec2;

use super::backdrop::{Backdrop, back_button};
use super::tiles::{A_PAGE, Tile};
use crate::level::Place;
use crate::sim::Rect;
use crate::store::{LevelFile, files};
use crate::text::printable;
use crate::ui::context::Context;
use crate::ui::controls::Signal;
use crate::ui::editor::{Document, Editor};
use crate::ui::play::Play;
use crate::ui::screen::{Next, Pace, Screen};
use crate::ui::widgets::{BUTTON, Item, Kind, Menu, Question, STRIP};
use crate::view::{Align, DrawList, SCREEN, art, colour};

#[derive(Clone, Copy)]
enum Choice {
    Level(usize),
    Page,
    Make,
    Back,
}

#[derive(Clone)]
enum Answer {
    Play(PathBuf),
    Edit(PathBuf),
    Cancel,
}

/// The levels in the player's `levels/` folder. Only the page on show is read.
pub struct MyLevels {
    paths: Vec<PathBuf>,
    page: usize,
    tiles: Vec<Tile>,
    backdrop: Backdrop,
    menu: Menu,
    asking: Option<Question<Answer>>,
}

fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

impl MyLevels {
    pub fn new(context: &mut Context) -> Self {
        let mut screen = Self {
            paths: Vec::new(),
            page: 0,
            tiles: Vec::new(),
            backdrop: Backdrop::new(Place::named("kitchen").unwrap_or_default()),
            menu: Menu::default(),
            asking: None,
        };
        screen.resume(context);
        screen
    }

    fn pages(&self) -> usize {
        self.paths.len().div_ceil(A_PAGE).max(1)
    }

    fn show_page(&mut self, page: usize) {
        self.page = page.min(self.pages() - 1);
        let tile = |path: &PathBuf| match LevelFile::open(path) {
            Ok(file) if file.level.name.trim().is_empty() => {
                Tile::new(&crate::level::Level { name: file_name(path), ..file.level }, false)
            }
            Ok(file) => Tile::new(&file.level, false),
            Err(error) => Tile::broken(
                file_name(path),
                printable(
                    &format!("{error:#}").replace(&path.display().to_string(), &file_name(path)),
                ),
            ),
        };
        self.tiles = self.paths.iter().skip(self.page * A_PAGE).take(A_PAGE).map(tile).collect();
    }

    fn items(&self, context: &Context) -> Vec<Item<Choice>> {
        let tiles = self
            .tiles
            .iter()
            .enumerate()
            .map(|(place, tile)| tile.item(place, Choice::Level(place)));
        let top = STRIP.min.y + 11;
        let make = Item::button(
            Rect::new(SCREEN.x - 132, top, 124, BUTTON),
            context.say("make-a-level"),
            Choice::Make,
        );
        let number = Kind::Choice(format!("{} / {}", self.page + 1, self.pages()));
        let pages = (self.pages() > 1).then(|| {
            Item::new(Rect::new(260, 38, 120, BUTTON), String::new(), number, Choice::Page)
        });
        tiles.chain([make, back_button(Choice::Back, context)]).chain(pages).collect()
    }
}

impl Screen for MyLevels {
    fn name(&self) -> &'static str {
        "my-levels"
    }

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        if let Some(question) = &mut self.asking {
            let answer = question.handle(signal, context)?;
            self.asking = None;
            return match answer {
                Answer::Play(path) => {
                    Next::push(Play::new(context.opened(LevelFile::open(&path))?, context))
                }
                Answer::Edit(path) => {
                    Next::push(Editor::new(Some(context.opened(Document::open(&path))?), context))
                }
                Answer::Cancel => None,
            };
        }
        match self.menu.handle(&self.items(context), signal, context) {
            Some((Choice::Level(place), _)) => {
                let path = &self.paths[self.page * A_PAGE + place];
                let answers = [
                    ("play", Answer::Play(path.clone())),
                    ("edit", Answer::Edit(path.clone())),
                    ("back", Answer::Cancel),
                ];
                self.asking = Some(Question::new(
                    file_name(path),
                    &answers[usize::from(self.tiles[place].level().is_none())..],
                    context,
                ));
            }
            Some((Choice::Page, gesture)) => {
                self.show_page(
                    (self.page as i32 + gesture.step()).rem_euclid(self.pages() as i32) as usize
                );
                self.menu.focus = self.items(context).len() - 1;
            }
            Some((Choice::Make, _)) => return Next::push(Editor::new(None, context)),
            Some((Choice::Back, _)) => return Some(Next::Back),
            None => return signal.is_back().then_some(Next::Back),
        }
        None
    }

    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Next> {
        Tile::paint_one(&mut self.tiles);
        None
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        self.backdrop.draw(list, &context.say("my-levels"));
        let items = self.items(context);
        self.menu.draw(list, &items);
        for (place, (tile, item)) in self.tiles.iter().zip(&items).enumerate() {
            tile.draw(list, item.area, place == self.menu.focus, context);
        }
        self.tiles
            .get(self.menu.focus)
            .into_iter()
            .for_each(|tile| tile.draw_details(list, context));
        let folder = printable(&context.home.levels().display().to_string());
        if self.paths.is_empty() {
            list.paragraph(
                &context.say_with("no-levels", &[("folder", &folder)]),
                Rect::new(100, 130, 440, 100),
                Align::Centre,
                colour::WAX,
            );
        } else {
            list.text(
                &art().font.fit(&folder, 380),
                ivec2(306, STRIP.min.y + 14),
                Align::Centre,
                colour::PEWTER,
            );
        }
        self.asking.iter().for_each(|question| question.draw(list));
    }

    fn pace(&self) -> Pace {
        if self.tiles.iter().any(Tile::lacks_thumbnail) { Pace::Moving } else { Pace::Still }
    }

    fn resume(&mut self, context: &mut Context) {
        self.paths = files::list(&context.home.levels(), "toml");
        self.show_page(self.page);
    }
}
