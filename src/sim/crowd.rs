//! The bodies, as mechanisms see them once all have moved. A mechanism asks for those in an area,
//! so what it costs does not grow with a crowd that is somewhere else.

use glam::IVec2;

use super::grid::Grid;
use super::order::Order;
use super::rect::cell_of;
use super::{BODY, Body, Cause, Footing, Rect, Turn};
use crate::level::{Kind, Traits};

/// Up to this many bodies, looking at each is quicker than filing them.
const FEW: usize = 12;

pub(super) struct Crowd<'a> {
    pub bodies: &'a mut [Body],
    pub grid: &'a Grid,
    pub notes: &'a mut CrowdNotes,
}

/// What a tick notes about its bodies. The room is kept, so that a steady tick allocates nothing.
#[derive(Default)]
pub(super) struct CrowdNotes {
    /// Who dies at the end of the tick.
    pub deaths: Vec<(Turn, Cause)>,
    /// If not, no body that is near a mechanism is thrown.
    pub has_thrown: bool,
    /// A mechanism has moved a body up or down.
    pub has_lifted: bool,
    /// The furthest that mechanisms can have moved any body since it was filed, in pixels.
    drift: i32,
    /// The bodies in play that are watched, in the order of moving. Mechanisms see no others.
    near: Vec<Turn>,
    is_filed: bool,
    /// For each cell, a body whose top left corner is in it.
    first_in_cell: Vec<Option<Turn>>,
    used_cells: Vec<usize>,
    /// For each body.
    files: Vec<File>,
    /// The answer to the last question.
    found: Vec<Turn>,
    /// Each carrier whose riders have been taken from its file, and the first of them.
    climbed: Vec<(Turn, Turn)>,
    /// For each body, how far the present push has moved it.
    shifts: Vec<IVec2>,
    /// For each body, the cell that it bears on.
    bearing: Vec<Option<IVec2>>,
    burdens: Vec<IVec2>,
}

#[derive(Clone, Copy, Default)]
struct File {
    /// Its place in the order of moving.
    rank: u16,
    next_in_cell: Option<Turn>,
    first_rider: Option<Turn>,
    next_rider: Option<Turn>,
}

impl CrowdNotes {
    /// For once all bodies have moved.
    #[inline]
    pub fn gather(&mut self, bodies: &mut [Body], order: &Order) {
        (self.has_thrown, self.has_lifted, self.is_filed) = (false, false, false);
        self.near.resize(bodies.len(), Turn::FIRST);
        let mut count = 0;
        for turn in order.iter() {
            let below = bodies[turn.index()].carrier().unwrap_or(turn);
            let is_watched = bodies[turn.index()].is_watched | bodies[below.index()].is_watched;
            let body = &mut bodies[turn.index()];
            (body.is_watched, self.near[count]) = (is_watched, turn);
            count += usize::from(is_watched & body.in_play());
            self.has_thrown |= is_watched & body.thrown;
        }
        self.near.truncate(count);
    }

    fn file(&mut self, grid: &Grid, bodies: &[Body]) {
        if std::mem::replace(&mut self.is_filed, true) {
            return;
        }
        self.first_in_cell.resize(grid.cell_count(), None);
        for cell in self.used_cells.drain(..) {
            self.first_in_cell[cell] = None;
        }
        self.files.clear();
        self.files.resize(bodies.len(), File::default());
        self.drift = 0;
        for (turn, rank) in self.near.iter().copied().zip(0..) {
            let body = &bodies[turn.index()];
            let cell = grid.index(cell_of(body.position));
            let next_in_cell = self.first_in_cell[cell].replace(turn);
            if next_in_cell.is_none() {
                self.used_cells.push(cell);
            }
            let next_rider = match body.footing {
                Footing::Head(carrier) => self.files[carrier.index()].first_rider.replace(turn),
                _ => None,
            };
            let file = &mut self.files[turn.index()];
            *file = File { rank, next_in_cell, next_rider, ..*file };
        }
    }
}

