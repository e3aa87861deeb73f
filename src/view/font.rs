use std::collections::HashSet;
use std::sync::LazyLock;

use glam::{IVec2, ivec2};
use image::RgbaImage;
use image::imageops::crop_imm;

use super::atlas::Packer;
use super::resources::{embedded_image, embedded_text, is_at_hand, resource};
use super::{Picture, resource_names};
use crate::sim::Rect;

/// The height of a line of text, in pixels.
pub const LINE: i32 = 14;
const CELL: IVec2 = ivec2(12, LINE);
const CELLS_A_ROW: i32 = 85;
const LAST_LATIN: char = '\u{17f}';
const ELLIPSIS: &str = "...";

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

const SHEET: &str = "font/glyphs.png";
/// The sheet's first rows, which are all that a browser has to begin with.
const LATIN_SHEET: &str = "font/latin.png";

fn load_sheet(name: &str) -> RgbaImage {
    let mut sheet = embedded_image(name);
    sheet.pixels_mut().for_each(|pixel| pixel.0 = [255, 255, 255, pixel.0[0]]);
    sheet
}

fn cell_corner(index: usize) -> IVec2 {
    ivec2(index as i32 % CELLS_A_ROW, index as i32 / CELLS_A_ROW) * CELL
}

impl Font {
    /// Latin and the letters of the game's own text go on the atlas. They are a tenth of the sheet.
    pub(super) fn load(packer: &mut Packer) -> Self {
        let has_all = resource(SHEET).is_some();
        let own_text: String = resource_names()
            .filter(|name| has_all && name.starts_with("text/"))
            .map(|name| embedded_text(&name))
            .collect();
        let own_letters: HashSet<char> = own_text.chars().collect();
        let sheet = load_sheet(if has_all { SHEET } else { LATIN_SHEET });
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
        Self { glyphs, sheet: LazyLock::new(|| load_sheet(SHEET).into()) }
    }

    /// The picture that a letter is on, unless that is the atlas, and where.
    pub(super) fn glyph(&self, letter: char) -> (Option<&Picture>, Rect) {
        let mut index = self.index_or_stand_in(letter);
        if self.glyphs[index].on_atlas.is_none() && !is_at_hand(SHEET) {
            index = self.index_or_stand_in(' ');
        }
        let Glyph { advance, on_atlas, .. } = self.glyphs[index];
        let source = Rect::at(on_atlas.unwrap_or(cell_corner(index)), ivec2(advance.into(), LINE));
        (on_atlas.is_none().then(|| &*self.sheet), source)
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
