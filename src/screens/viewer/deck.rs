//! The viewer's controls.

use glam::{IVec2, ivec2};
use keyboard_types::Code;

use crate::run::{Followed, Playback};
use crate::sim::{Action, Rect, Tick};
use crate::store::settings::{PadButton, Source};
use crate::ui::{Gesture, Item, Menu, STRIP, Signal, Ui, Widget, strip, time_text, tooltip};
use crate::view::{Align, Colour, DrawList, Style, art, colour};

pub const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const BUTTONS_TOP: i32 = STRIP.min.y + 18;
/// How long a grab, throw or death stays lit among the keys.
const BLINK: Tick = Tick(12);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    PlayOrPause,
    /// By so many ticks, and pause.
    Step(i32),
    Skip(i32),
    /// From 0 to 1.
    Seek(f32),
    PreviousTurn,
    NextTurn,
    Turn(usize),
    Faster(isize),
    TakeOver,
    More,
    Leave,
}

pub struct Deck {
    pub paused: bool,
    /// Among [`SPEEDS`].
    pub speed: usize,
    menu: Menu,
}

impl Default for Deck {
    fn default() -> Self {
        Self { paused: false, speed: 2, menu: Menu::at(2) }
    }
}

/// A finger's buttons fill the strip, so its bar is above that.
fn bar(ui: &Ui) -> Rect {
    if ui.is_touch() {
        Rect::new(8, STRIP.min.y - 38, 624, 38)
    } else {
        Rect::new(8, STRIP.min.y + 4, 624, 12)
    }
}

fn shortcut(signal: &Signal) -> Option<Command> {
    let key = signal.repeating_key();
    // Marks go by what the key types. Where it types none of them, and is no Latin letter, by its place.
    let by_place = || match key?.place {
        _ if signal.letter.is_some()
            || key?.types.is_some_and(|types| types.is_ascii_graphic()) =>
        {
            None
        }
        Code::Comma => Some(','),
        Code::Period => Some('.'),
        Code::Minus => Some('-'),
        Code::Equal => Some('='),
        _ => None,
    };
    match key
        .and_then(|key| key.symbol)
        .filter(|symbol| ",.-=+".contains(*symbol))
        .or_else(by_place)
    {
        Some(',') => return Some(Command::Step(-1)),
        Some('.') => return Some(Command::Step(1)),
        Some(symbol) if !signal.is_repeat => {
            return Some(Command::Faster(if symbol == '-' { -1 } else { 1 }));
        }
        _ => {}
    }
    Some(match signal.shortcut()? {
        Source::Key(Code::Space) | Source::Pad(PadButton::Start) => Command::PlayOrPause,
        Source::Pad(PadButton::LeftTrigger) => Command::Step(-1),
        Source::Pad(PadButton::RightTrigger) => Command::Step(1),
        Source::Key(Code::PageUp) | Source::Pad(PadButton::LeftShoulder) => Command::PreviousTurn,
        Source::Key(Code::PageDown) | Source::Pad(PadButton::RightShoulder) => Command::NextTurn,
        Source::Key(Code::Home) => Command::Turn(0),
        Source::Key(Code::End) => Command::Seek(1.0),
        Source::Key(_) if signal.letter == Some('t') => Command::TakeOver,
        Source::Key(code) => Command::Turn(
            code.to_string().strip_prefix("Digit")?.parse::<usize>().ok()?.checked_sub(1)?,
        ),
        _ => return None,
    })
}

impl Deck {
    pub fn is_dragged(&self) -> bool {
        self.menu.is_dragging()
    }

    fn items(&self, playback: &Playback, ui: &Ui) -> Vec<Item<Command>> {
        let play = if self.paused || playback.has_ended() { "icon-play" } else { "icon-pause" };
        let icons = [
            ("icon-turn-back", "previous-turn", Command::PreviousTurn),
            ("icon-step-back", "tick-back", Command::Step(-1)),
            (play, "play-or-pause", Command::PlayOrPause),
            ("icon-step-on", "tick-on", Command::Step(1)),
            ("icon-turn-on", "next-turn", Command::NextTurn),
            ("icon-rewind", "slower", Command::Faster(-1)),
            ("icon-forward", "faster", Command::Faster(1)),
        ];
        let (top, step, gap) =
            if ui.is_touch() { (ui.strip_top(), 43, 4) } else { (BUTTONS_TOP, 21, 6) };
        let icons = (0..).zip(icons).map(|(place, (clip, id, command))| {
            let area =
                ui.button_at(8 + place * step + if place > 4 { gap } else { 0 }, top, step - 1);
            Item::new(area, ui.say(id), Widget::Icon(clip), command)
        });
        let buttons = [
            (440, 74, "take-over", Command::TakeOver),
            (516, 57, "more", Command::More),
            (575, 57, "back", Command::Leave),
        ];
        let buttons = buttons.map(|(left, width, id, command)| {
            Item::button(ui.button_at(left, top, width), ui.say(id), command)
        });
        icons
            .chain(buttons)
            .chain([Item::new(bar(ui), String::new(), Widget::Bar, Command::Seek(0.0))])
            .collect()
    }

