//! What no tick may break.

use std::collections::BTreeSet;

use kata_games::bomberman::{
    Action, Bomb, Bomber, BomberId, Cell, Enemy, Error, Event, Game, Position, Terrain,
};
use proptest::prelude::*;

use super::scenario::{every_action, ids, scenarios};

fn cells_where(game: &Game, wanted: impl Fn(Cell) -> bool) -> BTreeSet<Position> {
    let found = game.cells().filter(|&(_, cell)| wanted(cell));
    found.map(|(position, _)| position).collect()
}

fn steel(game: &Game) -> BTreeSet<Position> {
    cells_where(game, |cell| cell.terrain() == Terrain::Steel)
}

#[track_caller]
fn distinct(positions: impl Iterator<Item = Position>) -> BTreeSet<Position> {
    let mut set = BTreeSet::new();
    for position in positions {
        assert!(set.insert(position), "two are at {position}");
    }
    set
}

/// Why a step refuses that action when everybody else waits, if it does.
fn refusal_in_a_step(game: &Game, id: BomberId, action: Action) -> Option<Error> {
    let mut actions = vec![Action::Wait; game.bombers().len()];
    actions[id.index()] = action;
    let mut game = game.clone();
    game.step(&actions).unwrap();
    game.events().iter().find_map(|&event| match event {
        Event::Refused {
            bomber,
            action,
            reason,
        } => Some(Error::Refused {
            bomber,
            action,
            reason,
        }),
        _ => None,
    })
}

proptest! {
    #![proptest_config(crate::seeded(96))]

    #[test]
    fn no_two_of_a_kind_share_a_cell_and_nobody_lives_where_he_would_die(scenario in scenarios()) {
        for game in scenario.states() {
            let living = game.bombers().iter().filter(|bomber| bomber.is_alive());
            for position in distinct(living.map(Bomber::position)) {
                let cell = game.cell(position).unwrap();
                prop_assert_eq!((cell.terrain(), cell.enemy()), (Terrain::Floor, None));
                prop_assert_eq!(cell.powers().count(), 0);
                prop_assert!(cell.flame_ticks() == 0 || game.rules().has_immune_bombers());
            }
            let bombs = distinct(game.bombs().iter().map(Bomb::position));
            prop_assert_eq!(bombs, cells_where(&game, Cell::has_bomb));

            let enemies = distinct(game.enemies().iter().map(Enemy::position));
            let has_enemy = |cell: Cell| cell.enemy().is_some() && cell.flame_ticks() == 0;
            prop_assert_eq!(enemies, cells_where(&game, has_enemy));
        }
    }

    #[test]
    fn bombs_live_plus_bombs_available_equals_capacity(scenario in scenarios()) {
        for game in scenario.states() {
            for bomber in game.bombers() {
                let his = game.bombs().iter().filter(|bomb| bomb.owner() == bomber.id());
                let live = u32::try_from(his.count()).unwrap();
                prop_assert_eq!(live + bomber.bombs_available(), bomber.capacity());
            }
        }
    }

    #[test]
    fn steel_never_falls(scenario in scenarios()) {
        prop_assert!(steel(&scenario.start()).is_subset(&steel(scenario.states().last().unwrap())));
    }

    #[test]
    fn a_refusal_changes_nothing(scenario in scenarios()) {
        let mut game = scenario.start();
        for actions in &scenario.ticks {
            let before = game.clone();
            if game.play(actions[0]).is_err() {
                prop_assert_eq!((&game, game.events()), (&before, before.events()));
            }
        }
    }

    #[test]
    fn an_action_is_legal_exactly_if_a_step_takes_it(scenario in scenarios(), tick in 0..12_usize) {
        let states = scenario.states();
        let game = states.iter().take(tick + 1).rfind(|game| !game.is_over()).unwrap();
        for id in ids(game).into_iter().filter(|&id| game.bomber(id).unwrap().is_alive()) {
            let legal: Vec<Action> = game.legal_actions(id).collect();
            for action in every_action() {
                let refusal = refusal_in_a_step(game, id, action);
                prop_assert_eq!(game.check_action(id, action).err(), refusal);
                prop_assert_eq!(legal.contains(&action), refusal.is_none());
            }
        }
    }

    #[test]
    fn the_forecast_is_what_then_happens(scenario in scenarios()) {
        for mut game in scenario.states().into_iter().skip(2).step_by(5) {
            let (forecast, old_steel) = (game.forecast(), steel(&game));
            let nobody_acts = vec![Action::Wait; game.bombers().len()];
            // Longer than the longest fuse and its flame.
            for ticks in 1..=12 {
                let mut burning = cells_where(&game, |cell| cell.flame_ticks() > 0);
                if game.step(&nobody_acts).is_err() {
                    break;
                }
                for event in game.events() {
                    if let &(Event::BomberDied { at, .. } | Event::EnemyMoved { to: at, .. }) = event {
                        let danger = forecast.ticks_until_danger(at);
                        prop_assert!(danger.is_some_and(|first| first <= ticks), "{}", event);
                    }
                }
                // A ring that the end of the game spares was a danger all the same.
                if game.is_over() && game.rules().collapse().is_some() {
                    break;
                }
                burning.extend(game.blasted_cells());
                burning.extend(&steel(&game) - &old_steel);

                let ever = forecast.cells().map(|(position, _)| position);
                let foreseen = ever.filter(|&position| forecast.is_burning_in(position, ticks));
                prop_assert_eq!(distinct(foreseen), burning);
            }
        }
    }
}
