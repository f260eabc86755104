//! Authoring a level in code.

use kata_games::Checksum;
use kata_games::platformer::{
    Ability, Challenge, EnemyKind, EnemyTuning, Entry, EntryError, ItemKind, Level, LevelBuilder,
    LevelError, Magic, Position, Power, Scene, Text, Tuning, Zone,
};
use rstest::rstest;

use super::stage::{Start, at, corridor, level, tuned};

const JUMP: Power = Power::new(Ability::Jump);
const GIANT: EnemyTuning = EnemyTuning::of(EnemyKind::Giant);

/// An orb at 1, a key at 2, and enemies at 3 and 4.
fn draft() -> LevelBuilder {
    corridor("@okGAD")
}

fn spans(text: &Text) -> Vec<(&str, bool)> {
    text.spans()
        .iter()
        .map(|span| (span.as_str(), span.is_red()))
        .collect()
}

#[test]
fn pc_1_a_level_has_dimensions_text_with_red_words_power_ups_and_keys() {
    let level = level(
        "
        .k..o.
        @ock.D
        ######
    ",
    )
    .with_id("gate")
    .with_title("The Gate")
    .with_story(Text::new().plain("Find the ").red("keys"))
    .with_orb(at(1, 1), JUMP)
    .with_sign(at(0, 1), "Go.".to_owned())
    .build()
    .unwrap();

    assert_eq!((level.id(), level.title()), ("gate", "The Gate"));
    assert_eq!(
        (
            level.map().width(),
            level.map().height(),
            level.keys_needed()
        ),
        (6, 3, 2)
    );
    assert_eq!(spans(level.story()), [("Find the ", false), ("keys", true)]);
    let items: Vec<_> = level
        .items()
        .iter()
        .map(|item| (item.id().index(), item.position(), item.kind()))
        .collect();
    assert_eq!(
        items,
        [
            (0, at(1, 0), ItemKind::Key),
            (
                1,
                at(4, 0),
                ItemKind::Orb(Power::new(Ability::Speed).with_ticks(600))
            ),
            (2, at(1, 1), ItemKind::Orb(JUMP)),
            (3, at(2, 1), ItemKind::Checkpoint),
            (4, at(3, 1), ItemKind::Key),
        ]
    );
    let sign = &level.signs()[0];
    assert_eq!((sign.zone(), sign.text()), (at(0, 1).into(), &"Go.".into()));
}

#[test]
fn a_bare_map_is_a_level_with_default_settings() {
    let level: Level = "@GD\n###".parse().unwrap();

    assert_eq!(
        (level.id(), level.title(), level.story().is_empty()),
        ("", "", true)
    );
    assert_eq!(
        (level.tuning(), level.enemies()[0].tuning()),
        (&Tuning::default(), &GIANT)
    );
    assert!(level.scenes().is_empty() && level.signs().is_empty() && level.challenges().is_empty());
}

#[test]
fn the_order_of_the_calls_does_not_matter() {
    let challenge = Challenge::Defeat("Bow".into());
    let level = draft()
        .with_challenge(at(2, 0), challenge.clone())
        .with_enemy_name(at(4, 0), "Bow")
        .with_enemy_tuning(at(3, 0), GIANT.with_health(1))
        .with_tuning(tuned(EnemyKind::Archer, |archer| archer.with_health(2)))
        .build()
        .unwrap();

    let posts: Vec<_> = level
        .enemies()
        .iter()
        .map(|post| (post.position(), post.name(), post.tuning().health()))
        .collect();
    assert_eq!(posts, [(at(3, 0), None, 1), (at(4, 0), Some("Bow"), 2)]);
    assert_eq!(level.challenges(), [(at(2, 0), challenge)]);
}

#[test]
fn a_level_can_be_varied() {
    let level = draft().with_id("hard").build().unwrap();

    let easy = level
        .to_builder()
        .with_tuning(Tuning::default().with_health(99))
        .build()
        .unwrap();

    assert_eq!((easy.id(), easy.tuning().health()), ("hard", 99));
    assert_eq!(level.to_builder().build(), Ok(level));
}

#[test]
fn a_variant_describes_anew_what_its_level_had_described() {
    let described = |level: LevelBuilder, power, name: &str, health| {
        level
            .with_orb(at(1, 0), power)
            .with_enemy_name(at(3, 0), name)
            .with_enemy_tuning(at(3, 0), GIANT.with_health(health))
            .with_challenge(at(2, 0), Challenge::Defeat(name.into()))
    };
    let with_bow = || draft().with_enemy_name(at(4, 0), "Bow");
    let level = described(with_bow(), JUMP, "Ogre", 1).build().unwrap();

    let varied = described(level.to_builder(), JUMP.with_ticks(5), "Troll", 2);

    let afresh = described(with_bow(), JUMP.with_ticks(5), "Troll", 2);
    assert_eq!(varied.build().unwrap(), afresh.build().unwrap());
}

#[test]
fn texts_that_look_the_same_are_equal_and_no_character_is_special() {
    let text = Text::new()
        .red("")
        .plain("*a* ")
        .plain("[b]")
        .red("c")
        .plain("")
        .red("d");

    assert_eq!(spans(&text), [("*a* [b]", false), ("cd", true)]);
    assert!(!text.is_empty() && Text::from("").is_empty());
}

#[test]
fn a_zone_is_the_same_from_any_two_opposite_corners() {
    let zone = Zone::from([at(5, 1), at(2, 3)]);

    assert_eq!(zone, Zone::new(at(2, 3), at(5, 1)));
    assert_eq!(<[_; 2]>::from(zone), [at(2, 1), at(5, 3)]);
}

