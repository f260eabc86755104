//! Iteration 2: what survivors carry and attack with.

use kata_games::zombie::Equipment::{
    BaseballBat, BottledWater, FryingPan, Katana, Molotov, Pistol,
};
use kata_games::zombie::{Equipment, Error};
use rstest::rstest;

use super::support::{FIVE_PIECES, ana, ana_carrying, name, refusal, two_a_side, walker};

#[test]
fn z2_1_a_survivor_carries_five_pieces_and_no_more() {
    let game = ana_carrying(&FIVE_PIECES);

    assert_eq!(ana(&game).equipment(), FIVE_PIECES);
    assert_eq!(
        refusal(&game, |game| game.pick_up("Ana", Molotov)),
        Error::NoRoom {
            survivor: name("Ana"),
            equipment: Molotov,
            capacity: 5
        }
    );
}

#[test]
fn z2_1_a_survivor_may_carry_equal_pieces() {
    let game = ana_carrying(&[Katana, Katana, Katana]);

    assert_eq!(ana(&game).equipment(), [Katana, Katana, Katana]);
}

#[rstest]
#[case(0, &[], &[])]
#[case(1, &[Katana], &[])]
#[case(2, &[Katana, Pistol], &[])]
#[case(3, &[Katana, Pistol], &[FryingPan])]
#[case(5, &[Katana, Pistol], &[FryingPan, BaseballBat, BottledWater])]
fn z2_2_pick_ups_fill_two_hands_and_then_the_reserve(
    #[case] count: usize,
    #[case] in_hand: &[Equipment],
    #[case] in_reserve: &[Equipment],
) {
    let game = ana_carrying(&FIVE_PIECES[..count]);

    assert_eq!(ana(&game).in_hand(), in_hand);
    assert_eq!(ana(&game).in_reserve(), in_reserve);
}

#[test]
fn z2_2_a_freed_hand_takes_the_oldest_piece_of_the_reserve() {
    let mut game = ana_carrying(&FIVE_PIECES);

    game.discard("Ana", Katana).unwrap();

    assert_eq!(ana(&game).in_hand(), [Pistol, FryingPan]);
    assert_eq!(ana(&game).in_reserve(), [BaseballBat, BottledWater]);
}

#[test]
fn z2_2_a_swap_makes_two_pieces_trade_places() {
    let mut game = ana_carrying(&FIVE_PIECES);

    game.swap("Ana", Katana, BaseballBat).unwrap();

    assert_eq!(ana(&game).in_hand(), [BaseballBat, Pistol]);
    assert_eq!(ana(&game).in_reserve(), [FryingPan, Katana, BottledWater]);
}

#[test]
fn z2_2_of_equal_pieces_a_swap_takes_the_newest() {
    let mut game = ana_carrying(&[Katana, Katana, Pistol, Pistol, Katana]);

    game.swap("Ana", Katana, Pistol).unwrap();

    assert_eq!(ana(&game).in_hand(), [Katana, Pistol]);
    assert_eq!(ana(&game).in_reserve(), [Pistol, Katana, Katana]);
}

#[test]
fn z2_2_a_swap_needs_one_piece_in_hand_and_one_in_reserve() {
    let game = ana_carrying(&FIVE_PIECES);

    assert_eq!(
        refusal(&game, |game| game.swap("Ana", FryingPan, BaseballBat)),
        Error::NotInHand {
            survivor: name("Ana"),
            equipment: FryingPan
        }
    );
    assert_eq!(
        refusal(&game, |game| game.swap("Ana", Katana, Pistol)),
        Error::NotInReserve {
            survivor: name("Ana"),
            equipment: Pistol
        }
    );
}

#[test]
fn z2_3_six_pieces_come_with_the_game() {
    let names: Vec<_> = Equipment::BUILT_IN
        .iter()
        .map(Equipment::to_string)
        .collect();

    assert_eq!(
        names,
        [
            "baseball bat",
            "frying pan",
            "katana",
            "pistol",
            "bottled water",
            "Molotov"
        ]
    );
}

#[rstest]
#[case::one_hand(Katana, 4)]
#[case::the_other(Pistol, 3)]
fn z2_4_a_survivor_attacks_with_a_piece_in_hand_and_keeps_it(
    #[case] piece: Equipment,
    #[case] wounds: u8,
) {
    let mut game = ana_carrying(&FIVE_PIECES);

    game.attack("Ana", "Walker", piece).unwrap();

    assert_eq!(walker(&game).wounds(), wounds);
    assert_eq!(ana(&game).equipment(), FIVE_PIECES);
}

