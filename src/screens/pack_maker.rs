use std::collections::BTreeMap;

use anyhow::Result;

use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::handing_over::give_pack;
use super::route::Next;
use crate::job::Effort;
use crate::sim::Rect;
use crate::store::{About, Files, LevelFile, Name, PackFolder, Stamp, Store, my_levels};
use crate::text::printable;
use crate::ui::{
    Chooser, Item, Menu, Question, Screen, Signal, TextField, TextQuestion, Ui, Waiting, Widget,
    panel,
};
use crate::view::{Align, DrawList, SCREEN, art, colour};

const ROWS: Rect = Rect::new(100, 48, 440, 252);

#[derive(Clone, Copy)]
enum Choice {
    Level(usize),
    /// By so many places.
    Shift(usize, isize),
    Add,
    Details,
    Play,
    Export,
    Back,
}

/// Adds levels to a pack in My levels, and orders them. Each change is saved as it is made.
pub struct PackMaker {
    store: Store,
    top: Name,
    title: String,
    about: About,
    /// Each with what it is called.
    levels: Vec<(Name, String)>,
    titles: Titles,
    backdrop: Backdrop,
    menu: Menu,
}

/// What levels are called, for as long as their files stay the same.
type Titles = BTreeMap<Name, (Option<Stamp>, String)>;

/// Each of `names` with its title. Only those that are not `known` are read.
async fn titled(
    files: &Files,
    names: Vec<Name>,
    known: &mut Titles,
    effort: &Effort,
) -> Vec<(Name, String)> {
    let (all, mut levels) = (names.len(), Vec::new());
    for name in names {
        let stamp = files.stamp(&name);
        if known.get(&name).is_none_or(|(then, _)| *then != stamp) {
            files.spend_on(&name, (levels.len(), all), effort).await;
            let own = LevelFile::open_unfinished(files, &name)
                .map(|file| file.level.name)
                .unwrap_or_default();
            let title = printable(&if own.trim().is_empty() { name.file_name() } else { own });
            known.insert(name.clone(), (stamp, title));
        }
        levels.push((name.clone(), known[&name].1.clone()));
    }
    levels
}

impl PackMaker {
    pub fn new(top: Name, store: Store) -> Self {
        let (backdrop, menu) = (Backdrop::named("kitchen"), Menu::within(ROWS));
        Self {
            store,
            top,
            title: String::new(),
            about: About::default(),
            levels: Vec::new(),
            titles: Titles::new(),
            backdrop,
            menu,
        }
    }

    /// Does `work` to the pack as it now is, and reads it again.
    fn change(
        &self,
        work: impl FnOnce(&PackFolder) -> Result<()> + Send + 'static,
    ) -> Option<Next> {
        let (top, mut titles) = (self.top.clone(), self.titles.clone());
        let changed = self.store.in_slices(|files, effort| async move {
            let worked = files
                .confirmed(work(&PackFolder::open(&files, &top, &effort).await?), &effort)
                .await;
            let pack = PackFolder::open(&files, &top, &effort).await?;
            let levels =
                titled(&files, pack.names().cloned().collect(), &mut titles, &effort).await;
            titles.retain(|name, _| files.exists(name));
            Ok((worked, (pack.title(), pack.about().unwrap_or_default(), levels, titles)))
        });
        let then = |maker: &mut Self, changed: Result<_>, ui: &mut Ui| {
            let before = maker.levels.len();
            let worked = changed.and_then(|(worked, read): (Result<()>, _)| {
                (maker.title, maker.about, maker.levels, maker.titles) = read;
                worked
            });
            // The focus stays on a button, however many levels now come before it.
            if let Some(button) = maker.menu.focus.checked_sub(3 * before) {
                maker.menu.focus = 3 * maker.levels.len() + button;
            }
            worked.map_err(|error| ui.fail("save-failed", &error)).ok().and(None)
        };
        Waiting::new(changed, then).on_cancel(None).show()
    }

    fn add(&self) -> Option<Next> {
        let read = self.store.in_slices(|files, effort| async move {
            let levels = my_levels::all(&files).into_iter().filter(LevelFile::is_named).collect();
            Ok(titled(&files, levels, &mut Titles::new(), &effort).await)
        });
        Waiting::to_open(read, |_: &mut Self, levels: Vec<(Name, String)>, ui| {
            let mut chooser = Chooser::new(ui.say(if levels.is_empty() {
                "nothing-to-add"
            } else {
                "choose-to-add"
            }));
            for (name, title) in levels {
                chooser.add(title, move |maker: &mut Self, _| {
                    maker.change(move |pack| pack.add(&name))
                });
            }
            chooser.ask(ui)
        })
    }

