//! What the table of kinds can say about a kind.

use std::ops::RangeInclusive;

use bitflags::bitflags;

use super::value::Value;

#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// In a map, one for each variant. With none, the kind is an object. `?` is never one.
    pub symbols: &'static str,
    pub variants: Variants,
    /// An object's keys, besides `kind` and `at`. Their order is part of a level's fingerprint.
    pub keys: &'static [Key],
    pub traits: Traits,
    pub shape: Shape,
    pub wiring: Wiring,
    pub group: Group,
    /// It changes during a turn, so it counts towards a level's limit of mechanisms.
    pub has_state: bool,
    /// A body can change it just by being there, and so change the path of an earlier turn's ghost.
    /// Whatever switches a letter on can anyway.
    pub feels_bodies: bool,
    /// It treats a ghost otherwise than it did the player whose keys that repeats.
    pub tells_ghosts_apart: bool,
    /// The name of the kind of cell that this object must be on.
    pub goes_on: Option<&'static str>,
    /// The most of it in a level, if that is fewer than of mechanisms in all.
    pub most: Option<usize>,
    /// It plays no part in the rules, or in a level's fingerprint.
    pub is_scenery: bool,
    /// It has a `text` as well as its keys.
    pub has_text: bool,
}

impl Row {
    /// What a row is, wherever it does not say otherwise.
    pub const PLAIN: Self = Self {
        symbols: "",
        variants: Variants::Plain,
        keys: &[],
        traits: Traits::empty(),
        shape: Shape::Whole,
        wiring: Wiring::None,
        group: Group::Things,
        has_state: false,
        feels_bodies: false,
        tells_ghosts_apart: false,
        goes_on: None,
        most: None,
        is_scenery: false,
        has_text: false,
    };
}

/// What tells one of a kind's symbols from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variants {
    Plain,
    /// a, b, c, d.
    Letters,
    /// Up, right, down, left.
    Ways,
}

bitflags! {
    /// How a cell stands in the way of a moving body. They are few and general: whatever else a
    /// mechanism does is in its rules file, and needs none.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Traits: u16 {
        const SOLID = 1;
        /// Solid only within its shape.
        const SLOPE = 1 << 1;
        const SHELF = 1 << 2;
        /// Solid while its mechanism has it shut.
        const SWITCHED = 1 << 3;
        /// A switched cell that a thrown body opens for good.
        const BRITTLE = 1 << 4;
        const STOPS_PLAYER = 1 << 5;
        const STOPS_GHOSTS = 1 << 6;
        /// Corpses float in it.
        const LIQUID = 1 << 7;
        /// Set by the rules, not in the table: a block may come here.
        const TRAVELLED = 1 << 8;
        /// Set by the rules, not in the table: it is more than ground, so look at its kind.
        const SPECIAL = 1 << 9;
        /// Set by the rules, not in the table: it acts on a body that is in it.
        const ACTS = 1 << 10;
        /// Set by the rules, not in the table: a mechanism may feel a body here, or be felt by it.
        const WATCHED = 1 << 11;
        /// Set by the rules, not in the table: the cell below is a slope.
        const OVER_SLOPE = 1 << 12;
        /// A corpse does not slow down on it.
        const SLIPPERY = 1 << 13;
    }
}

/// The pixels of a cell that a body can touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Whole,
    /// Centred on the cell's bottom, in pixels.
    Block {
        width: u8,
        height: u8,
    },
    Spikes,
    Slope,
    /// Whole, but for a few rows of air where it is open at the top.
    Pool,
}

/// What it has to do with its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wiring {
    None,
    SwitchesOn,
    Obeys,
}

/// Where it is in the editor's palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// The room itself. These kinds have no rules file: bodies meet them as they move.
    Ground,
    Things,
    Machines,
    /// What works or is worked by a letter, and notes to the player.
    Lettered,
}

/// One of an object's settings.
#[derive(Clone, Debug)]
pub struct Key {
    pub name: &'static str,
    /// Its type, and what the editor begins with.
    pub usual: Value,
    /// If not, `usual` stands in for it.
    pub is_required: bool,
    /// For a number or tenths.
    pub range: RangeInclusive<u16>,
}

impl Key {
    pub const fn required(name: &'static str, usual: Value) -> Self {
        Self { name, usual, is_required: true, range: 0..=u16::MAX }
    }

    pub const fn optional(name: &'static str, usual: Value) -> Self {
        Self { is_required: false, ..Self::required(name, usual) }
    }

    /// The id of the words beside it in the editor, if it is shown with any.
    pub fn label(&self) -> Option<String> {
        let has_label =
            matches!(self.usual, Value::Number(_) | Value::Tenths(_) | Value::Letter(_));
        has_label.then(|| format!("field-{}", self.name))
    }

    pub const fn within(self, range: RangeInclusive<u16>) -> Self {
        Self { range, ..self }
    }
}
