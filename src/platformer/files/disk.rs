//! Reading a file, within the size limit and in the encodings that editors save.

use std::fs::File;
use std::io::Read as _;
use std::path::Path;

use super::error::{FileError, FileErrorKind};
use super::source::{check_size, location, normalised};
use crate::grid::MAX_TEXT_BYTES;

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len())?;
    // A pipe declares no length, and a file may grow while it is read.
    let mut bytes = Vec::new();
    file.take(MAX_TEXT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    Ok(bytes)
}

/// The text of a file that someone may have typed. It is normalised here, so that only one copy
/// of it is kept while it is parsed.
pub(super) fn read_text(path: &Path) -> Result<String, FileError> {
    Ok(normalised(&read_as_typed(path)?).into_owned())
}

pub(super) fn read_as_typed(path: &Path) -> Result<String, FileError> {
    decode(&read_bytes(path)?)
}

/// The text, with any byte that is not Unicode taken for a letter or a quote of Windows-1252.
pub(super) fn guess_text(path: &Path) -> Result<String, FileError> {
    let bytes = read_bytes(path)?;
    let guess = |&byte: &u8| match byte {
        0x91 | 0x92 => '’',
        0x93 | 0x94 => '”',
        _ => char::from(byte),
    };
    Ok(decode(&bytes).unwrap_or_else(|_| {
        let chunks = bytes.utf8_chunks();
        chunks
            .flat_map(|chunk| {
                chunk
                    .valid()
                    .chars()
                    .chain(chunk.invalid().iter().map(guess))
            })
            .collect()
    }))
}

/// Windows tools often save UTF-16. TOML starts with ASCII and has no NUL, so the first bytes tell
/// even without a byte-order mark.
fn decode(bytes: &[u8]) -> Result<String, FileError> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..0x80, 0, 0, 0, ..] => Err(FileErrorKind::NotUnicode.into()),
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => from_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => from_utf16(bytes, u16::from_be_bytes),
        _ => from_utf8(bytes),
    }
}

fn from_utf8(bytes: &[u8]) -> Result<String, FileError> {
    match bytes.utf8_chunks().next() {
        None => Ok(String::new()),
        Some(chunk) if chunk.invalid().is_empty() => Ok(chunk.valid().to_owned()),
        Some(chunk) => {
            let before = normalised(chunk.valid());
            Err(FileError::from(FileErrorKind::NotUnicode).at(location(&before, before.len())))
        }
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, FileError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    match String::from_utf16(&units) {
        Ok(text) if odd_byte.is_empty() => Ok(text),
        _ => Err(FileErrorKind::NotUnicode.into()),
    }
}
