use glam::{IVec2, ivec2};
use image::imageops::crop_imm;

use super::art::{embedded_image, embedded_text};
use super::atlas::Packer;
use super::{Colour, DrawList, Picture, Sprite, Style, art, colour};
use crate::sim::Rect;

/// The height of a line of text, in pixels.
pub const LINE: i32 = 14;
const CELL: IVec2 = ivec2(12, LINE);
const CELLS_A_ROW: i32 = 85;
/// These rows, which have the Latin letters, go on the atlas. The rest are most of the sheet, and
/// are a picture of their own that only a player who reads them has to load on to the GPU.
const ATLAS_ROWS: i32 = 4;
const ELLIPSIS: &str = "...";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Font {
    /// Each letter and its advance, sorted, in the order of the sheet's cells.
    glyphs: Vec<(char, u8)>,
    on_atlas: Rect,
    sheet: Picture,
}

impl Font {
    pub(super) fn load(packer: &mut Packer) -> Self {
        let mut sheet = embedded_image("font/glyphs.png");
        sheet.pixels_mut().for_each(|pixel| pixel.0 = [255, 255, 255, pixel.0[0]]);
        let glyph = |line: &str| {
            let (code, advance) = line.split_once(' ')?;
            Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, advance.parse().ok()?))
        };
        Self {
            glyphs: embedded_text("font/glyphs.txt").lines().filter_map(glyph).collect(),
            on_atlas: packer
                .add(crop_imm(&sheet, 0, 0, sheet.width(), (ATLAS_ROWS * LINE) as u32).to_image()),
            sheet: sheet.into(),
        }
    }

    fn index(&self, letter: char) -> Option<usize> {
        self.glyphs.binary_search_by_key(&letter, |&(letter, _)| letter).ok()
    }

    pub fn has(&self, letter: char) -> bool {
        self.index(letter).is_some()
    }

    /// Its place on the sheet, as wide as its advance.
    fn glyph(&self, letter: char) -> Rect {
        let stand_in = if letter.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
        let index = self.index(letter).or_else(|| self.index(stand_in)).unwrap_or(0);
        let cell = ivec2(index as i32 % CELLS_A_ROW, index as i32 / CELLS_A_ROW);
        Rect::at(cell * CELL, ivec2(self.glyphs[index].1.into(), LINE))
    }

    pub fn width(&self, text: &str) -> i32 {
        text.chars().map(|letter| self.glyph(letter).size().x).sum()
    }

    /// The length in bytes of as much of `text` as fits in `width`.
    fn fitting(&self, text: &str, width: i32) -> usize {
        let mut used = 0;
        let overflows = |&(_, letter): &(usize, char)| {
            used += self.glyph(letter).size().x;
            used > width
        };
        text.char_indices().find(overflows).map_or(text.len(), |(offset, _)| offset)
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub fn fit(&self, text: &str, width: i32) -> String {
        if self.fitting(text, width) == text.len() {
            return text.to_owned();
        }
        text[..self.fitting(text, width - self.width(ELLIPSIS))].trim_end().to_owned() + ELLIPSIS
    }

    /// Breaks where Unicode allows, or anywhere in a word that is too long for a line.
    pub fn wrap<'a>(&self, mut text: &'a str, width: i32) -> Vec<&'a str> {
        use unicode_linebreak::{BreakOpportunity, linebreaks};
        let mut lines = Vec::new();
        while let Some(first) = text.chars().next() {
            let room = self.fitting(text, width).max(first.len_utf8());
            let mut end = None;
            for (offset, kind) in
                linebreaks(text).take_while(|&(offset, _)| text[..offset].trim_end().len() <= room)
            {
                end = Some(offset);
                if kind == BreakOpportunity::Mandatory {
                    break;
                }
            }
            let (line, rest) = text.split_at(end.unwrap_or(room));
            lines.push(line.trim_end());
            text = rest;
        }
        lines
    }
}

impl DrawList {
    /// One line with a shadow. `at` is on its top edge. Returns its width.
    pub fn text(&mut self, text: &str, at: IVec2, align: Align, colour: Colour) -> i32 {
        let opacity = f32::from(colour.0[3]) / 255.0;
        self.flat_text(text, at + IVec2::ONE, align, colour::INK.faded(opacity));
        self.flat_text(text, at, align, colour)
    }

    pub fn flat_text(&mut self, text: &str, mut at: IVec2, align: Align, colour: Colour) -> i32 {
        let font = &art().font;
        let width = font.width(text);
        at.x -= [0, width / 2, width][align as usize];
        for letter in text.chars() {
            let source = font.glyph(letter);
            if letter != ' ' {
                let (picture, source) = match source.max.y <= font.on_atlas.size().y {
                    true => (&art().atlas, source.moved(font.on_atlas.min)),
                    false => (&font.sheet, source),
                };
                self.sprite_from(
                    picture,
                    Sprite { source, offset: IVec2::ZERO },
                    at,
                    Style::tinted(colour),
                );
            }
            at.x += source.size().x;
        }
        width
    }

    /// At twice the size.
    pub fn heading(&mut self, text: &str, top_middle: IVec2, colour: Colour) {
        let lens = super::Lens { origin: self.lens.origin / 2, tile: self.lens.tile * 2 };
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
