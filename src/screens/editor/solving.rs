//! Getting a level its solution: from the test run, from the solver, or from a check.

use super::{Editor, checking};
use crate::check::{Report, solve};
use crate::run::Script;
use crate::screens::Route;
use crate::screens::live::Live;
use crate::screens::route::Next;
use crate::sim::Arena;
use crate::solve::WayOut;
use crate::store::script;
use crate::ui::{Question, Ui, Waiting, time_text};

impl Editor {
    pub(super) fn tend_solution(&mut self, ui: &mut Ui) {
        let was_broken = self.solution.is_broken();
        if let Some(run) = self.solution.tend(self.live.level(), &ui.jobs) {
            let old = std::mem::replace(&mut self.live, Live::new(run));
            if !old.run().recording().is_empty() {
                self.live.history().add(old.run().arena().clone(), old.run().recording().clone());
            }
            self.canvas.forget_outcomes();
        }
        match (was_broken, self.solution.figures()) {
            (false, _) if self.solution.is_broken() => ui.sound("error"),
            (true, Some(_)) => ui.tell("solution-mended", &[]),
            _ => {}
        }
    }

    /// Makes the stored solution the test run.
    pub(super) fn load_solution(&mut self, ui: &mut Ui) -> Option<Next> {
        self.solution.is_wanted = true;
        self.solution.try_in(&self.document.level, &ui.jobs);
        None
    }

    fn store(&mut self, solution: &Script, ui: &mut Ui) {
        self.document.level.solution = Some(script::write(solution));
        self.document.level.par = Some(solution.deaths());
        self.commit(ui);
    }

    /// For a test run that has just cleared the level.
    pub(super) fn offer_solution(&self, ui: &Ui) -> Option<Next> {
        let recording = self.live.run().sealed();
        let (deaths, time) = (recording.deaths(), recording.time());
        let question = match self.solution.figures().filter(|&stored| stored < (deaths, time)) {
            Some((best, best_time)) => Question::new(ui.say_with(
                "store-worse",
                &[
                    ("deaths", &deaths),
                    ("time", &time_text(time)),
                    ("best", &best),
                    ("besttime", &time_text(best_time)),
                ],
            ))
            .cautious(),
            None => Question::new(ui.say_with("store-solution", &[("deaths", &deaths)])),
        };
        question
            .answer("store", move |editor: &mut Self, ui| {
                editor.store(&Script::of(&recording).with_time_to_spare(recording.played), ui);
                None
            })
            .ask_or("not-now")
    }

    fn watch(&self, script: Script, ui: &Ui) -> Option<Next> {
        let (level, label) = (self.document.level.clone(), self.document.file.label());
        Route::push_when_ready::<Self>(Route::of_script(level, script, label, &ui.jobs))
    }

    fn store_found(&mut self, found: &Script, ui: &mut Ui) -> Option<Next> {
        self.store(found, ui);
        self.load_solution(ui)
    }

    pub(super) fn solve(&mut self, ui: &mut Ui) -> Option<Next> {
        if self.document.level.start().is_none() {
            ui.tell("check-no-start", &[]);
            return None;
        }
        let arena = Arena::of(self.document.level.clone());
        let search = ui.jobs.start(|effort| async move {
            effort.pause().await;
            Ok(solve(&arena, &effort).await)
        });
        Waiting::to_open(search, |_: &mut Self, found, ui| {
            let Some(WayOut { script, humane_percent }) = found else {
                return Question::new(ui.say("check-no-clear")).ask_or("back");
            };
            let (stored, deaths) = (script.clone(), script.deaths());
            Question::new(
                ui.say_with("solved", &[("deaths", &deaths), ("percent", &humane_percent)]),
            )
            .answer("store", move |editor: &mut Self, ui| editor.store_found(&stored, ui))
            .answer("store-and-watch", |editor: &mut Self, ui| {
                editor.store_found(&script, ui);
                editor.watch(script, ui)
            })
            .ask_or("not-now")
        })
    }

    pub(super) fn show_report(report: &Report, ui: &Ui) -> Option<Next> {
        let (found, proof) = (report.to_watch().cloned(), report.found_solution().cloned());
        let failure = report.brittle().map(|brittle| brittle.failure.clone());
        let id = if report.shortcut().is_some() { "watch-shortcut" } else { "watch" };
        Question::new(checking::describe(report, ui))
            .answer_if(found.is_some(), id, |editor: &mut Self, ui| editor.watch(found?, ui))
            .answer_if(failure.is_some(), "watch-failure", |editor: &mut Self, ui| {
                editor.watch(failure?, ui)
            })
            .answer_if(proof.is_some(), "store", |editor: &mut Self, ui| {
                editor.store_found(&proof?, ui)
            })
            .ask_or("back")
    }
}
