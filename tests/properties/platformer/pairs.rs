//! A host that only listens to events knows what is going on.

use std::collections::HashSet;

use kata_games::platformer::{Activity, EnemyId, Event, Power, ProjectileId, SceneId, World};

/// Something that one event begins and another ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Thing {
    Shield,
    Paralysis,
    Death,
    Power(Power),
    Scene(SceneId),
    Flight(ProjectileId),
    WindUp(EnemyId),
    Dying(EnemyId),
}

#[derive(Debug, PartialEq)]
pub struct Begun(HashSet<Thing>);

impl Begun {
    pub fn in_a(world: &World) -> Self {
        let his = match world.player().activity() {
            Activity::Blocking => Some(Thing::Shield),
            Activity::Paralysed(_) => Some(Thing::Paralysis),
            Activity::Dying(_) => Some(Thing::Death),
            _ => None,
        };
        let power = world
            .player()
            .active_power()
            .map(|(power, _)| Thing::Power(power));
        let scene = world.scene().map(|(scene, _)| Thing::Scene(scene));
        let flights = world
            .projectiles()
            .iter()
            .map(|shot| Thing::Flight(shot.id()));
        let theirs = world.enemies().filter_map(|enemy| match enemy.activity() {
            Activity::WindingUp(_) => Some(Thing::WindUp(enemy.id())),
            Activity::Dying(_) => Some(Thing::Dying(enemy.id())),
            _ => None,
        });
        Self(
            [his, power, scene]
                .into_iter()
                .flatten()
                .chain(flights)
                .chain(theirs)
                .collect(),
        )
    }

    /// Takes in a tick's events, which must tell all that the world shows.
    pub fn follow(&mut self, world: &World) {
        for &event in world.events() {
            self.interrupt_wind_ups(event, world);
            if let Some(thing) = ends(event) {
                assert!(self.0.remove(&thing), "{event:?} ends nothing");
            }
            if let Some(thing) = begins(event) {
                assert!(self.0.insert(thing), "{event:?} comes twice");
            }
        }
        assert_eq!(*self, Self::in_a(world), "after {:?}", world.events());
    }

    fn interrupt_wind_ups(&mut self, event: Event, world: &World) {
        let staggers =
            |id: EnemyId| world.level().enemies()[id.index()].tuning().stagger_ticks() > 0;
        self.0.retain(|&thing| match (thing, event) {
            (Thing::WindUp(_), Event::Respawned { .. }) => false,
            (Thing::WindUp(id), Event::EnemyDefeated { enemy, .. }) => id != enemy,
            (Thing::WindUp(id), Event::EnemyHurt { enemy, .. }) => id != enemy || !staggers(id),
            _ => true,
        });
    }
}

fn begins(event: Event) -> Option<Thing> {
    Some(match event {
        Event::ShieldRaised => Thing::Shield,
        Event::Paralysed { .. } => Thing::Paralysis,
        Event::Died { .. } => Thing::Death,
        Event::PowerActivated { power } => Thing::Power(power),
        Event::SceneStarted { scene } => Thing::Scene(scene),
        Event::ProjectileFired { projectile, .. } => Thing::Flight(projectile),
        Event::EnemyWoundUp { enemy } => Thing::WindUp(enemy),
        Event::EnemyDefeated { enemy, .. } => Thing::Dying(enemy),
        _ => return None,
    })
}

fn ends(event: Event) -> Option<Thing> {
    Some(match event {
        Event::ShieldLowered => Thing::Shield,
        Event::ParalysisEnded => Thing::Paralysis,
        Event::Respawned { .. } => Thing::Death,
        Event::PowerEnded { power } => Thing::Power(power),
        Event::SceneEnded { scene } => Thing::Scene(scene),
        Event::ProjectileStopped { projectile } => Thing::Flight(projectile),
        Event::EnemyAttacked { enemy } | Event::EnemyHeldFire { enemy } => Thing::WindUp(enemy),
        Event::EnemyVanished { enemy } => Thing::Dying(enemy),
        _ => return None,
    })
}
