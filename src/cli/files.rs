//! The files that commands are given.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use image::{ImageFormat, RgbaImage};

use crate::desktop::Folder;
use crate::store::replay::envelope;
use crate::store::{Files, LevelFile, Name, Replay, opening};

pub fn files() -> Files {
    Files::new(Folder::locate())
}

pub fn named(path: &Path) -> Name {
    Name::Outside(path.to_owned())
}

/// A file, a code, or a campaign level's name.
pub fn level(path: &Path) -> Result<LevelFile> {
    opening::level(&files(), &named(path))
}

/// A file or a code.
pub fn replay(path: &Path) -> Result<Replay> {
    opening::replay(&files(), &named(path))
}

/// What messages call an argument.
pub fn label(path: &Path) -> String {
    opening::label(&files(), &named(path))
}

/// Stops a command from writing over a file that it reads.
pub fn refuse_input_as_output(output: &Path, input: &Path) -> Result<()> {
    let is_same = output
        .canonicalize()
        .is_ok_and(|output| input.canonicalize().is_ok_and(|input| input == output));
    ensure!(
        !is_same,
        "{}: this is one of the command's inputs; give the output another name",
        output.display()
    );
    Ok(())
}

/// What a command can write.
#[derive(Clone, Copy, PartialEq, Eq, derive_more::Display)]
pub enum OutputKind {
    #[display("a replay")]
    Replay,
    #[display("a PNG")]
    Png,
    #[display("a GIF")]
    Gif,
}

impl OutputKind {
    pub fn of_picture(path: &Path) -> Result<Self> {
        match ImageFormat::from_path(path) {
            Ok(ImageFormat::Png) => Ok(Self::Png),
            Ok(ImageFormat::Gif) => Ok(Self::Gif),
            _ => bail!("{}: the output's name must end in .png or .gif", path.display()),
        }
    }

    /// An output replaces only a file of its own kind, or an empty one.
    pub fn may_replace(self, path: &Path) -> Result<()> {
        if !path.is_file() {
            return Ok(());
        }
        let old = files().read(&named(path)).with_context(|| {
            format!("{}: not saved, as the file there cannot be read", path.display())
        })?;
        let kind = match image::guess_format(&old) {
            Ok(ImageFormat::Png) => Some(Self::Png),
            Ok(ImageFormat::Gif) => Some(Self::Gif),
            _ => envelope::is_replay(&old).then_some(Self::Replay),
        };
        ensure!(
            old.is_empty() || kind == Some(self),
            "{}: not saved, as the file there is not {self}; give the output another name",
            path.display()
        );
        Ok(())
    }
}

pub fn write_png(path: &Path, image: &RgbaImage) -> Result<()> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png)?;
    files().write_with(&named(path), |file| Ok(file.write_all(bytes.get_ref())?))
}
