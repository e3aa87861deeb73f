use glam::IVec2;

use crate::sim::Rect;
use crate::ui::Item;
use crate::view::{DrawList, colour};

/// The part of the picture that a menu's list shows through, and how far down the list that is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scrolling {
    pub window: Rect,
    pub offset: i32,
}

impl Scrolling {
    /// How much of the list does not fit.
    pub fn overflow<A>(&self, items: &[Item<A>]) -> i32 {
        let bottoms = items
            .iter()
            .filter(|item| !item.is_fixed)
            .map(|item| item.area.max.y - self.window.max.y);
        bottoms.fold(0, i32::max)
    }

    /// Moved no further than shows the item `focus`, with a whole row at the top.
    pub fn showing<A>(self, items: &[Item<A>], focus: usize) -> Self {
        let tops = || {
            items
                .iter()
                .filter(|item| !item.is_fixed)
                .map(|item| item.area.min.y - self.window.min.y)
        };
        let mut offset = self.offset.min(self.overflow(items));
        if let Some(item) = items.get(focus).filter(|item| !item.is_fixed) {
            offset = offset
                .max(item.area.max.y - self.window.max.y)
                .min(item.area.min.y - self.window.min.y);
        }
        Self { offset: tops().filter(|&top| top >= offset).min().unwrap_or(0), ..self }
    }

    pub fn moved<A>(self, items: &[Item<A>], rows: i32) -> Self {
        let mut tops: Vec<_> = items
            .iter()
            .filter(|item| !item.is_fixed)
            .map(|item| item.area.min.y - self.window.min.y)
            .collect();
        tops.dedup();
        let last = tops.partition_point(|&top| top < self.overflow(items));
        let row = tops
            .partition_point(|&top| top < self.offset)
            .saturating_add_signed(rows as isize)
            .min(last);
        Self { offset: tops.get(row).copied().unwrap_or(self.offset), ..self }
    }

    pub fn nearest_in_sight<A>(&self, items: &[Item<A>], focus: usize) -> Option<usize> {
        let in_sight = (0..items.len())
            .filter(|&index| !items[index].is_fixed && self.place(&items[index]).is_some());
        in_sight.min_by_key(|index| index.abs_diff(focus))
    }

    /// Where an item is on screen, if it is.
    pub fn place<A>(&self, item: &Item<A>) -> Option<Rect> {
        if item.is_fixed {
            return Some(item.area);
        }
        let area = Rect::at(item.area.min - IVec2::Y * self.offset, item.area.size());
        (area.min.y >= self.window.min.y && area.max.y <= self.window.max.y).then_some(area)
    }

    /// Where it would be if the picture were tall enough for the whole list.
    pub fn unrolled<A>(&self, item: &Item<A>, overflow: i32) -> Rect {
        let is_below = item.is_fixed && item.area.min.y >= self.window.max.y;
        Rect::at(item.area.min + IVec2::Y * if is_below { overflow } else { 0 }, item.area.size())
    }

    pub fn track(&self) -> Rect {
        Rect::new(self.window.max.x + 2, self.window.min.y, 6, self.window.size().y)
    }

    /// The item that is as far down the list as `y` is down the track.
    pub fn item_at<A>(&self, items: &[Item<A>], y: i32) -> Option<usize> {
        let height = self.window.size().y;
        let wanted =
            self.window.min.y + (y - self.window.min.y) * (height + self.overflow(items)) / height;
        let listed = items.iter().enumerate().filter(|(_, item)| !item.is_fixed);
        listed.min_by_key(|(_, item)| item.area.centre().y.abs_diff(wanted)).map(|(index, _)| index)
    }

    pub fn draw_bar<A>(&self, list: &mut DrawList, items: &[Item<A>]) {
        let (track, overflow) = (self.track(), self.overflow(items));
        if overflow > 0 {
            let (height, whole) = (track.size().y, track.size().y + overflow);
            let top = track.min.y + self.offset.min(overflow) * height / whole;
            list.fill(track, colour::INK);
            list.fill(
                Rect::new(track.min.x, top, track.size().x, height * height / whole).grown(-1),
                colour::AMBER,
            );
        }
    }
}
