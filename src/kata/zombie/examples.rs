//! Each rule's games: its examples, which are lists of moves for the referee to judge, then random ones.
//!
//! A rule has the plainest game that shows it, and those that random play would miss.

use super::adapter::Skill;
use super::driver::{Setup, outcome, play};
use super::generate::quota;
use super::moves::Move::{self, AnotherGame, Arm, Do, Exchanges, Horde, Kill, WoundToDeath};
use super::moves::Pace::{EachKill, Milestones, UntilHoard};
use super::moves::Side::{Survivors, Zombies};
use super::moves::{Action, Piece};
use super::referee::{Design, FATAL_TO_A_ZOMBIE};
#[allow(clippy::wildcard_imports, reason = "every rule is named here")]
use super::rules::*;
use super::view::Subject;
use crate::kata::harness::{Breach, Rule, Search, Searched};
use crate::kata::text::text;

const ANA: &str = "Ana";
const BEA: &str = "Bea";
const EVA: &str = "Eva";
const LEO: &str = "Leo";
const Z1: &str = "Z1";
const Z2: &str = "Z2";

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

pub(super) fn play_games(search: &mut Search, subject: Subject) -> Searched {
    let rule = search.rule();
    let mut setup = Setup {
        subject,
        design: Design::default(),
        rule,
        sure_blows: 2 * FATAL_TO_A_ZOMBIE,
    };
    if rule.step > 1 {
        setup.design = search.ask(move |_| Design::of(&(subject.pieces)()))?;
        setup.design.exchanges_with_room = exchanges_with_room(search, setup.clone())?;
    }
    let design = setup.design.clone();
    let examples = match rule {
        Z1_5 => endings(search, setup.clone())?,
        Z2_5 => search.ask(move |_| {
            design
                .judge_declared_wounds()
                .map(|()| equipment(rule, &design))
        })?,
        Z5_5 => hoarding(first_hoarder(search, setup.clone())?, &design),
        _ if rule.step == 1 => basics(rule),
        _ if rule.step == 2 => equipment(rule, &design),
        _ => progress(rule, &design),
    };
    for moves in examples {
        search.example(play, setup.clone(), moves)?;
    }
    setup.sure_blows = 2;
    search.random_games(play, quota(rule), |_| setup.clone())
}

fn basics(rule: Rule) -> Vec<Moves> {
    let many = [ANA, BEA, EVA, LEO, "Ada", "Ian", "Max", "Pia", "Teo", "Zoe"];
    match rule {
        Z1_1 => vec![start(&[ANA, BEA], &[Z1, Z2]), start_with_a_horde(&many, 20)],
        Z1_3 => latecomer(&join(&[BEA], &[])),
        Z1_4 => latecomer(&join(&[], &[Z2])),
        Z1_6 => vec![
            join(&[ANA, BEA, ANA, BEA], &[]),
            join(&[], &[Z1, Z2, Z1, Z2]),
            join(&[ANA], &[ANA]),
            moves![join(&[], &[Z1]), join(&[Z1], &[])],
            moves![
                start(&[ANA, BEA, EVA], &[Z1]),
                bite_to_death(ANA),
                bite_to_death(BEA)
            ],
        ],
        Z1_7 => vec![start(&[ANA], &[Z1]), start_with_a_horde(&many, 20)],
        Z1_8 => vec![moves![start(&[ANA, BEA], &[Z1]), bite(ANA), bite(BEA)]],
        Z1_9 => vec![moves![start(&[ANA, BEA], &[Z1]), bite_to_death(ANA)]],
        Z1_10 => vec![moves![start(&[ANA], &[Z1, Z2]), WoundToDeath(ANA, Z2)]],
        // A new game is judged before any move.
        _ => vec![Vec::new()],
    }
}

/// While the game goes on, and after either ending.
fn latecomer(join: &Moves) -> Vec<Moves> {
    let games = [Vec::new(), bite_to_death(ANA), WoundToDeath(ANA, Z1).into()];
    games
        .map(|game| moves![start(&[ANA], &[Z1]), game, join.clone()])
        .into()
}

