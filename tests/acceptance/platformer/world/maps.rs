//! The map notation, and plain arrays of tiles.

use kata_games::platformer::{EnemyKind, Level, LevelError, Map, MapError, Tile};
use rstest::rstest;

use super::stage::at;

#[test]
fn every_symbol_has_its_tile() {
    let map: Map = "@.ckoGWAD^\n#=########".parse().unwrap();

    let enemy = Tile::Enemy;
    let first_row = [
        Tile::Start,
        Tile::Air,
        Tile::Checkpoint,
        Tile::Key,
        Tile::Orb,
        enemy(EnemyKind::Giant),
        enemy(EnemyKind::Warlock),
        enemy(EnemyKind::Archer),
        Tile::Door,
        Tile::Spikes,
    ];
    assert_eq!(map.as_slice()[..10], first_row);
    assert_eq!(
        [at(0, 1), at(1, 1), at(10, 0), at(0, 2)].map(|at| map.tile(at)),
        [Some(Tile::Solid), Some(Tile::Platform), None, None]
    );
    assert_eq!(format!("{map:?}"), r#"Map("@.ckoGWAD^\n#=########\n")"#);
}

#[test]
fn a_map_is_read_as_people_type_it() {
    let typed = "\u{feff}\r\n\t.@D  \r\n    ###\r\n\r\n"
        .parse::<Map>()
        .unwrap();

    assert_eq!(
        (typed.to_string().as_str(), typed.start()),
        (".@D\n###\n", at(1, 0))
    );
}

#[rstest]
#[case("", None, "the grid has no rows")]
#[case("\n  @?D\n  ###", Some((2, 4)), "line 2, column 4: unknown symbol '?' (the symbols are # . = @ A D G W ^ c k o)")]
#[case("@.D\n##", Some((2, 3)), "line 2, column 3: this row has a width of 2, but the first row has a width of 3")]
#[case("..D\n###", None, "the map has no start ('@')")]
#[case("@..\n###", None, "the map has no door ('D')")]
#[case("\n @D@\n ###", Some((2, 4)), "line 2, column 4: the map already has a start ('@')")]
#[case("@D\n..\n^#", Some((1, 1)), "line 1, column 1: from this start or checkpoint the player would drop onto spikes")]
#[case("@cD\n#^#\n###", Some((1, 2)), "line 1, column 2: from this start or checkpoint the player would drop onto spikes")]
#[case("#D\n@#", Some((2, 1)), "line 2, column 1: from this start or checkpoint the player would drop out of the level")]
#[case("@cD\n#G#", Some((1, 2)), "line 1, column 2: from this start or checkpoint the player would drop out of the level")]
fn a_bad_map_is_refused_with_its_place_and_cause(
    #[case] text: &str,
    #[case] place: Option<(usize, usize)>,
    #[case] message: &str,
) {
    let error = text.parse::<Map>().unwrap_err();

    assert_eq!(error.location().map(|at| (at.line, at.column)), place);
    assert_eq!(text.parse::<Level>().unwrap_err().to_string(), message);
    assert_eq!(text.parse::<Level>(), Err(LevelError::Map(error)));
}

#[test]
fn a_floor_above_spikes_is_safe() {
    assert!("@cD\n.=.\n#^.\n^..".parse::<Map>().is_ok());
}

/// A start, a door and some items in the first row, and a solid rest.
fn array(width: usize, height: usize, fill: Tile, filled: usize) -> Vec<Tile> {
    let mut tiles = [vec![Tile::Door], vec![fill; filled], vec![Tile::Start]].concat();
    tiles.resize(width * height, Tile::Solid);
    tiles
}

#[test]
fn a_map_can_come_from_a_plain_array() {
    let map = Map::from_tiles(3, &array(3, 2, Tile::Key, 1)).unwrap();

    assert_eq!(map, "Dk@\n###".parse().unwrap());
    assert_eq!(map.tiles().nth(4), Some((at(1, 1), Tile::Solid)));
}

#[rstest]
#[case(0, 4, "the grid has no rows")]
#[case(4, 0, "the grid has no rows")]
#[case(
    4,
    9,
    "line 3, column 2: this row has a width of 1, but the first row has a width of 4"
)]
#[case(
    3,
    8,
    "line 3, column 3: this row has a width of 2, but the first row has a width of 3"
)]
#[case(4097, 8194, "line 1, column 4097: a row has at most 4096 cells")]
#[case(usize::MAX, 4, "line 1, column 4097: a row has at most 4096 cells")]
#[case(2, 2049, "line 1025, column 1: a grid has at most 1024 rows")]
#[case(
    3,
    3,
    "line 1, column 2: from this start or checkpoint the player would drop out of the level"
)]
fn a_bad_array_is_refused_in_the_same_way(
    #[case] width: usize,
    #[case] length: usize,
    #[case] message: &str,
) {
    let tiles = array(length, 1, Tile::Air, 0);
    assert_eq!(
        Map::from_tiles(width, &tiles).unwrap_err().to_string(),
        message
    );
}

#[rstest]
#[case(4096, 2)]
#[case(2, 1024)]
fn the_limits_themselves_are_allowed(#[case] width: u16, #[case] height: u16) {
    let map = Map::from_tiles(
        width.into(),
        &array(width.into(), height.into(), Tile::Air, 0),
    )
    .unwrap();

    assert_eq!(
        map.to_string()
            .parse::<Map>()
            .map(|map| (map.width(), map.height())),
        Ok((width, height))
    );
}

#[rstest]
fn a_map_has_at_most_ten_thousand_enemies_and_items(
    #[values(Tile::Key, Tile::Orb, Tile::Checkpoint, Tile::Enemy(EnemyKind::Archer))] tile: Tile,
) {
    assert!(Map::from_tiles(4000, &array(4000, 4, tile, 10_000)).is_ok());

    let error = Map::from_tiles(4000, &array(4000, 4, tile, 10_001)).unwrap_err();

    assert!(matches!(error, MapError::Crowded { at } if Some(at) == error.location()));
    assert_eq!(
        error.to_string(),
        "line 3, column 2002: a map has at most 10000 enemies and items"
    );
}
