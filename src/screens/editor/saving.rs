//! The editor's file: drafts, saving and leaving.

use anyhow::Result;

use super::Editor;
use super::document::Document;
use crate::level::MAX_NAME;
use crate::screens::news::announce;
use crate::screens::route::Next;
use crate::store::{LevelFile, News, Save};
use crate::ui::{Question, TextField, TextQuestion, Ui, Waiting};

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
        self.store.save(Save::Draft(self.draft_place.clone(), self.document.draft().map(Box::new)));
    }

    /// None if nothing is unsaved.
    pub(super) fn ask_about_leaving(&self, ui: &Ui) -> Option<Next> {
        if !self.document.is_unsaved() {
            return None;
        }
        Question::new(ui.say("unsaved-work"))
            .answer("save", |editor: &mut Self, ui| editor.name_and_save(true, ui))
            .answer("discard", |editor: &mut Self, _| {
                editor.document = Document::new(editor.document.file.clone());
                editor.save_draft();
                Some(Next::Back)
            })
            .ask_or("cancel")
    }

    /// A new level that has no name is given one first, since that names its file.
    pub(super) fn name_and_save(&mut self, leaves: bool, ui: &Ui) -> Option<Next> {
        let Document { file, level, .. } = &self.document;
        let (old, new) = (file.level.name.trim(), level.name.trim());
        if file.name.is_some() && !old.is_empty() && old != new {
            return Question::new(
                ui.say_with("renamed", &[("name", &ui.words.level_name(&file.level))]),
            )
            .answer("save-as-new", move |editor: &mut Self, _| editor.write_copy(leaves))
            .answer("rename", move |editor: &mut Self, _| editor.save(leaves))
            .ask_or("cancel");
        }
        if file.name.is_some() || !new.is_empty() {
            return self.save(leaves);
        }
        self.open_details(true);
        self.leaves_after_naming = leaves;
        None
    }

    pub(super) fn ask_for_new_name(&self, ui: &Ui) -> Option<Next> {
        let field = TextField::new(&self.document.level.name, MAX_NAME);
        TextQuestion::ask(ui.say("new-name"), field, |editor: &mut Self, name, ui| {
            editor.document.level.name = name;
            editor.commit(ui);
            editor.write_copy(false)
        })
    }

    /// With `leaves`, the editor closes once it is saved.
    pub(super) fn save(&self, leaves: bool) -> Option<Next> {
        let file = self.document.as_file();
        Waiting::to_open(
            self.store.read(move |_| Ok((file.has_changed_in_storage(), file))),
            move |editor: &mut Self, (has_changed, file), ui| {
                if !has_changed {
                    return editor.write(|| file.save(), leaves);
                }
                Question::new(ui.say("changed-on-disk"))
                    .answer("save-a-copy", move |editor: &mut Self, _| editor.write_copy(leaves))
                    .answer("overwrite", move |editor: &mut Self, _| {
                        editor.write(|| file.save(), leaves)
                    })
                    .answer("reload", |editor: &mut Self, _| editor.reload())
                    .ask_or("cancel")
            },
        )
    }

    /// Takes the file as it now is. That is one more edit, so it can be undone.
    fn reload(&self) -> Option<Next> {
        let (files, name) = (self.document.file.files.clone(), self.document.file.name.clone()?);
        let read = self.store.read(move |_| LevelFile::open_unfinished(&files, &name));
        Waiting::to_open(read, |editor: &mut Self, file, ui| {
            (editor.document.level, editor.document.file) = (file.level.clone(), file);
            editor.commit(ui);
            editor.save_draft();
            ui.tell("reloaded-in-editor", &[]);
            None
        })
    }

    /// As a new file in My levels, which is then the one being edited.
    fn write_copy(&self, leaves: bool) -> Option<Next> {
        let (file, files) = (self.document.as_file(), self.store.files().clone());
        self.write(move || file.copy_for(&files).save(), leaves)
    }

    fn write(
        &self,
        save: impl FnOnce() -> Result<LevelFile> + Send + 'static,
        leaves: bool,
    ) -> Option<Next> {
        let written = move |editor: &mut Self, saved: Result<LevelFile>, ui: &mut Ui| {
            let file = saved.inspect_err(|error| ui.fail("save-failed", error)).ok()?;
            // A copy has taken in the solution that was beside the original.
            (editor.document.level, editor.document.file) = (file.level.clone(), file);
            editor.commit(ui);
            editor.save_draft();
            announce(News::SavedAs(editor.document.file.label()), ui);
            leaves.then_some(Next::Back)
        };
        Waiting::new(self.store.write(|_| save()), written).on_cancel(None).show()
    }
}
