//! The readings about a tick as a whole: refusals, the order of events, and the end.

use kata_games::Play;
use kata_games::bomberman::{Event, JointAction, Outcome, Power};
use rstest::rstest;

use super::*;

#[test]
fn in_a_step_a_refused_bomber_waits_and_the_tick_goes_on() {
    let mut game = kata("1#.2.3.");
    step(&mut game, &[JUMP_RIGHT, THROW_RIGHT, RIGHT]);

    assert_drawn(&game, "1#.2..3");
    assert_eq!(
        story(&game),
        [
            "bomber 2 could not throw a bomb right: he does not have the power",
            "bomber 1 could not jump right: he does not have the power",
            "bomber 3 moved from (5, 0) to (6, 0)",
        ]
    );
}

#[rstest]
#[case(WAIT, Refusal::Dead, "wait: he is dead")]
#[case(UP, Refusal::Dead, "move up: he is dead")]
#[case(DOWN, Refusal::Dead, "move down: he is dead")]
#[case(LEFT, Refusal::Dead, "move left: he is dead")]
#[case(DROP, Refusal::NoBombLeft, "drop a bomb: he has no bomb left")]
#[case(
    DROP,
    Refusal::BombAlreadyThere,
    "drop a bomb: a bomb is already there"
)]
#[case(
    JUMP_RIGHT,
    Refusal::NothingToJump,
    "jump right: there is no wall to jump"
)]
#[case(
    THROW_RIGHT,
    Refusal::ThrownBombLive,
    "throw a bomb right: the bomb that he threw is still live"
)]
fn a_refusal_says_who_what_and_why(
    #[case] action: Action,
    #[case] reason: Refusal,
    #[case] what_and_why: &str,
) {
    let error = Error::Refused {
        bomber: TWO,
        action,
        reason,
    };
    assert_eq!(error.to_string(), format!("bomber 2 cannot {what_and_why}"));
}

#[rstest]
fn a_step_needs_one_action_for_each_bomber(#[values(0, 1, 3, 5)] found: usize) {
    let mut game = kata("1.2");
    let error = game.step(&vec![DROP; found]).unwrap_err();

    assert_eq!(error, Error::WrongNumberOfActions { expected: 2, found });
    assert_eq!(game, kata("1.2"));
}

#[test]
fn play_is_for_a_lone_bomber() {
    assert_eq!(
        kata("1.2").play(WAIT).unwrap_err().to_string(),
        "a tick takes one action for each bomber: 2 in this game, not 1"
    );
}

#[test]
fn a_game_that_is_over_refuses_everything_and_keeps_its_events() {
    let mut game = kata("@e");
    play(&mut game, &[RIGHT]);
    let ended = game.clone();

    assert_eq!(game.play(WAIT), Err(Error::GameOver));
    assert_eq!(game.step(&[WAIT]), Err(Error::GameOver));
    assert_eq!(game.check(&WAIT.into()), Err(Error::GameOver));
    assert_eq!((&game, game.events()), (&ended, ended.events()));
    assert!(Play::is_over(&game));
    assert_eq!(Error::GameOver.to_string(), "the game is over");
}

#[test]
fn with_several_bombers_apply_is_step() {
    let (mut applied, mut stepped) = (kata("1.2"), kata("1.2"));
    let joint = JointAction::from([JUMP_RIGHT, LEFT]);
    assert_eq!(applied.check(&joint), Ok(()));
    applied.apply(&joint).unwrap();
    step(&mut stepped, &[JUMP_RIGHT, LEFT]);

    assert_eq!(applied, stepped);
    assert_eq!(Play::events(&applied), stepped.events());
    assert!(!Play::is_over(&applied));
}

#[test]
fn a_joint_action_holds_up_to_four_actions() {
    let four = JointAction::try_from(vec![UP, DOWN, DROP, Action::default()]).unwrap();
    assert_eq!(Vec::from(four), [UP, DOWN, DROP, WAIT]);
    assert_eq!(format!("{:?}", JointAction::from(DROP)), "[Drop]");

    let five = JointAction::try_from([WAIT; 5].as_slice()).unwrap_err();
    assert_eq!(five.to_string(), "a tick has at most 4 actions, not 5");
}

#[rstest]
fn a_dead_bombers_action_is_ignored(#[values(LEFT, DROP, JUMP_RIGHT, THROW_RIGHT)] action: Action) {
    let mut game = kata("1e#.23");
    game.give_power(ONE, Power::Units).unwrap();
    step(&mut game, &[RIGHT, WAIT, WAIT]);
    step(&mut game, &[action, WAIT, WAIT]);

    assert_eq!(game.events(), []);
    assert_eq!(game.bombers()[0].position(), at(1, 0));
}

