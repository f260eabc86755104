//! Lays out a project in which a pair does a kata: in Rust, Java or Python.
//!
//! ```sh
//! cargo run --example new_kata -- zombie ../our-kata
//! ```

mod kit;
mod layout;
mod order;
mod page;
mod quoting;
mod relayed;
mod rust;
#[path = "../check_kata/stubs/mod.rs"]
mod stubs;
#[cfg(test)]
mod tests;
mod workspace;

use std::io::{Write, stderr, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fmt, fs, io};

use layout::Layout;
use order::{Order, Platform, Source, USAGE};

const WRONG_CALL: u8 = 2;

#[derive(Debug)]
enum Error {
    Occupied(PathBuf),
    KitMoved(&'static str),
    Disk(PathBuf, io::Error),
    Unfinished(PathBuf, io::Error),
}

impl fmt::Display for Error {
    #[expect(
        clippy::unnecessary_debug_formatting,
        reason = "a path is quoted, and stays text"
    )]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Occupied(folder) => {
                write!(
                    f,
                    "{folder:?} is not empty, so nothing was written. Name a new or empty folder."
                )
            }
            Self::KitMoved(kit) => {
                write!(
                    f,
                    "kata-games is no longer at {kit:?}. Pass --git URL, or install new_kata again."
                )
            }
            Self::Disk(path, cause) => write!(f, "cannot write {path:?}: {cause}"),
            Self::Unfinished(path, cause) => {
                write!(
                    f,
                    "cannot write {path:?}: {cause}. Delete the unfinished files before trying again."
                )
            }
        }
    }
}

fn main() -> ExitCode {
    let outcome = match Order::read(env::args_os().skip(1)) {
        Ok(Some(order)) => make(&order).map_err(|error| (error.to_string(), ExitCode::FAILURE)),
        Ok(None) => Ok(USAGE.to_owned()),
        Err(error) => Err((format!("{error}\n\n{USAGE}"), WRONG_CALL.into())),
    };
    // The work is done, whether or not anyone reads of it.
    match outcome {
        Ok(answer) => {
            _ = writeln!(stdout(), "{answer}");
            ExitCode::SUCCESS
        }
        Err((cause, code)) => {
            _ = writeln!(stderr(), "new_kata: {cause}");
            code
        }
    }
}

/// Writes the project, and returns what to tell the pair.
fn make(order: &Order) -> Result<String, Error> {
    let is_a_crate = !matches!(order.platform, Platform::Relayed(_));
    if let Source::Path(kit) = order.source
        && is_a_crate
        && !Path::new(kit).join("Cargo.toml").is_file()
    {
        return Err(Error::KitMoved(kit));
    }
    check_vacant(&order.folder)?;
    let failed = |path, cause| match check_vacant(&order.folder) {
        Ok(()) => Error::Disk(path, cause),
        Err(_) => Error::Unfinished(path, cause),
    };
    let layout = Layout::of(order);
    for (name, text) in layout.files() {
        let path = order.folder.join(name);
        write(&path, &text).map_err(|cause| failed(path, cause))?;
    }
    let objection = workspace::settle(&layout);
    let objection = objection.map_err(|cause| failed(order.folder.clone(), cause))?;
    let warning = objection.map(|words| {
        let [broken, remedy] = ["{{workspace_broken}}", "{{exclude_it}}"].map(|it| layout.fill(it));
        format!("{broken}\n\n{words}\n{remedy}\n\n")
    });
    Ok(warning.unwrap_or_default() + &layout.advice())
}

/// A clone of an empty repository counts as empty.
fn check_vacant(folder: &Path) -> Result<(), Error> {
    let is_theirs =
        |entry: io::Result<fs::DirEntry>| !entry.is_ok_and(|it| it.file_name() == ".git");
    match fs::read_dir(folder).map(|mut entries| entries.any(is_theirs)) {
        Ok(false) => Ok(()),
        Ok(true) => Err(Error::Occupied(folder.to_owned())),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound && !climbs_back(folder) => Ok(()),
        Err(cause) => Err(Error::Disk(folder.to_owned(), cause)),
    }
}

/// On Unix, `new/../ours` is not found while `new` is missing, though `ours` may be full.
fn climbs_back(folder: &Path) -> bool {
    let mut missing = folder.ancestors().take_while(|part| !part.exists());
    missing.any(|part| part.ends_with(".."))
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}
