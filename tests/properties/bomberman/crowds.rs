//! Who gets through in a crowd, against a model that follows the rules word for word.

use kata_games::bomberman::{Action, Bomber, Direction, Game, Position, Rules};

fn positions(game: &Game) -> Vec<Position> {
    game.bombers().iter().map(Bomber::position).collect()
}

/// Holds back all who share an aim or would swap, again and again until nobody does.
fn model(from: &[Position], mut to: Vec<Position>) -> Vec<Position> {
    loop {
        let clash = |a: usize, b: usize| to[a] == to[b] || (to[a], to[b]) == (from[b], from[a]);
        let is_held = |a| (0..to.len()).any(|b| a != b && clash(a, b));
        let settled: Vec<Position> = (0..to.len())
            .map(|a| if is_held(a) { from[a] } else { to[a] })
            .collect();
        if settled == to {
            return to;
        }
        to = settled;
    }
}

#[test]
fn every_joint_move_of_four_in_a_crowd_ends_as_the_model_says() {
    let choices = [&Direction::ALL.map(Some)[..], &[None]].concat();
    for board in ["12.\n43.", "3142.", "1.2\n.3.\n.4.", ".4.\n213", "21.\n.34"] {
        let start = Game::new(board.parse().unwrap(), Rules::classic()).unwrap();
        let from = positions(&start);
        for number in 0..5_usize.pow(4) {
            let ways = [1, 5, 25, 125].map(|place| choices[number / place % 5]);
            let aim =
                |(&at, way)| Option::and_then(way, |way| start.neighbour(at, way)).unwrap_or(at);
            let aims = from.iter().zip(ways).map(aim).collect();

            let mut game = start.clone();
            game.step(&ways.map(|way| way.map_or(Action::Wait, Action::Move)))
                .unwrap();
            assert_eq!(
                positions(&game),
                model(&from, aims),
                "{ways:?} on {board:?}"
            );
        }
    }
}
