use glam::IVec2;

use super::{Crowd, Mechanisms};
use crate::level::Letter;
use crate::sim::arena::Traits;
use crate::sim::{Arena, Event, EventKind, Footing, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plate {
    pub cell: IVec2,
    pub letter: Letter,
    /// How many bodies it needs.
    pub weight: u8,
    /// How many it has, up to that.
    pub load: u8,
    was_pressed: bool,
}

impl Plate {
    pub(super) fn new(cell: IVec2, letter: Letter) -> Self {
        Self { cell, letter, weight: 1, load: 0, was_pressed: false }
    }

    pub fn is_pressed(&self) -> bool {
        self.load == self.weight
    }

    fn add_body(&mut self) {
        self.load = self.weight.min(self.load + 1);
    }
}

impl Mechanisms {
    /// Bodies count whether they touch the plate or stand in a pile on it. A fallen lamp covers
    /// its plate, so it is heavy enough for any.
    pub(super) fn weigh_plates(&mut self, arena: &Arena, crowd: &mut Crowd) {
        if self.plates.is_empty() {
            return;
        }
        for plate in &mut self.plates {
            (plate.was_pressed, plate.load) = (plate.is_pressed(), 0);
        }
        crowd.pressing.clear();
        crowd.pressing.resize(crowd.bodies.len(), None);
        for turn in crowd.order.iter() {
            let body = &crowd.bodies[turn.index()];
            if !body.in_play() {
                continue;
            }
            let mut pressed = None;
            if arena.traits_under(body.rect()).contains(Traits::PLATE) {
                for slot in arena.touched(body.rect(), Traits::PLATE).map(|cell| arena.slot(cell)) {
                    self.plates[slot].add_body();
                    pressed = Some(slot as u16);
                }
            }
            if let (None, Footing::Head(carrier)) = (pressed, body.footing) {
                pressed = crowd.pressing[carrier.index()];
                pressed.inspect(|&slot| self.plates[usize::from(slot)].add_body());
            }
            crowd.pressing[turn.index()] = pressed;
        }
        for cell in self.lamps.iter().filter_map(|lamp| lamp.resting_cell()) {
            if arena.traits(cell).contains(Traits::PLATE) {
                let plate = &mut self.plates[arena.slot(cell)];
                plate.load = plate.weight;
            }
        }
        for plate in self.plates.iter().filter(|plate| plate.is_pressed() != plate.was_pressed) {
            let kind =
                if plate.is_pressed() { EventKind::PlatePressed } else { EventKind::PlateReleased };
            crowd.events.push(Event::of_thing(kind, Rect::of_cell(plate.cell).centre()));
        }
    }
}
