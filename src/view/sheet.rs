//! The large pictures, which stay off the atlas so that starting does not wait for them.

use std::sync::LazyLock;

use glam::IVec2;

use super::art::embedded_script;
use super::atlas::Packer;
use super::fra::FrameScript;
use super::{DrawList, Picture, Sprite, Style, is_at_hand};

pub struct Sheet {
    pub(super) picture: Picture,
    pub clips: FrameScript,
}

impl Sheet {
    pub fn house() -> &'static Self {
        static HOUSE: LazyLock<Sheet> = LazyLock::new(|| Sheet::load("sprites", "house"));
        &HOUSE
    }

    /// None until a browser has fetched it.
    pub fn story() -> Option<&'static Self> {
        static STORY: LazyLock<Sheet> = LazyLock::new(|| Sheet::load("sprites", "story"));
        is_at_hand("sprites/story.png").then(|| &*STORY)
    }

    pub(super) fn load(folder: &str, name: &str) -> Self {
        let mut packer = Packer::default();
        let clips = embedded_script(folder, name, &mut packer);
        Self { picture: packer.finish(), clips }
    }

    pub fn draw(&self, list: &mut DrawList, sprite: Sprite, at: IVec2, style: Style) {
        list.sprite_from(&self.picture, sprite, at, style);
    }
}
