//! What a bot needs: to look, to list its options and to set a position up.

use std::collections::BTreeSet;

use kata_games::bomberman::{EnemyKind, Power, SetupError, Terrain};
use rstest::rstest;

use super::*;

#[test]
fn a_cell_tells_what_is_on_it() {
    let mut game = classic("@#&Bj.");
    plant(&mut game, at(5, 0), 9);
    let cell = |x| game.cell(at(x, 0)).unwrap();

    assert_eq!(cell(1).terrain(), Terrain::Steel);
    assert_eq!(cell(2).terrain(), Terrain::Melamine);
    assert_eq!(cell(2).hidden_power(), Some(Power::ExtraRange));
    assert_eq!(cell(2).powers().count(), 0);
    assert_eq!(cell(3).enemy(), Some(EnemyKind::Bagulaa));
    assert!(cell(4).powers().eq([Power::Jump]));
    assert!(cell(5).has_bomb() && !cell(4).has_bomb());
    let open: Vec<bool> = game.cells().map(|(_, cell)| cell.is_open()).collect();
    assert_eq!(open, [true, false, false, true, true, false]);
}

#[test]
fn a_cell_tells_how_long_its_flame_has_left() {
    let mut game = classic("@..");
    plant(&mut game, at(2, 0), 1);
    for ticks in [3, 2, 1, 0, 0] {
        wait(&mut game, 1);
        assert_eq!(game.cell(at(1, 0)).unwrap().flame_ticks(), ticks);
    }
}

#[test]
fn there_is_nothing_off_the_board() {
    let game = classic("@.. ...");
    assert_eq!((game.width(), game.height()), (3, 2));
    assert_eq!((game.cell(at(3, 0)), game.cell(at(0, 2))), (None, None));
    assert_eq!(game.neighbour(at(1, 1), Direction::Right), Some(at(2, 1)));
    assert_eq!(game.neighbour(at(2, 1), Direction::Right), None);
    assert_eq!(game.neighbour(at(3, 1), Direction::Left), None);
}

#[test]
fn bombers_are_found_by_id_and_by_position() {
    let game = classic("2.1");
    assert_eq!(game.bomber(TWO).unwrap().position(), at(0, 0));
    assert_eq!(game.bomber(BomberId::THREE), None);
    assert_eq!(game.living_bomber_at(at(0, 0)).unwrap().id(), TWO);
    assert_eq!(game.living_bomber_at(at(1, 0)), None);
    assert_eq!(BomberId::from_index(3), Some(BomberId::FOUR));
    assert_eq!(BomberId::from_index(4), None);
}

#[test]
fn legal_actions_come_in_a_stable_order() {
    let mut game = classic(".#. #@# .#.");
    let legal = |game: &Game| game.legal_actions(ONE).collect::<Vec<_>>();
    let moves = [WAIT, UP, DOWN, LEFT, RIGHT];
    assert_eq!(legal(&game), [&moves[..], &[DROP]].concat());

    game.give_power(ONE, Power::Units).unwrap();
    let jumps = Direction::ALL.map(Action::Jump);
    let throws = Direction::ALL.map(Action::Throw);
    assert_eq!(
        legal(&game),
        [&moves[..], &jumps, &[DROP], &throws].concat()
    );
}

#[test]
fn the_dead_may_only_wait_and_nobody_may_act_after_the_end() {
    let mut game = classic("1e23");
    step(&mut game, &[RIGHT, WAIT, WAIT]);
    assert!(game.legal_actions(ONE).eq([WAIT]));
    let refusal = game.check_action(ONE, LEFT).unwrap_err();
    assert_eq!(refusal.to_string(), "bomber 1 cannot move left: he is dead");

    step(&mut game, &[WAIT, LEFT, WAIT]);
    assert_eq!(game.legal_actions(BomberId::THREE).count(), 0);
}

