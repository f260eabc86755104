//! The actions from which a host makes coins, hearts, springs and gates.

use kata_games::platformer::{
    Action, Activity, Cause, Condition, Error, Event, Input, ProjectileId, Scene, SceneId, TILE,
    Tile, World,
};
use kata_games::{Checksum, Play};
use rstest::rstest;

use super::stage::{FIRST, Playing, Start, at, corridor, dummies, field, level};

/// Applies an action, which must take no time, and gives its events.
#[track_caller]
fn act(world: &mut World, action: Action) -> Vec<Event> {
    let ticks = world.statistics().ticks();
    world.apply(&action).unwrap();
    assert_eq!(world.statistics().ticks(), ticks);
    world.events().to_vec()
}

fn set(world: &mut World, x: u16, y: u16, tile: Tile) -> Vec<Event> {
    let mut events = act(world, Action::SetTile(at(x, y), tile));
    assert_eq!(events.remove(0), Event::TileChanged { at: at(x, y), tile });
    events
}

#[test]
fn the_score_goes_up_as_far_as_it_can() {
    let mut world = corridor("@.D").start();

    assert_eq!(
        act(&mut world, Action::AddScore(50)),
        [Event::ScoreAdded { points: 50 }]
    );
    assert_eq!(
        act(&mut world, Action::AddScore(u32::MAX)),
        [Event::ScoreAdded {
            points: u32::MAX - 50
        }]
    );
    assert_eq!(world.statistics().score(), u32::MAX);
}

#[test]
fn healing_stops_at_full_health() {
    let mut world = corridor("@.D").start();
    act(&mut world, Action::Hurt(4));

    assert_eq!(
        act(&mut world, Action::Heal(3)),
        [Event::Healed { health: 3 }]
    );
    assert_eq!(
        act(&mut world, Action::Heal(u16::MAX)),
        [Event::Healed { health: 1 }]
    );
    assert_eq!(world.player().health(), 10);
}

#[test]
fn hurt_passes_the_shield_and_does_not_knock_him_back() {
    let mut world = corridor(".@.D").start();
    world.tick(Input::BLOCK);
    let x = world.x();

    assert_eq!(
        act(&mut world, Action::Hurt(2)),
        [Event::HurtByHost { damage: 2 }]
    );

    assert_eq!(world.hold(Input::BLOCK, 10), []);
    assert_eq!(
        (
            world.x(),
            world.player().health(),
            world.statistics().damage_taken()
        ),
        (x, 8, 2)
    );
}

#[test]
fn hurt_can_kill_and_that_ends_a_scene() {
    let mut world = corridor("@.D").with_scene(Scene::new("Hush.")).start();
    let scene = SceneId::from_index(0);
    act(&mut world, Action::StartScene(scene));

    assert_eq!(
        act(&mut world, Action::Hurt(99)),
        [
            Event::HurtByHost { damage: 10 },
            Event::SceneEnded { scene },
            Event::Died {
                cause: Cause::Wounds
            }
        ]
    );
    assert_eq!(world.wait(60), [Event::Respawned { at: at(0, 0) }]);
}

#[rstest]
fn a_launch_is_not_cut_short_by_the_jump_button(#[values(0, 3, 60)] ticks_held: u32) {
    let mut world = field("@.D").start();
    let [full_jump, hop] = [60, 1].map(|ticks| world.clone().jump_height(ticks));

    act(&mut world, Action::Launch { x: 0, y: -300 });

    assert_eq!(world.jump_height(ticks_held), full_jump);
    world.wait(10);
    assert_eq!(world.jump_height(1), hop, "the next jump is his own");
}

#[test]
fn a_launch_lowers_the_shield_and_sets_his_speed() {
    let mut world = field("@.D").start();
    world.tick(Input::BLOCK);

    assert_eq!(
        act(
            &mut world,
            Action::Launch {
                x: 200,
                y: i32::MIN
            }
        ),
        [Event::ShieldLowered, Event::Launched { x: 200, y: -65_535 }]
    );
    assert_eq!(world.player().velocity(), (200, -65_535));
}

#[rstest]
fn a_launch_skips_no_wall_at_any_speed(
    #[values((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1))] way: (i32, i32),
    #[values(1500, i32::MAX)] speed: i32,
) {
    let mut world = level(".....\n..#..\n.#@#D\n..#..\n#####").start();

    act(
        &mut world,
        Action::Launch {
            x: way.0 * speed,
            y: way.1 * speed,
        },
    );

    world.wait(5);
    assert_eq!(world.player().tile(), at(2, 2));
}

#[test]
fn a_teleport_puts_him_in_a_tile_at_rest() {
    let mut world = field("@....D").start();
    world.hold(Input::RIGHT | Input::JUMP, 5);

    act(&mut world, Action::Teleport(at(3, 1)));

    assert_eq!(
        (world.player().tile(), world.player().velocity()),
        (at(3, 1), (0, 0))
    );
    assert_eq!(world.condition(), Condition::Airborne);
}

#[rstest]
#[case::spikes(1, Event::Died { cause: Cause::Spikes })]
#[case::a_shut_door(2, Event::DoorFoundLocked { keys_missing: 1 })]
fn he_meets_at_once_what_he_is_teleported_to(#[case] x: u16, #[case] event: Event) {
    let mut world = corridor("@^Dk").start();

    assert_eq!(act(&mut world, Action::Teleport(at(x, 0)))[1..], [event]);
}

