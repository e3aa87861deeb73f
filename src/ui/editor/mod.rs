//! The level editor.

mod canvas;
mod checking;
mod details_panel;
mod document;
mod edits;
mod overlays;
mod questions;
mod settings_panel;
mod toolbar;
mod tools;

use std::time::Duration;

use glam::{IVec2, Vec2};

use self::canvas::Canvas;
use self::details_panel::DetailsPanel;
pub use self::document::Document;
use self::edits::spanning;
use self::questions::Answer;
use self::settings_panel::SettingsPanel;
use self::toolbar::Command;
use self::tools::{Tool, Tools};
use super::context::Context;
use super::controls::{Input, Label, Signal};
use super::notices::banner;
use super::play::{PAUSE_BUTTON, Retelling, Session};
use super::screen::{Next, Pace, Screen};
use super::task::Task;
use super::widgets::{Question, STRIP};
use crate::check::Report;
use crate::level::{MAX_MECHANISMS, Place};
use crate::run::Run;
use crate::sim::{Arena, Outcome, Rect, World};
use crate::store::DraftPlace;
use crate::store::settings::{Control, MouseButton, Source};
use crate::view::{DrawList, VIEW, colour};

/// In the picture's pixels, for each press or repeat of an arrow key.
const PAN_STEP: f32 = 32.0;
const CLEAR_PAUSE: Duration = Duration::from_millis(600);

enum Mode {
    Editing,
    Playing,
    Settings(SettingsPanel),
    Details(DetailsPanel),
    Asking(Question<Answer>),
}

pub struct Editor {
    document: Document,
    mode: Mode,
    tools: Tools,
    canvas: Canvas,
    shows_guides: bool,
    /// Where the pointer last was, for dragging the view.
    pointer: IVec2,
    /// The test run, which lives on through edits.
    session: Session,
    retelling: Retelling,
    check: Option<Task<Report>>,
    draft_place: Option<DraftPlace>,
    /// The save under way is the one before leaving.
    leaving: bool,
}

impl Editor {
    /// With no document, a new level.
    pub fn new(document: Option<Document>, context: &mut Context) -> Self {
        let is_new = document.is_none();
        let mut editor = Self::of(document.unwrap_or_default());
        editor.offer_draft(is_new, context);
        if matches!(editor.mode, Mode::Editing) {
            context.tell("editor-welcome", &[]);
        }
        editor
    }

    fn of(document: Document) -> Self {
        let run = Run::new(Arena::of(document.level.clone()));
        Self {
            document,
            mode: Mode::Editing,
            tools: Tools::default(),
            canvas: Canvas::new(&run),
            shows_guides: false,
            pointer: IVec2::ZERO,
            session: Session::new(run),
            retelling: Retelling::default(),
            check: None,
            draft_place: None,
            leaving: false,
        }
    }

    /// Shows the level as it now is, with the recorded turns played out in it. Returns whether it differed.
    fn refresh(&mut self) -> bool {
        let differs = self.document.tidy() && self.document.level != self.session.run.arena().level;
        if differs {
            self.session = Session::new(
                self.retelling.in_level(&self.session.run, self.document.level.clone()),
            );
            self.canvas.show(&self.session.run);
            self.check = None;
        }
        differs
    }

    fn commit(&mut self, context: &mut Context) {
        let changed = self.document.level != *self.document.committed();
        if !self.document.commit() {
            context.tell("too-many", &[("mechanisms", &MAX_MECHANISMS), ("lifts", &64)]);
        }
        if self.refresh() || changed {
            self.write_draft(context);
        }
    }

    fn hovered(&self, context: &Context) -> IVec2 {
        self.canvas.cell_under(context.controls.pointer)
    }

    fn open_settings(&mut self, cell: IVec2, context: &mut Context) {
        match SettingsPanel::open(&self.document.level, cell, context.controls.pointer, context) {
            Some(panel) => self.mode = Mode::Settings(panel),
            None => context.tell("nothing-to-set", &[]),
        }
    }

