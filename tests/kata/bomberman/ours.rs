//! Our own game passes every step, with each shape of blast, whether or not it hurts him.

use std::cell::Cell;

use kata_games::bomberman::{Action, Blast, Direction, Game, Position, Rules};
use kata_games::kata::bomberman as kata;
use rstest::rstest;

use super::checks_of;
use crate::assert_all_pass;

thread_local!(static RULES: Cell<Rules> = const { Cell::new(Rules::kata()) });

struct Ours(Game);

kata::gate!(Ours, 6);

#[rstest]
#[case::a_students_numbers(Rules::kata().with_fuse(3).with_throw_distance(2).with_immune_bombers(true).with_blast(Blast::Square))]
#[case::the_longest_flames(Rules::kata().with_flame_ticks(10).with_throw_fuse(2).with_blast(Blast::PiercingCross))]
#[case::classic_blasts(Rules::classic().with_range(3).with_capacity(2))]
fn other_rules_pass(#[case] rules: Rules) {
    RULES.set(rules);
    assert_all_pass(&checks_of::<Ours>());
}

impl Ours {
    /// A refused action changes nothing, as the checks expect.
    fn play(&mut self, action: Action) {
        let _ = self.0.play(action);
    }
}

impl kata::Step1 for Ours {
    fn new_game(board: &kata::Board) -> Self {
        Self(Game::new(board.to_string().parse().unwrap(), RULES.get()).unwrap())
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

impl kata::Step2 for Ours {
    fn fuse() -> u32 {
        RULES.get().fuse().into()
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

impl kata::Step3 for Ours {
    fn throw_distance() -> u32 {
        RULES.get().throw_distance().into()
    }

    fn throw_fuse() -> u32 {
        RULES.get().throw_fuse().into()
    }

    fn throw_bomb(&mut self, direction: kata::Direction) {
        self.play(Action::Throw(ours(direction)));
    }
}

impl kata::Step4 for Ours {
    fn jump(&mut self, direction: kata::Direction) {
        self.play(Action::Jump(ours(direction)));
    }
}

impl kata::Step5 for Ours {}

impl kata::Step6 for Ours {}

fn ours(direction: kata::Direction) -> Direction {
    match direction {
        kata::Direction::Up => Direction::Up,
        kata::Direction::Down => Direction::Down,
        kata::Direction::Left => Direction::Left,
        kata::Direction::Right => Direction::Right,
    }
}
