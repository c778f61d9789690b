//! Web pages.

mod notes;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer, naive_next_state};
use rustc_hash::FxHashMap;
use takhrij_messages::{Locale, say};
use takhrij_text::input::FILLER;

use super::{Document, Format, Limit, Position, Result, lines};
use notes::Key;
pub(crate) use notes::Notes;

const BLOCKS: &str = "address article aside blockquote body br button caption dd details div dl dt \
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol option p pre section \
    summary table td th title tr ul";
/// Their content is not read on the page.
pub(crate) const HIDDEN: [&str; 6] = ["script", "style", "svg", "template", "noscript", "iframe"];

pub(crate) fn is_block(name: &str) -> bool {
    BLOCKS.split(' ').any(|block| block == name)
}

pub(crate) fn is_page(text: &str) -> bool {
    let start: String = text.trim_start().chars().take(14).collect();
    ["<!doctype html", "<html"].iter().any(|tag| start.to_ascii_lowercase().starts_with(tag))
}

/// The tokens of HTML or XHTML, in which `<title/>` and `<script/>` are whole elements.
pub(crate) fn tokens(source: &str) -> impl Iterator<Item = Token<usize>> {
    let mut tokenizer =
        Tokenizer::new_with_emitter(source, DefaultEmitter::<usize>::new_with_span());
    std::iter::from_fn(move || {
        let Ok(token) = tokenizer.next()?;
        if let Token::StartTag(tag) = &token {
            naive_next_state(&tag.name)
                .filter(|_| !tag.self_closing)
                .into_iter()
                .for_each(|state| tokenizer.set_state(state));
        }
        Some(match token {
            // HTML has no CDATA, and takes it for a comment.
            Token::Comment(mut text) if text.starts_with(b"[CDATA[") && text.ends_with(b"]]") => {
                text.value = text[7..text.len() - 2].to_vec().into();
                (text.span.start, text.span.end) =
                    (text.span.start + 9, text.span.end.saturating_sub(3));
                Token::String(text)
            }
            token => token,
        })
    })
}

/// Empty if the `tag` lacks it.
pub(crate) fn attribute(tag: &StartTag<usize>, key: &str) -> String {
    let value = tag.attributes.get(key.as_bytes());
    value.map(|value| String::from_utf8_lossy(value).into_owned()).unwrap_or_default()
}

/// The notes of a page that stands alone.
pub(crate) fn notes(source: &str) -> Result<Notes> {
    Limit::Tags.check(source)?;
    Ok(Notes::of(&[("", source)]).pop().unwrap_or_default())
}

pub(super) fn read(source: &str, locale: Locale) -> Result<Document> {
    let own = notes(source)?;
    let Page { mut document, calls, notes } = Page::read(source, &own, locale)?;
    // Of several calls of a note, the first is kept.
    let calls = own.calls.iter().zip(calls).rev().map(|((_, mark, key), byte)| (key, (mark, byte)));
    let calls: FxHashMap<_, _> = calls.collect();
    for (paragraph, note) in document.paragraphs.iter_mut().zip(notes) {
        let Some(key) = note else { continue };
        let (name, byte) = calls.get(key).map(|&(mark, byte)| (mark.clone(), byte)).unzip();
        paragraph.position = Position::Note(say!(locale, position_note["footnote"], name), byte);
    }
    Ok(document)
}

/// A page whose notes are not yet joined to their calls.
pub(super) struct Page<'a> {
    pub(super) document: Document,
    /// The byte of the text at which each call stands.
    pub(super) calls: Vec<usize>,
    /// The note that each paragraph is in.
    pub(super) notes: Vec<Option<&'a Key>>,
}

