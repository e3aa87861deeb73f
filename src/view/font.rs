use std::sync::OnceLock;

use glam::{IVec2, ivec2};
use image::{GrayImage, Rgba, RgbaImage};

use super::Picture;
use super::atlas::Packer;
use super::resources::{embedded_text, is_at_hand, resource};
use crate::sim::Rect;

/// The height of a line of text, in pixels.
pub const LINE: i32 = 14;
const CELL: IVec2 = ivec2(12, LINE);
const CELLS_A_ROW: i32 = 85;
/// Latin, Greek, Cyrillic and their punctuation come before this.
const LAST_LATIN: char = '\u{21ff}';
const ELLIPSIS: &str = "...";

pub struct Font {
    /// Sorted, in the order of the sheet's cells.
    glyphs: Vec<Glyph>,
    /// Loaded only when a player's text needs a letter that is neither on the atlas nor their language's own.
    sheet: OnceLock<Picture>,
}

/// The letters of a translation that are not on the atlas, in that language's own forms.
#[derive(Debug)]
pub struct OwnLetters {
    /// Sorted, in the order of the sheet's cells.
    letters: Vec<char>,
    sheet: Picture,
}

impl OwnLetters {
    /// None for a language that needs none.
    pub fn of(tag: &str) -> Option<Self> {
        let list = crate::text::decode(&resource(&format!("text/{tag}/letters.txt"))?).ok()?;
        let sheet = whole_sheet(&format!("text/{tag}/letters.png"));
        Some(Self { letters: list.lines().flat_map(str::chars).collect(), sheet })
    }
}

struct Glyph {
    letter: char,
    advance: u8,
    on_atlas: Option<IVec2>,
}

const SHEET: &str = "font/glyphs.png";
/// The sheet's first rows, which go on the atlas.
const LATIN_SHEET: &str = "font/latin.png";

fn load_sheet(name: &str) -> GrayImage {
    let sheet = image::load_from_memory(&resource(name).unwrap_or_default());
    sheet.unwrap_or_else(|error| panic!("resources/{name}: {error}")).into_luma8()
}

/// White, and as opaque as that `area` of the sheet is bright.
fn inked(sheet: &GrayImage, area: Rect) -> RgbaImage {
    let (corner, size) = (area.min.as_uvec2(), area.size().as_uvec2());
    RgbaImage::from_fn(size.x, size.y, |x, y| {
        Rgba([255, 255, 255, sheet[(corner.x + x, corner.y + y)].0[0]])
    })
}

fn whole_sheet(name: &str) -> Picture {
    let sheet = load_sheet(name);
    inked(&sheet, Rect::new(0, 0, sheet.width() as i32, sheet.height() as i32)).into()
}

fn cell_corner(index: usize) -> IVec2 {
    ivec2(index as i32 % CELLS_A_ROW, index as i32 / CELLS_A_ROW) * CELL
}

impl Font {
    pub(super) fn load(packer: &mut Packer) -> Self {
        let sheet = load_sheet(LATIN_SHEET);
        let glyph = |(index, line): (usize, &str)| {
            let (code, advance) = line.split_once(' ')?;
            let letter = char::from_u32(u32::from_str_radix(code, 16).ok()?)?;
            let advance: u8 = advance.parse().ok()?;
            let area = Rect::at(cell_corner(index), ivec2(advance.into(), LINE));
            let on_atlas = (letter <= LAST_LATIN).then(|| packer.add(inked(&sheet, area)).min);
            Some(Glyph { letter, advance, on_atlas })
        };
        let glyphs =
            embedded_text("font/glyphs.txt").lines().enumerate().filter_map(glyph).collect();
        Self { glyphs, sheet: OnceLock::new() }
    }

    /// The picture that a letter is on, unless that is the atlas, and where.
    pub(super) fn glyph<'a>(
        &'a self,
        letter: char,
        own: Option<&'a OwnLetters>,
    ) -> (Option<&'a Picture>, Rect) {
        let index = self.index_or_stand_in(letter);
        let Glyph { letter, advance, on_atlas } = self.glyphs[index];
        let at = |corner| Rect::at(corner, ivec2(advance.into(), LINE));
        if let Some(corner) = on_atlas {
            (None, at(corner))
        } else if let Some(own) = own
            && let Ok(index) = own.letters.binary_search(&letter)
        {
            (Some(&own.sheet), at(cell_corner(index)))
        } else if self.sheet.get().is_some() || is_at_hand(SHEET) {
            (Some(self.sheet.get_or_init(|| whole_sheet(SHEET))), at(cell_corner(index)))
        } else {
            self.glyph(' ', None)
        }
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
