use std::fmt;

use strum::VariantArray;

use crate::level::{Kind, Letter, Level, Wiring};

/// Something that makes a level unsound, though it parses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelError {
    NoStart,
    NoExit,
    /// A door, gate or lift has this letter, and nothing switches it on.
    Unworked(Letter),
}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoStart => out.write_str("there is no start `@`"),
            Self::NoExit => out.write_str("there is no exit `*`"),
            Self::Unworked(letter) => write!(
                out,
                "no plate, bell, eye or cord works the doors or lifts of letter `{}`",
                letter.symbol()
            ),
        }
    }
}

pub(super) fn errors(level: &Level) -> Vec<LevelError> {
    let cells = level.map.filled().map(|(_, cell)| (cell.kind, cell.letter()));
    let objects = level.objects.iter().map(|object| (object.kind, object.letter()));
    let mut things: Vec<(Kind, Option<Letter>)> = Vec::new();
    for thing in cells.chain(objects) {
        if !things.contains(&thing) {
            things.push(thing);
        }
    }
    let mut errors = Vec::new();
    for (kind, error) in [(Kind::Start, LevelError::NoStart), (Kind::Exit, LevelError::NoExit)] {
        errors.extend((!things.contains(&(kind, None))).then_some(error));
    }
    for &letter in Letter::VARIANTS {
        let has = |wiring| {
            things.iter().any(|&(kind, of)| of == Some(letter) && kind.row().wiring == wiring)
        };
        if has(Wiring::Obeys) && !has(Wiring::SwitchesOn) {
            errors.push(LevelError::Unworked(letter));
        }
    }
    errors
}
