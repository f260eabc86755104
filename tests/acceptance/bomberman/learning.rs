//! What a bot that learns or searches needs: numbered actions, blame, and a key for a position.

use std::collections::BTreeSet;

use kata_games::bomberman::{ActionMask, Power};
use rstest::rstest;

use super::*;

fn after(mut game: Game, actions: &[Action]) -> Game {
    play(&mut game, actions);
    game
}

fn blame(game: &Game) -> Vec<String> {
    let line = |(owner, event): &(BomberId, _)| format!("{}: {event}", owner.number());
    game.blame().iter().map(line).collect()
}

#[test]
fn each_action_has_an_index_and_the_first_six_are_pommermans() {
    let all: Vec<Action> = (0..99).map_while(Action::from_index).collect();
    let (jumps, throws) = (
        Direction::ALL.map(Action::Jump),
        Direction::ALL.map(Action::Throw),
    );
    assert_eq!(
        all,
        [&[WAIT, UP, DOWN, LEFT, RIGHT, DROP][..], &jumps, &throws].concat()
    );
    assert!(all.into_iter().map(Action::index).eq(0..14));
}

#[test]
fn the_mask_leaves_out_what_is_refused_or_blocked() {
    let mut game = classic("1#. .+. 2..");
    let mask = game.useful_actions(ONE);
    assert!(mask.iter().eq([WAIT, DOWN, DROP]));
    assert_eq!(mask.bits(), 0b10_0101);
    assert!(mask.contains(DOWN) && !mask.contains(UP));
    assert_eq!(format!("{mask:?}"), "{Wait, Move(Down), Drop}");

    plant(&mut game, at(0, 1), 9);
    assert!(game.useful_actions(ONE).iter().eq([WAIT]));
}

#[rstest]
#[case::a_rival_may_leave("12..", Power::Jump, None, RIGHT, true)]
#[case::a_kick("1..2", Power::Kick, Some(1), RIGHT, true)]
#[case::no_kick("1..2", Power::Jump, Some(1), RIGHT, false)]
#[case::a_kick_at_a_wall("1.#2", Power::Kick, Some(1), RIGHT, false)]
#[case::a_jump("1#.2", Power::Jump, None, JUMP_RIGHT, true)]
#[case::a_jump_onto_a_bomb("1#.2", Power::Jump, Some(2), JUMP_RIGHT, false)]
#[case::a_jump_off_the_board("21##", Power::Jump, None, JUMP_RIGHT, false)]
#[case::a_throw("1..2", Power::Throw, None, THROW_RIGHT, true)]
fn the_mask_has_what_could_move_him_or_place_a_bomb(
    #[case] board: &str,
    #[case] power: Power,
    #[case] bomb: Option<u16>,
    #[case] action: Action,
    #[case] is_useful: bool,
) {
    let mut game = kata(board);
    game.give_power(ONE, power).unwrap();
    if let Some(x) = bomb {
        plant(&mut game, at(x, 0), 9);
    }
    assert_eq!(game.useful_actions(ONE).contains(action), is_useful);
}

#[rstest]
#[case::it_slides_away(1, true)]
#[case::another_does(2, false)]
fn the_mask_lets_him_follow_a_sliding_bomb(#[case] x: u16, #[case] is_useful: bool) {
    let mut game = kata("@...");
    game.place_bomb(Bomb::new(ONE, at(x, 0)).with_heading(Direction::Right))
        .unwrap();
    plant(&mut game, at(3 - x, 0), 9);
    assert_eq!(game.useful_actions(ONE).contains(RIGHT), is_useful);
}

#[test]
fn a_mask_is_counted_picked_from_and_combined() {
    let mask = ActionMask::from_iter([THROW_RIGHT, WAIT, DROP, DOWN]);
    assert_eq!((mask.len(), mask.is_empty()), (4, false));
    let picks = [0, 1, 2, 3, 4, usize::MAX].map(|place| mask.nth(place));
    assert_eq!(
        picks,
        [
            Some(WAIT),
            Some(DOWN),
            Some(DROP),
            Some(THROW_RIGHT),
            None,
            None
        ]
    );

    let moves = ActionMask::from_bits(0b1_1110).unwrap();
    assert!(mask.intersection(moves).iter().eq([DOWN]));
    assert_eq!(mask & moves, mask.intersection(moves));
    assert!((mask & ActionMask::default()).is_empty());
}

