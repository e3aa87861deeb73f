//! A letter is on while all of its plates are pressed. A heavy plate needs more than one body.

use glam::IVec2;
use strum::VariantArray;

use crate::level::{Kind, Letter};
use crate::sim::mechanism::{Mechanism, Phase, Roughly, Site, Step};
use crate::sim::{EventKind, Fixtures, Rect, TILE, Weight};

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
    pub fn is_pressed(&self) -> bool {
        self.load == self.weight
    }
}

impl Mechanism for Plate {
    const PHASE: Phase = Phase::Sense;

    fn build(site: &mut Site) -> Vec<Self> {
        let mut plates = Vec::new();
        for (at, cell) in site.cells(&[Kind::Plate]) {
            let Some(letter) = cell.letter() else { continue };
            site.watch(Rect::of_cell(at));
            site.grid.set_slot(at, plates.len());
            plates.push(Self { cell: at, letter, weight: 1, load: 0, was_pressed: false });
        }
        for heavy in site.objects(Kind::Heavy) {
            if site.level.map.get(heavy.at).kind == Kind::Plate {
                plates[site.grid.slot(heavy.at)].weight = heavy.number("weight") as u8;
            }
        }
        plates
    }

    fn update(plates: &mut [Self], step: &mut Step) {
        for plate in plates.iter_mut() {
            (plate.was_pressed, plate.load) = (plate.is_pressed(), 0);
        }
        for &cell in step.crowd.weigh(Kind::Plate, plates.iter().map(|plate| plate.cell)) {
            let plate = &mut plates[step.grid.slot(cell)];
            plate.load = plate.weight.min(plate.load + 1);
        }
        for block in step.fixtures.blocks.iter().filter(|block| block.weight == Weight::Resting) {
            let cell = block.rect.min / TILE;
            if step.grid.cell(cell).kind == Kind::Plate {
                let plate = &mut plates[step.grid.slot(cell)];
                plate.load = plate.weight;
            }
        }
        let mut all_pressed = [None; 4];
        for plate in plates.iter() {
            *all_pressed[plate.letter as usize].get_or_insert(true) &= plate.is_pressed();
            if plate.is_pressed() != plate.was_pressed {
                let event = if plate.is_pressed() {
                    EventKind::PlatePressed
                } else {
                    EventKind::PlateReleased
                };
                step.report(event, Rect::of_cell(plate.cell));
            }
        }
        for (&letter, all_pressed) in Letter::VARIANTS.iter().zip(all_pressed) {
            if all_pressed == Some(true) {
                step.fixtures.switch_on(letter);
            }
        }
    }

    fn state(&self, _: &Fixtures, write: &mut impl FnMut(i32)) {
        let Self { cell: _, letter: _, weight: _, load, was_pressed: _ } = *self;
        write(load.into());
    }

    fn rough_state(&self, _: &Roughly, write: &mut impl FnMut(i32)) {
        write(self.is_pressed().into());
    }
}