fn endings(search: &mut Search, setup: Setup) -> Searched<Vec<Moves>> {
    let mut examples = vec![
        moves![
            start(&[ANA, BEA], &[Z1, Z2]),
            bite_to_death(ANA),
            bite_to_death(BEA)
        ],
        moves![
            start(&[ANA], &[Z1, Z2]),
            WoundToDeath(ANA, Z1),
            WoundToDeath(ANA, Z2)
        ],
        start(&[], &[Z1]),
    ];
    // A game with nobody in it looks like one that its adapter has lost to a refused start.
    if search
        .ask(move |log| outcome(log, &setup, &start(&[ANA], &[])))?
        .is_over
    {
        examples.push(start(&[], &[]));
    }
    Ok(examples)
}

fn equipment(rule: Rule, design: &Design) -> Vec<Moves> {
    let carrying = |count| moves![ready(), load(ANA, design, count)];
    let each_piece = design.pieces.iter().copied();
    match rule {
        Z2_1 => vec![carrying(7)],
        Z2_2 => {
            let draw = |index| Do(Action::TakeInHand(ANA.into(), design.nth(index).name));
            vec![moves![carrying(5), (0..5).map(draw).collect::<Moves>()]]
        }
        Z2_3 => each_piece
            .map(|it| moves![ready(), pick_up(ANA, it)])
            .collect(),
        Z2_4 => attacks(design)
            .into_iter()
            .map(|it| moves![ready(), it])
            .collect(),
        Z2_5 => each_piece
            .map(|it| moves![ready(), attack_to_death(it)])
            .collect(),
        Z2_6 => vec![moves![ready(), bite(ANA), load(ANA, design, 6)]],
        Z2_7 => {
            let armed = |count| moves![carrying(count), Arm(ANA, design.nth(0)), bite(ANA)];
            vec![armed(4), armed(5), moves![carrying(5), bite(ANA)]]
        }
        _ => {
            let exchange = |old| {
                Do(Action::Exchange(
                    ANA.into(),
                    design.nth(old).name,
                    design.nth(5).name,
                ))
            };
            let mut examples: Vec<_> = (0..5)
                .map(|old| moves![carrying(5), exchange(old)])
                .collect();
            examples.push(moves![carrying(4), bite(ANA), exchange(3), exchange(0)]);
            examples
        }
    }
}

fn attacks(design: &Design) -> Vec<Moves> {
    let weapon = design.weapon();
    let others = || design.pieces.iter().copied().filter(|&it| it != weapon);
    let two_others: Moves = others()
        .cycle()
        .take(2)
        .map(|it| pick_up(ANA, it))
        .collect();
    let mut examples = vec![
        moves![Arm(ANA, weapon), attack(weapon)],
        moves![Arm(BEA, weapon), attack(weapon)],
        // Whether hands keep the oldest pieces or the newest, one of these has the weapon in reserve.
        moves![two_others.clone(), pick_up(ANA, weapon), attack(weapon)],
        moves![pick_up(ANA, weapon), two_others, attack(weapon)],
    ];
    // A piece in each hand, and wounds that add up to all sorts of totals.
    examples.extend(others().take(6).map(|other| {
        moves![
            Arm(ANA, weapon),
            Arm(ANA, other),
            attack(other),
            attack_to_death(weapon)
        ]
    }));
    examples
}

