//! He drops a bomb, and it explodes.

use kata_games::bomberman::{Blast, Event, Outcome};
use rstest::rstest;

use super::*;

fn after_a_blast(board: &str, rules: Rules) -> Game {
    let mut game = start(board, rules);
    play(&mut game, &[DROP]);
    wait(&mut game, rules.fuse());
    game
}

#[test]
fn b2_1_he_drops_a_bomb_where_he_stands() {
    let mut game = kata(".@.");
    play(&mut game, &[DROP]);

    assert_eq!(story(&game), ["bomber 1 dropped a bomb at (1, 0)"]);
    let bomb = game.bombs()[0];
    assert_eq!((bomb.owner(), bomb.position()), (ONE, at(1, 0)));
    assert_eq!((bomb.fuse(), bomb.range()), (5, 3));
    assert!(!bomb.was_thrown());
}

#[rstest]
fn b2_1_it_explodes_n_ticks_later_and_no_sooner(#[values(1, 2, 5, 40)] n: u16) {
    let mut game = start("@+", immune().with_fuse(n));
    play(&mut game, &[DROP]);
    wait(&mut game, n - 1);
    assert_drawn(&game, "@+");

    wait(&mut game, 1);
    assert_drawn(&game, "@.");
    assert_eq!(
        story(&game),
        [
            "a bomb of bomber 1 exploded at (0, 0)",
            "a wall broke at (1, 0)",
        ]
    );
}

#[test]
fn b2_1_it_breaks_the_melamine_within_a_radius_of_3() {
    let board = "
        +++++++++
        +++++++++
        +++++++++
        +++++++++
        ++++@++++
        +++++++++
        +++++++++
        +++++++++
        +++++++++";
    let left = "
        +++++++++
        ++++.++++
        +++...+++
        ++.....++
        +...@...+
        ++.....++
        +++...+++
        ++++.++++
        +++++++++";
    assert_drawn(&after_a_blast(board, immune()), left);
}

#[rstest]
#[case(Blast::Diamond, "++.+++ +...++ .#@..+ +...++ ++.+++ ++++++")]
#[case(Blast::Square, ".....+ .....+ .#@..+ .....+ .....+ ++++++")]
#[case(Blast::PiercingCross, "++.+++ ++.+++ +#@..+ ++.+++ ++.+++ ++++++")]
#[case(Blast::Cross, "++++++ ++.+++ +#@.++ ++.+++ ++++++ ++++++")]
fn b2_1_the_shape_of_the_blast_is_a_setting(#[case] blast: Blast, #[case] left: &str) {
    let board = "++++++ ++++++ +#@+++ ++++++ ++++++ ++++++";
    let rules = immune().with_range(2).with_blast(blast);
    assert_drawn(&after_a_blast(board, rules), left);
}

#[test]
fn b2_2_it_kills_every_enemy_that_it_touches() {
    let game = after_a_blast("@eeee", immune());

    assert_drawn(&game, "@...e");
    assert_eq!(game.enemies().len(), 1);
    assert_eq!(game.enemies()[0].position(), at(4, 0));
    assert!(!game.is_cleared());
    assert_eq!(
        story(&game)[1..],
        [
            "an enemy was killed at (1, 0)",
            "an enemy was killed at (2, 0)",
            "an enemy was killed at (3, 0)",
        ]
    );
}

#[rstest]
#[case(Blast::Diamond, ".#@..")]
#[case(Blast::Square, ".#@..")]
#[case(Blast::PiercingCross, "e#@..")]
#[case(Blast::Cross, "e#@.e")]
fn b2_2_walls_shield_only_from_the_crosses(#[case] blast: Blast, #[case] left: &str) {
    assert_drawn(&after_a_blast("e#@+e", immune().with_blast(blast)), left);
}

#[rstest]
fn b2_3_it_never_destroys_steel(
    #[values(Blast::Diamond, Blast::Square, Blast::PiercingCross, Blast::Cross)] blast: Blast,
) {
    let game = after_a_blast("### #@# ###", immune().with_blast(blast));

    assert_drawn(&game, "### #@# ###");
    assert_eq!(game.blasted_cells(), [at(1, 1)]);
}

#[rstest]
#[case::at_the_end_of_its_range(3, Some(Outcome::Lost))]
#[case::one_cell_farther(4, None)]
fn a_blast_kills_a_bomber(#[case] distance: u16, #[case] outcome: Option<Outcome>) {
    let mut game = kata("@....");
    play(&mut game, &[DROP]);
    play(&mut game, &vec![RIGHT; distance.into()]);
    wait(&mut game, 5 - distance);

    assert_eq!(game.bombs(), []);
    assert_eq!(game.outcome(), outcome);
}

#[test]
fn a_blast_burns_no_power_sets_off_no_bomb_and_leaves_no_flame() {
    let mut game = kata("tb.j..@");
    plant(&mut game, at(0, 0), 1);
    plant(&mut game, at(2, 0), 9);
    wait(&mut game, 1);

    assert_drawn(&game, "tb*j..@");
    assert_eq!(game.flames().count(), 0);
}

#[test]
fn the_blasted_cells_are_listed_once_each_for_one_tick() {
    let mut game = start(".....@", Rules::kata().with_range(1));
    plant(&mut game, at(1, 0), 1);
    plant(&mut game, at(2, 0), 1);
    wait(&mut game, 1);

    let mut cells = game.blasted_cells().to_vec();
    cells.sort();
    assert_eq!(cells, [at(0, 0), at(1, 0), at(2, 0), at(3, 0)]);

    wait(&mut game, 1);
    assert_eq!(game.blasted_cells(), []);
}

#[test]
fn a_bomb_bars_entry_but_he_who_stands_on_it_can_leave() {
    let mut game = kata("@.");
    play(&mut game, &[DROP, RIGHT, LEFT]);
    assert_drawn(&game, "*@");
}

#[test]
fn a_cell_holds_one_bomb() {
    let mut game = kata("@");
    play(&mut game, &[DROP]);
    assert_refused(&mut game, DROP, Refusal::BombAlreadyThere);
}

#[test]
fn killing_the_last_enemy_clears_the_board_once_and_the_game_goes_on() {
    let mut game = after_a_blast("e@e", immune());
    assert_eq!(game.events()[3..], [Event::Cleared]);
    assert_eq!(story(&game)[3], "the board was cleared of enemies");
    assert!(game.is_cleared() && !game.is_over());

    play(&mut game, &[DROP]);
    wait(&mut game, 5);
    assert_eq!(story(&game), ["a bomb of bomber 1 exploded at (1, 0)"]);
}
