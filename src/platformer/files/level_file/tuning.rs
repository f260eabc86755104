//! Tunings in a level file, which names only the numbers that it changes.

use std::fmt;

use crate::platformer::files::error::FileError;
use crate::platformer::files::fields::{Table, Value};
use crate::platformer::{EnemyKind, EnemyTuning, Magic, Tuning};

const POWERFUL: &str = "powerful";
const PARALYSIS_TICKS: &str = "paralysis_ticks";

/// The `[tuning]` table, with a table in it for each kind of enemy that it changes.
pub(super) fn read(table: Table<'_>) -> Result<Tuning, FileError> {
    let settings = Tuning::SETTINGS.iter().map(ToString::to_string);
    let kinds = EnemyKind::ALL.iter().map(|&kind| field_of(table, kind));
    let table = table.only(&settings.chain(kinds).collect::<Vec<_>>())?;
    let mut tuning = read_numbers(
        table,
        Tuning::default(),
        Tuning::SETTINGS,
        Tuning::with_setting,
    )?;
    for &kind in EnemyKind::ALL {
        if let Some(changes) = table.optional(&field_of(table, kind), Value::table)? {
            tuning = tuning.with_enemy(kind, read_enemy(changes, tuning.enemy(kind), &[])?);
        }
    }
    Ok(tuning)
}

/// The name of a kind's table in `[tuning]`, in the letter case that it was typed in.
pub(super) fn field_of(tuning: Table<'_>, kind: EnemyKind) -> String {
    let name = kind.to_string();
    let mut fields = tuning.values().map(Value::field);
    let typed = fields.find(|field| field.eq_ignore_ascii_case(&name));
    typed.map_or(name, str::to_owned)
}

/// `usual` with the changes in a table, which may have some `other_fields` too.
pub(super) fn read_enemy(
    table: Table<'_>,
    usual: EnemyTuning,
    other_fields: &[&str],
) -> Result<EnemyTuning, FileError> {
    let table = table.only(
        &[
            other_fields,
            EnemyTuning::SETTINGS,
            &[POWERFUL, PARALYSIS_TICKS],
        ]
        .concat(),
    )?;
    let tuning = read_numbers(
        table,
        usual,
        EnemyTuning::SETTINGS,
        EnemyTuning::with_setting,
    )?;
    let tuning = table.set(tuning, POWERFUL, Value::flag, EnemyTuning::with_powerful)?;
    table.set(tuning, PARALYSIS_TICKS, Value::number, |tuning, ticks| {
        tuning.with_magic((ticks > 0).then_some(Magic::Paralysis { ticks }))
    })
}

fn read_numbers<T: Copy>(
    table: Table<'_>,
    usual: T,
    names: &[&str],
    with_setting: fn(T, &str, u16) -> Option<T>,
) -> Result<T, FileError> {
    names.iter().try_fold(usual, |tuning, name| {
        table.set(tuning, name, Value::number, |tuning, number| {
            with_setting(tuning, name, number).unwrap_or(tuning)
        })
    })
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, tuning: &Tuning) -> fmt::Result {
    let usual = Tuning::default();
    if *tuning != usual {
        writeln!(f, "\n[tuning]")?;
        write_changes(f, tuning.numbers(), usual.numbers())?;
    }
    for &kind in EnemyKind::ALL {
        if tuning.enemy(kind) != usual.enemy(kind) {
            writeln!(f, "\n[tuning.{kind}]")?;
            write_enemy(f, &tuning.enemy(kind), &usual.enemy(kind))?;
        }
    }
    Ok(())
}

pub(super) fn write_enemy(
    f: &mut fmt::Formatter<'_>,
    tuning: &EnemyTuning,
    usual: &EnemyTuning,
) -> fmt::Result {
    write_changes(f, tuning.numbers(), usual.numbers())?;
    if tuning.is_powerful() != usual.is_powerful() {
        writeln!(f, "{POWERFUL} = {}", tuning.is_powerful())?;
    }
    if tuning.magic() != usual.magic() {
        let ticks = tuning.magic().map_or(0, |Magic::Paralysis { ticks }| ticks);
        writeln!(f, "{PARALYSIS_TICKS} = {ticks}")?;
    }
    Ok(())
}

fn write_changes<I>(f: &mut fmt::Formatter<'_>, numbers: I, usual: I) -> fmt::Result
where
    I: Iterator<Item = (&'static str, u16)>,
{
    numbers
        .zip(usual)
        .filter(|(number, usual)| number != usual)
        .try_for_each(|((name, number), _)| writeln!(f, "{name} = {number}"))
}