#[rstest]
#[case::in_reserve(&[Katana, Pistol, FryingPan])]
#[case::not_carried(&[Katana])]
#[case::bare_handed(&[])]
fn z2_4_a_piece_that_is_not_in_hand_cannot_attack(#[case] pieces: &[Equipment]) {
    let game = ana_carrying(pieces);

    assert_eq!(
        refusal(&game, |game| game.attack("Ana", "Walker", FryingPan)),
        Error::NotInHand {
            survivor: name("Ana"),
            equipment: FryingPan
        }
    );
}

#[rstest]
#[case(BottledWater, 0)]
#[case(FryingPan, 1)]
#[case(BaseballBat, 2)]
#[case(Pistol, 3)]
#[case(Katana, 4)]
#[case(Molotov, 5)]
fn z2_5_each_piece_deals_its_own_number_of_wounds(#[case] piece: Equipment, #[case] wounds: u8) {
    let mut game = two_a_side();
    game.pick_up("Ana", piece.clone()).unwrap();

    game.attack("Ana", "Walker", piece).unwrap();

    assert_eq!(walker(&game).wounds(), wounds);
}

#[test]
fn z2_5_an_attack_for_no_wounds_is_accepted_and_records_nothing() {
    let mut game = ana_carrying(&[BottledWater]);
    let before = game.clone();

    game.attack("Ana", "Walker", BottledWater).unwrap();

    assert_eq!(game, before);
    assert_eq!(game.events(), []);
}

#[test]
fn z2_6_each_wound_costs_one_slot_and_not_two() {
    let mut game = two_a_side();
    assert_eq!(ana(&game).capacity(), 5);

    game.bite("Walker", "Ana").unwrap();
    assert_eq!(ana(&game).capacity(), 4);

    game.bite("Walker", "Ana").unwrap();
    assert_eq!(ana(&game).capacity(), 3);
}

#[test]
fn z2_6_a_wounded_survivor_picks_up_a_fourth_piece_but_not_a_fifth() {
    let mut game = ana_carrying(&FIVE_PIECES[..3]);
    game.bite("Walker", "Ana").unwrap();

    assert_eq!(game.pick_up("Ana", Pistol), Ok(()));
    assert_eq!(
        refusal(&game, |game| game.pick_up("Ana", Molotov)),
        Error::NoRoom {
            survivor: name("Ana"),
            equipment: Molotov,
            capacity: 4
        }
    );
}

#[test]
fn z2_7_a_wound_discards_the_piece_that_no_longer_fits() {
    let mut game = ana_carrying(&FIVE_PIECES);

    game.bite("Walker", "Ana").unwrap();

    assert_eq!(ana(&game).in_hand(), [Katana, Pistol]);
    assert_eq!(ana(&game).in_reserve(), [FryingPan, BaseballBat]);
}

#[rstest]
fn z2_7_a_wounded_survivor_with_four_pieces_or_fewer_loses_none(#[values(0, 3, 4)] count: usize) {
    let mut game = ana_carrying(&FIVE_PIECES[..count]);

    game.bite("Walker", "Ana").unwrap();

    assert_eq!(ana(&game).equipment(), &FIVE_PIECES[..count]);
}

#[test]
fn z2_8_a_discard_makes_room_for_another_piece() {
    let mut game = ana_carrying(&FIVE_PIECES);

    game.discard("Ana", FryingPan).unwrap();
    game.pick_up("Ana", Molotov).unwrap();

    assert_eq!(
        ana(&game).in_reserve(),
        [BaseballBat, BottledWater, Molotov]
    );
}

#[test]
fn z2_8_an_exchange_is_a_discard_and_a_pick_up_in_one_action() {
    let mut game = ana_carrying(&FIVE_PIECES);

    game.exchange("Ana", Katana, Molotov).unwrap();

    assert_eq!(ana(&game).in_hand(), [Pistol, FryingPan]);
    assert_eq!(
        ana(&game).in_reserve(),
        [BaseballBat, BottledWater, Molotov]
    );
}

#[test]
fn z2_8_of_equal_pieces_a_discard_takes_the_newest() {
    let mut game = ana_carrying(&[Katana, Pistol, Katana, FryingPan, BottledWater]);

    game.discard("Ana", Katana).unwrap();

    assert_eq!(
        ana(&game).equipment(),
        [Katana, Pistol, FryingPan, BottledWater]
    );
}

#[test]
fn z2_8_only_a_carried_piece_can_be_discarded_or_exchanged() {
    let game = ana_carrying(&[Katana]);

    let expected = Error::NotCarried {
        survivor: name("Ana"),
        equipment: Pistol,
    };
    assert_eq!(refusal(&game, |game| game.discard("Ana", Pistol)), expected);
    assert_eq!(
        refusal(&game, |game| game.exchange("Ana", Pistol, Molotov)),
        expected
    );
}
