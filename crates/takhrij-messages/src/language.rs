//! The languages, and their files.

use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

use crate::links::link;

/// A language of the pages.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English, which is also the language of the terminal and of JSON.
    #[default]
    English,
    /// Arabic.
    Arabic,
}

/// Each language's code, its messages and its notes, in the order of the enum.
const FILES: [[&str; 3]; Language::ALL.len()] = [
    ["en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl")), ""],
    ["ar", include_str!(concat!(env!("OUT_DIR"), "/ar.ftl")), include_str!("../data/ar-notes.txt")],
];

/// In words.
const LONGEST_PART: usize = 12;

/// A language's files, parsed when they are first needed.
struct Parsed {
    messages: FluentBundle<FluentResource>,
    notes: HashMap<&'static str, &'static str>,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Arabic];

    /// The language with this ISO 639-1 code.
    pub fn by_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    /// Its ISO 639-1 code.
    pub fn code(self) -> &'static str {
        FILES[self as usize][0]
    }

    /// Whether it is written in Arabic letters, from right to left.
    pub fn has_arabic_script(self) -> bool {
        self == Self::Arabic
    }

    /// Its translation of some English from a data file, if it has one.
    pub fn note(self, english: &str) -> Option<&'static str> {
        self.parsed().notes.get(english).copied()
    }

    /// As [`Self::note`], or else put together from the notes of all its parts: a data set runs
    /// grades, titles and numbers together. `None` if any word has no note.
    pub fn note_in_parts(self, english: &str) -> Option<String> {
        if let Some(whole) = self.note(english) {
            return Some(whole.into());
        }
        let (mut said, mut rest) = (String::new(), english);
        while let Some(start) = rest.find(|c: char| c.is_ascii_alphabetic()) {
            said += &rest[..start].replace(',', "،");
            rest = &rest[start..];
            let ends = rest.match_indices([' ', ',', ')']).map(|(at, _)| at).chain([rest.len()]);
            let parts =
                ends.take(LONGEST_PART).filter_map(|end| Some((end, self.note(&rest[..end])?)));
            let (end, part) = parts.last()?;
            said += part;
            rest = &rest[end..];
        }
        (!said.is_empty()).then(|| said + rest)
    }

    pub(crate) fn file(self) -> &'static str {
        FILES[self as usize][1]
    }

    pub(crate) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        &self.parsed().messages
    }

    /// The tests see to it that nothing here fails.
    fn parsed(self) -> &'static Parsed {
        static PARSED: [OnceLock<Parsed>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        PARSED[self as usize].get_or_init(|| {
            let mut messages = FluentBundle::new_concurrent(Vec::from_iter(self.code().parse()));
            // Fluent would isolate every argument, on a terminal too.
            messages.set_use_isolating(false);
            let _ = messages.add_function("LINK", |arguments, _| {
                let text = |at: usize| match arguments.get(at) {
                    Some(FluentValue::String(text)) => &**text,
                    _ => "",
                };
                link(text(0), text(1), text(2)).into()
            });
            // Arabic goes by a count's last two digits, which Fluent's plural rules overlook.
            let _ = messages.add_function("COUNTED", |arguments, _| match arguments {
                [FluentValue::Number(count)] if count.value % 100.0 >= 3.0 => {
                    (count.value % 100.0).into()
                }
                _ => arguments.first().cloned().unwrap_or(FluentValue::None),
            });
            let file = FluentResource::try_new(self.file().to_owned());
            messages.add_resource_overriding(file.unwrap_or_else(|(partly, _)| partly));

            let lines = FILES[self as usize][2].lines();
            let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
            Parsed { messages, notes: lines.clone().zip(lines.skip(1)).step_by(2).collect() }
        })
    }
}
