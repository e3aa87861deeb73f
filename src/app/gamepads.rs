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
            let mut buttons = Buttons::default();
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

/// The buttons that are down, judged from how far each has travelled.
#[derive(Default)]
struct Buttons(Vec<PadButton>);

impl Buttons {
    /// A trigger is down from the first and until it is back under the second, so that a finger
    /// that relaxes while it aims does not throw.
    const DOWN: f32 = 0.35;
    const UP: f32 = 0.15;

    fn travel(&mut self, button: PadButton, travel: f32) -> Option<Input> {
        let was_down = self.0.contains(&button);
        let is_down = travel > if was_down { Self::UP } else { Self::DOWN };
        self.0.retain(|&other| other != button);
        self.0.extend(is_down.then_some(button));
        (is_down != was_down).then_some(Input::Pad(button, is_down))
    }

    /// For a d-pad that is two halves of an axis, which come as one button that rests at a half.
    fn half_axis(&mut self, [low, high]: [PadButton; 2], value: f32) -> Vec<Input> {
        [self.travel(low, 1.0 - 2.0 * value), self.travel(high, 2.0 * value - 1.0)]
            .into_iter()
            .flatten()
            .collect()
    }
}

fn translate(gilrs: &Gilrs, event: Event, buttons: &mut Buttons) -> Vec<Input> {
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
            *buttons = Buttons::default();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trigger_is_released_only_near_the_end_of_its_travel() {
        let mut buttons = Buttons::default();
        let heard = [0.2, 0.5, 1.0, 0.6, 0.2, 0.1]
            .map(|travel| buttons.travel(PadButton::RightTrigger, travel));
        let [down, up] = [true, false].map(|down| Some(Input::Pad(PadButton::RightTrigger, down)));
        assert_eq!(heard, [None, down, None, None, None, up]);
    }

    #[test]
    fn a_d_pad_on_half_an_axis_goes_both_ways() {
        use PadButton::{Left, Right};
        let mut buttons = Buttons::default();
        let heard =
            [0.5, 0.0, 1.0, 0.5].map(|value| buttons.half_axis([Left, Right], value)).concat();
        assert_eq!(
            heard,
            [(Left, true), (Left, false), (Right, true), (Right, false)]
                .map(|(way, down)| Input::Pad(way, down))
        );
    }
}
