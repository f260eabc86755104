//! Something that takes a number of ticks.

/// How far something that takes a known time has got, such as a swing, a wind-up or a power.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename = "Ticks"))]
pub struct Timer {
    pub(crate) elapsed: u16,
    pub(crate) total: u16,
}

impl Timer {
    /// The ticks that have passed. Always fewer than the total.
    pub const fn ticks_elapsed(self) -> u16 {
        self.elapsed
    }

    /// The ticks that are still to come.
    pub const fn ticks_left(self) -> u16 {
        self.total - self.elapsed
    }

    /// The ticks that it takes in all.
    pub const fn ticks_total(self) -> u16 {
        self.total
    }

    /// Every duration in a level is at least 1.
    pub(super) const fn start(total: u16) -> Self {
        Self { elapsed: 0, total }
    }

    /// The timer one tick later, unless that ends it.
    pub(super) fn advanced(self) -> Option<Self> {
        let elapsed = self.elapsed + 1;
        (elapsed < self.total).then_some(Self { elapsed, ..self })
    }
}
