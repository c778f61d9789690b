//! The words around a hit.

use takhrij_text::token;

use super::side::{Found, Side};
use crate::answers::search::Snippet;
use crate::error::Result;

/// Words shown before the hits, and in all.
const BEFORE: usize = 12;
const MOST: usize = 40;

impl Snippet {
    pub(super) fn cut(side: Side, unit: u32, found: &Found) -> Result<Self> {
        let report = side.index.report(side.doc(unit))?;
        let translation = report.translations.iter().find(|translation| {
            side.language.is_some()
                && translation.language == side.code()
                && token::words(&translation.text).len() == side.words(unit).len()
        });
        let whole = translation.map_or(&report.arabic, |translation| &translation.text);
        let words = token::words(whole);
        let first = found.tightest.start.saturating_sub(BEFORE);
        let last = (first + MOST).max(found.tightest.end.min(first + 2 * MOST));
        let byte = |word: usize| words.get(word).map_or(whole.len(), |word| word.span.start);
        let (start, end) = (if first == 0 { 0 } else { byte(first) }, byte(last));

        let lead = if start > 0 { "… " } else { "" };
        let point =
            |at: usize| lead.chars().count() + whole[start..at.clamp(start, end)].chars().count();
        let mut marks: Vec<[usize; 2]> = Vec::new();
        for mark in found.marks.iter().filter(|mark| mark.start < last && mark.end > first) {
            let Some(closing) = words.get(mark.end - 1) else { continue };
            let (from, to) = (point(byte(mark.start)), point(closing.span.end));
            match marks.last_mut() {
                Some([_, open]) if from <= *open + 1 => *open = to.max(*open),
                _ => marks.push([from, to]),
            }
        }
        Ok(Self {
            language: side.code().to_owned(),
            translator: translation.and_then(|translation| translation.translator.clone()),
            text: [lead, &whole[start..end], if end < whole.len() { "…" } else { "" }].concat(),
            marks,
        })
    }
}
