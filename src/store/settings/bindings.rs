use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{MouseButton, PadButton, Source};

/// Something that a player can do in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Left,
    Right,
    Jump,
    Die,
    Grab,
    Drop,
    AimUp,
    AimDown,
    Retry,
    Rewind,
    Forward,
    Restart,
    TakeBack,
    Hint,
    Pause,
}

impl Control {
    pub const ALL: [Self; 15] = {
        use Control::*;
        [
            Left, Right, Jump, Die, Grab, Drop, AimUp, AimDown, Retry, Rewind, Forward, Restart,
            TakeBack, Hint, Pause,
        ]
    };

    /// As `settings.toml` spells it.
    pub fn name(self) -> &'static str {
        [
            "left",
            "right",
            "jump",
            "die",
            "grab",
            "drop",
            "aim_up",
            "aim_down",
            "retry",
            "rewind",
            "forward",
            "restart",
            "take_back",
            "hint",
            "pause",
        ][self as usize]
    }

    /// Keys for the hands go by position, and keys that stand for a word by their mark.
    fn usual(self) -> Vec<Source> {
        use Source::{Key, Marked, Mouse, Pad};
        match self {
            Self::Left => vec![Key("KeyA"), Key("ArrowLeft"), Pad(PadButton::Left)],
            Self::Right => vec![Key("KeyD"), Key("ArrowRight"), Pad(PadButton::Right)],
            Self::Jump => vec![Key("Space"), Pad(PadButton::South)],
            Self::Die => vec![Marked('y'), Pad(PadButton::North)],
            Self::Grab => vec![
                Mouse(MouseButton::Left),
                Key("KeyJ"),
                Pad(PadButton::RightTrigger),
                Pad(PadButton::West),
            ],
            Self::Drop => vec![Mouse(MouseButton::Right), Key("KeyK"), Pad(PadButton::East)],
            Self::AimUp => vec![Key("KeyW"), Key("ArrowUp"), Pad(PadButton::Up)],
            Self::AimDown => vec![Key("KeyS"), Key("ArrowDown"), Pad(PadButton::Down)],
            Self::Retry => vec![Key("Backspace"), Pad(PadButton::Select)],
            Self::Rewind => vec![Key("KeyQ"), Pad(PadButton::LeftShoulder)],
            Self::Forward => vec![Key("KeyE"), Pad(PadButton::RightShoulder)],
            Self::Restart => vec![Marked('r')],
            Self::TakeBack => vec![Marked('u')],
            Self::Hint => vec![Marked('h')],
            Self::Pause => vec![Key("Escape"), Pad(PadButton::Start)],
        }
    }

    /// The pause menu does these too, so they may have no button.
    fn is_in_menu(self) -> bool {
        matches!(self, Self::Restart | Self::TakeBack | Self::Hint)
    }
}

/// What works each control. No source works two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Control, Vec<Source>>")]
pub struct Bindings(BTreeMap<Control, Vec<Source>>);

/// The source was already another control's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// That control lost it, and got the replaced source if there was one.
    TakenFrom(Control),
    /// Nothing changed: that control would have been left with no way to work it.
    Needed(Control),
}

impl Default for Bindings {
    fn default() -> Self {
        Self(Control::ALL.map(|control| (control, control.usual())).into())
    }
}

impl TryFrom<BTreeMap<Control, Vec<Source>>> for Bindings {
    type Error = String;

    fn try_from(given: BTreeMap<Control, Vec<Source>>) -> Result<Self, String> {
        let mut bindings = Self::default();
        bindings.0.extend(given);
        for (control, sources) in &bindings.0 {
            if [false, true]
                .into_iter()
                .any(|pad| bindings.on_device(*control, pad).len() > Self::A_DEVICE)
            {
                return Err(format!(
                    "`{}` has more than {} keys, or gamepad buttons",
                    control.name(),
                    Self::A_DEVICE
                ));
            }
            if let Some((source, other)) = sources.iter().find_map(|&source| {
                Some((source, bindings.control(source).filter(|first| first != control)?))
            }) {
                return Err(format!(
                    "{source} is given to both `{}` and `{}`",
                    other.name(),
                    control.name()
                ));
            }
        }
        Ok(bindings)
    }
}

impl Bindings {
    /// How many sources a control can have on the keyboard and mouse, and how many on the gamepad.
    pub const A_DEVICE: usize = 2;

    pub fn control(&self, source: Source) -> Option<Control> {
        self.0.iter().find(|(_, sources)| sources.contains(&source)).map(|(&control, _)| control)
    }

    pub fn on_device(&self, control: Control, pad: bool) -> Vec<Source> {
        self.0[&control].iter().copied().filter(|source| source.is_pad() == pad).collect()
    }

    /// Makes `source` the `place`th that works `control` on its device. `known_as` is how the same
    /// key is bound already, if it is: by position or by mark.
    pub fn bind(
        &mut self,
        control: Control,
        place: usize,
        source: Source,
        known_as: Source,
    ) -> Option<Conflict> {
        let replaced = self.on_device(control, source.is_pad()).get(place).copied();
        let owner = self.control(known_as);
        if let Some(owner) = owner {
            let is_last = replaced.is_none() && self.on_device(owner, source.is_pad()).len() == 1;
            if owner == control {
                return None;
            } else if is_last && !owner.is_in_menu() {
                return Some(Conflict::Needed(owner));
            }
            self.exchange(owner, Some(known_as), replaced);
        }
        self.exchange(control, replaced, Some(source));
        owner.map(Conflict::TakenFrom)
    }

    fn exchange(&mut self, control: Control, old: Option<Source>, new: Option<Source>) {
        let sources = self.0.entry(control).or_default();
        let place = sources.iter().position(|&source| Some(source) == old);
        sources.splice(place.map_or(sources.len()..sources.len(), |place| place..place + 1), new);
    }
}
