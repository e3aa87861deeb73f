use std::collections::BTreeMap;
use std::sync::Arc;

use glam::ivec2;

use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::handing_over::give_file;
use super::replay_details::{date, describe};
use super::route::Next;
use super::tiles::thumbnail;
use crate::job::Latest;
use crate::level::Level;
use crate::sim::Rect;
use crate::store::{Files, Header, Name, Replay, SLOTS, Save, Slot, Stamp, Store, friends, names};
use crate::text::printable;
use crate::ui::{
    Item, Menu, Question, STRIP, Screen, Signal, Ui, Waiting, Widget, panel, time_text,
};
use crate::view::{Align, Colour, DrawList, LINE, Picture, SCREEN, Style, art, colour};

const ROWS: Rect = Rect::new(10, 12, 366, 21 * LINE);
const DETAILS: Rect = Rect::new(390, 36, 244, 276);

#[derive(Clone)]
enum Content {
    Empty,
    /// With the cause.
    Damaged(String),
    /// Only what the menu shows. Nothing is played to get it.
    Replay(Header, Arc<Level>),
}

#[derive(Clone)]
struct Row {
    /// None for `last.dwr` and for a friend's.
    slot: Option<Slot>,
    /// Who sent it, or else its file's name.
    friend: Option<String>,
    name: Name,
    stamp: Option<Stamp>,
    content: Content,
    is_from_newer_game: bool,
}

impl Row {
    fn read(files: &Files, slot: Option<Slot>) -> Self {
        let name = slot.map_or_else(|| Replay::autosave_name(files, &names::last()), names::slot);
        Self {
            is_from_newer_game: Replay::is_from_newer_game(files, &name),
            slot,
            ..Self::of_file(files, name)
        }
    }

    fn of_friend(files: &Files, name: Name) -> Self {
        let row = Self::of_file(files, name);
        let sender = match &row.content {
            Content::Replay(header, _)
                if row.name.folder() == names::friends() || !header.player.is_empty() =>
            {
                header.player.clone()
            }
            _ => row.name.stem(),
        };
        Self { friend: Some(printable(sender.trim())), ..row }
    }

    fn of_file(files: &Files, name: Name) -> Self {
        let content = match Files::if_present(Replay::load(files, &name)) {
            Ok(Some(replay)) => {
                Content::Replay(replay.header, Arc::new(replay.arena.level.clone()))
            }
            Ok(None) => Content::Empty,
            Err(error) => Content::Damaged(printable(&format!("{error:#}"))),
        };
        Self {
            slot: None,
            friend: None,
            is_from_newer_game: false,
            stamp: files.stamp(&name),
            name,
            content,
        }
    }

    fn title(&self, ui: &Ui) -> String {
        match (self.slot, self.friend.as_deref()) {
            (Some(slot), _) => ui.say_with("slot", &[("number", &slot.to_string())]),
            (_, Some("")) => ui.say("someone"),
            (_, Some(friend)) => friend.into(),
            _ => ui.say("last-run"),
        }
    }

    fn draw(&self, list: &mut DrawList, area: Rect, chosen: bool, ui: &Ui) {
        let opacity = if chosen { 1.0 } else { 0.5 };
        if chosen {
            list.fill(area, colour::SLATE);
        }
        let mut write = |text: &str, x: i32, align, ink: Colour| {
            list.text(text, ivec2(x, area.centre().y - LINE / 2), align, ink.faded(opacity))
        };
        write(
            &self.slot.map_or_else(
                || ui.say(if self.friend.is_some() { "sent" } else { "last" }),
                |slot| slot.to_string(),
            ),
            area.min.x + 4,
            Align::Left,
            colour::GOLD,
        );
        match &self.content {
            Content::Empty => write("-", area.min.x + 40, Align::Left, colour::MIST),
            Content::Damaged(_) => {
                write(&ui.say("damaged"), area.min.x + 40, Align::Left, colour::ROSE)
            }
            Content::Replay(header, level) => {
                write(
                    &art().font.fit(&ui.words.level_name(level), 140),
                    area.min.x + 40,
                    Align::Left,
                    colour::WHITE,
                );
                write(
                    &time_text(header.length),
                    area.max.x - 112,
                    Align::Right,
                    if header.is_cleared() { colour::LIME } else { colour::MIST },
                );
                match self.friend {
                    Some(_) => write(
                        &art().font.fit(&self.title(ui), 100),
                        area.max.x - 4,
                        Align::Right,
                        colour::ICE,
                    ),
                    None => write(&date(header, ui), area.max.x - 4, Align::Right, colour::SILVER),
                }
            }
        };
    }
}

