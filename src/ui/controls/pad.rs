use crate::store::settings::PadButton;
use crate::ui::Input;

/// The buttons that are down, judged from how far each has travelled.
#[derive(Default)]
pub struct PadButtons(Vec<PadButton>);

impl PadButtons {
    /// A trigger is down from the first and until it is back under the second, so that a finger
    /// that relaxes while it aims does not throw.
    const DOWN: f32 = 0.35;
    const UP: f32 = 0.15;

    pub fn travel(&mut self, button: PadButton, travel: f32) -> Option<Input> {
        let was_down = self.0.contains(&button);
        let is_down = travel > if was_down { Self::UP } else { Self::DOWN };
        self.0.retain(|&other| other != button);
        self.0.extend(is_down.then_some(button));
        (is_down != was_down).then_some(Input::Pad(button, is_down))
    }

    /// For a d-pad that is two halves of an axis, which come as one button that rests at a half.
    pub fn half_axis(&mut self, [low, high]: [PadButton; 2], value: f32) -> Vec<Input> {
        [self.travel(low, 1.0 - 2.0 * value), self.travel(high, 2.0 * value - 1.0)]
            .into_iter()
            .flatten()
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trigger_is_released_only_near_the_end_of_its_travel() {
        let mut buttons = PadButtons::default();
        let heard = [0.2, 0.5, 1.0, 0.6, 0.2, 0.1]
            .map(|travel| buttons.travel(PadButton::RightTrigger, travel));
        let [down, up] = [true, false].map(|down| Some(Input::Pad(PadButton::RightTrigger, down)));
        assert_eq!(heard, [None, down, None, None, None, up]);
    }

    #[test]
    fn a_d_pad_on_half_an_axis_goes_both_ways() {
        use PadButton::{Left, Right};
        let mut buttons = PadButtons::default();
        let heard =
            [0.5, 0.0, 1.0, 0.5].map(|value| buttons.half_axis([Left, Right], value)).concat();
        assert_eq!(
            heard,
            [(Left, true), (Left, false), (Right, true), (Right, false)]
                .map(|(way, down)| Input::Pad(way, down))
        );
    }
}
