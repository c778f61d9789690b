//! The sentences of `takhrij`, from one [Fluent](https://projectfluent.org) file a language in `data/`.
//!
//! Code builds a [`Message`] with [`msg!`], and a [`Locale`] words it. This crate serves the other
//! crates of `takhrij`, and its messages may change in any release.
//!
//! ```
//! use takhrij_messages::{Language, Locale, msg};
//!
//! let works = msg!(works, count = 2_usize);
//! assert_eq!(works.to_string(), "2 works");
//! assert_eq!(Locale::page(Language::Arabic).say(&works), "كتابان");
//! ```

mod language;
mod links;
mod locale;
mod message;
#[cfg(test)]
mod outline;
#[cfg(test)]
mod tests;

pub use language::Language;
pub use links::{Piece, pieces};
pub use locale::Locale;
pub use message::{Message, choice, json_name};

#[doc(hidden)]
#[allow(missing_docs, non_camel_case_types)]
pub mod ids {
    include!(concat!(env!("OUT_DIR"), "/ids.rs"));
}

/// The message with this id. It compiles only with the very arguments that `data/en` gives it.
///
/// An argument is `name = value`, or the name alone of a variable. `id[value]` is short for
/// `id, of = choice(value)`, and picks the wording for one value of an enum.
#[macro_export]
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident[$of:expr] $($rest:tt)*) => { $crate::msg!($id, of = $crate::choice($of) $($rest)*) };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::ids::$id { $($name: ()),* };
        $crate::Message::Entry(stringify!($id), vec![
            $((stringify!($name), $crate::Message::from($crate::msg!(@value $name $($value)?)))),*
        ])
    }};
}

/// A [`msg!`] in words, as the [`Locale`] that comes first says it.
#[macro_export]
macro_rules! say {
    ($locale:expr, $($message:tt)+) => { $locale.say(&$crate::msg!($($message)+)) };
}
