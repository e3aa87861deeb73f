//! The table, and the level at its moment.

use glam::{IVec2, ivec2};

use super::advice::happening;
use super::layout::{GUTTER, Layout};
use super::state::{Hold, Table};
use crate::run::{Edit, Followed, Run, Survey};
use crate::screens::live::drawer::{above_drawer, draw_drawer};
use crate::screens::live::inspector::{Inspector, Shown};
use crate::screens::live::lanes::{draw_cross, draw_keys};
use crate::sim::{Action, Record, Rect, Tick, Turn};
use crate::ui::{Ui, dotted_line, icon, time_text};
use crate::view::{Align, Colour, DrawList, Frame, RunView, SCREEN, art, colour, draw_digits};

fn tint(turn: Turn, survey: &Survey) -> Colour {
    if turn == survey.recording.last_turn() { colour::WAX } else { colour::of_ghost(turn) }
}

impl Table {
    /// `changed` are the ghosts whose fates the last change changed.
    pub fn draw(
        &self,
        list: &mut DrawList,
        view: &RunView<Run>,
        inspector: &Inspector,
        changed: &[Turn],
        ui: &Ui,
    ) {
        let (layout, moment) =
            (self.layout(ui), self.picture().map_or(view.run.now(), |picture| picture.now()));
        let world = &moment.world;
        let followed = world.bodies().get(self.chosen.index()).unwrap_or(world.player());
        let lens = above_drawer(
            view.level_view().camera_on(followed).lens(),
            layout.top,
            followed.centre().y,
        );
        // The recorded paths are of the run as it is, not as an edit would make it.
        let trails =
            (self.hold == Hold::Nothing || self.hold == Hold::Moment).then_some(&view.trails);
        view.level_view().draw(
            list,
            lens,
            &Frame { options: ui.options(), trails, ..Frame::of(moment) },
        );
        let shown = Shown { world, lens, bottom: layout.top };
        let Some((survey, base)) = self.shown().zip(self.survey.as_ref()) else {
            return draw_drawer(list, layout.top);
        };

        let traced = self.hovered.unwrap_or(self.chosen);
        if let Some((life, body)) =
            survey.lives.get(traced.index()).zip(world.bodies().get(traced.index()))
        {
            list.through(lens, |list| {
                dotted_line(list, &life.centres(), tint(traced, survey));
                list.outline(body.rect().grown(2), tint(traced, survey));
            });
        }
        inspector.draw(list, shown, &view.trails, ui);

        draw_drawer(list, layout.top);
        let scale = &layout.scale;
        list.fill(Rect { min: scale.area.min - IVec2::X * GUTTER, ..scale.area }, colour::INK);
        scale.draw_ground(list);
        draw_ruler(list, &layout, survey);
        let changed = if matches!(self.hold, Hold::Edit(..)) {
            survey.changed_fates(base)
        } else {
            changed.to_vec()
        };
        for turn in layout.turns.clone().map(Turn::at) {
            self.draw_lane(list, &layout, survey, turn, changed.contains(&turn));
            if turn == self.chosen
                || Some(turn) == self.hovered
                || Some(turn) == inspector.body(shown)
            {
                let lane = layout.lane(turn);
                let is_focus = turn == self.chosen;
                list.outline(
                    Rect { min: lane.min - IVec2::X * (GUTTER + 18), ..lane }.grown(1),
                    if is_focus { tint(turn, survey) } else { colour::WHITE.faded(0.6) },
                );
            }
        }
        for (is_more, clip, y) in [
            (layout.turns.start > 0, "icon-up", layout.ruler.centre().y),
            (layout.turns.end < survey.lives.len(), "icon-down", scale.area.max.y - 4),
        ] {
            if is_more {
                icon(list, clip, ivec2(SCREEN.x - 8, y));
            }
        }
        if scale.ticks.contains(&survey.recording.played) {
            scale.draw_needle(list, survey.recording.played, colour::GOLD.faded(0.7));
        }
        scale.draw_needle(list, self.moment, colour::WHITE);

        let line = layout.top + 5;
        let clock = list.text(&time_text(self.moment), ivec2(8, line), Align::Left, colour::GOLD);
        list.text(
            &art().font.fit(&self.advice(&layout, base, &changed, ui), SCREEN.x - clock - 26),
            ivec2(clock + 18, line),
            Align::Left,
            colour::WAX,
        );
        for (index, item) in self.buttons(ui).iter().enumerate() {
            item.draw(list, self.menu.is_some_and(|menu| menu.focus == index));
        }
    }

