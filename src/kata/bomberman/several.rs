//! The check of step 6.
//!
//! The rule does not say whether several bombs take a power, nor whether they are dropped or
//! thrown. So every way is tried: one must be open to him, and all that are must keep time.

use super::adapter::Step6;
use super::declared::{self, edge_of_throw};
use super::direction::Direction::{Left, Right, Up};
use super::direction::Offset;
use super::habits::still_drops;
use super::moves::Delivery::{self, Dropped, Thrown};
use super::random::{Games, Habit};
use super::rules::{B6_1, RADIUS, SAFE_DISTANCE};
use super::symbol::Symbol::{self, Bagulaa, Melamine, ProtoMaxUnits};
use super::trial::Trial;
use super::two_bombs::{SecondBomb, TwoBombs};
use super::units::walls_broken_by_two_throws;
use crate::kata::check::Check;
use crate::kata::failure::{Mismatch, Verdict};
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::rule::Rule;
use crate::kata::text::{Text, Words, text};

const ONE_OF_EACH: [[Delivery; 2]; 2] = [[Dropped, Thrown], [Thrown, Dropped]];

/// The check that step 6 adds.
pub fn step_6<A: Step6>() -> Vec<Check> {
    vec![Check::of(B6_1, each_bomb_keeps_its_count::<A>).then(random_games::<A>)]
}

fn each_bomb_keeps_its_count<A: Step6>(log: &Log) -> Verdict {
    // The plainest comes last, since a failure shows the last game played.
    let ways: [(&[Symbol], _); 5] = [
        (&[Bagulaa], Thrown),
        (&[ProtoMaxUnits], Thrown),
        (&[Bagulaa, ProtoMaxUnits], Thrown),
        (&[ProtoMaxUnits], Dropped),
        (&[], Dropped),
    ];
    let (mut had_two, mut close_by) = (false, None);
    for (enemies, delivery) in ways {
        let way = Way::new::<A>(enemies, delivery)?;
        // Small numbers leave no time, or no room, to keep two bombs apart. One may then set off
        // the other, so their counts are left to the random games.
        had_two |= match delivery {
            Thrown if way.fuse == 1 || declared::throw_distance::<A>()? < SAFE_DISTANCE => {
                walls_broken_by_two_throws::<A>(log, enemies, way.fuse)? == 2
            }
            Dropped if way.fuse <= SAFE_DISTANCE => {
                let second = *close_by.insert(TwoBombs::new(enemies, [Dropped; 2]).play::<A>(log)?);
                matches!(second, SecondBomb::Explodes | SecondBomb::FollowsTheFirst)
            }
            _ => way.has_two_bombs_on_time::<A>(log)?,
        };
    }
    if had_two || has_one_of_each::<A>() {
        return Ok(());
    }
    if close_by == Some(SecondBomb::IsNotSeen) {
        let needed = text!(
            "time to drop two bombs and get away: he dies before the second can be seen to explode",
            "tiempo para dejar dos bombas y alejarse: muere antes de que se vea explotar la segunda"
        );
        return Err(declared::unplayable("fuse", &needed, A::fuse()));
    }
    Err(Mismatch::new(
        text!("the second bomb", "la segunda bomba"),
        &text!("that it explodes too", "que también explote"),
        &text!(
            "it never does, dropped or thrown, with or without powers",
            "nunca explota, ni dejada ni lanzada, ni con poderes ni sin ellos"
        ),
    ))
}

/// A rehearsal that no failure tells. The random games see that both bombs keep time.
fn has_one_of_each<A: Step6>() -> bool {
    let log = Log::default();
    let has_both = |both| {
        let second = TwoBombs::new(&[Bagulaa], both).play::<A>(&log);
        matches!(second, Ok(SecondBomb::Explodes))
    };
    still_drops::<A>(&log, &[Bagulaa]).unwrap_or(false) && ONE_OF_EACH.into_iter().any(has_both)
}