#[test]
fn a_tile_changes_in_that_world_only() {
    let before = corridor("@.#.D").start();
    let mut world = before.clone();

    set(&mut world, 2, 0, Tile::Air);

    assert_eq!(
        (world.to_string(), before.to_string()),
        ("@...D\n#####\n".into(), "@.#.D\n#####\n".into())
    );
    assert_eq!(world.tiles().nth(2), Some((at(2, 0), Tile::Air)));
    assert_eq!(world.level().map().tile(at(2, 0)), Some(Tile::Solid));
    assert_ne!(world.checksum(), before.checksum());
    world.until(Input::RIGHT, World::is_complete);
}

#[test]
fn a_change_that_is_undone_leaves_no_trace() {
    let before = corridor("@.#.D").start();
    let mut world = before.clone();

    set(&mut world, 2, 0, Tile::Spikes);
    set(&mut world, 2, 0, Tile::Solid);

    assert_eq!((world.checksum(), world), (before.checksum(), before));
}

#[test]
fn even_a_sleeping_enemy_falls_when_its_floor_goes() {
    let mut world = corridor("@#G.D").start();

    set(&mut world, 2, 1, Tile::Air);

    assert_eq!(world.first_enemy().activity(), Activity::Falling);
    world.until(Input::NONE, |world| world.statistics().kills() == 1);
}

#[test]
fn new_spikes_kill_at_once_and_the_dying_give_way_to_a_solid() {
    let mut world = corridor("@....G.D").start();
    world.until(Input::RIGHT, |world| {
        world.first_enemy().bounds().left < 4 * TILE + 500
    });
    let him = world.player().tile();

    assert!(matches!(
        set(&mut world, 4, 0, Tile::Spikes)[..],
        [Event::EnemyDefeated {
            cause: Cause::Spikes,
            ..
        }]
    ));
    assert_eq!(
        set(&mut world, 4, 0, Tile::Solid),
        [Event::EnemyVanished { enemy: FIRST }]
    );
    assert_eq!(
        set(&mut world, him.x, 0, Tile::Spikes),
        [Event::Died {
            cause: Cause::Spikes
        }]
    );
}

#[test]
fn a_new_solid_stops_the_arrow_in_it() {
    let mut world = corridor("@....A.D").start();
    let is_halfway = |world: &World| {
        world
            .projectiles()
            .iter()
            .any(|it| it.bounds().left < 3 * TILE)
    };
    world.until(Input::NONE, is_halfway);

    let projectile = ProjectileId::new(0);
    assert_eq!(
        set(&mut world, 2, 0, Tile::Solid),
        [Event::ProjectileStopped { projectile }]
    );
}

#[rstest]
fn he_never_restarts_over_a_deadly_drop(#[values(Tile::Air, Tile::Spikes)] trap: Tile) {
    let mut world = corridor("@.D").start();
    set(&mut world, 0, 1, trap);

    world.until_event(Input::NONE, Event::Respawned { at: at(0, 0) });

    assert_eq!(
        world.events()[0],
        Event::TileChanged {
            at: at(0, 1),
            tile: Tile::Solid
        }
    );
    assert_eq!(world.wait(200), []);
}

#[rstest]
#[case(Action::Teleport(at(9, 0)), "(9, 0) is outside the map")]
#[case(
    Action::Teleport(at(0, 1)),
    "the player cannot be put at (0, 1): it is solid"
)]
#[case(Action::Teleport(at(5, 0)), "enemy 1 is in the way at (5, 0)")]
#[case(Action::SetTile(at(0, 2), Tile::Air), "(0, 2) is outside the map")]
#[case(
    Action::SetTile(at(1, 0), Tile::Solid),
    "the player is in the way at (1, 0)"
)]
#[case(
    Action::SetTile(at(4, 0), Tile::Solid),
    "enemy 1 is in the way at (4, 0)"
)]
#[case(
    Action::SetTile(at(3, 0), Tile::Key),
    "a tile can become '.', '#', '=' or '^', and not 'k'"
)]
#[case(
    Action::SetTile(at(0, 0), Tile::Solid),
    "(0, 0) cannot change: the map has '@' there, which is not terrain"
)]
#[case(
    Action::SetTile(at(7, 0), Tile::Air),
    "(7, 0) cannot change: the map has 'D' there, which is not terrain"
)]
fn a_refusal_names_its_cause_and_changes_nothing(#[case] action: Action, #[case] cause: &str) {
    let mut world = corridor("@....G.D").start();
    world.hold(Input::RIGHT, 10);
    let before = world.clone();

    assert_eq!(world.apply(&action).unwrap_err().to_string(), cause);
    assert_eq!(world, before);
}

#[test]
fn while_he_is_dead_only_the_world_around_him_can_change() {
    let mut world = corridor("@.G.D").with_tuning(dummies()).start();
    act(&mut world, Action::Hurt(10));

    for action in [
        Action::Heal(1),
        Action::Hurt(1),
        Action::Launch { x: 0, y: -1 },
        Action::Teleport(at(1, 0)),
    ] {
        assert_eq!(world.apply(&action), Err(Error::Dead));
    }
    act(&mut world, Action::AddScore(1));
    assert_eq!(set(&mut world, 1, 0, Tile::Spikes), []);
}
