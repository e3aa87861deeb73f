//! The timeline: a lane for each ghost, or group of ghosts, showing what it is about to do.

use std::ops::Range;

use glam::ivec2;

use crate::run::{Recording, Trails};
use crate::sim::{Action, Body, Channel, Record, Rect, Tick, Turn, World};
use crate::view::{Colour, DrawList, colour, draw_digits};

const MOST_LANES: usize = 8;
/// Of a group, only this many ghosts' keys are drawn.
const DRAWN_IN_GROUP: usize = 3;
const SHORTEST_SPAN: Tick = Tick::seconds(8);
const LONGEST_SPAN: Tick = Tick::seconds(24);

/// The ticks on show, across `area`.
struct Scale {
    area: Rect,
    ticks: Range<Tick>,
}

impl Scale {
    fn x(&self, tick: Tick) -> i32 {
        let along = tick.clamp(self.ticks.start, self.ticks.end) - self.ticks.start;
        self.area.min.x
            + (along.0 * self.area.size().x as u32 / (self.ticks.end - self.ticks.start).0) as i32
    }
}

pub fn draw(
    list: &mut DrawList,
    area: Rect,
    recording: &Recording,
    world: &World,
    trails: &Trails,
) {
    let (now, ghosts) = (world.played(), &world.bodies()[..world.turn().index()]);
    let longest = ghosts.iter().map(|ghost| recording.length(ghost.turn)).max().unwrap_or_default();
    let span = (longest + Tick::SECOND).clamp(SHORTEST_SPAN, LONGEST_SPAN);
    // The present moves across until ghosts' futures, or its own, would run off the end.
    let start = now
        .saturating_sub(Tick(span.0 / 3))
        .min((longest.max(now) + Tick::SECOND).saturating_sub(span));
    let scale = Scale { area, ticks: start..start + span };

    list.fill(area, colour::INK);
    for second in
        (start.0.div_ceil(Tick::SECOND.0)..=scale.ticks.end.0 / Tick::SECOND.0).map(Tick::seconds)
    {
        list.fill(
            Rect::new(scale.x(second).min(area.max.x - 1), area.min.y, 1, area.size().y),
            colour::DUSK,
        );
    }
    let groups = ghosts.chunks(ghosts.len().div_ceil(MOST_LANES).max(1));
    let height = (area.size().y / groups.len().max(1) as i32).min(10);
    for (row, group) in (0..).zip(groups) {
        let lane = Rect::new(area.min.x, area.min.y + row * height, area.size().x, height - 1);
        let astray = group.iter().any(|ghost| trails.is_astray(ghost, now));
        let life = group.iter().map(|ghost| recording.length(ghost.turn)).max().unwrap_or_default();
        let living = group.iter().any(Body::is_alive);
        let (bar, mark) = if astray {
            (colour::CRIMSON, colour::ROSE)
        } else if living {
            (colour::COBALT, colour::ICE)
        } else {
            (colour::DUSK, colour::PEWTER)
        };
        list.fill(Rect { max: lane.max.with_x(scale.x(life)), ..lane }, bar);
        for ghost in group.iter().rev().take(DRAWN_IN_GROUP) {
            draw_keys(list, &scale, lane, &recording.turns[ghost.turn.index()], mark);
        }
        // Narrow lanes' numbers go in two columns, so that they do not overlap.
        if group[0].turn < Turn::at(99) && (height >= 6 || group.len() == 1) {
            let left = if height < 6 && row % 2 == 1 { 11 } else { 5 };
            draw_digits(
                list,
                group[0].turn.number(),
                ivec2(area.min.x - left, lane.centre().y - 3),
                mark,
            );
        }
    }
    let present = scale.x(now);
    list.fill(Rect { max: area.max.with_x(present), ..area }, colour::INK.faded(0.45));
    list.fill(Rect::new(present, area.min.y - 1, 1, area.size().y + 2), colour::GOLD);
    list.fill(Rect::new(present - 1, area.min.y - 2, 3, 2), colour::GOLD);
}

/// Walking is a line along the lane, a jump a notch above it, the hands a full mark, death a cross.
fn draw_keys(list: &mut DrawList, scale: &Scale, lane: Rect, records: &[Record], mark: Colour) {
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
                let arm = (height / 2).min(3);
                for offset in
                    (-arm..=arm).flat_map(|along| [ivec2(along, along), ivec2(along, -along)])
                {
                    list.fill(Rect::at(ivec2(x, middle) + offset, glam::IVec2::ONE), colour::WHITE);
                }
            }
        }
    }
    walked_until(list, lane.max.x, false);
}
