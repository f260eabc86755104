//! Who comes to a random game.

use crate::kata::dice::Dice;
use crate::kata::zombie::moves::Side::{self, Survivors, Zombies};
use crate::kata::zombie::trial::{ANA, BEA, EVA, LEO};
use crate::kata::zombie::view::View;

/// One name begins with another, for a look-up that is not exact.
pub(super) const SURVIVORS: [&str; 5] = [ANA, BEA, EVA, "Anabel", LEO];
pub(super) const ZOMBIES: [&str; 6] = ["Z1", "Z2", "Z3", "Z4", "Z5", "Z6"];
/// A zombie that never joins.
pub(super) const STRANGER: &str = "Z0";

#[derive(Clone, Copy)]
pub(super) struct Entrant {
    pub(super) side: Side,
    pub(super) name: &'static str,
    /// How many zombies they kill before the random moves begin.
    pub(super) career: u32,
}

/// Both sides, in any order. Where nobody has a career, some ask for a name that is taken.
/// No name is asked for a third time, so a game that renames needs only one other name for each.
pub(super) fn deal(dice: &mut Dice, careers: &[u32]) -> Vec<Entrant> {
    let mut cast = Vec::new();
    let mut enter = |dice: &mut Dice, side, name, career| {
        cast.insert(dice.below(cast.len() + 1), Entrant { side, name, career });
    };
    let has_careers = careers != [0];
    let survivors = [1, 2, 2, 3, 3, 3, 4, 5][dice.below(8)];
    for name in &SURVIVORS[..survivors] {
        let career = careers[dice.below(careers.len())];
        enter(dice, Survivors, name, career);
    }
    let zombies = 1 + dice.below(if has_careers { ZOMBIES.len() } else { 4 });
    for name in &ZOMBIES[..zombies] {
        enter(dice, Zombies, name, 0);
    }
    let mut taken: Vec<_> = cast.iter().map(|entrant| entrant.name).collect();
    while !has_careers && !taken.is_empty() && dice.one_in(3) {
        let side = if dice.one_in(2) { Survivors } else { Zombies };
        let name = taken.remove(dice.below(taken.len()));
        cast.push(Entrant {
            side,
            name,
            career: 0,
        });
    }
    cast
}

/// With one entrant fewer, or with a shorter career.
pub(super) fn simpler(cast: &[Entrant]) -> Vec<Vec<Entrant>> {
    let mut simpler = Vec::new();
    for (index, entrant) in cast.iter().enumerate() {
        simpler.push([&cast[..index], &cast[index + 1..]].concat());
        for career in [0, 6, 7, 18, 19, 42]
            .into_iter()
            .filter(|&it| it < entrant.career)
        {
            let mut cast = cast.to_vec();
            cast[index].career = career;
            simpler.push(cast);
        }
    }
    simpler
}

/// Everyone who has been in the game, dead or alive.
#[derive(Default)]
pub(super) struct Known {
    pub(super) survivors: Vec<String>,
    pub(super) zombies: Vec<String>,
}

impl Known {
    pub(super) fn meet(&mut self, view: &View) {
        for (known, side) in [
            (&mut self.survivors, Survivors),
            (&mut self.zombies, Zombies),
        ] {
            for name in view.names(side) {
                if !known.iter().any(|it| it == name) {
                    known.push(name.to_owned());
                }
            }
        }
    }
}
