use std::time::Duration;

use glam::{IVec2, Vec2, vec2};

use super::{Lens, VIEW};
use crate::sim::Rect;

/// Follows a point round a room that is larger than the view.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    room: Rect,
    centre: Vec2,
}

impl Camera {
    /// How far the point may stray from the middle before the camera moves: a jump does not.
    const SLACK: Vec2 = vec2(24.0, 44.0);
    /// Of the way left, how much is covered in a second, as an exponent.
    const EAGERNESS: f32 = 9.0;

    pub fn new(room: Rect, focus: IVec2) -> Self {
        Self { room, centre: Vec2::ZERO }.centred(focus.as_vec2())
    }

    fn centred(self, centre: Vec2) -> Self {
        Self {
            centre: centre
                .clamp((self.room.min + VIEW / 2).as_vec2(), (self.room.max - VIEW / 2).as_vec2()),
            ..self
        }
    }

    pub fn follow(&mut self, focus: IVec2, elapsed: Duration) {
        let focus = focus.as_vec2();
        let wanted = self.centre.clamp(focus - Self::SLACK, focus + Self::SLACK);
        let eased = wanted.lerp(self.centre, (-Self::EAGERNESS * elapsed.as_secs_f32()).exp());
        // However fast the point goes, it stays in sight.
        let sight = VIEW.as_vec2() * 0.4;
        *self = self.centred(eased.clamp(focus - sight, focus + sight));
    }

    pub fn lens(&self) -> Lens {
        Lens::at(self.centre.round().as_ivec2() - VIEW / 2)
    }
}
