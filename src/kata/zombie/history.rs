//! The checks of iteration 4. They count entries: only the first has a place given by a rule.

use super::adapter::{Entry, Iteration4};
use super::pieces::Pieces;
use super::trial::{ANA, BEA, EVA, Trial};
use crate::kata::check::{Check, refusable};
use crate::kata::failure::{Mismatch, Verdict, expect};
use crate::kata::log::Log;
use crate::kata::text::{Words, text};

/// The checks that iteration 4 adds, in the order of its rules.
pub fn iteration_4<A: Iteration4>() -> Vec<Check> {
    vec![
        Check {
            rule: "z4_1",
            english: "The game, and not its characters, keeps a history of what happened.",
            spanish: "La partida, y no sus personajes, guarda un historial de lo ocurrido.",
            play: belongs_to_its_game::<A>,
        },
        Check {
            rule: "z4_2",
            english: "The first entry is the time at which the game started.",
            spanish: "La primera entrada es la hora a la que empezó la partida.",
            play: opens_with_the_start::<A>,
        },
        Check {
            rule: "z4_3",
            english: "The history records each piece a survivor acquires.",
            spanish: "El historial registra cada pieza que consigue un superviviente.",
            play: records_pieces::<A>,
        },
        Check {
            rule: "z4_4",
            english: "The history records each wound a survivor takes.",
            spanish: "El historial registra cada herida que sufre un superviviente.",
            play: records_wounds::<A>,
        },
        Check {
            rule: "z4_5",
            english: "The history records each survivor's death.",
            spanish: "El historial registra la muerte de cada superviviente.",
            play: records_deaths::<A>,
        },
        Check {
            rule: "z4_6",
            english: "The history records each survivor's level-up.",
            spanish: "El historial registra cada subida de nivel de un superviviente.",
            play: records_level_ups::<A>,
        },
        Check {
            rule: "z4_7",
            english: "The history records each change of the game's level.",
            spanish: "El historial registra cada cambio de nivel de la partida.",
            play: records_the_game_level::<A>,
        },
        Check {
            rule: "z4_8",
            english: "The history records the end of the game when the last survivor dies.",
            spanish: "El historial registra el final de la partida cuando muere el último superviviente.",
            play: records_the_end::<A>,
        },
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

fn opens_with_the_start<A: Iteration4>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA], 1)?;
    trial.expect_the_start_first()?;
    trial.bite(ANA);
    trial.expect_the_start_first()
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
        refusable(|| trial.bite(name));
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

fn records_the_end<A: Iteration4>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 1)?;
    trial.bite_to_death(ANA);
    trial.bite(BEA);
    trial.expect_entries(&Entry::Ended, 0)?;
    trial.bite(BEA);
    trial.expect_entries(&Entry::Ended, 1)?;
    refusable(|| trial.bite(BEA));
    trial.expect_entries(&Entry::Ended, 1)
}

fn acquired(survivor: &str, piece: &str) -> Entry {
    Entry::Acquired {
        survivor: survivor.to_owned(),
        piece: piece.to_owned(),
    }
}

impl<A: Iteration4> Trial<'_, A> {
    fn entries(&self, entry: &Entry) -> usize {
        self.game.history().iter().filter(|&it| it == entry).count()
    }

    fn expect_entries(&self, entry: &Entry, times: usize) -> Verdict {
        let checked = text!(
            "how many times the history has {entry}",
            "cuántas veces aparece {entry} en el historial",
            entry
        );
        expect(checked, &times, &self.entries(entry))
    }

    /// The clock and the format are the pair's own, so any time that is not blank will do.
    fn expect_the_start_first(&self) -> Verdict {
        let got = match self.game.history().first() {
            Some(Entry::Started { time }) if !time.trim().is_empty() => return Ok(()),
            Some(entry) => entry.words(),
            None => text!("an empty history", "un historial vacío"),
        };
        Err(Mismatch::new(
            text!("the first entry", "la primera entrada"),
            &text!("Started, with a time", "Started, con una hora"),
            &got,
        ))
    }
}
