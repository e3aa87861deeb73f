//! One mechanism's settings and path.

use glam::IVec2;
use strum::VariantArray;

use super::edits::{flood, object_at};
use crate::level;
use crate::level::{Direction, Kind, Letter, Level, Object, Value, Wiring};
use crate::sim::Rect;
use crate::ui::{Gesture, Input, Item, Menu, ROW, Signal, Ui, Widget, panel};
use crate::view::{DrawList, VIEW};

const WIDTH: i32 = 230;

#[derive(Clone, Copy)]
enum Field {
    CellLetter,
    Key(&'static level::Key),
    /// The two halves of a path.
    Way,
    Distance,
    Done,
}

pub struct SettingsPanel {
    cell: IVec2,
    area: Rect,
    menu: Menu,
}

fn letter_name(letter: Option<Letter>, ui: &Ui) -> String {
    ui.say(&format!(
        "letter-{}",
        letter.map_or("none".into(), |letter| letter.symbol().to_string())
    ))
}

/// Its direction, and its length in cells.
fn path_of(object: &Object) -> (Direction, i32) {
    let path = object.far_end().unwrap_or(object.at) - object.at;
    (Direction::of_step(path.signum()).unwrap_or(Direction::Up), path.abs().max_element())
}

/// An object that goes on a cell, such as a heavy plate's weight, can be set from that cell. Until it
/// is, it is shown one step below its range, and going back to that takes it away again.
fn absent_object(level: &Level, at: IVec2) -> Option<Object> {
    let kind = Kind::all().find(|kind| kind.goes_on() == Some(level.map.get(at).kind))?;
    let (mut object, key) = (Object::new(kind, at), kind.row().keys.first()?);
    object.set(key.name, Value::Number(key.range.start().checked_sub(1)?));
    Some(object)
}

/// The value after a step of `gesture`.
fn stepped(key: &level::Key, value: Value, gesture: Gesture) -> Value {
    let (least, most) = (i32::from(*key.range.start()), i32::from(*key.range.end()));
    match value {
        Value::Number(number) => {
            Value::Number((i32::from(number) + gesture.step()).clamp(least, most) as u16)
        }
        // In halves of a second.
        Value::Tenths(tenths) => {
            Value::Tenths(((i32::from(tenths) / 5 + gesture.step()) * 5).clamp(5, most) as u16)
        }
        Value::Letter(letter) => {
            let none = (!key.is_required).then_some(None);
            let choices: Vec<_> =
                none.into_iter().chain(Letter::VARIANTS.iter().copied().map(Some)).collect();
            Value::Letter(gesture.cycle(&choices, letter))
        }
        Value::Word(index, words) => Value::Word(gesture.wrap(index, words.len()), words),
        Value::Flag(_) | Value::FarEnd(_) => value,
    }
}

impl SettingsPanel {
    /// None if there is nothing to set on `cell`. It stands beside `pointer`, clear of the mechanism.
    pub fn open(level: &Level, cell: IVec2, pointer: IVec2, ui: &Ui) -> Option<Self> {
        let cell = object_at(level, cell).map_or(cell, |index| level.objects[index].at);
        let mut panel = Self { cell, area: Rect::default(), menu: Menu::default() };
        let rows = panel.fields(level, ui).len() as i32;
        let left = if pointer.x < VIEW.x / 2 { pointer.x + 56 } else { pointer.x - 56 - WIDTH };
        let height = (rows + 1).min((VIEW.y - 26) / ui.row_step()) * ui.row_step() - 2;
        panel.area =
            Rect::new(left, (pointer.y - ROW).clamp(12, VIEW.y - 14 - height), WIDTH, height);
        panel.menu = Menu::within(panel.area);
        (rows > 0).then_some(panel)
    }

    pub fn cell(&self) -> IVec2 {
        self.cell
    }

    fn object(&self, level: &Level) -> Option<Object> {
        let present = object_at(level, self.cell).map(|index| level.objects[index].clone());
        present.or_else(|| absent_object(level, self.cell))
    }

