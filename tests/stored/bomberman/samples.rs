//! What each format version stored opens as the value that it was.

use kata_games::bomberman::{
    Blast, Board, EnemyKind, Event, Hazard, JointAction, Outcome, Power, Team, Terrain,
};
use kata_games::{Checksum, Replay};

use super::*;
use crate::sample::sample;

const BOARD: &str = "1u.#+%&. 2t..eBJU 3j.#.... 4e.#tjbr";

fn every_blast() -> [Rules; 4] {
    let unusual = immune().with_throw_distance(6).with_throw_fuse(7);
    let roaming = Rules::classic().with_roam_interval(2);
    [
        Rules::kata(),
        unusual.with_blast(Blast::Square).with_tick_limit(8),
        roaming.with_blast(Blast::PiercingCross),
        roaming.with_roam_seed(u64::MAX),
    ]
}

/// It ends with enemies, every kind of thrower, a dead bomber, flames and both kinds of bomb.
fn crowded() -> Replay<Game> {
    let rules = Rules::classic().with_capacity(2).with_tick_limit(90);
    let mut game = start(BOARD, rules.with_roam_interval(3).with_roam_seed(7));
    plant(&mut game, at(7, 0), 2);
    let mut replay = Replay::new(game);
    for actions in [
        [RIGHT; 4],
        [DROP, WAIT, LEFT, WAIT],
        [RIGHT, Action::Throw(Direction::Left), JUMP_RIGHT, UP],
    ] {
        replay.apply(actions.into()).unwrap();
    }
    replay
}

fn every_event_of_version_1() -> Vec<Event> {
    let (bomber, owner, enemy, power) = (ONE, TWO, EnemyKind::Bagulaa, Power::Units);
    let (action, reason) = (THROW_RIGHT, Refusal::NoBombLeft);
    let (cause, outcome) = (Hazard::Flame, Outcome::Won(BomberId::FOUR));
    let (at, from, to) = (at(1, 2), at(3, 4), at(5, 6));
    vec![
        Event::Refused {
            bomber,
            action,
            reason,
        },
        Event::BombDropped { bomber, at },
        Event::BombThrown { bomber, from, to },
        Event::Moved { bomber, from, to },
        Event::Jumped { bomber, from, to },
        Event::EnemyMoved { enemy, from, to },
        Event::PowerTaken { bomber, power, at },
        Event::BombExploded { owner, at },
        Event::BomberDied { bomber, at, cause },
        Event::EnemyKilled { enemy, at },
        Event::WallBroken { at },
        Event::PowerAppeared { power, at },
        Event::Cleared,
        Event::Ended { outcome },
    ]
}

type SmallValues = (
    [JointAction; 3],
    [Direction; 4],
    [BomberId; 4],
    [Terrain; 3],
    [Blast; 4],
    [Power; 5],
    [EnemyKind; 4],
    [Refusal; 6],
    [Hazard; 3],
    [Outcome; 3],
);

fn every_small_value_of_version_1() -> SmallValues {
    use Blast::{Cross, Diamond, PiercingCross, Square};
    use EnemyKind::{Bagulaa, Common, ProtoMaxJr, ProtoMaxUnits};
    use Power::{ExtraBomb, ExtraRange, Jump, Throw, Units};
    use Refusal::{
        BombAlreadyThere, Dead, MissingPower, NoBombLeft, NothingToJump, ThrownBombLive,
    };
    (
        [
            DROP.into(),
            [].into(),
            [WAIT, UP, JUMP_RIGHT, THROW_RIGHT].into(),
        ],
        Direction::ALL,
        BomberId::ALL,
        [Terrain::Floor, Terrain::Steel, Terrain::Melamine],
        [Diamond, Square, PiercingCross, Cross],
        [Throw, Jump, Units, ExtraBomb, ExtraRange],
        [Common, Bagulaa, ProtoMaxJr, ProtoMaxUnits],
        [
            Dead,
            MissingPower,
            NoBombLeft,
            ThrownBombLive,
            BombAlreadyThere,
            NothingToJump,
        ],
        [Hazard::Enemy(Common), Hazard::Blast, Hazard::Flame],
        [Outcome::Won(TWO), Outcome::Draw, Outcome::Lost],
    )
}

#[test]
fn version_1_rules_and_boards_open() {
    assert_eq!(sample::<[Rules; 4]>(1, "bomberman-rules"), every_blast());
    assert_eq!(
        sample::<Board>(1, "bomberman-board").to_string(),
        rows(BOARD)
    );
}

