//! The things that the search tries: a walk, a whole jump, a swing.

use super::attempt::Attempt;
use super::dice::Dice;
use crate::platformer::{Input, TILE, Tuning};

const LEFT: Input = Input::LEFT;
const RIGHT: Input = Input::RIGHT;
const STILL: Input = Input::NONE;
/// How many manoeuvres are improvised in one try.
const IMPROVISED: usize = 6;
/// How long he stands and lets an enemy act.
const WAIT: u32 = 20;
/// The longest that he stands and lets one come to him, or kill him.
const VIGIL: u32 = 1500;

/// Buttons, and for how many ticks they are held.
#[derive(Clone, Copy, Default)]
pub struct Hold(pub Input, pub u32);

/// A run-up and then a deed, each of which may be missing.
#[derive(Clone, Copy, Default)]
pub struct Manoeuvre {
    /// It is cut short where he is stopped, and `late` ticks after he has left a ledge.
    pub run_up: Hold,
    pub late: u32,
    /// The deed begins with this, and with the jump button held for `jump` ticks.
    pub first: Hold,
    pub jump: u32,
    /// It goes on with this while he is in the air. A landing ends it.
    pub then: Hold,
    /// The tick of the deed in which he swings the sword.
    pub swing: Option<u32>,
    pub picks_up: bool,
    pub activates: bool,
}

/// Makes manoeuvres to the measure of a tuning. Each number is of ticks.
pub struct Repertoire {
    /// To run a tile.
    tile: u32,
    /// To get to his top speed.
    start: u32,
    /// To get to the top of a jump, even with a power.
    rise: u32,
    /// In the air, before the search takes another look.
    flight: u32,
    grace: u32,
    dice: Dice,
}

impl Repertoire {
    pub fn new(tuning: &Tuning) -> Self {
        let ticks = |amount: u32, each: u16| amount.div_ceil(each.max(1).into());
        let tile = TILE.cast_unsigned();
        let rise = ticks(tuning.jump_speed().into(), tuning.gravity());
        Self {
            tile: ticks(tile, tuning.run_speed()),
            start: ticks(tuning.run_speed().into(), tuning.acceleration()),
            rise: 1 + rise * u32::from(tuning.jump_power_percent().min(200)) / 100,
            flight: 3 * rise + ticks(4 * tile, tuning.fall_speed()) + 10,
            grace: tuning.grace_ticks().into(),
            dice: Dice::default(),
        }
    }

    /// What a player would do, the first time, and each time something new by chance.
    pub fn manoeuvres(&mut self, attempt: &Attempt, is_first_try: bool) -> Vec<Manoeuvre> {
        let player = attempt.world.player();
        if !player.is_alive() {
            return vec![Manoeuvre::default()];
        }
        let is_enemy_near = attempt.nearest_enemy().is_some();
        let mut manoeuvres = match (is_first_try, player.is_grounded()) {
            (false, _) => Vec::new(),
            (true, false) => self.in_the_air(),
            (true, true) if is_enemy_near => self
                .on_foot()
                .into_iter()
                .chain(self.in_a_fight())
                .collect(),
            (true, true) => self.on_foot().into(),
        };
        for _ in 0..IMPROVISED {
            let movement = self.any_movement(player.is_grounded());
            let fights = is_enemy_near && self.dice.one_in(2);
            manoeuvres.push(if fights {
                self.armed(movement)
            } else {
                movement
            });
        }
        if is_enemy_near && self.dice.one_in(12) {
            manoeuvres.push(Self::wait(self.dice.up_to(VIGIL)));
        }
        manoeuvres
    }

