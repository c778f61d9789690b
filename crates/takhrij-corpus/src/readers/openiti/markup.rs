//! The tags of mARkdown, and what the texts' earlier digitisers left in them.

use crate::readers::label::{digit, number};
use crate::readers::text::{milestone_len, tag_len};
use crate::report::Locator;

/// What may stand between the parts of wrapped markup.
const GAP: [char; 4] = [' ', '\r', '\n', '~'];
/// Annotators' flags and placeholders, which are no part of any book.
const PLACEHOLDERS: [&str; 9] = [
    "(no page number):",
    "AUTO ",
    "CHECK ",
    "FOOTNOTE",
    "NO PAGE NO------",
    "QB@",
    "[[NO TITLE]]",
    "[empty]",
    "[INTRODUCTION]",
];
/// Markers of pages that are not the edition's own, or that only repeat what `PageV` says.
const OTHER_PAGES: [&str; 5] = ["PageBegV", "PageStartV", "PageWrongV", "FolioV", "StartingPageV"];
/// The bytes that markup may start with.
pub(super) const STARTS: &[u8] = b"ACFMNPQSm([_@%*^\\|<&!#~$+";

/// What the markup says that a paragraph is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Tag {
    Text,
    /// `### |`, with its depth.
    Heading(u8),
    /// `# |`, which in some files is only a line break.
    Bar,
    /// `### $` or `### @` and their long forms, or a marker left where a report's number stood.
    Item,
    /// `# $RWY$`: a report, which may stand inside a narrator's entry.
    Riwaya,
    /// `### |EDITOR|` or `### |PARATEXT|`.
    Editor,
    /// `### |APPENDIX|`, which may have headings of its own.
    Appendix,
}

/// Whether a line is an annotator's remark or a field of a header.
pub(super) fn is_remark(line: &str) -> bool {
    ["#META#", "#COMMENT#", "#ENTITIES#"].into_iter().any(|start| line.starts_with(start))
}

/// Whether a line starts with the long form of a tag, such as `### $BIO_MAN$`, or with a marker
/// whose number is in Arabic digits.
pub(super) fn has_long_tag(line: &str) -> bool {
    let rest = line.trim_start_matches(['#', ' ']);
    let name = rest.strip_prefix('$').or(rest.strip_prefix("@ "));
    name.is_some_and(|name| name.starts_with(|c: char| c.is_ascii_uppercase()))
        || displaced_number(rest).is_some_and(|(_, len)| !rest[..len].is_ascii())
}

/// The tag that a line starts with, and the rest of the line.
pub(super) fn tag(line: &str) -> (Tag, &str) {
    if let Some(rest) = line.strip_prefix("#~:") {
        return (Tag::Heading(5), rest.split_once(':').map_or(rest, |(_, title)| title));
    }
    let rest = line.trim_start_matches(['#', ' ']);
    let title = rest.trim_start_matches(['|', '$', ' ']);
    let sections =
        [("EDITOR", Tag::Editor), ("PARATEXT", Tag::Editor), ("APPENDIX", Tag::Appendix)];
    for (name, tag) in sections {
        if let Some(rest) = title.strip_prefix(name) {
            return (tag, rest);
        }
    }
    if !line.starts_with("###") {
        let tag = match rest.as_bytes() {
            [b'|', ..] => Tag::Bar,
            [b'N', b'o', b't', b'e', b'V', ..] => Tag::Item,
            [b'$', b'R', b'W', b'Y', ..] => Tag::Riwaya,
            _ => Tag::Text,
        };
        return (tag, rest);
    }
    if page_turn(title).is_some() {
        return (Tag::Text, title);
    }
    let title = title.strip_prefix("@ ").unwrap_or(title);
    let words = title.trim_start_matches(|c: char| c.is_ascii_uppercase() || c == '_');
    let depth = rest.bytes().take(4).take_while(|&byte| byte == b'|').count() as u8;
    let item = rest.starts_with('$') || rest.split_whitespace().next() == Some("@");
    let tag = if item { Tag::Item } else { Tag::Heading(depth.max(1)) };
    // `AUTO`, `RAW`, `BIO_MAN$` and the like name the tag.
    let named = words.is_empty() || words.starts_with([' ', '|', '$', '\n', '\r']);
    (tag, if named { words } else { title })
}

/// `[ص: 45]` opens page 45.
pub(super) fn page_turn(text: &str) -> Option<(u32, usize)> {
    let inner = text.strip_prefix("[ص:")?.trim_start_matches(GAP);
    let (page, len) = number(inner)?;
    Some((page, text.len() - inner[len..].strip_prefix(']')?.len()))
}

