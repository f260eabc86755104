//! When a level is called impossible, and what is then named.

use kata_games::platformer::solve::{Obstacle, Solver, Unsolved};
use kata_games::platformer::{
    Ability, Challenge, EnemyKind, EnemyTuning, Level, LevelBuilder, Power, Tuning,
};
use rstest::rstest;

use super::{at, draft, level, pit, tuned};

/// What makes a level impossible, if anything does for certain. No search is needed for that.
fn obstacle(level: &Level) -> Option<Obstacle> {
    let why = level.solve_with(0, |_| ()).unwrap_err();
    let obstacle = match why {
        Unsolved::Impossible(obstacle) => Some(obstacle),
        Unsolved::GaveUp(_) => None,
    };
    assert_eq!(why.is_impossible(), obstacle.is_some());
    obstacle
}

fn is_impossible(level: LevelBuilder) -> bool {
    obstacle(&level.build().unwrap()).is_some()
}

fn message(level: LevelBuilder) -> String {
    level.build().unwrap().solve().unwrap_err().to_string()
}

/// A key so many tiles above the one in which he starts.
fn key_up(tiles: usize, beside_him: char) -> String {
    format!("k..\n{}@{beside_him}D\n###", "...\n".repeat(tiles - 1))
}

#[test]
fn r16_a_key_seven_tiles_up_is_out_of_reach() {
    assert_eq!(
        obstacle(&level(&key_up(7, '.'))),
        Some(Obstacle::Key {
            key: at(0, 0),
            stopped_at: at(0, 7)
        })
    );
    assert_eq!(
        message(draft(&key_up(7, '.'))),
        "the level is impossible: he cannot reach the key at (0, 0): he is stopped at (0, 7)"
    );
}

#[test]
fn r16_a_player_who_cannot_run_reaches_no_door() {
    assert_eq!(
        message(tuned("@.D\n###", |tuning| tuning.with_run_speed(0))),
        "the level is impossible: he cannot reach the door at (2, 0): he is stopped at (0, 0)"
    );
}

#[rstest]
#[case::a_wall_up_to_the_top("@..#.D\n######")]
#[case::a_gap_between_corners("@.#...\n...#.D\n######")]
#[case::spikes_with_no_room_above("@..^.D\n######")]
#[case::spikes_over_the_only_way_down("@.....\n#####^\n.....D\n######")]
#[case::a_wall_of_four("......\n...#..\n...#..\n...#..\n@..#.D\n######")]
#[case::a_long_bed_of_spikes("...........\n...........\n@^^^^^^^^.D\n###########")]
fn r16_a_door_can_be_out_of_reach(#[case] map: &str) {
    assert!(matches!(obstacle(&level(map)), Some(Obstacle::Door { .. })));
}

#[test]
fn r16_he_is_said_to_be_stopped_at_the_wall_however_far_the_door_is() {
    let hall = format!(
        "@{}#{}D\n{}",
        ".".repeat(13),
        ".".repeat(196),
        "#".repeat(212)
    );
    assert_eq!(
        message(draft(&hall)),
        "the level is impossible: he cannot reach the door at (211, 0): he is stopped at (13, 0)"
    );
}

