//! Changing some options in a text, and nothing else that a player typed in it.

use std::ops::Range;

use super::{Field, VERSION, control_fields, top_fields};
use crate::platformer::Options;
use crate::platformer::files::document::Document;
use crate::platformer::files::error::FileError;
use crate::platformer::files::fields::{Table, Value};
use crate::platformer::files::source::normalised;

/// A part of the text, and what takes its place.
type Edit = (Range<usize>, String);

/// The text, with those options that differ between `before` and `after` as they are in `after`.
/// A key may then be bound twice.
pub(in super::super) fn edited(
    text: &str,
    before: &Options,
    after: &Options,
) -> Result<String, FileError> {
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut text = normalised(text).into_owned();
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    let mut edits = Document::new(&text)?.read(VERSION, |root| {
        let fields = changed(top_fields(before), top_fields(after));
        let top = end_of_fields(&text, root, 0);
        let mut edits = set(Some(root), fields, top, |line| format!("{line}\n"));
        if before.controls() != after.controls() {
            edits.extend(control_edits(&text, root, before, after)?);
        }
        Ok(edits)
    })?;
    edits.sort_by_key(|(part, _)| part.start);
    for (part, new) in edits.into_iter().rev() {
        text.replace_range(part, &new);
    }
    Ok(text.replace('\n', line_end))
}

/// The key of a control that is left out depends on the others, so each such one is spelt out.
fn control_edits(
    text: &str,
    root: Table<'_>,
    before: &Options,
    after: &Options,
) -> Result<Vec<Edit>, FileError> {
    let table = root.optional("controls", Value::table)?;
    let changes = changed(control_fields(before), control_fields(after));
    let fields = control_fields(&super::options(root)?)
        .into_iter()
        .filter_map(|stored| {
            let change = changes.iter().find(|change| change.name == stored.name);
            let is_left_out = table.and_then(|table| table.get(&stored.name)).is_none();
            change.cloned().or(is_left_out.then_some(stored))
        });
    let fields: Vec<Field> = fields.collect();
    let line = |line: &Field| format!("{line}\n");
    let Some(controls) = root.get("controls") else {
        let lines: String = fields.iter().map(line).collect();
        return Ok(vec![(
            text.len()..text.len(),
            format!("\n[controls]\n{lines}"),
        )]);
    };
    let start = controls.span().start;
    Ok(if controls.is_headed_table() {
        let end = end_of_fields(text, controls.table()?, end_of_line(text, start));
        set(table, fields, end, line)
    } else if text[start..].starts_with('{') {
        set(table, fields, start + 1, |field| format!(" {field},"))
    } else {
        let top = end_of_fields(text, root, 0);
        set(table, fields, top, |field| format!("controls.{field}\n"))
    })
}

fn changed(before: Vec<Field>, after: Vec<Field>) -> Vec<Field> {
    let pairs = before.into_iter().zip(after);
    pairs
        .filter_map(|(old, new)| (old != new).then_some(new))
        .collect()
}

/// Replaces the value of each field that the table has, and adds the others at an offset.
fn set(
    table: Option<Table<'_>>,
    fields: Vec<Field>,
    offset: usize,
    added: impl Fn(&Field) -> String,
) -> Vec<Edit> {
    let edit = |field: Field| match table.and_then(|table| table.get(&field.name)) {
        Some(value) => (value.span(), field.value),
        None => (offset..offset, added(&field)),
    };
    fields.into_iter().map(edit).collect()
}

/// The start of the line after a table's own fields, or `start` if it has none.
fn end_of_fields(text: &str, table: Table<'_>, start: usize) -> usize {
    let own = table.values().filter(|value| value.as_table().is_none());
    let end = own.map(|value| value.span().end).max();
    end.map_or(start, |end| end_of_line(text, end))
}

fn end_of_line(text: &str, offset: usize) -> usize {
    let rest = text[offset..].split_inclusive('\n').next();
    offset + rest.map_or(0, str::len)
}
