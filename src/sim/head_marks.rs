//! A rough note of where heads have passed in this tick. It never misses one, and it lets most
//! bodies learn at a glance that they meet none.

use glam::IVec2;

use super::grid::Grid;
use super::{BODY, Body};

/// Up to this many bodies, looking at each head is quicker than marking them.
const FEW: usize = 10;
/// A mark is a bit for a row of pixels, this many pixels wide.
const COLUMN: i32 = 8;
/// The columns that a body can be in while it is over one head.
const SPREAD: usize = 4;
/// The rows of pixels in one number. Only what is shorter than this can be marked or looked for.
const BAND: i32 = u16::BITS as i32;
/// In pixels, round the map.
const MARGIN: i32 = 3 * BAND;

#[derive(Default)]
pub(super) struct HeadMarks {
    /// Among few bodies, each head is only listed: its place, and its row before the tick.
    listed: Vec<(IVec2, i32)>,
    is_crowd: bool,
    bands: Vec<u16>,
    stride: usize,
    /// Where each mark was made, so that wiping costs no more than marking did.
    made: Vec<u32>,
    /// A head rose too far to be marked.
    is_blind: bool,
}

impl HeadMarks {
    #[inline]
    pub fn wipe(&mut self, grid: &Grid, bodies: usize) {
        self.listed.clear();
        self.is_crowd = bodies > FEW;
        if self.is_crowd {
            self.wipe_bands(grid);
        }
    }

    fn wipe_bands(&mut self, grid: &Grid) {
        if self.bands.is_empty() {
            let size = (grid.pixels() + 2 * MARGIN) / IVec2::new(COLUMN, BAND);
            (self.bands, self.stride) = (vec![0; size.element_product() as usize], size.x as usize);
        }
        for at in self.made.drain(..) {
            let both = &mut self.bands[at as usize..][..self.stride + SPREAD];
            both[..SPREAD].fill(0);
            both[self.stride..].fill(0);
        }
        self.is_blind = false;
    }

    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> usize {
        (y + MARGIN) as usize / BAND as usize * self.stride
            + (x + MARGIN) as usize / COLUMN as usize
    }

    /// Marks the row that its head is at, and any that it has just risen through.
    #[inline(always)]
    pub fn mark(&mut self, body: &Body) {
        if !self.is_crowd {
            return self.listed.push((body.position, body.before.y));
        }
        let rise = (body.before.y - body.position.y).max(0);
        self.is_blind |= rise >= BAND;
        let rows = ((2u32 << rise.rem_euclid(BAND)) - 1) << body.position.y.rem_euclid(BAND);
        let at = self.index(body.position.x - BODY.x + 1, body.position.y);
        self.made.push(at as u32);
        let both = &mut self.bands[at..][..self.stride + SPREAD];
        for (from, rows) in [(0, rows as u16), (self.stride, (rows >> BAND) as u16)] {
            for column in &mut both[from..][..SPREAD] {
                *column |= rows;
            }
        }
    }

    /// Whether any head over the columns of a body at `left` may have been at or below `feet_before`,
    /// and now be at or above `bottom`.
    #[inline(always)]
    pub fn may_meet(&self, left: i32, feet_before: i32, bottom: i32) -> bool {
        if !self.is_crowd {
            return self.listed.iter().any(|&(head, before)| {
                (head.y <= bottom) & (before >= feet_before) & ((head.x - left).abs() < BODY.x)
            });
        }
        let (first, span) = (feet_before.min(bottom), (feet_before - bottom).abs());
        let at = self.index(left, first);
        let rows = u32::from(self.bands[at]) | u32::from(self.bands[at + self.stride]) << BAND;
        let wanted = (2 << span.rem_euclid(BAND)) - 1;
        let marked = rows >> first.rem_euclid(BAND) & wanted;
        // To catch feet that did not come down, a head must have risen through every row between.
        let least = if bottom < feet_before { wanted } else { 1 };
        (marked >= least) | (span >= BAND) | self.is_blind
    }
}