#[test]
fn a_mask_is_made_from_any_bits_that_stand_for_actions() {
    for bits in 0..1 << 14 {
        let mask = ActionMask::from_bits(bits).unwrap();
        assert_eq!((mask.bits(), mask.len()), (bits, mask.iter().count()));
        assert!(mask.iter().eq((0..).map_while(|place| mask.nth(place))));
    }
    assert_eq!([1 << 14, u32::MAX].map(ActionMask::from_bits), [None, None]);
}

#[rstest]
#[case::a_kick(1, ["1...2", "1.#.2"], Power::Kick, Some(1), RIGHT)]
#[case::a_move(0, ["1...2", "1#..2"], Power::Kick, None, RIGHT)]
#[case::a_jump(1, ["21#.#", "21###"], Power::Jump, None, JUMP_RIGHT)]
#[case::a_wall_to_jump(0, ["21#..", "21..."], Power::Jump, None, JUMP_RIGHT)]
#[case::a_throw(1, ["21#.#", "21###"], Power::Throw, Some(1), THROW_RIGHT)]
fn bp_8_the_mask_does_not_see_into_the_fog(
    #[case] sight: u16,
    #[case] boards: [&str; 2],
    #[case] power: Power,
    #[case] bomb: Option<u16>,
    #[case] action: Action,
) {
    let [open, blocked] = boards.map(|board| {
        let mut game = start(board, Rules::kata().with_fog(sight));
        game.give_power(ONE, power).unwrap();
        if let Some(x) = bomb {
            plant(&mut game, at(x, 0), 9);
        }
        (view(&game, ONE), game.useful_actions(ONE))
    });
    assert_eq!(open, blocked);
    assert!(blocked.1.contains(action));
}

#[test]
fn bp_8_the_mask_is_empty_once_he_can_see_that_the_game_is_over() {
    let rules = Rules::pommerman().with_collapse(1, 9);
    let ended = |sight| {
        let mut game = start("2.. .1. ...", rules.with_fog(sight));
        game.place_bomb(Bomb::new(TWO, at(0, 0))).unwrap();
        wait(&mut game, 1);
        game.useful_actions(ONE)
    };
    assert!(ended(1).is_empty());

    let mut with_a_tick_to_go = start("2.. .1. ...", rules.with_fog(0));
    wait(&mut with_a_tick_to_go, 1);
    assert_eq!(ended(0), with_a_tick_to_go.useful_actions(ONE));
}

#[test]
fn the_dead_can_only_wait_and_a_stranger_can_do_nothing() {
    let mut game = classic("1e23");
    step(&mut game, &[RIGHT, WAIT, WAIT]);
    assert!(game.useful_actions(ONE).iter().eq([WAIT]));
    assert_eq!(game.useful_actions(BomberId::FOUR).bits(), 0);
    assert_eq!(game.blame(), []);
}

#[test]
fn each_blast_that_reached_a_victim_is_to_blame() {
    let mut game = start("+e.3.b#12", Rules::pommerman());
    game.place_bomb(Bomb::new(ONE, at(2, 0)).with_range(2))
        .unwrap();
    game.place_bomb(Bomb::new(TWO, at(4, 0)).with_fuse(9))
        .unwrap();
    wait(&mut game, 1);
    let expected = [
        "2: an extra bomb burned at (5, 0)",
        "1: bomber 3 was killed by a blast at (3, 0)",
        "2: bomber 3 was killed by a blast at (3, 0)",
        "1: an enemy was killed at (1, 0)",
        "1: a wall broke at (0, 0)",
    ];
    assert_eq!(blame(&game), expected);

    let mut overwritten = kata("@");
    overwritten.clone_from(&game);
    assert_eq!(
        (overwritten.blame(), game.clone().blame()),
        (game.blame(), game.blame())
    );
    wait(&mut game, 1);
    assert_eq!(game.blame(), []);
}

#[rstest]
#[case::lit_again_as_he_enters(2, "1")]
#[case::lit_again_before(1, "2")]
fn a_flame_is_blamed_on_the_last_blast_that_lit_it(#[case] fuse: u16, #[case] owner: &str) {
    let mut game = classic("3...#12");
    game.place_bomb(Bomb::new(ONE, at(1, 0)).with_range(0))
        .unwrap();
    wait(&mut game, 1);
    game.place_bomb(Bomb::new(TWO, at(2, 0)).with_fuse(fuse))
        .unwrap();
    wait(&mut game, 1);
    step(&mut game, &[WAIT, WAIT, RIGHT]);
    assert_eq!(
        blame(&game),
        [format!("{owner}: bomber 3 was killed by a flame at (1, 0)")]
    );
}

