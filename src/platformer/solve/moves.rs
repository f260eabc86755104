//! The things that the search tries, such as a walk, a whole jump or a swing, and their buttons.

use super::attempt::{Attempt, HostRules};
use super::budget::{Budget, TickPrice};
use super::route::Route;
use crate::platformer::{Condition, Input, TILE, Tuning};
use crate::rng::Rng;

const LEFT: Input = Input::LEFT;
const RIGHT: Input = Input::RIGHT;
const STILL: Input = Input::NONE;
/// How many moves are improvised in one try.
const IMPROVISED: usize = 6;
/// How long he stands and lets an enemy act.
const SHORT_WAIT: usize = 20;
/// The longest that he stands and lets one come to him, or kill him.
const LONG_WAIT: usize = 1500;

/// Buttons, and for how many ticks they are held.
#[derive(Clone, Copy, Default)]
struct Hold(Input, usize);

/// A run-up and then a deed, each of which may be missing.
#[derive(Clone, Copy, Default)]
pub struct Move {
    /// It is cut short where he is stopped, and `late` ticks after he has left a ledge.
    run_up: Hold,
    late: usize,
    /// The deed begins with this, and with the jump button held for `jump` ticks.
    first: Hold,
    jump: usize,
    /// For so many of those, after the first, he lets it go. That makes a low jump that lasts.
    pause: usize,
    /// It goes on with this while he is in the air. A landing ends it.
    then: Hold,
    /// The tick of the deed in which he swings the sword.
    swing: Option<usize>,
    picks_up: bool,
    activates: bool,
}

impl Move {
    fn wait(ticks: usize) -> Self {
        Self {
            first: Hold(STILL, ticks),
            ..Self::default()
        }
    }
}

/// Makes moves to the measure of a tuning. Each number is of ticks.
pub struct MoveGenerator {
    /// To run a tile.
    tile: usize,
    /// To get to his top speed.
    start: usize,
    /// To get to the top of a jump, even with a power.
    rise: usize,
    /// In the air, before the search takes another look.
    flight: usize,
    grace: usize,
    rng: Rng,
}

impl MoveGenerator {
    pub fn new(tuning: &Tuning) -> Self {
        let ticks = |amount: usize, each: u16| amount.div_ceil(each.max(1).into());
        let tile = TILE as usize;
        let rise = ticks(tuning.jump_speed().into(), tuning.gravity());
        Self {
            tile: ticks(tile, tuning.run_speed()),
            start: ticks(tuning.run_speed().into(), tuning.acceleration()),
            rise: 1 + rise * usize::from(tuning.jump_power_percent().min(200)) / 100,
            flight: 3 * rise + ticks(4 * tile, tuning.fall_speed()) + 10,
            grace: tuning.grace_ticks().into(),
            rng: Rng::default(),
        }
    }

    /// What a player would do, the first time, and each time something new by chance.
    pub fn for_attempt(&mut self, attempt: &Attempt, is_first_try: bool) -> Vec<Move> {
        let player = attempt.world.player();
        if !player.is_alive() {
            return vec![Move::default()];
        }
        let (is_grounded, is_enemy_near) =
            (player.is_grounded(), attempt.nearest_enemy().is_some());
        let mut moves = match (is_first_try, is_grounded) {
            (false, false) => Vec::new(),
            (false, true) => vec![self.long_jump()],
            (true, false) => self.in_the_air(),
            (true, true) if is_enemy_near => [&self.on_foot()[..], &self.in_a_fight()].concat(),
            (true, true) => self.on_foot().into(),
        };
        for _ in 0..IMPROVISED {
            let movement = self.any_movement(is_grounded);
            let fights = is_enemy_near && self.rng.one_in(2);
            moves.push(if fights {
                self.armed(movement)
            } else {
                movement
            });
        }
        if is_enemy_near && self.rng.one_in(12) {
            moves.push(Move::wait(self.up_to(LONG_WAIT)));
        }
        // `pr_11`: the orbs come back when his power is over.
        if let Some((_, timer)) = player.active_power().filter(|_| self.rng.one_in(24)) {
            moves.push(Move::wait(timer.ticks_left().into()));
        }
        moves
    }

