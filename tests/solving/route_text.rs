//! A route as the text of a recording.

use std::time::Duration;

use kata_games::platformer::Input;
use kata_games::platformer::solve::{Route, RouteError};
use rstest::rstest;

#[test]
fn a_line_is_the_buttons_held_and_for_how_many_ticks() {
    let route: Route = "RIGHT+JUMP 2\nNONE 1\n".parse().unwrap();
    let leap = Input::RIGHT | Input::JUMP;
    assert_eq!(route.inputs(), [leap, leap, Input::NONE]);
}

#[test]
fn a_route_prints_as_it_is_read() {
    let text = "LEFT+RIGHT+JUMP+ATTACK+BLOCK+PICK_UP+ACTIVATE+CONFIRM 1\nNONE 12\nLEFT 3\n";
    assert_eq!(text.parse::<Route>().unwrap().to_string(), text);
}

#[test]
fn a_route_knows_its_game_time() {
    let route: Route = "RIGHT 60\nNONE 30".parse().unwrap();
    assert_eq!(route.ticks(), 90);
    assert_eq!(route.duration(), Duration::from_millis(1500));
}

#[rstest]
#[case("# Over the pit\n\nRIGHT+JUMP 2 # at the edge\nNONE 1")]
#[case("\u{feff}  RIGHT+JUMP\t2  \r\n  NONE 1\r\n")]
#[case("jump + Right 1\rRIGHT+JUMP 1\rLEFT 0\rnone 1")]
fn a_route_is_read_as_people_type_it(#[case] text: &str) {
    let route: Route = text.parse().unwrap();
    assert_eq!(route.to_string(), "RIGHT+JUMP 2\nNONE 1\n");
}

#[rstest]
#[case("RIGHT 1\r\nRIGHT+HOP 2", "line 2: no button is named \"HOP\"")]
#[case("RIGHT+ 2", "line 1: no button is named \"\"")]
#[case(
    "\n\nRIGHT",
    "line 3: expected buttons and then a number of ticks, as in RIGHT+JUMP 24"
)]
#[case(
    "RIGHT -1",
    "line 1: expected buttons and then a number of ticks, as in RIGHT+JUMP 24"
)]
#[case("NONE 1\nNONE 5184000", "line 2: a route has at most 5184000 ticks")]
#[case(
    "NONE 99999999999999999999999",
    "line 1: a route has at most 5184000 ticks"
)]
fn a_mistake_in_a_route_is_named_with_its_line(#[case] text: &str, #[case] message: &str) {
    let error: RouteError = text.parse::<Route>().unwrap_err();
    assert_eq!(error.to_string(), message);
}

#[test]
fn a_route_may_last_a_day() {
    let route: Route = "NONE 5184000".parse().unwrap();
    assert_eq!(route.duration(), Duration::from_secs(24 * 60 * 60));
}
