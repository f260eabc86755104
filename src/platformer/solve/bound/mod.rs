//! All that the player could possibly do, and more. What is beyond this bound is impossible.
//!
//! It plays no tick. It takes him to keep every power that he can reach, and to have a head to
//! stand on wherever an enemy can ever be.

mod flood;
mod haunt;
mod layout;
mod leap;
mod reach;
mod spot;

pub(super) use haunt::end_of_fall;
pub(super) use layout::Layout;
pub(super) use leap::{Blows, Leap};
pub(super) use reach::Reach;
pub(super) use spot::{Chart, Spot, Way};

use super::Obstacle;
use crate::platformer::level::Goal;
use crate::platformer::{
    Ability, EnemyPost, Item, ItemKind, Level, Map, Position, TILE, Tile, Zone,
};
use haunt::{Beat, tiles_of};

/// The powers that take him further.
pub(super) const CARRYING: [Ability; 2] = [Ability::Speed, Ability::Jump];

pub(super) struct Bound<'a> {
    pub layout: Layout<'a>,
    pub reach: Reach,
    /// One for each enemy.
    pub beats: Vec<Beat>,
    /// Whether some enemy can be pushed onto spikes or out of the level.
    can_push_to_death: bool,
}

/// What he can get to that may take him further.
#[derive(Default, PartialEq, Eq)]
struct Aids {
    powers: Vec<Ability>,
    /// He comes back in a checkpoint's tile, even if he touched it only with his head.
    checkpoints: Vec<Position>,
    /// The indexes of the enemies that he can push.
    pushed: Vec<usize>,
}

impl<'a> Bound<'a> {
    pub fn of(level: &'a Level) -> Self {
        let (layout, map) = (Layout::of(level), level.map());
        let beats: Vec<Beat> = level
            .enemies()
            .iter()
            .map(|post| Beat::of(post, map))
            .collect();
        let mut aids = Aids::default();
        loop {
            let pushed = aids.tiles_of_the_pushed(level, &beats);
            let zones = beats.iter().flat_map(Beat::zones);
            let heads = heads(map, zones.chain(pushed.iter().map(|&tile| tile.into())));
            let leap = Leap::new(level, &aids.powers, Blows::CarryHim);
            let starts = aids.checkpoints.iter().copied().chain([map.start()]);
            let reach = Reach::flood(&layout, leap, &heads, starts.map(Spot::within));
            let found = Aids::within(&reach, level, &beats);
            if found == aids {
                let can_push_to_death = pushed.iter().any(|&tile| haunt::is_fatal(tile, map));
                return Self {
                    layout,
                    reach,
                    beats,
                    can_push_to_death,
                };
            }
            aids = found;
        }
    }

    /// The keys that he may be able to bring to a door, unless it is certain that he cannot finish.
    pub fn usable_keys(&self) -> Result<Vec<Item>, Obstacle> {
        let level = self.layout.level;
        if let Some(door) = doors(level.map()).next()
            && !doors(level.map()).any(|door| self.reach.touches(door))
        {
            return Err(Obstacle::Door { door });
        }
        let deadly = self.layout.spots_where(|ground| ground.is_deadly);
        let exits = deadly.chain(doors(level.map()).flat_map(Spot::touching));
        let way_back = self.reach.leading_to(&self.layout, exits);
        let can_be_killed = level
            .enemies()
            .iter()
            .any(|post| post.tuning().damage() > 0);
        let invincible = level.enemies().iter().find(|post| !self.may_defeat(post));
        let obstacle_to = |item: &Item| {
            let key = item.position();
            let enemy = |post: &EnemyPost| Obstacle::Enemy {
                kind: post.kind(),
                post: post.position(),
                key,
            };
            if !self.reach.touches(key) {
                return Some(Obstacle::Key { key });
            }
            if !way_back.touches(key) && !can_be_killed {
                return Some(Obstacle::NoWayBack { key });
            }
            match level
                .hidden_keys()
                .iter()
                .find(|hidden| hidden.key == item.id())?
                .goal
            {
                Goal::Reach(zone) => {
                    (!self.reach.touches(zone)).then_some(Obstacle::Zone { zone, key })
                }
                Goal::Defeat(id) => Some(&level.enemies()[id.index()])
                    .filter(|post| !self.may_defeat(post))
                    .map(enemy),
                Goal::DefeatAll => invincible.map(enemy),
            }
        };
        let (mut usable, mut first_obstacle) = (Vec::new(), None);
        for key in level
            .items()
            .iter()
            .filter(|item| item.kind() == ItemKind::Key)
        {
            match obstacle_to(key) {
                None => usable.push(*key),
                obstacle => first_obstacle = first_obstacle.or(obstacle),
            }
        }
        match first_obstacle {
            Some(obstacle) if usable.len() < level.keys_needed().into() => Err(obstacle),
            _ => Ok(usable),
        }
    }

