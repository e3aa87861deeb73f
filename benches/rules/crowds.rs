//! The levels and the ghosts that are measured.

use std::sync::Arc;

use deadweight::level::{Cell, Kind, Level, Map};
use deadweight::sim::{Action, Aim, Arena, Record, Records, Tick, Tuning};
use fastrand::Rng;
use glam::IVec2;

pub type Ghosts = Vec<Records>;

const ONE_SCREEN: &str = r"
map = '''
########################################
#...........vv..............&..........#
#......................................#
#......................................#
#....-----.............................<
#......................................#
#..........####.........----...........#
#......................................#
#..-----...............................{
#..................................%%..#
#........----.................#####%%..#
#......................................#
#..----...........-----................#
#...........................----.......#
#..A.........---.......................#
#..A..................................:#
#*.A....../#\.......@.....a....+...$..:#
######^^############################~~##
########################################
########################################
'''
objects = [
  { kind = 'lift', at = [14, 9], to = [24, 9], shelf = true },
  { kind = 'bell', at = [28, 14], letter = 'a', seconds = 2 },
]";

pub fn one_screen() -> Arc<Arena> {
    Arena::of(Level::parse(ONE_SCREEN).unwrap())
}

/// The same screen in the corner of the largest map, with shelves and walls all over the rest.
pub fn largest() -> Arc<Arena> {
    let level = one_screen().level.clone();
    let beyond = |at: IVec2| {
        [Cell::of(Kind::Shelf), Cell::SOLID]
            .get((at.x / 4 * 7 + at.y * 3) as usize % 11)
            .copied()
            .unwrap_or(Cell::EMPTY)
    };
    let map = Map::from_fn(IVec2::splat(512), |at| {
        if level.map.contains(at) { level.map.get(at) } else { beyond(at) }
    });
    Arena::new(Level { map, ..level }, Tuning::default())
}

/// Too narrow to spread out in, so that whoever jumps lands on a head.
pub fn shaft() -> Arc<Arena> {
    let map =
        Map::from_fn(IVec2::new(1, 512), |at| if at.y == 511 { Cell::START } else { Cell::EMPTY });
    Arena::of(Level::from_map(map))
}

/// Each presses something from `keys` about five times a second, for `life`.
pub fn ghosts(count: usize, life: Tick, keys: fn(&mut Rng) -> Action) -> Ghosts {
    let ghost = |seed| {
        let mut random = Rng::with_seed(seed as u64);
        let ticks: Vec<Tick> = (0..life.0).filter(|_| random.u8(0..12) == 0).map(Tick).collect();
        let records = ticks.into_iter().map(|tick| Record { tick, action: keys(&mut random) });
        records.chain([Record { tick: life, action: Action::Die }]).collect()
    };
    (0..count).map(ghost).collect()
}

pub fn roaming(random: &mut Rng) -> Action {
    [Action::Left, Action::Right, Action::Idle, Action::Jump, Action::Release][random.usize(0..5)]
}

pub fn standing(_: &mut Rng) -> Action {
    Action::Idle
}

pub fn hopping(random: &mut Rng) -> Action {
    Action::jumping(random.bool())
}

pub fn grabbing(random: &mut Rng) -> Action {
    match random.u8(0..8) {
        0..4 => Action::Grab,
        4 => Action::Throw(Aim::new(random.i32(0..180), random.i32(1..5))),
        5 => Action::Drop,
        _ => roaming(random),
    }
}

pub fn playing(random: &mut Rng) -> Action {
    if random.u8(0..4) == 0 { grabbing(random) } else { roaming(random) }
}
