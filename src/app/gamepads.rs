//! Gamepads, on a thread that sleeps until one does something. With no gamepad service there are none.

use std::sync::mpsc::{Receiver, channel};

use ggez::winit::event_loop::EventLoopProxy;
use gilrs::{Axis, Button, Event, EventType, Gilrs};
use glam::vec2;

use crate::store::settings::PadButton;
use crate::ui::{Input, PadButtons, Stick};

pub struct Gamepads {
    inputs: Receiver<Input>,
}

impl Gamepads {
    pub fn start(window: EventLoopProxy<()>) -> Self {
        let (sender, inputs) = channel();
        std::thread::spawn(move || {
            let Ok(mut gilrs) = Gilrs::new() else { return };
            let mut buttons = PadButtons::default();
            loop {
                let Some(event) = gilrs.next_event_blocking(None) else { continue };
                for input in translate(&gilrs, event, &mut buttons) {
                    if sender.send(input).is_err() || window.send_event(()).is_err() {
                        return;
                    }
                }
            }
        });
        Self { inputs }
    }

    pub fn next(&self) -> Option<Input> {
        self.inputs.try_recv().ok()
    }
}

fn translate(gilrs: &Gilrs, event: Event, buttons: &mut PadButtons) -> Vec<Input> {
    let pad = gilrs.gamepad(event.id);
    let tilt = |stick, x, y| vec![Input::Stick(stick, vec2(pad.value(x), pad.value(y)))];
    let stands_for_both =
        |own, opposite| pad.button_code(own).is_some() && pad.button_code(opposite).is_none();
    match event.event {
        EventType::ButtonChanged(Button::DPadRight, value, _)
            if stands_for_both(Button::DPadRight, Button::DPadLeft) =>
        {
            buttons.half_axis([PadButton::Left, PadButton::Right], value)
        }
        EventType::ButtonChanged(Button::DPadUp, value, _)
            if stands_for_both(Button::DPadUp, Button::DPadDown) =>
        {
            buttons.half_axis([PadButton::Up, PadButton::Down], value)
        }
        EventType::ButtonChanged(changed, value, _) => {
            button(changed).and_then(|button| buttons.travel(button, value)).into_iter().collect()
        }
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            tilt(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            tilt(Stick::Right, Axis::RightStickX, Axis::RightStickY)
        }
        EventType::Connected => vec![Input::PadPlugged(true)],
        EventType::Disconnected => {
            *buttons = PadButtons::default();
            vec![Input::PadPlugged(false)]
        }
        _ => Vec::new(),
    }
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}
