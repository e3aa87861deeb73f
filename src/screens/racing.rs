//! Choosing another run of a level to go beside the one on show, and drawing it.

use std::any::Any;

use anyhow::Result;
use glam::ivec2;

use super::route::Next;
use crate::job::{Effort, Job, Jobs};
use crate::run::{Rival, Turns};
use crate::sim::{Arena, BODY, Body, Rect, Tick};
use crate::store::{Best, Files, LevelFile, LevelKey, Replay, Solution, Store, friends, names};
use crate::text::printable;
use crate::ui::{Chooser, Request, Ui, Waiting, time_text};
use crate::view::{Align, DrawList, Lens, Style, art, colour};

/// What is done with the chosen rival, or with none.
type Then<Asker> = fn(&mut Asker, Option<Rival>, &mut Ui) -> Option<Next>;

struct Runs {
    /// Each with the id of its words.
    bests: Vec<(&'static str, Replay)>,
    solution: Option<Solution>,
    others: Vec<Replay>,
}

/// Who played a replay.
pub fn runner(replay: &Replay, ui: &Ui) -> String {
    let name = replay.header.player.trim();
    if name.is_empty() { ui.say("someone") } else { printable(name) }
}

pub fn figures(name: &str, replay: &Replay, ui: &Ui) -> String {
    let (deaths, time) = (replay.recording.deaths(), time_text(replay.recording.time()));
    ui.say_with("run-figures", &[("name", &name.to_owned()), ("deaths", &deaths), ("time", &time)])
}

pub fn rival_of(name: String, replay: Replay, jobs: &Jobs) -> Job<Rival> {
    jobs.start(|effort| async move {
        Ok(Rival::of(name, replay.arena, &replay.recording, &effort).await)
    })
}

async fn read_runs(
    files: &Files,
    file: &LevelFile,
    is_cleared: bool,
    effort: &Effort,
) -> Result<Runs> {
    let key = LevelKey::of(&file.level);
    let best =
        |(id, best)| Some((id, Replay::load_autosaved(files, &names::best(key, best)).ok()?));
    let mut bests: Vec<_> = [("your-best-time", Best::Time), ("your-fewest-deaths", Best::Deaths)]
        .into_iter()
        .filter_map(best)
        .collect();
    bests.dedup_by(|one, other| one.1.recording == other.1.recording);
    let solution = is_cleared.then(|| file.solution().ok().flatten()).flatten();
    Ok(Runs { bests, solution, others: friends::clears_of(files, key, effort).await })
}

/// `has_one` is whether there is a rival already.
pub fn choose_rival<Asker: Any>(
    store: &Store,
    file: LevelFile,
    has_one: bool,
    then: Then<Asker>,
) -> Option<Next> {
    let (is_cleared, level) =
        (store.progress().is_cleared(LevelKey::of(&file.level)), file.level.clone());
    let wait_for =
        move |job| Waiting::to_open(job, move |asker, rival, ui| then(asker, Some(rival), ui));
    let offer = move |_: &mut Asker, runs: Runs, ui: &mut Ui| {
        let mut chooser = Chooser::new(ui.say(if is_cleared {
            "choose-rival"
        } else {
            "choose-rival-uncleared"
        }));
        let bests = runs.bests.into_iter().map(|(id, replay)| (ui.say(id), replay));
        let others = runs.others.into_iter().map(|replay| (runner(&replay, ui), replay));
        for (name, replay) in bests.chain(others) {
            chooser.add(figures(&name, &replay, ui), move |_: &mut Asker, ui| {
                wait_for(rival_of(name, replay, &ui.jobs))
            });
        }
        if let Some(Solution { script, label }) = runs.solution {
            let name = Some(printable(level.author.trim())).filter(|name| !name.is_empty());
            let name = name.unwrap_or_else(|| ui.say("the-author"));
            chooser.add(ui.say("authors-solution"), move |_: &mut Asker, ui| {
                wait_for(ui.jobs.start(|effort| async move {
                    let arena = Arena::of(level);
                    let run = script.play_as_job(arena.clone(), Turns::All, &effort).await;
                    let recording = run.map_err(|error| error.in_file(label))?.sealed();
                    Ok(Rival::of(name, arena, &recording, &effort).await)
                }))
            });
        }
        chooser.add(ui.say("paste-a-code"), |_: &mut Asker, ui| {
            ui.feedback.requests.push(Request::Paste);
            None
        });
        if has_one {
            chooser.add(ui.say("no-rival"), move |asker, ui| then(asker, None, ui));
        }
        chooser.ask(ui)
    };
    Waiting::to_open(
        store.in_slices(|files, effort| async move {
            read_runs(&files, &file, is_cleared, &effort).await
        }),
        offer,
    )
}

/// As it is once so much `time` has been played in all.
pub fn draw_rival(list: &mut DrawList, rival: &Rival, time: Tick, lens: Lens, ui: &Ui) {
    let (turn, position) = rival.at(time);
    let (area, name) = (Body::box_at(position), art().font.fit(&rival.name, 120));
    list.through(lens, |list| {
        let feet = position + ivec2(BODY.x / 2, BODY.y);
        list.sprite(art().ghost.still("idle"), feet, Style::tinted(colour::GOLD.faded(0.3)));
        list.outline(area.grown(1), colour::INK.faded(0.6));
        list.outline(area, colour::GOLD);
    });
    let standing = match rival.time.filter(|&end| time >= end) {
        Some(end) => ui.say_with("rival-done", &[("name", &name), ("time", &time_text(end))]),
        None => ui.say_with("rival-turn", &[("name", &name), ("turn", &turn)]),
    };
    let key = Rect::new(5, 5, 8, 12);
    list.fill(Rect::new(2, 2, art().font.width(&standing) + 20, 18), colour::INK.faded(0.7));
    list.outline(key, colour::GOLD);
    list.text(&standing, ivec2(18, 3), Align::Left, colour::GOLD);
}

/// How a clear in `time`, with so many `deaths`, compares.
pub fn gap(rival: &Rival, deaths: u32, time: Tick, ui: &Ui) -> String {
    let name = art().font.fit(&rival.name, 110);
    let Some(theirs) = rival.time else {
        return ui.say_with("rival-unfinished", &[("name", &name)]);
    };
    let seconds = format!("{:.2}", time.0.abs_diff(theirs.0) as f32 / Tick::SECOND.0 as f32);
    let words = ["race-won", "race-tied", "race-lost"][(1 + time.cmp(&theirs) as i8) as usize];
    ui.say_with(
        words,
        &[("name", &name), ("seconds", &seconds), ("deaths", &deaths), ("theirs", &rival.deaths)],
    )
}
