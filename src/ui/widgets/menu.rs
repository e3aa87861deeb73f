use glam::IVec2;

use super::scrolling::Scrolling;
use crate::level::Direction;
use crate::sim::Rect;
use crate::store::settings::MouseButton;
use crate::ui::{Input, Item, Nav, Signal, Ui, Widget};
use crate::view::DrawList;

/// What was done to an item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press,
    /// -1 or 1.
    Step(i32),
    /// From 0 to 1.
    Set(f32),
}

impl Gesture {
    /// A press goes forward.
    pub fn step(self) -> i32 {
        if let Self::Step(step) = self { step } else { 1 }
    }

    /// The next or previous of `choices`, going round.
    pub fn cycle<T: Copy + PartialEq>(self, choices: &[T], current: T) -> T {
        let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
        choices[self.wrap(index, choices.len())]
    }

    /// The next or previous of `count` places, going round.
    pub fn wrap(self, index: usize, count: usize) -> usize {
        (index as i32 + self.step()).rem_euclid(count as i32) as usize
    }
}

/// Which item has the focus, and how far the list has scrolled to show it.
#[derive(Clone, Copy, Debug)]
pub struct Menu {
    pub focus: usize,
    dragging: bool,
    scrolling: Option<Scrolling>,
}

impl Default for Menu {
    fn default() -> Self {
        Self::at(0)
    }
}

impl Menu {
    pub fn at(focus: usize) -> Self {
        Self { focus, dragging: false, scrolling: None }
    }

    /// For a list that may be longer than `window`, whose top it starts at.
    pub fn within(window: Rect) -> Self {
        Self { scrolling: Some(Scrolling { window, offset: 0 }), ..Self::default() }
    }

    fn scrolled<A>(&self, items: &[Item<A>]) -> Option<Scrolling> {
        self.scrolling.map(|scrolling| scrolling.showing(items, self.focus))
    }

