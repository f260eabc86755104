//! Level files that are read, and written back.

use std::fs;

use kata_games::platformer::files::{FileErrorKind, HostTable, HostValue, LevelFile};
use kata_games::platformer::{
    Ability, Challenge, EnemyKind, EnemyTuning, Level, Magic, Position, Power, Scene, Text, Tuning,
    Zone,
};
use rstest::rstest;

use super::{AWKWARD_TEXTS, level_text, stored};

fn sample_text() -> String {
    fs::read_to_string(stored("platformer-level.toml")).unwrap()
}

fn sample() -> LevelFile {
    LevelFile::read(stored("platformer-level.toml")).unwrap()
}

fn table<const N: usize>(entries: [(&str, HostValue); N]) -> HostTable {
    entries.map(|(key, value)| (key.to_owned(), value)).into()
}

#[test]
fn cu12_main_a_version_1_file_gives_the_level_that_it_describes() {
    let map = "
        ..k.........k...
        .===..o....===..
        @.o.c..A.W.k.G.D
        ######^#########
    ";
    let at = Position::new;
    let story = Text::from("The water is gone, and the ").red("Keeper");
    let warlock = EnemyTuning::of(EnemyKind::Warlock)
        .with_points(250)
        .with_magic(None);
    let keeper = EnemyTuning::of(EnemyKind::Giant)
        .with_health(30)
        .with_powerful(false)
        .with_magic(Some(Magic::Paralysis { ticks: 20 }));
    let sign = Text::from("Hold the ")
        .red("shield")
        .plain(" against arrows.");
    let warning = Scene::new("Who wakes me?").with_name("warning");
    let expected = Level::builder(map.parse().unwrap())
        .with_id("cistern")
        .with_title("La cisterna del dragón")
        .with_story(story.plain(" is not.\nThree keys lie in the dark."))
        .with_keys_needed(2)
        .with_sign(Zone::new(at(0, 1), at(1, 2)), sign)
        .with_orb(at(6, 1), Power::new(Ability::Defence).with_ticks(300))
        .with_enemy_name(at(13, 2), "Keeper")
        .with_enemy_tuning(at(13, 2), keeper)
        .with_challenge(at(2, 0), Challenge::Reach(Zone::new(at(14, 0), at(15, 1))))
        .with_challenge(at(12, 0), Challenge::Defeat("Keeper".into()))
        .with_challenge(at(11, 2), Challenge::DefeatAll)
        .with_scene(warning.with_zone(at(10, 2)).with_ticks(120))
        .with_scene(Scene::new("The walls tremble."))
        .with_tuning(
            Tuning::default()
                .with_health(12)
                .with_enemy(EnemyKind::Warlock, warlock),
        );
    assert_eq!(sample().level(), &expected.build().unwrap());
}

#[test]
fn the_host_table_is_handed_on_untouched() {
    let backdrop = table([
        ("image", HostValue::Text("vault.png".into())),
        ("layers", HostValue::Integer(3)),
        ("lit", HostValue::Boolean(false)),
    ]);
    let expected = table([
        ("music", HostValue::Text("drips.ogg".into())),
        (
            "parallax",
            HostValue::List([0.25, 1.0].map(HostValue::Float).into()),
        ),
        ("backdrop", HostValue::Table(backdrop)),
        ("drawn", HostValue::DateTime("2026-12-24".into())),
    ]);
    assert_eq!(sample().host(), &expected);
    assert_eq!(expected["drawn"].as_str(), None);

    let block = level_text("a") + "\nhost.shader = '''\n  <Kept>\n'''";
    let file: LevelFile = block.parse().unwrap();
    assert_eq!(file.host()["shader"].as_str(), Some("  <Kept>\n"));
}

#[test]
fn an_id_and_a_map_are_a_whole_level() {
    let file: LevelFile = "id = 'yard'\nmap = '''\n@oAkD\n#####'''".parse().unwrap();
    let bare: Level = "@oAkD\n#####".parse().unwrap();
    assert_eq!(
        file.level(),
        &bare.to_builder().with_id("yard").build().unwrap()
    );
    assert_eq!(
        file.to_string(),
        "format_version = 1\nid = \"yard\"\ntitle = \"\"\nstory = \"\"\nmap = '''\n@oAkD\n#####\n'''\n"
    );
    assert_eq!(
        LevelFile::new(&bare).unwrap_err().kind(),
        &FileErrorKind::BlankId
    );
}

#[rstest]
#[case::byte_order_mark(format!("\u{feff}{}", sample_text()).into())]
#[case::crlf(sample_text().replace('\n', "\r\n").into())]
#[case::cr(sample_text().replace('\n', "\r").into())]
#[case::indented(sample_text().replace('\n', "\n\t  ").into())]
#[case::trailing_spaces(sample_text().replace('\n', "  \n").into())]
#[case::kind_in_capitals(sample_text().replace("defence", "DEFENCE").into())]
#[case::kind_in_words(sample_text().replace("defeat_all", " Defeat all").into())]
#[case::kind_with_a_hyphen(sample_text().replace("defeat_all", "defeat-all").into())]
#[case::enemy_kind_in_capitals(sample_text().replace("tuning.warlock", "tuning.Warlock").into())]
#[case::tags_in_capitals(sample_text().replace("red>", "RED>").into())]
#[case::no_version(sample_text().replace("format_version = 1", "").into())]
#[case::utf_16_le(utf_16(u16::to_le_bytes))]
#[case::utf_16_be(utf_16(u16::to_be_bytes))]
fn a_file_reads_the_same_however_it_was_typed(#[case] bytes: Vec<u8>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    assert_eq!(LevelFile::read(&file), Ok(sample()));
}

