//! The command line, the protocol's lines and the stubs. `.ci/languages` runs real programs.

use std::ffi::OsString;

use kata_games::kata::zombie::{Entry, Skill};
use kata_games::kata::{Language, Severity};
use rstest::rstest;

use crate::order::Order;
use crate::protocol::{Answer, FromValue, Request, Value};
use crate::stubs::{Kata, Syntax};
use crate::{bomberman, zombie};

fn order(command: &str) -> Result<Option<Order>, lexopt::Error> {
    Order::read(command.split(' ').map(OsString::from))
}

/// With `|` for a tab.
fn answer(line: &str) -> Option<Answer> {
    Answer::read(&line.replace('|', "\t"))
}

#[test]
fn all_after_the_first_two_dashes_is_the_command() {
    let order = order("Zombie 2 --spanish -- npm start -- --help")
        .unwrap()
        .unwrap();

    assert_eq!(
        (order.kata, order.step, order.language),
        (Kata::Zombie, 2, Language::Spanish)
    );
    assert_eq!(order.program, "npm");
    assert_eq!(order.arguments, ["start", "--", "--help"]);
}

#[rstest]
#[case("zombie 1", "name a kata and a step, then `--`")]
#[case("zombie 1 --", "name a kata and a step, then `--`")]
#[case("zombie 1 python3 relay.py", "name a kata and a step, then `--`")]
#[case("chess 1 -- relay", "there is no kata named \"chess\"")]
#[case("zombie 0 -- relay", "the steps go from 1 to 5, not \"0\"")]
#[case("zombie 6 -- relay", "the steps go from 1 to 5, not \"6\"")]
#[case("zombie 1 --french -- relay", "invalid option '--french'")]
fn a_wrong_call_is_refused_with_the_cause(#[case] command: &str, #[case] cause: &str) {
    let refusal = order(command).unwrap_err().to_string();

    assert!(refusal.starts_with(cause), "{refusal}");
}

#[test]
fn every_step_can_be_asked_for() {
    assert_eq!(zombie::steps().len(), Kata::Zombie.last_step());
    assert_eq!(bomberman::steps().len(), Kata::Bomberman.last_step());
}

#[test]
fn a_text_goes_there_and_back_whole() {
    let value = Value::List(vec![
        "sartén \"de\"\thierro\\n\r\n".into(),
        "".into(),
        "]".into(),
    ]);

    let batch = Request::batch(0, &[Request::call("echo", std::slice::from_ref(&value))]);

    let fields = batch
        .strip_prefix("0\tcall\techo")
        .unwrap()
        .strip_suffix("\n\n")
        .unwrap();
    assert!(!fields.contains(['\n', '\r']));
    assert_eq!(
        Answer::read(&format!("ok{fields}")),
        Some(Answer::Ok(value))
    );
}

#[test]
fn an_exception_has_its_place() {
    let thrown = Answer::Thrown {
        severity: Severity::Exception,
        what: "KeyError".to_owned(),
        place: "game.py:3".to_owned(),
    };
    assert_eq!(answer("exception|\"KeyError|\"game.py:3"), Some(thrown));
}

#[rstest]
fn these_lines_make_no_sense(
    #[values(
        "",
        "hello",
        "ok",
        "ok|",
        "ok|1|2",
        "ok|1.5",
        "ok|[|1",
        "ok|]",
        "ok|\"\\é",
        "todo|\"x"
    )]
    line: &str,
) {
    assert_eq!(answer(line), None);
}

#[test]
fn lists_nested_without_end_make_no_sense() {
    assert_eq!(answer(&format!("ok{}", "|[".repeat(100_000))), None);
}

#[test]
fn a_word_of_the_kata_may_be_spelt_as_an_enum_would() {
    let entry = Value::List(
        ["SKILL_UNLOCKED", "Ana", "EXTRA_ACTION"]
            .map(Value::from)
            .into(),
    );

    let (survivor, skill) = ("Ana".to_owned(), Skill::ExtraAction);
    assert_eq!(
        Entry::from_value(&entry),
        Some(Entry::SkillUnlocked { survivor, skill })
    );
}

#[rstest]
#[case(
    Some(Syntax::Java),
    "    List<List<String>> skillTree(String survivor) {\n"
)]
#[case(
    Some(Syntax::Python),
    "    def skill_tree(self, survivor: str) -> list[list[str]]:\n"
)]
#[case(None, "    skill_tree(survivor: str) -> list[list[str]]\n")]
fn a_stub_is_in_the_language_of_the_relay(#[case] syntax: Option<Syntax>, #[case] head: &str) {
    let method = Kata::Zombie
        .methods()
        .find(|it| it.name == "skill_tree")
        .unwrap();

    let stub = method.stub(syntax, Language::Spanish);

    assert!(
        stub.contains(" Tres listas") && stub.contains(head),
        "{stub}"
    );
}
