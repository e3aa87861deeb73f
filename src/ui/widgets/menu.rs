use super::{Item, Kind};
use crate::level::Direction;
use crate::store::settings::MouseButton;
use crate::ui::context::Context;
use crate::ui::controls::{Input, Nav, Signal};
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

/// Which item has the focus.
#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub focus: usize,
    dragging: bool,
}

impl Menu {
    pub fn at(focus: usize) -> Self {
        Self { focus, dragging: false }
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
        context: &mut Context,
    ) -> Option<(A, Gesture)> {
        self.focus = self.focus.min(items.len().checked_sub(1)?);
        let before = self.focus;
        let gesture = self.gesture(items, signal, context);
        let item = &items[self.focus];
        match gesture {
            Some(_) if !item.enabled => context.sound("error"),
            Some(Gesture::Press) => context.sound("menu-ok"),
            Some(Gesture::Step(_)) if !matches!(item.kind, Kind::Bar) => context.sound("menu-move"),
            _ if signal.is_back() => context.sound("menu-back"),
            _ if self.focus != before => context.sound("menu-move"),
            _ => {}
        }
        gesture.filter(|_| item.enabled).map(|gesture| (item.action.clone(), gesture))
    }

    fn gesture<A>(
        &mut self,
        items: &[Item<A>],
        signal: &Signal,
        context: &Context,
    ) -> Option<Gesture> {
        let pointer = context.controls.pointer;
        let hovered = items.iter().position(|item| item.area.contains(pointer));
        let along = |item: &Item<A>| {
            let bar = item.value_area();
            Gesture::Set(
                ((pointer.x - bar.min.x) as f32 / (bar.size().x - 1) as f32).clamp(0.0, 1.0),
            )
        };
        let has_value =
            |item: &Item<A>| matches!(item.kind, Kind::Choice(_) | Kind::Slider(..) | Kind::Bar);
        match (&signal.input, signal.nav) {
            (Input::Pointer(_), _) if self.dragging => return Some(along(&items[self.focus])),
            (Input::Pointer(_), _) => self.focus = hovered?,
            (Input::Mouse(MouseButton::Left, false) | Input::Focus(false), _) => {
                self.dragging = false
            }
            (Input::Mouse(MouseButton::Left, true), _) => {
                self.focus = hovered?;
                let (item, value) = (&items[self.focus], items[self.focus].value_area());
                return match item.kind {
                    Kind::Slider(..) | Kind::Bar => {
                        self.dragging = pointer.x >= value.min.x - 8;
                        self.dragging.then(|| along(item))
                    }
                    Kind::Choice(_)
                        if (value.min.x - 10..value.min.x + 20).contains(&pointer.x) =>
                    {
                        Some(Gesture::Step(-1))
                    }
                    Kind::Choice(_) => Some(Gesture::Step(1)),
                    _ => Some(Gesture::Press),
                };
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
            (_, Some(Nav::Move(way))) => self.focus = neighbour(items, self.focus, way),
            _ => {}
        }
        None
    }

    pub fn draw<A>(&self, list: &mut DrawList, items: &[Item<A>]) {
        for (index, item) in items.iter().enumerate() {
            item.draw(list, index == self.focus.min(items.len() - 1));
        }
    }
}

/// The nearest item that way. Up and down go round; left and right keep to the row.
fn neighbour<A>(items: &[Item<A>], from: usize, way: Direction) -> usize {
    let (here, step) = (items[from].area, way.step());
    let measured = items.iter().enumerate().filter_map(|(index, item)| {
        let gap =
            (item.area.min - here.max + 1).max(here.min - item.area.max + 1).max(glam::IVec2::ZERO);
        let (ahead, aside) = (item.area.centre() - here.centre(), gap.dot(step.perp().abs()));
        let is_clear = gap.dot(step.abs()) > 0 && (step.x == 0 || aside == 0);
        let ahead_by = ahead.dot(step);
        // What is behind comes after all that is ahead, furthest first.
        let order = if ahead_by > 0 { gap.dot(step.abs()) } else { 10_000 + ahead_by };
        is_clear.then_some(((order + aside / 8, ahead.dot(step.perp()).abs()), index))
    });
    measured.min().map_or(from, |(_, index)| index)
}
