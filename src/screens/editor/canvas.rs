//! The level as the editor shows it, and moving about in it.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::overlays::{Outcomes, Reach};
use crate::job::{Jobs, Latest};
use crate::level::Level;
use crate::run::{Moment, Run};
use crate::screens::live::prompts;
use crate::screens::live::{Bearings, Links};
use crate::sim::{Arena, Rect, TILE, Turn};
use crate::ui::Ui;
use crate::view::{DrawList, Frame, Lens, LevelView, VIEW, colour};

/// A tile's size on screen at each zoom.
const ZOOMS: [i32; 4] = [4, 8, 16, 32];

pub struct Canvas {
    pub level_view: LevelView,
    /// The level before its first tick, so that every wall is whole and every lamp hangs.
    start: Moment,
    links: Links,
    bearings: Option<Bearings>,
    pub shows_overview: bool,
    outcomes: Latest<(), Outcomes>,
    /// From the cell under the pointer.
    reach: Latest<IVec2, Reach>,
    /// The level's pixel at the top left.
    origin: Vec2,
    zoom: usize,
    /// How many cells resizing has moved what is in the map by.
    moved: IVec2,
}

impl Canvas {
    pub fn new(arena: &Arc<Arena>) -> Self {
        let level = &arena.level;
        let (level_view, start) =
            (LevelView::for_editing(level), Moment::new(arena.clone(), Turn::FIRST));
        let origin = level_view.camera_on(start.world.player()).lens().origin.as_vec2();
        Self {
            level_view,
            start,
            links: Links::of(level),
            bearings: Bearings::of(level),
            shows_overview: true,
            moved: IVec2::ZERO,
            outcomes: Latest::default(),
            reach: Latest::default(),
            origin,
            zoom: 2,
        }
    }

    fn level(&self) -> &Level {
        &self.start.world.arena().level
    }

    /// Costs nothing if it would look the same. Whatever has been `moved` stays where it is on screen.
    pub fn show(&mut self, level: &Level, moved: IVec2) {
        self.origin += ((moved - std::mem::replace(&mut self.moved, moved)) * TILE).as_vec2();
        let shown = self.level();
        if (&level.map, &level.objects, level.place) != (&shown.map, &shown.objects, shown.place) {
            self.level_view.revise(level);
            (self.start, self.links) =
                (Moment::new(Arena::of(level.clone()), Turn::FIRST), Links::of(level));
            (self.reach, self.bearings) = (Latest::default(), Bearings::of(level));
            let seen = Rect { min: self.cell_under(IVec2::ZERO), max: self.cell_under(VIEW) };
            if !seen.overlaps(Rect::of_map(&level.map)) {
                self.move_to(self.origin);
            }
        }
    }

    /// For when the test run is about to change.
    pub fn forget_outcomes(&mut self) {
        self.outcomes = Latest::default();
    }

    /// Works out in the background how `run` plays out, and the reach from the cell `guided`.
    pub fn tend(&mut self, run: Option<&Run>, guided: Option<IVec2>, jobs: &Jobs) {
        if let Some(run) = run {
            self.outcomes.want(Some(()), jobs, |effort| {
                let (arena, recording) = (run.arena().clone(), run.recording().clone());
                async move { Ok(Outcomes::of(arena, &recording, &effort).await) }
            });
        }
        self.reach.want(guided, jobs, |effort| {
            let level = self.start.world.arena().level.clone();
            async move { Ok(Reach::of(level, guided.unwrap_or_default(), &effort).await) }
        });
    }

    pub fn lens(&self) -> Lens {
        Lens { origin: self.origin.round().as_ivec2(), tile: ZOOMS[self.zoom] }
    }

    pub fn cell_under(&self, pointer: IVec2) -> IVec2 {
        self.lens().to_level(pointer).div_euclid(IVec2::splat(TILE))
    }

    /// The level's pixels to one of the picture's.
    fn scale(&self) -> f32 {
        TILE as f32 / ZOOMS[self.zoom] as f32
    }

    /// As near to `origin` as keeps to the room. A room that fits stays in the middle.
    fn move_to(&mut self, origin: Vec2) {
        let room = self.level_view.bounds();
        let slack = room.size().as_vec2() - VIEW.as_vec2() * self.scale();
        let least = room.min.as_vec2() + (slack / 2.0).min(Vec2::ZERO);
        self.origin = origin.clamp(least, least + slack.max(Vec2::ZERO));
    }

    /// `by` is in the picture's pixels. A resize may have left it outside the room, and then it does not leap back.
    pub fn pan(&mut self, by: Vec2) {
        let (from, to) = (self.origin, self.origin + by * self.scale());
        self.move_to(to);
        self.origin = self.origin.clamp(from.min(to), from.max(to));
    }

    /// Goes to what the overview shows under `pointer`. Returns false if that is not on it.
    pub fn go_by_overview(&mut self, pointer: IVec2) -> bool {
        let overview = self.bearings.as_ref().filter(|_| self.shows_overview);
        let Some(pixel) = overview.and_then(|overview| overview.pixel_under(pointer)) else {
            return false;
        };
        self.move_to(pixel.as_vec2() - VIEW.as_vec2() * self.scale() / 2.0);
        true
    }

    /// What is under `fixed` stays there.
    pub fn zoom(&mut self, steps: i32, fixed: IVec2) {
        let before = self.lens().to_level(fixed);
        self.zoom = self.zoom.saturating_add_signed(steps as isize).min(ZOOMS.len() - 1);
        self.move_to(self.origin + (before - self.lens().to_level(fixed)).as_vec2());
    }

    /// `outlined` are cells to draw a line round.
    pub fn draw(&self, list: &mut DrawList, outlined: &[Rect], ui: &Ui) {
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
        let map = on_screen(Rect::of_map(&self.level().map));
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
            self.links.draw(list);
            prompts::draw(list, &self.start.world, ui);
            if let Some(outcomes) = self.outcomes.get() {
                outcomes.draw(list);
            }
            if let Some(reach) = self.reach.get() {
                reach.draw(list);
            }
        });
        for &cells in outlined {
            list.outline(on_screen(cells).grown(1), colour::INK);
            list.outline(on_screen(cells), colour::GOLD);
        }
        if let Some(bearings) = self.bearings.as_ref().filter(|_| self.shows_overview) {
            bearings.draw_markers(list, &self.start.world, lens, VIEW.y, &self.level_view);
            bearings.draw_overview(list, &self.start.world, lens);
        }
    }
}
