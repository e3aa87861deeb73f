//! What else can be done with the replay on show: a GIF, a race, a code, or its level.

use super::{Gif, Viewer};
use crate::job::Job;
use crate::run::{Followed, Playback};
use crate::screens::Route;
use crate::screens::handing_over::copy_replay;
use crate::screens::racing::{choose_rival, figures, rival_of, runner};
use crate::screens::route::Next;
use crate::sim::{Tick, Turn};
use crate::store::{LevelFile, Save, campaign, names};
use crate::ui::{Question, Request, Ui, Waiting};
use crate::view::Renderer;

impl Viewer {
    fn file(&self) -> LevelFile {
        LevelFile::unsaved(self.store.files(), self.level().clone())
    }

    fn heading(&self, ui: &Ui) -> String {
        let run = figures(&runner(&self.replay, ui), &self.replay, ui);
        format!("{}\n{run}", ui.words.level_and_author(self.level()))
    }

    pub(super) fn offer_challenge(&self, ui: &Ui) -> Option<Next> {
        Question::new(self.heading(ui)).answer("race-it", Self::race).ask_or("watch")
    }

    fn race(&mut self, ui: &mut Ui) -> Option<Next> {
        let rival = rival_of(runner(&self.replay, ui), self.replay.clone(), &ui.jobs);
        Waiting::to_open(rival, |viewer: &mut Self, rival, _| {
            Some(Next::Open(Route::Race(viewer.file(), rival)))
        })
    }

    pub(super) fn offer_more(&self, ui: &Ui) -> Option<Next> {
        Question::new(self.heading(ui))
            .answer(
                if self.gif.is_some() { "stop-gif" } else { "save-gif" },
                |viewer: &mut Self, ui| {
                    if viewer.gif.take().is_none() {
                        viewer.gif = Some(viewer.save_gif(ui));
                    }
                    None
                },
            )
            .answer("play-level", |viewer: &mut Self, _| {
                Some(Next::Open(Route::Play(viewer.file())))
            })
            .answer("keep-level", |viewer: &mut Self, _| {
                viewer.store.save(Save::Level(viewer.level().clone()));
                None
            })
            .answer("race-it", Self::race)
            .answer("lay-over", |viewer: &mut Self, _| {
                let file = campaign::with_solution(viewer.file());
                choose_rival(
                    &viewer.store,
                    file,
                    viewer.rival.is_some(),
                    |viewer: &mut Self, rival, _| {
                        viewer.rival = rival;
                        None
                    },
                )
            })
            .answer("copy-run-code", |viewer: &mut Self, _| {
                copy_replay::<Self>(&viewer.store, viewer.replay.clone())
            })
            .ask_or("back")
    }

    fn save_gif(&self, ui: &Ui) -> Job<Gif> {
        let is_browser = ui.machine.is_browser;
        let (files, recording) = (self.store.files().clone(), self.view.run.recording().clone());
        let (arena, last) = (self.view.run.world().arena().clone(), recording.last_turn());
        ui.jobs.start(|effort| async move {
            // The first slice is done on the spot, and must not touch the disk.
            effort.pause().await;
            let name = files.free_name(&names::gifs(), &arena.level.name, "gif");
            let (playback, start) = (Playback::new(arena, recording), (Turn::FIRST, Tick::ZERO));
            if is_browser {
                let mut bytes = Vec::new();
                Renderer::gif(playback, &mut bytes, start, last, &effort).await?;
                return Ok(Gif::ToGive(Request::Give(name.file_name(), bytes)));
            }
            let mut file = files.begin(&name)?;
            let drawn = Renderer::gif(playback, &mut file, start, last, &effort).await;
            files.end(&name, file, drawn).map(|()| Gif::Saved(files.describe(&name)))
        })
    }
}
