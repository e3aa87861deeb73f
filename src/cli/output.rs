//! The terminal.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::job::Effort;
use crate::text::{lines_of, printable};

/// One line on standard error, with nothing in it that a terminal would obey.
pub fn print_error(message: impl Display) {
    let _ = writeln!(io::stderr(), "deadweight: {}", printable(&message.to_string()));
}

/// A line for each of its mistakes.
pub fn print_errors(error: &anyhow::Error) {
    lines_of(error).into_iter().for_each(print_error);
}

/// Standard output. A reader that goes away early, as `head` does, is no error.
pub struct Output {
    out: BufWriter<StdoutLock<'static>>,
    failure: Option<io::Error>,
}

impl Output {
    pub fn new() -> Self {
        Self { out: BufWriter::new(io::stdout().lock()), failure: None }
    }

    pub fn is_open(&self) -> bool {
        self.failure.is_none()
    }

    pub fn line(&mut self, line: impl Display) {
        if self.is_open() {
            self.failure = writeln!(self.out, "{line}").err();
        }
    }

    pub fn flush(&mut self) {
        if self.is_open() {
            self.failure = self.out.flush().err();
        }
    }

    pub fn finish(mut self) -> Result<()> {
        self.flush();
        self.failure
            .filter(|error| error.kind() != ErrorKind::BrokenPipe)
            .map_or(Ok(()), Err)
            .context("standard output")
    }
}

/// Shows only on a terminal, and leaves nothing behind.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%  {eta} left, Ctrl-C stops")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// Does long work here and now, with its progress on a terminal.
pub fn with_progress<T>(work: impl AsyncFnOnce(&Effort) -> T) -> T {
    const STEPS: f32 = 1000.0;
    let bar = progress_bar(STEPS as u64);
    Effort::finish(work, |share| bar.set_position((share * STEPS) as u64))
}
