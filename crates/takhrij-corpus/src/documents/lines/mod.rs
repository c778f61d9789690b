//! Files that are lines of text: prose, Markdown, subtitles, transcripts and chats.

mod chat;
mod markdown;
mod subtitles;
mod transcript;

use std::ops::Range;

use takhrij_messages::Locale;
use takhrij_text::input::{self, FILLER};

use super::{Document, Format, Limit, Paragraph, Position, Result};

/// Lines that a program wrapped are about this long.
const WRAPPED: Range<usize> = 40..125;

/// One line of a file, which readers may rewrite so long as it keeps its length in code points.
pub(super) struct Line {
    pub(super) text: String,
    /// What ended it.
    ending: &'static str,
    /// Whether the next line goes on with its sentence.
    pub(super) runs_on: bool,
    pub(super) heading: Option<u8>,
    /// Where it starts a paragraph, its position. Other lines continue the last one.
    pub(super) opens: Option<Position>,
}

impl Line {
    /// Takes `bytes` out of the reading.
    pub(super) fn blank(&mut self, bytes: Range<usize>) {
        let filler = FILLER.to_string().repeat(self.text[bytes.clone()].chars().count());
        self.text.replace_range(bytes, &filler);
    }

    pub(super) fn blank_all(&mut self) {
        self.blank(0..self.text.len());
    }

    /// Without the space, filler and direction marks at its ends.
    pub(super) fn bare(&self) -> &str {
        self.text.trim_matches(is_blank_character)
    }
}

fn is_blank_character(c: char) -> bool {
    c.is_whitespace() || matches!(c, FILLER | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}')
}

pub(super) fn split(mut text: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (line, rest) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
        let ending = ["\r\n", "\n", "\r"].into_iter().find(|end| rest.starts_with(end));
        let ending = ending.unwrap_or_default();
        let opens = Some(Position::Body);
        lines.push(Line { text: line.to_owned(), ending, runs_on: false, heading: None, opens });
        text = &rest[ending.len()..];
    }
    lines
}

/// A document with no text yet, that knows where the lines of `original` start.
pub(super) fn numbered(format: Format, original: &str, locale: Locale) -> Document {
    let mut document = Document::empty(format, locale);
    let mut chars = original.chars().enumerate().peekable();
    while let Some((at, c)) = chars.next() {
        if c == '\n' || c == '\r' && chars.peek().is_none_or(|next| next.1 != '\n') {
            document.lines.push((at + 1, document.lines.len() + 2));
        }
    }
    document
}

/// The lines of `text` once it is repaired. The `document` is told of the repairs.
pub(super) fn repaired(text: &str, document: &mut Document) -> Result<Vec<Line>> {
    let readable = input::repair(text)?;
    Limit::Lines.check(&readable.text)?;
    readable.repairs.iter().for_each(|repair| document.warn(repair.message()));
    Ok(split(&readable.text))
}

pub(super) fn read(text: &str, locale: Locale) -> Result<Document> {
    Limit::Lines.check(text)?;
    let mut document = numbered(Format::Text, text, locale);
    let mut lines = repaired(text, &mut document)?;
    let mut calls = markdown::Calls::default();
    if subtitles::read(&mut lines) {
        document.format = Format::Subtitles;
    } else if chat::read(&mut lines, locale) {
        document.format = Format::Chat;
    } else if transcript::read(&mut lines) {
        document.format = Format::Subtitles;
    } else {
        calls = markdown::read(&mut lines, locale);
        markdown::plain_notes(&mut lines, &mut calls, locale);
        unwrap(&mut lines);
    }
    let starts = join(lines, &mut document);
    for paragraph in &mut document.paragraphs {
        if let Position::Note(name, call) = &mut paragraph.position {
            *call = calls.get(name).map(|&(line, byte)| starts[line] + byte);
        }
    }
    Ok(document)
}

/// Joins the lines that were broken only to fit a width.
pub(super) fn unwrap(lines: &mut [Line]) {
    let width = |line: &Line| line.bare().chars().filter(|c| !is_mark(*c)).count();
    // Where no line is long, Arabic lines too may be wrapped: they have no capitals to show it.
    let widest = lines.iter().map(width).max().unwrap_or(0);
    let full = lines.iter().filter(|line| 4 * width(line) >= 3 * widest).count();
    let all_wrapped = WRAPPED.contains(&widest) && full >= 2;
    for at in 1..lines.len() {
        let (before, after) = lines.split_at_mut(at);
        let (line, next) = (&mut before[at - 1], &mut after[0]);
        let Some(first) = next.bare().chars().next() else { continue };
        let hyphened = line.bare().strip_suffix('-').is_some_and(|word| {
            word.ends_with(char::is_lowercase) && first.is_lowercase() && line.text.ends_with('-')
        });
        let fills = all_wrapped
            && 3 * width(line) >= 2 * widest
            && (first.is_alphabetic() || "\"“«".contains(first));
        let open =
            line.bare().ends_with(|c: char| c.is_alphabetic() || is_mark(c) || ",،;".contains(c));
        let goes_on = open && (fills || first.is_lowercase() && width(line) >= WRAPPED.start);
        let in_block = line.bare().starts_with('>') && next.bare().starts_with('>') && open;
        let in_block = in_block && next.bare()[1..].trim_start().starts_with(char::is_lowercase);
        let is_note = matches!(next.opens, Some(Position::Note(..)));
        if line.heading.is_none() && !is_note && (hyphened || goes_on || in_block) {
            (line.runs_on, next.opens) = (true, None);
        }
        if hyphened {
            line.blank(line.text.len() - 1..line.text.len());
            line.ending = if line.ending.len() == 2 { "\u{2060}\u{2060}" } else { "\u{2060}" };
        }
    }
}

fn is_mark(c: char) -> bool {
    matches!(c, '\u{64B}'..='\u{65F}' | '\u{670}' | '\u{6D6}'..='\u{6ED}' | FILLER)
}

/// Writes the `lines` into the `document`, and returns the byte at which each starts.
pub(super) fn join(lines: Vec<Line>, document: &mut Document) -> Vec<usize> {
    let mut starts = Vec::with_capacity(lines.len());
    for line in lines {
        let start = document.text.len();
        starts.push(start);
        document.text += &line.text;
        let (end, is_blank) = (document.text.len(), line.bare().is_empty());
        match (line.opens, document.paragraphs.last_mut()) {
            _ if is_blank => {}
            (None, Some(last)) => last.span.end = end,
            (position, _) => document.paragraphs.push(Paragraph {
                span: start..end,
                heading: line.heading,
                position: position.unwrap_or(Position::Body),
                saying: None,
            }),
        }
        let ending = line.ending.chars();
        document.text.extend(ending.map(|c| if line.runs_on && c != FILLER { ' ' } else { c }));
    }
    starts
}
