//! A rough division of a level into the parts within which a body can come and go as it likes. Where
//! a body is within its region seldom matters to the others; which region it is in does.

use fastrand::Rng;
use glam::{IVec2, ivec2};

use super::chance::below;
use crate::job::Effort;
use crate::level::{Group, Kind, Level, Traits};
use crate::sim::{Body, Rect, TILE};

pub(super) struct Regions {
    size: IVec2,
    /// For each cell, a number that it shares with the rest of its region.
    of_cell: Vec<u32>,
    /// The middle of each mechanism and of the exit, in pixels, a list for each kind.
    landmarks: Vec<Vec<IVec2>>,
}

/// How far a jump is taken to go and come back, in cells.
const JUMP: IVec2 = ivec2(4, 2);
const BARS: Traits =
    Traits::SOLID.union(Traits::SWITCHED).union(Traits::STOPS_PLAYER).union(Traits::STOPS_GHOSTS);

impl Regions {
    pub async fn of(level: &Level, effort: &Effort) -> Self {
        let (map, size) = (&level.map, level.map.size());
        let mut landmarks = vec![Vec::new(); Kind::all().count()];
        let cells = map.filled().map(|(at, cell)| (at, cell.kind));
        for (at, kind) in cells.chain(level.objects.iter().map(|object| (object.at, object.kind))) {
            if kind == Kind::Exit || (kind.row().group != Group::Ground && !kind.row().is_scenery) {
                landmarks[kind as usize].push(Rect::of_cell(at).centre());
            }
        }
        landmarks.retain(|of_kind| !of_kind.is_empty());
        let mut regions =
            Self { size, landmarks, of_cell: (0..size.element_product() as u32).collect() };
        let traits = |at: IVec2| map.get(at).kind.row().traits;
        let is_open = |at: IVec2| !traits(at).intersects(BARS);
        let has_floor = |at: IVec2| {
            traits(at).contains(Traits::SLOPE)
                || traits(at + IVec2::Y).intersects(BARS | Traits::SHELF)
        };
        let is_plain = |at: IVec2| map.get(at).kind.row().group == Group::Ground;
        for (at, cell) in map.cells() {
            effort.spend(3).await;
            // A run of one mechanism is one region.
            if !is_plain(at) {
                for next in
                    [at + IVec2::X, at + IVec2::Y].into_iter().filter(|&next| map.get(next) == cell)
                {
                    regions.join(at, next);
                }
            } else if is_open(at) && has_floor(at) {
                for (across, up) in
                    (-JUMP.x..=JUMP.x).flat_map(|across| (0..=JUMP.y).map(move |up| (across, up)))
                {
                    let to = at + ivec2(across, -up);
                    let mut way = (0..=up).map(|rise| at - IVec2::Y * rise).chain(
                        (0..across.abs()).map(|back| to - IVec2::X * back * across.signum()),
                    );
                    if is_open(to) && is_plain(to) && has_floor(to) && way.all(is_open) {
                        regions.join(at, to);
                    }
                }
            }
        }
        // The air goes with the floor under it.
        for index in (0..regions.of_cell.len()).rev() {
            let at = ivec2(index as i32 % size.x, index as i32 / size.x);
            let is_air = is_plain(at) && is_open(at) && !has_floor(at);
            regions.of_cell[index] = if is_air {
                regions.of_cell[index + size.x as usize]
            } else {
                regions.root(index as u32)
            };
        }
        regions
    }

    fn index(&self, cell: IVec2) -> u32 {
        (cell.y * self.size.x + cell.x) as u32
    }

    fn root(&mut self, mut index: u32) -> u32 {
        while let next = self.of_cell[index as usize]
            && next != index
        {
            self.of_cell[index as usize] = self.of_cell[next as usize];
            index = next;
        }
        index
    }

    fn join(&mut self, one: IVec2, other: IVec2) {
        let (one, other) = (self.root(self.index(one)), self.root(self.index(other)));
        self.of_cell[one as usize] = other;
    }

    /// Some mechanism or exit, if one of a few drawn is no further from `body` than `reach` cells.
    pub fn landmark(&self, body: &Body, reach: IVec2, random: &mut Rng) -> Option<IVec2> {
        let mut drawn = (0..4).filter_map(|_| {
            let of_kind = self.landmarks.get(below(random, self.landmarks.len().max(1)))?;
            Some(of_kind[below(random, of_kind.len())])
        });
        drawn.find(|&at| (at - body.centre()).abs().cmple(reach * TILE).all())
    }

    #[inline]
    pub fn around(&self, body: &Body) -> u32 {
        self.of_cell[self.index(body.centre() / TILE) as usize]
    }
}
