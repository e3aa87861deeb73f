//! Playing a level.

mod autosave;
mod hints;
mod introducing;
mod pause;
mod results;
mod sharing;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use self::autosave::{save_clear, save_run};
use self::pause::Pause;
use self::results::Results;
use super::Route;
use super::cards::Card;
use super::crowd::crowd;
use super::live::{Change, Cover, Live, hud};
use super::reload::FileWatch;
use super::route::Next;
use super::stopwatch::Stopwatch;
use crate::level::{Level, Place};
use crate::run::{Followed, Plan, Rival, Run};
use crate::sim::{Arena, Outcome, Turn, World};
use crate::store::settings::Control;
use crate::store::{LevelFile, LevelKey, Pack, Replay, Store, campaign};
use crate::ui::{Input, Pace, Question, Reply, Screen, Signal, Ui, Waiting, time_text};
use crate::view::DrawList;

/// How long the exit's glory plays before the results, and how soon a press can cut that short.
const CLEAR_PAUSE: Duration = Duration::from_millis(1200);
const SHORTEST_CLEAR_PAUSE: Duration = Duration::from_millis(250);

enum Phase {
    /// It has not yet looked for an unfinished run.
    Opening,
    Live,
    Paused(Pause),
    /// The exit is reached, and the results are ready.
    Clearing(Box<Results>),
    Cleared(Box<Results>),
    /// The exit is reached in a time trial, which goes straight on.
    Split,
}

pub struct Play {
    store: Store,
    live: Live,
    phase: Phase,
    /// A question is over it.
    is_asking: bool,
    /// Where its solution is.
    file: LevelFile,
    watch: Option<FileWatch>,
    /// The pack that it was chosen from, and where it comes in that.
    chosen_from: Option<(Arc<Pack>, usize)>,
    rival: Option<Arc<Rival>>,
    /// The toy's number of ghosts. It saves nothing, and restarts as itself.
    toy: Option<usize>,
    /// In a time trial, which keeps nothing but its times, and so leaves any unfinished run alone.
    stopwatch: Option<Stopwatch>,
    hint_step: hints::Step,
    /// The first life is being watched, after which the next step is offered.
    returns_to_hint: bool,
    /// The cards that are waiting to be shown, and the turn that they were found for.
    cards: VecDeque<&'static Card>,
    carded: Option<Turn>,
}

impl Play {
    pub fn new(file: LevelFile, store: Store) -> Self {
        let play = Self::of_run(Run::new(Arena::of(file.level.clone())), store);
        let watch = file.name.clone().filter(|_| !file.is_embedded).map(FileWatch::new);
        Self { phase: Phase::Opening, file: campaign::with_solution(file), watch, ..play }
    }

    pub fn in_pack(pack: Arc<Pack>, index: usize, store: Store) -> Self {
        let play = Self::new(pack.levels[index].file.clone(), store);
        Self { chosen_from: Some((pack, index)), ..play }
    }

    pub fn timed(index: usize, stopwatch: Stopwatch, store: Store) -> Self {
        let run = Run::new(Arena::of(campaign::levels()[index].file.level.clone()));
        Self { stopwatch: Some(stopwatch), ..Self::of_run(run, store) }
    }

    pub fn against(self, rival: Rival) -> Self {
        Self { rival: Some(Arc::new(rival)), ..self }
    }

    /// One of the campaign's levels belongs to that, however it was come by.
    fn place_in_pack(&self) -> Option<(Arc<Pack>, usize)> {
        let of_campaign =
            || Some((campaign::pack().clone(), campaign::pack().index_of(self.level())?));
        self.chosen_from.clone().or_else(of_campaign)
    }

    pub fn of_run(run: Run, store: Store) -> Self {
        let file =
            campaign::with_solution(LevelFile::unsaved(store.files(), run.arena().level.clone()));
        Self {
            store,
            live: Live::new(run),
            phase: Phase::Live,
            is_asking: false,
            file,
            watch: None,
            chosen_from: None,
            rival: None,
            toy: None,
            stopwatch: None,
            hint_step: hints::Step::default(),
            returns_to_hint: false,
            cards: VecDeque::new(),
            carded: None,
        }
    }

