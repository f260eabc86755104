//! Levels, saves and options as text and as files.

#![cfg(feature = "files")]

mod campaign;
mod controls;
mod edited_options;
mod editions;
mod file_host;
mod folders;
#[path = "../support/menus.rs"]
mod host;
mod installation;
#[cfg(unix)]
mod interrupted;
mod level_mistakes;
mod level_text;
mod limits;
#[cfg(unix)]
mod links;
mod mended_levels;
mod options_text;
mod round_trip;
mod save_slots;
mod save_text;
mod version_1;

use std::fs;
use std::path::{Path, PathBuf};

/// Texts that would break out of a string, forge a field, or be tidied away, if anything could.
const AWKWARD_TEXTS: [&str; 7] = [
    "El dragón 龍 🐉",
    r#"say "hi" and 'bye' """ ''' \n \"#,
    "one\n\n[host]\nforged = true\n",
    "  indented\r\n\tand trailing  ",
    "\0\u{7}\u{1b}[31m\u{7f}\u{85}\u{2028}\u{feff}",
    "<red>not red</red> << < # no comment",
    "<",
];

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/stored/v1")
        .join(name)
}

/// A level file that holding right completes.
fn level_text(id: &str) -> String {
    format!("id = '{id}'\ntitle = 'The {id}'\nhost.music = '{id}.ogg'\nmap = '''\n@.k.D\n#####'''")
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect::<Vec<_>>();
    names.sort();
    names
}

/// A save with a true checksum, worked out as `docs/save-format.md` says.
fn with_checksum(body: &str) -> String {
    let bytes = (body.len() as u64)
        .to_le_bytes()
        .into_iter()
        .chain(body.bytes());
    let checksum = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("# kata-games save, checksum {checksum:016x}\n{body}")
}
