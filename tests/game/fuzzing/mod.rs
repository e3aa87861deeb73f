//! A quick, seeded round of what `tools/fuzz` does at length.

mod readers;

use fastrand::Rng;

use self::readers::READERS;

#[test]
fn no_reader_panics_on_good_input_with_a_few_bytes_swapped() {
    let mut random = Rng::with_seed(1);
    for reader in READERS {
        let seeds = (reader.seeds)();
        for mut bytes in seeds.into_iter().cycle().take(400) {
            for _ in 0..random.u8(0..4) {
                let length = bytes.len();
                bytes.swap(random.usize(..length), random.usize(..length));
            }
            let survived = std::panic::catch_unwind(|| (reader.read)(&bytes)).is_ok();
            assert!(survived, "{}: {}", reader.name, bytes.escape_ascii());
        }
    }
}