    fn on_foot(&self) -> [Move; 10] {
        let far = self.start + 4 * self.tile;
        let drop_through = Move {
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
            drop_through,
        ]
    }

    fn in_a_fight(&self) -> [Move; 3] {
        let strike = |way: Input| Move {
            first: Hold(way, 1),
            swing: Some(0),
            ..self.walk(way, 0)
        };
        [strike(RIGHT), strike(LEFT), Move::wait(SHORT_WAIT)]
    }

    fn in_the_air(&self) -> Vec<Move> {
        let steer = |way: Input, ticks: usize| Move {
            then: Hold(way, ticks),
            ..self.leap(way, 0)
        };
        let ways = [RIGHT, LEFT, STILL].into_iter();
        ways.flat_map(|way| [steer(way, self.flight), steer(way, self.tile)])
            .collect()
    }

    fn walk(&self, way: Input, ticks: usize) -> Move {
        Move {
            run_up: Hold(way, ticks),
            then: Hold(way, self.flight),
            picks_up: true,
            ..Move::default()
        }
    }

    fn leap(&self, way: Input, run_up: usize) -> Move {
        Move {
            jump: self.rise,
            ..self.walk(way, run_up)
        }
    }

    /// A jump at the last moment after a ledge. Under a ceiling the longest is not the highest.
    fn long_jump(&mut self) -> Move {
        let way = self.pick([LEFT, RIGHT]);
        let (cut, pause) = (1 + self.up_to(self.rise), self.up_to(self.rise / 4));
        let (jump, pause) = self.pick([(cut, 0), (self.rise, pause)]);
        Move {
            late: self
                .grace
                .saturating_sub(1 + self.mostly_short(self.grace / 2)),
            jump,
            pause,
            activates: self.rng.one_in(2),
            ..self.walk(way, 2 * self.start + 5 * self.tile)
        }
    }

    /// Anything at all, so that with enough tries nothing is left out.
    fn any_movement(&mut self, is_grounded: bool) -> Move {
        let (tile, rise, flight) = (self.tile, self.rise, self.flight);
        let (way, back) = self.pick([(LEFT, RIGHT), (RIGHT, LEFT)]);
        let run_up = self.mostly_short(2 * self.start + 5 * tile);
        let (hop, cut) = (1 + self.mostly_short(rise), self.up_to(flight));
        let pause = self.up_to(rise / 4);
        let (jump, pause) = self.pick([(0, 0), (hop, 0), (rise, 0), (rise, 0), (rise, pause)]);
        let (first, then) = if !is_grounded && self.rng.one_in(2) {
            (self.up_to(2 * tile), self.up_to(2 * tile))
        } else if jump == 0 && self.rng.one_in(2) {
            (0, flight)
        } else {
            let then = self.pick([cut, flight, flight, flight]);
            (self.up_to(rise * 3 / 2), then)
        };
        Move {
            run_up: Hold(way, self.pick([0, run_up, run_up])),
            late: self.up_to(self.grace),
            first: if self.rng.one_in(12) {
                Hold(Input::BLOCK, 1)
            } else {
                Hold(self.pick([way, way, way, STILL, back]), first)
            },
            jump,
            pause,
            then: Hold(self.pick([way, way, STILL, back]), then),
            swing: None,
            picks_up: self.rng.one_in(2),
            activates: self.rng.one_in(2),
        }
    }

    /// A movement with a block or a swing after its run-up, or a swing in its course.
    fn armed(&mut self, mut movement: Move) -> Move {
        let Hold(way, _) = movement.first;
        if self.rng.one_in(4) {
            let block = Hold(way | Input::BLOCK, 1 + self.up_to(2 * SHORT_WAIT));
            (movement.first, movement.jump) = (block, 0);
        } else if self.rng.one_in(2) {
            (movement.first, movement.jump, movement.swing) = (Hold(way, 1), 0, Some(0));
        } else {
            movement.swing = Some(self.up_to(2 * self.rise));
        }
        movement
    }

    fn up_to(&mut self, most: usize) -> usize {
        self.rng.below(most + 1)
    }

