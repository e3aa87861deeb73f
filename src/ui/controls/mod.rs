//! From input events to what they mean, and what is held down.

mod input;
mod labels;

use std::collections::BTreeMap;
use std::time::Duration;

use glam::{IVec2, Vec2};

pub use self::input::{Input, Key, Stick};
pub use self::labels::Label;
use crate::level::Direction;
use crate::sim::Keys;
use crate::store::settings::{Bindings, Control, MouseButton, PadButton, Source};

/// What an input means to a menu. These are not rebound, so that no binding can lock a player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Move(Direction),
    Confirm,
    Back,
}

/// An input and its meanings.
#[derive(Clone, Debug)]
pub struct Signal {
    pub input: Input,
    /// A control going down or up. Never a repeat.
    pub control: Option<(Control, bool)>,
    pub nav: Option<Nav>,
    pub is_repeat: bool,
}

impl Signal {
    /// A key that has just gone down.
    pub fn key(&self) -> Option<Key> {
        self.repeating_key().filter(|_| !self.is_repeat)
    }

    pub fn repeating_key(&self) -> Option<Key> {
        if let Input::Key(key, true) = self.input { Some(key) } else { None }
    }

    /// Any key or button that has just gone down.
    pub fn pressed_source(&self) -> Option<Source> {
        source_of(&self.input)
            .filter(|&(_, down)| down && !self.is_repeat)
            .map(|(source, _)| source)
    }

    pub fn presses(&self, control: Control) -> bool {
        self.control == Some((control, true))
    }

    pub fn is_back(&self) -> bool {
        self.nav == Some(Nav::Back)
    }

    /// The player can no longer be playing.
    pub fn is_interruption(&self) -> bool {
        matches!(self.input, Input::Focus(false) | Input::PadPlugged(false))
    }
}

fn source_of(input: &Input) -> Option<(Source, bool)> {
    match *input {
        Input::Key(key, down) => Some((Source::Key(key.position), down)),
        Input::Mouse(button, down) => Some((Source::Mouse(button), down)),
        Input::Pad(button, down) => Some((Source::Pad(button), down)),
        _ => None,
    }
}

/// The source under which a key is bound: its position if that is, else its mark.
pub fn bound_as(key: Key, bindings: &Bindings) -> Source {
    let position = Source::Key(key.position);
    key.mark().filter(|_| bindings.control(position).is_none()).map_or(position, Source::Marked)
}

/// The device that prompts should speak of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    KeysAndMouse,
    /// The player has used the hands from the keyboard.
    Keys,
    Pad,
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
    /// What each key has been seen to type. No window system tells before it is pressed.
    marks: BTreeMap<&'static str, char>,
    pub pointer: IVec2,
    pub device: Device,
}

impl Controls {
    /// What a menu takes as a yes or a no is not also held for the level beneath.
    pub fn read(
        &mut self,
        input: &Input,
        bindings: &Bindings,
        playing: bool,
        typing: bool,
    ) -> Signal {
        let mut signal =
            Signal { input: input.clone(), control: None, nav: None, is_repeat: false };
        match (input, source_of(input)) {
            (_, Some((source, true))) => self.press(&mut signal, source, bindings, playing, typing),
            (_, Some((source, false))) => {
                signal.control = self.release(Some(source));
                self.repeating = self
                    .repeating
                    .filter(|&(way, _)| nav_of(source, false) != Some(Nav::Move(way)));
            }
            (&Input::Pointer(at), _) => self.pointer = at,
            (&Input::Stick(stick, tilt), _) => self.tilt(&mut signal, stick, tilt),
            (Input::Focus(false), _) => self.let_go(|_| true),
            (Input::PadPlugged(false), _) => {
                self.let_go(|source| source.is_none_or(Source::is_pad));
                self.device = Device::default();
            }
            _ => {}
        }
        self.repeating = self.repeating.filter(|_| !playing);
        signal
    }

    fn press(
        &mut self,
        signal: &mut Signal,
        source: Source,
        bindings: &Bindings,
        playing: bool,
        typing: bool,
    ) {
        signal.is_repeat = self.is_down(source);
        signal.nav = nav_of(source, typing).filter(|nav| {
            !signal.is_repeat || (matches!(nav, Nav::Move(_)) && self.menu_key == Some(source))
        });
        if signal.is_repeat {
            return;
        }
        self.menu_key = Some(source).filter(|_| !playing);
        let mut control = bindings.control(source);
        if let Input::Key(key, _) = signal.input {
            control = bindings
                .control(bound_as(key, bindings))
                .or((key.position == "Escape").then_some(Control::Pause));
            self.learn_mark(key);
        }
        signal.control = control.map(|control| (control, true));
        let is_for_menu = !playing
            && (matches!(signal.nav, Some(Nav::Confirm | Nav::Back))
                || matches!(source, Source::Mouse(_)));
        self.held.push((Some(source), control.filter(|_| !is_for_menu)));

        self.device = match (source, control, self.device) {
            (Source::Pad(_), ..) => Device::Pad,
            (Source::Key(_), Some(Control::Grab | Control::Drop), _)
            | (Source::Key(_), _, Device::Keys) => Device::Keys,
            _ => Device::KeysAndMouse,
        };
        if let (Source::Pad(_), Some(Nav::Move(way))) = (source, signal.nav) {
            self.repeating = Some((way, FIRST_REPEAT));
        }
    }

    /// A letter that is not where a US keyboard has it has most likely changed places, as A and Q
    /// have in France, so one press puts both keys' prompts right.
    fn learn_mark(&mut self, key: Key) {
        let Some(mark) = key.types.filter(char::is_ascii_graphic) else { return };
        self.marks.insert(key.position, mark);
        if let Some((usual_place, displaced)) =
            Source::key_name(&format!("Key{mark}")).zip(Key { types: None, ..key }.mark())
        {
            self.marks.entry(usual_place).or_insert(displaced);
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
            input,
            control: None,
            nav: Some(Nav::Move(*way)),
            is_repeat: true,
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

    /// Control, or Command on a Mac.
    pub fn has_command(&self) -> bool {
        ["ControlLeft", "ControlRight", "SuperLeft", "SuperRight"]
            .into_iter()
            .any(|key| self.is_down(Source::Key(key)))
    }

    pub fn has_shift(&self) -> bool {
        ["ShiftLeft", "ShiftRight"].into_iter().any(|key| self.is_down(Source::Key(key)))
    }
}

fn nav_of(source: Source, typing: bool) -> Option<Nav> {
    use Direction::{Down, Left, Right, Up};
    Some(match source {
        Source::Key("KeyW" | "KeyA" | "KeyS" | "KeyD" | "Space") if typing => return None,
        Source::Key("ArrowUp" | "KeyW") | Source::Pad(PadButton::Up) => Nav::Move(Up),
        Source::Key("ArrowDown" | "KeyS") | Source::Pad(PadButton::Down) => Nav::Move(Down),
        Source::Key("ArrowLeft" | "KeyA") | Source::Pad(PadButton::Left) => Nav::Move(Left),
        Source::Key("ArrowRight" | "KeyD") | Source::Pad(PadButton::Right) => Nav::Move(Right),
        Source::Key("Enter" | "NumpadEnter" | "Space") | Source::Pad(PadButton::South) => {
            Nav::Confirm
        }
        Source::Key("Escape")
        | Source::Pad(PadButton::East)
        | Source::Mouse(MouseButton::Right) => Nav::Back,
        _ => return None,
    })
}
