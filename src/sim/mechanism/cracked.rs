use glam::IVec2;

use super::Mechanisms;
use crate::sim::arena::Traits;
use crate::sim::{Arena, Event, EventKind, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cracked {
    pub cell: IVec2,
    pub broken: bool,
}

impl Mechanisms {
    /// Breaks the cracked walls in `area`, at once, so that the body flies on through. Returns
    /// whether there were any.
    pub(in crate::sim) fn smash(
        &mut self,
        arena: &Arena,
        area: Rect,
        events: &mut Vec<Event>,
    ) -> bool {
        let mut smashed = false;
        for cell in arena.touched(area, Traits::CRACKED) {
            if !std::mem::replace(&mut self.cracked[arena.slot(cell)].broken, true) {
                events.push(Event::of_thing(EventKind::WallBroke, Rect::of_cell(cell).centre()));
                smashed = true;
            }
        }
        smashed
    }
}
