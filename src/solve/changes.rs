//! Small changes to a script, which tidying tries one after another.

use std::ops::Range;

use crate::run::{Script, ScriptTurn};
use crate::sim::{Action, Aim, Channel, Keys, Record, Tick};

/// What moves when a press does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// For a throw, its angle.
    Aim,
    Press,
    RestOfTurn,
    RestOfRun,
}

/// Where a press is in a script.
#[derive(Clone, Copy)]
pub(super) struct At {
    pub turn: usize,
    pub index: usize,
}

pub(super) fn all_presses(script: &Script) -> Vec<At> {
    let of_turn = |(turn, keys): (usize, &ScriptTurn)| {
        (0..keys.presses.len()).map(move |index| At { turn, index })
    };
    script.turns.iter().enumerate().flat_map(of_turn).collect()
}

/// With the press `at` so many ticks later, or degrees higher. None if there is no room for that.
pub(super) fn shifted(script: &Script, at: At, scope: Scope, by: i32) -> Option<Script> {
    let (mut script, from) = (script.clone(), script.turns[at.turn].presses[at.index]);
    if scope == Scope::Aim {
        let Action::Throw(aim) = from.action else { return None };
        script.turns[at.turn].presses[at.index].action =
            Action::Throw(Aim::new(aim.angle() + by, aim.power()));
        return Some(script);
    }
    for (turn, keys) in script.turns.iter_mut().enumerate() {
        for (index, press) in keys.presses.iter_mut().enumerate() {
            let moves = match scope {
                Scope::RestOfRun if turn != at.turn => press.tick >= from.tick,
                Scope::RestOfRun | Scope::RestOfTurn => turn == at.turn && index >= at.index,
                _ => (turn, index) == (at.turn, at.index),
            };
            if moves {
                press.tick = Tick(press.tick.0.checked_add_signed(by)?);
            }
        }
        keys.presses.sort_by_key(|press| (press.tick, press.action.channel() as u8));
        if keys.presses.iter().rev().skip(1).any(|press| press.action == Action::Die) {
            return None;
        }
    }
    script.end = script.end.map(|end| end + Tick(by.max(0) as u32));
    Some(script)
}

/// Without some of one turn's presses. Its death stays.
pub(super) fn without(
    script: &Script,
    turn: usize,
    presses: Range<usize>,
    only: Option<Channel>,
) -> Script {
    let (mut script, mut index) = (script.clone(), 0);
    script.turns[turn].presses.retain(|press| {
        index += 1;
        let goes = presses.contains(&(index - 1))
            && only.is_none_or(|only| only == press.action.channel());
        !goes || press.action == Action::Die
    });
    script
}

/// With the time `span` cut out of one turn or all. The keys that it left held are pressed at the cut.
pub(super) fn cut(script: &Script, only: Option<usize>, span: Range<Tick>) -> Script {
    let mut script = script.clone();
    for (_, turn) in script
        .turns
        .iter_mut()
        .enumerate()
        .filter(|(turn, _)| only.is_none_or(|only| only == *turn))
    {
        let (mut kept, mut keys) = (Vec::new(), Keys::default());
        for &Record { tick, action } in &turn.presses {
            let is_cut = span.contains(&tick);
            if is_cut && action.channel() == Channel::Walk {
                kept.retain(|press: &Record| {
                    press.tick < span.start || press.action.channel() != Channel::Walk
                });
            }
            if !is_cut
                || matches!(action.channel(), Channel::Walk | Channel::Life)
                || action == Action::Release
            {
                let tick = if tick < span.start {
                    tick
                } else {
                    tick.max(span.end) - (span.end - span.start)
                };
                kept.push(Record { tick, action });
            }
        }
        // A press that changes no key does nothing.
        kept.retain(|press| {
            let before = keys;
            keys.apply(press.action);
            keys != before
                || !matches!(
                    press.action,
                    Action::Left | Action::Right | Action::Idle | Action::Release
                )
        });
        turn.presses = kept;
    }
    script
}
