//! What a bomber sees.

use kata_games::bomberman::{Fact, Plane, Power, ViewError};
use rstest::rstest;

use super::*;

/// One plane of a view, with a row to a word and a base-36 digit to a cell.
fn drawn(game: &Game, bomber: BomberId, plane: Plane) -> String {
    let (view, width) = (view(game, bomber), usize::from(game.width()));
    let cells = view
        .chunks(game.cells().count())
        .nth(plane.index())
        .unwrap();
    let digit = |&value: &u16| char::from_digit(value.into(), 36).unwrap();
    let rows: Vec<String> = cells
        .chunks(width)
        .map(|row| row.iter().map(digit).collect())
        .collect();
    rows.join(" ")
}

fn fact(game: &Game, bomber: BomberId, fact: Fact) -> u16 {
    view(game, bomber)[8 * game.cells().count() + fact.index()]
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
#[case(Fact::Viewer, 0, 2)]
#[case(Fact::Living, 1, 0b011)]
#[case(Fact::Ticks, 2, 1)]
#[case(Fact::BombsInHand, 3, 3)]
#[case(Fact::BombsLive, 4, 2)]
#[case(Fact::BombsThrown, 5, 1)]
#[case(Fact::Range, 6, 2)]
#[case(Fact::Abilities, 7, 33)]
fn bp_8_what_he_knows_of_himself_follows_the_planes(
    #[case] fact: Fact,
    #[case] index: usize,
    #[case] value: u16,
) {
    assert_eq!((fact.index(), Fact::ALL[index]), (index, fact));
    let view = view(&busy(Rules::pommerman()), TWO);
    assert_eq!((view.len(), view[8 * 30 + index]), (8 * 30 + 8, value));
}

#[rstest]
#[case(Power::ExtraBomb, 0)]
#[case(Power::Jump, 2)]
#[case(Power::Units, 7)]
fn bp_8_his_abilities_are_numbered_as_the_powers(#[case] power: Power, #[case] sum: u16) {
    let mut game = kata("@");
    game.give_power(ONE, power).unwrap();
    assert_eq!(fact(&game, ONE, Fact::Abilities), sum);
}

#[test]
fn bp_8_a_row_of_any_length_is_shown_whole() {
    for width in 1..=17 {
        let game = kata(&"@#+.##++..#.+#.+#"[..width]);
        assert_eq!(
            drawn(&game, ONE, Plane::Terrain),
            "01201122001021021"[..width]
        );
    }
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
    assert_eq!(fact(&game, TWO, Fact::Living), 0b011);
}

#[test]
fn a_number_too_large_for_a_view_shows_as_the_largest() {
    let game = start("@", Rules::kata().with_capacity(70_000).with_fog(u16::MAX));
    assert_eq!(fact(&game, ONE, Fact::BombsInHand), u16::MAX);
}

#[rstest]
#[case(TWO, 24, "this game has no bomber 2")]
#[case(ONE, 23, "a view of this game has 24 numbers, not 23")]
#[case(ONE, 25, "a view of this game has 24 numbers, not 25")]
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
