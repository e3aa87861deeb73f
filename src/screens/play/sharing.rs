//! Racing, and passing on a level or a run, from the pause menu and the results.

use std::sync::Arc;

use super::{Phase, Play};
use crate::run::Rival;
use crate::screens::Route;
use crate::screens::handing_over::{copy_level, copy_replay};
use crate::screens::live::Change;
use crate::screens::racing::choose_rival;
use crate::screens::route::Next;
use crate::store::{Replay, Save};
use crate::ui::{Question, Ui};

impl Play {
    pub(super) fn offer_more(&self, ui: &Ui) -> Option<Next> {
        let question =
            Question::new(self.heading(ui)).answer("race", |play: &mut Self, _| play.offer_race());
        self.with_level_answers(question)
    }

    pub(super) fn offer_codes(&self, replay: Replay, ui: &Ui) -> Option<Next> {
        let question = Question::new(format!("{}\n{}", self.heading(ui), ui.say("code-use")))
            .answer("copy-run-code", |play: &mut Self, _| copy_replay::<Self>(&play.store, replay));
        self.with_level_answers(question)
    }

    fn heading(&self, ui: &Ui) -> String {
        ui.words.level_and_author(self.level())
    }

    fn with_level_answers(&self, question: Question<Route>) -> Option<Next> {
        let (file, is_loose) =
            (self.file.clone(), self.watch.is_none() && self.place_in_pack().is_none());
        question
            .answer("copy-level-code", |play: &mut Self, _| {
                copy_level::<Self>(&play.store, |_| Ok(file))
            })
            .answer_if(is_loose, "keep-level", |play: &mut Self, _| {
                play.store.save(Save::Level(play.file.level.clone()));
                None
            })
            .ask_or("back")
    }

    pub(super) fn offer_race(&self) -> Option<Next> {
        choose_rival(&self.store, self.file.clone(), self.rival.is_some(), Self::race)
    }

    /// A race begins at the beginning.
    fn race(&mut self, rival: Option<Rival>, ui: &mut Ui) -> Option<Next> {
        self.rival = rival.map(Arc::new);
        match self.phase {
            _ if self.rival.is_none() => {}
            Phase::Cleared(_) => self.play_again(),
            _ => self.change(Change::Restart, ui),
        }
        None
    }
}
