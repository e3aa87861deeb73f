//! Walks the table of kinds, so that no part of a mechanism can be left out. Each has a small level
//! in this folder, named after it, whose `solution` puts it to work.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;

use deadweight::level::{Cell, Group, Kind, Level, Map, Piece};
use deadweight::run::{Followed, Playback, Run, Turns};
use deadweight::sim::{Arena, Cause, EventKind, World};
use deadweight::store::script;
use deadweight::ui::Words;
use deadweight::view::{DrawList, Frame, LevelView, VIEW, resource, sound_of};
use glam::IVec2;
use strum::IntoEnumIterator;

fn mechanisms() -> impl Iterator<Item = Kind> {
    Kind::all().filter(|kind| kind.row().group != Group::Ground && !kind.row().is_scenery)
}

pub fn example(kind: Kind) -> Level {
    let name = format!("tests/game/kinds/{}.toml", kind.name());
    let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(&name));
    Level::parse(&text.unwrap_or_else(|_| panic!("{kind:?} needs an example in {name}"))).unwrap()
}

fn without(kind: Kind, level: &Level) -> Level {
    let cell_at =
        |at| Some(level.map.get(at)).filter(|cell| cell.kind != kind).unwrap_or(Cell::EMPTY);
    let objects = level.objects.iter().filter(|object| object.kind != kind).cloned().collect();
    Level { map: Map::from_fn(level.map.size(), cell_at), objects, ..level.clone() }
}

/// The world after each tick of each turn, and the run. None if a turn does not end as it should.
fn play(level: &Level) -> Option<(Vec<World>, Run)> {
    let (keys, mut worlds) = (script::parse(level.solution.as_ref().unwrap()).unwrap(), Vec::new());
    let run = keys.watch(Arena::of(level.clone()), Turns::All, &mut |world| {
        worlds.push(world.clone());
        ControlFlow::Continue(())
    });
    Some((worlds, run.ok()?))
}

fn numbers(write: impl FnOnce(&mut dyn FnMut(i32))) -> Vec<i32> {
    let mut numbers = Vec::new();
    write(&mut |number| numbers.push(number));
    numbers
}

#[test]
fn each_has_a_name_and_symbols_of_its_own_and_is_written_as_it_is_read() {
    assert_eq!(Cell::from_symbol('?'), None, "`?` is kept as the symbol that means nothing");
    for cell in Cell::all() {
        assert_eq!(Cell::from_symbol(cell.symbol()), Some(cell), "two kinds share this symbol");
    }
    for kind in mechanisms() {
        let level = example(kind);
        assert_eq!(Level::parse(&level.to_toml()).as_ref(), Ok(&level));
        assert_ne!(
            without(kind, &level).fingerprint(),
            level.fingerprint(),
            "{kind:?} is not in its example"
        );
    }
}

#[test]
fn each_has_rules_that_do_something() {
    let story = |level: &Level| {
        let (worlds, _) = play(level)?;
        let moments =
            worlds.iter().map(|world| (world.bodies().to_vec(), world.fixtures().clone()));
        Some(moments.collect::<Vec<_>>())
    };
    for kind in mechanisms() {
        let level = example(kind);
        assert!(story(&level).is_some(), "the example of {kind:?} does not play");
        assert!(
            story(&level) != story(&without(kind, &level)),
            "the example plays the same without {kind:?}: are its rules listed in src/sim/mechanisms/mod.rs?"
        );
    }
}