#[test]
fn neither_an_enemy_nor_the_collapse_is_blamed_on_a_bomb() {
    let mut game = start(
        "12e",
        Rules::kata().with_collapse(2, 1).with_immune_bombers(true),
    );
    game.place_bomb(Bomb::new(ONE, at(0, 0))).unwrap();
    wait(&mut game, 2);
    assert_eq!((game.events().len(), game.blame()), (5, &[][..]));
}

#[rstest]
#[case::no_rule_reads_it(Rules::classic(), 1, true)]
#[case::a_limit(Rules::classic().with_tick_limit(9), 1, false)]
#[case::a_collapse(Rules::classic().with_collapse(9, 9), 1, false)]
#[case::out_of_step_with_the_enemies(Rules::classic().with_roam_interval(3), 2, false)]
#[case::in_step_with_them(Rules::classic().with_roam_interval(3), 3, true)]
fn the_key_leaves_out_the_clock_where_the_rules_do(
    #[case] rules: Rules,
    #[case] ticks: usize,
    #[case] is_same: bool,
) {
    let game = start("@#e", rules);
    let later = after(game.clone(), &vec![WAIT; ticks]);
    assert_eq!(game.position_key() == later.position_key(), is_same);
}

#[test]
fn the_key_leaves_out_what_can_make_no_difference() {
    let with_bombs = |columns: [u16; 2], seed| {
        let mut game = start("@..", Rules::kata().with_roam_interval(2));
        game.reseed_enemies(seed);
        for x in columns {
            plant(&mut game, at(x, 0), 5);
        }
        game.position_key()
    };
    assert_eq!(with_bombs([1, 2], 0), with_bombs([2, 1], 1));
}

#[test]
fn positions_that_differ_have_different_keys() {
    let boards = "@. .@ @# @+ @% @& @b @r @e @B e@ 12 21 @.. @\n. 1.2";
    let mut games: Vec<Game> = boards.split(' ').map(classic).collect();
    let mut vary = |mut game: Game, change: &dyn Fn(&mut Game)| {
        change(&mut game);
        games.push(game);
    };
    for power in [
        Power::Throw,
        Power::Jump,
        Power::Units,
        Power::ExtraBomb,
        Power::ExtraRange,
        Power::Kick,
    ] {
        vary(classic("@."), &|game| game.give_power(ONE, power).unwrap());
    }
    let bomb = Bomb::new(ONE, at(1, 0));
    let others = [Bomb::new(TWO, at(1, 0)), Bomb::new(ONE, at(0, 0))];
    let unlike = [
        bomb,
        bomb.with_fuse(2),
        bomb.with_range(2),
        bomb.with_heading(Direction::Up),
    ];
    for bomb in unlike.into_iter().chain(others) {
        vary(classic("1.2"), &|game| game.place_bomb(bomb).unwrap());
    }
    for ticks in [1, 2] {
        vary(classic("@.."), &|game| {
            plant(game, at(2, 0), 1);
            wait(game, ticks);
        });
        vary(start("@.e", Rules::kata().with_roam_interval(1)), &|game| {
            game.reseed_enemies(ticks.into());
        });
    }
    vary(classic("@e"), &|game| play(game, &[RIGHT]));
    let keys: BTreeSet<u64> = games.iter().map(Game::position_key).collect();
    assert_eq!(keys.len(), games.len());
}

#[test]
fn reseeded_enemies_roam_as_if_the_game_had_begun_with_that_seed() {
    let roamed = |rules_seed, new_seed: Option<u64>| {
        let rules = Rules::kata()
            .with_roam_interval(1)
            .with_roam_seed(rules_seed);
        let mut game = start("@#..... ##..e.. ##.....", rules);
        if let Some(seed) = new_seed {
            game.reseed_enemies(seed);
        }
        let position = |_| {
            wait(&mut game, 1);
            game.enemies()[0].position()
        };
        (0..9).map(position).collect::<Vec<_>>()
    };
    assert_eq!(roamed(1, Some(2)), roamed(2, None));
    assert_ne!(roamed(1, Some(2)), roamed(1, None));
}
