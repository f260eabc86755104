//! What lies beyond the bound, of all that a level asks of him.

use super::{Bound, Spot, doors};
use crate::platformer::level::{Goal, HiddenKey};
use crate::platformer::solve::Obstacle;
use crate::platformer::{EnemyPost, Item, ItemKind, Position};

impl Bound<'_> {
    /// The keys that he may be able to bring to a door, unless it is certain that he cannot finish.
    pub fn usable_keys(&self) -> Result<Vec<Item>, Obstacle> {
        let level = self.layout.level;
        if let Some(door) = doors(level.map()).next()
            && !doors(level.map()).any(|door| self.reach.touches(door))
        {
            return Err(Obstacle::Door { door });
        }
        let (on_the_way, unmet) = (self.obstacle_on_the_way(), self.unmet_challenges());
        let (mut usable, mut first_obstacle) = (Vec::new(), None);
        for (item, unmet) in level.items().iter().zip(unmet) {
            if item.kind() == ItemKind::Key {
                match on_the_way(item.position()).or(unmet) {
                    None => usable.push(*item),
                    obstacle => first_obstacle = first_obstacle.or(obstacle),
                }
            }
        }
        match first_obstacle {
            Some(obstacle) if usable.len() < level.keys_needed().into() => Err(obstacle),
            _ => Ok(usable),
        }
    }

    /// Tells what keeps him from getting to a key, or from getting away with it.
    fn obstacle_on_the_way(&self) -> impl Fn(Position) -> Option<Obstacle> {
        let (layout, enemies) = (&self.layout, self.layout.level.enemies());
        let deadly = layout.spots_where(|ground| ground.is_deadly);
        let exits = deadly.chain(doors(layout.level.map()).flat_map(Spot::touching));
        let way_back = self.reach.leading_to(layout, exits);
        let can_be_killed = enemies.iter().any(|post| post.tuning().damage() > 0);
        move |key| {
            if self.reach.touches(key) {
                (!can_be_killed && !way_back.touches(key)).then_some(Obstacle::NoWayBack { key })
            } else {
                Some(Obstacle::Key { key })
            }
        }
    }

    /// For each item, what keeps it hidden for good.
    fn unmet_challenges(&self) -> Vec<Option<Obstacle>> {
        let (level, enemies) = (self.layout.level, self.layout.level.enemies());
        let is_invincible = |post: &&EnemyPost| !self.may_defeat(post);
        let first_invincible = enemies.iter().find(is_invincible);
        let mut unmet = vec![None; level.items().len()];
        for &HiddenKey { key: id, goal } in level.hidden_keys() {
            let key = level.items()[id.index()].position();
            let enemy = |post: &EnemyPost| Obstacle::Enemy {
                kind: post.kind(),
                post: post.position(),
                key,
            };
            unmet[id.index()] = match goal {
                Goal::Reach(zone) => {
                    (!self.reach.touches(zone)).then_some(Obstacle::Zone { zone, key })
                }
                Goal::Defeat(id) => enemies.get(id.index()).filter(is_invincible).map(enemy),
                Goal::DefeatAll => first_invincible.map(enemy),
            };
        }
        unmet
    }

    fn may_defeat(&self, post: &EnemyPost) -> bool {
        let (tuning, beat) = (self.layout.level.tuning(), &self.beats[post.id().index()]);
        let can_be_wounded = tuning.sword_damage() > 0 || tuning.combo_damage() > 0;
        let can_be_pushed = self.can_push_to_death && post.tuning().knock_back() > 0;
        beat.walk.is_none() || (can_be_wounded || can_be_pushed) && beat.is_in(&self.reach, tuning)
    }
}
