//! Everything in a level that changes during a turn, apart from bodies. One file a kind.

mod bell;
mod cracked;
mod door;
mod draught;
mod lamp;
mod lift;
mod plate;

use glam::IVec2;

pub use bell::Bell;
pub use cracked::Cracked;
pub use door::Door;
pub use draught::Draught;
pub use lamp::{Lamp, LampState};
pub use lift::Lift;
pub use plate::Plate;

use super::order::Order;
use super::{Arena, Body, Cause, Event, Rect, Turn};
use crate::level::{Cell, Letter, Level, Map, Object};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mechanisms {
    pub plates: Vec<Plate>,
    pub doors: Vec<Door>,
    pub cracked: Vec<Cracked>,
    pub lamps: Vec<Lamp>,
    pub bells: Vec<Bell>,
    pub lifts: Vec<Lift>,
    pub draughts: Vec<Draught>,
}

/// The bodies, as mechanisms see them once all have moved.
pub(super) struct Crowd<'a> {
    pub bodies: &'a mut [Body],
    pub order: &'a Order,
    /// Who dies at the end of the tick.
    pub deaths: &'a mut Vec<(Turn, Cause)>,
    pub events: &'a mut Vec<Event>,
    /// Room to work in, one entry a body.
    pub pressing: &'a mut Vec<Option<u16>>,
    pub shifts: &'a mut Vec<IVec2>,
}

impl Crowd<'_> {
    fn in_play(&self) -> impl Iterator<Item = &Body> {
        self.bodies.iter().filter(|body| body.in_play())
    }
}

impl Mechanisms {
    pub(super) fn new(level: &Level) -> Self {
        let mut all = Self::default();
        for (at, cell) in level.map.cells() {
            match cell {
                Cell::Plate(letter) => all.plates.push(Plate::new(at, letter)),
                Cell::Door(letter) => all.doors.push(Door::new(at, letter, false)),
                Cell::Gate(letter) => all.doors.push(Door::new(at, letter, true)),
                Cell::Cracked => all.cracked.push(Cracked { cell: at, broken: false }),
                Cell::Lamp => all.lamps.push(Lamp::new(at)),
                Cell::Vent(way) => all.draughts.push(Draught::new(at, way)),
                _ => {}
            }
        }
        for object in &level.objects {
            match object {
                Object::Heavy { at, weight } => {
                    all.plates
                        .iter_mut()
                        .filter(|plate| plate.cell == *at)
                        .for_each(|plate| plate.weight = *weight);
                }
                Object::Bell(bell) => all.bells.push(Bell::new(bell)),
                Object::Lift(lift) => all.lifts.push(Lift::new(lift)),
                Object::Prompt { .. } => {}
            }
        }
        all
    }

    /// Returns whether a lift has moved a body up or down.
    pub(super) fn update(&mut self, arena: &Arena, mut crowd: Crowd) -> bool {
        let lifted = self.move_lifts(arena, &mut crowd);
        self.drop_lamps(arena, &mut crowd);
        self.ring_bells(&mut crowd);
        self.weigh_plates(arena, &mut crowd);
        self.work_doors(arena, &mut crowd);
        self.blow_draughts(arena, &mut crowd);
        lifted
    }

    /// A letter is on while all of its plates are pressed, or any of its bells rings.
    pub fn is_on(&self, letter: Letter) -> bool {
        let mut plates = self.plates.iter().filter(|plate| plate.letter == letter).peekable();
        (plates.peek().is_some() && plates.all(Plate::is_pressed))
            || self.bells.iter().any(|bell| bell.letter == letter && bell.is_ringing())
    }

    /// The solid things that are not tied to a cell.
    pub fn solids(&self) -> impl Iterator<Item = Rect> {
        let lifts = self.lifts.iter().filter(|lift| !lift.shelf).map(Lift::rect);
        lifts.chain(self.lamps.iter().filter(|lamp| lamp.is_solid()).map(Lamp::rect))
    }

    /// The cell of each mechanism that is found by its cell, and its index among its kind.
    pub(super) fn slots(&self) -> impl Iterator<Item = (IVec2, usize)> {
        let plates = self.plates.iter().map(|plate| plate.cell).zip(0..);
        let doors = self.doors.iter().map(|door| door.cell).zip(0..);
        plates.chain(doors).chain(self.cracked.iter().map(|wall| wall.cell).zip(0..))
    }

    /// All the ground that lifts and lamps can ever cover.
    pub(super) fn travelled(&self, map: &Map) -> impl Iterator<Item = Rect> {
        self.lifts
            .iter()
            .map(Lift::travelled)
            .chain(self.lamps.iter().map(|lamp| lamp.travelled(map)))
    }

    /// Every number that changes, for the digest. A new kind adds its own at the end, so that
    /// levels without it keep their digests.
    pub(super) fn state(&self, write: &mut impl FnMut(i32)) {
        self.plates.iter().for_each(|plate| write(plate.load.into()));
        self.doors.iter().for_each(|door| write(door.open.into()));
        self.cracked.iter().for_each(|wall| write(wall.broken.into()));
        self.lamps.iter().flat_map(Lamp::state).for_each(&mut *write);
        self.bells.iter().for_each(|bell| write(bell.left.0 as i32));
        self.lifts.iter().flat_map(Lift::state).for_each(&mut *write);
        self.draughts.iter().for_each(|draught| write(draught.reach));
    }

    /// Like `clone_from`, which when derived would allocate.
    pub(super) fn copy_from(&mut self, source: &Self) {
        let Self { plates, doors, cracked, lamps, bells, lifts, draughts } = self;
        plates.clone_from(&source.plates);
        doors.clone_from(&source.doors);
        cracked.clone_from(&source.cracked);
        lamps.clone_from(&source.lamps);
        bells.clone_from(&source.bells);
        lifts.clone_from(&source.lifts);
        draughts.clone_from(&source.draughts);
    }

    pub fn count(&self) -> usize {
        let Self { plates, doors, cracked, lamps, bells, lifts, draughts } = self;
        plates.len()
            + doors.len()
            + cracked.len()
            + lamps.len()
            + bells.len()
            + lifts.len()
            + draughts.len()
    }

    /// In bytes.
    pub(super) fn weight(&self) -> usize {
        let Self { plates, doors, cracked, lamps, bells, lifts, draughts } = self;
        size_of_val(&plates[..])
            + size_of_val(&doors[..])
            + size_of_val(&cracked[..])
            + size_of_val(&lamps[..])
            + size_of_val(&bells[..])
            + size_of_val(&lifts[..])
            + size_of_val(&draughts[..])
    }
}
