//! The surface that each body stamps its head on as it moves, so that "is there a head under my
//! feet?" costs the same however many bodies there are, even all on one pixel.

use std::hint::select_unpredictable;

use glam::{IVec2, ivec2};

use super::body::Others;
use super::grid::Grid;
use super::head_marks::HeadMarks;
use super::pages::{Blank, Pages, bits, take_nearest_bit};
use super::rect::cell_of;
use super::{BODY, Body, TILE, Turn};

const SIDE: usize = TILE as usize;

/// The stamps of one cell. A body's stamp is the pixel of its top left corner.
struct Page {
    /// A bit for each row that has stamps.
    rows: u16,
    /// For each row, a bit for each stamped column.
    columns: [u16; SIDE],
    /// For each row, the lowest that any of its heads was before the tick.
    lowest_before: [i16; SIDE],
    /// The front of each pixel's chain: the head that was lowest before the tick.
    bodies: [[Turn; SIDE]; SIDE],
}

impl Blank for Page {
    fn blank() -> Self {
        let bodies = [[Turn::FIRST; SIDE]; SIDE];
        Self { rows: 0, columns: [0; SIDE], lowest_before: [0; SIDE], bodies }
    }

    fn wipe(&mut self) {
        (self.rows, self.columns, self.lowest_before) = (0, [0; SIDE], [0; SIDE]);
    }
}

#[derive(Default)]
pub(super) struct Heads {
    marks: HeadMarks,
    /// Stamps are put on the pages only once a body may have met a head.
    unfiled: Vec<Turn>,
    pages: Pages<Page>,
    /// For each body, the next one on the same pixel.
    chain: Vec<Option<Turn>>,
    /// The furthest that any filed head has risen in this tick.
    greatest_rise: i32,
}

impl Heads {
    #[inline]
    pub fn clear(&mut self, grid: &Grid, bodies: usize) {
        self.marks.wipe(grid, bodies);
        self.unfiled.clear();
        self.pages.clear();
        self.greatest_rise = 0;
    }

    #[inline(always)]
    pub fn stamp(&mut self, body: &Body) {
        self.marks.mark(body);
        self.unfiled.push(body.turn);
    }

    /// Must come before any change to a body that has been stamped.
    #[inline(always)]
    pub fn file_all(&mut self, grid: &Grid, bodies: Others) {
        if self.chain.len() <= bodies.count() {
            self.chain.resize(bodies.count() + 1, None);
        }
        for index in 0..self.unfiled.len() {
            self.file(grid, &bodies[self.unfiled[index]], bodies);
        }
        self.unfiled.clear();
    }

    #[inline(always)]
    fn file(&mut self, grid: &Grid, body: &Body, bodies: Others) {
        self.greatest_rise = self.greatest_rise.max(body.before.y - body.position.y);
        let page = self.pages.open(grid, cell_of(body.position));
        let (x, y) = (body.position.x as usize % SIDE, body.position.y as usize % SIDE);
        let is_taken = page.columns[y] & 1 << x != 0;
        page.rows |= 1 << y;
        page.columns[y] |= 1 << x;
        page.lowest_before[y] = page.lowest_before[y].max(body.before.y as i16);
        let front = select_unpredictable(is_taken, page.bodies[y][x], body.turn);
        if bodies[front].before.y > body.before.y {
            self.chain[body.turn.index()] = self.chain[front.index()].replace(body.turn);
        } else {
            page.bodies[y][x] = body.turn;
            self.chain[body.turn.index()] = select_unpredictable(is_taken, Some(front), None);
        }
    }

    /// If not, [`Self::highest`] would find none.
    #[inline(always)]
    pub fn may_meet(&self, left: i32, feet_before: i32, bottom: i32) -> bool {
        self.marks.may_meet(left, feet_before, bottom)
    }

    /// The highest head, from row `top` to row `bottom`, that is over the columns of a body at
    /// `left` and was at or below `feet_before`. Among level heads, the nearest.
    #[inline(always)]
    pub fn highest(
        &mut self,
        grid: &Grid,
        bodies: Others,
        left: i32,
        feet_before: i32,
        top: i32,
        bottom: i32,
    ) -> Option<Turn> {
        let may_meet = self.may_meet(left, feet_before, bottom);
        may_meet.then(|| self.look_up(grid, bodies, left, feet_before, top, bottom))?
    }

    #[inline(never)]
    fn look_up(
        &mut self,
        grid: &Grid,
        bodies: Others,
        left: i32,
        feet_before: i32,
        top: i32,
        bottom: i32,
    ) -> Option<Turn> {
        self.file_all(grid, bodies);
        let top = top.max(feet_before - self.greatest_rise).max(0);
        if top > bottom {
            return None;
        }
        let first = ivec2(left - BODY.x + 1, top);
        let last = ivec2(left + BODY.x - 1, bottom);
        let (first_cell, last_cell) = (cell_of(first), cell_of(last));
        for row in first_cell.y..last_cell.y + 1 {
            let mut best: Option<((i32, i32), Turn)> = None;
            for column in first_cell.x..last_cell.x + 1 {
                let cell = ivec2(column, row);
                let Some(page) = self.pages.find(grid, cell) else { continue };
                let origin = cell * TILE;
                let window = (first - origin, last - origin);
                let bearer = |front| bearer(&mut self.chain, front, feet_before, bodies);
                if let Some(found) = page.search(window, left - origin.x, feet_before, bearer) {
                    let head = bodies[found].position;
                    let rank = (head.y, (head.x - left).abs());
                    if best.is_none_or(|(best, _)| rank < best) {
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
}

impl Page {
    /// [`Heads::highest`] within one page, in its own coordinates.
    #[inline(always)]
    fn search(
        &self,
        (first, last): (IVec2, IVec2),
        left: i32,
        feet_before: i32,
        mut bearer: impl FnMut(Turn) -> Option<Turn>,
    ) -> Option<Turn> {
        let mut rows = self.rows & bits(first.y, last.y);
        while rows != 0 {
            let y = rows.trailing_zeros() as usize;
            rows &= rows - 1;
            if i32::from(self.lowest_before[y]) < feet_before {
                continue;
            }
            let mut columns = self.columns[y] & bits(first.x, last.x);
            while let Some(x) = take_nearest_bit(&mut columns, left) {
                if let Some(found) = bearer(self.bodies[y][x]) {
                    return Some(found);
                }
            }
        }
        None
    }
}

/// A body that can be landed on, in the chain of one pixel.
fn bearer(
    chain: &mut [Option<Turn>],
    front: Turn,
    feet_before: i32,
    bodies: Others,
) -> Option<Turn> {
    if bodies[front].before.y < feet_before {
        return None;
    }
    if bodies[front].carries_riders() {
        return Some(front);
    }
    // The front was grabbed after it moved. Others like it are unlinked as they are met.
    let mut previous = front;
    while let Some(next) = chain[previous.index()] {
        let body = &bodies[next];
        if !body.carries_riders() {
            chain[previous.index()] = chain[next.index()];
        } else if body.before.y >= feet_before {
            return Some(next);
        } else {
            previous = next;
        }
    }
    None
}
