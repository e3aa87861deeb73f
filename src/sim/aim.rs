use std::ops::RangeInclusive;

use glam::IVec2;

use super::{SubPixels, SubVec, Tuning};

/// The sine of each whole degree from 0 to 90, in 4096ths.
const SINES: [i32; 91] = [
    0, 71, 143, 214, 286, 357, 428, 499, 570, 641, 711, 782, 852, 921, 991, 1060, 1129, 1198, 1266,
    1334, 1401, 1468, 1534, 1600, 1666, 1731, 1796, 1860, 1923, 1986, 2048, 2110, 2171, 2231, 2290,
    2349, 2408, 2465, 2522, 2578, 2633, 2687, 2741, 2793, 2845, 2896, 2946, 2996, 3044, 3091, 3138,
    3183, 3228, 3271, 3314, 3355, 3396, 3435, 3474, 3511, 3547, 3582, 3617, 3650, 3681, 3712, 3742,
    3770, 3798, 3824, 3849, 3873, 3896, 3917, 3937, 3956, 3974, 3991, 4006, 4021, 4034, 4046, 4056,
    4065, 4074, 4080, 4086, 4090, 4094, 4095, 4096,
];

/// A throw's whole angle (0 right, 90 up) and power.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    angle: u16,
    power: u8,
}

impl Aim {
    pub const POWERS: RangeInclusive<i32> = 1..=Self::FULL_POWER;
    pub const FULL_POWER: i32 = 10;
    /// The least that a throw from the ground rises, in degrees.
    const LOWEST: i32 = 10;

    /// The angle wraps round, and the power is kept to its range.
    pub fn new(angle: i32, power: i32) -> Self {
        Self { angle: angle.rem_euclid(360) as u16, power: power.clamp(1, Self::FULL_POWER) as u8 }
    }

    pub fn angle(self) -> i32 {
        self.angle.into()
    }

    pub fn power(self) -> i32 {
        self.power.into()
    }

    /// The aim as it comes out of a thrower who is standing.
    pub fn off_the_ground(self) -> Self {
        let signed = if self.angle() >= 270 { self.angle() - 360 } else { self.angle() };
        Self::new(signed.clamp(Self::LOWEST, 180 - Self::LOWEST), self.power())
    }

    pub fn velocity(self, tuning: &Tuning) -> SubVec {
        let speed = tuning.throw_speed.0 * self.power();
        let part = |degrees: i32| SubPixels(speed * sine(degrees) / SINES[90]);
        SubVec { x: part(self.angle() + 90), y: -part(self.angle()) }
    }

    /// Where the body is after each tick, in pixels from its thrower, with nothing in its way.
    pub fn free_flight(self, tuning: &Tuning) -> impl Iterator<Item = IVec2> {
        let (mut velocity, mut remainder) = (self.velocity(tuning), SubVec::default());
        let mut position = IVec2::ZERO;
        std::iter::repeat_with(move || {
            velocity.y = tuning.pulled(velocity.y);
            position.x += remainder.x.carry(velocity.x);
            position.y += remainder.y.carry(velocity.y);
            position
        })
    }
}

fn sine(degrees: i32) -> i32 {
    let within_half = degrees % 180;
    let size = SINES[within_half.min(180 - within_half) as usize];
    if degrees % 360 < 180 { size } else { -size }
}
