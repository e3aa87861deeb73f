//! The outside of a replay: magic number, format version, payload, checksum, end marker. It is the
//! same in every version, so damage can always be told from a newer format.

use xxhash_rust::xxh3::xxh3_64;

use crate::text::FileError;

pub const FORMAT_VERSION: u16 = 2;
/// The high bit and the line end show up a file that was sent as text.
const MAGIC: &[u8] = b"\x89DWR\r\n";
const END: &[u8] = b"DEND";

pub fn is_replay(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub fn seal(payload: &[u8]) -> Vec<u8> {
    seal_as(FORMAT_VERSION, payload)
}

pub fn seal_as(version: u16, payload: &[u8]) -> Vec<u8> {
    let mut bytes = [MAGIC, &version.to_le_bytes(), payload].concat();
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes.extend(END);
    bytes
}

pub fn open(bytes: &[u8]) -> Result<&[u8], FileError> {
    match unwrap(bytes)? {
        (1..=FORMAT_VERSION, payload) => Ok(payload),
        (0, _) => Err(FileError::new("the replay is damaged: there is no format 0")),
        (version, _) => Err(FileError::new(format!(
            "the replay is from a newer version of the game: its format is {version}, and this one reads up to {FORMAT_VERSION}"
        ))),
    }
}

/// Whether it is undamaged, whatever version wrote it.
pub fn is_whole(bytes: &[u8]) -> bool {
    unwrap(bytes).is_ok_and(|(version, _)| version > 0)
}

fn unwrap(bytes: &[u8]) -> Result<(u16, &[u8]), FileError> {
    let cut_short = || FileError::new("the replay is cut short or damaged: it has no end marker");
    if !is_replay(bytes) && !MAGIC.starts_with(bytes) {
        return Err(FileError::new(
            "this is not a Deadweight replay: it has the wrong magic number",
        ));
    }
    let (summed, checksum) =
        bytes.strip_suffix(END).and_then(<[u8]>::split_last_chunk).ok_or_else(cut_short)?;
    let (version, payload) =
        summed.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or_else(cut_short)?;
    if xxh3_64(summed) != u64::from_le_bytes(*checksum) {
        return Err(FileError::new("the replay is damaged: its checksum does not match"));
    }
    Ok((u16::from_le_bytes(*version), payload))
}
