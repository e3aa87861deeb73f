//! The one routine that moves the player, ghosts and corpses, top to bottom as it happens.

use glam::{IVec2, ivec2};

use super::body::Others;
use super::fixtures::Fixtures;
use super::grid::Grid;
use super::heads::Heads;
use super::mask::WATER_LINE;
use super::rect::cell_of;
use super::terrain::Terrain;
use super::{BODY, Body, Event, EventKind, Footing, Life, Rect, SubPixels, TILE, Tuning, Turn};
use crate::level::{Kind, Traits};

/// One body's move.
pub(super) struct Move<'a> {
    pub body: &'a mut Body,
    pub walls: Traits,
    pub others: Others<'a>,
    pub grid: &'a Grid,
    pub tuning: &'a Tuning,
    pub fixtures: &'a mut Fixtures,
    pub heads: &'a mut Heads,
    pub events: &'a mut Vec<Event>,
}

/// Landings slower than this make no dust or noise.
const SOFT_LANDING: SubPixels = SubPixels(384);

impl Move<'_> {
    #[inline(always)]
    pub fn make(&mut self) {
        if self.body.footing == Footing::Spikes {
            return;
        }
        let carrier = self.carrier();
        let carried_by = carrier.map_or(IVec2::ZERO, |carrier| carrier.position - carrier.before);
        let carrier = carrier.map(|carrier| carrier.turn);
        if carried_by.x != 0 {
            self.slide(carried_by.x);
        }

        self.steer();
        self.jump();
        let afloat = self.pull();
        self.move_sideways();
        let footing = self.move_vertically(carried_by.y.max(0));
        let footing = self.meet_heads(footing, carrier);
        self.settle(if afloat && footing == Footing::None { Footing::Water } else { footing });
    }

    /// For after lifts have moved: puts the body back on any head that has come up through its feet.
    pub fn stay_above_heads(&mut self) {
        if self.body.footing != Footing::Spikes {
            self.meet_heads(Footing::Terrain, None);
        }
    }

    pub fn terrain(&self) -> Terrain<'_> {
        Terrain { grid: self.grid, fixtures: self.fixtures, walls: self.walls }
    }

    #[inline(always)]
    pub fn is_free(&self, step: IVec2) -> bool {
        !self.terrain().blocks(self.body.position + step)
    }

    #[inline(always)]
    fn has_control(&self) -> bool {
        self.body.is_alive() && !self.body.thrown
    }

    pub fn report(&mut self, kind: EventKind) {
        self.events.push(self.body.event(kind));
    }

    /// The body that this one stood on, if it still carries.
    #[inline(always)]
    fn carrier(&self) -> Option<&Body> {
        Some(&self.others[self.body.carrier()?]).filter(|carrier| carrier.carries_riders())
    }

    #[inline(always)]
    fn steer(&mut self) {
        let tuning = self.tuning;
        let has_control = self.has_control();
        let is_sliding = !has_control && self.is_on_slippery_ground();
        let body = &mut self.body;
        if has_control {
            let target = tuning.run_speed.times(body.keys.walk.into());
            body.velocity.x = body.velocity.x.approach(target, tuning.acceleration);
            if body.keys.walk != 0 {
                body.facing = body.keys.walk;
            }
        } else if body.is_standing() && !is_sliding {
            body.velocity.x = body.velocity.x.approach(SubPixels::ZERO, tuning.friction);
        }
    }

    #[inline(always)]
    fn is_on_slippery_ground(&self) -> bool {
        let underfoot = || cell_of(self.body.position + ivec2(BODY.x / 2, BODY.y));
        self.body.footing == Footing::Terrain
            && self.grid.traits(underfoot()).contains(Traits::SLIPPERY)
    }

    #[inline(always)]
    fn jump(&mut self) {
        let tuning = self.tuning;
        if self.has_control() && self.body.jump_buffer > 0 && self.body.coyote > 0 {
            let speed = if self.body.load.is_some() {
                tuning.carrying_jump_speed
            } else {
                tuning.jump_speed
            };
            self.launch(speed);
            (self.body.jumping, self.body.jump_buffer) = (true, 0);
            self.report(EventKind::Jumped);
        } else if self.body.jumping && !self.body.keys.jump {
            self.body.velocity.y = self.body.velocity.y.max(-tuning.released_speed);
            self.body.jumping = false;
        }
    }

    pub fn launch(&mut self, speed: SubPixels) {
        (self.body.velocity.y, self.body.remainder.y) = (-speed, SubPixels::ZERO);
        self.body.lose_footing();
    }

    /// Applies gravity, or for a corpse in water, buoyancy. Returns whether it is afloat.
    #[inline(always)]
    fn pull(&mut self) -> bool {
        let tuning = self.tuning;
        let speed = self.body.velocity.y;
        // A floating corpse's head is level with the bank.
        let float_line = self.body.position + ivec2(BODY.x / 2, WATER_LINE);
        if self.body.life == Life::Dead && self.terrain().is_liquid(float_line) {
            let afloat =
                speed <= SubPixels::PIXEL && !self.terrain().is_liquid(float_line - IVec2::Y);
            let target = if afloat { SubPixels::ZERO } else { -tuning.float_speed };
            let velocity = &mut self.body.velocity;
            velocity.y = if afloat { target } else { speed.approach(target, tuning.water_drag) };
            velocity.x = velocity.x.approach(SubPixels::ZERO, tuning.water_drag);
            self.body.thrown &= velocity.x != SubPixels::ZERO;
            return afloat;
        }
        let hanging = self.body.jumping && speed.abs() < tuning.hang_speed;
        self.body.velocity.y =
            if hanging { speed + SubPixels(tuning.gravity.0 / 2) } else { tuning.pulled(speed) };
        false
    }

    #[inline(always)]
    fn move_sideways(&mut self) {
        let pixels = self.body.remainder.x.carry(self.body.velocity.x);
        if pixels != 0 && !self.slide(pixels) {
            self.body.remainder.x = SubPixels::ZERO;
            // A throw that meets a wall on its way up can still go over it.
            if !(self.body.thrown && self.body.velocity.y < SubPixels::ZERO) {
                self.body.velocity.x = SubPixels::ZERO;
            }
        }
    }

    /// Goes sideways, up and down slopes. Returns whether it got all the way.
    #[inline(always)]
    pub fn slide(&mut self, pixels: i32) -> bool {
        if self.terrain().is_plain_beside(self.body.position, pixels) {
            self.body.position.x += pixels;
            return true;
        }
        self.slide_by_pixels(pixels)
    }

    #[inline(never)]
    fn slide_by_pixels(&mut self, pixels: i32) -> bool {
        let step = ivec2(pixels.signum(), 0);
        for _ in 0..pixels.abs() {
            if self.is_free(step) || (self.smash(step) && self.is_free(step)) {
                self.body.position += step;
                self.follow_slope_down(step);
            } else if self.may_step_up(step) {
                self.body.position += step - IVec2::Y;
            } else {
                return false;
            }
        }
        true
    }

    /// Slopes lift a body. So does a lip within coyote time, which is what makes running over a
    /// one-tile gap work from every starting pixel.
    fn may_step_up(&self, step: IVec2) -> bool {
        let lifted =
            self.body.coyote > 0 || self.grid.touches(self.body.rect().moved(step), Kind::Slope);
        lifted && self.is_free(step - IVec2::Y)
    }

    #[inline]
    fn follow_slope_down(&mut self, step: IVec2) {
        let lower = self.body.position + IVec2::Y;
        if self.body.footing == Footing::Terrain
            && self.grid.traits_under(Body::box_at(lower - step)).contains(Traits::SLOPE)
            && self.terrain().ground(self.body.position) == Footing::None
            && self.terrain().ground(lower) != Footing::None
        {
            self.body.position = lower;
        }
    }

    /// Whether it is thrown, and one `step` on there is a brittle cell, whole or not.
    #[inline(always)]
    pub fn could_smash(&self, step: IVec2) -> bool {
        self.body.thrown
            && self.grid.traits_under(self.body.rect().moved(step)).contains(Traits::BRITTLE)
    }

    /// A thrown body breaks the brittle cells one `step` on. Returns whether there were any.
    #[inline(always)]
    fn smash(&mut self, step: IVec2) -> bool {
        self.could_smash(step) && self.break_cells(self.body.rect().moved(step))
    }

    fn break_cells(&mut self, area: Rect) -> bool {
        let mut has_broken = false;
        for cell in area.cells().filter(|&cell| self.grid.traits(cell).contains(Traits::BRITTLE)) {
            if std::mem::take(&mut self.fixtures.shut[self.grid.slot(cell)]) {
                self.events
                    .push(Event::of_thing(EventKind::WallBroke, Rect::of_cell(cell).centre()));
                (has_broken, self.fixtures.is_stirred) = (true, true);
            }
        }
        has_broken
    }

    /// Rises or falls against terrain, and returns the ground reached. A rider also goes down as
    /// far as its carrier `sank`.
    #[inline(always)]
    fn move_vertically(&mut self, sank: i32) -> Footing {
        let pixels = self.body.remainder.y.carry(self.body.velocity.y);
        let is_rising = self.body.velocity.y < SubPixels::ZERO;
        let pixels = if is_rising { pixels } else { pixels + sank };
        let Some(fixed_ground) = self.terrain().fixed_ground(self.body.position) else {
            return if is_rising { self.rise(-pixels) } else { self.fall(pixels) };
        };
        // Among whole cells, nothing is met until the body is level with a row of them.
        let into_row = self.body.position.y.rem_euclid(TILE);
        let stands = fixed_ground & !is_rising;
        if stands | ((into_row != 0) & (1..TILE).contains(&(into_row + pixels))) {
            self.body.position.y += if stands { 0 } else { pixels };
            return if stands { Footing::Terrain } else { Footing::None };
        }
        if is_rising {
            let free = (into_row - 1).max(0);
            self.body.position.y -= free;
            self.rise(-pixels - free)
        } else {
            let free = (TILE - 1 - into_row) * i32::from(into_row != 0);
            self.body.position.y += free;
            self.fall(pixels - free)
        }
    }

    fn rise(&mut self, pixels: i32) -> Footing {
        for _ in 0..pixels {
            self.smash(IVec2::NEG_Y);
            if self.is_free(IVec2::NEG_Y) {
                self.body.position.y -= 1;
            } else if let Some(step) = self.way_round_corner() {
                self.body.position += step;
            } else {
                (self.body.velocity.y, self.body.remainder.y) = (SubPixels::ZERO, SubPixels::ZERO);
                break;
            }
            if self.enter_opening() {
                self.body.velocity.y = SubPixels::ZERO;
                return self.terrain().ground(self.body.position);
            }
        }
        Footing::None
    }

    /// How far aside it may slip to clear a ceiling's corner, nearest first, never against the steering.
    pub fn slips(&self) -> impl Iterator<Item = i32> {
        let reach = if self.has_control() { self.tuning.corner_correction } else { 0 };
        (1..=reach)
            .flat_map(|aside| [aside, -aside])
            .filter(|aside| aside * i32::from(self.body.keys.walk) >= 0)
    }

    fn way_round_corner(&self) -> Option<IVec2> {
        self.slips().map(|aside| ivec2(aside, -1)).find(|&step| self.is_free(step))
    }

    fn fall(&mut self, mut pixels: i32) -> Footing {
        loop {
            if !self.body.is_standing() {
                self.smash(IVec2::Y);
            }
            let ground = self.terrain().ground(self.body.position);
            if ground != Footing::None || pixels <= 0 {
                return ground;
            }
            self.body.position.y += 1;
            pixels -= 1;
            self.enter_opening();
        }
    }

    /// A body is exactly as tall as a one-tile opening, so it is helped in as it passes one.
    #[inline]
    fn enter_opening(&mut self) -> bool {
        let step = ivec2(self.body.keys.walk.into(), 0);
        let enters = self.body.position.y % TILE == 0
            && step.x != 0
            && self.has_control()
            && !self.is_free(step + IVec2::Y)
            && !self.is_free(step - IVec2::Y)
            && self.is_free(step);
        if enters {
            self.body.position += step;
        }
        enters
    }

    /// Puts the body on the highest head that its feet have met, if a ceiling allows, and returns
    /// what it is then on. Terrain wins a tie, and after that the `carrier` it already had.
    #[inline(always)]
    fn meet_heads(&mut self, ground: Footing, carrier: Option<Turn>) -> Footing {
        let position = self.body.position;
        let feet_before = self.body.before.y + BODY.y;
        let lowest = position.y + BODY.y - i32::from(ground != Footing::None);
        let carrier = carrier.map(|turn| &self.others[turn]).filter(|carrier| {
            carrier.rect().shares_columns(self.body.rect())
                && carrier.before.y >= feet_before
                && carrier.position.y <= lowest
        });
        let bottom = carrier.map_or(lowest, |carrier| carrier.position.y - 1);
        if carrier.is_none() & !self.heads.may_meet(position.x, feet_before, bottom) {
            return ground;
        }
        let mut highest = i32::MIN;
        loop {
            let carrier = carrier.filter(|carrier| carrier.position.y >= highest);
            let bottom = carrier.map_or(lowest, |carrier| carrier.position.y - 1);
            let found = self.heads.highest(
                self.grid,
                self.others,
                position.x,
                feet_before,
                highest,
                bottom,
            );
            let Some(head) = found.map(|turn| &self.others[turn]).or(carrier) else {
                return ground;
            };

            let needed = position.y + BODY.y - head.position.y;
            match self.ceiling_within(needed) {
                Some(blocked) => highest = position.y + BODY.y - blocked + 1,
                None => {
                    self.body.position.y -= needed;
                    // A head that catches up with a jumper pushes it on without ending the jump.
                    let rising = self.body.velocity.y < SubPixels::ZERO;
                    return if rising { Footing::None } else { Footing::Head(head.turn) };
                }
            }
        }
    }

    /// The first of so many `pixels` upward at which the body would be in a wall.
    #[inline(always)]
    fn ceiling_within(&self, pixels: i32) -> Option<i32> {
        let above = Rect::at(self.body.position - IVec2::Y * pixels, ivec2(BODY.x, pixels));
        if pixels <= 0 || (pixels <= TILE && !self.terrain().covers(above)) {
            return None;
        }
        (1..pixels + 1).find(|&up| !self.is_free(ivec2(0, -up)))
    }

    #[inline(always)]
    pub fn settle(&mut self, footing: Footing) {
        let tuning = self.tuning;
        self.body.footing = footing;
        self.body.firm = match footing {
            Footing::None | Footing::Water => false,
            Footing::Terrain | Footing::Lift(_) | Footing::Spikes => true,
            Footing::Head(turn) => self.others[turn].firm,
        };
        if footing == Footing::None {
            self.body.coyote = self.body.coyote.saturating_sub(1);
            return;
        }
        if self.body.velocity.y > SOFT_LANDING {
            self.report(if self.body.is_alive() { EventKind::Landed } else { EventKind::Thudded });
        }
        let body = &mut self.body;
        (body.velocity.y, body.remainder.y) = (SubPixels::ZERO, SubPixels::ZERO);
        body.velocity.x = body.velocity.x.clamp(-tuning.slide_speed, tuning.slide_speed);
        // One more than the coyote time, since the tick that leaves the ground spends one.
        body.coyote = tuning.coyote_time.0 as u8 + 1;
        (body.settled, body.jumping) = (true, false);
        body.thrown &= !body.is_alive() && body.velocity.x != SubPixels::ZERO;
    }
}
