use std::fs;

use kata_games::platformer::{Ability, Challenge, ItemKind, Position, Power, Zone};
use rstest::rstest;

use super::*;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/from_tiled");

/// The tiles of `tiles.tsx` are 1 to 12, and these follow from 21.
const MORE_TILES: &str = r#"
<tileset firstgid="21" name="more" tilewidth="16" tileheight="16" tilecount="6" columns="6" objectalignment="center">
 <image source="more.png" width="96" height="16"/>
 <tile id="0" class=" Solid"><objectgroup><object id="1" width="16" height="16"/></objectgroup></tile>
 <tile id="1" class="lava"/>
 <tile id="2" class="solid"><objectgroup><object id="1"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="3" class="orb"><properties><property name="ability" value="jump"/></properties></tile>
 <tile id="4" class="solid"><objectgroup><object id="1" width="16" height="8"/></objectgroup></tile>
</tileset>"#;

fn layer(attributes: &str, width: u32, data: &str) -> String {
    format!(r#"<layer {attributes} width="{width}" height="2">{data}</layer>"#)
}

/// A layer over the top row of the yard, from its second tile on.
fn cells(attributes: &str, four: &str) -> String {
    let data = format!(r#"<data encoding="csv">0,{four},0, 0,0,0,0,0,0</data>"#);
    layer(attributes, 6, &data)
}

fn objects(objects: &str) -> String {
    format!(r#"<objectgroup name="B">{objects}</objectgroup>"#)
}

fn map(width: u32, contents: &str) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="{width}" height="2" tilewidth="16" tileheight="16" infinite="0">
        <tileset firstgid="1" source="tiles.tsx"/>{MORE_TILES}{contents}</map>"#
    )
}

/// `@....D` over a floor, with more in it.
fn yard(more: &str) -> String {
    let data = r#"<data encoding="csv">4,0,0,0,0,7, 1,1,1,1,1,1</data>"#;
    map(6, &(layer("", 6, data) + more))
}

fn converted(tmx: &str) -> (Result<LevelFile, String>, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(
        format!("{FOLDER}/tiles.tsx"),
        folder.path().join("tiles.tsx"),
    )
    .unwrap();
    let path = folder.path().join("yard.tmx");
    fs::write(&path, tmx).unwrap();
    let mut omissions = Omissions::default();
    let file = convert(&path, &mut omissions).map_err(|error| error.to_string());
    (file, omissions.lines())
}

fn whole(tmx: &str) -> LevelFile {
    let (file, omissions) = converted(tmx);
    assert_eq!(omissions, [""; 0]);
    file.unwrap()
}

fn top_row(file: &LevelFile) -> String {
    file.level().map().to_string()[..6].to_owned()
}

#[test]
fn the_sample_is_carried_over_whole() {
    let file = whole(&fs::read_to_string(format!("{FOLDER}/gatehouse.tmx")).unwrap());
    let (level, at) = (file.level(), Position::new);
    let rows = "
        ......................
        ........o.............
        .......===............
        ......................
        ....===...............
        .@.........kc.....G.kD
        ########^^############
    ";
    assert_eq!(level.map(), &rows.parse().unwrap());
    assert_eq!((level.id(), level.title()), ("gatehouse", "The Gatehouse"));
    assert_eq!(level.tuning().health(), 12);
    assert_eq!(level.story().spans()[1].as_str(), "Porter");
    assert_eq!(level.signs()[0].zone(), Zone::new(at(0, 4), at(2, 5)));
    assert_eq!(
        level.items()[0].kind(),
        ItemKind::Orb(Power::new(Ability::Attack))
    );
    assert_eq!(level.enemies()[0].tuning().health(), 10);
    let scene = &level.scenes()[0];
    assert_eq!((scene.name(), scene.ticks()), (Some("warning"), 120));
    assert_eq!(
        level.challenges(),
        [
            (at(11, 5), Challenge::Reach(Zone::new(at(7, 0), at(9, 1)))),
            (at(20, 5), Challenge::Defeat("Porter".into())),
        ]
    );
    assert_eq!(file.host()["music"].as_str(), Some("wind.ogg"));
}

/// One tile of the floor is flipped.
#[rstest]
#[case(r#"encoding="csv""#, "4,0,7,\r\n1,2147483649,1")]
#[case(r#"encoding="base64""#, "\n BAAAAAAAAAAHAAAA\n AQAAAAEAAIABAAAA\n")]
#[case(
    r#"encoding="base64" compression="zlib""#,
    "eJxjYYAAdiBmhOAGEA0AA4AAjw=="
)]
#[case(
    r#"encoding="base64" compression="gzip""#,
    "H4sIAAAAAAACA2NhgAB2IGaE4AYQDQAMN2tpGAAAAA=="
)]
#[case(
    r#"encoding="base64" compression="zstd""#,
    "KLUv/SAYpQAAYAQABwAAAAGAAQAAAAIAu6EHgAU="
)]
#[case(
    "",
    r#"<tile gid="4"/><tile/><tile gid="7"/><tile gid="1"/><tile gid="1"/><tile gid="1"/>"#
)]
fn a_layer_reads_the_same_in_every_format(#[case] format: &str, #[case] data: &str) {
    let file = whole(&map(
        3,
        &layer("", 3, &format!("<data {format}>{data}</data>")),
    ));
    assert_eq!(Ok(file), "id = 'yard'\nmap = '''\n@.D\n###'''".parse());
}

