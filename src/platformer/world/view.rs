//! A world as a host sees it: all that can be read, and its drawing as text.

use std::fmt::{self, Write};

use super::World;
use super::body::Body;
use super::enemy::{EnemyState, Phase};
use super::event::{Event, Swing};
use super::geometry::{Facing, Rect};
use super::items::MarkerState;
use super::player::Stance;
use super::projectile::{Projectile, ProjectileKind};
use crate::platformer::level::{
    EnemyId, EnemyKind, EnemyPost, Item, ItemId, ItemKind, Marker, MarkerId, Power, SceneId, Sign,
    Text, Tile,
};
use crate::platformer::time::Timer;
use crate::position::Position;

impl World {
    /// The player.
    pub fn player(&self) -> Player<'_> {
        Player { world: self }
    }

    /// The enemies that have not disappeared, in the order of their ids.
    pub fn enemies(&self) -> impl Iterator<Item = Enemy<'_>> {
        self.level
            .enemies()
            .iter()
            .zip(&self.enemies)
            .filter_map(|(post, state)| Enemy::seen(post, state))
    }

    /// One enemy, unless it has disappeared or the level never had it.
    pub fn enemy(&self, id: EnemyId) -> Option<Enemy<'_>> {
        Enemy::seen(self.level.enemies().get(id.index())?, &self.enemies[id])
    }

    /// What a giant's blow covers in front of it, while it winds up and while it recovers.
    pub fn blow(&self, enemy: EnemyId) -> Option<Rect> {
        let post = self.level.enemies().get(enemy.index())?;
        let it = &self.enemies[enemy];
        match (ProjectileKind::fired_by(post.kind()), it.phase) {
            (None, Phase::WindingUp(_) | Phase::Recovering(_)) => self.terrain().swept_by_weapon(
                it.body.bounds,
                it.body.facing,
                post.tuning().reach(),
            ),
            _ => None,
        }
    }

    /// The arrows and spells in flight, oldest first. Past 4,096 of them, a tick stops the oldest.
    pub fn projectiles(&self) -> &[Projectile] {
        &self.projectiles
    }

    /// The tile at a position as it is now, unless that is outside the map. It is the level's,
    /// unless the host has changed it.
    pub fn tile(&self, position: Position) -> Option<Tile> {
        self.terrain().map.tile(position)
    }

    /// Every [`tile`](Self::tile) with its position, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Position, Tile)> {
        self.terrain().map.tiles()
    }

    /// The items to be seen: keys and orbs that are neither hidden nor taken, and checkpoints.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.level
            .items()
            .iter()
            .copied()
            .filter(|item| self.is_lying(item.id()))
    }

    /// The checkpoint at which the player would restart, if he has touched one.
    pub fn checkpoint(&self) -> Option<Item> {
        self.checkpoint.map(|id| self.level.items()[id.index()])
    }

    /// The orb that the player touches, and that `PICK_UP` would take: the moment for a prompt.
    pub fn orb_in_reach(&self) -> Option<ItemId> {
        self.orb_and_power_in_reach().map(|(orb, _)| orb)
    }

    /// Whether the player has all the keys that the door needs (`r15`). Without them he cannot
    /// leave (`cu16_2_1`), even if he has earned one and left it lying (`cu16_3_1`).
    pub fn is_door_open(&self) -> bool {
        self.statistics.keys() >= self.level.keys_needed()
    }

    /// The markers that the host has not removed, in the order of their ids.
    pub fn markers(&self) -> impl Iterator<Item = &Marker> {
        let remains = |marker: &&Marker| self.markers[marker.id().index()] != MarkerState::Removed;
        self.level.markers().iter().filter(remains)
    }

    /// The scene that is playing, and how far it has got.
    pub fn scene(&self) -> Option<(SceneId, Timer)> {
        self.scene
    }

    /// The text to show: that of the scene, or else of the first sign in whose zone the player is.
    pub fn text(&self) -> Option<&Text> {
        if let Some((scene, _)) = self.scene {
            return Some(self.level.scenes()[scene.index()].text());
        }
        let is_here = |sign: &&Sign| self.player.body.bounds.overlaps(sign.zone().into());
        self.level.signs().iter().find(is_here).map(Sign::text)
    }

    /// The events that would end all that is going on, for a game that leaves the level.
    pub(crate) fn endings(&self) -> impl Iterator<Item = Event> {
        let stance = match self.player.stance {
            Stance::Blocking => Some(Event::ShieldLowered),
            Stance::Paralysed(_) => Some(Event::ParalysisEnded),
            Stance::Free | Stance::Swinging { .. } | Stance::Dead(_) => None,
        };
        let power = (self.player.active_power).map(|(power, _)| Event::PowerEnded { power });
        let scene = self.scene.map(|(scene, _)| Event::SceneEnded { scene });
        let projectiles = self.projectiles.iter().map(Projectile::stopped);
        let markers = MarkerId::all()
            .zip(&self.markers)
            .filter(|&(_, &state)| state == MarkerState::Inside)
            .map(|(marker, _)| Event::MarkerLeft { marker });
        [stance, power, scene]
            .into_iter()
            .flatten()
            .chain(projectiles)
            .chain(markers)
    }

    /// All that can move or go, from the back of the picture to the front.
    fn figures(&self) -> impl Iterator<Item = (Position, char)> {
        let body = |alive, tile: Tile| if alive { tile.symbol() } else { 'x' };
        let items = self.items().map(|item| {
            let tile = match item.kind() {
                ItemKind::Key => Tile::Key,
                ItemKind::Orb(_) => Tile::Orb,
                ItemKind::Checkpoint => Tile::Checkpoint,
            };
            (item.position(), tile.symbol())
        });
        let projectiles = self.projectiles.iter().map(|projectile| {
            let symbol = match projectile.kind {
                ProjectileKind::Arrow => '-',
                ProjectileKind::Spell => '*',
            };
            (projectile.bounds.tile(), symbol)
        });
        let enemies = self.enemies().map(move |enemy| {
            let symbol = body(enemy.is_alive(), Tile::Enemy(enemy.kind()));
            (enemy.tile(), symbol)
        });
        let player = self.player();
        let player = (player.tile(), body(player.is_alive(), Tile::Start));
        items.chain(projectiles).chain(enemies).chain([player])
    }
}

