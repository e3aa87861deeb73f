//! What mechanisms leave for bodies and for each other to meet. A mechanism writes here, so that
//! nothing else needs to know which mechanism it is.

use glam::IVec2;

use super::{Footing, Rect};
use crate::level::Letter;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Fixtures {
    /// For each switched cell, by its slot: whether it is solid.
    pub(super) shut: Vec<bool>,
    pub(super) blocks: Vec<Block>,
    /// Which letters are on.
    pub(super) letters: [bool; 4],
    /// A body has done something in this tick that a mechanism may feel.
    pub(super) is_stirred: bool,
}

/// Something that is not tied to a cell, such as a lift or a lamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// In pixels.
    pub rect: Rect,
    /// From every side.
    pub is_solid: bool,
    /// What a body on top of it stands on. With `None`, it falls through.
    pub top: Footing,
    pub weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// It is part of the house, and passes through doors.
    Fixed,
    /// It wedges doors.
    Loose,
    /// It wedges doors, and presses a plate in its cell however heavy.
    Resting,
}

impl Clone for Fixtures {
    fn clone(&self) -> Self {
        Self { shut: self.shut.clone(), blocks: self.blocks.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.shut.clone_from(&source.shut);
        self.blocks.clone_from(&source.blocks);
        (self.letters, self.is_stirred) = (source.letters, source.is_stirred);
    }
}

impl Fixtures {
    pub fn is_on(&self, letter: Letter) -> bool {
        self.letters[letter as usize]
    }

    /// For this tick only: every letter goes off before [`Phase::Sense`](super::mechanism::Phase).
    pub(super) fn switch_on(&mut self, letter: Letter) {
        self.letters[letter as usize] = true;
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// A bit for each letter that is on.
    pub fn letters_on(&self) -> u8 {
        self.letters.iter().fold(0, |bits, &is_on| bits << 1 | u8::from(is_on))
    }

    pub fn solids(&self) -> impl Iterator<Item = Rect> {
        self.blocks.iter().filter(|block| block.is_solid).map(|block| block.rect)
    }

    /// Whether something loose has settled in `cell`, and fills it.
    pub fn rests_in(&self, cell: IVec2) -> bool {
        let mut resting = self.blocks.iter().filter(|block| block.weight == Weight::Resting);
        resting.any(|block| block.is_solid && block.rect == Rect::of_cell(cell))
    }

    /// In bytes.
    pub(super) fn memory(&self) -> usize {
        size_of_val(&self.shut[..]) + size_of_val(&self.blocks[..])
    }
}
