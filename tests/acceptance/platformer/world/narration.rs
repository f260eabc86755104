//! Events print as readable lines. The golden playthrough shows those that are not here.

use kata_games::platformer::{
    Ability, Cause, EnemyId, Event, ItemId, MarkerId, Position, Power, Tile,
};
use rstest::rstest;

#[rstest]
#[case(Event::Paralysed { by: EnemyId::from_index(2) }, "enemy 3 paralysed the player")]
#[case(Event::EnemyHeldFire { enemy: EnemyId::from_index(0) }, "enemy 1 held its fire")]
#[case(Event::ParalysisEnded, "the paralysis wore off")]
#[case(Event::Died { cause: Cause::Spikes }, "the player died of spikes")]
#[case(Event::Died { cause: Cause::Fall }, "the player died of a fall")]
#[case(Event::Respawned { at: Position::new(4, 1) }, "the player came back at (4, 1)")]
#[case(Event::PowerEnded { power: Power::new(Ability::Jump) }, "the jump power ended")]
#[case(Event::DoorFoundLocked { keys_missing: 2 }, "the door was locked; keys missing: 2")]
#[case(
    Event::OrbPickedUp {
        orb: ItemId::from_index(0),
        power: Power::new(Ability::Speed),
        replaced: Some(Power::new(Ability::Defence)),
    },
    "the player stored the speed power in place of the defence power"
)]
#[case(Event::OrbReturned { orb: ItemId::from_index(0) }, "an orb came back")]
#[case(Event::MarkerEntered { marker: MarkerId::from_index(0) }, "the player entered marker 1")]
#[case(Event::MarkerLeft { marker: MarkerId::from_index(1) }, "the player left marker 2")]
#[case(Event::MarkerRemoved { marker: MarkerId::from_index(2) }, "marker 3 was removed")]
#[case(Event::ScoreAdded { points: 50 }, "the score went up by 50")]
#[case(Event::Healed { health: 3 }, "the player was healed by 3")]
#[case(Event::HurtByHost { damage: 2 }, "the player was hurt for 2")]
#[case(Event::Launched { x: 0, y: -460 }, "the player was launched at (0, -460)")]
#[case(Event::Teleported { to: Position::new(4, 1) }, "the player was moved to (4, 1)")]
#[case(Event::TileChanged { at: Position::new(4, 1), tile: Tile::Air }, "the tile at (4, 1) became '.'")]
fn an_event_prints_as_a_line(#[case] event: Event, #[case] line: &str) {
    assert_eq!(event.to_string(), line);
}
