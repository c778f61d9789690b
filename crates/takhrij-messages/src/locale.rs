//! Putting a message into a language.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use crate::language::Language;
use crate::links::{is_control, is_link_mark, pieces};
use crate::message::Message;

/// Who reads a message, and in which language. The default is English at a terminal.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Locale {
    /// The reader's language.
    pub language: Language,
    reader: Reader,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Reader {
    #[default]
    Terminal,
    Api,
    Page,
    File,
}

impl Locale {
    /// A program that asks over HTTP or MCP. It reads what a terminal does, but has no flags.
    pub const API: Self = Self { language: Language::English, reader: Reader::Api };

    /// A visitor to a web page, who is never told to run a command.
    pub const fn page(language: Language) -> Self {
        Self { language, reader: Reader::Page }
    }

    /// The same visitor, reading a file or the clipboard: it has no links and no marks of direction.
    pub const fn file(language: Language) -> Self {
        Self { language, reader: Reader::File }
    }

    /// The message in words. On a page they may have links, which [`pieces`](crate::pieces) finds.
    pub fn say(self, message: &Message) -> String {
        let is_arabic = self.language.has_arabic_script();
        match message {
            Message::Nothing => String::new(),
            Message::Entry(id, arguments) => self.entry(id, arguments).unwrap_or((*id).into()),
            Message::Text(text) => self.text(text),
            Message::Note(text) => {
                self.language.note_in_parts(text).unwrap_or_else(|| self.text(text))
            }
            Message::Worded(text) => text.clone(),
            Message::Number(number) => number.to_string(),
            Message::Name(latin, arabic) if latin.is_empty() || is_arabic && !arabic.is_empty() => {
                arabic.replace(is_control, "")
            }
            Message::Name(latin, _) => self.text(latin),
            Message::Joined(parts, separator) => self.say_each(parts).join(&self.say(separator)),
        }
    }

    /// Those of the messages that say something, each in words.
    pub fn say_each<'a>(self, messages: impl IntoIterator<Item = &'a Message>) -> Vec<String> {
        messages.into_iter().map(|one| self.say(one)).filter(|said| !said.is_empty()).collect()
    }

    /// Isolates keep words of the other direction from turning a sentence around. Digits need none.
    fn text(self, text: &str) -> String {
        let is_arabic = |c: char| matches!(c, '\u{600}'..='\u{8FF}' | '\u{FB50}'..='\u{FEFC}');
        let mut letters = text.chars().filter(|c| !c.is_numeric() && !c.is_whitespace());
        let may_turn = letters.any(|c| is_arabic(c) != self.language.has_arabic_script());
        match self.reader {
            Reader::Page if may_turn => format!("\u{2068}{}\u{2069}", text.replace(is_control, "")),
            Reader::Page => text.replace(is_control, ""),
            _ => text.replace(is_link_mark, ""),
        }
    }

    fn entry(self, id: &str, arguments: &[(&'static str, Message)]) -> Option<String> {
        let bundle = self.language.bundle();
        let entry = bundle.get_message(id)?;
        let variants: &[&str] = match self.reader {
            Reader::Terminal => &["terminal"],
            Reader::Api => &["api", "terminal"],
            Reader::Page | Reader::File => &[],
        };
        let variant = variants.iter().find_map(|name| entry.get_attribute(name));
        let pattern = variant.map(|variant| variant.value()).or(entry.value())?;
        let value = |argument: &Message| match argument {
            Message::Number(number) => FluentValue::from(*number),
            Message::Nothing => "none".into(),
            other => self.say(other).into(),
        };
        let values: FluentArgs = arguments.iter().map(|(name, one)| (*name, value(one))).collect();
        let said = bundle.format_pattern(pattern, Some(&values), &mut Vec::new());
        let labels = || pieces(&said).map(|piece| piece.0).collect();
        Some(if self.reader == Reader::Page { said.to_string() } else { labels() })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Locale::default().say(self))
    }
}
