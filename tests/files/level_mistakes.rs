//! Nothing in a level file is silently ignored: a mistake is an error with file, line and cause.

use std::fs;
use std::io::ErrorKind;

use kata_games::Location;
use kata_games::platformer::MapError;
use kata_games::platformer::files::{FileError, FileErrorKind, LevelFile};
use rstest::rstest;

const LIMIT: usize = 16 * 1024 * 1024;

/// Five lines, so what is added starts at line 6.
const LEVEL: &str = "id = 'yard'\nmap = '''\n@.okAG.D\n########\n'''\n";

fn mistake_in(text: &str) -> FileError {
    text.parse::<LevelFile>().unwrap_err()
}

#[rstest]
#[case(
    "@.x.D\n  #####",
    "line 4, column 5: unknown symbol 'x' (the symbols are # . = @ A D G W ^ c k o)"
)]
#[case(
    "@...D\n  ####",
    "line 5, column 7: this row has a width of 4, but the first row has a width of 5"
)]
#[case("....D\n  #####", "line 3, column 7: the map has no start ('@')")]
#[case("@....\n  #####", "line 3, column 7: the map has no door ('D')")]
#[case(
    "@...D\n  ^####",
    "line 4, column 3: from this start or checkpoint the player would drop onto spikes"
)]
#[case(
    "@.c.D\n  ##.##",
    "line 4, column 5: from this start or checkpoint the player would drop out of the level"
)]
fn a_mistake_in_the_map_has_its_place_in_the_file(#[case] rows: &str, #[case] message: &str) {
    let text = format!("id = 'é'\r\n\r\nmap = '''\r\n  {rows}\r\n'''");
    assert_eq!(mistake_in(&text).to_string(), message);
}

#[rstest]
#[case(
    "id = 'a'\nmap = '''@xD\n###'''",
    "line 2, column 11: unknown symbol 'x' (the symbols are # . = @ A D G W ^ c k o)"
)]
#[case(
    "id = 'a'\nmap = \"@.D\\n#x#\"",
    "line 2, column 7: line 2, column 2: unknown symbol 'x' (the symbols are # . = @ A D G W ^ c k o)"
)]
#[case("map = '@D'", r#"line 1, column 1: the field "id" is missing"#)]
#[case("id = 'a'", r#"line 1, column 1: the field "map" is missing"#)]
#[case("id = 7", "line 1, column 6: id is 7, and must be a text in quotes")]
#[case(
    "id = ' '\nmap = '''@D\n##'''",
    "line 1, column 6: a level needs an id that is not blank"
)]
#[case(
    "format_version = 2\nwings = 2",
    "format version 2 is newer than this release, which reads 1"
)]
#[case(
    "format_version = 0",
    "line 1, column 18: format_version is 0, and must be a whole number from 1 to 4294967295"
)]
fn a_file_needs_an_id_a_map_and_a_known_version(#[case] text: &str, #[case] message: &str) {
    assert_eq!(mistake_in(text).to_string(), message);
}

#[rstest]
#[case("titel = 'A'", 6, "titel")]
#[case("[[texts]]\ntxt = 'a'", 7, "txt")]
#[case("[[orbs]]\nat = [2, 0]\nabilty = 'jump'", 8, "abilty")]
#[case("[[enemies]]\nhelth = 1", 7, "helth")]
#[case("[[challenges]]\nknid = 'reach'", 7, "knid")]
#[case(
    "[[challenges]]\nkey = [3, 0]\nkind = 'reach'\nenemy = 'A'",
    9,
    "enemy"
)]
#[case("[[challenges]]\nkey = [3, 0]\nkind = 'defeat'\nat = [1, 0]", 9, "at")]
#[case(
    "[[challenges]]\nkey = [3, 0]\nkind = 'defeat_all'\nenemy = 'A'",
    9,
    "enemy"
)]
#[case("[[scenes]]\ntitle = 'A'", 7, "title")]
#[case("[tuning]\ngravty = 1", 7, "gravty")]
#[case("[tuning.giant]\nname = 'A'", 7, "name")]
#[case("[[markers]]\nkind = 'coin'", 7, "kind")]
#[case("[tuning.dragon]", 6, "dragon")]
#[case("[tuning]\npowerful = true", 7, "powerful")]
#[case("[[enemies]]\nGiant = 1", 7, "Giant")]
#[case("'a`, expected `b' = 1", 6, "a`, expected `b")]
fn a_misspelt_field_is_refused(#[case] added: &str, #[case] line: usize, #[case] field: &str) {
    let error = mistake_in(&format!("{LEVEL}{added}"));
    assert_eq!(error.location().unwrap().line, line);
    assert!(
        matches!(error.kind(), FileErrorKind::UnknownField { name, .. } if name == field),
        "{error}"
    );
}

