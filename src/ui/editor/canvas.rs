//! The level as the editor shows it, and moving about in it.

use glam::{IVec2, Vec2};

use super::overlays::{Links, Outcomes, Reach};
use crate::level::Level;
use crate::run::{Moment, Run};
use crate::sim::{Rect, TILE, Turn};
use crate::ui::context::Context;
use crate::ui::play::draw_prompts;
use crate::view::{DrawList, Frame, Lens, LevelView, VIEW, colour};

/// A tile's size on screen at each zoom.
const ZOOMS: [i32; 4] = [4, 8, 16, 32];

pub struct Canvas {
    pub level_view: LevelView,
    /// The level before its first tick, so that every wall is whole and every lamp hangs.
    start: Moment,
    outcomes: Outcomes,
    reach: Option<Reach>,
    /// The level's pixel at the top left.
    origin: Vec2,
    zoom: usize,
}

impl Canvas {
    pub fn new(run: &Run) -> Self {
        let (level_view, start) = (
            LevelView::for_editing(&run.arena().level),
            Moment::new(run.arena().clone(), Turn::FIRST),
        );
        let origin = level_view.camera_on(start.world.player()).lens().origin.as_vec2();
        Self { level_view, start, outcomes: Outcomes::of(run), reach: None, origin, zoom: 2 }
    }

    fn level(&self) -> &Level {
        &self.start.world.arena().level
    }

    pub fn show(&mut self, run: &Run) {
        self.level_view.revise(&run.arena().level);
        (self.start, self.outcomes, self.reach) =
            (Moment::new(run.arena().clone(), Turn::FIRST), Outcomes::of(run), None);
        self.pan(Vec2::ZERO);
    }

    pub fn lens(&self) -> Lens {
        Lens { origin: self.origin.round().as_ivec2(), tile: ZOOMS[self.zoom] }
    }

    pub fn cell_under(&self, pointer: IVec2) -> IVec2 {
        self.lens().to_level(pointer).div_euclid(IVec2::splat(TILE))
    }

    /// `by` is in the picture's pixels. A room that fits stays in the middle.
    pub fn pan(&mut self, by: Vec2) {
        let (room, scale) = (self.level_view.bounds(), TILE as f32 / ZOOMS[self.zoom] as f32);
        let slack = room.size().as_vec2() - VIEW.as_vec2() * scale;
        let least = room.min.as_vec2() + (slack / 2.0).min(Vec2::ZERO);
        self.origin = (self.origin + by * scale).clamp(least, least + slack.max(Vec2::ZERO));
    }

    /// What is under `fixed` stays there.
    pub fn zoom(&mut self, steps: i32, fixed: IVec2) {
        let before = self.lens().to_level(fixed);
        self.zoom = self.zoom.saturating_add_signed(steps as isize).min(ZOOMS.len() - 1);
        self.origin += (before - self.lens().to_level(fixed)).as_vec2();
        self.pan(Vec2::ZERO);
    }

    pub fn guide_from(&mut self, cell: Option<IVec2>) {
        if self.reach.as_ref().map(|reach| reach.cell) != cell {
            self.reach = cell.map(|cell| Reach::from(self.level(), cell));
        }
    }

    /// `outlined` are cells to draw a line round.
    pub fn draw(&self, list: &mut DrawList, outlined: &[Rect], context: &Context) {
        let lens = self.lens();
        self.level_view.draw(
            list,
            lens,
            &Frame {
                lit: false,
                shows_bodies: self.level().start().is_some(),
                ..Frame::of(&self.start)
            },
        );
        let on_screen = |cells: Rect| Rect {
            min: lens.to_screen(cells.min * TILE),
            max: lens.to_screen(cells.max * TILE),
        };
        let map = on_screen(Rect::at(IVec2::ZERO, self.level().map.size()));
        if lens.tile >= TILE {
            let corners =
                Rect { min: self.cell_under(IVec2::ZERO), max: self.cell_under(VIEW) + 1 }.points();
            for corner in corners
                .map(|cell| lens.to_screen(cell * TILE))
                .filter(|&corner| map.contains(corner))
            {
                list.fill(Rect::at(corner, IVec2::ONE), colour::SILVER.faded(0.45));
            }
        }
        list.outline(map.grown(1), colour::MIST);
        list.through(lens, |list| {
            Links::of(self.level()).draw(list);
            draw_prompts(list, &self.start.world, context);
            self.outcomes.draw(list);
            self.reach.iter().for_each(|reach| reach.draw(list));
        });
        for &cells in outlined {
            list.outline(on_screen(cells).grown(1), colour::INK);
            list.outline(on_screen(cells), colour::GOLD);
        }
    }
}