    pub fn crowd(ghosts: usize, store: Store) -> Self {
        let mut play = Self { toy: Some(ghosts), ..Self::of_run(crowd(ghosts), store) };
        play.live.start();
        play
    }

    fn level(&self) -> &Level {
        &self.live.run().arena().level
    }

    /// Whether its runs are saved, and it has hints and cards.
    fn is_ordinary(&self) -> bool {
        self.toy.is_none() && self.stopwatch.is_none()
    }

    fn save(&self, ui: &Ui) {
        if self.is_ordinary() {
            save_run(&self.live, &self.store, ui);
        }
    }

    fn offer(&mut self, unfinished: Option<Replay>, ui: &mut Ui) -> Option<Next> {
        let Replay { header, arena, recording } = unfinished?;
        let text = ui.say_with(
            "unfinished-offer",
            &[("deaths", &header.deaths), ("time", &time_text(header.length))],
        );
        let plan = Plan::in_level(self.level().clone(), &arena, recording.clone());
        self.is_asking = true;
        Question::new(text)
            .answer("carry-on", |_: &mut Self, ui| {
                let then = |play: &mut Self, run, ui: &mut Ui| {
                    let Some(run) = ui.opened(run) else { return Some(Next::Back) };
                    play.live = Live::new(run);
                    None
                };
                // Playing from the start instead would save over the run.
                Waiting::new(plan.start(&ui.jobs), then)
                    .on_cancel(Some(Reply::new(Self::leave)))
                    .show()
            })
            .answer("start-afresh", |play: &mut Self, _| {
                play.live.history().add(arena, recording);
                None
            })
            .answer("back", Self::leave)
            .ask()
    }

    fn leave(&mut self, _: &mut Ui) -> Option<Next> {
        Some(Next::Back)
    }

    fn pause(&mut self) {
        self.live.interrupt();
        self.phase = Phase::Paused(Pause::new(self.is_ordinary()));
    }

    fn change(&mut self, change: Change, ui: &mut Ui) {
        self.phase = Phase::Live;
        if change == Change::Restart {
            if let Some(ghosts) = self.toy {
                self.live = Live::new(crowd(ghosts));
                return self.live.start();
            }
            self.save(ui);
        }
        self.live.change(change, ui);
    }

    fn handle_live(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        match signal.control {
            _ if self.live.is_at_table() => {
                self.live.handle(signal, ui);
                if !self.live.is_at_table() {
                    self.save(ui);
                }
            }
            // Someone who has turned to their text editor wants to see the level, not a menu.
            _ if signal.input == Input::Focus(false) && self.watch.is_some() => self.live.wait(),
            _ if hud::is_pause(signal, ui) => self.pause(),
            Some((Control::Hint, true)) if self.is_ordinary() => return self.show_hint(),
            Some((Control::Restart, true)) => self.change(Change::Restart, ui),
            _ => self.live.handle(signal, ui),
        }
        None
    }

    fn choose(&mut self, choice: pause::Choice, ui: &mut Ui) -> Option<Next> {
        use pause::Choice;
        match choice {
            Choice::Resume => self.phase = Phase::Live,
            Choice::Timeline => {
                self.phase = Phase::Live;
                self.live.open_table(None, ui);
            }
            Choice::Notebook => return Some(Next::Push(Route::Notebook(self.level().place))),
            Choice::Change(change) => self.change(change, ui),
            Choice::Hint => {
                self.phase = Phase::Live;
                return self.show_hint();
            }
            Choice::Replays => {
                self.save(ui);
                return Some(Next::Push(Route::Replays(self.live.replay(ui))));
            }
            Choice::More => return self.offer_more(ui),
            Choice::Options => return Some(Next::Push(Route::Options)),
            Choice::Leave => return Some(Next::Back),
        }
        None
    }

