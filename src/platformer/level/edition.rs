//! Which behaviours a level plays by.

/// The rules that a level plays by. A later edition changes how a level goes, so each level chooses.
///
/// ```
/// use kata_games::platformer::{Edition, Level};
///
/// let level = Level::builder("@.D\n###".parse()?).with_edition(Edition::Second).build()?;
/// assert_eq!(level.edition().number(), 2);
/// # Ok::<(), kata_games::platformer::LevelError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// The rules of a level that does not choose.
    #[default]
    First,
    /// Enemies look, aim, keep apart, throw him off their heads and heal when he dies. He heals at
    /// checkpoints, and can drop through platforms.
    Second,
}

impl Edition {
    /// Every edition, from the first.
    pub const ALL: &[Self] = &[Self::First, Self::Second];

    /// The edition with this number, if there is one.
    pub fn from_number(number: u16) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|edition| edition.number() == number)
    }

    /// What a level file calls it: 1 or 2.
    pub const fn number(self) -> u16 {
        match self {
            Self::First => 1,
            Self::Second => 2,
        }
    }
}

/// Something that not every edition does. A rule asks for one by name, never for an edition.
#[derive(Clone, Copy)]
pub(crate) enum Behaviour {
    /// `e2_1`
    LineOfSight,
    /// `e2_2`
    ThrowingOff,
    /// `e2_3`
    Aiming,
    /// `e2_4`
    KeepingApart,
    /// `e2_5`
    EnemiesHealing,
    /// `e2_6`
    CheckpointsHealing,
    /// `e2_7`
    DroppingThrough,
    /// `e2_8`
    TurningToBlock,
    /// `e2_9`
    JumpingAfterSwing,
    /// `e2_10`
    DyingFall,
}

impl Behaviour {
    /// The first edition that has it.
    pub(super) const fn since(self) -> Edition {
        match self {
            Self::LineOfSight
            | Self::ThrowingOff
            | Self::Aiming
            | Self::KeepingApart
            | Self::EnemiesHealing
            | Self::CheckpointsHealing
            | Self::DroppingThrough
            | Self::TurningToBlock
            | Self::JumpingAfterSwing
            | Self::DyingFall => Edition::Second,
        }
    }
}
