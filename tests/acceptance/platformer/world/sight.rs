//! Enemies look before they wake or shoot, and aim.

use kata_games::platformer::{Activity, EnemyKind, Event, Input, ProjectileId, TILE, World};
use rstest::rstest;

use super::stage::{FIRST, Playing, Start, corridor, field, level, tuned};

const WOUND_UP: Event = Event::EnemyWoundUp { enemy: FIRST };
const ATTACKED: Event = Event::EnemyAttacked { enemy: FIRST };
const STOPPED: Event = Event::ProjectileStopped {
    projectile: ProjectileId::new(0),
};

fn sleeps(world: &World) -> bool {
    world.first_enemy().activity() == Activity::Asleep
}

#[rstest]
#[case::a_wall("@.#..A.D\n########")]
#[case::a_wall_on_the_left("G#@D\n####")]
#[case::its_floor("...W.\n#####\n@...D\n#####")]
#[case::its_floor_straight_above("W.\n##\n@D\n##")]
#[case::his_floor("@...D\n#####\n...W.\n#####")]
#[case::two_corners_that_meet("#A\n@#\n#D")]
fn pr_1_an_enemy_does_not_wake_behind(#[case] map: &str) {
    let mut world = level(map).start();

    assert_eq!(world.wait(200), []);
    assert!(sleeps(&world));
}

#[rstest]
#[case::open_ground("@....G.D\n########")]
#[case::a_platform("...G.\n=====\n@...D\n#####")]
#[case::the_edge_of_its_step("......A\n@.D.###\n#######")]
fn pr_1_an_enemy_wakes_with_a_line_of_sight_across(#[case] map: &str) {
    let mut world = level(map).start();

    world.wait(1);

    assert!(!sleeps(&world));
}

#[test]
fn pr_1_it_does_not_see_further_than_the_waking_distance() {
    let mut world = corridor("@.........G.D").start();

    world.wait(1);

    assert!(sleeps(&world));
}

#[test]
fn pr_1_once_awake_it_follows_him_for_three_seconds_and_does_not_shoot() {
    let slow = tuned(EnemyKind::Archer, |archer| {
        archer.with_speed(1).with_reach(4000)
    });
    let mut world = field("@#....A.D").with_tuning(slow).start();
    world.until(Input::JUMP, |world| !sleeps(world));
    world.until_event(Input::NONE, Event::Landed);
    let x = world.first_enemy().bounds().left;

    assert_eq!(world.wait(170), []);
    assert_eq!(world.first_enemy().bounds().left, x - 170);
    assert!(world.until(Input::NONE, sleeps) <= 11);
}

#[test]
fn pr_1_it_follows_him_beyond_the_waking_distance_for_exactly_that_long() {
    let slow = tuned(EnemyKind::Giant, |giant| giant.with_speed(1));
    let mut world = corridor("G.......@.......D").with_tuning(slow).start();
    world.until(Input::RIGHT, |world| {
        world.x() - world.first_enemy().bounds().right >= 8 * TILE
    });
    world.hold(Input::RIGHT, 10);

    assert_eq!(10 + world.until(Input::NONE, sleeps), 180);
}

#[test]
fn pr_1_it_holds_its_fire_if_he_takes_cover_while_it_winds_up() {
    let mut world = field("@#...A#D").start();
    world.until_event(Input::JUMP, WOUND_UP);

    let events = world.wait(200);

    assert_eq!(
        events,
        [Event::Landed, Event::EnemyHeldFire { enemy: FIRST }]
    );
}

#[rstest]
#[case::a_step_up(".....A.\n@.D####\n#######")]
#[case::a_step_up_on_the_left("A......\n###..@D\n#######")]
#[case::a_step_down("@.D....\n##...A#\n#######")]
#[case::back_from_a_ledge(".....A..\n....####\nD@......\n########")]
#[case::at_the_foot_of_its_step("....A\nD@###\n#####")]
#[case::a_platform_straight_above("A.\n=.\n..\n@D\n##")]
#[case::straight_below("@D\n==\n..\nA#\n##")]
fn pr_3_one_that_shoots_is_a_threat_from(#[case] map: &str, #[values("A", "W")] kind: &str) {
    let mut world = level(&map.replace('A', kind)).start();

    world.wait(240);

    assert_ne!(world.statistics().damage_taken(), 0);
}

