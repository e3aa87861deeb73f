//! The line of words over the timeline.

use strum::VariantArray;

use super::buttons::Button;
use super::layout::Layout;
use super::state::{Hold, Table};
use crate::level::Letter;
use crate::run::{Edit, Survey};
use crate::sim::{Action, EventKind, Tick, Turn};
use crate::store::settings::Control;
use crate::ui::{Device, Ui, key_name};
use crate::view::{Colour, colour};

/// The colour of a happening's mark, and the id of its words.
pub(super) fn happening(kind: EventKind) -> Option<(Colour, &'static str)> {
    match kind {
        EventKind::BellStruck => Some((colour::GOLD, "happens-bell")),
        EventKind::LampStruck => Some((colour::AMBER, "happens-lamp")),
        EventKind::LampLanded => Some((colour::AMBER, "happens-lamp-landed")),
        EventKind::LiftStarted => Some((colour::WHITE, "happens-lift")),
        EventKind::LiftStopped => Some((colour::MIST, "happens-lift-stopped")),
        EventKind::IceMelted => Some((colour::ICE, "happens-ice")),
        EventKind::CordLit => Some((colour::EMBER, "happens-cord")),
        EventKind::CordBurntOut => Some((colour::GOLD, "happens-cord-end")),
        EventKind::WallBroke => Some((colour::TALLOW, "happens-wall")),
        _ => None,
    }
}

impl Table {
    /// One line about whatever is held, pointed at or at the moment.
    pub(super) fn advice(
        &self,
        layout: &Layout,
        survey: &Survey,
        changed: &[Turn],
        ui: &Ui,
    ) -> String {
        let has_pointer = self.is_pointing || ui.is_touch();
        let (turn, pointer) = (self.hovered.unwrap_or(self.chosen), ui.controls.pointer);
        let [confirm, cancel] = match ui.controls.device {
            Device::Pad => ["key-padsouth", "key-padeast"],
            _ => ["key-enter", "key-escape"],
        }
        .map(|id| ui.say(id));
        let say = |id: &str, what: &str| {
            let [back, on, menu] = [Control::Rewind, Control::Forward, Control::Die]
                .map(|control| key_name(control, ui));
            ui.say_with(
                id,
                &[
                    ("turn", &turn),
                    ("what", &what.to_owned()),
                    ("key", &confirm),
                    ("cancel", &cancel),
                    ("back", &back),
                    ("on", &on),
                    ("menu", &menu),
                ],
            )
        };
        let name = |edit: Edit| match edit {
            Edit::Wait { from, until, .. } if from == until => ui.say("part-start"),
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
                    Button::Again => "table-again-is",
                    Button::AgainFromHere => "table-again-here-is",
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
        let is_on = |letter: &&Letter| {
            survey.letters[**letter as usize].iter().any(|span| span.contains(&at))
        };
        let lit = Letter::VARIANTS.iter().filter(is_on);
        let lit = Vec::from_iter(lit.map(|letter| ui.words.letter(letter.to_owned())));
        let fate = survey.lives.get(turn.index()).and_then(|life| life.fate);
        let is_past_its_end = fate.is_some_and(|fate| pointer.x + 4 >= layout.scale.x(fate.tick));
        match (handle, near.filter_map(|past| happening(past.event.kind)).next()) {
            (Some(edit), _) => {
                say(if has_pointer { "table-drag" } else { "table-take" }, &name(edit))
            }
            _ if self.hovered.is_some() && is_past_its_end && changed.contains(&turn) => {
                say("table-changed", "")
            }
            _ if self.hovered.is_some()
                && is_past_its_end
                && survey.early_death(turn).is_some() =>
            {
                say("table-early", "")
            }
            (_, Some((_, words))) => ui.say(words),
            _ if layout.ruler.contains(pointer) && !lit.is_empty() => {
                say("table-lit", &lit.join(", "))
            }
            _ if survey.lives.len() == 1 => ui.say("table-no-ghosts"),
            _ => say(if has_pointer { "table-pointer" } else { "table-keys" }, ""),
        }
    }
}