#[test]
fn the_solver_tells_which_tiles_he_may_reach() {
    let level = level("@.#.D\n#####");
    let solver = Solver::new(&level);
    let reached = (0..7).filter(|&x| solver.may_reach(at(x, 0)) || solver.may_reach(at(x, 1)));
    assert_eq!(reached.collect::<Vec<_>>(), [0, 1]);
    assert_eq!(solver.obstacle(), obstacle(&level));
    assert_eq!(format!("{solver:?}"), r#"Solver { level: "", .. }"#);
}

#[test]
fn r16_one_door_in_reach_is_enough() {
    assert!(!is_impossible(draft("D#@.D\n#####")));
}

#[rstest]
#[case::unaided('.', 4)]
#[case::from_a_head('G', 5)]
#[case::with_an_orb('o', 6)]
fn r16_the_bound_knows_how_high_he_gets(#[case] aid: char, #[case] highest: u16) {
    let level = |tiles: u16| match draft(&key_up(tiles.into(), aid)) {
        level if aid == 'o' => level.with_orb(at(1, tiles), Power::new(Ability::Jump)),
        level => level,
    };
    assert!(!is_impossible(level(highest)));
    assert!(is_impossible(level(highest + 1)));
}

#[rstest]
#[case::unaided('.', 6)]
#[case::with_an_orb('o', 9)]
fn r16_the_bound_knows_how_far_he_gets(#[case] aid: char, #[case] widest: usize) {
    assert!(!is_impossible(draft(&pit(widest, aid))));
    assert!(is_impossible(draft(&pit(widest + 1, aid))));
}

#[rstest]
#[case::as_usual(384, 9)]
#[case::hard_ones(2048, 13)]
fn r16_the_bound_lets_blows_lengthen_a_jump(#[case] knock_back: u16, #[case] widest: usize) {
    let archer = EnemyTuning::of(EnemyKind::Archer).with_knock_back(0);
    let level = |width| {
        tuned(&pit(width, 'A'), |tuning| {
            tuning.with_knock_back(knock_back)
        })
        .with_enemy_tuning(at(1, 4), archer)
    };
    assert!(!is_impossible(level(widest)));
    assert!(is_impossible(level(widest + 1)));
}

/// A key that he reaches only from a head, in the middle of a long hall.
#[rstest]
fn r16_an_enemy_is_a_step_wherever_it_can_walk(
    #[values(0, 24)] x: u16,
    #[values(0, 1)] speed: u16,
) {
    let row = |symbols: &str| format!("{symbols:.^25}\n");
    let mut ground = row("@D");
    ground.replace_range(usize::from(x)..=x.into(), "G");
    let hall = [row("k"), row("").repeat(4), ground, "#".repeat(25)].concat();
    let giant = EnemyTuning::of(EnemyKind::Giant)
        .with_knock_back(0)
        .with_speed(speed);
    assert_eq!(
        is_impossible(draft(&hall).with_enemy_tuning(at(x, 5), giant)),
        speed == 0
    );
}

/// Only from the far side of the gap is its head a step to the key.
#[rstest]
#[case::in_one_blow(2, 1, 4096, false)]
#[case::in_four(5, 1, 1024, false)]
#[case::not_in_three(4, 1, 1024, true)]
#[case::nor_with_a_stronger_sword(5, 2, 1024, true)]
#[case::with_a_blunt_sword(1, 0, 1, false)]
fn r16_an_enemy_may_be_pushed_over_a_gap(
    #[case] health: u16,
    #[case] damage: u16,
    #[case] knock_back: u16,
    #[case] impossible: bool,
    #[values(false, true)] is_mirrored: bool,
) {
    let row = |symbols: &str| match format!("{symbols:.<20}") {
        row if is_mirrored => row.chars().rev().collect::<String>() + "\n",
        row => row + "\n",
    };
    let (top, floor) = (row("...................k"), row("###...##############"));
    let map = [top, row("").repeat(4), row("D@G"), floor].concat();
    let giant = EnemyTuning::of(EnemyKind::Giant)
        .with_health(health)
        .with_knock_back(knock_back);
    let level = tuned(&map, |tuning| {
        tuning.with_sword_damage(damage).with_combo_damage(9)
    })
    .with_enemy_tuning(at(if is_mirrored { 17 } else { 2 }, 5), giant);
    assert_eq!(is_impossible(level), impossible);
}

#[test]
fn r16_a_step_helps_only_where_it_is() {
    let hall = |key: usize| {
        let (top, air) = (
            format!("{:.>20}", format!("k{}", ".".repeat(19 - key))),
            ".".repeat(20),
        );
        let rest = format!(
            "#{}\n#@D{}\n{}",
            ".".repeat(19),
            ".".repeat(17),
            "#".repeat(20)
        );
        draft(&format!("{top}\n{air}\n{air}\n{air}\n{air}\n{rest}"))
    };
    assert!(!is_impossible(hall(3)));
    assert!(is_impossible(hall(12)));
}

#[test]
fn r16_an_orb_that_is_out_of_reach_is_no_help() {
    let level = draft("k.#o\n..##\n....\n....\n....\n@..D\n####");
    assert!(is_impossible(
        level.with_orb(at(3, 0), Power::new(Ability::Jump))
    ));
}

#[test]
fn r16_a_key_that_the_door_does_not_need_may_be_out_of_reach() {
    let map = "k#@k.D#k\n########";
    assert!(!is_impossible(draft(map).with_keys_needed(1)));
    assert!(is_impossible(draft(map).with_keys_needed(2)));
}

#[test]
fn r16_a_key_is_no_use_where_he_can_neither_leave_nor_die() {
    assert_eq!(
        message(draft("D@.\n##.\n##.\n##.\n##k\n###")),
        "the level is impossible: from the key at (2, 4) he can neither get to a door nor die"
    );
}

#[rstest]
#[case::spikes_overhead("D@..\n##.#\n##.#\n##.#\n##.#\n##.^\n##k.\n####")]
#[case::a_pit("D@..\n##.#\n##.#\n##.#\n##.#\n##k.\n###.")]
fn r16_his_way_back_may_be_to_die_by(#[case] map: &str) {
    assert!(!is_impossible(draft(map)));
}

#[rstest]
#[case::that_can_kill_him(2, false)]
#[case::that_is_harmless(0, true)]
fn r16_an_enemy_may_be_his_way_back(#[case] damage: u16, #[case] impossible: bool) {
    let archer = EnemyTuning::of(EnemyKind::Archer).with_damage(damage);
    let well =
        draft("D@..\n##..\n##..\n##..\n##..\n##kA\n####").with_enemy_tuning(at(3, 5), archer);
    assert_eq!(is_impossible(well), impossible);
}

#[rstest]
fn r16_an_enemy_may_move_a_player_who_cannot_run(#[values(0, 384)] knock_back: u16) {
    let level = tuned("A@D\n###", |tuning| {
        tuning.with_run_speed(0).with_knock_back(knock_back)
    });
    assert!(!is_impossible(level));
}

#[rstest]
#[case::the_usual(6, true)]
#[case::too_short_to_fall_his_height(9, true)]
#[case::just_long_enough(10, false)]
#[case::a_long_one(40, false)]
fn r16_in_his_grace_he_may_jump_from_under_a_wall(#[case] grace: u16, #[case] impossible: bool) {
    let level = tuned("@.#D.\n#.#..\n#....\n#....\n#^^^^\n#####", |tuning| {
        tuning.with_grace_ticks(grace)
    });
    assert_eq!(is_impossible(level), impossible);
}

#[test]
fn r16_a_checkpoint_that_he_touches_with_his_head_lifts_him_when_he_dies() {
    let shaft = |tile: char| level(&format!("D.\n{tile}.\n=.\n..\n..\n@^\n##"));
    assert!(shaft('.').solve().unwrap_err().is_impossible());
    assert!(shaft('c').solve_with(80_000, |_| ()).is_ok());
}

#[test]
fn r16_a_tower_is_climbed_by_one_such_checkpoint_after_another() {
    let tower = format!("D.\n{}@^\n##", "c.\n=.\n..\n..\n".repeat(240));
    assert!(!is_impossible(draft(&tower)));
    assert!(is_impossible(draft(&tower.replacen('c', ".", 1))));
}

#[test]
fn r16_a_challenge_can_be_out_of_reach() {
    let level = draft("@kD#..\n######")
        .with_challenge(at(1, 0), Challenge::Reach([at(4, 0), at(5, 0)].into()));
    assert_eq!(
        message(level),
        "the level is impossible: he cannot reach the zone from (4, 0) to (5, 0), which reveals the key at (1, 0): \
         he is stopped at (2, 0)"
    );
}

#[rstest]
#[case::named(Challenge::Defeat("Hermit".into()))]
#[case::among_all(Challenge::DefeatAll)]
fn r16_an_enemy_behind_a_wall_cannot_be_beaten(#[case] challenge: Challenge) {
    let level = draft("@kDW#A.\n#######")
        .with_enemy_name(at(5, 0), "Hermit")
        .with_challenge(at(1, 0), challenge);
    assert_eq!(
        message(level),
        "the level is impossible: he cannot defeat the archer at (5, 0), which holds back the key at (1, 0): \
         he is stopped at (3, 0)"
    );
}

#[rstest]
fn r16_a_long_sword_may_reach_an_enemy_behind_a_wall(
    #[values(1024, 1025)] reach: u16,
    #[values("A#@kD..", "..@kD#A")] row: &str,
) {
    let level = tuned(&format!("{row}\n#######"), |tuning| {
        tuning.with_sword_reach(reach)
    });
    let level = level.with_challenge(at(3, 0), Challenge::DefeatAll);
    assert_eq!(is_impossible(level), reach == 1024);
}

#[rstest]
#[case::a_single_blow(1, 0)]
#[case::a_combo(0, 1)]
fn r16_an_enemy_may_be_beaten_if_it_is_wounded_only_by(#[case] single: u16, #[case] combo: u16) {
    let level = tuned("@kD.A.\n######", |tuning| {
        tuning.with_sword_damage(single).with_combo_damage(combo)
    });
    assert!(!is_impossible(
        level.with_challenge(at(1, 0), Challenge::DefeatAll)
    ));
}

#[test]
fn r16_an_enemy_on_a_tower_is_no_ladder_up_to_itself() {
    let tower = format!("....A\n{}@kD.#\n#####", "....#\n".repeat(6));
    assert!(is_impossible(
        draft(&tower).with_challenge(at(1, 7), Challenge::DefeatAll)
    ));
}

#[test]
fn r16_a_blunt_sword_is_named_as_the_cause() {
    let blunt = |tuning: Tuning| tuning.with_sword_damage(0).with_combo_damage(0);
    assert_eq!(
        message(tuned("@kD.A.\n######", blunt).with_challenge(at(1, 0), Challenge::DefeatAll)),
        "the level is impossible: he cannot defeat the archer at (4, 0), which holds back the key at (1, 0): \
         his sword does no damage"
    );
}

#[rstest]
#[case::on_a_safe_floor("@kD.A.\n######", 256, true)]
#[case::beside_a_pit("@kD.A.\n#####.", 256, false)]
#[case::beside_spikes("@kD.A^\n######", 256, false)]
#[case::that_does_not_budge("@kD.A^\n######", 0, true)]
#[case::that_falls_by_itself("@kD#A.\n####.#", 0, false)]
fn r16_a_blunt_sword_beats_only_an_enemy_that_can_fall(
    #[case] map: &str,
    #[case] knock_back: u16,
    #[case] impossible: bool,
) {
    let blunt = |tuning: Tuning| tuning.with_sword_damage(0).with_combo_damage(0);
    let level = tuned(map, blunt)
        .with_enemy_tuning(
            at(4, 0),
            EnemyTuning::of(EnemyKind::Archer).with_knock_back(knock_back),
        )
        .with_challenge(at(1, 0), Challenge::DefeatAll);
    assert_eq!(is_impossible(level), impossible);
}
