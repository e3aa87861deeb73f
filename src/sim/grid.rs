use glam::IVec2;

use super::Rect;
use super::mask::Mask;
use super::rect::cell_of;
use crate::level::{Cell, Kind, Map, Traits};

/// Solid cells round the map. No probe reaches further out, so look-ups need no edge cases.
const BORDER: i32 = 3;

/// The map, laid out so that most questions about a body's surroundings end at one test.
#[derive(Debug)]
pub(super) struct Grid {
    /// Of the map, in cells.
    pub size: IVec2,
    stride: usize,
    cells: Vec<Cell>,
    /// For each cell: its own, then with the cell to its right, the one below, and all four.
    traits: Vec<[Traits; 4]>,
    /// For each cell, a number that its mechanism has filed there to find itself by.
    slots: Vec<u16>,
}

impl Grid {
    pub fn new(map: &Map) -> Self {
        let padded = map.size() + 2 * BORDER;
        let count = (padded.x * padded.y) as usize;
        let mut grid = Self {
            size: map.size(),
            stride: padded.x as usize,
            cells: vec![Cell::SOLID; count],
            traits: vec![[Traits::SOLID; 4]; count],
            slots: vec![0; count],
        };
        for (at, cell) in map.cells() {
            let index = grid.index(at);
            (grid.cells[index], grid.traits[index][0]) = (cell, cell.kind.row().traits);
        }
        grid
    }

    pub fn add_traits(&mut self, cell: IVec2, traits: Traits) {
        let index = self.index(cell);
        self.traits[index][0] |= traits;
    }

    pub fn set_slot(&mut self, cell: IVec2, slot: usize) {
        let index = self.index(cell);
        self.slots[index] = slot as u16;
    }

    /// For once every cell has its traits.
    pub fn join_neighbours(&mut self) {
        for index in 0..self.traits.len() - self.stride - 1 {
            let [own, right, below, across] =
                [0, 1, self.stride, self.stride + 1].map(|on| self.traits[index + on][0]);
            self.traits[index] = [own, own | right, own | below, own | right | below | across];
        }
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub fn index(&self, cell: IVec2) -> usize {
        (cell.y + BORDER) as usize * self.stride + (cell.x + BORDER) as usize
    }

    #[inline]
    pub fn cell(&self, at: IVec2) -> Cell {
        self.cells[self.index(at)]
    }

    #[inline]
    pub fn mask(&self, cell: IVec2) -> Mask {
        Mask::of(self.cell(cell), self.cell(cell - IVec2::Y))
    }

    #[inline]
    pub fn traits(&self, cell: IVec2) -> Traits {
        self.traits[self.index(cell)][0]
    }

    pub fn slot(&self, cell: IVec2) -> usize {
        self.slots[self.index(cell)].into()
    }

    /// The traits of all the cells under an area no larger than a tile.
    #[inline(always)]
    pub fn traits_under(&self, area: Rect) -> Traits {
        let (first, last) = (cell_of(area.min), cell_of(area.max - 1));
        self.traits[self.index(first)]
            [usize::from(last.x != first.x) + 2 * usize::from(last.y != first.y)]
    }

    /// The kinds of the cells under the corners of such an area.
    #[inline]
    pub fn kinds_under(&self, area: Rect) -> [Kind; 4] {
        let (first, last) = (cell_of(area.min), cell_of(area.max - 1));
        [first, first.with_x(last.x), last.with_x(first.x), last].map(|at| self.cell(at).kind)
    }

    /// The cells of `kind` whose shapes such an area covers.
    #[inline]
    pub fn touched(&self, area: Rect, kind: Kind) -> impl Iterator<Item = IVec2> {
        area.cells()
            .filter(move |&at| self.cell(at).kind == kind && self.mask(at).overlaps(at, area))
    }

    /// For a slope, the exit or a mechanism.
    #[inline]
    pub fn touches(&self, area: Rect, kind: Kind) -> bool {
        self.traits_under(area).intersects(Traits::SPECIAL | Traits::SLOPE)
            && self.touched(area, kind).next().is_some()
    }
}