/// The map's notation, with everything in the tile where it now is, and each row ending in a
/// newline. `-` is an arrow, `*` a spell, and `x` a dying enemy or the dead player.
impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let map = self.terrain().map;
        let width = usize::from(map.width());
        let mut symbols: Vec<char> = map
            .tiles()
            .map(|(_, tile)| scenery(tile).symbol())
            .collect();
        for (Position { x, y }, symbol) in self.figures() {
            // Whoever has fallen out of the level is not drawn.
            if let Some(drawn) = symbols.get_mut(usize::from(y) * width + usize::from(x)) {
                *drawn = symbol;
            }
        }
        for row in symbols.chunks(width) {
            row.iter().try_for_each(|&symbol| f.write_char(symbol))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}

fn scenery(tile: Tile) -> Tile {
    match tile {
        Tile::Solid | Tile::Platform | Tile::Spikes | Tile::Door => tile,
        _ => Tile::Air,
    }
}

/// The player of a [`World`].
///
/// ```
/// use kata_games::platformer::{Activity, Facing, Input, World};
///
/// let mut world = World::new(".@D\n###".parse()?);
/// world.tick(Input::LEFT);
/// let player = world.player();
/// assert_eq!((player.activity(), player.facing()), (Activity::Walking, Facing::Left));
/// # Ok::<(), kata_games::platformer::LevelError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Player<'a> {
    world: &'a World,
}

impl Player<'_> {
    /// His box.
    pub fn bounds(self) -> Rect {
        self.body().bounds
    }

    /// The tile that he is in: the one that holds his centre. After a fall it is below the map.
    pub fn tile(self) -> Position {
        self.bounds().tile()
    }

    /// The way in which he looks.
    pub fn facing(self) -> Facing {
        self.body().facing
    }

    /// His speed across and downward, in units a tick, not counting a knock back.
    pub fn velocity(self) -> (i32, i32) {
        (self.world.player.run, self.body().fall)
    }

    /// Whether he stands on a floor or on an enemy's head.
    pub fn is_grounded(self) -> bool {
        self.body().grounded
    }

    /// What he is seen to do.
    pub fn activity(self) -> Activity {
        match (self.world.player.stance, self.velocity()) {
            (Stance::Dead(timer), _) => Activity::Dying(timer),
            (Stance::Paralysed(timer), _) => Activity::Paralysed(timer),
            (Stance::Swinging { swing, timer, .. }, _) => Activity::Attacking(swing, timer),
            (Stance::Blocking, _) => Activity::Blocking,
            (Stance::Free, (_, ..0)) => Activity::Jumping,
            (Stance::Free, _) if !self.is_grounded() => Activity::Falling,
            (Stance::Free, (0, _)) => Activity::Standing,
            (Stance::Free, _) => Activity::Walking,
        }
    }

    /// What his sword covers in front of him, during a swing. It also hits an enemy that he stands
    /// on, or that rests on him.
    pub fn sword(self) -> Option<Rect> {
        match self.world.player.stance {
            Stance::Swinging { .. } => self.world.blade(),
            _ => None,
        }
    }

    /// The health that he has left. The level's tuning has the full amount.
    pub fn health(self) -> u16 {
        self.world.player.health
    }

    /// Whether he has any health.
    pub fn is_alive(self) -> bool {
        self.world.player.is_alive()
    }

    /// Whether he was hit so recently that he cannot be hit again.
    pub fn is_invulnerable(self) -> bool {
        self.world.player.ticks_left.invulnerability > 0
    }

    /// The power that `ACTIVATE` would use.
    pub fn stored_power(self) -> Option<Power> {
        self.world.player.stored_power
    }

    /// The power in effect, and its time.
    pub fn active_power(self) -> Option<(Power, Timer)> {
        self.world.player.active_power
    }

    fn body(self) -> Body {
        self.world.player.body
    }
}