/// Friends' replays, the numbered slots and the last run: to watch, delete or, given a run, save in.
pub struct Replays {
    store: Store,
    to_save: Option<Replay>,
    rows: Vec<Row>,
    /// With the row that it is of.
    thumbnail: Latest<usize, (usize, Picture)>,
    backdrop: Backdrop,
    menu: Menu,
}

impl Replays {
    pub fn new(to_save: Option<Replay>, store: Store) -> Self {
        let backdrop = Backdrop::named("library");
        Self {
            store,
            to_save,
            rows: Vec::new(),
            thumbnail: Latest::default(),
            backdrop,
            menu: Menu::within(ROWS),
        }
    }

    fn read_rows(&self, then: fn(&mut Self, &mut Ui) -> Option<Next>) -> Option<Next> {
        let slots = (0..SLOTS).map(|slot| Some(Slot(slot))).chain([None]);
        let is_saving = self.to_save.is_some();
        let known = self.rows.iter().filter(|row| row.friend.is_some());
        let mut known = BTreeMap::from_iter(known.map(|row| (row.name.clone(), row.clone())));
        let read = self.store.in_slices(|files, effort| async move {
            let (sent, mut rows) =
                (if is_saving { Vec::new() } else { friends::all(&files) }, Vec::new());
            for name in &sent {
                let unchanged = known.remove(name).filter(|row| row.stamp == files.stamp(name));
                if unchanged.is_none() {
                    files.spend_on(name, (rows.len(), sent.len()), &effort).await;
                }
                rows.push(unchanged.unwrap_or_else(|| Row::of_friend(&files, name.clone())));
            }
            rows.sort_by_key(|row| match &row.content {
                Content::Replay(header, _) => -header.saved,
                _ => 0,
            });
            rows.extend(slots.map(|slot| Row::read(&files, slot)));
            Ok(rows)
        });
        Waiting::to_open(read, move |screen: &mut Self, rows: Vec<Row>, ui| {
            if screen.rows.is_empty() {
                let suits =
                    |row: &Row| matches!(row.content, Content::Empty) == screen.to_save.is_some();
                screen.menu.focus = rows.iter().position(suits).unwrap_or(0);
            }
            // The focus stays on its slot, however many friends' replays now come before that.
            let focused = screen.rows.get(screen.menu.focus);
            if let Some(index) =
                focused.and_then(|old| rows.iter().position(|row| row.name == old.name))
            {
                screen.menu.focus = index;
            }
            (screen.rows, screen.thumbnail) = (rows, Latest::default());
            then(screen, ui)
        })
    }

    fn items(&self, ui: &Ui) -> Vec<Item<Option<usize>>> {
        let height = if ui.is_touch() { 3 * LINE } else { LINE };
        let row = |index: usize| {
            let area =
                Rect::new(ROWS.min.x, ROWS.min.y + index as i32 * height, ROWS.size().x, height);
            Item::new(area, String::new(), Widget::Bare, Some(index))
        };
        (0..self.rows.len()).map(row).chain([back_button(None, ui)]).collect()
    }

