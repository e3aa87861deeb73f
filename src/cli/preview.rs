use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::answer::Answer;
use super::files;
use super::files::{OutputKind, write_png};
use crate::job::finish;
use crate::store::Files;
use crate::text::FileError;
use crate::view::fra::{FrameScript, Millis, Packer};
use crate::view::{GifWriter, painter};

const FRAME: Duration = Duration::from_millis(20);

/// Draw a frame script's clips: playing in a GIF, or frame by frame in a PNG
#[derive(clap::Args)]
pub struct Preview {
    #[arg(value_name = "FILE.fra")]
    script: PathBuf,
    /// A name that ends in .gif or .png
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

impl Preview {
    pub fn run(self) -> Result<Answer> {
        let kind = OutputKind::of_picture(&self.output)?;
        let folder = self.script.parent().unwrap_or(Path::new(""));
        // The script's sheets are inputs too, and as likely a name for the output as any.
        let read = |name: &str| {
            let path = folder.join(name);
            let bytes = files::refuse_input_as_output(&self.output, &path)
                .and_then(|()| Files::if_present(files::files().bytes(&files::named(&path))));
            bytes.map_err(|error| format!("{error:#}"))
        };
        let (name, mut packer) =
            (self.script.file_name().unwrap_or_default().to_string_lossy(), Packer::default());
        let script = FrameScript::load(&name, &read, &mut packer)
            .map_err(|(file, error)| error.in_file(folder.join(file).display()))?;
        let atlas = packer.finish();
        let preview = crate::view::preview::Preview::new(&script, &atlas, kind == OutputKind::Png)
            .map_err(|cause| FileError::new(cause).in_file(self.script.display()))?;

        kind.may_replace(&self.output)?;
        let frame = |time| painter::paint(&preview.draw(time));
        match kind {
            OutputKind::Png => write_png(&self.output, &frame(Millis(0)))?,
            _ => files::files().write_with(&files::named(&self.output), |file| {
                let mut gif = GifWriter::new(file, &[frame(Millis(0))])?;
                for time in (0..preview.length().0).step_by(FRAME.as_millis() as usize) {
                    finish(async |effort| {
                        gif.add(&[preview.draw(Millis(time))], FRAME, effort).await
                    })?;
                }
                gif.finish()
            })?,
        }
        Ok(Answer::Yes)
    }
}
