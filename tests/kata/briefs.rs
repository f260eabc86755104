//! The briefs agree with the checks, and none reads ahead. `.ci/starters` compiles their code.

use std::fs;
use std::path::Path;

use kata_games::kata::{Check, Language};
use rstest::rstest;

use super::{assert_spoils_nothing, bomberman, step_of, zombie};

fn page(path: &str) -> String {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/kata");
    fs::read_to_string(docs.join(path)).unwrap()
}

#[rstest]
#[case("zombie", zombie::all_checks(), zombie::SECRETS)]
#[case("bomberman", bomberman::all_checks(), bomberman::SECRETS)]
fn a_brief_lists_the_rules_of_its_step_and_spoils_no_other(
    #[case] kata: &str,
    #[case] checks: Vec<Check>,
    #[case] secrets: &[&[&str]],
    #[values(("en", Language::English), ("es", Language::Spanish))] edition: (&str, Language),
) {
    let (folder, language) = edition;
    for step in 1..=secrets.len() + 1 {
        let brief = page(&format!("{kata}/{folder}/{step}.md"));
        let is_a_rule = |line: &&str| line.starts_with(&format!("| `{}", &kata[..1]));
        let listed: Vec<_> = brief.lines().filter(is_a_rule).collect();
        let checked: Vec<_> = checks
            .iter()
            .filter(|check| step_of(check.rule()) == step)
            .map(|check| format!("| `{}` | {} |", check.rule(), check.sentence(language)))
            .collect();
        assert_eq!(listed, checked);
        assert_spoils_nothing(&brief, step, secrets);
    }
}

#[rstest]
#[case("README.md", Language::English)]
#[case("README.es.md", Language::Spanish)]
fn the_index_shows_a_real_failure(#[case] index: &str, #[case] language: Language) {
    zombie::Fault::BiteDoesNothing.switch_on();
    let failure = zombie::found_by("z1_8");
    assert!(page(index).contains(&failure.explain(language)));
}
