//! Levels that are made to cost as much as they can.

use kata_games::platformer::{Level, Position, Scene, Tuning};

/// Each key lies in a pit with a door and no way out, so the search spends all its budget.
const DILEMMA: [&str; 6] = [
    "...@...", ".#####.", ".#####.", ".#####.", "kD###Dk", "#######",
];

pub fn for_the_search() -> Vec<(&'static str, Level)> {
    let giants = format!("{}{}", "#".repeat(20), "G".repeat(3000));
    let crowd = format!("{}{}", "#".repeat(7), "A".repeat(60));
    let far_sighted = Tuning::default().with_waking_distance(u16::MAX);
    let scenes = (0..10_000).fold(dilemma_over(&[".#"]).to_builder(), |level, _| {
        level.with_scene(Scene::new("Unseen.").with_zone(Position::new(0, 6)))
    });
    vec![
        ("two pits", dilemma_over(&[])),
        (
            "with 9,000 walled-in giants",
            dilemma_over(&[giants.as_str(), "#"].repeat(3)),
        ),
        (
            "with 1,800 archers that look for him",
            (dilemma_over(&[crowd.as_str(), "#"].repeat(30)).to_builder())
                .with_tuning(far_sighted)
                .build()
                .unwrap(),
        ),
        ("with 10,000 scenes", scenes.build().unwrap()),
    ]
}

pub fn for_the_warnings() -> Vec<(&'static str, Level)> {
    // He touches each checkpoint only with his head, and gets there by dying.
    let (floor, ground) = (["c", "=", ".", "."], "#".repeat(40));
    let tower = [&["D"], &floor.repeat(240)[..], &["@.^", &ground]].concat();
    let archers = format!("@{}D", "A".repeat(4094));
    vec![
        ("4,094 archers on one floor", padded(&[&archers, "#"], '#')),
        ("a tower of 240 checkpoints", padded(&tower, '.')),
    ]
}

fn dilemma_over(rows: &[&str]) -> Level {
    padded(&[&DILEMMA, rows].concat(), '#')
}

fn padded(rows: &[&str], filler: char) -> Level {
    let width = rows.iter().map(|row| row.len()).max().unwrap();
    let pad = |row: &&str| format!("{row}{}", filler.to_string().repeat(width - row.len()));
    let rows: Vec<String> = rows.iter().map(pad).collect();
    rows.join("\n").parse().unwrap()
}