#[rstest]
#[case::embedded_tileset(cells("", "21,24,12,0"), "@#o..D")]
#[case::class_of_the_layer(cells(r#"class="spikes""#, "26,2,0,0"), "@^=..D")]
#[case::name_of_the_layer(cells(r#"name="Solid" visible="0""#, "26,0,0,0"), "@#...D")]
#[case::decoration(cells(r#"name="Decoration""#, "1,22,23,99"), "@....D")]
#[case::groups(
    format!(r#"<group offsetx="48"><group name="key" offsetx="-16">{}</group></group>"#, cells("", "26,0,0,0")),
    "@..k.D"
)]
#[case::point(
    objects(r#"<object type="archer" x="31" y="15"><point/></object>"#),
    "@A...D"
)]
#[case::circle(
    objects(r#"<object class="key" x="30" width="9" height="9"><ellipse/></object>"#),
    "@.k..D"
)]
#[case::tall(
    objects(r#"<object gid="9" x="24" y="16" width="32" height="48"/>"#),
    "@.G..D"
)]
#[case::centred(
    objects(r#"<object gid="24" x="56" y="8" width="16" height="16"/>"#),
    "@..o.D"
)]
#[case::class_over_tile(
    objects(r#"<object gid="9" type="warlock" x="16" y="16" width="16" height="16"/>"#),
    "@W...D"
)]
#[case::terrain(
    objects(r#"<object type="platform" x="15" y="1" width="50" height="16"/>"#),
    "@===.D"
)]
#[case::thin_platform(
    objects(r#"<object type="platform" x="16" width="32" height="4"/>"#),
    "@==..D"
)]
fn each_thing_lands_on_its_tile(#[case] more: String, #[case] row: &str) {
    assert_eq!(top_row(&whole(&yard(&more))), row);
}

#[test]
fn properties_become_fields() {
    let of_the_map = r##"<properties>
        <property name="title" value="1984"/><property name="keys_needed" value=" 0"/>
        <property name="tuning.archer.powerful" value="true"/>
        <property name="story">One.
Two.</property>
        <property name="a = 1&#10;b.c" type="float" value="0.1"/>
        <property name="sky" type="color" value="#ff102030"/>
    </properties>"##;
    let things = objects(
        r#"<object id="1" x="16" width="32" height="16"><text>It's "on".</text></object>
        <object id="2" type="key" x="32"/>
        <object id="3" type="archer" x="48"><properties><property name="health" type="float" value="9"/></properties></object>
        <object id="4" type="challenge"><properties>
            <property name="key" type="object" value="2"/><property name="kind" value="Defeat all"/>
        </properties></object>"#,
    );
    let expected = r##"
        id = "yard"
        title = "1984"
        story = "One.\nTwo."
        keys_needed = 0
        map = "@okA.D\n######"
        texts = [{ at = [1, 0], to = [2, 0], text = "It's \"on\"." }]
        orbs = [{ at = [1, 0], ability = "jump" }]
        enemies = [{ at = [3, 0], health = 9 }]
        challenges = [{ key = [2, 0], kind = "defeat_all" }]
        tuning.archer.powerful = true
        host = { "a = 1\nb.c" = 0.1, sky = "#ff102030" }
    "##;
    let more = [of_the_map, &cells("", "24,0,0,0"), &things].concat();
    assert_eq!(Ok(whole(&yard(&more))), expected.parse());
}

