//! Bombers who get in each other's way, under any rules.

use kata_games::bomberman::Power;
use rstest::rstest;

use super::*;

#[track_caller]
fn assert_step(before: &str, actions: &[Action], after: &str) {
    for rules in [Rules::kata(), Rules::classic()] {
        let mut game = start(before, rules);
        step(&mut game, actions);

        assert_drawn(&game, after);
        assert_eq!(game.events().is_empty(), before == after);
    }
}

#[rstest]
#[case::head_on("1.2", &[RIGHT, LEFT])]
#[case::at_a_corner("1. .2", &[RIGHT, UP])]
#[case::at_a_power("1b2", &[RIGHT, LEFT])]
#[case::at_an_enemy("1e2", &[RIGHT, LEFT])]
#[case::three(".3. 1.2", &[RIGHT, LEFT, DOWN])]
#[case::four(".3. 1.2 .4.", &[RIGHT, LEFT, DOWN, UP])]
fn bc_1_bombers_who_aim_at_one_cell_all_stay(#[case] board: &str, #[case] actions: &[Action]) {
    assert_step(board, actions, board);
}

#[test]
fn bc_1_he_who_leaves_the_contested_cell_is_not_held_up() {
    assert_step("132 ...", &[RIGHT, LEFT, DOWN], "1.2 .3.");
}

#[rstest]
#[case::bc_1_one_cell("1#.2", [JUMP_RIGHT, LEFT], "1#.2")]
#[case::bc_2_a_swap("1#2", [JUMP_RIGHT, Action::Jump(Direction::Left)], "1#2")]
#[case::bc_3_following("1#2.", [JUMP_RIGHT, RIGHT], ".#12")]
fn jumps_meet_by_the_same_rules_as_moves(
    #[case] before: &str,
    #[case] actions: [Action; 2],
    #[case] after: &str,
) {
    let mut game = kata(before);
    game.give_power(ONE, Power::Jump).unwrap();
    game.give_power(TWO, Power::Jump).unwrap();
    step(&mut game, &actions);
    assert_drawn(&game, after);
}

#[test]
fn bc_2_two_who_would_swap_both_stay() {
    assert_step("12", &[RIGHT, LEFT], "12");
}

#[rstest]
#[case("12.", ".12")]
#[case("21.", ".21")]
#[case("3142.", ".3142")]
fn bc_3_a_bomber_may_follow_another(#[case] before: &str, #[case] after: &str) {
    assert_step(before, &vec![RIGHT; before.len() - 1], after);
}

#[rstest]
#[case::by_a_wall("1234#", [RIGHT; 4])]
#[case::by_the_edge("4321", [RIGHT; 4])]
#[case::by_choice("1234.", [RIGHT, RIGHT, RIGHT, WAIT])]
#[case::by_a_rival("123.4", [RIGHT, RIGHT, RIGHT, LEFT])]
#[case::by_a_swap("1234", [RIGHT, RIGHT, RIGHT, LEFT])]
fn bc_3_a_whole_queue_stays_if_its_leader_does(#[case] board: &str, #[case] actions: [Action; 4]) {
    assert_step(board, &actions, board);
}

#[test]
fn bc_3_four_in_a_ring_may_rotate() {
    assert_step("12 43", &[RIGHT, DOWN, LEFT, UP], "41 32");
}

#[rstest]
fn bc_4_nobody_steps_onto_a_bomb_as_its_owner_steps_off(
    #[values(Rules::kata(), Rules::classic())] rules: Rules,
) {
    let mut game = start("21.", rules);
    step(&mut game, &[DROP, RIGHT]);
    step(&mut game, &[RIGHT, RIGHT]);
    assert_drawn(&game, "2*1");
}
