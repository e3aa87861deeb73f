//! Hashes that are equal for worlds too alike to be worth trying twice.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;
use glam::IVec2;

use crate::sim::{SubPixels, TILE, Turn, World};

/// Of `parts` and of the mechanisms, whose clocks count to about `grain` ticks or not at all.
fn hash(world: &World, grain: Option<u32>, parts: impl Hash) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    parts.hash(&mut hasher);
    world.rough_state(grain, &mut |number| hasher.write_i32(number));
    hasher.finish()
}

/// Whether the corpse is held, and if it is not, where it is to the nearest `pixels`.
fn corpse(world: &World, pixels: i32) -> (bool, Option<IVec2>) {
    let corpse = world.body(Turn::FIRST);
    let is_free = corpse.turn != world.turn() && corpse.in_play();
    (world.player().load.is_some(), is_free.then(|| corpse.position / pixels))
}

/// Fine enough to tell apart jumps that end differently.
pub(super) fn of_state(world: &World) -> u64 {
    let player = world.player();
    let motion = (player.position / 4, player.velocity.raw() / IVec2::new(384, 200));
    let jump = (player.keys.jump, player.is_standing(), player.coyote_ticks() == 1);
    hash(world, Some(16), (motion, jump, corpse(world, 8)))
}

/// Among alike states of a full leap, more for the one whose arc is higher and further on. The best
/// must be kept, or the last pixels of a jump's reach would be lost to an earlier, shorter try.
pub(super) fn lead(world: &World) -> i32 {
    let (player, tuning) = (world.player(), &world.arena().tuning);
    let is_leaping = player.coyote_ticks() == 1 || (player.keys.jump && !player.is_standing());
    if !is_leaping || player.velocity.x.abs() < tuning.run_speed {
        return i32::MIN;
    }
    let (velocity, gravity) = (player.velocity.raw(), tuning.gravity.0);
    let to_top = IVec2::new(-velocity.x * velocity.y, -velocity.y.pow(2) / 2) / gravity;
    let top = player.position + to_top / SubPixels::PIXEL.0;
    top.x * velocity.x.signum() - top.y
}

/// Coarse: the search shares its effort evenly among these.
pub(super) fn of_region(world: &World) -> u64 {
    hash(world, None, (world.player().position / TILE, corpse(world, 2 * TILE)))
}

/// For choosing where to die, and where to throw from.
pub(super) fn of_spot(world: &World) -> u64 {
    let player = world.player();
    let motion = (player.position / 12, player.velocity.raw() / IVec2::new(384, 600));
    hash(world, Some(90), (motion, player.is_alive()))
}

pub(super) fn of_resting_place(world: &World) -> u64 {
    hash(world, None, corpse(world, 8))
}
