use std::sync::Arc;

use glam::IVec2;

use super::arena::Traits;
use super::body::Others;
use super::grab_index::GrabIndex;
use super::heads::Heads;
use super::mechanism::{Crowd, Mechanisms};
use super::movement::Move;
use super::order::Order;
use super::terrain::{Terrain, walls_for};
use super::{
    Action, Arena, Body, Cause, Edition, Event, EventKind, Footing, Life, Record, Tick, Turn,
};

/// The cells that do something to a body that is in them.
const FELT: Traits =
    Traits::SPIKES.union(Traits::WATER).union(Traits::FIRE).union(Traits::VEIL).union(Traits::WARD);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Died,
    Cleared,
}

/// One turn at one moment. A clone copies the bodies and mechanisms and shares the level.
pub struct World {
    pub(super) arena: Arc<Arena>,
    pub(super) played: Tick,
    pub(super) cleared: bool,
    /// By turn. The last is the player.
    pub(super) bodies: Vec<Body>,
    pub(super) order: Order,
    pub(super) mechanisms: Mechanisms,
    pub(super) scratch: Scratch,
}

/// Room to work in, kept so that a steady tick allocates nothing. It carries nothing between ticks.
#[derive(Default)]
pub(super) struct Scratch {
    heads: Heads,
    pub grab_index: GrabIndex,
    /// Each grabbed body and its holder.
    pub grabs: Vec<(Turn, Turn)>,
    deaths: Vec<(Turn, Cause)>,
    /// For each body, the plate that it bears on.
    pressing: Vec<Option<u16>>,
    /// For each body, how far a lift has just moved it.
    shifts: Vec<IVec2>,
}

impl Clone for World {
    fn clone(&self) -> Self {
        Self {
            arena: self.arena.clone(),
            played: self.played,
            cleared: self.cleared,
            bodies: self.bodies.clone(),
            order: self.order.clone(),
            mechanisms: self.mechanisms.clone(),
            scratch: Scratch::default(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.arena, &source.arena) {
            (self.arena, self.scratch) = (source.arena.clone(), Scratch::default());
        }
        (self.played, self.cleared) = (source.played, source.cleared);
        self.bodies.clone_from(&source.bodies);
        self.order.clone_from(&source.order);
        self.mechanisms.copy_from(&source.mechanisms);
    }
}

impl World {
    /// `turn` before its first tick, with the player and a ghost for each earlier turn at the start.
    pub fn new(arena: Arc<Arena>, turn: Turn) -> Self {
        let mut world = Self {
            played: Tick::ZERO,
            cleared: false,
            bodies: (0..turn.number())
                .map(|index| Body::new(Turn::at(index), arena.start))
                .collect(),
            order: Order::oldest_first(turn.number()),
            mechanisms: arena.mechanisms.clone(),
            scratch: Scratch::default(),
            arena,
        };
        for index in 0..world.bodies.len() {
            let footing = world.terrain_for(&world.bodies[index]).ground(world.arena.start);
            if footing != Footing::None {
                let body = &mut world.bodies[index];
                (body.footing, body.firm, body.coyote) = (footing, true, 1);
            }
        }
        world
    }

    /// Plays one tick from the records of each earlier turn and of this one, and adds to `events`.
    pub fn step(&mut self, ghosts: &[Vec<Record>], player: &[Record], events: &mut Vec<Event>) {
        self.scratch.heads.clear(self.bodies.len());
        let mut next = self.order.first();
        while let Some(turn) = next {
            let body = &mut self.bodies[turn.index()];
            body.before = body.position;
            body.jump_buffer = body.jump_buffer.saturating_sub(1);
            if body.quiet_until <= self.played && body.is_alive() {
                let records = if turn == self.turn() { player } else { &ghosts[turn.index()] };
                self.fire_records(turn, records, events);
            }
            self.move_body(turn, events);
            next = self.order.after(turn);
        }

        self.scratch.grab_index.clear();
        let Scratch { deaths, pressing, shifts, .. } = &mut self.scratch;
        let crowd = Crowd {
            bodies: &mut self.bodies,
            order: &self.order,
            deaths,
            pressing,
            shifts,
            events,
        };
        let lifted = self.mechanisms.update(&self.arena, crowd);
        if lifted && self.arena.tuning.edition > Edition::First {
            self.stay_above_heads(events);
        }
        for (taken, holder) in self.scratch.grabs.drain(..) {
            self.order.move_before(taken, holder);
        }

        self.played += Tick::ONE;
        if self.played == Tick::HOUR {
            self.scratch.deaths.push((self.turn(), Cause::BurntOut));
        }
        // Last in, first out: a hazard is the cause when a `die` record only echoes it.
        while let Some((turn, cause)) = self.scratch.deaths.pop() {
            self.snuff(turn, cause, events);
        }
        self.carry_loads();

        let player = self.player();
        if !self.cleared && player.is_alive() && self.arena.touches(player.rect(), Traits::EXIT) {
            events.push(player.event(EventKind::Cleared));
            self.cleared = true;
        }
    }

