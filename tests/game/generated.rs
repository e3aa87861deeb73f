//! Levels that mix every kind in the table, and keys to press in them, for property tests.

use deadweight::level::{Cell, Letter, Level, Map, Piece, Value};
use deadweight::run::{Followed, Run};
use deadweight::sim::{Action, Aim, Arena, Outcome, World};
use glam::{IVec2, ivec2};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use strum::VariantArray;

/// Seeded, so that every run tries the same cases. `PROPTEST_CASES` asks for more.
pub fn config(cases: u32) -> Config {
    let asked = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config {
        cases: asked,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Small and crowded, so that everything meets. It has only the pieces that are `wanted`.
pub fn levels(wanted: fn(Piece) -> bool) -> impl Strategy<Value = Level> {
    let pieces: Vec<Piece> = Piece::all()
        .into_iter()
        .filter(|&piece| piece != Piece::Cell(Cell::START) && wanted(piece))
        .collect();
    // By kind, and objects more often, so that twelve doors and gates do not crowd out the lifts.
    let shares = |piece: &Piece| {
        if piece.kind().is_object() { 12 } else { 4 / Cell::variants_of(piece.kind()).count() }
    };
    let pieces: Vec<Piece> = pieces.iter().flat_map(|piece| vec![*piece; shares(piece)]).collect();
    let spot = || (0..12, 0..8).prop_map(IVec2::from);
    let placed = prop::collection::vec((select(pieces), spot(), any::<[u8; 6]>()), 0..20);
    (4..=12, 4..=8, spot(), placed).prop_map(|(width, height, start, placed)| {
        let size = ivec2(width, height);
        let mut level = Level::from_map(Map::from_fn(size, |_| Cell::EMPTY));
        for (piece, at, dice) in placed {
            place(&mut level, piece, at % size, dice);
        }
        level.map.set(start % size, Cell::START);
        level.objects.retain(|object| object.fits(&level.map).is_ok());
        level
    })
}

fn place(level: &mut Level, piece: Piece, at: IVec2, dice: [u8; 6]) {
    // Two letters, so that what switches one on often has something to work.
    let letter = |die: u8| Letter::VARIANTS[usize::from(die % 2)];
    let Some(mut object) = piece.object_at(at) else {
        if let Piece::Cell(cell) = piece {
            level.map.set(at, cell.letter().map_or(cell, |_| cell.with_letter(letter(dice[0]))));
        }
        return;
    };
    for ((key, value), die) in object.kind.row().keys.iter().zip(&mut object.values).zip(dice) {
        let number = key.range.start() + u16::from(die) % (key.range.len().min(16) as u16);
        let end = IVec2::splat((die / 2).into()) % level.map.size();
        *value = match *value {
            Value::Number(_) if key.name == "width" => Value::Number(1 + number % 3),
            Value::Number(_) => Value::Number(number),
            Value::Tenths(_) => Value::Tenths(number),
            Value::Letter(_) => Value::Letter((key.is_required || die < 80).then(|| letter(die))),
            Value::FarEnd(_) => {
                Value::FarEnd(if die % 2 == 0 { at.with_x(end.x) } else { at.with_y(end.y) })
            }
            unchanged => unchanged,
        };
    }
    if let Some(base) = object.kind.goes_on() {
        level.map.set(at, Cell::of(base));
    }
    level.objects.push(object.cut_to(&level.map));
    if level.one_too_many().is_some() {
        level.objects.pop();
    }
}

/// For each turn, presses, each with how many ticks are played after it.
pub type Keys = Vec<Vec<(Action, u8)>>;

pub fn keys(hands: bool, most_turns: usize) -> impl Strategy<Value = Keys> {
    use Action::*;
    let feet = select(vec![Left, Left, Right, Right, Idle, Jump, Jump, Release]);
    let throws = (0..360, Aim::POWERS).prop_map(|(angle, power)| Throw(Aim::new(angle, power)));
    let hands = u32::from(hands);
    let action =
        prop_oneof![8 => feet, 2 * hands => select(vec![Grab, Grab, Grab, Drop]), hands => throws];
    prop::collection::vec(prop::collection::vec((action, 0..24u8), 1..24), 1..=most_turns)
}

/// Each turn but the last ends in a death, unless the exit is reached. `watch` sees every tick.
pub fn play(level: &Level, keys: &Keys, mut watch: impl FnMut(&World)) -> Run {
    let mut run = Run::new(Arena::of(level.clone()));
    for (index, presses) in keys.iter().enumerate() {
        if index > 0 && !run.next_turn() {
            break;
        }
        let last = if index + 1 < keys.len() { Action::Die } else { Action::Idle };
        for &(action, ticks) in presses.iter().chain(&[(last, 1)]) {
            run.press(action);
            for _ in 0..ticks {
                if run.outcome() == Outcome::Playing {
                    run.tick();
                    watch(run.world());
                }
            }
        }
    }
    run
}
