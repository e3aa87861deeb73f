//! Changing a run other than by playing it. A long run takes a while, so each change is a job, and
//! the run stays as it was until that has finished.

use std::sync::Arc;

use crate::job::{Job, Jobs};
use crate::level::Level;
use crate::run::{History, Plan, PressedKeys, Recording, Run};
use crate::sim::{Arena, Turn};
use crate::store::settings::Control;
use crate::ui::{Ui, key_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Restart,
    Retry,
    TakeBack,
    StrikeOut(Turn),
    /// Rewinding has gone on past the start of a turn.
    TurnBefore,
    /// The level has been edited or reloaded.
    Level,
}

impl Change {
    pub fn of(control: Control) -> Option<Self> {
        match control {
            Control::Restart => Some(Self::Restart),
            Control::Retry => Some(Self::Retry),
            Control::TakeBack => Some(Self::TakeBack),
            _ => None,
        }
    }

    /// Says what was done, and how to undo it. `lost_ghosts` is whether there are now fewer.
    pub fn announce(self, lost_ghosts: bool, ui: &mut Ui) {
        let key = key_name(Control::TakeBack, ui);
        match self {
            Self::Restart | Self::Retry => {
                ui.sound("turn");
                if lost_ghosts {
                    ui.tell(
                        if self == Self::Restart { "restarted" } else { "ghost-removed" },
                        &[("key", &key)],
                    );
                }
            }
            Self::TakeBack => ui.sound("undo"),
            Self::StrikeOut(turn) => ui.tell("struck-out", &[("turn", &turn), ("key", &key)]),
            Self::TurnBefore | Self::Level => {}
        }
    }
}

struct UnderWay {
    change: Change,
    /// That of the run that it will make.
    arena: Arc<Arena>,
    job: Option<Job<Run>>,
}

#[derive(Default)]
pub struct Changes {
    pub history: History,
    pressed: PressedKeys,
    under_way: Option<UnderWay>,
}

impl Changes {
    /// In place of any that is under way. Returns false if there is no such change to make.
    pub fn start(&mut self, change: Change, run: &Run, jobs: &Jobs) -> bool {
        let plan = match (change, self.under_way.as_ref().filter(|it| it.change == Change::Level)) {
            // A restart need not wait for the old keys to be played in a new level, but the rest must.
            (Change::Restart, Some(new)) => {
                Some(Plan::resume(new.arena.clone(), Recording::default()))
            }
            (_, Some(_)) | (Change::Level, _) => None,
            (Change::Restart, _) => Some(Plan::restart(run)),
            (Change::Retry, _) => Some(Plan::retry(run)),
            (Change::TakeBack, _) => self.history.plan(run),
            (Change::StrikeOut(turn), _) => Some(Plan::strike_out(run, turn)),
            (Change::TurnBefore, _) => Plan::turn_before(run),
        };
        plan.map(|plan| self.carry_out(change, plan, jobs)).is_some()
    }

    pub fn start_in_level(&mut self, level: Level, run: &Run, jobs: &Jobs) {
        let plan = self.pressed.plan(run, level);
        self.carry_out(Change::Level, plan, jobs);
    }

    fn carry_out(&mut self, change: Change, plan: Plan, jobs: &Jobs) {
        self.under_way =
            Some(UnderWay { change, arena: plan.arena().clone(), job: Some(plan.start(jobs)) });
    }

    /// That of the change under way, if one is.
    pub fn arena(&self) -> Option<&Arc<Arena>> {
        self.under_way.as_ref().map(|it| &it.arena)
    }

    /// Of the change that is under way, if one is.
    pub fn progress(&self) -> Option<f32> {
        self.under_way.as_ref()?.job.as_ref().map(Job::progress)
    }

    /// A change of level goes on, since the old run does not belong in the new one.
    pub fn cancel(&mut self) {
        self.under_way.take_if(|it| it.change != Change::Level);
    }

    /// The new run, once it is ready to replace `old`.
    pub fn finished(&mut self, old: &mut Run, jobs: &Jobs) -> Option<(Change, Run)> {
        let made = jobs.collect(&mut self.under_way.as_mut()?.job);
        let (change, mut run) = (self.under_way.take_if(|it| it.job.is_none())?.change, made?);
        match change {
            Change::TakeBack => self.history.took_back(old),
            Change::Level => self.pressed.led_to(&run),
            _ => self.history.remember(old),
        }
        if change == Change::TurnBefore {
            run.count_rewind();
        }
        Some((change, run))
    }
}
