use glam::IVec2;

use super::Mechanisms;
use crate::sim::stage::Traits;
use crate::sim::{Event, Rect, Stage, What};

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
        stage: &Stage,
        area: Rect,
        events: &mut Vec<Event>,
    ) -> bool {
        let mut smashed = false;
        for cell in stage.touched(area, Traits::CRACKED) {
            if !std::mem::replace(&mut self.cracked[stage.slot(cell)].broken, true) {
                events.push(Event::of_thing(What::WallBroke, Rect::of_cell(cell).centre()));
                smashed = true;
            }
        }
        smashed
    }
}