    pub fn handle(&mut self, playback: &Playback, signal: &Signal, ui: &mut Ui) -> Option<Command> {
        shortcut(signal).or_else(|| match self.menu.handle(&self.items(playback, ui), signal, ui) {
            Some((_, Gesture::Set(share))) => Some(Command::Seek(share)),
            Some((_, Gesture::Step(step))) => Some(Command::Skip(step * Tick::SECOND.0 as i32 / 2)),
            Some((Command::Seek(_), Gesture::Press)) => Some(Command::PlayOrPause),
            Some((command, Gesture::Press)) => Some(command),
            None => signal.is_back().then_some(Command::Leave),
        })
    }

    pub fn draw(&self, list: &mut DrawList, playback: &Playback, ui: &Ui) {
        strip(list);
        let items = self.items(playback, ui);
        self.menu.draw(list, &items);
        let focused = self.menu.focused(&items);
        draw_bar(list, bar(ui), playback, focused.is_some_and(|item| item.area == bar(ui)));
        let world = playback.world();
        let (speed_at, place_at, room) = match ui.is_touch() {
            true => (ivec2(376, STRIP.min.y + 6), ivec2(318, STRIP.min.y + 21), 120),
            false => (ivec2(178, BUTTONS_TOP + 3), ivec2(200, BUTTONS_TOP + 3), 142),
        };
        list.text(&format!("{}x", SPEEDS[self.speed]), speed_at, Align::Centre, colour::GOLD);
        let place = ui.say_with(
            "turn-of",
            &[("turn", &world.turn()), ("turns", &playback.recording().turns.len())],
        );
        let when = if self.paused {
            format!("#{}", world.played().saturating_sub(Tick::ONE))
        } else {
            time_text(world.played())
        };
        list.text(
            &art().font.fit(&format!("{place}  {when}"), room),
            place_at,
            Align::Left,
            colour::WAX,
        );
        if ui.is_touch() {
            return;
        }
        draw_keys(list, playback);
        if let Some(item) = focused.filter(|item| {
            matches!(item.widget, Widget::Icon(_)) && item.area.contains(ui.controls.pointer)
        }) {
            tooltip(list, &item.label, item.area);
        }
    }
}

fn draw_bar(list: &mut DrawList, bar: Rect, playback: &Playback, focused: bool) {
    let x = |position: Tick| {
        bar.min.x
            + (u64::from(position.0) * (bar.size().x as u64 - 1)
                / u64::from(playback.length().0.max(1))) as i32
    };
    let (now, middle) = (x(playback.position()), bar.centre().y);
    list.fill(Rect::new(bar.min.x, middle - 2, bar.size().x, 4), colour::SLATE);
    list.fill(Rect::new(bar.min.x, middle - 2, now - bar.min.x, 4), colour::AMBER);
    let mut starts: Vec<i32> =
        playback.recording().each_turn().skip(1).map(|turn| x(playback.start_of(turn))).collect();
    starts.dedup_by(|next, kept| *next < *kept + 3);
    for start in starts {
        list.fill(Rect::new(start, middle - 4, 1, 8), colour::ICE);
    }
    list.fill(Rect::new(now - 2, middle - 5, 5, 10), colour::INK);
    list.fill(
        Rect::new(now - 1, middle - 4, 3, 8),
        if focused { colour::WHITE } else { colour::TALLOW },
    );
}

/// Left, right, jump, the hands and death, each lit while the player had it down.
fn draw_keys(list: &mut DrawList, playback: &Playback) {
    let world = playback.world();
    let (keys, records) = (world.player().keys, &playback.recording().turns[world.turn().index()]);
    let fired = &records[..records.partition_point(|record| record.tick < world.played())];
    let lately = |wanted: fn(Action) -> bool| {
        fired
            .iter()
            .rev()
            .take_while(|record| record.tick + BLINK >= world.played())
            .any(|record| wanted(record.action))
    };
    let lights = [
        ("icon-left", keys.walk < 0),
        ("icon-right", keys.walk > 0),
        ("icon-up", keys.jump),
        ("mouse-left", lately(|action| matches!(action, Action::Grab | Action::Throw(_)))),
        ("mouse-right", lately(|action| action == Action::Drop)),
        ("icon-turn", lately(|action| action == Action::Die)),
    ];
    for (place, (clip, down)) in (0..).zip(lights) {
        let area = Rect::at(ivec2(344 + place * 15, BUTTONS_TOP + 2), IVec2::new(14, 16));
        list.fill(area, if down { colour::COPPER } else { colour::INK });
        list.sprite(
            art().ui.still(clip),
            area.centre(),
            Style::tinted(Colour::grey(if down { 255 } else { 100 })),
        );
    }
}
