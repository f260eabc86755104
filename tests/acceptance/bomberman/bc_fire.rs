//! Chain reactions, flames and hidden powers.

use kata_games::bomberman::{Event, Hazard, Outcome, Power, Terrain};
use rstest::rstest;

use super::*;

/// The classic rules, with enough bombs to set a position up.
fn armed() -> Rules {
    Rules::classic().with_capacity(9)
}

#[test]
fn bc_5_a_blast_sets_off_a_chain_in_that_tick_and_each_bomb_returns_to_its_owner() {
    let mut game = start("1......2", armed());
    game.place_bomb(Bomb::new(TWO, at(3, 0)).with_fuse(9))
        .unwrap();
    plant(&mut game, at(4, 0), 9);
    plant(&mut game, at(2, 0), 1);
    wait(&mut game, 1);

    assert_drawn(&game, "1~~~~~.2");
    assert_eq!(
        story(&game),
        [
            "a bomb of bomber 2 exploded at (3, 0)",
            "a bomb of bomber 1 exploded at (4, 0)",
            "a bomb of bomber 1 exploded at (2, 0)",
        ]
    );
    assert!(game.bombers().iter().all(|b| b.bombs_available() == 9));
}

#[test]
fn bc_5_a_blast_sets_off_a_bomb_dropped_in_that_very_tick() {
    let mut game = start(".@..", armed());
    plant(&mut game, at(0, 0), 1);
    play(&mut game, &[DROP]);
    assert_drawn(&game, "~~~.");
}

#[rstest]
#[case::with_chain_reactions(true, 0)]
#[case::without(false, 1)]
fn bc_5_a_flame_sets_off_a_bomb_that_lands_in_it(#[case] chains: bool, #[case] left: usize) {
    let mut game = start("@......", armed().with_chain_reactions(chains));
    game.give_power(ONE, Power::Throw).unwrap();
    plant(&mut game, at(5, 0), 1);
    play(&mut game, &[WAIT, WAIT, WAIT, THROW_RIGHT]);
    assert_eq!(game.bombs().len(), left);
}

#[test]
fn bc_5_a_chain_of_100_000_bombs_goes_off_in_one_tick() {
    let (width, height) = (1000, 100);
    let floor = format!("{}\n", ".".repeat(width.into()));
    let board = floor.repeat(height.into()).replacen('.', "@", 1);
    let mut game = start(&board, armed().with_capacity(100_000));
    // The only short fuse is placed last, so the chain runs against the order of the list.
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let is_last = (x, y) == (width - 1, height - 1);
        plant(&mut game, at(x, y), if is_last { 1 } else { 99 });
    }
    assert_eq!(game.forecast().ticks_until_burning(at(0, 0)), Some(1));

    wait(&mut game, 1);
    assert_eq!(game.bombs(), []);
    assert_eq!(game.bombers()[0].bombs_available(), 100_000);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn bc_6_a_bomb_keeps_the_range_that_it_had_when_placed() {
    let mut game = classic("@r...");
    play(&mut game, &[DROP, RIGHT, RIGHT]);
    assert_eq!(game.bombers()[0].range(), 2);
    wait(&mut game, 8);
    assert_drawn(&game, "~~@..");

    play(&mut game, &[DROP]);
    assert_eq!(game.bombs()[0].range(), 2);
}

#[test]
fn bc_6_a_bomb_outlives_its_owner() {
    let mut game = classic("21e.3");
    step(&mut game, &[DROP, WAIT, WAIT]);
    step(&mut game, &[RIGHT, WAIT, WAIT]);
    wait(&mut game, 8);
    assert_drawn(&game, "2*e.3");

    wait(&mut game, 1);
    assert_eq!(game.outcome(), Some(Outcome::Won(BomberId::THREE)));
}

#[rstest]
#[case::due_together(1)]
#[case::in_a_chain(9)]
fn bc_7_one_wall_stops_every_blast_of_that_tick(#[case] second_fuse: u16) {
    let mut game = start("..+e#@", armed().with_range(3));
    plant(&mut game, at(1, 0), 1);
    plant(&mut game, at(0, 0), second_fuse);
    wait(&mut game, 1);
    assert_drawn(&game, "~~~e#@");
}