    fn fire_records(&mut self, turn: Turn, records: &[Record], events: &mut Vec<Event>) {
        let is_ghost = turn != self.turn();
        while let Some(record) = records.get(self.body(turn).next_record as usize) {
            let body = &mut self.bodies[turn.index()];
            if record.tick > self.played {
                // The player's list may yet be cut or added to.
                body.quiet_until = if is_ghost { record.tick } else { Tick::ZERO };
                break;
            }
            body.next_record += 1;
            body.keys.apply(record.action);
            match record.action {
                Action::Left | Action::Right | Action::Idle | Action::Release => {}
                Action::Jump => body.jump_buffer = self.arena.tuning.jump_buffer.0 as u8 + 1,
                Action::Grab => self.grab(turn, events),
                Action::Throw(aim) => {
                    self.let_go(turn, Some(aim));
                    events.push(self.body(turn).event(EventKind::Threw));
                }
                Action::Drop => {
                    if self.let_go(turn, None) {
                        events.push(self.body(turn).event(EventKind::Dropped));
                    }
                }
                Action::Die => self.scratch.deaths.push((turn, Cause::Willed)),
            }
        }
    }

    #[inline]
    fn move_body(&mut self, turn: Turn, events: &mut Vec<Event>) {
        let player = self.turn();
        let (body, others) = Others::beside(turn, &mut self.bodies);
        if !body.in_play() {
            return;
        }
        Move {
            walls: walls_for(body, player),
            body,
            others,
            arena: &self.arena,
            mechanisms: &mut self.mechanisms,
            heads: &mut self.scratch.heads,
            events,
        }
        .make();
        let near = self.arena.traits_under(self.body(turn).rect());
        if near.intersects(FELT) || self.body(turn).heat > 0 {
            self.meet_cells(turn, near, events);
        }
        let body = &self.bodies[turn.index()];
        if body.position != body.before {
            self.scratch.grab_index.update(&self.arena, body);
        }
        if body.carries_riders() && turn != self.turn() {
            self.scratch.heads.stamp(&self.arena, body, &self.bodies);
        }
    }

    /// Lifts move after the bodies have, so the heads that they moved are met afresh.
    fn stay_above_heads(&mut self, events: &mut Vec<Event>) {
        let player = self.turn();
        self.scratch.heads.clear(self.bodies.len());
        for turn in self.order.iter() {
            let (body, others) = Others::beside(turn, &mut self.bodies);
            if body.in_play() {
                Move {
                    walls: walls_for(body, player),
                    body,
                    others,
                    arena: &self.arena,
                    mechanisms: &mut self.mechanisms,
                    heads: &mut self.scratch.heads,
                    events,
                }
                .stay_above_heads();
            }
            let body = &self.bodies[turn.index()];
            if body.carries_riders() && turn != player {
                self.scratch.heads.stamp(&self.arena, body, &self.bodies);
            }
        }
    }

