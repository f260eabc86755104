//! Random boards, settings and actions.

use kata_games::bomberman::{Action, Blast, BomberId, Direction, Game, JointAction, Power, Rules};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

/// A small, crowded board and what its bombers will try.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub rows: Vec<String>,
    pub rules: Rules,
    /// What every bomber starts with, so that jumps, throws and kicks are common.
    pub power: Power,
    /// One action for each bomber, in each tick.
    pub ticks: Vec<Vec<Action>>,
}

impl Scenario {
    pub fn start(&self) -> Game {
        let mut game = Game::new(self.rows.join("\n").parse().unwrap(), self.rules).unwrap();
        for id in ids(&game) {
            game.give_power(id, self.power).unwrap();
        }
        game
    }

    /// The game at the start and after each tick, until it or the actions end.
    pub fn states(&self) -> Vec<Game> {
        let mut game = self.start();
        let mut states = vec![game.clone()];
        for actions in &self.ticks {
            if game.is_over() {
                break;
            }
            game.step(actions).unwrap();
            states.push(game.clone());
        }
        states
    }
}

pub fn ids(game: &Game) -> Vec<BomberId> {
    (0..game.bombers().len())
        .filter_map(BomberId::from_index)
        .collect()
}

pub fn every_action() -> Vec<Action> {
    let directed = [Action::Move, Action::Jump, Action::Throw].map(|kind| Direction::ALL.map(kind));
    [&[Action::Wait, Action::Drop], directed.as_flattened()].concat()
}

/// One of the joint actions is for nobody, and so is refused.
pub fn games_and_actions() -> impl Strategy<Value = (Game, Vec<JointAction>)> {
    (scenarios(), 0..10_usize).prop_map(|(mut scenario, tick)| {
        scenario.ticks[tick].clear();
        let joint = |actions: &Vec<Action>| actions.as_slice().try_into().unwrap();
        (scenario.start(), scenario.ticks.iter().map(joint).collect())
    })
}

/// Enemies may roam, and bombers may play in teams.
pub fn scenarios() -> impl Strategy<Value = Scenario> {
    let chance = (option::of(1..4_u16), any::<u64>());
    (symmetric_scenarios(), chance, any::<bool>()).prop_map(
        |(mut scenario, (interval, seed), teams)| {
            scenario.rules = scenario.rules.with_teams(teams);
            if let Some(ticks) = interval {
                scenario.rules = scenario
                    .rules
                    .with_roam_interval(ticks)
                    .with_roam_seed(seed);
            }
            scenario
        },
    )
}

/// Nothing in them favours a direction or a bomber's number.
pub fn symmetric_scenarios() -> impl Strategy<Value = Scenario> {
    let power = select(&[
        Power::Throw,
        Power::Jump,
        Power::Units,
        Power::ExtraBomb,
        Power::Kick,
        Power::Kick,
    ]);
    (1..=4_usize).prop_flat_map(move |bombers| {
        let ticks = vec(vec(action(), bombers), 30);
        (board(bombers), rules(), power.clone(), ticks).prop_map(|(rows, rules, power, ticks)| {
            Scenario {
                rows,
                rules,
                power,
                ticks,
            }
        })
    })
}

fn action() -> impl Strategy<Value = Action> {
    let moves = Direction::ALL.map(Action::Move).repeat(4);
    let actions = [every_action(), moves, vec![Action::Drop; 2]].concat();
    (0..actions.len()).prop_map(move |index| actions[index])
}

fn board(bombers: usize) -> impl Strategy<Value = Vec<String>> {
    const SYMBOLS: &[u8] = b"................................###+++%&$eBJUtjubrk";
    (2..8_usize, 2..7_usize).prop_flat_map(move |(width, height)| {
        let places = Just((0..width * height).collect::<Vec<_>>()).prop_shuffle();
        (vec(select(SYMBOLS), width * height), places).prop_map(move |(mut cells, places)| {
            for (place, number) in places.into_iter().zip(&b"1234"[..bombers]) {
                cells[place] = *number;
            }
            let row = |cells: &[u8]| String::from_utf8(cells.to_vec()).unwrap();
            cells.chunks(width).map(row).collect()
        })
    })
}

fn rules() -> impl Strategy<Value = Rules> {
    let pommerman = (8..40_u32, 1..6_u32, 0..4_u16, 0..3_u16);
    (basic_rules(), option::of(pommerman)).prop_map(|(rules, pommerman)| {
        pommerman.map_or(rules, |(first_tick, interval, most, sight)| {
            rules
                .with_burning_powers(true)
                .with_max_range(most)
                .with_max_bombs_in_hand(most.into())
                .with_collapse(first_tick, interval)
                .with_fog(sight)
        })
    })
}

fn basic_rules() -> impl Strategy<Value = Rules> {
    let blast = select(&[
        Blast::Diamond,
        Blast::Square,
        Blast::PiercingCross,
        Blast::Cross,
    ]);
    let bombs = (1..9_u16, 0..4_u16, 0..4_u32, blast);
    let fire = (any::<bool>(), 0..4_u16, any::<bool>());
    let throws = (0..5_u16, 1..6_u16);
    (bombs, fire, throws, 10..90_u32).prop_map(|(bombs, fire, throws, tick_limit)| {
        let (fuse, range, capacity, blast) = bombs;
        let (chain_reactions, flame_ticks, immune) = fire;
        let (throw_distance, throw_fuse) = throws;
        Rules::kata()
            .with_fuse(fuse)
            .with_range(range)
            .with_capacity(capacity)
            .with_blast(blast)
            .with_chain_reactions(chain_reactions)
            .with_flame_ticks(flame_ticks)
            .with_immune_bombers(immune)
            .with_throw_distance(throw_distance)
            .with_throw_fuse(throw_fuse)
            .with_tick_limit(tick_limit)
    })
}
