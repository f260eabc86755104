//! What is likely a mistake, even in a level that can be finished.

use kata_games::platformer::solve::Warning;
use kata_games::platformer::{Ability, Challenge, EnemyKind, EnemyTuning, Level, Power, Zone};
use rstest::rstest;

use super::{at, draft, level, tuned};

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
fn a_harmless_enemy_is_no_way_to_die() {
    let shaft = "#...##\n".repeat(6);
    let archer = EnemyTuning::of(EnemyKind::Archer).with_damage(0);
    let level =
        draft(&format!("@....D\n{shaft}#..A##\n######")).with_enemy_tuning(at(3, 7), archer);
    assert!(matches!(
        level.build().unwrap().warnings()[..],
        [Warning::Trap { .. }]
    ));
}

#[rstest]
#[case::an_archer_on_a_ledge("#....A#", 0)]
#[case::a_warlock_on_a_ledge("#....W#", 0)]
#[case::a_giant_on_a_ledge("#....G#", 1)]
#[case::an_archer_behind_a_wall("#...#A#", 1)]
fn one_who_can_shoot_him_is_a_way_to_die(#[case] ledge: &str, #[case] traps: usize) {
    // The ledge is too high for his head, and whoever is on it cannot be pushed off.
    let (upper, lower) = ("#...###\n".repeat(2), "#...###\n".repeat(5));
    let level = draft(&format!("@.....D\n{upper}{ledge}\n{lower}#######"));
    let is_the_pit = |warning: &&Warning| warning.zone() == Zone::new(at(1, 8), at(3, 8));
    let warnings = level.build().unwrap().warnings();
    assert_eq!(warnings.iter().filter(is_the_pit).count(), traps);
}

#[rstest]
#[case::near(3, 0)]
#[case::too_far_to_see_him_go_in(20, 1)]
fn an_archer_follows_him_to_the_edge_of_a_pit(#[case] distance: usize, #[case] traps: usize) {
    let (air, rock) = (".".repeat(distance), "#".repeat(distance));
    let pit = format!("##...{rock}#\n").repeat(5);
    let level = level(&format!("D@...{air}A\n{pit}#####{rock}#"));
    assert_eq!(level.warnings().len(), traps);
}

/// He needs a high jump to get onto the ledge, and then a long one to get from it to a door.
#[rstest]
#[case::one_after_the_other("o", ".", Ability::Speed, false)]
#[case::both_from_the_floor(".", "o", Ability::Speed, false)]
#[case::not_with_the_wrong_one("o", ".", Ability::Attack, true)]
fn he_may_leave_a_pit_by_two_orbs(
    #[case] on_the_ledge: &str,
    #[case] on_the_floor: &str,
    #[case] second: Ability,
    #[case] is_a_trap: bool,
) {
    let map = format!(
        "
        D@.###############
        ##.###############
        ##.###############
        ##................
        ##................
        ##................
        ##...............D
        ##..............##
        ##...{on_the_ledge}..........##
        ##...#..........##
        ##..............##
        ##..............##
        ##..............##
        ##o{on_the_floor}............##
        ##################
        "
    );
    let second_at = if on_the_ledge == "o" {
        at(5, 8)
    } else {
        at(3, 13)
    };
    let level = tuned(&map, |tuning| tuning.with_speed_power_percent(300))
        .with_orb(at(2, 13), Power::new(Ability::Jump))
        .with_orb(second_at, Power::new(second));
    assert_eq!(!level.build().unwrap().warnings().is_empty(), is_a_trap);
}

#[rstest]
fn he_may_leave_a_pit_by_a_long_jump_and_then_a_high_one(
    #[values(Ability::Speed, Ability::Attack)] first: Ability,
) {
    let map = "
        D@.#########......
        ##.#########.....D
        ##.#########.....#
        ##.#########.....#
        ##...............#
        ##...............#
        ##.............o.#
        ##.............#.#
        ##..#............#
        ##...............#
        ##o..............#
        ##################
    ";
    let level = tuned(map, |tuning| tuning.with_speed_power_percent(300))
        .with_orb(at(2, 10), Power::new(first))
        .with_orb(at(15, 6), Power::new(Ability::Jump));
    let warnings = level.build().unwrap().warnings();
    let is_a_trap = matches!(warnings[..], [Warning::Trap { .. }, ..]);
    assert_eq!(is_a_trap, first == Ability::Attack, "{warnings:?}");
}

