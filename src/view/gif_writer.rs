use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use color_quant::NeuQuant;
use glam::{IVec2, ivec2};
use image::RgbaImage;

use super::colour::PALETTE;
use super::{DrawList, painter};
use crate::job::Effort;
use crate::sim::Rect;

const UNCHANGED: u8 = 255;
const LEARNED_COLOURS: usize = UNCHANGED as usize - PALETTE.len();
/// A pixel whose colour has moved less than this since it was stored is left as it is.
const UNNOTICED: u8 = 9;

/// Writes frames as they come, keeping only the last. One palette serves them all, so nothing
/// flickers and only the pixels that change are stored.
pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    palette: Vec<[u8; 3]>,
    /// For each colour cut to 6 bits a channel, its nearest in the palette once looked up.
    nearest: Vec<u8>,
    /// For each pixel, its entry in the palette and the colour that this stands for.
    shown: Vec<(u8, [u8; 4])>,
    last: Option<RgbaImage>,
    elapsed: Duration,
}

impl<W: Write> GifWriter<W> {
    /// The palette is the art's own, plus what it learns from `samples`, which also give the size.
    pub fn new(out: W, samples: &[RgbaImage]) -> Result<Self> {
        let pixels: Vec<u8> = samples.iter().flat_map(|sample| sample.as_raw()).copied().collect();
        let learned = NeuQuant::new(20, LEARNED_COLOURS, &pixels).color_map_rgb();
        let exact = PALETTE.iter().map(|colour| [colour.0[0], colour.0[1], colour.0[2]]);
        let palette: Vec<[u8; 3]> = exact.chain(learned.as_chunks().0.iter().copied()).collect();
        let (width, height) = samples[0].dimensions();
        let mut encoder =
            gif::Encoder::new(out, width.try_into()?, height.try_into()?, palette.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let shown = vec![(UNCHANGED, [0; 4]); (width * height) as usize];
        Ok(Self {
            encoder,
            palette,
            nearest: vec![UNCHANGED; 1 << 18],
            shown,
            last: None,
            elapsed: Duration::ZERO,
        })
    }

    fn index(&mut self, colour: [u8; 4]) -> u8 {
        let key = colour[..3].iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
        if self.nearest[key] == UNCHANGED {
            let distance = |entry: &[u8; 3]| {
                entry.iter().zip(colour).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
            };
            self.nearest[key] = (0..UNCHANGED)
                .min_by_key(|&index| distance(&self.palette[usize::from(index)]))
                .unwrap_or(0);
        }
        self.nearest[key]
    }

    /// Paints and stores frames that each last so long. A few at a time can share the cores.
    pub async fn add(
        &mut self,
        lists: &[DrawList],
        lasting: Duration,
        effort: &Effort,
    ) -> Result<()> {
        let paint = |index: usize, effort: Effort| async move {
            let image = painter::paint(&lists[index]);
            effort.spend(image.len() / 32).await;
            image
        };
        let images = effort.unreported().each(lists.len(), paint).await;
        let frames: &Vec<_> =
            &images.into_iter().map(|image| self.changes(image, lasting)).collect();
        let pack = |index: usize, effort: Effort| async move {
            let mut frame = frames[index].clone();
            effort.spend(frame.buffer.len() / 16).await;
            frame.make_lzw_pre_encoded();
            frame
        };
        for frame in effort.unreported().each(frames.len(), pack).await {
            self.encoder.write_lzw_pre_encoded_frame(&frame)?;
        }
        Ok(())
    }

    /// The least part of `image` that has all that is new in it.
    fn changes(&mut self, image: RgbaImage, lasting: Duration) -> gif::Frame<'static> {
        /// So many pixels are compared at once, since most are as they were.
        const RUN: usize = 16;
        let (width, last) = (image.width() as usize, self.last.take());
        let (mut indices, mut area) = (vec![UNCHANGED; self.shown.len()], None::<Rect>);
        for (first, run) in (0..).step_by(RUN).zip(image.as_chunks::<4>().0.chunks(RUN)) {
            if last
                .as_ref()
                .is_some_and(|last| last.as_chunks::<4>().0[first..][..run.len()] == *run)
            {
                continue;
            }
            for (place, &colour) in (first..).zip(run) {
                let (shown, stored) = self.shown[place];
                if colour.iter().zip(stored).all(|(now, was)| now.abs_diff(was) < UNNOTICED) {
                    continue;
                }
                self.shown[place] = (self.index(colour), colour);
                if self.shown[place].0 != shown {
                    let pixel =
                        Rect::at(ivec2((place % width) as i32, (place / width) as i32), IVec2::ONE);
                    (indices[place], area) =
                        (self.shown[place].0, Some(area.unwrap_or(pixel).union(pixel)));
                }
            }
        }
        self.last = Some(image);

        let Rect { min, max } = area.unwrap_or(Rect::new(0, 0, 1, 1));
        let rows =
            (min.y..max.y).map(|y| &indices[y as usize * width..][min.x as usize..max.x as usize]);
        let size = (max - min).as_u16vec2();
        let mut frame = gif::Frame::from_indexed_pixels(
            size.x,
            size.y,
            Vec::from_iter(rows).concat(),
            Some(UNCHANGED),
        );
        // A GIF counts in hundredths of a second, so the rest is carried to the next frame.
        let due = self.elapsed + lasting;
        let hundredths = due.as_millis() as u16 / 10;
        (frame.left, frame.top) = (min.x as u16, min.y as u16);
        (frame.delay, frame.dispose) = (hundredths, gif::DisposalMethod::Keep);
        self.elapsed = due - Duration::from_millis(10) * hundredths.into();
        frame
    }

    pub fn finish(self) -> Result<()> {
        Ok(self.encoder.into_inner()?.flush()?)
    }
}
