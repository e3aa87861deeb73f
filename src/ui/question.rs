use std::any::Any;

use glam::ivec2;

use super::{Item, Menu, Next, Reply, Screen, Signal, Ui, dim, panel};
use crate::sim::Rect;
use crate::store::settings::Control;
use crate::view::{Align, DrawList, LINE, Prose, SCREEN, VIEW, art, colour};

const TEXT_WIDTH: i32 = 380;
const MOST_LINES: i32 = 15;

/// A panel with some text and answers, over the screen that asks. The first answer has the focus.
/// The last is the harmless one, which Back gives.
pub struct Question<Route> {
    text: String,
    /// Each with the id of its words.
    answers: Vec<(&'static str, Reply<Route>)>,
    menu: Menu,
    /// It gives the last answer too.
    closed_by: Option<Control>,
}

impl<Route: 'static> Question<Route> {
    pub fn new(text: String) -> Self {
        Self { text, answers: Vec::new(), menu: Menu::default(), closed_by: None }
    }

    pub fn answer<Asker: Any>(
        self,
        id: &'static str,
        then: impl FnOnce(&mut Asker, &mut Ui) -> Option<Next<Route>> + 'static,
    ) -> Self {
        self.answer_if(true, id, then)
    }

    pub fn answer_if<Asker: Any>(
        mut self,
        is_offered: bool,
        id: &'static str,
        then: impl FnOnce(&mut Asker, &mut Ui) -> Option<Next<Route>> + 'static,
    ) -> Self {
        self.answers.extend(is_offered.then(|| (id, Reply::new(then))));
        self
    }

    /// For when a hasty press would lose something: the last answer has the focus.
    pub fn cautious(self) -> Self {
        Self { menu: Menu::at(usize::MAX), ..self }
    }

    /// For one that a control has opened.
    pub fn closed_by(self, control: Control) -> Self {
        Self { closed_by: Some(control), ..self }
    }

    pub fn ask(self) -> Option<Next<Route>> {
        Some(Next::Ask(Box::new(self)))
    }

    /// Asks, with a last answer that does nothing.
    pub fn ask_or(mut self, id: &'static str) -> Option<Next<Route>> {
        self.answers.push((id, Reply::nothing()));
        self.ask()
    }

    fn prose(&self, ui: &Ui) -> Prose<'_> {
        Prose::new(
            &self.text,
            ui.prose_scale(),
            TEXT_WIDTH,
            ivec2(SCREEN.x - 60, MOST_LINES * LINE),
        )
    }

    fn text_area(&self, ui: &Ui) -> Rect {
        let size = self.prose(ui).size;
        Rect::at(ivec2(SCREEN.x - size.x, VIEW.y - size.y - ui.row_step() + 2) / 2, size)
    }

    /// In as many rows as they need.
    fn items(&self, ui: &Ui) -> Vec<Item<usize>> {
        let labels: Vec<String> = self.answers.iter().map(|(id, _)| ui.say(id)).collect();
        let width = labels.iter().map(|label| art().font.width(label) + 24).fold(90, i32::max);
        let (top, a_row) =
            (self.text_area(ui).max.y + 12, ((SCREEN.x - 36) / (width + 4)).max(1) as usize);
        let places = (0..)
            .zip(labels.chunks(a_row))
            .flat_map(|(line, labels)| ui.row(labels.len(), top + line * ui.row_step(), width));
        places
            .zip(&labels)
            .enumerate()
            .map(|(index, (area, label))| Item::button(area, label.clone(), index))
            .collect()
    }
}

impl<Route: 'static> Screen<Route> for Question<Route> {
    fn name(&self) -> &'static str {
        "question"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next<Route>> {
        let (last, closes) =
            (self.answers.len() - 1, self.closed_by.is_some_and(|control| signal.presses(control)));
        let chosen =
            self.menu.choose(&self.items(ui), last, signal, ui).or(closes.then_some(last))?;
        Some(Next::Reply(self.answers.remove(chosen).1))
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        let (text, items) = (self.text_area(ui), self.items(ui));
        let all = items.iter().map(|item| item.area).fold(text, Rect::union);
        dim(list, 0.5);
        panel(list, Rect { min: all.min - ivec2(18, 16), max: all.max + ivec2(18, 14) });
        let align = if self.text.matches('\n').count() > 2 { Align::Left } else { Align::Centre };
        self.prose(ui).draw(list, text.min, align, colour::WAX);
        self.menu.draw(list, &items);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
