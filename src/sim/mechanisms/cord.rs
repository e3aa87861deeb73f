//! A living flame lights a cord at its near end. The spark runs along it, and at the far end turns its
//! letter on for good. A corpse that is on the spark holds it back.

use glam::IVec2;

use crate::level::{Kind, Letter};
use crate::sim::mechanism::{Mechanism, Phase, Roughly, Site, Step};
use crate::sim::{EventKind, Fixtures, Rect, TILE, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cord {
    /// The cells of its wick and of its lantern.
    pub ends: [IVec2; 2],
    pub letter: Letter,
    pixels_a_second: i32,
    /// For how many ticks its spark has run. None until it is lit.
    burning: Option<i32>,
}

impl Cord {
    /// In pixels, along the middle of its cells.
    pub fn path(&self) -> [IVec2; 2] {
        self.ends.map(|cell| Rect::of_cell(cell).centre())
    }

    pub fn length(&self) -> i32 {
        (self.ends[1] - self.ends[0]).abs().max_element() * TILE
    }

    /// How many pixels of it are ash.
    pub fn burnt(&self) -> i32 {
        (self.burning.unwrap_or(0) * self.pixels_a_second / Tick::SECOND.0 as i32)
            .min(self.length())
    }

    pub fn has_burnt_out(&self) -> bool {
        self.burnt() == self.length()
    }

    /// The pixel that is alight, if one is.
    pub fn spark(&self) -> Option<IVec2> {
        let [from, to] = self.path();
        (self.burning.is_some() && !self.has_burnt_out())
            .then(|| from + (to - from).signum() * self.burnt())
    }
}

impl Mechanism for Cord {
    const PHASE: Phase = Phase::Sense;

    fn build(site: &mut Site) -> Vec<Self> {
        let cords = site.objects(Kind::Cord).filter_map(|object| {
            let ends = [object.at, object.far_end()?];
            site.watch(Rect::of_cell(ends[0]).union(Rect::of_cell(ends[1])));
            let pixels_a_second = object.number("speed") * TILE;
            Some(Self { ends, letter: object.letter()?, pixels_a_second, burning: None })
        });
        cords.collect()
    }

    fn update(cords: &mut [Self], step: &mut Step) {
        for cord in cords {
            let [wick, lantern] = cord.ends.map(Rect::of_cell);
            if cord.burning.is_none()
                && step.crowd.inside(wick.grown(-4)).any(|body| body.is_alive())
            {
                cord.burning = Some(0);
                step.report(EventKind::CordLit, wick);
            } else if let Some(spark) = cord.spark()
                && step.crowd.inside(Rect::at(spark, IVec2::ONE)).all(|body| body.is_alive())
            {
                cord.burning = cord.burning.map(|ticks| ticks + 1);
                if cord.has_burnt_out() {
                    step.report(EventKind::CordBurntOut, lantern);
                }
            }
            if cord.has_burnt_out() {
                step.fixtures.switch_on(cord.letter);
            }
        }
    }

    fn state(&self, _: &Fixtures, write: &mut impl FnMut(i32)) {
        let Self { ends: _, letter: _, pixels_a_second: _, burning } = *self;
        write(burning.unwrap_or(-1));
    }

    fn rough_state(&self, roughly: &Roughly, write: &mut impl FnMut(i32)) {
        write(i32::from(self.burning.is_some()) + i32::from(self.has_burnt_out()));
        if let Some(grain) = roughly.grain {
            write(self.burnt() / grain as i32);
        }
    }
}
