//! Grabbing, throwing and dropping.

use std::cmp::Reverse;

use super::terrain::{GHOST_WALLS, Terrain, walls_for};
use super::{Aim, Body, Event, Footing, SubVec, Turn, What, World};

impl World {
    /// The body that a grab by `grabber` would take now.
    pub fn grab_target(&self, grabber: Turn) -> Option<Turn> {
        let terrain = self.reach_of(grabber)?;
        let body = self.body(grabber);
        let earlier = self.bodies[..grabber.index()].iter();
        let takeable = earlier.filter_map(|other| {
            Some((self.distance_if_takeable(&terrain, body, other)?, Reverse(other.turn)))
        });
        takeable.min().map(|(_, Reverse(turn))| turn)
    }

    /// The terrain that stops `grabber`'s arms, if it is able to grab at all.
    fn reach_of(&self, grabber: Turn) -> Option<Terrain<'_>> {
        let body = self.body(grabber);
        let walls = walls_for(body, self.turn()) | GHOST_WALLS;
        let terrain = Terrain { stage: &self.stage, mechanisms: &self.mechanisms, walls };
        let able = body.is_alive() && body.in_play() && body.firm && body.load.is_none();
        (able && !terrain.blocks(body.position)).then_some(terrain)
    }

    /// The squared distance to `other`, if it is free and within reach.
    fn distance_if_takeable(&self, terrain: &Terrain, body: &Body, other: &Body) -> Option<i32> {
        let distance = body.position.distance_squared(other.position);
        let near = distance <= self.stage.tuning.grab_reach.pow(2) && other.in_play();
        (near && terrain.is_clear_between(body.centre(), other.centre())).then_some(distance)
    }

    pub(super) fn grab(&mut self, grabber: Turn, events: &mut Vec<Event>) {
        let Some(taken) = self.grab_target(grabber) else {
            if self.body(grabber).load.is_none() {
                events.push(self.body(grabber).event(What::Whiffed));
            }
            return;
        };
        events.push(Event {
            at: self.body(taken).centre(),
            ..self.body(grabber).event(What::Grabbed)
        });
        self.let_go(taken, None);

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
        let body = &mut self.bodies[load.index()];
        (body.holder, body.position, body.before) = (None, position, position);
        if let Some(aim) = aim {
            body.velocity =
                if standing { aim.off_the_ground() } else { aim }.velocity(&self.stage.tuning);
            body.thrown = true;
            if body.velocity.x.0 != 0 {
                body.facing = body.velocity.x.0.signum() as i8;
                self.bodies[holder.index()].facing = body.facing;
            }
        }
        true
    }
}
