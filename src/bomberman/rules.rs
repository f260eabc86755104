//! The settings of a game.

/// Every number and choice on which versions of the game disagree.
///
/// Start from [`Rules::kata`], which is the default, from [`Rules::classic`] or from
/// [`Rules::pommerman`].
///
/// ```
/// use kata_games::bomberman::{Blast, Rules};
///
/// let rules = Rules::classic().with_fuse(8).with_tick_limit(500);
/// assert_eq!((rules.fuse(), rules.blast()), (8, Blast::Cross));
/// assert_eq!(Rules::default(), Rules::kata());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a setting of its own"
)]
pub struct Rules {
    pub(super) fuse: u16,
    pub(super) range: u16,
    pub(super) capacity: u32,
    pub(super) blast: Blast,
    pub(super) chain_reactions: bool,
    pub(super) flame_ticks: u16,
    pub(super) immune_bombers: bool,
    pub(super) throw_distance: u16,
    pub(super) throw_fuse: u16,
    pub(super) roam_interval: Option<u16>,
    pub(super) roam_seed: u64,
    pub(super) tick_limit: Option<u32>,
    pub(super) burning_powers: bool,
    pub(super) max_range: Option<u16>,
    pub(super) max_bombs_in_hand: Option<u32>,
    /// The first tick, and the interval.
    pub(super) collapse: Option<(u32, u32)>,
    pub(super) teams: bool,
    pub(super) fog: Option<u16>,
}

/// Which cells a bomb reaches. Every shape includes the bomb's own cell, and none harms steel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Blast {
    /// Every cell within range, in steps up, down, left or right. Nothing shields from it.
    #[default]
    Diamond,
    /// Every cell within range, diagonal steps included. Nothing shields from it.
    Square,
    /// Four arms that break all the melamine on them, and are stopped only by steel.
    PiercingCross,
    /// Four arms, each stopped by its first wall, which it breaks if that is melamine.
    Cross,
}

/// A setting with which no game can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The fuse is 0.
    #[error("the fuse must be at least 1 tick")]
    ZeroFuse,
    /// The fuse of a thrown bomb is 0.
    #[error("the fuse of a thrown bomb must be at least 1 tick")]
    ZeroThrowFuse,
    /// Enemies are set to roam every 0 ticks.
    #[error("the interval at which enemies roam must be at least 1 tick")]
    ZeroRoamInterval,
    /// The tick limit is 0.
    #[error("the tick limit must be at least 1 tick")]
    ZeroTickLimit,
    /// The first ring is set to fall after 0 ticks, or the others every 0 ticks.
    #[error("the time before each ring collapses must be at least 1 tick")]
    ZeroCollapseTime,
}

impl Rules {
    /// The kata: fuse 5, range 3, capacity 3, a [`Blast::Diamond`] that sets off no other bomb and
    /// leaves no flame, and throws of 4 cells with a fuse of 3. Enemies stand still.
    pub const fn kata() -> Self {
        Self {
            fuse: 5,
            range: 3,
            capacity: 3,
            blast: Blast::Diamond,
            chain_reactions: false,
            flame_ticks: 0,
            immune_bombers: false,
            throw_distance: 4,
            throw_fuse: 3,
            roam_interval: None,
            roam_seed: 0,
            tick_limit: None,
            burning_powers: false,
            max_range: None,
            max_bombs_in_hand: None,
            collapse: None,
            teams: false,
            fog: None,
        }
    }

    /// The classic game: fuse 10, range 1, capacity 1, a [`Blast::Cross`], chain reactions, and
    /// flames that stay for 3 ticks. The rest is as in the kata.
    pub const fn classic() -> Self {
        Self::kata()
            .with_fuse(10)
            .with_range(1)
            .with_capacity(1)
            .with_blast(Blast::Cross)
            .with_chain_reactions(true)
            .with_flame_ticks(3)
    }

