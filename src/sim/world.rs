use std::sync::Arc;

use super::body::Others;
use super::crowd::{Crowd, CrowdNotes};
use super::fixtures::Fixtures;
use super::grab_index::GrabIndex;
use super::heads::Heads;
use super::machinery::{Before, Wakefulness};
use super::mechanism::{Contact, Roughly, Step};
use super::mechanisms::{self, Mechanisms};
use super::movement::Move;
use super::order::Order;
use super::terrain::{Terrain, walls_for};
use super::{
    Action, Arena, Body, Cause, Edition, Event, EventKind, Footing, Life, Record, Records, Tick,
    Turn,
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
    wakefulness: Wakefulness,
    mechanism_updates: u32,
    pub(super) scratch: Scratch,
}

/// Room to work in, kept so that a steady tick allocates nothing. It carries nothing between ticks.
#[derive(Default)]
pub(super) struct Scratch {
    pub heads: Heads,
    pub grab_index: GrabIndex,
    /// Each grabbed body and its holder.
    pub grabs: Vec<(Turn, Turn)>,
    holders: Vec<Turn>,
    pub crowd: CrowdNotes,
    before: Before,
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
            wakefulness: self.wakefulness,
            mechanism_updates: self.mechanism_updates,
            scratch: Scratch::default(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.arena, &source.arena) {
            (self.arena, self.scratch) = (source.arena.clone(), Scratch::default());
        }
        (self.played, self.cleared) = (source.played, source.cleared);
        (self.wakefulness, self.mechanism_updates) = (source.wakefulness, source.mechanism_updates);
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
            wakefulness: Wakefulness::STIRRED,
            mechanism_updates: 0,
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
    pub fn step(&mut self, ghosts: &[Records], player: &[Record], events: &mut Vec<Event>) {
        self.scratch.heads.clear(&self.arena.grid, self.bodies.len());
        let mut next = self.order.first();
        while let Some(turn) = next {
            let body = &mut self.bodies[turn.index()];
            body.before = body.position;
            body.jump_buffer = body.jump_buffer.saturating_sub(1);
            if body.quiet_until <= self.played {
                self.fire_records(turn, ghosts, player, events);
            }
            self.move_body(turn, events);
            next = self.order.after(turn);
        }

        self.scratch.grab_index.clear();
        if std::mem::take(&mut self.fixtures.is_stirred) {
            self.wakefulness = Wakefulness::STIRRED;
        }
        if !self.mechanisms_are_asleep() {
            self.run_machinery(events);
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

        if !self.cleared && self.is_at_exit(self.player()) {
            events.push(self.player().event(EventKind::Cleared));
            self.cleared = true;
        }
    }

    fn run_machinery(&mut self, events: &mut Vec<Event>) {
        let (grid, tuning) = (&self.arena.grid, &self.arena.tuning);
        let Scratch { crowd: notes, before, .. } = &mut self.scratch;
        let crowd = Crowd { bodies: &mut self.bodies, grid, notes };
        let mut step = Step { grid, tuning, fixtures: &mut self.fixtures, crowd, events };
        self.wakefulness =
            self.wakefulness.update(&mut self.mechanisms, &self.order, &mut step, before);
        self.mechanism_updates += 1;
        if self.scratch.crowd.has_lifted && tuning.edition > Edition::First {
            self.stay_above_heads(events);
        }
    }

    /// Whether `body` would clear the level now, if it were the player.
    #[inline(always)]
    pub fn is_at_exit(&self, body: &Body) -> bool {
        body.is_alive() && self.arena.grid.touches(body.rect(), Kind::Exit)
    }

    #[inline(always)]
    fn fire_records(
        &mut self,
        turn: Turn,
        ghosts: &[Records],
        player: &[Record],
        events: &mut Vec<Event>,
    ) {
        let is_ghost = turn != self.turn();
        let records = if is_ghost { &ghosts[turn.index()] } else { player };
        loop {
            let body = &mut self.bodies[turn.index()];
            match records.get(body.next_record as usize).filter(|_| body.is_alive()) {
                Some(record) if record.tick <= self.played => {
                    self.fire(turn, record.action, events)
                }
                // The player's list may yet be cut or added to.
                _ if !is_ghost => break,
                next => break body.quiet_until = next.map_or(Tick(u32::MAX), |record| record.tick),
            }
        }
    }

    #[inline(never)]
    fn fire(&mut self, turn: Turn, action: Action, events: &mut Vec<Event>) {
        let body = &mut self.bodies[turn.index()];
        (body.next_record, body.still) = (body.next_record + 1, 0);
        let action = body.through_mirror(action);
        body.keys.apply(action);
        match action {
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

    #[inline(always)]
    fn move_body(&mut self, turn: Turn, events: &mut Vec<Event>) {
        let body = self.body(turn);
        if !body.in_play() {
            return;
        }
        if !self.stays_at_rest(body) {
            self.move_in_full(turn, events);
        }
        if self.body(turn).load.is_some() {
            self.scratch.holders.push(turn);
        }
        self.stamp_head(turn);
    }

    /// Whether a move is sure to leave `body` as it is, since nothing that it could meet has changed.
    #[inline(always)]
    fn stays_at_rest(&self, body: &Body) -> bool {
        let is_awake = || self.fixtures.is_stirred || self.wakefulness != Wakefulness::Asleep;
        let feet = body.rect().max.y;
        body.still == Body::AT_REST
            && !(body.is_watched && is_awake())
            && body.carrier().is_none_or(|below| self.body(below).still == Body::AT_REST)
            && !self.scratch.heads.may_meet(
                body.position.x,
                feet,
                feet - i32::from(body.footing != Footing::Water),
            )
    }

    #[inline(always)]
    fn move_in_full(&mut self, turn: Turn, events: &mut Vec<Event>) {
        let is_player = turn == self.turn();
        let mut mover = self.mover(turn, events);
        let stance = (mover.body.footing, mover.body.firm);
        mover.make();
        let heat = std::mem::take(&mut mover.body.heat);
        let came_from = mover.body.before - std::mem::take(&mut mover.body.pushed).as_ivec2();
        let mut traits = mover.grid.traits_under(mover.body.rect());
        if traits.contains(Traits::ACTS) {
            let mut contact = Contact { mover, is_player, heat, came_from, death: None };
            mechanisms::touch(&mut contact);
            if let Some(cause) = contact.death {
                self.snuff(turn, cause, events);
            }
            traits = self.arena.grid.traits_under(self.body(turn).rect());
        }
        let is_borne = self.body(turn).carrier().is_some_and(|below| self.body(below).is_watched);
        let body = &mut self.bodies[turn.index()];
        let is_same = body.is_still() && (body.footing, body.firm) == stance;
        body.still = if is_same { Body::AT_REST.min(body.still + 1) } else { 0 };
        let was_watched =
            std::mem::replace(&mut body.is_watched, traits.contains(Traits::WATCHED) | is_borne);
        self.fixtures.is_stirred |= (was_watched | body.is_watched) & (body.still < Body::AT_REST);
        self.scratch.grab_index.update_if_moved(&self.arena.grid, body);
    }

    #[inline(always)]
    fn stamp_head(&mut self, turn: Turn) {
        let body = &self.bodies[turn.index()];
        if body.carries_riders() && turn != self.turn() {
            self.scratch.heads.stamp(body);
        }
    }

    /// Lifts move after the bodies have, so the heads that they moved are met afresh.
    #[inline(never)]
    fn stay_above_heads(&mut self, events: &mut Vec<Event>) {
        self.scratch.heads.clear(&self.arena.grid, self.bodies.len());
        let mut next = self.order.first();
        while let Some(turn) = next {
            if self.body(turn).in_play() {
                let mut mover = self.mover(turn, events);
                mover.stay_above_heads();
                if mover.body.position != mover.body.before {
                    mover.body.still = 0;
                }
                self.stamp_head(turn);
            }
            next = self.order.after(turn);
        }
    }

    fn snuff(&mut self, turn: Turn, cause: Cause, events: &mut Vec<Event>) {
        let body = &mut self.bodies[turn.index()];
        if body.is_alive() {
            (body.life, body.still) = (Life::Dead, 0);
            self.fixtures.is_stirred |= body.is_watched;
            body.settled &= body.is_standing();
            (body.keys, body.jumping, body.jump_buffer) = (Default::default(), false, 0);
            events.push(body.event(EventKind::Died(cause)));
            self.let_go(turn, None);
        }
    }

    fn carry_loads(&mut self) {
        while let Some(holder) = self.scratch.holders.pop() {
            if let Body { load: Some(load), position, before, facing, .. } = *self.body(holder) {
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
        let roughly = Roughly { fixtures: &self.fixtures, grain };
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
    #[inline]
    pub fn cost(&self) -> usize {
        let mechanisms = if self.mechanisms_are_asleep() { 0 } else { self.mechanisms.count() };
        1 + self.bodies.len() + mechanisms / 8
    }

    /// About how much memory a clone takes, in bytes.
    pub fn memory(&self) -> usize {
        size_of::<Self>()
            + self.bodies.len() * (size_of::<Body>() + 4)
            + self.mechanisms.memory()
            + self.fixtures.memory()
    }

    /// For when a ghost's list has been added to.
    pub fn expect_records(&mut self, turn: Turn) {
        self.bodies[turn.index()].quiet_until = Tick::ZERO;
    }

    /// Lets every body's records start again from new lists.
    pub fn forget_records(&mut self) {
        for body in &mut self.bodies {
            (body.next_record, body.quiet_until) = (0, Tick::ZERO);
        }
    }

    /// For as long as this stays the same, so does every mechanism.
    pub fn mechanism_updates(&self) -> u32 {
        self.mechanism_updates
    }

    #[inline]
    fn mechanisms_are_asleep(&self) -> bool {
        self.wakefulness == Wakefulness::Asleep
    }

    /// Lets the player's records start again from a new list, for trying out what might come next.
    pub fn forget_player_records(&mut self) {
        let player = self.turn();
        self.bodies[player.index()].next_record = 0;
    }
}