    fn handle_editing(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        let (pointer, cell) = (context.controls.pointer, self.hovered(context));
        let pans = [Source::Mouse(MouseButton::Middle), Source::Key("Space")]
            .into_iter()
            .any(|source| context.controls.is_down(source));
        match signal.input {
            Input::Pointer(_) if pans => self.canvas.pan((self.pointer - pointer).as_vec2()),
            Input::Pointer(_) if cell != self.canvas.cell_under(self.pointer) => {
                self.tools.drag_to(&mut self.document, cell)
            }
            Input::Wheel(notches) => self.canvas.zoom(notches.signum(), pointer),
            Input::Mouse(MouseButton::Middle, _) => {}
            Input::Mouse(MouseButton::Left, true)
                if STRIP.contains(pointer) && !self.tools.is_busy() =>
            {
                let item =
                    toolbar::items(context).into_iter().find(|item| item.area.contains(pointer))?;
                context.sound("menu-move");
                return self.obey(item.action, context);
            }
            Input::Mouse(_, true) if pans || STRIP.contains(pointer) => {}
            Input::Mouse(MouseButton::Left, true) if self.tools.tool == Tool::Settings => {
                self.open_settings(cell, context)
            }
            Input::Mouse(button, true) => {
                self.tools.press(&mut self.document, cell, button == MouseButton::Right)
            }
            Input::Mouse(_, false) | Input::Focus(false) => {
                let placed = self.tools.release();
                self.commit(context);
                placed
                    .filter(|&cell| edits::object_at(&self.document.level, cell).is_some())
                    .into_iter()
                    .for_each(|cell| self.open_settings(cell, context));
            }
            _ if signal.is_back() && !self.tools.cancel(&mut self.document) => {
                return self.obey(Command::Leave, context);
            }
            _ if self.tools.is_busy() => {}
            _ => match (toolbar::shortcut(signal, context), signal.nav) {
                (Some(command), _) => return self.obey(command, context),
                (_, Some(super::controls::Nav::Move(way))) => {
                    self.canvas.pan(way.step().as_vec2() * Vec2::splat(PAN_STEP))
                }
                _ => {}
            },
        }
        None
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let cell = self.hovered(context);
        match command {
            Command::Tool(tool) => self.tools.take_up(tool),
            Command::Choose(piece) => self.tools.choose(piece),
            Command::Undo => _ = self.document.undo(),
            Command::Redo => _ = self.document.redo(),
            Command::Zoom(steps) => self.canvas.zoom(steps, VIEW / 2),
            Command::Guides => self.shows_guides ^= true,
            Command::Details => {
                self.mode = Mode::Details(DetailsPanel::new(&self.document.level, false))
            }
            Command::Copy | Command::Cut | Command::Delete => {
                if command != Command::Delete {
                    self.tools.copy(&self.document);
                }
                self.tools
                    .selection
                    .filter(|_| command != Command::Copy)
                    .into_iter()
                    .for_each(|area| edits::erase(&mut self.document.level, area));
            }
            Command::Paste => {
                self.tools.start_pasting(&mut self.document, cell);
                return None;
            }
            Command::SelectAll => {
                (self.tools.tool, self.tools.selection) =
                    (Tool::Select, Some(Rect::at(IVec2::ZERO, self.document.level.map.size())))
            }
            Command::Play if self.document.level.start().is_none() => {
                context.tell("check-no-start", &[])
            }
            Command::Play => {
                if self.session.run.outcome() == Outcome::Cleared {
                    self.session.change(Run::retry);
                }
                self.mode = Mode::Playing;
            }
            Command::Check if self.check.take().is_some() => {}
            Command::Check => {
                self.check = context
                    .opened(self.document.solution())
                    .map(|solution| checking::start(self.document.level.clone(), solution))
            }
            Command::Save => return self.save(true, context),
            Command::Leave => return (!self.ask_about_leaving(context)).then_some(Next::Back),
        }
        self.commit(context);
        self.tools.selection = self
            .tools
            .selection
            .map(|area| area.intersection(Rect::at(IVec2::ZERO, self.document.level.map.size())));
        None
    }

    fn handle_playing(&mut self, signal: &Signal, context: &mut Context) {
        let on_button = signal.input == Input::Mouse(MouseButton::Left, true)
            && PAUSE_BUTTON.contains(context.controls.pointer);
        if signal.key().is_some_and(|key| key.position == "Tab")
            || signal.presses(Control::Pause)
            || signal.is_interruption()
            || on_button
        {
            self.session.change(|_| ());
            self.canvas.show(&self.session.run);
            self.mode = Mode::Editing;
        } else {
            self.session.handle(signal, context);
        }
    }

