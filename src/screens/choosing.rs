//! What the house and a pack's pages share: which levels are open, and what choosing one does.

use std::any::Any;
use std::sync::Arc;

use keyboard_types::Code;

use super::Route;
use super::route::Next;
use super::tiles::Lock;
use crate::store::settings::{PadButton, Source};
use crate::store::{Best, Entry, Files, Pack, Progress, Replay, Store, campaign, names};
use crate::ui::{Gesture, Question, Signal, Ui};

/// How many levels past the furthest one cleared are open, so that one hard puzzle blocks nobody.
const OPEN_AHEAD: usize = 3;

/// How many more of its room's sconces each hard level wants than the one before.
const SCONCES_A_LEVEL: usize = 3;

pub fn lock_on(pack: &Arc<Pack>, level: usize, progress: &Progress) -> Option<Lock> {
    // Nobody has vouched that another pack's levels can be cleared, so none of them is in the way.
    if !campaign::is(pack) || progress.is_cleared(pack.levels[level].key) {
        return None;
    }
    if !pack.levels[level].is_hard {
        let frontier = pack.frontier(progress);
        let between = pack.way().filter(|index| (frontier..level).contains(index)).count();
        return (between >= OPEN_AHEAD).then_some(Lock::Ahead);
    }
    let room = pack.chapters[pack.chapter_of(level)].levels.clone();
    let hard = pack.levels[room.start..=level].iter().filter(|entry| entry.is_hard).count();
    let lit = pack.levels[room].iter().filter(|entry| progress.has_sconce(entry.key)).count();
    (lit < hard * SCONCES_A_LEVEL).then(|| Lock::Sconces(hard * SCONCES_A_LEVEL - lit))
}

/// To the page or room before, or after.
pub fn page_turn(signal: &Signal) -> Option<Gesture> {
    match signal.shortcut()? {
        Source::Key(Code::PageUp | Code::KeyQ) | Source::Pad(PadButton::LeftShoulder) => {
            Some(Gesture::Step(-1))
        }
        Source::Key(Code::PageDown | Code::KeyE) | Source::Pad(PadButton::RightShoulder) => {
            Some(Gesture::Step(1))
        }
        _ => None,
    }
}

/// Plays it, or if it has bests, has `Asker` offer those too.
pub fn choose_level<Asker: Any>(
    pack: &Arc<Pack>,
    index: usize,
    store: &Store,
    ui: &Ui,
) -> Option<Next> {
    let (Entry { key, file, .. }, play) =
        (&pack.levels[index], Some(Next::Push(Route::PlayIn(pack.clone(), index))));
    let (key, file, store) = (*key, file.clone(), store.clone());
    if store.progress().bests(key).is_none() {
        return play;
    }
    let watch = |best| {
        let store = store.clone();
        move |_: &mut Asker, _: &mut Ui| {
            let key = store.progress().holder_of(key, best);
            let load = move |files: &Files| {
                Replay::load_autosaved(files, &names::best(key, best)).map(Route::Watch)
            };
            Route::push_when_ready::<Asker>(store.read(load))
        }
    };
    Question::new(ui.words.level_and_author(&file.level))
        .answer("play", move |_: &mut Asker, _| play)
        .answer("fewest-deaths", watch(Best::Deaths))
        .answer("best-time", watch(Best::Time))
        .answer("edit-copy", move |_: &mut Asker, _| {
            Route::push_when_ready::<Asker>(
                store.read(move |files| Ok(Route::Edit(Some(file.copy_for(files))))),
            )
        })
        .ask_or("back")
}

pub fn tally(pack: &Pack, progress: &Progress, ui: &Ui) -> String {
    let is_at_par = |entry: &&Entry| {
        progress.bests(entry.key).is_some_and(|bests| Some(bests.deaths) <= entry.file.level.par)
    };
    let cleared = pack.levels.iter().filter(|entry| progress.is_cleared(entry.key)).count();
    let at_par = pack.levels.iter().filter(is_at_par).count();
    let tally = ui
        .say_with("tally", &[("cleared", &cleared), ("par", &at_par), ("all", &pack.levels.len())]);
    match pack.levels.iter().filter(|entry| progress.has_sconce(entry.key)).count() {
        0 => tally,
        lit => format!("{tally}     {}", ui.say_with("tally-sconces", &[("count", &lit)])),
    }
}
