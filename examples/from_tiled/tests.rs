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

/// Converts `maps/yard.tmx`, with these options, and these other files in the folder above it.
fn converted_with(
    tmx: &str,
    options: &str,
    files: &[(&str, &str)],
) -> (Result<LevelFile, String>, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let tiles = fs::read_to_string(format!("{FOLDER}/tiles.tsx")).unwrap();
    fs::create_dir(folder.path().join("maps")).unwrap();
    for (name, text) in [("maps/yard.tmx", tmx), ("maps/tiles.tsx", &tiles)]
        .iter()
        .chain(files)
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut request = asked(&format!("{options} map")).unwrap();
    request.map = folder.path().join("maps/yard.tmx");
    let mut report = Report::default();
    let file = convert(&request, &mut report).map_err(|error| error.to_string());
    (file, report.lines())
}

fn asked(line: &str) -> Result<Request, String> {
    let request = request(Parser::from_args(line.split_whitespace()));
    Ok(request.map_err(|error| error.to_string())?.unwrap())
}

fn converted(tmx: &str) -> (Result<LevelFile, String>, Vec<String>) {
    converted_with(tmx, "", &[])
}

fn whole_with(tmx: &str, options: &str, files: &[(&str, &str)]) -> LevelFile {
    let (file, lines) = converted_with(tmx, options, files);
    assert_eq!(lines, [""; 0]);
    file.unwrap()
}

fn whole(tmx: &str) -> LevelFile {
    whole_with(tmx, "", &[])
}

/// A tileset whose first tile is 41, of that class and with that in it.
fn tileset(attributes: &str, inner: &str, class: &str, in_tile: &str) -> String {
    format!(
        r#"<tileset firstgid="41" {attributes}>{inner}<tile id="0" type="{class}">{in_tile}</tile></tileset>"#
    )
}

