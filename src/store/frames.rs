//! The frame table: a run as one line of buttons for every tick.

use std::fmt::Write;

use super::script_words::{AFTER_DEATH, aim, no_more, start_turn, tick};
use crate::run::{Recording, Script};
use crate::sim::{Action, Keys, Record, Tick};
use crate::text::FileError;

pub(super) const FIRST_LINE: &str = "deadweight frames";
const LAST_LINE: &str = "end";
/// The first three are 1 while held; the rest for one tick. `rejump` is a script's second `jump`
/// with no `release` between.
const BUTTONS: [&str; 8] = ["left", "right", "jump", "grab", "throw", "drop", "die", "rejump"];

/// `None` if the table would be longer than `most` bytes. `header` is comment lines.
pub fn write(recording: &Recording, header: &str, most: usize) -> Option<String> {
    let mut text = format!("{FIRST_LINE}\n{header}# buttons: {}\n", BUTTONS.join(" "));
    for turn in recording.each_turn() {
        text.push_str("turn\n");
        let mut records = recording.turns[turn.index()].iter().peekable();
        let mut keys = Keys::default();
        for tick in (0..recording.length(turn).0).map(Tick) {
            let (mut buttons, mut thrown) = ([false; BUTTONS.len()], None);
            while let Some(record) = records.next_if(|record| record.tick == tick) {
                match record.action {
                    Action::Grab => buttons[3] = true,
                    Action::Throw(aim) => (buttons[4], thrown) = (true, Some(aim)),
                    Action::Drop => buttons[5] = true,
                    Action::Die => buttons[6] = true,
                    Action::Jump if keys.jump => buttons[7] = true,
                    held => keys.apply(held),
                }
            }
            buttons[..3].copy_from_slice(&[keys.walk < 0, keys.walk > 0, keys.jump]);
            text.extend(buttons.map(|down| if down { '1' } else { '0' }));
            let _ = match thrown {
                Some(aim) => writeln!(text, "-{tick}F {} {}", aim.angle(), aim.power()),
                None => writeln!(text, "-{tick}F"),
            };
            if text.len() > most {
                return None;
            }
        }
    }
    Some(text + LAST_LINE + "\n").filter(|text| text.len() <= most)
}

/// Reads the numbered lines that follow the first, with comments and blanks already gone.
pub(super) fn parse<'a>(
    mut lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Script, FileError> {
    let mut reader = Reader {
        script: Script { turns: Vec::new(), end: None },
        keys: Keys::default(),
        next: Tick::ZERO,
    };
    let mut last_line = 1;
    while let Some((line, content)) = lines.next() {
        if content.eq_ignore_ascii_case(LAST_LINE) {
            return match lines.next() {
                Some((line, _)) => Err(FileError::on_line(line, "nothing may follow `end`")),
                None if reader.next == Tick::ZERO => {
                    Err(FileError::on_line(line, "the last turn has no frames"))
                }
                None => Ok(Script { end: Some(reader.next - Tick::ONE), ..reader.script }),
            };
        }
        reader
            .read(line, content)
            .map_err(|cause| FileError::on_line(line, cause).naming_lookalikes(content))?;
        last_line = line;
    }
    Err(FileError::on_line(last_line, "the frame table is cut short: its last line must be `end`"))
}

struct Reader {
    script: Script,
    keys: Keys,
    next: Tick,
}

impl Reader {
    fn read(&mut self, line: usize, content: &str) -> Result<(), String> {
        if content.eq_ignore_ascii_case("turn") {
            (self.keys, self.next) = (Keys::default(), Tick::ZERO);
            return start_turn(&mut self.script, line);
        }
        let mut words = content.split_whitespace();
        let (buttons, tick) = frame(words.next().unwrap_or_default())?;
        let [left, right, jump, grab, throw, drop, die, rejump] = buttons;
        if tick != self.next {
            return Err(format!("expected frame {}, not {tick}", self.next));
        }
        if left && right {
            return Err("left and right cannot both be 1".into());
        }
        if [grab, throw, drop].iter().filter(|&&down| down).count() > 1 {
            return Err("only one of grab, throw and drop can be 1".into());
        }
        if rejump && !(jump && self.keys.jump) {
            return Err("rejump can be 1 only while jump stays 1".into());
        }
        let thrown = throw.then(|| aim(&mut words)).transpose()?.map(Action::Throw);
        let keys = Keys { walk: i8::from(right) - i8::from(left), jump };
        let presses = [
            rejump.then_some(Action::Jump),
            grab.then_some(Action::Grab),
            thrown,
            drop.then_some(Action::Drop),
            die.then_some(Action::Die),
        ];
        let actions = self.keys.changes_to(keys).chain(presses.into_iter().flatten());
        let turn = self.script.turns.last_mut().ok_or("frames must follow a `turn` line")?;
        if turn.presses.last().is_some_and(|last| last.action == Action::Die) {
            return Err(AFTER_DEATH.into());
        }
        turn.presses.extend(actions.map(|action| Record { tick, action }));
        (self.keys, self.next) = (keys, tick + Tick::ONE);
        no_more(words)
    }
}

fn frame(word: &str) -> Result<([bool; BUTTONS.len()], Tick), String> {
    let shape = || {
        format!(
            "a frame is {} digits, each 0 or 1, then its number, as in 01000000-123F",
            BUTTONS.len()
        )
    };
    let (digits, number) =
        word.strip_suffix(['F', 'f']).and_then(|word| word.split_once('-')).ok_or_else(shape)?;
    let digits: [u8; BUTTONS.len()] = digits.as_bytes().try_into().map_err(|_| shape())?;
    if !digits.iter().all(|digit| matches!(digit, b'0' | b'1')) {
        return Err(shape());
    }
    Ok((digits.map(|digit| digit == b'1'), tick(number)?))
}
