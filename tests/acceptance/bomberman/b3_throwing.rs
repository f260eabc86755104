//! Bagulaa, and the power to throw.

use kata_games::bomberman::{Event, Power};
use rstest::rstest;

use super::*;

fn thrower(board: &str, rules: Rules) -> Game {
    let mut game = start(board, rules);
    game.give_power(ONE, Power::Throw).unwrap();
    game
}

#[test]
fn b3_1_bagulaa_killed_by_a_blast_drops_the_power_to_throw() {
    let mut game = start("@B", immune());
    play(&mut game, &[DROP]);
    wait(&mut game, 5);
    assert_drawn(&game, "@t");
    assert_eq!(
        story(&game)[1..3],
        [
            "Bagulaa was killed at (1, 0)",
            "the power to throw appeared at (1, 0)",
        ]
    );
    assert_refused(&mut game, THROW_RIGHT, Refusal::MissingPower);

    play(&mut game, &[RIGHT]);
    assert_eq!(
        story(&game)[1],
        "bomber 1 took the power to throw at (1, 0)"
    );
    let bomber = game.bombers()[0];
    assert!(bomber.can_throw() && !bomber.can_throw_several() && !bomber.can_jump());

    play(&mut game, &[LEFT]);
    assert_drawn(&game, "@.");
}

#[rstest]
#[case::by_default(immune(), 4, 3)]
#[case::as_set(immune().with_throw_distance(2).with_throw_fuse(7), 2, 7)]
fn b3_1_a_thrown_bomb_travels_n_cells_and_explodes_m_ticks_later(
    #[case] rules: Rules,
    #[case] n: u16,
    #[case] m: u16,
) {
    let mut game = thrower("@......", rules);
    play(&mut game, &[THROW_RIGHT]);
    let (bomber, from, to) = (ONE, at(0, 0), at(n, 0));
    assert_eq!(game.events(), [Event::BombThrown { bomber, from, to }]);
    assert!(game.bombs()[0].was_thrown());

    wait(&mut game, m - 1);
    assert_eq!(game.bombs().len(), 1);
    wait(&mut game, 1);
    assert_eq!(game.events(), [Event::BombExploded { owner: ONE, at: to }]);
}

#[rstest]
#[case(Direction::Up, at(1, 0))]
#[case(Direction::Down, at(1, 2))]
#[case(Direction::Left, at(0, 1))]
#[case(Direction::Right, at(2, 1))]
fn b3_1_he_throws_in_any_direction(#[case] direction: Direction, #[case] landing: Position) {
    let mut game = thrower("... .@. ...", Rules::kata());
    play(&mut game, &[Action::Throw(direction)]);
    assert_eq!(game.bombs()[0].position(), landing);
}

#[rstest]
#[case::over_everything("@#+e..", 4)]
#[case::short_of_walls("@..+#.", 2)]
#[case::short_of_the_edge("@...", 3)]
#[case::on_an_enemy("@...e.", 4)]
#[case::on_a_power("@...j.", 4)]
#[case::at_his_feet("@####.", 0)]
fn a_throw_lands_on_the_farthest_cell_without_wall_or_bomb(#[case] board: &str, #[case] x: u16) {
    let mut game = thrower(board, Rules::kata());
    play(&mut game, &[THROW_RIGHT]);

    let line = format!("bomber 1 threw a bomb from (0, 0) to ({x}, 0)");
    assert_eq!(story(&game), [line]);
}

#[test]
fn a_throw_flies_over_bombs_and_lands_on_none() {
    let mut game = thrower("@.....", Rules::kata());
    plant(&mut game, at(1, 0), 9);
    plant(&mut game, at(4, 0), 9);
    play(&mut game, &[THROW_RIGHT]);
    assert_drawn(&game, "@*.**.");
}

#[test]
fn a_throw_with_nowhere_to_land_is_refused() {
    let mut game = thrower("@#", Rules::kata());
    play(&mut game, &[DROP]);
    assert_refused(&mut game, THROW_RIGHT, Refusal::BombAlreadyThere);
}

#[test]
fn with_bagulaas_power_one_thrown_bomb_is_live_at_a_time_and_he_can_still_drop() {
    let mut game = thrower("@.....", Rules::kata());
    play(&mut game, &[THROW_RIGHT, DROP, WAIT]);
    assert_refused(&mut game, THROW_RIGHT, Refusal::ThrownBombLive);

    play(&mut game, &[WAIT, THROW_RIGHT]);
    assert_eq!(game.bombs().len(), 2);
}

#[test]
fn a_throw_needs_a_bomb() {
    let mut game = thrower("@.....", Rules::kata().with_capacity(1));
    play(&mut game, &[DROP]);
    assert_refused(&mut game, THROW_RIGHT, Refusal::NoBombLeft);
}
