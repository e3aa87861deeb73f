use std::collections::BTreeMap;

use keyboard_types::Code;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Control, MouseButton, PadButton, Source};

impl Control {
    /// Keys for the hands go by position, and keys that stand for a word by their mark.
    pub fn usual(self) -> Vec<Source> {
        use Source::{Key, Marked, Mouse, Pad};
        match self {
            Self::Left => vec![Key(Code::KeyA), Key(Code::ArrowLeft), Pad(PadButton::Left)],
            Self::Right => vec![Key(Code::KeyD), Key(Code::ArrowRight), Pad(PadButton::Right)],
            Self::Jump => vec![Key(Code::Space), Pad(PadButton::South)],
            Self::Die => vec![Marked('y'), Pad(PadButton::North)],
            Self::Grab => vec![
                Mouse(MouseButton::Left),
                Key(Code::KeyJ),
                Pad(PadButton::RightTrigger),
                Pad(PadButton::West),
            ],
            Self::Drop => vec![Mouse(MouseButton::Right), Key(Code::KeyK), Pad(PadButton::East)],
            Self::AimUp => vec![Key(Code::KeyW), Key(Code::ArrowUp), Pad(PadButton::Up)],
            Self::AimDown => vec![Key(Code::KeyS), Key(Code::ArrowDown), Pad(PadButton::Down)],
            Self::Retry => vec![Key(Code::Backspace), Pad(PadButton::Select)],
            Self::Rewind => vec![Key(Code::KeyQ), Pad(PadButton::LeftShoulder)],
            Self::Forward => vec![Key(Code::KeyE), Pad(PadButton::RightShoulder)],
            Self::Restart => vec![Marked('r')],
            Self::TakeBack => vec![Marked('u')],
            Self::RemoveGhost => vec![Key(Code::Delete)],
            Self::Timeline => vec![Marked('t'), Pad(PadButton::LeftTrigger)],
            Self::Inspect => vec![Key(Code::Tab), Marked('i'), Pad(PadButton::RightStick)],
            Self::Hint => vec![Marked('h')],
            Self::Pause => vec![Key(Code::Escape), Pad(PadButton::Start)],
        }
    }

    /// The pause menu or the pointer does these too, so they may have no button.
    fn is_in_menu(self) -> bool {
        matches!(
            self,
            Self::Restart
                | Self::RemoveGhost
                | Self::TakeBack
                | Self::Timeline
                | Self::Inspect
                | Self::Hint
        )
    }
}

/// What works each control. No source works two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Control, Sources>")]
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
        Self(Control::VARIANTS.iter().map(|&control| (control, control.usual())).collect())
    }
}

/// A list of names, or one alone.
#[derive(Deserialize)]
#[serde(try_from = "toml::Value")]
struct Sources(Vec<Source>);

impl TryFrom<toml::Value> for Sources {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let list = if value.is_array() { value } else { vec![value].into() };
        let sources: Vec<Source> = list.try_into().map_err(|error| error.message().to_owned())?;
        let on_pad = sources.iter().filter(|source| source.is_pad()).count();
        if on_pad.max(sources.len() - on_pad) > Bindings::A_DEVICE {
            return Err(format!(
                "a control has at most {0} keys and {0} gamepad buttons",
                Bindings::A_DEVICE
            ));
        }
        Ok(Self(sources))
    }
}

impl TryFrom<BTreeMap<Control, Sources>> for Bindings {
    type Error = String;

    /// What the player has bound is taken from the control that usually has it.
    fn try_from(given: BTreeMap<Control, Sources>) -> Result<Self, String> {
        let mut bindings = Self::default();
        bindings.0.extend(given.into_iter().map(|(control, sources)| (control, sources.0)));
        let own: Vec<_> =
            bindings.all().filter(|(control, source)| !control.usual().contains(source)).collect();
        for &(control, source) in &own {
            if let Some((other, _)) =
                own.iter().find(|other| other.1 == source && other.0 > control)
            {
                return Err(format!(
                    "{source} is given to both `{}` and `{}`",
                    control.name(),
                    other.name()
                ));
            }
            for (_, sources) in bindings.0.iter_mut().filter(|(other, _)| **other != control) {
                sources.retain(|&other| other != source);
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

    pub fn all(&self) -> impl Iterator<Item = (Control, Source)> {
        self.0
            .iter()
            .flat_map(|(&control, sources)| sources.iter().map(move |&source| (control, source)))
    }

    /// Those that have lost every usual key to the player's other bindings, and are in no menu.
    pub fn without_keys(&self) -> impl Iterator<Item = Control> {
        let needs_one = |control: &Control| !control.is_in_menu() && *control != Control::Pause;
        let was_taken = |control: &Control| {
            control.usual().into_iter().all(|source| {
                source.is_pad() || self.control(source).is_some_and(|owner| owner != *control)
            })
        };
        Control::VARIANTS
            .iter()
            .copied()
            .filter(needs_one)
            .filter(was_taken)
            .filter(|&control| self.on_device(control, false).is_empty())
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
