//! The table, and the level at its moment.

use glam::{IVec2, ivec2};

use super::buttons::Button;
use super::layout::{GUTTER, Layout};
use super::state::{Hold, Table};
use crate::run::{Edit, Followed, Run, Survey};
use crate::screens::live::drawer::{above_drawer, draw_drawer};
use crate::screens::live::inspector::{Inspector, Shown};
use crate::screens::live::lanes::draw_keys;
use crate::sim::{Action, EventKind, Record, Rect, Tick, Turn};
use crate::store::settings::Control;
use crate::ui::{Device, Ui, dotted_line, icon, key_name, time_text};
use crate::view::{Align, Colour, DrawList, Frame, RunView, SCREEN, art, colour, draw_digits};

fn tint(turn: Turn, survey: &Survey) -> Colour {
    if turn == survey.recording.last_turn() { colour::WAX } else { colour::of_ghost(turn) }
}

/// The colour of a happening's mark, and the id of its words.
fn happening(kind: EventKind) -> Option<(Colour, &'static str)> {
    match kind {
        EventKind::BellStruck => Some((colour::GOLD, "happens-bell")),
        EventKind::LampStruck => Some((colour::AMBER, "happens-lamp")),
        EventKind::LampLanded => Some((colour::AMBER, "happens-lamp-landed")),
        EventKind::LiftStarted => Some((colour::WHITE, "happens-lift")),
        EventKind::LiftStopped => Some((colour::MIST, "happens-lift-stopped")),
        EventKind::WallBroke => Some((colour::TALLOW, "happens-wall")),
        _ => None,
    }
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
            &art().font.fit(&self.advice(&layout, base, ui), SCREEN.x - clock - 26),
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
        draw_digits(list, turn.number(), ivec2(lane.min.x - GUTTER - 9, lane.centre().y - 3), tint);
        if has_changed {
            icon(
                list,
                "icon-changed",
                ivec2((scale.x(length) + 12).min(lane.max.x - 5), lane.centre().y),
            );
        }
    }

    /// One line about whatever is held, pointed at or at the moment.
    fn advice(&self, layout: &Layout, survey: &Survey, ui: &Ui) -> String {
        let has_pointer = self.is_pointing || ui.is_touch();
        let (turn, pointer) = (self.hovered.unwrap_or(self.chosen), ui.controls.pointer);
        let confirm =
            ui.say(if ui.controls.device == Device::Pad { "key-padsouth" } else { "key-enter" });
        let say = |id: &str, what: &str| {
            let [back, on, menu] = [Control::Rewind, Control::Forward, Control::Die]
                .map(|control| key_name(control, ui));
            ui.say_with(
                id,
                &[
                    ("turn", &turn),
                    ("what", &what.to_owned()),
                    ("key", &confirm),
                    ("back", &back),
                    ("on", &on),
                    ("menu", &menu),
                ],
            )
        };
        let name = |edit: Edit| match edit {
            Edit::Wait { .. } => ui.say("part-wait"),
            Edit::Move { index, .. } => {
                ui.say(match survey.recording.turns[turn.index()][index].action {
                    Action::Left => "part-left",
                    Action::Right => "part-right",
                    Action::Idle => "part-stop",
                    Action::Jump | Action::Release => "part-jump",
                    Action::Grab => "part-grab",
                    Action::Throw(_) => "part-throw",
                    Action::Drop => "part-drop",
                    Action::Die => "part-death",
                })
            }
        };
        if let Hold::Edit(edit, by_pointer) = self.hold {
            let what = format!("{} {:+.2}", name(edit), edit.by() as f32 / Tick::SECOND.0 as f32);
            return say(
                if by_pointer.is_some() { "table-dragging" } else { "table-moving" },
                &what,
            );
        }
        if let Some(item) = self.menu.and_then(|menu| self.buttons(ui).into_iter().nth(menu.focus))
        {
            return say(
                match item.action {
                    Button::Close => "table-close-is",
                    Button::Wait(_) => "table-wait-is",
                    Button::Again | Button::AgainFromHere => "table-again-is",
                    Button::Remove => "table-remove-is",
                    Button::TakeBack => "table-undo-is",
                },
                "",
            );
        }
        let handle = match self.hovered {
            Some(turn) => layout.handle_at(survey, turn, pointer.x),
            None => self.handle_at_moment().filter(|_| !has_pointer && self.hold == Hold::Nothing),
        };
        let at =
            if layout.ruler.contains(pointer) { layout.scale.tick(pointer.x) } else { self.moment };
        let near = survey.happenings.iter().filter(|past| past.tick.0.abs_diff(at.0) <= 4);
        match (handle, near.filter_map(|past| happening(past.event.kind)).next()) {
            (Some(edit), _) => {
                say(if has_pointer { "table-drag" } else { "table-take" }, &name(edit))
            }
            (_, Some((_, words))) => ui.say(words),
            _ if survey.lives.len() == 1 => ui.say("table-no-ghosts"),
            _ => say(if has_pointer { "table-pointer" } else { "table-keys" }, ""),
        }
    }
}

/// The seconds, a bar for each letter while it is on, and a mark for each happening.
fn draw_ruler(list: &mut DrawList, layout: &Layout, survey: &Survey) {
    let (ruler, scale) = (layout.ruler, &layout.scale);
    for second in scale.seconds().filter(|second| scale.x(*second) < ruler.max.x - 8) {
        draw_digits(
            list,
            (second.0 / Tick::SECOND.0) as usize,
            ivec2(scale.x(second) + 6, ruler.min.y),
            colour::PEWTER,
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
    for past in survey.happenings.iter().filter(|past| scale.ticks.contains(&past.tick)) {
        if let Some((tint, _)) = happening(past.event.kind) {
            for row in 0..4 {
                list.fill(
                    Rect::new(scale.x(past.tick) - 3 + row, ruler.min.y + 2 + row, 7 - 2 * row, 1),
                    tint,
                );
            }
        }
    }
}
