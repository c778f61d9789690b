//! Another witness's translation, for the stretches that it shares with a report.

use std::ops::Range;

use takhrij_text::decisive::{is_negative, number_parts};
use takhrij_text::pairing::Pairing;
use takhrij_text::paste::is_framing;
use takhrij_text::sentences::Piece;

use super::Arabic;
use super::translated::Translated;
use crate::error::Result;
use crate::storage::index::{DocId, Index};
use crate::storage::witness::Witness;

/// Of the words of a piece, so many must be the same on both sides.
const LEAST_SHARED: f32 = 0.74;
/// Fewer words are a turn of speech, and not worth another book's name.
const FEWEST_WORDS: usize = 3;
/// Pairing takes a byte for each two words.
const MOST_CELLS: usize = 4_000_000;

/// A witness that has a translation.
pub(crate) struct Lender {
    pub(crate) witness: Witness,
    arabic: Arabic,
    pub(crate) translated: Translated,
}

/// A stretch of the lender's translation, whose `arabic` counts the borrower's words.
pub(super) struct Loan {
    pub(super) piece: Piece,
    /// The borrower's words in it that the lender lacks.
    pub(super) unshared: Vec<usize>,
    /// Whether the two have just the same words.
    pub(super) is_same: bool,
}

impl Lender {
    pub(super) fn read(index: &Index, doc: DocId, languages: &[&str]) -> Result<Option<Self>> {
        let witness = Witness::read(index, index.whole_copy(doc))?;
        let arabic = Arabic::of(index, doc, &witness);
        let translated = Translated::new(index, &arabic, &witness.translations, languages);
        Ok(translated.map(|translated| Self { witness, arabic, translated }))
    }

    /// What it has for some `words` of the `borrower`, in order.
    pub(super) fn loans(&self, borrower: &Arabic, words: &Range<usize>) -> Vec<Loan> {
        let (ours, theirs) = (&borrower.words, &self.arabic.words);
        if ours.len() * theirs.len() > MOST_CELLS {
            return Vec::new();
        }
        let bare = |word: &'_ str| word.strip_prefix(['و', 'ف']).unwrap_or(word).to_owned();
        let [ours, theirs] = [ours, theirs]
            .map(|all| Vec::from_iter(all.iter().map(|it| (&*it.folded, bare(&it.folded)))));
        let is_same = |i: usize, j: usize| {
            ours[i].1 == theirs[j].1 || ours[i].1 == theirs[j].0 || ours[i].0 == theirs[j].1
        };
        let pairing =
            Pairing { gap: -3, unpaired_row: 0, unpaired_column: 0, early: false, excerpt: None };
        let pairs =
            pairing.pairs((ours.len(), theirs.len()), |i, j| if is_same(i, j) { 4 } else { -2 });
        let pairs: Vec<(usize, usize)> = pairs.filter(|&(i, j)| is_same(i, j)).collect();

        let mut loans: Vec<Loan> = Vec::new();
        let decides = |word: &str| is_negative("ar", word) || !number_parts(word).is_empty();
        for piece in
            self.translated.pieces.iter().filter(|it| self.translated.is_rendered(&it.arabic))
        {
            let own: Vec<_> = pairs.iter().filter(|pair| piece.arabic.contains(&pair.1)).collect();
            let (Some(first), Some(last)) = (own.first(), own.last()) else { continue };
            let arabic = first.0..last.0 + 1;
            let unshared: Vec<usize> =
                arabic.clone().filter(|&at| own.iter().all(|it| it.0 != at)).collect();
            let lacks = |at: &usize| own.iter().all(|it| it.1 != *at) && !is_framing(theirs[*at].0);
            let lacking: Vec<usize> = piece.arabic.clone().filter(lacks).collect();
            // A negation just before the shared words governs them too.
            let is_governed = first
                .0
                .checked_sub(1)
                .is_some_and(|at| decides(ours[at].0) && !pairs.iter().any(|pair| pair.0 == at));
            let is_alike = own.len() as f32
                >= LEAST_SHARED * (own.len() + unshared.len().max(lacking.len())) as f32
                && !unshared.iter().any(|&at| decides(ours[at].0))
                && !lacking.iter().any(|&at| decides(theirs[at].0));
            let asked = arabic.start.max(words.start)..arabic.end.min(words.end);
            if !is_alike || is_governed || 2 * asked.len() < arabic.len().min(words.len()) {
                continue;
            }
            let is_same = unshared.is_empty() && lacking.is_empty();
            let follows = |loan: &&mut Loan| {
                let between = &ours[loan.piece.arabic.end..arabic.start];
                loan.piece.translation.end == piece.translation.start
                    && between.len() <= 1
                    && !between.iter().any(|word| decides(word.0))
            };
            match loans.last_mut().filter(follows) {
                Some(loan) => {
                    let between = loan.piece.arabic.end..arabic.start;
                    loan.is_same &= is_same && between.is_empty();
                    loan.unshared.extend(between.chain(unshared));
                    (loan.piece.arabic.end, loan.piece.translation.end) =
                        (arabic.end, piece.translation.end);
                }
                None => {
                    let piece = Piece { arabic, translation: piece.translation.clone() };
                    loans.push(Loan { piece, unshared, is_same });
                }
            }
        }
        let says =
            |loan: &Loan| loan.piece.arabic.clone().filter(|&at| !is_framing(ours[at].0)).count();
        loans.retain(|loan| says(loan) >= FEWEST_WORDS.min(words.len()));
        loans
    }
}
