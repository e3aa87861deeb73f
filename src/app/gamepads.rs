//! Gamepads, on a thread that sleeps until one does something. With no gamepad service there are none.

use std::sync::mpsc::{Receiver, channel};

use ggez::winit::event_loop::EventLoopProxy;
use gilrs::{Axis, Button, Event, EventType, Gilrs};
use glam::vec2;

use crate::store::settings::PadButton;
use crate::ui::{Input, Stick};

pub struct Gamepads {
    inputs: Receiver<Input>,
}

impl Gamepads {
    pub fn start(window: EventLoopProxy<()>) -> Self {
        let (sender, inputs) = channel();
        std::thread::spawn(move || {
            let Ok(mut gilrs) = Gilrs::new() else { return };
            loop {
                let input =
                    gilrs.next_event_blocking(None).and_then(|event| translate(&gilrs, event));
                if input.is_some_and(|input| {
                    sender.send(input).is_err() || window.send_event(()).is_err()
                }) {
                    return;
                }
            }
        });
        Self { inputs }
    }

    pub fn next(&self) -> Option<Input> {
        self.inputs.try_recv().ok()
    }
}

fn translate(gilrs: &Gilrs, event: Event) -> Option<Input> {
    let tilt = |stick, x, y| {
        Input::Stick(
            stick,
            vec2(gilrs.gamepad(event.id).value(x), gilrs.gamepad(event.id).value(y)),
        )
    };
    Some(match event.event {
        EventType::ButtonPressed(pressed, _) => Input::Pad(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => Input::Pad(button(released)?, false),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            tilt(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            tilt(Stick::Right, Axis::RightStickX, Axis::RightStickY)
        }
        EventType::Connected => Input::PadPlugged(true),
        EventType::Disconnected => Input::PadPlugged(false),
        _ => return None,
    })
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
