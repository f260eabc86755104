//! The command, as a designer uses it.

use std::fs;
use std::process::ExitCode;

use kata_games::platformer::World;
use kata_games::platformer::files::LevelFile;
use kata_games::platformer::solve::Route;
use rstest::rstest;
use tempfile::TempDir;

use super::{Console, Verdict, run};

const OPEN: &str = "id = 'open'\nmap = '''\n@..k..D\n#######'''";
const WALLED: &str = "id = 'walled'\nmap = '''\n@..#.D\n######'''";
const FLAWED: &str = "id = 'flawed'\nmap = '''\n@.D#o\n#####'''";

/// A folder with those levels, each in a file that is named after it.
struct Desk(TempDir);

#[derive(Debug, PartialEq)]
struct Outcome(ExitCode, String, String);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        for (name, text) in [("open", OPEN), ("walled", WALLED), ("flawed", FLAWED)] {
            desk.write(&format!("{name}.toml"), text);
        }
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self, line: &str) -> Outcome {
        self.run_on(line, false)
    }

    /// A word with a dot in it is a file on the desk.
    fn run_on(&self, line: &str, shows_progress: bool) -> Outcome {
        let folder = self.0.path().join("");
        let word = |word: &str| {
            if word.contains('.') {
                folder.join(word).into()
            } else {
                word.into()
            }
        };
        let mut console = Console {
            out: Vec::new(),
            err: Vec::new(),
            shows_progress,
        };
        let status = run(line.split_whitespace().map(word).collect(), &mut console).unwrap();
        let text = |bytes| {
            String::from_utf8(bytes)
                .unwrap()
                .replace(folder.to_str().unwrap(), "")
        };
        Outcome(status, text(console.out), text(console.err))
    }
}

fn outcome(status: u8, out: &str, err: &str) -> Outcome {
    Outcome(status.into(), out.into(), err.into())
}

/// Each text of a picture, which must be well-formed.
fn texts(svg: &str) -> Vec<String> {
    let svg = roxmltree::Document::parse(svg).unwrap();
    let words = |node: roxmltree::Node| {
        node.descendants()
            .filter(roxmltree::Node::is_text)
            .map(|text| text.text().unwrap().to_owned())
            .collect()
    };
    svg.descendants()
        .filter(|node| node.has_tag_name("text"))
        .map(words)
        .collect()
}

#[test]
fn with_no_flag_it_prints_a_level_file_that_lists_the_doors() {
    let Outcome(status, out, err) = Desk::new().run("walled.toml");
    assert_eq!((status, err.as_str()), (ExitCode::SUCCESS, ""));
    assert_eq!(out.parse::<LevelFile>(), WALLED.parse());
    assert!(out.ends_with("# [0, 0] start\n# [5, 0] door\n"), "{out}");
}

#[test]
fn it_warns_of_a_field_below_the_host_table() {
    let desk = Desk::new();
    desk.write("late.toml", &format!("{OPEN}\n[host]\ntitle = 'Late'"));
    let Outcome(status, _, err) = desk.run("late.toml");
    assert_eq!(status, ExitCode::SUCCESS);
    assert!(err.starts_with("warning: late.toml: line 6"), "{err}");
}

#[rstest]
#[case(
    "--solve open.toml",
    0,
    "open.toml: finishes in 0:00.7, under five minutes\n"
)]
#[case(
    "--solve walled.toml open.toml",
    1,
    "walled.toml: the level is impossible: he cannot reach the door at (5, 0)\n\
     open.toml: finishes in 0:00.7, under five minutes\n"
)]
#[case(
    "--budget 0 --solve open.toml",
    1,
    "open.toml: the search gave up after 0 ticks: he got as far as (0, 0), with 0 of 1 keys\n"
)]
fn r16_it_succeeds_only_if_every_level_finishes_in_time(
    #[case] line: &str,
    #[case] status: u8,
    #[case] out: &str,
) {
    assert_eq!(Desk::new().run(line), outcome(status, out, ""));
}

#[rstest]
#[case(17_999, true, "finishes in 4:59.9, under five minutes")]
#[case(
    18_000,
    false,
    "finishes in 5:00.0, NOT under five minutes, though there may be a quicker route"
)]
fn r16_five_minutes_are_too_long(#[case] ticks: u32, #[case] passes: bool, #[case] words: &str) {
    let route = Ok(format!("RIGHT {ticks}").parse().unwrap());
    let verdict = Verdict {
        route,
        warnings: Vec::new(),
    };
    assert_eq!(
        (verdict.passes(), verdict.to_string().as_str()),
        (passes, words)
    );
}

#[test]
fn a_file_that_cannot_be_read_does_not_stop_the_others() {
    let Outcome(status, out, err) = Desk::new().run("--solve missing.toml open.toml");
    assert_eq!(status, ExitCode::FAILURE);
    assert!(out.starts_with("open.toml: finishes") && err.starts_with("missing.toml: "));
}

#[test]
fn a_warning_does_not_fail_a_level() {
    let Outcome(status, _, err) = Desk::new().run("--solve flawed.toml");
    assert_eq!(status, ExitCode::SUCCESS);
    assert_eq!(
        err,
        "warning: flawed.toml: he cannot reach the orb at (4, 0)\n"
    );
}

