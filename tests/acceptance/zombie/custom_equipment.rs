//! Pieces that users define.

use kata_games::zombie::Equipment::FryingPan;
use kata_games::zombie::{Equipment, EquipmentError};
use rstest::rstest;

use super::support::{ana_carrying, name, walker};

#[rstest]
#[case(0, 1)]
#[case(1, 2)]
#[case(3, 4)]
#[case(u8::MAX, 5)]
fn a_custom_piece_deals_the_wounds_that_it_was_given(#[case] dealt: u8, #[case] total: u8) {
    let crowbar = Equipment::custom("crowbar", dealt).unwrap();
    let mut game = ana_carrying(&[FryingPan, crowbar.clone()]);
    game.attack("Ana", "Walker", FryingPan).unwrap();

    game.attack("Ana", "Walker", crowbar).unwrap();

    assert_eq!(walker(&game).wounds(), total);
}

#[test]
fn a_custom_piece_is_its_trimmed_name_and_its_wounds() {
    let crowbar = Equipment::custom(" Crowbar ", 2).unwrap();

    assert_eq!((crowbar.name(), crowbar.wounds_dealt()), ("Crowbar", 2));
    assert_eq!(crowbar.to_string(), "Crowbar");
    assert_eq!(crowbar, Equipment::custom("Crowbar", 2).unwrap());
    assert_ne!(crowbar, Equipment::custom("Crowbar", 3).unwrap());
    assert_ne!(crowbar, Equipment::custom("crowbar", 2).unwrap());
}

#[rstest]
fn a_custom_piece_cannot_take_a_built_in_name_in_any_spelling(
    #[values("katana", "FRYING PAN", "Sartén", "sarten")] text: &str,
) {
    let reason = Equipment::custom(text, 1).unwrap_err();

    assert_eq!(reason, EquipmentError::BuiltInName(name(text)));
    assert_eq!(
        reason.to_string(),
        format!(r#""{text}" is the name of a built-in piece"#)
    );
}

/// Saved games may hold pieces with these names, so no later built-in word can claim one.
#[test]
fn a_custom_piece_can_take_any_other_name() {
    let near_misses = [
        "bat",
        "pan",
        "water",
        "katanas",
        "baseball  bat",
        "Molotov cocktail",
    ];
    let other_accents = [
        "pistóla",
        "molotóv",
        "sartèn",
        "baté de béisbol",
        "bottléd water",
    ];
    let other_words = [
        "Blue",
        "rojo",
        "Hoard",
        "Sniper",
        "+1 Action",
        "Custom",
        "FryingPan",
    ];

    for text in [&near_misses[..], &other_accents, &other_words].concat() {
        assert_eq!(Equipment::custom(text, 1).unwrap().name(), text);
    }
}

#[test]
fn the_names_that_a_custom_piece_cannot_take_are_those_of_six_pieces() {
    let names: Vec<_> = Equipment::BUILT_IN.iter().map(Equipment::name).collect();

    assert_eq!(
        names.join(", "),
        "baseball bat, frying pan, katana, pistol, bottled water, Molotov"
    );
}
