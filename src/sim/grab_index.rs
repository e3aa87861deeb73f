//! Free bodies by pixel, for ticks in which a crowd grabs. It only speeds up the search that
//! [`World::grab_target`](super::World::grab_target) defines.

use std::cmp::Reverse;
use std::num::NonZeroU16;

use glam::{IVec2, ivec2};

use super::grid::Grid;
use super::pages::{Blank, Pages, take_nearest_bit};
use super::rect::cell_of;
use super::{Body, Rect, TILE, Turn};

const SIDE: usize = TILE as usize;

/// One more than an entry's index, or none. A body is listed once, once more if it moves, and once
/// for each time that anyone lets go, so a tick has at most four entries a body.
type Link = Option<NonZeroU16>;

struct Page {
    /// For each row, a bit for each column that has a chain.
    columns: [u16; SIDE],
    /// For each such pixel. A chain runs from the latest turn to the earliest.
    fronts: [[Link; SIDE]; SIDE],
}

impl Blank for Page {
    fn blank() -> Self {
        Self { columns: [0; SIDE], fronts: [[None; SIDE]; SIDE] }
    }

    fn wipe(&mut self) {
        *self = Self::blank();
    }
}

#[derive(Clone, Copy)]
struct Entry {
    turn: Turn,
    next: Link,
}

fn index(link: NonZeroU16) -> usize {
    usize::from(link.get()) - 1
}

/// The link after the `previous` entry of a chain, or with none, its `front`.
fn link_after<'a>(previous: Link, front: &'a mut Link, entries: &'a mut [Entry]) -> &'a mut Link {
    previous.map_or(front, |previous| &mut entries[index(previous)].next)
}

/// A body that moves or is taken stays listed, and is unlinked when it is next met.
#[derive(Default)]
pub(super) struct GrabIndex {
    pages: Pages<Page>,
    entries: Vec<Entry>,
    /// Bodies are listed only up to the latest grabber, so a search seldom has later ones to skip.
    listed: usize,
    /// How many bodies this tick's grabs have looked at one by one.
    scanned: usize,
}

impl GrabIndex {
    pub fn clear(&mut self) {
        self.pages.clear();
        self.entries.clear();
        (self.listed, self.scanned) = (0, 0);
    }

    /// Counts a grab, and says whether this tick has had enough of them for listing to pay.
    pub fn pays_for(&mut self, grabber: Turn) -> bool {
        self.scanned += grabber.index();
        self.scanned > 4 * grabber.index() + 256
    }

    #[inline(always)]
    pub fn update_if_moved(&mut self, grid: &Grid, body: &Body) {
        if body.turn.index() < self.listed && body.position != body.before {
            self.list(grid, body);
        }
    }

    /// For a body that has been let go.
    #[inline]
    pub fn update(&mut self, grid: &Grid, body: &Body) {
        if body.turn.index() < self.listed {
            self.list(grid, body);
        }
    }

    fn list(&mut self, grid: &Grid, body: &Body) {
        let page = self.pages.open(grid, cell_of(body.position));
        let (x, y) = (body.position.x as usize % SIDE, body.position.y as usize % SIDE);
        page.columns[y] |= 1 << x;
        let (mut previous, mut next) = (None, page.fronts[y][x]);
        while let Some(later) =
            next.map(|link| self.entries[index(link)]).filter(|entry| entry.turn > body.turn)
        {
            (previous, next) = (next, later.next);
        }
        self.entries.push(Entry { turn: body.turn, next });
        let added = NonZeroU16::new(self.entries.len() as u16);
        *link_after(previous, &mut page.fronts[y][x], &mut self.entries) = added;
    }

    /// The nearest free body of an earlier turn that is within reach and `is_clear`.
    pub fn nearest(
        &mut self,
        grid: &Grid,
        bodies: &[Body],
        grabber: &Body,
        reach: i32,
        is_clear: impl Fn(&Body) -> bool,
    ) -> Option<Turn> {
        let unlisted = bodies[..grabber.turn.index()].iter().skip(self.listed);
        unlisted.filter(|body| body.in_play()).for_each(|body| self.list(grid, body));
        self.listed = self.listed.max(grabber.turn.index());

        let from = grabber.position;
        let (mut bound, mut best) = (reach.pow(2), None);
        let others = Rect::at(from, IVec2::ONE).grown(reach).cells();
        // Its own cell goes first, since what is found there rules out most of the rest.
        let cells = [cell_of(from)].into_iter().chain(others.filter(|&cell| cell != cell_of(from)));
        for cell in cells {
            let area = Rect::of_cell(cell);
            let is_near = from.distance_squared(from.clamp(area.min, area.max - 1)) <= bound;
            let Some(page) = self.pages.find(grid, cell).filter(|_| is_near) else { continue };
            for (y, mut columns) in page.columns.into_iter().enumerate() {
                while let Some(x) = take_nearest_bit(&mut columns, from.x - area.min.x) {
                    let pixel = area.min + ivec2(x as i32, y as i32);
                    let distance = from.distance_squared(pixel);
                    if distance > bound {
                        break;
                    }
                    let front = &mut page.fronts[y][x];
                    let found = latest(&mut self.entries, front, pixel, grabber.turn, bodies);
                    let Some(body) = found else { continue };
                    let rank = (distance, Reverse(body.turn));
                    if best.is_none_or(|best| rank < best) && is_clear(body) {
                        (bound, best) = (distance, Some(rank));
                    }
                }
            }
        }
        best.map(|(_, Reverse(turn))| turn)
    }
}

/// In one pixel's chain, the latest body before `grabber` that is still there and free.
fn latest<'a>(
    entries: &mut [Entry],
    front: &mut Link,
    pixel: IVec2,
    grabber: Turn,
    bodies: &'a [Body],
) -> Option<&'a Body> {
    let mut previous = None;
    loop {
        let link = (*link_after(previous, front, entries))?;
        let Entry { turn, next } = entries[index(link)];
        let body = &bodies[turn.index()];
        if !body.in_play() || body.position != pixel {
            *link_after(previous, front, entries) = next;
        } else if turn < grabber {
            return Some(body);
        } else {
            previous = Some(link);
        }
    }
}
