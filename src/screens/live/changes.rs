//! Changing a run other than by playing it. A long run takes a while, so each change is a job, and
//! the run stays as it was until that has finished.

use std::sync::Arc;

use crate::job::{Job, Jobs};
use crate::level::Level;
use crate::run::{Edit, History, Plan, PressedKeys, Recording, Run, Survey};
use crate::sim::{Arena, Tick, Turn};
use crate::store::Replay;
use crate::store::settings::Control;
use crate::ui::{Ui, key_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Restart,
    Retry,
    TakeBack,
    StrikeOut(Turn),
    Edit(Turn, Edit),
    /// A turn is to be played again from so many ticks in. The later turns are kept.
    Retake(Turn, Tick),
    /// That turn has ended, and the later ones follow it again.
    Rejoin,
    /// Rewinding has gone on past the start of a turn.
    TurnBefore,
    /// The level has been edited or reloaded.
    Level,
}

impl Change {
    pub fn of(control: Control, run: &Run) -> Option<Self> {
        match control {
            Control::RemoveGhost => {
                Some(Self::StrikeOut(Turn::at(run.turn().index().checked_sub(1)?)))
            }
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
            Self::Restart | Self::Retry | Self::Retake(..) | Self::Rejoin => {
                ui.sound("turn");
                if lost_ghosts && self == Self::Restart {
                    ui.tell("restarted", &[("key", &key)]);
                }
            }
            Self::TakeBack => ui.sound("undo"),
            Self::StrikeOut(turn) => ui.tell("struck-out", &[("turn", &turn), ("key", &key)]),
            Self::Edit(..) | Self::TurnBefore | Self::Level => {}
        }
    }
}

struct UnderWay {
    change: Change,
    /// That of the run that it will make.
    arena: Arc<Arena>,
    job: Option<Job<Run>>,
}

/// An earlier turn is being played again. Until it ends, all that is done to it is one change.
pub struct Retake {
    /// The run as it was, and what the later turns did in it.
    pub before: Recording,
    /// The same, which is what is saved meanwhile.
    pub replay: Replay,
    pub survey: Option<Arc<Survey>>,
}

#[derive(Default)]
pub struct Changes {
    pub retake: Option<Retake>,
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
            (Change::StrikeOut(_) | Change::Retake(..) | Change::TurnBefore, _)
                if self.retake.is_some() =>
            {
                None
            }
            (Change::Retry, _) if self.retake.is_some() => {
                Some(Plan::cut(run, run.turn(), Tick::ZERO))
            }
            (Change::Retry, _) => Some(Plan::retry(run)),
            (Change::Edit(turn, edit), _) => Some(Plan::edit(run, turn, edit)),
            (Change::Retake(turn, played), _) => Some(Plan::cut(run, turn, played)),
            (Change::Rejoin, _) => {
                self.retake.as_ref().map(|retake| Plan::rejoin(run, &retake.before))
            }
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

    /// For a run that is about to be changed.
    pub fn remember(&mut self, run: &mut Run) {
        if self.retake.is_none() {
            self.history.remember(run);
        }
    }

    /// The new run, once it is ready to replace `old`.
    pub fn finished(&mut self, old: &mut Run, jobs: &Jobs) -> Option<(Change, Run)> {
        let made = jobs.collect(&mut self.under_way.as_mut()?.job);
        let (change, mut run) = (self.under_way.take_if(|it| it.job.is_none())?.change, made?);
        match change {
            Change::TakeBack => self.history.took_back(old),
            Change::Level => self.pressed.led_to(&run),
            _ => self.remember(old),
        }
        match change {
            Change::Retake(turn, _) if turn < old.turn() => {
                self.retake = Some(Retake {
                    before: old.recording().clone(),
                    replay: Replay::of(old),
                    survey: None,
                });
            }
            Change::Restart | Change::TakeBack | Change::Rejoin => self.retake = None,
            _ => {}
        }
        if change == Change::TurnBefore {
            run.count_rewind();
        }
        Some((change, run))
    }
}
