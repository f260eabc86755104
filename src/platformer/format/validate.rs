//! What holds in every world that play can reach, and so must hold in one that is loaded.

use std::fmt;
use std::ops::RangeInclusive;

use crate::platformer::level::Goal;
use crate::platformer::world::{
    Body, BodySize, MEMORY_TICKS, MarkerState, Phase, Presence, STRIDE, Slope, Stance, TOP_SPEED,
};
use crate::platformer::{
    EnemyId, EnemyPost, Item, ItemId, ItemKind, Level, Magic, Position, Power, Projectile,
    ProjectileId, Rect, TILE, Tile, Timer, World,
};

/// Counts come first, as the other checks index the lists.
pub(super) fn parts(world: &World) -> Result<(), Invalid> {
    check_counts(world).map_err(|flaw| Who::World.has(flaw))?;
    check_player(world).map_err(|flaw| Who::Player.has(flaw))?;
    for post in world.level.enemies() {
        check_enemy(world, post).map_err(|flaw| Who::Enemy(post.id()).has(flaw))?;
    }
    check_projectiles(world)?;
    check_items(world)?;
    check_scene_in_play(world).map_err(|flaw| Who::Scene.has(flaw))
}

/// Apart from the rest, as a world learns whether he is at the door only once its parts are sound.
pub(super) fn ending(world: &World) -> Result<(), Invalid> {
    if world.complete && !world.is_in_open_door() {
        return Err(Who::World.has(Flaw::NotAtTheDoor));
    }
    Ok(())
}

pub(super) fn changed_tile(level: &Level, at: Position, tile: Tile) -> Result<(), Invalid> {
    let was_terrain = level.map().tile(at).is_some_and(Tile::is_terrain);
    ensure(was_terrain && tile.is_terrain(), Flaw::NotTerrain)
        .map_err(|flaw| Who::Tile(at).has(flaw))
}

fn check_counts(world: &World) -> Result<(), Flaw> {
    let level = &world.level;
    for (what, found, expected) in [
        ("enemies", world.enemies.len(), level.enemies().len()),
        ("items", world.items.len(), level.items().len()),
        ("markers", world.markers.len(), level.markers().len()),
        ("scenes", world.scenes_seen.len(), level.scenes().len()),
    ] {
        if found != expected {
            return Err(Flaw::Miscounted {
                what,
                found,
                expected,
            });
        }
    }
    Ok(())
}

fn check_player(world: &World) -> Result<(), Flaw> {
    let (player, tuning) = (&world.player, world.level.tuning());
    check_bounds(world, player.body.bounds, BodySize::PLAYER)?;
    check_contact(world, player.body.bounds, player.is_alive())?;
    // An enemy that throws him off its head shoves him this far at most.
    let throw = TILE + BodySize::PLAYER.width;
    check_shove(player.body, throw.max(tuning.knock_back().into()))?;
    ensure_within("fall", player.body.fall, -TOP_SPEED, TOP_SPEED)?;
    ensure_within("run", player.run, -TOP_SPEED, TOP_SPEED)?;
    ensure_within("health", player.health, 0, tuning.health())?;
    let is_in_a_marker = world.markers.contains(&MarkerState::Inside);
    ensure(player.is_alive() || !is_in_a_marker, Flaw::DeadInAMarker)?;
    check_stance(world)?;
    check_countdowns(world)?;
    check_powers(world)
}

fn check_stance(world: &World) -> Result<(), Flaw> {
    let (player, tuning) = (&world.player, world.level.tuning());
    let is_dead = matches!(player.stance, Stance::Dead(_));
    ensure(is_dead != player.is_alive(), Flaw::NeitherDeadNorAlive)?;
    match player.stance {
        Stance::Free => Ok(()),
        Stance::Blocking => ensure(player.body.grounded, Flaw::WrongFooting),
        Stance::Swinging { swing, timer, .. } => check_duration(timer, swing.ticks(tuning)),
        Stance::Dead(timer) => check_duration(timer, tuning.respawn_ticks()),
        Stance::Paralysed(timer) => {
            let ticks = timer.ticks_total();
            let casts_it =
                |post: &EnemyPost| post.tuning().magic() == Some(Magic::Paralysis { ticks });
            let has_a_caster = world.level.enemies().iter().any(casts_it);
            ensure(has_a_caster, Flaw::WrongDuration(ticks))
        }
    }
}

fn check_countdowns(world: &World) -> Result<(), Flaw> {
    let (left, tuning) = (world.player.ticks_left, world.level.tuning());
    for (what, ticks, most) in [
        ("grace", left.grace, tuning.grace_ticks()),
        ("jump_buffer", left.jump_buffer, tuning.jump_buffer_ticks()),
        ("combo", left.combo, tuning.combo_window_ticks()),
        (
            "invulnerability",
            left.invulnerability,
            tuning.invulnerability_ticks(),
        ),
        ("immunity", left.immunity, tuning.immunity_ticks()),
    ] {
        ensure_within(what, ticks, 0, most)?;
    }
    Ok(())
}

