//! A game in progress: how it is started, played and looked at.

mod bombs;
mod collapse;
mod drawing;
mod ending;
mod enemies;
mod fuses;
mod key;
mod legality;
mod movement;
mod setup;
mod tick;

use super::explosion::Explosion;
use super::field::Field;
use super::log::Log;
use super::roster::Roster;
use super::sliding::Sliding;
use super::{
    Action, Board, Bomb, Bomber, BomberId, Cell, Direction, Enemy, Error, Event, Forecast,
    JointAction, Outcome, Position, Rules, RulesError,
};
use crate::play::Play;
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
    pub(super) bombers: Roster,
    pub(super) bombs: Vec<Bomb>,
    pub(super) enemies: Vec<Enemy>,
    pub(super) random: Rng,
    pub(super) outcome: Option<Outcome>,
    pub(super) log: Transient<Log>,
    pub(super) explosion: Transient<Explosion>,
    /// False only if every bomb is at rest.
    pub(super) bombs_may_slide: Transient<bool>,
    pub(super) sliding: Transient<Sliding>,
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
        let mut game = Self::deserted(Field::new(board.size, &board.tiles), rules);
        for (id, start) in BomberId::ALL.into_iter().zip(board.starts) {
            game.bombers
                .enter(Bomber::new(id, start, &rules), &game.field.layout);
        }
        for (position, cell) in game.field.cells() {
            let enemy = cell.enemy.map(|kind| Enemy { kind, position });
            game.enemies.extend(enemy);
        }
        Ok(game)
    }

    pub(super) fn deserted(field: Field, rules: Rules) -> Self {
        Self {
            rules,
            ticks: 0,
            bombers: Roster::new(&field.layout),
            field,
            bombs: Vec::new(),
            enemies: Vec::new(),
            random: Rng::new(rules.roam_seed),
            outcome: None,
            log: Transient::default(),
            explosion: Transient::default(),
            bombs_may_slide: Transient(false),
            sliding: Transient::default(),
        }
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
        self.field.size().width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.field.size().height
    }

    /// Every bomber, living or dead, in bomber order.
    pub fn bombers(&self) -> &[Bomber] {
        self.bombers.all()
    }

    /// That bomber, if the game has so many.
    pub fn bomber(&self, id: BomberId) -> Option<&Bomber> {
        self.bombers().get(id.index())
    }

    /// The living bomber who stands there, if one does.
    pub fn living_bomber_at(&self, position: Position) -> Option<&Bomber> {
        let is_there = |bomber: &&Bomber| bomber.is_alive && bomber.position == position;
        self.bombers().iter().find(is_there)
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
        let field = &self.field;
        let is_on_board = field.layout.contains(position);
        is_on_board.then(|| field.cell(field.place(position)))
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Position, Cell)> {
        self.field.cells()
    }

    /// Each flame, with the number of ticks for which it is still deadly, in reading order.
    pub fn flames(&self) -> impl Iterator<Item = (Position, u16)> {
        self.field.flames()
    }

    /// The position next to that one, if both are on the board.
    pub fn neighbour(&self, of: Position, direction: Direction) -> Option<Position> {
        let neighbour = direction.neighbour(of, self.field.size());
        neighbour.filter(|_| self.field.layout.contains(of))
    }

    /// Which cells will burn, and when, if nobody acts. It allows for chain reactions, for walls
    /// that earlier blasts break, and for what sliding and the collapse do to bombs. It looks past
    /// the end of the game.
    ///
    /// ```
    /// use kata_games::bomberman::{Action, Game, Position, Rules};
    ///
    /// let mut game = Game::new("@..".parse()?, Rules::classic())?;
    /// game.play(Action::Drop)?;
    ///
    /// let forecast = game.forecast();
    /// assert_eq!(forecast.ticks_until_burning(Position::new(1, 0)), Some(10));
    /// assert_eq!(forecast.ticks_until_burning(Position::new(2, 0)), None);
    /// assert!(forecast.is_burning_in(Position::new(1, 0), 13));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forecast(&self) -> Forecast {
        Forecast::of(self)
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
        Self {
            field: self.field.clone(),
            bombs: self.bombs.clone(),
            enemies: self.enemies.clone(),
            log: self.log.clone(),
            explosion: Transient::default(),
            bombs_may_slide: self.bombs_may_slide.clone(),
            sliding: Transient::default(),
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
        self.log.clone_from(&source.log);
        self.bombs_may_slide.clone_from(&source.bombs_may_slide);
    }
}
