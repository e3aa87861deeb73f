use std::sync::Arc;

use super::body::Others;
use super::crowd::{Crowd, CrowdNotes};
use super::fixtures::Fixtures;
use super::grab_index::GrabIndex;
use super::heads::Heads;
use super::mechanism::{Contact, Roughly, Step};
use super::mechanisms::{self, Mechanisms};
use super::movement::Move;
use super::order::Order;
use super::terrain::{Terrain, walls_for};
use super::{
    Action, Arena, Body, Cause, Edition, Event, EventKind, Footing, Life, Record, Tick, Turn,
};
use crate::level::{Kind, Traits};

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
    pub(super) fixtures: Fixtures,
    pub(super) scratch: Scratch,
}

/// Room to work in, kept so that a steady tick allocates nothing. It carries nothing between ticks.
#[derive(Default)]
pub(super) struct Scratch {
    heads: Heads,
    pub grab_index: GrabIndex,
    /// Each grabbed body and its holder.
    pub grabs: Vec<(Turn, Turn)>,
    pub crowd: CrowdNotes,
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
            fixtures: self.fixtures.clone(),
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
        self.fixtures.clone_from(&source.fixtures);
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
            fixtures: arena.fixtures.clone(),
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
        self.scratch.crowd.begin_tick();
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
        let (grid, tuning) = (&self.arena.grid, &self.arena.tuning);
        let crowd = Crowd {
            bodies: &mut self.bodies,
            order: &self.order,
            grid,
            notes: &mut self.scratch.crowd,
        };
        self.mechanisms.update(&mut Step {
            grid,
            tuning,
            fixtures: &mut self.fixtures,
            crowd,
            events,
        });
        if self.scratch.crowd.has_lifted && tuning.edition > Edition::First {
            self.stay_above_heads(events);
        }
        for (taken, holder) in self.scratch.grabs.drain(..) {
            self.order.move_before(taken, holder);
        }

        self.played += Tick::ONE;
        if self.played == Tick::HOUR {
            self.scratch.crowd.deaths.push((self.turn(), Cause::BurntOut));
        }
        // Last in, first out: a hazard is the cause when a `die` record only echoes it.
        while let Some((turn, cause)) = self.scratch.crowd.deaths.pop() {
            self.snuff(turn, cause, events);
        }
        self.carry_loads();

        let player = self.player();
        if !self.cleared && player.is_alive() && self.arena.grid.touches(player.rect(), Kind::Exit)
        {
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
                Action::Die => self.scratch.crowd.deaths.push((turn, Cause::Willed)),
            }
        }
    }

    #[inline(always)]
    fn mover<'a>(&'a mut self, turn: Turn, events: &'a mut Vec<Event>) -> Move<'a> {
        let player = self.turn();
        let (body, others) = Others::beside(turn, &mut self.bodies);
        Move {
            walls: walls_for(body, player),
            body,
            others,
            grid: &self.arena.grid,
            tuning: &self.arena.tuning,
            fixtures: &mut self.fixtures,
            heads: &mut self.scratch.heads,
            events,
        }
    }

    #[inline]
    fn move_body(&mut self, turn: Turn, events: &mut Vec<Event>) {
        if !self.body(turn).in_play() {
            return;
        }
        let mut mover = self.mover(turn, events);
        mover.make();
        let heat = std::mem::take(&mut mover.body.heat);
        if mover.grid.traits_under(mover.body.rect()).contains(Traits::SPECIAL) {
            let mut contact = Contact { mover, heat, death: None };
            mechanisms::touch(&mut contact);
            if let Some(cause) = contact.death {
                self.snuff(turn, cause, events);
            }
        }
        let body = &self.bodies[turn.index()];
        self.scratch.crowd.has_thrown |= body.thrown;
        if body.position != body.before {
            self.scratch.grab_index.update(&self.arena.grid, body);
        }
        self.stamp_head(turn);
    }

    #[inline(always)]
    fn stamp_head(&mut self, turn: Turn) {
        let body = &self.bodies[turn.index()];
        if body.carries_riders() && turn != self.turn() {
            self.scratch.heads.stamp(&self.arena.grid, body, &self.bodies);
        }
    }

    /// Lifts move after the bodies have, so the heads that they moved are met afresh.
    fn stay_above_heads(&mut self, events: &mut Vec<Event>) {
        self.scratch.heads.clear(self.bodies.len());
        let mut next = self.order.first();
        while let Some(turn) = next {
            if self.body(turn).in_play() {
                self.mover(turn, events).stay_above_heads();
                self.stamp_head(turn);
            }
            next = self.order.after(turn);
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
            grid: &self.arena.grid,
            fixtures: &self.fixtures,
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

    pub fn fixtures(&self) -> &Fixtures {
        &self.fixtures
    }

    /// The mechanisms' state for the search, to about `grain` ticks or pixels. With none, only
    /// their lasting changes.
    pub fn rough_state(&self, grain: Option<u32>, write: &mut impl FnMut(i32)) {
        let roughly = Roughly {
            fixtures: &self.fixtures,
            tuning: &self.arena.tuning,
            played: self.played,
            grain,
        };
        self.mechanisms.rough_state(&roughly, write);
    }

    /// The mechanisms' whole state, as the digest has it.
    pub fn mechanism_state(&self, write: &mut impl FnMut(i32)) {
        self.mechanisms.state(&self.fixtures, write);
    }

    /// Whether `body` overlaps something that is solid for it. The rules never let that happen.
    pub fn is_in_wall(&self, body: &Body) -> bool {
        body.in_play() && self.terrain_for(body).blocks(body.position)
    }

    /// About what a tick costs, in moves of a body.
    pub fn cost(&self) -> usize {
        1 + self.bodies.len() + self.mechanisms.count() / 8
    }

    /// About how much memory a clone takes, in bytes.
    pub fn memory(&self) -> usize {
        size_of::<Self>()
            + self.bodies.len() * (size_of::<Body>() + 4)
            + self.mechanisms.memory()
            + self.fixtures.memory()
    }

    /// Lets the player's records start again from a new list, for trying out what might come next.
    pub fn forget_player_records(&mut self) {
        let player = self.turn();
        self.bodies[player.index()].next_record = 0;
    }
}