fn scene() -> Scene {
    Scene::new("Hm.")
}

#[rstest]
#[case(draft().with_orb(at(6, 0), JUMP), "orb 1: (6, 0) is outside the map")]
#[case(draft().with_orb(at(2, 0), JUMP), "orb 1: there is no orb at (2, 0), where the map has 'k'")]
#[case(draft().with_orb(at(1, 0), JUMP).with_orb(at(1, 0), JUMP), "orb 2: an earlier entry already describes (1, 0)")]
#[case(draft().with_orb(at(1, 0), JUMP.with_ticks(0)), "orb 1: ticks is 0, and must be from 1 to 65535")]
#[case(draft().with_enemy_name(at(1, 0), "A"), "enemy name 1: there is no enemy at (1, 0), where the map has 'o'")]
#[case(draft().with_enemy_name(at(3, 0), " "), "enemy name 1: the name is blank")]
#[case(draft().with_enemy_name(at(3, 0), "A\n").with_enemy_name(at(4, 0), "A\n"), r#"enemy name 2: the name "A\n" is already taken"#)]
#[case(draft().with_enemy_tuning(at(3, 0), GIANT.with_health(0)), "enemy tuning 1: health is 0, and must be from 1 to 65535")]
#[case(draft().with_enemy_tuning(at(3, 0), GIANT.with_damage(1)), "enemy tuning 1: damage is 1, and must be from 2 to 65535")]
#[case(draft().with_enemy_tuning(at(3, 0), GIANT.with_magic(Some(Magic::Paralysis { ticks: 0 }))), "enemy tuning 1: ticks is 0, and must be from 1 to 65535")]
#[case(draft().with_challenge(at(3, 0), Challenge::DefeatAll), "challenge 1: there is no key at (3, 0), where the map has 'G'")]
#[case(draft().with_challenge(at(2, 0), Challenge::Defeat("Ogre".into())), r#"challenge 1: no enemy is named "Ogre""#)]
#[case(draft().with_challenge(at(2, 0), Challenge::Reach(at(0, 2).into())), "challenge 1: (0, 2) is outside the map")]
#[case(corridor("@kD").with_challenge(at(1, 0), Challenge::DefeatAll), "challenge 1: the map has no enemies to defeat")]
#[case(draft().with_keys_needed(2), "door: it needs more keys (2) than the map has (1)")]
#[case(draft().with_scene(scene().with_ticks(0)), "scene 1: ticks is 0, and must be from 1 to 65535")]
#[case(draft().with_scene(scene()).with_scene(scene().with_zone(at(9, 9))), "scene 2: (9, 9) is outside the map")]
#[case(draft().with_scene(scene().with_name("a")).with_scene(scene().with_name("a")), r#"scene 2: the name "a" is already taken"#)]
#[case(draft().with_sign(Zone::new(at(0, 0), at(6, 1)), "Hm."), "sign 1: (6, 1) is outside the map")]
#[case(draft().with_tuning(Tuning::default().with_corner_nudge(513)), "tuning: corner_nudge is 513, and must be from 0 to 512")]
#[case(draft().with_tuning(tuned(EnemyKind::Warlock, |warlock| warlock.with_health(0))), "warlock tuning: health is 0, and must be from 1 to 65535")]
fn an_entry_that_does_not_fit_is_refused_by_name(
    #[case] draft: LevelBuilder,
    #[case] message: &str,
) {
    assert_eq!(draft.build().unwrap_err().to_string(), message);
}

#[test]
fn a_level_has_at_most_ten_thousand_entries_of_a_sort() {
    let full = (0..10_000).fold(draft(), |draft, _| draft.with_scene(scene()));
    assert!(full.clone().build().is_ok());

    let error = full.with_scene(scene()).build().unwrap_err();

    assert_eq!(
        error,
        LevelError::Entry {
            entry: Entry::Scene(10_000),
            cause: EntryError::TooMany
        }
    );
    assert_eq!(
        error.to_string(),
        "scene 10001: a level has at most 10000 of these"
    );
}

#[test]
fn the_order_in_which_things_on_the_map_are_described_does_not_matter() {
    let map = "
        ...okA
        @okA.D
        ######
    ";
    let described = |orbs: [Position; 2]| {
        let mut level = Level::builder(map.parse().unwrap());
        for orb in orbs {
            let (key, archer) = (at(orb.x + 1, orb.y), at(orb.x + 2, orb.y));
            level = level
                .with_orb(orb, JUMP)
                .with_challenge(key, Challenge::DefeatAll)
                .with_enemy_name(archer, archer.to_string())
                .with_enemy_tuning(archer, GIANT);
        }
        level.build().unwrap()
    };

    let (one, other) = (
        described([at(3, 0), at(1, 1)]),
        described([at(1, 1), at(3, 0)]),
    );

    assert_eq!(one, other);
    assert_eq!(other.challenges()[0].0, at(4, 0));
}

#[test]
fn spelling_out_a_default_gives_the_same_level() {
    let bare = corridor("@okG.D");
    let spelt_out = bare
        .clone()
        .with_orb(at(1, 0), Power::new(Ability::Speed))
        .with_keys_needed(1)
        .with_enemy_tuning(at(3, 0), EnemyTuning::of(EnemyKind::Giant));

    let [bare, spelt_out] = [bare, spelt_out].map(Start::start);

    assert_eq!((spelt_out.checksum(), spelt_out), (bare.checksum(), bare));
}
