//! The types of an object's settings.

use std::fmt;

use glam::IVec2;
use strum::{IntoStaticStr, VariantArray, VariantNames};

/// Joins plates and bells to the doors and lifts that they work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Letter {
    A,
    B,
    C,
    D,
}

impl Letter {
    pub fn symbol(self) -> char {
        ['a', 'b', 'c', 'd'][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub fn step(self) -> IVec2 {
        [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X][self as usize]
    }

    pub fn of_step(step: IVec2) -> Option<Self> {
        <Self as VariantArray>::VARIANTS.iter().copied().find(|way| way.step() == step)
    }
}

/// What a prompt can show the key for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Prompt {
    Walk,
    Jump,
    Die,
    Grab,
    Throw,
    Drop,
    Retry,
    Rewind,
    Forward,
    Restart,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u16),
    /// Of a second, written as seconds.
    Tenths(u16),
    /// The editor's palette has an entry for each setting of it.
    Flag(bool),
    Letter(Option<Letter>),
    /// The other end of a path, in the object's own row or column.
    FarEnd(IVec2),
    /// Which of these words.
    Word(usize, &'static [&'static str]),
}

/// As fingerprints have it. They are stored, so this must outlive changes to the file's syntax.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Number(number) | Self::Tenths(number) => number.fmt(out),
            Self::Flag(flag) => flag.fmt(out),
            Self::Letter(letter) => letter.map_or('-', Letter::symbol).fmt(out),
            Self::FarEnd(cell) => write!(out, "{} {}", cell.x, cell.y),
            Self::Word(index, words) => words[index].fmt(out),
        }
    }
}
