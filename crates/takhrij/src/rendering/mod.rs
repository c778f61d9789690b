//! What some Arabic words say, for a reader who has none.
//!
//! The report's own translation comes first (`translated`), then that of another witness for the words
//! that the two share (`lent`), and last a machine `gloss`.

pub(crate) mod gloss;
mod lent;
mod translated;

use std::cell::OnceCell;
use std::ops::Range;

use takhrij_text::clause;
use takhrij_text::paste::{self, Pause, is_framing};
use takhrij_text::phrases::{Glossed, Idiom};
use takhrij_text::sentences::Piece;
use takhrij_text::token::{self, Token};

use crate::families::{Family, Member, Relation};
use crate::offsets::bytes_of;
use crate::storage::index::{DocId, Index};
use crate::storage::witness::Witness;
use lent::{Lender, Loan};
use translated::Translated;

/// A gloss ends after so many words.
pub(crate) const MOST_GLOSSED: usize = 2_000;
/// So many translated witnesses are tried.
const MOST_LENDERS: usize = 4;
/// A translation may miss so many words at an end of a stretch, and still stand for all of it.
const SLACK: usize = 3;

/// Beyond a whole translation, so many words are a remark that the translator left out.
const UNTRANSLATED_REMARK: usize = 8;

/// An Arabic text and its words.
pub(crate) struct Arabic {
    pub(crate) text: String,
    pub(crate) words: Vec<Token>,
    pauses: Vec<Pause>,
}

impl Arabic {
    pub(crate) fn new(text: &str) -> Self {
        let words = token::words(text);
        let pauses = clause::pauses(text, &words).collect();
        Self { text: text.to_owned(), words, pauses }
    }

    pub(crate) fn bytes(&self, words: &Range<usize>) -> Range<usize> {
        self.words.get(words.clone()).and_then(bytes_of).unwrap_or_default()
    }

    /// What stands between a word and the one before it.
    pub(crate) fn before(&self, word: usize) -> &str {
        let gap = || {
            self.text.get(
                self.words.get(word.checked_sub(1)?)?.span.end..self.words.get(word)?.span.start,
            )
        };
        gap().unwrap_or_default()
    }

    /// Whether a full stop, a colon or an honorific stands before a word.
    fn is_parted(&self, word: usize) -> bool {
        let before = self.before(word);
        paste::pause(before) >= Pause::Sentence || before.contains(char::is_alphabetic)
    }

    /// A gloss of some words. `None` where too little of them is known.
    pub(crate) fn gloss(
        &self,
        index: &Index,
        words: Range<usize>,
        idiom: Idiom,
    ) -> Option<Vec<Glossed>> {
        gloss::by_phrases(index, self, words, idiom)
    }
}

/// What one stretch says.
pub(crate) struct Rendered<'a> {
    /// It may be wider than what was asked about, since a translation is cut only at its pauses.
    pub(crate) words: Range<usize>,
    pub(crate) by: By<'a>,
}

pub(crate) enum By<'a> {
    Own {
        translated: &'a Translated,
        words: Range<usize>,
        /// Where among those words the clause starts that was asked about.
        focus: usize,
    },
    /// `unshared` are the report's words that the lender lacks.
    Lender {
        lender: &'a Lender,
        words: Vec<Range<usize>>,
        unshared: Vec<usize>,
        is_same: bool,
    },
    Gloss(Vec<Glossed>),
}

/// One report, and all that can say what it means.
pub(crate) struct Renderer<'a> {
    index: &'a Index,
    pub(crate) arabic: Arabic,
    own: Option<Translated>,
    languages: [&'a str; 2],
    /// The translated witnesses of its family, the closest first. They are read when first needed.
    lenders: Vec<(DocId, OnceCell<Option<Lender>>)>,
}

impl<'a> Renderer<'a> {
    /// A translation in `language` comes before an English one.
    pub(crate) fn new(index: &'a Index, witness: &Witness, language: &'a str) -> Self {
        let (arabic, languages) = (Arabic::new(&witness.arabic), [language, "en"]);
        let own = Translated::new(index, &arabic, &witness.translations, &languages);
        Self { index, arabic, own, languages, lenders: Vec::new() }
    }

    /// The same, and it may borrow from the other witnesses in the report's `family`.
    pub(crate) fn within(self, family: Option<&Family>) -> Self {
        let Some(family) = family else { return self };
        let may_lend = |member: &&Member| {
            member.relation != Relation::Related
                && member.follows.is_none()
                && member.doc != family.anchor
        };
        let members = family.members.iter().filter(may_lend);
        let mut members: Vec<_> =
            members.filter_map(|it| Some((self.language_of(it.doc)?, it))).collect();
        members.sort_by_key(|&(language, member)| {
            (language, (-10.0 * member.closeness).round() as i32, self.index.precedence(member.doc))
        });
        self.among(members.into_iter().map(|(_, member)| member.doc))
    }

