use std::fmt;

use derive_more::{Add, AddAssign, Display, Neg, Sub, SubAssign};
use serde::{Deserialize, Serialize};

/// The side of a cell, in pixels.
pub const TILE: i32 = 16;

/// A moment in a turn, counted from 0, or a length of time.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Add,
    AddAssign,
    Sub,
    Display,
    Serialize,
    Deserialize,
)]
pub struct Tick(pub u32);

impl Tick {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const SECOND: Self = Self(60);
    /// The longest turn: then the candle burns out.
    pub const HOUR: Self = Self::seconds(3600);

    pub const fn seconds(count: u32) -> Self {
        Self(count * Self::SECOND.0)
    }

    pub fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// One life, and the body that lives it. Stored from 0, shown from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn(u16);

impl Turn {
    pub const FIRST: Self = Self(0);
    /// The most turns in a run.
    pub const LIMIT: usize = 10_000;

    pub fn at(index: usize) -> Self {
        debug_assert!(index <= Self::LIMIT);
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn number(self) -> usize {
        self.index() + 1
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(out)
    }
}

/// 256ths of a pixel: a distance, or a speed or acceleration by the tick.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Add,
    AddAssign,
    Sub,
    SubAssign,
    Neg,
    Serialize,
    Deserialize,
)]
pub struct SubPixels(pub i32);

impl SubPixels {
    pub const ZERO: Self = Self(0);
    pub const PIXEL: Self = Self(256);

    pub fn times(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub fn approach(self, target: Self, step: Self) -> Self {
        target.clamp(self - step, self + step)
    }

    /// Adds `distance` to this remainder and takes out the whole pixels. It rounds toward zero, so
    /// left and right behave alike.
    pub fn carry(&mut self, distance: Self) -> i32 {
        let total = self.0 + distance.0;
        self.0 = total % Self::PIXEL.0;
        total / Self::PIXEL.0
    }
}

/// Sub-pixels on both axes, with y downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SubVec {
    pub x: SubPixels,
    pub y: SubPixels,
}
