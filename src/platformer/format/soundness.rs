//! What holds in every world that play can reach, and so must hold in one that is loaded.

use super::flaw::{Flaw, Unsound, Who, ensure, ensure_within};
use crate::platformer::level::{EnemyPost, Goal, Item, ItemKind, Magic, Power, Tile};
use crate::platformer::units::TILE;
use crate::platformer::world::aim::{Dip, PROJECTILE_SIZE};
use crate::platformer::world::body::{Body, Build};
use crate::platformer::world::enemy::Phase;
use crate::platformer::world::geometry::STRIDE;
use crate::platformer::world::item::Presence;
use crate::platformer::world::player::Stance;
use crate::platformer::world::power::percent_of;
use crate::platformer::world::sight::MEMORY_TICKS;
use crate::platformer::world::terrain::Terrain;
use crate::platformer::world::{Projectile, Rect, Timer, World};

impl World {
    /// Counts come first, as the other checks index the lists.
    pub(super) fn check_parts(&self) -> Result<(), Unsound> {
        self.check_counts().map_err(|flaw| Who::World.has(flaw))?;
        self.check_player().map_err(|flaw| Who::Player.has(flaw))?;
        for post in self.level.enemies() {
            self.check_enemy(post)
                .map_err(|flaw| Who::Enemy(post.id()).has(flaw))?;
        }
        self.check_projectiles()?;
        self.check_items()?;
        self.check_scene_in_play()
            .map_err(|flaw| Who::Scene.has(flaw))
    }

    pub(super) fn check_ending(&self) -> Result<(), Unsound> {
        ensure(!self.complete || self.is_in_open_door(), Flaw::NotAtTheDoor)
            .map_err(|flaw| Who::World.has(flaw))
    }

    fn check_counts(&self) -> Result<(), Flaw> {
        let check = |what, found, expected| {
            ensure(
                found == expected,
                Flaw::Miscounted {
                    what,
                    found,
                    expected,
                },
            )
        };
        check("enemies", self.enemies.len(), self.level.enemies().len())?;
        check("items", self.items.len(), self.level.items().len())?;
        check("scenes", self.scenes_seen.len(), self.level.scenes().len())
    }

    fn check_player(&self) -> Result<(), Flaw> {
        let (player, tuning) = (&self.player, self.level.tuning());
        let top_speed = i32::from(percent_of(tuning.run_speed(), tuning.speed_power_percent()));
        let top_rise = percent_of(tuning.jump_speed(), tuning.jump_power_percent());
        self.check_place(player.body.bounds, Build::PLAYER, player.is_alive())?;
        let throw = TILE + Build::PLAYER.width;
        self.check_motion(player.body, top_rise, throw.max(tuning.knock_back().into()))?;
        ensure_within("run", player.run, -top_speed, top_speed)?;
        ensure_within("health", player.health, 0, tuning.health())?;
        self.check_stance()?;
        self.check_windows()?;
        self.check_powers()
    }

    fn check_stance(&self) -> Result<(), Flaw> {
        let tuning = self.level.tuning();
        let is_dead = matches!(self.player.stance, Stance::Dead(_));
        ensure(is_dead != self.player.is_alive(), Flaw::NeitherDeadNorAlive)?;
        match self.player.stance {
            Stance::Free => Ok(()),
            Stance::Blocking => ensure(self.player.body.grounded, Flaw::WrongFooting),
            Stance::Swinging { swing, timer, .. } => check_duration(timer, swing.ticks(tuning)),
            Stance::Dead(timer) => check_duration(timer, tuning.respawn_ticks()),
            Stance::Paralysed(timer) => {
                let ticks = timer.ticks_total();
                let casts_it =
                    |post: &EnemyPost| post.tuning().magic() == Some(Magic::Paralysis { ticks });
                ensure(
                    self.level.enemies().iter().any(casts_it),
                    Flaw::WrongDuration(ticks),
                )
            }
        }
    }

    fn check_windows(&self) -> Result<(), Flaw> {
        let (left, tuning) = (self.player.ticks_left, self.level.tuning());
        ensure_within("grace", left.grace, 0, tuning.grace_ticks())?;
        ensure_within(
            "jump_buffer",
            left.jump_buffer,
            0,
            tuning.jump_buffer_ticks(),
        )?;
        ensure_within("combo", left.combo, 0, tuning.combo_window_ticks())?;
        ensure_within(
            "invulnerability",
            left.invulnerability,
            0,
            tuning.invulnerability_ticks(),
        )?;
        ensure_within("immunity", left.immunity, 0, tuning.immunity_ticks())
    }

    fn check_powers(&self) -> Result<(), Flaw> {
        let check_earned = |power: Power| {
            let mut items = self.level.items().iter().zip(&self.items);
            let earned = items.any(|(item, &presence)| {
                (item.kind(), presence) == (ItemKind::Orb(power), Presence::Taken)
            });
            ensure(earned, Flaw::UnearnedPower)
        };
        self.player.stored_power.map_or(Ok(()), check_earned)?;
        self.player.active_power.map_or(Ok(()), |(power, timer)| {
            check_earned(power)?;
            check_duration(timer, power.ticks())
        })
    }