    fn mostly_short(&mut self, most: usize) -> usize {
        let most = self.up_to(most);
        self.up_to(most)
    }

    fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.rng.below(N)]
    }
}

/// Plays a move, and gives what he pressed. If he is dead, it plays the wait until he is back.
pub fn play_move(
    the_move: Move,
    attempt: &mut Attempt,
    host: Option<&HostRules>,
    budget: &mut Budget,
) -> Vec<Input> {
    let mut playing = Playing {
        the_move,
        attempt,
        host,
        budget,
        price: TickPrice::default(),
        inputs: Vec::with_capacity(64),
    };
    playing.play();
    playing.inputs
}

struct Playing<'a> {
    the_move: Move,
    attempt: &'a mut Attempt,
    host: Option<&'a HostRules<'a>>,
    budget: &'a mut Budget,
    price: TickPrice,
    inputs: Vec<Input>,
}

/// Each step gives `None` if the door, a death or the budget ends the move.
impl Playing<'_> {
    fn play(&mut self) -> Option<()> {
        if !self.attempt.world.player().is_alive() {
            while !self.attempt.world.player().is_alive() {
                self.tick(Input::NONE)?;
            }
            return self.skip_scene(Input::NONE);
        }
        self.run_up()?;
        self.deed()?;
        while let Condition::Attacking(_) | Condition::Paralysed = self.attempt.world.condition() {
            self.press(Input::NONE)?;
        }
        Some(())
    }

    fn run_up(&mut self) -> Option<()> {
        let (Hold(way, ticks), mut late) = (self.the_move.run_up, self.the_move.late);
        for _ in 0..ticks {
            if !self.attempt.world.player().is_grounded() {
                if late == 0 {
                    break;
                }
                late -= 1;
            }
            let was_still = self.attempt.velocity().0 == 0;
            self.press(way)?;
            if was_still && self.attempt.velocity().0 == 0 {
                break;
            }
        }
        Some(())
    }

    fn deed(&mut self) -> Option<()> {
        let (Hold(first, first_ticks), Hold(then, then_ticks)) =
            (self.the_move.first, self.the_move.then);
        let mut has_flown = false;
        for tick in 0..first_ticks + then_ticks {
            let player = self.attempt.world.player();
            let jumps = tick < self.the_move.jump && (tick == 0 || player.velocity().1 < 0);
            if player.is_grounded() && (has_flown || tick >= first_ticks && !jumps) {
                break;
            }
            has_flown = !player.is_grounded();
            let mut held = if tick < first_ticks { first } else { then };
            if jumps && !(1..=self.the_move.pause).contains(&tick) {
                held |= Input::JUMP;
            }
            if self.the_move.swing == Some(tick) {
                held |= Input::ATTACK;
            }
            self.press(held)?;
        }
        Some(())
    }

    /// Plays a tick, and sees to orbs and scenes on the way.
    fn press(&mut self, mut held: Input) -> Option<()> {
        let world = &self.attempt.world;
        if self.the_move.picks_up && world.orb_in_reach().is_some() {
            held |= Input::PICK_UP.without(self.attempt.held);
        }
        if self.the_move.activates && world.player().stored_power().is_some() {
            held |= Input::ACTIVATE.without(self.attempt.held);
        }
        self.tick(held)?;
        self.skip_scene(held)?;
        self.attempt.world.player().is_alive().then_some(())
    }

    fn skip_scene(&mut self, held: Input) -> Option<()> {
        if self.attempt.world.scene().is_some() {
            self.tick(held | Input::CONFIRM)?;
        }
        Some(())
    }

    fn tick(&mut self, held: Input) -> Option<()> {
        let world = &self.attempt.world;
        if self.budget.is_spent() || self.attempt.ticks == Route::MAX_TICKS || world.is_complete() {
            return None;
        }
        if self.inputs.len().is_multiple_of(TickPrice::TERM) {
            self.price = TickPrice::of(world);
        }
        self.budget.spend(self.price.for_next_tick(world.player()));
        self.inputs.push(held);
        self.attempt.tick(held, self.host);
        Some(())
    }
}
