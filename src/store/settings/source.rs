use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    Up,
    Down,
    Left,
    Right,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
}

/// Behind an alias, so that serde does not try to borrow it from the file.
type Position = &'static str;

/// Something that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Source {
    /// A key by where it is, whatever is marked on it, under its name on a US keyboard: `KeyA`.
    Key(Position),
    /// The key that is marked with this letter, wherever it is: `Y`.
    Marked(char),
    Mouse(MouseButton),
    Pad(PadButton),
}

/// The standard names of key positions, as web browsers also use them.
const KEYS: &str = "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ \
    KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 \
    Digit8 Digit9 ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter Escape Backspace Tab Delete Insert \
    Home End PageUp PageDown ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight SuperLeft \
    SuperRight CapsLock Backquote Minus Equal BracketLeft BracketRight Backslash IntlBackslash Semicolon \
    Quote Comma Period Slash Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 \
    Numpad9 NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter F1 F2 F3 F4 F5 \
    F6 F7 F8 F9 F10 F11 F12";

impl Source {
    /// The key position of this name, in any letter case.
    pub fn key_name(name: &str) -> Option<&'static str> {
        KEYS.split_whitespace().find(|key| key.eq_ignore_ascii_case(name))
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    fn buttons() -> impl Iterator<Item = Self> {
        use PadButton::*;
        let pad = [
            South,
            East,
            West,
            North,
            Up,
            Down,
            Left,
            Right,
            LeftShoulder,
            RightShoulder,
            LeftTrigger,
            RightTrigger,
            LeftStick,
            RightStick,
            Select,
            Start,
        ];
        [MouseButton::Left, MouseButton::Right, MouseButton::Middle]
            .map(Self::Mouse)
            .into_iter()
            .chain(pad.map(Self::Pad))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(name) => out.write_str(name),
            Self::Marked(letter) => write!(out, "{}", letter.to_ascii_uppercase()),
            Self::Mouse(button) => write!(out, "Mouse{button:?}"),
            Self::Pad(button) => write!(out, "Pad{button:?}"),
        }
    }
}

impl From<Source> for String {
    fn from(source: Source) -> Self {
        source.to_string()
    }
}

impl TryFrom<String> for Source {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let mut named = Self::buttons().chain(('a'..='z').map(Self::Marked));
        let known = Self::key_name(&name)
            .map(Self::Key)
            .or_else(|| named.find(|known| known.to_string().eq_ignore_ascii_case(&name)));
        known.ok_or_else(|| format!("unknown key or button `{name}`; names are like KeyA, Y, Space, MouseLeft and PadSouth"))
    }
}
