//! Random games and actions over a small cast, so that many actions are accepted and many are not.

use std::mem::discriminant;

use kata_games::Play;
use kata_games::chrono::DateTime;
use kata_games::zombie::{Action, Equipment, Game, Name, Skill, SkillTree, Survivor, Zombie};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const SURVIVORS: [&str; 3] = ["Ana", "Ben", "Cora"];

/// A player's next try. Blind actions alone would nearly all be refused.
#[derive(Debug, Clone)]
pub struct Move {
    blind: Action,
    /// Picks a legal action of the same kind instead, if there is one.
    legal: Option<Index>,
}

impl Move {
    pub fn action_in(&self, game: &Game) -> Action {
        let Some(choice) = self.legal else {
            return self.blind.clone();
        };
        let same_kind = |action: &Action| discriminant(action) == discriminant(&self.blind);
        let legal: Vec<Action> = game.legal_actions().filter(same_kind).collect();
        if legal.is_empty() {
            return self.blind.clone();
        }
        choice.get(&legal).clone()
    }
}

pub fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    let any_move = (any_action(), any::<Option<Index>>());
    vec(
        any_move.prop_map(|(blind, legal)| Move { blind, legal }),
        0..40,
    )
}

/// A game with or without skills, at any point of its life.
pub fn any_game() -> impl Strategy<Value = Game> {
    prop_oneof![grown_from(Game::new), grown_from(Game::with_skills)]
}

/// A game at any point of its life, from its setup to its end.
pub fn grown_from(new: fn() -> Game) -> impl Strategy<Value = Game> {
    // Most are one kill short of a level, so that random play changes levels.
    let kills = vec(select(&[0, 6, 6, 6, 18, 18, 42]), 2..=SURVIVORS.len());
    let opening = prop_oneof![
        4 => kills.prop_map(move |kills| veterans(new(), &kills)),
        1 => Just(new()),
    ];
    (opening, any_moves()).prop_map(|(mut game, moves)| {
        play(&mut game, &moves[..moves.len() / 2]);
        game
    })
}

/// A game, and the actions that its next moves come to.
pub fn games_and_actions(new: fn() -> Game) -> impl Strategy<Value = (Game, Vec<Action>)> {
    (grown_from(new), any_moves()).prop_map(|(start, moves)| {
        let mut game = start.clone();
        let tried = |next: &Move| {
            let action = next.action_in(&game);
            let _ = game.apply(&action);
            action
        };
        (start, moves.iter().map(tried).collect())
    })
}

/// Plays the moves, passing over those that are refused.
pub fn play(game: &mut Game, moves: &[Move]) {
    for next in moves {
        let _ = game.apply(&next.action_in(game));
    }
}

/// A started game with four zombies left, whose survivors have made this many kills each.
fn veterans(mut game: Game, kills: &[usize]) -> Game {
    game.add_zombie("Walker").unwrap();
    game.add_zombie("Runner").unwrap();
    game.add_horde("Crawler", 2).unwrap();
    for (survivor, &count) in SURVIVORS.iter().zip(kills) {
        game.add_survivor(survivor).unwrap();
        game.add_horde(&format!("Prey of {survivor}"), count)
            .unwrap();
    }
    game.start(DateTime::UNIX_EPOCH).unwrap();
    for (survivor, &count) in SURVIVORS.iter().zip(kills) {
        game.pick_up(survivor, Equipment::Molotov).unwrap();
        for number in 1..=count {
            let prey = format!("Prey of {survivor} {number}");
            if game.survivor(survivor).unwrap().actions_left() == Some(0) {
                game.new_turn().unwrap();
            }
            game.attack(survivor, &prey, Equipment::Molotov).unwrap();
        }
    }
    game
}

fn any_action() -> impl Strategy<Value = Action> {
    let survivor = || one_of(&["Ana", "Ana", "Ben", "Ben", "Cora", "Walker"]);
    let zombie = || one_of(&["Walker", "Walker", "Runner", "Runner", "Ana", "Ben"]);
    let piece = || select(pieces());
    let time = any::<i64>().prop_map(DateTime::from_timestamp_nanos);
    prop_oneof![
        2 => survivor().prop_map(|name| Action::AddSurvivor { name }),
        2 => zombie().prop_map(|name| Action::AddZombie { name }),
        1 => (zombie(), 0..3_usize).prop_map(|(name, count)| Action::AddHorde { name, count }),
        1 => time.prop_map(|at| Action::Start { at }),
        10 => (survivor(), piece())
            .prop_map(|(survivor, equipment)| Action::PickUp { survivor, equipment }),
        2 => (survivor(), piece())
            .prop_map(|(survivor, equipment)| Action::Discard { survivor, equipment }),
        2 => (survivor(), piece(), piece())
            .prop_map(|(survivor, old, new)| Action::Exchange { survivor, old, new }),
        4 => (survivor(), piece(), piece())
            .prop_map(|(survivor, held, reserve)| Action::Swap { survivor, held, reserve }),
        5 => (survivor(), zombie(), piece()).prop_map(|(survivor, zombie, equipment)| {
            Action::Attack { survivor, zombie, equipment }
        }),
        5 => (zombie(), survivor())
            .prop_map(|(zombie, survivor)| Action::Bite { zombie, survivor }),
        2 => Just(Action::NewTurn),
        1 => (survivor(), any_tree())
            .prop_map(|(name, tree)| Action::AddSurvivorWithTree { name, tree }),
    ]
}

fn any_tree() -> impl Strategy<Value = SkillTree> {
    let (yellow, others) = Skill::ALL.split_at(1);
    let shuffled = Just(others.to_vec()).prop_shuffle();
    shuffled.prop_map(|skills| SkillTree::new(yellow, &skills[..2], &skills[2..5]).unwrap())
}

fn one_of(names: &'static [&str]) -> impl Strategy<Value = Name> {
    select(names).prop_map(|name| name.parse().unwrap())
}

fn pieces() -> Vec<Equipment> {
    let crowbar = Equipment::custom("crowbar", 2).unwrap();
    [Equipment::BUILT_IN, &[crowbar]].concat()
}

/// All that the characters could try, on whichever side, with whichever pieces.
pub fn every_action(game: &Game) -> impl Iterator<Item = Action> {
    let survivors = game.survivors().iter().map(Survivor::name);
    let zombies = game.zombies().iter().map(Zombie::name);
    let cast: Vec<&Name> = survivors
        .chain(zombies)
        .filter(|name| !name.starts_with("Prey"))
        .collect();
    let pieces = pieces();

    let mut actions = vec![Action::NewTurn];
    for &actor in &cast {
        let survivor = || actor.clone();
        for piece in &pieces {
            let equipment = || piece.clone();
            actions.push(Action::PickUp {
                survivor: survivor(),
                equipment: equipment(),
            });
            actions.push(Action::Discard {
                survivor: survivor(),
                equipment: equipment(),
            });
            for other in &pieces {
                actions.push(Action::Exchange {
                    survivor: survivor(),
                    old: equipment(),
                    new: other.clone(),
                });
                actions.push(Action::Swap {
                    survivor: survivor(),
                    held: equipment(),
                    reserve: other.clone(),
                });
            }
            actions.extend(cast.iter().map(|&zombie| Action::Attack {
                survivor: survivor(),
                zombie: zombie.clone(),
                equipment: equipment(),
            }));
        }
        actions.extend(cast.iter().map(|&zombie| Action::Bite {
            zombie: zombie.clone(),
            survivor: survivor(),
        }));
    }
    actions.into_iter()
}
