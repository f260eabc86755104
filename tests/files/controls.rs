//! The keys in an options file, as a player types them.

use kata_games::platformer::Control::{self, Activate, Attack, Block, Jump, Left, Right};
use kata_games::platformer::{Controls, Options};
use rstest::rstest;

fn read(lines: &str) -> Result<Controls, String> {
    let options = format!("[controls]\n{lines}").parse::<Options>();
    options
        .map(|options| options.controls().clone())
        .map_err(|error| error.to_string())
}

#[rstest]
#[case::to_the_taker(
    "left = 'KeyA'\nright = 'KeyD'",
    &[(Left, "KeyA"), (Right, "KeyD"), (Activate, "ArrowRight")]
)]
#[case::in_any_letter_case("left = 'space'", &[(Left, "space"), (Jump, "ArrowLeft")])]
#[case::along_a_chain(
    "jump = 'KeyX'\nleft = 'Space'",
    &[(Jump, "KeyX"), (Left, "Space"), (Attack, "ArrowLeft")]
)]
#[case::twice(
    "left = 'KeyA'\njump = ['KeyX', 'KeyC']",
    &[(Left, "KeyA"), (Jump, "KeyX"), (Jump, "KeyC"), (Attack, "Space"), (Block, "ArrowLeft")]
)]
fn a_default_key_yields_to_a_chosen_one(#[case] lines: &str, #[case] keys: &[(Control, &str)]) {
    assert_eq!(read(lines), Ok(Controls::new(keys.to_vec()).unwrap()));
}

#[test]
fn unless_no_key_was_given_up() {
    assert_eq!(
        read("jump = ['Space', 'KeyX']").unwrap_err(),
        r#"line 2, column 8: the key "KeyX" cannot be bound to both Jump and Attack, so give Attack another key"#
    );
}

#[rstest]
#[case("'Space '", &["Space"])]
#[case("[\" Space\", 'Pad A\u{a0}']", &["Space", "Pad A"])]
#[case("'\u{200b}Space\u{feff}'", &["Space"])]
#[case("'Space, KeyW'", &["Space", "KeyW"])]
#[case("'Pad A;Pad B'", &["Pad A", "Pad B"])]
#[case("'Space/KeyW | KeyE'", &["Space", "KeyW", "KeyE"])]
#[case("'ShiftLeft or AltRight'", &["ShiftLeft", "AltRight"])]
#[case("'Space,'", &["Space"])]
#[case("'Space keyw Digit1 ArrowUp'", &["Space", "keyw", "Digit1", "ArrowUp"])]
#[case(r#"["Space, Pad A", "F1"]"#, &["Space", "Pad A", "F1"])]
#[case(r#"["KeyW, Pad A"]"#, &["KeyW", "Pad A"])]
fn no_key_is_dead_for_the_way_it_was_typed(#[case] typed: &str, #[case] keys: &[&str]) {
    assert_eq!(read(&format!("jump = {typed}")).unwrap().keys(Jump), keys);
}

#[rstest]
fn a_name_that_a_host_stored_stays_whole(
    #[values(
        ",",
        ";",
        "/",
        "or",
        "Keypad ,",
        "Pad Enter",
        "Acme, Inc. Pad 1",
        "Key1, DigitA"
    )]
    name: &str,
) {
    let controls = read(&format!("jump = [\"{name}\"]")).unwrap();
    assert_eq!(controls.keys(Jump), [name]);
    let written = Options::new().with_controls(controls).to_string();
    assert!(written.contains(&format!("\njump = [\"{name}\"]\n")));
}

#[test]
fn a_name_that_looks_mistyped_is_written_with_an_escape_and_stays_whole() {
    assert_eq!(read("jump = 'Keypad ,'").unwrap().keys(Jump), ["Keypad ,"]);
    let controls = Controls::new([(Jump, "Space "), (Jump, "🐉, KeyW")]).unwrap();
    let options = Options::new().with_controls(controls);
    let text = options.to_string();
    assert!(text.contains(r#"jump = ["\U00000053pace ", "\U0001F409, KeyW"]"#));
    assert_eq!(text.parse(), Ok(options));
}

#[test]
fn a_control_has_at_most_1000_keys() {
    let jump = |keys| {
        let names = (0..keys).map(|key| format!("B{key}"));
        read(&format!("jump = '{}'", names.collect::<Vec<_>>().join(",")))
    };
    assert_eq!(jump(1000).unwrap().keys(Jump).len(), 1000);
    assert!(
        jump(1001)
            .unwrap_err()
            .ends_with("must be at most 1000 keys")
    );
}