#[test]
fn on_a_terminal_it_shows_progress_and_then_wipes_it() {
    let Outcome(_, _, err) = Desk::new().run_on("--solve open.toml", true);
    let line = "searching: 0% of the budget, as far as (0, 0), keys: 0";
    assert_eq!(err, format!("{line}\r{}\r", " ".repeat(line.len())));
}

#[test]
fn the_recorded_route_finishes_the_level() {
    let desk = Desk::new();
    desk.run("--record route.txt open.toml");
    let mut world = World::new(OPEN.parse::<LevelFile>().unwrap().level().clone());
    for &input in desk.read("route.txt").parse::<Route>().unwrap().inputs() {
        world.tick(input);
    }
    assert!(world.is_complete());
}

#[test]
fn with_no_route_an_earlier_recording_stays() {
    let desk = Desk::new();
    desk.write("route.txt", "RIGHT 1");
    assert_eq!(
        desk.run("--record route.txt walled.toml").0,
        ExitCode::FAILURE
    );
    assert_eq!(desk.read("route.txt"), "RIGHT 1");
}

#[rstest]
fn a_new_recording_replaces_an_earlier_one_or_an_empty_file(#[values("LEFT 1", "")] text: &str) {
    let desk = Desk::new();
    desk.write("route.txt", text);
    desk.run("--record route.txt open.toml");
    assert!(desk.read("route.txt").starts_with("RIGHT"));
}

#[rstest]
#[case::a_level("cave.toml", WALLED)]
#[case::a_level_by_another_name("cave.level", WALLED)]
#[case::only_comments("ideas.md", "# A cave\n# A tower")]
#[case::a_file_too_large_to_read("huge.txt", &format!("LEFT 1 #{}", "-".repeat(16 << 20)))]
fn a_recording_replaces_nothing_else(#[case] name: &str, #[case] text: &str) {
    let desk = Desk::new();
    desk.write(name, text);
    let Outcome(status, _, err) = desk.run(&format!("--record {name} open.toml"));
    assert_eq!((status, desk.read(name) == text), (2.into(), true));
    let mistake = format!("--record would overwrite {name}, which is not a route\n");
    assert!(err.ends_with(&mistake), "{err}");
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let Outcome(status, _, err) = Desk::new().run("--svg no.folder/out.svg open.toml");
    assert_eq!(status, ExitCode::FAILURE);
    assert!(err.starts_with("no.folder/out.svg: "), "{err}");
}

#[rstest]
#[case("", "no level file is named")]
#[case("--budget lots open.toml", "--budget needs a number of ticks")]
#[case("--sovle open.toml", "there is no flag \"--sovle\"")]
#[case("--record --solve open.toml", "--record needs a file to write")]
#[case("--record -s open.toml", "--record needs a file to write")]
#[case(
    "--record route.txt walled.toml open.toml",
    "--record takes one level at a time"
)]
#[case(
    "--svg out.png open.toml",
    "--svg takes one level at a time, and writes only to a file that ends in .svg"
)]
fn a_wrong_command_line_gets_the_usage_and_its_mistake(#[case] line: &str, #[case] mistake: &str) {
    let usage = format!("{}\n\n{mistake}\n", super::USAGE);
    assert_eq!(Desk::new().run(line), outcome(2, "", &usage));
}

#[rstest]
fn it_gives_help(#[values("--help", "-h", "--budget --help")] line: &str) {
    let usage = format!("{}\n", super::USAGE);
    assert_eq!(Desk::new().run(line), outcome(0, &usage, ""));
}

#[test]
fn the_picture_numbers_the_rows_and_columns_and_shows_what_is_there() {
    let Outcome(_, svg, _) = Desk::new().run("--svg flawed.toml");
    assert_eq!(
        texts(&svg).join(" "),
        "flawed 0 0 1 1 2 2 3 3 4 4 0 0 1 1 @ D o 1 1 Orb: speed, for 600 ticks"
    );
    assert!(!svg.contains(r#"id="route""#));
}

#[test]
fn a_solved_picture_has_the_route_and_the_warnings() {
    let desk = Desk::new();
    desk.run("--solve --svg out.svg flawed.toml");
    let svg = desk.read("out.svg");
    assert!(svg.contains(r#"id="route" d="M10 11L"#));
    assert_eq!(
        texts(&svg).last().unwrap(),
        "Warning: he cannot reach the orb at (4, 0)"
    );
    assert_eq!(desk.run("--solve --svg flawed.toml").1, svg);
}

#[test]
fn an_authors_text_stays_text_in_the_picture() {
    let desk = Desk::new();
    let level = r#"
        id = "odd"
        title = "</text><script>&amp;\u001b"
        map = "@AD\n###"
        enemies = [{ at = [1, 0], name = "<b>" }]
        texts = [{ at = [0, 0], text = "1 << 2 & <red>]]></red>" }]
    "#;
    desk.write("odd.toml", level);
    let texts = texts(&desk.run("--svg odd.toml").1);
    for text in [
        "</text><script>&amp;\u{fffd}",
        "Enemy: <b>, archer, health 4",
        "Text: 1 < 2 & ]]>",
    ] {
        assert!(texts.contains(&text.to_owned()), "{text} in {texts:?}");
    }
}
