//! Boards of Pommerman's make-up.

use std::collections::BTreeSet;

use kata_games::bomberman::{Board, Cell, Terrain};

use super::*;

fn games() -> impl Iterator<Item = Game> {
    (0..30).map(|seed| Game::new(Board::pommerman(seed), Rules::pommerman()).unwrap())
}

fn terrain(game: &Game, x: u16, y: u16) -> Terrain {
    game.cell(at(x, y)).unwrap().terrain()
}

#[test]
fn a_pommerman_board_is_the_same_everywhere_for_one_seed() {
    let board = Board::pommerman(2026);
    assert_eq!(board.starts(), [at(1, 1), at(1, 9), at(9, 9), at(9, 1)]);
    assert_ne!(board, Board::pommerman(2027));
    let drawing = "
        .######+..+
        #1..+++..4#
        #..#+#..#.#
        #.#..##...$
        #++...$.++.
        #$##..+##+&
        #$.#&&.#%$#
        %....##.+.&
        ..#.+#&%..#
        .2..$&+..3$
        &##$.+#&#&.";
    assert_eq!(board.to_string(), rows(drawing));
}

#[test]
fn a_pommerman_board_has_36_walls_of_each_kind_and_20_powers() {
    for game in games() {
        let count = |symbols: &str| game.to_string().matches(|c| symbols.contains(c)).count();
        assert_eq!(["#", "+%&$", "%&$", "."].map(count), [36, 36, 20, 45]);
    }
}

#[test]
fn its_walls_mirror_in_the_diagonal_and_melamine_parts_neighbouring_starts() {
    for game in games() {
        for (Position { x, y }, cell) in game.cells() {
            assert_eq!(cell.terrain(), terrain(&game, y, x));
        }
        for (x, y) in (1..=9).flat_map(|x| [(x, 1), (x, 9)]) {
            let expected = if (4..=6).contains(&x) {
                Terrain::Melamine
            } else {
                Terrain::Floor
            };
            assert_eq!(terrain(&game, x, y), expected);
        }
    }
}

#[test]
fn its_steel_cuts_off_at_most_four_floor_cells() {
    let cut_off = |game: Game| {
        let (mut reached, mut next) = (BTreeSet::new(), vec![at(1, 1)]);
        while let Some(here) = next.pop() {
            if terrain(&game, here.x, here.y) != Terrain::Steel && reached.insert(here) {
                next.extend(
                    Direction::ALL
                        .iter()
                        .filter_map(|&way| game.neighbour(here, way)),
                );
            }
        }
        let is_cut_off = |(at, cell): &(_, Cell)| cell.is_open() && !reached.contains(at);
        game.cells().filter(is_cut_off).count()
    };
    assert_eq!(games().map(cut_off).max(), Some(4));
}