#[rstest]
#[case(
    "[[orbs]]\n\"a\\nb\" = 1",
    r#"line 7, column 1: unknown field "a\nb", expected one of: at, ability, ticks"#
)]
#[case(
    "id = 'again'",
    r#"line 6, column 1: "id = 'again'" is not valid TOML: duplicate key"#
)]
#[case(
    "[[orbs]]\nat = [2, 0]",
    r#"line 6, column 1: the field "ability" is missing"#
)]
#[case(
    "[[scenes]]\ntext = ''\nto = [1, 0]",
    r#"line 6, column 1: the field "at" is missing"#
)]
#[case(
    "[[orbs]]\nability = 'Flight'",
    "line 7, column 11: ability is 'Flight', and must be one of: speed, jump, attack, defence"
)]
#[case(
    "[[texts]]\nat = [1, 0, 2]",
    "line 7, column 6: at is [1, 0, 2], and must be two numbers, [x, y], each whole and from 0 to 65535"
)]
#[case(
    "[[texts]]\nat = [1, -1]",
    "line 7, column 6: at is [1, -1], and must be two numbers, [x, y], each whole and from 0 to 65535"
)]
#[case(
    "keys_needed = 65536",
    "line 6, column 15: keys_needed is 65536, and must be a whole number from 0 to 65535"
)]
#[case(
    "[tuning.giant]\npowerful = 'yes'",
    "line 7, column 12: powerful is 'yes', and must be true or false"
)]
#[case(
    "[orbs]",
    "line 6, column 1: orbs is [orbs], and must be a list of tables, each headed [[orbs]]"
)]
#[case(
    "[tuning.GIANT]\n[tuning.giant]",
    "line 7, column 9: tuning is giant, and must be given once for each kind"
)]
#[case(
    "[[enemies]]\nhealth = 3",
    r#"line 6, column 1: the field "at" is missing"#
)]
#[case(
    "[[challenges]]\nkey = [3, 0]\nkind = 'defeat'",
    r#"line 6, column 1: the field "enemy" is missing"#
)]
#[case(
    "[[enemies]]\nhealth = 1.5",
    "line 7, column 10: health is 1.5, and must be a whole number from 0 to 65535"
)]
#[case("orbs = [1]", "line 6, column 9: orbs is 1, and must be a table")]
#[case("tuning = 1", "line 6, column 10: tuning is 1, and must be a table")]
#[case("host = [\n1]", "line 6, column 8: host is [, and must be a table")]
#[case(
    "[[markers]]\nat = [1, 0]",
    r#"line 6, column 1: the field "name" is missing"#
)]
#[case(
    "[[markers]]\nname = 'coin'",
    r#"line 6, column 1: the field "at" is missing"#
)]
fn a_wrong_value_is_refused(#[case] added: &str, #[case] message: &str) {
    assert_eq!(mistake_in(&format!("{LEVEL}{added}")).to_string(), message);
}

