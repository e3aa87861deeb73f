use glam::ivec2;
use keyboard_types::Code;

use crate::sim::Rect;
use crate::text::printable;
use crate::ui::{Input, Signal};
use crate::view::{Align, DrawList, LINE, art, colour};

/// One line of text being typed, by keys or through an input method.
#[derive(Clone, Debug, Default)]
pub struct TextField {
    before_caret: String,
    after_caret: String,
    /// What the input method has not committed yet.
    composing: String,
    most: usize,
}

impl TextField {
    /// `most` is in letters.
    pub fn new(text: &str, most: usize) -> Self {
        Self { before_caret: text.to_owned(), most, ..Self::default() }
    }

    pub fn text(&self) -> String {
        self.before_caret.clone() + &self.after_caret
    }

    pub fn insert(&mut self, text: &str) {
        let room = self.most.saturating_sub(self.text().chars().count());
        self.before_caret.extend(text.chars().filter(|letter| !letter.is_control()).take(room));
    }

    pub fn rub_out(&mut self) {
        self.before_caret.pop();
    }

    /// Returns whether the signal was the field's. With `arrows`, left and right move the caret.
    pub fn handle(&mut self, signal: &Signal, arrows: bool) -> bool {
        let next = |after: &mut String| (!after.is_empty()).then(|| after.remove(0));
        match (&signal.input, signal.repeating_key().map(|key| key.code)) {
            (Input::Text(text), _) => {
                self.composing.clear();
                self.insert(text);
            }
            (Input::Pasted(text), _) => {
                let words: Vec<&str> = text.split_whitespace().take(self.most).collect();
                self.insert(&words.join(" "));
            }
            (Input::Composing(text), _) => self.composing.clone_from(text),
            // While it composes, the keys are the input method's.
            (_, Some(_)) if !self.composing.is_empty() => {}
            (_, Some(Code::Backspace)) => self.rub_out(),
            (_, Some(Code::Delete)) => _ = next(&mut self.after_caret),
            (_, Some(Code::ArrowLeft)) if arrows => {
                if let Some(letter) = self.before_caret.pop() {
                    self.after_caret.insert(0, letter);
                }
            }
            (_, Some(Code::ArrowRight)) if arrows => {
                self.before_caret.extend(next(&mut self.after_caret))
            }
            (_, Some(Code::Home)) => {
                self.after_caret.insert_str(0, &std::mem::take(&mut self.before_caret))
            }
            (_, Some(Code::End)) => self.before_caret += &std::mem::take(&mut self.after_caret),
            _ => return false,
        }
        true
    }

    pub fn draw(&self, list: &mut DrawList, area: Rect, focused: bool) {
        list.fill(area, colour::INK);
        list.outline(area, if focused { colour::GOLD } else { colour::SLATE });
        let (font, room) = (&art().font, area.size().x - 10);
        let mut at = ivec2(area.min.x + 4, area.centre().y - LINE / 2);
        if !focused {
            list.text(&font.fit(&printable(&self.text()), room), at, Align::Left, colour::WAX);
            return;
        }
        // The start scrolls away to keep the caret in sight.
        let (before, composing) =
            (printable(&self.before_caret), font.fit(&printable(&self.composing), room / 2));
        let mut tails = before.char_indices().map(|(offset, _)| &before[offset..]);
        let shown = tails
            .find(|tail| font.width(tail) + font.width(&composing) <= room - 24)
            .unwrap_or_default();
        at.x += list.text(shown, at, Align::Left, colour::WHITE);
        let underlined = list.text(&composing, at, Align::Left, colour::GOLD);
        list.fill(Rect::new(at.x, at.y + LINE, underlined, 1), colour::GOLD);
        at.x += underlined;
        list.fill(Rect::new(at.x, at.y + 1, 1, LINE - 1), colour::GOLD);
        list.text(
            &font.fit(&printable(&self.after_caret), area.max.x - 4 - at.x),
            at + ivec2(1, 0),
            Align::Left,
            colour::WHITE,
        );
    }
}
