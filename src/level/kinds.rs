//! The table of kinds: a row for everything that can be in a level. Reading, writing, limits and the
//! editor follow from it. `docs/architecture.md` says how to add one.

use glam::IVec2;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::row::{Group, Key, Row, Shape, Traits, Variants, Wiring};
use super::value::{Direction, Letter, Prompt, Value};

macro_rules! kinds {
    ($($(#[$comment:meta])* $kind:ident { $($field:ident: $value:expr),* $(,)? })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr, EnumString)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Kind {
            $($(#[$comment])* $kind),*
        }

        static ROWS: &[Row] = &[$(Row { $($field: $value,)* ..Row::PLAIN }),*];
    };
}

const PAD: Shape = Shape::Block { width: 12, height: 2 };

kinds! {
    Empty { symbols: ".", group: Group::Ground }
    Solid { symbols: "#", group: Group::Ground, traits: Traits::SOLID }
    Start { symbols: "@", group: Group::Ground }
    Exit { symbols: "*", group: Group::Ground, shape: Shape::Block { width: 8, height: 16 } }
    Shelf { symbols: "-", group: Group::Ground, traits: Traits::SHELF }
    /// Rising to the right, then falling.
    Slope { symbols: r"/\", group: Group::Ground, traits: Traits::SLOPE, shape: Shape::Slope }

    Cracked { symbols: "%", traits: Traits::SWITCHED.union(Traits::BRITTLE), has_state: true }
    Lamp { symbols: "&", has_state: true }
    Spring { symbols: "+", shape: PAD }
    Water { symbols: "~", traits: Traits::LIQUID, shape: Shape::Pool }
    Brazier { symbols: "$", shape: Shape::Block { width: 12, height: 10 } }
    Veil { symbols: ":", traits: Traits::STOPS_PLAYER, tells_ghosts_apart: true }
    Ward { symbols: "=", traits: Traits::STOPS_GHOSTS, tells_ghosts_apart: true }
    Spikes { symbols: "^>v<", variants: Variants::Ways, shape: Shape::Spikes }
    Ice {
        symbols: "i",
        traits: Traits::SWITCHED.union(Traits::SLIPPERY),
        has_state: true,
        feels_bodies: true,
    }
    Mirror { symbols: "m", shape: Shape::Block { width: 4, height: 16 }, tells_ghosts_apart: true }

    /// `at` and `to` are its leftmost cell at each end, and its speed is in tiles a second.
    Lift {
        keys: &[
            Key::required("to", Value::FarEnd(IVec2::ZERO)),
            Key::optional("width", Value::Number(2)).within(1..=8),
            Key::optional("speed", Value::Number(3)).within(1..=8),
            Key::optional("shelf", Value::Flag(false)),
            Key::optional("letter", Value::Letter(None)),
        ],
        traits: Traits::SOLID,
        wiring: Wiring::Obeys,
        group: Group::Machines,
        most: Some(64),
        feels_bodies: true,
    }
    Vent {
        symbols: "!}|{",
        variants: Variants::Ways,
        traits: Traits::SOLID,
        group: Group::Machines,
        has_state: true,
        feels_bodies: true,
    }
    /// Running left, then right.
    Belt { symbols: "()", shape: Shape::Block { width: 16, height: 2 }, group: Group::Machines }
    /// Those of one number lead to each other.
    Hatch { symbols: "123", group: Group::Machines }

    Plate {
        symbols: "abcd",
        variants: Variants::Letters,
        shape: PAD,
        wiring: Wiring::SwitchesOn,
        group: Group::Lettered,
        has_state: true,
    }
    Door {
        symbols: "ABCD",
        variants: Variants::Letters,
        traits: Traits::SWITCHED,
        wiring: Wiring::Obeys,
        group: Group::Lettered,
        has_state: true,
    }
    Gate {
        symbols: "WXYZ",
        variants: Variants::Letters,
        traits: Traits::SWITCHED,
        wiring: Wiring::Obeys,
        group: Group::Lettered,
        has_state: true,
    }
    /// Makes the plate in its cell need `weight` bodies.
    Heavy {
        keys: &[Key::required("weight", Value::Number(2)).within(2..=3)],
        goes_on: Some("plate"),
        group: Group::Lettered,
    }
    Bell {
        keys: &[
            Key::required("letter", Value::Letter(Some(Letter::A))),
            Key::required("seconds", Value::Tenths(30)).within(1..=600),
        ],
        wiring: Wiring::SwitchesOn,
        group: Group::Lettered,
    }
    Eye {
        keys: &[
            Key::required("letter", Value::Letter(Some(Letter::A))),
            Key::required("looks", Value::Word(1, <Direction as VariantNames>::VARIANTS)),
        ],
        wiring: Wiring::SwitchesOn,
        group: Group::Lettered,
    }
    /// It is lit at `at`, and its speed is in tiles a second.
    Cord {
        keys: &[
            Key::required("to", Value::FarEnd(IVec2::ZERO)),
            Key::required("letter", Value::Letter(Some(Letter::A))),
            Key::optional("speed", Value::Number(3)).within(1..=8),
        ],
        wiring: Wiring::SwitchesOn,
        group: Group::Lettered,
        most: Some(64),
    }
    /// It is there to be lit, and changes nothing.
    Sconce { group: Group::Lettered, is_scenery: true, most: Some(1) }
    /// Shows the key for an action.
    Prompt {
        keys: &[Key::required("show", Value::Word(1, <Prompt as VariantNames>::VARIANTS))],
        group: Group::Lettered,
        is_scenery: true,
    }
    /// Shows its text to a player who comes near.
    Sign { group: Group::Lettered, is_scenery: true, has_text: true }
    /// The keeper's cat, which is hard to see until a flame is near.
    Cat { group: Group::Lettered, is_scenery: true, most: Some(1) }
    /// One of the place's props, where the author wants it.
    Scenery {
        keys: &[
            Key::optional("on", Value::Word(0, &["floor", "ceiling", "wall"])),
            Key::optional("look", Value::Number(1)).within(1..=99),
        ],
        group: Group::Lettered,
        is_scenery: true,
    }
}

impl Kind {
    #[inline]
    pub fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// As files, clips and messages have it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_object(self) -> bool {
        self.row().symbols.is_empty()
    }

    pub fn goes_on(self) -> Option<Self> {
        self.row().goes_on?.parse().ok()
    }
}
