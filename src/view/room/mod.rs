//! The scenery and the walls. What is still is painted once a screenful and kept.

mod composition;
mod decor;
mod kept;
mod placed;
mod plan;
mod props;
mod walls;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use glam::{IVec2, ivec2};

use self::decor::Decor;
use self::kept::Kept;
pub(super) use self::placed::Stir;
use self::placed::{Depth, Placed};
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
    /// The pieces of each screenful, by its top left corner.
    composed: RefCell<HashMap<IVec2, Arc<[Placed]>>>,
    /// Whether `painted` is for a view from afar.
    is_sketched: Cell<bool>,
    painted: Kept,
    /// The light that is there with no flame near.
    lit: Kept,
}

impl Room {
    /// How far a piece's light may reach out of its screenful, in pixels.
    const SPILL: i32 = 200;

    pub fn new(level: &Level, gloom: f32) -> Self {
        Self {
            plan: Plan::new(level),
            place: level.place,
            decor: OnceLock::new(),
            gloom: Cell::new(gloom),
            composed: RefCell::default(),
            is_sketched: Cell::new(false),
            painted: Kept::default(),
            lit: Kept::default(),
        }
    }

    /// Reads the art of `place` ahead of the room that will want it.
    pub fn prepare(place: Place) {
        Decor::of(place);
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
            self.painted.forget(|_| true);
        }
    }

    pub fn revise(&mut self, level: &Level) {
        let old = std::mem::replace(self, Self::new(level, self.gloom.get()));
        if old.place == self.place {
            self.decor = old.decor;
        }
        if old.place == self.place
            && let Some(changed) = self.plan.changes_from(&old.plan)
        {
            let is_stale = |corner: IVec2| {
                let near = Rect::at(corner / TILE, VIEW / TILE).grown(2 * props::REACH);
                changed.iter().any(|cells| cells.overlaps(near))
            };
            old.painted.forget(is_stale);
            old.composed.borrow_mut().retain(|&corner, _| !is_stale(corner));
            (self.painted, self.composed) = (old.painted, old.composed);
            self.is_sketched = old.is_sketched;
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

    pub fn bounds(&self) -> Rect {
        self.plan.bounds()
    }

    /// Each screenful that `area` touches: its corner, and the part of it inside the room. They are counted
    /// from the bottom left, so that the backdrop stands on the floor.
    fn screenfuls(&self, area: Rect) -> Vec<(IVec2, Rect)> {
        let bounds = self.bounds();
        let (origin, seen) = (ivec2(bounds.min.x, bounds.max.y), area.intersection(bounds));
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

    /// The pieces of every screenful that comes within `margin` pixels of `area`.
    fn pieces_near(&self, decor: &Decor, area: Rect, margin: i32) -> Vec<Arc<[Placed]>> {
        let mut composed = self.composed.borrow_mut();
        let compose = |corner: IVec2| {
            let mut pieces = composition::compose(&self.plan, decor, corner);
            let props =
                props::dress(&self.plan, decor, Rect::at(corner / TILE, VIEW / TILE), &pieces);
            pieces.extend(props);
            Arc::from(pieces)
        };
        let near = self.screenfuls(area.grown(margin)).into_iter();
        near.map(|(corner, _)| composed.entry(corner).or_insert_with(|| compose(corner)).clone())
            .collect()
    }

    pub fn draw_light(&self, list: &mut DrawList) {
        let Some(decor) = self.decor() else { return };
        let screenfuls = self.screenfuls(list.seen());
        decor.age_lights();
        for &(corner, part) in &screenfuls {
            let paint = || self.paint_light(decor, corner);
            let light = self.lit.get(corner, screenfuls.len(), paint);
            list.stretch(&light, part.moved(-corner), part, Style::PLAIN.blended(Blend::Replace));
        }
    }

    fn paint_light(&self, decor: &Decor, corner: IVec2) -> Picture {
        let lights = decor.lights();
        let (mut list, whole) = (DrawList::new(VIEW), Rect::at(IVec2::ZERO, VIEW));
        // Over the backdrop, the light goes on as it is along the backdrop's top.
        let source = if self.is_upstairs(corner) { Rect::new(0, 0, VIEW.x, 1) } else { whole };
        list.stretch(&lights.gloom, source, whole, Style::PLAIN.blended(Blend::Replace));
        list.lens = Lens::at(corner);
        for pieces in self.pieces_near(decor, whole.moved(corner), Self::SPILL) {
            pieces.iter().for_each(|piece| piece.paint_light(&mut list, &lights.of_pieces));
        }
        Arc::new(painter::paint(&list))
    }

    /// Over the room, once that has been drawn.
    pub fn draw_moving_parts(&self, list: &mut DrawList, stir: &Stir) {
        let Some(decor) = self.decor().filter(|_| self.gloom.get() < 0.5) else { return };
        for pieces in self.pieces_near(decor, list.seen(), props::REACH * TILE) {
            pieces.iter().for_each(|piece| piece.draw_parts(list, decor, &self.plan, stir));
        }
    }

    pub fn draw(&self, list: &mut DrawList, blend: Blend) {
        let Some(decor) = self.decor() else { return };
        let is_afar = list.lens.tile < TILE;
        if self.is_sketched.replace(is_afar) != is_afar {
            self.painted.forget(|_| true);
        }
        let screenfuls = self.screenfuls(list.seen());
        for &(corner, part) in &screenfuls {
            let picture = self.painted.get(corner, screenfuls.len(), || {
                if is_afar { self.sketch(decor, corner) } else { self.paint(decor, corner) }
            });
            let shrunk = |pixel: IVec2| (pixel - corner) / if is_afar { 2 } else { 1 };
            list.stretch(
                &picture,
                Rect { min: shrunk(part.min), max: shrunk(part.max) },
                part,
                Style::PLAIN.blended(blend),
            );
        }
    }

    /// The walls alone, at half the size. From afar there are dozens of screenfuls to paint in one frame.
    fn sketch(&self, decor: &Decor, corner: IVec2) -> Picture {
        let mut list = DrawList::new(VIEW / 2);
        (list.background, list.lens) = (colour::NIGHT, Lens { origin: corner, tile: TILE / 2 });
        walls::sketch(&mut list, &self.plan, decor, Rect::at(corner / TILE, VIEW / TILE));
        Arc::new(painter::paint(&list))
    }

    fn paint(&self, decor: &Decor, corner: IVec2) -> Picture {
        let mut list = DrawList::new(VIEW);
        // Each level has its own stretch of the back wall, which goes round.
        let width = decor.far.width() as i32;
        let along = (corner.x + (self.plan.seed % width as u32) as i32).rem_euclid(width);
        list.background = colour::DUSK;
        for x in [-along, width - along].into_iter().filter(|_| !self.is_upstairs(corner)) {
            list.picture(&decor.far, ivec2(x, 0), Style::PLAIN.blended(Blend::Replace));
        }
        list.lens = Lens::at(corner);
        if self.bounds().size().y > VIEW.y {
            walls::draw_back_wall(&mut list, decor, corner, self.bounds().max.y - VIEW.y);
        }
        let cells = Rect::at(corner / TILE, VIEW / TILE);
        let near = self.pieces_near(decor, Rect::at(corner, VIEW), props::REACH * TILE);
        let mut pieces: Vec<&Placed> = near.iter().flat_map(|pieces| pieces.iter()).collect();
        pieces.sort_by_key(|piece| piece.depth);
        for layer in pieces
            .chunk_by(|one, other| one.depth == other.depth)
            .filter(|layer| layer[0].depth != Depth::InWall)
        {
            layer.iter().for_each(|piece| piece.paint_shadow(&mut list, decor));
            layer.iter().for_each(|piece| piece.paint(&mut list, decor));
        }
        for cell in cells.points().filter(|&cell| !self.plan.is_playable(cell)) {
            list.fill(Rect::of_cell(cell), colour::INK.faded(0.35));
        }
        list.fill(Rect::at(corner, VIEW), colour::INK.faded(self.gloom.get()));
        walls::draw(&mut list, &self.plan, decor, cells);
        for relief in pieces.iter().filter(|piece| piece.depth == Depth::InWall) {
            relief.paint(&mut list, decor);
        }
        Arc::new(painter::paint(&list))
    }
}
