//! The checks of iteration 4. They count entries: only the first has a place given by a rule.

use super::adapter::{Entry, Iteration4, Level};
use super::experience::FALLS;
use super::pieces::Pieces;
use super::referee::expect_the_start_first;
use super::topics::times_recorded;
use super::trial::{ANA, BEA, EVA, Trial};
use super::{random, rules};
use crate::kata::check::Check;
use crate::kata::failure::{Verdict, expect};
use crate::kata::log::Log;
use crate::kata::text::text;

/// Enough moves to show a history that drops its oldest entries.
const LONG_GAME: usize = 300;

/// The checks that iteration 4 adds, in the order of its rules.
pub fn iteration_4<A: Iteration4>() -> Vec<Check> {
    let random_games = random::iteration_4::<A>;
    vec![
        Check::of(rules::Z4_1, |log| {
            belongs_to_its_game::<A>(log)?;
            forgets_nothing::<A>(log)
        })
        .then(random_games),
        Check::of(rules::Z4_2, opens_with_the_start::<A>).then(random_games),
        Check::of(rules::Z4_3, records_pieces::<A>).then(random_games),
        Check::of(rules::Z4_4, records_wounds::<A>).then(random_games),
        Check::of(rules::Z4_5, records_deaths::<A>).then(random_games),
        Check::of(rules::Z4_6, records_level_ups::<A>).then(random_games),
        Check::of(rules::Z4_7, |log| {
            records_the_game_level::<A>(log)?;
            records_each_fall_once::<A>(log)
        })
        .then(random_games),
        Check::of(rules::Z4_8, records_the_end::<A>).then(random_games),
    ]
}

fn belongs_to_its_game<A: Iteration4>(log: &Log) -> Verdict {
    let piece = Pieces::declared_by::<A>()?.nth(0);
    let mut first = Trial::<A>::started(log, &[ANA, BEA], 1)?;
    first.pick_up(ANA, &[piece])?;
    first.bite_to_death(ANA);
    first.expect_entries(&acquired(ANA, piece), 1)?;

    log.note(text!("A second game.", "Una segunda partida."));
    let mut second = Trial::<A>::beside_another(log);
    second.gather_and_start(&[ANA], 1)?;
    second.expect_entries(&acquired(ANA, piece), 0)?;

    log.note(text!("Back to the first game.", "De vuelta a la primera."));
    first.expect_entries(&acquired(ANA, piece), 1)
}

fn forgets_nothing<A: Iteration4>(log: &Log) -> Verdict {
    let pieces = Pieces::declared_by::<A>()?;
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 1)?;
    trial.pick_up(ANA, &[pieces.nth(0)])?;
    trial.pick_up(BEA, &[pieces.nth(0)])?;
    let summary = text!(
        "{BEA} discards one piece for another {LONG_GAME} times.",
        "{BEA} descarta una pieza por otra {LONG_GAME} veces."
    );
    log.summarise(summary, || {
        (0..LONG_GAME).for_each(|n| trial.exchange(BEA, pieces.nth(n), pieces.nth(n + 1)));
        Ok(())
    })?;
    trial.expect_entries(&acquired(ANA, pieces.nth(0)), 1)
}

fn opens_with_the_start<A: Iteration4>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA], 1)?;
    expect_the_start_first(&trial.game.history())?;
    trial.bite(ANA);
    expect_the_start_first(&trial.game.history())
}

fn records_pieces<A: Iteration4>(log: &Log) -> Verdict {
    let pieces = Pieces::declared_by::<A>()?;
    let (mut taken, sixth) = (pieces.first(5), pieces.nth(5));
    let times = |taken: &[&str], piece| taken.iter().filter(|&&it| it == piece).count();

    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 1)?;
    trial.pick_up(BEA, &taken)?;
    if trial.try_to_pick_up(BEA, sixth) {
        taken.push(sixth);
    } else {
        log.note(text!("(The game refuses.)", "(La partida lo rechaza)."));
    }
    for piece in pieces.first(6) {
        trial.expect_entries(&acquired(BEA, piece), times(&taken, piece))?;
    }

    let mut trial = Trial::<A>::started(log, &[ANA], 1)?;
    trial.pick_up(ANA, &taken[..5])?;
    trial.exchange(ANA, taken[0], sixth);
    trial.expect_entries(&acquired(ANA, sixth), times(&taken[..5], sixth) + 1)
}

