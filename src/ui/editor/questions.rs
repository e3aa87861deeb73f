//! What the editor asks, and what it does with the answers: saving, leaving and drafts.

use std::path::PathBuf;

use super::details_panel::DetailsPanel;
use super::{Document, Editor, Mode};
use crate::run::Script;
use crate::store::{Draft, DraftPlace, script};
use crate::ui::context::{Context, Saved};
use crate::ui::screen::Next;
use crate::ui::screens::Viewer;
use crate::ui::widgets::Question;

#[derive(Clone)]
pub(super) enum Answer {
    Recover(Box<Draft>),
    DiscardDraft,
    KeepDraftForLater,
    SaveAndLeave,
    DiscardAndLeave,
    SaveAt(PathBuf),
    StoreSolution,
    WatchShortcut(Script),
    Cancel,
}

impl Editor {
    pub(super) fn ask(&mut self, text: String, answers: &[(&str, Answer)], context: &Context) {
        self.mode = Mode::Asking(Question::new(text, answers, context));
    }

    /// A draft of this same file; or, with no file in mind, any draft.
    pub(super) fn offer_draft(&mut self, any: bool, context: &mut Context) {
        context.wait_for_saves();
        let wanted =
            |draft: &Draft| any || (draft.path.is_some() && draft.path == self.document.path);
        if let Some((place, draft)) = DraftPlace::abandoned(&context.home, wanted) {
            self.draft_place = Some(place);
            let text = context
                .say_with("draft-found", &[("name", &context.words.level_name(&draft.level))]);
            self.ask(
                text,
                &[
                    ("recover", Answer::Recover(Box::new(draft))),
                    ("discard", Answer::DiscardDraft),
                    ("later", Answer::KeepDraftForLater),
                ],
                context,
            );
        }
    }

    pub(super) fn write_draft(&mut self, context: &mut Context) {
        if !self.document.is_unsaved() {
            return self.drop_draft(context);
        }
        if self.draft_place.is_none() {
            self.draft_place = DraftPlace::new(&context.home)
                .inspect_err(|error| context.fail("save-failed", error))
                .ok();
        }
        if let Some(place) = &self.draft_place {
            let (draft, path) = (self.document.draft(), place.path.clone());
            context.save(move || draft.save(&path).map(|()| Saved::Quietly));
        }
    }

    fn drop_draft(&mut self, context: &Context) {
        self.draft_place.iter().for_each(|place| context.delete(place.path.clone()));
    }

    /// Returns whether it asked: with nothing unsaved there is no need.
    pub(super) fn ask_about_leaving(&mut self, context: &Context) -> bool {
        let unsaved = self.document.is_unsaved();
        if unsaved {
            let answers = [
                ("save", Answer::SaveAndLeave),
                ("discard", Answer::DiscardAndLeave),
                ("cancel", Answer::Cancel),
            ];
            self.ask(context.say("unsaved-work"), &answers, context);
        }
        unsaved
    }

    /// With `may_ask_name`, a new level that has no name is given one first, since it names the file.
    pub(super) fn save(&mut self, may_ask_name: bool, context: &mut Context) -> Option<Next> {
        let fresh = context.home.free_level_path(&self.document.level.name);
        match self.document.path.clone() {
            None if may_ask_name && self.document.level.name.trim().is_empty() => {
                self.mode = Mode::Details(DetailsPanel::new(&self.document.level, true))
            }
            Some(path) if self.document.has_changed_on_disk() => {
                let answers = [
                    ("save-a-copy", Answer::SaveAt(fresh)),
                    ("overwrite", Answer::SaveAt(path)),
                    ("cancel", Answer::Cancel),
                ];
                self.ask(context.say("changed-on-disk"), &answers, context);
            }
            path => return self.answer(Answer::SaveAt(path.unwrap_or(fresh)), context),
        }
        None
    }

    pub(super) fn answer(&mut self, answer: Answer, context: &mut Context) -> Option<Next> {
        self.mode = Mode::Editing;
        let leaving = std::mem::take(&mut self.leaving);
        match answer {
            Answer::Recover(draft) => {
                *self = Self {
                    draft_place: self.draft_place.take(),
                    ..Self::of(Document::from_draft(*draft))
                };
            }
            Answer::DiscardDraft => self.drop_draft(context),
            Answer::KeepDraftForLater => self.draft_place = None,
            Answer::SaveAndLeave => {
                self.leaving = true;
                return self.save(true, context);
            }
            Answer::DiscardAndLeave => {
                self.drop_draft(context);
                return Some(Next::Back);
            }
            Answer::SaveAt(path) => match self.document.save_as(path.clone()) {
                Ok(()) => {
                    self.drop_draft(context);
                    context.tell("saved-as", &[("file", &path.display())]);
                    context.sound("save");
                    return leaving.then_some(Next::Back);
                }
                Err(error) => context.fail("save-failed", &error),
            },
            Answer::StoreSolution => {
                let recording = self.session.run.sealed();
                self.document.level.solution = Some(script::write(
                    &Script::of(&recording).with_time_to_spare(recording.played),
                ));
                self.document.level.par = Some(recording.deaths());
                self.commit(context);
            }
            Answer::WatchShortcut(script) => {
                return Next::push(Viewer::of_script(&self.document.level, &script).ok()?);
            }
            Answer::Cancel => {}
        }
        None
    }

    pub(super) fn offer_solution(&mut self, context: &Context) {
        let text = context
            .say_with("store-solution", &[("deaths", &self.session.run.recording().deaths())]);
        self.ask(text, &[("store", Answer::StoreSolution), ("not-now", Answer::Cancel)], context);
    }
}
