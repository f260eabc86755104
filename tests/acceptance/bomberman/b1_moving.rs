//! Bomberman moves.

use kata_games::bomberman::{EnemyKind, Event, Hazard, Outcome};
use rstest::rstest;

use super::*;

#[rstest]
#[case(UP, at(1, 0))]
#[case(DOWN, at(1, 2))]
#[case(LEFT, at(0, 1))]
#[case(RIGHT, at(2, 1))]
fn b1_1_he_moves_to_an_empty_neighbouring_cell(#[case] action: Action, #[case] to: Position) {
    let mut game = kata("... .@. ...");
    play(&mut game, &[action]);

    assert_eq!(game.bombers()[0].position(), to);
    let (bomber, from) = (ONE, at(1, 1));
    assert_eq!(game.events(), [Event::Moved { bomber, from, to }]);
}

#[rstest]
fn b1_2_a_wall_keeps_him_where_he_is_and_the_tick_passes(
    #[values("@#", "@+", "@%", "@&")] board: &str,
) {
    let mut game = kata(board);
    play(&mut game, &[RIGHT]);

    assert_drawn(&game, board);
    assert_eq!(game.events(), []);
    assert_eq!(game.ticks(), 1);
}

#[rstest]
#[case("@. ..", UP)]
#[case(".. .@", DOWN)]
#[case(".. @.", LEFT)]
#[case(".@ ..", RIGHT)]
fn b1_2_the_edge_counts_as_a_wall(#[case] board: &str, #[case] action: Action) {
    let mut game = kata(board);
    play(&mut game, &[action]);
    assert_drawn(&game, board);
}

#[rstest]
#[case("@e", EnemyKind::Common)]
#[case("@B", EnemyKind::Bagulaa)]
#[case("@J", EnemyKind::ProtoMaxJr)]
#[case("@U", EnemyKind::ProtoMaxUnits)]
fn b1_3_he_dies_if_an_enemy_is_there(#[case] board: &str, #[case] enemy: EnemyKind) {
    let mut game = kata(board);
    play(&mut game, &[RIGHT]);

    assert!(!game.bombers()[0].is_alive());
    let death = Event::BomberDied {
        bomber: ONE,
        at: at(1, 0),
        cause: Hazard::Enemy(enemy),
    };
    assert_eq!(
        game.events()[1..],
        [
            death,
            Event::Ended {
                outcome: Outcome::Lost
            }
        ]
    );
    assert_eq!(game.enemies()[0].kind(), enemy);
}

#[test]
fn b1_3_immunity_to_blasts_is_no_help_against_an_enemy() {
    let mut game = start("@e", immune());
    play(&mut game, &[RIGHT]);

    assert_eq!(
        story(&game),
        [
            "bomber 1 moved from (0, 0) to (1, 0)",
            "bomber 1 was killed by an enemy at (1, 0)",
            "the game was lost",
        ]
    );
}

#[test]
fn b1_3_an_enemy_next_to_him_stands_still_and_does_no_harm() {
    let mut game = kata("@e.");
    wait(&mut game, 20);
    assert_drawn(&game, "@e.");
}
