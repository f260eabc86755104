//! A world is stored as its level and its primary facts, and checked when it is loaded.

use super::flaw::{Flaw, Unsound, Who};
use super::mirror::{each, mirror, stored_as};
use super::{v1, v2};
use crate::platformer::world::aim::Dip;
use crate::platformer::world::body::Body;
use crate::platformer::world::enemy::{EnemyState, Phase};
use crate::platformer::world::item::Presence;
use crate::platformer::world::player::{PlayerState, Stance, Windows};
use crate::platformer::world::terrain::Terrain;
use crate::platformer::{ItemKind, Level, Projectile, ProjectileKind, Statistics, Tile, World};
use crate::transient::Transient;

stored_as!(versioned World => v2::World);

mirror!(struct PlayerState => v1::Player {
    body, run, health, stance, stored_power, active_power, ticks_left,
});
mirror!(struct Body => v1::Body { bounds, facing, grounded, fall, shove });
mirror!(enum Stance => v1::Stance {
    Free, Blocking, Swinging { swing, timer, chained }, Paralysed(timer), Dead(timer),
});
mirror!(struct Windows => v1::Windows { grace, jump_buffer, combo, invulnerability, immunity });
mirror!(struct EnemyState => v2::Enemy { body, health, phase, struck, memory });
mirror!(enum Phase => v1::Phase {
    Asleep, Standing, Walking, WindingUp(timer), Recovering(timer), Staggered(timer), Dying(timer),
    Gone,
});
mirror!(enum Presence => v1::Presence { Hidden, Lying, Taken });

impl From<World> for v2::World {
    fn from(world: World) -> Self {
        Self {
            level: world.level,
            held: world.held,
            player: world.player.into(),
            enemies: each(world.enemies),
            projectiles: each(world.projectiles),
            next_projectile: world.next_projectile,
            items: each(world.items),
            checkpoint: world.checkpoint,
            scene: world.scene,
            scenes_seen: world.scenes_seen,
            complete: world.complete,
            ticks: world.statistics.ticks,
            deaths: world.statistics.deaths,
            damage_taken: world.statistics.damage_taken,
        }
    }
}

impl TryFrom<v2::World> for World {
    type Error = Unsound;

    fn try_from(stored: v2::World) -> Result<Self, Unsound> {
        let projectiles = stored.projectiles.iter();
        let mut world = Self {
            projectiles: projectiles
                .map(|projectile| in_flight(projectile, &stored.level))
                .collect::<Result<_, _>>()?,
            level: stored.level,
            held: stored.held,
            player: stored.player.into(),
            enemies: each(stored.enemies),
            next_projectile: stored.next_projectile,
            items: each(stored.items),
            checkpoint: stored.checkpoint,
            scene: stored.scene,
            scenes_seen: stored.scenes_seen,
            at_door: false,
            complete: stored.complete,
            statistics: Statistics {
                ticks: stored.ticks,
                deaths: stored.deaths,
                damage_taken: stored.damage_taken,
                ..Statistics::default()
            },
            events: Transient::default(),
            queue: Transient::default(),
        };
        count_kills_and_keys(&mut world);
        world.check_parts()?;
        let contact = Terrain(world.level.map()).contact(world.player.body.bounds);
        world.at_door = world.player.is_alive() && contact.has(Tile::Door);
        world.check_ending()?;
        Ok(world)
    }
}

fn count_kills_and_keys(world: &mut World) {
    for (enemy, post) in world.enemies.iter().zip(world.level.enemies()) {
        if !enemy.is_alive() {
            world.statistics.count_kill(post.tuning().points());
        }
    }
    for (&presence, item) in world.items.iter().zip(world.level.items()) {
        if (presence, item.kind()) == (Presence::Taken, ItemKind::Key) {
            world.statistics.count_key();
        }
    }
}

impl From<Projectile> for v2::Projectile {
    fn from(projectile: Projectile) -> Self {
        Self {
            id: projectile.id,
            shooter: projectile.shooter,
            bounds: projectile.bounds,
            facing: projectile.facing,
            range_left: projectile.range_left,
            dip: projectile.dip.0,
        }
    }
}

fn in_flight(stored: &v2::Projectile, level: &Level) -> Result<Projectile, Unsound> {
    let kind = level
        .enemies()
        .get(stored.shooter.index())
        .and_then(|post| ProjectileKind::fired_by(post.kind()))
        .ok_or(Who::Projectile(stored.id).has(Flaw::NoShooter))?;
    Ok(Projectile {
        id: stored.id,
        kind,
        shooter: stored.shooter,
        bounds: stored.bounds,
        facing: stored.facing,
        range_left: stored.range_left,
        dip: Dip(stored.dip),
    })
}
