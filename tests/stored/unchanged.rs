//! No sample is edited, regenerated or lost: `samples.txt` lists each with its CRC-32.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path())
}

#[test]
fn the_samples_are_as_they_were_stored() {
    let root = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored"));
    let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    let mut found = BTreeSet::new();
    for folder in entries(root).filter(|path| path.is_dir() && name(path).starts_with('v')) {
        for file in entries(&folder).filter(|path| !name(path).starts_with('.')) {
            let mut crc = flate2::Crc::new();
            crc.update(&fs::read(&file).unwrap());
            found.insert(format!(
                "{}/{} {:08x}",
                name(&folder),
                name(&file),
                crc.sum()
            ));
        }
    }

    let listed: BTreeSet<_> = include_str!("samples.txt")
        .lines()
        .map(String::from)
        .collect();
    assert_eq!(&listed - &found, BTreeSet::new(), "changed or lost");
    assert_eq!(&found - &listed, BTreeSet::new(), "add to samples.txt");
}
