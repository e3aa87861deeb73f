//! The strip under a level that is being played, and what tells that time is not running as usual.

use std::time::Duration;

use glam::{IVec2, ivec2};

use super::lanes::{self, Scale};
use crate::run::{Followed, Run};
use crate::sim::{Rect, Tick, Turn, World};
use crate::store::settings::{Control, MouseButton};
use crate::ui::{
    Input, Item, Label, STRIP, Signal, Ui, Widget, banner, icon, key_name, progress_banner, strip,
    time_text,
};
use crate::view::{Align, Colour, DrawList, Frame, LINE, VIEW, art, colour};

const LANES: Rect = Rect::new(246, STRIP.min.y + 5, 360, 32);
const PAUSE_BUTTON: Rect = Rect::new(613, STRIP.min.y + 10, 22, 22);
const LEVEL: Rect = Rect::new(0, 0, VIEW.x, VIEW.y);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Plain,
    /// At the start of a turn, which is named if it is being played again.
    Ready(Option<Turn>),
    Waiting,
    /// With how much of the pause after a death has gone.
    Dying(f32),
    /// With the progress of the change.
    Changing(f32),
    Rewinding,
    Forwarding(f32),
    OutOfTurns,
}

/// Whether the player has asked for a pause, or can no longer be playing.
pub fn is_pause(signal: &Signal, ui: &Ui) -> bool {
    let is_on_button = signal.input == Input::Mouse(MouseButton::Left, true)
        && PAUSE_BUTTON.contains(ui.controls.pointer);
    is_on_button || signal.presses(Control::Pause) || signal.is_interruption()
}

/// The turn, the deaths against par and the clock, each with its icon and colour.
fn figures(run: &Run, ui: &Ui) -> Vec<(&'static str, String, Colour)> {
    let (deaths, par) = (run.turn().index(), run.arena().level.par);
    let against_par = par.map(|par| {
        let ink = if deaths as u32 > par { colour::ROSE } else { colour::WAX };
        ("icon-par", ui.say_with("hud-par", &[("deaths", &deaths), ("par", &par)]), ink)
    });
    let clock = match run.world().played() {
        Tick::ZERO => ("icon-wait", time_text(Tick::ZERO), colour::GOLD),
        played => ("icon-time", time_text(played), colour::WAX),
    };
    let turn = ("icon-turn", ui.say_with("hud-turn", &[("turn", &run.turn())]), colour::WAX);
    [turn].into_iter().chain(against_par).chain([clock]).collect()
}

const FIGURE_GAP: i32 = 19;

fn lanes_area(run: &Run, ui: &Ui) -> Rect {
    let taken: i32 =
        figures(run, ui).iter().map(|(_, text, _)| art().font.width(text) + FIGURE_GAP).sum();
    let left = ui.clear_strip.min.x + LANES.min.x.max(taken + 18);
    Rect {
        min: LANES.min.with_x(left),
        max: LANES.max.with_x(LANES.max.x.min(ui.clear_strip.max.x - 6).max(left + 1)),
    }
}

/// The moment of the small timeline that is at a point of the picture, if it is on that.
pub fn moment_under(point: IVec2, run: &Run, ui: &Ui) -> Option<Tick> {
    let area = lanes_area(run, ui);
    area.grown(4)
        .contains(point)
        .then(|| Scale::following(area, run.recording(), run.world()).tick(point.x))
}

pub fn draw(
    list: &mut DrawList,
    name: &str,
    run: &Run,
    pointed: Option<Turn>,
    changed: &[Turn],
    ui: &Ui,
) {
    strip(list);
    let mut at = ivec2(ui.clear_strip.min.x + 8, STRIP.min.y + 5);
    list.text(&art().font.fit(name, LANES.min.x - 26), at, Align::Left, colour::GOLD);
    at.y += LINE + 2;
    for (clip, text, ink) in figures(run, ui) {
        icon(list, clip, at + ivec2(4, LINE / 2));
        at.x += list.text(&text, at + IVec2::X * 12, Align::Left, ink) + FIGURE_GAP;
    }
    let area = lanes_area(run, ui);
    lanes::draw(list, area, run.recording(), run.world(), pointed, changed);
    if run.turn() > Turn::FIRST {
        let key = if ui.is_touch() {
            Label::Icon("icon-edit")
        } else {
            Label::of_control(Control::Timeline, ui)
        };
        let labels = [key];
        Label::draw_row(list, &labels, area.max - ivec2(Label::row_width(&labels) / 2 + 1, 9), 0.8);
    }
    if !ui.is_touch() {
        Item::new(PAUSE_BUTTON, String::new(), Widget::Icon("icon-pause"), ())
            .draw(list, PAUSE_BUTTON.contains(ui.controls.pointer));
    }
}

pub fn draw_veil(list: &mut DrawList, status: Status, frame: &Frame, ui: &Ui) {
    let world = &frame.moment.world;
    let corner = ivec2(VIEW.x - 12, 12);
    match status {
        Status::Plain => {}
        // The room goes dark with the flame.
        Status::Dying(share) => list.fill(
            LEVEL,
            colour::INK.faded(if frame.options.flashing {
                0.5 * share.min(1.0).powi(2)
            } else {
                0.0
            }),
        ),
        Status::Ready(retaken) => {
            let key = key_name(if ui.is_touch() { Control::Forward } else { Control::AimDown }, ui);
            let words = match retaken {
                Some(_) => "ready-again",
                None if world.turn() == Turn::FIRST => "ready",
                None => "ready-or-still",
            };
            banner(
                list,
                &ui.say_with(words, &[("key", &key), ("turn", &world.turn())]),
                VIEW.y - 28,
                colour::WAX,
            );
        }
        Status::Waiting => {
            _ = banner(
                list,
                &ui.say(if ui.is_touch() { "waiting-touch" } else { "waiting" }),
                VIEW.y - 30,
                colour::WAX,
            )
        }
        Status::Changing(progress) => {
            progress_banner(list, &ui.say("playing-again"), progress, VIEW.y - 40)
        }
        Status::OutOfTurns => {
            _ = banner(
                list,
                &ui.say_with("out-of-turns", &[("turns", &Turn::LIMIT)]),
                VIEW.y - 30,
                colour::ROSE,
            )
        }
        Status::Rewinding => {
            list.fill(LEVEL, colour::COBALT.faded(0.18));
            icon(list, "icon-rewind", corner);
            if world.played() == Tick::ZERO && world.turn() > Turn::FIRST {
                banner(
                    list,
                    &ui.say_with("rewound-to-start", &[("key", &key_name(Control::Rewind, ui))]),
                    VIEW.y - 30,
                    colour::ICE,
                );
            }
        }
        Status::Forwarding(speed) => {
            icon(list, "icon-forward", corner);
            list.text(
                &format!("{speed:.0}x"),
                corner - ivec2(9, LINE / 2),
                Align::Right,
                colour::WAX,
            );
        }
    }
}

pub fn draw_stats(list: &mut DrawList, world: &World, tick_cost: Duration, ui: &Ui) {
    let time = format!("{:.1}", tick_cost.as_secs_f32() * 1e6);
    list.text(
        &ui.say_with("stats-tick", &[("time", &time), ("bodies", &world.bodies().len())]),
        ivec2(4, LINE + 4),
        Align::Left,
        colour::LIME,
    );
}
