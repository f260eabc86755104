//! Lays out a crate in which a pair does a kata.
//!
//! ```sh
//! cargo run --example new_kata -- zombie ../our-kata
//! ```

mod kit;
mod layout;
mod order;
mod page;
mod quoting;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use layout::Layout;
use order::{Order, Request, Source, USAGE, UsageError};

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("{0}\n\n{USAGE}")]
    Usage(#[from] UsageError),
    #[error("{0:?} is not empty, so nothing was written. Name a new or empty folder.")]
    Occupied(PathBuf),
    #[error("kata-games is no longer at {0:?}. Pass --git URL, or install new_kata again.")]
    KitMoved(&'static str),
    #[error("cannot write {0:?}: {1}")]
    Disk(PathBuf, io::Error),
    #[error("cannot write {0:?}: {1}. Delete the unfinished crate before trying again.")]
    Unfinished(PathBuf, io::Error),
}

fn main() -> ExitCode {
    match run(env::args_os().skip(1)) {
        Ok(answer) => println!("{answer}"),
        Err(error) => {
            eprintln!("new_kata: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn run(arguments: impl Iterator<Item = OsString>) -> Result<String, Error> {
    match Request::read(arguments)? {
        Request::Help => Ok(USAGE.to_owned()),
        Request::Crate(order) => make(&order),
    }
}

/// Writes the crate, and returns what to tell the pair.
fn make(order: &Order) -> Result<String, Error> {
    if let Source::Path(kit) = order.source
        && !Path::new(kit).join("Cargo.toml").is_file()
    {
        return Err(Error::KitMoved(kit));
    }
    check_vacant(&order.folder)?;
    let layout = Layout::of(order);
    for (name, text) in layout.files() {
        let path = order.folder.join(name);
        write(&path, &text).map_err(|cause| match check_vacant(&order.folder) {
            Ok(()) => Error::Disk(path, cause),
            Err(_) => Error::Unfinished(path, cause),
        })?;
    }
    Ok(layout.advice())
}

fn check_vacant(folder: &Path) -> Result<(), Error> {
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(None) => Ok(()),
        Ok(Some(_)) => Err(Error::Occupied(folder.to_owned())),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound && !climbs_back(folder) => Ok(()),
        Err(cause) => Err(Error::Disk(folder.to_owned(), cause)),
    }
}

/// `new/../ours` is not found while `new` is missing, though `ours` may be full.
fn climbs_back(folder: &Path) -> bool {
    let mut missing = folder.ancestors().take_while(|part| !part.exists());
    missing.any(|part| part.ends_with(".."))
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}
