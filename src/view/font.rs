use std::collections::HashSet;
use std::sync::LazyLock;

use glam::{IVec2, ivec2};
use image::RgbaImage;
use image::imageops::crop_imm;

use super::art::{embedded_image, embedded_text};
use super::atlas::Packer;
use super::{Colour, DrawList, Picture, Sprite, Style, art, colour, resource_names};
use crate::sim::Rect;

/// The height of a line of text, in pixels.
pub const LINE: i32 = 14;
const CELL: IVec2 = ivec2(12, LINE);
const CELLS_A_ROW: i32 = 85;
const LAST_LATIN: char = '\u{17f}';
const ELLIPSIS: &str = "...";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Font {
    /// Sorted, in the order of the sheet's cells.
    glyphs: Vec<Glyph>,
    /// Loaded only when a player's text needs a letter that is not on the atlas.
    sheet: LazyLock<Picture>,
}

struct Glyph {
    letter: char,
    advance: u8,
    on_atlas: Option<IVec2>,
}

fn load_sheet() -> RgbaImage {
    let mut sheet = embedded_image("font/glyphs.png");
    sheet.pixels_mut().for_each(|pixel| pixel.0 = [255, 255, 255, pixel.0[0]]);
    sheet
}

fn cell_corner(index: usize) -> IVec2 {
    ivec2(index as i32 % CELLS_A_ROW, index as i32 / CELLS_A_ROW) * CELL
}

impl Font {
    /// Latin and the letters of the game's own text go on the atlas. They are a tenth of the sheet.
    pub(super) fn load(packer: &mut Packer) -> Self {
        let own_text: String = resource_names()
            .filter(|name| name.starts_with("text/"))
            .map(|name| embedded_text(&name))
            .collect();
        let own_letters: HashSet<char> = own_text.chars().collect();
        let sheet = load_sheet();
        let glyph = |(index, line): (usize, &str)| {
            let (code, advance) = line.split_once(' ')?;
            let letter = char::from_u32(u32::from_str_radix(code, 16).ok()?)?;
            let on_atlas = (letter <= LAST_LATIN || own_letters.contains(&letter)).then(|| {
                let (at, size) = (cell_corner(index).as_uvec2(), CELL.as_uvec2());
                packer.add(crop_imm(&sheet, at.x, at.y, size.x, size.y).to_image()).min
            });
            Some(Glyph { letter, advance: advance.parse().ok()?, on_atlas })
        };
        let glyphs =
            embedded_text("font/glyphs.txt").lines().enumerate().filter_map(glyph).collect();
        Self { glyphs, sheet: LazyLock::new(|| load_sheet().into()) }
    }

    fn index(&self, letter: char) -> Option<usize> {
        self.glyphs.binary_search_by_key(&letter, |glyph| glyph.letter).ok()
    }

    pub fn has(&self, letter: char) -> bool {
        self.index(letter).is_some()
    }

    fn index_or_stand_in(&self, letter: char) -> usize {
        let stand_in = if letter.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
        self.index(letter).or_else(|| self.index(stand_in)).unwrap_or(0)
    }

    fn advance(&self, letter: char) -> i32 {
        self.glyphs[self.index_or_stand_in(letter)].advance.into()
    }

    pub fn width(&self, text: &str) -> i32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    /// The length in bytes of as much of `text` as fits in `width`.
    fn fitting(&self, text: &str, width: i32) -> usize {
        let mut used = 0;
        let overflows = |&(_, letter): &(usize, char)| {
            used += self.advance(letter);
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
            let index = font.index_or_stand_in(letter);
            let glyph = &font.glyphs[index];
            if letter != ' ' {
                let (picture, corner) = match glyph.on_atlas {
                    Some(corner) => (&art().atlas, corner),
                    None => (&*font.sheet, cell_corner(index)),
                };
                let source = Rect::at(corner, ivec2(glyph.advance.into(), LINE));
                self.sprite_from(
                    picture,
                    Sprite { source, offset: IVec2::ZERO },
                    at,
                    Style::tinted(colour),
                );
            }
            at.x += i32::from(glyph.advance);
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
