//! Chooses the large pieces for one screenful of a room, and puts each where the map leaves it in sight.

use fastrand::Rng;
use glam::{IVec2, ivec2};

use super::decor::Decor;
use super::placed::{Depth, Placed};
use super::plan::Plan;
use crate::level::Kind;
use crate::sim::{Rect, TILE};
use crate::view::VIEW;

/// How a family of pieces is held up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fixing {
    Floor,
    Ceiling,
    BackWall,
}

const FAMILIES: [(&str, Fixing); 3] =
    [("stand", Fixing::Floor), ("drape", Fixing::Ceiling), ("view", Fixing::BackWall)];
/// Of a piece, the least that walls may leave in sight. Of the air, the most that pieces may fill.
const LEAST_SEEN: f32 = 0.8;
const MOST_FILLED: f32 = 0.56;
/// Pixels between neighbours.
const GAP: i32 = 6;
/// In cells.
const SHORTEST_PIER: i32 = 4;
const MOST_RELIEFS: usize = 8;
/// The least between two of one piece, in pixels.
const TWINS_APART: i32 = 280;

/// `corner` is that of the screenful. Nothing reaches out of it, so each is composed alone.
pub(super) fn compose(plan: &Plan, decor: &Decor, corner: IVec2) -> Vec<Placed> {
    let area = Rect::at(corner, VIEW).intersection(plan.bounds());
    let dice = Rng::with_seed(plan.hash(corner, 0).into());
    let mut composer =
        Composer { plan, decor, area, air: Air::new(plan, area), dice, placed: Vec::new() };
    composer.furnish();
    composer.carve();
    composer.placed
}

struct Composer<'a> {
    plan: &'a Plan,
    decor: &'a Decor,
    area: Rect,
    air: Air,
    dice: Rng,
    placed: Vec<Placed>,
}

