//! The music, as the sound device gets it.

use deadweight::app::music_loop;
use deadweight::level::Place;
use deadweight::view::resource;

/// The pieces are at half this rate, so they go through the resampler.
const RATE: usize = 64_000;

#[test]
fn each_piece_is_over_a_minute_long_and_loops_to_the_sample() {
    for place in Place::all() {
        // An Ogg file's last page says how many samples there are.
        let file = resource(&format!("music/{}.ogg", place.music())).unwrap();
        let last_page = file.windows(4).rposition(|bytes| bytes == b"OggS").unwrap();
        let length = 2 * u64::from_le_bytes(*file[last_page + 6..].first_chunk().unwrap()) as usize;
        let music =
            music_loop(place, 1.try_into().unwrap(), (RATE as u32).try_into().unwrap()).unwrap();
        let samples: Vec<f32> = music.take(length + RATE).collect();
        assert!(length > 60 * RATE && samples[..RATE] == samples[length..], "{place:?}");
        assert!((0.1..0.5).contains(&samples.iter().copied().fold(0.0, f32::max)), "{place:?}");
    }
}
