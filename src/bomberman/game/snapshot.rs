//! The saved form of a game: its primary facts, which are checked against the rules on loading.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Game;
use crate::bomberman::board::MAX_SIZE;
use crate::bomberman::bomber::Throws;
use crate::bomberman::bomber_id::MAX_BOMBERS;
use crate::bomberman::field::Field;
use crate::bomberman::random::Random;
use crate::bomberman::saved::SavedRules;
use crate::bomberman::tile::Tile;
use crate::bomberman::{
    Bomb, Bomber, BomberId, Cell, Enemy, EnemyKind, Position, Power, Rules, RulesError, SetupError,
};
use crate::grid::{Grid, GridError};
use crate::versioned::Versioned;

/// Half of what the clock can count, which leaves more ticks than can ever be played.
const MAX_TICKS: u64 = u64::MAX / 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Snapshot {
    #[serde(with = "SavedRules")]
    rules: Rules,
    ticks: u64,
    random: u64,
    /// Rows of floor and walls, in the notation of a board.
    terrain: Vec<String>,
    powers: Vec<SavedPower>,
    flames: Vec<SavedFlame>,
    enemies: Vec<SavedEnemy>,
    bombers: Vec<SavedBomber>,
    bombs: Vec<SavedBomb>,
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
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedEnemy {
    kind: EnemyKind,
    position: Position,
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
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedBomb {
    owner: BomberId,
    position: Position,
    fuse: u16,
    range: u16,
    was_thrown: bool,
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

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Versioned::new(Snapshot::of(self)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let snapshot: Snapshot = Versioned::deserialize(deserializer)?.state;
        snapshot.restore().map_err(D::Error::custom)
    }
}

impl Snapshot {
    fn of(game: &Game) -> Self {
        let symbol = |x, y| Tile::of_terrain(game.field.cell(Position::new(x, y))).symbol();
        let row = |y| (0..game.width()).map(|x| symbol(x, y)).collect();
        let powers_on = |(position, cell): (Position, Cell)| {
            cell.powers()
                .map(move |power| SavedPower { power, position })
        };
        let flame = |(position, ticks)| SavedFlame { position, ticks };
        let enemy = |&Enemy { kind, position }| SavedEnemy { kind, position };
        Self {
            rules: game.rules,
            ticks: game.ticks(),
            random: game.random.state,
            terrain: (0..game.height()).map(row).collect(),
            powers: game.cells().flat_map(powers_on).collect(),
            flames: game.flames().map(flame).collect(),
            enemies: game.enemies.iter().map(enemy).collect(),
            bombers: game.bombers.iter().map(SavedBomber::of).collect(),
            bombs: game.bombs.iter().map(SavedBomb::of).collect(),
        }
    }

    /// Each kind of thing is checked against those that are put on the board before it.
    fn restore(self) -> Result<Game, SnapshotError> {
        self.rules.check()?;
        self.check_counts()?;
        let terrain = Grid::read(&self.terrain.join("\n"), MAX_SIZE, terrain_tile)?;
        let mut game = Game::deserted(Field::new(terrain.size, &terrain.cells), self.rules);
        game.field.tick = self.ticks;
        game.random = Random::new(self.random);
        for power in &self.powers {
            power.restore(&mut game)?;
        }
        for flame in &self.flames {
            flame.restore(&mut game)?;
        }
        for enemy in &self.enemies {
            enemy.restore(&mut game)?;
        }
        for (id, bomber) in BomberId::ALL.into_iter().zip(&self.bombers) {
            bomber.restore(id, &mut game)?;
        }
        for bomb in &self.bombs {
            bomb.restore(&mut game)?;
        }
        game.outcome = game.verdict();
        Ok(game)
    }

    fn check_counts(&self) -> Result<(), SnapshotError> {
        let limit = match self.bombers.len() {
            1 => MAX_TICKS,
            2..=MAX_BOMBERS => self.rules.tick_limit.map_or(MAX_TICKS, u64::from),
            bombers => return Err(SnapshotError::NumberOfBombers(bombers)),
        };
        match self.ticks {
            ticks if ticks > limit => Err(SnapshotError::TooManyTicks { ticks, limit }),
            _ => Ok(()),
        }
    }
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
        Some(cell) if cell.terrain.is_wall() => Some(Misplacement::InsideWall),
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
            (cell.flame_ticks > 0).then_some(Misplacement::NotAlone)
        })?;
        if !(1..=limit).contains(&ticks) {
            return Err(SnapshotError::FlameTicks { at, ticks, limit });
        }
        game.field[at].burns_through = game.ticks() + u64::from(ticks);
        Ok(())
    }
}

impl SavedEnemy {
    fn restore(&self, game: &mut Game) -> Result<(), SnapshotError> {
        let Self { kind, position } = *self;
        check_place(game, "enemy", position, |cell| match cell {
            _ if cell.enemy.is_some() => Some(Misplacement::NotAlone),
            _ if cell.flame_ticks > 0 => Some(Misplacement::InFlame),
            _ => None,
        })?;
        game.field[position].enemy = Some(kind);
        game.enemies.push(Enemy { kind, position });
        Ok(())
    }
}

impl SavedBomber {
    fn of(bomber: &Bomber) -> Self {
        Self {
            position: bomber.position,
            is_alive: bomber.is_alive,
            capacity: bomber.capacity,
            range: bomber.range,
            can_jump: bomber.can_jump,
            throws: bomber.throws,
        }
    }

    fn restore(&self, id: BomberId, game: &mut Game) -> Result<(), SnapshotError> {
        let rules = game.rules;
        check_place(game, "bomber", self.position, |cell| match cell {
            _ if !self.is_alive => None,
            _ if game.living_bomber_at(self.position).is_some() => Some(Misplacement::NotAlone),
            _ if cell.enemy.is_some() => Some(Misplacement::WithEnemy),
            _ if cell.flame_ticks > 0 && !rules.immune_bombers => Some(Misplacement::InFlame),
            _ if !cell.powers.is_empty() => Some(Misplacement::OnPower),
            _ => None,
        })?;
        if self.capacity < rules.capacity || self.range < rules.range {
            return Err(SnapshotError::Weakened(id));
        }
        if self.throws == Throws::UpToCapacity && !self.can_jump {
            return Err(SnapshotError::HalfOfUnitsPower(id));
        }
        game.bombers.push(Bomber {
            is_alive: self.is_alive,
            capacity: self.capacity,
            range: self.range,
            can_jump: self.can_jump,
            throws: self.throws,
            ..Bomber::new(id, self.position, &rules)
        });
        Ok(())
    }
}

impl SavedBomb {
    fn of(bomb: &Bomb) -> Self {
        Self {
            owner: bomb.owner,
            position: bomb.position,
            fuse: bomb.fuse,
            range: bomb.range,
            was_thrown: bomb.was_thrown,
        }
    }

    fn restore(&self, game: &mut Game) -> Result<(), SnapshotError> {
        let bomb = Bomb {
            owner: self.owner,
            position: self.position,
            fuse: self.fuse,
            range: self.range,
            was_thrown: self.was_thrown,
        };
        game.place_bomb(bomb)?;
        Ok(())
    }
}
