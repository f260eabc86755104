//! Saves on the disk.

use std::fs;

use kata_games::platformer::Progress;
use kata_games::platformer::files::{FileErrorKind, SaveSlot};
use rstest::rstest;
use tempfile::{TempDir, tempdir};

use super::{names_in, with_checksum};
use crate::host::{campaign, stopped_at_the_bridge};

fn empty_slot() -> (TempDir, SaveSlot) {
    let folder = tempdir().unwrap();
    let slot = SaveSlot::new(folder.path().join("1.save"));
    (folder, slot)
}

#[test]
fn each_slot_is_saved_summarised_and_erased_on_its_own() {
    let folder = tempdir().unwrap();
    let saves = folder.path().join("not/there/yet");
    let [one, two] = ["1.save", "2.save"].map(|name| SaveSlot::new(saves.join(name)));
    assert_eq!(one.summary(&campaign()), Ok(None));
    one.save(&Progress::new()).unwrap();
    one.save(&stopped_at_the_bridge()).unwrap();
    two.save(&Progress::new()).unwrap();

    two.erase().unwrap();
    two.erase().unwrap();
    assert_eq!(names_in(&saves), ["1.save"]);
    let summary = one.summary(&campaign()).unwrap().unwrap();
    assert_eq!(
        (summary.continues_at().title(), summary.completed()),
        ("BRIDGE", 1)
    );
}

#[rstest]
#[case::empty(b"".to_vec(), FileErrorKind::Corrupt)]
#[case::not_text(b"\xff\xfe\x80".to_vec(), FileErrorKind::Corrupt)]
#[case::newer(with_checksum("format_version = 7").into(), FileErrorKind::Newer { version: 7 })]
fn a_corrupt_or_newer_save_is_set_aside_and_never_overwritten(
    #[case] bytes: Vec<u8>,
    #[case] why: FileErrorKind,
) {
    let (folder, slot) = empty_slot();
    fs::write(slot.path(), &bytes).unwrap();
    let error = slot.load().unwrap_err();
    assert_eq!((error.path(), error.kind()), (Some(slot.path()), &why));
    assert_eq!(names_in(folder.path()), ["1.save"]);

    slot.save(&stopped_at_the_bridge()).unwrap();
    assert_eq!(slot.load(), Ok(Some(stopped_at_the_bridge())));
    assert_eq!(
        fs::read(folder.path().join("1.save.unreadable-1")).unwrap(),
        bytes
    );
}

#[test]
fn nor_is_it_erased_or_replaced_by_the_next_one_set_aside() {
    let (folder, slot) = empty_slot();
    for junk in ["first", "second"] {
        fs::write(slot.path(), junk).unwrap();
        slot.erase().unwrap();
    }
    assert_eq!(
        names_in(folder.path()),
        ["1.save.unreadable-1", "1.save.unreadable-2"]
    );
    assert_eq!(slot.load(), Ok(None));
}

#[test]
fn what_the_system_cannot_read_is_left_alone() {
    let (folder, slot) = empty_slot();
    fs::create_dir(slot.path()).unwrap();
    for error in [
        slot.load().err(),
        slot.save(&Progress::new()).err(),
        slot.erase().err(),
    ] {
        let error = error.unwrap();
        assert!(matches!(error.kind(), FileErrorKind::Io { .. }));
        assert_eq!(error.path(), Some(slot.path()));
    }
    assert_eq!(names_in(folder.path()), ["1.save"]);
}

#[test]
fn erasing_a_slot_that_was_never_used_makes_no_folder() {
    let folder = tempdir().unwrap();
    SaveSlot::new(folder.path().join("saves/1.save"))
        .erase()
        .unwrap();
    assert_eq!(names_in(folder.path()), [""; 0]);
}

#[cfg(unix)]
#[test]
fn a_save_keeps_the_permissions_that_it_was_given() {
    use std::os::unix::fs::PermissionsExt as _;

    let (folder, slot) = empty_slot();
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let any_new_file = folder.path().join("new");
    fs::write(&any_new_file, "").unwrap();
    slot.save(&Progress::new()).unwrap();
    assert_eq!(mode(slot.path()), mode(&any_new_file));

    fs::set_permissions(slot.path(), fs::Permissions::from_mode(0o640)).unwrap();
    slot.save(&stopped_at_the_bridge()).unwrap();
    assert_eq!(mode(slot.path()), 0o640);
}

#[test]
fn progress_that_could_not_be_read_back_is_not_saved() {
    let (_folder, slot) = empty_slot();
    slot.save(&stopped_at_the_bridge()).unwrap();
    let endless = Progress::new().with_reached("a".repeat(16 * 1024 * 1024));
    let error = slot.save(&endless).unwrap_err();
    assert_eq!(error.kind(), &FileErrorKind::TooLarge);
    assert_eq!(slot.load(), Ok(Some(stopped_at_the_bridge())));
}

/// Not even the superuser can remove the name that the system gives an open file.
#[cfg(target_os = "linux")]
#[test]
fn a_save_that_cannot_be_removed_is_an_error() {
    use std::os::fd::AsRawFd as _;

    let (_folder, slot) = empty_slot();
    slot.save(&stopped_at_the_bridge()).unwrap();
    let open = fs::File::open(slot.path()).unwrap();
    let stuck = SaveSlot::new(format!("/dev/fd/{}", open.as_raw_fd()));
    let error = stuck.erase().unwrap_err();
    assert!(matches!(error.kind(), FileErrorKind::Io { .. }));
    assert_eq!(stuck.load(), Ok(Some(stopped_at_the_bridge())));
}