#[test]
fn a_checkpoint_makes_a_trap_of_a_place_in_which_he_can_die() {
    let pit = "##...###\n".repeat(4);
    assert_eq!(
        warnings(&level(&format!(
            "........\n@......D\n{pit}##c.^###\n########"
        ))),
        [
            "he can get into the place from (2, 6) to (3, 6) and not leave it, \
          and a death only returns him to its checkpoint at (2, 6)"
        ]
    );
}

#[rstest]
#[case::a_step("@....D\n#...##\n#...##\n#...##\n#c^###\n######")]
#[case::a_door("@....D\n#...##\n#...##\n#...##\n#c^D##\n######")]
#[case::a_head("@....D\n#...##\n#...##\n#...##\n#c.G##\n######")]
#[case::a_better_checkpoint("@...D\n#..c#\n#..=#\n#...#\n#...#\n#c^.#\n#####")]
fn a_checkpoint_is_no_trap_if_he_gets_on_from_it_by(#[case] map: &str) {
    assert_eq!(level(map).warnings(), []);
}

#[rstest]
#[case::a_key_that_he_can_leave("k@...", "c", true)]
#[case::one_that_he_cannot_miss("@k...", "c", false)]
#[case::with_no_checkpoint("k@...", ".", false)]
fn a_checkpoint_shuts_out_one_who_left_a_key_behind(
    #[case] top: &str,
    #[case] checkpoint: &str,
    #[case] warns: bool,
) {
    let map = format!("{top}\n####.\n####.\n####.\n^D.{checkpoint}.\n#####");
    let warning = "he can get into the place from (1, 4) to (4, 4) with too few keys and not go back, \
        and a death only returns him to its checkpoint at (3, 4)";
    assert_eq!(
        warnings(&level(&map)),
        Vec::from_iter(warns.then_some(warning))
    );
}

#[test]
fn a_key_can_be_left_behind_between_two_drops() {
    let (right, left) = ("####.\n".repeat(3), "#.###\n".repeat(3));
    let level = level(&format!("@....\n{right}k....\n{left}....D\n#####"));
    let zone = Zone::new(at(0, 8), at(4, 8));
    assert_eq!(level.warnings(), [Warning::ShutOut { zone }]);
}

#[rstest]
#[case::with_one_to_spare(1, 0)]
#[case::with_none(2, 1)]
fn he_is_shut_out_only_by_a_key_that_the_door_needs(#[case] needed: u16, #[case] warnings: usize) {
    let level = draft("k@k.\n###.\n###.\n###.\nD...\n####").with_keys_needed(needed);
    assert_eq!(level.build().unwrap().warnings().len(), warnings);
}

/// The key appears below the drop.
#[rstest]
#[case::a_zone_that_he_can_miss(".....", Challenge::Reach(at(0, 0).into()), 1)]
#[case::one_that_he_cannot(".....", Challenge::Reach([at(5, 0), at(5, 2)].into()), 0)]
#[case::an_enemy_that_he_can_jump(".....", Challenge::Defeat("Porter".into()), 1)]
#[case::one_of_all(".....", Challenge::DefeatAll, 1)]
#[case::one_that_fills_a_tunnel("..###", Challenge::DefeatAll, 0)]
fn he_can_leave_a_challenge_behind(
    #[case] roof: &str,
    #[case] challenge: Challenge,
    #[case] warnings: usize,
) {
    let shaft = "######.\n".repeat(5);
    let level = draft(&format!(
        "{roof}..\n{roof}..\n.@.G...\n{shaft}Dk.....\n#######"
    ))
    .with_enemy_name(at(3, 2), "Porter")
    .with_challenge(at(1, 8), challenge);
    assert_eq!(level.build().unwrap().warnings().len(), warnings);
}

#[test]
fn he_can_be_shut_out_of_a_level_with_very_many_keys() {
    let (keys, shaft) = ("k".repeat(100), format!("{}.\n", "#".repeat(201)).repeat(3));
    let map = format!(
        "{keys}@{keys}.\n{shaft}D{}\n{}",
        ".".repeat(201),
        "#".repeat(202)
    );
    assert!(matches!(
        level(&map).warnings()[..],
        [Warning::ShutOut { .. }]
    ));
}

#[test]
fn the_warnings_take_memory_for_the_map_plus_the_enemies() {
    let level = level(&format!("@{}D\n{}", "A".repeat(1000), "#".repeat(1002)));
    let memory = allocation_counter::measure(|| assert_eq!(level.warnings(), []));
    assert!(memory.bytes_max < 1_000_000, "{memory:?}");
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
