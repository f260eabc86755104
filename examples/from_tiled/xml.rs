//! Tiled's files as trees of elements, and the cells of a tile layer.

use std::fmt::Display;
use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::read::{GzDecoder, ZlibDecoder};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};
use ruzstd::decoding::StreamingDecoder;

use crate::report::{Budget, Error, Limit, quoted};
use crate::shape::Point;

type Cause = Box<dyn std::error::Error>;

#[derive(Clone, Default)]
pub struct Element {
    pub tag: String,
    pub children: Vec<Element>,
    pub text: String,
    /// How much of its file it takes.
    pub bytes: usize,
    attributes: Vec<(String, String)>,
    line: usize,
}

impl Element {
    pub fn get(&self, name: &str) -> Option<&str> {
        let attribute = self.attributes.iter().find(|(key, _)| key == name);
        attribute.map(|(_, value)| value.as_str())
    }

    /// An attribute that is empty unless it is given.
    pub fn word(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    /// Only Tiled 1.9 calls a tile's or an object's class by that name.
    pub fn class(&self) -> &str {
        let class = self.get("class").filter(|class| !class.is_empty());
        class.unwrap_or_else(|| self.word("type"))
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, Error> {
        let parse = |text: &str| text.trim().parse().map_err(|_| self.not_a_number(name));
        self.get(name).map(parse).transpose()
    }

    /// Two attributes, such as `x` and `y`, each with its default.
    pub fn point(&self, names: [&str; 2], mut point: Point) -> Result<Point, Error> {
        for (name, part) in names.into_iter().zip(&mut point) {
            *part = self.number(name)?.unwrap_or(*part);
            if !part.is_finite() {
                return Err(self.not_a_number(name));
            }
        }
        Ok(point)
    }

    pub fn child(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub fn all(&self, tag: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub fn error(&self, cause: impl Display) -> Error {
        Error::at(format!("line {}, <{}>", self.line, self.tag), cause)
    }

    pub fn not_a_number(&self, name: &str) -> Error {
        let value = quoted(self.word(name));
        self.error(format!("its {name} is {value}, which is no valid number"))
    }
}

pub fn text_of(path: &Path, budget: &Budget) -> Result<String, Error> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file").into());
    }
    let bytes = metadata.len().try_into().unwrap_or(usize::MAX);
    budget.spend(Limit::Bytes, bytes)?;
    match encoding_rs::UTF_8.decode(&fs::read(path)?) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(io::Error::other("it is not text in UTF-8").into()),
    }
}

/// The file's root element, which is a `map`, a `tileset` or a `template`.
pub fn read(path: &Path, tag: &str, budget: &Budget) -> Result<Element, Error> {
    let text = text_of(path, budget)?;
    if text.trim_start().starts_with('{') {
        let extension = match tag {
            "map" => "tmx",
            "tileset" => "tsx",
            _ => "tx",
        };
        return Err(Error::Json { extension });
    }
    let mut reader = Reader::from_str(&text);
    reader.config_mut().expand_empty_elements = true;
    let mut line = 1;
    let root = tree(&mut reader, &text, &mut line, budget)
        .map_err(|cause| Error::at(format!("line {line}"), cause))?;
    if root.tag == tag {
        Ok(root)
    } else {
        Err(root.error(format!("it is not a {tag} of Tiled's")))
    }
}

/// Keeps the open elements in a list, so that no nesting can overflow the stack.
fn tree(
    reader: &mut Reader<&[u8]>,
    text: &str,
    line: &mut usize,
    budget: &Budget,
) -> Result<Element, Cause> {
    let mut open: Vec<(usize, Element)> = Vec::new();
    loop {
        let start = usize::try_from(reader.buffer_position())?;
        let event = reader.read_event()?;
        let end = usize::try_from(reader.buffer_position())?;
        match (event, open.last_mut()) {
            (Event::Start(tag), _) => {
                Limit::Depth.check(open.len() + 1).map_err(Error::from)?;
                open.push((start, element(&tag, *line, budget)?));
            }
            (Event::End(_), _) => {
                let (start, mut closed) = open.pop().ok_or("nothing is open")?;
                closed.bytes = end - start;
                closed.children.shrink_to_fit();
                match open.last_mut() {
                    Some((_, parent)) => parent.children.push(closed),
                    None => return Ok(closed),
                }
            }
            (Event::Text(piece), Some((_, parent))) => parent.text += &piece.xml10_content(),
            (Event::CData(piece), Some((_, parent))) => parent.text += &piece.xml10_content(),
            (Event::GeneralRef(_), Some((_, parent))) => {
                parent.text += &escape::unescape(&text[start..end])?;
            }
            (Event::Eof, Some((_, last))) => {
                return Err(format!("the file ends inside <{}>", last.tag).into());
            }
            (Event::Eof, None) => return Err("the file holds no XML".into()),
            _ => {}
        }
        *line += text[start..end].matches('\n').count();
    }
}

fn element(tag: &BytesStart<'_>, line: usize, budget: &Budget) -> Result<Element, Cause> {
    let spend = || budget.spend(Limit::Parts, 1).map_err(Error::from);
    spend()?;
    let mut attributes = Vec::new();
    for attribute in tag.attributes() {
        spend()?;
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
        attributes.push((attribute.key.to_string(), value.into_owned()));
    }
    attributes.shrink_to_fit();
    Ok(Element {
        tag: tag.name().to_string(),
        attributes,
        line,
        ..Element::default()
    })
}

/// The width and the height of a map or a tile layer.
pub fn size_in_tiles(element: &Element) -> Result<[u16; 2], Error> {
    match (element.number("width"), element.number("height")) {
        (Ok(Some(width @ 1..=4096)), Ok(Some(height @ 1..=1024))) => Ok([width, height]),
        _ => Err(element.error(Error::Size)),
    }
}

/// The numbers in a tile layer's cells, in reading order.
pub fn cells(layer: &Element, count: usize) -> Result<Vec<u32>, Cause> {
    let data = layer.child("data").ok_or("it has no cells")?;
    let parse = |cell: &str| {
        let cell = cell.trim();
        cell.parse()
            .map_err(|_| format!("{} is no cell", quoted(cell)))
    };
    let cells: Result<Vec<u32>, String> = match data.get("encoding") {
        Some("csv") => data.text.split(',').map(parse).collect(),
        Some("base64") => Ok(unpacked(data, count)?),
        Some(other) => Err(format!("the encoding {} is unknown", quoted(other))),
        None => (data.all("tile").map(|tile| tile.get("gid").unwrap_or("0")))
            .map(parse)
            .collect(),
    };
    let cells = Some(cells?).filter(|cells| cells.len() == count);
    Ok(cells.ok_or(format!(
        "it does not have the {count} cells that its size calls for"
    ))?)
}

fn unpacked(data: &Element, count: usize) -> Result<Vec<u32>, Cause> {
    let packed = BASE64_STANDARD.decode(data.text.replace(char::is_whitespace, ""))?;
    let unpacker: Box<dyn Read> = match data.word("compression") {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        "zstd" => Box::new(StreamingDecoder::new(&packed[..])?),
        other => return Err(format!("the compression {} is unknown", quoted(other)).into()),
    };
    let mut bytes = Vec::new();
    // One cell too many is enough to refuse it.
    (unpacker.take(4 * (count as u64 + 1))).read_to_end(&mut bytes)?;
    let (cells, _) = bytes.as_chunks();
    Ok(cells.iter().copied().map(u32::from_le_bytes).collect())
}
