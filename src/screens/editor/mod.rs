//! The level editor.

mod canvas;
mod checking;
mod details_panel;
mod document;
mod editing;
mod edits;
mod more;
mod overlays;
mod resizing;
mod saving;
mod settings_panel;
mod solution;
mod solving;
mod toolbar;
mod tools;

use std::time::Duration;

use glam::IVec2;
use keyboard_types::Code;

use self::canvas::Canvas;
use self::details_panel::DetailsPanel;
use self::document::{Document, TooMany, Trimmed};
use self::edits::{object_at, spanning};
use self::settings_panel::SettingsPanel;
use self::solution::Stored;
use self::tools::Tools;
use super::Route;
use super::live::{Change, Cover, Live, hud};
use super::route::Next;
use crate::check::Report;
use crate::job::Job;
use crate::level::{Level, MAX_TEXT, Place};
use crate::run::{Followed, Run};
use crate::sim::{Arena, Outcome, Rect, World};
use crate::store::{DraftPlace, LevelFile, Store};
use crate::ui::{
    Label, Pace, STRIP, Screen, Signal, TextField, TextQuestion, Ui, banner, progress_banner,
};
use crate::view::{DrawList, VIEW, colour};

const CLEAR_PAUSE: Duration = Duration::from_millis(600);

enum Mode {
    /// It has not yet looked for a draft. A new level is offered any.
    Opening {
        is_new: bool,
    },
    Editing,
    Playing,
    Settings(SettingsPanel),
    Details(Box<DetailsPanel>),
}

pub struct Editor {
    store: Store,
    document: Document,
    mode: Mode,
    tools: Tools,
    canvas: Canvas,
    has_had_input: bool,
    shows_guides: bool,
    /// Where the pointer last was, for dragging the view.
    pointer: IVec2,
    /// The test run, which lives on through edits.
    live: Live,
    solution: Stored,
    /// The view is being dragged by the overview.
    is_steering: bool,
    check: Option<Job<Report>>,
    draft_place: DraftPlace,
    /// The details are open to name the level, which will be saved and left.
    leaves_after_naming: bool,
}

impl Editor {
    /// With no file, a new level.
    pub fn new(file: Option<LevelFile>, store: Store) -> Self {
        let mode = Mode::Opening { is_new: file.is_none() };
        Self {
            mode,
            ..Self::of(
                file.unwrap_or_else(|| LevelFile::unsaved(store.files(), Level::blank())),
                store,
            )
        }
    }

    fn of(file: LevelFile, store: Store) -> Self {
        let arena = Arena::of(file.level.clone());
        Self {
            solution: Stored::of(&file, &store),
            is_steering: false,
            store,
            mode: Mode::Editing,
            tools: Tools::default(),
            canvas: Canvas::new(&arena),
            has_had_input: false,
            shows_guides: false,
            pointer: IVec2::ZERO,
            live: Live::new(Run::new(arena)),
            document: Document::new(file),
            check: None,
            draft_place: DraftPlace::default(),
            leaves_after_naming: false,
        }
    }

    /// Shows an edit that is under way.
    fn preview(&mut self) {
        if self.document.trim().is_ok() {
            self.canvas.show(&self.document.level, self.document.moved());
        }
    }

    /// Ends an edit. Only now are the recorded turns played again in the level.
    fn commit(&mut self, ui: &mut Ui) {
        match self.document.commit() {
            Ok(Trimmed { removed: count @ 1.., .. }) => {
                ui.warn("objects-removed", &[("count", &count)])
            }
            Ok(Trimmed { shortened: count @ 1.., .. }) => {
                ui.tell("objects-shortened", &[("count", &count)])
            }
            Ok(_) => {}
            Err(TooMany { kind: None, most }) => ui.tell("too-many", &[("most", &most)]),
            Err(TooMany { kind: Some(_), most }) => ui.tell("too-many-alike", &[("most", &most)]),
        }
        self.canvas.show(&self.document.level, self.document.moved());
        if self.document.level != *self.live.level() {
            self.live.set_level(self.document.level.clone(), ui);
            self.canvas.forget_outcomes();
            self.check = None;
            self.solution.try_in(&self.document.level, &ui.jobs);
            self.save_draft();
        }
    }