    fn may_defeat(&self, post: &EnemyPost) -> bool {
        let (level, beat) = (self.layout.level, &self.beats[post.id().index()]);
        let tuning = level.tuning();
        let can_be_wounded = tuning.sword_damage() > 0 || tuning.combo_damage() > 0;
        let can_be_pushed = self.can_push_to_death && post.tuning().knock_back() > 0;
        beat.walk.is_none()
            || (can_be_wounded || can_be_pushed) && may_hit(beat, &self.reach, level)
    }
}

impl Aids {
    fn within(reach: &Reach, level: &Level, beats: &[Beat]) -> Self {
        let touched = || {
            level
                .items()
                .iter()
                .filter(|item| reach.touches(item.position()))
        };
        let is_pushed = |&index: &usize| {
            haunt::drift(&level.enemies()[index], level.tuning()) > 0
                && may_hit(&beats[index], reach, level)
        };
        Self {
            powers: CARRYING
                .into_iter()
                .filter(|&ability| touched().any(|item| gives(item, ability)))
                .collect(),
            checkpoints: touched()
                .filter(|item| item.kind() == ItemKind::Checkpoint)
                .map(Item::position)
                .collect(),
            pushed: (0..beats.len()).filter(is_pushed).collect(),
        }
    }

    fn tiles_of_the_pushed(&self, level: &Level, beats: &[Beat]) -> Vec<Position> {
        let drifts = self
            .pushed
            .iter()
            .map(|&index| haunt::drift(&level.enemies()[index], level.tuning()));
        let falls = self
            .pushed
            .iter()
            .flat_map(|&index| tiles_of(beats[index].fall));
        haunt::pushed_from(falls, drifts.max().unwrap_or(0), level.map())
    }
}

pub(super) fn doors(map: &Map) -> impl Iterator<Item = Position> {
    map.tiles()
        .filter_map(|(at, tile)| (tile == Tile::Door).then_some(at))
}

pub(super) fn gives(item: &Item, ability: Ability) -> bool {
    matches!(item.kind(), ItemKind::Orb(power) if power.ability() == ability)
}

/// The spots in which his feet may be level with an enemy that is in one of these zones.
fn heads(map: &Map, zones: impl Iterator<Item = Zone>) -> Chart<bool> {
    let mut heads = Chart::new(map, false);
    for zone in zones {
        for spot in Spot::touching(zone).filter(|spot| spot.row <= zone.bottom_right().y) {
            if heads.get(spot).is_some() {
                heads[spot] = true;
            }
        }
    }
    heads
}

/// Whether he gets within a sword's length of it, with no regard for walls, or onto its head.
fn may_hit(beat: &Beat, reach: &Reach, level: &Level) -> bool {
    let length = level.tuning().sword_reach().div_ceil(1 << TILE.ilog2());
    beat.zones().any(|zone| {
        let [first, last]: [Position; 2] = zone.into();
        let first = Position::new(first.x.saturating_sub(length), first.y.saturating_sub(1));
        reach.touches([first, Position::new(last.x + length, last.y)])
    })
}
