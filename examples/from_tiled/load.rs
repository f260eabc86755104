//! Loading a map.
//!
//! `tiled` panics on a layer with too few cells, takes a tile of no tileset for an empty cell, and
//! needs a C library for zstd. So each layer is decoded and checked here, and handed on as CSV.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::read::{GzDecoder, ZlibDecoder};
use roxmltree::{Document, Node, ParsingOptions};
use ruzstd::decoding::StreamingDecoder;

use crate::error::Error;

const MOST_BYTES: u64 = 16 * 1024 * 1024;
/// The bits of a cell that say how its tile is flipped.
const FLIPS: u32 = 0xe000_0000;

pub fn map(path: &Path) -> Result<tiled::Map, Error> {
    let text = with_checked_layers(&read(path)?)?;
    let reader = |file: &Path| {
        let text = if file == path {
            text.clone()
        } else {
            read(file)?
        };
        Ok::<_, Error>(Cursor::new(text))
    };
    Ok(tiled::Loader::with_reader(reader).load_tmx_map(path)?)
}

fn read(path: &Path) -> Result<String, Error> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MOST_BYTES {
        return Err(Error::TooLarge);
    }
    let text = io::read_to_string(file.take(MOST_BYTES))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

fn with_checked_layers(text: &str) -> Result<String, Error> {
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(text, options)?;
    let map = document.root_element();
    match (map.attribute("infinite"), map.attribute("orientation")) {
        (Some("1"), _) => return Err(Error::Infinite),
        (_, Some(other)) if other != "orthogonal" => {
            return Err(Error::NotOrthogonal(other.into()));
        }
        _ => {}
    }
    let tilesets = map.children().filter(|node| node.has_tag_name("tileset"));
    let first_tile = tilesets
        .filter_map(|tileset| number(tileset, "firstgid"))
        .min();
    let (mut checked, mut copied) = (String::new(), 0);
    for layer in map.descendants().filter(|node| node.has_tag_name("layer")) {
        let place = format!("layer {:?}", layer.attribute("name").unwrap_or_default());
        let data = layer.children().find(|node| node.has_tag_name("data"));
        let data = data.ok_or_else(|| Error::at(&place, "it has no cells"))?;
        let csv = csv(data, cell_count(layer)?, first_tile.unwrap_or(u32::MAX))
            .map_err(|cause| Error::at(&place, cause))?;
        checked += text.get(copied..data.range().start).unwrap_or_default();
        checked.extend([r#"<data encoding="csv">"#, &csv, "</data>"]);
        copied = data.range().end;
    }
    Ok(checked + &text[copied..])
}

fn number(node: Node<'_, '_>, attribute: &str) -> Option<u32> {
    node.attribute(attribute)?.parse().ok()
}

fn cell_count(layer: Node<'_, '_>) -> Result<u32, Error> {
    match (number(layer, "width"), number(layer, "height")) {
        (Some(width @ 1..=4096), Some(height @ 1..=1024)) => Ok(width * height),
        _ => Err(Error::Size),
    }
}

type Cause = Box<dyn std::error::Error>;

fn csv(data: Node<'_, '_>, count: u32, first_tile: u32) -> Result<String, Cause> {
    let cells = cells(data, count)?;
    if cells.len() != count as usize {
        return Err(format!("it does not have the {count} cells that its size calls for").into());
    }
    let mut tiles = cells.iter().map(|cell| cell & !FLIPS);
    if let Some(tile) = tiles.find(|tile| (1..first_tile).contains(tile)) {
        return Err(format!("no tileset has its tile {tile}").into());
    }
    let separated = cells
        .iter()
        .map(u32::to_string)
        .reduce(|all, cell| all + "," + &cell);
    Ok(separated.unwrap_or_default())
}

fn cells(data: Node<'_, '_>, count: u32) -> Result<Vec<u32>, Cause> {
    let text = data.text().unwrap_or_default();
    let parse = |cell: &str| {
        cell.trim()
            .parse()
            .map_err(|_| format!("{cell:?} is no cell").into())
    };
    match data.attribute("encoding") {
        Some("csv") => text.split(',').map(parse).collect(),
        Some("base64") => {
            let packed = BASE64_STANDARD.decode(text.replace(char::is_whitespace, ""))?;
            let mut bytes = Vec::new();
            // One cell too many is enough to refuse it.
            (unpacker(data.attribute("compression"), &packed)?.take(4 * u64::from(count + 1)))
                .read_to_end(&mut bytes)?;
            Ok(bytes
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(u32::from_le_bytes)
                .collect())
        }
        Some(other) => Err(format!("the encoding {other:?} is unknown").into()),
        None => {
            let tiles = data.children().filter(Node::is_element);
            tiles
                .map(|tile| parse(tile.attribute("gid").unwrap_or("0")))
                .collect()
        }
    }
}

fn unpacker<'a>(compression: Option<&str>, packed: &'a [u8]) -> Result<Box<dyn Read + 'a>, Cause> {
    Ok(match compression.unwrap_or_default() {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed)?),
        other => return Err(format!("the compression {other:?} is unknown").into()),
    })
}