    fn draw_lane(
        &self,
        list: &mut DrawList,
        layout: &Layout,
        survey: &Survey,
        turn: Turn,
        has_changed: bool,
    ) {
        let (lane, scale, tint) = (layout.lane(turn), &layout.scale, tint(turn, survey));
        let (life, length) = (&survey.lives[turn.index()], survey.recording.length(turn));
        let lived = life.fate.map_or(length, |fate| length.min(fate.tick + Tick::ONE));
        list.fill(scale.part(lane, &(Tick::ZERO..lived)), tint.faded(0.3));
        if turn < survey.recording.last_turn() {
            let marked =
                if let Hold::Edit(edit, _) = self.hold { Some(edit) } else { self.last_wait() };
            for wait in life
                .waits
                .iter()
                .filter(|wait| wait.end >= scale.ticks.start && wait.start < scale.ticks.end)
            {
                let area = layout.wait_area(turn, wait);
                let is_marked = turn == self.chosen
                    && matches!(marked, Some(Edit::Wait { from, .. }) if from == wait.start);
                list.fill(area, tint.faded(if is_marked { 0.6 } else { 0.3 }));
                if area.size().x >= GUTTER {
                    icon(list, "icon-wait", area.centre());
                }
            }
        }
        let mut records = survey.recording.turns[turn.index()].clone();
        if turn == survey.recording.last_turn() {
            // A line for walking would otherwise run on into the future.
            records.push(Record { tick: length, action: Action::Idle });
        }
        draw_keys(list, scale, lane, &records, tint);
        if let Some(tick) = survey.early_death(turn).filter(|tick| scale.ticks.contains(tick)) {
            draw_cross(list, ivec2(scale.x(tick), lane.centre().y), 3, colour::ROSE);
        }
        draw_digits(list, turn.number(), ivec2(lane.min.x - GUTTER - 9, lane.centre().y - 3), tint);
        if has_changed {
            icon(
                list,
                "icon-changed",
                ivec2((scale.x(length) + 12).min(lane.max.x - 5), lane.centre().y),
            );
        }
    }
}

/// The seconds, a bar for each letter while it is on, and a mark for each happening.
fn draw_ruler(list: &mut DrawList, layout: &Layout, survey: &Survey) {
    let (ruler, scale) = (layout.ruler, &layout.scale);
    let marks = survey.happenings.iter().filter(|past| scale.ticks.contains(&past.tick));
    let marks: Vec<_> = marks
        .filter_map(|past| Some((scale.x(past.tick), happening(past.event.kind)?.0)))
        .collect();
    let has_room =
        |x: i32| x < ruler.max.x - 8 && marks.iter().all(|(mark, _)| (x + 6 - mark).abs() > 7);
    for second in scale.seconds().filter(|second| has_room(scale.x(*second))) {
        draw_digits(
            list,
            (second.0 / Tick::SECOND.0) as usize,
            ivec2(scale.x(second) + 6, ruler.min.y),
            colour::MIST,
        );
    }
    let used: Vec<_> =
        survey.letters.iter().zip(colour::LETTERS).filter(|(spans, _)| !spans.is_empty()).collect();
    let height = ((ruler.size().y - 8) / used.len().max(1) as i32).min(5);
    for (row, (spans, tint)) in (1..).zip(used) {
        let bar = Rect::new(0, ruler.max.y - 1 - row * height, 0, height);
        for span in
            spans.iter().filter(|span| span.end > scale.ticks.start && span.start < scale.ticks.end)
        {
            let part = scale.part(bar, span);
            list.fill(Rect { max: part.max.with_x(part.max.x.max(part.min.x + 1)), ..part }, tint);
        }
    }
    for (x, tint) in marks {
        for row in 0..4 {
            list.fill(Rect::new(x - 3 + row, ruler.min.y + 2 + row, 7 - 2 * row, 1), tint);
        }
    }
}
