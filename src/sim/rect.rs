use glam::{IVec2, ivec2};

use super::TILE;
use crate::level::Map;

/// Whole pixels from `min` up to, but not including, `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub min: IVec2,
    pub max: IVec2,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { min: ivec2(x, y), max: ivec2(x + width, y + height) }
    }

    pub fn at(min: IVec2, size: IVec2) -> Self {
        Self { min, max: min + size }
    }

    /// All the cells of a map.
    pub fn of_map(map: &Map) -> Self {
        Self::at(IVec2::ZERO, map.size())
    }

    pub fn of_cell(cell: IVec2) -> Self {
        Self::at(cell * TILE, IVec2::splat(TILE))
    }

    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    pub fn centre(self) -> IVec2 {
        (self.min + self.max) / 2
    }

    pub fn moved(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn grown(self, by: i32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    pub fn contains(self, point: IVec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn shares_columns(self, other: Self) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.shares_columns(other) && self.min.y < other.max.y && other.min.y < self.max.y
    }

    /// Every point inside, in reading order.
    pub fn points(self) -> impl Iterator<Item = IVec2> {
        let mut next = if self.min.x < self.max.x { self.min } else { self.max };
        std::iter::from_fn(move || {
            let point = next;
            next = if point.x + 1 < self.max.x {
                point + IVec2::X
            } else {
                ivec2(self.min.x, point.y + 1)
            };
            (point.y < self.max.y).then_some(point)
        })
    }

    /// The cells that these pixels touch.
    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        Self { min: cell_of(self.min), max: cell_of(self.max - 1) + 1 }.points()
    }
}

pub(super) fn cell_of(pixel: IVec2) -> IVec2 {
    pixel >> TILE.ilog2() as i32
}
