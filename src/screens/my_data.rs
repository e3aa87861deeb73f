use anyhow::Result;

use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::route::Next;
use crate::sim::Rect;
use crate::store::settings::Settings;
use crate::store::{Archive, Imported, Store, names};
use crate::text::printable;
use crate::ui::{Item, Menu, Question, Request, Screen, Signal, Ui, Waiting, panel};
use crate::view::{Align, DrawList, LINE, colour};

/// Moves all of the player's files out as one, or merges such a file in.
pub struct MyData {
    store: Store,
    /// One that was opened, and has not yet been asked about.
    archive: Option<Archive>,
    backdrop: Backdrop,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Choice {
    Export,
    Import,
    Back,
}

impl MyData {
    pub fn new(archive: Option<Archive>, store: Store) -> Self {
        Self { store, archive, backdrop: Backdrop::named("library"), menu: Menu::default() }
    }

    fn items(ui: &Ui) -> Vec<Item<Choice>> {
        let buttons =
            ui.row(2, 206, 130).zip([("export", Choice::Export), ("import", Choice::Import)]);
        buttons
            .map(|(area, (id, choice))| Item::button(area, ui.say(id), choice))
            .chain([back_button(Choice::Back, ui)])
            .collect()
    }

    fn export(&self) -> Option<Next> {
        let then = |_: &mut Self, zip: Result<Vec<u8>>, ui: &mut Ui| {
            match zip {
                Ok(zip) => ui.feedback.requests.push(Request::Give(Archive::FILE_NAME.into(), zip)),
                Err(error) => ui.fail("save-failed", &error),
            }
            None
        };
        Waiting::new(
            self.store
                .in_slices(|files, effort| async move { Archive::export(&files, &effort).await }),
            then,
        )
        .show()
    }

    fn import(&self, archive: Archive) -> Option<Next> {
        let then = |_: &mut Self, imported: Result<Imported>, ui: &mut Ui| {
            let imported = imported.inspect_err(|error| ui.fail("save-failed", error)).ok()?;
            if let Some(settings) = imported.settings {
                ui.settings = Settings { fullscreen: ui.settings.fullscreen, ..settings };
            }
            Question::new(ui.say_with("imported", &[("count", &imported.files)]))
                .answer("done", |_: &mut Self, _| Some(Next::Back))
                .ask()
        };
        Waiting::new(self.store.import(archive), then).on_cancel(None).show()
    }
}

impl Screen<Route> for MyData {
    fn name(&self) -> &'static str {
        "my-data"
    }

    fn enter(&mut self, ui: &mut Ui) -> Option<Next> {
        let archive = self.archive.take()?;
        Question::new(ui.say_with("import-offer", &[("count", &archive.file_count())]))
            .answer("import", |screen: &mut Self, _| screen.import(archive))
            .answer("cancel", |_: &mut Self, _| Some(Next::Back))
            .ask()
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        match self.menu.choose(&Self::items(ui), Choice::Back, signal, ui)? {
            Choice::Export => return self.export(),
            Choice::Import => ui.feedback.requests.push(Request::Open),
            Choice::Back => return Some(Next::Back),
        }
        None
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.backdrop.draw(list, &ui.say("my-data"));
        panel(list, Rect::new(104, 72, 432, 148 + ui.row_step()));
        let kept = match ui.machine.is_browser {
            true => ui.say("data-in-browser"),
            false => ui.say_with(
                "data-in-folder",
                &[("folder", &printable(&self.store.files().describe(&names::replays().folder())))],
            ),
        };
        list.paragraph(
            &format!("{kept}\n\n{}", ui.say("data-use")),
            Rect::new(120, 86, 400, 8 * LINE),
            Align::Centre,
            colour::WAX,
        );
        self.menu.draw(list, &Self::items(ui));
    }

    /// So that opening an archive from here replaces it.
    fn is_replaced_by_open(&self) -> bool {
        true
    }
}
