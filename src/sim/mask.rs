//! Which pixels of a cell count.

use glam::{IVec2, ivec2};

use super::{Rect, TILE};
use crate::level::{Cell, Direction};

/// One row a number, with bit 0 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask([u16; TILE as usize]);

const FULL: Mask = Mask::block(0, 0, 16);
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
/// Plates and springs.
const PAD: Mask = Mask::block(2, 14, 12);
const EXIT: Mask = Mask::block(4, 0, 8);
const FIRE: Mask = Mask::block(2, 6, 12);
/// How far below the top of its cell open water begins.
pub const WATER_LINE: i32 = 4;
const OPEN_WATER: Mask = Mask::block(0, WATER_LINE as usize, 16);

impl Mask {
    /// The mask of `cell`, which for water depends on the cell `above` it.
    pub fn of(cell: Cell, above: Cell) -> &'static Self {
        match cell {
            Cell::Spikes(way) => &SPIKES[way as usize],
            Cell::SlopeUp => &SLOPE_UP,
            Cell::SlopeDown => &SLOPE_DOWN,
            Cell::Plate(_) | Cell::Spring => &PAD,
            Cell::Exit => &EXIT,
            Cell::Brazier => &FIRE,
            Cell::Water if !matches!(above, Cell::Water | Cell::Solid) => &OPEN_WATER,
            _ => &FULL,
        }
    }

    pub fn of_spikes(way: Direction) -> &'static Self {
        &SPIKES[way as usize]
    }

    /// From `top` to the cell's bottom.
    const fn block(left: u32, mut top: usize, width: u32) -> Self {
        let mut rows = [0; 16];
        while top < 16 {
            rows[top] = (((1u32 << width) - 1) << left) as u16;
            top += 1;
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
    pub fn overlaps(&self, cell: IVec2, area: Rect) -> bool {
        let local = area.moved(-cell * TILE);
        let (min, max) = (
            local.min.clamp(IVec2::ZERO, IVec2::splat(TILE)),
            local.max.clamp(IVec2::ZERO, IVec2::splat(TILE)),
        );
        let columns = ((1u32 << max.x) - (1 << min.x)) as u16;
        self.0[min.y as usize..max.y as usize].iter().any(|row| row & columns != 0)
    }
}
