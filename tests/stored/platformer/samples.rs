//! What a release stored of levels and worlds. Between them the samples have every variant.

use kata_games::platformer::{
    Ability, Action, Cause, Challenge, EnemyId, EnemyKind, EnemyTuning, Event, Facing, Input,
    ItemId, Level, Magic, Position, Power, ProjectileId, Rect, Scene, SceneId, Sign, Span,
    Statistics, Swing, Text, Timer, Tuning, World, Zone,
};
use kata_games::{Checksum, Replay};
use serde::{Deserialize, Serialize};

use super::saving::assert_round_trip;
use super::stage::{FIRST, Playing, SECOND, at, level};
use crate::sample::sample;

/// Each setting has a number of its own, so that no two can change places unseen.
fn numbered<T>(usual: T, names: &[&str], with: fn(T, &str, u16) -> Option<T>) -> T {
    let numbers = names.iter().zip(1001..);
    numbers.fold(usual, |all, (name, number)| {
        with(all, name, number).unwrap()
    })
}

fn arena() -> Level {
    level(
        "
        ......k.....k...........k...
        ..........===...............
        W..@oock..A..G.D..........^A
        ############################
    ",
    )
    .with_id("arena")
    .with_title("La arena")
    .with_story(Text::from("Beware the ").red("Keeper"))
    .with_tuning(Tuning::default().with_health(12))
    .with_keys_needed(1)
    .with_orb(at(4, 2), Power::new(Ability::Defence).with_ticks(90))
    .with_enemy_name(at(13, 2), "Keeper")
    .with_enemy_tuning(at(13, 2), EnemyTuning::of(EnemyKind::Giant).with_health(6))
    .with_challenge(at(6, 0), Challenge::Reach(at(8, 2).into()))
    .with_challenge(at(12, 0), Challenge::Defeat("Keeper".into()))
    .with_challenge(at(24, 0), Challenge::DefeatAll)
    .with_scene(Scene::new("Halt!").with_zone(at(8, 2)).with_ticks(9))
    .with_scene(Scene::new("Hush.").with_name("hush"))
    .with_sign(Zone::new(at(2, 1), at(3, 2)), "Go right.")
    .build()
    .unwrap()
}

/// Every type that can be stored alone, but for a world and an event.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Values {
    level: Level,
    tunings: (Tuning, EnemyTuning),
    kinds: [EnemyKind; 3],
    magic: Magic,
    abilities: [Ability; 4],
    power: Power,
    challenges: [Challenge; 3],
    story: (Scene, Sign, Text, Span),
    places: (Position, Zone, Rect),
    ids: (EnemyId, ItemId, SceneId, ProjectileId),
    input: Input,
    actions: [Action; 2],
    facings: [Facing; 2],
    swings: [Swing; 2],
    causes: [Cause; 3],
    timer: Timer,
    statistics: Statistics,
}

fn values() -> Values {
    let mut world = World::new(arena());
    world.until(Input::RIGHT, |world| world.scene().is_some());
    world.wait(2);
    let (zone, text) = (Zone::new(at(1, 2), at(3, 4)), arena().story().clone());
    let giant = EnemyTuning::of(EnemyKind::Giant);
    Values {
        level: arena(),
        tunings: (
            numbered(Tuning::default(), Tuning::SETTINGS, Tuning::with_setting),
            numbered(giant, EnemyTuning::SETTINGS, EnemyTuning::with_setting),
        ),
        kinds: [EnemyKind::Giant, EnemyKind::Warlock, EnemyKind::Archer],
        magic: Magic::Paralysis { ticks: 30 },
        abilities: [
            Ability::Speed,
            Ability::Jump,
            Ability::Attack,
            Ability::Defence,
        ],
        power: Power::new(Ability::Jump).with_ticks(45),
        challenges: [
            Challenge::Reach(zone),
            Challenge::Defeat("Keeper".into()),
            Challenge::DefeatAll,
        ],
        story: (
            Scene::new("Halt!").with_zone(zone).with_name("halt"),
            arena().signs()[0].clone(),
            text.clone(),
            text.spans()[1].clone(),
        ),
        places: (at(5, 6), zone, zone.into()),
        ids: (
            SECOND,
            ItemId::from_index(2),
            SceneId::from_index(3),
            ProjectileId::new(4),
        ),
        input: Input::LEFT | Input::CONFIRM,
        actions: [
            Action::Tick(Input::JUMP),
            Action::StartScene(SceneId::from_index(1)),
        ],
        facings: [Facing::Left, Facing::Right],
        swings: [Swing::First, Swing::Second],
        causes: [Cause::Wounds, Cause::Spikes, Cause::Fall],
        timer: world.scene().unwrap().1,
        statistics: world.statistics(),
    }
}