    fn details(&self, ui: &Ui) -> Option<Next> {
        let mut chooser = Chooser::new(ui.say("pack-details-use"));
        for ((key, most), value) in About::KEYS.into_iter().zip(self.about.values()) {
            let (label, field) = (ui.say(&format!("field-{key}")), TextField::new(value, most));
            chooser.add(format!("{label}: {}", printable(value)), move |_: &mut Self, _| {
                TextQuestion::ask(label, field, move |maker: &mut Self, text, _| {
                    maker.change(move |pack| pack.set(key, &text))
                })
            });
        }
        chooser.ask(ui)
    }

    fn choose(&self, index: usize) -> Option<Next> {
        let (name, title) = self.levels[index].clone();
        let leaving = name.clone();
        Question::new(title)
            .answer("edit", |maker: &mut Self, _| {
                let open = move |files: &Files| {
                    Ok(Route::Edit(Some(LevelFile::open_unfinished(files, &name)?)))
                };
                Route::push_when_ready::<Self>(maker.store.read(open))
            })
            .answer("take-out", |maker: &mut Self, _| {
                maker.change(move |pack| pack.take_out(&leaving))
            })
            .ask_or("back")
    }

    /// Three for each level, and then the buttons.
    fn items(&self, ui: &Ui) -> Vec<Item<Choice>> {
        let (arrow, count) = (ui.row_step() + 2, self.levels.len());
        let rows = ui
            .column(ROWS.min.x, ROWS.min.y, ROWS.size().x - 2 * arrow)
            .zip(&self.levels)
            .enumerate();
        let rows = rows.flat_map(|(index, (area, (name, title)))| {
            let shift = |place: i32, clip, steps: isize| {
                let other =
                    index.checked_add_signed(steps).and_then(|other| self.levels.get(other));
                let area = ui.button_at(area.max.x + 2 + place * arrow, area.min.y, arrow - 2);
                Item::new(area, String::new(), Widget::Icon(clip), Choice::Shift(index, steps))
                    .enabled_if(other.is_some_and(|(other, _)| other.folder() == name.folder()))
            };
            [
                Item::button(area, format!("{}. {title}", index + 1), Choice::Level(index)),
                shift(0, "icon-up", -1),
                shift(1, "icon-down", 1),
            ]
        });
        let buttons = [
            ("add-a-level", Choice::Add, true),
            ("pack-details", Choice::Details, true),
            ("play", Choice::Play, count > 0),
            ("export-zip", Choice::Export, count > 0),
        ];
        let buttons = (0..).zip(buttons).map(|(place, (id, choice, enabled))| {
            Item::button(ui.button_at(124 + 128 * place, ui.strip_top(), 124), ui.say(id), choice)
                .enabled_if(enabled)
                .fixed()
        });
        rows.chain(buttons).chain([back_button(Choice::Back, ui)]).collect()
    }
}

impl Screen<Route> for PackMaker {
    fn name(&self) -> &'static str {
        "pack-maker"
    }

    fn enter(&mut self, _: &mut Ui) -> Option<Next> {
        self.change(|_| Ok(()))
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        let top = self.top.clone();
        match self.menu.choose(&self.items(ui), Choice::Back, signal, ui)? {
            Choice::Level(index) => self.choose(index),
            Choice::Shift(index, steps) => {
                // The focus goes with the level, so that another press moves it again.
                self.menu.focus = self.menu.focus.saturating_add_signed(3 * steps);
                let name = self.levels[index].0.clone();
                self.change(move |pack| pack.shift(&name, steps))
            }
            Choice::Add => self.add(),
            Choice::Details => self.details(ui),
            Choice::Play => {
                Route::push_when_ready::<Self>(Route::opening(&self.store, top, String::new()))
            }
            Choice::Export => give_pack::<Self>(&self.store, top),
            Choice::Back => Some(Next::Back),
        }
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        let title = ui.words.signed(printable(&self.title), &self.about.author);
        self.backdrop.draw(list, &art().font.fit(&title, SCREEN.x / 2 - 8));
        panel(list, ROWS.grown(10));
        if self.levels.is_empty() {
            list.paragraph(&ui.say("empty-pack"), ROWS.grown(-80), Align::Centre, colour::WAX);
        }
        self.menu.draw(list, &self.items(ui));
    }
}
