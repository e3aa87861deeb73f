//! What the toolbar has no room for.

use super::Editor;
use crate::screens::handing_over::copy_level;
use crate::screens::route::Next;
use crate::store::zip;
use crate::ui::{Question, Request, Ui, Waiting};
use crate::view::tiled_kit;

impl Editor {
    pub(super) fn offer_more(&self, ui: &Ui) -> Option<Next> {
        let level = &self.document.level;
        Question::new(ui.words.level_and_author(level))
            .answer("save-as", |editor: &mut Self, ui| editor.ask_for_new_name(ui))
            .answer_if(level.start().is_some(), "copy-level-code", |editor: &mut Self, _| {
                let file = editor.document.as_file();
                copy_level::<Self>(&editor.store, |_| Ok(file))
            })
            .answer_if(self.solution.figures().is_none(), "solve", Self::solve)
            .answer_if(self.solution.exists_for(level), "load-solution", Self::load_solution)
            .answer("overview", |editor: &mut Self, _| {
                editor.canvas.shows_overview ^= true;
                None
            })
            .answer("tiled-kit", |_: &mut Self, ui| {
                let kit = ui.jobs.start(|effort| async move {
                    zip(
                        tiled_kit(&effort)
                            .await?
                            .into_iter()
                            .map(|(name, bytes)| Ok((name.into(), bytes))),
                        &effort,
                    )
                    .await
                });
                Waiting::to_open(kit, |_: &mut Self, kit, ui| {
                    ui.feedback.requests.push(Request::Give("deadweight-tiled.zip".into(), kit));
                    None
                })
            })
            .ask_or("back")
    }
}
