use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use glam::ivec2;
use jiff::tz::TimeZone;

use super::Viewer;
use super::backdrop::{Backdrop, back_button};
use crate::level::Place;
use crate::sim::{Arena, Rect};
use crate::store::replay::Ending;
use crate::store::{Header, Replay, SLOTS, Slot, files};
use crate::text::printable;
use crate::ui::clock::time_text;
use crate::ui::context::{Context, Saved};
use crate::ui::controls::Signal;
use crate::ui::screen::{Next, Pace, Screen};
use crate::ui::widgets::{Item, Kind, Menu, Question, STRIP, panel};
use crate::view::{Align, DrawList, LINE, LevelView, Picture, SCREEN, Style, art, colour};

const ROWS: Rect = Rect::new(10, 12, 366, (SLOTS as i32 + 1) * LINE);
const DETAILS: Rect = Rect::new(390, 36, 244, 276);

enum Content {
    Empty,
    /// With the cause.
    Damaged(String),
    /// Only what the menu shows. Nothing is played to get it.
    Replay(Header, Arc<Arena>),
}

struct Row {
    /// None for `last.dwr`.
    slot: Option<Slot>,
    path: PathBuf,
    content: Content,
}

#[derive(Clone, Copy)]
enum Answer {
    Watch,
    AskToOverwrite,
    Save,
    AskToDelete,
    Delete,
    Cancel,
}

/// The numbered slots and the last run: to watch, delete or, given a run, save in.
pub struct Replays {
    to_save: Option<Replay>,
    rows: Vec<Row>,
    /// The row that it is of, and its picture.
    thumbnail: Option<(usize, Option<Picture>)>,
    /// A save or delete is under way, after which the rows are read again.
    stale: bool,
    backdrop: Backdrop,
    menu: Menu,
    asking: Option<Question<Answer>>,
}

impl Replays {
    pub fn new(to_save: Option<Replay>, context: &mut Context) -> Self {
        let mut screen = Self {
            to_save,
            rows: Vec::new(),
            thumbnail: None,
            stale: false,
            backdrop: Backdrop::new(Place::named("library").unwrap_or_default()),
            menu: Menu::default(),
            asking: None,
        };
        screen.resume(context);
        let suits = |row: &Row| matches!(row.content, Content::Empty) == screen.to_save.is_some();
        screen.menu.focus = screen.rows.iter().position(suits).unwrap_or(0);
        screen
    }

    fn items(&self, context: &Context) -> Vec<Item<Option<usize>>> {
        let row = |index: usize| {
            Item::new(
                Rect::new(ROWS.min.x, ROWS.min.y + index as i32 * LINE, ROWS.size().x, LINE),
                String::new(),
                Kind::Bare,
                Some(index),
            )
        };
        (0..self.rows.len()).map(row).chain([back_button(None, context)]).collect()
    }

