//! What is written, and what is refused. `.ci/starters` and `.ci/languages` run the projects.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use rstest::rstest;
use tempfile::tempdir;

use crate::layout::Layout;
use crate::order::{Order, Source};
use crate::{make, page, quoting};

fn order(kata: &str, folder: impl AsRef<Path>, options: &[&str]) -> Order {
    let operands = [kata.into(), folder.as_ref().into()].into_iter();
    match Order::read(operands.chain(options.iter().map(OsString::from))) {
        Ok(Some(order)) => order,
        other => panic!("{other:?} is no order"),
    }
}

fn file(order: &Order, name: &str) -> String {
    let mut files = Layout::of(order).files().into_iter();
    files.find(|(path, _)| path == name).unwrap().1
}

#[rstest]
fn every_blank_is_filled_and_every_link_leads_to_a_file(
    #[values(
        "zombie",
        "bomberman",
        "bomberman --gherkin",
        "zombie --language=java",
        "bomberman --language=python"
    )]
    kind: &str,
    #[values(None, Some("--spanish"))] language: Option<&str>,
) {
    let folder = tempdir().unwrap();
    let words: Vec<_> = kind.split(' ').chain(language).collect();
    let order = order(words[0], &folder, &words[1..]);

    make(&order).unwrap();

    for (name, _) in Layout::of(&order).files() {
        let path = folder.path().join(&name);
        let text = fs::read_to_string(&path).unwrap();
        assert!(!text.contains("{{"), "{name} has a blank");
        let is_a_page = path.extension().is_some_and(|it| it == "md");
        for link in text
            .replace("]: ", "](")
            .split("](")
            .skip(1)
            .filter(|_| is_a_page)
        {
            let target = link.split([')', '#', '\n']).next().unwrap();
            let exists = path.with_file_name(target).is_file();
            assert!(exists, "{name} links to {target}");
        }
    }
}

#[test]
fn in_spanish_the_briefs_the_gate_and_the_features_are_spanish() {
    let order = order("bomberman", "kata", &["--gherkin", "--spanish"]);

    assert!(file(&order, "briefs/1.md").starts_with("# Bomberman, paso 1"));
    assert!(file(&order, "tests/gate.rs").ends_with("kata::gate!(Adapter, 1, Spanish);\n"));
    assert!(file(&order, "tests/features/1-caminar.feature").starts_with("# language: es"));
    assert!(file(&order, "later/2-bombas.feature").contains("@b2_1"));
}

#[rstest]
fn a_brief_in_another_language_has_the_same_rules_and_methods_and_no_rust(
    #[values("zombie", "bomberman")] kata: &str,
    #[values(None, Some("--spanish"))] language: Option<&str>,
) {
    let order = |platform| order(kata, "kata", &[&[platform], language.as_slice()].concat());
    let (rust, java) = (order("--language=rust"), order("--language=java"));
    for step in 1..=rust.kata.last_step() {
        let [ours, theirs] = [&rust, &java].map(|it| file(it, &format!("briefs/{step}.md")));

        assert_eq!(page::first_section(&theirs), page::first_section(&ours));
        let in_rust = page::code_of(&ours).split("    fn ").skip(1);
        let in_rust: Vec<_> = in_rust.filter_map(|it| it.split('(').next()).collect();
        let stubs = rust.kata.methods().filter(|it| it.step == step);
        assert_eq!(stubs.map(|it| it.name).collect::<Vec<_>>(), in_rust);
        for word in [
            "cargo", "kata::", "todo!", "panic!", ".rs", "new_game", "`String`",
        ] {
            assert!(!theirs.contains(word), "brief {step} has {word}");
        }
    }
}

#[test]
fn it_says_that_a_workflow_needs_a_url_and_gives_the_next_commands() {
    let advice = Layout::of(&order("zombie", "Ana's {{title}}", &[])).advice();

    assert!(advice.starts_with("The GitHub workflow cannot reach kata-games by its path."));
    assert!(advice.ends_with("\n    cd 'Ana'\\''s {{title}}'\n    cargo test"));
}

