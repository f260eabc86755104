//! From a snapshot to a game, if the rules allow it.

use super::v2::{SavedBomb, SavedBomber, SavedEnemy, SavedFlame, SavedPower, SavedRules, Snapshot};
use crate::bomberman::board::MAX_SIZE;
use crate::bomberman::bomber::Throws;
use crate::bomberman::bomber_id::MAX_BOMBERS;
use crate::bomberman::field::Field;
use crate::bomberman::tile::Tile;
use crate::bomberman::{
    Bomb, Bomber, BomberId, Cell, Enemy, Game, Position, RulesError, SetupError,
};
use crate::grid::{Grid, GridError};
use crate::rng::Rng;

/// Why a snapshot is of no game that the rules allow.
#[derive(Debug, thiserror::Error)]
pub(super) enum SnapshotError {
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
pub(super) enum Misplacement {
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

impl Snapshot {
    /// Each kind of thing is checked against those that are put on the board before it.
    pub(super) fn restore(self) -> Result<Game, SnapshotError> {
        let SavedRules(rules) = self.rules;
        rules.check()?;
        if !(1..=MAX_BOMBERS).contains(&self.bombers.len()) {
            return Err(SnapshotError::NumberOfBombers(self.bombers.len()));
        }
        let terrain = Grid::read(&self.terrain.join("\n"), MAX_SIZE, terrain_tile)?;
        let mut game = Game::deserted(Field::new(terrain.size, &terrain.cells), rules);
        game.ticks = self.ticks;
        game.random = Rng::new(self.random);
        for power in &self.powers {
            power.restore(&mut game)?;
        }
        for flame in &self.flames {
            flame.restore(self.bombers.len(), &mut game)?;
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
        check_limits(&game)?;
        game.outcome = match game.verdict() {
            Some(_) if self.awaits_verdict && game.may_await_verdict() => None,
            _ if self.awaits_verdict => return Err(SnapshotError::NoVerdictToAwait),
            verdict => verdict,
        };
        Ok(game)
    }
}

fn check_limits(game: &Game) -> Result<(), SnapshotError> {
    let (ticks, limit) = (game.ticks, game.tick_limit().unwrap_or(Game::LAST_TICK));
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
        game.field
            .put_power(game.field.place(self.position), self.power);
        Ok(())
    }
}

impl SavedFlame {
    fn restore(&self, bombers: usize, game: &mut Game) -> Result<(), SnapshotError> {
        let (at, ticks, limit) = (self.position, self.ticks, game.rules.flame_ticks);
        check_place(game, "flame", at, |cell| {
            (cell.flame_ticks > 0).then_some(Misplacement::NotAlone)
        })?;
        if !(1..=limit).contains(&ticks) {
            return Err(SnapshotError::FlameTicks { at, ticks, limit });
        }
        let place = game.field.place(at);
        for &owner in &self.lit_by {
            if owner.index() >= bombers {
                return Err(SetupError::UnknownBomber(owner).into());
            }
            game.field.strike(place, owner);
        }
        game.field.leave_flame(place, ticks);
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
        game.field.put_enemy(game.field.place(position), kind);
        game.enemies.push(Enemy { kind, position });
        Ok(())
    }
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
        let bomber = Bomber {
            is_alive: self.is_alive,
            capacity: self.capacity,
            range: self.range,
            can_jump: self.can_jump,
            throws: self.throws,
            can_kick: self.can_kick,
            ..Bomber::new(id, self.position, &rules)
        };
        game.bombers.enter(bomber, &game.field.layout);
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
            _ if cell.flame_ticks > 0 && !game.rules.immune_bombers => Some(Misplacement::InFlame),
            _ if cell.powers().next().is_some() => Some(Misplacement::OnPower),
            _ => None,
        })
    }
}

impl SavedBomb {
    fn restore(&self, game: &mut Game) -> Result<(), SnapshotError> {
        let bomb = Bomb {
            owner: self.owner,
            position: self.position,
            fuse: self.fuse,
            range: self.range,
            was_thrown: self.was_thrown,
            heading: self.heading,
        };
        game.place_bomb(bomb)?;
        Ok(())
    }
}
