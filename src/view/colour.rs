//! The art's palette, for what is drawn by code.

use crate::sim::Turn;

/// sRGB and alpha. All blending is done on these values as they stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// As a tint, it changes nothing.
    pub const PLAIN: Self = Self([255; 4]);

    pub const fn hex(code: u32) -> Self {
        Self((code << 8 | 0xff).to_be_bytes())
    }

    pub const fn grey(level: u8) -> Self {
        Self([level, level, level, 255])
    }

    /// Keeps this share, from 0 to 1, of its opacity.
    pub fn faded(mut self, share: f32) -> Self {
        self.0[3] = (f32::from(self.0[3]) * share.clamp(0.0, 1.0)).round() as u8;
        self
    }
}

pub const INK: Colour = Colour::hex(0x0d0a14);
pub const NIGHT: Colour = Colour::hex(0x1a1426);
pub const DUSK: Colour = Colour::hex(0x2a2140);
pub const SLATE: Colour = Colour::hex(0x3f3a5c);
pub const PEWTER: Colour = Colour::hex(0x5f6084);
pub const MIST: Colour = Colour::hex(0x8f94b3);
pub const SILVER: Colour = Colour::hex(0xc5cbe0);
pub const WHITE: Colour = Colour::hex(0xfff8ec);
pub const SOOT: Colour = Colour::hex(0x24161a);
pub const UMBER: Colour = Colour::hex(0x42262a);
pub const BROWN: Colour = Colour::hex(0x6b3d2e);
pub const COPPER: Colour = Colour::hex(0xa05f38);
pub const AMBER: Colour = Colour::hex(0xdc9440);
pub const GOLD: Colour = Colour::hex(0xffd166);
pub const TALLOW: Colour = Colour::hex(0xc9ab86);
pub const WAX: Colour = Colour::hex(0xf3e0b5);
pub const WINE: Colour = Colour::hex(0x4d1a33);
pub const CRIMSON: Colour = Colour::hex(0x8c2438);
pub const EMBER: Colour = Colour::hex(0xe0502e);
pub const ROSE: Colour = Colour::hex(0xf08c7a);
pub const PINE: Colour = Colour::hex(0x142b2b);
pub const MOSS: Colour = Colour::hex(0x2a4d3d);
pub const FERN: Colour = Colour::hex(0x4f7f52);
pub const LIME: Colour = Colour::hex(0x9cc76b);
pub const NAVY: Colour = Colour::hex(0x15214a);
pub const COBALT: Colour = Colour::hex(0x27478c);
pub const AZURE: Colour = Colour::hex(0x3f86d4);
pub const ICE: Colour = Colour::hex(0x8fdcff);
pub const TEAL: Colour = Colour::hex(0x2f8f8a);
pub const PLUM: Colour = Colour::hex(0x432a66);
pub const VIOLET: Colour = Colour::hex(0x7a4bab);
pub const ORCHID: Colour = Colour::hex(0xc585e0);

pub const PALETTE: [Colour; 32] = [
    INK, NIGHT, DUSK, SLATE, PEWTER, MIST, SILVER, WHITE, SOOT, UMBER, BROWN, COPPER, AMBER, GOLD,
    TALLOW, WAX, WINE, CRIMSON, EMBER, ROSE, PINE, MOSS, FERN, LIME, NAVY, COBALT, AZURE, ICE,
    TEAL, PLUM, VIOLET, ORCHID,
];

/// The colours of the letters a to d.
pub const LETTERS: [Colour; 4] = [EMBER, LIME, ORCHID, AZURE];

/// Ghosts take these in turn. They stay apart under each kind of colour blindness.
pub const GHOSTS: [Colour; 6] = [
    Colour::hex(0xa8ecff),
    Colour::hex(0xe08fe8),
    Colour::hex(0xc4f060),
    Colour::hex(0x8a7cff),
    Colour::hex(0xff7a50),
    Colour::hex(0x30b898),
];

/// For its flame, its corpse, its number and its lane.
pub fn of_ghost(turn: Turn) -> Colour {
    GHOSTS[turn.index() % GHOSTS.len()]
}