#[rstest]
#[case(&["--git", "https://example.org/\"{{title}}"])]
#[case(&["--git=https://example.org/\"{{title}}"])]
fn a_url_takes_the_place_of_the_path(#[case] options: &[&str]) {
    let manifest = file(&order("zombie", "kata", options), "Cargo.toml");

    assert!(manifest.contains(r#"kata-games = { git = "https://example.org/\"{{title}}", "#));
}

#[test]
fn a_url_is_no_expression_in_a_workflow() {
    let options = ["--language=python", "--git=https://example.org/${{step}}"];

    let workflow = file(
        &order("zombie", "kata", &options),
        ".github/workflows/ci.yml",
    );

    assert!(workflow.contains(r#"KATA_GAMES: "https://example.org/$%7B%7Bstep}}""#));
}

#[test]
fn a_workspace_still_loads_with_members_of_one_name_and_a_crate_that_is_no_member() {
    let root = tempdir().unwrap();
    fs::write(
        root.path().join("Cargo.toml"),
        "[workspace]\nmembers = [\"exercises/*\"]",
    )
    .unwrap();

    for folder in ["exercises/ana", "exercises/bea", "elsewhere"] {
        make(&order("zombie", root.path().join(folder), &[])).unwrap();
    }

    let packages = |folder| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["metadata", "--no-deps", "--format-version=1"]);
        let output = cargo
            .current_dir(root.path().join(folder))
            .output()
            .unwrap();
        String::from_utf8(output.stdout)
            .unwrap()
            .matches("\"manifest_path\"")
            .count()
    };
    assert_eq!([".", "exercises/bea", "elsewhere"].map(packages), [2, 2, 1]);
}

#[rstest]
#[case::in_another_language("exercises/ana", &["--language=python"])]
#[case::too_deep("exercises/monday/ana", &[])]
fn it_says_how_to_mend_a_workspace_that_takes_in_a_folder_with_no_crate(
    #[case] folder: &str,
    #[case] options: &[&str],
) {
    let root = tempdir().unwrap();
    let manifest = "[workspace]\nmembers = [\"exercises/*\"]";
    fs::write(root.path().join("Cargo.toml"), manifest).unwrap();

    let advice = make(&order("zombie", root.path().join(folder), options)).unwrap();

    assert!(advice.contains("add that folder to `exclude`"), "{advice}");
}

#[test]
fn a_clone_of_an_empty_repository_counts_as_empty() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join(".git")).unwrap();

    make(&order("zombie", &folder, &[])).unwrap();

    assert!(folder.path().join("Cargo.toml").is_file());
}

#[test]
fn a_path_or_a_folder_stays_text() {
    assert_eq!(quoting::toml("C:\\kata\n"), r#""C:\\kata\u000A""#);
    assert_eq!(quoting::file_url("/c#/100%"), "file:///c%23/100%25");
    assert_eq!(quoting::shell("../año-1"), "../año-1");
    assert_eq!(quoting::shell("$a\u{1b}"), r"'$a\u{1b}'");
}

#[rstest]
#[case(".", "is not empty")]
#[case("new/..", if cfg!(windows) { "is not empty" } else { "cannot write" })]
#[case(".notes", "cannot write")]
fn a_folder_that_holds_anything_is_left_alone(#[case] way_there: &str, #[case] cause: &str) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(".notes"), "ours").unwrap();

    let refusal = make(&order("zombie", folder.path().join(way_there), &[])).unwrap_err();

    assert!(refusal.to_string().contains(cause), "{refusal}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn if_nothing_could_be_written_there_is_nothing_to_delete() {
    let folder = tempdir().unwrap();
    let link = folder.path().join("kata");
    std::os::unix::fs::symlink("nowhere", &link).unwrap();

    let refusal = make(&order("zombie", link, &[])).unwrap_err().to_string();

    assert!(refusal.starts_with("cannot write"), "{refusal}");
    assert!(!refusal.contains("Delete"), "{refusal}");
}

#[test]
fn an_installed_copy_whose_kit_has_moved_says_so() {
    let folder = tempdir().unwrap();
    let mut order = order("zombie", &folder, &[]);
    order.source = Source::Path("gone");

    let refusal = make(&order).unwrap_err().to_string();

    assert!(refusal.starts_with("kata-games is no longer at \"gone\"."));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[rstest]
fn it_gives_help(#[values("--help", "zombie -h")] command: &str) {
    assert!(
        Order::read(command.split(' ').map(OsString::from))
            .unwrap()
            .is_none()
    );
}

#[rstest]
#[case("zombie", "name a kata and a folder")]
#[case("zombie ", "name a kata and a folder")]
#[case("zombie our kata", "name a kata and a folder")]
#[case("chess kata", "there is no kata named \"chess\"")]
#[case("zombie kata --french", "invalid option '--french'")]
#[case(
    "zombie kata --language cobol",
    "--language takes rust, java or python"
)]
#[case(
    "bomberman kata --language java --gherkin",
    "--gherkin is for Rust only"
)]
#[case("zombie kata --gherkin", "--gherkin is for bomberman only")]
#[case("zombie kata --git", "missing argument for option '--git'")]
#[case("zombie kata --git git@host:path", "--git takes a URL")]
fn a_mistaken_command_is_refused_with_the_cause(#[case] command: &str, #[case] cause: &str) {
    let refusal = Order::read(command.split(' ').map(OsString::from)).unwrap_err();

    assert!(refusal.to_string().starts_with(cause), "{refusal}");
}