    /// Pommerman's free-for-all game: the classic one with fuse 9, flames that stay for 2 ticks,
    /// powers that burn, at most range 9 and 10 bombs in hand, and a limit of 800 ticks.
    ///
    /// ```
    /// use kata_games::bomberman::Rules;
    ///
    /// let collapsing = Rules::pommerman().with_collapse(500, 75);
    /// let teams_in_fog = Rules::pommerman().with_teams(true).with_fog(4).with_max_range(3);
    /// assert_eq!((collapsing.tick_limit(), teams_in_fog.fuse()), (Some(800), 9));
    /// ```
    pub const fn pommerman() -> Self {
        Self::classic()
            .with_fuse(9)
            .with_flame_ticks(2)
            .with_burning_powers(true)
            .with_max_range(9)
            .with_max_bombs_in_hand(10)
            .with_tick_limit(800)
    }

    /// A dropped bomb explodes at the end of that many further ticks. A game refuses 0.
    pub const fn with_fuse(mut self, ticks: u16) -> Self {
        self.fuse = ticks;
        self
    }

    /// A bomber's blasts reach that many cells at first. At 0 they cover only the bomb's cell.
    pub const fn with_range(mut self, cells: u16) -> Self {
        self.range = cells;
        self
    }

    /// A bomber may have that many live bombs at first. At 0 he must find one.
    pub const fn with_capacity(mut self, bombs: u32) -> Self {
        self.capacity = bombs;
        self
    }

    /// Blasts have that shape.
    pub const fn with_blast(mut self, blast: Blast) -> Self {
        self.blast = blast;
        self
    }

    /// Whether a blast or a flame sets off the bombs that it touches.
    pub const fn with_chain_reactions(mut self, chain_reactions: bool) -> Self {
        self.chain_reactions = chain_reactions;
        self
    }

    /// A blast leaves flames that are deadly for that many further ticks. At 0 it leaves none.
    pub const fn with_flame_ticks(mut self, ticks: u16) -> Self {
        self.flame_ticks = ticks;
        self
    }

    /// Whether blasts and flames spare bombers. Enemies kill them all the same.
    pub const fn with_immune_bombers(mut self, immune: bool) -> Self {
        self.immune_bombers = immune;
        self
    }

    /// A thrown bomb flies up to that many cells. At 0 it lands at the thrower's feet.
    pub const fn with_throw_distance(mut self, cells: u16) -> Self {
        self.throw_distance = cells;
        self
    }

    /// A thrown bomb explodes at the end of that many further ticks. A game refuses 0.
    pub const fn with_throw_fuse(mut self, ticks: u16) -> Self {
        self.throw_fuse = ticks;
        self
    }

    /// Enemies roam: each takes a random step once in that many ticks. A game refuses 0.
    pub const fn with_roam_interval(mut self, ticks: u16) -> Self {
        self.roam_interval = Some(ticks);
        self
    }

    /// The seed from which roaming enemies choose their steps.
    pub const fn with_roam_seed(mut self, seed: u64) -> Self {
        self.roam_seed = seed;
        self
    }

    /// A game that is undecided after that many ticks ends in a draw. A game refuses 0.
    pub const fn with_tick_limit(mut self, ticks: u32) -> Self {
        self.tick_limit = Some(ticks);
        self
    }

    /// Whether a blast destroys the powers that lay in the open before it.
    pub const fn with_burning_powers(mut self, burning: bool) -> Self {
        self.burning_powers = burning;
        self
    }

    /// Powers raise a bomber's range to no more than that. One who starts with more keeps it.
    pub const fn with_max_range(mut self, cells: u16) -> Self {
        self.max_range = Some(cells);
        self
    }

    /// A bomber holds no more bombs than that, or than he started with. One that he finds or gets
    /// back with his hands full is lost.
    pub const fn with_max_bombs_in_hand(mut self, bombs: u32) -> Self {
        self.max_bombs_in_hand = Some(bombs);
        self
    }

    /// The outermost ring of the board turns to steel after `first_tick`, and the next one after
    /// each further `interval`. A game refuses 0 for either.
    pub const fn with_collapse(mut self, first_tick: u32, interval: u32) -> Self {
        self.collapse = Some((first_tick, interval));
        self
    }

    /// Whether bombers 1 and 3 play against 2 and 4.
    pub const fn with_teams(mut self, teams: bool) -> Self {
        self.teams = teams;
        self
    }

    /// A bomber's [view](super::Game::observe) reaches only that many columns and rows from him.
    pub const fn with_fog(mut self, sight: u16) -> Self {
        self.fog = Some(sight);
        self
    }

