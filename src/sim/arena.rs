use std::sync::Arc;

use bitflags::bitflags;
use glam::{IVec2, ivec2};

use super::mask::Mask;
use super::mechanism::Mechanisms;
use super::rect::cell_of;
use super::{BODY, Rect, TILE, Tuning};
use crate::level::{Cell, Direction, Level};

bitflags! {
    /// What a cell may do to a body, so that most look-ups end at one test.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Traits: u16 {
        const SOLID = 1;
        const SLOPE = 1 << 1;
        const SHELF = 1 << 2;
        const DOOR = 1 << 3;
        const CRACKED = 1 << 4;
        const VEIL = 1 << 5;
        const WARD = 1 << 6;
        /// A lift or a lamp may come here.
        const MOVER = 1 << 7;
        const SPIKES = 1 << 8;
        const WALL_SPIKES = 1 << 9;
        const WATER = 1 << 10;
        const FIRE = 1 << 11;
        const SPRING = 1 << 12;
        const PLATE = 1 << 13;
        const EXIT = 1 << 14;
    }
}

impl Traits {
    fn of(cell: Cell) -> Self {
        match cell {
            Cell::Empty | Cell::Start | Cell::Lamp => Self::empty(),
            Cell::Solid | Cell::Vent(_) => Self::SOLID,
            Cell::SlopeUp | Cell::SlopeDown => Self::SLOPE,
            Cell::Shelf => Self::SHELF,
            Cell::Door(_) | Cell::Gate(_) => Self::DOOR,
            Cell::Cracked => Self::CRACKED,
            Cell::Veil => Self::VEIL,
            Cell::Ward => Self::WARD,
            Cell::Spikes(Direction::Up | Direction::Down) => Self::SPIKES,
            Cell::Spikes(_) => Self::SPIKES | Self::WALL_SPIKES,
            Cell::Water => Self::WATER,
            Cell::Brazier => Self::FIRE,
            Cell::Spring => Self::SPRING,
            Cell::Plate(_) => Self::PLATE,
            Cell::Exit => Self::EXIT,
        }
    }
}

/// Solid cells round the map. No probe reaches further out, so look-ups need no edge cases.
const BORDER: i32 = 3;

/// A level made ready to play: everything that no turn changes. Worlds share one.
#[derive(Debug)]
pub struct Arena {
    pub level: Level,
    pub tuning: Tuning,
    /// Where bodies begin, in pixels.
    pub(super) start: IVec2,
    /// The mechanisms as every turn finds them.
    pub(super) mechanisms: Mechanisms,
    stride: usize,
    /// For each cell: its own, then with the cell to its right, the one below, and all four.
    traits: Vec<[Traits; 4]>,
    /// For a plate, door or cracked wall, its index among the mechanisms of its kind.
    slots: Vec<u16>,
}

impl Arena {
    /// A level with no start, which only the editor has, starts in its first cell.
    pub fn new(level: Level, tuning: Tuning) -> Arc<Self> {
        let padded = level.map.size() + 2 * BORDER;
        let cells = (padded.x * padded.y) as usize;
        let mut arena = Self {
            start: level.start().unwrap_or_default() * TILE
                + ivec2((TILE - BODY.x) / 2, TILE - BODY.y),
            mechanisms: Mechanisms::new(&level),
            stride: padded.x as usize,
            traits: vec![[Traits::SOLID; 4]; cells],
            slots: vec![0; cells],
            level,
            tuning,
        };
        for (at, cell) in arena.level.map.cells() {
            let index = arena.index(at);
            arena.traits[index][0] = Traits::of(cell);
        }
        for (at, slot) in arena.mechanisms.slots() {
            let index = arena.index(at);
            arena.slots[index] = slot as u16;
        }
        for at in arena.mechanisms.travelled(&arena.level.map).flat_map(Rect::cells) {
            let index = arena.index(at);
            arena.traits[index][0] |= Traits::MOVER;
        }
        for index in 0..cells - arena.stride - 1 {
            let [own, right, below, across] =
                [0, 1, arena.stride, arena.stride + 1].map(|on| arena.traits[index + on][0]);
            arena.traits[index] = [own, own | right, own | below, own | right | below | across];
        }
        Arc::new(arena)
    }

    /// The map, in pixels.
    pub fn bounds(&self) -> Rect {
        Rect::at(IVec2::ZERO, self.level.map.size() * TILE)
    }

    pub fn mask(&self, cell: IVec2) -> &'static Mask {
        Mask::of(self.level.map.get(cell), self.level.map.get(cell - IVec2::Y))
    }

    pub(super) fn cell_count(&self) -> usize {
        self.traits.len()
    }

    #[inline]
    pub(super) fn index(&self, cell: IVec2) -> usize {
        (cell.y + BORDER) as usize * self.stride + (cell.x + BORDER) as usize
    }

    #[inline]
    pub(super) fn traits(&self, cell: IVec2) -> Traits {
        self.traits[self.index(cell)][0]
    }

    pub(super) fn slot(&self, cell: IVec2) -> usize {
        self.slots[self.index(cell)].into()
    }

    /// The traits of all the cells under an area no larger than a tile.
    #[inline(always)]
    pub(super) fn traits_under(&self, area: Rect) -> Traits {
        let (first, last) = (cell_of(area.min), cell_of(area.max - 1));
        self.traits[self.index(first)]
            [usize::from(last.x != first.x) + 2 * usize::from(last.y != first.y)]
    }

    /// The cells with any of the `wanted` traits whose masks `area` covers.
    pub(super) fn touched(&self, area: Rect, wanted: Traits) -> impl Iterator<Item = IVec2> {
        area.cells().filter(move |&cell| {
            self.traits(cell).intersects(wanted) && self.mask(cell).overlaps(cell, area)
        })
    }

    #[inline]
    pub(super) fn touches(&self, area: Rect, wanted: Traits) -> bool {
        self.traits_under(area).intersects(wanted) && self.touched(area, wanted).next().is_some()
    }
}
