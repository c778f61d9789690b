//! What is to be said, before it is put into a language.

use serde::Serialize;

/// A sentence or a part of one, in no language yet. Its `Display` is the English of the terminal.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Message {
    /// It says nothing, and as an argument it selects the variant `none`.
    #[default]
    Nothing,
    /// An entry of the Fluent files, with its arguments.
    Entry(&'static str, Vec<(&'static str, Message)>),
    /// Words from outside, such as a user's. They never become a link.
    Text(String),
    /// English from a data file, such as a note of the catalog. A language's notes may translate it.
    Note(String),
    /// What the reader's locale has worded already, or the key of a variant.
    Worded(String),
    /// A number, which can select a plural.
    Number(u64),
    /// A name in Latin and in Arabic letters. Either may be empty.
    Name(String, String),
    /// Parts with a separator between those that say something.
    Joined(Vec<Message>, Box<Message>),
}

impl Message {
    /// A [`Self::Note`].
    pub fn note(english: &str) -> Self {
        Self::Note(english.into())
    }

    /// A name that has a Latin and an Arabic form.
    pub fn name(latin: &str, arabic: &str) -> Self {
        Self::Name(latin.into(), arabic.into())
    }

    /// The parts with `separator` between them.
    pub fn joined(parts: impl IntoIterator<Item: Into<Self>>, separator: Self) -> Self {
        let parts = parts.into_iter().map(Into::into).filter(|part| *part != Self::Nothing);
        match parts.collect::<Vec<_>>() {
            parts if parts.is_empty() => Self::Nothing,
            parts => Self::Joined(parts, separator.into()),
        }
    }

    /// The parts with commas between them.
    pub fn list(parts: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::joined(parts, crate::msg!(comma))
    }

    /// The sentences, one after another.
    pub fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, Self::Worded(" ".into()))
    }

    /// This sentence, and then another if there is one.
    #[must_use]
    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::sentences([self, next.into()])
    }

    /// This message if `condition` holds, and else nothing.
    #[must_use]
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::Nothing }
    }
}

/// The name that an enum's value has in JSON, or `none`.
pub fn json_name(value: impl Serialize) -> String {
    serde_json::to_value(value).unwrap_or_default().as_str().unwrap_or("none").to_owned()
}

/// An argument that selects the variant with the value's [`json_name`].
pub fn choice(value: impl Serialize) -> Message {
    Message::Worded(json_name(value).replace(crate::links::is_control, ""))
}

macro_rules! from {
    ($($kind:ty),+ => |$value:ident| $message:expr) => {
        $(impl From<$kind> for Message {
            fn from($value: $kind) -> Self {
                $message
            }
        })+
    };
}

from!(&str, &String => |text| Self::Text(text.into()));
from!(String => |text| Self::Text(text));
from!(u32, u64, usize => |number| Self::Number(number as u64));
from!(bool => |holds| Self::Worded(if holds { "yes" } else { "no" }.into()));

impl<T: Into<Message>> From<Option<T>> for Message {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}
