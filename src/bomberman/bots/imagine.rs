//! From a view back to a game: first whether any game could show it, and then a guess for all that
//! it does not show.

use std::ops::RangeInclusive;

use super::view::{FOG, Fact, Plane, Sight, ViewError};
use crate::bomberman::action::Direction;
use crate::bomberman::arenas::{arena_starts, arena_tile, pommerman_starts, pommerman_tile};
use crate::bomberman::board::Tile;
use crate::bomberman::bomb::Bomb;
use crate::bomberman::bomber::{Bomber, BomberId, BomberSet, MAX_BOMBERS};
use crate::bomberman::enemy::{Enemy, EnemyKind};
use crate::bomberman::field::{Cell, Terrain, ring_of};
use crate::bomberman::game::Game;
use crate::bomberman::power::Powers;
use crate::position::Position;
use crate::rng::Rng;

impl Game {
    /// Turns this game into one that the bomber with that [view](Self::observe) could be in, for
    /// him to search. It keeps only its rules, its size, its number of bombers and its memory.
    ///
    /// The seed guesses who owns which bomb, where enemies will roam, what is in the fog and what
    /// walls hide: in the proportions of [`Board::pommerman`] where powers burn, and otherwise of
    /// [`Board::arena`]. His rivals are taken to have no powers, and the fog to hold no enemy and
    /// no bomb of theirs. If those whom he sees could have come from the starts of such a board,
    /// the others are no farther from theirs than they have had time to walk.
    ///
    /// He may write the cells that he remembers over the fog. Rivals can still be on that floor.
    ///
    /// ```
    /// use kata_games::bomberman::{Board, BomberId, Game, Rules};
    ///
    /// let game = Game::new(Board::pommerman(1), Rules::pommerman().with_fog(4))?;
    /// let mut view = vec![0; game.view_len()];
    /// game.observe(BomberId::ONE, &mut view)?;
    ///
    /// let mut guess = Game::new(Board::pommerman(0), game.rules())?;
    /// guess.imagine(&view, 2026)?;
    /// assert_eq!(guess.bombers()[0], game.bombers()[0]);
    /// assert_ne!(guess, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the view has another length, or a number that means nothing or is at odds with the rules
    /// or the rest of it. Nothing changes. Fog may be anywhere, whatever the rules say of it.
    ///
    /// [`Board::pommerman`]: crate::bomberman::Board::pommerman
    /// [`Board::arena`]: crate::bomberman::Board::arena
    pub fn imagine(&mut self, view: &[u16], seed: u64) -> Result<(), ViewError> {
        self.check_view_len(view)?;
        let summary = Reader { view, game: self }.summary()?;
        self.reset_to(&summary);
        let mut guess = Guess::new(view, summary, seed);
        guess.hide_bombers(self);
        for at in self.field.size.positions() {
            guess.fill(self, at)?;
        }
        self.random = guess.random;
        let has_a_tick_to_go = self.seems_just_collapsed(|_| true);
        self.outcome = self.verdict().filter(|_| !has_a_tick_to_go);
        Ok(())
    }

    /// Leaves no bomb, enemy or flame, and each bomber where he is seen or else in the grave.
    fn reset_to(&mut self, summary: &Summary) {
        self.ticks = summary.ticks;
        self.field.put_out_all_flames();
        self.bombs.clear();
        self.enemies.clear();
        self.log.clear();
        for id in BomberId::ALL.into_iter().take(self.bombers.len()) {
            let bomber = &mut self.bombers[id];
            *bomber = match summary.viewer {
                viewer if viewer.id == id => Bomber {
                    bombs_live: 0,
                    bombs_thrown: 0,
                    ..viewer
                },
                _ => Bomber::new(id, summary.grave, &self.rules),
            };
            bomber.position = summary.seen_at[id.index()].unwrap_or(summary.grave);
            bomber.is_alive = summary.seen_at[id.index()].is_some();
        }
    }
}

