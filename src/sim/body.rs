use std::ops::Index;

use glam::{I8Vec2, IVec2, ivec2};

use super::{Action, Aim, Event, EventKind, Rect, SubVec, Tick, Turn};

/// The box that the player, ghosts and corpses share, in pixels.
pub const BODY: IVec2 = ivec2(12, 16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Alive,
    Dead,
    /// Gone from the level.
    Melted,
}

/// What holds a body up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    None,
    Terrain,
    Lift(u8),
    Head(Turn),
    Water,
    /// Stuck on wall spikes.
    Spikes,
}

/// The keys that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    /// -1 left, 1 right, 0 neither.
    pub walk: i8,
    pub jump: bool,
}

impl Keys {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Left => self.walk = -1,
            Action::Right => self.walk = 1,
            Action::Idle => self.walk = 0,
            Action::Jump => self.jump = true,
            Action::Release => self.jump = false,
            Action::Grab | Action::Throw(_) | Action::Drop | Action::Die => {}
        }
    }

    /// The actions that turn these keys into `wanted`.
    pub fn changes_to(self, wanted: Self) -> impl Iterator<Item = Action> {
        let walk = (self.walk != wanted.walk).then(|| Action::walking(wanted.walk));
        let jump = (self.jump != wanted.jump).then(|| Action::jumping(wanted.jump));
        walk.into_iter().chain(jump)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    pub turn: Turn,
    /// The box's top left corner, in pixels. A held body shares its holder's.
    pub position: IVec2,
    /// Where it was as the tick began.
    pub before: IVec2,
    pub velocity: SubVec,
    pub life: Life,
    pub footing: Footing,
    pub keys: Keys,
    /// -1 left, 1 right.
    pub facing: i8,
    /// From a throw until it stops, or, alive, until it lands.
    pub thrown: bool,
    /// It has been grabbed in this turn, so its place in the order has changed.
    pub handled: bool,
    /// Its left and right are swapped. Its `keys` are as it obeys them.
    pub is_mirrored: bool,
    pub holder: Option<Turn>,
    pub load: Option<Turn>,
    /// Ticks spent in a brazier.
    pub heat: u8,
    /// How far mechanisms have pushed it since its own last move.
    pub(super) pushed: I8Vec2,
    /// Movement too small yet to make a pixel.
    pub(super) remainder: SubVec,
    /// Its footing is terrain, or a pile that rests on terrain.
    pub(super) firm: bool,
    /// False from being thrown, dropped or killed in the air until it lands.
    pub(super) settled: bool,
    /// In a jump of its own, which letting go cuts short.
    pub(super) jumping: bool,
    /// Ticks left in which it may still jump.
    pub(super) coyote: u8,
    /// Ticks left in which a press of jump still counts.
    pub(super) jump_buffer: u8,
    /// For how many ticks nothing about it has changed, up to [`Self::AT_REST`].
    pub(super) still: u8,
    /// It is where a mechanism may feel it, or in a pile that is.
    pub(super) is_watched: bool,
    pub(super) next_record: u32,
    /// A ghost's next record is not due before this, so its list need not be looked at.
    pub(super) quiet_until: Tick,
}

/// All the bodies but the one that is moving.
#[derive(Clone, Copy)]
pub(super) struct Others<'a> {
    earlier: &'a [Body],
    later: &'a [Body],
}

impl<'a> Others<'a> {
    pub fn beside(turn: Turn, bodies: &'a mut [Body]) -> (&'a mut Body, Self) {
        let (earlier, rest) = bodies.split_at_mut(turn.index());
        let (body, later) = rest.split_at_mut(1);
        (&mut body[0], Self { earlier, later })
    }

    pub fn count(self) -> usize {
        self.earlier.len() + self.later.len()
    }
}

impl Index<Turn> for Others<'_> {
    type Output = Body;

    #[inline(always)]
    fn index(&self, turn: Turn) -> &Body {
        match self.earlier.get(turn.index()) {
            Some(body) => body,
            None => &self.later[turn.index() - self.earlier.len() - 1],
        }
    }
}

impl Body {
    /// After two ticks that leave it the same, a third would too.
    pub(super) const AT_REST: u8 = 2;

    pub(super) fn new(turn: Turn, position: IVec2) -> Self {
        Self {
            turn,
            position,
            before: position,
            velocity: SubVec::default(),
            life: Life::Alive,
            footing: Footing::None,
            keys: Keys::default(),
            facing: 1,
            thrown: false,
            handled: false,
            is_mirrored: false,
            holder: None,
            load: None,
            heat: 0,
            pushed: I8Vec2::ZERO,
            remainder: SubVec::default(),
            firm: false,
            settled: true,
            jumping: false,
            coyote: 0,
            jump_buffer: 0,
            still: 0,
            is_watched: false,
            next_record: 0,
            quiet_until: Tick::ZERO,
        }
    }

    pub fn box_at(position: IVec2) -> Rect {
        Rect::at(position, BODY)
    }

    pub fn rect(&self) -> Rect {
        Self::box_at(self.position)
    }

    pub fn centre(&self) -> IVec2 {
        self.position + BODY / 2
    }

    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// What it does when `action` is pressed, and so also what must be pressed for it to do that.
    pub fn through_mirror(&self, action: Action) -> Action {
        match action {
            _ if !self.is_mirrored => action,
            Action::Left => Action::Right,
            Action::Right => Action::Left,
            Action::Throw(aim) => Action::Throw(Aim::new(180 - aim.angle(), aim.power())),
            _ => action,
        }
    }

    pub fn is_standing(&self) -> bool {
        self.footing != Footing::None
    }

    /// The body whose head it stands on.
    pub fn carrier(&self) -> Option<Turn> {
        if let Footing::Head(turn) = self.footing { Some(turn) } else { None }
    }

    /// On how many more ticks it could jump, having just run off an edge.
    pub fn coyote_ticks(&self) -> u8 {
        if self.is_standing() { 0 } else { self.coyote }
    }

    /// Whether it can press, block, carry, be hurt and be grabbed.
    pub fn in_play(&self) -> bool {
        self.holder.is_none() & (self.life != Life::Melted)
    }

    /// Whether it stands where it stood, with nothing under way.
    #[inline(always)]
    pub(super) fn is_still(&self) -> bool {
        (self.velocity.x.0 | self.velocity.y.0 | i32::from(self.keys.walk)) == 0
            && self.position == self.before
            && self.is_standing()
            && self.jump_buffer == 0
            && self.heat == 0
    }

    /// If not, nothing that it has just done can have changed a mechanism.
    pub fn is_near_mechanism(&self) -> bool {
        self.is_watched
    }

    pub(super) fn carries_riders(&self) -> bool {
        self.settled & self.in_play()
    }

    pub(super) fn lose_footing(&mut self) {
        (self.footing, self.firm, self.coyote) = (Footing::None, false, 0);
    }

    pub(super) fn event(&self, kind: EventKind) -> Event {
        Event { kind, at: self.centre(), who: Some(self.turn) }
    }
}
