use glam::{IVec2, Vec2};
use keyboard_types::Code;

use crate::store::Name;
use crate::store::settings::{MouseButton, PadButton};

/// All that the window tells the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A second press with no release between is the key repeating.
    Key(Key, bool),
    /// What each key types with no modifier, from a platform that can tell before it is pressed.
    Layout(Vec<(Code, char)>),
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
    Dropped(Name),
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
    pub place: Code,
    /// The same, unless the system has made it another key, such as Caps Lock made Escape.
    pub code: Code,
    /// What it types with no modifier.
    pub types: Option<char>,
    /// What it types now, with Shift or whatever else is held.
    pub symbol: Option<char>,
}
