//! Ties a live type to the form in which it is stored.

/// Converts both ways between two types with the same fields, or the same variants. One that
/// only the live type has is a compile error here, so that new state cannot be forgotten.
macro_rules! mirror {
    ($kind:ident $live:ty => $form:ty { $($parts:tt)+ }) => {
        mirror!(@$kind $live, $form, $($parts)+);
        mirror!(@$kind $form, $live, $($parts)+);
    };
    (@struct $from:ty, $to:ty, $($field:tt),+ $(,)?) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                Self { $($field: value.$field.into()),+ }
            }
        }
    };
    (@enum $from:ty, $to:ty, $($variant:ident $(($item:ident))? $({ $($field:ident),+ })?),+ $(,)?) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                type Source = $from;
                match value {$(
                    Source::$variant $(($item))? $({ $($field),+ })? =>
                        Self::$variant $(($item.into()))? $({ $($field: $field.into()),+ })?,
                )+}
            }
        }
    };
}
pub(super) use mirror;

/// Serialises each type as its form, and reads it through `TryFrom`, which may refuse it.
/// A form that is `versioned` goes in an envelope with the number of its version.
macro_rules! stored_as {
    (versioned $live:ty => $form:ty) => {
        stored_as!(@ $live, $form, crate::stored::write, crate::stored::read);
    };
    (@ $live:ty, $form:ty, $write:path, $read:path) => {
        impl serde::Serialize for $live {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $write(&<$form>::from(self.clone()), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $live {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let form: $form = $read(deserializer)?;
                Self::try_from(form).map_err(serde::de::Error::custom)
            }
        }
    };
    ($($live:ty => $form:ty),+ $(,)?) => {$(
        stored_as!(@ $live, $form, serde::Serialize::serialize, serde::Deserialize::deserialize);
    )+};
}
pub(super) use stored_as;

/// A list, with each item converted.
pub(super) fn each<T: Into<U>, U>(items: Vec<T>) -> Vec<U> {
    items.into_iter().map(Into::into).collect()
}
