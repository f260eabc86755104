//! The checks play the same games on every run and machine.
//!
//! A trail changes with any board or move of theirs. If that was meant, write the new one here.

use std::cell::Cell;

use kata_games::kata::bomberman::{
    Board, Direction, Position, Step1, Step2, Step3, Step4, Step5, Step6,
};
use rstest::rstest;

use super::checks_of;
use super::second::Second;
use super::switches::{Habit, declare_numbers};
use super::third::{Choice, Third};
use crate::assert_all_pass;

#[rstest]
#[case([7, 5, 4], None, 17_771_630_542_160_202_726)]
#[case([4, 5, 1], None, 17_127_551_541_198_761_163)]
#[case([3, 2, 3], Some(Choice::ThrowsAheadInPlaceOfDropping), 12_150_821_595_300_502_925)]
fn the_games_are_always_the_same(
    #[case] numbers: [u32; 3],
    #[case] choice: Option<Choice>,
    #[case] trail: u64,
) {
    declare_numbers(numbers);
    choice.into_iter().for_each(Choice::switch_on);
    assert_all_pass(&checks_of::<Traced<Third>>());
    assert_eq!(TRAIL.get(), trail);
}

#[test]
fn the_games_are_always_the_same_if_he_lands_on_walls() {
    declare_numbers([6, 4, 3]);
    Habit::MovesTakeATickAfterwards.switch_on();
    Habit::LandsOnTheWall.switch_on();
    assert_all_pass(&checks_of::<Traced<Second>>());
    assert_eq!(TRAIL.get(), 10_824_521_178_552_448_983);
}

thread_local! {
    /// A digest of every call, with its arguments, on this thread's traced games.
    static TRAIL: Cell<u64> = const { Cell::new(0) };
}

/// A solution that leaves a [`TRAIL`].
struct Traced<A>(A);

fn trace(call: char, details: impl IntoIterator<Item = u32>) {
    let mix = |trail: u64, number: u32| trail.wrapping_mul(31).wrapping_add(number.into());
    TRAIL.set(details.into_iter().fold(mix(TRAIL.get(), call.into()), mix));
}

impl<A: Step1> Step1 for Traced<A> {
    fn new_game(board: &Board) -> Self {
        trace('n', board.to_string().chars().map(u32::from));
        Self(A::new_game(board))
    }

    fn walk(&mut self, direction: Direction) {
        trace('w', [direction as u32]);
        self.0.walk(direction);
    }

    fn position(&self) -> Position {
        trace('p', []);
        self.0.position()
    }

    fn is_alive(&self) -> bool {
        trace('a', []);
        self.0.is_alive()
    }
}

impl<A: Step2> Step2 for Traced<A> {
    fn fuse() -> u32 {
        A::fuse()
    }

    fn drop_bomb(&mut self) {
        trace('d', []);
        self.0.drop_bomb();
    }

    fn tick(&mut self) {
        trace('t', []);
        self.0.tick();
    }

    fn has_wall(&self, at: Position) -> bool {
        trace('#', [at.x.into(), at.y.into()]);
        self.0.has_wall(at)
    }

    fn has_enemy(&self, at: Position) -> bool {
        trace('e', [at.x.into(), at.y.into()]);
        self.0.has_enemy(at)
    }
}

impl<A: Step3> Step3 for Traced<A> {
    fn throw_distance() -> u32 {
        A::throw_distance()
    }

    fn throw_fuse() -> u32 {
        A::throw_fuse()
    }

    fn throw_bomb(&mut self, direction: Direction) {
        trace('b', [direction as u32]);
        self.0.throw_bomb(direction);
    }
}

impl<A: Step4> Step4 for Traced<A> {
    fn jump(&mut self, direction: Direction) {
        trace('j', [direction as u32]);
        self.0.jump(direction);
    }
}

impl<A: Step5> Step5 for Traced<A> {
    fn throw_two_bombs(&mut self, first: Direction, second: Direction) {
        trace('u', [first as u32, second as u32]);
        self.0.throw_two_bombs(first, second);
    }
}

impl<A: Step6> Step6 for Traced<A> {}
