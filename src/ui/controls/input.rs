use glam::{IVec2, Vec2};
use keyboard_types::Code;

use crate::store::Name;
use crate::store::settings::{Control, MouseButton, PadButton};

/// All that the window tells the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A second press with no release between is the key repeating.
    Key(Key, bool),
    /// What each key types with no modifier, from a platform that can tell before it is pressed.
    Layout(Vec<(Code, char)>),
    /// Typed, or committed by an input method.
    Text(String),
    /// From the clipboard.
    Pasted(String),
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
    /// A finger, by a number of its own, in the picture's pixels.
    Touch(i32, TouchPhase, IVec2),
    /// A finger has dragged a list by so many rows, to bring later ones into sight.
    Scroll(i32),
    /// A finger has begun to drag sideways, which only a slider heeds.
    Slide,
    /// What a finger on one of the on-screen buttons comes to.
    Button(Control, bool),
    Focus(bool),
    Dropped(Name),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
    /// The system has taken it, as for a swipe from the edge.
    Cancel,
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

impl Key {
    /// What the system has made of the key at `place`, given its `meaning` as a browser names that.
    pub fn code_for(place: Code, meaning: &str) -> Code {
        let meaning = meaning.replace("Super", "Meta");
        let code = match &*meaning {
            "Escape" | "Backspace" | "Tab" | "Enter" | "CapsLock" => meaning.parse().ok(),
            "Control" | "Shift" | "Alt" | "Meta" => format!("{meaning}Left").parse().ok(),
            "AltGraph" => Some(Code::Unidentified),
            _ => None,
        };
        // A right Shift is still the right one, whatever is bound to the left.
        code.filter(|_| !place.to_string().contains(&meaning)).unwrap_or(place)
    }
}
