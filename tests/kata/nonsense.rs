//! No check hangs, panics or gives a later step away, whatever an adapter answers.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kata_games::kata::bomberman::{self, Board, Direction, Position};
use kata_games::kata::zombie::{self, Entry, Level};
use kata_games::kata::{Gate, Language};

use super::{assert_spoils_nothing, step_of};

static SEED: AtomicU64 = AtomicU64::new(0);

fn any<T: Clone>(answers: &[T]) -> T {
    let mut rng = fastrand::Rng::with_seed(SEED.fetch_add(1, Relaxed));
    rng.choice(answers).unwrap().clone()
}

fn any_number() -> u32 {
    any(&[0, 1, 5, 5, 5, 20, u32::MAX])
}

fn mostly_yes() -> bool {
    any(&[true, true, true, true, true, true, true, false])
}

fn any_names() -> Vec<String> {
    let names: &[&str] = any(&[
        &[][..],
        &["Ana", "Bea"],
        &["Z1", "Z2"],
        &["axe"],
        &["axe"; 9],
    ]);
    names.iter().map(|&name| name.to_owned()).collect()
}

struct Nonsense;

#[rustfmt::skip]
mod adapters {
    use super::{Board, Direction, Entry, Level, Nonsense, Position};
    use super::{any, any_names, any_number, bomberman, mostly_yes, zombie};

    impl zombie::Iteration1 for Nonsense {
        fn new_game() -> Self { Self }
        fn add_survivor(&mut self, _: &str) -> bool { mostly_yes() }
        fn add_zombie(&mut self, _: &str) -> bool { true }
        fn start(&mut self) {}
        fn bite(&mut self, _: &str, _: &str) {}
        fn wound_zombie(&mut self, _: &str, _: &str) -> u32 { any_number() }
        fn survivors(&self) -> Vec<String> { any_names() }
        fn zombies(&self) -> Vec<String> { any_names() }
        fn survivor_wounds(&self, _: &str) -> u32 { any_number() }
        fn zombie_wounds(&self, _: &str) -> u32 { any_number() }
        fn is_over(&self) -> bool { !mostly_yes() }
    }
    impl zombie::Iteration2 for Nonsense {
        fn pieces() -> Vec<(&'static str, u32)> { vec![("axe", any_number())] }
        fn pick_up(&mut self, _: &str, _: &str) -> bool { mostly_yes() }
        fn exchange(&mut self, _: &str, _: &str, _: &str) {}
        fn attack(&mut self, _: &str, _: &str, _: &str) {}
        fn in_hand(&self, _: &str) -> Vec<String> { any_names() }
        fn in_reserve(&self, _: &str) -> Vec<String> { any_names() }
    }
    impl zombie::Iteration3 for Nonsense {
        fn experience(&self, _: &str) -> u32 { any_number() }
        fn level(&self, _: &str) -> Level { any(&[Level::Blue, Level::Red]) }
        fn game_level(&self) -> Level { any(&[Level::Blue, Level::Orange]) }
    }
    impl zombie::Iteration4 for Nonsense {
        fn history(&self) -> Vec<Entry> { vec![any(&[Entry::Ended, Entry::GameLevelChanged])] }
    }
    impl zombie::Iteration5 for Nonsense {
        fn actions_per_turn(&self, _: &str) -> u32 { any_number() }
        fn skill_tree(&self, _: &str) -> [Vec<zombie::Skill>; 3] { [1, 2, any(&[0, 3])].map(|count| vec![zombie::Skill::Hoard; count]) }
        fn skills(&self, _: &str) -> Vec<zombie::Skill> { vec![zombie::Skill::Hoard; any(&[0, 1, 40])] }
    }

    impl bomberman::Step1 for Nonsense {
        fn new_game(_: &Board) -> Self { Self }
        fn walk(&mut self, _: Direction) {}
        fn position(&self) -> Position { Position::new(any(&[5, u16::MAX]), any(&[6, 7])) }
        fn is_alive(&self) -> bool { mostly_yes() }
    }
    impl bomberman::Step2 for Nonsense {
        fn fuse() -> u32 { any_number() }
        fn drop_bomb(&mut self) {}
        fn tick(&mut self) {}
        fn has_wall(&self, _: Position) -> bool { mostly_yes() }
        fn has_enemy(&self, _: Position) -> bool { !mostly_yes() }
    }
    impl bomberman::Step3 for Nonsense {
        fn throw_distance() -> u32 { any_number() }
        fn throw_fuse() -> u32 { any_number() }
        fn throw_bomb(&mut self, _: Direction) {}
    }
    impl bomberman::Step4 for Nonsense {
        fn jump(&mut self, _: Direction) {}
    }
    impl bomberman::Step5 for Nonsense {}
    impl bomberman::Step6 for Nonsense {}
}

#[test]
fn nonsense_gets_plain_failures() {
    let katas = [
        (
            crate::zombie::checks_of::<Nonsense>(),
            crate::zombie::SECRETS,
        ),
        (
            crate::bomberman::checks_of::<Nonsense>(),
            crate::bomberman::SECRETS,
        ),
    ];
    for (checks, secrets) in katas {
        let mut failures = 0;
        for check in checks.iter().cycle().take(400) {
            let Err(failure) = Gate::new(vec![*check]).verdict(check) else {
                continue;
            };
            failures += 1;
            // This adapter does not panic, so a panic would be the check's own.
            assert!(!failure.to_string().contains("panic"), "{failure}");
            for language in [Language::English, Language::Spanish] {
                assert_spoils_nothing(&failure.explain(language), step_of(check.rule()), secrets);
            }
        }
        assert!(failures > 200);
    }
}
