//! Frame scripts, from which all sprite animation comes. `docs/art.md` has the language.

mod clip;
mod statements;

use std::collections::{BTreeMap, HashMap};

use glam::{IVec2, ivec2};

pub use self::clip::{Clip, Millis};
use self::statements::{Statement, Step};
use super::Sprite;
pub use super::atlas::Packer;
use crate::sim::Rect;
use crate::text;
use crate::text::FileError;

pub const MAX_FRAMES: usize = 2048;
pub const MAX_CLIPS: usize = 256;
pub const MAX_SHEETS: usize = 8;
/// Names sheets for every script beside it.
const INIT_FILE: &str = "Init.dat";

/// Reads a file beside the script: `None` if there is no such file, or why it cannot be read.
pub type Reader<'a> = &'a dyn Fn(&str) -> Result<Option<Vec<u8>>, String>;

#[derive(Debug)]
pub struct FrameScript {
    clips: BTreeMap<String, Clip>,
}

#[derive(Default)]
struct Frame {
    line: usize,
    starts_clip: bool,
    picture: Option<Sprite>,
    wait: Millis,
    shift: IVec2,
    sounds: Vec<std::sync::Arc<str>>,
    then: Then,
}

#[derive(Default, PartialEq)]
enum Then {
    #[default]
    Next,
    Stop,
    Goto {
        clip: String,
        line: usize,
    },
}

impl FrameScript {
    /// Adds the script's sheets to `packer`. An error comes with the name of its file.
    pub fn load(
        name: &str,
        read: Reader,
        packer: &mut Packer,
    ) -> Result<Self, (String, FileError)> {
        let mut builder = Builder {
            read,
            packer,
            sheets: HashMap::new(),
            frames: Vec::new(),
            starts: BTreeMap::new(),
        };
        let text_of = |file: &str| {
            read(file).map_err(FileError::new)?.map(|bytes| text::decode(&bytes)).transpose()
        };
        let init = text_of(INIT_FILE).and_then(|text| builder.read_init(&text.unwrap_or_default()));
        init.map_err(|error| (INIT_FILE.to_owned(), error))?;
        let text = text_of(name)
            .and_then(|text| text.ok_or_else(|| FileError::new("there is no such file")));
        text.and_then(|text| builder.read_script(&text)).map_err(|error| (name.to_owned(), error))
    }

    /// One that the game's own script must have; tests draw them all.
    pub fn clip(&self, name: &str) -> &Clip {
        self.find(name)
            .unwrap_or_else(|| panic!("a frame script in resources/ has no clip `{name}`"))
    }

    pub fn find(&self, name: &str) -> Option<&Clip> {
        self.clips.get(name)
    }

    pub fn clips(&self) -> impl Iterator<Item = (&str, &Clip)> {
        self.clips.iter().map(|(name, clip)| (name.as_str(), clip))
    }

    /// A clip's first picture.
    pub fn still(&self, name: &str) -> Sprite {
        self.clip(name).at(Millis(0))
    }
}

struct Builder<'a> {
    read: Reader<'a>,
    packer: &'a mut Packer,
    sheets: HashMap<String, Rect>,
    frames: Vec<Frame>,
    /// Each clip's first frame.
    starts: BTreeMap<String, usize>,
}

impl Builder<'_> {
    fn read_init(&mut self, text: &str) -> Result<(), FileError> {
        statements::read(text, |_, step| match step {
            Step::Statement(Statement::Load { file, name }) => self.load_sheet(&file, name),
            _ => Err(format!("only `loadbmp` may stand in {INIT_FILE}")),
        })
    }

    fn read_script(mut self, text: &str) -> Result<FrameScript, FileError> {
        let mut frame: Option<Frame> = None;
        statements::read(text, |line, step| match step {
            Step::Statement(Statement::Load { file, name }) => self.load_sheet(&file, name),
            _ if self.frames.len() == MAX_FRAMES => {
                Err(format!("a script has at most {MAX_FRAMES} frames"))
            }
            Step::Statement(statement) => self.apply(
                frame.get_or_insert_with(|| Frame { line, ..Frame::default() }),
                line,
                statement,
            ),
            Step::Bar => {
                self.frames.extend(frame.take());
                Ok(())
            }
        })?;
        self.frames.extend(frame);
        for frame in &self.frames {
            if let Then::Goto { clip, line } = &frame.then
                && !self.starts.contains_key(clip)
            {
                return Err(FileError::on_line(*line, format!("unknown clip `{clip}`")));
            }
        }
        let compile = |(name, &start): (&String, &usize)| {
            Ok((name.clone(), Clip::compile(&self.frames, &self.starts, start)?))
        };
        Ok(FrameScript { clips: self.starts.iter().map(compile).collect::<Result<_, _>>()? })
    }

    fn load_sheet(&mut self, file: &str, name: String) -> Result<(), String> {
        if self.sheets.contains_key(&name) {
            return Err(format!("there is already a sheet `{name}`"));
        }
        if self.sheets.len() == MAX_SHEETS {
            return Err(format!("a script has at most {MAX_SHEETS} sheets"));
        }
        let bytes = (self.read)(file)?
            .ok_or_else(|| format!("there is no file `{file}` beside the script"))?;
        let sheet = super::atlas::decode(&bytes).map_err(|cause| format!("`{file}`: {cause}"))?;
        self.sheets.insert(name, self.packer.add(sheet));
        Ok(())
    }

    fn apply(
        &mut self,
        frame: &mut Frame,
        line: usize,
        statement: Statement,
    ) -> Result<(), String> {
        match statement {
            Statement::Load { .. } => {}
            Statement::Call(_) if self.starts.len() == MAX_CLIPS => {
                return Err(format!("a script has at most {MAX_CLIPS} clips"));
            }
            Statement::Call(clip) if self.starts.contains_key(&clip) => {
                return Err(format!("there is already a clip `{clip}`"));
            }
            Statement::Call(clip) => {
                self.starts.insert(clip, self.frames.len());
                frame.starts_clip = true;
            }
            Statement::Cut { sheet, numbers: [x, y, width, height, right, down] } => {
                let whole =
                    *self.sheets.get(&sheet).ok_or_else(|| format!("unknown sheet `{sheet}`"))?;
                let source = Rect::new(x, y, width, height).moved(whole.min);
                if width < 1 || height < 1 || source.intersection(whole) != source {
                    return Err(format!(
                        "the cut is outside `{sheet}`, which is {} x {} px",
                        whole.size().x,
                        whole.size().y
                    ));
                }
                frame.picture = Some(Sprite { source, offset: ivec2(right, down) });
            }
            Statement::Wait(time) => {
                frame.wait = Millis((frame.wait.0 + time.0).min(statements::LARGEST as u32))
            }
            Statement::Shift(by) => {
                frame.shift = (frame.shift + by)
                    .clamp(-IVec2::splat(statements::LARGEST), IVec2::splat(statements::LARGEST))
            }
            Statement::Sound(_) if frame.sounds.len() == 4 => {
                return Err("a frame has at most 4 sounds".into());
            }
            Statement::Sound(name) => frame.sounds.push(name.into()),
            Statement::Goto(_) | Statement::Stop if frame.then != Then::Next => {
                return Err("this frame already has a `goto` or `stop`; is a `|` missing?".into());
            }
            Statement::Goto(clip) => frame.then = Then::Goto { clip, line },
            Statement::Stop => frame.then = Then::Stop,
        }
        Ok(())
    }
}
