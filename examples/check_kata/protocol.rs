//! The lines of `docs/kata/protocol.md`.

use std::fmt::{self, Write};

use kata_games::kata::Severity;

pub const GREETING: &str = "kata-relay";
pub const VERSION: &str = "1";
/// Of lists within lists. No method needs more than three.
const DEEPEST: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    None,
    Boolean(bool),
    Number(i64),
    Text(String),
    List(Vec<Value>),
}

/// As a failure shows it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Boolean(boolean) => write!(f, "{boolean}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl Value {
    /// Adds it to a line, each field after a tab.
    fn write(&self, line: &mut String) {
        match self {
            Self::Text(text) => {
                line.push_str("\t\"");
                for character in text.chars() {
                    match character {
                        '\\' => line.push_str("\\\\"),
                        '\t' => line.push_str("\\t"),
                        '\n' => line.push_str("\\n"),
                        '\r' => line.push_str("\\r"),
                        _ => line.push(character),
                    }
                }
            }
            Self::List(items) => {
                line.push_str("\t[");
                for item in items {
                    item.write(line);
                }
                line.push_str("\t]");
            }
            _ => _ = write!(line, "\t{self}"),
        }
    }

    /// Reads the value that begins with this field.
    fn read<'a>(
        field: &str,
        rest: &mut impl Iterator<Item = &'a str>,
        depth: usize,
    ) -> Option<Self> {
        Some(match field.as_bytes() {
            [b'"', ..] => Self::Text(unescaped(&field[1..])?),
            b"none" => Self::None,
            b"true" => Self::Boolean(true),
            b"false" => Self::Boolean(false),
            b"[" if depth < DEEPEST => {
                let mut items = Vec::new();
                loop {
                    match rest.next()? {
                        "]" => break Self::List(items),
                        field => items.push(Self::read(field, rest, depth + 1)?),
                    }
                }
            }
            _ => Self::Number(field.parse().ok()?),
        })
    }
}

fn unescaped(mut field: &str) -> Option<String> {
    let mut text = String::new();
    while let Some((before, after)) = field.split_once('\\') {
        text.push_str(before);
        text.push(match after.as_bytes().first()? {
            b'\\' => '\\',
            b't' => '\t',
            b'n' => '\n',
            b'r' => '\r',
            _ => return None,
        });
        field = &after[1..];
    }
    Some(text + field)
}

/// One line for the relay, less the number of its game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Request(String);

impl Request {
    pub fn new_game(arguments: &[Value]) -> Self {
        Self::of("new".to_owned(), arguments)
    }

    pub fn call(method: &str, arguments: &[Value]) -> Self {
        Self::of(["call\t", method].concat(), arguments)
    }

    /// Calls the first method, and then each of the others on every item that it gives.
    pub fn each(methods: &[&str]) -> Self {
        Self(["each\t", &methods.join("\t")].concat())
    }

    fn of(mut line: String, arguments: &[Value]) -> Self {
        for argument in arguments {
            argument.write(&mut line);
        }
        Self(line)
    }

    /// The lines that put these to one game, and the empty line that asks for the answers.
    pub fn batch(game: usize, requests: &[Self]) -> String {
        let game = format!("{game}\t");
        let mut lines = String::new();
        for Self(request) in requests {
            lines.push_str(&game);
            lines.push_str(request);
            lines.push('\n');
        }
        lines + "\n"
    }
}

/// One line from the relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Ok(Value),
    Missing,
    Thrown {
        severity: Severity,
        what: String,
        place: String,
    },
}

impl Answer {
    /// Gives `None` for a line that makes no sense.
    pub fn read(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let word = fields.next()?;
        let mut value = || Value::read(fields.next()?, &mut fields, 0);
        let mut thrown = |severity| match (value()?, value()?) {
            (Value::Text(what), Value::Text(place)) => Some(Self::Thrown {
                severity,
                what,
                place,
            }),
            _ => None,
        };
        let answer = match word {
            "exception" => thrown(Severity::Exception)?,
            "todo" => thrown(Severity::Unfinished)?,
            "fault" => thrown(Severity::Fault)?,
            "missing" => Self::Missing,
            "ok" => Self::Ok(value()?),
            _ => return None,
        };
        fields.next().is_none().then_some(answer)
    }
}

/// What a method of an adapter may give.
pub trait FromValue: Sized {
    fn from_value(value: &Value) -> Option<Self>;
}

/// Whatever a move gives is dropped.
impl FromValue for () {
    fn from_value(_: &Value) -> Option<Self> {
        Some(())
    }
}

impl FromValue for bool {
    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Boolean(boolean) => Some(*boolean),
            _ => None,
        }
    }
}

impl FromValue for u32 {
    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Number(number) => (*number).try_into().ok(),
            _ => None,
        }
    }
}

impl FromValue for String {
    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Text(text) => Some(text.clone()),
            _ => None,
        }
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::List(items) => items.iter().map(T::from_value).collect(),
            _ => None,
        }
    }
}

impl<T: FromValue, const N: usize> FromValue for [T; N] {
    fn from_value(value: &Value) -> Option<Self> {
        Vec::from_value(value)?.try_into().ok()
    }
}

impl<A: FromValue, B: FromValue> FromValue for (A, B) {
    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::List(items) if items.len() == 2 => {
                Some((A::from_value(&items[0])?, B::from_value(&items[1])?))
            }
            _ => None,
        }
    }
}
