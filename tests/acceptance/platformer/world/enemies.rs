//! The giant, the warlock and the archer, and use case 17.

use kata_games::platformer::{
    Activity, Condition, EnemyKind, EnemyTuning, Event, Facing, Input, Magic, ProjectileId,
    ProjectileKind, Rect, TILE, Tuning, World,
};
use rstest::rstest;

use super::stage::{FIRST, Playing, Start, at, corridor, dummies, field, level, tuned};

const WOUND_UP: Event = Event::EnemyWoundUp { enemy: FIRST };
const ATTACKED: Event = Event::EnemyAttacked { enemy: FIRST };
const SHOT: ProjectileId = ProjectileId::new(0);
const STOPPED: Event = Event::ProjectileStopped { projectile: SHOT };

fn gap(world: &World) -> i32 {
    world.first_enemy().bounds().left - world.player().bounds().right
}

#[test]
fn pc_3_the_enemies_are_a_giant_a_warlock_and_an_archer() {
    let world = corridor("@GWAD").start();

    let seen: Vec<_> = world
        .enemies()
        .map(|enemy| {
            (
                enemy.kind().to_string(),
                enemy.bounds().width(),
                enemy.bounds().height(),
            )
        })
        .collect();

    assert_eq!(
        seen,
        [
            ("giant".into(), 1024, 1024),
            ("warlock".into(), 640, 896),
            ("archer".into(), 640, 896)
        ]
    );
}

#[rstest]
#[case::giant("@.......G.D", 14, 36, 6, Condition::Free)]
#[case::warlock("@.......W.D", 7, 44, 9, Condition::Paralysed)]
#[case::archer("@.......A.D", 4, 60, 8, Condition::Free)]
fn pc_4_each_has_health_and_speed_can_attack_and_may_have_magic(
    #[case] row: &str,
    #[case] health: u16,
    #[case] speed: i32,
    #[case] health_left_to_him: u16,
    #[case] condition: Condition,
) {
    let mut world = corridor(row).start();
    let start = gap(&world);

    world.wait(1);
    assert_eq!(
        (world.first_enemy().health(), start - gap(&world)),
        (health, speed)
    );

    world.until(Input::NONE, |world| world.player().health() < 10);
    assert_eq!(
        (world.player().health(), world.condition()),
        (health_left_to_him, condition)
    );
}

#[rstest]
#[case("@.....G.D", Facing::Left, 6 * TILE - 360)]
#[case("G.....@.D", Facing::Right, 360)]
fn pc_5_enemies_follow_the_player(#[case] row: &str, #[case] facing: Facing, #[case] x: i32) {
    let mut world = corridor(row).start();
    assert_eq!(world.first_enemy().facing(), facing);

    world.wait(10);

    let giant = world.first_enemy();
    assert_eq!(
        (giant.bounds().left, giant.facing(), giant.activity()),
        (x, facing, Activity::Walking)
    );
}

#[test]
fn pc_5_one_on_another_floor_follows_until_it_is_under_him_and_does_not_attack() {
    let mut world = level(
        "
        @.....D
        =......
        .....G.
        #######
    ",
    )
    .start();

    assert_eq!(world.wait(200), []);
    assert_eq!(
        (gap(&world), world.first_enemy().activity()),
        (0, Activity::Standing)
    );
}

#[rstest]
#[case::right("@.G.D\n#####")]
#[case::left("G.@.D\n#####")]
fn an_enemy_is_awake_only_while_he_is_near(#[case] map: &str) {
    let activity = |distance| {
        let mut world = level(map)
            .with_tuning(dummies().with_waking_distance(distance))
            .start();
        world.wait(1);
        world.first_enemy().activity()
    };

    assert_eq!(
        (activity(1216), activity(1217)),
        (Activity::Asleep, Activity::Standing)
    );
}

#[rstest]
#[case::below("@D\n==\n..\nG.\n##", 2048)]
#[case::above("GD\n==\n..\n@.\n##", 2176)]
fn near_is_also_measured_up_and_down(#[case] map: &str, #[case] gap: u16) {
    let sleeps = |distance| {
        let mut world = level(map)
            .with_tuning(dummies().with_waking_distance(distance))
            .start();
        world.wait(1);
        world.first_enemy().activity() == Activity::Asleep
    };

    assert_eq!((sleeps(gap), sleeps(gap + 1)), (true, false));
}

