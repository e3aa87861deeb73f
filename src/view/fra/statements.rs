//! A frame script's text, as statements and the bars between frames.

use glam::IVec2;

use super::Millis;
use crate::text::{FileError, shortened};

/// The largest number that a script may hold, either way.
pub(super) const LARGEST: i32 = 60_000;
const LONGEST_NAME: usize = 100;

pub(super) enum Step {
    Statement(Statement),
    Bar,
}

/// Names of sheets, clips and sounds are in lower case; a file's name is as written.
pub(super) enum Statement {
    Load { file: String, name: String },
    Call(String),
    Cut { sheet: String, numbers: [i32; 6] },
    Wait(Millis),
    Shift(IVec2),
    Sound(String),
    Goto(String),
    Stop,
}

/// Hands `take` each step and the line that it starts on.
pub(super) fn read(
    text: &str,
    mut take: impl FnMut(usize, Step) -> Result<(), String>,
) -> Result<(), FileError> {
    let mut cursor = Cursor { rest: text, line: 1 };
    while cursor.skip_blanks() {
        let line = cursor.line;
        let step =
            if cursor.eat("|") { Ok(Step::Bar) } else { cursor.statement().map(Step::Statement) };
        let written = || text.lines().nth(line - 1).unwrap_or_default();
        let step =
            step.map_err(|cause| FileError::on_line(line, cause).naming_lookalikes(written()))?;
        take(line, step).map_err(|cause| FileError::on_line(line, cause))?;
    }
    Ok(())
}

struct Cursor<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Cursor<'a> {
    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len()));
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    /// Skips spaces and comments, and returns whether anything is left.
    fn skip_blanks(&mut self) -> bool {
        self.take_while(char::is_whitespace);
        while self.rest.starts_with("//") {
            self.take_while(|letter| letter != '\n');
            self.take_while(char::is_whitespace);
        }
        !self.rest.is_empty()
    }

    fn eat(&mut self, token: &str) -> bool {
        self.skip_blanks();
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    fn expected(&self, what: &str) -> String {
        match self.rest.split_whitespace().next() {
            Some(found) => format!("expected {what} before `{}`", shortened(found, 20)),
            None => format!("expected {what} before the end of the file"),
        }
    }

    fn number(&mut self) -> Result<i32, String> {
        self.skip_blanks();
        let missing = self.expected(&format!("a whole number from -{LARGEST} to {LARGEST}"));
        let digits = self.take_while(|letter| letter.is_ascii_digit() || "+-.".contains(letter));
        digits.parse().ok().filter(|number| (-LARGEST..=LARGEST).contains(number)).ok_or(missing)
    }

    fn string(&mut self) -> Result<String, String> {
        self.expect("\"")?;
        let text = self.take_while(|letter| letter != '"' && letter != '\n');
        self.rest = self.rest.strip_prefix('"').ok_or("a name has no closing quote")?;
        if text.chars().count() > LONGEST_NAME {
            return Err(format!("a name is at most {LONGEST_NAME} letters"));
        }
        Ok(text.to_owned())
    }

    fn name(&mut self) -> Result<String, String> {
        Ok(self.string()?.to_lowercase())
    }

    fn arguments(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<Statement, String>,
    ) -> Result<Statement, String> {
        self.expect("(")?;
        let statement = read(self)?;
        self.expect(")").map(|()| statement)
    }

    fn shift(&mut self, axis: IVec2) -> Result<Statement, String> {
        let sign = if self.eat("+=") {
            1
        } else {
            self.expect("-=").map(|()| -1).map_err(|_| self.expected("`+=` or `-=`"))?
        };
        Ok(Statement::Shift(axis * sign * self.number()?))
    }

    fn statement(&mut self) -> Result<Statement, String> {
        let statement = match self.take_while(char::is_alphanumeric).to_lowercase().as_str() {
            "loadbmp" => self.arguments(|this| {
                let file = this.string()?;
                this.expect(",")?;
                Ok(Statement::Load { file, name: this.name()? })
            }),
            "cut" => self.arguments(|this| {
                let (sheet, mut numbers) = (this.name()?, [0; 6]);
                for number in &mut numbers {
                    this.expect(",")?;
                    *number = this.number()?;
                }
                Ok(Statement::Cut { sheet, numbers })
            }),
            "wait" => self.arguments(|this| {
                let time =
                    u32::try_from(this.number()?).map_err(|_| "a wait cannot be negative")?;
                Ok(Statement::Wait(Millis(time)))
            }),
            "call" => self.arguments(|this| this.name().map(Statement::Call)),
            "goto" => self.arguments(|this| this.name().map(Statement::Goto)),
            "sound" => self.arguments(|this| this.name().map(Statement::Sound)),
            "x" => self.shift(IVec2::X),
            "y" => self.shift(IVec2::Y),
            "stop" => Ok(Statement::Stop),
            "" => Err(self.expected("a statement")),
            word => Err(format!("unknown statement `{}`", shortened(word, 20))),
        }?;
        self.expect(";").map(|()| statement)
    }
}