#[rstest]
#[case(".=...../..###../#.DA.#./@=#=.../#######", Input::RIGHT, 6)]
#[case("=#@#...==./..=.....D./......=.W./##########", Input::RIGHT, 3)]
#[case("D...#@./.....=./......./......./...W.../#######", Input::LEFT, 5)]
fn pr_3_no_shot_at_one_who_stands_still_is_lost_on_a_corner(
    #[case] map: &str,
    #[case] way: Input,
    #[case] steps: u32,
) {
    let mut world = level(&map.replace('/', "\n")).start();
    world.hold(way, steps);

    world.until_event(Input::NONE, STOPPED);

    assert_ne!(world.player().health(), 10);
}

#[test]
fn pr_3_it_comes_closer_if_its_shot_would_fall_short() {
    let weak = tuned(EnemyKind::Warlock, |warlock| {
        warlock.with_projectile_range(5632)
    });
    let map = "......W.\n========\n........\n........\n@......D\n########";
    let mut world = level(map).with_tuning(weak).start();

    world.until_event(Input::NONE, STOPPED);

    assert_eq!(world.player().health(), 9);
}

const SNIPER: &str = "
    .........
    .......A.
    .......=.
    .........
    ...@....D
    #########
";

#[rstest]
fn pr_3_an_aimed_shot_flies_straight_at_its_usual_speed(#[values(1, 200)] speed: u16) {
    let archer = tuned(EnemyKind::Archer, |archer| {
        archer
            .with_projectile_speed(speed)
            .with_recovery_ticks(9000)
    });
    // From the middle of its bow to the middle of him it is four tiles across and three down.
    let mut world = level(SNIPER)
        .with_tuning(
            archer
                .with_braking(192)
                .with_acceleration(192)
                .with_run_speed(192),
        )
        .start();
    world.tick(Input::LEFT);
    world.until_event(Input::NONE, ATTACKED);
    let from = world.projectiles()[0].bounds();

    world.wait((2000 / speed).into());

    let arrow = world.projectiles()[0];
    let flown = (
        arrow.bounds().left - from.left,
        arrow.bounds().top - from.top,
    );
    assert_eq!(flown, (-1600, 1200));
    assert_eq!(arrow.direction(), (-13107, 9830));
}

#[rstest]
fn pr_3_an_aimed_shot_keeps_to_one_line_at_any_speed(#[values(7, 700, 2100)] speed: u16) {
    let [slowest, faster] = [1, speed].map(|speed| {
        let archer = tuned(EnemyKind::Archer, |archer| {
            archer
                .with_projectile_speed(speed)
                .with_recovery_ticks(9000)
        });
        let mut world = level(SNIPER).with_tuning(archer).start();
        world.until_event(Input::NONE, ATTACKED);
        world.wait((2100 / speed - 1).into()); // It flew in that tick too.
        world.projectiles()[0].bounds()
    });

    assert_eq!(faster, slowest);
}

#[test]
fn pr_3_on_level_ground_it_shoots_level() {
    let mut world = corridor("@....A.D").start();
    world.until_event(Input::NONE, ATTACKED);

    assert_eq!(world.projectiles()[0].direction(), (-16384, 0));
}

#[test]
fn pr_3_the_shield_meets_an_aimed_shot() {
    let mut world = level(SNIPER).start();

    world.until_event(Input::BLOCK, STOPPED);

    assert_eq!(world.events(), [Event::Blocked { enemy: FIRST }, STOPPED]);
}

#[rstest]
#[case::at_the_floor("#########", 4)]
#[case::below_the_level("####=####", 5)]
fn pr_3_a_shot_that_he_dodges_stops(#[case] floor: &str, #[case] row: i32) {
    let map = format!("....A....\n....=....\n.........\n....@...D\n{floor}");
    let mut world = level(&map).start();
    world.until_event(Input::NONE, ATTACKED);
    let mut last = world.projectiles()[0];

    while let [arrow] = *world.projectiles() {
        last = arrow;
        world.tick(Input::LEFT);
    }

    assert_eq!(world.player().health(), 10);
    assert_eq!((last.bounds().top + 512) / TILE, row);
}

#[test]
fn pr_3_it_does_not_turn_to_aim_at_him_once_he_is_past() {
    let mut world = level("..A...\n..=...\n.@...D\n######").start();
    world.until_event(Input::NONE, WOUND_UP);

    world.until_event(Input::RIGHT, ATTACKED);

    assert_eq!(world.projectiles()[0].direction(), (-16384, 0));
}
