//! Where buttons go. Under a finger they are nearly twice as tall.

use super::{Device, ROW, STRIP, Ui};
use crate::sim::Rect;
use crate::view::SCREEN;

impl Ui {
    pub fn is_touch(&self) -> bool {
        self.controls.device == Device::Touch
    }

    /// The distance from one button to the next below it.
    pub fn row_step(&self) -> i32 {
        if self.is_touch() { STRIP.size().y } else { ROW }
    }

    pub fn button_at(&self, left: i32, top: i32, width: i32) -> Rect {
        Rect::new(left, top, width, self.row_step() - 2)
    }

    /// The top of a button that is centred in the strip under the level.
    pub fn strip_top(&self) -> i32 {
        STRIP.centre().y + 2 - self.row_step() / 2
    }

    /// One under another.
    pub fn column(&self, left: i32, top: i32, width: i32) -> impl Iterator<Item = Rect> {
        (0..).map(move |row| self.button_at(left, top + row * self.row_step(), width))
    }

    /// `count` side by side, centred across the picture.
    pub fn row(&self, count: usize, top: i32, width: i32) -> impl Iterator<Item = Rect> {
        let (count, step) = (count as i32, width + 4);
        (0..count).map(move |index| {
            self.button_at((SCREEN.x - count * step + 4) / 2 + index * step, top, width)
        })
    }
}
