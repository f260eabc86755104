//! Each rule's games: its examples, which are lists of moves for the referee to judge, then random ones.
//!
//! A rule has the plainest game that shows it, and those that random play would miss.

use super::adapter::{Adapter, Skill};
use super::design::Design;
use super::driver::Setup;
use super::game::Move::{self, AnotherGame, Arm, Do, Exchanges, Horde, Kill, WoundToDeath};
use super::game::Pace::{EachKill, Milestones, UntilHoard};
use super::game::Side::{Survivors, Zombies};
use super::game::{Action, Piece};
use super::generate::quota;
use super::messages as say;
use super::referee::FATAL_TO_A_ZOMBIE;
#[allow(clippy::wildcard_imports, reason = "every rule is named here")]
use super::rules::*;
use crate::kata::{Breach, Rule, Search, Searched};

const ANA: &str = "Ana";
const BEA: &str = "Bea";
const EVA: &str = "Eva";
const LEO: &str = "Leo";
const Z1: &str = "Z1";
const Z2: &str = "Z2";
const START: Move = Do(Action::Start);

type Moves = Vec<Move>;

/// Joins moves, and lists of them, into one list.
macro_rules! moves {
    ($($part:expr),* $(,)?) => { [$(Moves::from($part)),*].concat() };
}

impl From<Move> for Moves {
    fn from(one: Move) -> Self {
        vec![one]
    }
}

pub(super) fn play_games(search: &mut Search, adapter: Adapter) -> Searched {
    let rule = search.rule();
    let mut setup = Setup {
        adapter,
        design: Design::default(),
        rule,
        sure_blows: 2 * FATAL_TO_A_ZOMBIE,
    };
    if rule.step > 1 {
        setup.design = search.ask(|| Design::of(&(adapter.pieces)()))?;
        setup.design.exchanges_with_room = exchanges_with_room(search, &setup)?;
    }
    if rule == Z2_5 {
        search.ask(|| setup.design.judge_declared_wounds())?;
    }
    let examples = match rule {
        Z1_5 => endings(search.example(setup.clone(), start(&[ANA], &[]))?.is_over),
        Z5_5 => hoarding(first_hoarder(search, setup.clone())?, &setup.design),
        _ if rule.step == 1 => basics(rule),
        _ if rule.step == 2 => equipment(rule, &setup.design),
        _ => progress(rule, &setup.design),
    };
    for moves in examples {
        search.example(setup.clone(), moves)?;
    }
    setup.sure_blows = 2;
    search.random_games(quota(rule), |_| (setup.clone(), Vec::new()))
}

// The examples are laid out one game a line.

#[rustfmt::skip]
fn basics(rule: Rule) -> Vec<Moves> {
    let many = [ANA, BEA, EVA, LEO, "Ada", "Ian", "Max", "Pia", "Teo", "Zoe"];
    let too_late = |latecomer: Moves| vec![
        moves![start(&[ANA], &[Z1]), latecomer.clone()],
        moves![start(&[ANA], &[Z1]), bite_to_death(ANA), latecomer.clone()],
        moves![start(&[ANA], &[Z1]), WoundToDeath(ANA, Z1), latecomer],
    ];
    match rule {
        Z1_1 | Z1_7 => vec![ready(), start_with_a_horde(&many, 20)],
        Z1_3 => too_late(join(&[BEA], &[])),
        Z1_4 => too_late(join(&[], &[Z2])),
        Z1_6 => vec![
            join(&[ANA, BEA, ANA, BEA], &[]),
            join(&[], &[Z1, Z2, Z1, Z2]),
            join(&[ANA], &[ANA]),
            moves![join(&[], &[Z1]), join(&[Z1], &[])],
            moves![start(&[ANA, BEA, EVA], &[Z1]), bite_to_death(ANA), bite_to_death(BEA)],
        ],
        Z1_8 => vec![moves![ready(), bite(ANA), bite(BEA)]],
        Z1_9 => vec![moves![ready(), bite_to_death(ANA)]],
        Z1_10 => vec![moves![ready(), WoundToDeath(ANA, Z2)]],
        // A new game is judged before any move.
        _ => vec![Vec::new()],
    }
}

#[rustfmt::skip]
fn endings(ends_without_zombies: bool) -> Vec<Moves> {
    let mut examples = vec![
        moves![ready(), bite_to_death(ANA), bite_to_death(BEA)],
        moves![ready(), WoundToDeath(ANA, Z1), WoundToDeath(ANA, Z2)],
        start(&[], &[Z1]),
    ];
    // Otherwise a game with nobody could pass for one that its adapter has lost to a refused start.
    examples.extend(ends_without_zombies.then(|| start(&[], &[])));
    examples
}