fn utf_16(bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", sample_text())
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

#[test]
fn a_level_is_written_with_only_what_differs_from_the_defaults() {
    let text = sample().to_string();
    assert_eq!(text.parse(), Ok(sample()));
    assert!(text.contains("[[enemies]]\nat = [13, 2]\nname = \"Keeper\"\nhealth = 30\npowerful = false\nparalysis_ticks = 20\n\n"));
    assert!(text.contains("[tuning]\nhealth = 12\n\n[tuning.warlock]\npoints = 250\nparalysis_ticks = 0\n\n[host]\nbackdrop = {"));
    assert!(text.contains("at = [10, 2]\nticks = 120\n"));
}

#[rstest]
#[case(0, true)]
#[case(1, true)]
#[case(2, false)]
fn the_keys_needed_are_written_unless_they_are_all(#[case] keys: u16, #[case] is_written: bool) {
    let typed = format!("id = 'yard'\nkeys_needed = {keys}\nmap = '''\n@kkD\n####'''");
    let file: LevelFile = typed.parse().unwrap();
    assert_eq!(file.level().keys_needed(), keys);
    assert_eq!(file.to_string().contains("keys_needed"), is_written);
}

#[test]
fn markers_are_read_and_written_in_their_order() {
    let markers = "
[[markers]]
name = \"coin\"
at = [3, 0]

[[markers]]
name = \"coin\"
at = [1, 0]
to = [2, 1]
";
    let file: LevelFile = (level_text("a") + markers).parse().unwrap();
    let at = Position::new;
    let read: Vec<_> = file
        .level()
        .markers()
        .iter()
        .map(|marker| (marker.name(), marker.zone()))
        .collect();
    assert_eq!(
        read,
        [
            ("coin", at(3, 0).into()),
            ("coin", Zone::new(at(1, 0), at(2, 1)))
        ]
    );
    assert!(file.to_string().contains(markers));
}

#[test]
fn spelling_out_a_default_changes_nothing() {
    let spelt_out = sample_text()
        + "[[orbs]]\nat = [2, 2]\nability = 'speed'\n[[enemies]]\nat = [9, 2]\npoints = 250";
    assert_eq!(spelt_out.parse(), Ok(sample()));
}

#[test]
fn a_file_with_any_one_line_or_character_missing_is_refused_or_survives_the_round_trip() {
    let text = sample_text();
    let without_a_character = text.char_indices().map(|(at, c)| at..at + c.len_utf8());
    let without_a_line = text.split_inclusive('\n').scan(0, |start, line| {
        *start += line.len();
        Some(*start - line.len()..*start)
    });
    for missing in without_a_character.chain(without_a_line) {
        let mut damaged = text.clone();
        damaged.replace_range(missing, "");
        match damaged.parse::<LevelFile>() {
            Ok(file) => assert_eq!(file.to_string().parse(), Ok(file)),
            Err(error) => assert!(error.location().is_some(), "{error}"),
        }
    }
}

#[test]
fn every_setting_survives_the_round_trip() {
    let mut tuning = Tuning::default();
    let mut archer = EnemyTuning::of(EnemyKind::Archer).with_powerful(true);
    for name in Tuning::SETTINGS {
        tuning = tuning.with_setting(name, 100).unwrap();
    }
    for name in EnemyTuning::SETTINGS {
        archer = archer.with_setting(name, u16::MAX).unwrap();
    }
    let level = sample().level().to_builder().with_tuning(tuning);
    let level = level
        .with_enemy_tuning(Position::new(7, 2), archer)
        .build()
        .unwrap();

    let file: LevelFile = LevelFile::new(&level).unwrap().to_string().parse().unwrap();
    assert_eq!(
        (file.level().tuning(), file.level().enemies()),
        (&tuning, level.enemies())
    );
}

#[test]
fn any_text_survives_the_round_trip() {
    for words in AWKWARD_TEXTS {
        let text = Text::from(words).red(words).plain(words);
        let level = Level::builder("@AkD\n####".parse().unwrap())
            .with_id(words)
            .with_title(words)
            .with_story(text.clone())
            .with_sign(Position::new(0, 0), text.clone())
            .with_scene(Scene::new(text).with_name(words))
            .with_marker(words, Position::new(0, 0))
            .with_enemy_name(Position::new(1, 0), words)
            .with_challenge(Position::new(2, 0), Challenge::Defeat(words.into()))
            .build()
            .unwrap();
        let inner = HostValue::Table(table([(words, HostValue::Text(words.into()))]));
        let host = table([(words, inner), ("", HostValue::Table(HostTable::new()))]);

        let text = LevelFile::new(&level)
            .unwrap()
            .with_host(host.clone())
            .to_string();
        let file: LevelFile = text.parse().unwrap();
        assert_eq!((file.level(), file.host()), (&level, &host));
    }
}

#[rstest]
#[case(HostValue::Integer(i64::MIN), "-9223372036854775808")]
#[case(HostValue::Float(1e300), "1e300")]
#[case(HostValue::Float(f64::NEG_INFINITY), "-inf")]
#[case(HostValue::Float(f64::NAN), "nan")]
#[case(HostValue::DateTime("1\nforged = 2".into()), r#""1\nforged = 2""#)]
fn an_extreme_host_value_is_written_as_toml(#[case] value: HostValue, #[case] toml: &str) {
    let text = sample().with_host(table([("a_1", value)])).to_string();
    assert!(text.ends_with(&format!("[host]\na_1 = {toml}\n")), "{text}");
    assert_eq!(text.parse::<LevelFile>().unwrap().to_string(), text);
}
