//! A level in words: what is in it, and what solving it has shown.

use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

use kata_games::platformer::solve::{Route, Unsolved, Warning};
use kata_games::platformer::{ItemKind, Level, Position, Tile};

const FIVE_MINUTES: Duration = Duration::from_secs(5 * 60);

/// What is in a level, and where. As comments, so that the whole output is a level file too.
pub fn contents(level: &Level) -> String {
    let map = level.map();
    let mut lines = vec![
        format!("# {} x {} tiles", map.width(), map.height()),
        format!("# keys that the door needs: {}", level.keys_needed()),
    ];
    let mut list = |at: Position, what: &str| lines.push(format!("# [{}, {}] {what}", at.x, at.y));
    list(map.start(), "start");
    let hidden: BTreeSet<Position> = level.challenges().iter().map(|&(key, _)| key).collect();
    for item in level.items() {
        let what = match item.kind() {
            ItemKind::Key if hidden.contains(&item.position()) => "key, behind a challenge".into(),
            ItemKind::Orb(power) => format!("{} orb, {} ticks", power.ability(), power.ticks()),
            other => format!("{other:?}").to_lowercase(),
        };
        list(item.position(), &what);
    }
    for enemy in level.enemies() {
        let (kind, health) = (enemy.kind(), enemy.tuning().health());
        let name = enemy.name().map_or(String::new(), |it| format!(" {it:?}"));
        list(enemy.position(), &format!("{kind}{name}, health {health}"));
    }
    for marker in level.markers() {
        list(
            marker.zone().top_left(),
            &format!("marker {:?}", marker.name()),
        );
    }
    for (at, _) in map.tiles().filter(|&(_, tile)| tile == Tile::Door) {
        list(at, "door");
    }
    lines.join("\n")
}

pub struct Verdict {
    pub route: Result<Route, Unsolved>,
    pub warnings: Vec<Warning>,
    pub has_markers: bool,
}

impl Verdict {
    pub fn passes(&self) -> bool {
        let route = self.route.as_ref();
        route.is_ok_and(|route| route.duration() < FIVE_MINUTES)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let route = match &self.route {
            Ok(route) => route,
            Err(why) => return why.fmt(f),
        };
        let time = route.duration();
        let (seconds, tenths) = (time.as_secs(), time.subsec_millis() / 100);
        write!(
            f,
            "finishes in {}:{:02}.{tenths}, ",
            seconds / 60,
            seconds % 60
        )?;
        f.write_str(if self.passes() {
            "under five minutes"
        } else {
            "NOT under five minutes, though there may be a quicker route"
        })?;
        for trick in route.tricks() {
            write!(f, "; no route was found without {trick}")?;
        }
        if self.has_markers {
            f.write_str("; the host's rules for the markers were left out")?;
        }
        Ok(())
    }
}
