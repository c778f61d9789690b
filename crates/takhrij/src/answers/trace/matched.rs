//! From a comparison to a match, with what its Arabic says.

use std::ops::Range;

use takhrij_text::phrases::Idiom;
use takhrij_text::{clip, token};

use super::summary::{self, Noun};
use super::{Change, Match, WordLink};
use crate::answers::meaning::Meaning;
use crate::answers::show::QuotedVerse;
use crate::families::Family;
use crate::matching::changes::{ChangeKind, Comparison, Edit};
use crate::offsets::CodePoints;
use crate::rendering::Renderer;
use crate::rendering::gloss::word_by_word;
use crate::storage::index::Index;

/// A change's `machine_gloss` ends after so many words.
const MOST_GLOSSED: usize = 40;

/// A paste, and the language that it is in.
pub(super) struct Pasted<'a> {
    pub(super) index: &'a Index,
    pub(super) paste: &'a CodePoints,
    pub(super) language: &'a str,
}

impl Pasted<'_> {
    /// A match that the reader is shown. It may borrow a translation from its `family`.
    pub(super) fn rendered(&self, found: Comparison, family: Option<&Family>) -> Match {
        let (index, passage) = (self.index, &found.passage);
        let report = Renderer::new(index, &found.witness, self.language).within(family);
        let meanings = Meaning::of(index, &report, passage.words.clone());
        let of_change = |edit: &Edit| match edit.kind < ChangeKind::Slip {
            true => Meaning::of(index, &report, edit.words.arabic.clone()),
            false => Vec::new(),
        };
        let of_changes: Vec<_> = found.edits.iter().map(of_change).collect();
        let mut shown = Match { meanings, ..self.candidate(found) };
        shown.changes.iter_mut().zip(of_changes).for_each(|(change, own)| change.meanings = own);
        shown
    }

    pub(super) fn candidate(&self, found: Comparison) -> Match {
        let arabic = CodePoints::new(&found.witness.arabic);
        let (ours, theirs) = (|bytes| self.paste.span(bytes), |bytes| arabic.span(bytes));
        let change = |edit: &Edit| Change {
            kind: edit.kind,
            summary: self.index.say(&summary::edit(edit, Noun::Paste)),
            paste: edit.paste.clone().map(ours),
            arabic: edit.arabic.clone().map(theirs),
            machine_gloss: (edit.arabic.clone().filter(|_| edit.kind < ChangeKind::Slip))
                .and_then(|bytes| self.gloss(&found.witness.arabic[bytes])),
            meanings: Vec::new(),
        };
        let link =
            |link: (Range<usize>, _)| WordLink { paste: ours(link.0), arabic: theirs(link.1) };
        Match {
            score: found.score,
            same_as_first: found.same_as_first,
            is_translation: found.is_translation,
            unsupported: found.unsupported().into_iter().map(ours).collect(),
            omitted: found.omitted().into_iter().map(theirs).collect(),
            changes: found.edits.iter().map(change).collect(),
            matched: theirs(found.matched),
            meanings: Vec::new(),
            links: found.links.into_iter().map(link).collect(),
            comment: found.comment.map(theirs),
            verses: QuotedVerse::all(&found.verses, &arabic),
            witness: found.witness,
        }
    }

    /// In the paste's language if that has a lexicon, and else in English.
    fn gloss(&self, words: &str) -> Option<String> {
        let (index, opening) = (self.index, clip::head(words, MOST_GLOSSED));
        let more = if opening == words { "" } else { " …" };
        if self.language == "en" || index.translations.number(self.language).is_none() {
            return Some(Meaning::gloss(index, &opening, Idiom::Reports)?.text + more);
        }
        let words = token::words(&opening);
        let glosses = words.iter().map(|it| word_by_word(index, self.language, &it.folded));
        let glosses: Vec<_> = glosses.collect();
        glosses
            .iter()
            .any(Option::is_some)
            .then(|| Vec::from_iter(glosses.iter().map(|it| it.unwrap_or("?"))).join(" · ") + more)
    }
}
