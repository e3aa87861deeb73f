use glam::{IVec2, ivec2};

use crate::sim::Rect;
use crate::ui::icon;
use crate::view::{Align, Colour, DrawList, LINE, Style, art, colour};

#[derive(Clone, Debug)]
pub enum Widget {
    Button,
    /// A button with a picture; its label is its tooltip.
    Icon(&'static str),
    /// A value that left and right change.
    Choice(String),
    /// The same, on a bar from 0 to 1 that can be dragged.
    Slider(String, f32),
    /// A bar over its whole width, which its screen draws.
    Bar,
    /// A button that its screen draws.
    Bare,
}

/// One thing in a menu. Screens make their items afresh from their state, so none goes stale.
#[derive(Clone, Debug)]
pub struct Item<A> {
    pub area: Rect,
    pub label: String,
    pub widget: Widget,
    pub action: A,
    pub enabled: bool,
    /// It stays where it is when its menu scrolls.
    pub is_fixed: bool,
}

const MARGIN: i32 = 10;

impl<A> Item<A> {
    pub fn new(area: Rect, label: String, widget: Widget, action: A) -> Self {
        Self { area, label, widget, action, enabled: true, is_fixed: false }
    }

    pub fn button(area: Rect, label: String, action: A) -> Self {
        Self::new(area, label, Widget::Button, action)
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn fixed(self) -> Self {
        Self { is_fixed: true, ..self }
    }

    /// Where a choice's value or a slider's bar is.
    pub(super) fn value_area(&self) -> Rect {
        let Rect { min, max } = self.area;
        let left = if self.label.is_empty() {
            min.x + MARGIN
        } else {
            min.x + self.area.size().x * 11 / 20
        };
        match self.widget {
            Widget::Bar => self.area,
            Widget::Slider(..) => {
                Rect { min: ivec2(left, min.y), max: ivec2(max.x - MARGIN - 32, max.y) }
            }
            _ => Rect { min: ivec2(left, min.y), max: ivec2(max.x - MARGIN, max.y) },
        }
    }

    pub fn draw(&self, list: &mut DrawList, focused: bool) {
        if matches!(self.widget, Widget::Bar | Widget::Bare) {
            return;
        }
        let (ui, font, area, value) = (&art().ui, &art().font, self.area, self.value_area());
        let tint = if self.enabled { Colour::PLAIN } else { Colour::grey(130) };
        list.nine_slice(ui.still(if focused { "button-focus" } else { "button" }), area, tint);
        let ink = [colour::PEWTER, colour::TALLOW, colour::WHITE]
            [usize::from(self.enabled) * (1 + usize::from(focused))];
        let (top, middle) = (area.centre().y - LINE / 2, area.centre().y);
        match &self.widget {
            Widget::Icon(clip) => {
                return list.sprite(ui.still(clip), area.centre(), Style::tinted(tint));
            }
            Widget::Choice(text) => {
                list.text(
                    &font.fit(text, value.size().x - 16),
                    ivec2(value.centre().x, top),
                    Align::Centre,
                    ink,
                );
                for (clip, x) in [("icon-left", value.min.x + 2), ("icon-right", value.max.x - 2)] {
                    list.sprite(ui.still(clip), ivec2(x, middle), Style::tinted(tint));
                }
            }
            Widget::Slider(text, share) => {
                let filled = (value.size().x as f32 * share) as i32;
                list.fill(Rect::new(value.min.x, middle - 2, value.size().x, 4), colour::INK);
                list.fill(Rect::new(value.min.x, middle - 1, filled, 2), colour::AMBER);
                list.fill(Rect::new(value.min.x + filled - 1, middle - 4, 3, 8), ink);
                list.text(text, ivec2(area.max.x - MARGIN + 2, top), Align::Right, ink);
            }
            _ => {
                list.text(
                    &font.fit(&self.label, area.size().x - 8),
                    ivec2(area.centre().x, top),
                    Align::Centre,
                    ink,
                );
                if focused && font.width(&self.label) + 32 < area.size().x {
                    icon(list, "focus", area.min.with_y(middle) + IVec2::X * MARGIN);
                }
                return;
            }
        }
        if !self.label.is_empty() {
            list.text(
                &font.fit(&self.label, value.min.x - area.min.x - MARGIN - 4),
                ivec2(area.min.x + MARGIN, top),
                Align::Left,
                ink,
            );
        }
    }
}
