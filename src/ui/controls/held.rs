use std::collections::BTreeMap;
use std::time::Duration;

use glam::{IVec2, Vec2};
use keyboard_types::Code;

use super::signal::{nav_of, source_of};
use crate::level::Direction;
use crate::sim::Keys;
use crate::store::settings::{Bindings, Control, MouseButton, Source};
use crate::ui::{Input, Keymap, Layout, Nav, Signal, Stick};

/// The device that prompts should speak of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    KeysAndMouse,
    /// The player has used the hands from the keyboard.
    Keys,
    Pad,
    Touch,
}

/// A tilt counts from the first and until it falls under the second, so that it does not chatter.
const STICK_ON: f32 = 0.45;
const STICK_OFF: f32 = 0.3;
const FIRST_REPEAT: Duration = Duration::from_millis(380);
const NEXT_REPEAT: Duration = Duration::from_millis(70);

#[derive(Debug, Default)]
pub struct Controls {
    /// In the order pressed. A source of `None` is the left stick.
    held: Vec<(Option<Source>, Option<Control>)>,
    sticks: [Vec2; 2],
    /// The way that the left stick counts as pushed on each axis.
    pushed: IVec2,
    /// The key that may repeat in a menu. One still held from play would spin its focus.
    menu_key: Option<Source>,
    /// A gamepad direction that is held, and the time until it repeats.
    repeating: Option<(Direction, Duration)>,
    /// The keys that are down, by place, with what the system has made of each.
    keys_down: BTreeMap<Code, Code>,
    bindings: Bindings,
    pub layout: Layout,
    pub keymap: Keymap,
    pub pointer: IVec2,
    pub device: Device,
    /// The input being read stands for a finger's.
    pub is_from_touch: bool,
}

impl Controls {
    pub fn new(bindings: &Bindings) -> Self {
        let mut controls = Self::default();
        controls.rebind(bindings);
        controls
    }

    pub fn rebind(&mut self, bindings: &Bindings) {
        self.bindings.clone_from(bindings);
        self.keymap = Keymap::new(bindings, &self.layout);
    }

    pub fn read(&mut self, input: &Input, playing: bool, typing: bool) -> Signal {
        let mut signal = Signal::of(input.clone());
        let is_new_layout = match *input {
            Input::Layout(ref keys) => {
                self.layout.set(keys);
                true
            }
            Input::Key(key, true) => {
                self.keys_down.insert(key.place, key.code);
                self.layout.learn(key)
            }
            Input::Key(key, false) => {
                self.keys_down.remove(&key.place);
                false
            }
            _ => false,
        };
        if is_new_layout {
            self.keymap = Keymap::new(&self.bindings, &self.layout);
        }
        match (input, source_of(input)) {
            (_, Some((source, true))) => self.press(&mut signal, source, playing, typing),
            (_, Some((source, false))) => {
                signal.control = self.release(Some(source));
                self.repeating = self
                    .repeating
                    .filter(|&(way, _)| nav_of(source, false) != Some(Nav::Move(way)));
            }
            (&Input::Pointer(at), _) => self.pointer = at,
            (&Input::Stick(stick, tilt), _) => self.tilt(&mut signal, stick, tilt),
            (Input::Focus(false), _) => {
                self.keys_down.clear();
                self.let_go(|_| true);
            }
            (Input::PadPlugged(false), _) => {
                self.let_go(|source| source.is_none_or(Source::is_pad));
                self.device = Device::default();
            }
            _ => {}
        }
        self.repeating = self.repeating.filter(|_| !playing);
        signal
    }

    fn press(&mut self, signal: &mut Signal, source: Source, playing: bool, typing: bool) {
        signal.is_repeat = self.is_down(source);
        let key = signal.repeating_key();
        signal.letter = key.and_then(|key| self.layout.letter_on(key.place));
        signal.nav =
            nav_of(key.map_or(source, |key| Source::Key(key.code)), typing).filter(|nav| {
                !signal.is_repeat || (matches!(nav, Nav::Move(_)) && self.menu_key == Some(source))
            });
        if signal.is_repeat {
            return;
        }
        self.menu_key = Some(source).filter(|_| !playing);
        let control = match key {
            Some(key) => {
                let bound = self.keymap.binding(key, self.holds(Control::Grab));
                bound
                    .map(|(control, _)| control)
                    .or((key.code == Code::Escape).then_some(Control::Pause))
            }
            None => {
                if let Source::Touch(control) = source {
                    Some(control)
                } else {
                    self.bindings.control(source)
                }
            }
        };
        // What works a menu fires no control there. Only a direction is still held for the level
        // beneath, so that walking goes on after a pause.
        let is_for_menu =
            !playing && (signal.nav.is_some() || source == Source::Mouse(MouseButton::Left));
        let is_held = !is_for_menu || matches!(signal.nav, Some(Nav::Move(_)));
        signal.control = control.filter(|_| !is_for_menu).map(|control| (control, true));
        self.held.push((Some(source), control.filter(|_| is_held)));

        self.device = match (source, control, self.device) {
            // A phone's own keyboard sends keys.
            (.., Device::Touch) if self.is_from_touch || typing => Device::Touch,
            (Source::Pad(_), ..) => Device::Pad,
            (Source::Key(_), Some(Control::Grab | Control::Drop), _)
            | (Source::Key(_), _, Device::Keys) => Device::Keys,
            _ => Device::KeysAndMouse,
        };
        if let (Source::Pad(_), Some(Nav::Move(way))) = (source, signal.nav) {
            self.repeating = Some((way, FIRST_REPEAT));
        }
    }

