//! The hands' one button: a click grabs and keeps, holding aims, and letting go throws.

use std::time::Duration;

use glam::{IVec2, Vec2};

use crate::sim::{Action, Aim, Body, Tuning};
use crate::store::settings::Control;
use crate::ui::{Controls, Device, Stick};

/// A press that grabs turns to aiming after this long.
const CLICK: Duration = Duration::from_millis(250);
/// A key that is tapped changes the aim by one step; held for this long, it goes on changing it.
const TAP: Duration = Duration::from_millis(160);
/// A stick that is still tilted from aiming has this long to be let go before it walks.
const FOLLOW_THROUGH: Duration = Duration::from_millis(350);
const DEGREES_A_SECOND: f32 = 75.0;
const POWER_A_SECOND: f32 = 9.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Button {
    #[default]
    Up,
    Grabbing(Duration),
    Aiming,
}

#[derive(Clone, Copy, Debug)]
pub struct Hands {
    button: Button,
    by_pointer: bool,
    /// For keys and sticks: degrees up from straight ahead, and power. It is kept between throws.
    elevation: f32,
    power: f32,
    facing: i8,
    since_tap: Duration,
    following_through: Duration,
}

impl Default for Hands {
    fn default() -> Self {
        Self {
            button: Button::Up,
            by_pointer: false,
            elevation: 45.0,
            power: 8.0,
            facing: 1,
            since_tap: Duration::ZERO,
            following_through: Duration::ZERO,
        }
    }
}

impl Hands {
    pub fn press(&mut self, player: &Body, by_pointer: bool) -> Option<Action> {
        self.by_pointer = by_pointer;
        if self.elevation > 90.0 {
            self.elevation = 180.0 - self.elevation;
        }
        self.facing = player.facing;
        self.button =
            if player.load.is_some() { Button::Aiming } else { Button::Grabbing(Duration::ZERO) };
        player.load.is_none().then_some(Action::Grab)
    }

    /// Returns whether it was aiming.
    pub fn cancel(&mut self) -> bool {
        std::mem::take(&mut self.button) == Button::Aiming
    }

    pub fn is_aiming(&self) -> bool {
        self.button == Button::Aiming
    }

    pub fn is_by_pointer(&self) -> bool {
        self.by_pointer
    }

    /// Whether the walking controls are aiming instead. The right stick leaves them free.
    pub fn takes_walking(&self, controls: &Controls) -> bool {
        self.aims_by_walking(controls) || !self.following_through.is_zero()
    }

    fn aims_by_walking(&self, controls: &Controls) -> bool {
        self.is_aiming()
            && !self.by_pointer
            && controls.stick(Stick::Right).is_none()
            && controls.device != Device::Touch
    }

    pub fn tap(&mut self, control: Control) {
        let (turn, push) = match control {
            _ if !self.is_aiming() => return,
            Control::AimUp => (1.0, 0.0),
            Control::AimDown => (-1.0, 0.0),
            Control::Left => (0.0, -1.0),
            Control::Right => (0.0, 1.0),
            _ => return,
        };
        self.since_tap = Duration::ZERO;
        self.adjust(2.0 * turn, push);
    }

    /// Pushing the way that the throw goes makes it stronger.
    fn adjust(&mut self, turn: f32, push: f32) {
        let ahead = f32::from(self.facing) * if self.elevation > 90.0 { -1.0 } else { 1.0 };
        self.elevation = (self.elevation + turn).clamp(-90.0, 270.0);
        self.power = (self.power + push * ahead).clamp(1.0, Aim::FULL_POWER as f32);
    }

    pub fn advance(&mut self, elapsed: Duration, player: &Body, controls: &Controls) {
        if let Button::Grabbing(held) = self.button {
            self.button = if held + elapsed >= CLICK {
                Button::Aiming
            } else {
                Button::Grabbing(held + elapsed)
            };
            // A key that is still held from walking up to the body is not meant for the aim.
            (self.facing, self.since_tap) = (player.facing, Duration::ZERO);
        }
        self.following_through = match controls.keys().walk {
            0 => Duration::ZERO,
            _ if self.aims_by_walking(controls) => FOLLOW_THROUGH,
            _ => self.following_through.saturating_sub(elapsed),
        };
        if !self.is_aiming() || self.by_pointer {
            return;
        }
        self.since_tap += elapsed;
        if let Some(tilt) = controls.stick(Stick::Right).or(controls.stick(Stick::Left)) {
            self.facing = if tilt.x < 0.0 { -1 } else { 1 };
            self.elevation = tilt.y.atan2(tilt.x.abs()).to_degrees();
            // Few sticks reach the very edge in every direction.
            self.power = (tilt.length() * 11.0).clamp(1.0, Aim::FULL_POWER as f32);
        } else if self.since_tap > TAP {
            let held =
                |less, more| f32::from(controls.axis(less, more, false)) * elapsed.as_secs_f32();
            self.adjust(
                held(Control::AimDown, Control::AimUp) * DEGREES_A_SECOND,
                held(Control::Left, Control::Right) * POWER_A_SECOND,
            );
        }
        if player.is_standing() {
            self.elevation = self.elevation.clamp(10.0, 170.0);
        }
    }

    /// `pointer` is in the level's pixels.
    pub fn aim(&self, player: &Body, pointer: IVec2, tuning: &Tuning) -> Option<Aim> {
        let elevation = self.elevation.round() as i32;
        self.is_aiming().then(|| match self.by_pointer {
            true => aim_through(pointer - player.centre(), player.is_standing(), tuning),
            false => Aim::new(
                if self.facing < 0 { 180 - elevation } else { elevation },
                self.power.round() as i32,
            ),
        })
    }
}

/// The throw whose arc passes through `target`, in pixels from the thrower, or else nearest to it.
/// Of those that do, the one whose top is nearest to it wins. That makes power grow with the
/// distance, and gives every throw a point that asks for it.
pub fn aim_through(target: IVec2, standing: bool, tuning: &Tuning) -> Aim {
    /// In pixels: as close as whole degrees can get at full reach.
    const ON_THE_ARC: f32 = 2.0;
    const LONGEST_FLIGHT: usize = 150;
    let goal = target.abs().with_y(target.y).as_vec2();
    let rank = |aim: &Aim| {
        let (mut from, mut top, mut miss) = (Vec2::ZERO, Vec2::ZERO, f32::MAX);
        for to in aim.free_flight(tuning).take(LONGEST_FLIGHT).map(|point| point.as_vec2()) {
            let along =
                ((goal - from).dot(to - from) / from.distance_squared(to).max(1.0)).clamp(0.0, 1.0);
            miss = miss.min(from.lerp(to, along).distance(goal));
            if to.y <= top.y {
                top = to;
            } else if to.y > goal.y + miss {
                break;
            }
            from = to;
        }
        let rank = if miss <= ON_THE_ARC { top.distance(goal) + miss } else { 1e4 + miss };
        (rank * 16.0) as i32
    };
    let angles = if standing { 10..=90 } else { -90..=90 };
    let aims =
        Aim::POWERS.flat_map(|power| angles.clone().map(move |angle| Aim::new(angle, power)));
    let best = aims.min_by_key(rank).unwrap_or(Aim::new(90, 1));
    if target.x < 0 { Aim::new(180 - best.angle(), best.power()) } else { best }
}
