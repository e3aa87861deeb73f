use glam::{IVec2, ivec2};

use super::cell::Cell;
use super::kinds::Kind;
use super::map::Map;
use super::row::{Key, Traits};
use super::value::{Letter, Value};

/// Of an object's text, in letters.
pub const MAX_TEXT: usize = 160;

/// Something laid over the cells because it needs settings or a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    pub kind: Kind,
    pub at: IVec2,
    /// One for each of its kind's keys.
    pub values: Vec<Value>,
    /// What it says, if its kind has text.
    pub text: String,
}

impl Object {
    /// With every setting as usual, and a path, if it has one, of no length.
    pub fn new(kind: Kind, at: IVec2) -> Self {
        let values = kind.row().keys.iter().map(|key| key.usual).collect();
        Self { kind, at: IVec2::ZERO, values, text: String::new() }.moved(at)
    }

    pub fn settings(&self) -> impl Iterator<Item = (&'static Key, Value)> {
        self.kind.row().keys.iter().zip(self.values.iter().copied())
    }

    pub fn get(&self, name: &str) -> Option<Value> {
        self.settings().find(|(key, _)| key.name == name).map(|(_, value)| value)
    }

    /// Does nothing if its kind has no such key.
    pub fn set(&mut self, name: &str, value: Value) {
        if let Some(index) = self.kind.row().keys.iter().position(|key| key.name == name) {
            self.values[index] = value;
        }
    }

    /// A number, tenths, or which of its words. 0 if its kind has no such key.
    pub fn number(&self, name: &str) -> i32 {
        match self.get(name) {
            Some(Value::Number(number) | Value::Tenths(number)) => number.into(),
            Some(Value::Word(index, _)) => index as i32,
            _ => 0,
        }
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(Value::Flag(true))
    }

    pub fn letter(&self) -> Option<Letter> {
        if let Some(Value::Letter(letter)) = self.get("letter") { letter } else { None }
    }

    pub fn far_end(&self) -> Option<IVec2> {
        if let Some(Value::FarEnd(cell)) = self.get("to") { Some(cell) } else { None }
    }

    /// In cells, rightwards from `at`.
    pub fn width(&self) -> i32 {
        self.number("width").max(1)
    }

    pub fn covers(&self, cell: IVec2) -> bool {
        cell.y == self.at.y && (self.at.x..self.at.x + self.width()).contains(&cell.x)
    }

    /// The same object, `by` cells away.
    pub fn moved(mut self, by: IVec2) -> Self {
        self.at += by;
        if let Some(end) = self.far_end() {
            self.set("to", Value::FarEnd(end + by));
        }
        self
    }

    /// With its path and width cut to what `map` has room for.
    pub fn cut_to(mut self, map: &Map) -> Self {
        let width = self.width().min(map.size().x - self.at.x).max(1);
        self.set("width", Value::Number(width as u16));
        if let Some(end) = self.far_end() {
            let last = map.size() - ivec2(width, 1);
            self.set("to", Value::FarEnd(end.min(last).max(IVec2::ZERO)));
        }
        self
    }

    /// Says why the object cannot stand in `map`, if it cannot.
    pub fn fits(&self, map: &Map) -> Result<(), String> {
        let (name, at, end) = (self.kind.name(), self.at, self.far_end().unwrap_or(self.at));
        let right_end = at.max(end).saturating_add(IVec2::X * (self.width() - 1));
        if let Some(outside) = [at, end, right_end].into_iter().find(|&cell| !map.contains(cell)) {
            let last = map.size() - 1;
            return Err(format!("{outside} is outside the map, which runs from [0, 0] to {last}"));
        }
        if let Some(base) = self.kind.goes_on().filter(|&base| map.get(at).kind != base) {
            let base = base.name();
            return Err(format!("there is no {base} at {at} to make {name}; cells count from 0"));
        }
        if self.far_end().is_some() && (at.x == end.x) == (at.y == end.y) {
            return Err(format!("a {name} goes to another cell in its own row or column"));
        }
        let is_solid = self.kind.row().traits.contains(Traits::SOLID) && !self.flag("shelf");
        if is_solid && (0..self.width()).any(|x| map.get(at + IVec2::X * x) == Cell::START) {
            return Err(format!("a solid {name} cannot begin on the start"));
        }
        Ok(())
    }

    /// Its line of a level's fingerprint.
    pub(super) fn canonical(&self) -> String {
        let values: String = self.values.iter().map(|value| format!(" {value}")).collect();
        format!("{} {} {}{values}\n", self.kind.name(), self.at.x, self.at.y)
    }
}
