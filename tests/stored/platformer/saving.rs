//! Worlds, levels, actions and events in JSON and in a binary format.

use std::fmt::Debug;

use kata_games::Checksum;
use kata_games::platformer::{
    Ability, Action, Challenge, Input, Level, Power, Scene, SceneId, Text, World, Zone,
};
use rstest::rstest;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::stage::{Playing, Start, at, level};
use crate::sample::{open, refusal};

#[track_caller]
pub fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    let bytes = postcard::to_stdvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
    let ron = ron::to_string(value).unwrap();
    assert_eq!(&ron::from_str::<T>(&ron).unwrap(), value);
}

/// Items: 0 and 1 are orbs, 2 is a checkpoint, 3 a key behind the giant and 4 a plain key.
/// Enemies: 0 is the archer and 1 the giant.
fn start() -> World {
    level(
        "
        ....................
        @ooc...A#^k.k..D...G
        ####################
    ",
    )
    .with_id("a \"quoted\"\nid")
    .with_story(Text::from("Beware the ").red("giant"))
    .with_orb(at(1, 1), Power::new(Ability::Defence))
    .with_enemy_name(at(19, 1), "Ogre")
    .with_challenge(at(10, 1), Challenge::Defeat("Ogre".into()))
    .with_keys_needed(1)
    .with_scene(Scene::new("Hush.").with_name("hush"))
    .with_sign(Zone::new(at(0, 0), at(1, 1)), "Go.")
    .with_marker("coin", at(5, 0))
    .start()
}

/// He has the first orb's power stored, and an arrow is on its way.
fn under_way() -> World {
    let mut world = start();
    world.hold(Input::RIGHT, 5);
    world.until(Input::PICK_UP, |world| !world.projectiles().is_empty());
    world
}

fn load(edits: &[(&str, Value)]) -> Result<World, String> {
    let mut stored = serde_json::to_value(under_way()).unwrap();
    for (path, value) in edits {
        *stored.pointer_mut(&format!("/state/{path}")).unwrap() = value.clone();
    }
    open(&stored)
}

fn timer(total: u16) -> Value {
    json!({ "elapsed": 0, "total": total })
}

fn body_at(left: i32, top: i32) -> Value {
    json!({ "left": left, "top": top, "right": left.saturating_add(640), "bottom": top.saturating_add(896) })
}

#[test]
fn a_saved_world_goes_on_exactly_as_the_original() {
    let mut world = under_way();
    assert_round_trip(&world);
    let mut loaded = load(&[]).unwrap();
    assert_eq!(
        (loaded.checksum(), loaded.events()),
        (world.checksum(), &[][..])
    );

    for input in [
        Input::ACTIVATE,
        Input::RIGHT,
        Input::ATTACK,
        Input::RIGHT | Input::JUMP,
    ] {
        let events = world.hold(input, 60);
        assert_eq!(loaded.hold(input, 60), events);
        assert_round_trip(&events);
        assert_round_trip(&world);
    }
    assert_eq!(loaded, world);
}

#[test]
fn levels_inputs_and_actions_are_stored_too() {
    assert_round_trip(start().level());
    assert_round_trip(&[
        Action::Tick(Input::LEFT | Input::CONFIRM),
        Action::StartScene(SceneId::from_index(3)),
    ]);
    assert_eq!(
        json!(Action::Tick(Input::RIGHT | Input::JUMP)),
        json!({ "Tick": 6 })
    );
}

#[test]
fn a_stored_text_or_zone_is_tidied_as_an_authored_one_is() {
    let spans = json!([{ "words": "a", "red": true }, { "words": "", "red": false }, { "words": "b", "red": true }]);
    assert_eq!(open::<Text>(&spans).unwrap(), Text::new().red("ab"));

    let corners = json!([{ "x": 3, "y": 0 }, { "x": 1, "y": 2 }]);
    assert_eq!(open::<Zone>(&corners).unwrap().top_left(), at(1, 0));
}

#[test]
fn a_newer_format_and_an_unknown_field_are_refused() {
    let newer = json!({ "format_version": 4, "state": {} });
    assert!(refusal::<World>(&newer).contains("format version 4"));
    assert!(refusal::<Level>(&newer).contains("format version 4"));

    assert!(
        load(&[("player/ticks_left", json!({ "luck": 1 }))])
            .unwrap_err()
            .contains("unknown field `luck`")
    );
}

