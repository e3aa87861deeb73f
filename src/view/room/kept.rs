use std::cell::RefCell;

use glam::IVec2;

use crate::view::Picture;

/// Pictures of screenfuls by their top left corners, most recently seen last.
#[derive(Default)]
pub(super) struct Kept(RefCell<Vec<(IVec2, Picture)>>);

impl Kept {
    /// Beyond those in sight.
    const SPARE: usize = 4;

    /// `in_sight` is how many screenfuls this frame shows.
    pub fn get(&self, corner: IVec2, in_sight: usize, paint: impl FnOnce() -> Picture) -> Picture {
        let mut all = self.0.borrow_mut();
        let known = all.iter().position(|(known, _)| *known == corner);
        let picture = known.map_or_else(paint, |index| all.remove(index).1);
        all.push((corner, picture.clone()));
        let stale = all.len().saturating_sub(in_sight + Self::SPARE);
        all.drain(..stale);
        picture
    }

    pub fn forget(&self, is_stale: impl Fn(IVec2) -> bool) {
        self.0.borrow_mut().retain(|&(corner, _)| !is_stale(corner));
    }
}
