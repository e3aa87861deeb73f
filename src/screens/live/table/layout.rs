//! Where the parts of the timeline are, and what is under a pointer.

use std::ops::Range;

use glam::IVec2;

use crate::run::{Edit, Survey};
use crate::screens::live::lanes::Scale;
use crate::sim::{Action, Rect, Tick, Turn};
use crate::ui::Ui;
use crate::view::{LINE, SCREEN};

/// Left of the first tick there is room for a wait that has no length yet.
pub(super) const GUTTER: i32 = 12;

pub(super) struct Layout {
    pub top: i32,
    /// Across the ruler and the lanes.
    pub scale: Scale,
    pub ruler: Rect,
    /// The turns whose lanes are in sight.
    pub turns: Range<usize>,
    lane_height: i32,
    /// How far from a press a pointer may be, in pixels.
    slop: i32,
    pub buttons_top: i32,
}

impl Layout {
    /// `first` is the turn that the top lane had last time.
    pub fn new(ticks: Range<Tick>, turns: usize, first: usize, chosen: Turn, ui: &Ui) -> Self {
        let (most, ruler_height, lane_height, slop) = match ui.is_touch() {
            true => (3, 26, 26, 9),
            false => (6, 16, if turns > 4 { 9 } else { 12 }, 3),
        };
        let count = turns.min(most);
        let first =
            first.min(turns - count).clamp(chosen.number().saturating_sub(count), chosen.index());
        let buttons_top = SCREEN.y - ui.row_step();
        let height = ruler_height + count as i32 * lane_height;
        let area = Rect::new(24 + GUTTER, buttons_top - 3 - height, SCREEN.x - 40 - GUTTER, height);
        Self {
            top: area.min.y - LINE - 8,
            ruler: Rect { max: area.max.with_y(area.min.y + ruler_height), ..area },
            scale: Scale { area, ticks },
            turns: first..first + count,
            lane_height,
            slop,
            buttons_top,
        }
    }

    pub fn lane(&self, turn: Turn) -> Rect {
        let row = (turn.index() - self.turns.start) as i32;
        Rect::new(
            self.ruler.min.x,
            self.ruler.max.y + row * self.lane_height,
            self.ruler.size().x,
            self.lane_height - 1,
        )
    }

    pub fn lane_at(&self, point: IVec2) -> Option<Turn> {
        let row =
            usize::try_from((point.y - self.ruler.max.y).div_euclid(self.lane_height)).ok()?;
        Some(self.turns.start + row).filter(|turn| self.turns.contains(turn)).map(Turn::at)
    }

    /// The wait at the start reaches into the gutter.
    pub fn wait_area(&self, turn: Turn, wait: &Range<Tick>) -> Rect {
        let mut area = self.scale.part(self.lane(turn), wait);
        if wait.start == Tick::ZERO && self.scale.ticks.start == Tick::ZERO {
            area.min.x -= GUTTER;
        }
        area
    }

    /// What a drag from the column `x` of a ghost's lane would change.
    pub fn handle_at(&self, survey: &Survey, turn: Turn, x: i32) -> Option<Edit> {
        if turn == survey.recording.last_turn() {
            return None;
        }
        let press = presses(survey, turn).filter(|&(_, tick)| self.scale.ticks.contains(&tick));
        let nearest = press.map(|(index, tick)| ((self.scale.x(tick) - x).abs(), index)).min();
        let wait = survey.lives[turn.index()].waits.iter().find(|wait| {
            let area = self.wait_area(turn, wait);
            (area.min.x..area.max.x).contains(&x)
        });
        let is_in_gutter = x < self.ruler.min.x - 1;
        let press = nearest.filter(|&(gap, _)| gap <= self.slop && !is_in_gutter);
        press.map(|(_, index)| Edit::Move { index, by: 0 }).or(wait.map(lengthening))
    }
}

/// The records of a turn that can be taken hold of, each with its index.
pub(super) fn presses(
    survey: &Survey,
    turn: Turn,
) -> impl DoubleEndedIterator<Item = (usize, Tick)> {
    let records = survey.recording.turns[turn.index()].iter().enumerate();
    records
        .filter(|(_, record)| record.action != Action::Release)
        .map(|(index, record)| (index, record.tick))
}

pub(super) fn lengthening(wait: &Range<Tick>) -> Edit {
    Edit::Wait { from: wait.start, until: wait.end, by: 0 }
}
