//! A child process that is killed if it is late, and that leaves nothing behind.

use std::io::{self, Read};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError::Timeout, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// Time is counted in short spells, so that a pause with Ctrl-Z uses up only one.
const SPELL: Duration = Duration::from_millis(100);
const SPELLS_A_SECOND: u64 = 10;
/// How much of the end of its standard error is kept.
const KEPT_BYTES: usize = 8 << 10;

pub struct Process {
    /// Until it is killed. Zero while there is no deadline.
    spells_left: Arc<AtomicU64>,
    /// Dropping this tells the watch to end the process.
    leash: Sender<()>,
    watch: JoinHandle<End>,
    prints: Receiver<String>,
}

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    Late,
    Killed,
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut family = Family::start(command.stderr(Stdio::piped()))?;
        let child = &mut family.child;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(input), Some(output), Some(errors)) = pipes else {
            unreachable!("all three are piped");
        };
        let (printed, prints) = channel();
        thread::spawn(move || printed.send(tail(errors)));
        let (leash, dropped) = channel();
        let spells_left = Arc::new(AtomicU64::new(0));
        let process = Self {
            spells_left: Arc::clone(&spells_left),
            leash,
            watch: thread::spawn(move || watch(family, &spells_left, &dropped)),
            prints,
        };
        Ok((process, input, output))
    }

    /// Kills the process if the work takes longer, which ends any wait on its pipes.
    pub fn within<T>(&self, seconds: u64, work: impl FnOnce() -> T) -> T {
        self.spells_left.store(seconds * SPELLS_A_SECOND, Relaxed);
        let outcome = work();
        self.spells_left.store(0, Relaxed);
        outcome
    }

    /// Gives it a moment to exit, and tells how it ended and what it printed last.
    pub fn end(self) -> (End, String) {
        drop(self.leash);
        let end = self.watch.join().unwrap_or(End::Killed);
        let prints = self.prints.recv_timeout(Duration::from_secs(1));
        (end, prints.unwrap_or_default())
    }
}

fn watch(mut family: Family, spells_left: &AtomicU64, leash: &Receiver<()>) -> End {
    while leash.recv_timeout(SPELL) == Err(Timeout) {
        if spells_left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)) == Ok(1) {
            return End::Late;
        }
    }
    for _ in 0..200 {
        if let Ok(Some(status)) = family.child.try_wait() {
            return End::Exited(status);
        }
        thread::sleep(Duration::from_millis(5));
    }
    End::Killed
}

/// Reads to the end, and keeps the last lines.
fn tail(mut stream: impl Read) -> String {
    let (mut kept, mut is_cut) = (Vec::new(), false);
    while let Ok(1..) = stream.by_ref().take(1 << 16).read_to_end(&mut kept) {
        is_cut |= kept.len() > KEPT_BYTES;
        kept.drain(..kept.len().saturating_sub(KEPT_BYTES));
    }
    let text = String::from_utf8_lossy(&kept);
    match text.trim_end().split_once('\n') {
        Some((_, whole_lines)) if is_cut => format!("[…]\n{whole_lines}"),
        _ => text.trim_end().to_owned(),
    }
}

/// A child and all that it starts, which die when this is dropped.
struct Family {
    child: Child,
    /// A shell that kills the child's process group once its own input closes. That happens however
    /// we end, by Ctrl-C or by `kill -9`, so no signal needs handling.
    #[cfg(unix)]
    keeper: Child,
}

#[cfg(unix)]
impl Family {
    fn start(command: &mut Command) -> io::Result<Self> {
        use std::io::Write;
        use std::os::unix::process::CommandExt;

        let mut keeper = Command::new("/bin/sh")
            .args([
                "-c",
                r#"read -r group && ! read -r _ && kill -s KILL -- "-$group""#,
            ])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let child = command.process_group(0).spawn()?;
        if let Some(input) = &mut keeper.stdin {
            writeln!(input, "{}", child.id())?;
        }
        Ok(Self { child, keeper })
    }

    fn kill_all(&mut self) {
        // Waiting closes its input.
        _ = self.keeper.wait();
    }
}

/// On Windows, Ctrl-C reaches every process of the console.
#[cfg(not(unix))]
impl Family {
    fn start(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(|child| Self { child })
    }

    fn kill_all(&mut self) {
        let id = self.child.id().to_string();
        _ = Command::new("taskkill")
            .args(["/F", "/T", "/PID", &id])
            .output();
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill_all();
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