#[test]
fn the_dead_block_nobody() {
    let mut game = start("12.3", Rules::kata().with_range(0));
    plant(&mut game, at(0, 0), 1);
    wait(&mut game, 1);
    step(&mut game, &[WAIT, LEFT, WAIT]);
    assert_drawn(&game, "2..3");
}

#[test]
fn a_game_of_several_ends_when_one_is_left() {
    let mut game = kata("1e2e3");
    step(&mut game, &[RIGHT, WAIT, WAIT]);
    assert_eq!(game.outcome(), None);

    step(&mut game, &[WAIT, WAIT, LEFT]);
    assert_eq!(game.outcome(), Some(Outcome::Won(TWO)));
    assert_eq!(story(&game).last().unwrap(), "bomber 2 won");
}

#[test]
fn a_game_of_several_is_a_draw_at_the_tick_limit() {
    let mut game = start("1.2", Rules::kata().with_tick_limit(3));
    wait(&mut game, 2);
    assert!(!game.is_over());

    wait(&mut game, 1);
    assert_eq!(
        game.events(),
        [Event::Ended {
            outcome: Outcome::Draw
        }]
    );
    assert_eq!(story(&game), ["the game was drawn"]);
}

#[test]
fn a_win_in_the_last_tick_is_a_win() {
    let mut game = start("1e2", Rules::kata().with_tick_limit(1));
    step(&mut game, &[WAIT, LEFT]);
    assert_eq!(game.outcome(), Some(Outcome::Won(ONE)));
}

#[test]
fn a_lone_bombers_game_goes_on_with_no_enemy_left() {
    let mut game = kata("@");
    wait(&mut game, 3);
    assert!(game.is_cleared() && !game.is_over());
}

#[rstest]
#[case::the_thrower_first("1...2", [THROW_RIGHT, DROP], &[4])]
#[case::the_dropper_first("2...1", [DROP, THROW_RIGHT], &[4, 3])]
fn bombs_are_placed_in_bomber_order(
    #[case] board: &str,
    #[case] actions: [Action; 2],
    #[case] columns: &[u16],
) {
    let mut game = kata(board);
    game.give_power(ONE, Power::Throw).unwrap();
    game.give_power(TWO, Power::Throw).unwrap();
    step(&mut game, &actions);

    let placed: Vec<u16> = game.bombs().iter().map(|bomb| bomb.position().x).collect();
    assert_eq!(placed, columns);
}

#[test]
fn bombs_are_placed_before_bombers_move() {
    let mut game = kata("2....1");
    game.give_power(TWO, Power::Throw).unwrap();
    step(&mut game, &[LEFT, THROW_RIGHT]);
    assert_drawn(&game, "2...*1");
}

#[test]
fn a_jump_into_a_flame_kills() {
    let mut game = classic("@#.");
    game.give_power(ONE, Power::Jump).unwrap();
    plant(&mut game, at(2, 0), 1);
    play(&mut game, &[WAIT, JUMP_RIGHT]);
    assert_eq!(story(&game)[1], "bomber 1 was killed by a flame at (2, 0)");
}

#[test]
fn only_the_living_take_powers() {
    let mut game = start("@b.", Rules::classic());
    plant(&mut game, at(2, 0), 1);
    play(&mut game, &[WAIT, RIGHT]);

    assert_eq!(game.bombers()[0].capacity(), 1);
    assert!(game.cell(at(1, 0)).unwrap().powers().eq([Power::ExtraBomb]));
}

#[test]
fn a_tick_moves_then_takes_powers_then_explodes_then_kills_then_breaks() {
    let mut game = kata("@r.B%");
    plant(&mut game, at(2, 0), 1);
    play(&mut game, &[RIGHT]);

    assert_eq!(
        story(&game),
        [
            "bomber 1 moved from (0, 0) to (1, 0)",
            "bomber 1 took extra range at (1, 0)",
            "a bomb of bomber 1 exploded at (2, 0)",
            "bomber 1 was killed by a blast at (1, 0)",
            "Bagulaa was killed at (3, 0)",
            "the power to throw appeared at (3, 0)",
            "the board was cleared of enemies",
            "a wall broke at (4, 0)",
            "an extra bomb appeared at (4, 0)",
            "the game was lost",
        ]
    );
}

#[test]
fn with_one_bomber_apply_refuses_as_play_does() {
    let mut game = kata("@..");
    let throw = THROW_RIGHT;
    let refusal = game.clone().play(throw);

    assert!(matches!(refusal, Err(Error::Refused { .. })));
    assert_eq!(game.check(&throw.into()), refusal);
    assert_eq!(game.apply(&throw.into()), refusal);
    assert_eq!(game.ticks(), 0);
}
