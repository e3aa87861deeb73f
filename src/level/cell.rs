use glam::IVec2;
use serde::{Deserialize, Serialize};

/// Joins plates and bells to the doors and lifts that they work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Letter {
    A,
    B,
    C,
    D,
}

impl Letter {
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    pub fn symbol(self) -> char {
        ['a', 'b', 'c', 'd'][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn step(self) -> IVec2 {
        [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Solid,
    Start,
    Exit,
    /// Pointing this way.
    Spikes(Direction),
    Shelf,
    /// Rising to the right.
    SlopeUp,
    SlopeDown,
    Plate(Letter),
    /// Open while its letter is on.
    Door(Letter),
    /// Shut while its letter is on.
    Gate(Letter),
    Lamp,
    Cracked,
    Spring,
    /// A block that blows a draught this way.
    Vent(Direction),
    Water,
    /// Only ghosts and corpses pass.
    Veil,
    /// Only the player passes, with empty hands.
    Ward,
    Brazier,
}

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> {
        use Cell::*;
        [
            Empty, Solid, Start, Exit, Shelf, SlopeUp, SlopeDown, Cracked, Lamp, Spring, Water,
            Brazier, Veil, Ward,
        ]
        .into_iter()
        .chain(Direction::ALL.map(Spikes))
        .chain(Direction::ALL.map(Vent))
        .chain(Letter::ALL.map(Plate))
        .chain(Letter::ALL.map(Door))
        .chain(Letter::ALL.map(Gate))
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Solid => '#',
            Self::Start => '@',
            Self::Exit => '*',
            Self::Spikes(way) => ['^', '>', 'v', '<'][way as usize],
            Self::Shelf => '-',
            Self::SlopeUp => '/',
            Self::SlopeDown => '\\',
            Self::Plate(letter) => letter.symbol(),
            Self::Door(letter) => letter.symbol().to_ascii_uppercase(),
            Self::Gate(letter) => ['W', 'X', 'Y', 'Z'][letter as usize],
            Self::Lamp => '&',
            Self::Cracked => '%',
            Self::Spring => '+',
            Self::Vent(way) => ['!', '}', '|', '{'][way as usize],
            Self::Water => '~',
            Self::Veil => ':',
            Self::Ward => '=',
            Self::Brazier => '$',
        }
    }

    /// Case tells plates from doors; for the other letters it does not matter.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let exact = Self::all().find(|cell| cell.symbol() == symbol);
        exact.or_else(|| Self::all().find(|cell| cell.symbol().eq_ignore_ascii_case(&symbol)))
    }

    /// Whether the rules keep something for this cell that changes during a turn.
    pub fn has_state(self) -> bool {
        use Cell::*;
        matches!(self, Plate(_) | Door(_) | Gate(_) | Lamp | Cracked | Vent(_))
    }
}
