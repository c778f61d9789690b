//! Books as web pages: Shamela's export, the parts of an EPUB, and plain HTML.

use html5gum::{StartTag, Token};

use super::draft::Draft;
use super::fields::numbers;
use crate::documents::html::{self, HIDDEN, Notes, is_block};

/// What an element's text is.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Heading(u8),
    /// Shamela's `title`, which is a heading only where it is a whole line.
    Title,
    Note,
    /// The running head, which has the volume and the page.
    Head,
    Volume,
    Page,
    Hidden,
}

/// Whether a page is Shamela's export. A folder of them is one book, a file to a volume.
pub(super) fn is_shamela(html: &str) -> bool {
    html.contains("PageText") && html.contains("PageHead")
}

pub(super) fn read(source: &str, notes: &Notes, draft: &mut Draft) {
    let mut reader =
        Reader { draft, open: Vec::new(), line: String::new(), titled: 0, noted: false, volume: 0 };
    for token in html::tokens(source) {
        match token {
            Token::StartTag(tag) if !notes.is_mark(tag.span.start) => reader.start(&tag),
            Token::EndTag(tag) if !notes.is_mark(tag.span.start) => {
                reader.end(&String::from_utf8_lossy(&tag.name))
            }
            Token::String(text) if !notes.is_mark(text.span.start) => {
                reader.text(&String::from_utf8_lossy(&text), notes.is_note(text.span.start));
            }
            _ => {}
        }
    }
    reader.end_line();
}

struct Reader<'a> {
    draft: &'a mut Draft,
    /// The elements that are some [`Part`]: each with how many of its name are open inside it.
    open: Vec<(String, Part, usize)>,
    line: String,
    /// How much of the line is in titles.
    titled: usize,
    /// Whether the line is in a note that the text calls.
    noted: bool,
    volume: u32,
}

impl Reader<'_> {
    fn within(&self, part: Part) -> bool {
        self.open.iter().any(|open| open.1 == part)
    }

    fn start(&mut self, tag: &StartTag<usize>) {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let attribute = |key: &str| html::attribute(tag, key);
        let classes = ["class", "epub:type", "role"].map(attribute).join(" ");
        let is = |names: &[&str]| classes.split(' ').any(|class| names.contains(&class));
        let part = match name.as_bytes() {
            _ if name == "head" || HIDDEN.contains(&name.as_str()) => Some(Part::Hidden),
            // LibreOffice writes the page's header and footer into the text.
            b"div" if ["header", "footer"].contains(&&attribute("title")[..]) => Some(Part::Hidden),
            _ if is(&["pagebreak", "doc-pagebreak"]) => {
                self.end_line();
                let label = ["title", "aria-label"].map(attribute).join(" ");
                numbers(&label).take(1).for_each(|page| self.draft.open_page((self.volume, page)));
                Some(Part::Hidden)
            }
            _ if is(&["footnote", "endnote", "doc-footnote", "hamesh"]) => Some(Part::Note),
            _ if is(&["PageHead"]) => Some(Part::Head),
            _ if is(&["PartName"]) => Some(Part::Volume),
            _ if is(&["PageNumber"]) => Some(Part::Page),
            [b'h', level @ b'1'..=b'6'] => Some(Part::Heading(level - b'0')),
            _ if is(&["title"]) || attribute("data-type") == "title" => Some(Part::Title),
            _ => None,
        };
        if is_block(&name) || part.is_some_and(|part| part != Part::Title) {
            self.end_line();
        }
        if tag.self_closing || matches!(&name[..], "br" | "hr" | "img") {
            return;
        }
        match part.filter(|_| self.open.len() < 32) {
            Some(part) => self.open.push((name, part, 0)),
            None => {
                self.open.iter_mut().rfind(|open| open.0 == name).into_iter().for_each(|open| {
                    open.2 += 1;
                })
            }
        }
    }

    fn end(&mut self, name: &str) {
        let at = self.open.iter().rposition(|open| open.0 == name);
        let closed = at.filter(|&at| self.open[at].2 == 0);
        if is_block(name) || closed.is_some_and(|at| self.open[at].1 != Part::Title) {
            self.end_line();
        }
        match (closed, at) {
            (Some(at), _) => self.open.truncate(at),
            (None, Some(at)) => self.open[at].2 -= 1,
            _ => {}
        }
    }

    fn text(&mut self, text: &str, noted: bool) {
        if !self.within(Part::Hidden) {
            if noted != self.noted && !text.trim().is_empty() {
                self.end_line();
                self.noted = noted;
            }
            self.line += text;
            self.titled += if self.within(Part::Title) { letters(text) } else { 0 };
        }
    }

    fn end_line(&mut self) {
        let (line, titled) = (std::mem::take(&mut self.line), std::mem::take(&mut self.titled));
        if line.trim().is_empty() {
            return;
        }
        match self.open.iter().map(|open| open.1).rfind(|&part| part != Part::Title) {
            // "Title - جـ 2". A title may have a number of its own.
            Some(Part::Volume) => {
                let label = line.rsplit_once('ج').map(|(_, label)| label.trim_matches(['ـ', ' ']));
                let label = label.filter(|label| !label.contains(char::is_alphabetic));
                self.volume = label.and_then(|label| numbers(label).next()).unwrap_or(0);
            }
            Some(Part::Page) => {
                numbers(&line).take(1).for_each(|page| self.draft.open_page((self.volume, page)));
            }
            Some(Part::Head | Part::Hidden) => {}
            _ if self.noted => self.draft.note(&line),
            Some(Part::Note) => self.draft.note(&line),
            Some(Part::Heading(level)) => self.draft.heading(level, &line),
            _ if titled > 0 && titled == letters(&line) => self.draft.heading(2, &line),
            _ => self.draft.paragraph(&line),
        }
    }
}

fn letters(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphabetic()).count()
}
