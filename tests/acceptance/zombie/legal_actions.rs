//! The list of what can be done. A property test holds it against `check`.

use kata_games::zombie::Equipment::{Katana, Molotov, Pistol};
use kata_games::zombie::{Action, Equipment, Game};
use rstest::rstest;

use super::support::{kill_survivor, name, noon, set_up, started, with_skills};

#[test]
fn each_legal_action_is_listed_once_though_pieces_repeat() {
    let mut game = started(&["Ana"], &["Walker"]);
    for piece in [Katana, Katana, Pistol, Pistol, Pistol] {
        game.pick_up("Ana", piece).unwrap();
    }

    let (exchanges, others): (Vec<_>, Vec<_>) = game
        .legal_actions()
        .partition(|action| matches!(action, Action::Exchange { .. }));

    assert_eq!(exchanges.len(), 2 * Equipment::BUILT_IN.len());
    assert_eq!(
        others,
        [
            Action::Discard {
                survivor: name("Ana"),
                equipment: Katana
            },
            Action::Discard {
                survivor: name("Ana"),
                equipment: Pistol
            },
            Action::Swap {
                survivor: name("Ana"),
                held: Katana,
                reserve: Pistol
            },
            Action::Attack {
                survivor: name("Ana"),
                zombie: name("Walker"),
                equipment: Katana
            },
            Action::Bite {
                zombie: name("Walker"),
                survivor: name("Ana")
            },
        ]
    );
}

#[rstest]
#[case::setup(set_up(&["Ana"], &["Walker"]))]
#[case::over(started(&["Ana"], &[]))]
fn nothing_is_listed_unless_the_game_is_being_played(#[case] game: Game) {
    assert_eq!(game.legal_actions().next(), None);
}

#[test]
fn the_first_actions_come_without_the_hundred_million_that_follow() {
    let mut game = Game::new();
    for number in 1..=10_000 {
        game.add_survivor(&format!("Survivor {number}")).unwrap();
    }
    game.add_horde("Walker", 10_000).unwrap();
    game.start(noon()).unwrap();

    assert_eq!(
        game.legal_actions().nth(5),
        Some(Action::PickUp {
            survivor: name("Survivor 1"),
            equipment: Molotov
        })
    );
}

#[test]
fn the_living_are_listed_in_order_of_arrival_whoever_has_died() {
    let mut game = started(
        &["Ana", "Ben", "Cora", "Dan"],
        &["A", "Walker", "B", "C", "D", "E"],
    );
    game.pick_up("Ben", Molotov).unwrap();
    for zombie in ["C", "A", "E", "B"] {
        game.attack("Ben", zombie, Molotov).unwrap();
    }
    kill_survivor(&mut game, "Cora");
    kill_survivor(&mut game, "Ana");

    let bites = game.legal_actions().filter_map(|action| match action {
        Action::Bite { zombie, survivor } => Some(format!("{zombie}>{survivor}")),
        _ => None,
    });

    assert_eq!(
        bites.collect::<Vec<_>>().join(" "),
        "Walker>Ben D>Ben Cora>Ben Ana>Ben Walker>Dan D>Dan Cora>Dan Ana>Dan"
    );
}

#[test]
fn a_survivor_with_no_actions_left_can_only_discard_or_be_bitten_and_a_new_turn_comes_last() {
    let mut game = with_skills(0);
    kill_survivor(&mut game, "Ben");
    for _ in 0..3 {
        game.pick_up("Ana", Katana).unwrap();
    }
    let bite = |zombie| Action::Bite {
        zombie: name(zombie),
        survivor: name("Ana"),
    };

    assert_eq!(
        game.legal_actions().collect::<Vec<_>>(),
        [
            Action::Discard {
                survivor: name("Ana"),
                equipment: Katana
            },
            bite("Walker"),
            bite("Ben"),
            Action::NewTurn,
        ]
    );
}
