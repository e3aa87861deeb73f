use std::sync::LazyLock;

use image::{Rgba, RgbaImage};

use super::atlas::Packer;
use super::fra::FrameScript;
use super::{Font, Picture, resource};
use crate::sim::Rect;

/// The sprites and the usual letters, on one atlas. `docs/art.md` lists the clips.
pub struct Art {
    pub atlas: Picture,
    /// For plain rectangles.
    pub white: Rect,
    pub font: Font,
    pub candle: FrameScript,
    pub ghost: FrameScript,
    pub things: FrameScript,
    pub effects: FrameScript,
    pub lights: FrameScript,
    pub ui: FrameScript,
}

pub fn art() -> &'static Art {
    static ART: LazyLock<Art> = LazyLock::new(Art::load);
    &ART
}

impl Art {
    fn load() -> Self {
        let mut packer = Packer::default();
        let font = Font::load(&mut packer);
        let white = packer.add(RgbaImage::from_pixel(1, 1, Rgba([255; 4])));
        let [lights, effects, things, candle, ui, ghost] =
            ["lights", "effects", "things", "candle", "ui", "ghost"]
                .map(|name| embedded_script("sprites", name, &mut packer));
        Self { atlas: packer.finish(), white, font, candle, ghost, things, effects, lights, ui }
    }
}

// These three stop the game, naming the file: what they read is part of the binary, and tests load all of it.

pub(super) fn embedded_script(folder: &str, name: &str, packer: &mut Packer) -> FrameScript {
    let read = |file: &str| Ok(resource(&format!("{folder}/{file}")).map(Into::into));
    FrameScript::load(&format!("{name}.fra"), &read, packer)
        .unwrap_or_else(|(file, error)| panic!("resources/{folder}/{file}: {error}"))
}