#[rustfmt::skip]
fn events() -> Vec<Event> {
    let (enemy, by, item) = (FIRST, SECOND, ItemId::from_index(2));
    let (scene, projectile) = (SceneId::from_index(3), ProjectileId::new(4));
    let (power, replaced) = (Power::new(Ability::Attack), Some(Power::new(Ability::Speed)));
    vec![
        Event::Jumped,
        Event::Landed,
        Event::Swung { swing: Swing::Second },
        Event::ShieldRaised,
        Event::ShieldLowered,
        Event::Blocked { enemy },
        Event::Hurt { by, damage: 5 },
        Event::Paralysed { by },
        Event::ParalysisEnded,
        Event::Died { cause: Cause::Fall },
        Event::Respawned { at: at(6, 7) },
        Event::CheckpointReached { checkpoint: item },
        Event::OrbPickedUp { orb: item, power, replaced },
        Event::PowerActivated { power },
        Event::PowerEnded { power },
        Event::KeyRevealed { key: item },
        Event::KeyTaken { key: item },
        Event::DoorOpened,
        Event::DoorFoundLocked { keys_missing: 8 },
        Event::Completed,
        Event::SceneStarted { scene },
        Event::SceneEnded { scene },
        Event::EnemyWoundUp { enemy },
        Event::EnemyAttacked { enemy },
        Event::EnemyHurt { enemy, damage: 9 },
        Event::EnemyDefeated { enemy, cause: Cause::Spikes, points: 10 },
        Event::EnemyVanished { enemy },
        Event::ProjectileFired { projectile, by },
        Event::ProjectileStopped { projectile },
    ]
}

#[test]
fn every_version_1_value_opens_whole() {
    assert_eq!(sample::<Values>(1, "platformer-values"), values());
    assert_round_trip(&values());
}

#[test]
fn every_version_1_event_opens_whole() {
    assert_eq!(sample::<Vec<Event>>(1, "platformer-every-event"), events());
}

#[test]
fn version_1_worlds_in_every_state_open_whole() {
    let worlds: Vec<World> = sample(1, "platformer-worlds");

    assert!(worlds.iter().all(|world| *world.level() == arena()));
    let checksums: Vec<u64> = worlds.iter().map(World::checksum).collect();
    assert_eq!(
        checksums,
        [
            0x8654_9b2d_87d7_0a4f,
            0x878f_3c38_7767_ff5a,
            0x9192_6775_223b_d26a,
            0xd649_9bac_faff_d23e,
            0xb28f_fa52_97ec_fa4b,
            0xb3d3_c523_11b3_631a,
            0x028f_d295_a08b_da7f,
            0x9c61_3607_5fe6_9145
        ]
    );
}

#[test]
fn the_values_that_version_2_adds_open_whole() {
    #[derive(Debug, PartialEq, Deserialize)]
    enum Edition {
        First,
        Second,
    }
    let (_, held_fire): ([Edition; 2], Event) = sample(2, "platformer-values");

    assert_eq!(held_fire, Event::EnemyHeldFire { enemy: SECOND });
}

/// He is being thrown off a head, both enemies have him in mind, and an aimed arrow is on its way.
#[test]
fn a_version_2_world_and_its_replay_open_whole() {
    let world: World = sample(2, "platformer-game");
    let replay: Replay<World> = sample(2, "platformer-replay");

    assert_eq!(world.checksum(), 0x1088_5765_b78c_9cb6);
    assert_eq!(world.projectiles()[0].direction(), (-15_492, 5331));
    assert_eq!(replay.verify(), Ok(()));
    assert_eq!(replay.game_after(59), Some(world));
    assert!(replay.game().is_complete());
}
