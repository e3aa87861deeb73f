//! Gamepads, which a browser does not report but must be asked about each frame.

use glam::{Vec2, vec2};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Gamepad, GamepadButton};

use super::dom::window;
use crate::store::settings::PadButton;
use crate::ui::{Input, PadButtons, Stick};

/// In the order of the standard mapping.
const BUTTONS: [PadButton; 16] = {
    use PadButton::*;
    [
        South,
        East,
        West,
        North,
        LeftShoulder,
        RightShoulder,
        LeftTrigger,
        RightTrigger,
        Select,
        Start,
        LeftStick,
        RightStick,
        Up,
        Down,
        Left,
        Right,
    ]
};

/// All that are plugged in work as one.
#[derive(Default)]
pub struct Gamepads {
    count: usize,
    buttons: PadButtons,
    sticks: [Vec2; 2],
}

impl Gamepads {
    pub fn poll(&mut self) -> Vec<Input> {
        let pads = window().navigator().get_gamepads().unwrap_or_default();
        let pads: Vec<Gamepad> =
            pads.iter().filter(|pad| pad.is_object()).map(JsCast::unchecked_into).collect();
        let mut inputs = Vec::new();
        if pads.len() < std::mem::replace(&mut self.count, pads.len()) {
            *self = Self { count: pads.len(), ..Self::default() };
            inputs.push(Input::PadPlugged(false));
        }
        let (buttons, axes): (Vec<_>, Vec<_>) =
            pads.iter().map(|pad| (pad.buttons(), pad.axes())).unzip();
        for (index, button) in (0..).zip(BUTTONS) {
            let each = buttons.iter().map(|buttons| buttons.get(index)).filter(JsValue::is_object);
            let travel = each
                .map(|button| button.unchecked_into::<GamepadButton>().value())
                .fold(0.0, f64::max);
            inputs.extend(self.buttons.travel(button, travel as f32));
        }
        for stick in [Stick::Left, Stick::Right] {
            let axis = |axes: &js_sys::Array, which: u32| {
                axes.get(2 * stick as u32 + which).as_f64().unwrap_or(0.0) as f32
            };
            let tilts = axes.iter().map(|axes| vec2(axis(axes, 0), -axis(axes, 1)));
            let tilt = tilts
                .max_by(|one, other| one.length().total_cmp(&other.length()))
                .unwrap_or_default();
            if std::mem::replace(&mut self.sticks[stick as usize], tilt) != tilt {
                inputs.push(Input::Stick(stick, tilt));
            }
        }
        inputs
    }
}
