//! A level's own fields typed at the end of its file, where TOML puts them in `[host]`.

use crate::platformer::files::error::{FileError, FileErrorKind};
use crate::platformer::files::fields::{Table, Value};

/// A warning, if the field stands below the heading `[host]`. Below one such as `[host.music]` a
/// `title` is likely to be meant, so there only a field that the level lacks counts.
pub(super) fn warning(root: Table<'_>, field: &'static str) -> Option<FileError> {
    let host = root.get("host")?;
    let found = match root.get(field) {
        Some(_) => directly_below(host, field),
        None => anywhere_below(host, field),
    };
    Some(found?.error(FileErrorKind::BelowHost(field)))
}

fn directly_below<'a>(heading: Value<'a>, field: &str) -> Option<Value<'a>> {
    let value = heading.as_table()?.get(field)?;
    (heading.is_headed_table() && !value.is_headed_table()).then_some(value)
}

fn anywhere_below<'a>(value: Value<'a>, field: &str) -> Option<Value<'a>> {
    directly_below(value, field).or_else(|| {
        let mut inner = value.items().into_iter().flatten();
        let in_list = inner.find_map(|item| anywhere_below(item, field));
        in_list.or_else(|| {
            value
                .as_table()?
                .values()
                .find_map(|each| anywhere_below(each, field))
        })
    })
}
