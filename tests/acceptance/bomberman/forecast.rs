//! The dangers that come if nobody acts.

use kata_games::bomberman::Blast;
use rstest::rstest;

use super::*;

#[test]
fn the_forecast_allows_for_chains() {
    let mut game = start("@.....", Rules::classic().with_capacity(2));
    plant(&mut game, at(2, 0), 9);
    plant(&mut game, at(3, 0), 4);

    let cells: Vec<_> = game.forecast().cells().collect();
    assert_eq!(cells, [1, 2, 3, 4].map(|x| (at(x, 0), 4)));
}

#[test]
fn the_forecast_allows_for_walls_that_break_first_and_for_cells_that_burn_twice() {
    let rules = Rules::classic().with_capacity(2).with_flame_ticks(1);
    let mut game = start(".+.#@", rules.with_range(2));
    plant(&mut game, at(0, 0), 2);
    game.place_bomb(Bomb::new(ONE, at(2, 0)).with_fuse(6).with_range(2))
        .unwrap();

    let forecast = game.forecast();
    let burning = |x| {
        (0..12)
            .filter(|&t| forecast.is_burning_in(at(x, 0), t))
            .collect::<Vec<_>>()
    };
    assert_eq!(burning(0), [2, 3, 6, 7]);
    assert_eq!(burning(2), [6, 7]);
    assert_eq!(forecast.ticks_until_burning(at(0, 0)), Some(2));
    assert_eq!(forecast.ticks_until_burning(at(3, 0)), None);
    assert_eq!(forecast.ticks_until_burning(at(9, 9)), None);
}

#[test]
fn the_forecast_has_nothing_just_off_the_board() {
    let mut game = classic(".. .@");
    plant(&mut game, at(0, 0), 2);

    let forecast = game.forecast();
    assert_eq!(forecast.ticks_until_burning(at(2, 0)), None);
    assert_eq!(forecast.ticks_until_burning(at(0, 2)), None);
}

#[test]
fn a_forecast_shows_its_cells_in_a_failed_assertion() {
    let mut game = classic(".#@");
    plant(&mut game, at(0, 0), 2);

    let shown = format!("{:?}", game.forecast());
    assert_eq!(shown, "{Position { x: 0, y: 0 }: 2}");
}

#[rstest]
#[case::with_chain_reactions(true, 1)]
#[case::without(false, 9)]
fn the_forecast_has_the_flames_and_the_bombs_that_lie_in_them(
    #[case] chains: bool,
    #[case] ticks: u32,
) {
    let mut game = start("...#@", Rules::classic().with_chain_reactions(chains));
    plant(&mut game, at(0, 0), 1);
    wait(&mut game, 1);
    plant(&mut game, at(1, 0), 9);

    let cells: Vec<_> = game.forecast().cells().collect();
    assert_eq!(cells, [(at(0, 0), 1), (at(1, 0), 1), (at(2, 0), ticks)]);
}

#[rstest]
fn the_forecast_has_the_exact_shape_of_a_second_blast_on_burnt_ground(
    #[values(Blast::Diamond, Blast::Square, Blast::PiercingCross, Blast::Cross)] blast: Blast,
) {
    let board = format!("@........{}", "\n.........".repeat(8));
    let rules = Rules::kata().with_blast(blast).with_immune_bombers(true);
    let mut game = Game::new(board.parse().unwrap(), rules).unwrap();
    let bomb = |x, y| Bomb::new(BomberId::ONE, at(x, y));
    game.place_bomb(bomb(3, 4).with_fuse(1).with_range(16))
        .unwrap();
    game.place_bomb(bomb(4, 5).with_fuse(1).with_range(16))
        .unwrap();
    game.place_bomb(bomb(3, 5).with_fuse(2).with_range(2))
        .unwrap();

    let forecast = game.forecast();

    game.play(Action::Wait).unwrap();
    game.play(Action::Wait).unwrap();
    for (cell, _) in game.cells() {
        let burnt = game.blasted_cells().contains(&cell);
        assert_eq!(forecast.is_burning_in(cell, 2), burnt, "at {cell}");
    }
}

