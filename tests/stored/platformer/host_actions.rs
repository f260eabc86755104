//! What version 3 adds: markers, and all that a host can change.

use kata_games::platformer::{Ability, Action, Event, Input, MarkerId, Power, Tile, World};
use kata_games::{Checksum, Replay};

use super::saving::assert_round_trip;
use super::stage::{Start, at, field};
use crate::sample::sample;

/// It ends with one marker removed, one entered and one untouched, and him on the way up.
fn played() -> (Replay<World>, Vec<Event>) {
    let level = field("@o...D")
        .with_orb(at(1, 6), Power::new(Ability::Jump).with_ticks(1))
        .with_marker("coin", at(0, 6))
        .with_marker("spring", [at(1, 5), at(2, 6)])
        .with_marker("coin", at(4, 6));
    let (mut replay, mut events) = (Replay::new(level.start()), Vec::new());
    for action in [
        Action::Tick(Input::NONE),
        Action::RemoveMarker(MarkerId::from_index(0)),
        Action::AddScore(50),
        Action::Hurt(4),
        Action::Heal(3),
        Action::SetTile(at(3, 6), Tile::Spikes),
        Action::SetTile(at(3, 5), Tile::Platform),
        Action::SetTile(at(4, 2), Tile::Solid),
        Action::SetTile(at(4, 7), Tile::Air),
        Action::Teleport(at(1, 6)),
        Action::Tick(Input::PICK_UP),
        Action::Launch { x: 20, y: -460 },
        Action::Tick(Input::ACTIVATE),
    ] {
        replay.apply(action).unwrap();
        events.extend(replay.game().events());
    }
    (replay, events)
}

#[test]
fn a_version_3_replay_and_its_events_open_whole() {
    let (replay, events) = played();

    assert_eq!(sample::<Replay<World>>(3, "platformer-replay"), replay);
    assert_eq!(sample::<Vec<Event>>(3, "platformer-events"), events);
    assert_eq!(replay.game().checksum(), 0x7692_e3b5_dcbf_ac8e);
    assert_round_trip(replay.game());
}