    fn hovered(&self, ui: &Ui) -> IVec2 {
        self.canvas.cell_under(ui.controls.pointer)
    }

    fn open_settings(&mut self, cell: IVec2, ui: &mut Ui) -> Option<Next> {
        let level = &self.document.level;
        if let Some(index) =
            object_at(level, cell).filter(|&index| level.objects[index].kind.row().has_text)
        {
            let field = TextField::new(&level.objects[index].text, MAX_TEXT);
            return TextQuestion::ask(
                ui.say("sign-says"),
                field,
                move |editor: &mut Self, text, ui| {
                    editor.document.level.objects[index].text = text;
                    editor.commit(ui);
                    None
                },
            );
        }
        match SettingsPanel::open(level, cell, ui.controls.pointer, ui) {
            Some(panel) => self.mode = Mode::Settings(panel),
            None => ui.tell("nothing-to-set", &[]),
        }
        None
    }

    fn open_details(&mut self, then_save: bool) {
        self.mode = Mode::Details(Box::new(DetailsPanel::new(&self.document.level, then_save)));
    }

    fn close_panel(&mut self, ui: &mut Ui) -> Option<Next> {
        let panel = std::mem::replace(&mut self.mode, Mode::Editing);
        self.commit(ui);
        // A change that was made and unmade commits nothing, but it was in the draft.
        self.save_draft();
        matches!(panel, Mode::Details(panel) if panel.then_save)
            .then(|| self.save(self.leaves_after_naming))?
    }

    fn play(&mut self, ui: &mut Ui) {
        if self.document.level.start().is_none() {
            return ui.tell("check-no-start", &[]);
        }
        if self.live.run().outcome() == Outcome::Cleared {
            self.live.change(Change::Retry, ui);
        }
        (self.mode, self.solution.is_wanted) = (Mode::Playing, false);
    }

    fn stop_playing(&mut self) {
        self.live.leave();
        self.canvas.forget_outcomes();
        self.mode = Mode::Editing;
    }
}