fn check_powers(world: &World) -> Result<(), Flaw> {
    let check_earned = |power: Power| {
        let mut items = world.level.items().iter().zip(&world.items);
        let earned = items.any(|(item, &presence)| {
            (item.kind(), presence) == (ItemKind::Orb(power), Presence::Taken)
        });
        ensure(earned, Flaw::UnearnedPower)
    };
    world.player.stored_power.map_or(Ok(()), check_earned)?;
    world.player.active_power.map_or(Ok(()), |(power, timer)| {
        check_earned(power)?;
        check_duration(timer, power.ticks())
    })
}

fn check_enemy(world: &World, post: &EnemyPost) -> Result<(), Flaw> {
    let (enemy, tuning) = (&world.enemies[post.id()], post.tuning());
    let body = enemy.body;
    check_bounds(world, body.bounds, BodySize::of(post.kind()))?;
    if enemy.phase != Phase::Gone {
        check_contact(world, body.bounds, enemy.is_alive())?;
    }
    check_shove(body, tuning.knock_back().into())?;
    ensure_within("fall", body.fall, 0, world.level.tuning().fall_speed())?;
    ensure_within("health", enemy.health, 0, tuning.health())?;
    ensure_within("memory", enemy.memory, 0, MEMORY_TICKS)?;
    let is_dead = matches!(enemy.phase, Phase::Dying(_) | Phase::Gone);
    ensure(is_dead != enemy.is_alive(), Flaw::NeitherDeadNorAlive)?;
    if enemy.is_alive() {
        let has_floor = world.terrain().holds_up(body.bounds);
        ensure(body.grounded == has_floor, Flaw::WrongFooting)?;
        let is_in_player = body.bounds.overlaps(world.player.body.bounds);
        ensure(!is_in_player, Flaw::InsidePlayer)?;
    }
    match enemy.phase {
        Phase::Standing | Phase::Gone => Ok(()),
        Phase::Asleep | Phase::Walking => ensure(body.grounded, Flaw::WrongFooting),
        Phase::WindingUp(timer) => check_duration(timer, tuning.wind_up_ticks()),
        Phase::Recovering(timer) => check_duration(timer, tuning.recovery_ticks()),
        Phase::Staggered(timer) => check_duration(timer, tuning.stagger_ticks()),
        Phase::Dying(timer) => check_duration(timer, tuning.dying_ticks()),
    }
}

fn check_projectiles(world: &World) -> Result<(), Invalid> {
    // Ids wrap round, so it is their ages that are in order.
    let next = world.next_projectile.number();
    let mut older = u32::MAX;
    for projectile in &world.projectiles {
        let age = next.wrapping_sub(projectile.id.number());
        ensure((1..older).contains(&age), Flaw::OutOfOrder)
            .and_then(|()| check_flight(world, projectile))
            .map_err(|flaw| Who::Projectile(projectile.id).has(flaw))?;
        older = age;
    }
    Ok(())
}

fn check_flight(world: &World, projectile: &Projectile) -> Result<(), Flaw> {
    let shooter = world.level.enemy(projectile.shooter);
    let range = shooter.tuning().projectile_range();
    check_bounds(world, projectile.bounds, BodySize::PROJECTILE)?;
    check_contact(world, projectile.bounds, false)?;
    let steepest = Slope::LENGTH;
    ensure_within("dip", projectile.slope.0, -steepest, steepest)?;
    ensure_within("range_left", projectile.range_left, 1, range)
}

fn check_items(world: &World) -> Result<(), Invalid> {
    let mut goals = vec![None; world.items.len()];
    for hidden in world.level.hidden_keys() {
        goals[hidden.key.index()] = Some(hidden.goal);
    }
    for (item, goal) in world.level.items().iter().zip(goals) {
        ensure(is_possible(world, item, goal), Flaw::WrongPresence)
            .map_err(|flaw| Who::Item(item.id()).has(flaw))?;
    }
    let Some(id) = world.checkpoint else {
        return Ok(());
    };
    match world.level.items().get(id.index()).map(Item::kind) {
        Some(ItemKind::Checkpoint) => Ok(()),
        Some(_) => Err(Who::Item(id).has(Flaw::NotACheckpoint)),
        None => Err(Who::Item(id).has(Flaw::Unknown)),
    }
}

fn is_possible(world: &World, item: &Item, goal: Option<Goal>) -> bool {
    match (world.items[item.id().index()], goal) {
        (Presence::Hidden, _) => goal.is_some(),
        (Presence::Taken, None) => item.kind() != ItemKind::Checkpoint,
        (_, None | Some(Goal::Reach(_))) => true,
        (_, Some(victory)) => world.has_won(victory),
    }
}

