//! One mechanism's settings and path.

use std::ops::RangeInclusive;

use glam::{IVec2, ivec2};

use super::edits::object_at;
use crate::level::{Cell, Direction, Letter, Level, Lift, Object, Prompt, Tenths};
use crate::sim::Rect;
use crate::ui::context::Context;
use crate::ui::controls::{Input, Signal};
use crate::ui::play::prompt_name;
use crate::ui::widgets::{Gesture, Item, Kind, Menu, ROW, column, panel};
use crate::view::{DrawList, VIEW};

const WIDTH: i32 = 230;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Letter,
    Weight,
    Seconds,
    Way,
    Distance,
    Width,
    Speed,
    Show,
    Done,
}

pub struct SettingsPanel {
    cell: IVec2,
    corner: IVec2,
    menu: Menu,
}

fn letter_name(letter: Option<Letter>, context: &Context) -> String {
    context.say(&format!(
        "letter-{}",
        letter.map_or("none".into(), |letter| letter.symbol().to_string())
    ))
}

fn way_of(lift: &Lift) -> Direction {
    Direction::ALL
        .into_iter()
        .find(|way| way.step() == (lift.to - lift.at).signum())
        .unwrap_or(Direction::Up)
}

fn distance_of(lift: &Lift) -> i32 {
    (lift.to - lift.at).abs().max_element()
}

impl SettingsPanel {
    /// None if there is nothing to set on `cell`. It stands beside `pointer`, clear of the mechanism.
    pub fn open(level: &Level, cell: IVec2, pointer: IVec2, context: &Context) -> Option<Self> {
        let cell = object_at(level, cell).map_or(cell, |index| level.objects[index].at());
        let mut panel = Self { cell, corner: IVec2::ZERO, menu: Menu::default() };
        let rows = panel.fields(level, context).len() as i32;
        let left = if pointer.x < VIEW.x / 2 { pointer.x + 56 } else { pointer.x - 56 - WIDTH };
        panel.corner = ivec2(left, (pointer.y - ROW).clamp(12, VIEW.y - 12 - (rows + 1) * ROW));
        (rows > 0).then_some(panel)
    }

    pub fn cell(&self) -> IVec2 {
        self.cell
    }

    fn fields(&self, level: &Level, context: &Context) -> Vec<(Field, &'static str, String)> {
        let letter = |letter| (Field::Letter, "field-letter", letter_name(letter, context));
        let weight = |weight: u8| (Field::Weight, "field-weight", weight.to_string());
        match (
            object_at(level, self.cell).map(|index| &level.objects[index]),
            level.map.get(self.cell),
        ) {
            (Some(Object::Bell(bell)), _) => vec![
                letter(Some(bell.letter)),
                (Field::Seconds, "field-seconds", f64::from(bell.seconds).to_string()),
            ],
            (Some(Object::Lift(lift)), _) => vec![
                letter(lift.letter),
                (
                    Field::Way,
                    "field-way",
                    context.say(&format!("way-{:?}", way_of(lift)).to_lowercase()),
                ),
                (Field::Distance, "field-distance", distance_of(lift).to_string()),
                (Field::Width, "field-width", lift.width.to_string()),
                (Field::Speed, "field-speed", lift.speed.to_string()),
            ],
            (Some(&Object::Prompt { show, .. }), _) => {
                vec![(Field::Show, "", context.say(&format!("prompt-{}", prompt_name(show))))]
            }
            (Some(&Object::Heavy { weight: bodies, .. }), Cell::Plate(of)) => {
                vec![letter(Some(of)), weight(bodies)]
            }
            (_, Cell::Plate(of)) => vec![letter(Some(of)), weight(1)],
            (_, Cell::Door(of) | Cell::Gate(of)) => vec![letter(Some(of))],
            _ => Vec::new(),
        }
    }

    fn items(&self, level: &Level, context: &Context) -> Vec<Item<Field>> {
        let mut places = column(self.corner.x, self.corner.y, WIDTH);
        let choice = |((field, id, value), area): ((Field, &str, String), Rect)| {
            Item::new(
                area,
                if id.is_empty() { String::new() } else { context.say(id) },
                Kind::Choice(value),
                field,
            )
        };
        let mut items: Vec<_> =
            self.fields(level, context).into_iter().zip(&mut places).map(choice).collect();
        items
            .extend(places.next().map(|area| Item::button(area, context.say("done"), Field::Done)));
        items
    }