fn random_games<A: Step6>(log: &Log, rule: Rule) -> Verdict {
    let mut games = Games::<A>::of_step_6(log)?;
    let mut sequences: Vec<(&[Symbol], _)> = vec![(&[], [Dropped, Dropped])];
    if still_drops::<A>(log, &[Bagulaa])? {
        sequences.extend(ONE_OF_EACH.map(|both| (&[Bagulaa][..], both)));
    }
    for (enemies, deliveries) in sequences {
        if TwoBombs::new(enemies, deliveries).is_always_possible::<A>(log)? {
            games = games.with(Habit::HasTwo(deliveries));
        }
    }
    games.play(log, rule, 9000..9120)?;
    games.play_mixed_bombs(log, rule, 9200..9230)
}

/// A way to have two bombs, too far apart to set each other off.
struct Way {
    /// Whom he kills first.
    enemies: &'static [Symbol],
    delivery: Delivery,
    fuse: u32,
    /// For each bomb, a wall that no other reaches.
    walls: [Offset; 2],
}

impl Way {
    fn new<A: Step6>(enemies: &'static [Symbol], delivery: Delivery) -> Verdict<Self> {
        let fuse = declared::fuse_of::<A>(delivery)?;
        let walls = match delivery {
            Dropped => [1, 2].map(|nth| Right.by(nth * SAFE_DISTANCE) + Up.by(RADIUS)),
            Thrown => [edge_of_throw::<A>(Left)?, edge_of_throw::<A>(Right)?],
        };
        Ok(Self {
            enemies,
            delivery,
            fuse,
            walls,
        })
    }

    /// Whether he can have two bombs this way. It is a mismatch if he can and they keep bad time.
    fn has_two_bombs_on_time<A: Step6>(&self, log: &Log) -> Verdict<bool> {
        // A rehearsal with one bomb shows how much of its count his moves use up.
        let [Some(count), None] = self.watch(&mut self.with_first_bomb::<A>(log)?) else {
            return Ok(false);
        };

        let mut trial = self.with_first_bomb::<A>(log)?;
        let left = count.min(2);
        trial.wait(count - left);
        trial.try_to_place(self.delivery, Right);
        let [first, second] = self.watch(&mut trial);

        // Placing the second bomb may itself take a tick.
        let due = [left.saturating_sub(1), left];
        expect_explosion(&text!("first", "primera"), &due, first)?;
        if second.is_some() {
            expect_explosion(&text!("second", "segunda"), &[self.fuse], second)?;
        }
        Ok(second.is_some())
    }

    /// A game with the first bomb live, and Bomberman out of its reach.
    fn with_first_bomb<'a, A: Step6>(&self, log: &'a Log) -> Verdict<Trial<'a, A>> {
        let things = self.walls.map(|at| (Melamine, at));
        let mut trial = Trial::after_killing(log, self.enemies, Right, &things)?;
        match self.delivery {
            Dropped => {
                trial.walk(Right, SAFE_DISTANCE);
                refusable(|| trial.drop_bomb());
                trial.walk(Right, SAFE_DISTANCE);
            }
            Thrown => trial.try_to_throw(Left),
        }
        Ok(trial)
    }

    /// After how many ticks each bomb explodes, if it does within twice the fuse.
    fn watch<A: Step6>(&self, trial: &mut Trial<'_, A>) -> [Option<u32>; 2] {
        let [mut first, mut second] = [None; 2];
        trial.log.note(text!("He waits.", "Espera."));
        for ticks in 0..=2 * self.fuse {
            if !trial.game.is_alive() && self.delivery == Dropped {
                // He was standing on the second bomb.
                second.get_or_insert(ticks);
            } else if trial.is_cleared() {
                break;
            }
            for (exploded, wall) in [&mut first, &mut second].into_iter().zip(self.walls) {
                if exploded.is_none() && !trial.has_wall(wall) {
                    *exploded = Some(ticks);
                }
            }
            trial.while_alive(1, A::tick);
        }
        [first, second]
    }
}

fn expect_explosion(which: &Text, due: &[u32], got: Option<u32>) -> Verdict {
    if got.is_some_and(|ticks| due.contains(&ticks)) {
        return Ok(());
    }
    let checked = text!(
        "after how many ticks of waiting the {which} bomb explodes",
        "tras cuántos ticks de espera explota la {which} bomba",
        which
    );
    let got = got.map_or_else(|| text!("it does not", "no explota"), |ticks| ticks.words());
    Err(Mismatch::new(checked, &Text::either(due), &got))
}
