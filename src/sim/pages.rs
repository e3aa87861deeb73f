use std::hint::select_unpredictable;

use glam::IVec2;

use super::TILE;
use super::grid::Grid;

/// A page for each cell that has something in it this tick. Clearing costs only what was used, so
/// the size of the level plays no part.
pub(super) struct Pages<Page> {
    /// For each cell, 1 + the index of its page, or 0.
    page_of: Vec<u16>,
    /// Each with the index of its cell. Kept from tick to tick; only the first `used` count.
    pages: Vec<(usize, Page)>,
    used: usize,
}

/// What is kept for the pixels of one cell.
pub(super) trait Blank {
    fn blank() -> Self;
    /// Makes it blank again, perhaps more cheaply.
    fn wipe(&mut self);
}

impl<Page> Default for Pages<Page> {
    fn default() -> Self {
        Self { page_of: Vec::new(), pages: Vec::new(), used: 0 }
    }
}

impl<Page: Blank> Pages<Page> {
    #[inline]
    pub fn clear(&mut self) {
        for (cell_index, page) in &mut self.pages[..self.used] {
            self.page_of[*cell_index] = 0;
            page.wipe();
        }
        self.used = 0;
    }

    #[inline]
    pub fn find(&mut self, grid: &Grid, cell: IVec2) -> Option<&mut Page> {
        let page = self.page_of.get(grid.index(cell))?.checked_sub(1)?;
        Some(&mut self.pages[usize::from(page)].1)
    }

    #[inline(always)]
    pub fn open(&mut self, grid: &Grid, cell: IVec2) -> &mut Page {
        if self.used == self.pages.len() {
            self.grow(grid);
        }
        // Whether a cell has a page yet is a toss of a coin, so this does not branch on it.
        let cell_index = grid.index(cell);
        let number = &mut self.page_of[cell_index];
        self.used += usize::from(*number == 0);
        *number = select_unpredictable(*number == 0, self.used as u16, *number);
        let (owner, page) = &mut self.pages[usize::from(*number) - 1];
        *owner = cell_index;
        page
    }

    #[cold]
    fn grow(&mut self, grid: &Grid) {
        self.page_of.resize(grid.cell_count(), 0);
        self.pages.push((0, Page::blank()));
    }
}

/// The bits from `first` to `last` that a cell's row has.
pub(super) fn bits(first: i32, last: i32) -> u16 {
    ((2u32 << last.min(TILE - 1)) - (1 << first.max(0))) as u16
}

/// Takes out the set bit nearest to `to`; the lower on a tie.
pub(super) fn take_nearest_bit(set: &mut u16, to: i32) -> Option<usize> {
    if *set == 0 {
        return None;
    }
    let up_to = if to < 0 { 0 } else { *set & bits(0, to) };
    let below = up_to.checked_ilog2().map(|bit| bit as i32);
    let above = (*set & !up_to).trailing_zeros() as i32;
    let nearest = below.filter(|below| above == TILE || to - below <= above - to).unwrap_or(above);
    *set &= !(1 << nearest);
    Some(nearest as usize)
}
