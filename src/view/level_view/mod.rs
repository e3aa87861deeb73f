//! One moment of a level, drawn back to front.

mod bodies;
mod cells;
mod effects;
mod lights;
mod mechanisms;
mod pose;

use std::sync::Arc;

use glam::IVec2;

pub use self::bodies::draw_digits;
pub use self::cells::draw_cell;
pub(super) use self::pose::Poses;
use super::fra::Millis;
use super::room::Room;
use super::{Blend, Camera, DrawList, Lens, Picture, VIEW, painter};
use crate::level::Level;
use crate::run::{Moment, TimedEvent, Trails};
use crate::sim::{Arena, Body, Rect, Tick, Turn};

/// The player's choices about the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewOptions {
    pub ghost_opacity: f32,
    pub shake: bool,
    pub flashing: bool,
}

impl Default for ViewOptions {
    fn default() -> Self {
        Self { ghost_opacity: 0.8, shake: true, flashing: true }
    }
}

/// All that a frame of a level depends on.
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

    /// Level time, which all animation follows.
    fn time(&self) -> Millis {
        Millis::from(self.moment.world.played()) + self.overtime
    }

    /// What happened lately and how long ago, newest first.
    fn recent(&self) -> impl DoubleEndedIterator<Item = (&'a TimedEvent, Millis)> {
        let now = self.time();
        self.moment
            .recent
            .iter()
            .rev()
            .map(move |past| (past, now - Millis::from(past.tick + Tick::ONE)))
    }

    fn tween(&self, before: IVec2, now: IVec2) -> IVec2 {
        before + ((now - before).as_vec2() * self.between).round().as_ivec2()
    }

    /// The box in which `body` is shown.
    pub fn rect_of(&self, body: &Body) -> Rect {
        Body::box_at(
            self.tween(body.before, body.position) + bodies::offset(&self.moment.world, body),
        )
    }
}

pub struct LevelView {
    room: Room,
}

impl LevelView {
    pub fn new(level: &Level) -> Self {
        Self { room: Room::new(level, 0.0) }
    }

    /// For drawing unlit, when the backdrop would otherwise be as bright as the walls.
    pub fn for_editing(level: &Level) -> Self {
        Self { room: Room::new(level, 0.55) }
    }

    /// For a level that has been edited: only the screenfuls near a change are painted again.
    pub fn revise(&mut self, level: &Level) {
        self.room.revise(level);
    }

    /// The room alone, in its own light.
    pub fn draw_room(&self, list: &mut DrawList) {
        self.room.draw_light(list);
        self.room.draw(list, Blend::Multiply);
    }

    /// A piece of this place's wall in the shape of `mask`.
    pub fn draw_wall_sample(
        &self,
        list: &mut DrawList,
        mask: &crate::sim::mask::Mask,
        corner: IVec2,
    ) {
        self.room.draw_wall_sample(list, mask, corner);
    }

    /// The room that the level is shown in, in pixels.
    pub fn bounds(&self) -> Rect {
        self.room.bounds()
    }

    pub fn camera_on(&self, body: &Body) -> Camera {
        Camera::new(self.bounds(), body.centre())
    }

    pub fn draw(&self, list: &mut DrawList, lens: Lens, frame: &Frame) {
        list.through(Lens { origin: lens.origin + effects::shake(frame), ..lens }, |list| {
            if frame.lit {
                self.room.draw_light(list);
                lights::draw_pools(list, frame);
            }
            self.room.draw(list, if frame.lit { Blend::Multiply } else { Blend::Replace });
            mechanisms::draw_behind(list, frame);
            cells::draw(list, frame, cells::Layer::Behind);
            mechanisms::draw(list, frame);
            bodies::draw(list, frame);
            cells::draw(list, frame, cells::Layer::InFront);
            effects::draw(list, frame);
            if frame.lit {
                lights::draw_halos(list, frame);
            }
            bodies::draw_marks(list, frame);
        });
    }

    /// A level's first screen, as it starts, `width` pixels wide.
    pub fn thumbnail(&self, arena: &Arc<Arena>, width: u32) -> Picture {
        let (moment, mut list) = (Moment::new(arena.clone(), Turn::FIRST), DrawList::new(VIEW));
        self.draw(&mut list, self.camera_on(moment.world.player()).lens(), &Frame::of(&moment));
        let mut small = image::imageops::thumbnail(
            &painter::paint(&list),
            width,
            width * VIEW.y as u32 / VIEW.x as u32,
        );
        // Shrinking averages the lit edges away, so it is brightened to read.
        small
            .pixels_mut()
            .flat_map(|pixel| &mut pixel.0[..3])
            .for_each(|channel| *channel = channel.saturating_add(*channel / 2));
        Arc::new(small)
    }
}
