//! A game is a plain value: equality, hash, checksum and clones.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use kata_games::Checksum;
use kata_games::bomberman::Power;
use rstest::rstest;

use super::*;

fn hash(game: &Game) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(game)
}

fn after(mut game: Game, actions: &[Action]) -> Game {
    play(&mut game, actions);
    game
}

fn with_power(power: Power) -> Game {
    let mut game = classic("@");
    game.give_power(ONE, power).unwrap();
    game
}

fn with_bomb_of(owner: BomberId) -> Game {
    let mut game = classic("1.2");
    game.place_bomb(Bomb::new(owner, at(1, 0))).unwrap();
    game
}

fn blasted(x: u16) -> Game {
    let mut game = classic("@....");
    plant(&mut game, at(x, 0), 1);
    after(game, &[WAIT])
}

#[test]
fn neither_events_nor_flames_that_are_out_are_part_of_the_state() {
    let one = after(blasted(2), &[WAIT, WAIT, WAIT, RIGHT]);
    let other = after(classic(".@..."), &[WAIT; 5]);

    assert_eq!(one, other);
    assert_eq!(hash(&one), hash(&other));
    assert_eq!(one.checksum(), other.checksum());
}

#[rstest]
#[case::rules(classic("@"), kata("@"))]
#[case::shape(classic("@."), classic("@ ."))]
#[case::walls(classic("@+"), classic("@#"))]
#[case::hidden_powers(classic("@%"), classic("@&"))]
#[case::powers(classic("@b"), classic("@r"))]
#[case::enemies(classic("@e"), classic("@B"))]
#[case::bombers(classic("12"), classic("21"))]
#[case::throwing(classic("@"), with_power(Power::Throw))]
#[case::jumping(classic("@"), with_power(Power::Jump))]
#[case::ticks(classic("@"), after(classic("@"), &[WAIT]))]
#[case::fuses(after(classic("@"), &[DROP, WAIT]), after(classic("@"), &[WAIT, DROP]))]
#[case::owners(with_bomb_of(ONE), with_bomb_of(TWO))]
#[case::flames(blasted(2), blasted(3))]
fn games_that_differ_have_different_hashes_and_checksums(#[case] one: Game, #[case] other: Game) {
    assert_ne!(one, other);
    assert_ne!(hash(&one), hash(&other));
    assert_ne!(one.checksum(), other.checksum());
}

#[test]
fn the_checksum_is_the_same_in_every_release() {
    let mut game = start("@u.%# .&e.B", Rules::classic().with_roam_interval(9));
    plant(&mut game, at(3, 1), 1);
    play(&mut game, &[RIGHT, THROW_RIGHT]);
    assert_eq!(game.checksum(), 10_911_905_326_640_887_876);
}

#[rstest]
#[case::in_play(at(3, 0), false)]
#[case::at_the_end(at(0, 1), true)]
fn a_clone_is_a_copy_with_the_events_and_the_blasted_cells(
    #[case] blast_at: Position,
    #[case] is_over: bool,
) {
    let mut source = start("@#e.#.. .#B.#.#", Rules::classic().with_roam_interval(1));
    source.give_power(ONE, Power::ExtraBomb).unwrap();
    plant(&mut source, at(6, 0), 9);
    plant(&mut source, blast_at, 1);
    wait(&mut source, 1);
    assert_eq!(source.is_over(), is_over);

    let mut overwritten = kata("1.2.e");
    overwritten.clone_from(&source);
    for copy in [overwritten, source.clone()] {
        assert_eq!((&copy, copy.events()), (&source, source.events()));
        assert_eq!(copy.blasted_cells(), source.blasted_cells());
        assert!(copy.blasted_cells().contains(&blast_at));
    }
}
