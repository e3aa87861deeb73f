//! A level or a replay as one line of letters and digits, which chat leaves alone.
//! `docs/formats.md` has the layout.

use std::io::{Read, Write};

use data_encoding::BASE32_NOPAD;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use xxhash_rust::xxh3::xxh3_64;

use super::{MAX_FILE_BYTES, Replay};
use crate::level::Level;
use crate::text::{FileError, decode};

const PREFIX: &str = "DWCODE";
const VERSION: char = '1';
/// So many bytes make so many letters. Every part is whole blocks, so that no letter has spare bits.
const BLOCK: usize = 5;
const LETTERS: usize = 8;
const LEVEL: u8 = b'L';
const REPLAY: u8 = b'R';

pub enum Shared {
    Level(Level),
    Replay(Replay),
}

fn checksum<const N: usize>(bytes: &[u8]) -> [u8; N] {
    std::array::from_fn(|index| xxh3_64(bytes).to_le_bytes()[index])
}

/// `level` should have its solution inside it.
pub fn of_level(level: &Level) -> Result<String, FileError> {
    seal(LEVEL, level.to_toml().as_bytes())
}

pub fn of_replay(replay: &Replay) -> Result<String, FileError> {
    seal(REPLAY, &replay.encode())
}

pub fn seal(kind: u8, contents: &[u8]) -> Result<String, FileError> {
    let mut packing = DeflateEncoder::new(Vec::new(), Compression::best());
    let mut body =
        packing.write_all(contents).and_then(|()| packing.finish()).map_err(FileError::new)?;
    body.resize(body.len().next_multiple_of(BLOCK), 0);
    let blocks = body.len() / BLOCK;
    if contents.len().max((blocks + 3) * LETTERS) > MAX_FILE_BYTES {
        return Err(FileError::new("as a code it would be over 16 MiB"));
    }
    let mut bytes = [&[kind], &blocks.to_le_bytes()[..3]].concat();
    bytes.extend(checksum::<1>(&bytes));
    bytes.extend(body);
    bytes.extend(checksum::<BLOCK>(&bytes));
    Ok(format!("{PREFIX}{VERSION}{}", BASE32_NOPAD.encode(&bytes)).to_lowercase())
}

/// From the version on, without whatever wrapping and quoting have put in.
fn letters(text: &str) -> Option<String> {
    let mut all: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
    all.make_ascii_uppercase();
    let mut starts = all.match_indices(PREFIX).map(|(start, _)| start + PREFIX.len());
    let start =
        starts.find(|&start| all[start..].starts_with(|version: char| version.is_ascii_digit()))?;
    Some(all.split_off(start))
}

/// Whether `text` is a message with a code in it, whole or not.
pub fn is_in(text: &str) -> bool {
    !Level::is_in(text) && letters(text).is_some()
}

/// A code says how long it is, so words may follow it.
pub fn read(text: &str) -> Result<Shared, FileError> {
    let changed =
        || FileError::new("the code has been changed, or part of it is missing; copy it again");
    let letters = letters(text).ok_or_else(|| FileError::new("there is no code here"))?;
    let letters = letters.strip_prefix(VERSION).ok_or_else(|| {
        FileError::new("the code is from a newer version of the game, or has been changed")
    })?;
    let first = |blocks: usize| {
        let wanted = letters.get(..blocks * LETTERS).ok_or_else(|| {
            let missing = blocks * LETTERS - letters.len();
            FileError::new(format!("the code is cut short, by at least {missing} of its letters"))
        })?;
        BASE32_NOPAD.decode(wanted.as_bytes()).map_err(|_| changed())
    };
    let head = first(1)?;
    if checksum(&head[..4]) != [head[4]] {
        return Err(changed());
    }
    let bytes = first(2 + u32::from_le_bytes([head[1], head[2], head[3], 0]) as usize)?;
    let (summed, sum) = bytes.split_at(bytes.len() - BLOCK);
    if checksum::<BLOCK>(summed) != sum {
        return Err(changed());
    }
    let (mut contents, most) = (Vec::new(), MAX_FILE_BYTES as u64);
    DeflateDecoder::new(&summed[BLOCK..])
        .take(most + 1)
        .read_to_end(&mut contents)
        .map_err(|_| changed())?;
    match head[0] {
        _ if contents.len() > MAX_FILE_BYTES => Err(FileError::new("a code holds at most 16 MiB")),
        LEVEL => Level::parse(&decode(&contents)?)
            .map(Shared::Level)
            .map_err(|error| FileError::new(format!("its level, {error}"))),
        REPLAY => Replay::decode(&contents).map(Shared::Replay),
        _ => Err(FileError::new("the code is from a newer version of the game")),
    }
}
