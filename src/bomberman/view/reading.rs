//! What the numbers of a view mean, and whether any game could show them.

use std::ops::RangeInclusive;

use super::{FOG, Fact, Plane, ViewError};
use crate::bomberman::bomber_id::BomberSet;
use crate::bomberman::power::Powers;
use crate::bomberman::{Bomb, Bomber, BomberId, Direction, EnemyKind, Game, Position, Terrain};

const TERRAINS: [Terrain; 3] = [Terrain::Floor, Terrain::Steel, Terrain::Melamine];
const ENEMIES: [EnemyKind; 4] = [
    EnemyKind::Common,
    EnemyKind::Bagulaa,
    EnemyKind::ProtoMaxJr,
    EnemyKind::ProtoMaxUnits,
];

/// A view of the right length, and a game that has its rules, size and number of bombers.
pub(super) struct Reader<'a> {
    pub(super) view: &'a [u16],
    pub(super) game: &'a Game,
}

/// What a view shows of one cell.
#[derive(Default)]
pub(super) struct Seen {
    /// None in fog.
    pub(super) terrain: Option<Terrain>,
    pub(super) powers: Powers,
    pub(super) flame_ticks: u16,
    pub(super) enemy: Option<EnemyKind>,
    pub(super) bomber: Option<BomberId>,
    /// Its owner means nothing.
    pub(super) bomb: Option<Bomb>,
}

/// What a view shows as a whole.
pub(super) struct Survey {
    pub(super) ticks: u64,
    /// The last tick whose ring, if it had one, is taken to have fallen.
    pub(super) collapsed_until: u64,
    /// His position and his life mean nothing.
    pub(super) viewer: Bomber,
    /// Those who live, and are on no cell that he sees.
    pub(super) unseen: BomberSet,
    pub(super) bombs_seen: usize,
    /// The cells in fog that something could be on.
    pub(super) hiding_places: usize,
}