/// Experience, the history and skills.
fn progress(rule: Rule, design: &Design) -> Vec<Moves> {
    let career = |kills, pace| {
        moves![
            start_with_a_horde(&[ANA, BEA], kills),
            Kill(BEA, kills, pace)
        ]
    };
    let wounded = |kills| {
        moves![
            start_with_a_horde(&[ANA, BEA], kills),
            bite(ANA),
            Kill(ANA, kills, Milestones)
        ]
    };
    let winning = |kills| {
        moves![
            join(&[ANA], &[]),
            Horde(kills),
            Do(Action::Start),
            Kill(ANA, kills, Milestones)
        ]
    };
    match rule {
        Z3_1 => vec![
            kills(&[ANA, BEA], &[(ANA, 1), (ANA, 1), (BEA, 1), (ANA, 1)]),
            wounded(8),
            // The earlier rules hold for a veteran too.
            moves![
                career(43, Milestones),
                load(BEA, design, 5),
                Exchanges(BEA, 2),
                bite_to_death(BEA)
            ],
        ],
        Z3_5 => {
            let mut examples = vec![winning(1), career(100, Milestones)];
            for &piece in design.pieces.iter() {
                let help = Do(Action::Attack(BEA.into(), Z2.into(), piece));
                examples.push(moves![
                    ready(),
                    attack_to_death(piece),
                    Arm(ANA, piece),
                    attack(piece)
                ]);
                examples.push(moves![
                    ready(),
                    Arm(BEA, piece),
                    help,
                    attack_to_death(design.weapon())
                ]);
            }
            examples
        }
        Z3_3 | Z3_7 | Z3_10 | Z5_1 => vec![career(8, EachKill), winning(7)],
        Z3_8 => vec![career(20, Milestones)],
        Z3_6 | Z5_3 | Z5_4 => vec![career(43, Milestones), wounded(43)],
        // Far enough to show a level that wraps round after Red.
        Z3_9 => vec![career(100, EachKill)],
        Z3_12 | Z4_7 => rises_and_falls(),
        Z4_1 => vec![
            moves![
                ready(),
                load(ANA, design, 1),
                bite_to_death(ANA),
                AnotherGame
            ],
            // Long enough to show a history that drops its oldest entries.
            moves![ready(), load(BEA, design, 5), Exchanges(BEA, 300)],
        ],
        Z4_3 => vec![moves![
            ready(),
            load(BEA, design, 5),
            Exchanges(BEA, 1),
            load(BEA, design, 1)
        ]],
        Z4_2 | Z4_4 => vec![moves![
            ready(),
            bite(BEA),
            load(ANA, design, 5),
            bite(ANA),
            bite(BEA)
        ]],
        Z4_5 | Z4_8 => {
            vec![moves![
                ready(),
                bite_to_death(BEA),
                bite(BEA),
                bite_to_death(ANA),
                bite(ANA)
            ]]
        }
        Z4_6 => vec![
            kills(&[ANA, BEA], &[(BEA, 70), (ANA, 19)]),
            wounded(43),
            winning(7),
        ],
        // Far enough to show a count that goes on round the tree.
        Z5_6 => vec![career(173, EachKill)],
        Z5_7 => vec![wounded(129), winning(19)],
        _ => vec![ready()],
    }
}

/// The best survivor is neither the first to join, nor the last, nor the last to kill.
fn rises_and_falls() -> Vec<Moves> {
    let overtaking = kills(
        &[ANA, BEA, EVA],
        &[(BEA, 4), (EVA, 4), (ANA, 7), (BEA, 15), (ANA, 1)],
    );
    let one_at_each_level = kills(&[ANA, BEA, EVA, LEO], &[(EVA, 19), (BEA, 43), (ANA, 7)]);
    let two_at_the_top = kills(&[ANA, BEA, EVA], &[(ANA, 7), (EVA, 8)]);
    let regained = moves![
        start_with_a_horde(&[ANA, BEA], 26),
        Kill(ANA, 7, Milestones),
        bite_to_death(ANA),
        Kill(BEA, 19, Milestones)
    ];
    let deaths =
        |game: &Moves, names: [_; 3]| moves![game.clone(), names.map(bite_to_death).concat()];
    vec![
        deaths(&overtaking, [BEA, ANA, EVA]),
        deaths(&two_at_the_top, [EVA, ANA, BEA]),
        regained,
        deaths(&one_at_each_level, [BEA, EVA, ANA]),
        deaths(&one_at_each_level, [EVA, BEA, LEO]),
        deaths(&one_at_each_level, [ANA, EVA, BEA]),
    ]
}

