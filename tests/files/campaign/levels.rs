//! Each level can be completed, takes more than holding right, and has its lesson.

use std::collections::HashSet;
use std::fs;

use kata_games::platformer::{
    Ability, Cause, Challenge, EnemyKind, Event, Input, TICKS_PER_SECOND, World,
};
use rstest::rstest;

use super::recording::{played, recording};
use super::{LEVELS, in_the_crate, level};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

fn picked<T>(id: &str, pick: impl Fn(&World, Event) -> Option<T>) -> Vec<T> {
    let (world, events) = played(id);
    let picks = events.into_iter().filter_map(|event| pick(&world, event));
    picks.collect()
}

#[test]
fn r16_each_recording_completes_its_level_in_under_five_minutes_with_no_death() {
    for id in LEVELS {
        let (world, _) = played(id);
        assert!(world.is_complete(), "{id} ends like this:\n{world}");
        let statistics = world.statistics();
        assert!(statistics.ticks() < 5 * MINUTE, "{id}");
        assert_eq!(statistics.ticks() as usize, recording(id).len(), "{id}");
        assert_eq!(statistics.deaths(), 0, "{id}");
    }
}

#[test]
fn r16_the_manual_gives_the_time_of_each_recording() {
    let manual = fs::read_to_string(in_the_crate("docs/campaign.md")).unwrap();
    for id in LEVELS {
        let level = level(id);
        let row = manual
            .lines()
            .find(|row| row.contains(level.title()) && row.starts_with('|'));
        let seconds = recording(id).len().div_ceil(TICKS_PER_SECOND as usize);
        let time = format!("| {seconds} s |");
        assert!(row.unwrap().ends_with(&time), "{id} takes {time}");
    }
}

/// A minute is over four times what it takes to run the width of any level.
#[rstest]
#[case::never_jumping(0, 1)]
#[case::mashing_jump(4, 8)]
#[case::jumping_high(24, 26)]
fn holding_right_completes_no_level(#[case] ticks_held: u32, #[case] period: u32) {
    for id in LEVELS {
        let mut world = World::new(level(id));
        for tick in 0..MINUTE {
            let jumps = tick % period < ticks_held;
            world.tick(Input::RIGHT | if jumps { Input::JUMP } else { Input::NONE });
        }
        assert!(!world.is_complete(), "{id}");
    }
}

#[test]
fn the_shore_has_nothing_to_fight() {
    assert!(level("shore").enemies().is_empty());
}

#[rstest]
#[case("bridge", EnemyKind::Archer)]
#[case("abbey", EnemyKind::Warlock)]
fn the_shield_meets_the_enemy_that_the_level_introduces(#[case] id: &str, #[case] kind: EnemyKind) {
    let blocked = picked(id, |world, event| match event {
        Event::Blocked { enemy } => Some(world.level().enemies()[enemy.index()].kind()),
        _ => None,
    });
    assert_eq!(blocked.first(), Some(&kind));
}

#[test]
fn the_mine_puts_every_ability_to_use() {
    let used = picked("mine", |_, event| match event {
        Event::PowerActivated { power } => Some(power.ability()),
        _ => None,
    });
    let (jump, speed) = (Ability::Jump, Ability::Speed);
    assert_eq!(used, [jump, speed, Ability::Defence, Ability::Attack]);
}

#[test]
fn the_sentry_falls_to_the_spikes_and_the_other_giants_to_the_sword() {
    let defeats = picked("hearth", |world, event| match event {
        Event::EnemyDefeated { enemy, cause, .. } => {
            let name = world.level().enemies()[enemy.index()].name()?;
            Some((name.to_owned(), cause))
        }
        _ => None,
    });
    let expected = [
        ("Porter", Cause::Wounds),
        ("Sentry", Cause::Spikes),
        ("King", Cause::Wounds),
    ];
    assert_eq!(defeats, expected.map(|(name, cause)| (name.into(), cause)));
}

#[test]
fn every_kind_of_challenge_is_set() {
    let mut kinds = HashSet::new();
    for level in LEVELS.map(level) {
        kinds.extend(level.challenges().iter().map(|(_, kind)| match kind {
            Challenge::Reach(_) => "reach",
            Challenge::Defeat(_) => "defeat",
            Challenge::DefeatAll => "defeat all",
            other => panic!("{other:?} is new"),
        }));
    }
    assert_eq!(kinds, HashSet::from(["reach", "defeat", "defeat all"]));
}
