//! Watching a replay. It holds a playback, which no key can change, and writes no replay.

mod deck;
mod gif;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use self::deck::{Command, Deck, SPEEDS};
use self::gif::GifExport;
use crate::level::Place;
use crate::run::{Run, Script, Turns, paths_ahead, unwatched};
use crate::sim::{Arena, Tick, Turn, World};
use crate::store::{LevelFile, LevelKey, Replay, files};
use crate::ui::context::{Context, Saved};
use crate::ui::controls::Signal;
use crate::ui::notices::banner;
use crate::ui::play::{Play, draw_paths};
use crate::ui::screen::{Next, Pace, Screen};
use crate::ui::show::Show;
use crate::ui::widgets::Question;
use crate::view::{DrawList, VIEW, colour};

/// In moves of a body.
const SEEKING_A_FRAME: usize = 300_000;

#[derive(Clone, Copy)]
enum Answer {
    TakeOver,
    SaveGif,
    PlayLevel,
    KeepLevel,
    Cancel,
}

pub struct Viewer {
    replay: Replay,
    show: Show,
    deck: Deck,
    /// Where a seek that is under way will end.
    goal: Option<(Turn, Tick)>,
    asking: Option<Question<Answer>>,
    gif: Option<GifExport>,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        Self {
            show: Show::new(replay.playback()),
            replay,
            deck: Deck::default(),
            goal: None,
            asking: None,
            gif: None,
        }
    }

    /// A replay counts as the player's own if it is in their folder and has no other name on it.
    pub fn of_file(mut replay: Replay, path: &Path, context: &Context) -> Self {
        let name = &replay.header.player;
        replay.recording.mode.borrowed |= !context.home.holds_replay(path)
            || !(name.is_empty() || *name == context.settings.name.0);
        Self::new(replay)
    }

    pub fn of_solution(file: &LevelFile) -> Result<Option<Self>> {
        let watch = |(script, label): (Script, String)| {
            Self::of_script(&file.level, &script).map_err(|error| error.in_file(label))
        };
        file.solution()?.map(watch).transpose()
    }

    pub fn of_script(
        level: &crate::level::Level,
        script: &Script,
    ) -> Result<Self, crate::text::FileError> {
        // A script may be hours of work, and this is the drawing thread.
        let mut moves_left = 20_000_000usize;
        let mut limit = |world: &World| {
            moves_left = moves_left.saturating_sub(world.bodies().len() + 2);
            if moves_left > 0 { unwatched(world) } else { std::ops::ControlFlow::Break(()) }
        };
        let run = script.play(Arena::of(level.clone()), Turns::All, &mut limit)?;
        Ok(Self::new(Replay::of(&run, "", 0)))
    }

    /// A long seek goes a frame's worth at a time, so the bar shows it and any command stops it.
    fn pursue_goal(&mut self) {
        if let Some((turn, played)) = self.goal.take() {
            self.show.seek(|playback| {
                self.goal =
                    (!playback.approach(turn, played, SEEKING_A_FRAME)).then_some((turn, played))
            });
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let playback = &self.show.playback;
        let (position, turn, length) =
            (playback.position(), playback.world().turn(), playback.length());
        let start_of = |index: usize| Some((Turn::at(index.min(Turn::LIMIT)), Tick::ZERO));
        self.goal = match command {
            Command::PlayOrPause if playback.has_ended() => start_of(0),
            Command::Step(ticks) | Command::Skip(ticks) => {
                Some(playback.locate(Tick(position.0.saturating_add_signed(ticks))))
            }
            Command::Seek(share) => {
                Some(playback.locate(Tick((f64::from(length.0) * f64::from(share)).round() as u32)))
            }
            Command::PreviousTurn => start_of(
                turn.index().saturating_sub((playback.world().played() < Tick::SECOND).into()),
            ),
            Command::NextTurn if turn == playback.recording().last_turn() => {
                Some(playback.locate(length))
            }
            Command::NextTurn => start_of(turn.number()),
            Command::Turn(index) => start_of(index),
            _ => None,
        };
        let has_ended = playback.has_ended();
        self.pursue_goal();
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
                context.wait_for_saves();
                if !context.home.unfinished(LevelKey::of(&self.replay.arena.level)).exists() {
                    return self.answer(Answer::TakeOver, context);
                }
                self.asking = Some(
                    Question::new(
                        context.say("replace-unfinished"),
                        &[("take-over", Answer::TakeOver), ("cancel", Answer::Cancel)],
                        context,
                    )
                    .cautious(),
                );
            }
            Command::More => {
                let gif = if self.gif.is_some() { "stop-gif" } else { "save-gif" };
                let answers = [
                    (gif, Answer::SaveGif),
                    ("play-level", Answer::PlayLevel),
                    ("keep-level", Answer::KeepLevel),
                    ("back", Answer::Cancel),
                ];
                self.asking = Some(Question::new(
                    context.words.level_name(&self.replay.arena.level),
                    &answers,
                    context,
                ));
            }
            Command::Leave => return Some(Next::Back),
        }
        None
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Option<Next> {
        self.asking = None;
        let level = &self.replay.arena.level;
        match answer {
            Answer::TakeOver => {
                let run = Run::resume(self.replay.arena.clone(), self.show.playback.so_far());
                return Some(Next::Open(Box::new(move |_| Box::new(Play::of_run(run)))));
            }
            Answer::PlayLevel => {
                let level = level.clone();
                return Some(Next::Open(Box::new(move |context| {
                    Box::new(Play::from_start(level, context))
                })));
            }
            Answer::KeepLevel => {
                let (path, text) = (context.home.free_level_path(&level.name), level.to_toml());
                let done = context.say_with("saved-as", &[("file", &path.display())]);
                context.save(move || {
                    files::write(&path, text.as_bytes()).map(|()| Saved::Aloud(done))
                });
            }
            Answer::SaveGif if self.gif.take().is_none() => {
                self.gif = Some(GifExport::start(
                    self.replay.clone(),
                    context.home.free_gif_path(&level.name),
                ))
            }
            Answer::SaveGif | Answer::Cancel => {}
        }
        None
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "viewer"
    }

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        if let Some(question) = &mut self.asking {
            let answer = question.handle(signal, context)?;
            return self.answer(answer, context);
        }
        self.deck.paused |= signal.is_interruption();
        let command = self.deck.handle(&self.show.playback, signal, context)?;
        self.obey(command, context)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Next> {
        if self.gif.as_mut().is_some_and(|gif| gif.has_finished(context)) {
            self.gif = None;
        }
        if self.goal.is_some() {
            self.pursue_goal();
            context.changed = true;
        } else if self.pace() == Pace::Moving {
            self.show.advance(elapsed, SPEEDS[self.deck.speed], Some(context));
        }
        None
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let playback = &self.show.playback;
        self.show.draw(list, context);
        if self.deck.paused {
            let ghosts = &playback.recording().turns[..playback.world().turn().index()];
            list.through(self.show.camera().lens(), |list| {
                draw_paths(list, &paths_ahead(playback.world(), ghosts, Tick::seconds(4)))
            });
        }
        self.deck.draw(list, playback, context);
        if playback.has_ended() {
            banner(list, &context.say("replay-ended"), VIEW.y - 30, colour::GOLD);
        }
        self.gif.iter().for_each(|gif| {
            _ = banner(
                list,
                &context.say_with("saving-gif", &[("percent", &gif.percent())]),
                4,
                colour::WAX,
            )
        });
        self.asking.iter().for_each(|question| question.draw(list));
    }

    fn pace(&self) -> Pace {
        match self.deck.paused
            || self.deck.is_dragged()
            || self.asking.is_some()
            || self.show.has_played_out()
        {
            _ if self.goal.is_some() => Pace::Moving,
            false => Pace::Moving,
            true if self.gif.is_some() => Pace::Watching,
            true => Pace::Still,
        }
    }

    fn music(&self) -> Option<Place> {
        Some(self.replay.arena.level.place)
    }

    fn world(&self) -> Option<&World> {
        Some(self.show.playback.world())
    }

    fn holds_level(&self) -> bool {
        true
    }
}
