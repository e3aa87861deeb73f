//! Watching a replay. It holds a playback, which no key can change, and writes no replay.

mod deck;
mod more;

use std::time::Duration;

use anyhow::Result;

use self::deck::{Command, Deck, SPEEDS};
use super::Route;
use super::live::{Bearings, Forecasts};
use super::racing::draw_rival;
use super::route::Next;
use crate::job::Job;
use crate::level::{Level, Place};
use crate::run::{Followed, Plan, Playback, Reel, Rival};
use crate::sim::{Tick, Turn, World};
use crate::store::{Replay, Store};
use crate::ui::{Pace, Question, Request, Screen, Signal, Ui, Waiting, banner, progress_banner};
use crate::view::{DrawList, RunView, VIEW, colour};

enum Gif {
    /// With where.
    Saved(String),
    /// A browser has no folder for it.
    ToGive(Request),
}

pub struct Viewer {
    store: Store,
    replay: Replay,
    view: RunView<Playback>,
    /// Another run, laid over it.
    rival: Option<Rival>,
    bearings: Option<Bearings>,
    /// It has not yet asked whether to race it.
    is_challenge: bool,
    deck: Deck,
    /// A seek that is under way. Any command stops it.
    seeking: Option<Job<Reel>>,
    forecasts: Forecasts,
    gif: Option<Job<Gif>>,
}

impl Viewer {
    pub fn new(replay: Replay, store: Store) -> Self {
        Self {
            store,
            view: RunView::new(replay.playback()),
            rival: None,
            bearings: Bearings::of(&replay.arena.level),
            replay,
            is_challenge: false,
            deck: Deck::default(),
            seeking: None,
            forecasts: Forecasts::default(),
            gif: None,
        }
    }

    pub fn challenging(replay: Replay, store: Store) -> Self {
        Self { is_challenge: replay.header.is_cleared(), ..Self::new(replay, store) }
    }

    fn level(&self) -> &Level {
        &self.view.run.world().arena().level
    }

    /// The turn and the ticks played that a command goes to.
    fn goal_of(&self, command: Command) -> Option<(Turn, Tick)> {
        let playback = &self.view.run;
        let (world, length) = (playback.world(), playback.length());
        let start_of = |index: usize| (Turn::at(index.min(Turn::LIMIT)), Tick::ZERO);
        Some(match command {
            Command::PlayOrPause if playback.has_ended() => start_of(0),
            Command::Step(ticks) | Command::Skip(ticks) => {
                playback.locate(Tick(playback.position().0.saturating_add_signed(ticks)))
            }
            Command::Seek(share) => {
                playback.locate(Tick((f64::from(length.0) * f64::from(share)).round() as u32))
            }
            Command::PreviousTurn => start_of(
                world.turn().index().saturating_sub((world.played() < Tick::SECOND).into()),
            ),
            Command::NextTurn if world.turn() == playback.recording().last_turn() => {
                playback.locate(length)
            }
            Command::NextTurn => start_of(world.turn().number()),
            Command::Turn(index) => start_of(index),
            _ => return None,
        })
    }

    fn finish_seeking(&mut self, ui: &Ui) {
        let Some(reel) = ui.jobs.collect(&mut self.seeking) else { return };
        let is_same_turn = reel.world().turn() == self.view.run.world().turn();
        self.view.run.go_to(reel);
        self.forecasts = Forecasts::default();
        if is_same_turn {
            self.view.sought();
            self.view.follow(Duration::from_secs(1));
        } else {
            self.view.jumped();
        }
    }

