//! Hashes that are equal for worlds too alike to be worth trying twice.

use glam::IVec2;

use crate::sim::mechanism::LampState;
use crate::sim::{SubPixels, TILE, Turn, World};

#[derive(Clone, Copy, Default)]
struct Mix(u64);

impl Mix {
    fn with(self, number: impl Into<i64>) -> Self {
        let mixed =
            (self.0 ^ number.into() as u64).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(mixed ^ mixed >> 29)
    }

    fn with_point(self, point: IVec2) -> Self {
        self.with(point.x).with(point.y)
    }

    /// What has been opened, broken or brought down.
    fn with_changes(self, world: &World) -> Self {
        let all = world.mechanisms();
        let doors = all.doors.iter().map(|door| door.open);
        let broken = all.cracked.iter().map(|wall| wall.broken);
        doors
            .chain(broken)
            .chain(all.lamps.iter().map(|lamp| lamp.state == LampState::Hanging))
            .fold(self, Self::with)
    }

    /// Whatever moves or runs out by itself, to the nearest `ticks` or so.
    fn with_clocks(self, world: &World, ticks: u32) -> Self {
        let all = world.mechanisms();
        let lifts = all.lifts.iter().map(|lift| match lift.period(&world.arena().tuning) {
            Some(period) => world.played().0 % period.0 / ticks,
            None => lift.position.element_sum() as u32 / ticks,
        });
        let lamps = all.lamps.iter().map(|lamp| lamp.top as u32 / ticks);
        lifts
            .chain(lamps)
            .chain(all.bells.iter().map(|bell| bell.left.0.div_ceil(ticks)))
            .fold(self, Self::with)
    }

    fn with_corpse(self, world: &World, pixels: i32) -> Self {
        let corpse = Some(world.body(Turn::FIRST))
            .filter(|corpse| corpse.turn != world.turn() && corpse.in_play());
        self.with(world.player().load.is_some())
            .with_point(corpse.map_or(IVec2::NEG_ONE, |corpse| corpse.position / pixels))
    }
}

/// Fine enough to tell apart jumps that end differently.
pub(super) fn of_state(world: &World) -> u64 {
    let player = world.player();
    let motion = Mix::default()
        .with_point(player.position / 4)
        .with_point(player.velocity.raw() / IVec2::new(384, 200));
    motion
        .with(player.keys.jump)
        .with(player.is_standing())
        .with(player.coyote_ticks() == 1)
        .with_corpse(world, 8)
        .with_changes(world)
        .with_clocks(world, 16)
        .0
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
    Mix::default()
        .with_point(world.player().position / TILE)
        .with_corpse(world, 2 * TILE)
        .with_changes(world)
        .0
}

/// For choosing where to die, and where to throw from.
pub(super) fn of_spot(world: &World) -> u64 {
    let player = world.player();
    let motion = Mix::default()
        .with_point(player.position / 12)
        .with_point(player.velocity.raw() / IVec2::new(384, 600));
    motion.with(player.is_alive()).with_changes(world).with_clocks(world, 90).0
}

pub(super) fn of_resting_place(world: &World) -> u64 {
    Mix::default().with_corpse(world, 8).with_changes(world).0
}
