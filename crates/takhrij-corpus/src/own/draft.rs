//! Writing a book's paragraphs as mARkdown, which the reader of the catalog's books then cuts.

use takhrij_text::input::FILLER;

use super::fields::{self, Card};
use crate::documents::{Document, Position, names};
use crate::readers::text::has_arabic;

/// A volume, which is 0 in a book of one, and a page.
pub(super) type Page = (u32, u32);

/// A title page is among this many paragraphs.
const TITLE_PAGE: usize = 12;

/// The mark of a page of front matter, which is the editor's.
const FRONT_MATTER: &str = "PageV0MP001\n";

#[derive(Default)]
pub(super) struct Draft {
    body: String,
    notes: String,
    /// The notes since the last page ended.
    waiting: String,
    /// The page that has begun, in a book that names its pages at their heads.
    open: Option<Page>,
    /// How much of the body is on pages that have ended.
    marked: usize,
    paragraphs: usize,
    pub(super) card: Card,
    /// Whether the title page says that the pages are not those of a printed book.
    pub(super) has_automatic_pages: bool,
    /// Whether an editor's introduction is being written. It has no pages, headings or notes of
    /// its own, and so is all front matter.
    is_introduction: bool,
    /// Paragraphs with no Arabic, which the reader passes over.
    pub(super) foreign: usize,
}

impl Draft {
    pub(super) fn document(&mut self, document: &Document) {
        for paragraph in &document.paragraphs {
            let text = document.text_of(paragraph);
            match (&paragraph.position, paragraph.heading) {
                (Position::Note(..), _) => self.note(&text),
                (_, Some(level)) => self.heading(level, text.trim_start_matches('#')),
                _ => self.paragraph(&text),
            }
        }
    }

    /// Takes what `read` writes as the editor's introduction, which comes before any volume.
    pub(super) fn introduce(&mut self, read: impl FnOnce(&mut Self)) {
        self.is_introduction = true;
        read(self);
        self.body += FRONT_MATTER;
        self.marked = self.body.len();
        (self.is_introduction, self.paragraphs) = (false, 0);
    }

    pub(super) fn heading(&mut self, level: u8, text: &str) {
        if has_arabic(text) && !self.is_introduction {
            let bars = "|".repeat(level.clamp(1, 4).into());
            self.body += &format!("### {bars} {}\n", escaped(text));
        } else {
            self.paragraph(text);
        }
    }

    pub(super) fn paragraph(&mut self, text: &str) {
        if let Some(page) = page_foot(text).filter(|_| !self.is_introduction) {
            return self.close_page(page);
        }
        self.paragraphs += usize::from(!text.trim().is_empty());
        if self.paragraphs <= TITLE_PAGE {
            self.card.add(text);
        }
        if self.paragraphs <= 2 * TITLE_PAGE && self.marked == 0 && text.trim().starts_with('[') {
            let says = |words: &&str| text.replace('\u{64B}', "").contains(words);
            self.has_automatic_pages |= names::listed("automatic pages").iter().any(says);
        }
        // A number may stand on a line of its own, above its report.
        if has_arabic(text) || !text.contains(char::is_alphabetic) && !text.trim().is_empty() {
            self.body += &format!("# {}\n", escaped(text));
        } else {
            self.foreign += usize::from(!text.trim().is_empty());
        }
    }

    pub(super) fn note(&mut self, text: &str) {
        if self.is_introduction {
            return self.paragraph(text);
        }
        self.waiting += &format!("# {}\n", escaped(text));
    }

    pub(super) fn open_page(&mut self, page: Page) {
        if self.is_introduction {
            return;
        }
        match self.open.replace(page) {
            Some(open) => self.mark(open),
            // With no page between them, front matter would reach back over the volumes before it.
            None if self.has_automatic_pages && self.marked > 0 => {
                let front = self.body.split_off(self.marked);
                self.body.insert_str(0, &front);
                self.marked = self.body.len();
            }
            // What stands before a volume's first page is front matter.
            None if self.body.len() > self.marked => self.body += FRONT_MATTER,
            None => {}
        }
    }

    pub(super) fn end_volume(&mut self) {
        if let Some(page) = self.open {
            self.close_page(page);
        }
    }

    fn close_page(&mut self, page: Page) {
        self.open = None;
        self.mark(page);
    }

    fn mark(&mut self, (volume, page): Page) {
        // Page 0 is no page.
        let (volume, page) = if self.has_automatic_pages { (0, 0) } else { (volume, page) };
        let marker = format!("PageV{volume:02}P{page:03}");
        self.body += &format!("{marker}\n");
        self.marked = self.body.len();
        if !self.waiting.is_empty() {
            self.notes += &format!("{marker}:\n{}", std::mem::take(&mut self.waiting));
        }
    }

    pub(super) fn finish(&mut self) -> String {
        self.end_volume();
        let Self { body, notes, waiting, .. } = self;
        format!(
            "######OpenITI#\n#META#Header#End#\n{body}#####ENDNOTES#\n{notes}PageV00P000:\n{waiting}"
        )
    }
}

/// The line with which Shamela's text and EPUB end a page: `(2/45)`, or `الجزء: 2 ¦ الصفحة: 45`.
fn page_foot(line: &str) -> Option<Page> {
    let line = Some(line.trim()).filter(|line| line.len() < 120)?;
    let whole = |text: &str| {
        let mut numbers = fields::numbers(text);
        numbers.next().filter(|_| numbers.next().is_none() && !text.contains(char::is_alphabetic))
    };
    if let Some(inner) = line.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        let (volume, page) = inner.split_once('/')?;
        return whole(volume).zip(whole(page));
    }
    let parts = line
        .split(['¦', '|'])
        .map(|part| part.split_once(':').and_then(|(name, value)| Some((name, whole(value)?))));
    let (names, values): (Vec<&str>, Vec<u32>) = parts.collect::<Option<_>>()?;
    let value = |field| fields::position(field, &names).map(|at| values[at]);
    value("volume").zip(value("page"))
}

/// On one line, and with nothing that the reader would take for markup.
fn escaped(text: &str) -> String {
    let text = text.replace(FILLER, "").split_whitespace().collect::<Vec<_>>().join(" ");
    let escape = |(at, c): (usize, char)| {
        let words = ["PageV", "NoteV", "ms", "ENDNOTES", "EDITOR", "---"];
        match r"_@%*^\|<&!#~$+".contains(c) || words.iter().any(|w| text[at..].starts_with(w)) {
            true => format!("&#{};", u32::from(c)),
            false => c.to_string(),
        }
    };
    text.char_indices().map(escape).collect()
}
