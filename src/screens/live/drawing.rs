//! The picture of a live run.

use super::drawer::above_drawer;
use super::hud::Status;
use super::inspector::Shown;
use super::live_run::{FORWARD, Live};
use super::{guides, hud, prompts};
use crate::run::Followed;
use crate::screens::racing::draw_rival;
use crate::sim::{Outcome, Tick};
use crate::ui::Ui;
use crate::view::{DEATH_PAUSE, DrawList, Frame, VIEW, draw_shapes};

/// What its screen is going to draw over it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cover {
    Nothing,
    Question,
    /// With the row of its top.
    Drawer(i32),
}

impl Live {
    fn status(&self) -> Status {
        let retaken = self.changes.retake.as_ref().map(|_| self.run().turn());
        match self.changes.progress() {
            Some(progress) => Status::Changing(progress),
            None if self.back.held.is_some() => Status::Rewinding,
            None if self.waiting && self.run().world().played() == Tick::ZERO => {
                Status::Ready(retaken)
            }
            None if self.waiting => Status::Waiting,
            None if self.overtime() > DEATH_PAUSE * 2 && self.run().outcome() == Outcome::Died => {
                Status::OutOfTurns
            }
            None if self.run().outcome() == Outcome::Died => {
                Status::Dying(self.overtime().div_duration_f32(DEATH_PAUSE))
            }
            None if !self.forwarding.is_zero() => {
                Status::Forwarding(FORWARD.speed(self.forwarding))
            }
            None => Status::Plain,
        }
    }

    /// The level and its HUD, under the title `name`.
    pub fn draw(&self, list: &mut DrawList, ui: &Ui, name: &str, cover: Cover) {
        if let Some(table) = &self.table {
            table.draw(list, &self.view, &self.inspector, &self.study.changed, ui);
            if let Some(progress) = self.changes.progress().or(self.study.progress()) {
                hud::draw_veil(
                    list,
                    Status::Changing(progress),
                    &self.view.frame(ui.options()),
                    ui,
                );
            }
            return;
        }
        let (world, frame) = (
            self.run().world(),
            Frame { aiming: self.hands.is_aiming(), ..self.view.frame(ui.options()) },
        );
        let bottom = if let Cover::Drawer(top) = cover { top } else { VIEW.y };
        let lens = above_drawer(self.view.lens(), bottom, world.player().centre().y);
        self.view.level_view().draw(list, lens, &frame);
        list.through(lens, |list| {
            prompts::draw(list, world, ui);
            self.forecasts.draw(list);
            if let Some(survey) =
                self.changes.retake.as_ref().and_then(|retake| retake.survey.as_ref())
            {
                guides::draw_later_turns(list, survey, world);
            }
            if let Some(ghost) = self.shadow.ghost(self.run()) {
                guides::draw_outline(list, ghost.turn, ghost.position, ghost.is_alive());
            }
            if self.aim.is_none() {
                guides::draw_reach(list, &frame, ui);
            }
            if ui.shows_stats {
                draw_shapes(list, &frame);
            }
        });
        if let Some(rival) = &self.rival {
            draw_rival(list, rival, self.run().recording().time(), lens, ui);
        }
        if let Some(bearings) = &self.bearings {
            bearings.draw_markers(list, world, lens, bottom, self.view.level_view());
            bearings.draw_overview(list, world, lens);
        }
        if let Some(aim) = self.aim {
            let thrower = lens.to_screen(frame.rect_of(world.player()).centre());
            guides::draw_aim(
                list,
                aim,
                thrower,
                self.hands.is_by_pointer().then_some(ui.controls.pointer),
            );
        }
        hud::draw_veil(
            list,
            if cover == Cover::Nothing { self.status() } else { Status::Plain },
            &frame,
            ui,
        );
        let shown = Shown { world, lens, bottom };
        let is_still = cover != Cover::Question && (self.waiting || cover != Cover::Nothing);
        let pointed = is_still.then(|| self.inspector.body(shown)).flatten();
        hud::draw(list, name, self.run(), pointed, &self.study.changed, ui);
        if is_still {
            self.inspector.draw(list, shown, &self.view.trails, ui);
        }
        if ui.shows_stats {
            hud::draw_stats(list, world, self.tick_cost, ui);
        }
    }
}
