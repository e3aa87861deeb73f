use std::path::PathBuf;

use glam::{IVec2, Vec2};

use crate::store::settings::{MouseButton, PadButton};

/// All that the window tells the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A second press with no release between is the key repeating.
    Key(Key, bool),
    /// Typed, or committed by an input method.
    Text(String),
    /// What an input method is still putting together.
    Composing(String),
    /// In the picture's pixels.
    Pointer(IVec2),
    Mouse(MouseButton, bool),
    /// Notches, away from the player.
    Wheel(i32),
    Pad(PadButton, bool),
    /// From -1 to 1, with y upward.
    Stick(Stick, Vec2),
    PadPlugged(bool),
    Focus(bool),
    Dropped(PathBuf),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// Where it is, by its name on a US keyboard.
    pub position: &'static str,
    /// What it types with no modifier.
    pub types: Option<char>,
}

impl Key {
    /// The Latin letter on the key. Keyboards for other alphabets are marked with the US ones too.
    pub fn mark(self) -> Option<char> {
        match self.types {
            Some(letter) if letter.is_ascii() => {
                letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase())
            }
            _ => self
                .position
                .strip_prefix("Key")?
                .chars()
                .next()
                .map(|letter| letter.to_ascii_lowercase()),
        }
    }
}