fn colliding(class: &str, shapes: &str) -> String {
    let group = format!("<objectgroup>{shapes}</objectgroup>");
    tileset(r#"tilewidth="16" tileheight="16""#, "", class, &group)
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
#[case::name_of_the_layer(cells(r#"name="Solid""#, "26,0,0,0"), "@#...D")]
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
#[case::capsule(
    objects(r#"<object type="giant" x="16" width="16" height="16"><capsule/></object>"#),
    "@G...D"
)]
#[case::quarter_turn(
    objects(r#"<object type="solid" x="48" width="16" height="32" rotation="90"/>"#),
    "@##..D"
)]
#[case::polygon(
    objects(r#"<object type="solid" x="32"><polygon points="0,0 -16,0 -16,16 0,16"/></object>"#),
    "@#...D"
)]
#[case::line(
    objects(r#"<object type="platform" x="32"><polyline points="0,0 32,0"/></object>"#),
    "@.==.D"
)]
#[case::low_spikes(
    objects(r#"<object type="spikes" x="16" y="8" width="32" height="8"/>"#),
    "@^^..D"
)]
#[case::tile_with_no_size(objects(r#"<object gid="1" x="32" y="16"/>"#), "@.#..D")]
#[case::bit_of_a_hexagon(cells("", "268435457,2147483648,0,0"), "@#...D")]
#[case::wide_tile(tileset(r#"tilewidth="48" tileheight="16""#, "", "solid", "") + &cells("", "0,41,0,0"), "@.###D")]
#[case::tall_tile_on_its_side(
    tileset(r#"tilewidth="16" tileheight="32""#, "", "solid", "") + &cells("", "536870953,0,0,0"),
    "@##..D"
)]
#[case::drawn_at_the_size_of_the_grid(
    tileset(r#"tilewidth="64" tileheight="64" tilerendersize="grid""#, "", "solid", "") + &cells("", "41,0,0,0"),
    "@#...D"
)]
#[case::offset_tile(
    tileset(r#"tilewidth="16" tileheight="16""#, r#"<tileoffset x="32"/>"#, "solid", "") + &cells("", "41,0,0,0"),
    "@..#.D"
)]
#[case::collection(
    tileset(r#"tilewidth="48" tileheight="48""#, "", "solid", r#"<image width="32" height="16"/>"#) + &cells("", "41,0,0,0"),
    "@##..D"
)]
#[case::square_polygon(
    colliding("solid", r#"<object><polygon points="0,0 16,0 16,16 0,16"/></object>"#) + &cells("", "41,0,0,0"),
    "@#...D"
)]
#[case::collision_follows_a_flip(
    colliding("solid", r#"<object x="-16" width="16" height="16"/>"#) + &cells("", "0,2147483689,0,0"),
    "@..#.D"
)]
#[case::spikes_that_collide_at_their_foot(
    colliding("spikes", r#"<object x="1" y="9" width="6" height="5"/><object x="9" y="9" width="6" height="5"/>"#)
        + &cells("", "41,0,0,0"),
    "@^...D"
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
        <property name="sea" type="color" value=""/><property name="id" value=""/>
    </properties>"##;
    let things = objects(
        r#"<object id="1" x="16" width="32" height="16"><text>It's "on".</text></object>
        <object id="2" type="key" x="32"/>
        <object id="3" type="archer" x="48"><properties><property name="health" type="float" value="9"/></properties></object>
        <object id="4" type="challenge"><properties>
            <property name="key" type="object" value="2"/><property name="kind" value="Defeat all"/>
            <property name="enemy" type="object" value="0"/>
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
        host = { "a = 1\nb.c" = 0.1, sky = "#ff102030", sea = "" }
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
#[case(cells("", "13,0,0,0"), "no tileset has its tile 13")]
#[case(cells("", "1073741827,536870915,0,0"), "and 1 more: spikes point up")]
#[case::drawn_on_the_ceiling(
    colliding("spikes", r#"<object width="16" height="4"/>"#) + &cells("", "41,0,0,0"),
    "spikes point up"
)]
#[case::drawn_on_a_wall(
    colliding("spikes", r#"<object width="8" height="16"/>"#) + &cells("", "41,0,0,0"),
    "spikes point up"
)]
#[case(
    objects(r#"<object gid="2" x="32" width="16" height="16" rotation="180"/>"#),
    "a platform holds only"
)]
#[case(cells(r#"parallaxx="0.5""#, "1,0,0,0"), "its parallax factor")]
#[case(colliding("solid", r#"<object width="16" height="16" rotation="45"/>"#) + &cells("", "41,0,0,0"), "no slopes")]
#[case(colliding("solid", r#"<object x="8" width="16" height="16"/>"#) + &cells("", "41,0,0,0"), "no slopes")]
#[case(colliding("platform", r#"<object y="8" width="16" height="8"/>"#) + &cells("", "41,0,0,0"), "no slopes")]
#[case(tileset(r#"tilewidth="8" tileheight="8""#, "", "solid", "") + &cells("", "41,0,0,0"), "no slopes")]
#[case(
    objects(r#"<object type="door" x="80"/><object type="door" x="88"/>"#),
    "that tile is already 'D'"
)]
#[case(
    r#"<properties><property name="wind" type="class" propertytype="Wind"/></properties>"#.into(),
    r#"the type "Wind" is defined in a .tiled-project"#
)]
#[case(
    cells(r#"name="A" visible="0""#, "0,0,0,0"),
    r#"note: layer "A" is hidden"#
)]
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
#[case(objects(r#"<object gid="99" x="16"/>"#), "no tileset has its tile 99")]
#[case(r#"<imagelayer name="Sky"/>"#.into(), r#"layer "Sky": a level has no pictures"#)]
#[case(
    objects(r#"<object type="door" x="80"><properties><property name="to" value="b"/></properties></object>"#),
    r#"a level has no use for its property "to""#
)]
fn what_cannot_be_carried_over_is_named(#[case] more: String, #[case] message: &str) {
    let (file, omissions) = converted(&yard(&more));
    assert_eq!(top_row(&file.unwrap()), "@....D");
    let mut named = omissions
        .iter()
        .filter(|line| !line.starts_with("its layers"));
    assert!(named.next().unwrap().contains(message), "{omissions:?}");
    assert_eq!(named.next(), None);
}

#[rstest]
#[case(yard("").replace(r#"infinite="0""#, r#"infinite="1""#), "the map is infinite")]
#[case(yard("").replace("orthogonal", "isometric"), "the map is isometric")]
#[case(map(4097, ""), "a map has from 1 x 1 to 4096 x 1024 tiles")]
#[case(yard(&layer("", 99_999, "<data/>")), "a map has from 1 x 1 to 4096 x 1024 tiles")]
#[case(yard(&cells(r#"name="A""#, "0")), r#"layer "A": it does not have the 12 cells"#)]
#[case(yard(&cells("", "0,0,0,0,0")), "it does not have the 12 cells")]
#[case(yard(&cells("", "0,0,0,x")), r#""x" is no cell"#)]
#[case(yard("").replace("tiles.tsx", "gone.tsx"), "gone.tsx: it cannot be read: ")]
#[case("{}".into(), "it is in JSON: open it in Tiled, and use Save As to make a .tmx")]
#[case("<tileset/>".into(), "line 1, <tileset>: it is not a map")]
#[case("<map>\n<layer>".into(), "line 2: the file ends inside <layer>")]
#[case("<map>\n\n</layer>".into(), "line 3: ")]
#[case(yard(&objects(r#"<object id="3" type="key" x="NaN"/>"#)), r#"<object>: its x is "NaN""#)]
#[case::deep(yard(&"<group>".repeat(50_000)), "limit of 64 levels of nesting")]
#[case::many_layers(yard(&r#"<layer width="4096" height="1024"/>"#.repeat(30)), "limit of 40,000,000 cells")]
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

