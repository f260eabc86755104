//! A game in progress: how it is started, played and looked at.

mod bombs;
mod ending;
mod movement;
mod tick;

use std::{fmt, iter};

use super::action::{Action, Direction, Error, JointAction, Refusal};
use super::blast::Explosion;
use super::board::{self, Board, Tile};
use super::bomb::Bomb;
use super::bomber::{Bomber, BomberId, Bombers};
use super::contest::Contest;
use super::enemy::Enemy;
use super::event::{Event, Log, Outcome};
use super::field::{Cell, Field};
use super::rules::{Rules, RulesError, StoredLimit};
use crate::play::Play;
use crate::position::Position;
use crate::rng::Rng;
use crate::transient::Transient;

/// A game of one to four bombers. It draws itself in the notation of a [`Board`].
///
/// It is a plain value: search on a clone, and roll back with `clone_from`, which reuses the memory.
///
/// ```
/// use kata_games::bomberman::{Action, BomberId, Direction, Game, Outcome, Rules};
///
/// let mut game = Game::new("..12".parse()?, Rules::classic().with_fuse(2))?;
/// game.step(&[Action::Drop, Action::Wait])?;
/// game.step(&[Action::Move(Direction::Left), Action::Wait])?;
/// assert_eq!(game.to_string(), ".1*2\n");
///
/// game.step(&[Action::Move(Direction::Left), Action::Wait])?;
/// assert_eq!(game.to_string(), "1~~~\n");
/// assert_eq!(game.outcome(), Some(Outcome::Won(BomberId::ONE)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) rules: Rules,
    /// The number of the tick being played, from 1. Between ticks, that of the last one.
    pub(super) ticks: u64,
    pub(super) field: Field,
    pub(super) bombers: Bombers,
    pub(super) bombs: Vec<Bomb>,
    pub(super) enemies: Vec<Enemy>,
    pub(super) random: Rng,
    pub(super) outcome: Option<Outcome>,
    /// For storage and the checksum alone.
    pub(super) stored_limit: StoredLimit,
    pub(super) log: Transient<Log>,
    pub(super) explosion: Transient<Explosion>,
    contest: Transient<Contest>,
}

impl Game {
    /// Where the clock stops: 29,000 years in, at ten million ticks a second.
    pub(super) const LAST_TICK: u64 = u64::MAX / 2;

    /// Starts a game on that board.
    ///
    /// # Errors
    /// If a fuse, the roaming interval, the tick limit or a time of the collapse is 0.
    pub fn new(board: Board, rules: Rules) -> Result<Self, RulesError> {
        rules.check()?;
        let Board {
            size,
            tiles,
            starts,
        } = board;
        let mut enemies = Vec::new();
        for (position, tile) in size.positions().zip(&tiles) {
            if let &Tile::Enemy(kind) = tile {
                enemies.push(Enemy { kind, position });
            }
        }
        Ok(Self {
            rules,
            ticks: 0,
            field: Field::new(size, tiles.into_iter().map(Tile::cell)),
            bombers: Bombers::new(&starts, &rules),
            bombs: Vec::new(),
            enemies,
            random: Rng::new(rules.roam_seed),
            outcome: None,
            stored_limit: StoredLimit::new(&rules, starts.len() == 1),
            log: Transient::default(),
            explosion: Transient::default(),
            contest: Transient::default(),
        })
    }

    /// Plays a tick of a game with one bomber, unless he cannot do that.
    ///
    /// ```
    /// use kata_games::bomberman::{Action, Direction, Game, Rules};
    ///
    /// let mut game = Game::new("@.#.".parse()?, Rules::kata())?;
    /// game.play(Action::Move(Direction::Right))?;
    ///
    /// let error = game.play(Action::Jump(Direction::Right)).unwrap_err();
    /// assert_eq!(error.to_string(), "bomber 1 cannot jump right: he does not have the power");
    /// assert_eq!(game.ticks(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the action is refused, the game is over, or it has several bombers. Nothing changes.
    pub fn play(&mut self, action: Action) -> Result<(), Error> {
        self.apply(&action.into())
    }

