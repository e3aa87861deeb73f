use std::time::Duration;

use glam::ivec2;

use crate::sim::Rect;
use crate::text::printable;
use crate::view::{Align, Colour, DrawList, LINE, Prose, SCREEN, art, colour};

const WIDTH: i32 = 520;
const MOST: usize = 3;
const MOST_LINES: i32 = 6;

/// Short messages at the top of the picture, which go by themselves.
#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
}

struct Notice {
    text: String,
    colour: Colour,
    left: Duration,
}

impl Notices {
    pub fn tell(&mut self, text: String) {
        self.shown.retain(|notice| notice.colour != colour::WAX);
        self.add(&text, colour::WAX, Duration::from_secs(3));
    }

    pub fn warn(&mut self, text: String) {
        self.add(&text, colour::ROSE, Duration::from_secs(12));
    }

    fn add(&mut self, text: &str, colour: Colour, left: Duration) {
        let text = printable(text);
        self.shown.retain(|notice| notice.text != text);
        self.shown.push(Notice { text, colour, left });
        self.shown.drain(..self.shown.len().saturating_sub(MOST));
    }

    /// Returns whether any has gone.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let before = self.shown.len();
        self.shown.retain_mut(|notice| {
            notice.left.checked_sub(elapsed).map(|left| notice.left = left).is_some()
        });
        self.shown.len() != before
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.shown.iter().map(|notice| notice.text.as_str())
    }

    pub fn draw(&self, list: &mut DrawList) {
        let mut top = 4;
        for notice in &self.shown {
            top = banner(list, &notice.text, top, notice.colour).max.y + 2;
        }
    }
}

/// A panel that fits its text, centred across the picture. Low in the picture it grows upward.
pub fn banner(list: &mut DrawList, text: &str, top: i32, colour: Colour) -> Rect {
    let prose = Prose::new(text, list.prose_scale, WIDTH, ivec2(SCREEN.x - 40, MOST_LINES * LINE));
    let top = if top > SCREEN.y / 2 { top + LINE - prose.size.y } else { top };
    let inside = Rect::at(ivec2((SCREEN.x - prose.size.x) / 2, top + 5), prose.size);
    let panel = Rect { min: inside.min - ivec2(12, 5), max: inside.max + ivec2(12, 6) };
    list.nine_slice(art().ui.still("panel"), panel, Colour::PLAIN);
    prose.draw(list, inside.min, Align::Centre, colour);
    panel
}
