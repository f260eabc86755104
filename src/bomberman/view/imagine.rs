//! From a view to a game, with a guess for all that it does not show.

use super::ViewError;
use super::reading::{Reader, Seen, Survey};
use crate::bomberman::bomber_id::BomberSet;
use crate::bomberman::field::Marks;
use crate::bomberman::tile::Tile;
use crate::bomberman::{
    Bomb, Bomber, BomberId, Enemy, Game, Position, Terrain, arena, pommerman_board,
};
use crate::rng::Rng;

impl Game {
    /// Turns this game into one that the bomber with that [view](Self::observe) could be in, for
    /// him to search. It keeps only its rules, its size, its number of bombers and its memory.
    ///
    /// The seed guesses who owns which bomb, where enemies will roam, what is in the fog and what
    /// walls hide: in the proportions of [`Board::pommerman`] where powers burn, and otherwise of
    /// [`Board::arena`]. His rivals are taken to have no powers, and the fog to hold no enemy and
    /// no bomb of theirs.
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
        let survey = Reader { view, game: self }.survey()?;
        self.clear_for(&survey);
        let mut guess = Guess::new(survey, seed);
        for at in self.field.size().positions() {
            let cell = Reader { view, game: self }.cell(at)?;
            match cell.terrain {
                Some(terrain) => guess.copy(self, at, terrain, &cell),
                None => guess.fill_fog(self, at),
            }
        }
        self.lay_out_the_dead();
        self.random = guess.random;
        let awaits_verdict = self.may_await_verdict() && self.has_lost_every_ring_due();
        self.outcome = self.verdict().filter(|_| !awaits_verdict);
        Ok(())
    }

    fn has_lost_every_ring_due(&self) -> bool {
        let cells = self.field.size().positions();
        let mut due = cells.filter(|&at| self.has_fallen_by(at, self.ticks));
        due.all(|at| self.field[at].has(Marks::STEEL))
    }

    /// Leaves no bomb, enemy or flame, and nobody alive until he is given a place.
    fn clear_for(&mut self, survey: &Survey) {
        self.ticks = survey.ticks;
        self.field.put_out_all_flames();
        self.bombs.clear();
        self.enemies.clear();
        self.log.clear();
        for id in BomberId::ALL.into_iter().take(self.bombers.len()) {
            self.bombers.kill(id, &self.field.layout);
            let bomber = match survey.viewer {
                viewer if viewer.id == id => viewer,
                _ => Bomber::new(id, Position::default(), &self.rules),
            };
            self.bombers[id] = Bomber {
                is_alive: false,
                bombs_live: 0,
                bombs_thrown: 0,
                ..bomber
            };
        }
    }

    fn put_bomber(&mut self, id: BomberId, position: Position, is_alive: bool) {
        let bomber = Bomber {
            position,
            is_alive,
            ..self.bombers[id]
        };
        self.bombers.enter(bomber, &self.field.layout);
    }

    /// Any floor will do.
    fn lay_out_the_dead(&mut self) {
        let is_floor = |&at: &Position| !self.field[at].has(Marks::WALL);
        let floor = self.field.size().positions().find(is_floor);
        let is_dead = |id| self.bomber(id).is_some_and(|bomber| !bomber.is_alive);
        for id in BomberSet::matching(is_dead).iter() {
            self.put_bomber(id, floor.unwrap_or_default(), false);
        }
    }
}

/// Fills a game's cells in turn, and counts down what the survey says is still to be placed.
struct Guess {
    random: Rng,
    left: Survey,
    /// How many of the viewer's bombs are among those still to be seen.
    his_in_sight: usize,
    his_in_fog: usize,
}

impl Guess {
    fn new(survey: Survey, seed: u64) -> Self {
        let his = survey.viewer.bombs_live as usize;
        Self {
            random: Rng::new(seed),
            his_in_sight: his.min(survey.bombs_seen),
            his_in_fog: his.saturating_sub(survey.bombs_seen),
            left: survey,
        }
    }

    fn copy(&mut self, game: &mut Game, at: Position, terrain: Terrain, seen: &Seen) {
        let place = game.field.place(at);
        let tile = match terrain {
            Terrain::Floor => seen.enemy.map_or(Tile::Floor, Tile::Enemy),
            Terrain::Steel => Tile::Steel,
            Terrain::Melamine => self.melamine(game),
        };
        game.field.set(place, tile);
        game.field.leave_flame(place, seen.flame_ticks);
        game.enemies
            .extend(seen.enemy.map(|kind| Enemy { kind, position: at }));
        for power in seen.powers.iter() {
            game.field.put_power(place, power);
        }
        if let Some(bomber) = seen.bomber {
            game.put_bomber(bomber, at, true);
        }
        if let Some(bomb) = seen.bomb {
            let owner = self.owner(game);
            self.add_bomb(game, Bomb { owner, ..bomb });
        }
    }

    /// Each hiding place is as likely as the next to get an unseen bomber, or a bomb of the viewer's.
    /// The two share a cell only where the places are too few for both.
    fn fill_fog(&mut self, game: &mut Game, at: Position) {
        let place = game.field.place(at);
        if game.has_fallen_by(at, self.left.collapsed_until) {
            return game.field.set(place, Tile::Steel);
        }
        game.field.set(place, Tile::Floor);
        let lot = self.random.below(self.left.hiding_places);
        let without_a_bomber = self.left.hiding_places - self.left.unseen.iter().count();
        let bomber = lot
            .checked_sub(self.his_in_fog.min(without_a_bomber))
            .and_then(|nth| self.left.unseen.iter().nth(nth));
        self.left.hiding_places -= 1;
        if lot < self.his_in_fog {
            self.his_in_fog -= 1;
            let fuse = self.random.choose(1..=game.rules.fuse).unwrap_or(1);
            let bomb = Bomb::new(self.left.viewer.id, at).with_range(self.left.viewer.range);
            self.add_bomb(game, bomb.with_fuse(fuse));
        } else if bomber.is_none() {
            game.field.set(place, self.tile(game));
        }
        if let Some(bomber) = bomber {
            self.left.unseen.remove(bomber);
            game.put_bomber(bomber, at, true);
        }
    }

    fn tile(&mut self, game: &Game) -> Tile {
        if game.rules.burning_powers {
            pommerman_board::random_tile(&mut self.random)
        } else {
            arena::random_tile(&mut self.random)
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
        let armed = self
            .random
            .choose(rivals.clone().filter(|rival| rival.bombs_available() > 0));
        armed
            .or_else(|| self.random.choose(rivals))
            .map_or(viewer, Bomber::id)
    }

    /// Its owner gets the capacity for it. The viewer's first bombs are the ones that he threw.
    fn add_bomb(&self, game: &mut Game, bomb: Bomb) {
        let (owner, viewer) = (&mut game.bombers[bomb.owner], &self.left.viewer);
        owner.capacity = owner.capacity.max(owner.bombs_live + 1);
        let was_thrown = owner.id == viewer.id && owner.bombs_thrown < viewer.bombs_thrown;
        game.add_bomb(Bomb { was_thrown, ..bomb });
    }
}
