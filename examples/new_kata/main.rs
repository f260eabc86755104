//! Lays out a crate in which a pair does a kata.
//!
//! ```sh
//! cargo run --example new_kata -- zombie ../our-kata
//! ```

mod kit;
mod layout;
mod order;
mod quoting;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use layout::Layout;
use order::{Order, Source, USAGE, UsageError};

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
    let made = Order::read(env::args_os().skip(1)).map_err(Error::from);
    match made.and_then(|order| make(&order)) {
        Ok(advice) => println!("{advice}"),
        Err(Error::Usage(UsageError::HelpWanted)) => println!("{USAGE}"),
        Err(error) => {
            eprintln!("new_kata: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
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
        write(&path, &text).map_err(|cause| Error::Unfinished(path, cause))?;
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
