//! The survey of a live run, kept up to date for as long as anything needs it.

use std::sync::Arc;

use crate::job::Job;
use crate::run::{Run, Survey};
use crate::sim::Turn;
use crate::ui::Ui;

#[derive(Default)]
pub(super) struct Study {
    /// It may be of the run as it was a moment ago.
    pub survey: Option<Arc<Survey>>,
    pub is_current: bool,
    job: Option<Job<Survey>>,
    /// What the next survey's fates are to be held against, and a turn that is bound to differ.
    before: Option<(Arc<Survey>, Option<Turn>)>,
    /// The ghosts whose fates the last change changed.
    pub changed: Vec<Turn>,
}

impl Study {
    /// For when the run has been played on, or replaced.
    pub fn outdate(&mut self, before: Option<(Arc<Survey>, Option<Turn>)>) {
        (self.is_current, self.job, self.before) = (false, None, before);
        self.changed.clear();
    }

    pub fn tend(&mut self, run: &Run, is_wanted: bool, ui: &mut Ui) {
        if !self.is_current && self.job.is_none() && (is_wanted || self.before.is_some()) {
            self.job = Some(ui.jobs.start(|effort| {
                let survey = Survey::of(run, effort);
                async { Ok(survey.await) }
            }));
        }
        let Some(survey) = ui.jobs.collect(&mut self.job) else { return };
        if let Some((before, replayed)) = self.before.take() {
            self.changed = survey.changed_fates(&before);
            self.changed.retain(|&turn| Some(turn) != replayed);
            if !self.changed.is_empty() {
                let turns: Vec<String> = self.changed.iter().take(8).map(Turn::to_string).collect();
                ui.tell(
                    "fates-changed",
                    &[("turns", &turns.join(", ")), ("count", &self.changed.len())],
                );
            }
        }
        (self.survey, self.is_current) = (Some(Arc::new(survey)), true);
    }

    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::progress)
    }
}
