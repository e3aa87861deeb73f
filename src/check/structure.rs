use std::fmt;

use crate::level::{Cell, Letter, Level, Object};

/// Something that makes a level unsound, though it parses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelError {
    NoStart,
    NoExit,
    /// A door, gate or lift has this letter, and no plate or bell does.
    Unworked(Letter),
}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoStart => out.write_str("there is no start `@`"),
            Self::NoExit => out.write_str("there is no exit `*`"),
            Self::Unworked(letter) => write!(
                out,
                "no plate or bell works the doors or lifts of letter `{}`",
                letter.symbol()
            ),
        }
    }
}

pub(super) fn errors(level: &Level) -> Vec<LevelError> {
    let has = |wanted: Cell| level.map.cells().any(|(_, cell)| cell == wanted);
    let unworked = |&letter: &Letter| {
        let is_lift =
            |object: &Object| matches!(object, Object::Lift(lift) if lift.letter == Some(letter));
        let is_bell =
            |object: &Object| matches!(object, Object::Bell(bell) if bell.letter == letter);
        let needed =
            has(Cell::Door(letter)) || has(Cell::Gate(letter)) || level.objects.iter().any(is_lift);
        needed && !has(Cell::Plate(letter)) && !level.objects.iter().any(is_bell)
    };
    let missing = [(Cell::Start, LevelError::NoStart), (Cell::Exit, LevelError::NoExit)];
    let missing = missing.into_iter().filter_map(|(cell, error)| (!has(cell)).then_some(error));
    missing.chain(Letter::ALL.into_iter().filter(unworked).map(LevelError::Unworked)).collect()
}