#[rstest]
#[case("level/state/map", json!("@D"), "line 1, column 1: from this start or checkpoint the player would drop out of the level")]
#[case("level/state/map", json!(".".repeat(5000)), "line 1, column 4097: a row has at most 4096 cells")]
#[case("level/state/tuning/gravity", json!(0), "tuning: gravity is 0, and must be from 1 to 65535")]
#[case("enemies", json!([]), "the world lists 0 enemies, and its level has 2")]
#[case("items", json!(["Lying"]), "the world lists 1 items, and its level has 5")]
#[case("scenes_seen", json!([true, true]), "the world lists 2 scenes, and its level has 1")]
#[case("markers", json!([]), "the world lists 0 markers, and its level has 1")]
#[case("changed_tiles", json!([[at(0, 1), "Solid"]]), "the tile at (0, 1) is changed, but is not terrain of the level")]
#[case("changed_tiles", json!([[at(0, 0), "Door"]]), "the tile at (0, 0) is changed, but is not terrain of the level")]
#[case("changed_tiles", json!([[at(20, 0), "Air"]]), "the tile at (20, 0) is changed, but is not terrain of the level")]
#[case("complete", json!(true), "the world is complete, but the player is not alive in an open door")]
#[case("player/body/bounds", body_at(-1, 0), "the player is outside the level")]
#[case("player/body/bounds", body_at(0, -1), "the player is outside the level")]
#[case("player/body/bounds", body_at(20 * 1024 - 639, 0), "the player is outside the level")]
#[case("player/body/bounds", body_at(0, 3 * 1024 + 512), "the player is outside the level")]
#[case(
    "player/body/bounds",
    body_at(i32::MAX, i32::MAX),
    "the player is outside the level"
)]
#[case("player/body/bounds/right", json!(i32::MIN), "the player has a box of the wrong size")]
#[case("player/body/bounds", body_at(0, 1153), "the player is inside a solid")]
#[case(
    "player/body/bounds",
    body_at(9400, 1152),
    "the player is alive on spikes or below the level"
)]
#[case("player/body/bounds", body_at(0, 3 * 1024 + 511), "the player is alive on spikes or below the level")]
#[case("player/body/fall", json!(65_536), "the player has fall 65536, which must be from -65535 to 65535")]
#[case("player/body/shove", json!(-1665), "the player has shove -1665, which must be from -1664 to 1664")]
#[case("player/run", json!(-65_536), "the player has run -65536, which must be from -65535 to 65535")]
#[case("player/health", json!(11), "the player has health 11, which must be from 0 to 10")]
#[case("player/health", json!(0), "the player is dead with health, or alive with none")]
#[case("player/stance", json!({ "Dead": timer(60) }), "the player is dead with health, or alive with none")]
#[case("player/stance", json!({ "Paralysed": timer(75) }), "the player has a timer of 75 ticks, which the level does not allow")]
#[case("player/stance", json!({ "Swinging": { "swing": "Second", "timer": timer(14), "chained": false } }), "the player has a timer of 14 ticks, which the level does not allow")]
#[case("player/stance", json!({ "Paralysed": { "elapsed": 5, "total": 5 } }), "a timer of 5 ticks cannot still be running after 5")]
#[case("player/ticks_left/grace", json!(7), "the player has grace 7, which must be from 0 to 6")]
#[case("player/ticks_left/jump_buffer", json!(6), "the player has jump_buffer 6, which must be from 0 to 5")]
#[case("player/ticks_left/combo", json!(13), "the player has combo 13, which must be from 0 to 12")]
#[case("player/ticks_left/invulnerability", json!(46), "the player has invulnerability 46, which must be from 0 to 45")]
#[case("player/ticks_left/immunity", json!(121), "the player has immunity 121, which must be from 0 to 120")]
#[case("player/stored_power/ability", json!("Speed"), "the player has a power that is from no orb that was picked up")]
#[case("player/active_power", json!([Power::new(Ability::Jump), timer(600)]), "the player has a power that is from no orb that was picked up")]
#[case("player/active_power", json!([Power::new(Ability::Defence), timer(601)]), "the player has a timer of 601 ticks, which the level does not allow")]
#[case(
    "enemies/0/body/bounds",
    body_at(8200, 1152),
    "the enemy with id 0 is inside a solid"
)]
#[case(
    "enemies/0/body/bounds",
    body_at(500, 1152),
    "the enemy with id 0 is inside the player"
)]
#[case("enemies/0/body/grounded", json!(false), "the enemy with id 0 is wrong about being on the ground")]
#[case("enemies/0/body/fall", json!(-1), "the enemy with id 0 has fall -1, which must be from 0 to 360")]
#[case("enemies/1/body/shove", json!(1), "the enemy with id 1 has shove 1, which must be from 0 to 0")]
#[case("enemies/1/health", json!(15), "the enemy with id 1 has health 15, which must be from 0 to 14")]
#[case("enemies/1/phase", json!("Gone"), "the enemy with id 1 is dead with health, or alive with none")]
#[case("enemies/1/phase", json!({ "WindingUp": timer(1) }), "the enemy with id 1 has a timer of 1 ticks, which the level does not allow")]
#[case("enemies/1/phase", json!({ "Recovering": timer(2) }), "the enemy with id 1 has a timer of 2 ticks, which the level does not allow")]
#[case("enemies/1/phase", json!({ "Staggered": timer(3) }), "the enemy with id 1 has a timer of 3 ticks, which the level does not allow")]
#[case("projectiles/0/shooter", json!(1), "the projectile with id 0 has no archer or warlock for a shooter")]
#[case("projectiles/0/shooter", json!(2), "the projectile with id 0 has no archer or warlock for a shooter")]
#[case("projectiles/0/range_left", json!(0), "the projectile with id 0 has range_left 0, which must be from 1 to 12288")]
#[case(
    "projectiles/0/bounds",
    body_at(0, 0),
    "the projectile with id 0 has a box of the wrong size"
)]
#[case("projectiles/0/dip", json!(-16_385), "the projectile with id 0 has dip -16385, which must be from -16384 to 16384")]
#[case("enemies/0/memory", json!(181), "the enemy with id 0 has memory 181, which must be from 0 to 180")]
#[case("next_projectile", json!(0), "the projectile with id 0 is out of the order of firing")]
#[case("items/1", json!("Hidden"), "the item with id 1 cannot be hidden, lying or taken as it is said to be")]
#[case("items/2", json!("Taken"), "the item with id 2 cannot be hidden, lying or taken as it is said to be")]
#[case("items/3", json!("Lying"), "the item with id 3 cannot be hidden, lying or taken as it is said to be")]
#[case("checkpoint", json!(4), "the item with id 4 is not a checkpoint")]
#[case("checkpoint", json!(5), "the item with id 5 is not in the level")]
#[case("scene", json!([1, timer(240)]), "the scene is not in the level")]
#[case("scene", json!([0, timer(9)]), "the scene has a timer of 9 ticks, which the level does not allow")]
#[case("scene", json!([0, timer(240)]), "the scene is playing, but is not marked as seen, or the player is dead or has left")]
fn an_edited_state_is_refused_with_its_cause(
    #[case] path: &str,
    #[case] value: Value,
    #[case] cause: &str,
) {
    assert_eq!(load(&[(path, value)]).unwrap_err(), cause);
}

