//! Text that only its font can show, such as verses in the fonts of the Madinah Mushaf.

use std::ops::Range;

use takhrij_messages::say;
use takhrij_text::input::FILLER;

use super::{Document, names};

/// What a reader writes for a glyph that it knows by its font. [`report`] then finds it.
pub(super) const UNKNOWN: &str = "\u{E000}\u{E001}\u{E002}";
/// Fewer glyphs in a row may be bullets or icons.
const FEWEST: usize = 3;
/// What is left in their place, so that a lead-in is not taken to announce the words after them.
const GAP: [char; FEWEST] = ['﴿', '…', '﴾'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Font {
    Ordinary,
    Page,
    Pieces,
    Ornaments,
}

impl Font {
    pub(super) fn called(name: &str) -> Self {
        let name = name.to_lowercase();
        let is = |list| names::listed(list).iter().any(|start| name.starts_with(start));
        let kinds = [
            ("page fonts", Self::Page),
            ("piece fonts", Self::Pieces),
            ("ornament fonts", Self::Ornaments),
        ];
        kinds.into_iter().find(|(list, _)| is(*list)).map_or(Self::Ordinary, |(_, font)| font)
    }

    /// Of the fonts that a run names for its scripts, the one that is not ordinary.
    pub(super) fn among(names: impl IntoIterator<Item = Option<String>>) -> Option<Self> {
        let fonts = names.into_iter().flatten().map(|name| Self::called(&name));
        fonts.max_by_key(|&font| font != Self::Ordinary)
    }

    /// Adds `words` in this font to `text`. Letters that it lacks are shown in another, and so are read.
    pub(super) fn write(self, words: &str, text: &mut String) {
        for c in words.chars() {
            match self {
                Self::Page if is_form(c) || is_private(c) => *text += UNKNOWN,
                Self::Pieces if matches!(c, '!'..='ÿ') || is_private(c) => *text += UNKNOWN,
                Self::Ornaments if is_private(c) => text.push(' '),
                _ => text.push(c),
            }
        }
    }
}

pub(super) fn is_private(c: char) -> bool {
    matches!(c, '\u{E000}'..='\u{F8FF}')
}

fn is_form(c: char) -> bool {
    matches!(c, '\u{FB50}'..='\u{FDEF}')
}

/// Whether a row of such characters cannot be letters. A page font numbers the words of its page,
/// so they count upwards, as the letters of a word do not.
fn are_glyphs(row: &[char]) -> bool {
    row.windows(FEWEST).any(|three| {
        let steps = || three.iter().zip(&three[1..]);
        steps().all(|(&a, &b)| a as u32 + 1 == b as u32)
            || steps().all(|(&a, &b)| is_private(a) && is_private(b) && a != b)
    })
}

/// Takes rows of glyphs out of the text, and lists their lines as unread. No byte moves.
pub(super) fn report(document: &mut Document) {
    let is_glyph = |c: char| is_private(c) || is_form(c) && !GAP.contains(&c);
    let mut rows: Vec<(usize, Range<usize>)> = Vec::new();
    let mut open = false;
    for (code_point, (byte, c)) in document.text.char_indices().enumerate() {
        match rows.last_mut() {
            Some((_, row)) if open && is_glyph(c) => row.end = byte + c.len_utf8(),
            _ if is_glyph(c) => rows.push((code_point, byte..byte + c.len_utf8())),
            _ if c == FILLER || c.is_whitespace() && c != '\n' => continue,
            _ => {}
        }
        open = is_glyph(c);
    }
    let mut last_line = 0;
    for (code_point, row) in rows {
        let written = &document.text[row.clone()];
        let glyphs: Vec<char> = written.chars().filter(|&c| is_glyph(c)).collect();
        if !are_glyphs(&glyphs) {
            continue;
        }
        let mut gap = GAP.into_iter();
        let blank = |c: char| if is_glyph(c) { gap.next().unwrap_or(FILLER) } else { c };
        let blanked: String = written.chars().map(blank).collect();
        document.text.replace_range(row, &blanked);
        let (line, _) = document.line_and_column(code_point);
        if std::mem::replace(&mut last_line, line) != line {
            document.unread.push(say!(document.locale, glyphs_unread, line));
        }
    }
}