#[test]
fn a_bomber_who_is_not_in_the_game_has_no_actions() {
    let game = classic("@");
    assert_eq!(game.legal_actions(TWO).count(), 0);
    let error = game.check_action(TWO, WAIT).unwrap_err();
    assert_eq!(error.to_string(), "this game has no bomber 2");
}

#[test]
fn a_bomb_that_is_set_up_is_like_one_that_was_dropped() {
    let (mut dropped, mut set_up) = (kata("@."), kata("@."));
    play(&mut dropped, &[DROP]);
    play(&mut set_up, &[WAIT]);
    plant(&mut set_up, at(0, 0), 5);

    assert_eq!(set_up, dropped);
    assert_eq!(set_up.events(), []);
}

#[rstest]
#[case(Bomb::new(TWO, at(5, 0)), "the bomb at (5, 0) is off the board")]
#[case(Bomb::new(TWO, at(1, 0)), "the bomb at (1, 0) is inside a wall")]
#[case(Bomb::new(TWO, at(2, 0)), "there is already a bomb at (2, 0)")]
#[case(Bomb::new(TWO, at(3, 0)).with_fuse(0), "the bomb at (3, 0) needs a fuse of at least 1 tick")]
#[case(Bomb::new(ONE, at(3, 0)), "bomber 1 has no bomb left")]
#[case(Bomb::new(BomberId::THREE, at(3, 0)), "this game has no bomber 3")]
fn a_bomb_that_breaks_a_rule_cannot_be_set_up(#[case] bomb: Bomb, #[case] message: &str) {
    let mut game = classic("1+..2");
    plant(&mut game, at(2, 0), 9);
    let before = game.clone();

    assert_eq!(game.place_bomb(bomb).unwrap_err().to_string(), message);
    assert_eq!(game, before);
}

#[test]
fn a_thrown_bomb_is_set_up_only_as_far_as_its_owners_powers_allow() {
    let mut other = kata("@u.");
    play(&mut other, &[RIGHT, THROW_RIGHT]);
    let thrown = other.bombs()[0];

    let mut game = kata("@..");
    assert_eq!(game.place_bomb(thrown), Err(SetupError::TooManyThrown(ONE)));

    game.give_power(ONE, Power::Throw).unwrap();
    assert_eq!(game.place_bomb(thrown), Ok(()));
    assert_refused(&mut game, THROW_RIGHT, Refusal::ThrownBombLive);
}

#[test]
fn nothing_is_set_up_for_a_stranger_or_after_the_end() {
    let mut game = classic("@e");
    assert_eq!(
        game.give_power(TWO, Power::Jump),
        Err(SetupError::UnknownBomber(TWO))
    );

    play(&mut game, &[RIGHT]);
    assert_eq!(game.give_power(ONE, Power::Jump), Err(SetupError::GameOver));
    assert_eq!(
        game.place_bomb(Bomb::new(ONE, at(0, 0))),
        Err(SetupError::GameOver)
    );
}

fn reshuffled(board: &str, seed: u64) -> String {
    let mut game = classic(board);
    game.reshuffle_hidden_powers(seed);
    game.to_string().trim_end().to_owned()
}

#[test]
fn a_reshuffle_can_deal_the_hidden_powers_to_any_melamine_and_touches_nothing_else() {
    let deals: BTreeSet<String> = (0..50).map(|seed| reshuffled("@%b&#+", seed)).collect();
    let all = ["@%b&#+", "@%b+#&", "@&b%#+", "@&b+#%", "@+b%#&", "@+b&#%"];
    assert_eq!(deals, all.map(String::from).into());
}

#[test]
fn a_reshuffle_tells_nothing_of_where_the_powers_were() {
    for seed in 0..10 {
        assert_eq!(reshuffled("@%%&++", seed), reshuffled("@+&+%%", seed));
    }
}

#[rstest]
fn a_reshuffle_with_no_choice_changes_nothing(#[values("@.", "@++", "@%%")] board: &str) {
    assert_eq!(reshuffled(board, u64::MAX), board);
}