    fn choose(&mut self, ui: &mut Ui) -> Option<Next> {
        let row = self.rows.get(self.menu.focus)?;
        let can_save = self.to_save.is_some() && row.slot.is_some() && !row.is_from_newer_game;
        if matches!(row.content, Content::Empty) {
            return self.save(ui);
        }
        let confirm = |text: &'static str, id, then: fn(&mut Self, &mut Ui) -> Option<Next>| {
            let text = ui.say_with(text, &[("slot", &row.title(ui))]);
            move |_: &mut Self, _: &mut Ui| {
                Question::new(text).answer(id, then).cautious().ask_or("cancel")
            }
        };
        Question::new(row.title(ui))
            .answer_if(can_save, "save-here", confirm("overwrite-slot", "overwrite", Self::save))
            .answer_if(matches!(row.content, Content::Replay(..)), "watch", Self::watch)
            .answer("delete", confirm("delete-slot", "delete", Self::delete))
            .answer("save-a-copy", |screen: &mut Self, _| {
                let name = screen.rows[screen.menu.focus].name.clone();
                give_file::<Self>(&screen.store, name)
            })
            .ask_or("cancel")
    }

    fn watch(&mut self, ui: &mut Ui) -> Option<Next> {
        let (name, player) = (self.rows[self.menu.focus].name.clone(), ui.settings.name.0.clone());
        Route::push_when_ready::<Self>(Route::opening(&self.store, name, player))
    }

    fn save(&mut self, ui: &mut Ui) -> Option<Next> {
        self.store.save(Save::Slot(self.rows[self.menu.focus].slot?, self.to_save.clone()?));
        self.enter(ui)
    }

    fn delete(&mut self, ui: &mut Ui) -> Option<Next> {
        self.store.save(Save::Delete(self.rows[self.menu.focus].name.clone()));
        self.enter(ui)
    }

    fn draw_details(&self, list: &mut DrawList, row: &Row, ui: &Ui) {
        let inside = DETAILS.grown(-10);
        match &row.content {
            Content::Empty => {
                _ = list.paragraph(&ui.say("empty-slot"), inside, Align::Centre, colour::PEWTER)
            }
            Content::Damaged(cause) => _ = list.paragraph(cause, inside, Align::Left, colour::ROSE),
            Content::Replay(header, level) => {
                if let Some((_, thumbnail)) =
                    self.thumbnail.get().filter(|(of, _)| *of == self.menu.focus)
                {
                    list.picture(thumbnail, inside.min, Style::PLAIN);
                }
                for (line, text) in (0..).zip(describe(header, level, ui)) {
                    let at = inside.min + ivec2(0, inside.size().x / 2 + 4 + line * LINE);
                    list.text(
                        &art().font.fit(&text, inside.size().x),
                        at,
                        Align::Left,
                        if line == 0 { colour::GOLD } else { colour::WAX },
                    );
                }
            }
        }
    }
}

impl Screen<Route> for Replays {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn enter(&mut self, _: &mut Ui) -> Option<Next> {
        self.read_rows(|_, _| None)
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        match self.menu.choose(&self.items(ui), None, signal, ui)? {
            Some(row) if self.rows[row].friend.is_some() => self.choose(ui),
            // Another copy of the game may have filled it since the menu opened.
            Some(_) => self.read_rows(Self::choose),
            None => Some(Next::Back),
        }
    }

    fn tend(&mut self, ui: &mut Ui) {
        let focus = self.menu.focus;
        if let Some(Row { content: Content::Replay(_, level), .. }) = self.rows.get(focus) {
            self.thumbnail.want(Some(focus), &ui.jobs, |effort| {
                let picture = thumbnail(Level::clone(level), DETAILS.size().x - 20, effort);
                async move { Ok((focus, picture.await?)) }
            });
        }
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.backdrop.draw(list, "");
        list.heading(
            &ui.say(if self.to_save.is_some() { "save-replay" } else { "replays" }),
            ivec2(DETAILS.centre().x, 4),
            colour::GOLD,
        );
        panel(list, ROWS.grown(6));
        panel(list, DETAILS);
        let items = self.items(ui);
        for (index, _, area) in self.menu.shown(&items) {
            if let Some(row) = self.rows.get(index) {
                row.draw(list, area, index == self.menu.focus, ui);
            }
        }
        if let Some(row) = self.rows.get(self.menu.focus) {
            self.draw_details(list, row, ui);
        }
        self.menu.draw(list, &items);
        let advice =
            ui.say(if self.to_save.is_some() { "choose-slot-to-save" } else { "choose-slot" });
        list.text(&advice, ivec2(SCREEN.x - 10, STRIP.min.y + 14), Align::Right, colour::TALLOW);
    }
}