#[rstest]
#[case(
    "keys_needed = 2",
    "line 6, column 15: it needs more keys (2) than the map has (1)"
)]
#[case(
    "[tuning]\nhealth = 0",
    "line 7, column 10: health is 0, and must be from 1 to 65535"
)]
#[case(
    "[tuning.archer]\nhealth = 0",
    "line 7, column 10: health is 0, and must be from 1 to 65535"
)]
#[case(
    "[tuning.Archer]\nhealth = 0",
    "line 7, column 10: health is 0, and must be from 1 to 65535"
)]
#[case(
    "[[texts]]\nat = [8, 0]\ntext = ''",
    "line 6, column 1: (8, 0) is outside the map"
)]
#[case(
    "[[scenes]]\ntext = ''\nticks = 0",
    "line 8, column 9: ticks is 0, and must be from 1 to 65535"
)]
#[case(
    "[[orbs]]\nat = [1, 0]\nability = 'jump'",
    "line 7, column 6: there is no orb at (1, 0), where the map has '.'"
)]
#[case(
    "[[enemies]]\nat = [3, 0]",
    "line 7, column 6: there is no enemy at (3, 0), where the map has 'k'"
)]
#[case(
    "[[enemies]]\nat = [4, 0]\n[[enemies]]\nat = [4, 0]",
    "line 9, column 6: an earlier entry already describes (4, 0)"
)]
#[case(
    "[[enemies]]\nat = [4, 0]\n[[enemies]]\nat = [5, 0]\nname = ' '",
    "line 10, column 8: the name is blank"
)]
#[case(
    "[[challenges]]\nkey = [3, 0]\nkind = 'defeat'\nenemy = 'Keeper'",
    r#"line 9, column 9: no enemy is named "Keeper""#
)]
#[case(
    "[[challenges]]\nkey = [2, 0]\nkind = 'reach'\nat = [1, 0]",
    "line 7, column 7: there is no key at (2, 0), where the map has 'o'"
)]
#[case(
    "[[orbs]]\nat = [2, 0]\nability = 'jump'\nticks = 0",
    "line 9, column 9: ticks is 0, and must be from 1 to 65535"
)]
#[case(
    "[[enemies]]\nat = [4, 0]\nhealth = 0",
    "line 8, column 10: health is 0, and must be from 1 to 65535"
)]
#[case(
    "[[enemies]]\nname = 'A'\nat = [3, 0]",
    "line 8, column 6: there is no enemy at (3, 0), where the map has 'k'"
)]
#[case(
    "[[scenes]]\ntext = ''\nname = ''",
    "line 8, column 8: the name is blank"
)]
#[case(
    "[[challenges]]\nkey = [3, 0]\nkind = 'reach'\nat = [9, 0]",
    "line 6, column 1: (9, 0) is outside the map"
)]
#[case(
    "[[markers]]\nat = [1, 0]\nname = ' '",
    "line 8, column 8: the name is blank"
)]
#[case(
    "[[markers]]\nname = 'coin'\nat = [1, 0]\nto = [1, 2]",
    "line 6, column 1: (1, 2) is outside the map"
)]
#[case::too_many_markers(&"[[markers]]\nname='a'\nat=[1,0]\n".repeat(10_001), "line 30006, column 1: a level has at most 10000 of these")]
fn what_does_not_fit_the_map_is_refused(#[case] added: &str, #[case] message: &str) {
    assert_eq!(mistake_in(&format!("{LEVEL}{added}")).to_string(), message);
}

#[rstest]
#[case::no_break_space(
    "  keys_needed =\u{a0}1",
    r#""keys_needed =\u{a0}1" is not valid TOML: '\u{a0}' is not a plain space: delete it"#
)]
#[case::within_a_word("keys\u{200b}_needed = 1", "line 6, column 5: ")]
#[case::zero_width_space("\u{200b}title = 'A'", r"'\u{200b}' is not a plain space")]
#[case::second_byte_order_mark("\u{feff}title = 'A'", r"'\u{feff}' is not a plain space")]
#[case::curly_quotes("title = “Yard”", r#""title = “Yard”" is not valid TOML"#)]
#[case::markdown_fence("```", r#""```" is not valid TOML"#)]
fn what_a_paste_brings_along_is_shown(#[case] added: &str, #[case] cause: &str) {
    let error = mistake_in(&format!("{LEVEL}{added}\n")).to_string();
    assert!(
        error.starts_with("line 6, ") && error.contains(cause),
        "{error}"
    );
}

#[rstest]
#[case("title = “The Yard”", 6, 9)]
#[case("title = ‘Yard’\nstory = “A”", 6, 9)]
#[case("title = „Yard“", 6, 9)]
#[case("title = \"Yard”", 6, 14)]
#[case("title = 'Yard’", 6, 14)]
#[case("story = ’’’\nA yard.\n’’’", 6, 9)]
#[case("title = '“Yard”' # it’s\nhost.a = [1, «b»]", 7, 14)]
fn curly_quotes_are_named(#[case] added: &str, #[case] line: usize, #[case] column: usize) {
    let error = mistake_in(&format!("{LEVEL}{added}\n"));
    let cause = r#"is not valid TOML: quotes must be straight, " or ', and this one is curly"#;
    assert!(error.to_string().ends_with(cause), "{error}");
    assert_eq!(error.location(), Some(Location { line, column }));
}