    fn check_enemy(&self, post: &EnemyPost) -> Result<(), Flaw> {
        let (enemy, tuning) = (&self.enemies[post.id().index()], post.tuning());
        let body = enemy.body;
        self.check_place(body.bounds, Build::of(post.kind()), enemy.is_alive())?;
        self.check_motion(body, 0, tuning.knock_back().into())?;
        ensure_within("health", enemy.health, 0, tuning.health())?;
        ensure_within("memory", enemy.memory, 0, MEMORY_TICKS)?;
        let is_dead = matches!(enemy.phase, Phase::Dying(_) | Phase::Gone);
        ensure(is_dead != enemy.is_alive(), Flaw::NeitherDeadNorAlive)?;
        if enemy.is_alive() {
            let has_floor = Terrain(self.level.map()).room_below(body.bounds, 1) == 0;
            ensure(body.grounded == has_floor, Flaw::WrongFooting)?;
            ensure(
                !body.bounds.overlaps(self.player.body.bounds),
                Flaw::InsidePlayer,
            )?;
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

    fn check_projectiles(&self) -> Result<(), Unsound> {
        // Ids wrap round, so it is their ages that are in order.
        let next = self.next_projectile.number();
        let mut older = u32::MAX;
        for projectile in &self.projectiles {
            let age = next.wrapping_sub(projectile.id.number());
            ensure((1..older).contains(&age), Flaw::OutOfOrder)
                .and_then(|()| self.check_flight(projectile))
                .map_err(|flaw| Who::Projectile(projectile.id).has(flaw))?;
            older = age;
        }
        Ok(())
    }

    fn check_flight(&self, projectile: &Projectile) -> Result<(), Flaw> {
        let build = Build {
            width: PROJECTILE_SIZE,
            height: PROJECTILE_SIZE,
        };
        let range = self.level.enemies()[projectile.shooter.index()]
            .tuning()
            .projectile_range();
        self.check_place(projectile.bounds, build, false)?;
        let steepest = Dip::LENGTH;
        ensure_within("dip", projectile.dip.0, -steepest, steepest)?;
        ensure_within("range_left", projectile.range_left, 1, range)
    }

    fn check_items(&self) -> Result<(), Unsound> {
        let mut goals = vec![None; self.items.len()];
        for hidden in self.level.hidden_keys() {
            goals[hidden.key.index()] = Some(hidden.goal);
        }
        for (item, goal) in self.level.items().iter().zip(goals) {
            ensure(self.is_possible(item, goal), Flaw::WrongPresence)
                .map_err(|flaw| Who::Item(item.id()).has(flaw))?;
        }
        let Some(id) = self.checkpoint else {
            return Ok(());
        };
        match self.level.items().get(id.index()).map(Item::kind) {
            Some(ItemKind::Checkpoint) => Ok(()),
            Some(_) => Err(Who::Item(id).has(Flaw::NotACheckpoint)),
            None => Err(Who::Item(id).has(Flaw::Unknown)),
        }
    }

    fn is_possible(&self, item: &Item, goal: Option<Goal>) -> bool {
        match (self.items[item.id().index()], goal) {
            (Presence::Hidden, _) => goal.is_some(),
            (Presence::Taken, None) => item.kind() != ItemKind::Checkpoint,
            (_, None | Some(Goal::Reach(_))) => true,
            (_, Some(victory)) => self.has_won(victory),
        }
    }

    fn check_scene_in_play(&self) -> Result<(), Flaw> {
        let Some((id, timer)) = self.scene else {
            return Ok(());
        };
        let scene = self.level.scenes().get(id.index()).ok_or(Flaw::Unknown)?;
        check_duration(timer, scene.ticks())?;
        let can_play = self.scenes_seen[id.index()] && self.player.is_alive() && !self.complete;
        ensure(can_play, Flaw::CannotBePlaying)
    }

    /// The edges come first: only within the level is arithmetic on a box sure not to overflow.
    fn check_place(&self, bounds: Rect, build: Build, is_alive: bool) -> Result<(), Flaw> {
        let map = self.level.map();
        let whole = |tiles: u16| i32::from(tiles) * TILE;
        let across = 0..=whole(map.width()) - build.width;
        let down = 0..whole(map.height()) + STRIDE;
        ensure(
            across.contains(&bounds.left) && down.contains(&bounds.top),
            Flaw::OutsideLevel,
        )?;
        ensure(
            (bounds.width(), bounds.height()) == (build.width, build.height),
            Flaw::WrongSize,
        )?;
        let contact = Terrain(map).contact(bounds);
        ensure(!contact.has(Tile::Solid), Flaw::InsideSolid)?;
        ensure(
            !is_alive || contact.hazard().is_none(),
            Flaw::SurvivedHazard,
        )
    }

    fn check_motion(&self, body: Body, top_rise: u16, top_shove: i32) -> Result<(), Flaw> {
        ensure_within(
            "fall",
            body.fall,
            -i32::from(top_rise),
            self.level.tuning().fall_speed(),
        )?;
        ensure_within("shove", body.shove, -top_shove, top_shove)
    }
}

fn check_duration(timer: Timer, ticks: u16) -> Result<(), Flaw> {
    ensure(
        timer.ticks_total() == ticks,
        Flaw::WrongDuration(timer.ticks_total()),
    )
}
