//! Playing a level.

mod aiming;
mod guides;
mod hud;
mod keeping;
mod lanes;
mod pause;
mod prompts;
mod reload;
mod results;
mod session;

use std::time::Duration;

pub use self::aiming::aim_through;
pub use self::guides::draw_paths;
pub use self::hud::PAUSE_BUTTON;
use self::pause::Pause;
pub use self::prompts::draw as draw_prompts;
pub use self::reload::Retelling;
use self::reload::Watch;
use self::results::Results;
pub use self::session::{Milestone, Session};
use super::clock::time_text;
use super::context::Context;
use super::controls::{Input, Signal};
use super::notices::banner;
use super::screen::{Next, Pace, Screen};
use super::screens::{Ending, Options, Replays, Viewer, crowd};
use super::widgets::Question;
use crate::level::{Level, Place};
use crate::run::{Recording, Run};
use crate::sim::{Arena, Outcome, Tuning, World};
use crate::store::settings::{Control, MouseButton};
use crate::store::{LevelFile, LevelKey, campaign};
use crate::view::{DrawList, colour};

/// How long the exit's glory plays before the results.
const CLEAR_PAUSE: Duration = Duration::from_millis(900);

#[derive(Clone)]
enum Answer {
    CarryOn(Recording),
    StartAfresh(Recording),
    WatchSolution,
    Resume,
    Leave,
}

enum Phase {
    Live,
    Paused(Pause),
    Asking(Question<Answer>),
    Cleared(Box<Results>),
    /// The exit is reached, and the results are ready.
    Clearing(Box<Results>),
}

pub struct Play {
    session: Session,
    phase: Phase,
    /// Where its solution is. A level out of a replay may have none.
    file: Option<LevelFile>,
    watch: Option<Watch>,
    retelling: Retelling,
    /// The toy's number of ghosts. It keeps nothing, and restarts as itself.
    toy: Option<usize>,
}

impl Play {
    pub fn new(file: LevelFile, context: &mut Context) -> Self {
        let mut play = Self::from_start(file.level.clone(), context);
        play.watch = file.path().map(|path| Watch::new(path.to_owned()));
        Self { file: Some(file), ..play }
    }

    /// Offers the level's unfinished run, if it has one.
    pub fn from_start(level: Level, context: &mut Context) -> Self {
        let kept = keeping::unfinished(&level, context);
        let kept = context.opened(kept).flatten();
        let tuning = kept.as_ref().map_or(Tuning::default(), |replay| replay.arena.tuning);
        let mut play = Self::of_run(Run::new(Arena::new(level, tuning)));
        if let Some(replay) = kept {
            let text = context.say_with(
                "unfinished-offer",
                &[("deaths", &replay.header.deaths), ("time", &time_text(replay.header.length))],
            );
            let answers = [
                ("carry-on", Answer::CarryOn(replay.recording.clone())),
                ("start-afresh", Answer::StartAfresh(replay.recording)),
                ("back", Answer::Leave),
            ];
            play.phase = Phase::Asking(Question::new(text, &answers, context));
        }
        play
    }

    pub fn of_run(run: Run) -> Self {
        let file =
            campaign_index(&run.arena().level).map(|index| campaign::levels()[index].file.clone());
        Self {
            session: Session::new(run),
            phase: Phase::Live,
            file,
            watch: None,
            retelling: Retelling::default(),
            toy: None,
        }
    }

    pub fn crowd(ghosts: usize) -> Self {
        Self { toy: Some(ghosts), ..Self::of_run(crowd(ghosts)) }
    }

    fn level(&self) -> &Level {
        &self.session.run.arena().level
    }

    fn keep(&self, context: &Context) {
        if self.toy.is_none() {
            keeping::keep(&self.session, context);
        }
    }

    fn pause(&mut self) {
        self.session.interrupt();
        self.phase = Phase::Paused(Pause::new(&self.session.run, self.toy.is_none()));
    }

