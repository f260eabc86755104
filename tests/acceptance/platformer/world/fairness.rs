//! What the default numbers promise to those who play and design levels.

use kata_games::platformer::{Ability, Activity, Input, Power, World};
use rstest::rstest;

use super::stage::{Playing, Start, at, field, level};

/// Whether a running jump, taken at the best moment, gets him over a gap and up a step.
fn can_cross(gap: usize, step: usize, ability: Ability) -> bool {
    let row = |near: &str, far: &str| format!("{near}{}{far}\n", ".".repeat(gap));
    let air = row("......", "..");
    let mut rows = vec![air; 8];
    rows[7 - step] = row("......", "D.");
    rows[8 - step..].fill(row("......", "##"));
    rows[7].replace_range(..2, "@o");
    let mut world = level(&(rows.concat() + &row("######", "##")))
        .with_orb(at(1, 7), Power::new(ability))
        .start();
    world.until(Input::RIGHT, |world| world.orb_in_reach().is_some());
    world.tick(Input::PICK_UP);
    world.tick(Input::ACTIVATE);

    (0..60).any(|_| {
        world.tick(Input::RIGHT);
        let mut attempt = world.clone();
        attempt.hold(Input::RIGHT | Input::JUMP, 70);
        attempt.is_complete() && attempt.statistics().deaths() == 0
    })
}

#[rstest]
#[case::unaided(Ability::Defence, 6, 3)]
#[case::speed(Ability::Speed, 9, 3)]
#[case::jump(Ability::Jump, 8, 5)]
fn the_widest_gap_and_the_highest_step(
    #[case] ability: Ability,
    #[case] gap: usize,
    #[case] step: usize,
) {
    assert_eq!(
        [gap, gap + 1].map(|gap| can_cross(gap, 0, ability)),
        [true, false]
    );
    assert_eq!(
        [step, step + 1].map(|step| can_cross(1, step, ability)),
        [true, false]
    );
}

/// What a player goes by. He knows where he is, but sees the enemy a fifth of a second late.
struct Sight {
    gap: i32,
    enemy: Activity,
    under_fire: bool,
    ticks: u32,
}

/// Plays until the enemy is defeated, and gives the damage taken.
fn duel(row: &str, tactic: fn(&Sight) -> Input) -> u32 {
    const REACTION_TICKS: usize = 12;
    let mut world = field(row).start();
    let mut past: Vec<World> = vec![world.clone(); REACTION_TICKS];
    while world.statistics().kills() == 0 {
        let ticks = world.statistics().ticks();
        assert!(ticks < 1200, "the duel drags on:\n{world}");
        past.push(world.clone());
        let seen = past.remove(0);
        world.tick(tactic(&Sight {
            gap: seen.first_enemy().bounds().left - world.player().bounds().right,
            enemy: seen.first_enemy().activity(),
            under_fire: !seen.projectiles().is_empty(),
            ticks,
        }));
    }
    world.statistics().damage_taken()
}

fn reckless(sight: &Sight) -> Input {
    match sight.ticks % 8 {
        _ if sight.gap > 800 => Input::RIGHT,
        0 => Input::ATTACK,
        _ => Input::NONE,
    }
}

#[rstest]
fn the_shield_beats_those_who_shoot(#[values("D@.......A..#", "D@.......W..#")] row: &str) {
    let careful = |sight: &Sight| match sight.enemy {
        Activity::WindingUp(_) => Input::BLOCK,
        _ if sight.under_fire => Input::BLOCK,
        _ => reckless(sight),
    };

    assert_eq!(duel(row, careful), 0);
    assert!(duel(row, reckless) > 0);
}

#[test]
fn footwork_beats_the_giant() {
    let nimble = |sight: &Sight| match sight.enemy {
        Activity::WindingUp(_) if sight.gap < 1200 => Input::LEFT,
        Activity::Recovering(timer) if timer.ticks_elapsed() < 30 => reckless(sight),
        _ => Input::NONE,
    };
    let row = "D...............@.....G.";

    assert_eq!(duel(row, nimble), 0);
    assert!(duel(row, reckless) > 0);
}
