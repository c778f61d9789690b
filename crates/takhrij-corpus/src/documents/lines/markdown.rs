//! What Markdown adds to plain text: headings, the addresses of links, and footnotes.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use rustc_hash::FxHashMap;
use takhrij_messages::{Locale, say};
use takhrij_text::input::FILLER;

use super::Line;
use crate::documents::Position;

/// A longer line is plain text: the parser's tree can take fifty times its size.
const LONGEST_LINE: usize = 1 << 20;

/// The line and byte at which each footnote is called, by its name.
pub(super) type Calls = FxHashMap<String, (usize, usize)>;

/// Each line is parsed alone and unindented, since most files are plain text, in which an indent
/// starts no code and a rule makes no heading of the line above it.
pub(super) fn read(lines: &mut [Line], locale: Locale) -> Calls {
    let footnote = |name: &str| say!(locale, position_note["footnote"], name);
    let mut calls = Calls::default();
    for (number, line) in lines.iter_mut().enumerate() {
        if !line.text.contains(['#', '[']) || line.text.len() > LONGEST_LINE {
            continue;
        }
        let text = std::mem::take(&mut line.text);
        let mut rest = text.trim_start();
        line.text += &text[..text.len() - rest.len()];
        // A backtick is most often the ayn of a name.
        let source = rest.replace('`', "'");
        let mut last_end = 0;
        let parser = Parser::new_ext(&source, Options::ENABLE_OLD_FOOTNOTES);
        for (event, span) in parser.into_offset_iter() {
            let find = |from: usize, sign| Some(from + source.get(from..span.end)?.find(sign)?);
            let hidden = match &event {
                Event::End(TagEnd::Heading(level)) if text.starts_with('#') => {
                    line.heading = Some(*level as u8).filter(|_| text.contains(' '));
                    None
                }
                Event::End(TagEnd::Link | TagEnd::Image) => {
                    find(last_end, "](").map(|at| at + 1..span.end)
                }
                Event::Start(Tag::FootnoteDefinition(name)) if span.start == 0 => {
                    line.opens = Some(Position::Note(footnote(name), None));
                    find(0, "]:").map(|at| 0..at + 2)
                }
                Event::FootnoteReference(_) => Some(span.clone()),
                _ => None,
            };
            last_end = if matches!(event, Event::Start(_)) { span.start } else { span.end };
            let done = source.len() - rest.len();
            let Some(hidden) = hidden.filter(|hidden| hidden.start >= done) else { continue };
            line.text += &rest[..hidden.start - done];
            if let Event::FootnoteReference(name) = event {
                calls.entry(footnote(&name)).or_insert((number, line.text.len()));
            }
            rest = &rest[hidden.end - done..];
            line.text.extend(source[hidden].chars().map(|_| FILLER));
        }
        line.text += rest;
    }
    calls
}

/// Adds the notes of plain text: `[1]` after some words, and a later line that opens with it.
pub(super) fn plain_notes(lines: &mut [Line], calls: &mut Calls, locale: Locale) {
    let number = |text: &str| {
        let digits = text.strip_prefix('[')?.bytes().take(4).take_while(u8::is_ascii_digit).count();
        (digits > 0 && text[1 + digits..].starts_with(']')).then(|| text[..digits + 2].to_owned())
    };
    if !calls.is_empty() {
        return;
    }
    // From the end, so that a note is known before its call.
    let mut notes: FxHashMap<String, usize> = FxHashMap::default();
    for at in (0..lines.len()).rev() {
        if let Some(mark) = number(&lines[at].text) {
            notes.insert(mark, at);
            continue;
        }
        let mut from = 0;
        while let Some(start) =
            lines[at].text[from..].find('[').map(|own| from + own).filter(|_| !notes.is_empty())
        {
            from = start + 1;
            let Some((mark, note)) =
                number(&lines[at].text[start..]).and_then(|mark| notes.remove_entry(&mark))
            else {
                continue;
            };
            let name = say!(locale, position_note["footnote"], name = &mark[1..mark.len() - 1]);
            lines[at].blank(start..start + mark.len());
            lines[note].blank(0..mark.len());
            lines[note].opens = Some(Position::Note(name.clone(), None));
            calls.insert(name, (at, start));
            from = start;
        }
    }
}
