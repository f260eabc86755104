//! Stored samples that between them hold every variant, and every type that serialises alone.

use std::fmt::Debug;
use std::fs;

use kata_games::chrono::{DateTime, Timelike};
use kata_games::zombie::Equipment::{
    BaseballBat, BottledWater, FryingPan, Katana, Molotov, Pistol,
};
use kata_games::zombie::Outcome::{Draw, SurvivorsWon, ZombiesWon};
use kata_games::zombie::{
    Action, CustomEquipment, Equipment, Error, Event, Game, Level, Name, Outcome, Phase, Skill,
    SkillTree,
};
use kata_games::{Checksum, Replay, ReplayError};
use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::support::{name, own_tree};
use crate::sample::sample;

/// A sample, once it is seen to be written again byte for byte, and to come back from RON.
#[track_caller]
fn rewritten<T: Serialize + DeserializeOwned + PartialEq + Debug>(version: u32, name: &str) -> T {
    let value = sample(version, name);
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");
    let path = format!("{folder}/v{version}/{name}");
    let json = fs::read_to_string(format!("{path}.json")).unwrap();
    let bytes = fs::read(format!("{path}.postcard")).unwrap();
    assert_eq!(serde_json::to_string(&value).unwrap(), json.trim_end());
    assert_eq!(postcard::to_stdvec(&value).unwrap(), bytes);
    for named in [false, true] {
        let ron = ron::ser::to_string_pretty(&value, PrettyConfig::new().struct_names(named));
        assert_eq!(ron::from_str::<T>(&ron.unwrap()).unwrap(), value);
    }
    value
}

#[test]
fn version_1_holds_every_action_and_every_event() {
    let replay: Replay<Game> = sample(1, "zombie-every-action");
    let game: Game = sample(1, "zombie-every-event");
    let checksum_after = |count| replay.game_after(count).unwrap().checksum();

    assert_eq!(replay.verify(), Ok(()));
    assert_eq!(replay.game(), &game);
    assert_eq!(checksum_after(0), 0x81d2_3fd7_003c_2305);
    assert_eq!(checksum_after(3), 0x069e_e421_5706_0403);
    assert_eq!(checksum_after(13), 0x5afb_7c35_d1ea_c880);
    assert_eq!(game.checksum(), 0x21f8_50c2_ae79_4be4);
}

#[test]
fn version_2_holds_a_replay_with_its_end() {
    let replay: Replay<Game> = rewritten(2, "zombie-every-action");

    assert_eq!(replay, sample(1, "zombie-every-action"));
}

#[test]
fn version_1_holds_a_win_at_the_last_level_and_a_draw() {
    let [won, drawn]: [Game; 2] = sample(1, "zombie-ends");

    assert_eq!(won.level(), Level::Red);
    assert_eq!(won.checksum(), 0x12a1_fd17_402f_9167);
    assert_eq!(drawn.outcome(), Some(Draw));
    assert_eq!(drawn.checksum(), 0x7502_eab5_128d_2526);
}

#[test]
fn version_1_holds_each_value_alone() {
    type Values = (
        Name,
        CustomEquipment,
        Vec<Equipment>,
        [Level; 4],
        [Outcome; 3],
        [Phase; 3],
        Action,
        Event,
    );
    let Ok(Equipment::Custom(crowbar)) = Equipment::custom("crowbar", 2) else {
        panic!("a custom piece");
    };
    let last_second_of_1969 = DateTime::from_timestamp(-1, 0).unwrap();
    let at = last_second_of_1969.with_nanosecond(1_500_000_000).unwrap();

    assert_eq!(
        rewritten::<Values>(1, "zombie-values"),
        (
            name(r#"Begoña "la 2""#),
            crowbar,
            vec![
                BaseballBat,
                FryingPan,
                Katana,
                Pistol,
                BottledWater,
                Molotov
            ],
            [Level::Blue, Level::Yellow, Level::Orange, Level::Red],
            [SurvivorsWon, ZombiesWon, Draw],
            [Phase::Setup, Phase::Playing, Phase::Over(Draw)],
            Action::AddHorde {
                name: name("Walker"),
                count: 2_000_000
            },
            Event::Started { at },
        )
    );
}

#[test]
#[cfg(target_pointer_width = "64")]
fn version_1_holds_any_count_as_a_number() {
    assert_eq!(
        sample::<Action>(1, "zombie-huge-horde"),
        Action::AddHorde {
            name: name("Walker"),
            count: usize::MAX
        }
    );
}

#[test]
fn a_replay_past_the_limit_on_names_opens_whole_and_says_so() {
    let long = "🧟".repeat(190);
    let stored = format!(
        r#"{{"format_version":1,"state":{{
            "start":{{"format_version":1,"state":{{"survivors":[],"zombies":[],"history":[]}}}},
            "actions":[
                {{"AddSurvivor":{{"name":"Ana"}}}},
                {{"AddHorde":{{"name":"{long}","count":1999999}}}}
            ],
            "final_checksum":"0123456789abcdef"
        }}}}"#
    );

    let replay: Replay<Game> = serde_json::from_str(&stored).unwrap();

    let reason = Error::NoRoomForNames {
        name: name(&long),
        bytes: 1_534_888_128,
        room: Game::MAX_NAME_BYTES - "Ana".len(),
    };
    assert_eq!(
        replay.verify(),
        Err(ReplayError::Refused { index: 1, reason })
    );
    let stored_again = serde_json::to_string(&replay).unwrap();
    assert_eq!(serde_json::from_str(&stored_again).ok(), Some(replay));
}

#[test]
fn version_2_holds_a_game_with_skills_and_its_replay() {
    let game: Game = rewritten(2, "zombie-game");
    let replay: Replay<Game> = sample(2, "zombie-replay");

    let ana = game.survivor("Ana").unwrap();
    assert_eq!((game.turn(), ana.actions_left()), (Some(3), Some(1)));
    assert_eq!(ana.skills(), [Skill::ExtraAction]);
    assert_eq!(game.checksum(), 0xa9ec_097f_ff9a_afa3);
    assert_eq!(replay.verify(), Ok(()));
    assert_eq!(replay.game(), &game);
}

#[test]
fn version_2_holds_skills_and_a_tree_alone() {
    let (skills, tree): (Vec<Skill>, SkillTree) = rewritten(2, "zombie-values");

    assert_eq!((&skills[..], tree), (&Skill::ALL[..7], own_tree()));
}