fn check_scene_in_play(world: &World) -> Result<(), Flaw> {
    let Some((id, timer)) = world.scene else {
        return Ok(());
    };
    let scene = world.level.scenes().get(id.index()).ok_or(Flaw::Unknown)?;
    check_duration(timer, scene.ticks())?;
    let can_play = world.scenes_seen[id.index()] && world.player.is_alive() && !world.complete;
    ensure(can_play, Flaw::CannotBePlaying)
}

/// The edges come first: only within the level is arithmetic on a box sure not to overflow.
fn check_bounds(world: &World, bounds: Rect, size: BodySize) -> Result<(), Flaw> {
    let map = world.level.map();
    let whole = |tiles: u16| i32::from(tiles) * TILE;
    let across = 0..=whole(map.width()) - size.width;
    let down = 0..whole(map.height()) + STRIDE;
    let is_inside = across.contains(&bounds.left) && down.contains(&bounds.top);
    ensure(is_inside, Flaw::OutsideLevel)?;
    let has_its_size = (bounds.width(), bounds.height()) == (size.width, size.height);
    ensure(has_its_size, Flaw::WrongSize)
}

fn check_contact(world: &World, bounds: Rect, is_alive: bool) -> Result<(), Flaw> {
    let contact = world.terrain().contact(bounds);
    ensure(!contact.has(Tile::Solid), Flaw::InsideSolid)?;
    let survives_a_hazard = is_alive && contact.hazard().is_some();
    ensure(!survives_a_hazard, Flaw::SurvivedHazard)
}

fn check_shove(body: Body, furthest: i32) -> Result<(), Flaw> {
    ensure_within("shove", body.shove, -furthest, furthest)
}

fn check_duration(timer: Timer, expected: u16) -> Result<(), Flaw> {
    let found = timer.ticks_total();
    ensure(found == expected, Flaw::WrongDuration(found))
}

/// A state that play could not have led to.
#[derive(Debug, thiserror::Error)]
#[error("{who} {flaw}")]
pub(super) struct Invalid {
    who: Who,
    flaw: Flaw,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Who {
    World,
    Player,
    Enemy(EnemyId),
    Projectile(ProjectileId),
    Item(ItemId),
    Scene,
    Tile(Position),
}

impl Who {
    pub(super) fn has(self, flaw: Flaw) -> Invalid {
        Invalid { who: self, flaw }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::World => f.write_str("the world"),
            Self::Player => f.write_str("the player"),
            Self::Enemy(id) => write!(f, "the enemy with id {}", id.index()),
            Self::Projectile(id) => write!(f, "the projectile with id {}", id.number()),
            Self::Item(id) => write!(f, "the item with id {}", id.index()),
            Self::Scene => f.write_str("the scene"),
            Self::Tile(at) => write!(f, "the tile at {at}"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Flaw {
    #[error("lists {found} {what}, and its level has {expected}")]
    Miscounted {
        what: &'static str,
        found: usize,
        expected: usize,
    },
    #[error("has {what} {value}, which must be from {} to {}", range.start(), range.end())]
    OutOfRange {
        what: &'static str,
        value: i32,
        range: RangeInclusive<i32>,
    },
    #[error("has a timer of {0} ticks, which the level does not allow")]
    WrongDuration(u16),
    #[error("has a box of the wrong size")]
    WrongSize,
    #[error("is outside the level")]
    OutsideLevel,
    #[error("is inside a solid")]
    InsideSolid,
    #[error("is inside the player")]
    InsidePlayer,
    #[error("is alive on spikes or below the level")]
    SurvivedHazard,
    #[error("is dead with health, or alive with none")]
    NeitherDeadNorAlive,
    #[error("is wrong about being on the ground")]
    WrongFooting,
    #[error("has a power that is from no orb that was picked up")]
    UnearnedPower,
    #[error("has no archer or warlock for a shooter")]
    NoShooter,
    #[error("is out of the order of firing")]
    OutOfOrder,
    #[error("cannot be hidden, lying or taken as it is said to be")]
    WrongPresence,
    #[error("is not in the level")]
    Unknown,
    #[error("is not a checkpoint")]
    NotACheckpoint,
    #[error("is playing, but is not marked as seen, or the player is dead or has left")]
    CannotBePlaying,
    #[error("is complete, but the player is not alive in an open door")]
    NotAtTheDoor,
    #[error("is dead, and still in a marker")]
    DeadInAMarker,
    #[error("is changed, but is not terrain of the level")]
    NotTerrain,
}

fn ensure(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}

fn ensure_within(
    what: &'static str,
    value: impl Into<i32>,
    least: i32,
    most: impl Into<i32>,
) -> Result<(), Flaw> {
    let (value, range) = (value.into(), least..=most.into());
    let is_within = range.contains(&value);
    ensure(is_within, Flaw::OutOfRange { what, value, range })
}
