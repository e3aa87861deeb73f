//! Grabbing, throwing and dropping.

use super::body::Others;
use super::terrain::{GHOST_WALLS, Terrain, walls_for};
use super::{Aim, Body, Event, EventKind, Footing, SubVec, Turn, World};
use crate::level::Traits;

impl World {
    /// The body that a grab by `grabber` would take now.
    pub fn grab_target(&self, grabber: Turn) -> Option<Turn> {
        let terrain = self.reach_of(grabber)?;
        let body = self.body(grabber);
        let earlier = self.bodies[..grabber.index()].iter();
        let (mut bound, mut nearest) = (self.arena.tuning.grab_reach.pow(2), None);
        // Latest first, so that only a nearer body can take a tie's place.
        for other in earlier.rev() {
            let distance = body.position.distance_squared(other.position);
            if distance <= bound
                && other.in_play()
                && terrain.is_clear_between(body.centre(), other.centre())
            {
                (bound, nearest) = (distance - 1, Some(other.turn));
            }
        }
        nearest
    }

    /// The terrain that stops `grabber`'s arms, if it is able to grab at all.
    fn reach_of(&self, grabber: Turn) -> Option<Terrain<'_>> {
        let body = self.body(grabber);
        let walls = walls_for(body, self.turn()) | GHOST_WALLS;
        let terrain = Terrain { grid: &self.arena.grid, fixtures: &self.fixtures, walls };
        let able = body.is_alive() && body.in_play() && body.firm && body.load.is_none();
        (able && !terrain.blocks(body.position)).then_some(terrain)
    }

    /// [`Self::grab_target`], without looking at every body for each of a crowd's grabs.
    fn grab_target_in_tick(&mut self, grabber: Turn) -> Option<Turn> {
        self.reach_of(grabber)?;
        if !self.scratch.grab_index.pays_for(grabber) {
            return self.grab_target(grabber);
        }
        let mut grab_index = std::mem::take(&mut self.scratch.grab_index);
        let body = self.body(grabber);
        let found = self.reach_of(grabber).and_then(|terrain| {
            let is_clear = |other: &Body| terrain.is_clear_between(body.centre(), other.centre());
            grab_index.nearest(
                &self.arena.grid,
                &self.bodies,
                body,
                self.arena.tuning.grab_reach,
                is_clear,
            )
        });
        debug_assert_eq!(found, self.grab_target(grabber));
        self.scratch.grab_index = grab_index;
        found
    }

    pub(super) fn grab(&mut self, grabber: Turn, events: &mut Vec<Event>) {
        let Some(taken) = self.grab_target_in_tick(grabber) else {
            if self.body(grabber).load.is_none() {
                events.push(self.body(grabber).event(EventKind::Whiffed));
            }
            return;
        };
        events.push(Event {
            at: self.body(taken).centre(),
            ..self.body(grabber).event(EventKind::Grabbed)
        });
        let (_, others) = Others::beside(grabber, &mut self.bodies);
        self.scratch.heads.file_all(&self.arena.grid, others);
        self.let_go(taken, None);
        self.fixtures.is_stirred |= self.body(taken).is_watched || self.body(grabber).is_watched;

        let holder = &mut self.bodies[grabber.index()];
        holder.load = Some(taken);
        if holder.footing == Footing::Head(taken) {
            holder.lose_footing();
        }
        let load = &mut self.bodies[taken.index()];
        load.lose_footing();
        *load = Body {
            holder: Some(grabber),
            handled: true,
            thrown: false,
            settled: false,
            jumping: false,
            heat: 0,
            still: 0,
            velocity: SubVec::default(),
            remainder: SubVec::default(),
            ..*load
        };
        self.scratch.grabs.push((taken, grabber));
    }

    /// Throws `holder`'s load along `aim`, or with none drops it. Returns whether there was a load.
    pub(super) fn let_go(&mut self, holder: Turn, aim: Option<Aim>) -> bool {
        let Some(load) = self.bodies[holder.index()].load.take() else { return false };
        let (position, standing) = (self.body(holder).position, self.body(holder).is_standing());
        let is_watched = self.body(holder).is_watched
            || self.arena.grid.traits_under(Body::box_at(position)).contains(Traits::WATCHED);
        self.fixtures.is_stirred |= is_watched;
        let body = &mut self.bodies[load.index()];
        body.is_watched = is_watched;
        (body.holder, body.position, body.before) = (None, position, position);
        body.pushed = Default::default();
        self.scratch.grab_index.update(&self.arena.grid, body);
        if let Some(aim) = aim {
            body.velocity =
                if standing { aim.off_the_ground() } else { aim }.velocity(&self.arena.tuning);
            body.thrown = true;
            if body.velocity.x.0 != 0 {
                body.facing = body.velocity.x.0.signum() as i8;
                self.bodies[holder.index()].facing = body.facing;
            }
        }
        true
    }
}
