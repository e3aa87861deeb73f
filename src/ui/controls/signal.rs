use keyboard_types::Code;

use crate::level::Direction;
use crate::store::settings::{Control, MouseButton, PadButton, Source};
use crate::ui::{Input, Key};

/// What an input means to a menu. These are not rebound, so that no binding can lock a player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Move(Direction),
    Confirm,
    Back,
}

/// An input and its meanings.
#[derive(Clone, Debug)]
pub struct Signal {
    pub input: Input,
    /// A control going down or up. Never a repeat.
    pub control: Option<(Control, bool)>,
    pub nav: Option<Nav>,
    pub is_repeat: bool,
    /// The Latin letter on the key, if it is one.
    pub letter: Option<char>,
}

impl Signal {
    pub(super) fn of(input: Input) -> Self {
        Self { input, control: None, nav: None, is_repeat: false, letter: None }
    }

    /// A key that has just gone down.
    pub fn key(&self) -> Option<Key> {
        self.repeating_key().filter(|_| !self.is_repeat)
    }

    pub fn repeating_key(&self) -> Option<Key> {
        if let Input::Key(key, true) = self.input { Some(key) } else { None }
    }

    /// Any key or button that has just gone down.
    pub fn pressed_source(&self) -> Option<Source> {
        source_of(&self.input)
            .filter(|&(_, down)| down && !self.is_repeat)
            .map(|(source, _)| source)
    }

    /// The same, but a key that the system has made another counts as that one.
    pub fn shortcut(&self) -> Option<Source> {
        self.key().map(|key| Source::Key(key.code)).or(self.pressed_source())
    }

    pub fn presses(&self, control: Control) -> bool {
        self.control == Some((control, true))
    }

    pub fn is_back(&self) -> bool {
        self.nav == Some(Nav::Back)
    }

    /// The player can no longer be playing.
    pub fn is_interruption(&self) -> bool {
        matches!(self.input, Input::Focus(false) | Input::PadPlugged(false))
    }
}

pub(super) fn source_of(input: &Input) -> Option<(Source, bool)> {
    match *input {
        Input::Key(key, down) => Some((Source::Key(key.place), down)),
        Input::Mouse(button, down) => Some((Source::Mouse(button), down)),
        Input::Button(control, down) => Some((Source::Touch(control), down)),
        Input::Pad(button, down) => Some((Source::Pad(button), down)),
        _ => None,
    }
}

pub(super) fn nav_of(source: Source, typing: bool) -> Option<Nav> {
    use Direction::{Down, Left, Right, Up};
    Some(match source {
        Source::Key(Code::KeyW | Code::KeyA | Code::KeyS | Code::KeyD | Code::Space) if typing => {
            return None;
        }
        Source::Key(Code::ArrowUp | Code::KeyW) | Source::Pad(PadButton::Up) => Nav::Move(Up),
        Source::Key(Code::ArrowDown | Code::KeyS) | Source::Pad(PadButton::Down) => Nav::Move(Down),
        Source::Key(Code::ArrowLeft | Code::KeyA) | Source::Pad(PadButton::Left) => Nav::Move(Left),
        Source::Key(Code::ArrowRight | Code::KeyD) | Source::Pad(PadButton::Right) => {
            Nav::Move(Right)
        }
        Source::Key(Code::Enter | Code::NumpadEnter | Code::Space)
        | Source::Pad(PadButton::South) => Nav::Confirm,
        Source::Key(Code::Escape)
        | Source::Pad(PadButton::East)
        | Source::Mouse(MouseButton::Right) => Nav::Back,
        _ => return None,
    })
}
