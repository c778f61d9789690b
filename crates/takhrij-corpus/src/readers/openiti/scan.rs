//! Strips the markup from a file, and keeps where its paragraphs and page markers stood.

use std::ops::Range;

use super::pages::{Mark, Page};
use crate::readers::label::number;
use crate::readers::text::{entity, milestone_len, plain_len, push_space, special, tag_len};

/// What may stand between the parts of wrapped markup.
const GAP: [char; 4] = [' ', '\r', '\n', '~'];

/// What the markup says that a paragraph is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Tag {
    Text,
    /// `### |`, with its depth.
    Heading(u8),
    /// `# |`, which in some files is only a line break.
    Bar,
    /// `### $`, or a marker left where a report's number stood.
    Item,
    /// `### |EDITOR|`.
    Editor,
}

pub(super) struct Paragraph {
    pub tag: Tag,
    pub span: Range<usize>,
    /// Its offset in the file.
    pub source: usize,
}

/// Text without markup. One space or line break follows each paragraph.
#[derive(Default)]
pub(super) struct Flow {
    pub text: String,
    pub paragraphs: Vec<Paragraph>,
    pub marks: Vec<Mark>,
    open: bool,
}

/// The author's text and the editor's notes.
#[derive(Default)]
pub(super) struct Scan {
    pub body: Flow,
    /// Notes whose page is known are closed by a mark.
    pub notes: Flow,
    /// Where a page begins within the text that one marker closes, and its number.
    pub turns: Vec<(usize, u32)>,
    /// How many markers name no page.
    pub blank_marks: usize,
    in_footnotes: bool,
    in_endnotes: bool,
    /// The page that the endnotes now being read belong to.
    endnote_page: Option<Page>,
}

impl Flow {
    fn begin(&mut self, tag: Tag, source: usize) {
        self.end();
        let at = self.text.len();
        self.paragraphs.push(Paragraph { tag, span: at..at, source });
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
        paragraph.map_or(0, |paragraph| paragraph.source + at - paragraph.span.start)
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

    fn flow(&mut self) -> &mut Flow {
        if self.in_footnotes || self.in_endnotes { &mut self.notes } else { &mut self.body }
    }

    fn close_endnote_page(&mut self) {
        self.notes.end();
        if let Some(page) = self.endnote_page.take() {
            self.notes.mark(page);
        }
    }

    fn line(&mut self, line: &str, source: usize, onward: &str) {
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
        self.inline(rest, source);
    }

    fn inline(&mut self, line: &str, source: usize) {
        const SPECIAL: [bool; 256] = special(b"PNm[_@%*^\\|<&!#~$+");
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
            self.body.begin(Tag::Text, source);
        }
    }
}

/// The tag that a line starts with, and the rest of the line.
fn tag(line: &str) -> (Tag, &str) {
    if let Some(rest) = line.strip_prefix("#~:") {
        return (Tag::Heading(5), rest.split_once(':').map_or(rest, |(_, title)| title));
    }
    let rest = line.trim_start_matches(['#', ' ']);
    let title = rest.trim_start_matches(['|', '$', ' ']);
    if !line.starts_with("###") {
        let tag = match rest.as_bytes() {
            [b'|', ..] => Tag::Bar,
            [b'N', b'o', b't', b'e', b'V', ..] => Tag::Item,
            _ => Tag::Text,
        };
        return (tag, rest);
    }
    if page_turn(title).is_some() {
        return (Tag::Text, title);
    }
    if let Some(rest) = title.strip_prefix("EDITOR") {
        return (Tag::Editor, rest);
    }
    let words = title.trim_start_matches(|c: char| c.is_ascii_uppercase() || c == '_');
    let depth = rest.bytes().take(4).take_while(|&byte| byte == b'|').count() as u8;
    let tag = if rest.starts_with('$') { Tag::Item } else { Tag::Heading(depth.max(1)) };
    // `AUTO`, `CHECK` and the like are annotators' flags.
    (tag, if words.starts_with([' ', '|', '\n', '\r']) { words } else { title })
}

/// `[ص: 45]` opens page 45.
fn page_turn(text: &str) -> Option<(u32, usize)> {
    let inner = text.strip_prefix("[ص:")?.trim_start_matches(GAP);
    let (page, len) = number(inner)?;
    Some((page, text.len() - inner[len..].strip_prefix(']')?.len()))
}

/// `NoteV01P170N289` stands where the print has `[289]` before a report.
fn displaced_number(text: &str) -> Option<(u32, usize)> {
    let rest = text.strip_prefix("NoteV")?;
    let marker = &rest[..rest.bytes().take_while(u8::is_ascii_alphanumeric).count()];
    Some((number(marker.rsplit_once('N')?.1)?.0, "NoteV".len() + marker.len()))
}

/// The length of the markup that `text` starts with.
fn markup_len(text: &str) -> Option<usize> {
    let run = |from: usize, keep: fn(&u8) -> bool| {
        from + text.bytes().skip(from).take_while(keep).count()
    };
    match *text.as_bytes().first()? {
        b'm' => milestone_len(text),

        b'@' => {
            let name = run(1, |byte| byte.is_ascii_uppercase() || *byte == b'@');
            // The word count of `@HAD031` and `@QUR@043` starts with a zero.
            let counted = text[name..].starts_with('0') || !text[..name].ends_with('@');
            Some(if counted { run(name, u8::is_ascii_digit) } else { name })
        }
        b'\\' => {
            let inner = text[1..].trim_start_matches(GAP);
            let close = number(inner)
                .and_then(|(_, len)| inner[len..].trim_start_matches(GAP).strip_prefix('\\'));
            Some(close.map_or(1, |rest| text.len() - rest.len()))
        }
        b'<' => tag_len(text),
        b'!' if text.starts_with("![") => text.find(')').map(|at| at + 1),
        b'_' => text.starts_with("___").then(|| run(0, |byte| *byte == b'_')),
        b'P' | b'N' | b'[' | b'!' | b'&' => None,
        _ => Some(1),
    }
}
