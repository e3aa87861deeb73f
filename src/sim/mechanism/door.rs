use glam::IVec2;

use super::{Crowd, Mechanisms};
use crate::level::Letter;
use crate::sim::stage::Traits;
use crate::sim::{Event, Rect, Stage, What};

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
    pub(super) fn work_doors(&mut self, stage: &Stage, crowd: &mut Crowd) {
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
            for thing in things.filter(|&thing| stage.traits_under(thing).contains(Traits::DOOR)) {
                for cell in stage.touched(thing, Traits::DOOR) {
                    self.doors[stage.slot(cell)].wedged = true;
                }
            }
        }
        for door in &mut self.doors {
            let open = std::mem::take(&mut door.wedged) || wants_open(door);
            if open != std::mem::replace(&mut door.open, open) {
                let what = if open { What::DoorOpened } else { What::DoorShut };
                crowd.events.push(Event::of_thing(what, Rect::of_cell(door.cell).centre()));
            }
        }
    }
}