    /// What the cells that a body has moved into do to it.
    fn meet_cells(&mut self, turn: Turn, near: Traits, events: &mut Vec<Event>) {
        let body = *self.body(turn);
        let touches = |wanted| near.intersects(wanted) && self.arena.touches(body.rect(), wanted);

        if near.intersects(Traits::WATER | Traits::VEIL | Traits::WARD) {
            let passing = [
                (Traits::WATER, EventKind::Splashed),
                (Traits::VEIL, EventKind::EnteredVeil),
                (Traits::WARD, EventKind::EnteredWard),
            ];
            for (cell, kind) in passing {
                if touches(cell) && !self.arena.touches(Body::box_at(body.before), cell) {
                    events.push(body.event(kind));
                }
            }
        }
        if body.is_alive() {
            let hazards = [
                (Traits::SPIKES, Cause::Spikes),
                (Traits::WATER, Cause::Water),
                (Traits::FIRE, Cause::Fire),
            ];
            if let Some((_, cause)) = hazards.into_iter().find(|&(cell, _)| touches(cell)) {
                self.snuff(turn, cause, events);
            }
        } else {
            let heat = if touches(Traits::FIRE) { body.heat + 1 } else { 0 };
            let body = &mut self.bodies[turn.index()];
            body.heat = heat;
            if u32::from(heat) > self.arena.tuning.melt_time.0 {
                body.life = Life::Melted;
                events.push(body.event(EventKind::Melted));
            }
        }
    }

    fn snuff(&mut self, turn: Turn, cause: Cause, events: &mut Vec<Event>) {
        let body = &mut self.bodies[turn.index()];
        if body.is_alive() {
            body.life = Life::Dead;
            body.settled &= body.is_standing();
            (body.keys, body.jumping, body.jump_buffer) = (Default::default(), false, 0);
            events.push(body.event(EventKind::Died(cause)));
            self.let_go(turn, None);
        }
    }

    fn carry_loads(&mut self) {
        for index in 0..self.bodies.len() {
            if let Body { load: Some(load), position, before, facing, .. } = self.bodies[index] {
                let load = &mut self.bodies[load.index()];
                (load.position, load.before, load.facing) = (position, before, facing);
            }
        }
    }

    fn terrain_for(&self, body: &Body) -> Terrain<'_> {
        Terrain {
            arena: &self.arena,
            mechanisms: &self.mechanisms,
            walls: walls_for(body, self.turn()),
        }
    }

    pub fn arena(&self) -> &Arc<Arena> {
        &self.arena
    }

    /// How many ticks have been played, which is also the number of the next.
    pub fn played(&self) -> Tick {
        self.played
    }

    #[inline]
    pub fn turn(&self) -> Turn {
        Turn::at(self.bodies.len() - 1)
    }

    pub fn outcome(&self) -> Outcome {
        match (self.cleared, self.player().is_alive()) {
            (true, _) => Outcome::Cleared,
            (false, true) => Outcome::Playing,
            (false, false) => Outcome::Died,
        }
    }

    /// By turn.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    #[inline]
    pub fn body(&self, turn: Turn) -> &Body {
        &self.bodies[turn.index()]
    }

    pub fn player(&self) -> &Body {
        self.body(self.turn())
    }

    pub fn mechanisms(&self) -> &Mechanisms {
        &self.mechanisms
    }

    /// Whether `body` overlaps something that is solid for it. The rules never let that happen.
    pub fn is_in_wall(&self, body: &Body) -> bool {
        body.in_play() && self.terrain_for(body).blocks(body.position)
    }

    /// About how much memory a clone takes, in bytes.
    pub fn weight(&self) -> usize {
        size_of::<Self>() + self.bodies.len() * (size_of::<Body>() + 4) + self.mechanisms.weight()
    }

    /// Lets the player's records start again from a new list, for trying out what might come next.
    pub fn forget_player_records(&mut self) {
        let player = self.turn();
        self.bodies[player.index()].next_record = 0;
    }

    /// Takes every ghost and corpse out of the level but the player's load, so that a forecast in a
    /// crowd stays cheap.
    pub fn clear_crowd(&mut self) {
        let (player, load) = (self.turn(), self.player().load);
        for body in
            self.bodies.iter_mut().filter(|body| body.turn != player && Some(body.turn) != load)
        {
            body.life = Life::Melted;
        }
    }
}
