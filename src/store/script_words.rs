//! What input scripts and frame tables have in common.

use std::ops::RangeInclusive;

use crate::run::{Script, ScriptTurn};
use crate::sim::{Aim, Tick, Turn};
use crate::text::shortened;

pub(super) const AFTER_DEATH: &str =
    "this comes after the turn's `die`, so it would never be played; is a `turn` line missing?";

pub(super) fn start_turn(script: &mut Script, line: usize) -> Result<(), String> {
    if script.turns.len() == Turn::LIMIT {
        return Err(format!("a run has at most {} turns", Turn::LIMIT));
    }
    script.turns.push(ScriptTurn { line, presses: Vec::new() });
    Ok(())
}

pub(super) fn no_more<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<(), String> {
    words.next().map_or(Ok(()), |word| {
        Err(format!("unexpected `{}`; a comment starts with #", shortened(word, 40)))
    })
}

pub(super) fn tick(word: &str) -> Result<Tick, String> {
    let last = Tick::HOUR.0 as i32 - 1;
    number(word, "a tick", 0..=last).map(|tick| Tick(tick as u32))
}

fn number(word: &str, what: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!(
            "{what} is a whole number from {} to {}, not `{}`",
            range.start(),
            range.end(),
            shortened(word, 40)
        )
    })
}

pub(super) fn aim<'a>(words: &mut impl Iterator<Item = &'a str>) -> Result<Aim, String> {
    let angle = number(words.next().ok_or("a throw needs an angle")?, "an angle", -360..=360)?;
    let power =
        words.next().map_or(Ok(Aim::FULL_POWER), |word| number(word, "power", Aim::POWERS))?;
    Ok(Aim::new(angle, power))
}