#[rstest]
#[case::ledge("@....G.D\n##.#####")]
#[case::platform_s_end("@....G.D\n##.=====")]
#[case::spikes("@.^..G.D\n########")]
fn an_enemy_stops_at_what_is_in_its_way(#[case] map: &str, #[values(36, u16::MAX)] speed: u16) {
    let mut world = level(map)
        .with_tuning(tuned(EnemyKind::Giant, |giant| giant.with_speed(speed)))
        .start();

    assert_eq!(world.wait(200), []);
    assert_eq!(world.first_enemy().bounds().left, 3 * TILE);
    assert_eq!(world.first_enemy().activity(), Activity::Standing);
}

#[rstest]
fn an_enemy_stops_at_a_wall(#[values(36, u16::MAX)] speed: u16) {
    let shy = tuned(EnemyKind::Giant, |giant| {
        giant.with_speed(speed).with_keep_away(9000)
    });
    let mut world = corridor("@..G.#.D").with_tuning(shy).start();

    assert_eq!(world.wait(200), []);
    assert_eq!(world.first_enemy().bounds().right, 5 * TILE);
}

/// The giant wants to back away from him, but the sword has left it hanging over a pit.
#[rstest]
fn one_that_was_knocked_over_an_edge_goes_no_further(
    #[values(1, 1014)] overhang: u16,
    #[values(Input::LEFT, Input::RIGHT)] way: Input,
) {
    let shy = tuned(EnemyKind::Giant, |giant| {
        giant.with_knock_back(overhang).with_keep_away(9000)
    });
    let (row, edge) = match way {
        Input::LEFT => ("..G@...D", 2 * TILE - i32::from(overhang)),
        _ => ("...@G..D", 4 * TILE + i32::from(overhang)),
    };
    let mut world = level(&format!("{row}\n..###..#")).with_tuning(shy).start();

    world.tick(way | Input::ATTACK);
    world.wait(30);

    assert_eq!(world.first_enemy().bounds().left, edge);
}

#[test]
fn enemies_never_push_him() {
    let harmless = tuned(EnemyKind::Giant, |giant| giant.with_reach(0));
    let mut world = corridor("@.G..G.D").with_tuning(harmless).start();

    world.wait(200);

    assert_eq!((world.x(), gap(&world)), (192, 0));
}

#[test]
fn an_enemy_placed_in_the_air_falls_even_if_he_is_far() {
    let mut world = level(&format!(
        "{0}.A\n{0}..\n@D{0}\n{1}",
        ".".repeat(20),
        "#".repeat(22)
    ))
    .start();
    assert_eq!(world.first_enemy().activity(), Activity::Falling);

    world.wait(30);

    assert_eq!(
        (world.first_enemy().tile(), world.first_enemy().activity()),
        (at(21, 2), Activity::Asleep)
    );
}

#[test]
fn one_that_lands_on_his_head_stays_there_until_he_leaves() {
    let mut world = level("G...D\n.....\n@....\n#####")
        .with_tuning(dummies())
        .start();

    world.wait(30);
    assert_eq!(
        world.first_enemy().bounds().bottom,
        world.player().bounds().top
    );
    assert_eq!(world.jump_height(1), 0);

    world.hold(Input::RIGHT, 30);
    assert_eq!(world.first_enemy().bounds().bottom, 3 * TILE);
}

#[test]
fn the_giant_winds_up_visibly_strikes_and_recovers() {
    let mut world = corridor("@G.D").start();
    assert_eq!(world.tap(Input::NONE), [WOUND_UP]);

    world.wait(10);
    let Activity::WindingUp(timer) = world.first_enemy().activity() else {
        panic!("{world}")
    };
    assert_eq!(
        (
            timer.ticks_elapsed(),
            timer.ticks_left(),
            timer.ticks_total()
        ),
        (10, 30, 40)
    );

    assert_eq!(world.until_event(Input::NONE, ATTACKED), 30);
    assert_eq!(
        world.events(),
        [
            ATTACKED,
            Event::Hurt {
                by: FIRST,
                damage: 4
            }
        ]
    );
    assert!(matches!(
        world.first_enemy().activity(),
        Activity::Recovering(_)
    ));
    assert_eq!(world.until_event(Input::NONE, WOUND_UP), 57);
}

