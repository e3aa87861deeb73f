use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use color_quant::NeuQuant;
use image::RgbaImage;

use super::colour::PALETTE;

const UNCHANGED: u8 = 255;
const LEARNED_COLOURS: usize = UNCHANGED as usize - PALETTE.len();

/// Writes frames as they come, keeping only the last. One palette serves them all, so nothing
/// flickers and only the pixels that change are stored.
pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    palette: Vec<[u8; 3]>,
    /// For each colour cut to 6 bits a channel, its nearest in the palette once looked up.
    nearest: Vec<u8>,
    shown: Vec<u8>,
    elapsed: Duration,
}

impl<W: Write> GifWriter<W> {
    /// The palette is the art's own, plus what it learns from `samples`, which also give the size.
    pub fn new(out: W, samples: &[RgbaImage]) -> Result<Self> {
        let pixels: Vec<u8> = samples.iter().flat_map(|sample| sample.as_raw()).copied().collect();
        let learned = NeuQuant::new(10, LEARNED_COLOURS, &pixels).color_map_rgb();
        let exact = PALETTE.iter().map(|colour| [colour.0[0], colour.0[1], colour.0[2]]);
        let palette: Vec<[u8; 3]> = exact.chain(learned.as_chunks().0.iter().copied()).collect();
        let (width, height) = samples[0].dimensions();
        let mut encoder =
            gif::Encoder::new(out, width.try_into()?, height.try_into()?, palette.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let shown = vec![UNCHANGED; (width * height) as usize];
        Ok(Self {
            encoder,
            palette,
            nearest: vec![UNCHANGED; 1 << 18],
            shown,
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

    pub fn add(&mut self, image: &RgbaImage, lasting: Duration) -> Result<()> {
        let mut changes = Vec::with_capacity(self.shown.len());
        for (position, pixel) in image.pixels().enumerate() {
            let index = self.index(pixel.0);
            changes.push(if std::mem::replace(&mut self.shown[position], index) == index {
                UNCHANGED
            } else {
                index
            });
        }
        let mut frame = gif::Frame::from_indexed_pixels(
            image.width() as u16,
            image.height() as u16,
            changes,
            Some(UNCHANGED),
        );
        // A GIF counts in hundredths of a second, so the rest is carried to the next frame.
        let due = self.elapsed + lasting;
        let hundredths = due.as_millis() as u16 / 10;
        (frame.delay, frame.dispose) = (hundredths, gif::DisposalMethod::Keep);
        self.elapsed = due - Duration::from_millis(10) * hundredths.into();
        Ok(self.encoder.write_frame(&frame)?)
    }

    pub fn finish(self) -> Result<()> {
        Ok(self.encoder.into_inner()?.flush()?)
    }
}
