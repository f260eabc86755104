//! How games, rules and boards are stored, and which stored games the rules allow.
//!
//! What a release wrote must open for good, so nothing here changes but by growing: see
//! `docs/compatibility.md`. Even the names of the structs stay, as RON can store them.

use serde::de::{Error as _, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::action::{Action, JointAction};
use super::board::{Board, MAX_SIZE, Tile};
use super::bomb::Bomb;
use super::bomber::{Bomber, BomberId, MAX_BOMBERS, Throws};
use super::bots::search::SetupError;
use super::enemy::Enemy;
use super::field::Cell;
use super::game::Game;
use super::power::Power;
use super::rules::{Blast, Rules, RulesError, StoredLimit};
use crate::grid::{Grid, GridError};
use crate::position::Position;
use crate::rng::Rng;
use crate::stored::{self, wide};

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write(&Snapshot::of(self), serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let snapshot: Snapshot = stored::read(deserializer)?;
        snapshot.restore().map_err(D::Error::custom)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write(
            &Settings::of(self, StoredLimit::new(self, false)),
            serializer,
        )
    }
}

/// Refuses the settings that [`Game::new`] refuses.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rules = stored::read::<Settings, _>(deserializer)?.rules();
        rules.check().map_err(D::Error::custom)?;
        Ok(rules)
    }
}

/// A board is stored as its rows of text.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.to_string().lines().map(String::from).collect();
        stored::write(&Rows(rows), serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Rows(rows) = stored::read(deserializer)?;
        rows.join("\n").parse().map_err(D::Error::custom)
    }
}

/// A joint action is stored as the list of its actions.
impl Serialize for JointAction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.actions().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for JointAction {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let actions = Vec::<Action>::deserialize(deserializer)?;
        actions.try_into().map_err(D::Error::custom)
    }
}

/// A bomber is stored as his number on the board.
impl Serialize for BomberId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for BomberId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u8::deserialize(deserializer)?;
        let known = Self::ALL.into_iter().find(|id| id.number() == number);
        known.ok_or_else(|| {
            let found = Unexpected::Unsigned(number.into());
            D::Error::invalid_value(found, &"a bomber's number, from 1 to 4")
        })
    }
}

/// A board, in its notation.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Rows(Vec<String>);

/// [`Rules`], with the flag of a [`StoredLimit`]. It is released: a new setting needs a version 3.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a setting of its own"
)]
struct Settings {
    fuse: u16,
    range: u16,
    capacity: u32,
    blast: Blast,
    chain_reactions: bool,
    flame_ticks: u16,
    immune_bombers: bool,
    throw_distance: u16,
    throw_fuse: u16,
    roam_interval: Option<u16>,
    #[serde(with = "wide")]
    roam_seed: u64,
    tick_limit: Option<u32>,
    timed_lone_bomber: bool,
    burning_powers: bool,
    max_range: Option<u16>,
    max_bombs_in_hand: Option<u32>,
    collapse: Option<(u32, u32)>,
    teams: bool,
    fog: Option<u16>,
}

impl Settings {
    fn of(rules: &Rules, limit: StoredLimit) -> Self {
        Self {
            fuse: rules.fuse,
            range: rules.range,
            capacity: rules.capacity,
            blast: rules.blast,
            chain_reactions: rules.chain_reactions,
            flame_ticks: rules.flame_ticks,
            immune_bombers: rules.immune_bombers,
            throw_distance: rules.throw_distance,
            throw_fuse: rules.throw_fuse,
            roam_interval: rules.roam_interval,
            roam_seed: rules.roam_seed,
            tick_limit: limit.tick_limit,
            timed_lone_bomber: limit.timed_lone_bomber,
            burning_powers: rules.burning_powers,
            max_range: rules.max_range,
            max_bombs_in_hand: rules.max_bombs_in_hand,
            collapse: rules.collapse,
            teams: rules.teams,
            fog: rules.fog,
        }
    }

    fn rules(&self) -> Rules {
        Rules {
            fuse: self.fuse,
            range: self.range,
            capacity: self.capacity,
            blast: self.blast,
            chain_reactions: self.chain_reactions,
            flame_ticks: self.flame_ticks,
            immune_bombers: self.immune_bombers,
            throw_distance: self.throw_distance,
            throw_fuse: self.throw_fuse,
            roam_interval: self.roam_interval,
            roam_seed: self.roam_seed,
            tick_limit: self.tick_limit,
            burning_powers: self.burning_powers,
            max_range: self.max_range,
            max_bombs_in_hand: self.max_bombs_in_hand,
            collapse: self.collapse,
            teams: self.teams,
            fog: self.fog,
        }
    }
}

