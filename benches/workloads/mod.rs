//! The work that is measured, shared by the timer and the instruction counter.

#[cfg(feature = "bomberman")]
mod bomberman;
#[cfg(feature = "platformer")]
mod platformer;
#[cfg(feature = "zombie")]
mod zombie;

use std::fmt;

/// Does one unit of work, such as a step or a tick, the given number of times.
pub type Run = Box<dyn FnMut(usize)>;

pub struct Workload {
    pub name: &'static str,
    /// Sets the work up. This part is not measured.
    pub prepare: fn() -> Run,
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

pub fn all() -> impl Iterator<Item = &'static Workload> {
    [
        #[cfg(feature = "bomberman")]
        bomberman::ALL,
        #[cfg(feature = "platformer")]
        platformer::ALL,
        #[cfg(feature = "zombie")]
        zombie::ALL,
    ]
    .into_iter()
    .flatten()
}
