//! The timeline: a lane for each ghost, or group of ghosts, showing what it is about to do.

use std::ops::Range;

use glam::{IVec2, ivec2};

use crate::run::Recording;
use crate::sim::{Action, Body, Channel, Record, Rect, Tick, Turn, World};
use crate::ui::icon;
use crate::view::{Colour, DrawList, colour, draw_digits};

const MOST_LANES: usize = 8;
/// Of a group, only this many ghosts' keys are drawn.
const DRAWN_IN_GROUP: usize = 3;
const SHORTEST_SPAN: Tick = Tick::seconds(8);
const LONGEST_SPAN: Tick = Tick::seconds(24);

/// The ticks on show, across `area`.
#[derive(Clone)]
pub struct Scale {
    pub area: Rect,
    pub ticks: Range<Tick>,
}

impl Scale {
    /// For the small timeline under a level. The present moves across it until ghosts' futures, or
    /// its own, would run off the end.
    pub fn following(area: Rect, recording: &Recording, world: &World) -> Self {
        let (now, ghosts) = (world.played(), recording.each_turn().take(world.turn().index()));
        let longest = ghosts.map(|turn| recording.length(turn)).max().unwrap_or_default();
        let span = (longest + Tick::SECOND).clamp(SHORTEST_SPAN, LONGEST_SPAN);
        let start = now
            .saturating_sub(Tick(span.0 / 3))
            .min((longest.max(now) + Tick::SECOND).saturating_sub(span));
        Self { area, ticks: start..start + span }
    }

    fn span(&self) -> i32 {
        (self.ticks.end - self.ticks.start).0 as i32
    }

    pub fn x(&self, tick: Tick) -> i32 {
        let along = tick.clamp(self.ticks.start, self.ticks.end) - self.ticks.start;
        self.area.min.x + along.0 as i32 * self.area.size().x / self.span()
    }

    /// How many ticks so many pixels are.
    pub fn ticks_in(&self, pixels: i32) -> i32 {
        pixels * self.span() / self.area.size().x.max(1)
    }

    /// It goes on past the ends.
    pub fn tick(&self, x: i32) -> Tick {
        Tick(self.ticks.start.0.saturating_add_signed(self.ticks_in(x - self.area.min.x)))
    }

    /// `row` from the column of one tick to that of another.
    pub fn part(&self, row: Rect, ticks: &Range<Tick>) -> Rect {
        Rect { min: row.min.with_x(self.x(ticks.start)), max: row.max.with_x(self.x(ticks.end)) }
    }

    pub fn seconds(&self) -> impl Iterator<Item = Tick> {
        (self.ticks.start.0.div_ceil(Tick::SECOND.0)..=self.ticks.end.0 / Tick::SECOND.0)
            .map(Tick::seconds)
    }

    pub fn draw_ground(&self, list: &mut DrawList) {
        list.fill(self.area, colour::INK);
        for second in self.seconds() {
            list.fill(
                Rect::new(
                    self.x(second).min(self.area.max.x - 1),
                    self.area.min.y,
                    1,
                    self.area.size().y,
                ),
                colour::DUSK,
            );
        }
    }

    pub fn draw_needle(&self, list: &mut DrawList, tick: Tick, colour: Colour) {
        let (x, top) = (self.x(tick), self.area.min.y);
        list.fill(Rect::new(x, top - 1, 1, self.area.size().y + 2), colour);
        list.fill(Rect::new(x - 1, top - 2, 3, 2), colour);
    }
}