/// What a view shows as a whole.
struct Summary {
    ticks: u64,
    /// His position and his life mean nothing.
    viewer: Bomber,
    seen_at: [Option<Position>; MAX_BOMBERS],
    /// Those who live, and are on no cell that he sees.
    unseen: BomberSet,
    /// Where the dead are taken to lie.
    grave: Position,
    bombs_seen: usize,
    unknown: Unknown,
    hiding_places: usize,
}

/// The part of the board that the viewer cannot vouch for: the fog, and what he only remembers.
struct Unknown {
    /// None if it is not known where he is.
    sight: Option<Sight>,
    rings_fallen: u16,
}

impl Unknown {
    fn is_out_of_sight(&self, at: Position) -> bool {
        self.sight.as_ref().is_some_and(|sight| !sight.contains(at))
    }
}

/// Fills a game's cells in turn, and counts down what is still to be placed.
struct Guess<'a> {
    view: &'a [u16],
    random: Rng,
    left: Summary,
    /// How many of the viewer's bombs are among those still to be seen.
    his_in_sight: usize,
    his_in_fog: usize,
}

impl<'a> Guess<'a> {
    fn new(view: &'a [u16], summary: Summary, seed: u64) -> Self {
        let his = summary.viewer.bombs_live as usize;
        Self {
            view,
            random: Rng::new(seed),
            his_in_sight: his.min(summary.bombs_seen),
            his_in_fog: his.saturating_sub(summary.bombs_seen),
            left: summary,
        }
    }

    /// Each goes to a hiding place that he could have walked to from his start, or else to any.
    fn hide_bombers(&mut self, game: &mut Game) {
        let (view, ticks, starts) = (self.view, self.left.ticks, self.likely_starts(game));
        for id in self.left.unseen.iter() {
            let reader = Reader { view, game };
            let free = game.field.size.positions().filter(|&at| {
                reader.is_hiding_place(at, &self.left.unknown)
                    && game.living_bomber_at(at).is_none()
            });
            let near = |start: Position| free.clone().filter(move |&at| steps(start, at) <= ticks);
            let place = starts.and_then(|starts| self.random.choose(near(starts[id.index()])));
            if let Some(at) = place.or_else(|| self.random.choose(free)) {
                let bomber = &mut game.bombers[id];
                (bomber.position, bomber.is_alive) = (at, true);
            }
        }
    }

    /// The starts of a generated board, if all whom he sees could have come from them.
    fn likely_starts(&self, game: &Game) -> Option<[Position; MAX_BOMBERS]> {
        let size = game.field.size;
        let mut layouts = [pommerman_starts(size), arena_starts(size)];
        if !game.rules.is_like_pommerman() {
            layouts.reverse();
        }
        layouts.into_iter().flatten().find(|starts| {
            let mut walks = starts.iter().zip(self.left.seen_at);
            walks.all(|(&start, seen)| seen.is_none_or(|at| steps(start, at) <= self.left.ticks))
        })
    }

    fn fill(&mut self, game: &mut Game, at: Position) -> Result<(), ViewError> {
        let view = self.view;
        let reader = Reader { view, game };
        let seen = reader.cell(at)?;
        if reader.is_hiding_place(at, &self.left.unknown) {
            self.fill_hiding_place(game, at, seen.terrain.is_none());
        } else if reader.has_fallen_unseen(at, &self.left.unknown) {
            game.field[at] = Cell::STEEL;
        } else {
            self.copy(game, at, &seen);
        }
        Ok(())
    }

    /// Each hiding place is as likely as the next to get a bomb of the viewer's.
    fn fill_hiding_place(&mut self, game: &mut Game, at: Position, is_fog: bool) {
        game.field[at] = Cell::FLOOR;
        if self.random.below(self.left.hiding_places) < self.his_in_fog {
            self.his_in_fog -= 1;
            let fuse = self.random.choose(1..=game.rules.fuse).unwrap_or(1);
            let bomb = Bomb::new(self.left.viewer.id, at).with_range(self.left.viewer.range);
            self.add_bomb(game, bomb.with_fuse(fuse));
        } else if is_fog && game.living_bomber_at(at).is_none() {
            game.field[at] = self.tile(game).cell();
        }
        self.left.hiding_places -= 1;
    }