#[rstest]
#[case(
    cells(r#"name="A""#, "0,26,26,26"),
    r#"tile 2, 0 of layer "A", and 2 more: it has no class"#
)]
#[case(cells("", "22,0,0,0"), r#"the class "lava" is unknown"#)]
#[case(cells("", "13,0,0,0"), "its tileset has no tile 12")]
#[case(cells("", "23,25,0,0"), "and 1 more: a level has no slopes")]
#[case(cells(r#"offsetx="8""#, "1,0,0,0"), "a level has no slopes")]
#[case(cells("", "1073741826,0,0,0"), "a platform holds only from above")]
#[case(cells(r#"offsety="16""#, "3,0,0,0"), "that tile is already '#'")]
#[case(
    objects(r#"<object id="7" type="key" x="96"/>"#),
    r#"object 7 of layer "B": it is outside"#
)]
#[case(
    objects(r#"<object type="solid" x="16"><polygon points="0,0 9,9 0,9"/></object>"#),
    "no slopes"
)]
#[case(
    objects(r#"<object type="solid" x="16" width="16" height="16" rotation="45"/>"#),
    "no slopes"
)]
#[case(objects(r#"<object gid="99" x="16"/>"#), "its tileset has no tile 78")]
#[case(r#"<imagelayer name="Sky"/>"#.into(), r#"layer "Sky": a level has no pictures"#)]
#[case(
    objects(r#"<object type="door" x="80"><properties><property name="to" value="b"/></properties></object>"#),
    r#"a level has no use for its property "to""#
)]
fn what_cannot_be_carried_over_is_named(#[case] more: String, #[case] message: &str) {
    let (file, omissions) = converted(&yard(&more));
    assert_eq!(top_row(&file.unwrap()), "@....D");
    assert!(
        matches!(&omissions[..], [only] if only.contains(message)),
        "{omissions:?}"
    );
}

#[rstest]
#[case(yard("").replace(r#"infinite="0""#, r#"infinite="1""#), "the map is infinite")]
#[case(yard("").replace("orthogonal", "isometric"), "the map is isometric")]
#[case(map(4097, ""), "a map has from 1 x 1 to 4096 x 1024 tiles")]
#[case(yard(&layer("", 99_999, "<data/>")), "a map has from 1 x 1 to 4096 x 1024 tiles")]
#[case(yard(&cells(r#"name="A""#, "0")), r#"layer "A": it does not have the 12 cells"#)]
#[case(yard(&cells("", "0,0,0,0,0")), "it does not have the 12 cells")]
#[case(yard(&cells("", "0,0,0,x")), r#""x" is no cell"#)]
#[case(yard("").replace(r#"firstgid="1""#, r#"firstgid="2""#), "no tileset has its tile 1")]
#[case(yard("").replace("tiles.tsx", "gone.tsx"), "gone.tsx, which cannot be read: ")]
#[case("{}".into(), "it is not a map in Tiled's XML format")]
#[case(yard("").replace(",7,", ",0,"), "the layers: the map has no door")]
#[case(yard(&cells("", "0,4,0,0")), "tile 2, 0: ")]
#[case(
    yard(&objects(r#"<object id="5" type="giant" x="16"><properties><property name="helth" value="1"/></properties></object>"#)),
    r#"object 5 of layer "B": unknown field "helth""#
)]
#[case(yard(&objects(r#"<object type="challenge"/>"#)), "must refer to an object of class key")]
fn a_map_that_gives_no_level_is_refused_with_the_cause(#[case] tmx: String, #[case] message: &str) {
    let error = converted(&tmx).0.unwrap_err();
    assert!(error.contains(message), "{error}");
}