#[rstest]
#[case::to_the_end("map = '''\n@.D\n###\n[host]\n", "'''")]
#[case::at_the_end("map = '''", "'''")]
#[case::by_other_quotes("map = '''\n@.D\n###\n\"\"\"\n", "'''")]
#[case::by_curly_quotes("map = '''\n@.D\n###\n’’’\n", "'''")]
#[case::double("map = \"\"\"\n@.D\n###\n", "\"\"\"")]
#[case::until_the_next("map = '''\n@.D\n###\n story = '''\nA yard.\n'''", "'''")]
fn a_block_that_is_never_closed_is_shown_where_it_opens(#[case] map: &str, #[case] quotes: &str) {
    let line = format!("map = {quotes}");
    assert_eq!(
        mistake_in(&format!("id = 'yard'\n{map}")).to_string(),
        format!("line 2, column 7: {line:?} is not valid TOML: this {quotes} is never closed")
    );
}

#[rstest]
#[case::before_curly_quotes("title Yard\nstory = “A”", 6)]
#[case::before_an_open_block("title = Yard\nstory = '''", 6)]
#[case::after_a_block_that_ends_in_a_platform("story = '''\n@D\nk='''\ntitle = Yard", 9)]
#[case::after_a_block_that_ends_in_a_sum("story = '''\n1 + 1 ='''\ntitle = Yard", 8)]
#[case::with_an_apostrophe_in_quotes("title = \"It’s\" Yard", 6)]
fn another_mistake_is_not_blamed_on_quotes(#[case] added: &str, #[case] line: usize) {
    let error = mistake_in(&format!("{LEVEL}{added}\n"));
    assert_eq!(error.location().unwrap().line, line);
    assert!(!error.to_string().contains("curly"), "{error}");
}

#[rstest]
#[case(
    "title Yard",
    r#"line 6, column 7: "title Yard" is not valid TOML: key with no value, expected `=`"#
)]
#[case(
    "[host] a",
    r#"line 6, column 8: "[host] a" is not valid TOML: unexpected key or value, expected `\n`, `#`"#
)]
#[case(
    "title = Yard",
    r#"line 6, column 9: "title = Yard" is not valid TOML: string values must be quoted, expected literal string"#
)]
fn what_is_not_toml_is_shown_with_what_was_expected(#[case] added: &str, #[case] message: &str) {
    assert_eq!(mistake_in(&format!("{LEVEL}{added}")).to_string(), message);
}

#[test]
fn a_map_below_the_host_table_is_found_there() {
    assert_eq!(
        mistake_in("id = 'a'\n[host]\nmap = '@D'").to_string(),
        r#"line 3, column 7: "map" stands below [host], so it is the host's and not the level's: move it above the first table"#
    );
}

#[rstest]
fn broken_markup_is_refused(
    #[values(
        "<red>open",
        "shut</red>",
        "<rde>a</red>",
        "<red><red>a</red></red>",
        "1 < 2",
        "<éééé"
    )]
    story: &str,
) {
    assert_eq!(
        mistake_in(&format!("{LEVEL}story = '{story}'")).to_string(),
        "line 6, column 9: red words stand between <red> and </red>, and any other < is written <<"
    );
}

#[rstest]
#[case::arrays(|depth| format!("host.a = {}{}", "[".repeat(depth), "]".repeat(depth)))]
#[case::tables(|depth| format!("host{} = 1", ".a".repeat(depth)))]
#[case::lists_of_tables(|depth: usize| {
    let headings = (1..=16).map(|keys| format!("[[host{}]]\n", ".a".repeat(keys)));
    headings.collect::<String>() + &"b = 1".repeat(depth - 32)
})]
fn the_host_table_nests_at_most_32_deep(#[case] nested: fn(usize) -> String) {
    assert!(
        format!("{LEVEL}{}", nested(32))
            .parse::<LevelFile>()
            .is_ok()
    );
    let error = mistake_in(&format!("{LEVEL}{}", nested(33)));
    assert!(
        error
            .to_string()
            .ends_with("must be nested at most 32 deep"),
        "{error}"
    );
}

#[test]
fn an_error_from_the_disk_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("yard.toml");
    let error = LevelFile::read(&path).unwrap_err();
    assert!(matches!(
        error.kind(),
        FileErrorKind::Io {
            kind: ErrorKind::NotFound,
            ..
        }
    ));

    fs::write(&path, LEVEL.replace('D', ".")).unwrap();
    let error = LevelFile::read(&path).unwrap_err();
    assert_eq!(
        (error.path(), error.kind()),
        (Some(&*path), &FileErrorKind::Map(MapError::NoDoor))
    );
    let message = format!(
        "{}: line 2, column 7: the map has no door ('D')",
        path.display()
    );
    assert_eq!(error.to_string(), message);
}