#[rstest]
#[case(".%.#@", Power::ExtraBomb, ".b.#@")]
#[case(".&.#@", Power::ExtraRange, ".r.#@")]
fn bc_7_a_hidden_power_appears_once_and_survives(
    #[case] board: &str,
    #[case] power: Power,
    #[case] after: &str,
) {
    let (mut game, wall) = (start(board, armed()), at(1, 0));
    plant(&mut game, at(0, 0), 1);
    plant(&mut game, at(2, 0), 1);
    wait(&mut game, 1);
    let appeared = Event::PowerAppeared { power, at: wall };
    assert_eq!(
        game.events()[2..],
        [Event::WallBroken { at: wall }, appeared]
    );

    plant(&mut game, at(0, 0), 1);
    wait(&mut game, 4);
    assert_drawn(&game, after);
    let cell = game.cell(wall).unwrap();
    assert_eq!(
        (cell.terrain(), cell.hidden_power()),
        (Terrain::Floor, None)
    );
}

#[test]
fn each_b_adds_one_to_capacity_and_each_r_one_to_range() {
    let mut game = classic("@brbrr");
    play(&mut game, &[RIGHT; 5]);

    let bomber = game.bombers()[0];
    assert_eq!((bomber.capacity(), bomber.range()), (3, 4));
}

#[rstest]
#[case::in_its_first_tick(1, false)]
#[case::in_its_third_tick(3, false)]
#[case::once_it_is_out(4, true)]
fn bc_8_entering_a_flame_kills(#[case] ticks_after_the_blast: u16, #[case] lives: bool) {
    let mut game = classic("@..");
    plant(&mut game, at(2, 0), 1);
    wait(&mut game, ticks_after_the_blast);
    assert_drawn(&game, if lives { "@.." } else { "@~~" });

    play(&mut game, &[RIGHT]);
    assert_eq!(game.bombers()[0].is_alive(), lives);
    let death = Event::BomberDied {
        bomber: ONE,
        at: at(1, 0),
        cause: Hazard::Flame,
    };
    assert_eq!(game.events().contains(&death), !lives);
}

#[test]
fn bc_8_an_immune_bomber_walks_through_flames() {
    let mut game = start("@..", armed().with_immune_bombers(true));
    plant(&mut game, at(2, 0), 1);
    play(&mut game, &[WAIT, RIGHT, RIGHT, WAIT]);
    assert_drawn(&game, "..@");
}

#[test]
fn bc_8_a_cell_under_two_flames_burns_until_the_later_one_ends() {
    let mut game = start("...#@", armed());
    plant(&mut game, at(0, 0), 1);
    plant(&mut game, at(2, 0), 3);
    wait(&mut game, 3);
    let flames: Vec<_> = game.flames().collect();
    assert_eq!(flames, [(at(0, 0), 1), (at(1, 0), 3), (at(2, 0), 3)]);

    wait(&mut game, 2);
    assert_drawn(&game, ".~~#@");
    wait(&mut game, 1);
    assert_drawn(&game, "...#@");
}

#[test]
fn bc_9_when_the_last_bombers_die_in_one_blast_the_game_is_a_draw() {
    let mut game = classic("12");
    step(&mut game, &[DROP, WAIT]);
    wait(&mut game, 10);
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn bc_9_it_is_a_draw_even_if_one_dies_earlier_in_the_tick() {
    let mut game = classic("1..2.");
    plant(&mut game, at(2, 0), 1);
    step(&mut game, &[WAIT, RIGHT]);
    plant(&mut game, at(4, 0), 1);
    step(&mut game, &[RIGHT, WAIT]);

    assert_eq!(
        story(&game)[1..],
        [
            "bomber 1 was killed by a flame at (1, 0)",
            "a bomb of bomber 1 exploded at (4, 0)",
            "bomber 2 was killed by a blast at (4, 0)",
            "the game was drawn",
        ]
    );
}

#[test]
fn bc_5_a_chain_of_bombs_that_each_cover_the_board_strikes_each_cell_once_and_blames_each_owner() {
    let board = format!("12{}+", ".".repeat(100 * 100 - 3));
    let board: Vec<&str> = (0..100).map(|y| &board[100 * y..][..100]).collect();
    let rules = immune().with_capacity(u32::MAX).with_chain_reactions(true);
    let mut game = start(&board.join(" "), rules);
    for cell in 0..9_999 {
        let owner = if cell == 0 { TWO } else { ONE };
        let bomb = Bomb::new(owner, at(cell % 100, cell / 100)).with_range(200);
        game.place_bomb(bomb.with_fuse(if cell == 5_000 { 1 } else { 9 }))
            .unwrap();
    }
    wait(&mut game, 1);

    assert_eq!(
        (game.bombs().len(), game.blasted_cells().len()),
        (0, 10_000)
    );
    let blamed: Vec<_> = game.blame().iter().map(|&(owner, _)| owner).collect();
    assert_eq!(blamed, [ONE, TWO]);
}