    fn command(&mut self, control: Control, context: &mut Context) {
        self.phase = Phase::Live;
        match (control, self.toy) {
            (Control::Restart, Some(ghosts)) => self.session = Session::new(crowd(ghosts)),
            (Control::Restart, None) => {
                self.keep(context);
                self.session.command(control, context);
            }
            _ => self.session.command(control, context),
        }
    }

    fn show_hint(&mut self, context: &Context) {
        let has_solution =
            self.file.as_ref().is_some_and(|file| !matches!(file.solution(), Ok(None)));
        let answers = [("watch-solution", Answer::WatchSolution), ("back", Answer::Resume)];
        self.session.interrupt();
        self.phase = Phase::Asking(
            Question::new(
                context.words.level_hint(self.level()),
                &answers[usize::from(!has_solution)..],
                context,
            )
            .cautious(),
        );
    }

    fn handle_live(&mut self, signal: &Signal, context: &mut Context) {
        let on_button = signal.input == Input::Mouse(MouseButton::Left, true)
            && PAUSE_BUTTON.contains(context.controls.pointer);
        match signal.control {
            // Someone who has turned to their text editor wants to see the level, not a menu.
            _ if signal.input == Input::Focus(false) && self.watch.is_some() => self.session.wait(),
            _ if signal.is_interruption() || signal.presses(Control::Pause) || on_button => {
                self.pause()
            }
            Some((Control::Hint, true)) if self.toy.is_none() => self.show_hint(context),
            Some((Control::Restart, true)) => self.command(Control::Restart, context),
            _ => self.session.handle(signal, context),
        }
    }

