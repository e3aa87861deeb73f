//! What the search notices about a world. A state is kept if it is the first or the best to show
//! some sight. Sights are many and small, so that one new thing is enough to make a state new.

use super::regions::Regions;
use crate::sim::{Body, Footing, SubPixels, TILE, Turn, World};

/// The sorts of sight. A *role* is what a body is and which region it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    /// The player's cell, and the pile under it.
    Player,
    /// The same of any other body.
    Body,
    /// A body's place, with the mechanisms' clocks.
    Timing,
    /// A body's place, with what has been opened, broken or brought down.
    Changes,
    /// A body's place, with the role of one other.
    Pair,
    /// Every body's role, with the changes.
    Situation,
}

impl Sort {
    /// Each with its share of the search's effort.
    pub const SHARES: [(Self, u32); 6] = [
        (Self::Player, 15),
        (Self::Body, 20),
        (Self::Timing, 10),
        (Self::Changes, 25),
        (Self::Pair, 25),
        (Self::Situation, 10),
    ];
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    pub sort: Sort,
    pub key: u64,
    /// A coarser key. Effort goes to the groups that are seldom seen, however many sights each has.
    pub group: u64,
    /// The body whose move it came of.
    pub mover: Turn,
}

fn mix(hash: u64, number: u64) -> u64 {
    let product = u128::from(hash ^ number) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

#[inline(always)]
fn hash(sort: Sort, numbers: &[u64]) -> u64 {
    numbers.iter().fold(mix(0x2545_f491_4f6c_dd1d, sort as u64), |hash, &number| mix(hash, number))
}

/// Whether it is the player, a ghost or a corpse, and whether it holds or is held.
fn nature(body: &Body, world: &World) -> u64 {
    let flags = [body.turn == world.turn(), body.load.is_some(), body.holder.is_some()];
    flags.into_iter().fold(body.life as u64, |bits, flag| bits << 1 | u64::from(flag))
}

/// Its nature, and where it is to so many cells.
#[inline(always)]
fn spot(body: &Body, world: &World, cells: i32) -> u64 {
    let place = body.centre() / (cells * TILE);
    (place.x as u64) << 40 | (place.y as u64) << 20 | nature(body, world) << 2
}

fn stance(body: &Body) -> u64 {
    match body.footing {
        Footing::None => u64::from(body.velocity.y < SubPixels::ZERO),
        Footing::Head(_) => 2,
        _ => 3,
    }
}

/// Tells apart piles by their height, and by which of their bodies are alive. 0 for none.
fn pile_under(body: &Body, world: &World) -> u64 {
    let below = |body: &&Body| Some(world.body(body.carrier()?));
    let pile = std::iter::successors(below(&body), below).take(world.bodies().len());
    pile.fold(0, |number, body| number * 3 + 1 + u64::from(body.is_alive()))
}

fn mechanisms(world: &World, grain: Option<u32>) -> u64 {
    let mut hash = u64::from(world.fixtures().letters_on()) + 1;
    world.rough_state(grain, &mut |number| hash = mix(hash, number as u64 ^ 1));
    hash
}

/// Follows a world from tick to tick, and names the sights that may have changed.
#[derive(Clone, Default)]
pub(super) struct Eye {
    /// For each body.
    spots: Vec<u64>,
    roles: Vec<u64>,
    situation: u64,
    changes: u64,
    clocks: u64,
    /// How often the mechanisms had acted when they were last looked at.
    updates: Option<u32>,
}

impl Eye {
    /// In ticks or pixels.
    const CLOCK_GRAIN: u32 = 48;

    /// Makes the next look name every sight.
    pub fn forget(&mut self) {
        self.spots.clear();
    }

    #[inline]
    pub fn look(&mut self, world: &World, regions: &Regions, mut see: impl FnMut(Sight)) {
        let (bodies, clocks, situation) = (world.bodies(), self.clocks, self.situation);
        if self.updates.replace(world.mechanism_updates()) != Some(world.mechanism_updates()) {
            (self.changes, self.clocks) =
                (mechanisms(world, None), mechanisms(world, Some(Self::CLOCK_GRAIN)));
        }
        self.spots.resize(bodies.len(), 0);
        self.roles.clear();
        self.roles.extend(
            bodies
                .iter()
                .map(|body| mix(u64::from(regions.around(body)) << 20, nature(body, world) + 1)),
        );
        // A sum, since it matters little which ghost has which role.
        self.situation = self.roles.iter().fold(self.changes, |sum, &role| sum.wrapping_add(role));

        for body in bodies.iter().filter(|body| body.in_play()) {
            let mut show = |sort, group: &[u64], key: &[u64]| {
                see(Sight {
                    sort,
                    key: hash(sort, key),
                    group: hash(sort, group),
                    mover: body.turn,
                });
            };
            let (place, is_player) =
                (spot(body, world, 1) | stance(body), body.turn == world.turn());
            let has_moved = std::mem::replace(&mut self.spots[body.turn.index()], place) != place;
            if has_moved && (body.is_standing() || body.thrown || is_player) {
                let (sort, pile) =
                    (if is_player { Sort::Player } else { Sort::Body }, pile_under(body, world));
                show(sort, &[spot(body, world, 4), u64::from(pile > 0)], &[place, pile]);
            }
            if !body.is_standing() {
                continue;
            }
            let (coarse, role) = (spot(body, world, 2), self.roles[body.turn.index()]);
            if has_moved || self.clocks != clocks {
                show(Sort::Timing, &[role], &[coarse, self.clocks]);
            }
            if has_moved || self.situation != situation {
                show(Sort::Changes, &[role, self.changes], &[coarse, self.changes]);
                show(Sort::Situation, &[self.situation], &[self.situation, nature(body, world)]);
                let others = bodies.iter().filter(|other| {
                    other.turn != body.turn && other.in_play() && other.is_standing()
                });
                for other in others {
                    let (other_role, is_earlier) =
                        (self.roles[other.turn.index()], other.turn < body.turn);
                    show(
                        Sort::Pair,
                        &[role.wrapping_add(other_role)],
                        &[coarse, other_role, is_earlier.into()],
                    );
                }
            }
        }
    }
}
