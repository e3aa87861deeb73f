//! What the pointer, keys and buttons do at the table.

use super::buttons::Button;
use super::layout::{lengthening, presses};
use super::state::{Hold, Table};
use crate::level::Direction;
use crate::run::Edit;
use crate::screens::live::Change;
use crate::sim::{Tick, Turn};
use crate::store::settings::{Control, MouseButton};
use crate::ui::{Input, Menu, Nav, Signal, Ui};

/// What the table asks of the live run.
pub enum Wish {
    Close,
    Change(Change),
}

impl Table {
    pub fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Wish> {
        self.first_lane = self.layout(ui).turns.start;
        self.repeats = if signal.is_repeat { self.repeats + 1 } else { 0 };
        match (&signal.input, signal.nav, signal.control) {
            (Input::Focus(false), ..) => self.hold = Hold::Nothing,
            (_, Some(Nav::Back), _) if matches!(self.hold, Hold::Edit(..)) => {
                self.hold = Hold::Nothing
            }
            (_, Some(Nav::Back), _) => return Some(Wish::Close),
            (Input::Pointer(_) | Input::Mouse(MouseButton::Left, _), ..) => {
                return self.point(signal, ui);
            }
            (&Input::Wheel(notches), ..) => self.choose_lane(-notches.signum()),
            (_, Some(nav), _) => return self.steer(nav, signal, ui),
            (.., Some((control, true))) if self.hold == Hold::Nothing => return self.obey(control),
            _ => {}
        }
        None
    }

    fn obey(&mut self, control: Control) -> Option<Wish> {
        match control {
            Control::Timeline | Control::Pause => return Some(Wish::Close),
            Control::Die => self.menu = self.menu.xor(Some(Menu::default())),
            Control::TakeBack => return self.push(Button::TakeBack),
            Control::RemoveGhost => return self.push(Button::Remove),
            Control::Retry => return self.push(Button::Again),
            Control::Rewind | Control::Forward => {
                let survey = self.survey.as_ref()?;
                let stops = presses(survey, self.chosen)
                    .map(|(_, tick)| tick)
                    .chain([Tick::ZERO, survey.recording.played]);
                self.moment = match control {
                    Control::Rewind => stops.filter(|&tick| tick < self.moment).max()?,
                    _ => stops.filter(|&tick| tick > self.moment).min()?,
                };
            }
            _ => {}
        }
        None
    }

    fn push(&self, button: Button) -> Option<Wish> {
        let change = match Some(button).filter(|&button| self.is_enabled(button))? {
            Button::Close => return Some(Wish::Close),
            Button::Wait(by) => Change::Edit(self.chosen, self.with_room(self.last_wait()?, by)?),
            Button::Again => Change::Retake(self.chosen, Tick::ZERO),
            Button::AgainFromHere => Change::Retake(self.chosen, self.moment),
            Button::Remove => Change::StrikeOut(self.chosen),
            Button::TakeBack => Change::TakeBack,
        };
        Some(Wish::Change(change))
    }

    fn with_room(&self, edit: Edit, by: i32) -> Option<Edit> {
        Some(edit.with_room(by, &self.survey.as_ref()?.recording.turns[self.chosen.index()]))
    }

    fn let_go(&mut self) -> Option<Wish> {
        let Hold::Edit(edit, _) = std::mem::replace(&mut self.hold, Hold::Nothing) else {
            return None;
        };
        (edit.by() != 0).then_some(Wish::Change(Change::Edit(self.chosen, edit)))
    }

    fn choose_lane(&mut self, step: i32) {
        if self.hold == Hold::Nothing
            && let Some(survey) = &self.survey
        {
            self.chosen = Turn::at(
                self.chosen
                    .index()
                    .saturating_add_signed(step as isize)
                    .min(survey.lives.len() - 1),
            );
        }
    }