#[test]
fn every_version_1_variant_opens() {
    let events: Vec<Event> = sample(1, "bomberman-every-event");
    assert_eq!(events, every_event_of_version_1());
    assert_eq!(
        every_small_value_of_version_1(),
        sample(1, "bomberman-values")
    );
}

#[test]
fn a_version_1_game_with_something_of_everything_opens() {
    let game: Game = sample(1, "bomberman-crowded");
    assert_eq!(&game, crowded().game());
    assert_eq!(game.checksum(), 0x9d01_8405_9e54_059d);

    let replay: Replay<Game> = sample(1, "bomberman-crowded-replay");
    assert_eq!((replay.verify(), replay), (Ok(()), crowded()));
}

#[test]
fn a_version_1_game_at_the_last_tick_that_it_could_load_opens() {
    let game: Game = sample(1, "bomberman-last-tick");
    assert_eq!((game.ticks(), game.is_over()), (u64::MAX / 2, false));
    assert_drawn(&game, "@.~~");
    assert_eq!(game.checksum(), 0xf055_8432_dd45_1932);
}

const POMMERMAN_BOARD: &str = "2........ .1k...... ...$.+.e. .........";

fn every_setting() -> Rules {
    let rules = Rules::pommerman().with_capacity(2).with_roam_seed(u64::MAX);
    rules.with_collapse(2, 75).with_teams(true).with_fog(4)
}

/// It ends with a sliding bomb, flames, and a bomber buried by a ring that has decided the game.
fn collapsed() -> Replay<Game> {
    let mut game = start(POMMERMAN_BOARD, every_setting());
    game.place_bomb(Bomb::new(ONE, at(3, 1)).with_fuse(9))
        .unwrap();
    game.place_bomb(Bomb::new(TWO, at(6, 2)).with_fuse(2))
        .unwrap();
    let mut replay = Replay::new(game);
    for _ in 0..2 {
        replay.apply([RIGHT, WAIT].into()).unwrap();
    }
    replay
}

fn every_variant_added_with_version_2() -> Vec<Event> {
    let (bomber, power, cause) = (TWO, Power::Kick, Hazard::Collapse);
    let (at, from, to) = (at(1, 2), at(3, 4), at(5, 6));
    let won = |team| Event::Ended {
        outcome: Outcome::TeamWon(team),
    };
    vec![
        Event::BombKicked { bomber, from, to },
        Event::BombSlid { from, to },
        Event::PowerBurned { power, at },
        Event::RingFell { ring: 7 },
        Event::BomberDied { bomber, at, cause },
        won(Team::Odd),
        won(Team::Even),
    ]
}

#[test]
fn version_2_rules_boards_and_variants_open() {
    assert_eq!(sample::<Rules>(2, "bomberman-rules"), every_setting());
    assert_eq!(
        sample::<Board>(2, "bomberman-board").to_string(),
        rows(POMMERMAN_BOARD)
    );
    let events: Vec<Event> = sample(2, "bomberman-events");
    assert_eq!(events, every_variant_added_with_version_2());
}

#[test]
fn a_version_2_game_with_all_that_is_new_opens() {
    let game: Game = sample(2, "bomberman-collapsed");
    assert_eq!(&game, collapsed().game());
    assert_eq!(game.checksum(), 0x4832_a628_afab_ef36);

    let replay: Replay<Game> = sample(2, "bomberman-collapsed-replay");
    assert_eq!((replay.verify(), replay), (Ok(()), collapsed()));
}

#[test]
fn a_version_2_game_with_all_that_is_old_opens() {
    assert_eq!(&sample::<Game>(2, "bomberman-crowded"), crowded().game());
}

#[test]
fn a_lone_bombers_game_to_which_its_limit_did_not_apply_plays_on() {
    let mut game: Game = sample(2, "bomberman-past-the-limit");
    wait(&mut game, 5);
    assert_eq!((game.ticks(), game.rules()), (8, Rules::kata()));

    let saved_again = postcard::to_stdvec(&game).unwrap();
    assert_eq!(postcard::from_bytes(&saved_again), Ok(game));
}

#[test]
fn replays_verify_whether_or_not_their_limit_was_set_to_hold_for_a_lone_bomber() {
    let replays: Vec<Replay<Game>> = sample(2, "bomberman-limit-replays");
    let ends: Vec<_> = replays
        .iter()
        .map(|it| (it.verify(), it.game().has_timed_out()))
        .collect();
    assert_eq!(
        ends,
        [false, true, true, false, true].map(|timed_out| (Ok(()), timed_out))
    );
}
