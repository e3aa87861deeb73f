//! The terminal and output files.

use std::fmt::Display;
use std::io::{self, BufWriter, Cursor, ErrorKind, StdoutLock, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use image::{ImageFormat, RgbaImage};
use indicatif::{ProgressBar, ProgressStyle};

use crate::store::files;
use crate::text::printable;

/// One line on standard error, with nothing in it that a terminal would obey.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "deadweight: {}", printable(&message.to_string()));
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PictureKind {
    Png,
    Gif,
}

impl PictureKind {
    pub fn of(path: &Path) -> Result<Self> {
        match ImageFormat::from_path(path) {
            Ok(ImageFormat::Png) => Ok(Self::Png),
            Ok(ImageFormat::Gif) => Ok(Self::Gif),
            _ => bail!("{}: the output's name must end in .png or .gif", path.display()),
        }
    }
}

pub fn write_png(path: &Path, image: &RgbaImage) -> Result<()> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png)?;
    files::write_with(path, |file| Ok(file.write_all(bytes.get_ref())?))
}