    fn show_report(&mut self, report: &Report, context: &mut Context) {
        let watch = report
            .shortcut()
            .map(|script| ("watch-shortcut", Answer::WatchShortcut(script.clone())));
        let answers: Vec<_> = watch.into_iter().chain([("back", Answer::Cancel)]).collect();
        self.ask(checking::describe(report, context), &answers, context);
        (self.check, context.changed) = (None, true);
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        match self.mode {
            Mode::Editing => "editor",
            Mode::Playing => "editor-play",
            Mode::Settings(_) | Mode::Details(_) => "editor-panel",
            Mode::Asking(_) => "question",
        }
    }

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        let (was_open, still_open, next) = match &mut self.mode {
            Mode::Editing => (false, false, self.handle_editing(signal, context)),
            Mode::Playing => {
                self.handle_playing(signal, context);
                return None;
            }
            Mode::Asking(question) => {
                return question
                    .handle(signal, context)
                    .and_then(|answer| self.answer(answer, context));
            }
            Mode::Settings(panel) => {
                (true, panel.handle(&mut self.document.level, signal, context), None)
            }
            Mode::Details(panel) => (true, panel.handle(&mut self.document, signal, context), None),
        };
        self.pointer = context.controls.pointer;
        if self.refresh() && was_open {
            self.write_draft(context);
        }
        if was_open && !still_open {
            let then_save = matches!(std::mem::replace(&mut self.mode, Mode::Editing), Mode::Details(panel) if panel.then_save);
            self.commit(context);
            self.leaving &= then_save;
            return then_save.then(|| self.save(false, context))?;
        }
        let guided = self.shows_guides && !STRIP.contains(self.pointer) && !self.tools.is_busy();
        self.canvas.guide_from(guided.then(|| self.hovered(context)));
        next
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Next> {
        match self.mode {
            Mode::Playing => {
                self.session.advance(elapsed, context);
                if self.session.run.outcome() == Outcome::Cleared
                    && self.session.overtime() >= CLEAR_PAUSE
                {
                    self.canvas.show(&self.session.run);
                    self.offer_solution(context);
                }
            }
            Mode::Editing if !self.tools.is_busy() => {
                if let Some(report) = self.check.as_mut().and_then(Task::result) {
                    self.show_report(&report, context);
                }
            }
            _ => {}
        }
        None
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let level = &self.document.level;
        if matches!(self.mode, Mode::Playing) {
            self.session.draw(list, context, &context.words.level_name(level), false);
            let way_back = [Label::Keycap("Tab".into()), Label::Words(context.say("edit"))];
            return Label::draw_row(
                list,
                &way_back,
                IVec2::new(8 + Label::row_width(&way_back) / 2, 10),
                0.9,
            );
        }
        let cell = self.hovered(context);
        let pointed = match &self.mode {
            Mode::Settings(panel) => Some(panel.cell()),
            Mode::Editing
                if !STRIP.contains(context.controls.pointer) && level.map.contains(cell) =>
            {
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
        self.canvas.draw(list, &outlined, context);
        let notes = [
            pointed.map_or(String::new(), |cell| format!("{}, {}", cell.x, cell.y)),
            if self.document.is_unsaved() { context.say("unsaved") } else { String::new() },
        ];
        toolbar::draw(
            list,
            &self.tools,
            self.shows_guides,
            &self.canvas.level_view,
            notes,
            context,
        );
        if self.check.is_some() {
            banner(list, &context.say("checking"), VIEW.y - 50, colour::WAX);
        }
        match &self.mode {
            Mode::Settings(panel) => panel.draw(list, level, context),
            Mode::Details(panel) => panel.draw(list, level, context),
            Mode::Asking(question) => question.draw(list),
            Mode::Editing | Mode::Playing => {}
        }
    }

    fn pace(&self) -> Pace {
        match self.mode {
            Mode::Playing if !self.session.is_waiting() => Pace::Moving,
            _ if self.check.is_some() => Pace::Watching,
            _ => Pace::Still,
        }
    }

    fn music(&self) -> Option<Place> {
        Some(self.document.level.place)
    }

    fn world(&self) -> Option<&World> {
        Some(self.session.run.world())
    }

    fn is_playing(&self) -> bool {
        matches!(self.mode, Mode::Playing)
    }

    fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Details(_))
    }

    fn objects_to_closing(&mut self, context: &mut Context) -> bool {
        self.tools.release();
        self.commit(context);
        self.ask_about_leaving(context)
    }
}
