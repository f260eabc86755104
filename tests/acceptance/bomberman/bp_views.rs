//! What a bomber sees.

use kata_games::bomberman::{Plane, Power, ViewError};
use rstest::rstest;

use super::*;

/// One plane of a view, with a row to a word and a base-36 digit to a cell.
fn drawn(game: &Game, bomber: BomberId, plane: Plane) -> String {
    let (view, width) = (view(game, bomber), usize::from(game.width()));
    let cells = view
        .chunks(view.len() / Plane::ALL.len())
        .nth(plane.index())
        .unwrap();
    let digit = |&value: &u16| char::from_digit(value.into(), 36).unwrap();
    let rows: Vec<String> = cells
        .chunks(width)
        .map(|row| row.iter().map(digit).collect())
        .collect();
    rows.join(" ")
}

/// Bomber 3 is dead, a flame hides a power, and bomber 2 has thrown one of his two live bombs.
fn busy(rules: Rules) -> Game {
    let mut game = start("1#+$tjubrk .%3#eBJU.. 2.........", rules.with_capacity(5));
    for power in [Power::Throw, Power::Kick, Power::ExtraRange] {
        game.give_power(TWO, power).unwrap();
    }
    plant(&mut game, at(2, 1), 1);
    let sliding = Bomb::new(TWO, at(9, 2)).with_heading(Direction::Left);
    game.place_bomb(sliding.with_fuse(8).with_range(7)).unwrap();
    step(&mut game, &[WAIT, THROW_RIGHT, WAIT]);
    game
}

#[rstest]
#[case(Plane::Terrain, 0, "0102000000 0001000000 0000000000")]
#[case(Plane::Powers, 1, "00001248gw 0000000000 0000000000")]
#[case(Plane::Enemy, 2, "0000000000 0000123400 0000000000")]
#[case(Plane::Bomber, 3, "1000000000 0000000000 2000000000")]
#[case(Plane::BombFuse, 4, "0000000000 0000000000 0000300070")]
#[case(Plane::BombRange, 5, "0000000000 0000000000 0000200070")]
#[case(Plane::BombHeading, 6, "0000000000 0000000000 0000000030")]
#[case(Plane::Flame, 7, "0020000000 0220000000 0020000000")]
fn bp_8_a_view_has_a_plane_for_each_kind_of_thing(
    #[case] plane: Plane,
    #[case] index: usize,
    #[case] cells: &str,
) {
    assert_eq!((plane.index(), Plane::ALL[index]), (index, plane));
    assert_eq!(drawn(&busy(Rules::pommerman()), TWO, plane), cells);
}

#[rstest]
#[case(Plane::Viewer, 8, 2)]
#[case(Plane::Living, 9, 0b011)]
#[case(Plane::Ticks, 10, 1)]
#[case(Plane::BombsInHand, 11, 3)]
#[case(Plane::BombsLive, 12, 2)]
#[case(Plane::BombsThrown, 13, 1)]
#[case(Plane::Range, 14, 2)]
#[case(Plane::Abilities, 15, 33)]
fn bp_8_what_he_knows_of_himself_fills_a_plane(
    #[case] plane: Plane,
    #[case] index: usize,
    #[case] value: u16,
) {
    assert_eq!((plane.index(), Plane::ALL[index]), (index, plane));
    let view = view(&busy(Rules::pommerman()), TWO);
    assert_eq!(
        (view.len(), &view[30 * index..][..30]),
        (16 * 30, &[value; 30][..])
    );
}

#[rstest]
#[case(Power::ExtraBomb, "0")]
#[case(Power::Jump, "2")]
#[case(Power::Units, "7")]
fn bp_8_his_abilities_are_numbered_as_the_powers(#[case] power: Power, #[case] sum: &str) {
    let mut game = kata("@");
    game.give_power(ONE, power).unwrap();
    assert_eq!(drawn(&game, ONE, Plane::Abilities), sum);
}

#[test]
fn bp_8_a_view_shows_no_hidden_power_no_owner_and_no_power_of_a_rival() {
    let seen = |board, owner, power| {
        let mut game = pommerman(board);
        game.place_bomb(Bomb::new(owner, at(1, 0))).unwrap();
        game.give_power(TWO, power).unwrap();
        view(&game, ONE)
    };
    assert_eq!(
        seen("1.%$23", TWO, Power::Kick),
        seen("1.+&23", BomberId::THREE, Power::ExtraRange)
    );
}

#[test]
fn bp_8_with_fog_he_sees_the_cells_near_him_in_both_directions() {
    let game = start(
        "#...... ..#.... ...1... ....+.. 2......",
        Rules::pommerman().with_fog(1),
    );
    assert_eq!(
        drawn(&game, ONE, Plane::Terrain),
        "3333333 3310033 3300033 3300233 3333333"
    );
    assert_eq!(
        drawn(&game, TWO, Plane::Terrain),
        "3333333 3333333 3333333 0033333 0033333"
    );
}

#[test]
fn bp_8_fog_hides_everything_but_who_is_alive() {
    let game = busy(Rules::pommerman().with_fog(1));
    assert_eq!(
        drawn(&game, TWO, Plane::Bomber),
        "0000000000 0000000000 2000000000"
    );
    assert_eq!(
        drawn(&game, TWO, Plane::Flame),
        "0000000000 0200000000 0000000000"
    );
    for plane in [
        Plane::Powers,
        Plane::Enemy,
        Plane::BombFuse,
        Plane::BombRange,
        Plane::BombHeading,
    ] {
        assert_eq!(drawn(&game, TWO, plane).trim_matches(['0', ' ']), "");
    }
    assert!(drawn(&game, TWO, Plane::Living).starts_with('3'));
}

#[test]
fn a_number_too_large_for_a_view_shows_as_the_largest() {
    let game = start("@", Rules::kata().with_capacity(70_000).with_fog(u16::MAX));
    assert_eq!(view(&game, ONE)[Plane::BombsInHand.index()], u16::MAX);
}

#[rstest]
#[case(TWO, 32, "this game has no bomber 2")]
#[case(ONE, 31, "a view of this game has 32 numbers, not 31")]
#[case(ONE, 33, "a view of this game has 32 numbers, not 33")]
fn no_view_is_written_for_a_stranger_or_into_a_buffer_of_another_length(
    #[case] bomber: BomberId,
    #[case] length: usize,
    #[case] message: &str,
) {
    let mut buffer = vec![7; length];
    let error: ViewError = kata("@.").observe(bomber, &mut buffer).unwrap_err();
    assert_eq!(
        (error.to_string(), buffer),
        (message.into(), vec![7; length])
    );
}
