//! The forms of the small public types. A host may store one alone, with no version beside it, so
//! a form here never changes, but for a new last variant.

use serde::{Deserialize, Serialize};

use super::mirror::{mirror, stored_as};
use crate::platformer::{self as live, Position};

stored_as! {
    live::Ability => Ability,
    live::Challenge => Challenge,
    live::EnemyId => Index,
    live::EnemyKind => EnemyKind,
    live::Facing => Facing,
    live::Input => Buttons,
    live::ItemId => Index,
    live::Magic => Magic,
    live::Power => Power,
    live::ProjectileId => Number,
    live::Rect => Rect,
    live::Scene => Scene,
    live::SceneId => Index,
    live::Sign => Sign,
    live::Span => Span,
    live::Statistics => Statistics,
    live::Swing => Swing,
    live::Text => Text,
    live::Timer => Ticks,
    live::Zone => [Position; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Buttons(u8);
mirror!(struct live::Input => Buttons { 0 });

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Index(u16);
mirror!(struct live::EnemyId => Index { 0 });
mirror!(struct live::ItemId => Index { 0 });
mirror!(struct live::SceneId => Index { 0 });

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Number(u32);
mirror!(struct live::ProjectileId => Number { 0 });

#[derive(Serialize, Deserialize)]
enum Ability {
    Speed,
    Jump,
    Attack,
    Defence,
}
mirror!(enum live::Ability => Ability { Speed, Jump, Attack, Defence });

#[derive(Serialize, Deserialize)]
enum Challenge {
    Reach(live::Zone),
    Defeat(String),
    DefeatAll,
}
mirror!(enum live::Challenge => Challenge { Reach(zone), Defeat(name), DefeatAll });

#[derive(Serialize, Deserialize)]
enum EnemyKind {
    Giant,
    Warlock,
    Archer,
}
mirror!(enum live::EnemyKind => EnemyKind { Giant, Warlock, Archer });

#[derive(Serialize, Deserialize)]
enum Facing {
    Left,
    Right,
}
mirror!(enum live::Facing => Facing { Left, Right });

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum Magic {
    Paralysis { ticks: u16 },
}
mirror!(enum live::Magic => Magic { Paralysis { ticks } });

#[derive(Serialize, Deserialize)]
enum Swing {
    First,
    Second,
}
mirror!(enum live::Swing => Swing { First, Second });

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Power {
    ability: live::Ability,
    ticks: u16,
}
mirror!(struct live::Power => Power { ability, ticks });

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rect {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}
mirror!(struct live::Rect => Rect { left, top, right, bottom });

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Scene {
    text: live::Text,
    ticks: u16,
    zone: Option<live::Zone>,
    name: Option<String>,
}
mirror!(struct live::Scene => Scene { text, ticks, zone, name });

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sign {
    zone: live::Zone,
    text: live::Text,
}
mirror!(struct live::Sign => Sign { zone, text });

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Span {
    words: String,
    red: bool,
}
mirror!(struct live::Span => Span { words, red });

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Statistics {
    ticks: u32,
    score: u32,
    kills: u16,
    deaths: u32,
    damage_taken: u32,
    keys: u16,
}
mirror!(struct live::Statistics => Statistics { ticks, score, kills, deaths, damage_taken, keys });

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Text(Vec<live::Span>);

impl From<live::Text> for Text {
    fn from(text: live::Text) -> Self {
        Self(text.spans)
    }
}

/// Texts that look the same must be equal, however their spans were cut when stored.
impl From<Text> for live::Text {
    fn from(Text(spans): Text) -> Self {
        let append = |text: Self, span: &live::Span| text.append(&span.words, span.red);
        spans.iter().fold(Self::new(), append)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Ticks {
    elapsed: u16,
    total: u16,
}

impl From<live::Timer> for Ticks {
    fn from(live::Timer { elapsed, total }: live::Timer) -> Self {
        Self { elapsed, total }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a timer of {total} ticks cannot still be running after {elapsed}")]
pub(super) struct Expired {
    elapsed: u16,
    total: u16,
}

impl TryFrom<Ticks> for live::Timer {
    type Error = Expired;

    fn try_from(Ticks { elapsed, total }: Ticks) -> Result<Self, Expired> {
        if elapsed < total {
            Ok(Self { elapsed, total })
        } else {
            Err(Expired { elapsed, total })
        }
    }
}
