//! What the pointer, the toolbar and its shortcuts do while a level is being drawn.

use keyboard_types::Code;

use super::toolbar::Command;
use super::tools::Tool;
use super::{Editor, checking, edits, toolbar};
use crate::level::{Clipping, Level};
use crate::screens::route::Next;
use crate::sim::Rect;
use crate::store::settings::{MouseButton, Source};
use crate::text::decode;
use crate::ui::{Gesture, Input, Nav, Request, STRIP, Signal, Ui, Waiting};
use crate::view::VIEW;

/// In the picture's pixels, for each press or repeat of an arrow key.
const PAN_STEP: f32 = 32.0;

impl Editor {
    pub(super) fn handle_editing(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        let (pointer, cell) = (ui.controls.pointer, self.hovered(ui));
        let pans = [Source::Mouse(MouseButton::Middle), Source::Key(Code::Space)]
            .into_iter()
            .any(|source| ui.controls.is_down(source));
        match signal.input {
            Input::Pointer(_) if pans => self.canvas.pan((self.pointer - pointer).as_vec2()),
            Input::Pointer(_) if self.is_steering => _ = self.canvas.go_by_overview(pointer),
            Input::Pasted(ref text) => {
                // As it stands first, since a row of water looks like the fence round a block of code.
                let unfenced = |_| decode(text.as_bytes()).and_then(|text| Clipping::parse(&text));
                match Clipping::parse(text).or_else(unfenced) {
                    Ok(clipping) => self.tools.start_pasting(&mut self.document, clipping, cell),
                    Err(error) => {
                        ui.warn("paste-failed", &[("cause", &ui.words.explain(&error.to_string()))])
                    }
                }
            }
            Input::Pointer(_) if cell != self.canvas.cell_under(self.pointer) => {
                self.tools.drag_to(&mut self.document, cell)
            }
            Input::Wheel(notches) if STRIP.contains(pointer) && !self.tools.is_busy() => {
                return self.obey(Command::TurnPage(-notches.signum()), ui);
            }
            Input::Wheel(notches) => self.canvas.zoom(notches.signum(), pointer),
            Input::Mouse(MouseButton::Middle | MouseButton::Back | MouseButton::Forward, _) => {}
            Input::Mouse(MouseButton::Left, true)
                if STRIP.contains(pointer) && !self.tools.is_busy() =>
            {
                let item = toolbar::items(self.tools.page, ui)
                    .into_iter()
                    .find(|item| item.area.contains(pointer))?;
                ui.sound("menu-move");
                return self.obey(item.action, ui);
            }
            Input::Mouse(_, true) if pans || STRIP.contains(pointer) => {}
            Input::Mouse(MouseButton::Left, true)
                if !self.tools.is_busy() && self.canvas.go_by_overview(pointer) =>
            {
                self.is_steering = true
            }
            Input::Mouse(MouseButton::Left, true) if self.tools.tool == Tool::Settings => {
                return self.open_settings(cell, ui);
            }
            Input::Mouse(button, true) => {
                self.tools.press(&mut self.document, cell, button == MouseButton::Right)
            }
            Input::Mouse(_, false) | Input::Focus(false) => {
                self.is_steering = false;
                let placed = self.tools.release();
                self.commit(ui);
                if let Some(cell) =
                    placed.filter(|&cell| edits::object_at(&self.document.level, cell).is_some())
                {
                    return self.open_settings(cell, ui);
                }
            }
            _ if signal.is_back() => {
                let was_busy = self.tools.cancel(&mut self.document);
                return if was_busy { None } else { self.obey(Command::Leave, ui) };
            }
            _ if self.tools.is_busy() => {}
            _ => match (toolbar::shortcut(signal, ui), signal.nav) {
                (Some(command), _) => return self.obey(command, ui),
                (_, Some(Nav::Move(way))) => self.canvas.pan(way.step().as_vec2() * PAN_STEP),
                _ => {}
            },
        }
        None
    }

    fn obey(&mut self, command: Command, ui: &mut Ui) -> Option<Next> {
        let whole = |level: &Level| Rect::of_map(&level.map);
        match command {
            Command::Tool(tool) => self.tools.take_up(tool),
            Command::Choose(piece) => self.tools.choose(piece),
            Command::TurnPage(step) => {
                self.tools.page = Gesture::Step(step).wrap(self.tools.page, toolbar::pages(ui))
            }
            Command::Undo => self.document.undo(),
            Command::Redo => self.document.redo(),
            Command::Zoom(steps) => self.canvas.zoom(steps, VIEW / 2),
            Command::Guides => self.shows_guides ^= true,
            Command::Details => self.open_details(false),
            Command::Copy | Command::Cut | Command::Delete => {
                let copied = self.tools.copy(&self.document).filter(|_| command != Command::Delete);
                ui.feedback
                    .requests
                    .extend(copied.map(|clipping| Request::Copy(clipping.to_string())));
                if let Some(area) = self.tools.selection.filter(|_| command != Command::Copy) {
                    edits::erase(&mut self.document.level, area);
                }
            }
            Command::SelectAll => {
                (self.tools.tool, self.tools.selection) =
                    (Tool::Select, Some(whole(&self.document.level)))
            }
            Command::Play => self.play(ui),
            Command::Check if self.check.is_some() => self.check = None,
            Command::Check => return self.start_check(),
            Command::Save => return self.name_and_save(false, ui),
            Command::SaveAs => return self.ask_for_new_name(ui),
            Command::More => return self.offer_more(ui),
            Command::Overview => self.canvas.shows_overview ^= true,
            Command::Leave => return self.ask_about_leaving(ui).or(Some(Next::Back)),
        }
        self.commit(ui);
        self.tools.selection =
            self.tools.selection.map(|area| area.intersection(whole(&self.document.level)));
        None
    }

    fn start_check(&self) -> Option<Next> {
        let file = self.document.as_file();
        Waiting::to_open(
            self.store.read(move |_| file.solution()),
            |editor: &mut Self, solution, ui| {
                editor.check =
                    Some(checking::start(editor.document.level.clone(), solution, &ui.jobs));
                None
            },
        )
    }
}
