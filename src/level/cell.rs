use std::sync::LazyLock;

use strum::VariantArray;

use super::kinds::Kind;
use super::row::Variants;
use super::value::{Direction, Letter};

/// One symbol of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub kind: Kind,
    /// Which of its kind's symbols.
    pub variant: u8,
}

impl Cell {
    pub const EMPTY: Self = Self::of(Kind::Empty);
    pub const SOLID: Self = Self::of(Kind::Solid);
    pub const START: Self = Self::of(Kind::Start);
    pub const EXIT: Self = Self::of(Kind::Exit);
    pub const SLOPE_UP: Self = Self::of(Kind::Slope);
    pub const SLOPE_DOWN: Self = Self { kind: Kind::Slope, variant: 1 };

    /// The kind's first variant.
    pub const fn of(kind: Kind) -> Self {
        Self { kind, variant: 0 }
    }

    pub fn variants_of(kind: Kind) -> impl Iterator<Item = Self> {
        (0..kind.row().symbols.len() as u8).map(move |variant| Self { kind, variant })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Kind::all().flat_map(Self::variants_of)
    }

    pub fn symbol(self) -> char {
        self.kind.row().symbols.as_bytes()[usize::from(self.variant)].into()
    }

    /// Case tells plates from doors; for the other letters it does not matter.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        static BY_SYMBOL: LazyLock<[Option<Cell>; 128]> = LazyLock::new(|| {
            std::array::from_fn(|code| {
                let symbol = char::from(code as u8);
                let exact = Cell::all().find(|cell| cell.symbol() == symbol);
                exact.or_else(|| {
                    Cell::all().find(|cell| cell.symbol().eq_ignore_ascii_case(&symbol))
                })
            })
        });
        *BY_SYMBOL.get(symbol as usize)?
    }

    pub fn letter(self) -> Option<Letter> {
        let has_letter = self.kind.row().variants == Variants::Letters;
        has_letter.then(|| Letter::VARIANTS[usize::from(self.variant)])
    }

    pub fn with_letter(self, letter: Letter) -> Self {
        Self { variant: letter as u8, ..self }
    }

    /// With left and right swapped.
    pub fn mirrored(self) -> Self {
        match (self.kind, self.way()) {
            (Kind::Slope | Kind::Belt, _) => Self { variant: self.variant ^ 1, ..self },
            (_, Some(Direction::Left | Direction::Right)) => {
                Self { variant: self.variant ^ 2, ..self }
            }
            _ => self,
        }
    }

    pub fn way(self) -> Option<Direction> {
        let has_way = self.kind.row().variants == Variants::Ways;
        has_way.then(|| Direction::VARIANTS[usize::from(self.variant)])
    }
}