impl fmt::Debug for Player<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.world.player.fmt(f)
    }
}

/// An enemy of a [`World`] that has not disappeared.
///
/// ```
/// use kata_games::platformer::{Activity, Input, World};
///
/// let mut world = World::new("@G.D\n####".parse()?);
/// world.tick(Input::ATTACK);
/// let giant = world.enemies().next().unwrap();
/// assert_eq!((giant.health(), giant.post().tuning().health()), (12, 14));
/// assert!(matches!(giant.activity(), Activity::WindingUp(timer) if timer.ticks_left() == 40));
/// # Ok::<(), kata_games::platformer::LevelError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Enemy<'a> {
    post: &'a EnemyPost,
    state: &'a EnemyState,
    activity: Activity,
}

impl<'a> Enemy<'a> {
    fn seen(post: &'a EnemyPost, state: &'a EnemyState) -> Option<Self> {
        let activity = match state.phase {
            Phase::Gone => return None,
            Phase::Asleep => Activity::Asleep,
            Phase::Standing if !state.body.grounded => Activity::Falling,
            Phase::Standing => Activity::Standing,
            Phase::Walking => Activity::Walking,
            Phase::WindingUp(timer) => Activity::WindingUp(timer),
            Phase::Recovering(timer) => Activity::Recovering(timer),
            Phase::Staggered(timer) => Activity::Staggered(timer),
            Phase::Dying(timer) => Activity::Dying(timer),
        };
        Some(Self {
            post,
            state,
            activity,
        })
    }

    /// Its id.
    pub fn id(self) -> EnemyId {
        self.post.id()
    }

    /// What it is.
    pub fn kind(self) -> EnemyKind {
        self.post.kind()
    }

    /// What the level says about it: its name, its numbers and where it started.
    pub fn post(self) -> &'a EnemyPost {
        self.post
    }

    /// Its box.
    pub fn bounds(self) -> Rect {
        self.state.body.bounds
    }

    /// The tile that holds its centre.
    pub fn tile(self) -> Position {
        self.bounds().tile()
    }

    /// The way in which it looks.
    pub fn facing(self) -> Facing {
        self.state.body.facing
    }

    /// What it is seen to do.
    pub fn activity(self) -> Activity {
        self.activity
    }

    /// The health that it has left.
    pub fn health(self) -> u16 {
        self.state.health
    }

    /// Whether it has any health. If not, it is dying, and no longer solid.
    pub fn is_alive(self) -> bool {
        self.state.is_alive()
    }
}

/// What a body is seen to do: the animation to play, with its timer if it takes a known time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Activity {
    /// An enemy that has not noticed the player.
    Asleep,
    /// Still, on the ground.
    Standing,
    /// Moving on the ground. An archer that backs away still faces the player.
    Walking,
    /// The player on his way up.
    Jumping,
    /// On the way down.
    Falling,
    /// The player swinging his sword.
    Attacking(Swing, Timer),
    /// The player behind his shield.
    Blocking,
    /// The player held by magic.
    Paralysed(Timer),
    /// An enemy about to attack.
    WindingUp(Timer),
    /// An enemy that has just attacked.
    Recovering(Timer),
    /// An enemy that the sword has stopped.
    Staggered(Timer),
    /// An enemy until it disappears, or the player until he restarts.
    Dying(Timer),
}

impl Activity {
    /// How far it has got, if it takes a known time.
    pub const fn timer(self) -> Option<Timer> {
        match self {
            Self::Asleep
            | Self::Standing
            | Self::Walking
            | Self::Jumping
            | Self::Falling
            | Self::Blocking => None,
            Self::Attacking(_, timer)
            | Self::Paralysed(timer)
            | Self::WindingUp(timer)
            | Self::Recovering(timer)
            | Self::Staggered(timer)
            | Self::Dying(timer) => Some(timer),
        }
    }
}