fn records_wounds<A: Iteration4>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 1)?;
    for (name, wounds) in [(BEA, 1), (ANA, 1), (BEA, 2)] {
        trial.bite(name);
        let survivor = name.to_owned();
        trial.expect_entries(&Entry::Wounded { survivor }, wounds)?;
    }
    Ok(())
}

fn records_deaths<A: Iteration4>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 1)?;
    for name in [BEA, ANA] {
        let survivor = name.to_owned();
        let died = Entry::Died { survivor };
        trial.bite(name);
        trial.expect_entries(&died, 0)?;
        trial.bite(name);
        trial.expect_entries(&died, 1)?;
        trial.try_to_bite(name);
        trial.expect_entries(&died, 1)?;
    }
    Ok(())
}

fn records_level_ups<A: Iteration4>(log: &Log) -> Verdict {
    let levelled_up = |name: &str| Entry::LevelledUp {
        survivor: name.to_owned(),
    };
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 52)?;
    for (kills, level_ups) in [(6, 0), (1, 1), (1, 1), (11, 2), (25, 3)] {
        trial.kill(BEA, kills)?;
        trial.expect_entries(&levelled_up(BEA), level_ups)?;
    }
    trial.kill(ANA, 7)?;
    trial.expect_entries(&levelled_up(ANA), 1)
}

fn records_the_game_level<A: Iteration4>(log: &Log) -> Verdict {
    let changed = Entry::GameLevelChanged;
    let mut trial = Trial::<A>::started(log, &[ANA, BEA, EVA], 27)?;
    // A game may record the level that it starts at.
    let at_first = trial.entries(&changed);
    for (survivor, kills, changes) in [(ANA, 6, 0), (ANA, 1, 1), (BEA, 7, 1), (BEA, 12, 2)] {
        trial.kill(survivor, kills)?;
        trial.expect_entries(&changed, at_first + changes)?;
    }
    for (survivor, changes) in [(ANA, 2), (BEA, 3)] {
        trial.bite_to_death(survivor);
        trial.expect_entries(&changed, at_first + changes)?;
    }
    Ok(())
}

fn records_each_fall_once<A: Iteration4>(log: &Log) -> Verdict {
    for fall in FALLS {
        let mut trial = Trial::<A>::at_every_level(log)?;
        let (mut earlier, mut changes) = (Level::Red, trial.entries(&Entry::GameLevelChanged));
        for (survivor, level) in fall {
            trial.bite_to_death(survivor);
            changes += usize::from(level != earlier);
            trial.expect_entries(&Entry::GameLevelChanged, changes)?;
            earlier = level;
        }
    }
    Ok(())
}

fn records_the_end<A: Iteration4>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 1)?;
    trial.bite_to_death(ANA);
    trial.bite(BEA);
    trial.expect_entries(&Entry::Ended, 0)?;
    trial.bite(BEA);
    trial.expect_entries(&Entry::Ended, 1)?;
    trial.try_to_bite(BEA);
    trial.expect_entries(&Entry::Ended, 1)
}

fn acquired(survivor: &str, piece: &str) -> Entry {
    Entry::Acquired {
        survivor: survivor.to_owned(),
        piece: piece.to_owned(),
    }
}

impl<A: Iteration4> Trial<'_, A> {
    pub(super) fn entries(&self, entry: &Entry) -> usize {
        self.game.history().iter().filter(|&it| it == entry).count()
    }

    pub(super) fn expect_entries(&self, entry: &Entry, times: usize) -> Verdict {
        expect(times_recorded(entry), &times, &self.entries(entry))
    }
}
