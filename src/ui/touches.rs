//! Fingers, as the buttons, pointer and wheel that screens already understand.

use glam::{IVec2, Vec2, vec2};

use super::{Input, Stick, TouchPhase, Ui, thumb_buttons};
use crate::sim::Rect;
use crate::store::settings::{Control, MouseButton};
use crate::view::{DrawList, SCREEN};

/// A finger that moves less than this has only tapped, in pixels.
const TAP: i32 = 10;
/// How far a finger drags for each row that a list scrolls, and for a throw at full power.
const ROW_DRAG: i32 = 34;
const FULL_DRAG: f32 = 56.0;

/// What the screen on top does with a finger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TouchUse {
    Menu,
    Playing,
    /// It follows the pointer wherever that is dragged.
    Drawing,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Button(Control),
    Mouse(MouseButton),
    /// In a menu, until it is lifted or has moved.
    Tapping,
    Scrolling,
}

struct Finger {
    id: i32,
    role: Role,
    /// Where it came down, or last scrolled a row.
    from: IVec2,
}

pub struct Touches {
    /// The whole screen, in the picture's pixels.
    pub area: Rect,
    fingers: Vec<Finger>,
}

impl Default for Touches {
    fn default() -> Self {
        Self { area: Rect::at(IVec2::ZERO, SCREEN), fingers: Vec::new() }
    }
}

impl Touches {
    pub fn read(&mut self, id: i32, phase: TouchPhase, at: IVec2, usage: TouchUse) -> Vec<Input> {
        match (phase, self.fingers.iter().position(|finger| finger.id == id)) {
            (TouchPhase::Down, None) => self.land(id, at, usage),
            (TouchPhase::Move, Some(index)) => self.fingers[index].slide(at, self.area),
            (TouchPhase::Up | TouchPhase::Cancel, Some(index)) => {
                self.fingers.remove(index).lift(phase == TouchPhase::Up)
            }
            _ => Vec::new(),
        }
    }

    fn land(&mut self, id: i32, at: IVec2, usage: TouchUse) -> Vec<Input> {
        let button = thumb_buttons::button_at(self.area, at).filter(|_| usage == TouchUse::Playing);
        let pointing =
            self.fingers.iter_mut().find(|finger| !matches!(finger.role, Role::Button(_)));
        let (role, inputs) = match (button, pointing, usage) {
            (Some(control), ..) => (Role::Button(control), vec![Input::Button(control, true)]),
            // Two fingers pan.
            (_, Some(first), TouchUse::Drawing) if first.role == Role::Mouse(MouseButton::Left) => {
                first.role = Role::Mouse(MouseButton::Middle);
                return vec![
                    Input::Mouse(MouseButton::Left, false),
                    Input::Mouse(MouseButton::Middle, true),
                ];
            }
            (_, Some(_), _) => return Vec::new(),
            (.., TouchUse::Menu) => (Role::Tapping, vec![Input::Pointer(at)]),
            (.., TouchUse::Playing) if !Rect::at(IVec2::ZERO, SCREEN).contains(at) => {
                return Vec::new();
            }
            _ => (
                Role::Mouse(MouseButton::Left),
                vec![Input::Pointer(at), Input::Mouse(MouseButton::Left, true)],
            ),
        };
        self.fingers.push(Finger { id, role, from: at });
        inputs
    }

    pub fn clear_strip(&self) -> Rect {
        thumb_buttons::clear_strip(self.area)
    }

    pub fn draw_buttons(&self, list: &mut DrawList, ui: &Ui) {
        thumb_buttons::draw(list, self.area, &ui.controls, &ui.words);
    }
}

impl Finger {
    fn slide(&mut self, at: IVec2, area: Rect) -> Vec<Input> {
        let moved = at - self.from;
        match (self.role, thumb_buttons::button_at(area, at)) {
            (Role::Button(Control::Grab), _) => {
                vec![Input::Stick(Stick::Right, moved.as_vec2() * vec2(1.0, -1.0) / FULL_DRAG)]
            }
            // A thumb rocks from one direction to the other without lifting.
            (
                Role::Button(was @ (Control::Left | Control::Right)),
                Some(now @ (Control::Left | Control::Right)),
            ) if was != now => {
                self.role = Role::Button(now);
                vec![Input::Button(now, true), Input::Button(was, false)]
            }
            (Role::Button(_), _) => Vec::new(),
            (Role::Mouse(_), _) => vec![Input::Pointer(at)],
            (Role::Tapping, _) if moved.abs().max_element() < TAP => Vec::new(),
            (Role::Tapping, _) if moved.x.abs() > moved.y.abs() => {
                self.role = Role::Mouse(MouseButton::Left);
                vec![Input::Slide, Input::Pointer(at)]
            }
            (Role::Tapping | Role::Scrolling, _) => {
                let rows = moved.y / ROW_DRAG;
                (self.role, self.from.y) = (Role::Scrolling, self.from.y + rows * ROW_DRAG);
                vec![Input::Scroll(-rows); usize::from(rows != 0)]
            }
        }
    }

    fn lift(self, is_meant: bool) -> Vec<Input> {
        match self.role {
            Role::Button(Control::Grab) => {
                vec![Input::Button(Control::Grab, false), Input::Stick(Stick::Right, Vec2::ZERO)]
            }
            Role::Button(control) => vec![Input::Button(control, false)],
            Role::Mouse(button) => vec![Input::Mouse(button, false)],
            Role::Tapping if is_meant => {
                [true, false].map(|down| Input::Mouse(MouseButton::Left, down)).into()
            }
            Role::Tapping | Role::Scrolling => Vec::new(),
        }
    }
}
