//! SVG markup, in which a text is never anything but text.

use std::fmt::{self, Display};

use kata_games::platformer::Text;

/// The side of a tile, in pixels.
pub const CELL: i32 = 20;
/// From one line of text to the next.
pub const LINE: i32 = 18;
/// The width of an average letter, with some to spare.
const LETTER: i32 = 7;

const STYLE: &str = "\
text{font:12px sans-serif;fill:#222}
.heading{font-size:18px;font-weight:bold}
.red{fill:#c62828}
.number,.tenth{font-size:8px;fill:#777;text-anchor:middle}
.tenth{font-weight:bold;fill:#000}
.letter,.badge{font-weight:bold;fill:#fff;text-anchor:middle}
.badge{font-size:9px}";

#[derive(Default)]
pub struct Canvas {
    elements: Vec<String>,
}

impl Canvas {
    pub fn add(&mut self, markup: impl Display) {
        self.elements.push(markup.to_string());
    }

    pub fn label(&mut self, class: &str, (x, y): (i32, i32), words: impl Display) {
        let words = words.to_string();
        self.add(format_args!(
            r#"<text class="{class}" x="{x}" y="{y}">{}</text>"#,
            Escaped(&words)
        ));
    }

    /// Writes a text in lines that fit a width, and gives the `y` of the line after them.
    pub fn paragraph(
        &mut self,
        class: &str,
        (x, mut y): (i32, i32),
        width: i32,
        text: &Text,
    ) -> i32 {
        for line in wrapped(text, (width / LETTER).try_into().unwrap_or(1)) {
            let spans = line
                .spans()
                .iter()
                .map(|span| match Escaped(span.as_str()) {
                    words if span.is_red() => format!(r#"<tspan class="red">{words}</tspan>"#),
                    words => words.to_string(),
                });
            let spans: String = spans.collect();
            self.add(format_args!(
                r#"<text class="{class}" x="{x}" y="{y}">{spans}</text>"#
            ));
            y += LINE;
        }
        y
    }

    pub fn into_svg(self, [x, y, width, height]: [i32; 4]) -> String {
        let size = format!(r#"width="{width}" height="{height}""#);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} viewBox=\"{x} {y} {width} {height}\">\n\
             <style>\n{STYLE}\n</style>\n\
             <rect x=\"{x}\" y=\"{y}\" {size} fill=\"#fff\"/>\n{}\n</svg>\n",
            self.elements.join("\n")
        )
    }
}

/// A line ends at the first space after its room is nearly used, or within a very long word.
fn wrapped(text: &Text, room: usize) -> Vec<Text> {
    let (mut lines, mut line, mut length) = (Vec::new(), Text::new(), 0);
    for span in text.spans() {
        for letter in span.as_str().chars() {
            let letters = letter.to_string();
            line = if span.is_red() {
                line.red(&letters)
            } else {
                line.plain(&letters)
            };
            length += if letter.len_utf8() > 2 { 2 } else { 1 }; // Those tend to be wide.
            if letter == '\n' || length >= room || letter == ' ' && length + 15 >= room {
                lines.push(std::mem::take(&mut line));
                length = 0;
            }
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '\n' | '\t' => f.write_str(" "),
            // XML has no way to write these.
            _ if letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}') => {
                f.write_str("\u{fffd}")
            }
            // These would turn the text round on a terminal.
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                write!(f, "&#{};", u32::from(letter))
            }
            _ => write!(f, "{letter}"),
        })
    }
}
