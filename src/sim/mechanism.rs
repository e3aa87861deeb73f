//! What a mechanism's rules file is written against. There are two sorts, and a kind may be both:
//! a [`Mechanism`] has a state and acts once a tick, and a [`Touch`] acts on a body in its cell.

use std::fmt::Debug;

use glam::IVec2;

use super::crowd::Crowd;
use super::fixtures::{Block, Fixtures, Weight};
use super::grid::Grid;
use super::movement::Move;
use super::terrain::Terrain;
use super::{Body, Cause, Event, EventKind, Rect, Tick, Tuning};
use crate::level::{Cell, Kind, Level, Object, Traits};

/// One of something whose state changes during a turn.
pub(super) trait Mechanism: Copy + PartialEq + Debug {
    const PHASE: Phase;

    /// All that the level has, as each turn finds them. Each must [`Site::watch`] where it feels bodies.
    fn build(site: &mut Site) -> Vec<Self>;

    /// Once a tick, after every body has moved. `all` is never empty.
    fn update(all: &mut [Self], step: &mut Step);

    /// Every number that changes and that later ticks depend on. Replays store digests of these, so
    /// once released they are a file format. Take `self` apart with no `..`, so that a new field
    /// cannot be forgotten.
    fn state(&self, fixtures: &Fixtures, write: &mut impl FnMut(i32));

    /// What the search for a way out tells two states apart by. Give less than the whole state
    /// where it counts time or distance, or every tick will seem new to the search.
    fn rough_state(&self, roughly: &Roughly, write: &mut impl FnMut(i32)) {
        self.state(roughly.fixtures, write);
    }

    /// How long it takes to come round, if it runs by itself for ever.
    fn period(&self, _tuning: &Tuning) -> Option<Tick> {
        None
    }
}

/// The parts of a tick, after the bodies have moved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// Moves bodies. It sees the letters as the last tick left them.
    Carry,
    /// Moves itself.
    Fall,
    /// Switches letters on, which have all just gone off.
    Sense,
    /// Opens and shuts cells.
    Obey,
    /// Acts on what is left standing.
    Strike,
}

/// A kind of cell that does something to a body that is in it.
pub(super) trait Touch {
    const KIND: Kind;

    /// Notes whatever it needs to know about the level.
    fn build(_site: &mut Site) {}

    /// Straight after a body's move, if its box is over such a cell. It may still miss its shape.
    fn touch(contact: &mut Contact);
}

/// A level being made ready to play.
pub(super) struct Site<'a> {
    pub level: &'a Level,
    pub grid: Grid,
    pub fixtures: Fixtures,
    /// Every cell that is more than ground.
    pub special: Vec<(IVec2, Cell)>,
}

impl<'a> Site<'a> {
    /// In reading order.
    pub fn cells(&self, kinds: &[Kind]) -> Vec<(IVec2, Cell)> {
        self.special.iter().copied().filter(|(_, cell)| kinds.contains(&cell.kind)).collect()
    }

    pub fn objects(&self, kind: Kind) -> impl Iterator<Item = &'a Object> + use<'a> {
        self.level.objects.iter().filter(move |object| object.kind == kind)
    }

    /// For the pixels in which a mechanism will ask for bodies. It is told of no others, and
    /// mechanisms that have come to rest sleep until a body moves in such a place.
    pub fn watch(&mut self, area: Rect) {
        for cell in area.cells() {
            self.grid.add_traits(cell, Traits::WATCHED);
        }
    }

    /// For a cell with [`Traits::SWITCHED`], which it watches. Returns its place in [`Fixtures::shut`].
    pub fn add_switch(&mut self, cell: IVec2, is_shut: bool) -> usize {
        self.watch(Rect::of_cell(cell).grown(1));
        self.grid.set_slot(cell, self.fixtures.shut.len());
        self.fixtures.shut.push(is_shut);
        self.fixtures.shut.len() - 1
    }

    /// For a block that stays within the pixels `travelled`, which it watches. Returns its place in
    /// [`Fixtures::blocks`].
    pub fn add_block(&mut self, block: Block, travelled: Rect) -> usize {
        self.watch(travelled.grown(1));
        for cell in travelled.cells() {
            self.grid.add_traits(cell, Traits::TRAVELLED);
        }
        self.fixtures.blocks.push(block);
        self.fixtures.blocks.len() - 1
    }
}

/// All that a mechanism may look at and change in a tick.
pub(super) struct Step<'a> {
    pub grid: &'a Grid,
    pub tuning: &'a Tuning,
    pub fixtures: &'a mut Fixtures,
    pub crowd: Crowd<'a>,
    pub events: &'a mut Vec<Event>,
}

impl Step<'_> {
    /// For something to which the cells with any of the traits `walls` are solid.
    pub fn terrain(&self, walls: Traits) -> Terrain<'_> {
        Terrain { grid: self.grid, fixtures: self.fixtures, walls }
    }

    /// Whether a cell could shut now, with no body or loose block in it.
    pub fn is_clear(&mut self, cell: IVec2) -> bool {
        let (area, mut blocks) = (Rect::of_cell(cell), self.fixtures.blocks.iter());
        self.crowd.inside(area).next().is_none()
            && !blocks.any(|block| block.weight != Weight::Fixed && block.rect.overlaps(area))
    }

    /// Tells the picture and the sound of something that happened in the pixels `area`.
    pub fn report(&mut self, kind: EventKind, area: Rect) {
        self.events.push(Event::of_thing(kind, area.centre()));
    }
}

/// How closely the search is looking.
pub struct Roughly<'a> {
    pub fixtures: &'a Fixtures,
    /// Whatever moves or runs out by itself is wanted to about so many ticks or pixels. With none,
    /// only lasting changes are: what has been opened, broken or brought down.
    pub grain: Option<u32>,
}

/// A body that has just moved into or within cells that may act on it.
pub(super) struct Contact<'a> {
    /// The body, and ways to move it.
    pub mover: Move<'a>,
    pub is_player: bool,
    /// Its heat before this tick. The body's own is now 0, unless a touch keeps it up.
    pub heat: u8,
    /// Where its last move left it, before any lift took it further.
    pub came_from: IVec2,
    pub death: Option<Cause>,
}

impl Contact<'_> {
    pub fn touches(&self, kind: Kind) -> bool {
        self.mover.grid.touches(self.mover.body.rect(), kind)
    }

    /// Whether it touches `kind` now, and did not after its last move.
    pub fn enters(&self, kind: Kind) -> bool {
        self.touches(kind) && !self.mover.grid.touches(Body::box_at(self.came_from), kind)
    }

    /// If it is alive. It dies once every touch has had its turn, of the first cause given.
    pub fn snuff(&mut self, cause: Cause) {
        self.death.get_or_insert(cause);
    }
}
