use glam::{IVec2, ivec2};

use crate::level::{Letter, Level, Wiring};
use crate::sim::{Rect, TILE};
use crate::ui::dotted_line;
use crate::view::{DrawList, colour};

/// Lines from whatever switches a letter on to whatever obeys it, and where each path ends.
#[derive(Default)]
pub struct Links {
    lines: Vec<(Letter, [IVec2; 2])>,
    far_ends: Vec<Rect>,
}

impl Links {
    const MOST_SHOWN: usize = 64;

    pub fn of(level: &Level) -> Self {
        let (map, mut links, mut ends) = (&level.map, Self::default(), Vec::new());
        for (at, cell) in map.filled() {
            let Some(letter) = cell.letter() else { continue };
            let (wiring, centre) = (cell.kind.row().wiring, Rect::of_cell(at).centre());
            if wiring == Wiring::SwitchesOn {
                ends.push((wiring, letter, centre + IVec2::Y * 6));
            // One line to a door, however many cells it has.
            } else if map.get(at - IVec2::X) != cell && map.get(at - IVec2::Y) != cell {
                ends.push((wiring, letter, centre));
            }
        }
        for object in &level.objects {
            let area = |at: IVec2| Rect::at(at * TILE, ivec2(object.width(), 1) * TILE);
            links.far_ends.extend(object.far_end().map(area));
            let wiring = object.kind.row().wiring;
            ends.extend(object.letter().map(|letter| (wiring, letter, area(object.at).centre())));
        }
        let with = |wiring| ends.iter().filter(move |end| end.0 == wiring);
        let lines = with(Wiring::SwitchesOn).flat_map(|&(_, letter, from)| {
            with(Wiring::Obeys)
                .filter(move |end| end.1 == letter)
                .map(move |end| (letter, [from, end.2]))
        });
        links.lines.extend(lines.take(Self::MOST_SHOWN.pow(2)));
        links
    }

    pub fn draw(&self, list: &mut DrawList) {
        for &end in &self.far_ends {
            list.outline(end, colour::SILVER.faded(0.6));
        }
        self.draw_lines(list, None);
    }

    /// Whatever is out of sight and joined to something in sight.
    pub fn ends_beyond(&self, seen: Rect) -> impl Iterator<Item = (Letter, IVec2)> {
        let leaving = self
            .lines
            .iter()
            .filter(move |(_, [one, other])| seen.contains(*one) != seen.contains(*other));
        leaving.map(move |&(letter, [one, other])| {
            (letter, if seen.contains(one) { other } else { one })
        })
    }

    /// Those of one letter, or of all.
    pub fn draw_lines(&self, list: &mut DrawList, only: Option<Letter>) {
        let seen = list.seen();
        let shown = self.lines.iter().filter(|(letter, ends)| {
            only.is_none_or(|only| only == *letter) && ends.iter().any(|&end| seen.contains(end))
        });
        for (letter, ends) in shown.take(Self::MOST_SHOWN) {
            dotted_line(list, ends, colour::LETTERS[*letter as usize]);
        }
    }
}