impl Crowd<'_> {
    /// The bodies in play that overlap `area`, in no particular order. Those that stand on a cell
    /// overlap it moved up by a pixel, and are `is_standing`.
    #[inline]
    pub fn inside(&mut self, area: Rect) -> impl Iterator<Item = &Body> {
        self.find(area);
        self.notes.found.iter().map(|turn| &self.bodies[turn.index()])
    }

    #[inline]
    fn find(&mut self, area: Rect) {
        self.notes.found.clear();
        if self.notes.near.len() > FEW {
            self.find_filed(area);
        } else {
            for &turn in &self.notes.near {
                if self.bodies[turn.index()].rect().overlaps(area) {
                    self.notes.found.push(turn);
                }
            }
        }
        debug_assert!(
            area.cells().all(|cell| self.grid.traits(cell).contains(Traits::WATCHED)),
            "a mechanism asked for the bodies in {area:?}, and does not `Site::watch` all of that"
        );
    }

    fn find_filed(&mut self, area: Rect) {
        let notes = &mut *self.notes;
        notes.file(self.grid, self.bodies);
        let corners = Rect { min: area.min - BODY + 1, max: area.max }.grown(notes.drift);
        let cells = Rect { min: cell_of(corners.min), max: cell_of(corners.max - 1) + 1 };
        for cell in cells.intersection(Rect::at(IVec2::ZERO, self.grid.size)).points() {
            let mut next = notes.first_in_cell[self.grid.index(cell)];
            while let Some(turn) = next {
                if self.bodies[turn.index()].rect().overlaps(area) {
                    notes.found.push(turn);
                }
                next = notes.files[turn.index()].next_in_cell;
            }
        }
    }

    /// Adds whoever is piled on the bodies found, and puts them all in the order of moving. Of a
    /// few bodies it takes all, which is quicker than choosing.
    fn add_piles(&mut self) {
        let notes = &mut *self.notes;
        if notes.near.len() <= FEW {
            return notes.found.clone_from(&notes.near);
        }
        let mut looked_at = 0;
        while let Some(carrier) = notes.found.get(looked_at) {
            // Taken, so that a pile is climbed once however many of its bodies were found.
            let mut next = notes.files[carrier.index()].first_rider.take();
            let first = next;
            while let Some(rider) = next {
                notes.found.push(rider);
                next = notes.files[rider.index()].next_rider;
            }
            notes.climbed.extend(first.map(|first| (notes.found[looked_at], first)));
            looked_at += 1;
        }
        for (carrier, first) in notes.climbed.drain(..) {
            notes.files[carrier.index()].first_rider = Some(first);
        }
        notes.found.sort_unstable_by_key(|turn| notes.files[turn.index()].rank);
        notes.found.dedup();
    }

    /// Moves the bodies in `area`, and the piles on them, in the order of moving. `shift` is given
    /// each with how far the body that it stands on has just gone, and says how far it goes.
    pub fn push(&mut self, area: Rect, mut shift: impl FnMut(&Body, IVec2) -> IVec2) {
        self.find(area);
        if self.notes.found.is_empty() {
            return;
        }
        self.add_piles();
        let notes = &mut *self.notes;
        notes.shifts.resize(self.bodies.len(), IVec2::ZERO);
        let mut furthest = IVec2::ZERO;
        for &turn in &notes.found {
            let body = &mut self.bodies[turn.index()];
            let carried = body.carrier().map_or(IVec2::ZERO, |below| notes.shifts[below.index()]);
            let by = shift(body, carried);
            if by != IVec2::ZERO && body.footing == Footing::Spikes {
                body.lose_footing();
            }
            body.position += by;
            body.pushed = body.pushed.saturating_add(by.as_i8vec2());
            (notes.shifts[turn.index()], furthest) = (by, furthest.max(by.abs()));
        }
        for turn in &notes.found {
            notes.shifts[turn.index()] = IVec2::ZERO;
        }
        notes.drift += furthest.max_element();
        notes.has_lifted |= furthest.y != 0;
    }

    /// One of `cells`, which are of `kind`, for each body that touches it or stands in a pile on it.
    #[inline]
    pub fn weigh(&mut self, kind: Kind, cells: impl Iterator<Item = IVec2>) -> &[IVec2] {
        self.notes.found.clear();
        if self.notes.near.len() > FEW {
            for cell in cells {
                self.find_filed(Rect::of_cell(cell));
            }
        }
        self.add_piles();
        let CrowdNotes { found, bearing, burdens, .. } = &mut *self.notes;
        bearing.clear();
        burdens.clear();
        for &turn in found.iter() {
            let (body, mut borne) = (&self.bodies[turn.index()], None);
            let area = body.rect();
            if self.grid.traits_under(area).contains(Traits::SPECIAL) {
                for cell in self.grid.touched(area, kind) {
                    burdens.push(cell);
                    borne = Some(cell);
                }
            }
            if borne.is_none()
                && let Some(carrier) = body.carrier()
            {
                borne = bearing
                    .get(carrier.index())
                    .copied()
                    .flatten()
                    .inspect(|&cell| burdens.push(cell));
            }
            if borne.is_some() {
                bearing.resize(self.bodies.len(), None);
                bearing[turn.index()] = borne;
            }
        }
        burdens
    }

    /// At the end of the tick, each living body in `area` that `dies` is snuffed. Returns whether
    /// `dies` held for any body, living or not.
    pub fn snuff(&mut self, area: Rect, cause: Cause, dies: impl Fn(&Body) -> bool) -> bool {
        self.find(area);
        let CrowdNotes { found, deaths, .. } = &mut *self.notes;
        found.retain(|turn| dies(&self.bodies[turn.index()]));
        found.sort_unstable();
        deaths.extend(found.iter().map(|&turn| (turn, cause)));
        !found.is_empty()
    }
}
