//! What never moves: backdrop, props and walls, painted once a screenful and kept.

mod decor;
mod plan;
mod props;
mod walls;

use std::cell::{Cell, RefCell};
use std::sync::{Arc, OnceLock};

use glam::{IVec2, ivec2};

use self::decor::Decor;
use self::plan::Plan;
use super::{Blend, DrawList, Lens, Picture, Style, VIEW, colour, painter};
use crate::job::Effort;
use crate::level::{Level, Place};
use crate::sim::{Rect, TILE};

pub(super) struct Room {
    plan: Plan,
    place: Place,
    decor: OnceLock<Arc<Decor>>,
    /// How much of the backdrop and props is hidden, from 0 to 1.
    gloom: Cell<f32>,
    /// The backdrop and its light, so that a place's levels are not all one room.
    mirrored: bool,
    /// By top left corner, most recently seen last.
    painted: RefCell<Vec<(IVec2, Picture)>>,
}

impl Room {
    /// Screenfuls kept beyond those in sight.
    const SPARE: usize = 4;

    pub fn new(level: &Level, gloom: f32) -> Self {
        Self {
            plan: Plan::new(level),
            place: level.place,
            decor: OnceLock::new(),
            gloom: Cell::new(gloom),
            mirrored: level.start().is_some_and(|start| (start.x + start.y / 2) % 2 == 1),
            painted: RefCell::default(),
        }
    }

    /// Waits until the art of `place` can be drawn, which in a browser it cannot be at once.
    pub async fn wait_for_art(place: Place, effort: &Effort) {
        while !Decor::is_at_hand(place) {
            effort.pause().await;
        }
    }

    fn decor(&self) -> Option<&Decor> {
        let is_at_hand = self.decor.get().is_some() || Decor::is_at_hand(self.place);
        is_at_hand.then(|| &**self.decor.get_or_init(|| Decor::of(self.place)))
    }

    pub fn dim(&self, gloom: f32) {
        if self.gloom.replace(gloom) != gloom {
            self.painted.borrow_mut().clear();
        }
    }

    pub fn revise(&mut self, level: &Level) {
        let old = std::mem::replace(self, Self::new(level, self.gloom.get()));
        if old.place == self.place {
            self.decor = old.decor;
        }
        if old.place == self.place
            && old.mirrored == self.mirrored
            && let Some(changed) = self.plan.changes_from(&old.plan)
        {
            let mut painted = old.painted.into_inner();
            painted.retain(|&(corner, _)| {
                !changed.iter().any(|cells| {
                    cells.overlaps(Rect::at(corner / TILE, VIEW / TILE).grown(2 * props::REACH))
                })
            });
            self.painted = RefCell::new(painted);
        }
    }

    pub fn draw_wall_sample(
        &self,
        list: &mut DrawList,
        mask: &crate::sim::mask::Mask,
        corner: IVec2,
    ) {
        if let Some(decor) = self.decor() {
            walls::draw_masked(list, decor, mask, corner);
        }
    }

    /// In pixels. At least as large as the view.
    pub fn bounds(&self) -> Rect {
        Rect { min: self.plan.cells.min * TILE, max: self.plan.cells.max * TILE }
    }

    /// Each screenful in sight: its corner, and the part of it inside the room. They are counted
    /// from the bottom left, so that the backdrop stands on the floor.
    fn screenfuls(&self, list: &DrawList) -> Vec<(IVec2, Rect)> {
        let bounds = self.bounds();
        let (origin, seen) = (ivec2(bounds.min.x, bounds.max.y), list.seen().intersection(bounds));
        let grid = Rect {
            min: (seen.min - origin).div_euclid(VIEW),
            max: (seen.max - 1 - origin).div_euclid(VIEW) + 1,
        };
        grid.points()
            .map(|index| origin + index * VIEW)
            .map(|corner| (corner, Rect::at(corner, VIEW).intersection(bounds)))
            .collect()
    }

    /// Whether the screenful at `corner` is above the one that the backdrop stands in.
    fn is_upstairs(&self, corner: IVec2) -> bool {
        corner.y + VIEW.y < self.bounds().max.y
    }

    fn backdrop_style(&self) -> Style {
        Style { mirrored: self.mirrored, ..Style::PLAIN }
    }

    pub fn draw_light(&self, list: &mut DrawList) {
        let Some(decor) = self.decor() else { return };
        for (corner, part) in self.screenfuls(list) {
            let mut source = part.moved(-corner);
            // Over the backdrop, the light goes on as it is along the backdrop's top.
            if self.is_upstairs(corner) {
                (source.min.y, source.max.y) = (0, 1);
            }
            if self.mirrored {
                (source.min.x, source.max.x) = (VIEW.x - source.max.x, VIEW.x - source.min.x);
            }
            list.stretch(&decor.light, source, part, self.backdrop_style().blended(Blend::Replace));
        }
    }

    pub fn draw(&self, list: &mut DrawList, blend: Blend) {
        let Some(decor) = self.decor() else { return };
        let mut painted = self.painted.borrow_mut();
        let screenfuls = self.screenfuls(list);
        for &(corner, part) in &screenfuls {
            let kept = painted
                .iter()
                .position(|(known, _)| *known == corner)
                .map(|index| painted.remove(index).1);
            let picture = kept.unwrap_or_else(|| self.paint(decor, corner));
            list.stretch(&picture, part.moved(-corner), part, Style::PLAIN.blended(blend));
            painted.push((corner, picture));
        }
        let stale = painted.len().saturating_sub(screenfuls.len() + Self::SPARE);
        painted.drain(..stale);
    }

    fn paint(&self, decor: &Decor, corner: IVec2) -> Picture {
        let mut list = DrawList::new(VIEW);
        list.picture(&decor.far, IVec2::ZERO, self.backdrop_style().blended(Blend::Replace));
        list.picture(&decor.near, IVec2::ZERO, self.backdrop_style());
        list.lens = Lens::at(corner);
        if self.bounds().size().y > VIEW.y {
            walls::draw_back_wall(&mut list, decor, corner, self.bounds().max.y - VIEW.y);
        }
        let cells = Rect::at(corner / TILE, VIEW / TILE);
        props::draw(&mut list, &self.plan, decor, cells);
        for cell in cells.points().filter(|&cell| !self.plan.is_playable(cell)) {
            list.fill(Rect::of_cell(cell), colour::INK.faded(0.35));
        }
        list.fill(Rect::at(corner, VIEW), colour::INK.faded(self.gloom.get()));
        walls::draw(&mut list, &self.plan, decor, cells);
        Arc::new(painter::paint(&list))
    }
}
