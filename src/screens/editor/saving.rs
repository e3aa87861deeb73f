//! The editor's file: drafts, saving and leaving.

use anyhow::Result;

use super::Editor;
use super::document::Document;
use crate::screens::news::announce;
use crate::screens::route::Next;
use crate::store::{LevelFile, News, Save};
use crate::ui::{Question, Ui, Waiting};

impl Editor {
    /// A draft of this same file; or, for a new level, any draft.
    pub(super) fn offer_draft(&mut self, is_new: bool, ui: &mut Ui) -> Option<Next> {
        let name = self.document.file.name.clone();
        if name.is_none() && !is_new {
            ui.tell("editor-welcome", &[]);
            return None;
        }
        Waiting::to_open(self.store.abandoned_draft(name), |_: &mut Self, found, ui| {
            let Some((place, draft)) = found else {
                ui.tell("editor-welcome", &[]);
                return None;
            };
            let discarded = place.clone();
            Question::new(
                ui.say_with("draft-found", &[("name", &ui.words.level_name(&draft.level))]),
            )
            .answer("recover", |editor: &mut Self, ui| {
                *editor = Self { draft_place: place, ..Self::of(draft.file, editor.store.clone()) };
                editor.document.level = draft.level;
                editor.commit(ui);
                None
            })
            .answer("discard", |editor: &mut Self, _| {
                editor.store.save(Save::Draft(discarded, None));
                None
            })
            .ask_or("later")
        })
    }

    pub(super) fn save_draft(&self) {
        self.store.save(Save::Draft(self.draft_place.clone(), self.document.draft()));
    }

    /// None if nothing is unsaved.
    pub(super) fn ask_about_leaving(&self, ui: &Ui) -> Option<Next> {
        if !self.document.is_unsaved() {
            return None;
        }
        Question::new(ui.say("unsaved-work"))
            .answer("save", |editor: &mut Self, _| editor.name_and_save(true))
            .answer("discard", |editor: &mut Self, _| {
                editor.document = Document::new(editor.document.file.clone());
                editor.save_draft();
                Some(Next::Back)
            })
            .ask_or("cancel")
    }

    /// A new level that has no name is given one first, since that names its file.
    pub(super) fn name_and_save(&mut self, leaves: bool) -> Option<Next> {
        if self.document.file.name.is_some() || !self.document.level.name.trim().is_empty() {
            return self.save(leaves);
        }
        self.open_details(true);
        self.leaves_after_naming = leaves;
        None
    }

    /// With `leaves`, the editor closes once it is saved.
    pub(super) fn save(&self, leaves: bool) -> Option<Next> {
        let file = self.document.as_file();
        Waiting::to_open(
            self.store.read(move |_| Ok((file.has_changed_in_storage(), file))),
            move |editor: &mut Self, (has_changed, file), ui| {
                if !has_changed {
                    return editor.write(file, leaves);
                }
                let copy = LevelFile { name: None, ..file.clone() };
                Question::new(ui.say("changed-on-disk"))
                    .answer("save-a-copy", move |editor: &mut Self, _| editor.write(copy, leaves))
                    .answer("overwrite", move |editor: &mut Self, _| editor.write(file, leaves))
                    .ask_or("cancel")
            },
        )
    }

    fn write(&self, file: LevelFile, leaves: bool) -> Option<Next> {
        let written = move |editor: &mut Self, saved: Result<LevelFile>, ui: &mut Ui| {
            editor.document.file = saved.inspect_err(|error| ui.fail("save-failed", error)).ok()?;
            editor.save_draft();
            announce(News::SavedAs(editor.document.file.label()), ui);
            leaves.then_some(Next::Back)
        };
        Waiting::new(self.store.write(|_| file.save()), written).on_cancel(None).show()
    }
}
