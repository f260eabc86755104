//! Our own game passes every step, with each shape of blast, whether or not it hurts him.

use kata_games::bomberman::{Action, Blast, Direction, Game, Position, Rules};
use kata_games::kata::Check;
use kata_games::kata::bomberman as kata;
use rstest::rstest;

use super::checks_of;
use crate::assert_all_pass;

const RULES: [Rules; 4] = [
    Rules::kata(),
    // A student's numbers.
    Rules::kata()
        .with_fuse(3)
        .with_throw_distance(2)
        .with_immune_bombers(true)
        .with_blast(Blast::Square),
    // The longest flames.
    Rules::kata()
        .with_flame_ticks(10)
        .with_throw_fuse(2)
        .with_blast(Blast::PiercingCross),
    Rules::classic().with_range(3).with_capacity(2),
];

/// Under one of the [`RULES`].
struct Ours<const N: usize>(Game);

kata::gate!(Ours<0>, 6);

#[rstest]
#[case(checks_of::<Ours<1>>())]
#[case(checks_of::<Ours<2>>())]
#[case(checks_of::<Ours<3>>())]
fn other_rules_pass(#[case] checks: Vec<Check>) {
    assert_all_pass(&checks);
}

impl<const N: usize> Ours<N> {
    /// A refused action changes nothing, as the checks expect.
    fn play(&mut self, action: Action) {
        let _ = self.0.play(action);
    }
}

impl<const N: usize> kata::Step1 for Ours<N> {
    fn new_game(board: &kata::Board) -> Self {
        Self(Game::new(board.to_string().parse().unwrap(), RULES[N]).unwrap())
    }

    fn walk(&mut self, direction: kata::Direction) {
        self.play(Action::Move(ours(direction)));
    }

    fn position(&self) -> Position {
        self.0.bombers()[0].position()
    }

    fn is_alive(&self) -> bool {
        self.0.bombers()[0].is_alive()
    }
}

impl<const N: usize> kata::Step2 for Ours<N> {
    fn fuse() -> u32 {
        RULES[N].fuse().into()
    }

    fn drop_bomb(&mut self) {
        self.play(Action::Drop);
    }

    fn tick(&mut self) {
        self.play(Action::Wait);
    }

    fn has_wall(&self, at: Position) -> bool {
        self.0.cell(at).unwrap().terrain().is_wall()
    }

    fn has_enemy(&self, at: Position) -> bool {
        self.0.cell(at).unwrap().enemy().is_some()
    }
}

impl<const N: usize> kata::Step3 for Ours<N> {
    fn throw_distance() -> u32 {
        RULES[N].throw_distance().into()
    }

    fn throw_fuse() -> u32 {
        RULES[N].throw_fuse().into()
    }

    fn throw_bomb(&mut self, direction: kata::Direction) {
        self.play(Action::Throw(ours(direction)));
    }
}

impl<const N: usize> kata::Step4 for Ours<N> {
    fn jump(&mut self, direction: kata::Direction) {
        self.play(Action::Jump(ours(direction)));
    }
}

impl<const N: usize> kata::Step5 for Ours<N> {}

impl<const N: usize> kata::Step6 for Ours<N> {}

fn ours(direction: kata::Direction) -> Direction {
    match direction {
        kata::Direction::Up => Direction::Up,
        kata::Direction::Down => Direction::Down,
        kata::Direction::Left => Direction::Left,
        kata::Direction::Right => Direction::Right,
    }
}
