//! The strip under a level that is being played, and what tells that time is not running as usual.

use std::time::Duration;

use glam::{IVec2, ivec2};

use super::lanes;
use crate::run::{Followed, Run, Trails};
use crate::sim::{Rect, Tick, Turn, World};
use crate::store::settings::{Control, MouseButton};
use crate::ui::{
    Input, Item, STRIP, Signal, Ui, Widget, banner, icon, key_name, progress_banner, strip,
    time_text,
};
use crate::view::{Align, DrawList, Frame, LINE, VIEW, art, colour};

const LANES: Rect = Rect::new(246, STRIP.min.y + 5, 360, 32);
const PAUSE_BUTTON: Rect = Rect::new(613, STRIP.min.y + 10, 22, 22);
const LEVEL: Rect = Rect::new(0, 0, VIEW.x, VIEW.y);
/// A new turn comes up out of the dark over this long.
const DAWN: Tick = Tick(8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Plain,
    Waiting,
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

pub fn draw(list: &mut DrawList, name: &str, run: &Run, trails: &Trails, ui: &Ui) {
    strip(list);
    let (top, par) = (STRIP.min.y + 5, run.arena().level.par);
    let (left, right) = (ui.clear_strip.min.x + 8, LANES.max.x.min(ui.clear_strip.max.x - 6));
    list.text(&art().font.fit(name, LANES.min.x - 26), ivec2(left, top), Align::Left, colour::GOLD);
    let over_par = par.is_some_and(|par| run.turn().index() as u32 > par);
    let figures = [
        Some(("icon-turn", ui.say_with("hud-turn", &[("turn", &run.turn())]), colour::WAX)),
        par.map(|par| {
            (
                "icon-par",
                ui.say_with("hud-par", &[("deaths", &run.turn().index()), ("par", &par)]),
                if over_par { colour::ROSE } else { colour::WAX },
            )
        }),
        Some(("icon-time", time_text(run.world().played()), colour::WAX)),
    ];
    let mut at = ivec2(left, top + LINE + 2);
    for (clip, text, ink) in figures.into_iter().flatten() {
        icon(list, clip, at + ivec2(4, LINE / 2));
        at.x += list.text(&text, at + IVec2::X * 12, Align::Left, ink) + 19;
    }
    lanes::draw(
        list,
        Rect {
            min: LANES.min.with_x((LANES.min.x + left - 8).max(at.x + 10)),
            max: LANES.max.with_x(right),
        },
        run.recording(),
        run.world(),
        trails,
    );
    if !ui.is_touch() {
        Item::new(PAUSE_BUTTON, String::new(), Widget::Icon("icon-pause"), ())
            .draw(list, PAUSE_BUTTON.contains(ui.controls.pointer));
    }
}

pub fn draw_veil(list: &mut DrawList, status: Status, frame: &Frame, ui: &Ui) {
    let world = &frame.moment.world;
    let corner = ivec2(VIEW.x - 12, 12);
    match status {
        Status::Plain
            if frame.options.flashing && world.played() > Tick::ZERO && world.played() < DAWN =>
        {
            list.fill(
                LEVEL,
                colour::INK.faded(0.5 * (DAWN - world.played()).0 as f32 / DAWN.0 as f32),
            );
        }
        Status::Plain => {}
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
