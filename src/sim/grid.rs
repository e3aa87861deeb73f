use std::collections::BTreeMap;

use glam::{IVec2, ivec2};

use super::mask::Mask;
use super::rect::cell_of;
use super::{BODY, Rect, TILE};
use crate::level::{Cell, Kind, Map, Shape, Traits};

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
    /// For each cell, its place in `masks`.
    shapes: Vec<u8>,
    masks: Vec<Mask>,
    /// From the index of a cell that leads to another, to that other.
    links: BTreeMap<usize, IVec2>,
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
            shapes: vec![0; count],
            masks: vec![Mask::of(Cell::SOLID, Cell::SOLID)],
            links: BTreeMap::new(),
        };
        for (at, cell) in map.cells() {
            let index = grid.index(at);
            (grid.cells[index], grid.traits[index][0]) = (cell, cell.kind.row().traits);
            if cell.kind.row().shape != Shape::Whole {
                let mask = Mask::of(cell, map.get(at - IVec2::Y));
                if !grid.masks.contains(&mask) {
                    grid.masks.push(mask);
                }
                grid.shapes[index] =
                    grid.masks.iter().take_while(|&&known| known != mask).count() as u8;
            }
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

    pub fn link(&mut self, from: IVec2, to: IVec2) {
        self.links.insert(self.index(from), to);
    }

    pub fn link_from(&self, cell: IVec2) -> Option<IVec2> {
        self.links.get(&self.index(cell)).copied()
    }

    /// For once every cell has its traits.
    pub fn join_neighbours(&mut self) {
        for index in self.stride..self.traits.len() {
            if self.traits[index][0].contains(Traits::SLOPE) {
                self.traits[index - self.stride][0] |= Traits::OVER_SLOPE;
            }
        }
        for index in 0..self.traits.len() - self.stride - 1 {
            let [own, right, below, across] =
                [0, 1, self.stride, self.stride + 1].map(|on| self.traits[index + on][0]);
            self.traits[index] = [own, own | right, own | below, own | right | below | across];
        }
    }

    pub fn pixels(&self) -> IVec2 {
        self.size * TILE
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub fn index(&self, cell: IVec2) -> usize {
        ((cell.y + BORDER) * self.stride as i32 + cell.x + BORDER) as u32 as usize
    }

    #[inline]
    pub fn cell(&self, at: IVec2) -> Cell {
        self.cells[self.index(at)]
    }

    #[inline(always)]
    pub fn mask(&self, cell: IVec2) -> &Mask {
        &self.masks[usize::from(self.shapes[self.index(cell)])]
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
        let is_across = ((area.min & (TILE - 1)) + area.size()).cmpgt(IVec2::splat(TILE));
        self.traits[self.index(cell_of(area.min))]
            [usize::from(is_across.x) + 2 * usize::from(is_across.y)]
    }

    /// The traits in the columns of a body at `position`: in the row of its head, and in the next.
    #[inline(always)]
    pub fn traits_by_row(&self, position: IVec2) -> [Traits; 2] {
        let (index, is_across) =
            (self.index(cell_of(position)), position.x.rem_euclid(TILE) > TILE - BODY.x);
        let rows = &self.traits[index..=index + self.stride];
        [rows[0][usize::from(is_across)], rows[self.stride][usize::from(is_across)]]
    }

    /// The kinds of the cells under the corners of such an area.
    #[inline(always)]
    pub fn kinds_under(&self, area: Rect) -> [Kind; 4] {
        let (first, last) = (cell_of(area.min), cell_of(area.max - 1));
        let kind = |x, y| self.cell(ivec2(x, y)).kind;
        [kind(first.x, first.y), kind(last.x, first.y), kind(first.x, last.y), kind(last.x, last.y)]
    }

    /// The cells of `kind` whose shapes such an area covers.
    #[inline]
    pub fn touched(&self, area: Rect, kind: Kind) -> impl Iterator<Item = IVec2> {
        area.cells()
            .filter(move |&at| self.cell(at).kind == kind && self.mask(at).overlaps(at, area))
    }

    /// For a slope, the exit or a mechanism.
    #[inline(always)]
    pub fn touches(&self, area: Rect, kind: Kind) -> bool {
        self.traits_under(area).intersects(Traits::SPECIAL | Traits::SLOPE)
            && self.touched(area, kind).next().is_some()
    }
}