#[rstest]
#[case(192, 10)]
#[case(193, 6)]
fn its_reach_is_exact(#[case] reach: u16, #[case] health: u16) {
    let rooted = tuned(EnemyKind::Giant, |giant| {
        giant.with_speed(0).with_reach(reach)
    });
    let mut world = corridor("@G.D").with_tuning(rooted).start();

    assert_eq!(world.wait(60).is_empty(), health == 10);
    assert_eq!(world.player().health(), health);
}

#[rstest]
#[case::backing_off(Input::LEFT)]
#[case::jumping_over(Input::RIGHT | Input::JUMP)]
fn its_blow_can_be_dodged(#[case] dodge: Input) {
    let mut world = field("......@G......D").start();
    world.wait(15);

    world.until_event(dodge, ATTACKED);

    assert_eq!(
        (world.player().health(), world.first_enemy().facing()),
        (10, Facing::Left)
    );
}

#[test]
fn the_archer_keeps_its_distance_and_then_shoots() {
    let mut world = corridor("@A......D").start();

    world.wait(1);
    assert_eq!(
        (gap(&world), world.first_enemy().facing()),
        (384 + 60, Facing::Left)
    );

    world.until_event(Input::NONE, WOUND_UP);
    assert_eq!(gap(&world), 3 * TILE);
}

#[test]
fn a_cornered_archer_shoots() {
    let mut world = corridor("D@A#").start();

    world.until_event(Input::NONE, WOUND_UP);

    assert_eq!(world.first_enemy().bounds().right, 3 * TILE);
}

#[rstest]
#[case("@....A.D", ProjectileKind::Arrow, Facing::Left, 5312 - 192, -192)]
#[case("W...@..D", ProjectileKind::Spell, Facing::Right, 832 - 256 + 96, 96)]
fn projectiles_really_fly(
    #[case] row: &str,
    #[case] kind: ProjectileKind,
    #[case] facing: Facing,
    #[case] left: i32,
    #[case] dx: i32,
) {
    let mut world = corridor(row).start();

    world.until_event(Input::NONE, ATTACKED);
    assert_eq!(
        world.events()[1],
        Event::ProjectileFired {
            projectile: SHOT,
            by: FIRST
        }
    );
    let shot = world.projectiles()[0];
    assert_eq!(
        (shot.id(), shot.kind(), shot.shooter(), shot.facing()),
        (SHOT, kind, FIRST, facing)
    );
    assert_eq!(
        shot.bounds(),
        Rect {
            left,
            top: 448,
            right: left + 256,
            bottom: 704
        }
    );

    world.wait(1);
    assert_eq!(world.projectiles()[0].bounds().left, left + dx);

    world.until_event(Input::NONE, STOPPED);
    assert!(world.player().health() < 10 && world.projectiles().is_empty());
    world.until_event(
        Input::NONE,
        Event::ProjectileFired {
            projectile: ProjectileId::new(1),
            by: FIRST,
        },
    );
    assert_eq!(
        [shot, world.projectiles()[0]].map(|shot| shot.id().number()),
        [0, 1]
    );
}

/// He walks under the archer while it winds up, so it shoots level, at nobody.
#[rstest]
#[case::a_wall('#', 12288, 1216)]
#[case::its_range('.', 2000, 2000)]
fn an_arrow_is_stopped_at_any_speed_by(
    #[case] obstacle: char,
    #[case] range: u16,
    #[case] distance: u32,
    #[values(1, 192, u16::MAX)] speed: u16,
) {
    let archer = tuned(EnemyKind::Archer, |archer| {
        let archer = archer
            .with_projectile_speed(speed)
            .with_recovery_ticks(9000);
        archer.with_projectile_range(range)
    });
    let map = format!("....{obstacle}.A....\n......=....\n.....@....D\n###########");
    let mut world = level(&map).with_tuning(archer).start();
    world.until_event(Input::NONE, Event::EnemyWoundUp { enemy: FIRST });
    world.until_event(Input::RIGHT, Event::EnemyAttacked { enemy: FIRST });

    let later = world
        .projectiles()
        .first()
        .map_or(0, |_| world.clone().until_event(Input::NONE, STOPPED));

    assert!((1 + later).abs_diff(distance.div_ceil(speed.into())) <= u32::from(speed == 1));
}

