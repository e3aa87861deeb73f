//! A lift is a block or a shelf on a straight path. It carries piles, and a block pushes and crushes.

use glam::{IVec2, ivec2};

use crate::level::{Kind, Letter};
use crate::sim::mechanism::{Mechanism, Phase, Roughly, Site, Step};
use crate::sim::terrain::{Terrain, walls_for};
use crate::sim::{
    BODY, Block, Body, Cause, Edition, EventKind, Fixtures, Footing, Rect, TILE, Tick, Tuning,
    Turn, Weight,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lift {
    /// Its top left corner, in pixels: at each end, now, and as the tick began.
    pub ends: [IVec2; 2],
    pub position: IVec2,
    pub before: IVec2,
    /// In cells.
    pub width: i32,
    pub shelf: bool,
    pub letter: Option<Letter>,
    pixels_a_second: i32,
    /// Travel owed, in pixels a second added up by the tick.
    owed: i32,
    outward: bool,
    rested: Tick,
    moving: bool,
    block: usize,
}

impl Lift {
    pub fn rect(&self) -> Rect {
        Rect::at(self.position, ivec2(self.width * TILE, TILE))
    }

    fn next_step(&self) -> IVec2 {
        (self.ends[usize::from(self.outward)] - self.position).signum()
    }

    /// Chooses its way, and returns how many pixels it may go in this tick.
    fn plan(&mut self, on: Option<bool>, tuning: &Tuning) -> i32 {
        if let Some(on) = on {
            self.outward = on;
        } else if self.next_step() == IVec2::ZERO {
            self.rested += Tick::ONE;
            if self.rested > tuning.lift_rest {
                (self.outward, self.rested, self.owed) = (!self.outward, Tick::ZERO, 0);
            }
        }
        let owed =
            if self.next_step() == IVec2::ZERO { 0 } else { self.owed + self.pixels_a_second };
        self.owed = owed % Tick::SECOND.0 as i32;
        owed / Tick::SECOND.0 as i32
    }

    /// Moves one pixel with all that it carries and pushes. A body with no room is crushed, and its
    /// corpse jams the lift, so nothing is ever inside it.
    fn nudge(&mut self, step: &mut Step) {
        let (way, was) = (self.next_step(), self.rect());
        if way == IVec2::ZERO {
            return;
        }
        let area = was.moved(way);
        step.fixtures.blocks[self.block].rect = area;
        let (grid, fixtures, edition) = (step.grid, &*step.fixtures, step.tuning.edition);
        let (player, top) =
            (Turn::at(step.crowd.bodies.len() - 1), fixtures.blocks[self.block].top);
        let terrain = |body: &Body| Terrain { grid, fixtures, walls: walls_for(body, player) };
        let escape = |body: &Body| room(&terrain(body), body, way, edition);

        if !self.shelf && step.crowd.snuff(area, Cause::Crushed, |body| escape(body).is_none()) {
            step.fixtures.blocks[self.block].rect = was;
            return;
        }
        self.position += way;
        step.crowd.push(was.grown(1), |body, carrier_moved| {
            let is_on_top = body.rect().max.y == was.min.y && body.rect().shares_columns(was);
            if !self.shelf && body.rect().overlaps(area) {
                escape(body).unwrap_or_default()
            } else if is_on_top && (way.y < 0 || body.footing == top) {
                carried(&terrain(body), body, way)
            } else {
                carried(&terrain(body), body, carrier_moved)
            }
        });
    }
}

impl Mechanism for Lift {
    const PHASE: Phase = Phase::Carry;

    fn build(site: &mut Site) -> Vec<Self> {
        let lifts = site.objects(Kind::Lift).zip(0..).map(|(object, number)| {
            let ends = [object.at, object.far_end().unwrap_or(object.at)].map(|cell| cell * TILE);
            let (width, shelf) = (object.width(), object.flag("shelf"));
            let [rect, far] = ends.map(|end| Rect::at(end, ivec2(width * TILE, TILE)));
            let top = Footing::Lift(number);
            let block = Block { rect, is_solid: !shelf, top, weight: Weight::Fixed };
            Self {
                ends,
                position: ends[0],
                before: ends[0],
                width,
                shelf,
                letter: object.letter(),
                pixels_a_second: object.number("speed") * TILE,
                owed: 0,
                outward: false,
                rested: Tick::ZERO,
                moving: false,
                block: site.add_block(block, rect.union(far)),
            }
        });
        lifts.collect()
    }

    fn update(lifts: &mut [Self], step: &mut Step) {
        for lift in lifts {
            lift.before = lift.position;
            let on = lift.letter.map(|letter| step.fixtures.is_on(letter));
            for _ in 0..lift.plan(on, step.tuning) {
                lift.nudge(step);
            }
            let moving = lift.next_step() != IVec2::ZERO;
            if moving != lift.moving {
                lift.moving = moving;
                step.report(
                    if moving { EventKind::LiftStarted } else { EventKind::LiftStopped },
                    lift.rect(),
                );
            }
        }
    }

    fn state(&self, _: &Fixtures, write: &mut impl FnMut(i32)) {
        let Self {
            position,
            owed,
            outward,
            rested,
            ends: _,
            before: _,
            width: _,
            shelf: _,
            letter: _,
            pixels_a_second: _,
            moving: _,
            block: _,
        } = *self;
        for number in [position.x, position.y, owed, outward.into(), rested.0 as i32] {
            write(number);
        }
    }

    fn rough_state(&self, roughly: &Roughly, write: &mut impl FnMut(i32)) {
        let Some(grain) = roughly.grain else { return };
        write(self.position.element_sum() / grain as i32);
        write(self.outward.into());
    }

    fn period(&self, tuning: &Tuning) -> Option<Tick> {
        let pixels = (self.ends[1] - self.ends[0]).abs().max_element() as u32;
        let one_way = Tick((pixels * Tick::SECOND.0).div_ceil(self.pixels_a_second as u32))
            + tuning.lift_rest;
        self.letter.is_none().then_some(one_way + one_way)
    }
}

/// `shift`, unless a wall stops the body or a shelf catches it.
fn carried(terrain: &Terrain, body: &Body, shift: IVec2) -> IVec2 {
    let stopped = shift == IVec2::ZERO
        || terrain.blocks(body.position + shift)
        || (shift.y > 0 && terrain.ground(body.position) != Footing::None);
    if stopped { IVec2::ZERO } else { shift }
}

/// The least move that gets a pushed body clear: ahead, or else squeezed out aside. It is less than
/// the body's own width, so it cannot cross a wall.
fn room(terrain: &Terrain, body: &Body, step: IVec2, edition: Edition) -> Option<IVec2> {
    let across = step.perp().abs();
    let aside = (1..BODY.x).flat_map(|pixels| [-across * pixels, across * pixels]);
    let mut ways = std::iter::once(step).chain(aside.flat_map(|aside| [aside, aside + step]));
    let through_shelf = |way: IVec2| {
        let passed = |down| body.position + ivec2(way.x, down);
        edition > Edition::First
            && (0..way.y).any(|down| terrain.ground(passed(down)) != Footing::None)
    };
    ways.find(|&way| !terrain.blocks(body.position + way) && !through_shelf(way))
}
