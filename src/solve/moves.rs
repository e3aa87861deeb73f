//! What the search has a body do next: a short plan, picked by chance, that watches for its moment.

use fastrand::Rng;
use glam::{IVec2, ivec2};

use super::chance::{below, chance};
use super::regions::Regions;
use crate::sim::{Action, Aim, Body, Keys, SubPixels, TILE, Turn, World};

/// When to press jump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Leap {
    #[default]
    Never,
    AtOnce,
    /// On the last tick that it could, having run off an edge; or on meeting a wall.
    AtTheBrink,
    /// As the body below comes to the top of its own rise.
    AtTheTop,
    /// On to the head of the body that it makes for.
    OnArriving,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Hands {
    #[default]
    Still,
    /// As soon as there is something to take.
    Grab,
    Now(Action),
    /// At the top of its rise.
    AtTheTop(Action),
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    Body(Turn),
    /// In pixels.
    Column(i32),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Intent {
    walk: i8,
    /// It stands still until it has jumped.
    waits: bool,
    leap: Leap,
    /// For how many more ticks jump is held, once it has been pressed.
    hold: u8,
    hands: Hands,
    has_risen: bool,
    /// It makes for this, and stops there.
    towards: Option<Goal>,
}

const WHOLE_JUMP: u8 = 40;

impl Intent {
    /// It goes on as it was, or else lets go of the keys.
    pub fn carrying_on(body: &Body, keeps_walking: bool) -> Self {
        let walk = if keeps_walking || !body.is_standing() { body.keys.walk } else { 0 };
        Self { walk, hold: WHOLE_JUMP, ..Self::default() }
    }

    fn walking(walk: i8) -> Self {
        Self { walk, hold: WHOLE_JUMP, ..Self::default() }
    }

    /// Whether there is nothing left for it to do.
    #[inline]
    pub fn is_spent(&self, body: &Body) -> bool {
        self.towards.is_none()
            && self.leap == Leap::Never
            && self.hands == Hands::Still
            && body.keys == Keys { walk: self.walk, jump: false }
    }

    /// What to press on this tick.
    #[inline]
    pub fn act(&mut self, body: &Body, world: &World, mut press: impl FnMut(Action)) {
        let mut press = |action| press(body.through_mirror(action));
        let below = body.carrier().map(|below| world.body(below));
        let is_rising = body.position.y < body.before.y;
        let mut gap = 0;
        if let Some(goal) = self.towards {
            gap = match goal {
                Goal::Body(other) => world.body(other).position.x - body.position.x,
                Goal::Column(x) => x - body.centre().x,
            };
            self.walk = if gap.abs() <= 4 { 0 } else { gap.signum() as i8 };
        }
        let leaps = !body.keys.jump
            && match self.leap {
                Leap::Never => false,
                Leap::AtOnce => body.is_standing() || body.coyote_ticks() > 0,
                Leap::AtTheBrink => {
                    let is_stopped = body.is_standing()
                        && body.keys.walk != 0
                        && body.velocity.x == SubPixels::ZERO;
                    body.coyote_ticks() == 1 || is_stopped
                }
                Leap::OnArriving => body.is_standing() && gap.abs() < 2 * TILE,
                Leap::AtTheTop => self.has_risen && !is_rising && below.is_some(),
            };
        if leaps {
            (self.leap, self.waits) = (Leap::Never, false);
        }
        self.hold = self.hold.saturating_sub(body.keys.jump.into());
        let jump = leaps || (body.keys.jump && self.hold > 0 && !body.is_standing());
        for action in
            body.keys.changes_to(Keys { walk: if self.waits { 0 } else { self.walk }, jump })
        {
            press(action);
        }
        let hands = match self.hands {
            Hands::Grab => world.grab_target(body.turn).map(|_| Action::Grab),
            Hands::Now(action) => Some(action),
            Hands::AtTheTop(action) => (self.has_risen && !is_rising).then_some(action),
            Hands::Still => None,
        };
        if let Some(action) = hands {
            (self.hands, self.towards) = (Hands::Still, None);
            press(action);
        }
        self.has_risen |= is_rising;
    }
}

/// Gives `leader`, and perhaps others with it, something new to do. Returns for how many ticks.
pub(super) fn choose(
    world: &World,
    regions: &Regions,
    leader: Turn,
    intents: &mut [Intent],
    random: &mut Rng,
) -> u32 {
    let body = world.body(leader);
    let walk = match random.u32(0..100) {
        0..12 => 0,
        12..45 => body.facing,
        _ => {
            if random.bool() {
                1
            } else {
                -1
            }
        }
    };
    let longest = [8, 20, 45, 100][below(random, 4)];
    let (mut intent, mut ticks) = (Intent::walking(walk), random.u32(2..=longest));

    if body.carrier().is_some_and(|carrier| world.body(carrier).is_alive()) && chance(random, 35) {
        return launch(world, body, walk, intents, random);
    }
    if leader > Turn::FIRST && chance(random, 25) {
        let other = world.body(Turn::at(below(random, leader.index())));
        let gap = (other.position - body.position).abs();
        if other.in_play() && gap.y <= 4 * TILE && body.carrier() != Some(other.turn) {
            let (leap, hands, ticks_there) = match body.load.is_none() && random.bool() {
                true => (Leap::AtTheBrink, Hands::Grab, 8),
                false => (Leap::OnArriving, Hands::Still, 45),
            };
            intents[leader.index()] =
                Intent { towards: Some(Goal::Body(other.turn)), leap, hands, ..intent };
            return (gap.x as u32 / 2).min(150) + ticks_there;
        }
    }
    intent.leap = match random.u32(0..100) {
        0..35 => Leap::AtOnce,
        35..60 => Leap::AtTheBrink,
        _ => Leap::Never,
    };
    if chance(random, 15) {
        intent.hold = random.u8(1..14);
    }
    if intent.leap == Leap::AtOnce && chance(random, 50) {
        ticks += 25;
    }
    if chance(random, 20)
        && let Some(at) = regions.landmark(body, ivec2(20, 4), random)
    {
        intent.towards = Some(Goal::Column(at.x));
        ticks = (at.x - body.centre().x).unsigned_abs() / 2 + random.u32(6..30);
    }
    if chance(random, 20) {
        let is_beside =
            |other: &&Body| (other.position - body.position).abs().max_element() <= 2 * TILE;
        for other in
            world.bodies().iter().filter(is_beside).filter(|other| other.carrier().is_none())
        {
            if chance(random, 75) {
                intents[other.turn.index()] = intent;
            }
        }
    }

    if body.load.is_some() && chance(random, 35) {
        let target = regions.landmark(body, ivec2(14, 10), random).filter(|_| chance(random, 60));
        let aim = target.map_or(aim(random), |at| aim_at(at - body.centre(), world, random));
        let action = if chance(random, 15) { Action::Drop } else { Action::Throw(aim) };
        intent.towards = None;
        intent.hands =
            if intent.leap == Leap::AtOnce { Hands::AtTheTop(action) } else { Hands::Now(action) };
        intent.walk *= i8::from(random.bool());
        ticks = random.u32(20..100);
    } else if body.load.is_none() && leader > Turn::FIRST && chance(random, 20) {
        intent.hands = Hands::Grab;
    } else if leader != world.turn() && chance(random, 3) {
        intent.hands = Hands::Now(Action::Die);
    }
    intents[leader.index()] = intent;
    ticks
}

/// The pile under `top` goes up in stages, each body jumping from the top of the one below.
fn launch(world: &World, top: &Body, walk: i8, intents: &mut [Intent], random: &mut Rng) -> u32 {
    let (mut body, mut ticks, waits) = (top, random.u32(30..60), random.bool());
    loop {
        let below = body.carrier().map(|below| world.body(below)).filter(|below| below.is_alive());
        let mut intent = Intent { leap: Leap::AtTheTop, waits: true, ..Intent::walking(walk) };
        if below.is_none() {
            (intent.leap, intent.walk) = (Leap::AtOnce, if waits { 0 } else { walk });
            if !waits && random.bool() {
                (intent.leap, intent.waits) = (Leap::AtTheBrink, false);
                ticks += 40;
            }
        }
        intents[body.turn.index()] = intent;
        let Some(below) = below else { return ticks };
        (body, ticks) = (below, ticks + 20);
    }
}

fn aim(random: &mut Rng) -> Aim {
    let power = if random.bool() { Aim::FULL_POWER } else { random.i32(2..Aim::FULL_POWER) };
    let angle = if chance(random, 90) { random.i32(5..=175) } else { random.i32(0..360) };
    Aim::new(angle, power)
}

/// Of some aims drawn by chance, the one that passes nearest to a point so far from the thrower.
fn aim_at(offset: IVec2, world: &World, random: &mut Rng) -> Aim {
    let towards = |aim: Aim| {
        if (aim.angle() > 90) == (offset.x < 0) {
            aim
        } else {
            Aim::new(180 - aim.angle(), aim.power())
        }
    };
    let miss = |aim: &Aim| {
        let flight = aim
            .free_flight(&world.arena().tuning)
            .take(80)
            .take_while(|at| at.x.abs() < offset.x.abs() + TILE);
        flight.map(|at| at.distance_squared(offset)).min()
    };
    [(); 10].map(|()| towards(aim(random))).into_iter().min_by_key(miss).unwrap_or(Aim::new(90, 1))
}