/// The small timeline. The lane of the ghost that is `pointed` at is marked, as are those `changed`.
pub fn draw(
    list: &mut DrawList,
    area: Rect,
    recording: &Recording,
    world: &World,
    pointed: Option<Turn>,
    changed: &[Turn],
) {
    let (scale, ghosts) =
        (Scale::following(area, recording, world), &world.bodies()[..world.turn().index()]);
    scale.draw_ground(list);
    let groups = ghosts.chunks(ghosts.len().div_ceil(MOST_LANES).max(1));
    let height = (area.size().y / groups.len().max(1) as i32).min(10);
    for (row, group) in (0..).zip(groups) {
        let lane = Rect::new(area.min.x, area.min.y + row * height, area.size().x, height - 1);
        let life = group.iter().map(|ghost| recording.length(ghost.turn)).max().unwrap_or_default();
        let tint = colour::of_ghost(group[0].turn);
        list.fill(
            scale.part(lane, &(Tick::ZERO..life)),
            tint.faded(if group.iter().any(Body::is_alive) { 0.35 } else { 0.18 }),
        );
        for ghost in group.iter().rev().take(DRAWN_IN_GROUP) {
            draw_keys(list, &scale, lane, &recording.turns[ghost.turn.index()], tint);
        }
        // Narrow lanes' numbers go in two columns, so that they do not overlap.
        if group[0].turn < Turn::at(99) && (height >= 6 || group.len() == 1) {
            let left = if height < 6 && row % 2 == 1 { 11 } else { 5 };
            draw_digits(
                list,
                group[0].turn.number(),
                ivec2(area.min.x - left, lane.centre().y - 3),
                tint,
            );
        }
        if group.iter().any(|ghost| changed.contains(&ghost.turn)) {
            icon(
                list,
                "icon-changed",
                ivec2((scale.x(life) + 11).min(area.max.x - 5), lane.centre().y),
            );
        }
        if group.iter().any(|ghost| Some(ghost.turn) == pointed) {
            list.outline(lane.grown(1), colour::WHITE);
        }
    }
    list.fill(scale.part(area, &(Tick::ZERO..world.played())), colour::INK.faded(0.35));
    scale.draw_needle(list, world.played(), colour::GOLD);
}

/// Walking is a line along the lane, a jump a notch above it, the hands a full mark, death a cross.
pub fn draw_keys(list: &mut DrawList, scale: &Scale, lane: Rect, records: &[Record], mark: Colour) {
    let first = records.partition_point(|record| record.tick < scale.ticks.start);
    let last_walk = records[..first]
        .iter()
        .rev()
        .take(64)
        .find(|record| record.action.channel() == Channel::Walk);
    let mut walking_since =
        last_walk.filter(|record| record.action != Action::Idle).map(|_| lane.min.x);
    let (height, middle) = (lane.size().y, lane.centre().y);
    let mut walked_until = |list: &mut DrawList, x: i32, goes_on: bool| {
        if let Some(since) = std::mem::replace(&mut walking_since, goes_on.then_some(x)) {
            list.fill(Rect::new(since, middle, x - since, 1), mark);
        }
    };
    for record in records[first..].iter().take_while(|record| record.tick < scale.ticks.end) {
        let x = scale.x(record.tick);
        match record.action {
            Action::Left | Action::Right | Action::Idle => {
                walked_until(list, x, record.action != Action::Idle);
                list.fill(Rect::new(x, middle - 1, 1, 3), mark);
            }
            Action::Jump => {
                list.fill(Rect::new(x, lane.min.y, 2, (height / 2 - 1).max(1)), colour::WHITE)
            }
            Action::Release => {}
            Action::Grab => list.fill(Rect::new(x, lane.min.y, 2, height), colour::GOLD),
            Action::Throw(_) => list.fill(Rect::new(x, lane.min.y, 3, height), colour::EMBER),
            Action::Drop => list.fill(Rect::new(x, middle, 2, lane.max.y - middle), colour::GOLD),
            Action::Die => {
                walked_until(list, x, false);
                draw_cross(list, ivec2(x, middle), (height / 2).min(3), colour::WHITE);
            }
        }
    }
    walked_until(list, lane.max.x, false);
}

/// The mark of a death.
pub fn draw_cross(list: &mut DrawList, middle: IVec2, arm: i32, tint: Colour) {
    for offset in (-arm..=arm).flat_map(|along| [ivec2(along, along), ivec2(along, -along)]) {
        list.fill(Rect::at(middle + offset, IVec2::ONE), tint);
    }
}
