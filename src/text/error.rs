use std::fmt;

use super::shortened;

/// What is wrong with a file's contents, and on which line if it has lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub line: Option<usize>,
    pub cause: String,
}

impl FileError {
    /// Causes quote the input, which may be one enormous word.
    const LONGEST_CAUSE: usize = 300;

    pub fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, cause: shortened(&cause.to_string(), Self::LONGEST_CAUSE) }
    }

    pub fn on_line(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// Word processors and input methods type marks that only look like ASCII. If `written`, the
    /// text that went wrong, has one, that is most likely the cause.
    pub fn naming_lookalikes(self, written: &str) -> Self {
        let is_full_width = |mark: char| ('！'..='～').contains(&mark);
        let is_lookalike = |mark: &char| {
            is_full_width(*mark) || "\u{a0}\u{3000}\u{200b}“”‘’【】「」、。−–—".contains(*mark)
        };
        let Some(mark) = written.chars().find(is_lookalike) else { return self };
        let kind = if is_full_width(mark) { "the full-width " } else { "" };
        self.advising(format_args!("type the plain ASCII mark in place of {kind}{mark:?}"))
    }

    pub fn advising(self, advice: impl fmt::Display) -> Self {
        Self { cause: format!("{}; {advice}", self.cause), ..self }
    }

    /// The error to show, as `file:line: cause`.
    pub fn in_file(self, file: impl fmt::Display) -> anyhow::Error {
        match self.line {
            Some(line) => anyhow::anyhow!("{file}:{line}: {}", self.cause),
            None => anyhow::anyhow!("{file}: {}", self.cause),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

impl std::error::Error for FileError {}

/// The line, counted from 1, that holds a byte offset.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
