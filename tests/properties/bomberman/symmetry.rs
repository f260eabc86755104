//! No bomber and no direction is favoured.

use kata_games::bomberman::{Action, BomberId, Direction, Event, Game, Outcome, Position};
use proptest::prelude::*;

use super::scenario::{Scenario, ids, symmetric_scenarios};

/// A change of point of view.
#[derive(Clone, Copy, Debug)]
enum View {
    Same,
    LeftToRight,
    TopToBottom,
    /// Each bomber takes the number at his index, among those that the game has.
    Renumbered([u8; 4]),
}

impl View {
    fn id(self, id: BomberId, game: &Game) -> BomberId {
        let Self::Renumbered(numbers) = self else {
            return id;
        };
        let with_number = |number| ids(game).into_iter().find(|id| id.number() == number);
        numbers
            .into_iter()
            .filter_map(with_number)
            .nth(id.index())
            .unwrap()
    }

    fn position(self, Position { x, y }: Position, game: &Game) -> Position {
        match self {
            Self::LeftToRight => Position::new(game.width() - 1 - x, y),
            Self::TopToBottom => Position::new(x, game.height() - 1 - y),
            _ => Position::new(x, y),
        }
    }

    fn action(self, action: Action) -> Action {
        let turn = |direction| match (self, direction) {
            (Self::LeftToRight, Direction::Left) => Direction::Right,
            (Self::LeftToRight, Direction::Right) => Direction::Left,
            (Self::TopToBottom, Direction::Up) => Direction::Down,
            (Self::TopToBottom, Direction::Down) => Direction::Up,
            _ => direction,
        };
        match action {
            Action::Move(direction) => Action::Move(turn(direction)),
            Action::Jump(direction) => Action::Jump(turn(direction)),
            Action::Throw(direction) => Action::Throw(turn(direction)),
            _ => action,
        }
    }

    fn scenario(self, original: &Scenario) -> Scenario {
        let (game, mut seen) = (original.start(), original.clone());
        for (from, _) in game.cells() {
            let symbol = match game.living_bomber_at(from) {
                Some(bomber) => self.id(bomber.id(), &game).number().to_string(),
                None => original.rows[usize::from(from.y)][from.x.into()..=from.x.into()].into(),
            };
            let Position { x, y } = self.position(from, &game);
            seen.rows[usize::from(y)].replace_range(usize::from(x)..=x.into(), &symbol);
        }
        for id in ids(&game) {
            let new_id = self.id(id, &game);
            for (seen, actions) in seen.ticks.iter_mut().zip(&original.ticks) {
                seen[new_id.index()] = self.action(actions[id.index()]);
            }
        }
        seen
    }

    /// All that can be observed of a game, in no particular order.
    fn facts(self, game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
        let (id, at) = (|id| self.id(id, game), |at| self.position(at, game));
        let mut cells: Vec<_> = game.cells().map(|(p, cell)| (at(p), cell)).collect();
        cells.sort_by_key(|&(position, _)| position);
        let bombers = sorted(game.bombers().iter().map(|b| {
            let powers = (b.capacity(), b.range(), b.can_jump(), b.can_throw());
            (id(b.id()), at(b.position()), b.is_alive(), powers)
        }));
        let bombs = game.bombs().iter();
        let bombs = sorted(bombs.map(|b| (id(b.owner()), at(b.position()), b.fuse(), b.range())));
        let outcome = game.outcome().map(|outcome| match outcome {
            Outcome::Won(winner) => Outcome::Won(id(winner)),
            other => other,
        });
        (cells, bombers, bombs, outcome)
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items
}

/// Whether two bombers would put a bomb on one cell, which bomber order decides.
fn bombs_compete(game: &Game, actions: &[Action]) -> bool {
    let landing = |index: usize| {
        let mut alone = vec![Action::Wait; actions.len()];
        alone[index] = actions[index];
        let mut game = game.clone();
        game.step(&alone).ok()?;
        match game.events().first()? {
            Event::BombDropped { at, .. } | Event::BombThrown { to: at, .. } => Some(*at),
            _ => None,
        }
    };
    let landings = sorted((0..actions.len()).filter_map(landing));
    landings.windows(2).any(|pair| pair[0] == pair[1])
}

fn assert_same_game(scenario: &Scenario, view: View) {
    let (original, seen) = (scenario.states(), view.scenario(scenario).states());
    assert_eq!(original.len(), seen.len());
    for (original, seen) in original.iter().zip(&seen) {
        assert_eq!(view.facts(original), View::Same.facts(seen));
    }
}

proptest! {
    #![proptest_config(crate::seeded(96))]

    #[test]
    fn mirroring_the_board_changes_nothing_else(
        scenario in symmetric_scenarios(),
        view in prop_oneof![Just(View::LeftToRight), Just(View::TopToBottom)],
    ) {
        assert_same_game(&scenario, view);
    }

    #[test]
    fn renumbering_the_bombers_changes_nothing_else(
        mut scenario in symmetric_scenarios(),
        numbers in Just([1, 2, 3, 4]).prop_shuffle(),
    ) {
        let mut game = scenario.start();
        for actions in &mut scenario.ticks {
            if bombs_compete(&game, actions) {
                actions.fill(Action::Wait);
            }
            if game.step(actions).is_err() {
                break;
            }
        }
        assert_same_game(&scenario, View::Renumbered(numbers));
    }
}
