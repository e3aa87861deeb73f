//! All that one picture of a level depends on.

use glam::{IVec2, ivec2};

use super::DrawList;
use super::fra::Millis;
use crate::level::{Cell, Kind};
use crate::run::{Moment, Trails};
use crate::sim::{BODY, Body, Event, EventKind, Footing, Rect, TILE, Tick, World};

/// How far above its holder a load is shown.
pub(super) const LIFTED: i32 = 17;

/// The player's choices about the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewOptions {
    pub ghost_opacity: f32,
    /// How bright it is, from 0 to 1.
    pub backdrop: f32,
    pub shake: bool,
    pub flashing: bool,
    /// Of the light that flames cast.
    pub flicker: bool,
}

impl Default for ViewOptions {
    fn default() -> Self {
        Self { ghost_opacity: 0.8, backdrop: 1.0, shake: true, flashing: true, flicker: true }
    }
}

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub moment: &'a Moment,
    /// How far to show the last tick's movement, from 0 to 1.
    pub between: f32,
    /// How long the turn has been over, so that its last effects can play out.
    pub overtime: Millis,
    pub options: ViewOptions,
    pub trails: Option<&'a Trails>,
    pub aiming: bool,
    /// Off in the editor, where every cell must be plain to see.
    pub lit: bool,
    /// Off for a level that has no start yet.
    pub shows_bodies: bool,
}

impl<'a> Frame<'a> {
    pub fn of(moment: &'a Moment) -> Self {
        Self {
            moment,
            between: 1.0,
            overtime: Millis(0),
            options: ViewOptions::default(),
            trails: None,
            aiming: false,
            lit: true,
            shows_bodies: true,
        }
    }

    pub fn world(&self) -> &'a World {
        &self.moment.world
    }

    /// Level time, which all animation follows.
    pub(super) fn time(&self) -> Millis {
        Millis::from(self.world().played()) + self.overtime
    }

    /// What happened lately and how long ago, newest first.
    pub(super) fn recent(&self) -> impl DoubleEndedIterator<Item = (&'a Event, Millis)> {
        let (now, newest_first) = (self.time(), self.moment.recent.iter().rev());
        newest_first.map(move |past| (&past.event, now - Millis::from(past.tick + Tick::ONE)))
    }

    /// How long ago `kind` last happened in `cell`, if that was lately.
    pub(super) fn since(&self, kind: EventKind, cell: IVec2) -> Option<Millis> {
        let is_it = |event: &Event| event.kind == kind && Rect::of_cell(cell).contains(event.at);
        self.recent().find(|(event, _)| is_it(event)).map(|(_, age)| age)
    }

    /// The cells of `kind` that are within `margin` pixels of being seen, in reading order.
    pub(super) fn cells_near(
        &self,
        list: &DrawList,
        kind: Kind,
        margin: i32,
    ) -> Vec<(IVec2, Cell)> {
        let arena = self.world().arena();
        let near = list.seen().grown(margin).intersection(arena.bounds()).cells();
        near.map(|at| (at, arena.level.map.get(at))).filter(|(_, cell)| cell.kind == kind).collect()
    }

    /// The cells of `kind` whose pictures may be seen.
    pub(super) fn cells(&self, list: &DrawList, kind: Kind) -> Vec<(IVec2, Cell)> {
        self.cells_near(list, kind, TILE)
    }

    /// Where to show something that the last tick moved.
    pub(super) fn tween(&self, before: IVec2, now: IVec2) -> IVec2 {
        before + ((now - before).as_vec2() * self.between).round().as_ivec2()
    }

    /// The box in which `body` is shown.
    pub fn rect_of(&self, body: &Body) -> Rect {
        Body::box_at(self.tween(body.before, body.position) + offset(self.world(), body))
    }
}

/// From where the rules have a body to where it is shown.
fn offset(world: &World, body: &Body) -> IVec2 {
    match (body.holder, body.footing) {
        (Some(holder), _) => offset(world, world.body(holder)) - IVec2::Y * LIFTED,
        (_, Footing::Terrain) => IVec2::Y * sinking(world, body),
        (_, Footing::Head(carrier)) => IVec2::Y * sinking(world, world.body(carrier)),
        _ => IVec2::ZERO,
    }
}

/// On a slope the box rests on a corner, so the picture is let down until its feet touch.
fn sinking(world: &World, body: &Body) -> i32 {
    let (arena, area) = (world.arena(), body.rect());
    let is_slope = |x: i32| {
        matches!(
            arena.level.map.get(ivec2(x, area.max.y) / TILE),
            Cell::SLOPE_UP | Cell::SLOPE_DOWN
        )
    };
    if body.footing != Footing::Terrain || !(is_slope(area.min.x) || is_slope(area.max.x - 1)) {
        return 0;
    }
    let is_ground = |down: &i32| {
        let pixel = feet(area) + IVec2::Y * *down;
        let is_solid = matches!(
            arena.level.map.get(pixel / TILE),
            Cell::SOLID | Cell::SLOPE_UP | Cell::SLOPE_DOWN
        );
        is_solid && arena.mask(pixel / TILE).has(pixel % TILE)
    };
    (0..=BODY.x / 2).find(is_ground).unwrap_or(0)
}

pub(super) fn feet(area: Rect) -> IVec2 {
    ivec2(area.centre().x, area.max.y)
}
