use std::fmt;

use keyboard_types::Code;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum MouseButton {
    Left,
    Right,
    Middle,
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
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

/// Something that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Source {
    /// A key by where it is, whatever is marked on it, under its name on a US keyboard: `KeyA`.
    Key(Code),
    /// The key that is marked with this letter, wherever it is: `Y`.
    Marked(char),
    Mouse(MouseButton),
    Pad(PadButton),
    /// A control's own button on a touch screen. It cannot be bound.
    Touch(Control),
}

impl Source {
    /// The key of this name in a browser's `KeyboardEvent.code`, in any letter case.
    pub fn key_named(name: &str) -> Option<Code> {
        const LONGEST: usize = 24;
        let name = name.to_ascii_lowercase().replace("super", "meta");
        if !name.is_ascii() || name.len() > LONGEST {
            return None;
        }
        // The names are of up to three words, and are parsed only with their capitals.
        let capitalised = |(second, third): (usize, usize)| {
            let letter = |(at, letter): (usize, char)| {
                if [0, second, third].contains(&at) { letter.to_ascii_uppercase() } else { letter }
            };
            name.char_indices().map(letter).collect::<String>().parse().ok()
        };
        let mut splits =
            (0..name.len()).flat_map(|third| (0..=third).map(move |second| (second, third)));
        splits.find_map(capitalised).filter(|&code| code != Code::Unidentified)
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    fn buttons() -> impl Iterator<Item = Self> {
        let mouse = MouseButton::VARIANTS.iter().copied().map(Self::Mouse);
        mouse.chain(PadButton::VARIANTS.iter().copied().map(Self::Pad))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(code) => code.fmt(out),
            Self::Marked(letter) => write!(out, "{}", letter.to_ascii_uppercase()),
            Self::Mouse(button) => write!(out, "Mouse{button:?}"),
            Self::Touch(control) => write!(out, "Touch{control:?}"),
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
        let known = Self::key_named(&name)
            .map(Self::Key)
            .or_else(|| named.find(|known| known.to_string().eq_ignore_ascii_case(&name)));
        known.ok_or_else(|| format!("unknown key or button `{name}`; names are like KeyA, Y, Space, MouseLeft and PadSouth"))
    }
}
