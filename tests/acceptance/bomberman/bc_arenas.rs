//! Generated arenas.

use std::collections::BTreeSet;

use kata_games::bomberman::{Board, Terrain};
use rstest::rstest;

use super::*;

/// Arenas for four, of the least size, of odd and even sides, from several seeds.
fn arenas() -> impl Iterator<Item = Game> {
    let sizes = [(5, 5), (6, 6), (5, 8), (7, 6), (13, 11), (16, 12)];
    sizes.into_iter().flat_map(|(width, height)| {
        let arena = move |seed| Board::arena(width, height, 4, seed).unwrap();
        (0..8).map(move |seed| Game::new(arena(seed), Rules::classic()).unwrap())
    })
}

#[test]
fn bc_11_one_seed_gives_the_same_arena_everywhere() {
    let arena = Board::arena(11, 7, 4, 2026).unwrap();
    let expected = "
        1....+....3
        .#+#.#.#+#.
        .&++.+.++&.
        +#.#.#.#.#+
        .&++.+.++&.
        .#+#.#.#+#.
        4....+....2";
    assert_eq!(arena, expected.parse().unwrap());
    assert_ne!(arena, Board::arena(11, 7, 4, 2027).unwrap());
}

#[test]
fn bc_11_an_arena_is_symmetric() {
    for game in arenas() {
        let (right, bottom) = (game.width() - 1, game.height() - 1);
        for (Position { x, y }, cell) in game.cells() {
            assert_eq!(game.cell(at(right - x, y)), Some(cell));
            assert_eq!(game.cell(at(x, bottom - y)), Some(cell));
        }
    }
}

#[test]
fn bc_11_every_start_is_connected_through_floor_or_melamine() {
    for game in arenas() {
        let mut reached = BTreeSet::new();
        let mut frontier = vec![game.bombers()[0].position()];
        while let Some(position) = frontier.pop() {
            if game.cell(position).unwrap().terrain() != Terrain::Steel && reached.insert(position)
            {
                let neighbours = Direction::ALL.map(|way| game.neighbour(position, way));
                frontier.extend(neighbours.into_iter().flatten());
            }
        }
        assert!(
            game.bombers()
                .iter()
                .all(|b| reached.contains(&b.position()))
        );
    }
}

#[rstest]
fn bc_11_every_bomber_can_escape_a_first_bomb(
    #[values([RIGHT, LEFT, DOWN, UP], [DOWN, UP, LEFT, RIGHT])] away: [Action; 4],
) {
    for mut game in arenas() {
        for actions in [[DROP; 4], away, away] {
            step(&mut game, &actions);
        }
        wait(&mut game, 12);

        assert_eq!(game.bombs(), []);
        assert_eq!(game.bombers().iter().filter(|b| b.is_alive()).count(), 4);
    }
}

#[rstest]
fn bc_11_the_bombers_start_in_the_corners(#[values(1, 2, 3, 4)] bombers: usize) {
    let arena = Board::arena(7, 5, bombers, 0).unwrap();
    let corners = [at(0, 0), at(6, 4), at(6, 0), at(0, 4)];

    assert_eq!(arena.starts(), &corners[..bombers]);
    assert_eq!(arena.to_string().parse(), Ok(arena));
}

#[rstest]
fn an_arena_may_be_as_long_as_any_board(#[values((1024, 5), (5, 1024))] size: (u16, u16)) {
    let arena = Board::arena(size.0, size.1, 1, u64::MAX).unwrap();
    assert_eq!((arena.width(), arena.height()), size);
}

#[rstest]
fn an_arena_of_an_impossible_size_is_refused(#[values(0, 1, 4, 1025, u16::MAX)] side: u16) {
    for (width, height) in [(side, 9), (9, side)] {
        assert_eq!(
            Board::arena(width, height, 2, 0).unwrap_err().to_string(),
            format!("an arena is from 5 x 5 to 1024 x 1024 cells, not {width} x {height}")
        );
    }
}

#[rstest]
fn an_arena_has_one_to_four_bombers(#[values(0, 5, usize::MAX)] bombers: usize) {
    assert_eq!(
        Board::arena(9, 9, bombers, 0).unwrap_err().to_string(),
        format!("an arena has 1 to 4 bombers, not {bombers}")
    );
}