impl Composer<'_> {
    fn furnish(&mut self) {
        let mut stock = Vec::new();
        for (family, fixing) in FAMILIES {
            for name in self.decor.members(family) {
                // The large tend to go first, while there is room, but not always the same one.
                let size = self.decor.pieces.clips.still(&name).source.size().element_product();
                let rank = (size as f32).sqrt() * (0.3 + self.dice.f32());
                // A room that had everything would be like the next.
                stock.push((self.dice.u8(..3) == 0, -rank as i32, name, fixing));
            }
        }
        stock.sort_by_key(|&(is_held_back, rank, ..)| (is_held_back, rank));
        let pier = self.decor.member("pier", self.dice.u32(..)).filter(|_| self.dice.u8(..4) > 0);
        let mut unfilled = self.air.within(self.area) * MOST_FILLED;
        for (.., name, fixing) in stock.iter().chain(&stock) {
            if unfilled <= 0.0 {
                break;
            }
            let Some(piece) = self.best_place(name, *fixing) else { continue };
            let area = piece.area();
            unfilled -= self.air.within(area);
            self.placed.push(piece);
            if let Some(pier) = pier.as_ref().filter(|_| area.size().y >= SHORTEST_PIER * TILE) {
                self.flank(area, pier);
            }
        }
    }

    fn taken(&self) -> Vec<Rect> {
        self.placed.iter().map(|piece| piece.area().grown(GAP)).collect()
    }

    /// The most open place for it, and for choice in the middle of a bay.
    fn best_place(&mut self, name: &str, fixing: Fixing) -> Option<Placed> {
        let depth = if fixing == Fixing::BackWall { Depth::Back } else { Depth::Standing };
        let piece = Placed::new(self.decor, name, IVec2::ZERO, depth).mirrored(self.dice.bool());
        let (step, mut best) = (ivec2(TILE / 2, TILE), None);
        let (shape, taken) = (piece.area(), self.taken());
        for index in Rect::at(IVec2::ZERO, self.area.size() / step + IVec2::Y).points() {
            let at = self.area.min + index * step;
            let area = shape.moved(at);
            // The cheapest tests are first, since nearly every place fails one.
            if area.intersection(self.area) != area
                || taken.iter().any(|other| other.overlaps(area))
                || !self.is_held(area, at.y, fixing)
            {
                continue;
            }
            let seen = self.air.within(area) / area.size().element_product() as f32;
            let is_near_twin = |other: &Placed| {
                other.sprite == piece.sprite && (other.at - at).abs().max_element() < TWINS_APART
            };
            if seen < LEAST_SEEN || self.is_cut_across(area) || self.placed.iter().any(is_near_twin)
            {
                continue;
            }
            let [left, right] = [-1, 1].map(|way| self.reach(area.centre(), ivec2(way, 0)) as f32);
            let score =
                4.0 * seen - (left - right).abs() / (left + right + 1.0) + 0.5 * self.dice.f32();
            if best.is_none_or(|(highest, _)| score > highest) {
                best = Some((score, at));
            }
        }
        best.map(|(_, at)| Placed { at, ..piece })
    }

    /// A wall may hide its edges, but not its heart.
    fn is_cut_across(&self, area: Rect) -> bool {
        let heart = Rect { min: area.min + area.size() / 5, max: area.max - area.size() / 5 };
        self.air.within(heart) < 0.94 * heart.size().element_product() as f32
    }

    /// Whether there is a floor or a ceiling at `y`, along nearly all of `area`.
    fn is_held(&self, area: Rect, y: i32, fixing: Fixing) -> bool {
        let row = |top| Rect::new(area.min.x, top, area.size().x, TILE);
        let share = |top| self.air.within(row(top)) / (area.size().x * TILE) as f32;
        match fixing {
            Fixing::Floor => {
                let is_safe = |cell| {
                    !matches!(
                        self.plan.get(cell).kind,
                        Kind::Water | Kind::Spikes | Kind::Brazier | Kind::Ice
                    )
                };
                share(y) < 0.05 && share(y - TILE) > 0.7 && row(y - TILE).cells().all(is_safe)
            }
            Fixing::Ceiling => share(y - TILE) < 0.05 && share(y) > 0.7,
            // A window at floor level would be taken for a door.
            Fixing::BackWall => share(area.max.y) > 0.5,
        }
    }

    /// How many open cells there are from `pixel`, going `way`, within the screenful.
    fn reach(&self, pixel: IVec2, way: IVec2) -> i32 {
        let is_open = |at: &IVec2| {
            self.area.contains(*at) && !self.plan.is_wall(at.div_euclid(IVec2::splat(TILE)))
        };
        (0..).map(|cells| pixel + way * cells * TILE).take_while(is_open).count() as i32
    }

    /// Stands a pier from floor to ceiling on each side of `area`, if there is room.
    fn flank(&mut self, area: Rect, pier: &str) {
        let shaft = self.decor.pieces.clips.still(pier).source.size();
        let aside = GAP + shaft.x;
        for x in [area.min.x - aside, area.max.x + aside] {
            let middle = ivec2(x, area.centre().y & -TILE);
            let [up, down] = [-1, 1].map(|way| self.reach(middle, ivec2(0, way)));
            let (top, foot) = (middle.y - (up - 1) * TILE, middle.y + down * TILE);
            let whole = Rect::new(x - shaft.x / 2, top, shaft.x, foot - top);
            let is_clear = || {
                let with_margin =
                    Rect { min: whole.min - ivec2(TILE, 0), max: whole.max + ivec2(TILE, 0) };
                self.air.within(with_margin) >= 0.85 * with_margin.size().element_product() as f32
            };
            if up + down <= SHORTEST_PIER
                || !is_clear()
                || !self.is_held(whole, top, Fixing::Ceiling)
                || !self.is_held(whole, foot, Fixing::Floor)
                || whole.intersection(self.area) != whole
                || self.taken().iter().any(|other| other.overlaps(whole))
            {
                continue;
            }
            let lengths = (top..foot).step_by(shaft.y as usize).map(|y| (pier.to_owned(), y));
            let ends = [(format!("{pier}-top"), top), (format!("{pier}-foot"), foot)];
            for (name, y) in lengths.chain(ends) {
                self.placed.push(Placed::new(self.decor, &name, ivec2(x, y), Depth::Standing));
            }
        }
    }

    /// Relieves the thickest walls, which would otherwise be a blank.
    fn carve(&mut self) {
        let mut spots: Vec<IVec2> =
            self.area.cells().filter(|&cell| self.plan.is_wall(cell)).collect();
        spots.sort_by_cached_key(|_| self.dice.u32(..));
        let mut names: Vec<String> = self.decor.members("relief").collect();
        names.sort_by_cached_key(|_| self.dice.u32(..));
        let mut carved: Vec<Rect> = Vec::new();
        for name in names.iter().cycle().take(MOST_RELIEFS.max(names.len())) {
            let relief = Placed::new(self.decor, name, IVec2::ZERO, Depth::InWall)
                .mirrored(self.dice.bool());
            let fits = |at: &IVec2| {
                let area = relief.area().moved(*at);
                area.intersection(self.area) == area
                    && self.air.within(area.grown(TILE)) == 0.0
                    && carved.iter().all(|other| !other.grown(3 * TILE).overlaps(area))
            };
            if let Some(at) = spots.iter().map(|&cell| cell * TILE).find(fits) {
                carved.push(relief.area().moved(at));
                self.placed.push(Placed { at, ..relief });
            }
        }
    }
}

/// Running totals of the cells that are not wall, so that any area's share is four look-ups.
struct Air {
    /// In pixels. It takes in a cell more than the screenful on each side.
    area: Rect,
    totals: Vec<f32>,
}

impl Air {
    fn new(plan: &Plan, screenful: Rect) -> Self {
        let area = screenful.grown(TILE);
        let size = area.size() / TILE + 1;
        let mut totals = vec![0.0; size.element_product() as usize];
        for at in Rect::at(IVec2::ONE, size - 1).points() {
            let (index, row) = ((at.y * size.x + at.x) as usize, size.x as usize);
            let is_open = !plan.is_wall(area.min / TILE + at - 1);
            totals[index] = f32::from(is_open) + totals[index - 1] + totals[index - row]
                - totals[index - row - 1];
        }
        Self { area, totals }
    }

    /// How many of these pixels are open, to the nearest cell each way.
    #[inline]
    fn within(&self, pixels: Rect) -> f32 {
        let line = |pixel: IVec2| {
            (pixel.clamp(self.area.min, self.area.max) - self.area.min + TILE / 2) / TILE
        };
        let min = line(pixels.min).min(self.area.size() / TILE - 1);
        let max = line(pixels.max).max(min + 1);
        let total =
            |x: i32, y: i32| self.totals[(y * (self.area.size().x / TILE + 1) + x) as usize];
        let open =
            total(max.x, max.y) - total(min.x, max.y) - total(max.x, min.y) + total(min.x, min.y);
        open / (max - min).element_product().max(1) as f32 * pixels.size().element_product() as f32
    }
}