    fn press_button(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Wish> {
        let items = self.buttons(ui);
        let (button, _) = self.menu.get_or_insert_with(Menu::default).handle(&items, signal, ui)?;
        self.push(button)
    }

    fn point(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Wish> {
        let (layout, at) = (self.layout(ui), ui.controls.pointer);
        self.is_pointing = true;
        self.hovered = layout.lane_at(at).filter(|_| self.hold == Hold::Nothing);
        match (&signal.input, self.hold) {
            (Input::Mouse(_, false), hold) => {
                // A click that drags nothing looks at that moment.
                if matches!(hold, Hold::Edit(edit, Some(_)) if edit.by() == 0) {
                    self.moment = layout.scale.tick(at.x);
                }
                return self.let_go();
            }
            (Input::Pointer(_), Hold::Moment) => self.moment = layout.scale.tick(at.x),
            (Input::Pointer(_), Hold::Edit(edit, Some(from))) => {
                let moved = if edit.by() == 0 && (at.x - from).abs() < 3 { 0 } else { at.x - from };
                self.hold =
                    Hold::Edit(self.with_room(edit, layout.scale.ticks_in(moved))?, Some(from));
            }
            (_, Hold::Edit(..)) => {}
            _ if at.y >= layout.buttons_top => return self.press_button(signal, ui),
            (Input::Mouse(..), _) if at.y >= layout.top => {
                self.chosen = self.hovered.unwrap_or(self.chosen);
                let survey = self.survey.as_ref().filter(|_| self.standing.is_settled);
                let handle = self
                    .hovered
                    .zip(survey)
                    .and_then(|(turn, survey)| layout.handle_at(survey, turn, at.x));
                (self.hold, self.menu) =
                    (handle.map_or(Hold::Moment, |edit| Hold::Edit(edit, Some(at.x))), None);
                if handle.is_none() {
                    self.moment = layout.scale.tick(at.x);
                }
                // A finger has no wheel, so a lane at the edge brings the next into sight once it lifts.
                if handle.is_none() && ui.is_touch() {
                    self.first_lane = self.chosen.index().saturating_sub(1);
                }
            }
            _ => self.menu = None,
        }
        None
    }

    fn steer(&mut self, nav: Nav, signal: &Signal, ui: &mut Ui) -> Option<Wish> {
        let stride = if ui.controls.has_shift() { 10 } else { (1 + self.repeats).min(12) };
        (self.hovered, self.is_pointing) = (None, false);
        match (nav, self.hold) {
            (Nav::Move(Direction::Up), _) if self.menu.is_some() => self.menu = None,
            _ if self.menu.is_some() => return self.press_button(signal, ui),
            (Nav::Confirm, Hold::Edit(..)) => return self.let_go(),
            (Nav::Confirm, _) => match self.handle_at_moment() {
                Some(edit) => self.hold = Hold::Edit(edit, None),
                None => self.menu = Some(Menu::default()),
            },
            (Nav::Move(way), Hold::Edit(edit, None)) => {
                let moved = self.with_room(edit, edit.by() + way.step().x * stride)?;
                if matches!(edit, Edit::Move { .. }) {
                    self.moment.0 = self.moment.0.saturating_add_signed(moved.by() - edit.by());
                }
                self.hold = Hold::Edit(moved, None);
            }
            (Nav::Move(way), Hold::Nothing) => {
                self.choose_lane(way.step().y);
                self.moment.0 = self.moment.0.saturating_add_signed(way.step().x * stride);
            }
            _ => {}
        }
        None
    }

    /// What the keys would take hold of: a press at the moment, or else the wait that it is in.
    pub(super) fn handle_at_moment(&self) -> Option<Edit> {
        const NEAR: u32 = 2;
        let survey =
            self.survey.as_ref().filter(|_| self.standing.is_settled && self.is_on_ghost())?;
        let nearest = presses(survey, self.chosen)
            .map(|(index, tick)| (tick.0.abs_diff(self.moment.0), index))
            .min();
        let press = nearest.filter(|&(gap, _)| gap <= NEAR && self.moment > Tick::ZERO);
        let mut waits = survey.lives[self.chosen.index()].waits.iter();
        let wait = waits.find(|wait| (wait.start..=wait.end).contains(&self.moment));
        press.map(|(_, index)| Edit::Move { index, by: 0 }).or(wait.map(lengthening))
    }
}
