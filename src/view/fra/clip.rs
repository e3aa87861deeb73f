use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use derive_more::{Add, AddAssign, Sub};
use glam::IVec2;

use super::{Frame, Then};
use crate::sim::Tick;
use crate::text::FileError;
use crate::view::Sprite;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Add, AddAssign, Sub)]
pub struct Millis(pub u32);

impl Millis {
    /// By when any clip that plays once is holding its last picture.
    pub const LONG_AFTER: Self = Self(60_000);
}

impl From<Tick> for Millis {
    fn from(ticks: Tick) -> Self {
        Self((u64::from(ticks.0) * 1000 / u64::from(Tick::SECOND.0)) as u32)
    }
}

impl From<std::time::Duration> for Millis {
    fn from(time: std::time::Duration) -> Self {
        Self(time.as_millis() as u32)
    }
}

/// A clip run out ahead of time, so that its picture at any time is a look-up and needs no state.
#[derive(Debug)]
pub struct Clip {
    /// Each picture and when it comes on. Never empty.
    pictures: Vec<(Millis, Sprite)>,
    sounds: Vec<(Millis, Arc<str>)>,
    length: Millis,
    /// Where it goes on from when it reaches its length. With none, it holds its last picture.
    loops_to: Option<Millis>,
}

impl Clip {
    /// The interpreter: follows frames from `start` until they stop or repeat.
    pub(super) fn compile(
        frames: &[Frame],
        starts: &BTreeMap<String, usize>,
        start: usize,
    ) -> Result<Self, FileError> {
        let mut clip =
            Self { pictures: Vec::new(), sounds: Vec::new(), length: Millis(0), loops_to: None };
        let (mut index, mut picture, mut shift) = (start, Sprite::default(), IVec2::ZERO);
        // A frame with no cut shows what came before it, so that is part of having been here.
        let mut entered: HashMap<usize, (Sprite, Millis)> = HashMap::new();
        let mut line = frames[start].line;
        while let Some(frame) = frames.get(index) {
            picture = frame.picture.unwrap_or(picture);
            if frame.starts_clip {
                shift = IVec2::ZERO;
                match entered.insert(index, (picture, clip.length)) {
                    Some((_, then)) if then == clip.length => {
                        return Err(FileError::on_line(line, "this loop has no wait"));
                    }
                    Some((shown, then)) if shown == picture => {
                        return Ok(Self { loops_to: Some(then), ..clip });
                    }
                    _ => {}
                }
            }
            shift += frame.shift;
            clip.pictures.push((clip.length, Sprite { offset: picture.offset + shift, ..picture }));
            clip.sounds.extend(frame.sounds.iter().map(|sound| (clip.length, sound.clone())));
            clip.length += frame.wait;
            (index, line) = match &frame.then {
                Then::Next => (index + 1, frame.line),
                Then::Goto { clip, line } => (starts[clip], *line),
                Then::Stop => break,
            };
        }
        Ok(clip)
    }

    /// How long it takes to play once.
    pub fn length(&self) -> Millis {
        self.length
    }

    fn wrapped(&self, time: Millis) -> Millis {
        match self.loops_to {
            Some(start) if time >= self.length => {
                start + Millis((time - start).0 % (self.length - start).0)
            }
            _ => time,
        }
    }

    pub fn at(&self, time: Millis) -> Sprite {
        let time = self.wrapped(time);
        self.pictures[self.pictures.partition_point(|&(from, _)| from <= time) - 1].1
    }

    /// Like [`Self::at`], but nothing once it has played through.
    pub fn once(&self, time: Millis) -> Option<Sprite> {
        (time < self.length).then(|| self.at(time))
    }

    /// Each picture that is shown for any time, or held.
    pub fn pictures(&self) -> impl Iterator<Item = Sprite> {
        let mut times: Vec<Millis> = self.pictures.iter().map(|&(from, _)| from).collect();
        times.dedup();
        times
            .into_iter()
            .filter(|&time| self.loops_to.is_none() || time < self.length)
            .map(|time| self.at(time))
    }

    /// The sounds of the frames that begin from `from` up to just before `to`, a short time later.
    pub fn sounds(&self, from: Millis, to: Millis) -> impl Iterator<Item = &str> {
        let times = (from.0..if self.sounds.is_empty() { from.0 } else { to.0 })
            .map(|time| self.wrapped(Millis(time)));
        times.flat_map(|time| {
            self.sounds.iter().filter(move |(start, _)| *start == time).map(|(_, name)| &**name)
        })
    }
}