    fn copy(&mut self, game: &mut Game, at: Position, seen: &Seen) {
        game.field[at] = match seen.terrain {
            Some(Terrain::Melamine) => self.melamine(game).cell(),
            Some(Terrain::Steel) => Cell::STEEL,
            _ => Cell {
                powers: seen.powers,
                enemy: seen.enemy,
                ..Cell::FLOOR
            },
        };
        game.field.leave_flame(at, seen.flame_ticks);
        if let Some(kind) = seen.enemy {
            game.enemies.push(Enemy { kind, position: at });
        }
        if let Some(bomb) = seen.bomb {
            let owner = self.owner(game);
            self.add_bomb(game, Bomb { owner, ..bomb });
        }
    }

    fn tile(&mut self, game: &Game) -> Tile {
        if game.rules.is_like_pommerman() {
            pommerman_tile(&mut self.random)
        } else {
            arena_tile(&mut self.random)
        }
    }

    fn melamine(&mut self, game: &Game) -> Tile {
        loop {
            if let wall @ Tile::Melamine(_) = self.tile(game) {
                return wall;
            }
        }
    }

    /// Each bomb in sight is as likely as the next to be the viewer's. Any other goes to a rival,
    /// and to one who has a bomb in hand if there is one.
    fn owner(&mut self, game: &Game) -> BomberId {
        let viewer = self.left.viewer.id;
        let lot = self.random.below(self.left.bombs_seen);
        self.left.bombs_seen -= 1;
        if lot < self.his_in_sight {
            self.his_in_sight -= 1;
            return viewer;
        }
        let rivals = game.bombers().iter().filter(|bomber| bomber.id != viewer);
        let armed = rivals.clone().filter(|rival| rival.bombs_available() > 0);
        let random = &mut self.random;
        let owner = random.choose(armed).or_else(|| random.choose(rivals));
        owner.map_or(viewer, Bomber::id)
    }

    /// Its owner gets the capacity for it. The viewer's first bombs are the ones that he threw.
    fn add_bomb(&self, game: &mut Game, bomb: Bomb) {
        let (owner, viewer) = (&mut game.bombers[bomb.owner], &self.left.viewer);
        owner.capacity = owner.capacity.max(owner.bombs_live + 1);
        let was_thrown = owner.id == viewer.id && owner.bombs_thrown < viewer.bombs_thrown;
        game.add_bomb(Bomb { was_thrown, ..bomb });
    }
}

/// The fewest moves from one cell to another.
fn steps(from: Position, to: Position) -> u64 {
    u64::from(from.x.abs_diff(to.x)) + u64::from(from.y.abs_diff(to.y))
}

const TERRAINS: [Terrain; 3] = [Terrain::Floor, Terrain::Steel, Terrain::Melamine];

/// A view of the right length, and a game that has its rules, size and number of bombers.
struct Reader<'a> {
    view: &'a [u16],
    game: &'a Game,
}

/// What a view shows of one cell.
#[derive(Default)]
struct Seen {
    /// None in fog.
    terrain: Option<Terrain>,
    powers: Powers,
    flame_ticks: u16,
    enemy: Option<EnemyKind>,
    bomber: Option<BomberId>,
    /// Its owner means nothing.
    bomb: Option<Bomb>,
}

