use glam::IVec2;

use super::{Crowd, Mechanisms};
use crate::level::Letter;
use crate::sim::arena::Traits;
use crate::sim::{Arena, Event, EventKind, Rect};

/// One cell of a door or gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub cell: IVec2,
    pub letter: Letter,
    /// A gate shuts when its letter is on.
    pub is_gate: bool,
    pub open: bool,
    wedged: bool,
}

impl Door {
    pub(super) fn new(cell: IVec2, letter: Letter, is_gate: bool) -> Self {
        Self { cell, letter, is_gate, open: is_gate, wedged: false }
    }
}

impl Mechanisms {
    pub(super) fn work_doors(&mut self, arena: &Arena, crowd: &mut Crowd) {
        if self.doors.is_empty() {
            return;
        }
        let on = Letter::ALL.map(|letter| self.is_on(letter));
        let wants_open = |door: &Door| on[door.letter as usize] != door.is_gate;
        if self.doors.iter().any(|door| door.open && !wants_open(door)) {
            let things = crowd
                .in_play()
                .map(|body| body.rect())
                .chain(self.lamps.iter().map(|lamp| lamp.rect()));
            for thing in things.filter(|&thing| arena.traits_under(thing).contains(Traits::DOOR)) {
                for cell in arena.touched(thing, Traits::DOOR) {
                    self.doors[arena.slot(cell)].wedged = true;
                }
            }
        }
        for door in &mut self.doors {
            let open = std::mem::take(&mut door.wedged) || wants_open(door);
            if open != std::mem::replace(&mut door.open, open) {
                let kind = if open { EventKind::DoorOpened } else { EventKind::DoorShut };
                crowd.events.push(Event::of_thing(kind, Rect::of_cell(door.cell).centre()));
            }
        }
    }
}
