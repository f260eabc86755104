//! What is likely a mistake, even in a level that can be finished.

use kata_games::platformer::{Ability, Level, Power};
use rstest::rstest;

use super::{at, draft, level};

fn warnings(level: &Level) -> Vec<String> {
    level.warnings().iter().map(ToString::to_string).collect()
}

/// A well four tiles deep, with this at its bottom.
fn well(bottom: &str) -> String {
    format!("@....D\n#...##\n#...##\n#...##\n#{bottom}##\n######")
}

#[test]
fn a_place_that_he_can_neither_leave_nor_die_in_is_a_trap() {
    assert_eq!(
        warnings(&level(&well("..."))),
        ["he can get into the place from (1, 4) to (3, 4), and neither leave it nor die there"]
    );
}

#[rstest]
#[case::a_step("..#")]
#[case::spikes("..^")]
#[case::a_door("..D")]
#[case::an_enemy("..G")]
fn a_way_out_or_a_way_to_die_makes_it_no_trap(#[case] bottom: &str) {
    assert_eq!(level(&well(bottom)).warnings(), []);
}

#[test]
fn an_orb_is_a_way_out_only_if_it_gets_him_out() {
    let with = |ability| draft(&well("..o")).with_orb(at(3, 4), Power::new(ability));
    assert_eq!(with(Ability::Jump).build().unwrap().warnings(), []);
    assert_eq!(with(Ability::Speed).build().unwrap().warnings().len(), 1);
}

#[test]
fn a_place_that_he_cannot_enter_is_no_trap() {
    assert_eq!(level("@.D#..\n######").warnings(), []);
}

#[test]
fn each_trap_is_named() {
    let wells = level(".@D..\n.##..\n.##..\n.##..\n.##..\n#####");
    assert_eq!(
        warnings(&wells),
        [
            "he can get into the place at (0, 4), and neither leave it nor die there",
            "he can get into the place from (3, 4) to (4, 4), and neither leave it nor die there",
        ]
    );
}

#[rstest]
#[case::a_key_that_he_can_leave("k@..\n###.\n###.\n###.\nD...\n####", true)]
#[case::one_that_he_cannot_miss("@k..\n###.\n###.\n###.\nD...\n####", false)]
#[case::one_of_each("k@k.\n###.\n###.\n###.\nD...\n####", true)]
#[case::one_by_the_door("@...\n###.\n###.\n###.\nDk..\n####", false)]
fn a_door_is_no_way_out_for_one_who_left_a_key_behind(#[case] map: &str, #[case] warns: bool) {
    let warning = "he can get into the place from (0, 4) to (3, 4) with too few keys, \
        and neither go back nor die there";
    assert_eq!(
        warnings(&level(map)),
        Vec::from_iter(warns.then_some(warning))
    );
}

#[test]
fn a_platform_does_not_shut_him_out_as_he_can_drop_through_it() {
    assert_eq!(level("...D\n====\n@..k\n####").warnings(), []);
}

#[test]
fn items_that_he_cannot_reach_are_named() {
    assert_eq!(
        warnings(&level("@ockD#ock\n#########")),
        [
            "he cannot reach the orb at (6, 0)",
            "he cannot reach the checkpoint at (7, 0)",
            "he cannot reach the key at (8, 0)",
        ]
    );
}

#[test]
fn enemies_that_fall_to_their_death_unaided_are_named() {
    assert_eq!(
        warnings(&level("@DG.W.A\n....^..\n##.####")),
        [
            "the giant at (2, 0) falls to its death unaided",
            "the warlock at (4, 0) falls to its death unaided",
        ]
    );
}
