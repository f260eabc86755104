//! A save that is a symbolic link, say into a synchronised folder, stays one.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use kata_games::platformer::Progress;
use kata_games::platformer::files::{FileErrorKind, Levels, SaveSlot};
use tempfile::{TempDir, tempdir};

use super::names_in;
use crate::host::{id, stopped_at_the_bridge};

/// `1.save` leads to `step`, and that to `cloud/real.save`, of which not even the folder exists.
struct Linked {
    folder: TempDir,
    slot: SaveSlot,
    behind: SaveSlot,
}

impl Linked {
    fn new() -> Self {
        let folder = tempdir().unwrap();
        let [slot, behind] =
            ["1.save", "cloud/real.save"].map(|name| SaveSlot::new(folder.path().join(name)));
        symlink(folder.path().join("step"), slot.path()).unwrap();
        symlink("cloud/real.save", folder.path().join("step")).unwrap();
        Self {
            folder,
            slot,
            behind,
        }
    }

    fn assert_links_stay_and_cloud_has(&self, names: &[&str]) {
        let folder = self.folder.path();
        assert!(self.slot.path().is_symlink() && folder.join("step").is_symlink());
        assert_eq!(names_in(folder), ["1.save", "cloud", "step"]);
        assert_eq!(names_in(&folder.join("cloud")), names);
    }
}

#[test]
fn its_target_is_made_replaced_and_erased() {
    let linked = Linked::new();
    for progress in [Progress::new(), stopped_at_the_bridge()] {
        linked.slot.save(&progress).unwrap();
        assert_eq!(linked.behind.load(), Ok(Some(progress)));
        linked.assert_links_stay_and_cloud_has(&["real.save"]);
    }
    linked.slot.erase().unwrap();
    linked.assert_links_stay_and_cloud_has(&[]);
}

#[test]
fn its_corrupt_target_is_set_aside() {
    let linked = Linked::new();
    linked.behind.save(&Progress::new()).unwrap();
    fs::write(linked.behind.path(), "junk").unwrap();
    linked.slot.save(&stopped_at_the_bridge()).unwrap();
    assert_eq!(linked.behind.load(), Ok(Some(stopped_at_the_bridge())));
    linked.assert_links_stay_and_cloud_has(&["real.save", "real.save.unreadable-1"]);
}

#[test]
fn a_link_to_itself_is_an_error_and_stays() {
    let folder = tempdir().unwrap();
    let slot = SaveSlot::new(folder.path().join("1.save"));
    symlink("1.save", slot.path()).unwrap();
    for error in [slot.save(&Progress::new()), slot.erase()].map(Result::unwrap_err) {
        assert!(matches!(error.kind(), FileErrorKind::Io { .. }));
        assert_eq!(error.path(), Some(slot.path()));
    }
    assert_eq!(fs::read_link(slot.path()).unwrap(), Path::new("1.save"));
}

#[test]
fn a_level_that_links_to_nothing_keeps_its_place() {
    let folder = tempdir().unwrap();
    symlink("gone", folder.path().join("1.toml")).unwrap();
    let levels = Levels::from_folder(&folder).unwrap();
    let error = levels.load(&id("1.toml")).unwrap_err();
    assert!(matches!(error.kind(), FileErrorKind::Io { .. }));
}