    /// Plays a tick with one action for each bomber, in bomber order.
    ///
    /// A bomber whose action is refused waits, and an [`Event::Refused`] says why. A dead bomber's
    /// action is ignored.
    ///
    /// # Errors
    /// If the game is over, or the actions are not as many as the bombers. Nothing changes.
    #[inline]
    pub fn step(&mut self, actions: &[Action]) -> Result<(), Error> {
        self.check_step(actions)?;
        self.tick(&JointAction::of_at_most_four(actions));
        Ok(())
    }

    /// Tells whether that bomber may do that now, without playing it.
    ///
    /// A move is always legal, even if it is blocked. In [`step`](Self::step), a bomber earlier in
    /// the order may still throw a bomb onto the cell that this one needs for his own.
    ///
    /// # Errors
    /// If the game is over or has no such bomber, or else the reason for refusing the action. The
    /// dead may only wait.
    pub fn check_action(&self, bomber: BomberId, action: Action) -> Result<(), Error> {
        self.check_not_over()?;
        let actor = self.bomber(bomber).ok_or(Error::UnknownBomber(bomber))?;
        let verdict = match action {
            Action::Wait => Ok(()),
            _ if !actor.is_alive => Err(Refusal::Dead),
            Action::Move(_) => Ok(()),
            Action::Jump(direction) => self.plan_jump(actor, direction).map(drop),
            Action::Drop => self.plan_drop(actor).map(drop),
            Action::Throw(direction) => self.plan_throw(actor, direction).map(drop),
        };
        verdict.map_err(|reason| Error::Refused {
            bomber,
            action,
            reason,
        })
    }

    /// The actions that [`check_action`](Self::check_action) accepts, with no allocation.
    ///
    /// They come in this order: wait, moves, jumps, drop, throws, each in the order of
    /// [`Direction::ALL`]. They are the referee's, who sees through fog: what the bomber himself can
    /// tell is in [`useful_actions`](Self::useful_actions).
    ///
    /// ```
    /// use kata_games::bomberman::{Action, BomberId, Game, Rules};
    ///
    /// let mut game = Game::new("@.".parse()?, Rules::kata())?;
    /// assert_eq!(game.legal_actions(BomberId::ONE).last(), Some(Action::Drop));
    ///
    /// game.play(Action::Drop)?;
    /// assert!(game.legal_actions(BomberId::ONE).all(|action| action != Action::Drop));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_actions(&self, bomber: BomberId) -> impl Iterator<Item = Action> + Clone {
        let each_way = |action: fn(Direction) -> Action| Direction::ALL.map(action);
        let all = iter::once(Action::Wait)
            .chain(each_way(Action::Move))
            .chain(each_way(Action::Jump))
            .chain([Action::Drop])
            .chain(each_way(Action::Throw));
        all.filter(move |&action| self.check_action(bomber, action).is_ok())
    }

    fn check_step(&self, actions: &[Action]) -> Result<(), Error> {
        self.check_not_over()?;
        let (expected, found) = (self.bombers.len(), actions.len());
        if found != expected {
            return Err(Error::WrongNumberOfActions { expected, found });
        }
        Ok(())
    }

    fn check_not_over(&self) -> Result<(), Error> {
        if self.is_over() {
            return Err(Error::GameOver);
        }
        Ok(())
    }

    /// What the last tick caused, in order.
    pub fn events(&self) -> &[Event] {
        &self.log.events
    }

    /// Whose bomb killed, broke or burned what in the last tick: each such event, in order, once
    /// with each owner whose blast got there. A flame is blamed on the last blasts that lit it.
    ///
    /// Like the events, this is no part of the game's equality or checksum. Nobody is to blame for
    /// a flame that was imagined, or saved in format version 1.
    pub fn blame(&self) -> &[(BomberId, Event)] {
        &self.log.blame
    }

    /// The cells that blasts reached in the last tick, each once, for a host that draws them.
    /// Like the events, they are no part of the game's state.
    pub fn blasted_cells(&self) -> &[Position] {
        &self.log.blasted_cells
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Whether no enemy is left, or there never was one. This does not end the game.
    pub fn is_cleared(&self) -> bool {
        self.enemies.is_empty()
    }

    /// How many ticks have been played. The count stops at 2^63 - 1.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.field.size.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.field.size.height
    }

    /// Every bomber, living or dead, in bomber order.
    pub fn bombers(&self) -> &[Bomber] {
        &self.bombers
    }

    /// That bomber, if the game has so many.
    pub fn bomber(&self, id: BomberId) -> Option<&Bomber> {
        self.bombers().get(id.index())
    }

    /// The living bomber who stands there, if one does.
    pub fn living_bomber_at(&self, position: Position) -> Option<&Bomber> {
        self.bombers
            .living()
            .find(|bomber| bomber.position == position)
    }

    /// The live bombs, in the order in which they were placed.
    pub fn bombs(&self) -> &[Bomb] {
        &self.bombs
    }

    /// The living enemies, in the reading order of where they started.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// What is at that position, if it is on the board.
    pub fn cell(&self, position: Position) -> Option<Cell> {
        self.field.contains(position).then(|| self.field[position])
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Position, Cell)> {
        self.field.cells()
    }

    /// Each flame, with the number of ticks for which it is still deadly, in reading order.
    pub fn flames(&self) -> impl Iterator<Item = (Position, u16)> {
        self.field.flames_in_order()
    }

    /// The position next to that one, if both are on the board.
    pub fn neighbour(&self, of: Position, direction: Direction) -> Option<Position> {
        let next = direction.step(of);
        (self.field.contains(of) && self.field.contains(next)).then_some(next)
    }

    fn symbol(&self, position: Position, cell: Cell) -> char {
        if cell.has_flame() {
            board::FLAME
        } else if let Some(bomber) = self.living_bomber_at(position) {
            Tile::of_bomber(bomber.id, self.bombers.len()).symbol()
        } else if let Some(enemy) = cell.enemy {
            Tile::Enemy(enemy).symbol()
        } else if cell.has_bomb() {
            board::BOMB
        } else if let Some(power) = cell.powers().next() {
            Tile::Power(power).symbol()
        } else {
            Tile::of_terrain(cell).symbol()
        }
    }
}

