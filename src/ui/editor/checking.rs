//! `check`, from the editor.

use crate::check::{DEFAULT_BOUND, HUMANE_PERCENT, LevelError, Report, Verdict, check};
use crate::level::Level;
use crate::run::Script;
use crate::ui::context::Context;
use crate::ui::task::Task;

pub fn start(level: Level, solution: Option<Script>) -> Task<Report> {
    Task::start(move |cancel| check(&level, solution.as_ref(), DEFAULT_BOUND, &cancel))
}

pub fn describe(report: &Report, context: &Context) -> String {
    let mut lines = vec![
        context.say(if report.passes() { "check-passes" } else { "check-fails" }),
        String::new(),
    ];
    lines.extend(report.errors.iter().map(|error| match error {
        LevelError::NoStart => context.say("check-no-start"),
        LevelError::NoExit => context.say("check-no-exit"),
        LevelError::Unworked(letter) => context.say_with(
            "check-unworked",
            &[("letter", &context.say(&format!("letter-{}", letter.symbol())))],
        ),
    }));
    match &report.solution {
        None => lines.push(context.say("check-no-solution")),
        Some(Verdict::Unplayable(_) | Verdict::DoesNotClear) => {
            lines.push(context.say("check-not-solved"))
        }
        Some(Verdict::Clears(proof)) => {
            lines.push(context.say_with(
                if report.is_solvable() { "check-solved" } else { "check-not-at-par" },
                &[("deaths", &proof.deaths)],
            ));
            let spare: Vec<String> = proof.spare.iter().take(10).map(ToString::to_string).collect();
            lines.push(context.say_with(
                if spare.is_empty() { "check-nothing-spare" } else { "check-spare" },
                &[("turns", &spare.join(", "))],
            ));
            lines.push(context.say_with(
                "check-humane",
                &[("percent", &proof.humane_percent), ("needed", &HUMANE_PERCENT)],
            ));
        }
    }
    lines.extend(report.search.iter().map(|search| match &search.found {
        Some(script) => {
            context.say_with("check-shortcut", &[("deaths", &(script.turns.len() - 1))])
        }
        None => {
            context.say_with(
                "check-none-found",
                &[("states", &search.tried), ("bound", &search.bound)],
            )
        }
    }));
    lines.join("\n")
}