    fn choose(&mut self, row: usize, context: &mut Context) -> Option<Next> {
        // Another copy of the game may have filled it since the menu opened.
        self.resume(context);
        let Row { slot, content, .. } = &self.rows[row];
        let can_save = self.to_save.is_some() && slot.is_some();
        if matches!(content, Content::Empty) {
            return can_save.then(|| self.answer(Answer::Save, context))?;
        }
        let can_watch = matches!(content, Content::Replay(..));
        let answers = [
            (can_save, "save-here", Answer::AskToOverwrite),
            (can_watch, "watch", Answer::Watch),
            (true, "delete", Answer::AskToDelete),
            (true, "cancel", Answer::Cancel),
        ];
        let answers: Vec<_> = answers
            .into_iter()
            .filter_map(|(offered, id, answer)| offered.then_some((id, answer)))
            .collect();
        self.asking = Some(Question::new(self.rows[row].title(context), &answers, context));
        None
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Option<Next> {
        self.asking = None;
        let row = self.rows.get(self.menu.focus)?;
        let (path, title) = (row.path.clone(), row.title(context));
        let confirm = |text: &str, id, answer| {
            Question::new(
                context.say_with(text, &[("slot", &title)]),
                &[(id, answer), ("cancel", Answer::Cancel)],
                context,
            )
            .cautious()
        };
        match answer {
            Answer::Watch => {
                return Next::push(Viewer::of_file(
                    context.opened(Replay::load(&path))?,
                    &path,
                    context,
                ));
            }
            Answer::AskToOverwrite => {
                self.asking = Some(confirm("overwrite-slot", "overwrite", Answer::Save))
            }
            Answer::AskToDelete => {
                self.asking = Some(confirm("delete-slot", "delete", Answer::Delete))
            }
            Answer::Save => {
                let (replay, done) =
                    (self.to_save.clone()?, context.say_with("saved-in", &[("slot", &title)]));
                context.save(move || replay.save(&path).map(|()| Saved::Aloud(done)));
            }
            Answer::Delete => context.delete(path),
            Answer::Cancel => {}
        }
        self.stale |= matches!(answer, Answer::Save | Answer::Delete);
        None
    }

    fn draw_details(&self, list: &mut DrawList, row: &Row, context: &Context) {
        let inside = DETAILS.grown(-10);
        match &row.content {
            Content::Empty => {
                _ = list.paragraph(
                    &context.say("empty-slot"),
                    inside,
                    Align::Centre,
                    colour::PEWTER,
                )
            }
            Content::Damaged(cause) => _ = list.paragraph(cause, inside, Align::Left, colour::ROSE),
            Content::Replay(header, arena) => {
                if let Some((_, Some(thumbnail))) =
                    self.thumbnail.as_ref().filter(|(of, _)| *of == self.menu.focus)
                {
                    list.picture(thumbnail, inside.min, Style::PLAIN);
                }
                for (line, text) in (0..).zip(describe(header, arena, context)) {
                    let at = inside.min + ivec2(0, inside.size().x / 2 + 4 + line * LINE);
                    list.text(
                        &art().font.fit(&text, inside.size().x),
                        at,
                        Align::Left,
                        if line == 0 { colour::GOLD } else { colour::WAX },
                    );
                }
            }
        }
    }
}

fn date(header: &Header) -> String {
    header.date().to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

fn describe(header: &Header, arena: &Arena, context: &Context) -> Vec<String> {
    let name =
        if header.player.is_empty() { context.say("no-name") } else { printable(&header.player) };
    let mode = header.mode;
    let helps = [
        (mode.slowed, "mode-slowed"),
        (mode.frozen_aim, "mode-frozen"),
        (mode.borrowed, "mode-borrowed"),
    ];
    let helps: Vec<String> =
        helps.into_iter().filter(|(used, _)| *used).map(|(_, id)| context.say(id)).collect();
    let outcome =
        context.say(if header.outcome == Ending::Cleared { "cleared" } else { "unfinished" });
    vec![
        context.words.level_name(&arena.level),
        context.say_with("name-is", &[("name", &name)]),
        date(header),
        format!("{outcome}   {}", context.say_with("score", &[("score", &header.score)])),
        context.say_with("deaths", &[("deaths", &header.deaths)]),
        context.say_with("time", &[("time", &time_text(header.length))]),
        context.say_with("rewinds", &[("count", &mode.rewinds)]),
        if helps.is_empty() { context.say("mode-plain") } else { helps.join(", ") },
        context.say_with("frame-rate", &[("rate", &header.frame_rate)]),
        context.say_with(
            "versions",
            &[("game", &printable(&header.game_version)), ("format", &header.format_version)],
        ),
    ]
}

impl Row {
    fn read(slot: Option<Slot>, context: &Context) -> Self {
        let path = slot.map_or_else(|| context.home.last(), |slot| context.home.slot(slot));
        let content = match files::if_present(Replay::load(&path)) {
            Ok(Some(replay)) => Content::Replay(replay.header, replay.arena),
            Ok(None) => Content::Empty,
            Err(error) => Content::Damaged(printable(&format!("{error:#}"))),
        };
        Self { slot, path, content }
    }

    fn title(&self, context: &Context) -> String {
        self.slot.map_or_else(
            || context.say("last-run"),
            |slot| context.say_with("slot", &[("number", &slot)]),
        )
    }

    fn draw(&self, list: &mut DrawList, area: Rect, chosen: bool, context: &Context) {
        let opacity = if chosen { 1.0 } else { 0.5 };
        if chosen {
            list.fill(area, colour::SLATE);
        }
        let mut write = |text: &str, x: i32, align, ink: crate::view::Colour| {
            list.text(text, ivec2(x, area.min.y), align, ink.faded(opacity))
        };
        write(
            &self.slot.map_or_else(|| context.say("last"), |slot| slot.to_string()),
            area.min.x + 4,
            Align::Left,
            colour::GOLD,
        );
        match &self.content {
            Content::Empty => write("-", area.min.x + 40, Align::Left, colour::MIST),
            Content::Damaged(_) => {
                write(&context.say("damaged"), area.min.x + 40, Align::Left, colour::ROSE)
            }
            Content::Replay(header, arena) => {
                write(
                    &art().font.fit(&context.words.level_name(&arena.level), 140),
                    area.min.x + 40,
                    Align::Left,
                    colour::WHITE,
                );
                write(
                    &time_text(header.length),
                    area.max.x - 112,
                    Align::Right,
                    if header.outcome == Ending::Cleared { colour::LIME } else { colour::MIST },
                );
                write(&date(header), area.max.x - 4, Align::Right, colour::SILVER)
            }
        };
    }
}

impl Screen for Replays {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        if let Some(question) = &mut self.asking {
            let answer = question.handle(signal, context)?;
            return self.answer(answer, context);
        }
        match self.menu.handle(&self.items(context), signal, context) {
            Some((Some(row), _)) => self.choose(row, context),
            Some((None, _)) => Some(Next::Back),
            None => signal.is_back().then_some(Next::Back),
        }
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Next> {
        if self.stale && !context.is_saving() {
            self.resume(context);
        }
        if self.pace() == Pace::Moving {
            let picture = self.rows.get(self.menu.focus).and_then(|row| match &row.content {
                Content::Replay(_, arena) => Some(
                    LevelView::new(&arena.level).thumbnail(arena, DETAILS.size().x as u32 - 20),
                ),
                _ => None,
            });
            (self.thumbnail, context.changed) = (Some((self.menu.focus, picture)), true);
        }
        None
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        self.backdrop.draw(list, "");
        list.heading(
            &context.say(if self.to_save.is_some() { "save-replay" } else { "replays" }),
            ivec2(DETAILS.centre().x, 4),
            colour::GOLD,
        );
        panel(list, ROWS.grown(6));
        panel(list, DETAILS);
        let items = self.items(context);
        for (index, (row, item)) in self.rows.iter().zip(&items).enumerate() {
            row.draw(list, item.area, index == self.menu.focus, context);
        }
        self.rows
            .get(self.menu.focus)
            .into_iter()
            .for_each(|row| self.draw_details(list, row, context));
        self.menu.draw(list, &items);
        let advice =
            context.say(if self.to_save.is_some() { "choose-slot-to-save" } else { "choose-slot" });
        list.text(&advice, ivec2(SCREEN.x - 10, STRIP.min.y + 14), Align::Right, colour::TALLOW);
        self.asking.iter().for_each(|question| question.draw(list));
    }

    fn pace(&self) -> Pace {
        if self.thumbnail.as_ref().is_none_or(|(of, _)| *of != self.menu.focus) {
            Pace::Moving
        } else {
            Pace::Still
        }
    }

    fn resume(&mut self, context: &mut Context) {
        context.wait_for_saves();
        self.rows = (0..SLOTS)
            .map(|slot| Some(Slot(slot)))
            .chain([None])
            .map(|slot| Row::read(slot, context))
            .collect();
        (self.thumbnail, self.stale) = (None, false);
    }
}