    fn obey(&mut self, command: Command, ui: &mut Ui) -> Option<Next> {
        let has_ended = self.view.run.has_ended();
        let seek = self.goal_of(command).map(|(turn, played)| self.view.run.seek(turn, played));
        self.seeking =
            seek.map(|seek| ui.jobs.start(|effort| async move { Ok(seek.run(&effort).await) }));
        self.finish_seeking(ui);
        match command {
            Command::PlayOrPause => self.deck.paused = !self.deck.paused && !has_ended,
            Command::Step(_) => self.deck.paused = true,
            Command::Skip(_)
            | Command::Seek(_)
            | Command::PreviousTurn
            | Command::NextTurn
            | Command::Turn(_) => {}
            Command::Faster(steps) => {
                self.deck.speed = self.deck.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1)
            }
            Command::TakeOver => {
                return Waiting::new(self.store.unfinished(self.level()), Self::ask_to_take_over)
                    .show();
            }
            Command::More => return self.offer_more(ui),
            Command::Leave => return Some(Next::Back),
        }
        None
    }

    fn ask_to_take_over(
        &mut self,
        unfinished: Result<Option<Replay>>,
        ui: &mut Ui,
    ) -> Option<Next> {
        match unfinished {
            Ok(None) => self.take_over(ui),
            _ => Question::new(ui.say("replace-unfinished"))
                .answer("take-over", Self::take_over)
                .cautious()
                .ask_or("cancel"),
        }
    }

    fn take_over(&mut self, ui: &mut Ui) -> Option<Next> {
        let plan = Plan::resume(self.view.run.world().arena().clone(), self.view.run.so_far());
        Waiting::to_open(plan.start(&ui.jobs), |_: &mut Self, run, _| {
            Some(Next::Open(Route::TakeOver(Box::new(run))))
        })
    }

    fn is_running(&self) -> bool {
        !self.deck.paused
            && !self.deck.is_dragged()
            && self.seeking.is_none()
            && !self.view.has_played_out()
    }
}

impl Screen<Route> for Viewer {
    fn name(&self) -> &'static str {
        "viewer"
    }

    fn enter(&mut self, ui: &mut Ui) -> Option<Next> {
        std::mem::take(&mut self.is_challenge).then(|| self.offer_challenge(ui))?
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        self.deck.paused |= signal.is_interruption();
        let command = self.deck.handle(&self.view.run, signal, ui)?;
        self.obey(command, ui)
    }

    fn advance(&mut self, elapsed: Duration, ui: &mut Ui) -> Option<Next> {
        if self.is_running() {
            ui.feedback.sounds.extend(self.view.watch(elapsed, SPEEDS[self.deck.speed]));
        }
        None
    }

    fn tend(&mut self, ui: &mut Ui) {
        self.finish_seeking(ui);
        self.view.trace(&ui.jobs);
        self.forecasts.tend(&self.view.run, self.deck.paused, None, &ui.jobs);
        match Job::take_finished(&mut self.gif) {
            Some(Ok(Gif::ToGive(request))) => ui.feedback.requests.push(request),
            Some(Ok(Gif::Saved(file))) => ui.tell("saved-as", &[("file", &file)]),
            Some(Err(error)) => ui.fail("save-failed", &error),
            None => {}
        }
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.view.draw(list, &self.view.frame(ui.options()));
        list.through(self.view.lens(), |list| self.forecasts.draw(list));
        let (world, lens) = (self.view.run.world(), self.view.lens());
        if let Some(rival) = &self.rival {
            draw_rival(list, rival, self.view.run.position(), lens, ui);
        }
        if let Some(bearings) = &self.bearings {
            bearings.draw_markers(list, world, lens, VIEW.y, self.view.level_view());
            bearings.draw_overview(list, world, lens);
        }
        self.deck.draw(list, &self.view.run, ui);
        if let Some(seeking) = self.seeking.as_ref().filter(|_| !self.deck.is_dragged()) {
            progress_banner(list, &ui.say("working"), seeking.progress(), VIEW.y - 40);
        } else if self.view.run.has_ended() {
            banner(
                list,
                &ui.say("replay-ended"),
                VIEW.y - if ui.is_touch() { 62 } else { 30 },
                colour::GOLD,
            );
        }
        if let Some(gif) = &self.gif {
            progress_banner(list, &ui.say("saving-gif"), gif.progress(), 4);
        }
    }

    fn pace(&self) -> Pace {
        if self.is_running() { Pace::Moving } else { Pace::Still }
    }

    fn music(&self) -> Option<Place> {
        Some(self.level().tune())
    }

    fn world(&self) -> Option<&World> {
        Some(self.view.run.world())
    }

    fn is_replaced_by_open(&self) -> bool {
        true
    }
}
