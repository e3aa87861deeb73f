//! Free bodies by pixel, for ticks in which a crowd grabs. It only speeds up the search that
//! [`World::grab_target`](super::World::grab_target) defines.

use std::cmp::Reverse;

use glam::{IVec2, ivec2};

use super::pages::{Blank, Pages, take_nearest_bit};
use super::rect::cell_of;
use super::{Body, Rect, Stage, TILE, Turn};

const SIDE: usize = TILE as usize;

struct Page {
    /// For each row, a bit for each column that has a chain.
    columns: [u16; SIDE],
    /// For each such pixel, the entry that leads its chain.
    leaders: [[u32; SIDE]; SIDE],
}

impl Blank for Page {
    fn blank() -> Self {
        Self { columns: [0; SIDE], leaders: [[0; SIDE]; SIDE] }
    }

    fn wipe(&mut self) {
        self.columns = [0; SIDE];
    }
}

/// A chain runs from its leader, which stands for no body, through the latest turn to the earliest.
#[derive(Clone, Copy)]
struct Entry {
    turn: Turn,
    next: Option<u32>,
}

/// A body that moves or is taken stays listed, and is unlinked when it is next met.
#[derive(Default)]
pub(super) struct Whereabouts {
    pages: Pages<Page>,
    entries: Vec<Entry>,
    /// Bodies are listed only up to the latest grabber, so a search seldom has later ones to skip.
    listed: usize,
    /// How many bodies this tick's grabs have looked at one by one.
    scanned: usize,
}

impl Whereabouts {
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

    /// For a body that has moved or been let go.
    #[inline]
    pub fn update(&mut self, stage: &Stage, body: &Body) {
        if body.turn.index() < self.listed {
            self.list(stage, body);
        }
    }

    fn list(&mut self, stage: &Stage, body: &Body) {
        let page = self.pages.open(stage, cell_of(body.position));
        let (x, y) = (body.position.x as usize % SIDE, body.position.y as usize % SIDE);
        if page.columns[y] & 1 << x == 0 {
            page.columns[y] |= 1 << x;
            page.leaders[y][x] = self.entries.len() as u32;
            self.entries.push(Entry { turn: body.turn, next: None });
        }
        let mut previous = page.leaders[y][x] as usize;
        while let Some(next) = self.entries[previous].next
            && self.entries[next as usize].turn > body.turn
        {
            previous = next as usize;
        }
        let added = self.entries.len() as u32;
        let next = self.entries[previous].next.replace(added);
        self.entries.push(Entry { turn: body.turn, next });
    }

    /// The nearest free body of an earlier turn that is within reach and `is_clear`.
    pub fn nearest(
        &mut self,
        stage: &Stage,
        bodies: &[Body],
        grabber: &Body,
        is_clear: impl Fn(&Body) -> bool,
    ) -> Option<Turn> {
        let unlisted = bodies[..grabber.turn.index()].iter().skip(self.listed);
        unlisted.filter(|body| body.in_play()).for_each(|body| self.list(stage, body));
        self.listed = self.listed.max(grabber.turn.index());

        let (from, reach) = (grabber.position, stage.tuning.grab_reach);
        let (mut bound, mut best) = (reach.pow(2), None);
        let others = Rect::at(from, IVec2::ONE).grown(reach).cells();
        // Its own cell goes first, since what is found there rules out most of the rest.
        let cells = [cell_of(from)].into_iter().chain(others.filter(|&cell| cell != cell_of(from)));
        for cell in cells {
            let area = Rect::of_cell(cell);
            let is_near = from.distance_squared(from.clamp(area.min, area.max - 1)) <= bound;
            let Some(page) = self.pages.find(stage, cell).filter(|_| is_near) else { continue };
            for (y, mut columns) in page.columns.into_iter().enumerate() {
                while let Some(x) = take_nearest_bit(&mut columns, from.x - area.min.x) {
                    let pixel = area.min + ivec2(x as i32, y as i32);
                    let distance = from.distance_squared(pixel);
                    if distance > bound {
                        break;
                    }
                    let leader = page.leaders[y][x];
                    let found = latest(&mut self.entries, leader, pixel, grabber.turn, bodies);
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
    leader: u32,
    pixel: IVec2,
    grabber: Turn,
    bodies: &'a [Body],
) -> Option<&'a Body> {
    let mut previous = leader as usize;
    loop {
        let at = entries[previous].next? as usize;
        let body = &bodies[entries[at].turn.index()];
        if !body.in_play() || body.position != pixel {
            entries[previous].next = entries[at].next;
        } else if body.turn < grabber {
            return Some(body);
        } else {
            previous = at;
        }
    }
}
