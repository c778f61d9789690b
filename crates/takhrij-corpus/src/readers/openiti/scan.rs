//! Strips the markup from a file, and keeps where its paragraphs and page markers stood.

use std::ops::Range;

use super::markup::{
    Mark, Page, STARTS, Tag, displaced_number, has_long_tag, is_remark, markup_len, page_turn, tag,
};
use crate::readers::label::Label;
use crate::readers::text::{entity, plain_len, push_space, special};

pub(super) struct Paragraph {
    pub tag: Tag,
    pub span: Range<usize>,
    /// Its offset in the file.
    pub source: usize,
    /// Whether its anchor is that of its tag, even if a number follows.
    long_tag: bool,
}

/// Text without markup. One space or line break follows each paragraph.
#[derive(Default)]
pub(super) struct PlainText {
    pub text: String,
    pub paragraphs: Vec<Paragraph>,
    pub marks: Vec<Mark>,
    /// Whether notes stand between its lines in the file.
    pub footnoted: bool,
    open: bool,
}

/// The author's text and the editor's notes.
#[derive(Default)]
pub(super) struct Scan {
    pub body: PlainText,
    /// Notes whose page is known are closed by a mark.
    pub notes: PlainText,
    /// Where a page begins within the text that one marker closes, and its number.
    pub turns: Vec<(usize, u32)>,
    /// How many markers name no page.
    pub blank_marks: usize,
    in_footnotes: bool,
    in_endnotes: bool,
    /// The page that the endnotes now being read belong to.
    endnote_page: Option<Page>,
}

impl PlainText {
    fn begin(&mut self, tag: Tag, source: usize) {
        self.end();
        let at = self.text.len();
        self.paragraphs.push(Paragraph { tag, span: at..at, source, long_tag: false });
        self.open = true;
    }

    fn end(&mut self) {
        let open = std::mem::take(&mut self.open);
        let Some(last) = self.paragraphs.last_mut().filter(|_| open) else { return };
        last.span.end = self.text.trim_end().len().max(last.span.start);
        self.text.truncate(last.span.end);
        if !last.span.is_empty() {
            // A paragraph also breaks in mid-sentence, which is only a wrap.
            self.text.push(if self.text.ends_with(['.', '؟', '!']) { '\n' } else { ' ' });
        } else if matches!(last.tag, Tag::Text | Tag::Bar) {
            self.paragraphs.pop();
        }
    }

    fn mark(&mut self, page: Page) {
        self.marks.push(Mark { at: self.text.trim_end().len(), page });
    }

    /// The offset in the file of an offset in the text, or a little less.
    pub(super) fn source(&self, at: usize) -> usize {
        let after = self.paragraphs.partition_point(|paragraph| paragraph.span.start <= at);
        let paragraph = after.checked_sub(1).map(|index| &self.paragraphs[index]);
        paragraph.map_or(0, |Paragraph { span, source, long_tag, .. }| {
            let label = long_tag.then(|| Label::parse(&self.text[span.clone()])).flatten();
            source + (at - span.start).saturating_sub(label.map_or(0, |label| label.len))
        })
    }
}

impl Scan {
    /// Scans `file` from the offset `start`.
    pub(super) fn new(file: &str, start: usize) -> Self {
        let mut scan = Self::default();
        scan.body.text.reserve(file.len());
        let mut from = start;
        let ends = memchr::memchr_iter(b'\n', &file.as_bytes()[start..]).map(|at| start + at + 1);
        // Wrapped lines are taken together, since markup may be wrapped too.
        for end in ends.filter(|&end| !file[end..].starts_with("~~")).chain([file.len()]) {
            scan.line(&file[from..end], from, &file[from..]);
            from = end;
        }
        scan.body.end();
        scan.close_endnote_page();
        scan
    }

    fn flow(&mut self) -> &mut PlainText {
        if self.in_footnotes || self.in_endnotes { &mut self.notes } else { &mut self.body }
    }

    fn close_endnote_page(&mut self) {
        self.notes.end();
        if let Some(page) = self.endnote_page.take() {
            self.notes.mark(page);
        }
    }

    fn line(&mut self, line: &str, source: usize, onward: &str) {
        if is_remark(line) {
            return;
        }
        let bare = line.trim_start_matches(['#', ' ']).trim_end();
        if bare.starts_with("ENDNOTES") {
            self.in_endnotes = true;
            return;
        }
        if self.in_endnotes
            && let Some((page, len)) = Page::parse(bare)
            && bare[len..].starts_with(':')
        {
            self.close_endnote_page();
            self.endnote_page = page;
            return;
        }
        let ruled = bare.trim_start_matches("<div>");
        let (tag, rest) = if ruled.starts_with("---") || ruled.starts_with("_____") {
            // Notes run from a rule to the end of the page, if that is near.
            let near = &onward[..onward.floor_char_boundary(24_000)];
            self.in_footnotes |= !self.in_endnotes && near.contains("PageV");
            let rest = ruled.trim_start_matches(['-', '_', ' ']);
            // The number of the next page follows the marker, as `[ 109 ]`.
            (Tag::Text, Page::parse(rest).map_or(rest, |(_, len)| &rest[..len]))
        } else {
            tag(line)
        };
        if matches!(tag, Tag::Heading(_)) {
            self.in_footnotes = false;
        }
        self.flow().begin(tag, source);
        if let Some(paragraph) = self.flow().paragraphs.last_mut() {
            paragraph.long_tag = has_long_tag(line);
        }
        self.inline(rest, source);
    }

    fn inline(&mut self, line: &str, source: usize) {
        const SPECIAL: [bool; 256] = special(STARTS);
        let mut rest = line;
        loop {
            let (plain, tail) = rest.split_at(plain_len(rest.as_bytes(), &SPECIAL));
            self.flow().text.push_str(plain);
            let Some(c) = tail.chars().next() else { break };
            let len = if let Some((page, len)) = Page::parse(tail) {
                self.page(page, source + line.len() - tail.len());
                len
            } else if let Some((page, len)) = page_turn(tail) {
                self.turns.push((self.body.text.len(), page));
                len
            } else if let Some((number, len)) = displaced_number(tail) {
                self.flow().text.push_str(&format!("[{number}]"));
                len
            } else if let Some(len) = markup_len(tail) {
                if tail.starts_with("<div class=\"explanation") && !self.in_footnotes {
                    self.in_footnotes = true;
                    self.notes.begin(Tag::Text, source + line.len() - tail.len());
                }
                // A link may sit inside a word.
                if !tail.starts_with("<a") && !tail.starts_with("</a") {
                    push_space(&mut self.flow().text);
                }
                len
            } else {
                let (c, len) = entity(tail).unwrap_or((c, c.len_utf8()));
                self.flow().text.push(c);
                len
            };
            rest = &tail[len..];
        }
    }

    fn page(&mut self, page: Option<Page>, source: usize) {
        let Some(page) = page else {
            self.blank_marks += 1;
            return;
        };
        if self.in_endnotes {
            return self.notes.mark(page);
        }
        self.body.mark(page);
        if std::mem::take(&mut self.in_footnotes) {
            self.notes.end();
            self.notes.mark(page);
            self.body.footnoted = true;
            self.body.begin(Tag::Text, source);
        }
    }
}