#[test]
fn objects_and_tiles_become_markers() {
    let things = objects(
        r#"<object type="marker" name="spring" x="16" width="32" height="16"/>
        <object type="coin" x="50" width="12" height="12"><ellipse/></object>"#,
    );
    let more = cells(r#"name="Thorns""#, "0,0,0,26") + &things;
    let expected = r#"
        id = "yard"
        map = "@....D\n######"
        markers = [
            { name = "Thorns", at = [4, 0] },
            { name = "spring", at = [1, 0], to = [2, 0] },
            { name = "coin", at = [3, 0] },
        ]
    "#;
    let file = whole_with(
        &yard(&more),
        "--class coin=marker --layer thorns=marker",
        &[],
    );
    assert_eq!(Ok(file), expected.parse());
}

#[test]
fn a_large_tile_extends_up_and_to_the_right() {
    let large = tileset(r#"tilewidth="32" tileheight="32""#, "", "solid", "");
    let data = r#"<data encoding="csv">0,0,0,0,0,0, 0,0,41,0,0,0</data>"#;
    assert_eq!(
        top_row(&whole(&yard(&(large + &layer("", 6, data))))),
        "@.##.D"
    );
}

#[test]
fn what_is_partly_outside_is_cut_and_named() {
    let wall = objects(r#"<object type="solid" x="16" y="-32" width="16" height="48"/>"#);
    let (file, lines) = converted(&yard(&wall));
    assert_eq!(top_row(&file.unwrap()), "@#...D");
    assert!(lines[0].ends_with("or a part of it is"), "{lines:?}");
}

#[rstest]
#[case("", "@G...D")]
#[case(r#"class="archer""#, "@A...D")]
#[case(r#"gid="10" width="48" height="16""#, "@.W..D")]
fn an_object_overrides_its_template(#[case] own: &str, #[case] row: &str) {
    let template = r#"<template><tileset firstgid="5" source="maps/tiles.tsx"/>
        <object name="Bob" gid="13" width="16" height="16"/></template>"#;
    let object = objects(&format!(
        r#"<object template="../t.tx" x="16" y="16" {own}/>"#
    ));
    let file = whole_with(&yard(&object), "", &[("t.tx", template)]);
    assert_eq!(top_row(&file), row);
    assert_eq!(file.level().enemies()[0].name(), Some("Bob"));
}

#[test]
fn a_tileset_in_json_is_refused_with_how_to_save_it() {
    let tmx = yard(r#"<tileset firstgid="41" source="../t.tsj"/>"#);
    let error = converted_with(&tmx, "", &[("t.tsj", "{}")]).0.unwrap_err();
    assert!(
        error.contains("t.tsj: it is in JSON") && error.contains(".tsx"),
        "{error}"
    );
}

const PROJECT: &str = r#"{"propertyTypes": [
    {"name": "Ability", "type": "enum", "storageType": "int", "values": ["speed", "jump", "attack"]},
    {"name": "orb", "type": "class", "useAs": ["object", "tile"], "members": [
        {"name": "ability", "type": "int", "propertyType": "Ability", "value": 1}]},
    {"name": "giant", "type": "class", "useAs": ["object"], "members": [
        {"name": "health", "type": "int", "value": 30}, {"name": "speed", "type": "int", "value": 3}]},
    {"name": "Feel", "type": "class", "useAs": ["property"], "members": [
        {"name": "health", "type": "int", "value": 7}, {"name": "gravity", "type": "int", "value": 20}]},
    {"name": "Loop", "type": "class", "members": [
        {"name": "again", "type": "class", "propertyType": "Loop", "value": {}}]}
]}"#;

#[test]
fn a_project_gives_the_defaults_of_its_classes() {
    let more = r#"<properties><property name="tuning" type="class" propertytype="Feel">
        <properties><property name="health" type="int" value="9"/></properties>
    </property></properties>"#
        .to_owned()
        + &cells("", "8,0,0,0")
        + &objects(
            r#"<object type="giant" x="48"><properties><property name="speed" value="5"/></properties></object>
            <object type="orb" x="32"><properties>
                <property name="ability" type="int" propertytype="Ability" value="2"/>
            </properties></object>"#,
        );
    let expected = r#"
        id = "yard"
        map = "@ooG.D\n######"
        orbs = [{ at = [1, 0], ability = "jump" }, { at = [2, 0], ability = "attack" }]
        enemies = [{ at = [3, 0], health = 30, speed = 5 }]
        tuning = { health = 9, gravity = 20 }
    "#;
    let file = whole_with(&yard(&more), "", &[("game.tiled-project", PROJECT)]);
    assert_eq!(Ok(file), expected.parse());
}

#[rstest]
#[case(&[("a.tiled-project", PROJECT)], "64 levels of nesting")]
#[case(&[("a.tiled-project", "{")], "a.tiled-project: it is not a project")]
#[case(&[("a.tiled-project", "{}"), ("b.tiled-project", "{}")], "choose one with --project")]
fn a_project_that_cannot_serve_is_named(#[case] files: &[(&str, &str)], #[case] message: &str) {
    let tmx = yard("").replace("<map ", r#"<map class="Loop" "#);
    let error = converted_with(&tmx, "", files).0.unwrap_err();
    assert!(error.contains(message), "{error}");
}

fn map_of_another_game() -> String {
    let ground = r#"<data encoding="csv">0,0,0,0,0,0, 26,26,26,26,26,26</data>"#;
    let things = r#"<object id="1" type="Hero"/><object x="16" width="5" height="5"/>
        <object id="3" type="blob" x="48"><properties>
            <property name="friction" value="1"/><property name="health" value="9"/>
        </properties></object>"#;
    map(
        6,
        &(layer(r#"name="Ground""#, 6, ground) + &objects(things)),
    )
}

#[test]
fn a_refusal_lists_what_the_map_has() {
    let (file, lines) = converted(&map_of_another_game());
    assert!(file.unwrap_err().contains("the map has no start"));
    let listed = r#"its layers are ["B", "Ground"], and its classes ["Hero", "blob"]. Say"#;
    assert!(lines.last().unwrap().starts_with(listed), "{lines:?}");
}

#[test]
fn the_command_line_says_what_names_stand_for() {
    let options = "--layer ground=solid --class hero=start --class blob=giant --layer sky=air \
        --rest decoration --put 5,0=door";
    let (file, lines) = converted_with(&map_of_another_game(), options, &[]);
    let expected =
        "id = 'yard'\nmap = \"@..G.D\\n######\"\nenemies = [{ at = [3, 0], health = 9 }]";
    assert_eq!(file.unwrap(), expected.parse().unwrap());
    assert_eq!(lines[0], r#"note: no layer "sky" was met"#);
    assert!(
        matches!(&lines[1..], [only] if only.contains("friction")),
        "{lines:?}"
    );
}

#[test]
fn a_layer_that_the_command_line_names_counts_in_a_group_of_decorations() {
    let layers = cells(r#"name="Walls""#, "26,0,0,0") + &cells(r#"class="solid""#, "0,26,0,0");
    let tmx = yard(&format!(r#"<group name="World">{layers}</group>"#));
    let file = whole_with(&tmx, "--layer World=decoration --layer walls=solid", &[]);
    assert_eq!(top_row(&file), "@#...D");
}

#[test]
fn a_layer_that_is_left_out_for_being_named_air_is_noted() {
    let (file, lines) = converted(&yard(&cells(r#"name="Air""#, "2,0,0,0")));
    assert_eq!(top_row(&file.unwrap()), "@....D");
    let note = r#"note: layer "Air" is left out for its name: rename it to carry it over"#;
    assert_eq!(lines, [note]);
}

#[test]
fn the_defaults_of_a_layers_class_are_named() {
    let project = r#"{"propertyTypes": [{"name": "solid", "type": "class", "useAs": ["layer"],
        "members": [{"name": "friction", "type": "int", "value": 2}]}]}"#;
    let tmx = yard(&cells(r#"name="Ice" class="solid""#, "0,0,0,0"));
    let (_, lines) = converted_with(&tmx, "", &[("game.tiled-project", project)]);
    assert!(
        matches!(&lines[..], [only] if only.contains("Ice") && only.contains("friction")),
        "{lines:?}"
    );
}

#[rstest]
#[case("", "the map is missing")]
#[case("a b", "unexpected argument")]
#[case("a --layer ground", "it needs an = sign")]
#[case("a --class lava=hot", "A CLASS is one of solid, platform")]
#[case("a --put 3=door", "a column and a row")]
fn a_wrong_command_line_is_refused(#[case] line: &str, #[case] message: &str) {
    let error = asked(line).err().unwrap();
    assert!(error.contains(message), "{error}");
}