#[rustfmt::skip]
fn equipment(rule: Rule, design: &Design) -> Vec<Moves> {
    let (weapon, each_piece) = (design.weapon(), design.pieces.iter().copied());
    let others = each_piece.clone().filter(|&it| it != weapon);
    let two_others: Moves = others.clone().cycle().take(2).map(|it| pick_up(ANA, it)).collect();
    let carrying = |count| moves![ready(), load(ANA, design, count)];
    let draw = |index| Do(Action::TakeInHand(ANA.into(), design.nth(index).name));
    let swap = |old| exchange(design.nth(old), design.nth(5));
    match rule {
        Z2_1 => vec![carrying(7)],
        Z2_2 => vec![moves![carrying(5), [0, 1, 2, 3, 4].map(draw)]],
        Z2_3 => each_piece.map(|it| moves![ready(), pick_up(ANA, it)]).collect(),
        Z2_4 => [
            moves![ready(), Arm(ANA, weapon), attack(ANA, weapon)],
            moves![ready(), Arm(BEA, weapon), attack(ANA, weapon)],
            // Whether hands keep the oldest pieces or the newest, one has the weapon in reserve.
            moves![ready(), two_others.clone(), pick_up(ANA, weapon), attack(ANA, weapon)],
            moves![ready(), pick_up(ANA, weapon), two_others, attack(ANA, weapon)],
        ].into_iter().chain(others.take(6).map(|it| {
            // A piece in each hand, and wounds that add up to all sorts of totals.
            moves![ready(), Arm(ANA, weapon), Arm(ANA, it), attack(ANA, it), attack_to_death(weapon)]
        })).collect(),
        Z2_5 => each_piece.map(|it| moves![ready(), attack_to_death(it)]).collect(),
        Z2_6 => vec![moves![ready(), bite(ANA), load(ANA, design, 6)]],
        Z2_7 => vec![
            moves![carrying(4), draw(0), bite(ANA)],
            moves![carrying(5), draw(0), bite(ANA)],
            moves![carrying(5), bite(ANA)],
        ],
        _ => (0..5).map(|old| moves![carrying(5), swap(old)])
            .chain([moves![carrying(4), bite(ANA), swap(3), swap(0)]])
            .collect(),
    }
}

/// Experience, the history and skills.
#[rustfmt::skip]
fn progress(rule: Rule, design: &Design) -> Vec<Moves> {
    let facing = |horde| start_with_a_horde(&[ANA, BEA], horde);
    let after_kills = |kills, pace| moves![facing(kills), Kill(BEA, kills, pace)];
    let wounded = |kills| moves![facing(kills), bite(ANA), kill(ANA, kills)];
    let winning = |kills| moves![join(&[ANA], &[]), Horde(kills), START, kill(ANA, kills)];
    let one_at_each_level = moves![
        start_with_a_horde(&[ANA, BEA, EVA, LEO], 69), kill(EVA, 19), kill(BEA, 43), kill(ANA, 7)
    ];
    let deaths = |names: [_; 3]| names.map(bite_to_death).concat();
    match rule {
        Z3_1 => vec![
            moves![facing(4), kill(ANA, 1), kill(ANA, 1), kill(BEA, 1), kill(ANA, 1)],
            wounded(8),
            // The earlier rules hold for a veteran too.
            moves![after_kills(43, Milestones), load(BEA, design, 5), Exchanges(BEA, 2), bite_to_death(BEA)],
        ],
        Z3_5 => design.pieces.iter().flat_map(|&it| [
            moves![ready(), attack_to_death(it), Arm(ANA, it), attack(ANA, it)],
            moves![ready(), Arm(BEA, it), attack(BEA, it), attack_to_death(design.weapon())],
        ]).chain([winning(1), after_kills(100, Milestones)]).collect(),
        Z3_3 | Z3_7 | Z3_10 | Z5_1 => vec![after_kills(8, EachKill), winning(7)],
        Z3_8 => vec![after_kills(20, Milestones)],
        Z3_6 | Z5_3 | Z5_4 => vec![after_kills(62, Milestones), wounded(43)],
        // Far enough to show a level that wraps round after Red.
        Z3_9 => vec![after_kills(100, EachKill)],
        // The best survivor is neither the first to join, nor the last, nor the last to kill.
        Z3_12 | Z4_7 => vec![
            moves![
                start_with_a_horde(&[ANA, BEA, EVA], 31), kill(BEA, 4), kill(EVA, 4), kill(ANA, 7),
                kill(BEA, 15), kill(ANA, 1), deaths([BEA, ANA, EVA]),
            ],
            moves![facing(15), kill(ANA, 7), kill(BEA, 8), bite_to_death(BEA)],
            moves![facing(26), kill(ANA, 7), bite_to_death(ANA), kill(BEA, 19)],
            moves![one_at_each_level.clone(), deaths([BEA, EVA, ANA])],
            moves![one_at_each_level.clone(), deaths([EVA, BEA, LEO])],
            moves![one_at_each_level, deaths([ANA, EVA, BEA])],
        ],
        Z4_1 => vec![
            moves![ready(), load(ANA, design, 1), bite_to_death(ANA), AnotherGame],
            // Long enough to show a history that drops its oldest entries.
            moves![ready(), load(BEA, design, 5), Exchanges(BEA, 300)],
        ],
        Z4_3 => vec![moves![ready(), load(BEA, design, 5), Exchanges(BEA, 1), load(BEA, design, 1)]],
        Z4_2 | Z4_4 => vec![moves![ready(), bite(BEA), load(ANA, design, 5), bite(ANA), bite(BEA)]],
        Z4_5 | Z4_8 => vec![moves![ready(), deaths([BEA, BEA, ANA]), bite(ANA)]],
        Z4_6 => vec![moves![facing(89), kill(BEA, 70), kill(ANA, 19)], wounded(43), winning(7)],
        // Far enough to show a count that goes on round the tree.
        Z5_6 => vec![after_kills(173, EachKill)],
        Z5_7 => vec![wounded(129), winning(19)],
        _ => vec![ready()],
    }
}