    /// The items that are in sight, each with its index and where it is on screen.
    pub fn shown<'a, A>(
        &self,
        items: &'a [Item<A>],
    ) -> impl Iterator<Item = (usize, &'a Item<A>, Rect)> + use<'a, A> {
        let scrolling = self.scrolled(items);
        items.iter().enumerate().filter_map(move |(index, item)| {
            Some((
                index,
                item,
                scrolling.map_or(Some(item.area), |scrolling| scrolling.place(item))?,
            ))
        })
    }

    /// The action of the item that was pressed, or `back` if that is what the player asked for.
    pub fn choose<A: Clone>(
        &mut self,
        items: &[Item<A>],
        back: A,
        signal: &Signal,
        ui: &mut Ui,
    ) -> Option<A> {
        self.handle(items, signal, ui)
            .map(|(action, _)| action)
            .or(signal.is_back().then_some(back))
    }

    pub fn is_dragging(&self) -> bool {
        self.dragging
    }

    pub fn focused<'a, A>(&self, items: &'a [Item<A>]) -> Option<&'a Item<A>> {
        items.get(self.focus).or(items.last())
    }

    pub fn handle<A: Clone>(
        &mut self,
        items: &[Item<A>],
        signal: &Signal,
        ui: &mut Ui,
    ) -> Option<(A, Gesture)> {
        self.focus = self.focus.min(items.len().checked_sub(1)?);
        let before = self.focus;
        let gesture = self.gesture(items, signal, ui);
        self.scrolling = self.scrolled(items);
        let item = &items[self.focus];
        match gesture {
            Some(_) if !item.enabled => ui.sound("error"),
            Some(Gesture::Press) => ui.sound("menu-ok"),
            Some(Gesture::Step(_)) if !matches!(item.widget, Widget::Bar) => ui.sound("menu-move"),
            _ if signal.is_back() => ui.sound("menu-back"),
            _ if self.focus != before && !ui.is_touch() => ui.sound("menu-move"),
            _ => {}
        }
        gesture.filter(|_| item.enabled).map(|gesture| (item.action.clone(), gesture))
    }

    fn gesture<A>(&mut self, items: &[Item<A>], signal: &Signal, ui: &Ui) -> Option<Gesture> {
        let pointer = ui.controls.pointer;
        let hovered =
            self.shown(items).find(|(.., area)| area.contains(pointer)).map(|(index, ..)| index);
        let scrolling = self.scrolling.filter(|scrolling| scrolling.overflow(items) > 0);
        let along = |item: &Item<A>| {
            let bar = item.value_area();
            Gesture::Set(
                ((pointer.x - bar.min.x) as f32 / (bar.size().x - 1) as f32).clamp(0.0, 1.0),
            )
        };
        let has_value = |item: &Item<A>| {
            matches!(item.widget, Widget::Choice(_) | Widget::Slider(..) | Widget::Bar)
        };
        match (&signal.input, signal.nav) {
            (Input::Pointer(_), _) if self.dragging => return Some(along(&items[self.focus])),
            (Input::Pointer(_), _) => self.focus = hovered?,
            (Input::Mouse(MouseButton::Left, false) | Input::Focus(false), _) => {
                self.dragging = false
            }
            (Input::Mouse(MouseButton::Left, true), _) if hovered.is_none() => {
                self.focus = scrolling
                    .filter(|it| it.track().grown(2).contains(pointer))?
                    .item_at(items, pointer.y)?
            }
            (Input::Mouse(MouseButton::Left, true), _) => {
                self.focus = hovered?;
                let (item, value) = (&items[self.focus], items[self.focus].value_area());
                return match item.widget {
                    Widget::Slider(..) | Widget::Bar => {
                        self.dragging = pointer.x >= value.min.x - 8;
                        self.dragging.then(|| along(item))
                    }
                    Widget::Choice(_)
                        if (value.min.x - 10..value.min.x + ui.row_step()).contains(&pointer.x) =>
                    {
                        Some(Gesture::Step(-1))
                    }
                    Widget::Choice(_) => Some(Gesture::Step(1)),
                    _ => Some(Gesture::Press),
                };
            }
            (&Input::Scroll(rows), _) => {
                let moved = scrolling?.moved(items, rows);
                (self.scrolling, self.focus) =
                    (Some(moved), moved.nearest_in_sight(items, self.focus)?);
            }
            (Input::Slide, _) => {
                self.dragging = matches!(items[hovered?].widget, Widget::Slider(..) | Widget::Bar)
            }
            (&Input::Wheel(notches), _) if scrolling.is_some() => {
                let way = if notches > 0 { Direction::Up } else { Direction::Down };
                let next = self.neighbour(items, way);
                if !items[next].is_fixed && (next > self.focus) == (way == Direction::Down) {
                    self.focus = next;
                }
            }
            (&Input::Wheel(notches), _)
                if hovered == Some(self.focus) && has_value(&items[self.focus]) =>
            {
                return Some(Gesture::Step(notches.signum()));
            }
            (_, Some(Nav::Confirm)) => return Some(Gesture::Press),
            (_, Some(Nav::Move(way))) if way.step().x != 0 && has_value(&items[self.focus]) => {
                return Some(Gesture::Step(way.step().x));
            }
            (_, Some(Nav::Move(way))) => self.focus = self.neighbour(items, way),
            _ => {}
        }
        None
    }

    /// The nearest item that way. Up and down go round; left and right keep to the row.
    fn neighbour<A>(&self, items: &[Item<A>], way: Direction) -> usize {
        let overflow = self.scrolling.map_or(0, |scrolling| scrolling.overflow(items));
        let area_of = |item: &Item<A>| {
            self.scrolling.map_or(item.area, |scrolling| scrolling.unrolled(item, overflow))
        };
        let (here, step) = (area_of(&items[self.focus]), way.step());
        let measured = items.iter().map(area_of).enumerate().filter_map(|(index, area)| {
            let gap = (area.min - here.max + 1).max(here.min - area.max + 1).max(IVec2::ZERO);
            let (ahead, aside) = (area.centre() - here.centre(), gap.dot(step.perp().abs()));
            let is_clear = gap.dot(step.abs()) > 0 && (step.x == 0 || aside == 0);
            let ahead_by = ahead.dot(step);
            // What is behind comes after all that is ahead, furthest first.
            let order = if ahead_by > 0 { gap.dot(step.abs()) } else { 1_000_000 + ahead_by };
            is_clear.then_some(((order + aside / 8, ahead.dot(step.perp()).abs()), index))
        });
        measured.min().map_or(self.focus, |(_, index)| index)
    }

    pub fn draw<A>(&self, list: &mut DrawList, items: &[Item<A>]) {
        for (index, item, area) in self.shown(items) {
            let placed = Item::new(area, item.label.clone(), item.widget.clone(), ())
                .enabled_if(item.enabled);
            placed.draw(list, index == self.focus.min(items.len() - 1));
        }
        if let Some(scrolling) = self.scrolled(items) {
            scrolling.draw_bar(list, items);
        }
    }
}
