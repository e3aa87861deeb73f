//! The level's name, hints, author, place, music, par and size.

use glam::{IVec2, ivec2};
use keyboard_types::Code;

use super::document::Document;
use crate::level::{Direction, Level, MAX_HINT, MAX_NAME, MAX_PAR, Place};
use crate::sim::Rect;
use crate::ui::{Input, Item, Menu, Nav, ROW, Signal, TextField, Ui, Widget, dim, panel};
use crate::view::{Align, DrawList, LINE, colour};

const LEFT: i32 = 140;
const WIDTH: i32 = 360;
const TOP: i32 = 24;
const ROWS: i32 = 12;
const LABEL: i32 = 52;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Text,
    Place,
    Music,
    Par,
    /// The side that it grows on.
    Size(Direction),
    Done,
}

pub struct DetailsPanel {
    /// The name, the hint, the idea and the author, which are also the first items.
    texts: [TextField; 4],
    menu: Menu,
    /// It was opened to name a level that is about to be saved.
    pub then_save: bool,
}

impl DetailsPanel {
    pub fn new(level: &Level, then_save: bool) -> Self {
        Self {
            texts: [
                TextField::new(&level.name, MAX_NAME),
                TextField::new(&level.hint, MAX_HINT),
                TextField::new(&level.idea, MAX_HINT),
                TextField::new(&level.author, MAX_NAME),
            ],
            menu: Menu::within(Rect::new(LEFT, TOP, WIDTH, ROWS * ROW)),
            then_save,
        }
    }

    fn items(&self, level: &Level, ui: &Ui) -> Vec<Item<Field>> {
        let size = level.map.size();
        let rows = [
            ("field-name", Widget::Bare, Field::Text),
            ("field-hint", Widget::Bare, Field::Text),
            ("field-idea", Widget::Bare, Field::Text),
            ("field-author", Widget::Bare, Field::Text),
            ("field-place", Widget::Choice(ui.say(level.place.name())), Field::Place),
            (
                "field-music",
                Widget::Choice(ui.say(level.music.map_or("own-music", Place::name))),
                Field::Music,
            ),
            (
                "field-par",
                Widget::Choice(level.par.map_or_else(|| ui.say("no-par"), |par| par.to_string())),
                Field::Par,
            ),
            ("field-left", Widget::Choice(size.x.to_string()), Field::Size(Direction::Left)),
            ("field-right", Widget::Choice(size.x.to_string()), Field::Size(Direction::Right)),
            ("field-top", Widget::Choice(size.y.to_string()), Field::Size(Direction::Up)),
            ("field-bottom", Widget::Choice(size.y.to_string()), Field::Size(Direction::Down)),
            (if self.then_save { "save" } else { "done" }, Widget::Button, Field::Done),
        ];
        ui.column(LEFT, TOP, WIDTH)
            .zip(rows)
            .map(|(area, (id, kind, field))| Item::new(area, ui.say(id), kind, field))
            .collect()
    }

    /// Returns whether it is still open.
    pub fn handle(&mut self, document: &mut Document, signal: &Signal, ui: &mut Ui) -> bool {
        if self.texts.get_mut(self.menu.focus).is_some_and(|text| text.handle(signal, true)) {
            [
                document.level.name,
                document.level.hint,
                document.level.idea,
                document.level.author,
            ] = self.texts.each_ref().map(TextField::text);
            return true;
        }
        let items = self.items(&document.level, ui);
        if signal.key().is_some_and(|key| key.code == Code::Tab) {
            self.menu.focus = (self.menu.focus
                + if ui.controls.has_shift() { items.len() - 1 } else { 1 })
                % items.len();
        }
        // A pointer that drifts must not take the keyboard away from a field.
        if self.menu.focus < self.texts.len() && matches!(signal.input, Input::Pointer(_)) {
            return true;
        }
        let Some((field, gesture)) = self.menu.handle(&items, signal, ui) else {
            self.then_save &= !signal.is_back();
            return !signal.is_back();
        };
        let level = &mut document.level;
        match field {
            Field::Text if signal.nav == Some(Nav::Confirm) && self.then_save => return false,
            Field::Text if signal.nav == Some(Nav::Confirm) => self.menu.focus += 1,
            Field::Text => {}
            Field::Place => {
                level.place = gesture.cycle(&Place::all().collect::<Vec<_>>(), level.place)
            }
            Field::Music => {
                let pieces: Vec<_> = [None].into_iter().chain(Place::all().map(Some)).collect();
                level.music = gesture.cycle(&pieces, level.music)
            }
            Field::Par => {
                level.par = level
                    .par
                    .map_or(0, |par| par + 1)
                    .saturating_add_signed(gesture.step())
                    .checked_sub(1)
                    .map(|par| par.min(MAX_PAR))
            }
            Field::Size(side) => {
                document.resize(side, gesture.step() * if ui.controls.has_shift() { 10 } else { 1 })
            }
            Field::Done => return false,
        }
        true
    }

    pub fn draw(&self, list: &mut DrawList, level: &Level, ui: &Ui) {
        let items = self.items(level, ui);
        dim(list, 0.3);
        panel(list, Rect::new(LEFT - 12, TOP - 12, WIDTH + 24, ROWS * ROW + 38));
        self.menu.draw(list, &items);
        for ((index, item, area), text) in
            self.menu.shown(&items).filter_map(|shown| Some((shown, self.texts.get(shown.0)?)))
        {
            list.text(
                &item.label,
                ivec2(area.min.x + 10, area.centre().y - LINE / 2),
                Align::Left,
                colour::TALLOW,
            );
            text.draw(
                list,
                Rect { min: area.min + IVec2::X * LABEL, ..area },
                index == self.menu.focus,
            );
        }
        list.text(
            &ui.say("resize-advice"),
            ivec2(LEFT + WIDTH / 2, TOP + ROWS * ROW + 3),
            Align::Centre,
            colour::MIST,
        );
    }
}
