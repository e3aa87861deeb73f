use glam::{IVec2, ivec2};

use super::{Crowd, Mechanisms};
use crate::level::{Cell, Map};
use crate::sim::arena::Traits;
use crate::sim::terrain::{GHOST_WALLS, Terrain};
use crate::sim::{Arena, Body, Cause, Event, EventKind, Rect, SubPixels, TILE};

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
}

impl Lamp {
    pub(super) fn new(cell: IVec2) -> Self {
        let top = cell.y * TILE;
        Self {
            cell,
            state: LampState::Hanging,
            top,
            top_before: top,
            speed: SubPixels::ZERO,
            remainder: SubPixels::ZERO,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::new(self.cell.x * TILE, self.top, TILE, TILE)
    }

    pub fn is_solid(&self) -> bool {
        self.state == LampState::Solid
    }

    pub(super) fn resting_cell(&self) -> Option<IVec2> {
        matches!(self.state, LampState::Landed | LampState::Solid)
            .then(|| ivec2(self.cell.x, self.top / TILE))
    }

    pub(super) fn travelled(&self, map: &Map) -> Rect {
        let rows = (1..)
            .take_while(|&down| map.get(self.cell + IVec2::Y * down) != Cell::Solid)
            .count() as i32;
        Rect::of_cell(self.cell).union(Rect::of_cell(self.cell + IVec2::Y * rows))
    }

    pub(super) fn state(&self) -> [i32; 4] {
        [self.state as i32, self.top, self.speed.0, self.remainder.0]
    }
}

impl Mechanisms {
    pub(super) fn drop_lamps(&mut self, arena: &Arena, crowd: &mut Crowd) {
        let anything_thrown = !self.lamps.is_empty() && crowd.in_play().any(|body| body.thrown);
        // The lowest goes first, so that lamps in one column land on each other.
        for index in (0..self.lamps.len()).rev() {
            let mut lamp = self.lamps[index];
            lamp.top_before = lamp.top;
            let strikes = |body: &Body| body.thrown && body.rect().overlaps(lamp.rect());
            match lamp.state {
                LampState::Hanging if anything_thrown && crowd.in_play().any(strikes) => {
                    lamp.state = LampState::Falling;
                    crowd.events.push(Event::of_thing(EventKind::LampStruck, lamp.rect().centre()));
                }
                LampState::Hanging => {}
                LampState::Falling => self.fall(&mut lamp, arena, crowd),
                _ if !self.holds_up(&lamp, arena) => lamp.state = LampState::Falling,
                _ => {}
            }
            if lamp.state == LampState::Landed
                && !crowd.in_play().any(|body| body.rect().overlaps(lamp.rect()))
            {
                lamp.state = LampState::Solid;
            }
            self.lamps[index] = lamp;
        }
    }

    fn fall(&self, lamp: &mut Lamp, arena: &Arena, crowd: &mut Crowd) {
        lamp.speed = arena.tuning.pulled(lamp.speed);
        for _ in 0..lamp.remainder.carry(lamp.speed) {
            if !self.holds_up(lamp, arena) {
                lamp.top += 1;
            }
        }
        let (area, underside_before) = (lamp.rect(), lamp.top_before + TILE);
        let beneath = crowd.bodies.iter().filter(|body| {
            body.in_play()
                && body.is_alive()
                && body.before.y >= underside_before
                && body.rect().overlaps(area)
        });
        crowd.deaths.extend(beneath.map(|body| (body.turn, Cause::Crushed)));
        if self.holds_up(lamp, arena) {
            (lamp.state, lamp.speed, lamp.remainder) =
                (LampState::Landed, SubPixels::ZERO, SubPixels::ZERO);
            crowd.events.push(Event::of_thing(EventKind::LampLanded, area.centre()));
        }
    }

    /// Lamps rest where corpses would, and on each other, but fall past lifts.
    fn holds_up(&self, lamp: &Lamp, arena: &Arena) -> bool {
        let below = ivec2(lamp.cell.x, lamp.top / TILE + 1);
        let terrain = Terrain { arena, mechanisms: self, walls: GHOST_WALLS | Traits::SHELF };
        lamp.top % TILE == 0
            && (terrain.fills(below)
                || self.lamps.iter().any(|other| other.resting_cell() == Some(below)))
    }
}
