//! Red words in a level file: `Beware the <red>giant</red>.`

use crate::platformer::Text;

const OPEN: &str = "<red>";
const CLOSE: &str = "</red>";
const ESCAPED: &str = "<<";

/// `pc_1`: the text with its red words, unless a tag is unknown, out of turn or left open.
pub(super) fn read(mut rest: &str) -> Option<Text> {
    let mut text = Text::new();
    let mut is_red = false;
    while !rest.is_empty() {
        let (append, tag): (fn(Text, &str) -> Text, _) = if is_red {
            (Text::red, CLOSE)
        } else {
            (Text::plain, OPEN)
        };
        if let Some(after) = rest.strip_prefix(ESCAPED) {
            (text, rest) = (append(text, "<"), after);
        } else if rest.starts_with('<') {
            let (typed, after) = rest.split_at_checked(tag.len())?;
            if !typed.eq_ignore_ascii_case(tag) {
                return None;
            }
            (is_red, rest) = (!is_red, after);
        } else {
            let (words, after) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
            (text, rest) = (append(text, words), after);
        }
    }
    (!is_red).then_some(text)
}

pub(super) fn write(text: &Text) -> String {
    let marked = text.spans().iter().map(|span| {
        let words = span.as_str().replace('<', ESCAPED);
        if span.is_red() {
            format!("{OPEN}{words}{CLOSE}")
        } else {
            words
        }
    });
    marked.collect()
}
