//! A door is open while its letter is on, and a gate while it is off. Neither shuts on anything.

use glam::IVec2;

use crate::level::{Kind, Letter};
use crate::sim::mechanism::{Mechanism, Phase, Site, Step};
use crate::sim::{EventKind, Fixtures, Rect};

/// One cell of a door or gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub cell: IVec2,
    pub letter: Letter,
    pub is_gate: bool,
    switch: usize,
}

impl Door {
    pub fn is_open(&self, fixtures: &Fixtures) -> bool {
        !fixtures.shut[self.switch]
    }
}

impl Mechanism for Door {
    const PHASE: Phase = Phase::Obey;

    fn build(site: &mut Site) -> Vec<Self> {
        let cells = site.cells(&[Kind::Door, Kind::Gate]).into_iter();
        let doors = cells.filter_map(|(at, cell)| {
            let is_gate = cell.kind == Kind::Gate;
            let switch = site.add_switch(at, !is_gate);
            Some(Self { cell: at, letter: cell.letter()?, is_gate, switch })
        });
        doors.collect()
    }

    fn update(doors: &mut [Self], step: &mut Step) {
        for door in doors {
            let opens = step.fixtures.is_on(door.letter) != door.is_gate;
            if opens != door.is_open(step.fixtures) && (opens || step.is_clear(door.cell)) {
                step.fixtures.shut[door.switch] = !opens;
                let event = if opens { EventKind::DoorOpened } else { EventKind::DoorShut };
                step.report(event, Rect::of_cell(door.cell));
            }
        }
    }

    fn state(&self, fixtures: &Fixtures, write: &mut impl FnMut(i32)) {
        write(self.is_open(fixtures).into());
    }
}