    /// The ticks from a drop to its blast.
    pub const fn fuse(&self) -> u16 {
        self.fuse
    }

    /// The range with which a bomber starts.
    pub const fn range(&self) -> u16 {
        self.range
    }

    /// The capacity with which a bomber starts.
    pub const fn capacity(&self) -> u32 {
        self.capacity
    }

    /// The shape of blasts.
    pub const fn blast(&self) -> Blast {
        self.blast
    }

    /// Whether blasts and flames set off bombs.
    pub const fn has_chain_reactions(&self) -> bool {
        self.chain_reactions
    }

    /// For how many ticks after its blast a flame is deadly.
    pub const fn flame_ticks(&self) -> u16 {
        self.flame_ticks
    }

    /// Whether blasts and flames spare bombers.
    pub const fn has_immune_bombers(&self) -> bool {
        self.immune_bombers
    }

    /// The most cells that a thrown bomb flies.
    pub const fn throw_distance(&self) -> u16 {
        self.throw_distance
    }

    /// The ticks from a throw to its blast.
    pub const fn throw_fuse(&self) -> u16 {
        self.throw_fuse
    }

    /// The ticks from one step of the enemies to the next, unless they stand still.
    pub const fn roam_interval(&self) -> Option<u16> {
        self.roam_interval
    }

    /// The seed from which roaming enemies choose their steps.
    pub const fn roam_seed(&self) -> u64 {
        self.roam_seed
    }

    /// The ticks after which an undecided game is a draw, if there is a limit.
    pub const fn tick_limit(&self) -> Option<u32> {
        self.tick_limit
    }

    /// Whether blasts destroy powers.
    pub const fn has_burning_powers(&self) -> bool {
        self.burning_powers
    }

    /// The greatest range that powers give, if there is one.
    pub const fn max_range(&self) -> Option<u16> {
        self.max_range
    }

    /// The most bombs that a bomber may gather in hand, if there is a limit.
    pub const fn max_bombs_in_hand(&self) -> Option<u32> {
        self.max_bombs_in_hand
    }

    /// The tick after which the first ring falls, and the interval to each next one, if any do.
    pub const fn collapse(&self) -> Option<(u32, u32)> {
        self.collapse
    }

    /// Whether the bombers play in teams.
    pub const fn has_teams(&self) -> bool {
        self.teams
    }

    /// How far a bomber sees, if there is fog.
    pub const fn fog(&self) -> Option<u16> {
        self.fog
    }

    /// Of the three named sets of rules, only Pommerman's burn powers.
    pub(super) fn is_like_pommerman(&self) -> bool {
        self.burning_powers
    }

    pub(super) fn greatest_range(&self) -> u16 {
        self.max_range.map_or(u16::MAX, |most| most.max(self.range))
    }

    pub(super) fn most_bombs_in_hand(&self) -> u32 {
        self.max_bombs_in_hand
            .map_or(u32::MAX, |most| most.max(self.capacity))
    }

    pub(super) fn check(&self) -> Result<(), RulesError> {
        match self {
            Self { fuse: 0, .. } => Err(RulesError::ZeroFuse),
            Self { throw_fuse: 0, .. } => Err(RulesError::ZeroThrowFuse),
            _ if self.roam_interval == Some(0) => Err(RulesError::ZeroRoamInterval),
            _ if self.tick_limit == Some(0) => Err(RulesError::ZeroTickLimit),
            _ if matches!(self.collapse, Some((0, _) | (_, 0))) => {
                Err(RulesError::ZeroCollapseTime)
            }
            _ => Ok(()),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::kata()
    }
}

/// The tick limit as a saved game and a checksum spell it.
///
/// In those formats a limit holds for a lone bomber only if a flag says so. A loaded game keeps the
/// spelling that it came with, and so its checksum, but no rule reads it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct StoredLimit {
    pub(super) tick_limit: Option<u32>,
    pub(super) timed_lone_bomber: bool,
}

impl StoredLimit {
    /// The flag is set where it is needed, and in Pommerman's rules, as their stored replays have it.
    pub(super) fn new(rules: &Rules, is_alone: bool) -> Self {
        Self {
            tick_limit: rules.tick_limit,
            timed_lone_bomber: rules.is_like_pommerman()
                || (is_alone && rules.tick_limit.is_some()),
        }
    }
}
