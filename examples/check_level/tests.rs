//! The command, as a designer uses it.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use kata_games::platformer::World;
use kata_games::platformer::files::LevelFile;
use kata_games::platformer::solve::Route;
use quick_xml::events::Event;
use rstest::rstest;
use tempfile::TempDir;

use super::output_file::Contents;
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
        let (mut out, mut err) = (Vec::new(), Vec::new());
        let console = Console::new(&mut out, &mut err, shows_progress);
        let status = run(
            line.split(' ')
                .filter(|it| !it.is_empty())
                .map(word)
                .collect(),
            console,
        );
        let text = |bytes| {
            String::from_utf8(bytes)
                .unwrap()
                .replace(folder.to_str().unwrap(), "")
        };
        Outcome(status, text(out), text(err))
    }
}

fn outcome(status: u8, out: &str, err: &str) -> Outcome {
    Outcome(status.into(), out.into(), err.into())
}

/// Each text of a picture, which must be well-formed.
fn texts(svg: &str) -> Vec<String> {
    let (mut reader, mut texts) = (quick_xml::Reader::from_str(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.starts_with("text ") => {
                let start = usize::try_from(reader.buffer_position()).unwrap();
                reader.read_to_end(tag.name()).unwrap();
                let end = usize::try_from(reader.buffer_position()).unwrap() - "</text>".len();
                let words = svg[start..end]
                    .replace(r#"<tspan class="red">"#, "")
                    .replace("</tspan>", "");
                assert!(!words.contains(['<', '>']), "{words}");
                texts.push(quick_xml::escape::unescape(&words).unwrap().into());
            }
            Event::Eof => return texts,
            _ => {}
        }
    }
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
    "walled.toml: the level is impossible: he cannot reach the door at (5, 0): he is stopped at (2, 0)\n\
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
        has_markers: false,
    };
    assert_eq!(
        (verdict.passes(), verdict.to_string().as_str()),
        (passes, words)
    );
}

#[test]
fn the_verdict_names_a_trick_that_the_route_needs() {
    let desk = Desk::new();
    desk.write(
        "well.toml",
        "id = 'well'\nmap = \"D@.\\n##.\\n##.\\n##.\\n#^k\\n###\"",
    );
    let Outcome(status, out, _) = desk.run("--budget 80000 well.toml");
    assert_eq!(status, ExitCode::SUCCESS);
    assert!(
        out.contains("five minutes; no route was found without a death at ("),
        "{out}"
    );
}

#[test]
fn markers_are_listed_and_drawn_and_the_verdict_says_that_their_rules_were_left_out() {
    let desk = Desk::new();
    let coins = "markers = [{ name = 'coin', at = [1, 0] }, { name = 'coin', at = [4, 0] }]";
    desk.write("coins.toml", &format!("{OPEN}\n{coins}"));
    assert!(
        desk.run("coins.toml")
            .1
            .contains("# [4, 0] marker \"coin\"\n")
    );
    let Outcome(_, svg, verdict) = desk.run("--solve --svg coins.toml");
    assert!(texts(&svg).join(" ").ends_with("D 1 1 1 Marker: coin"));
    assert!(verdict.ends_with("; the host's rules for the markers were left out\n"));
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
    desk.run("--record route.txt open.toml");
    let earlier = desk.read("route.txt");
    assert_eq!(
        desk.run("--record route.txt walled.toml").0,
        ExitCode::FAILURE
    );
    assert_eq!(desk.read("route.txt"), earlier);
}

#[rstest]
#[case::as_it_was(Contents::Route.sealed("LEFT 1\n"))]
#[case::with_other_line_ends(Contents::Route.sealed("LEFT 1\nNONE 2\n").replace('\n', "\r\n"))]
#[case::or_an_empty_file(String::new())]
fn a_new_recording_replaces_an_earlier_one(#[case] text: String) {
    let desk = Desk::new();
    desk.write("route.txt", &text);
    desk.run("--record route.txt open.toml");
    assert!(desk.read("route.txt").starts_with("RIGHT"));
    assert_eq!(
        desk.run("--record route.txt open.toml").0,
        ExitCode::SUCCESS
    );
}

#[rstest]
#[case::a_level("cave.toml", WALLED)]
#[case::a_level_by_another_name("cave.level", WALLED)]
#[case::only_comments("ideas.md", "# A cave\n# A tower")]
#[case::a_route_that_was_typed("mine.txt", "RIGHT 10\nJUMP 3\n")]
#[case::a_recording_with_a_note("mine.txt", &Contents::Route.sealed("LEFT 1\n").replace(" 1\n", " 1 # Mind the gap.\n"))]
#[case::a_file_too_large_to_read("huge.txt", &Contents::Route.sealed(&"LEFT 1\nNONE 1\n".repeat(1_200_000)))]
fn a_recording_replaces_nothing_else(#[case] name: &str, #[case] text: &str) {
    let desk = Desk::new();
    desk.write(name, text);
    let Outcome(status, _, err) = desk.run(&format!("--record {name} open.toml"));
    assert_eq!((status, desk.read(name) == text), (2.into(), true));
    let mistake =
        format!("--record would overwrite {name}, which is not a route as check_level wrote it\n");
    assert!(err.ends_with(&mistake), "{err}");
}

#[rstest]
#[case::as_it_was(|svg| svg)]
#[case::with_other_line_ends(|svg: String| svg.replace('\n', "\r\n"))]
#[case::or_an_empty_file(|_| String::new())]
fn a_new_picture_replaces_an_earlier_one(#[case] kept: fn(String) -> String) {
    let desk = Desk::new();
    desk.run("--svg out.svg walled.toml");
    desk.write("out.svg", &kept(desk.read("out.svg")));
    assert_eq!(desk.run("--svg out.svg open.toml"), outcome(0, "", ""));
    assert_eq!(texts(&desk.read("out.svg"))[0], "open");
}

