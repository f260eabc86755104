//! Reading a file, within the size limit and in the encodings that editors save.

use std::fs::File;
use std::io::Read as _;
use std::path::Path;

use super::error::{FileError, FileErrorKind};
use super::source::location;
use crate::grid::MAX_TEXT_BYTES;

const LIMIT: u64 = MAX_TEXT_BYTES as u64;

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len())?;
    // A pipe declares no length, and a file may grow while it is read.
    let mut bytes = Vec::new();
    file.take(LIMIT + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_size(bytes: u64) -> Result<(), FileErrorKind> {
    if bytes > LIMIT {
        return Err(FileErrorKind::TooLarge);
    }
    Ok(())
}

/// The text of a file that someone may have typed. Windows tools often save UTF-16.
pub(super) fn read_text(path: &Path) -> Result<String, FileError> {
    match read_bytes(path)?.as_slice() {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        bytes => from_utf8(bytes),
    }
}

fn from_utf8(bytes: &[u8]) -> Result<String, FileError> {
    match bytes.utf8_chunks().next() {
        None => Ok(String::new()),
        Some(chunk) if chunk.invalid().is_empty() => Ok(chunk.valid().to_owned()),
        Some(chunk) => {
            let at = location(chunk.valid(), chunk.valid().len());
            Err(FileError::from(FileErrorKind::NotUnicode).at(at))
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
