//! What a level says beyond the defaults of its map, which is all that its file needs to say.

use crate::platformer::{ItemKind, Level, LevelError, Position, Power};

/// The orbs that hold something other than a bare orb's power.
pub(super) fn orbs(level: &Level) -> impl Iterator<Item = (Position, Power)> {
    level.items().iter().filter_map(|item| match item.kind() {
        ItemKind::Orb(power) if power != Power::OF_BARE_ORB => Some((item.position(), power)),
        _ => None,
    })
}

/// How many keys the door needs, unless it needs them all.
pub(super) fn keys_needed(level: &Level) -> Option<u16> {
    let keys = level
        .items()
        .iter()
        .filter(|item| item.kind() == ItemKind::Key);
    Some(level.keys_needed()).filter(|&needed| usize::from(needed) < keys.count())
}

/// The same level, with no default spelt out. A level that spells one out is not equal to one
/// that does not, and a file must equal the one that its text gives back.
pub(super) fn tidied(level: &Level) -> Result<Level, LevelError> {
    let mut tidy = Level::builder(level.map().clone())
        .with_id(level.id())
        .with_title(level.title())
        .with_story(level.story().clone())
        .with_tuning(*level.tuning());
    if let Some(keys) = keys_needed(level) {
        tidy = tidy.with_keys_needed(keys);
    }
    for (at, power) in orbs(level) {
        tidy = tidy.with_orb(at, power);
    }
    for enemy in level.enemies() {
        if let Some(name) = enemy.name() {
            tidy = tidy.with_enemy_name(enemy.position(), name);
        }
        if *enemy.tuning() != level.tuning().enemy(enemy.kind()) {
            tidy = tidy.with_enemy_tuning(enemy.position(), *enemy.tuning());
        }
    }
    for (key, challenge) in level.challenges() {
        tidy = tidy.with_challenge(*key, challenge.clone());
    }
    for scene in level.scenes() {
        tidy = tidy.with_scene(scene.clone());
    }
    for sign in level.signs() {
        tidy = tidy.with_sign(sign.zone(), sign.text().clone());
    }
    tidy.build()
}