    fn area(items: &[Item<Field>]) -> Rect {
        items.iter().map(|item| item.area).reduce(Rect::union).unwrap_or_default().grown(8)
    }

    /// Returns whether it is still open. A change that would not fit the map is not made.
    pub fn handle(&mut self, level: &mut Level, signal: &Signal, context: &mut Context) -> bool {
        let items = self.items(level, context);
        let clicked_away = matches!(signal.input, Input::Mouse(_, true))
            && !Self::area(&items).contains(context.controls.pointer);
        match self.menu.handle(&items, signal, context) {
            Some((Field::Done, _)) => return false,
            Some((field, gesture)) => self.change(level, field, gesture),
            None => {}
        }
        !clicked_away && !signal.is_back()
    }

    fn change(&self, level: &mut Level, field: Field, gesture: Gesture) {
        let stepped = |value: u8, range: RangeInclusive<u8>| {
            value.saturating_add_signed(gesture.step() as i8).clamp(*range.start(), *range.end())
        };
        let index = object_at(level, self.cell);
        let mut object = index.map(|index| level.objects[index].clone());
        match (&mut object, field) {
            (Some(Object::Bell(bell)), Field::Letter) => {
                bell.letter = gesture.cycle(&Letter::ALL, bell.letter)
            }
            (Some(Object::Bell(bell)), _) => {
                bell.seconds = Tenths(
                    ((i32::from(bell.seconds.0) / 5 + gesture.step()) * 5)
                        .clamp(5, (*Tenths::RANGE.end()).into()) as u16,
                )
            }
            (Some(Object::Lift(lift)), Field::Letter) => {
                lift.letter = gesture.cycle(
                    &[None, Some(Letter::A), Some(Letter::B), Some(Letter::C), Some(Letter::D)],
                    lift.letter,
                )
            }
            (Some(Object::Lift(lift)), Field::Way) => {
                let last = level.map.size() - ivec2(lift.width.into(), 1);
                let ends = std::iter::successors(Some(way_of(lift)), |&way| {
                    Some(gesture.cycle(&Direction::ALL, way))
                })
                .skip(1)
                .take(3);
                lift.to = ends
                    .map(|way| (lift.at + way.step() * distance_of(lift)).clamp(IVec2::ZERO, last))
                    .find(|&to| to != lift.at)
                    .unwrap_or(lift.to);
            }
            (Some(Object::Lift(lift)), Field::Distance) => {
                lift.to += way_of(lift).step() * gesture.step()
            }
            (Some(Object::Lift(lift)), Field::Width) => {
                lift.width = stepped(lift.width, Lift::WIDTHS)
            }
            (Some(Object::Lift(lift)), _) => lift.speed = stepped(lift.speed, Lift::SPEEDS),
            (Some(Object::Prompt { show, .. }), _) => *show = gesture.cycle(&Prompt::ALL, *show),
            (heavy, Field::Weight) => {
                let weight = gesture.cycle(
                    &[1, 2, 3],
                    if let Some(Object::Heavy { weight, .. }) = heavy { *weight } else { 1 },
                );
                *heavy = (weight > 1).then_some(Object::Heavy { at: self.cell, weight });
            }
            _ => {
                let next = |letter| gesture.cycle(&Letter::ALL, letter);
                match level.map.get(self.cell) {
                    Cell::Plate(letter) => level.map.set(self.cell, Cell::Plate(next(letter))),
                    Cell::Door(letter) => {
                        super::edits::flood(level, self.cell, Cell::Door(next(letter)))
                    }
                    Cell::Gate(letter) => {
                        super::edits::flood(level, self.cell, Cell::Gate(next(letter)))
                    }
                    _ => {}
                }
            }
        }
        if object.as_ref().is_none_or(|object| object.fits(&level.map).is_ok()) {
            let end = level.objects.len();
            level.objects.splice(index.map_or(end..end, |index| index..index + 1), object);
        }
    }

    pub fn draw(&self, list: &mut DrawList, level: &Level, context: &Context) {
        let items = self.items(level, context);
        panel(list, Self::area(&items));
        self.menu.draw(list, &items);
    }
}
