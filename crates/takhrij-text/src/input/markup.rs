//! HTML tags and entities, JSON escapes, and a terminal's colour codes.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::push_padded;
use crate::data;

const FILE: &str = include_str!("../../data/markup.txt");
const STARTS: [char; 4] = ['<', '&', '\\', '\u{1B}'];
const LONGEST_TAG: usize = 2000;
const LONGEST_ENTITY: usize = 34;

/// What some markup stands for, and its length in bytes.
type Replacement = Option<(String, usize)>;

pub(super) fn strip(text: String) -> String {
    if !text.contains(STARTS) {
        return text;
    }
    let mut tags = Tags::new(&text);
    let mut stripped = String::with_capacity(text.len());
    let mut at = 0;
    while let Some(plain) = text[at..].find(STARTS) {
        stripped.push_str(&text[at..at + plain]);
        at += plain;
        let rest = &text[at..];
        let found = match rest.as_bytes()[0] {
            b'<' => tags.read(at),
            b'&' => entity(rest),
            b'\\' => escape(rest),
            _ => colour_code(rest),
        };
        let (new, length) = found.unwrap_or_else(|| (rest[..1].to_owned(), 1));
        push_padded(&mut stripped, &new, rest[..length].chars().count());
        at += length;
    }
    stripped + &text[at..]
}

struct Tags {
    lower: String,
    elements: Vec<(&'static str, &'static str)>,
    /// Closings that the rest of the text lacks. Looking again would take quadratic time.
    missing: Vec<String>,
}

impl Tags {
    fn new(text: &str) -> Self {
        let of =
            |kind| data::section(FILE, kind).flat_map(|l| l.split(' ')).map(move |n| (n, kind));
        let elements = ["inline", "block", "hidden"].into_iter().flat_map(of).collect();
        Self { lower: text.to_ascii_lowercase(), elements, missing: Vec::new() }
    }

    fn read(&mut self, at: usize) -> Replacement {
        let rest = &self.lower[at + 1..];
        if rest.starts_with("!--") {
            return Some((String::new(), self.length_through(at, "-->".into())?));
        }
        // A tag is read by itself, so that a `<` of the writer's own swallows nothing after it.
        let end = rest.bytes().take(LONGEST_TAG).take_while(|&byte| byte != b'<').count();
        let source = &self.lower.as_bytes()[at..=at + end];
        let emitter = DefaultEmitter::<usize>::new_with_span();
        let mut tokens = Tokenizer::new_with_emitter(source, emitter).flatten();
        let (name, length, opens, has_words) = match tokens
            .find(|token| !matches!(token, Token::Error(_)))?
        {
            Token::StartTag(tag) => (tag.name, tag.span.end, true, !tag.attributes.is_empty()),
            Token::EndTag(tag) => (tag.name, tag.span.end, false, false),
            _ if rest.starts_with("!doctype") || rest.starts_with("?xml") => {
                return Some((String::new(), source.iter().position(|&byte| byte == b'>')? + 1));
            }
            _ => return None,
        };
        let &(name, kind) =
            self.elements.iter().find(|(known, _)| known.as_bytes() == &name[..])?;
        // "<a good deed>" is no link.
        if kind == "inline" && has_words && !source[..length].contains(&b'=') {
            return None;
        }
        let hides = kind == "hidden" && opens;
        let whole = hides.then(|| self.length_through(at, format!("</{name}>"))).flatten();
        Some((if kind == "inline" { "" } else { "\n" }.into(), whole.unwrap_or(length)))
    }

    /// The length from `at` to the end of the next `closing`.
    fn length_through(&mut self, at: usize, closing: String) -> Option<usize> {
        if self.missing.contains(&closing) {
            return None;
        }
        let length = self.lower[at..].find(&closing).map(|start| start + closing.len());
        self.missing.extend(length.is_none().then_some(closing));
        length
    }
}

fn entity(text: &str) -> Replacement {
    let end = |text: &str| Some(text.bytes().take(LONGEST_ENTITY).position(|b| b == b';')? + 1);
    let decoded = |name: &str| {
        let plain = name[..name.len() - 1].bytes().all(|b| b.is_ascii_alphanumeric() || b == b'#');
        let entity = format!("&{name}");
        let new = html_escape::decode_html_entities(&entity).into_owned();
        (plain && new != entity).then_some((new, entity.len()))
    };
    let once = |text: &str| decoded(&text[..end(text)?]);
    // Escaped twice, as in "&amp;quot;".
    let twice = text.strip_prefix("&amp;").and_then(once).map(|(new, length)| (new, length + 4));
    twice.or_else(|| once(&text[1..]))
}

fn colour_code(text: &str) -> Replacement {
    let code = text.strip_prefix("\u{1B}[")?;
    let length = code.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b';')).count();
    code[length..].starts_with('m').then(|| (String::new(), length + 3))
}

fn escape(text: &str) -> Replacement {
    let unit = |at: usize| {
        let digits = text.get(at..at + 6)?.strip_prefix("\\u")?;
        u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
    };
    match text.as_bytes().get(1)? {
        b'u' => {
            let c =
                char::decode_utf16([Some(unit(0)?), unit(6)].into_iter().flatten()).next()?.ok()?;
            Some((c.into(), 6 * c.len_utf16()))
        }
        b'n' => Some(("\n".into(), 2)),
        b'r' | b't' => Some((" ".into(), 2)),
        b'"' => Some(("\"".into(), 2)),
        _ => None,
    }
}
