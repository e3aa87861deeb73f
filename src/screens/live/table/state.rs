use std::ops::Range;
use std::sync::Arc;

use super::buttons::{self, Button};
use super::layout::{Layout, lengthening};
use crate::job::{Jobs, Latest};
use crate::run::{Edit, Followed, Plan, Reel, Run, Survey};
use crate::sim::{Tick, Turn};
use crate::ui::{Item, Menu, Ui};

const LONGEST_SPAN: Tick = Tick::seconds(30);

/// What the table needs to know of the live run besides its survey.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    /// No change is under way, and the survey is of the run as it is.
    pub is_settled: bool,
    pub can_take_back: bool,
    pub is_retaking: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hold {
    Nothing,
    /// The pointer is dragging the moment.
    Moment,
    /// Part of the chosen lane: by the keys, or by a pointer that came down in this column.
    Edit(Edit, Option<i32>),
}

pub struct Table {
    pub(super) standing: Standing,
    /// Of the run as it is.
    pub(super) survey: Option<Arc<Survey>>,
    /// Of the run as it would be with the edit that is held.
    preview: Latest<(Turn, Edit), Arc<Survey>>,
    /// The moment on show. It is known by its survey's address, so it keeps that survey alive.
    picture: Latest<(usize, Tick), (Reel, Arc<Survey>)>,
    pub(super) chosen: Turn,
    pub(super) moment: Tick,
    pub(super) hold: Hold,
    pub(super) hovered: Option<Turn>,
    /// The pointer was used since the keys were.
    pub(super) is_pointing: bool,
    /// While the focus is on the buttons.
    pub(super) menu: Option<Menu>,
    /// How often the key that is held has repeated.
    pub(super) repeats: i32,
    pub(super) first_lane: usize,
    ticks: Range<Tick>,
}

impl Table {
    /// Given a `moment`, a pointer is down on it.
    pub fn new(run: &Run, moment: Option<Tick>) -> Self {
        Self {
            standing: Standing::default(),
            survey: None,
            preview: Latest::default(),
            picture: Latest::default(),
            chosen: Turn::at(run.turn().index().saturating_sub(1)),
            moment: moment.unwrap_or(run.world().played()),
            hold: if moment.is_some() { Hold::Moment } else { Hold::Nothing },
            hovered: None,
            is_pointing: moment.is_some(),
            menu: None,
            repeats: 0,
            first_lane: run.turn().index(),
            ticks: Tick::ZERO..Survey::SHORTEST,
        }
    }

    pub fn tend(
        &mut self,
        run: &Run,
        survey: Option<&Arc<Survey>>,
        standing: Standing,
        jobs: &Jobs,
    ) {
        (self.survey, self.standing) = (survey.cloned(), standing);
        let Some(survey) = survey else { return };
        self.chosen = self.chosen.min(survey.recording.last_turn());
        self.hovered.take_if(|turn| *turn > survey.recording.last_turn());
        self.moment = self.moment.min(survey.length);
        let edit =
            if let Hold::Edit(edit, _) = self.hold { Some((self.chosen, edit)) } else { None };
        // After a drop its preview stays up until the run has caught up with it.
        if standing.is_settled {
            match edit.filter(|(_, edit)| edit.by() != 0) {
                Some((turn, edit)) => {
                    self.preview.want(Some((turn, edit)), jobs, |effort| {
                        let plan = Plan::edit(run, turn, edit);
                        async move {
                            Ok(Arc::new(Survey::of(&plan.carry_out(&effort).await, effort).await))
                        }
                    })
                }
                None => self.preview = Latest::default(),
            }
        }
        if edit.is_none() {
            self.frame_ticks(survey.length);
        }
        let (shown, moment) = (self.preview.get().unwrap_or(survey).clone(), self.moment);
        self.picture.want(Some((Arc::as_ptr(&shown).addr(), moment)), jobs, |effort| async move {
            Ok((shown.seek(moment).run(&effort).await, shown))
        });
    }

    /// Shows all of a short turn, and of a long one the part round the moment.
    fn frame_ticks(&mut self, length: Tick) {
        let span = length.min(LONGEST_SPAN);
        let margin = if self.hold == Hold::Moment { Tick::ZERO } else { Tick::SECOND };
        let start = self
            .ticks
            .start
            .clamp((self.moment + margin).saturating_sub(span), self.moment.saturating_sub(margin));
        let start = start.min(length.saturating_sub(span));
        self.ticks = start..start + span;
    }

    /// The survey to show: with the edit that is held, once that has been worked out.
    pub(super) fn shown(&self) -> Option<&Arc<Survey>> {
        self.preview.get().or(self.survey.as_ref())
    }

    pub(super) fn picture(&self) -> Option<&Reel> {
        self.picture.get().map(|(reel, _)| reel)
    }

    pub(super) fn layout(&self, ui: &Ui) -> Layout {
        let turns = self.shown().map_or(self.chosen.number(), |survey| survey.lives.len());
        Layout::new(self.ticks.clone(), turns, self.first_lane, self.chosen, ui)
    }

    pub(super) fn is_on_ghost(&self) -> bool {
        self.survey.as_ref().is_some_and(|survey| self.chosen < survey.recording.last_turn())
    }

    /// The chosen ghost's latest wait to have begun by the moment, which the buttons lengthen and shorten.
    pub(super) fn last_wait(&self) -> Option<Edit> {
        let survey = self.survey.as_ref().filter(|_| self.is_on_ghost())?;
        let begun = survey.lives[self.chosen.index()]
            .waits
            .iter()
            .take_while(|wait| wait.start <= self.moment);
        // A turn on the spot is too short to be thought of as a wait.
        begun
            .filter(|wait| wait.start == Tick::ZERO || (wait.end - wait.start).0 >= 4)
            .last()
            .map(lengthening)
    }

    pub(super) fn is_enabled(&self, button: Button) -> bool {
        let Standing { is_settled, can_take_back, is_retaking } = self.standing;
        match button {
            Button::Close => true,
            Button::TakeBack => can_take_back,
            _ if !is_settled => false,
            Button::Wait(by) => {
                matches!(self.last_wait(), Some(Edit::Wait { from, until, .. }) if by > 0 || from < until)
            }
            Button::Again | Button::AgainFromHere => !is_retaking,
            Button::Remove => !is_retaking && self.is_on_ghost(),
        }
    }

    pub(super) fn buttons(&self, ui: &Ui) -> Vec<Item<Button>> {
        buttons::items(&self.layout(ui), |button| self.is_enabled(button), ui)
    }
}
