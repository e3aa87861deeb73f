//! While time stands still, names whatever is pointed at or stepped to, and shows what it is joined to.

use std::cell::OnceCell;

use glam::{IVec2, ivec2};

use super::links::Links;
use super::things::{Thing, What, things};
use crate::run::Trails;
use crate::sim::{Rect, Turn, World};
use crate::store::settings::Control;
use crate::ui::{Input, Signal, Ui};
use crate::view::{Align, DrawList, Lens, Prose, SCREEN, colour};

#[derive(Clone, Copy, Default)]
enum Aim {
    /// A pointer that has only been lying there names nothing.
    #[default]
    Nowhere,
    Pointer(IVec2),
    /// By so many presses of the key.
    Stepped(i32),
}

#[derive(Default)]
pub(super) struct Inspector {
    aim: Aim,
    links: OnceCell<Links>,
}

/// A level as it is on show: down to the row `bottom` of the picture.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub world: &'a World,
    pub lens: Lens,
    pub bottom: i32,
}

impl Inspector {
    pub fn handle(&mut self, signal: &Signal, ui: &Ui) {
        let step = if ui.controls.has_shift() { -1 } else { 1 };
        self.aim = match (&signal.input, self.aim) {
            (&Input::Pointer(at), _) => Aim::Pointer(at),
            (_, Aim::Stepped(steps)) if signal.presses(Control::Inspect) => {
                Aim::Stepped(steps + step)
            }
            _ if signal.presses(Control::Inspect) => Aim::Stepped(0),
            _ if signal.nav.is_some() => Aim::Nowhere,
            (_, aim) => aim,
        };
    }

    fn thing(&self, shown: Shown) -> Option<Thing> {
        let seen = Rect::at(shown.lens.origin, ivec2(SCREEN.x, shown.bottom));
        match self.aim {
            Aim::Nowhere => None,
            Aim::Pointer(at) => {
                let at = Some(shown.lens.to_level(at)).filter(|&at| seen.contains(at))?;
                let is_under = |thing: &Thing| {
                    // A body's number and marks are over its head.
                    let marks = if matches!(thing.what, What::Body(_)) { 14 } else { 0 };
                    Rect { min: thing.area.min - IVec2::Y * marks, ..thing.area }
                        .grown(2)
                        .contains(at)
                };
                things(shown.world, seen).into_iter().find(is_under)
            }
            Aim::Stepped(steps) => {
                let mut all = things(shown.world, seen);
                all.sort_by_key(|thing| {
                    (matches!(thing.what, What::Body(_)), thing.area.min.x, thing.area.min.y)
                });
                all.get(steps.checked_rem_euclid(all.len() as i32)? as usize).copied()
            }
        }
    }

    pub fn body(&self, shown: Shown) -> Option<Turn> {
        if let What::Body(turn) = self.thing(shown)?.what { Some(turn) } else { None }
    }

    pub fn draw(&self, list: &mut DrawList, shown: Shown, trails: &Trails, ui: &Ui) {
        let Some(Thing { what, area }) = self.thing(shown) else { return };
        list.through(shown.lens, |list| {
            if let What::Part(_, letter @ Some(_)) = what {
                self.links
                    .get_or_init(|| Links::of(&shown.world.arena().level))
                    .draw_lines(list, letter);
            }
            list.outline(area.grown(3), colour::INK);
            list.outline(area.grown(2), colour::WHITE);
        });
        let (text, area) =
            (what.describe(shown.world, trails, ui), area.moved(-shown.lens.origin).grown(8));
        let prose = Prose::new(&text, ui.prose_scale(), 230, ivec2(440, 150));
        let size = prose.size + ivec2(12, 8);
        let top = if area.min.y >= size.y { area.min.y - size.y } else { area.max.y };
        let corner = ivec2(area.centre().x - size.x / 2, top)
            .min(ivec2(SCREEN.x, shown.bottom) - size)
            .max(IVec2::ZERO);
        list.fill(Rect::at(corner, size), colour::INK.faded(0.9));
        list.outline(Rect::at(corner, size), colour::COPPER);
        prose.draw(list, corner + ivec2(6, 3), Align::Centre, colour::WAX);
    }
}
