//! Which files of a folder are levels, and the order in which they are played.

use std::borrow::Cow;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

pub(super) fn level_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| is_level(path));
    paths.sort_by_cached_key(|path| (natural_order(path), path.clone()));
    Ok(paths)
}

pub(super) fn file_name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// What cannot be looked at, such as a link to nothing, counts as a level with a mistake.
fn is_level(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("toml")
        && !file_name(path).starts_with('.')
        && fs::metadata(path).map_or(true, |found| found.is_file())
}

/// A name in pieces that sort as people count. Without its extension it comes before its sequels.
fn natural_order(path: &Path) -> Vec<String> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let is_digit = |index: usize| characters.get(index).is_some_and(char::is_ascii_digit);
    let sorted_as = |(index, &character): (usize, &char)| match character {
        // `1.5` comes after whatever else starts with `1`.
        '.' if is_digit(index.wrapping_sub(1)) && is_digit(index + 1) => char::MAX,
        _ => character,
    };
    let characters: Vec<char> = characters.iter().enumerate().map(sorted_as).collect();
    characters
        .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
        .map(|run| match run.iter().collect::<String>() {
            digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
            other => other,
        })
        .collect()
}