/// Draws the game in the notation of a [`Board`](crate::bomberman::Board), with `*` for a bomb, `~`
/// for a flame and a line feed after each row. A cell shows the first of: flame, living bomber,
/// enemy, bomb, power, terrain.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.cells().map(|(at, cell)| self.symbol(at, cell));
        board::draw(f, self.field.size, symbols)
    }
}

/// Shows the cells as a drawing, which a failed assertion can be read from.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("drawing", &self.to_string().lines().collect::<Vec<_>>())
            .field("ticks", &self.ticks())
            .field("bombers", &self.bombers())
            .field("bombs", &self.bombs)
            .field("flames", &self.flames().collect::<Vec<_>>())
            .field("outcome", &self.outcome)
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}

/// [`apply`](Play::apply) is [`Game::play`] with one bomber, and [`Game::step`] with several.
impl Play for Game {
    type Action = JointAction;
    type Event = Event;
    type Error = Error;

    fn check(&self, joint: &JointAction) -> Result<(), Error> {
        self.check_step(joint.actions())?;
        match *joint.actions() {
            [alone] => self.check_action(BomberId::ONE, alone),
            // One bomber's mistake must not stop the others.
            _ => Ok(()),
        }
    }

    fn apply(&mut self, joint: &JointAction) -> Result<(), Error> {
        self.check(joint)?;
        self.tick(joint);
        Ok(())
    }

    fn events(&self) -> &[Event] {
        self.events()
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        // A clone is made to be played, so it has room for a bomb of each bomber.
        let mut bombs = Vec::with_capacity(self.bombs.len() + self.bombers.len());
        bombs.extend_from_slice(&self.bombs);
        Self {
            field: self.field.clone(),
            bombs,
            enemies: self.enemies.clone(),
            log: self.log.clone(),
            explosion: Transient::default(),
            contest: Transient::default(),
            ..*self
        }
    }

    // The derived one would allocate every list anew.
    fn clone_from(&mut self, source: &Self) {
        self.rules = source.rules;
        self.ticks = source.ticks;
        self.field.clone_from(&source.field);
        self.bombers = source.bombers;
        self.bombs.clone_from(&source.bombs);
        self.enemies.clone_from(&source.enemies);
        self.random = source.random;
        self.outcome = source.outcome;
        self.stored_limit = source.stored_limit;
        self.log.clone_from(&source.log);
    }
}
