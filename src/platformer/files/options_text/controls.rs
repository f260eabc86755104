//! The `[controls]` table of an options file.

use super::key_names;
use crate::platformer::files::error::FileError;
use crate::platformer::files::fields::Value;
use crate::platformer::files::spelling::snake_case;
use crate::platformer::{Control, Controls, OptionsError};

pub(super) fn read(value: Value<'_>) -> Result<Controls, FileError> {
    let names = Control::ALL.iter().map(snake_case).collect::<Vec<_>>();
    let table = value.table()?.only(&names)?;
    let field = |control: &Control| table.get(&snake_case(control));
    let mut bindings = Vec::new();
    for &control in Control::ALL {
        let Some(value) = field(&control) else {
            continue;
        };
        let keys = key_names::read(value)?;
        if keys.is_empty() {
            return Err(value.error(OptionsError::NoKey(control)));
        }
        bindings.extend(keys.into_iter().map(|key| (control, key)));
    }
    let defaults = Controls::default();
    bindings.extend(stand_ins(&bindings, &defaults));
    Controls::new(bindings).map_err(|cause| {
        let culprits = match cause {
            OptionsError::KeyBoundTwice { first, second, .. } => vec![second, first],
            OptionsError::NoKey(control) => vec![control],
            _ => Vec::new(),
        };
        let error = culprits
            .iter()
            .find_map(field)
            .unwrap_or(value)
            .error(cause);
        match culprits.iter().find(|control| field(control).is_none()) {
            Some(left_out) => error.with_detail(format!("so give {left_out} another key")),
            None => error,
        }
    })
}

/// A default key yields to a chosen one. Its control gets a default key that was given up: that of
/// the control which took its own, or else the first.
fn stand_ins<'a>(chosen: &[(Control, &str)], defaults: &'a Controls) -> Vec<(Control, &'a str)> {
    let has_chosen = |control| chosen.iter().any(|&(chooser, _)| chooser == control);
    let taker_from = |control| {
        let mut chosen = chosen.iter();
        let taken = chosen.find(|(_, key)| defaults.control(key) == Some(control));
        taken.map(|&(taker, _)| taker)
    };
    let mut given_up: Vec<_> = (defaults.bindings())
        .filter(|&(control, _)| has_chosen(control) && taker_from(control).is_none())
        .collect();
    let left_out = Control::ALL.iter().filter(|&&control| !has_chosen(control));
    let stand_in = |&control: &Control| {
        let taker = taker_from(control)?;
        let index = given_up.iter().position(|&(giver, _)| giver == taker);
        let (_, key) = (!given_up.is_empty()).then(|| given_up.remove(index.unwrap_or(0)))?;
        Some((control, key))
    };
    left_out.filter_map(stand_in).collect()
}
