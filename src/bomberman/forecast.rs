//! Where fire will be, if nobody acts.

use super::bomb::Bomb;
use super::explosion::Explosion;
use super::field::Field;
use super::rules::Rules;
use crate::position::Position;

/// Which cells will burn, and when, if nobody places another bomb: see
/// [`Game::forecast`](super::Game::forecast).
///
/// Time is counted in ticks from now, so 1 is the next tick. A cell burns in a tick if a blast or a
/// flame would kill a bomber who ends that tick on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Sorted, so that the burns of one cell are together, the earliest first.
    burns: Vec<Burn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Burn {
    position: Position,
    first_tick: u32,
    last_tick: u32,
}

impl Forecast {
    /// Lets the bombs explode on a copy of the field, by the same code as in play.
    pub(super) fn new(mut field: Field, mut bombs: Vec<Bomb>, rules: &Rules) -> Self {
        let mut burns: Vec<Burn> = flames(&field).collect();
        let now = field.tick;
        let mut explosion = Explosion::default();
        bombs.sort_unstable_by_key(Bomb::fuse);
        for due in bombs.chunk_by(|a, b| a.fuse == b.fuse) {
            let first_tick = u32::from(due[0].fuse);
            field.tick = now + u64::from(first_tick);
            for bomb in due {
                explosion.set_off(&mut field, bomb.position);
            }
            explosion.spread(&mut field, rules);
            for position in explosion.reached.drain(..) {
                field[position].break_melamine();
                burns.push(Burn {
                    position,
                    first_tick,
                    last_tick: first_tick + u32::from(rules.flame_ticks),
                });
            }
        }
        burns.sort_unstable();
        Self { burns }
    }

    /// In how many ticks that cell first burns, if it ever does.
    pub fn ticks_until_burning(&self, position: Position) -> Option<u32> {
        self.burns_of(position).next().map(|burn| burn.first_tick)
    }

    /// Whether that cell burns in the tick that is `ticks` from now. It may burn more than once.
    pub fn is_burning_in(&self, position: Position, ticks: u32) -> bool {
        self.burns_of(position)
            .any(|burn| (burn.first_tick..=burn.last_tick).contains(&ticks))
    }

    /// Every cell that will burn, and in how many ticks it first does, in the order of `Position`.
    pub fn cells(&self) -> impl Iterator<Item = (Position, u32)> {
        self.burns
            .chunk_by(|a, b| a.position == b.position)
            .map(|burns| (burns[0].position, burns[0].first_tick))
    }

    fn burns_of(&self, position: Position) -> impl Iterator<Item = &Burn> {
        let first = self.burns.partition_point(|burn| burn.position < position);
        let is_here = move |burn: &&Burn| burn.position == position;
        self.burns[first..].iter().take_while(is_here)
    }
}

fn flames(field: &Field) -> impl Iterator<Item = Burn> {
    field.flames().map(|(position, ticks)| Burn {
        position,
        first_tick: 1,
        last_tick: ticks.into(),
    })
}