#[test]
fn forecasts_are_equal_if_the_same_cells_burn_in_the_same_ticks() {
    let forecast = |board, blast, later_fuse| {
        let mut game = start(board, Rules::kata().with_blast(blast));
        plant(&mut game, at(0, 0), 1);
        plant(&mut game, at(1, 0), later_fuse);
        game.forecast()
    };
    let usual = forecast("@.", Blast::Cross, 5);
    assert_eq!(usual, forecast("@.#", Blast::Square, 5));
    assert_ne!(usual, forecast("@..", Blast::Cross, 5));
    assert_ne!(usual, forecast("@.", Blast::Cross, 6));
    assert_ne!(forecast("@.", Blast::Cross, 1), usual);
}

#[test]
fn bp_6_a_cell_burns_for_good_once_its_ring_has_fallen() {
    let mut game = start("1.#.. ..2.. .....", Rules::pommerman().with_collapse(3, 4));
    wait(&mut game, 2);

    let forecast = game.forecast();
    let first = [at(0, 0), at(2, 0), at(2, 1)].map(|cell| forecast.ticks_until_burning(cell));
    assert_eq!(first, [Some(1), None, Some(5)]);
    assert!(
        (0..9)
            .filter(|&ticks| forecast.is_burning_in(at(2, 1), ticks))
            .eq(5..9)
    );

    wait(&mut game, 1);
    assert_eq!(game.forecast().cells().count(), 0, "the game ends first");
}

#[test]
fn bp_6_a_ring_that_is_due_when_time_runs_out_is_no_danger() {
    let rules = Rules::pommerman().with_collapse(3, 4).with_tick_limit(7);
    let forecast = start("... .@. ...", rules).forecast();
    assert_eq!(forecast.ticks_until_burning(at(0, 0)), Some(3));
    assert_eq!(forecast.ticks_until_burning(at(1, 1)), None);
}

#[rstest]
#[case::the_bomb_is_gone(2, &[11])]
#[case::it_explodes_first(3, &[3, 4, 5])]
fn bp_6_the_forecast_allows_for_a_ring_that_takes_a_bomb(
    #[case] first: u32,
    #[case] fires: &[u32],
    #[values(false, true)] while_another_slides: bool,
) {
    let rules = Rules::pommerman().with_capacity(2).with_collapse(first, 9);
    let mut game = start("......... .@....... .........", rules);
    plant(&mut game, at(2, 0), 3);
    if while_another_slides {
        let bomb = Bomb::new(ONE, at(3, 1)).with_heading(Direction::Right);
        game.place_bomb(bomb.with_fuse(9)).unwrap();
    }
    let forecast = game.forecast();
    let burning: Vec<_> = (0..12)
        .filter(|&ticks| forecast.is_burning_in(at(2, 1), ticks))
        .collect();
    assert_eq!(burning, fires);
}

#[rstest]
#[case::standing(Rules::kata(), [None, None, None, None, Some(1), None])]
#[case::roaming(Rules::kata().with_roam_interval(3), [None, None, Some(5), Some(2), Some(1), Some(2)])]
fn bc_10_a_cell_is_in_danger_as_soon_as_an_enemy_could_be_there(
    #[case] rules: Rules,
    #[case] dangers: [Option<u32>; 6],
) {
    let mut game = start("@+..e.", rules);
    wait(&mut game, 1);
    let forecast = game.forecast();
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(|x| forecast.ticks_until_danger(at(x, 0))),
        dangers
    );
    assert_eq!(forecast.cells().count(), 0);
    assert_ne!(forecast, kata("@+....").forecast());
}

#[test]
fn bc_10_an_enemy_may_come_through_a_wall_that_a_blast_breaks() {
    let mut game = start("@.+..e", Rules::classic().with_roam_interval(1));
    plant(&mut game, at(3, 0), 1);
    assert_eq!(game.forecast().ticks_until_danger(at(0, 0)), Some(5));
}