#[rstest]
#[case(&[("player/stance", json!("Blocking")), ("player/body/grounded", json!(false))], "wrong about being on the ground")]
#[case(&[("player/health", json!(0)), ("player/stance", json!({ "Dead": timer(61) }))], "a timer of 61 ticks")]
#[case(&[("enemies/1/health", json!(0)), ("enemies/1/phase", json!({ "Dying": timer(49) }))], "a timer of 49 ticks")]
#[case(&[("enemies/0/phase", json!("Asleep")), ("enemies/0/body/grounded", json!(false)), ("enemies/0/body/bounds", body_at(5000, 0))], "wrong about being on the ground")]
#[case(&[("scene", json!([0, timer(240)])), ("scenes_seen/0", json!(true)), ("complete", json!(true))], "the scene is playing")]
#[case(&[("scene", json!([0, timer(240)])), ("scenes_seen/0", json!(true)), ("player/health", json!(0)), ("player/stance", json!({ "Dead": timer(60) }))], "the scene is playing")]
#[case(&[("complete", json!(true)), ("player/body/bounds", body_at(15_400, 1152))], "not alive in an open door")]
#[case(&[("markers/0", json!("Inside")), ("player/health", json!(0)), ("player/stance", json!({ "Dead": timer(60) }))], "dead, and still in a marker")]
fn so_are_edits_that_agree_with_each_other(#[case] edits: &[(&str, Value)], #[case] cause: &str) {
    let error = load(edits).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn two_projectiles_cannot_share_an_id() {
    let stored = serde_json::to_value(under_way()).unwrap();
    let arrow = &stored["state"]["projectiles"][0];

    assert!(
        load(&[("projectiles", json!([arrow, arrow]))])
            .unwrap_err()
            .contains("out of the order")
    );
}

#[test]
fn a_world_with_more_projectiles_than_may_fly_opens_whole() {
    let mut arrow = serde_json::to_value(under_way()).unwrap()["state"]["projectiles"][0].take();
    let arrows = (0..4097).map(|id| {
        arrow["id"] = json!(id);
        arrow.clone()
    });
    let edits = [
        ("projectiles", arrows.collect()),
        ("next_projectile", json!(4097)),
    ];

    let mut world = load(&edits).unwrap();

    assert_eq!(world.projectiles().len(), 4097);
    world.tick(Input::NONE);
    assert_eq!(world.projectiles().len(), 4096);
}

#[test]
fn kills_score_and_keys_follow_from_what_is_stored() {
    let edits = [
        ("enemies/1/health", json!(0)),
        ("enemies/1/phase", json!("Gone")),
        ("items/3", json!("Taken")),
    ];

    let world = load(&edits).unwrap();

    let statistics = world.statistics();
    assert_eq!(
        (statistics.kills(), statistics.score(), statistics.keys()),
        (1, 300, 1)
    );
    assert!(world.is_door_open());
}

#[test]
fn counters_at_their_maximum_play_on() {
    let most = json!(u32::MAX);
    let mut edits = ["ticks", "deaths", "damage_taken", "next_projectile"]
        .map(|path| (path, most.clone()))
        .to_vec();
    edits.push(("projectiles", json!([])));
    let mut world = load(&edits).unwrap();

    world.until(Input::NONE, |world| {
        assert_round_trip(&world.statistics());
        !world.player().is_alive()
    });

    let statistics = world.statistics();
    assert_eq!(
        [
            statistics.ticks(),
            statistics.deaths(),
            statistics.damage_taken()
        ],
        [u32::MAX; 3]
    );
    assert_round_trip(&world);
}