#[rstest]
#[case::latin_1(b"id = 'a'\ntitle = 'drag\xf3n'", 2, 14)]
#[case::latin_1_and_cr(b"id = 'a'\rtitle = 'drag\xf3n'", 2, 14)]
#[case::utf_32(b"\xff\xfe\0\0i\0\0\0", 1, 4)]
#[case::utf_16_with_no_mark(b"#\0\n\0i\0d\0", 2, 6)]
#[case::utf_16_cut_short(b"\xff\xfei\0d", 1, 2)]
#[case::utf_16_half_a_pair(b"\xff\xfe\0\xd8", 1, 1)]
fn another_encoding_is_refused(#[case] bytes: &[u8], #[case] line: usize, #[case] column: usize) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let error = LevelFile::read(&file).unwrap_err();
    assert_eq!(
        (error.path(), error.location()),
        (Some(file.path()), Some(Location { line, column }))
    );
    assert_eq!(error.kind(), &FileErrorKind::NotUnicode);
}

#[rstest]
#[case(LIMIT, FileErrorKind::NotUnicode)]
#[case(LIMIT + 1, FileErrorKind::TooLarge)]
fn a_file_over_16_mib_is_refused_before_it_is_read(
    #[case] bytes: usize,
    #[case] why: FileErrorKind,
) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, [0x80]).unwrap();
    file.as_file().set_len(bytes as u64).unwrap();
    assert_eq!(LevelFile::read(&file).unwrap_err().kind(), &why);
}

#[cfg(unix)]
#[rstest]
#[case(LIMIT, FileErrorKind::NotUnicode)]
#[case(LIMIT + 1, FileErrorKind::TooLarge)]
fn so_is_a_pipe_which_declares_no_length(#[case] bytes: usize, #[case] why: FileErrorKind) {
    use std::io::Write as _;
    use std::os::fd::AsRawFd as _;

    let (reader, mut writer) = std::io::pipe().unwrap();
    std::thread::spawn(move || writer.write_all(&vec![0x80; bytes]));
    let error = LevelFile::read(format!("/dev/fd/{}", reader.as_raw_fd())).unwrap_err();
    assert_eq!(error.kind(), &why);
}

#[rstest]
#[case("1e999")]
#[case("-1e999")]
#[case("9223372036854775808")]
fn a_host_number_too_large_to_hand_on_is_refused(#[case] number: &str) {
    assert_eq!(
        mistake_in(&format!("{LEVEL}host.a = {number}")).to_string(),
        format!("line 6, column 10: a is {number}, and must be a number that fits in 64 bits")
    );
}

#[test]
fn a_text_over_16_mib_is_refused() {
    assert_eq!(
        mistake_in(&" ".repeat(LIMIT + 1)).to_string(),
        "it is larger than the limit of 16 MiB"
    );
}

#[rstest]
#[case("[host]\nmusic = 'a'\ntitle = 'A'\nkeys_needed = 0", &[(8, "title"), (9, "keys_needed")])]
#[case("title = 'A'\n[host]\ntuning.health = 1\ntitle = 'B'", &[(8, "tuning"), (9, "title")])]
#[case("[host.music]\nfile = 'a'\nstory = 'A'", &[(8, "story")])]
#[case("[[host.layers]]\nkeys_needed = 0", &[(7, "keys_needed")])]
#[case("title = 'A'\n[host.music]\ntitle = 'B'", &[])]
#[case("[host]\nmusic = { title = 'B' }\n[host.scenes]", &[])]
#[case("host.title = 'B'", &[])]
fn a_field_of_the_level_below_the_host_table_is_warned_of(
    #[case] added: &str,
    #[case] expected: &[(usize, &'static str)],
) {
    let path = tempfile::NamedTempFile::new().unwrap();
    fs::write(&path, format!("{LEVEL}{added}")).unwrap();
    let file = LevelFile::read(&path).unwrap();
    assert_eq!(file.warnings().len(), expected.len());
    for (warning, &(line, field)) in file.warnings().iter().zip(expected) {
        assert_eq!(warning.path(), Some(path.path()));
        assert_eq!(warning.location().unwrap().line, line);
        assert_eq!(warning.kind(), &FileErrorKind::BelowHost(field));
    }
}