/// A hoarder carries up to six. A wound leaves five, and no more room.
fn hoarding(hoarder: &'static str, design: &Design) -> Vec<Moves> {
    let example = |offered| {
        moves![
            start_with_a_horde(&[ANA, BEA, EVA], 129),
            Kill(hoarder, 129, UntilHoard),
            load(hoarder, design, offered),
            bite(hoarder),
            load(hoarder, design, 7),
        ]
    };
    // The weapon may be left over from the kills.
    vec![example(7), example(5), example(4)]
}

fn first_hoarder(search: &mut Search, setup: Setup) -> Searched<&'static str> {
    search.ask(move |log| {
        let view = outcome(log, &setup, &start(&[ANA, BEA, EVA], &[Z1]))?;
        let may_hoard = |name: &&str| {
            let skills = view.survivor(name).and_then(|it| it.skills.as_ref());
            skills.is_some_and(|it| it.tree.concat().contains(&Skill::Hoard))
        };
        [ANA, BEA, EVA].into_iter().find(may_hoard).ok_or_else(|| {
            Breach::of(
                Z5_5,
                text!(
                    "the skill trees of {ANA}, {BEA} and {EVA}",
                    "los árboles de habilidades de {ANA}, {BEA} y {EVA}"
                ),
                &text!(
                    "Hoard in one of them, so that it can be checked",
                    "Hoard en alguno, para poder comprobarla"
                ),
                &text!("Hoard in none", "Hoard en ninguno"),
            )
        })
    })
}

/// A design that offers an exchange to a survivor with a single piece offers it at any load. Whatever
/// goes wrong here is left to the examples.
fn exchanges_with_room(search: &mut Search, setup: Setup) -> Searched<bool> {
    search.ask(move |log| {
        let [old, new] = [0, 1].map(|index| setup.design.nth(index));
        let exchange = Do(Action::Exchange(ANA.into(), old.name, new.name));
        let view = outcome(
            log,
            &setup,
            &moves![start(&[ANA], &[Z1]), pick_up(ANA, old), exchange],
        );
        Ok(view.is_ok_and(|it| it.survivors.iter().any(|it| it.load == [new.name])))
    })
}

fn join(survivors: &[&str], zombies: &[&str]) -> Moves {
    let survivors = survivors
        .iter()
        .map(|&name| Action::Join(Survivors, name.into()));
    let zombies = zombies
        .iter()
        .map(|&name| Action::Join(Zombies, name.into()));
    survivors.chain(zombies).map(Do).collect()
}

fn start(survivors: &[&str], zombies: &[&str]) -> Moves {
    moves![join(survivors, zombies), Do(Action::Start)]
}

fn ready() -> Moves {
    start(&[ANA, BEA], &[Z1, Z2])
}

/// Z1 is no part of the horde, so that it can bite and the game goes on.
fn start_with_a_horde(survivors: &[&str], horde: u32) -> Moves {
    moves![join(survivors, &[Z1]), Horde(horde), Do(Action::Start)]
}

/// A game with these runs of kills.
fn kills(survivors: &[&str], runs: &[(&'static str, u32)]) -> Moves {
    let mut moves = start_with_a_horde(survivors, runs.iter().map(|it| it.1).sum());
    moves.extend(
        runs.iter()
            .map(|&(name, count)| Kill(name, count, Milestones)),
    );
    moves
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
    (0..count)
        .map(|index| pick_up(survivor, design.nth(index)))
        .collect()
}

fn attack(piece: Piece) -> Move {
    Do(Action::Attack(ANA.into(), Z2.into(), piece))
}

/// Some designs use pieces up, so Ana is armed before each attack.
fn attack_to_death(piece: Piece) -> Moves {
    let attacks = FATAL_TO_A_ZOMBIE.div_ceil(piece.wounds.max(1));
    (0..attacks)
        .flat_map(|_| [Arm(ANA, piece), attack(piece)])
        .collect()
}