    /// The same, and it may borrow from the first of these `docs` that have a translation.
    pub(crate) fn among(mut self, docs: impl Iterator<Item = DocId>) -> Self {
        let translated = docs.filter(|&doc| self.language_of(doc).is_some()).take(MOST_LENDERS);
        self.lenders = translated.map(|doc| (doc, OnceCell::new())).collect();
        self
    }

    /// The place among the wanted languages of the first that a witness is translated into.
    fn language_of(&self, doc: DocId) -> Option<usize> {
        let lexicon = &self.index.translations;
        let wanted = self.languages.map(|code| lexicon.number(code));
        let copies = self.index.copies(doc);
        let texts = copies.iter().flat_map(|&copy| lexicon.texts_of(copy..copy + 1));
        texts.filter_map(|text| wanted.iter().position(|&it| it == Some(text.language))).min()
    }

    /// What these words say, stretch by stretch. A stretch of which too little is known is left out.
    pub(crate) fn render(&self, words: Range<usize>, idiom: Idiom) -> Vec<Rendered<'_>> {
        if words.is_empty() {
            return Vec::new();
        }
        let own = self.own.as_ref().and_then(|it| Some((it, it.piece_for(&self.arabic, &words)?)));
        let own = own.map(|(translated, piece)| Rendered {
            by: By::Own {
                translated,
                focus: translated.focus(&piece, &words),
                words: piece.translation,
            },
            words: piece.arabic,
        });
        // Another witness says nothing of the words that it lacks, so none of them is passed over.
        let lent = |rest: &Range<usize>| {
            self.fill(rest, self.borrow(rest), 0, |rest| self.gloss(rest, idiom))
        };
        self.fill(&words, Vec::from_iter(own), SLACK, lent)
    }

    /// As [`Self::render`], with the report's own translation cut into rows of a sentence or more.
    /// `None` where it has a translation that cannot be aligned.
    pub(crate) fn rows(&self, words: Range<usize>, idiom: Idiom) -> Option<Vec<Rendered<'_>>> {
        let Some(translated) = &self.own else { return Some(self.render(words, idiom)) };
        let row = |piece: Piece| Rendered {
            words: piece.arabic,
            by: By::Own { translated, focus: piece.translation.start, words: piece.translation },
        };
        let rows = Vec::from_iter(translated.rows()?.into_iter().map(row));
        // A compiler's remark is in the critics' terms.
        Some(self.fill(&words, rows, UNTRANSLATED_REMARK, |rest| self.gloss(rest, Idiom::Critics)))
    }

    /// The `known` stretches, and what `other` has for the rest of the `words`.
    fn fill<'r>(
        &self,
        words: &Range<usize>,
        known: Vec<Rendered<'r>>,
        slack: usize,
        other: impl Fn(&Range<usize>) -> Vec<Rendered<'r>>,
    ) -> Vec<Rendered<'r>> {
        if known.is_empty() {
            return other(words);
        }
        let rest = |rest: Range<usize>| {
            let telling = rest.clone().filter(|&at| !is_framing(&self.arabic.words[at].folded));
            if telling.count() > slack { other(&rest) } else { Vec::new() }
        };
        let (mut all, mut done) = (Vec::new(), words.start);
        for stretch in known {
            all.extend(rest(done..stretch.words.start));
            done = done.max(stretch.words.end);
            all.push(stretch);
        }
        all.extend(rest(done..words.end));
        all
    }

    /// The loans of the one lender who has most of these words. Several would be a patchwork.
    fn borrow(&self, words: &Range<usize>) -> Vec<Rendered<'_>> {
        let mut best: Option<(usize, &Lender, Vec<Loan>)> = None;
        for (doc, lender) in &self.lenders {
            // A damaged report fails the whole answer, through `Index::vouch`.
            let read = || Lender::read(self.index, *doc, &self.languages).ok().flatten();
            let Some(lender) = lender.get_or_init(read) else { continue };
            let loans = lender.loans(&self.arabic, words);
            let shared = loans
                .iter()
                .flat_map(|it| it.arabic.clone().filter(|at| !it.unshared.contains(at)));
            let shared = shared.filter(|at| words.contains(at)).count();
            // The closer and more cited one keeps its place against a word more.
            if shared > best.as_ref().map_or(0, |best| best.0 + 1) {
                best = Some((shared, lender, loans));
            }
            if shared + 1 >= words.len() {
                break;
            }
        }
        let Some((_, lender, loans)) = best else { return Vec::new() };
        let rendered = |Loan { arabic, translation, unshared, is_same }| Rendered {
            words: arabic,
            by: By::Lender { lender, words: translation, unshared, is_same },
        };
        loans.into_iter().map(rendered).collect()
    }

    fn gloss(&self, words: &Range<usize>, idiom: Idiom) -> Vec<Rendered<'_>> {
        let words = words.start..words.end.min(words.start + MOST_GLOSSED);
        let glossed = self.arabic.gloss(self.index, words.clone(), idiom);
        Vec::from_iter(glossed.map(|it| Rendered { words: words.clone(), by: By::Gloss(it) }))
    }
}