impl Screen<Route> for Editor {
    fn name(&self) -> &'static str {
        match self.mode {
            Mode::Opening { .. } | Mode::Editing => "editor",
            Mode::Playing => "editor-play",
            Mode::Settings(_) | Mode::Details(_) => "editor-panel",
        }
    }

    fn enter(&mut self, ui: &mut Ui) -> Option<Next> {
        let Mode::Opening { is_new } = self.mode else { return None };
        self.mode = Mode::Editing;
        self.offer_draft(is_new, ui)
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        let is_tab = signal.key().is_some_and(|key| key.code == Code::Tab);
        let before = matches!(self.mode, Mode::Settings(_) | Mode::Details(_))
            .then(|| self.document.level.clone());
        let goes_past_panel =
            matches!(&self.mode, Mode::Settings(panel) if panel.is_clicked_past(signal, ui));
        if goes_past_panel {
            self.close_panel(ui);
        }
        let (mut next, mut closes_panel) = (None, false);
        match &mut self.mode {
            Mode::Opening { .. } | Mode::Editing => next = self.handle_editing(signal, ui),
            Mode::Playing if self.live.is_at_table() => self.live.handle(signal, ui),
            Mode::Playing if is_tab || hud::is_pause(signal, ui) => self.stop_playing(),
            Mode::Playing => self.live.handle(signal, ui),
            Mode::Settings(panel) => {
                closes_panel = !panel.handle(&mut self.document.level, signal, ui)
            }
            Mode::Details(panel) => closes_panel = !panel.handle(&mut self.document, signal, ui),
        }
        self.pointer = ui.controls.pointer;
        self.has_had_input = true;
        if closes_panel {
            return self.close_panel(ui);
        }
        if before.is_some_and(|before| before != self.document.level) {
            self.save_draft();
        }
        next
    }

    fn advance(&mut self, elapsed: Duration, ui: &mut Ui) -> Option<Next> {
        match self.mode {
            Mode::Playing => {
                self.live.advance(elapsed, ui);
                if self.live.run().outcome() != Outcome::Cleared
                    || self.live.overtime() < CLEAR_PAUSE
                    || self.live.is_changing()
                {
                    return None;
                }
                self.stop_playing();
                self.offer_solution(ui)
            }
            Mode::Editing if !self.tools.is_busy() => {
                Self::show_report(&ui.jobs.collect(&mut self.check)?, ui)
            }
            _ => None,
        }
    }

    fn tend(&mut self, ui: &mut Ui) {
        // Once a frame, however many cells a stroke has crossed.
        if std::mem::take(&mut self.has_had_input) {
            self.preview();
        }
        if matches!(self.mode, Mode::Playing) {
            return self.live.tend(false, ui);
        }
        self.live.finish_change(ui);
        self.tend_solution(ui);
        let is_guided = self.shows_guides && !STRIP.contains(self.pointer) && !self.tools.is_busy();
        let run = (!self.live.is_changing()).then(|| self.live.run());
        self.canvas.tend(run, is_guided.then(|| self.hovered(ui)), &ui.jobs);
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        let level = &self.document.level;
        if matches!(self.mode, Mode::Playing) {
            self.live.draw(list, ui, &ui.words.level_name(level), Cover::Nothing);
            let way_back = [Label::Keycap("Tab".into()), Label::Words(ui.say("edit"))];
            return Label::draw_row(
                list,
                &way_back,
                IVec2::new(8 + Label::row_width(&way_back) / 2, 10),
                0.9,
            );
        }
        let cell = self.hovered(ui);
        let pointed = match &self.mode {
            Mode::Settings(panel) => Some(panel.cell()),
            Mode::Editing if !STRIP.contains(ui.controls.pointer) && level.map.contains(cell) => {
                Some(cell)
            }
            _ => None,
        };
        let outlined: Vec<Rect> = self
            .tools
            .selection
            .into_iter()
            .chain(pointed.map(|cell| spanning(cell, cell)))
            .collect();
        self.canvas.draw(list, &outlined, ui);
        let notes = [
            pointed.map_or(String::new(), |cell| format!("{}, {}", cell.x, cell.y)),
            if self.document.is_unsaved() { ui.say("unsaved") } else { String::new() },
        ];
        toolbar::draw(list, &self.tools, self.shows_guides, &self.canvas.level_view, notes, ui);
        if self.solution.is_broken() && matches!(self.mode, Mode::Editing) {
            banner(list, &ui.say("solution-broken"), VIEW.y - 44, colour::ROSE);
        }
        if let Some(check) = &self.check {
            progress_banner(list, &ui.say("checking"), check.progress(), VIEW.y - 58);
        }
        match &self.mode {
            Mode::Settings(panel) => panel.draw(list, level, ui),
            Mode::Details(panel) => panel.draw(list, level, ui),
            Mode::Opening { .. } | Mode::Editing | Mode::Playing => {}
        }
    }

    fn pace(&self) -> Pace {
        match self.mode {
            Mode::Playing => self.live.pace(),
            _ if self.tools.is_busy() => Pace::Moving,
            _ => Pace::Still,
        }
    }

    fn music(&self) -> Option<Place> {
        Some(self.document.level.tune())
    }

    fn world(&self) -> Option<&World> {
        Some(self.live.run().world())
    }

    fn is_playing(&self) -> bool {
        matches!(self.mode, Mode::Playing) && !self.live.is_at_table()
    }

    fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Details(_))
    }

    fn takes_drags(&self) -> bool {
        matches!(self.mode, Mode::Editing) || self.live.is_at_table()
    }

    fn objection(&mut self, ui: &mut Ui) -> Option<Next> {
        self.close(ui);
        self.stop_playing();
        self.ask_about_leaving(ui)
    }

    /// An edit that is under way goes into the draft.
    fn close(&mut self, ui: &mut Ui) {
        self.tools.release();
        self.commit(ui);
    }
}