#[test]
fn whatever_state_each_has_is_in_the_digest_and_in_the_search() {
    for kind in mechanisms() {
        let level = example(kind);
        let count = |level: &Level| {
            World::new(Arena::of(level.clone()), Default::default()).mechanisms().count()
        };
        let has_state = count(&level) > count(&without(kind, &level));
        assert!(kind.is_object() || has_state == kind.row().has_state, "`has_state` of {kind:?}");
        if !has_state {
            continue;
        }
        // With nothing else of a state in the level, whatever changes is its own.
        let others = mechanisms().filter(|&other| other != kind && !is_worked_by(kind, other));
        let alone = others.fold(level, |level, other| without(other, &level));
        let (worlds, _) = play(&alone).unwrap();
        let bare = World::new(Arena::of(without(kind, &alone)), Default::default());
        let exact = |world: &World| numbers(|mut write| world.mechanism_state(&mut write));
        let rough = |world: &World| numbers(|mut write| world.rough_state(Some(16), &mut write));
        for (part, of) in [("digest", &exact as &dyn Fn(&World) -> Vec<i32>), ("search", &rough)] {
            let states: BTreeSet<_> = worlds.iter().map(of).collect();
            let has_its_own = states.iter().all(|state| state.len() > of(&bare).len());
            assert!(has_its_own && states.len() > 1, "the {part} does not see {kind:?} change");
        }
    }
}

fn is_worked_by(kind: Kind, other: Kind) -> bool {
    use deadweight::level::Wiring::{Obeys, SwitchesOn};
    (kind.row().wiring, other.row().wiring) == (Obeys, SwitchesOn)
}

#[test]
fn each_is_drawn_in_a_level_and_in_the_palette_and_has_its_words() {
    let quads =
        |list: DrawList| list.batches.into_iter().flat_map(|batch| batch.quads).collect::<Vec<_>>();
    for kind in mechanisms() {
        let level = example(kind);
        let (view, (_, run)) = (LevelView::new(&level), play(&level).unwrap());
        let draw = |playback: &Playback| {
            let mut list = DrawList::new(VIEW);
            view.draw(
                &mut list,
                view.camera_on(playback.world().player()).lens(),
                &Frame::of(playback.now()),
            );
            quads(list)
        };
        let mut playback = Playback::new(run.arena().clone(), run.sealed());
        let bare = Playback::new(Arena::of(without(kind, &level)), run.sealed());
        assert_ne!(draw(&playback), draw(&bare), "{kind:?} is not drawn");
        // A clip that is missing panics.
        while playback.step() {
            draw(&playback);
        }
    }
    let (view, words) = (LevelView::new(&example(Kind::Exit)), Words::new("en"));
    for piece in Piece::all() {
        let mut list = DrawList::new(VIEW);
        view.draw_icon(&mut list, piece, IVec2::splat(32));
        assert!(!quads(list).is_empty(), "{piece:?} has no icon");
        let keys = piece.kind().row().keys.iter().filter_map(|key| key.label());
        for id in keys.chain([piece.message_id()]) {
            assert!(words.find(&id, &[]).is_some(), "resources/text/en/game.ftl has no `{id}`");
        }
    }
}

pub fn every_event() -> Vec<EventKind> {
    let plain = EventKind::iter().filter(|kind| !matches!(kind, EventKind::Died(_)));
    plain.chain(Cause::iter().map(EventKind::Died)).collect()
}

#[test]
fn every_event_has_a_sound() {
    for event in every_event() {
        let name = sound_of(event).unwrap_or_else(|| panic!("no picture file reacts to {event:?}"));
        assert!(resource(&format!("sounds/{name}.wav")).is_some(), "{name}");
    }
}

#[test]
fn the_manual_has_every_symbol_and_key() {
    let manual = include_str!("../../../docs/levels.md").replace("\\|", "|");
    let rules = include_str!("../../../docs/rules.md").to_lowercase();
    for kind in mechanisms() {
        assert!(rules.contains(kind.name()), "docs/rules.md does not say what {kind:?} does");
    }
    for kind in Kind::all() {
        let symbols = kind.row().symbols.chars().map(String::from);
        let keys = kind.row().keys.iter().map(|key| key.name.to_owned());
        for word in symbols.chain(keys).chain(kind.is_object().then(|| kind.name().to_owned())) {
            assert!(manual.contains(&format!("`{word}`")), "docs/levels.md does not list `{word}`");
        }
    }
}
