//! Drawing text.

use glam::{IVec2, ivec2};

use super::{Colour, DrawList, LINE, Lens, Sprite, Style, art, colour};
use crate::sim::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl DrawList {
    /// One line with a shadow. `at` is on its top edge. Returns its width.
    pub fn text(&mut self, text: &str, at: IVec2, align: Align, colour: Colour) -> i32 {
        let opacity = f32::from(colour.0[3]) / 255.0;
        self.flat_text(text, at + IVec2::ONE, align, colour::INK.faded(opacity));
        self.flat_text(text, at, align, colour)
    }

    pub fn flat_text(&mut self, text: &str, mut at: IVec2, align: Align, colour: Colour) -> i32 {
        let (font, own) = (&art().font, self.own_letters.clone());
        let width = font.width(text);
        at.x -= [0, width / 2, width][align as usize];
        for letter in text.chars() {
            let (sheet, source) = font.glyph(letter, own.as_deref());
            if letter != ' ' {
                let sprite = Sprite { source, offset: IVec2::ZERO };
                self.sprite_from(sheet.unwrap_or(&art().atlas), sprite, at, Style::tinted(colour));
            }
            at.x += source.size().x;
        }
        width
    }

    /// At twice the size.
    pub fn heading(&mut self, text: &str, top_middle: IVec2, colour: Colour) {
        let lens = Lens { origin: self.lens.origin / 2, tile: self.lens.tile * 2 };
        self.through(lens, |list| _ = list.text(text, top_middle / 2, Align::Centre, colour));
    }

    /// Wraps `text` into `area`; what does not fit ends in an ellipsis. Returns the height used.
    pub fn paragraph(&mut self, text: &str, area: Rect, align: Align, colour: Colour) -> i32 {
        let (font, size) = (&art().font, area.size());
        let lines = font.wrap(text, size.x);
        let shown = lines.len().min((size.y / LINE).max(1) as usize);
        let x = [area.min.x, area.centre().x, area.max.x][align as usize];
        for (row, line) in lines.iter().take(shown).enumerate() {
            let is_cut = row + 1 == shown && shown < lines.len();
            let line =
                if is_cut { font.fit(&lines[row..].join(" "), size.x) } else { (*line).to_owned() };
            self.text(&line, ivec2(x, area.min.y + row as i32 * LINE), align, colour);
        }
        shown as i32 * LINE
    }
}
