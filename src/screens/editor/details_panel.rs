//! The level's name, hints, place, par and size.

use glam::{IVec2, ivec2};
use keyboard_types::Code;

use super::document::Document;
use crate::level::{Level, MAX_HINT, MAX_NAME, MAX_PAR, Place};
use crate::sim::Rect;
use crate::ui::{Input, Item, Menu, Nav, ROW, Signal, TextField, Ui, Widget, dim, panel};
use crate::view::{Align, DrawList, LINE, colour};

const LEFT: i32 = 140;
const WIDTH: i32 = 360;
const LABEL: i32 = 52;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Text,
    Place,
    Par,
    /// Which way it grows.
    Size(IVec2),
    Done,
}

pub struct DetailsPanel {
    /// The name, the hint and the idea, which are also the first items.
    texts: [TextField; 3],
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
            ],
            menu: Menu::within(Rect::new(LEFT, 74, WIDTH, 8 * ROW)),
            then_save,
        }
    }

    fn items(&self, level: &Level, ui: &Ui) -> Vec<Item<Field>> {
        let size = level.map.size();
        let rows = [
            ("field-name", Widget::Bare, Field::Text),
            ("field-hint", Widget::Bare, Field::Text),
            ("field-idea", Widget::Bare, Field::Text),
            ("field-place", Widget::Choice(ui.say(level.place.name())), Field::Place),
            (
                "field-par",
                Widget::Choice(level.par.map_or_else(|| ui.say("no-par"), |par| par.to_string())),
                Field::Par,
            ),
            ("field-columns", Widget::Choice(size.x.to_string()), Field::Size(IVec2::X)),
            ("field-rows", Widget::Choice(size.y.to_string()), Field::Size(IVec2::Y)),
            (if self.then_save { "save" } else { "done" }, Widget::Button, Field::Done),
        ];
        ui.column(LEFT, 74, WIDTH)
            .zip(rows)
            .map(|(area, (id, kind, field))| Item::new(area, ui.say(id), kind, field))
            .collect()
    }

    /// Returns whether it is still open.
    pub fn handle(&mut self, document: &mut Document, signal: &Signal, ui: &mut Ui) -> bool {
        if self.texts.get_mut(self.menu.focus).is_some_and(|text| text.handle(signal, true)) {
            [document.level.name, document.level.hint, document.level.idea] =
                self.texts.each_ref().map(TextField::text);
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
            Field::Par => {
                level.par = level
                    .par
                    .map_or(0, |par| par + 1)
                    .saturating_add_signed(gesture.step())
                    .checked_sub(1)
                    .map(|par| par.min(MAX_PAR))
            }
            Field::Size(axis) => {
                let size = level.map.size()
                    + axis * gesture.step() * if ui.controls.has_shift() { 10 } else { 1 };
                document.resize(size);
            }
            Field::Done => return false,
        }
        true
    }

    pub fn draw(&self, list: &mut DrawList, level: &Level, ui: &Ui) {
        let items = self.items(level, ui);
        dim(list, 0.3);
        panel(list, Rect::new(LEFT - 12, 62, WIDTH + 24, 216));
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
            ivec2(LEFT + WIDTH / 2, 254),
            Align::Centre,
            colour::MIST,
        );
    }
}