    /// Each with its label and its value. Letters come first.
    fn fields(&self, level: &Level, ui: &Ui) -> Vec<(Field, String, String)> {
        let (object, mut fields) = (self.object(level), Vec::new());
        let label = |name: &str| ui.say(&format!("field-{name}"));
        if let Some(letter) = level.map.get(self.cell).letter()
            && object.as_ref().is_none_or(|object| object.kind.goes_on().is_some())
        {
            fields.push((Field::CellLetter, label("letter"), letter_name(Some(letter), ui)));
        }
        let Some(object) = object else { return fields };
        for (key, value) in object.settings() {
            let field = |shown| {
                (Field::Key(key), key.label().map_or(String::new(), |id| ui.say(&id)), shown)
            };
            match value {
                Value::Letter(letter) => fields.insert(0, field(letter_name(letter, ui))),
                Value::Number(number) => fields.push(field(number.to_string())),
                Value::Tenths(tenths) => fields.push(field((f64::from(tenths) / 10.0).to_string())),
                Value::Word(..) => {
                    fields.push(field(ui.say(&format!("{}-{value}", object.kind.name()))))
                }
                Value::FarEnd(_) => {
                    let (way, distance) = path_of(&object);
                    let way = ui.say(&format!("way-{}", <&str>::from(way)));
                    fields.push((Field::Way, label("way"), way));
                    fields.push((Field::Distance, label("distance"), distance.to_string()));
                }
                Value::Flag(_) => {}
            }
        }
        fields
    }

    fn items(&self, level: &Level, ui: &Ui) -> Vec<Item<Field>> {
        let fields = self.fields(level, ui).into_iter();
        let rows = fields.map(|(field, label, value)| (label, Widget::Choice(value), field));
        let rows = rows.chain([(ui.say("done"), Widget::Button, Field::Done)]);
        let places = ui.column(self.area.min.x, self.area.min.y, WIDTH);
        rows.zip(places)
            .map(|((label, kind, field), area)| Item::new(area, label, kind, field))
            .collect()
    }

    /// Returns whether it is still open. A change that would not fit the map is not made.
    pub fn handle(&mut self, level: &mut Level, signal: &Signal, ui: &mut Ui) -> bool {
        let items = self.items(level, ui);
        match self.menu.handle(&items, signal, ui) {
            Some((Field::Done, _)) => return false,
            Some((field, gesture)) => self.change(level, field, gesture),
            None => {}
        }
        !signal.is_back()
    }

    /// Such a click closes it, and is still meant for whatever it is on.
    pub fn is_clicked_past(&self, signal: &Signal, ui: &Ui) -> bool {
        matches!(signal.input, Input::Mouse(_, true))
            && !self.area.grown(8).contains(ui.controls.pointer)
    }

    fn change(&self, level: &mut Level, field: Field, gesture: Gesture) {
        let cell = level.map.get(self.cell);
        if let (Field::CellLetter, Some(letter)) = (field, cell.letter()) {
            let changed = cell.with_letter(gesture.cycle(Letter::VARIANTS, letter));
            // The cells of a door are one thing, and plates side by side are not.
            return match cell.kind.row().wiring {
                Wiring::Obeys => flood(level, self.cell, changed),
                _ => level.map.set(self.cell, changed),
            };
        }
        let Some(mut object) = self.object(level) else { return };
        let (at, (way, distance)) = (object.at, path_of(&object));
        match field {
            Field::Key(key) if object.kind.goes_on().is_some() => {
                let numbers: Vec<u16> =
                    (key.range.start().saturating_sub(1)..=*key.range.end()).collect();
                object.set(
                    key.name,
                    Value::Number(gesture.cycle(&numbers, object.number(key.name) as u16)),
                );
            }
            Field::Key(key) => {
                let value = object.get(key.name).unwrap_or(key.usual);
                object.set(key.name, stepped(key, value, gesture));
            }
            Field::Way => {
                let mut next = way;
                for _ in 1..Direction::VARIANTS.len() {
                    next = gesture.cycle(Direction::VARIANTS, next);
                    object.set("to", Value::FarEnd(at + next.step() * distance));
                    object = object.cut_to(&level.map);
                    if object.far_end() != Some(at) {
                        break;
                    }
                }
            }
            Field::Distance => {
                object.set("to", Value::FarEnd(at + way.step() * (distance + gesture.step())))
            }
            Field::CellLetter | Field::Done => {}
        }
        if object.fits(&level.map).is_ok() {
            let (index, end) = (object_at(level, self.cell), level.objects.len());
            let is_present = Some(&object) != absent_object(level, at).as_ref();
            level.objects.splice(
                index.map_or(end..end, |index| index..index + 1),
                is_present.then_some(object),
            );
        }
    }

    pub fn draw(&self, list: &mut DrawList, level: &Level, ui: &Ui) {
        let items = self.items(level, ui);
        panel(list, self.area.grown(8));
        self.menu.draw(list, &items);
    }
}
