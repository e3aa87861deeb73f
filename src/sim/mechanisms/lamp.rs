//! A lamp falls when a thrown body hits it, kills the living beneath, and is then a block.

use glam::{IVec2, ivec2};

use crate::level::{Cell, Kind, Traits};
use crate::sim::mechanism::{Mechanism, Phase, Roughly, Site, Step};
use crate::sim::terrain::GHOST_WALLS;
use crate::sim::{Block, Cause, EventKind, Fixtures, Footing, Rect, SubPixels, TILE, Weight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LampState {
    Hanging,
    Falling,
    /// Down, but with a body still in its cell.
    Landed,
    Solid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lamp {
    /// Where it hangs.
    pub cell: IVec2,
    pub state: LampState,
    /// Its top now, and as the tick began, in pixels.
    pub top: i32,
    pub top_before: i32,
    speed: SubPixels,
    remainder: SubPixels,
    block: usize,
}

impl Lamp {
    pub fn rect(&self) -> Rect {
        Rect::new(self.cell.x * TILE, self.top, TILE, TILE)
    }

    fn as_block(&self) -> Block {
        let is_solid = self.state == LampState::Solid;
        let is_down = is_solid || self.state == LampState::Landed;
        Block {
            rect: self.rect(),
            is_solid,
            top: if is_solid { Footing::Terrain } else { Footing::None },
            weight: if is_down { Weight::Resting } else { Weight::Loose },
        }
    }

    fn fall(&mut self, step: &mut Step) {
        self.speed = step.tuning.pulled(self.speed);
        for _ in 0..self.remainder.carry(self.speed) {
            if !self.is_held_up(step) {
                self.top += 1;
            }
        }
        let underside_before = self.top_before + TILE;
        step.crowd.snuff(self.rect(), Cause::Crushed, |body| body.before.y >= underside_before);
        if self.is_held_up(step) {
            (self.state, self.speed, self.remainder) =
                (LampState::Landed, SubPixels::ZERO, SubPixels::ZERO);
            step.report(EventKind::LampLanded, self.rect());
        }
    }

    /// Lamps rest where corpses would, and on each other, but fall past lifts.
    fn is_held_up(&self, step: &Step) -> bool {
        let (below, mut blocks) =
            (ivec2(self.cell.x, self.top / TILE + 1), step.fixtures.blocks.iter());
        self.top % TILE == 0
            && (step.terrain(GHOST_WALLS | Traits::SHELF).fills(below)
                || blocks
                    .any(|block| block.weight == Weight::Resting && block.rect.min == below * TILE))
    }
}

impl Mechanism for Lamp {
    const PHASE: Phase = Phase::Fall;

    fn build(site: &mut Site) -> Vec<Self> {
        let lamps = site.cells(&[Kind::Lamp]).into_iter().map(|(cell, _)| {
            let (top, still) = (cell.y * TILE, SubPixels::ZERO);
            let state = LampState::Hanging;
            let lamp = Self {
                cell,
                state,
                top,
                top_before: top,
                speed: still,
                remainder: still,
                block: 0,
            };
            let open =
                (1..).take_while(|&down| site.level.map.get(cell + IVec2::Y * down) != Cell::SOLID);
            let lowest = Rect::of_cell(cell + IVec2::Y * open.count() as i32);
            Self { block: site.add_block(lamp.as_block(), lamp.rect().union(lowest)), ..lamp }
        });
        lamps.collect()
    }

    fn update(lamps: &mut [Self], step: &mut Step) {
        // The lowest goes first, so that lamps in one column land on each other.
        for lamp in lamps.iter_mut().rev() {
            lamp.top_before = lamp.top;
            if lamp.state == LampState::Hanging {
                if !step.crowd.notes.has_thrown
                    || !step.crowd.inside(lamp.rect()).any(|body| body.thrown)
                {
                    continue;
                }
                lamp.state = LampState::Falling;
                step.report(EventKind::LampStruck, lamp.rect());
            } else if lamp.state == LampState::Falling {
                lamp.fall(step);
            } else if !lamp.is_held_up(step) {
                lamp.state = LampState::Falling;
            }
            if lamp.state == LampState::Landed && step.crowd.inside(lamp.rect()).next().is_none() {
                lamp.state = LampState::Solid;
            }
            step.fixtures.blocks[lamp.block] = lamp.as_block();
        }
    }

    fn state(&self, _: &Fixtures, write: &mut impl FnMut(i32)) {
        let Self { cell: _, state, top, top_before: _, speed, remainder, block: _ } = *self;
        for number in [state as i32, top, speed.0, remainder.0] {
            write(number);
        }
    }

    fn rough_state(&self, roughly: &Roughly, write: &mut impl FnMut(i32)) {
        write((self.state == LampState::Hanging).into());
        if let Some(grain) = roughly.grain {
            write(self.top / grain as i32);
        }
    }
}
