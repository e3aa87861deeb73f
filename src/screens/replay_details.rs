//! A replay's header in words.

use crate::level::Level;
use crate::store::Header;
use crate::text::printable;
use crate::ui::{Ui, time_text};

pub fn date(header: &Header, ui: &Ui) -> String {
    header
        .date()
        .to_zoned((ui.machine.date)().time_zone().clone())
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}

pub fn describe(header: &Header, level: &Level, ui: &Ui) -> Vec<String> {
    let name = if header.player.is_empty() { ui.say("no-name") } else { printable(&header.player) };
    let mode = header.mode;
    let helps = [
        (mode.slowed, "mode-slowed"),
        (mode.frozen_aim, "mode-frozen"),
        (mode.borrowed, "mode-borrowed"),
        (mode.edited, "mode-edited"),
    ];
    let helps: Vec<String> =
        helps.into_iter().filter(|(used, _)| *used).map(|(_, id)| ui.say(id)).collect();
    let outcome = ui.say(if header.is_cleared() { "cleared" } else { "unfinished" });
    vec![
        ui.words.level_name(level),
        ui.say_with("name-is", &[("name", &name)]),
        date(header, ui),
        format!("{outcome}   {}", ui.say_with("score", &[("score", &header.score)])),
        ui.say_with("deaths", &[("deaths", &header.deaths)]),
        ui.say_with("time", &[("time", &time_text(header.length))]),
        ui.say_with("rewinds", &[("count", &mode.rewinds)]),
        if helps.is_empty() { ui.say("mode-plain") } else { helps.join(", ") },
        ui.say_with("frame-rate", &[("rate", &header.frame_rate)]),
        ui.say_with(
            "versions",
            &[("game", &printable(&header.game_version)), ("format", &header.format_version)],
        ),
    ]
}