impl<'a> Page<'a> {
    pub(super) fn read(source: &str, own: &'a Notes, locale: Locale) -> Result<Self> {
        let document = words(source, own, locale)?;
        let calls = moved(own.calls.iter().map(|call| call.0), source, &document.text);
        let ends = moved(
            own.notes.iter().flat_map(|(span, _)| [span.start, span.end]),
            source,
            &document.text,
        );
        let note = |span: &std::ops::Range<usize>| {
            let passed = ends.partition_point(|&end| end < span.start);
            (passed % 2 == 1 && span.end <= ends[passed]).then(|| &own.notes[passed / 2].1)
        };
        let notes = document.paragraphs.iter().map(|paragraph| note(&paragraph.span)).collect();
        Ok(Self { document, calls, notes })
    }
}

/// The bytes of `text` for rising `bytes` of its `source`, which has as many code points.
fn moved(bytes: impl Iterator<Item = usize>, source: &str, text: &str) -> Vec<usize> {
    let mut pairs = source.char_indices().zip(text.char_indices()).peekable();
    let own = |byte: usize| {
        while pairs.next_if(|((at, _), _)| *at < byte).is_some() {}
        pairs.peek().map_or(text.len(), |(_, (at, _))| *at)
    };
    bytes.map(own).collect()
}

fn words(source: &str, notes: &Notes, locale: Locale) -> Result<Document> {
    let mut text = String::with_capacity(source.len());
    // The level of each line of `text`, where it is a heading.
    let (mut levels, mut level) = (vec![None], None);
    let (mut done, mut hidden, mut quoted, mut verbatim) = (0, None, 0usize, false);
    let mut write = |end: usize, instead: Option<&str>, verbatim: bool, level: Option<u8>| {
        let Some(passed) = source.get(done..end) else { return };
        let mut instead = instead.map(|instead| instead.chars().chain(std::iter::repeat(FILLER)));
        for c in passed.chars() {
            let spaced = if c == '\r' || c == '\n' && !verbatim { ' ' } else { c };
            let c = instead.as_mut().and_then(Iterator::next).unwrap_or(spaced);
            levels.extend((c == '\n').then_some(level));
            text.push(c);
        }
        done = end;
    };
    for token in tokens(source) {
        let (name, span, opens) = match &token {
            Token::StartTag(tag) => (&tag.name, tag.span, true),
            Token::EndTag(tag) => (&tag.name, tag.span, false),
            Token::String(words) if hidden.is_none() && !notes.is_mark(words.span.start) => {
                write(words.span.start, Some(""), verbatim, level);
                write(words.span.end, None, verbatim, level);
                continue;
            }
            _ => continue,
        };
        let name = String::from_utf8_lossy(name);
        let is_empty = matches!(&token, Token::StartTag(tag) if tag.self_closing);
        match (&name[..], hidden) {
            (name, Some(open)) if name == open && !opens => hidden = None,
            (_, Some(_)) => continue,
            ("blockquote", _) => quoted = if opens { quoted + 1 } else { quoted.saturating_sub(1) },
            ("pre", _) => verbatim = opens,
            ("h1" | "h2" | "h3" | "h4" | "h5" | "h6", _) => {
                level = name[1..].parse().ok().filter(|_| opens)
            }
            (name, _) => hidden = HIDDEN.into_iter().find(|&own| own == name && opens && !is_empty),
        }
        // As Markdown has them, which is how quotations are looked for.
        let instead = match &name[..] {
            "q" => {
                if opens {
                    "“"
                } else {
                    "”"
                }
            }
            name if !is_block(name) => "",
            _ if quoted > 0 => "\n> ",
            _ => "\n",
        };
        write(span.start, Some(""), verbatim, level);
        write(span.end, Some(instead), verbatim, level);
    }
    write(source.len(), Some(""), verbatim, level);

    let mut document = lines::numbered(Format::Html, source, locale);
    let mut lines = lines::repaired(&text, &mut document)?;
    if lines.len().abs_diff(levels.len()) <= 1 {
        lines.iter_mut().zip(levels).for_each(|(line, level)| line.heading = level);
    }
    lines::join(lines, &mut document);
    Ok(document)
}