/// A hoarder carries up to six, the weapon included if it is left. A wound leaves five, and no room.
#[rustfmt::skip]
fn hoarding(hoarder: &'static str, design: &Design) -> Vec<Moves> {
    [7, 5, 4].map(|offered| moves![
        start_with_a_horde(&[ANA, BEA, EVA], 129), Kill(hoarder, 129, UntilHoard),
        load(hoarder, design, offered), bite(hoarder), load(hoarder, design, 7),
    ]).into()
}

/// A design that offers an exchange to a survivor with a single piece offers it at any load. A wrong
/// answer here is left to the examples.
fn exchanges_with_room(search: &Search, setup: &Setup) -> Searched<bool> {
    let [old, new] = [0, 1].map(|index| setup.design.nth(index));
    let moves = moves![ready(), pick_up(ANA, old), exchange(old, new)];
    match search.example(setup.clone(), moves) {
        Err(found) if found.breach.crash.is_some() => Err(found),
        view => Ok(view.is_ok_and(|it| it.survivors.iter().any(|it| it.load == [new.name]))),
    }
}

fn first_hoarder(search: &Search, setup: Setup) -> Searched<&'static str> {
    let view = search.example(setup, start(&[ANA, BEA, EVA], &[Z1]))?;
    for name in [ANA, BEA, EVA] {
        let skills = view.survivor(name).and_then(|it| it.skills.as_ref());
        if skills.is_some_and(|it| it.tree.concat().contains(&Skill::Hoard)) {
            return Ok(name);
        }
    }
    let (expected, got) = (say::a_hoarder(), say::no_hoarder());
    search.fail(Breach::of(Z5_5, say::first_trees(), &expected, &got))
}

fn join(survivors: &[&str], zombies: &[&str]) -> Moves {
    let join = |side, name: &str| Do(Action::Join(side, name.into()));
    let survivors = survivors.iter().map(|name| join(Survivors, name));
    let zombies = zombies.iter().map(|name| join(Zombies, name));
    survivors.chain(zombies).collect()
}

fn start(survivors: &[&str], zombies: &[&str]) -> Moves {
    moves![join(survivors, zombies), START]
}

fn ready() -> Moves {
    start(&[ANA, BEA], &[Z1, Z2])
}

/// Z1 is no part of the horde, so that it can bite and the game goes on.
fn start_with_a_horde(survivors: &[&str], horde: u32) -> Moves {
    moves![join(survivors, &[Z1]), Horde(horde), START]
}

fn kill(survivor: &'static str, count: u32) -> Move {
    Kill(survivor, count, Milestones)
}

fn bite(survivor: &str) -> Move {
    Do(Action::Bite(survivor.into(), Z1.into()))
}

fn bite_to_death(survivor: &str) -> Moves {
    vec![bite(survivor); 2]
}

fn pick_up(survivor: &str, piece: Piece) -> Move {
    Do(Action::PickUp(survivor.into(), piece.name))
}

/// A survivor is offered so many pieces.
fn load(survivor: &str, design: &Design, count: usize) -> Moves {
    let offer = |index| pick_up(survivor, design.nth(index));
    (0..count).map(offer).collect()
}

fn exchange(old: Piece, new: Piece) -> Move {
    Do(Action::Exchange(ANA.into(), old.name, new.name))
}

fn attack(survivor: &str, piece: Piece) -> Move {
    Do(Action::Attack(survivor.into(), Z2.into(), piece))
}

/// Some designs use pieces up, so Ana is armed before each attack.
fn attack_to_death(piece: Piece) -> Moves {
    let attacks = FATAL_TO_A_ZOMBIE.div_ceil(piece.wounds.max(1)) as usize;
    vec![[Arm(ANA, piece), attack(ANA, piece)]; attacks].concat()
}