    fn go_on(&mut self, choice: results::Choice, ui: &Ui) -> Option<Next> {
        use results::Choice;
        let Phase::Cleared(results) = &self.phase else { return None };
        Some(match choice {
            Choice::Onward => {
                let (pack, index) = self.place_in_pack()?;
                Next::Replace(match pack.after(index) {
                    Some(next) => Route::PlayIn(pack, next),
                    None => Route::Ending(pack),
                })
            }
            Choice::Again => {
                self.play_again();
                return None;
            }
            Choice::Race => return self.offer_race(),
            Choice::Share => return self.offer_codes(results.replay.clone(), ui),
            Choice::Watch => Next::Push(Route::Watch(results.replay.clone())),
            Choice::Save => Next::Push(Route::Replays(Some(results.replay.clone()))),
            Choice::Leave => Next::Back,
        })
    }

    fn play_again(&mut self) {
        (self.live, self.phase) =
            (Live::new(Run::new(Arena::of(self.level().clone()))), Phase::Live);
    }

    fn clear(&mut self, ui: &mut Ui) {
        if let Some(stopwatch) = &self.stopwatch {
            stopwatch.split();
            return self.phase = Phase::Split;
        }
        let Some((replay, beaten)) = save_clear(&self.live, &self.store, ui) else { return };
        let bests = self.store.progress().bests(LevelKey::of(self.level()));
        // What comes after a hard level may not be open.
        let on_way = self.place_in_pack().filter(|(pack, index)| !pack.levels[*index].is_hard);
        let onward = on_way.map(|(pack, index)| match campaign::is(&pack) {
            _ if pack.after(index).is_some() => "next-level",
            true => "light-the-lamp",
            false => "to-the-end",
        });
        let sconce = self.live.run().world().mechanisms().is_sconce_lit();
        let sconce = sconce.map(|_| self.store.progress().has_sconce(LevelKey::of(self.level())));
        let results = Results::new(replay, beaten, bests, sconce, onward, self.rival.clone());
        self.phase = Phase::Clearing(Box::new(results));
    }

    fn show_results(&mut self, ui: &mut Ui) {
        if let Phase::Clearing(results) = std::mem::replace(&mut self.phase, Phase::Live) {
            self.phase = Phase::Cleared(results);
            ui.sound("medal");
        }
    }

    fn reload(&mut self, ui: &mut Ui) {
        let saved = self.watch.as_mut().and_then(|watch| watch.poll(&self.store, ui));
        if let Some(file) = saved.filter(|file| file.text != self.file.text) {
            self.live.wait();
            self.rival.take_if(|_| !file.level.plays_like(&self.file.level));
            self.live.set_level(file.level.clone(), ui);
            (self.file, self.phase) = (file, Phase::Live);
            ui.tell("reloaded", &[]);
        }
    }

    fn is_paused(&self) -> bool {
        self.is_asking || matches!(self.phase, Phase::Paused(_))
    }
}