impl Reader<'_> {
    /// Checks the whole view.
    fn summary(&self) -> Result<Summary, ViewError> {
        let game = self.game;
        let limit = game.rules.tick_limit.unwrap_or(u32::MAX);
        let ticks = u64::from(self.check_fact(Fact::Ticks, |ticks| u32::from(ticks) <= limit)?);
        // A game that ends as a ring is due is spared it, so that ring may still hide something.
        self.summary_with(ticks, game.rings_fallen_by(ticks))
            .or_else(|_| self.summary_with(ticks, game.rings_fallen_by(ticks.saturating_sub(1))))
    }

    fn summary_with(&self, ticks: u64, rings_fallen: u16) -> Result<Summary, ViewError> {
        let game = self.game;
        let Bomber { id, .. } = self.read_fact(Fact::Viewer, |n| numbered(game.bombers(), n))?;
        let mut unseen = self.read_fact(Fact::Living, |sum| {
            let bits = u8::try_from(sum).ok()?;
            (bits >> game.bombers.len() == 0).then_some(BomberSet { bits })
        })?;
        let (mut seen_at, mut bombs_seen) = ([None; MAX_BOMBERS], 0);
        for at in game.field.size.positions() {
            let seen = self.cell(at)?;
            if let Some(bomber) = seen.bomber {
                self.check_number(Plane::Bomber, at, |_| unseen.contains(bomber))?;
                unseen.remove(bomber);
                seen_at[bomber.index()] = Some(at);
            }
            bombs_seen += usize::from(seen.bomb.is_some());
        }
        let grave = self.read_fact(Fact::Viewer, |_| {
            seen_at[id.index()].or_else(|| self.grave(ticks))
        })?;
        let sight = seen_at[id.index()].map(|at| game.sight_from(at));
        let unknown = Unknown {
            sight,
            rings_fallen,
        };
        let is_hiding_place = |&at: &Position| self.is_hiding_place(at, &unknown);
        let hiding_places = game.field.size.positions().filter(is_hiding_place).count();
        self.check_fact(Fact::Living, |_| unseen.iter().count() <= hiding_places)?;
        let surely_his = if game.bombers.len() > 1 {
            0
        } else {
            bombs_seen
        };
        let viewer = self.viewer(id, surely_his..=bombs_seen + hiding_places)?;
        Ok(Summary {
            ticks,
            viewer,
            seen_at,
            unseen,
            grave,
            bombs_seen,
            unknown,
            hiding_places,
        })
    }

    /// Where a dead viewer could lie: on floor or under a fallen ring, and if possible on the cell
    /// from which one sees just what he does.
    fn grave(&self, ticks: u64) -> Option<Position> {
        let game = self.game;
        let clear = || game.field.size.positions().filter(|&at| !self.is_fog(at));
        let shown = clear()
            .next()
            .zip(clear().last())
            .map(|(first, last)| Sight {
                columns: first.x..last.x + 1,
                rows: first.y..last.y + 1,
            });
        let graves = || {
            let cells = game.field.size.positions();
            cells
                .filter(|&at| self.number(Plane::Terrain, at) == 0 || game.has_fallen_by(at, ticks))
        };
        graves()
            .find(|&at| Some(game.sight_from(at)) == shown)
            .or_else(|| graves().next())
    }

    fn is_fog(&self, at: Position) -> bool {
        self.number(Plane::Terrain, at) == FOG
    }

    /// Whether it has nothing but its terrain.
    fn is_bare(&self, at: Position) -> bool {
        let things = &self.view[self.game.index_in_view(Plane::Powers, at)..];
        let number = |plane| things[plane * self.game.plane_len()];
        (0..Plane::ALL.len() - 1).all(|plane| number(plane) == 0)
    }

    /// Whether a bomber or a bomb could be there unseen: in fog, or on remembered bare floor.
    fn is_hiding_place(&self, at: Position, unknown: &Unknown) -> bool {
        let is_bare_floor = || self.number(Plane::Terrain, at) == 0 && self.is_bare(at);
        (self.is_fog(at) || (unknown.is_out_of_sight(at) && is_bare_floor()))
            && ring_of(at, self.game.field.size) > unknown.rings_fallen
    }

    /// Whether the cell has turned to steel since he last saw it. What he says is on it prevails.
    fn has_fallen_unseen(&self, at: Position, unknown: &Unknown) -> bool {
        (self.is_fog(at) || unknown.is_out_of_sight(at))
            && ring_of(at, self.game.field.size) <= unknown.rings_fallen
            && self.number(Plane::Bomber, at) == 0
            && self.number(Plane::BombFuse, at) == 0
    }

    /// All of him but his position and his life. He has some such number of bombs live.
    fn viewer(&self, id: BomberId, bombs: RangeInclusive<usize>) -> Result<Bomber, ViewError> {
        let rules = &self.game.rules;
        let mut viewer = Bomber::new(id, Position::default(), rules);
        let abilities = self.read_fact(Fact::Abilities, Powers::from_sum)?;
        abilities.iter().for_each(|power| viewer.gain(power, rules));
        self.check_fact(Fact::Abilities, |_| viewer.abilities() == abilities)?;

        let live = self.check_fact(Fact::BombsLive, |live| bombs.contains(&live.into()))?;
        let thrown = self.check_fact(Fact::BombsThrown, |thrown| {
            thrown <= live && (viewer.can_throw_several() || thrown <= viewer.can_throw().into())
        })?;
        (viewer.bombs_live, viewer.bombs_thrown) = (live.into(), thrown.into());

        let ranges = rules.range..=rules.greatest_range();
        viewer.range = self.check_fact(Fact::Range, |range| ranges.contains(&range))?;
        viewer.capacity = self.read_fact(Fact::BombsInHand, |in_hand| {
            let capacity = u32::from(in_hand) + viewer.bombs_live;
            let is_enough = capacity >= rules.capacity || in_hand == u16::MAX;
            let fits_his_hands = u32::from(in_hand) <= rules.most_bombs_in_hand();
            (is_enough && fits_his_hands).then_some(capacity.max(rules.capacity))
        })?;
        Ok(viewer)
    }

    #[inline]
    fn cell(&self, at: Position) -> Result<Seen, ViewError> {
        let terrain = self.check_number(Plane::Terrain, at, |number| number <= FOG)?;
        let terrain = TERRAINS.get(usize::from(terrain)).copied();
        if self.is_bare(at) {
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
            numbered(&EnemyKind::ALL, number)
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

    /// Gives the number, unless it is impossible.
    fn check_fact(
        &self,
        fact: Fact,
        is_possible: impl FnOnce(u16) -> bool,
    ) -> Result<u16, ViewError> {
        self.read_fact(fact, |number| is_possible(number).then_some(number))
    }

    /// Gives what the number means. One that means nothing is impossible.
    fn read_fact<T>(
        &self,
        fact: Fact,
        meaning: impl FnOnce(u16) -> Option<T>,
    ) -> Result<T, ViewError> {
        let value = self.view[Plane::ALL.len() * self.game.plane_len() + fact.index()];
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
        self.read_number(plane, at, |number| match number {
            0 => Some(None),
            _ => meaning(number).filter(|_| has_room).map(Some),
        })
    }

    fn check_number(
        &self,
        plane: Plane,
        at: Position,
        is_possible: impl FnOnce(u16) -> bool,
    ) -> Result<u16, ViewError> {
        self.read_number(plane, at, |number| is_possible(number).then_some(number))
    }

    fn read_number<T>(
        &self,
        plane: Plane,
        at: Position,
        meaning: impl FnOnce(u16) -> Option<T>,
    ) -> Result<T, ViewError> {
        let value = self.number(plane, at);
        meaning(value).ok_or(ViewError::ImpossibleCell { plane, at, value })
    }

    fn number(&self, plane: Plane, at: Position) -> u16 {
        self.view[self.game.index_in_view(plane, at)]
    }
}

/// The item with that number, counted from 1.
fn numbered<T: Copy>(items: &[T], number: u16) -> Option<T> {
    items.get(usize::from(number).checked_sub(1)?).copied()
}
