//! A user's text stays text wherever it is written.

use std::path::MAIN_SEPARATOR;

/// A TOML string.
pub fn toml(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\u{:04X}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// A URL as a YAML string, in which GitHub finds no `${{ expression }}`.
pub fn workflow_url(url: &str) -> String {
    toml(&url.replace('{', "%7B"))
}

/// The URL of a folder on this machine.
pub fn file_url(path: &str) -> String {
    let path = path
        .replace('%', "%25")
        .replace('#', "%23")
        .replace('?', "%3F");
    format!(
        "file:///{}",
        path.replace(MAIN_SEPARATOR, "/").trim_start_matches('/')
    )
}

/// One word of a command that is shown on a terminal, to be pasted into a shell.
pub fn shell(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:".contains(c) || c == MAIN_SEPARATOR;
    if text.chars().all(is_plain) {
        return text.to_owned();
    }
    let escape = |c: char| match c {
        '\'' => r"'\''".to_owned(),
        _ if c.is_control() => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    format!("'{}'", text.chars().map(escape).collect::<String>())
}