impl Screen<Route> for Play {
    fn name(&self) -> &'static str {
        match self.phase {
            _ if self.live.is_at_table() => "timeline",
            Phase::Opening | Phase::Live | Phase::Clearing(_) | Phase::Split => "play",
            Phase::Paused(_) => "pause",
            Phase::Cleared(_) => "results",
        }
    }

    fn enter(&mut self, _: &mut Ui) -> Option<Next> {
        if !matches!(self.phase, Phase::Opening) {
            return std::mem::take(&mut self.returns_to_hint).then(|| self.show_hint())?;
        }
        self.phase = Phase::Live;
        let then =
            |play: &mut Self, unfinished, ui: &mut Ui| play.offer(ui.opened(unfinished)?, ui);
        Waiting::new(self.store.unfinished(self.level()), then)
            .on_cancel(Some(Reply::new(Self::leave)))
            .show()
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        match &mut self.phase {
            Phase::Live => self.handle_live(signal, ui),
            Phase::Clearing(_)
                if signal.pressed_source().is_some()
                    && self.live.overtime() >= SHORTEST_CLEAR_PAUSE =>
            {
                self.show_results(ui);
                None
            }
            Phase::Opening | Phase::Clearing(_) | Phase::Split => None,
            Phase::Paused(pause) => {
                self.live.inspect(signal, ui);
                pause.handle(&self.live, signal, ui).and_then(|choice| self.choose(choice, ui))
            }
            Phase::Cleared(results) => {
                results.handle(signal, ui).and_then(|choice| self.go_on(choice, ui))
            }
        }
    }

    fn advance(&mut self, elapsed: Duration, ui: &mut Ui) -> Option<Next> {
        self.is_asking = false;
        self.reload(ui);
        match &mut self.phase {
            Phase::Live => {
                self.stopwatch
                    .iter()
                    .for_each(|watch| watch.advance(elapsed, self.live.is_at_start()));
                if self.live.advance(elapsed, ui) == Some(Outcome::Died) {
                    self.save(ui);
                }
                // Not only by playing: old keys that are pressed in a changed level may reach its exit.
                if self.live.run().outcome() == Outcome::Cleared
                    && !self.live.is_waiting()
                    && !self.live.is_changing()
                {
                    self.clear(ui);
                } else if self.live.is_at_start() {
                    return self.show_scene(ui).or_else(|| self.show_card(ui));
                }
            }
            Phase::Clearing(_) => {
                self.live.advance(elapsed, ui);
                if self.live.overtime() >= CLEAR_PAUSE {
                    self.show_results(ui);
                }
            }
            Phase::Cleared(results) => results.advance(elapsed, &ui.jobs),
            Phase::Split => {
                self.live.advance(elapsed, ui);
                let stopwatch =
                    self.stopwatch.as_ref().filter(|_| self.live.overtime() >= CLEAR_PAUSE / 2)?;
                let next =
                    stopwatch.level().map(|level| Route::PlayTimed(level, stopwatch.clone()));
                return Some(next.map_or(Next::Back, Next::Replace));
            }
            Phase::Opening | Phase::Paused(_) => {}
        }
        None
    }

    fn tend(&mut self, ui: &mut Ui) {
        self.live.rival.clone_from(&self.rival);
        self.live.tend(self.is_paused(), ui);
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        if let Phase::Cleared(results) = &self.phase {
            return results.draw(list, ui);
        }
        let name =
            self.toy.map_or_else(|| ui.words.level_and_author(self.level()), |_| ui.say("crowd"));
        let cover = match self.phase {
            Phase::Paused(_) => Cover::Drawer(Pause::top(ui)),
            _ if self.is_asking => Cover::Question,
            _ => Cover::Nothing,
        };
        self.live.draw(list, ui, &name, cover);
        self.stopwatch.iter().for_each(|stopwatch| stopwatch.draw(list));
        if let Phase::Paused(pause) = &self.phase {
            pause.draw(list, &self.live, ui);
        }
        if let Some(watch) = &self.watch {
            watch.draw_mistakes(list);
        }
    }

    fn pace(&self) -> Pace {
        match self.phase {
            Phase::Live if self.stopwatch.is_some() || self.live.pace() == Pace::Moving => {
                Pace::Moving
            }
            Phase::Clearing(_) | Phase::Cleared(_) | Phase::Split => Pace::Moving,
            _ if self.watch.is_some() => Pace::Watching,
            _ => Pace::Still,
        }
    }

    fn music(&self) -> Option<Place> {
        Some(self.level().tune())
    }

    fn world(&self) -> Option<&World> {
        Some(self.live.run().world())
    }

    fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Live | Phase::Clearing(_) | Phase::Split)
            && !self.live.is_at_table()
    }

    fn takes_drags(&self) -> bool {
        self.live.is_at_table()
    }

    fn is_replaced_by_open(&self) -> bool {
        true
    }

    fn checkpoint(&mut self, ui: &mut Ui) {
        self.save(ui);
    }

    fn close(&mut self, ui: &mut Ui) {
        self.save(ui);
    }
}