/// `NoteV01P170N289` stands where the print has `[289]` before a report.
pub(super) fn displaced_number(text: &str) -> Option<(u32, usize)> {
    let rest = text.strip_prefix("NoteV")?;
    let after = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic() || digit(c).is_some());
    let marker = &rest[..rest.len() - after.len()];
    Some((number(marker.rsplit_once('N')?.1)?.0, text.len() - after.len()))
}

/// The length of the markup that `text` starts with.
pub(super) fn markup_len(text: &str) -> Option<usize> {
    let run = |from: usize, keep: fn(&u8) -> bool| {
        from + text.bytes().skip(from).take_while(keep).count()
    };
    let capital = |byte: &u8| byte.is_ascii_uppercase() || *byte == b'_';
    if let Some(found) = PLACEHOLDERS.into_iter().find(|word| text.starts_with(word)) {
        return Some(found.len());
    }
    match *text.as_bytes().first()? {
        b'm' => milestone_len(text),
        b'M' => text.starts_with("Milestone").then(|| run("Milestone".len(), u8::is_ascii_digit)),
        b'P' | b'F' | b'S' => {
            let page = OTHER_PAGES.into_iter().any(|marker| text.starts_with(marker));
            page.then(|| run(0, u8::is_ascii_alphanumeric))
        }
        b'@' => {
            // An annotator's own tag, as `@USER@CATEGORY_sub@-@fr@`, ends with the sign.
            let open = &text[..run(1, |b| b.is_ascii_alphabetic() || b"@_-".contains(b))];
            let name = match open.ends_with('@') {
                true => open.len(),
                false => run(1, |byte| byte.is_ascii_uppercase() || *byte == b'@'),
            };
            // The word count of `@HAD031` and `@QUR@043` starts with a zero.
            let counted = text[name..].starts_with('0') || !text[..name].ends_with('@');
            Some(if counted { run(name, u8::is_ascii_digit) } else { name })
        }
        // `$RWY$`, and the geographers' `#$#PROV` and `#$#REG1`.
        b'$' if text.starts_with("$#") && run(2, capital) > 2 => {
            Some(run(run(2, capital), u8::is_ascii_digit))
        }
        b'$' => {
            Some(Some(run(1, capital)).filter(|&end| text[end..].starts_with('$')).unwrap_or(1))
        }
        b'\\' => {
            let inner = text[1..].trim_start_matches(GAP);
            let close = number(inner)
                .and_then(|(_, len)| inner[len..].trim_start_matches(GAP).strip_prefix('\\'));
            Some(close.map_or(1, |rest| text.len() - rest.len()))
        }
        b'<' => tag_len(text),
        // An image, which may be the label of a link.
        b'[' if text.starts_with("[![") => text.match_indices(')').nth(1).map(|(at, _)| at + 1),
        b'!' | b'[' if text.starts_with("![") || text.starts_with("[](") => {
            text.find(')').map(|at| at + 1)
        }
        b'_' => text.starts_with("___").then(|| run(0, |byte| *byte == b'_')),
        b'A'..=b'Z' | b'(' | b'[' | b'!' | b'&' => None,
        _ => Some(1),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Page {
    /// `None` in front matter, and 0 in a book of one volume.
    pub volume: Option<u32>,
    pub number: u32,
}

/// A page marker: the text before `at` is on that page.
#[derive(Debug, Clone, Copy)]
pub(super) struct Mark {
    pub at: usize,
    pub page: Page,
}

impl Page {
    /// The marker that `text` starts with, and its length. Page 0 is no page.
    pub(super) fn parse(text: &str) -> Option<(Option<Self>, usize)> {
        let rest = text.strip_prefix("PageV").or(text.strip_prefix("PageEndV"))?;
        let len = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let page = rest[..len].split_once('P').and_then(|(volume, page)| {
            let (number, _) = number(page).filter(|(number, _)| *number > 0)?;
            Some(Self { volume: volume.parse().ok(), number })
        });
        Some((page, text.len() - rest.len() + len))
    }

    pub(super) fn locator(self, first: u32, last: u32) -> Locator {
        let Some(volume) = self.volume else { return Locator::default() };
        let volume = Some(volume).filter(|&volume| volume > 0);
        Locator { volume, page: Some(first), page_end: Some(last), ..Locator::default() }
    }
}