#[rstest]
fn an_arrow_hits_him_at_the_end_of_its_range_at_any_speed(#[values(192, u16::MAX)] speed: u16) {
    let archer = tuned(EnemyKind::Archer, |archer| {
        archer.with_speed(0).with_projectile_speed(speed)
    });

    let healths = [4480, 4481].map(|range| {
        let own = archer.enemy(EnemyKind::Archer).with_projectile_range(range);
        let mut world = corridor("@....A.D")
            .with_tuning(archer.with_enemy(EnemyKind::Archer, own))
            .start();
        world.wait(60);
        world.player().health()
    });

    assert_eq!(healths, [10, 8]);
}

#[test]
fn an_arrow_can_be_jumped() {
    let mut world = field("..@....A.D").start();
    world.until_event(Input::NONE, ATTACKED);

    world.until_event(Input::JUMP, STOPPED);

    assert_eq!(world.player().health(), 10);
}

#[test]
fn the_warlock_s_spell_paralyses_for_its_time() {
    let mut world = corridor("@...W.D").start();

    world.until_event(Input::NONE, Event::Paralysed { by: FIRST });
    assert_eq!(world.player().activity().timer().unwrap().ticks_left(), 75);

    assert_eq!(world.until_event(Input::NONE, Event::ParalysisEnded), 75);
    assert!(world.tap(Input::JUMP).contains(&Event::Jumped));
}

#[test]
fn a_spell_from_behind_takes_the_shield_down() {
    let mut world = corridor("W...@.D").start();

    world.until_event(Input::BLOCK, Event::Paralysed { by: FIRST });

    assert_eq!(world.events()[1], Event::ShieldLowered);
}

#[rstest]
#[case(120)]
#[case(3)]
fn a_paralysis_is_not_prolonged_and_an_immunity_follows(#[case] immunity: u16) {
    let barrage = tuned(EnemyKind::Warlock, |warlock| {
        warlock
            .with_damage(0)
            .with_wind_up_ticks(1)
            .with_recovery_ticks(1)
    });
    let tuning = barrage
        .with_invulnerability_ticks(0)
        .with_knock_back(0)
        .with_immunity_ticks(immunity);
    let mut world = corridor("@...W.D").with_tuning(tuning).start();
    let paralysed = Event::Paralysed { by: FIRST };
    world.until_event(Input::NONE, paralysed);

    assert_eq!(world.until_event(Input::NONE, Event::ParalysisEnded), 75);
    assert_eq!(
        world.until_event(Input::NONE, paralysed),
        u32::from(immunity)
    );
    assert_eq!(world.player().health(), 10);
}

#[test]
fn a_level_can_make_one_enemy_a_boss() {
    let boss = EnemyTuning::of(EnemyKind::Giant)
        .with_health(50)
        .with_damage(7)
        .with_powerful(false)
        .with_magic(Some(Magic::Paralysis { ticks: 20 }));
    let mut world = corridor("@G........G.D")
        .with_enemy_name(at(1, 0), "Ogre")
        .with_enemy_tuning(at(1, 0), boss)
        .start();
    assert_eq!(
        world
            .enemies()
            .map(|enemy| (enemy.post().name(), enemy.health()))
            .collect::<Vec<_>>(),
        [(Some("Ogre"), 50), (None, 14)]
    );

    world.until_event(Input::BLOCK, ATTACKED);
    assert_eq!(world.events(), [ATTACKED, Event::Blocked { enemy: FIRST }]);

    world.until_event(Input::NONE, ATTACKED);
    assert_eq!(
        world.events()[1..],
        [
            Event::Hurt {
                by: FIRST,
                damage: 7
            },
            Event::Paralysed { by: FIRST }
        ]
    );
}

#[rstest]
#[case("@G....D", 300, 48)]
#[case("@W....D", 200, 30)]
#[case("@A....D", 100, 30)]
fn cu17_main_a_defeated_enemy_dies_disappears_and_gives_its_points(
    #[case] row: &str,
    #[case] points: u32,
    #[case] dying: u32,
) {
    let mut world = corridor(row)
        .with_tuning(Tuning::default().with_sword_damage(99))
        .start();

    world.tick(Input::ATTACK);
    assert!(matches!(world.first_enemy().activity(), Activity::Dying(_)));
    assert_eq!(
        (world.statistics().score(), world.statistics().kills()),
        (points, 1)
    );

    world.hold(Input::RIGHT, 25);
    assert!(gap(&world) < 0, "the dying are not solid");

    assert_eq!(
        26 + world.until_event(Input::NONE, Event::EnemyVanished { enemy: FIRST }),
        dying
    );
    assert_eq!((world.enemies().count(), world.wait(60)), (0, vec![]));
}
