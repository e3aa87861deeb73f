//! One turn as arrays of small integers, most of which MessagePack stores in one byte.

use crate::run::Digests;
use crate::sim::{Action, Aim, Digest, Record, Tick};

/// The records, then the digests if the turn has any. A record is the ticks since the one before,
/// then its action's code; a throw has one more number.
pub(super) type PackedTurn = (Vec<u32>, Option<(Vec<u16>, Digest)>);

/// By code. The codes after these are throws.
const PLAIN: [Action; 8] = [
    Action::Left,
    Action::Right,
    Action::Idle,
    Action::Jump,
    Action::Release,
    Action::Grab,
    Action::Drop,
    Action::Die,
];
/// A throw's code holds its power and which third of the circle it is in; the angle within follows.
const THIRD: i32 = 120;

pub(super) fn pack(records: &[Record], digests: Option<&Digests>) -> PackedTurn {
    let (mut numbers, mut previous) = (Vec::new(), Tick::ZERO);
    for &Record { tick, action } in records {
        numbers.push((tick - std::mem::replace(&mut previous, tick)).0);
        match action {
            Action::Throw(aim) => {
                let code =
                    PLAIN.len() as i32 + aim.angle() / THIRD * Aim::FULL_POWER + aim.power() - 1;
                numbers.extend([code as u32, (aim.angle() % THIRD) as u32]);
            }
            plain => numbers
                .extend(PLAIN.iter().position(|&known| known == plain).map(|code| code as u32)),
        }
    }
    (numbers, digests.map(|digests| (digests.seconds.clone(), digests.last)))
}

/// `played` is given for the last turn, the only one that may lack its `die`.
pub(super) fn unpack(
    (numbers, digests): PackedTurn,
    played: Option<Tick>,
) -> Result<(Vec<Record>, Option<Digests>), &'static str> {
    if played.is_some_and(|played| played > Tick::HOUR) {
        return Err("a turn lasts at most an hour");
    }
    let mut records: Vec<Record> = Vec::new();
    let mut numbers = numbers.into_iter();
    while let Some(wait) = numbers.next() {
        let previous = records.last();
        let tick = Tick(previous.map_or(0, |previous| previous.tick.0).saturating_add(wait));
        let action = action(&mut numbers).ok_or("a record has no valid action")?;
        if tick >= played.unwrap_or(Tick::HOUR) {
            return Err("a record comes after the turn's end");
        }
        if previous.is_some_and(|previous| previous.action == Action::Die) {
            return Err("a record comes after `die`");
        }
        let mut same_tick = records.iter().rev().take_while(|other| other.tick == tick);
        if same_tick.any(|other| other.action.channel() == action.channel()) {
            return Err("one channel changes twice in a tick");
        }
        records.push(Record { tick, action });
    }
    let death =
        records.last().filter(|last| last.action == Action::Die).map(|die| die.tick + Tick::ONE);
    match (played, death) {
        (None, None) => Err("it has no `die` record"),
        (Some(_), _) if digests.is_none() => Err("the last turn has no digests"),
        (Some(Tick::ZERO), _) => Err("the last turn has no ticks"),
        _ => Ok((records, digests.map(|(seconds, last)| Digests { seconds, last }))),
    }
}

fn action(numbers: &mut impl Iterator<Item = u32>) -> Option<Action> {
    let code = numbers.next()?;
    if let Some(&plain) = PLAIN.get(code as usize) {
        return Some(plain);
    }
    let throw = i32::try_from(code).ok()? - PLAIN.len() as i32;
    let (third, within) = (throw / Aim::FULL_POWER, i32::try_from(numbers.next()?).ok()?);
    (third < 3 && within < THIRD)
        .then(|| Action::Throw(Aim::new(third * THIRD + within, throw % Aim::FULL_POWER + 1)))
}
