//! Invariants of saving and loading.

use kata_games::zombie::Game;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::random_games::{any_game, any_moves, play};

/// A change that someone might make to one value of a saved game.
#[derive(Debug, Clone)]
enum Edit {
    Replace(Value),
    CopyFrom(Index),
    RemoveItem(Index),
    RepeatItem(Index),
    SwapItems(Index, Index),
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let values = json!([
        0,
        1,
        2,
        5,
        255,
        u32::MAX,
        -1,
        true,
        false,
        "",
        "Ana",
        "Zoe",
        "Katana",
        "Red",
        []
    ]);
    prop_oneof![
        select(values.as_array().unwrap().clone()).prop_map(Edit::Replace),
        any::<Index>().prop_map(Edit::CopyFrom),
        any::<Index>().prop_map(Edit::RemoveItem),
        any::<Index>().prop_map(Edit::RepeatItem),
        any::<(Index, Index)>().prop_map(|(first, second)| Edit::SwapItems(first, second)),
    ]
}

impl Edit {
    /// Makes the edit at one of the places where it keeps the saved game's shape, if there is one.
    fn make(&self, saved: &mut Value, place: Index) {
        let mut paths = paths_in(saved, "");
        paths.retain(|path| self.suits(saved.pointer(path).unwrap()));
        if paths.is_empty() {
            return;
        }
        let replacement = match self {
            Self::Replace(value) => Some(value.clone()),
            Self::CopyFrom(source) => saved.pointer(source.get::<String>(&paths)).cloned(),
            _ => None,
        };
        match (
            self,
            saved.pointer_mut(place.get::<String>(&paths)).unwrap(),
        ) {
            (Self::RemoveItem(item), Value::Array(list)) => {
                drop(list.remove(item.index(list.len())));
            }
            (Self::RepeatItem(item), Value::Array(list)) => list.push(item.get(list).clone()),
            (Self::SwapItems(first, second), Value::Array(list)) => {
                let length = list.len();
                list.swap(first.index(length), second.index(length));
            }
            (_, value) => *value = replacement.unwrap(),
        }
    }

    fn suits(&self, value: &Value) -> bool {
        match self {
            Self::Replace(new) => std::mem::discriminant(new) == std::mem::discriminant(value),
            Self::CopyFrom(_) => value.is_string(),
            _ => value.as_array().is_some_and(|list| !list.is_empty()),
        }
    }
}

/// The JSON pointers to a value and to all that it holds.
fn paths_in(value: &Value, path: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..)
            .map(|index: usize| index.to_string())
            .zip(items)
            .collect(),
        Value::Object(fields) => fields.keys().cloned().zip(fields.values()).collect(),
        _ => Vec::new(),
    };
    let below = children
        .into_iter()
        .flat_map(|(key, child)| paths_in(child, &format!("{path}/{key}")));
    below.chain([path.to_owned()]).collect()
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn an_edited_game_is_refused_or_loads_as_written_and_plays_on(
        game in any_game(),
        edits in vec((any_edit(), any::<Index>()), 4),
        moves in any_moves(),
    ) {
        for (edit, place) in edits {
            let mut saved = serde_json::to_value(&game).unwrap();
            edit.make(&mut saved, place);

            if let Ok(mut loaded) = serde_json::from_str::<Game>(&saved.to_string()) {
                prop_assert_eq!(serde_json::to_value(&loaded).unwrap(), saved);
                play(&mut loaded, &moves);
            }
        }
    }

    #[test]
    fn a_game_with_a_damaged_byte_is_refused_or_plays_on_and_saves_again(
        game in any_game(),
        damage in vec(any::<(Index, u8)>(), 8),
        moves in any_moves(),
    ) {
        for (place, byte) in damage {
            let mut bytes = postcard::to_stdvec(&game).unwrap();
            *place.get_mut(&mut bytes) = byte;

            if let Ok(mut loaded) = postcard::from_bytes::<Game>(&bytes) {
                play(&mut loaded, &moves);
                let saved_again = postcard::to_stdvec(&loaded).unwrap();
                prop_assert_eq!(postcard::from_bytes(&saved_again), Ok(loaded));
            }
        }
    }
}
