//! Fits a new crate into a workspace that lies around it.
//!
//! A member must not be a workspace of its own, and any other crate must be. Only Cargo knows which
//! this is, so it is asked to load the crate as a member, and its objections are met one by one.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

use crate::layout::Layout;
use crate::order::{Platform, Source};
use crate::quoting;
use crate::rust::{Manifest, Workspace};

/// Gives Cargo's words, if it has an objection that is not ours to meet.
pub fn settle(layout: &Layout) -> io::Result<Option<String>> {
    let folder = &layout.order.folder;
    if !fs::canonicalize(folder)?
        .ancestors()
        .skip(1)
        .any(has_a_workspace)
    {
        return Ok(None);
    }
    // A folder with no crate in it breaks a workspace whose `members` take it in.
    if let Platform::Relayed(_) = layout.order.platform {
        return Ok(objection_to(folder));
    }
    let mut manifest = Manifest::of(layout.order);
    let (package, mut namesakes) = (manifest.package.clone(), 1);
    manifest.workspace = Workspace::Enclosing;
    loop {
        fs::write(folder.join("Cargo.toml"), manifest.text(layout))?;
        let Some(objection) = objection_to(folder) else {
            return Ok(None);
        };
        let says = |words: &str| objection.contains(words);
        if says("believes it's in a workspace") && manifest.workspace == Workspace::Enclosing {
            manifest.workspace = Workspace::Own;
        } else if says(&format!("two packages named `{}`", manifest.package)) {
            namesakes += 1;
            manifest.package = format!("{package}-{namesakes}");
        } else if let Source::Path(clone) = manifest.source
            && says("multiple workspace roots")
            && says(clone)
            && Path::new(clone).join(".git").exists()
        {
            // By its path, a clone inside the workspace would become a member too.
            manifest.source = Source::Git(quoting::file_url(clone));
        } else {
            return Ok(Some(objection));
        }
    }
}

fn has_a_workspace(folder: &Path) -> bool {
    fs::read_to_string(folder.join("Cargo.toml")).is_ok_and(|it| it.contains("workspace"))
}

fn objection_to(folder: &Path) -> Option<String> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args([
        "metadata",
        "--no-deps",
        "--offline",
        "--format-version=1",
        "--color=never",
    ]);
    match cargo.current_dir(folder).output() {
        Ok(output) if output.status.success() => None,
        Ok(output) => Some(String::from_utf8_lossy(&output.stderr).into_owned()),
        Err(error) => Some(error.to_string()),
    }
}
