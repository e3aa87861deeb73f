use glam::ivec2;

use super::{BUTTON, Item, Menu, dim, panel, row};
use crate::sim::Rect;
use crate::ui::context::Context;
use crate::ui::controls::Signal;
use crate::view::{Align, DrawList, LINE, SCREEN, VIEW, art, colour};

const TEXT_WIDTH: i32 = 380;
const MOST_LINES: i32 = 15;

/// A panel with some text and a row of answers. The last answer is the harmless one, which Back gives.
pub struct Question<A> {
    text: String,
    answers: Vec<(String, A)>,
    menu: Menu,
}

impl<A: Clone> Question<A> {
    /// `answers` are message ids. The first has the focus.
    pub fn new(text: String, answers: &[(&str, A)], context: &Context) -> Self {
        Self {
            text,
            answers: answers.iter().map(|(id, answer)| (context.say(id), answer.clone())).collect(),
            menu: Menu::default(),
        }
    }

    /// For when a hasty press would lose something: the last answer has the focus.
    pub fn cautious(self) -> Self {
        Self { menu: Menu::at(self.answers.len() - 1), ..self }
    }

    fn text_area(&self) -> Rect {
        let height = (art().font.wrap(&self.text, TEXT_WIDTH).len() as i32).min(MOST_LINES) * LINE;
        Rect::new((SCREEN.x - TEXT_WIDTH) / 2, (VIEW.y - height - BUTTON) / 2, TEXT_WIDTH, height)
    }

    fn items(&self) -> Vec<Item<A>> {
        let width =
            self.answers.iter().map(|(label, _)| art().font.width(label) + 24).fold(90, i32::max);
        let places = row(self.answers.len(), self.text_area().max.y + 12, width);
        places
            .zip(&self.answers)
            .map(|(area, (label, answer))| Item::button(area, label.clone(), answer.clone()))
            .collect()
    }

    pub fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<A> {
        let pressed = self.menu.handle(&self.items(), signal, context).map(|(answer, _)| answer);
        pressed.or_else(|| {
            self.answers.last().filter(|_| signal.is_back()).map(|(_, answer)| answer.clone())
        })
    }

    pub fn draw(&self, list: &mut DrawList) {
        let (text, items) = (self.text_area(), self.items());
        let all = items.iter().map(|item| item.area).fold(text, Rect::union);
        dim(list, 0.5);
        panel(list, Rect { min: all.min - ivec2(18, 16), max: all.max + ivec2(18, 14) });
        list.paragraph(
            &self.text,
            text,
            if self.text.matches('\n').count() > 2 { Align::Left } else { Align::Centre },
            colour::WAX,
        );
        self.menu.draw(list, &items);
    }
}
