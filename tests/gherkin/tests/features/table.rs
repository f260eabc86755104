//! What a scenario is played on.

use std::str::FromStr;

use cucumber::gherkin::Step;
use cucumber::{Parameter, World};
use kata_games::bomberman::{Action, Bomber, Direction, Event, Game, Position, Rules};

pub const RULES: Rules = Rules::kata();

#[derive(Debug, Default, World)]
pub struct Table {
    pub game: Option<Game>,
    /// Everything that has happened, with its tick.
    pub log: Vec<(u64, Event)>,
    /// Bomberman as he was before he took his latest power.
    pub earlier: Option<Bomber>,
}

impl Table {
    pub fn game(&self) -> &Game {
        self.game.as_ref().expect("a scenario starts with a board")
    }

    pub fn bomberman(&self) -> &Bomber {
        &self.game().bombers()[0]
    }

    /// A refused action changes nothing, which is for the scenario to judge.
    pub fn play(&mut self, action: Action) {
        let game = self.game.as_mut().expect("a scenario starts with a board");
        if game.play(action).is_ok() {
            let events = game.events().iter().map(|&event| (game.ticks(), event));
            self.log.extend(events);
        }
    }

    pub fn repeat(&mut self, action: Action, times: u16) {
        for _ in 0..times {
            self.play(action);
        }
    }

    pub fn wait_for_every_bomb(&mut self) {
        self.repeat(Action::Wait, RULES.fuse().max(RULES.throw_fuse()));
    }

    /// The tick and place of each explosion so far.
    pub fn explosions(&self) -> Vec<(u64, Position)> {
        let explosion = |&(tick, event): &(u64, Event)| match event {
            Event::BombExploded { at, .. } => Some((tick, at)),
            _ => None,
        };
        self.log.iter().filter_map(explosion).collect()
    }
}

pub fn drawing(step: &Step) -> &str {
    step.docstring().expect("the step has a drawing").trim()
}

#[derive(Clone, Copy, Parameter)]
#[param(regex = "up|down|left|right|arriba|abajo|la izquierda|la derecha")]
pub struct Way(pub Direction);

impl FromStr for Way {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        match word {
            "up" | "arriba" => Ok(Self(Direction::Up)),
            "down" | "abajo" => Ok(Self(Direction::Down)),
            "left" | "la izquierda" => Ok(Self(Direction::Left)),
            "right" | "la derecha" => Ok(Self(Direction::Right)),
            _ => Err(format!("{word} is no direction")),
        }
    }
}
