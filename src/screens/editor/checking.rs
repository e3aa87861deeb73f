//! `check`, from the editor.

use crate::check::{DEFAULT_BOUND, LevelError, Report, Verdict, check};
use crate::job::{Job, Jobs};
use crate::level::Level;
use crate::solve::{Brittle, HUMANE_PERCENT};
use crate::store::{Solution, script};
use crate::ui::{Ui, time_text};

pub fn start(level: Level, solution: Option<Solution>, jobs: &Jobs) -> Job<Report> {
    let script = solution.map(|solution| solution.script);
    jobs.start(|effort| async move {
        effort.pause().await;
        Ok(check(level, script.as_ref(), DEFAULT_BOUND, &effort).await)
    })
}

fn blame(brittle: &Brittle, ui: &Ui) -> String {
    let (ticks, degrees) = (brittle.ticks_late(), brittle.degrees_off());
    let slip = match ticks {
        _ if degrees > ticks.unsigned_abs() => ui.say_with("slip-aim", &[("count", &degrees)]),
        ..0 => ui.say_with("slip-early", &[("count", &ticks.unsigned_abs())]),
        _ => ui.say_with("slip-late", &[("count", &ticks.unsigned_abs())]),
    };
    let (press, time) = (script::action_text(brittle.press.action), time_text(brittle.press.tick));
    ui.say_with(
        "check-brittle",
        &[("turn", &brittle.turn), ("press", &press), ("time", &time), ("slip", &slip)],
    )
}

pub fn describe(report: &Report, ui: &Ui) -> String {
    let mut lines =
        vec![ui.say(if report.passes() { "check-passes" } else { "check-fails" }), String::new()];
    lines.extend(report.errors.iter().map(|error| match error {
        LevelError::NoStart => ui.say("check-no-start"),
        LevelError::NoExit => ui.say("check-no-exit"),
        LevelError::Unworked(letter) => {
            ui.say_with("check-unworked", &[("letter", &ui.words.letter(letter.to_owned()))])
        }
    }));
    match &report.solution {
        None => lines.push(ui.say("check-no-solution")),
        Some(Verdict::Unplayable(_) | Verdict::DoesNotClear) => {
            lines.push(ui.say("check-not-solved"))
        }
        Some(Verdict::Clears(proof)) => {
            lines.push(ui.say_with(
                if report.is_solvable() { "check-solved" } else { "check-not-at-par" },
                &[("deaths", &proof.deaths)],
            ));
            let spare: Vec<String> = proof.spare.iter().take(10).map(ToString::to_string).collect();
            lines.push(ui.say_with(
                if spare.is_empty() { "check-nothing-spare" } else { "check-spare" },
                &[("turns", &spare.join(", "))],
            ));
            lines.push(ui.say_with(
                "check-humane",
                &[("percent", &proof.humane_percent), ("needed", &HUMANE_PERCENT)],
            ));
            lines.extend(proof.brittle.as_ref().map(|brittle| blame(brittle, ui)));
        }
    }
    if let Some(search) = &report.search {
        lines.push(match (report.shortcut(), report.found_solution()) {
            (Some(script), _) => ui.say_with("check-shortcut", &[("deaths", &script.deaths())]),
            (_, Some(script)) => ui.say_with("check-found", &[("deaths", &script.deaths())]),
            _ if report.solution.is_none() => ui.say("check-no-clear"),
            _ => ui.say_with("check-none-found", &[("tries", &search.tries)]),
        });
    }
    for (need, hunt) in &report.ways_round {
        let words = match &hunt.found {
            _ if report.leaves_unmet(*need) => "check-need-unmet",
            Some(way) if way.is_humane() => "check-way-round",
            _ => "check-no-way-round",
        };
        lines.push(ui.say_with(words, &[("need", &need.to_string())]));
    }
    lines.join("\n")
}