    fn on_foot(&self) -> [Manoeuvre; 10] {
        let far = self.start + 4 * self.tile;
        // With the shield up, a jump drops him through a platform if the level allows that.
        let drop = Manoeuvre {
            first: Hold(Input::BLOCK, 1),
            ..self.leap(STILL, 0)
        };
        [
            self.walk(RIGHT, far),
            self.walk(LEFT, far),
            self.walk(RIGHT, self.tile),
            self.walk(LEFT, self.tile),
            self.leap(RIGHT, 0),
            self.leap(LEFT, 0),
            self.leap(RIGHT, far),
            self.leap(LEFT, far),
            self.leap(STILL, 0),
            drop,
        ]
    }

    fn in_a_fight(&self) -> [Manoeuvre; 3] {
        let strike = |way: Input| Manoeuvre {
            first: Hold(way, 1),
            swing: Some(0),
            ..self.walk(way, 0)
        };
        [strike(RIGHT), strike(LEFT), Self::wait(WAIT)]
    }

    fn in_the_air(&self) -> Vec<Manoeuvre> {
        let steer = |way: Input, ticks: u32| Manoeuvre {
            then: Hold(way, ticks),
            ..self.leap(way, 0)
        };
        let ways = [RIGHT, LEFT, STILL].into_iter();
        ways.flat_map(|way| [steer(way, self.flight), steer(way, self.tile)])
            .collect()
    }

    fn wait(ticks: u32) -> Manoeuvre {
        Manoeuvre {
            first: Hold(STILL, ticks),
            ..Manoeuvre::default()
        }
    }

    fn walk(&self, way: Input, ticks: u32) -> Manoeuvre {
        Manoeuvre {
            run_up: Hold(way, ticks),
            then: Hold(way, self.flight),
            picks_up: true,
            ..Manoeuvre::default()
        }
    }

    fn leap(&self, way: Input, run_up: u32) -> Manoeuvre {
        Manoeuvre {
            jump: self.rise,
            ..self.walk(way, run_up)
        }
    }

    /// Anything at all, so that with enough tries nothing is left out.
    fn any_movement(&mut self, is_grounded: bool) -> Manoeuvre {
        let Self {
            tile,
            start,
            rise,
            flight,
            grace,
            ref mut dice,
        } = *self;
        let (way, back) = dice.pick([(LEFT, RIGHT), (RIGHT, LEFT)]);
        let run_up = dice.mostly_short(2 * start + 5 * tile);
        let (hop, cut) = (1 + dice.mostly_short(rise), dice.up_to(flight));
        let jump = dice.pick([0, hop, rise, rise]);
        let (first, then) = if !is_grounded && dice.one_in(2) {
            (dice.up_to(2 * tile), dice.up_to(2 * tile))
        } else if jump == 0 && dice.one_in(2) {
            (0, flight)
        } else {
            (
                dice.up_to(rise * 3 / 2),
                dice.pick([cut, flight, flight, flight]),
            )
        };
        Manoeuvre {
            run_up: Hold(way, dice.pick([0, run_up, run_up])),
            late: dice.up_to(grace),
            first: if dice.one_in(12) {
                Hold(Input::BLOCK, 1)
            } else {
                Hold(dice.pick([way, way, way, STILL, back]), first)
            },
            jump,
            then: Hold(dice.pick([way, way, STILL, back]), then),
            swing: None,
            picks_up: dice.one_in(2),
            activates: dice.one_in(2),
        }
    }

    /// A movement with a block or a swing after its run-up, or a swing in its course.
    fn armed(&mut self, movement: Manoeuvre) -> Manoeuvre {
        let Hold(way, _) = movement.first;
        let (first, jump, swing) = if self.dice.one_in(4) {
            (
                Hold(way | Input::BLOCK, 1 + self.dice.up_to(2 * WAIT)),
                0,
                None,
            )
        } else if self.dice.one_in(2) {
            (Hold(way, 1), 0, Some(0))
        } else {
            (
                movement.first,
                movement.jump,
                Some(self.dice.up_to(2 * self.rise)),
            )
        };
        Manoeuvre {
            first,
            jump,
            swing,
            ..movement
        }
    }
}
