//! The surface that each body stamps its head on as it moves, so that "is there a head under my
//! feet?" costs the same however many bodies there are, even all on one pixel.

use glam::{IVec2, ivec2};

use super::rect::cell_of;
use super::{BODY, Body, Stage, TILE, Turn};

const SIDE: usize = TILE as usize;

/// The stamps of one cell. A body's stamp is the pixel of its top left corner.
struct Page {
    cell_index: usize,
    /// A bit for each row that has stamps.
    rows: u16,
    /// For each row, a bit for each stamped column.
    columns: [u16; SIDE],
    /// For each row, the lowest that any of its heads was before the tick.
    lowest_before: [i32; SIDE],
    /// The front of each pixel's chain: the head that was lowest before the tick.
    bodies: [[Turn; SIDE]; SIDE],
}

#[derive(Default)]
pub(super) struct Heads {
    /// For each cell, 1 + the index of its page, or 0.
    page_of: Vec<u16>,
    /// Kept from tick to tick; only the first `used` hold stamps.
    pages: Vec<Page>,
    used: usize,
    /// For each body, the next one on the same pixel.
    chain: Vec<Option<Turn>>,
    /// The furthest that any stamped head has risen in this tick.
    greatest_rise: i32,
}

impl Heads {
    pub fn clear(&mut self, stage: &Stage, bodies: usize) {
        for page in &self.pages[..self.used] {
            self.page_of[page.cell_index] = 0;
        }
        (self.used, self.greatest_rise) = (0, 0);
        if bodies > 1 {
            self.page_of.resize(stage.cell_count(), 0);
            self.chain.resize(bodies, None);
        }
    }

    pub fn stamp(&mut self, stage: &Stage, body: &Body, bodies: &[Body]) {
        self.greatest_rise = self.greatest_rise.max(body.before.y - body.position.y);
        let page = self.page_for(stage.index(cell_of(body.position)));
        let page = &mut self.pages[page];
        let (x, y) = ((body.position.x % TILE) as usize, (body.position.y % TILE) as usize);
        if page.rows & 1 << y == 0 {
            page.rows |= 1 << y;
            (page.columns[y], page.lowest_before[y]) = (0, i32::MIN);
        }
        page.lowest_before[y] = page.lowest_before[y].max(body.before.y);

        let front = (page.columns[y] & 1 << x != 0).then_some(page.bodies[y][x]);
        page.columns[y] |= 1 << x;
        match front {
            Some(front) if bodies[front.index()].before.y > body.before.y => {
                self.chain[body.turn.index()] = self.chain[front.index()].replace(body.turn);
            }
            _ => (page.bodies[y][x], self.chain[body.turn.index()]) = (body.turn, front),
        }
    }

    fn page_for(&mut self, cell_index: usize) -> usize {
        if self.page_of[cell_index] == 0 {
            if self.used == self.pages.len() {
                let bodies = [[Turn::FIRST; SIDE]; SIDE];
                self.pages.push(Page {
                    cell_index,
                    rows: 0,
                    columns: [0; SIDE],
                    lowest_before: [0; SIDE],
                    bodies,
                });
            }
            let page = &mut self.pages[self.used];
            (page.cell_index, page.rows) = (cell_index, 0);
            self.used += 1;
            self.page_of[cell_index] = self.used as u16;
        }
        usize::from(self.page_of[cell_index]) - 1
    }

    /// The highest head, from row `top` to row `bottom`, that is over the columns of a body at
    /// `left` and was at or below `feet_before`. Among level heads, the nearest.
    #[inline]
    pub fn highest(
        &mut self,
        stage: &Stage,
        bodies: &[Body],
        left: i32,
        feet_before: i32,
        top: i32,
        bottom: i32,
    ) -> Option<Turn> {
        let top = top.max(feet_before - self.greatest_rise).max(0);
        if self.used == 0 || top > bottom {
            return None;
        }
        let first = ivec2(left - BODY.x + 1, top);
        let last = ivec2(left + BODY.x - 1, bottom);
        let (first_cell, last_cell) = (cell_of(first), cell_of(last));
        for row in first_cell.y..=last_cell.y {
            let mut best: Option<(IVec2, Turn)> = None;
            for column in first_cell.x..=last_cell.x {
                let cell = ivec2(column, row);
                let Some(page) = self.page_of[stage.index(cell)].checked_sub(1) else { continue };
                let origin = cell * TILE;
                let window = (first - origin, last - origin);
                if let Some(found) =
                    self.search(page.into(), window, left - origin.x, feet_before, bodies)
                {
                    let head = bodies[found.index()].position;
                    let rank = ivec2(head.y, (head.x - left).abs());
                    if best.is_none_or(|(best, _)| rank.to_array() < best.to_array()) {
                        best = Some((rank, found));
                    }
                }
            }
            if let Some((_, found)) = best {
                return Some(found);
            }
        }
        None
    }

    /// The same within one page, in its own coordinates.
    fn search(
        &mut self,
        page: usize,
        (first, last): (IVec2, IVec2),
        left: i32,
        feet_before: i32,
        bodies: &[Body],
    ) -> Option<Turn> {
        let mut rows = self.pages[page].rows & bits(first.y, last.y);
        while rows != 0 {
            let y = rows.trailing_zeros() as usize;
            rows &= rows - 1;
            if self.pages[page].lowest_before[y] < feet_before {
                continue;
            }
            let mut columns = self.pages[page].columns[y] & bits(first.x, last.x);
            while columns != 0 {
                let x = nearest_bit(columns, left);
                columns &= !(1 << x);
                if let Some(found) = self.bearer(page, x, y, feet_before, bodies) {
                    return Some(found);
                }
            }
        }
        None
    }

    /// A body on this pixel that can be landed on.
    fn bearer(
        &mut self,
        page: usize,
        x: usize,
        y: usize,
        feet_before: i32,
        bodies: &[Body],
    ) -> Option<Turn> {
        let front = self.pages[page].bodies[y][x];
        if bodies[front.index()].before.y < feet_before {
            return None;
        }
        if bodies[front.index()].carries_riders() {
            return Some(front);
        }
        // The front was grabbed after it moved. Others like it are unlinked as they are met.
        let mut previous = front;
        while let Some(next) = self.chain[previous.index()] {
            let body = &bodies[next.index()];
            if !body.carries_riders() {
                self.chain[previous.index()] = self.chain[next.index()];
            } else if body.before.y >= feet_before {
                return Some(next);
            } else {
                previous = next;
            }
        }
        None
    }
}

/// The bits from `first` to `last` that a cell's row has.
fn bits(first: i32, last: i32) -> u16 {
    ((2u32 << last.min(TILE - 1)) - (1 << first.max(0))) as u16
}

/// The set bit nearest to `to`; the lower on a tie.
fn nearest_bit(set: u16, to: i32) -> usize {
    let up_to = if to < 0 { 0 } else { set & bits(0, to) };
    let below = up_to.checked_ilog2().map(|bit| bit as i32);
    let above = (set & !up_to).trailing_zeros() as i32;
    below.filter(|below| above == TILE || to - below <= above - to).unwrap_or(above) as usize
}
