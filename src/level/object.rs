use std::ops::RangeInclusive;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::{Cell, Letter, Map};

/// Something laid over the cells because it needs settings or a path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Object {
    /// Makes the plate in its cell need `weight` bodies.
    Heavy {
        at: IVec2,
        weight: u8,
    },
    Bell(Bell),
    Lift(Lift),
    /// Shows the key for an action.
    Prompt {
        at: IVec2,
        show: Prompt,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bell {
    pub at: IVec2,
    pub letter: Letter,
    pub seconds: Tenths,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lift {
    /// Its leftmost cell at each end of its path.
    pub at: IVec2,
    pub to: IVec2,
    #[serde(default = "Lift::usual_width")]
    pub width: u8,
    /// In tiles a second.
    #[serde(default = "Lift::usual_speed")]
    pub speed: u8,
    /// A one-way shelf instead of a solid block.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shelf: bool,
    /// Goes to `to` while this is on, and back while it is off. Without one it runs to and fro.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub letter: Option<Letter>,
}

impl Lift {
    pub const WIDTHS: RangeInclusive<u8> = 1..=8;
    pub const SPEEDS: RangeInclusive<u8> = 1..=8;

    pub fn usual_width() -> u8 {
        2
    }

    pub fn usual_speed() -> u8 {
        3
    }
}

/// Tenths of a second, written as seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Tenths(pub u16);

impl Tenths {
    pub const RANGE: RangeInclusive<u16> = 1..=600;
}

impl TryFrom<f64> for Tenths {
    type Error = &'static str;

    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        let tenths = (seconds * 10.0).round() as u16;
        Self::RANGE.contains(&tenths).then_some(Self(tenths)).ok_or("`seconds` is from 0.1 to 60")
    }
}

impl From<Tenths> for f64 {
    fn from(time: Tenths) -> Self {
        f64::from(time.0) / 10.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prompt {
    Walk,
    Jump,
    Die,
    Grab,
    Throw,
    Drop,
    Retry,
    Rewind,
    Forward,
    Restart,
    Hint,
}

impl Prompt {
    pub const ALL: [Self; 11] = {
        use Prompt::*;
        [Walk, Jump, Die, Grab, Throw, Drop, Retry, Rewind, Forward, Restart, Hint]
    };
}

impl Object {
    pub const WEIGHTS: RangeInclusive<u8> = 2..=3;

    pub fn at(&self) -> IVec2 {
        match *self {
            Self::Heavy { at, .. }
            | Self::Prompt { at, .. }
            | Self::Bell(Bell { at, .. })
            | Self::Lift(Lift { at, .. }) => at,
        }
    }

    /// The same object, `by` cells away.
    pub fn moved(mut self, by: IVec2) -> Self {
        match &mut self {
            Self::Heavy { at, .. } | Self::Prompt { at, .. } | Self::Bell(Bell { at, .. }) => {
                *at += by
            }
            Self::Lift(lift) => (lift.at, lift.to) = (lift.at + by, lift.to + by),
        }
        self
    }

    /// Says why the object cannot stand in `map`, if it cannot.
    pub fn fits(&self, map: &Map) -> Result<(), String> {
        let inside = |at: IVec2| {
            let last = map.size() - 1;
            let cause = || format!("{at} is outside the map, which runs from [0, 0] to {last}");
            map.contains(at).then_some(()).ok_or_else(cause)
        };
        let within = |key: &str, value: u8, range: RangeInclusive<u8>| {
            let cause = || format!("`{key}` is from {} to {}", range.start(), range.end());
            range.contains(&value).then_some(()).ok_or_else(cause)
        };
        inside(self.at())?;
        match self {
            Self::Heavy { at, .. } if !matches!(map.get(*at), Cell::Plate(_)) => {
                Err(format!("there is no plate at {at} to make heavy; cells count from 0"))
            }
            Self::Heavy { weight, .. } => within("weight", *weight, Self::WEIGHTS),
            Self::Lift(lift) => {
                within("width", lift.width, Lift::WIDTHS)?;
                within("speed", lift.speed, Lift::SPEEDS)?;
                inside(lift.to)?;
                inside(lift.at.max(lift.to) + IVec2::X * (i32::from(lift.width) - 1))?;
                if (lift.at.x == lift.to.x) == (lift.at.y == lift.to.y) {
                    return Err("a lift goes to another cell in its own row or column".into());
                }
                let mut covered =
                    (0..lift.width).map(|column| lift.at + IVec2::X * i32::from(column));
                if !lift.shelf && covered.any(|at| map.get(at) == Cell::Start) {
                    return Err("a solid lift cannot begin on the start".into());
                }
                Ok(())
            }
            Self::Bell(_) | Self::Prompt { .. } => Ok(()),
        }
    }

    /// Spelled out by hand, because fingerprints are stored and must outlive changes to the syntax.
    pub(super) fn canonical(&self) -> String {
        let IVec2 { x, y } = self.at();
        match self {
            Self::Heavy { weight, .. } => format!("heavy {x} {y} {weight}\n"),
            Self::Bell(bell) => {
                format!("bell {x} {y} {} {}\n", bell.letter.symbol(), bell.seconds.0)
            }
            Self::Lift(Lift { to, width, speed, shelf, letter, .. }) => {
                let letter = letter.map_or('-', Letter::symbol);
                format!("lift {x} {y} {} {} {width} {speed} {shelf} {letter}\n", to.x, to.y)
            }
            Self::Prompt { .. } => String::new(),
        }
    }
}
