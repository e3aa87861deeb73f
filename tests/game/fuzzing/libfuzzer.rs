//! What `tools/fuzz` runs.

#![no_main]

mod readers;

use std::sync::LazyLock;
use std::{env, fs};

static READ: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let (name, corpus) = (env::var("FUZZ_READER").unwrap(), env::var("FUZZ_CORPUS").unwrap());
    let reader =
        readers::READERS.iter().find(|reader| reader.name == name).expect("no such reader");
    for (index, seed) in (reader.seeds)().iter().enumerate() {
        fs::write(format!("{corpus}/seed-{index}"), seed).unwrap();
    }
    reader.read
});

libfuzzer_sys::fuzz_target!(init: { LazyLock::force(&READ); }, |bytes: &[u8]| READ(bytes));
