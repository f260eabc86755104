//! A crash or a failure during a save does not destroy the old one.
//!
//! Each test runs itself again as the writer, in a process whose files may not grow past one
//! block. The system kills that process in mid-write or, if it ignores the signal, fails the write.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::{env, fs, io};

use kata_games::platformer::Progress;
use kata_games::platformer::files::{FileErrorKind, SaveSlot};

use super::names_in;
use crate::host::stopped_at_the_bridge;

const IS_WRITER: &str = "KATA_GAMES_TEST_WRITER";

fn long_progress() -> Progress {
    Progress::new().with_last_played("long".repeat(1000))
}

fn run_as_the_writer(test: &str, folder: &Path, shell_set_up: &str) -> ExitStatus {
    let script = format!(r#"{shell_set_up} ulimit -c 0; ulimit -f 1; exec "$0" "$1""#);
    Command::new("sh")
        .args(["-c", &script])
        .arg(env::current_exe().unwrap())
        .arg(test)
        .current_dir(folder)
        .env(IS_WRITER, "yes")
        // A coverage profile would be cut short by the same limit.
        .env("LLVM_PROFILE_FILE", "/dev/null")
        .output()
        .unwrap()
        .status
}

#[test]
fn the_earlier_save_survives_a_writer_killed_in_mid_save() {
    if env::var_os(IS_WRITER).is_some() {
        return SaveSlot::new("1.save").save(&long_progress()).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let slot = SaveSlot::new(folder.path().join("1.save"));
    slot.save(&stopped_at_the_bridge()).unwrap();

    assert!(
        run_as_the_writer("survives_a_writer_killed", folder.path(), "")
            .signal()
            .is_some()
    );
    let half_written = fs::read_to_string(folder.path().join(&names_in(folder.path())[0])).unwrap();
    assert!(!half_written.is_empty() && long_progress().to_string().starts_with(&half_written));
    assert_eq!(slot.load(), Ok(Some(stopped_at_the_bridge())));

    slot.save(&long_progress()).unwrap();
    assert_eq!(slot.load(), Ok(Some(long_progress())));
}

#[test]
fn the_earlier_save_survives_a_write_that_fails() {
    if env::var_os(IS_WRITER).is_some() {
        let error = SaveSlot::new("1.save").save(&long_progress()).unwrap_err();
        assert!(matches!(
            error.kind(),
            FileErrorKind::Io {
                kind: io::ErrorKind::FileTooLarge,
                ..
            }
        ));
        return fs::write("failed", "").unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let slot = SaveSlot::new(folder.path().join("1.save"));
    slot.save(&stopped_at_the_bridge()).unwrap();

    assert!(
        run_as_the_writer(
            "survives_a_write_that_fails",
            folder.path(),
            "trap '' XFSZ;"
        )
        .success()
    );
    assert_eq!(names_in(folder.path()), ["1.save", "failed"]);
    assert_eq!(slot.load(), Ok(Some(stopped_at_the_bridge())));
}