/// The primary facts of a game, which have not been checked.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Snapshot {
    rules: Settings,
    #[serde(with = "wide")]
    ticks: u64,
    #[serde(with = "wide")]
    random: u64,
    /// Rows of floor and walls, in the notation of a board.
    terrain: Vec<String>,
    powers: Vec<SavedPower>,
    flames: Vec<SavedFlame>,
    enemies: Vec<Enemy>,
    bombers: Vec<SavedBomber>,
    bombs: Vec<Bomb>,
    awaits_verdict: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPower {
    power: Power,
    position: Position,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedFlame {
    position: Position,
    ticks: u16,
    lit_by: Vec<BomberId>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedBomber {
    position: Position,
    is_alive: bool,
    capacity: u32,
    range: u16,
    can_jump: bool,
    throws: Throws,
    can_kick: bool,
}

impl Snapshot {
    fn of(game: &Game) -> Self {
        let row = |y| {
            game.field
                .row(y)
                .iter()
                .map(|&cell| Tile::of_terrain(cell).symbol())
                .collect()
        };
        let powers_on = |(position, cell): (Position, Cell)| {
            cell.powers()
                .map(move |power| SavedPower { power, position })
        };
        let flame = |(position, ticks)| SavedFlame {
            position,
            ticks,
            lit_by: game.field[position].lit_by.iter().collect(),
        };
        let bomber = |bomber: &Bomber| SavedBomber {
            position: bomber.position,
            is_alive: bomber.is_alive,
            capacity: bomber.capacity,
            range: bomber.range,
            can_jump: bomber.can_jump,
            throws: bomber.throws,
            can_kick: bomber.can_kick,
        };
        Self {
            rules: Settings::of(&game.rules, game.stored_limit),
            ticks: game.ticks,
            random: game.random.state,
            terrain: (0..game.height()).map(row).collect(),
            powers: game.cells().flat_map(powers_on).collect(),
            flames: game.flames().map(flame).collect(),
            enemies: game.enemies.clone(),
            bombers: game.bombers.iter().map(bomber).collect(),
            bombs: game.bombs.clone(),
            awaits_verdict: game.ends_next_tick(),
        }
    }

    /// Each kind of thing is checked against those that are put on the board before it.
    fn restore(self) -> Result<Game, SnapshotError> {
        let mut game = self.bare_game()?;
        for power in &self.powers {
            power.restore(&mut game)?;
        }
        for flame in &self.flames {
            flame.restore(&mut game)?;
        }
        for &enemy in &self.enemies {
            restore_enemy(enemy, &mut game)?;
        }
        for (id, bomber) in BomberId::ALL.into_iter().zip(&self.bombers) {
            bomber.restore(id, &mut game)?;
        }
        for &bomb in &self.bombs {
            game.place_bomb(bomb)?;
        }
        check_limits(&game)?;
        game.outcome = match game.verdict() {
            Some(_) if self.awaits_verdict && game.may_end_next_tick() => None,
            _ if self.awaits_verdict => return Err(SnapshotError::NoVerdictToAwait),
            verdict => verdict,
        };
        Ok(game)
    }

    /// The rules, the clock and the terrain, with every bomber still to be brought to life.
    fn bare_game(&self) -> Result<Game, SnapshotError> {
        let (mut rules, bombers) = (self.rules.rules(), self.bombers.len());
        rules.check()?;
        let Settings {
            tick_limit,
            timed_lone_bomber,
            ..
        } = self.rules;
        if bombers == 1 && !timed_lone_bomber {
            rules.tick_limit = None;
        }
        if !(1..=MAX_BOMBERS).contains(&bombers) {
            return Err(SnapshotError::NumberOfBombers(bombers));
        }
        let terrain = Grid::read(&self.terrain.join("\n"), MAX_SIZE, terrain_tile)?;
        let board = Board {
            size: terrain.size,
            tiles: terrain.cells,
            starts: vec![Position::default(); bombers],
        };
        let mut game = Game::new(board, rules)?;
        for id in BomberId::ALL {
            game.bombers[id].is_alive = false;
        }
        game.stored_limit = StoredLimit {
            tick_limit,
            timed_lone_bomber,
        };
        (game.ticks, game.random) = (self.ticks, Rng::new(self.random));
        Ok(game)
    }
}

/// Why a snapshot is of no game that the rules allow.
#[derive(Debug, thiserror::Error)]
enum SnapshotError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("in the terrain, {0}")]
    Terrain(#[from] GridError),
    #[error("{ticks} ticks have been played, and the limit is {limit}")]
    TooManyTicks { ticks: u64, limit: u64 },
    #[error("a game has 1 to {MAX_BOMBERS} bombers, not {0}")]
    NumberOfBombers(usize),
    #[error("the {0} at {1} is {2}")]
    Misplaced(&'static str, Position, Misplacement),
    #[error("the flame at {at} has {ticks} ticks left, and flames last from 1 to {limit}")]
    FlameTicks {
        at: Position,
        ticks: u16,
        limit: u16,
    },
    #[error("{0} has less capacity or range than he started with")]
    Weakened(BomberId),
    #[error("{0} has more range or bombs in hand than the rules allow")]
    PastTheLimits(BomberId),
    #[error("a game awaits its verdict only if a ring that has just fallen has decided it")]
    NoVerdictToAwait,
    #[error("{0} throws several bombs but cannot jump, and one power gives both")]
    HalfOfUnitsPower(BomberId),
    #[error(transparent)]
    Bomb(#[from] SetupError),
}

#[derive(Debug, thiserror::Error)]
enum Misplacement {
    #[error("off the board")]
    OffTheBoard,
    #[error("inside a wall")]
    InsideWall,
    #[error("not the only one there")]
    NotAlone,
    #[error("alive in a flame")]
    InFlame,
    #[error("alive on an enemy's cell")]
    WithEnemy,
    #[error("on a power that he has not taken")]
    OnPower,
}

fn check_limits(game: &Game) -> Result<(), SnapshotError> {
    let limit = game.rules.tick_limit.map_or(Game::LAST_TICK, u64::from);
    let ticks = game.ticks;
    if ticks > limit {
        return Err(SnapshotError::TooManyTicks { ticks, limit });
    }
    let rules = &game.rules;
    for bomber in game.bombers() {
        if bomber.range > rules.greatest_range()
            || bomber.bombs_available() > rules.most_bombs_in_hand()
        {
            return Err(SnapshotError::PastTheLimits(bomber.id));
        }
    }
    Ok(())
}

fn terrain_tile(symbol: char) -> Option<Tile> {
    Tile::from_symbol(symbol)
        .filter(|tile| matches!(tile, Tile::Floor | Tile::Steel | Tile::Melamine(_)))
}

/// Checks that a thing is on a floor cell, and that `objection` has nothing against that cell.
fn check_place(
    game: &Game,
    thing: &'static str,
    at: Position,
    objection: impl FnOnce(Cell) -> Option<Misplacement>,
) -> Result<(), SnapshotError> {
    let misplacement = match game.cell(at) {
        None => Some(Misplacement::OffTheBoard),
        Some(cell) if cell.is_wall() => Some(Misplacement::InsideWall),
        Some(cell) => objection(cell),
    };
    misplacement.map_or(Ok(()), |how| Err(SnapshotError::Misplaced(thing, at, how)))
}

impl SavedPower {
    fn restore(&self, game: &mut Game) -> Result<(), SnapshotError> {
        check_place(game, "power", self.position, |cell| {
            let is_repeated = cell.powers().any(|power| power == self.power);
            is_repeated.then_some(Misplacement::NotAlone)
        })?;
        game.field[self.position].powers.insert(self.power);
        Ok(())
    }
}

impl SavedFlame {
    fn restore(&self, game: &mut Game) -> Result<(), SnapshotError> {
        let (at, ticks, limit) = (self.position, self.ticks, game.rules.flame_ticks);
        check_place(game, "flame", at, |cell| {
            cell.has_flame().then_some(Misplacement::NotAlone)
        })?;
        if !(1..=limit).contains(&ticks) {
            return Err(SnapshotError::FlameTicks { at, ticks, limit });
        }
        for &owner in &self.lit_by {
            game.bomber(owner).ok_or(SetupError::UnknownBomber(owner))?;
            game.field[at].lit_by.insert(owner);
        }
        game.field.leave_flame(at, ticks);
        Ok(())
    }
}

fn restore_enemy(enemy: Enemy, game: &mut Game) -> Result<(), SnapshotError> {
    check_place(game, "enemy", enemy.position, |cell| match cell {
        _ if cell.enemy.is_some() => Some(Misplacement::NotAlone),
        _ if cell.has_flame() => Some(Misplacement::InFlame),
        _ => None,
    })?;
    game.field[enemy.position].enemy = Some(enemy.kind);
    game.enemies.push(enemy);
    Ok(())
}

impl SavedBomber {
    fn restore(&self, id: BomberId, game: &mut Game) -> Result<(), SnapshotError> {
        let rules = game.rules;
        if !self.is_buried(game) {
            self.check_place(game)?;
        }
        if self.capacity < rules.capacity || self.range < rules.range {
            return Err(SnapshotError::Weakened(id));
        }
        if self.throws == Throws::UpToCapacity && !self.can_jump {
            return Err(SnapshotError::HalfOfUnitsPower(id));
        }
        game.bombers[id] = Bomber {
            is_alive: self.is_alive,
            capacity: self.capacity,
            range: self.range,
            can_jump: self.can_jump,
            throws: self.throws,
            can_kick: self.can_kick,
            ..Bomber::new(id, self.position, &rules)
        };
        Ok(())
    }

    /// Whether he lies dead on a ring that has fallen.
    fn is_buried(&self, game: &Game) -> bool {
        !self.is_alive
            && game.cell(self.position).is_some()
            && game.has_fallen_by(self.position, game.ticks)
    }

    fn check_place(&self, game: &Game) -> Result<(), SnapshotError> {
        check_place(game, "bomber", self.position, |cell| match cell {
            _ if !self.is_alive => None,
            _ if game.living_bomber_at(self.position).is_some() => Some(Misplacement::NotAlone),
            _ if cell.enemy.is_some() => Some(Misplacement::WithEnemy),
            _ if cell.has_flame() && !game.rules.immune_bombers => Some(Misplacement::InFlame),
            _ if cell.powers().next().is_some() => Some(Misplacement::OnPower),
            _ => None,
        })
    }
}

/// Format version 1, frozen, and the step from it to version 2.
mod v1 {
    use serde::Deserialize;

    use super::{Blast, Bomb, BomberId, Enemy, Position, SavedPower, Settings, Throws};
    use crate::stored::{FirstVersion, Version};

    impl FirstVersion for Rows {}
    impl FirstVersion for SavedRules {}
    impl FirstVersion for Snapshot {}

    #[derive(Deserialize)]
    #[serde(transparent)]
    pub(super) struct Rows(Vec<String>);

    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(super) struct SavedRules {
        fuse: u16,
        range: u16,
        capacity: u32,
        blast: Blast,
        chain_reactions: bool,
        flame_ticks: u16,
        immune_bombers: bool,
        throw_distance: u16,
        throw_fuse: u16,
        roam_interval: Option<u16>,
        roam_seed: u64,
        tick_limit: Option<u32>,
    }

    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(super) struct Snapshot {
        rules: SavedRules,
        ticks: u64,
        random: u64,
        terrain: Vec<String>,
        powers: Vec<SavedPower>,
        flames: Vec<SavedFlame>,
        enemies: Vec<Enemy>,
        bombers: Vec<SavedBomber>,
        bombs: Vec<SavedBomb>,
    }

    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(super) struct SavedFlame {
        position: Position,
        ticks: u16,
    }

    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(super) struct SavedBomber {
        position: Position,
        is_alive: bool,
        capacity: u32,
        range: u16,
        can_jump: bool,
        throws: Throws,
    }

    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(super) struct SavedBomb {
        owner: BomberId,
        position: Position,
        fuse: u16,
        range: u16,
        was_thrown: bool,
    }

    impl Version for super::Rows {
        type Previous = Rows;

        fn upgrade(Rows(rows): Rows) -> Self {
            Self(rows)
        }
    }

    impl Version for Settings {
        type Previous = SavedRules;

        fn upgrade(old: SavedRules) -> Self {
            Self {
                fuse: old.fuse,
                range: old.range,
                capacity: old.capacity,
                blast: old.blast,
                chain_reactions: old.chain_reactions,
                flame_ticks: old.flame_ticks,
                immune_bombers: old.immune_bombers,
                throw_distance: old.throw_distance,
                throw_fuse: old.throw_fuse,
                roam_interval: old.roam_interval,
                roam_seed: old.roam_seed,
                tick_limit: old.tick_limit,
                timed_lone_bomber: false,
                burning_powers: false,
                max_range: None,
                max_bombs_in_hand: None,
                collapse: None,
                teams: false,
                fog: None,
            }
        }
    }

    impl Version for super::Snapshot {
        type Previous = Snapshot;

        fn upgrade(old: Snapshot) -> Self {
            let flame = |old: SavedFlame| super::SavedFlame {
                position: old.position,
                ticks: old.ticks,
                lit_by: Vec::new(),
            };
            let bomber = |old: SavedBomber| super::SavedBomber {
                position: old.position,
                is_alive: old.is_alive,
                capacity: old.capacity,
                range: old.range,
                can_jump: old.can_jump,
                throws: old.throws,
                can_kick: false,
            };
            let bomb = |old: SavedBomb| Bomb {
                owner: old.owner,
                position: old.position,
                fuse: old.fuse,
                range: old.range,
                was_thrown: old.was_thrown,
                heading: None,
            };
            Self {
                rules: Settings::upgrade(old.rules),
                ticks: old.ticks,
                random: old.random,
                terrain: old.terrain,
                powers: old.powers,
                flames: old.flames.into_iter().map(flame).collect(),
                enemies: old.enemies,
                bombers: old.bombers.into_iter().map(bomber).collect(),
                bombs: old.bombs.into_iter().map(bomb).collect(),
                awaits_verdict: false,
            }
        }
    }
}
