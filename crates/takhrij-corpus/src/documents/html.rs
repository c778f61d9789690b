//! Web pages.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use takhrij_messages::Locale;
use takhrij_text::input::FILLER;

use super::{Document, Format, Result, lines};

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

pub(super) fn read(source: &str, locale: Locale) -> Result<Document> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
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
    for Ok(token) in Tokenizer::new_with_emitter(source, emitter) {
        let (name, span, opens) = match &token {
            Token::StartTag(tag) => (&tag.name, tag.span, true),
            Token::EndTag(tag) => (&tag.name, tag.span, false),
            Token::String(words) if hidden.is_none() => {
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