    /// A control goes up when the last source that holds it does.
    fn release(&mut self, source: Option<Source>) -> Option<(Control, bool)> {
        let (_, control) =
            self.held.remove(self.held.iter().position(|&(held, _)| held == source)?);
        control.filter(|&control| !self.holds(control)).map(|control| (control, false))
    }

    fn let_go(&mut self, lost: impl Fn(Option<Source>) -> bool) {
        self.held.retain(|&(source, _)| !lost(source));
        (self.sticks, self.pushed, self.repeating) = Default::default();
    }

    fn tilt(&mut self, signal: &mut Signal, stick: Stick, tilt: Vec2) {
        let tilt = if tilt.is_finite() { tilt.clamp_length_max(1.0) } else { Vec2::ZERO };
        self.sticks[stick as usize] = tilt;
        let way = |tilt: f32, was: i32| {
            if tilt.abs() > STICK_ON || tilt * was as f32 > STICK_OFF {
                tilt.signum() as i32
            } else {
                0
            }
        };
        let pushed = IVec2::new(way(tilt.x, self.pushed.x), way(tilt.y, self.pushed.y));
        if stick == Stick::Right || pushed == self.pushed {
            return;
        }
        let before = std::mem::replace(&mut self.pushed, pushed);
        if pushed.x != before.x {
            signal.control = self.release(None);
            if pushed.x != 0 {
                let control = if pushed.x < 0 { Control::Left } else { Control::Right };
                self.held.push((None, Some(control)));
                signal.control = Some((control, true));
            }
        }
        self.device = Device::Pad;
        if pushed == IVec2::ZERO {
            self.repeating = None;
        } else if before == IVec2::ZERO || pushed == -before {
            let step = if tilt.x.abs() > tilt.y.abs() {
                IVec2::X * pushed.x
            } else {
                IVec2::NEG_Y * pushed.y
            };
            let direction = Direction::of_step(step);
            (signal.nav, self.repeating) =
                (direction.map(Nav::Move), direction.map(|way| (way, FIRST_REPEAT)));
        }
    }

    /// A keyboard repeats by itself; this does the same for a gamepad in menus.
    pub fn repeat(&mut self, elapsed: Duration) -> Option<Signal> {
        let (way, wait) = self.repeating.as_mut()?;
        let left = wait.checked_sub(elapsed);
        *wait = left.unwrap_or(NEXT_REPEAT);
        let input = Input::Stick(Stick::Left, self.sticks[0]);
        left.is_none().then_some(Signal {
            nav: Some(Nav::Move(*way)),
            is_repeat: true,
            ..Signal::of(input)
        })
    }

    pub fn is_repeating(&self) -> bool {
        self.repeating.is_some()
    }

    pub fn is_down(&self, source: Source) -> bool {
        self.held.iter().any(|&(held, _)| held == Some(source))
    }

    pub fn holds(&self, control: Control) -> bool {
        self.held.iter().any(|&(_, held)| held == Some(control))
    }

    /// Of two opposite controls, the one pressed last: -1, 1, or 0 for neither.
    pub fn axis(&self, less: Control, more: Control, with_stick: bool) -> i8 {
        let controls = self.held.iter().rev().filter(|(source, _)| with_stick || source.is_some());
        controls
            .filter_map(|&(_, control)| {
                [(less, -1), (more, 1)].into_iter().find(|&(side, _)| Some(side) == control)
            })
            .next()
            .map_or(0, |(_, way)| way)
    }

    pub fn keys(&self) -> Keys {
        Keys {
            walk: self.axis(Control::Left, Control::Right, true),
            jump: self.holds(Control::Jump),
        }
    }

    /// A stick's tilt, if it is outside the dead zone, rescaled to run from 0 there.
    pub fn stick(&self, stick: Stick) -> Option<Vec2> {
        let tilt = self.sticks[stick as usize];
        (tilt.length() > STICK_OFF)
            .then(|| tilt.normalize() * (tilt.length() - STICK_OFF) / (1.0 - STICK_OFF))
    }

    fn has_any(&self, codes: &[Code]) -> bool {
        self.keys_down.values().any(|code| codes.contains(code))
    }

    /// Control, or Command on a Mac.
    pub fn has_command(&self) -> bool {
        self.has_any(&[Code::ControlLeft, Code::ControlRight, Code::MetaLeft, Code::MetaRight])
    }

    pub fn has_shift(&self) -> bool {
        self.has_any(&[Code::ShiftLeft, Code::ShiftRight])
    }

    pub fn has_alt(&self) -> bool {
        self.has_any(&[Code::AltLeft, Code::AltRight])
    }
}
