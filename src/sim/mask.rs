//! Which pixels of a cell count.

use glam::{IVec2, ivec2};

use super::{Rect, TILE};
use crate::level::{Cell, Shape};

/// One row a number, with bit 0 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask([u16; TILE as usize]);

const FULL: Mask = Mask::block(16, 16);
const SPIKES_UP: Mask =
    Mask([0, 0, 0, 0, 0, 0, 0, 0, 0x1818, 0x1818, 0x3c3c, 0x3c3c, 0x7e7e, 0x7e7e, 0xffff, 0xffff]);
const SPIKES: [Mask; 4] = [
    SPIKES_UP,
    SPIKES_UP.turned(),
    SPIKES_UP.turned().turned(),
    SPIKES_UP.turned().turned().turned(),
];
const SLOPE_UP: Mask = {
    let (mut rows, mut row) = ([0; 16], 0);
    while row < 16 {
        rows[row] = 0xffff << (15 - row);
        row += 1;
    }
    Mask(rows)
};
const SLOPE_DOWN: Mask = SLOPE_UP.turned();
/// How far below the top of its cell open water begins.
pub const WATER_LINE: i32 = 4;
const OPEN_WATER: Mask = Mask::block(16, 16 - WATER_LINE as u8);

impl Mask {
    /// The mask of `cell`, which for a pool depends on the cell `above` it.
    #[inline]
    pub fn of(cell: Cell, above: Cell) -> Self {
        match cell.kind.row().shape {
            Shape::Spikes => SPIKES[usize::from(cell.variant)],
            Shape::Slope => [SLOPE_UP, SLOPE_DOWN][usize::from(cell.variant)],
            Shape::Block { width, height } => Self::block(width, height),
            Shape::Pool if above != cell && above != Cell::SOLID => OPEN_WATER,
            Shape::Pool | Shape::Whole => FULL,
        }
    }

    /// Centred on the cell's bottom.
    const fn block(width: u8, height: u8) -> Self {
        let row = (((1u32 << width) - 1) << ((16 - width) / 2)) as u16;
        let (mut rows, mut y) = ([0; 16], 0);
        while y < 16 {
            rows[y as usize] = if y + height >= 16 { row } else { 0 };
            y += 1;
        }
        Self(rows)
    }

    /// A quarter turn clockwise.
    const fn turned(self) -> Self {
        let (mut rows, mut pixel) = ([0; 16], 0);
        while pixel < 256 {
            let (x, y) = (pixel % 16, pixel / 16);
            rows[x] |= (self.0[y] >> x & 1) << (15 - y);
            pixel += 1;
        }
        Self(rows)
    }

    pub fn has(&self, pixel: IVec2) -> bool {
        self.overlaps(IVec2::ZERO, Rect::at(pixel, ivec2(1, 1)))
    }

    /// Whether `area` covers any of the mask's pixels, with the mask laid on `cell`.
    #[inline]
    pub fn overlaps(&self, cell: IVec2, area: Rect) -> bool {
        let local = area.moved(-cell * TILE);
        let within = |corner: IVec2| corner.clamp(IVec2::ZERO, IVec2::splat(TILE));
        let (min, max) = (within(local.min), within(local.max));
        let columns = ((1u32 << max.x) - (1 << min.x)) as u16;
        // From the bottom, which is where most shapes are.
        self.0[min.y as usize..max.y as usize].iter().rev().any(|row| row & columns != 0)
    }
}