    fn choose(&mut self, choice: pause::Choice, context: &mut Context) -> Option<Next> {
        use pause::Choice;
        match choice {
            Choice::Resume | Choice::ChooseTurn => self.phase = Phase::Live,
            Choice::Command(control) => self.command(control, context),
            Choice::StrikeOut(turn) => {
                self.session.change(|run| run.strike_out(turn));
                context.tell(
                    "struck-out",
                    &[("turn", &turn), ("key", &context.key_name(Control::TakeBack))],
                );
                self.phase = Phase::Live;
            }
            Choice::Hint => self.show_hint(context),
            Choice::Replays => {
                self.keep(context);
                return Next::push(Replays::new(
                    keeping::replay_of(&self.session, context),
                    context,
                ));
            }
            Choice::Options => return Next::push(Options::default()),
            Choice::Leave => return Some(Next::Back),
        }
        None
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Option<Next> {
        self.phase = Phase::Live;
        match answer {
            Answer::CarryOn(recording) => self.session.change(|run| run.replace(recording)),
            // By way of a restart, so that it can be taken back.
            Answer::StartAfresh(recording) => self.session.change(|run| {
                run.replace(recording);
                run.restart();
            }),
            Answer::WatchSolution => {
                self.keep(context);
                self.pause();
                let viewer = Viewer::of_solution(self.file.as_ref()?);
                return Next::push(context.opened(viewer)??);
            }
            Answer::Resume => {}
            Answer::Leave => return Some(Next::Back),
        }
        None
    }

    fn go_on(&mut self, choice: results::Choice, context: &mut Context) -> Option<Next> {
        use results::Choice;
        let Phase::Cleared(results) = &self.phase else { return None };
        match choice {
            Choice::Onward => match campaign::levels().get(campaign_index(self.level())? + 1) {
                Some(next) => Next::replace(Self::new(next.file.clone(), context)),
                None => Next::replace(Ending::default()),
            },
            Choice::Again => {
                (self.session, self.phase) =
                    (Session::new(Run::new(Arena::of(self.level().clone()))), Phase::Live);
                None
            }
            Choice::Watch => Next::push(Viewer::new(results.replay.clone())),
            Choice::Save => Next::push(Replays::new(Some(results.replay.clone()), context)),
            Choice::Leave => Some(Next::Back),
        }
    }

    fn clear(&mut self, context: &mut Context) {
        let (replay, beaten) = keeping::keep_clear(&mut self.session, context);
        let onward = campaign_index(self.level()).map(|index| {
            if index + 1 < campaign::levels().len() { "next-level" } else { "to-the-roof" }
        });
        self.phase = Phase::Clearing(Box::new(Results::new(replay, beaten, onward)));
    }

    fn reload(&mut self, context: &mut Context) {
        let Some(saved) = self.watch.as_mut().and_then(Watch::poll) else { return };
        context.changed = true;
        let Some(file) = saved else { return };
        self.session = Session::new(self.retelling.in_level(&self.session.run, file.level.clone()));
        self.session.wait();
        (self.file, self.phase) = (Some(file), Phase::Live);
        context.tell("reloaded", &[]);
    }
}

fn campaign_index(level: &Level) -> Option<usize> {
    let key = LevelKey::of(level);
    campaign::levels().iter().position(|entry| entry.key == key)
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        match self.phase {
            Phase::Live | Phase::Clearing(_) => "play",
            Phase::Paused(_) => "pause",
            Phase::Asking(_) => "question",
            Phase::Cleared(_) => "results",
        }
    }

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        match &mut self.phase {
            Phase::Live => {
                self.handle_live(signal, context);
                None
            }
            Phase::Clearing(_) => None,
            Phase::Paused(pause) => pause
                .handle(&self.session.run, signal, context)
                .and_then(|choice| self.choose(choice, context)),
            Phase::Asking(question) => {
                question.handle(signal, context).and_then(|answer| self.answer(answer, context))
            }
            Phase::Cleared(_) if signal.presses(Control::Restart) => {
                self.go_on(results::Choice::Again, context)
            }
            Phase::Cleared(results) => {
                results.handle(signal, context).and_then(|choice| self.go_on(choice, context))
            }
        }
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Next> {
        self.reload(context);
        match &mut self.phase {
            Phase::Live => {
                if self.session.advance(elapsed, context) == Some(Milestone::Died) {
                    self.keep(context);
                }
                // Not only by playing: a run that is retold in a changed level may reach its exit.
                if self.session.run.outcome() == Outcome::Cleared && !self.session.is_waiting() {
                    self.clear(context);
                }
            }
            Phase::Clearing(_) => {
                self.session.advance(elapsed, context);
                if self.session.overtime() >= CLEAR_PAUSE
                    && let Phase::Clearing(results) =
                        std::mem::replace(&mut self.phase, Phase::Live)
                {
                    self.phase = Phase::Cleared(results);
                    context.sound("medal");
                }
            }
            Phase::Cleared(results) => results.advance(elapsed),
            Phase::Paused(_) | Phase::Asking(_) => {}
        }
        None
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        if let Phase::Cleared(results) = &self.phase {
            return results.draw(list, context);
        }
        let name = self
            .toy
            .map_or_else(|| context.words.level_name(self.level()), |_| context.say("crowd"));
        self.session.draw(list, context, &name, !self.is_playing());
        match &self.phase {
            Phase::Paused(pause) => pause.draw(list, &self.session.run, context),
            Phase::Asking(question) => question.draw(list),
            _ => {}
        }
        if let Some(error) = self.watch.as_ref().and_then(|watch| watch.error.as_ref()) {
            banner(list, error, 36, colour::ROSE);
        }
    }

    fn pace(&self) -> Pace {
        match self.phase {
            Phase::Live if !self.session.is_waiting() => Pace::Moving,
            Phase::Clearing(_) | Phase::Cleared(_) => Pace::Moving,
            _ if self.watch.is_some() => Pace::Watching,
            _ => Pace::Still,
        }
    }

    fn music(&self) -> Option<Place> {
        Some(self.level().place)
    }

    fn world(&self) -> Option<&World> {
        Some(self.session.run.world())
    }

    fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Live | Phase::Clearing(_))
    }

    fn holds_level(&self) -> bool {
        true
    }

    fn close(&mut self, context: &mut Context) {
        self.keep(context);
    }
}
