use glam::{IVec2, ivec2};

use super::{Crowd, Mechanisms};
use crate::level::{self, Letter};
use crate::sim::terrain::{Terrain, walls_for};
use crate::sim::{
    Arena, BODY, Body, Cause, Edition, Event, EventKind, Footing, Rect, TILE, Tick, Tuning, Turn,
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
}

impl Lift {
    pub(super) fn new(lift: &level::Lift) -> Self {
        let ends = [lift.at * TILE, lift.to * TILE];
        Self {
            ends,
            position: ends[0],
            before: ends[0],
            width: lift.width.into(),
            shelf: lift.shelf,
            letter: lift.letter,
            pixels_a_second: i32::from(lift.speed) * TILE,
            owed: 0,
            outward: false,
            rested: Tick::ZERO,
            moving: false,
        }
    }

    pub fn rect(&self) -> Rect {
        self.rect_at(self.position)
    }

    fn rect_at(&self, position: IVec2) -> Rect {
        Rect::at(position, ivec2(self.width * TILE, TILE))
    }

    pub(super) fn travelled(&self) -> Rect {
        self.rect_at(self.ends[0]).union(self.rect_at(self.ends[1]))
    }

    /// How long a free-running lift takes to go there and back.
    pub fn period(&self, tuning: &Tuning) -> Option<Tick> {
        let pixels = (self.ends[1] - self.ends[0]).abs().max_element() as u32;
        let one_way = Tick((pixels * Tick::SECOND.0).div_ceil(self.pixels_a_second as u32))
            + tuning.lift_rest;
        self.letter.is_none().then_some(one_way + one_way)
    }

    pub(super) fn state(&self) -> [i32; 5] {
        [self.position.x, self.position.y, self.owed, self.outward.into(), self.rested.0 as i32]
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
}

impl Mechanisms {
    pub(super) fn move_lifts(&mut self, arena: &Arena, crowd: &mut Crowd) -> bool {
        let mut lifted = false;
        for index in 0..self.lifts.len() {
            let on = self.lifts[index].letter.map(|letter| self.is_on(letter));
            let lift = &mut self.lifts[index];
            lift.before = lift.position;
            for _ in 0..lift.plan(on, &arena.tuning) {
                crowd.shifts.clear();
                self.nudge(index, arena, crowd);
                lifted |= crowd.shifts.iter().any(|shift| shift.y != 0);
            }
            let lift = &mut self.lifts[index];
            let moving = lift.next_step() != IVec2::ZERO;
            if moving != std::mem::replace(&mut lift.moving, moving) {
                let kind = if moving { EventKind::LiftStarted } else { EventKind::LiftStopped };
                crowd.events.push(Event::of_thing(kind, lift.rect().centre()));
            }
        }
        lifted
    }

    /// Moves a lift one pixel with all that it carries and pushes. A body with no room is crushed,
    /// and its corpse jams the lift, so nothing is ever inside it.
    fn nudge(&mut self, index: usize, arena: &Arena, crowd: &mut Crowd) {
        let (step, was) = (self.lifts[index].next_step(), self.lifts[index].rect());
        if step == IVec2::ZERO {
            return;
        }
        self.lifts[index].position += step;
        let lift = self.lifts[index];
        let player = Turn::at(crowd.bodies.len() - 1);
        let terrain =
            |body: &Body| Terrain { arena, mechanisms: self, walls: walls_for(body, player) };
        let pushed = |body: &Body| !lift.shelf && body.rect().overlaps(lift.rect());

        let deaths_before = crowd.deaths.len();
        let trapped = crowd.bodies.iter().filter(|body| {
            body.in_play() && pushed(body) && room(&terrain(body), body, step).is_none()
        });
        crowd.deaths.extend(trapped.map(|body| (body.turn, Cause::Crushed)));
        if crowd.deaths.len() > deaths_before {
            self.lifts[index].position -= step;
            return;
        }

        crowd.shifts.resize(crowd.bodies.len(), IVec2::ZERO);
        for turn in crowd.order.iter() {
            let body = &mut crowd.bodies[turn.index()];
            if !body.in_play() {
                continue;
            }
            let on_top = body.rect().max.y == was.min.y && body.rect().shares_columns(was);
            let shift = match body.footing {
                _ if pushed(body) => room(&terrain(body), body, step).unwrap_or_default(),
                _ if on_top && (step.y < 0 || body.footing == Footing::Lift(index as u8)) => {
                    carried(&terrain(body), body, step)
                }
                Footing::Head(carrier) => {
                    carried(&terrain(body), body, crowd.shifts[carrier.index()])
                }
                _ => IVec2::ZERO,
            };
            if shift != IVec2::ZERO && body.footing == Footing::Spikes {
                body.lose_footing();
            }
            body.position += shift;
            crowd.shifts[turn.index()] = shift;
        }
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
fn room(terrain: &Terrain, body: &Body, step: IVec2) -> Option<IVec2> {
    let across = step.perp().abs();
    let aside = (1..BODY.x).flat_map(|pixels| [-across * pixels, across * pixels]);
    let mut ways = std::iter::once(step).chain(aside.flat_map(|aside| [aside, aside + step]));
    let through_shelf = |way: IVec2| {
        let passed = |down| body.position + ivec2(way.x, down);
        terrain.arena.tuning.edition > Edition::First
            && (0..way.y).any(|down| terrain.ground(passed(down)) != Footing::None)
    };
    ways.find(|&way| !terrain.blocks(body.position + way) && !through_shelf(way))
}