impl Reader<'_> {
    /// Checks the whole view.
    pub(super) fn survey(&self) -> Result<Survey, ViewError> {
        let game = self.game;
        let is_in_time = |ticks| {
            game.tick_limit()
                .is_none_or(|limit| u64::from(ticks) <= limit)
        };
        let ticks = self.fact(Fact::Ticks, is_in_time)?.into();
        // A game that ends as a ring is due is spared it, so that ring may still hide something.
        self.survey_at(ticks, ticks)
            .or_else(|_| self.survey_at(ticks, ticks.saturating_sub(1)))
    }

    fn survey_at(&self, ticks: u64, collapsed_until: u64) -> Result<Survey, ViewError> {
        let game = self.game;
        let everybody = BomberSet::matching(|id| game.bomber(id).is_some());
        let mut unseen = self.read_fact(Fact::Living, |sum| {
            Some(BomberSet {
                bits: sum.try_into().ok()?,
            })
            .filter(|set| set.is_within(everybody))
        })?;
        let (mut bombs_seen, mut hiding_places) = (0, 0);
        // Living or dead, he is on floor or under a ring that has fallen.
        let mut has_a_place = game.rings_fallen_by(ticks) > 0;
        for at in game.field.size().positions() {
            let seen = self.cell(at)?;
            self.number(Plane::Bomber, at, |_| {
                seen.bomber.is_none_or(|id| unseen.remove(id))
            })?;
            has_a_place |= seen.terrain == Some(Terrain::Floor);
            bombs_seen += usize::from(seen.bomb.is_some());
            hiding_places +=
                usize::from(seen.terrain.is_none() && !game.has_fallen_by(at, collapsed_until));
        }
        self.fact(Fact::Viewer, |_| has_a_place)?;
        self.fact(Fact::Living, |_| unseen.iter().count() <= hiding_places)?;
        let has_rivals = everybody.has_several();
        let surely_his = if has_rivals { 0 } else { bombs_seen };
        let viewer = self.viewer(surely_his..=bombs_seen + hiding_places)?;
        Ok(Survey {
            ticks,
            collapsed_until,
            viewer,
            unseen,
            bombs_seen,
            hiding_places,
        })
    }

    fn viewer(&self, bombs: RangeInclusive<usize>) -> Result<Bomber, ViewError> {
        let rules = &self.game.rules;
        let id = self.read_fact(Fact::Viewer, |number| {
            numbered(self.game.bombers(), number).map(|bomber| bomber.id)
        })?;
        let mut viewer = Bomber::new(id, Position::default(), rules);
        let abilities = self.read_fact(Fact::Abilities, Powers::from_sum)?;
        abilities.iter().for_each(|power| viewer.gain(power, rules));
        self.fact(Fact::Abilities, |_| viewer.abilities() == abilities)?;

        let live = self.fact(Fact::BombsLive, |live| bombs.contains(&live.into()))?;
        let thrown = self.fact(Fact::BombsThrown, |thrown| {
            thrown <= live && (viewer.can_throw_several() || thrown <= viewer.can_throw().into())
        })?;
        (viewer.bombs_live, viewer.bombs_thrown) = (live.into(), thrown.into());

        let ranges = rules.range..=rules.greatest_range();
        viewer.range = self.fact(Fact::Range, |range| ranges.contains(&range))?;
        viewer.capacity = self.read_fact(Fact::BombsInHand, |in_hand| {
            let capacity = u32::from(in_hand) + viewer.bombs_live;
            let is_enough = capacity >= rules.capacity || in_hand == u16::MAX;
            let fits_his_hands = u32::from(in_hand) <= rules.most_bombs_in_hand();
            (is_enough && fits_his_hands).then_some(capacity.max(rules.capacity))
        })?;
        Ok(viewer)
    }

    #[inline]
    pub(super) fn cell(&self, at: Position) -> Result<Seen, ViewError> {
        let terrain = self.number(Plane::Terrain, at, |number| number <= FOG)?;
        let terrain = TERRAINS.get(usize::from(terrain)).copied();
        let things = &Plane::ALL[Plane::Powers.index()..];
        if things.iter().all(|&plane| self.value(plane, at) == 0) {
            return Ok(Seen {
                terrain,
                ..Seen::default()
            });
        }
        self.cell_with_things(at, terrain)
    }

    fn cell_with_things(&self, at: Position, terrain: Option<Terrain>) -> Result<Seen, ViewError> {
        let rules = &self.game.rules;
        let is_floor = terrain == Some(Terrain::Floor);

        let powers = self.thing(Plane::Powers, at, is_floor, Powers::from_sum)?;
        let flame = self.thing(Plane::Flame, at, is_floor, |ticks| {
            (ticks <= rules.flame_ticks).then_some(ticks)
        })?;
        let enemy = self.thing(Plane::Enemy, at, is_floor && flame.is_none(), |number| {
            numbered(&ENEMIES, number)
        })?;
        let is_safe = enemy.is_none() && (flame.is_none() || rules.immune_bombers);
        let has_room = is_floor && is_safe && powers.is_none();
        let bomber = self.thing(Plane::Bomber, at, has_room, |number| {
            numbered(&BomberId::ALL, number)
        })?;

        let is_lit = flame.is_some() && rules.chain_reactions;
        let fuse = self.thing(Plane::BombFuse, at, is_floor, |fuse| {
            (fuse == 1 || !is_lit).then_some(fuse)
        })?;
        let range = self
            .thing(Plane::BombRange, at, fuse.is_some(), Some)?
            .unwrap_or(0);
        let heading = self.thing(Plane::BombHeading, at, fuse.is_some(), |number| {
            numbered(&Direction::ALL, number)
        })?;
        let bomb = fuse.map(|fuse| Bomb {
            fuse,
            range,
            heading,
            ..Bomb::new(BomberId::ONE, at)
        });
        Ok(Seen {
            terrain,
            powers: powers.unwrap_or_default(),
            flame_ticks: flame.unwrap_or(0),
            enemy,
            bomber,
            bomb,
        })
    }

    fn fact(&self, fact: Fact, is_possible: impl FnOnce(u16) -> bool) -> Result<u16, ViewError> {
        self.read_fact(fact, |number| is_possible(number).then_some(number))
    }

    fn read_fact<T>(
        &self,
        fact: Fact,
        meaning: impl FnOnce(u16) -> Option<T>,
    ) -> Result<T, ViewError> {
        let value = self.view[self.game.start_of_facts() + fact.index()];
        meaning(value).ok_or(ViewError::ImpossibleFact { fact, value })
    }

    /// Nothing for 0. Any other number needs a meaning, and room on its cell.
    fn thing<T>(
        &self,
        plane: Plane,
        at: Position,
        has_room: bool,
        meaning: impl FnOnce(u16) -> Option<T>,
    ) -> Result<Option<T>, ViewError> {
        self.read(plane, at, |number| match number {
            0 => Some(None),
            _ => meaning(number).filter(|_| has_room).map(Some),
        })
    }

    fn number(
        &self,
        plane: Plane,
        at: Position,
        is_possible: impl FnOnce(u16) -> bool,
    ) -> Result<u16, ViewError> {
        self.read(plane, at, |number| is_possible(number).then_some(number))
    }

    fn read<T>(
        &self,
        plane: Plane,
        at: Position,
        meaning: impl FnOnce(u16) -> Option<T>,
    ) -> Result<T, ViewError> {
        let value = self.value(plane, at);
        meaning(value).ok_or(ViewError::ImpossibleCell { plane, at, value })
    }

    fn value(&self, plane: Plane, Position { x, y }: Position) -> u16 {
        let offset = usize::from(y) * usize::from(self.game.width()) + usize::from(x);
        self.view[self.game.start_of(plane) + offset]
    }
}

/// The item with that number, counted from 1.
fn numbered<T: Copy>(items: &[T], number: u16) -> Option<T> {
    items.get(usize::from(number).checked_sub(1)?).copied()
}