#[rstest]
#[case::a_drawing(|_| "<svg xmlns='http://www.w3.org/2000/svg'/>\n".into())]
#[case::one_of_ours_that_was_edited(|svg: String| svg.replace("walled", "My cave"))]
fn a_picture_replaces_nothing_else(#[case] edited: fn(String) -> String) {
    let desk = Desk::new();
    let drawing = edited(desk.run("--svg walled.toml").1);
    desk.write("art.svg", &drawing);
    let Outcome(status, _, err) = desk.run("--svg art.svg open.toml");
    assert_eq!((status, desk.read("art.svg")), (2.into(), drawing));
    let mistake = "--svg would overwrite art.svg, which is not a picture as check_level wrote it\n";
    assert!(err.ends_with(mistake), "{err}");
}

#[cfg(unix)]
#[rstest]
#[case::to_the_level("open.toml", "--svg link.svg", 2)]
#[case::to_nothing("missing.svg", "--svg link.svg", 2)]
#[case::to_the_other_output("empty.txt", "--svg link.svg --record empty.txt", 2)]
#[case::to_an_empty_file("empty.txt", "--svg link.svg", 0)]
fn a_link_stays_a_link_and_is_no_way_round(
    #[case] target: &str,
    #[case] flags: &str,
    #[case] status: u8,
) {
    let desk = Desk::new();
    desk.write("empty.txt", "");
    let link = desk.0.path().join("link.svg");
    std::os::unix::fs::symlink(target, &link).unwrap();
    assert_eq!(desk.run(&format!("{flags} open.toml")).0, status.into());
    assert!(link.is_symlink() && desk.read("open.toml") == OPEN);
    assert_eq!(desk.read("empty.txt").is_empty(), status == 2);
}

/// A second name for the earlier route shows that not one byte of it was written over.
#[test]
fn a_recording_takes_the_place_of_the_last_in_one_step() {
    let desk = Desk::new();
    let earlier = Contents::Route.sealed("LEFT 1\n");
    desk.write("route.txt", &earlier);
    let path = |name| desk.0.path().join(name);
    fs::hard_link(path("route.txt"), path("earlier.txt")).unwrap();
    desk.run("--record route.txt open.toml");
    assert_eq!(desk.read("earlier.txt"), earlier);
    assert!(desk.read("route.txt").starts_with("RIGHT"));
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 5);
}

#[cfg(unix)]
#[rstest]
#[case::in_a_verdict(OPEN)]
#[case::in_a_mistake("map = ")]
fn a_files_name_stays_text(#[case] level: &str) {
    let desk = Desk::new();
    let name = "\u{1b}[2J\n\u{202e}.toml";
    desk.write(name, level);
    let Outcome(_, out, err) = desk.run(&format!("--solve {name}"));
    let printed = out + &err;
    assert!(
        printed.starts_with('\\') && printed.contains(".toml: "),
        "{printed}"
    );
    assert!(!printed.contains(['\u{1b}', '\u{202e}']) && !printed.contains("J\n"));
}

#[test]
fn a_level_whose_text_could_steer_a_terminal_is_printed_as_the_same_level() {
    let desk = Desk::new();
    let level = format!("title = \"\\u009b2J \\\\ \\u202e\"\n{OPEN}");
    desk.write("odd.toml", &level);
    let out = desk.run("odd.toml").1;
    assert!(!out.contains(['\u{9b}', '\u{202e}']));
    assert_eq!(out.parse::<LevelFile>(), level.parse());
}

/// An output that takes nothing.
struct Failing(ErrorKind);

impl Write for Failing {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(self.0.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[rstest]
#[case::in_the_help(ErrorKind::BrokenPipe, "--help", 0, 0, true)]
#[case::in_a_listing(ErrorKind::BrokenPipe, "--", 2, 0, true)]
#[case::with_a_level_unproved(ErrorKind::BrokenPipe, "--solve", 2, 1, true)]
#[case::but_not_a_full_disk(ErrorKind::StorageFull, "--svg", 1, 1, false)]
fn a_closed_pipe_ends_it_quietly(
    #[case] failure: ErrorKind,
    #[case] flag: &str,
    #[case] levels: usize,
    #[case] status: u8,
    #[case] is_quiet: bool,
) {
    let (desk, mut err) = (Desk::new(), Vec::new());
    let levels = vec![desk.0.path().join("open.toml").into(); levels];
    let words = [vec![flag.into()], levels].concat();
    let found = run(words, Console::new(&mut Failing(failure), &mut err, false));
    assert_eq!((found, err.is_empty()), (status.into(), is_quiet));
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
#[case("--sovle open.toml", "invalid option '--sovle'")]
#[case("--\u{1b}[2J open.toml", "invalid option '--\\u001b[2J'")]
#[case(
    "--record out.svg --svg ./out.svg open.toml",
    "--record and --svg name the same file"
)]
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
fn it_gives_help(#[values("--help", "-h", "--solve --help")] line: &str) {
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

#[rstest]
fn the_picture_of_an_impossible_level_shades_what_he_can_reach(
    #[values("", "--solve")] flag: &str,
) {
    let Outcome(_, svg, _) = Desk::new().run(&format!("{flag} --svg walled.toml"));
    assert!(
        svg.contains(r#"<path id="reach" d="M0 0h60v20h-60z""#),
        "{svg}"
    );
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
