//! A bot that tries each action in random games, and knows only what its bomber sees.

use fastrand::Rng;
use kata_games::bomberman::{
    Action, Board, BomberId, Direction, Event, Game, Position, Rules, RulesError, ViewError,
};

/// Long enough for a bomb that is dropped now to explode, and for its flames to go out.
const DEPTH: usize = 12;
/// How many random walks he tries after each action, in each game that he imagines.
const WALKS: usize = 6;
const CENTRE: Position = Position::new(5, 5);

/// Pommerman's actions, whose `index()` is below 6.
const ACTIONS: [Action; 6] = [
    Action::Drop,
    Action::Wait,
    Action::Move(Direction::Up),
    Action::Move(Direction::Down),
    Action::Move(Direction::Left),
    Action::Move(Direction::Right),
];
const ALL_BUT_DROP: &[Action] = ACTIONS.split_at(1).1;

// What the end of a walk is worth.
const LIFE: i32 = 200;
const KILL: i32 = 60;
const POWER: i32 = 8;
const WALL: i32 = 6;
const STEP_FROM_CENTRE: i32 = -1;

pub struct MonteCarlo {
    me: BomberId,
    /// How many games he imagines before each action.
    guesses: u32,
    dice: Rng,
    imagined: Game,
    trial: Game,
}

impl MonteCarlo {
    pub fn new(me: BomberId, rules: Rules, guesses: u32, dice: Rng) -> Result<Self, RulesError> {
        // Any board of the right size will do, as it is only memory to imagine in.
        let imagined = Game::new(Board::pommerman(0), rules)?;
        let trial = imagined.clone();
        Ok(Self {
            me,
            guesses,
            dice,
            imagined,
            trial,
        })
    }

    /// The action whose best walks, one in each imagined game, are worth most together.
    pub fn choose(&mut self, view: &[u16]) -> Result<Action, ViewError> {
        let mut worth = [0; ACTIONS.len()];
        for _ in 0..self.guesses {
            self.imagined.imagine(view, self.dice.u64(..))?;
            // His rivals do the same whatever he tries, which makes it a fair comparison.
            let rivals = self.dice.fork();
            for action in self.imagined.useful_actions(self.me).iter() {
                let walks = (0..WALKS).map(|_| self.walk(action, rivals.clone()));
                worth[action.index()] += walks.max().unwrap_or(0);
            }
        }
        let options = self.imagined.useful_actions(self.me).iter();
        Ok(options
            .max_by_key(|action| worth[action.index()])
            .unwrap_or_default())
    }

    /// Plays that action, and then wanders without dropping a bomb while his rivals act at random.
    fn walk(&mut self, first: Action, mut rivals: Rng) -> i32 {
        self.trial.clone_from(&self.imagined);
        let (mut action, mut gains) = (first, 0);
        for _ in 0..DEPTH {
            let mut actions = BomberId::ALL.map(|_| ACTIONS[rivals.usize(..ACTIONS.len())]);
            actions[self.me.index()] = action;
            if self.trial.step(&actions).is_err() {
                break; // The game is over.
            }
            if !self.trial.bombers()[self.me.index()].is_alive() {
                return 0;
            }
            gains += self.gains();
            action = ALL_BUT_DROP[self.dice.usize(..ALL_BUT_DROP.len())];
        }
        let Position { x, y } = self.trial.bombers()[self.me.index()].position();
        LIFE + gains + STEP_FROM_CENTRE * i32::from(x.abs_diff(CENTRE.x) + y.abs_diff(CENTRE.y))
    }

    /// What he did in the last tick of the trial.
    fn gains(&self) -> i32 {
        let harm = self
            .trial
            .blame()
            .iter()
            .filter(|(owner, _)| *owner == self.me);
        let harm = harm.map(|(_, event)| match event {
            Event::BomberDied { .. } => KILL,
            Event::WallBroken { .. } => WALL,
            _ => 0,
        });
        let finds = self.trial.events().iter().map(|event| match event {
            Event::PowerTaken { bomber, .. } if *bomber == self.me => POWER,
            _ => 0,
        });
        harm.chain(finds).sum()
    }
}
