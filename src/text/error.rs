use std::fmt;

use super::{printable, shortened};

/// What is wrong with a file's contents, and on which line if it has lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub line: Option<usize>,
    pub cause: String,
    /// The file's other mistakes, so that they can all be mended in one go.
    others: Vec<FileError>,
}

/// A file's mistakes, each as `file:line: cause`.
#[derive(Debug)]
struct Mistakes(Vec<String>);

impl fmt::Display for Mistakes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.join(" | "))
    }
}

impl std::error::Error for Mistakes {}

/// An error as lines that are safe to show: one for each mistake.
pub fn lines_of(error: &anyhow::Error) -> Vec<String> {
    match error.chain().next().and_then(|outermost| outermost.downcast_ref()) {
        Some(Mistakes(lines)) => lines.iter().map(|line| printable(line)).collect(),
        None => vec![printable(&format!("{error:#}"))],
    }
}

impl FileError {
    /// Causes quote the input, which may be one enormous word.
    const LONGEST_CAUSE: usize = 300;
    /// So many mistakes are listed.
    pub const MOST: usize = 12;

    pub fn new(cause: impl fmt::Display) -> Self {
        let cause = shortened(&cause.to_string(), Self::LONGEST_CAUSE);
        Self { line: None, cause, others: Vec::new() }
    }

    /// Fails with all of `errors`, in the order of their lines, if there are any.
    pub fn if_any(errors: Vec<Self>) -> Result<(), Self> {
        let mut all: Vec<Self> = errors.into_iter().flat_map(Self::split).collect();
        all.sort_by_key(|error| error.line);
        all.dedup();
        all.truncate(Self::MOST);
        let mut all = all.into_iter();
        all.next().map_or(Ok(()), |first| Err(Self { others: all.collect(), ..first }))
    }

    /// Each of its mistakes by itself.
    pub fn split(mut self) -> impl Iterator<Item = Self> {
        let others = std::mem::take(&mut self.others);
        [self].into_iter().chain(others)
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
        let located = |error: Self| match error.line {
            Some(line) => format!("{file}:{line}: {}", error.cause),
            None => format!("{file}: {}", error.cause),
        };
        Mistakes(self.split().map(located).collect()).into()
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
