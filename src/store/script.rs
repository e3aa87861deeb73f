//! Input scripts as text.

use std::fmt::Write;

use super::frames;
use super::script_words::{AFTER_DEATH, aim, no_more, start_turn, tick};
use crate::run::Script;
use crate::sim::{Action, Record};
use crate::text::{FileError, shortened};

const PLAIN_ACTIONS: [(&str, Action); 8] = [
    ("left", Action::Left),
    ("right", Action::Right),
    ("idle", Action::Idle),
    ("jump", Action::Jump),
    ("release", Action::Release),
    ("grab", Action::Grab),
    ("drop", Action::Drop),
    ("die", Action::Die),
];

/// Reads a script, or a frame table, which says so on its first line.
pub fn parse(text: &str) -> Result<Script, FileError> {
    parse_from_line(text, 1)
}

/// For a script that starts on `first_line` of a larger file.
pub fn parse_from_line(text: &str, first_line: usize) -> Result<Script, FileError> {
    let uncommented = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    let mut lines = (first_line..).zip(uncommented).filter(|(_, line)| !line.is_empty()).peekable();
    if lines.next_if(|(_, line)| line.eq_ignore_ascii_case(frames::FIRST_LINE)).is_some() {
        return frames::parse(lines);
    }
    let mut script = Script { turns: Vec::new(), end: None };
    for (line, content) in lines {
        read_line(&mut script, line, content)
            .map_err(|cause| FileError::on_line(line, cause).naming_lookalikes(content))?;
    }
    if script.turns.is_empty() {
        return Err(FileError::on_line(
            first_line,
            "the script is empty; each turn starts with a `turn` line",
        ));
    }
    Ok(script)
}

fn read_line(script: &mut Script, line: usize, content: &str) -> Result<(), String> {
    if script.end.is_some() {
        return Err("nothing may follow `end`, which is for the last turn only".into());
    }
    let mut words = content.split_whitespace();
    let first = words.next().unwrap_or_default();
    if first.eq_ignore_ascii_case("turn") {
        start_turn(script, line)?;
    } else {
        let tick = tick(first)?;
        let turn = script.turns.last_mut().ok_or("the script must start with a `turn` line")?;
        if let Some(last) = turn.presses.last().filter(|last| last.tick > tick) {
            return Err(format!(
                "tick {tick} comes after tick {}; is a `turn` line missing?",
                last.tick
            ));
        }
        match words.next().ok_or("a tick needs an action after it")? {
            word if word.eq_ignore_ascii_case("end") => script.end = Some(tick),
            _ if turn.presses.last().is_some_and(|last| last.action == Action::Die) => {
                return Err(AFTER_DEATH.into());
            }
            word => turn.presses.push(Record { tick, action: action(word, &mut words)? }),
        }
    }
    no_more(words)
}

fn action<'a>(word: &str, rest: &mut impl Iterator<Item = &'a str>) -> Result<Action, String> {
    if word.eq_ignore_ascii_case("throw") {
        return aim(rest).map(Action::Throw);
    }
    let known = PLAIN_ACTIONS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name));
    known.map(|&(_, action)| action).ok_or_else(|| {
        let names = PLAIN_ACTIONS.map(|(name, _)| name).join(" ");
        format!("unknown action `{}`; the actions are: {names} throw end", shortened(word, 40))
    })
}

pub fn action_text(action: Action) -> String {
    match (action, PLAIN_ACTIONS.iter().find(|(_, plain)| *plain == action)) {
        (Action::Throw(aim), _) => format!("throw {} {}", aim.angle(), aim.power()),
        (_, plain) => plain.map_or("", |(name, _)| name).to_owned(),
    }
}

pub fn write(script: &Script) -> String {
    let mut text = String::new();
    for turn in &script.turns {
        text.push_str("turn\n");
        for Record { tick, action } in &turn.presses {
            let _ = writeln!(text, "{tick} {}", action_text(*action));
        }
    }
    if let Some(end) = script.end {
        let _ = writeln!(text, "{end} end");
    }
    text
}
