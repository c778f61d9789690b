//! Another witness's translation, for the stretches that it shares with a report.

use std::ops::Range;

use takhrij_text::decisive::{is_negative, number_parts};
use takhrij_text::pairing::Pairing;
use takhrij_text::paste::is_framing;
use takhrij_text::sentences::Piece;
use takhrij_text::token::Token;

use super::Arabic;
use super::translated::Translated;
use crate::error::Result;
use crate::storage::index::{DocId, Index};
use crate::storage::witness::Witness;

/// Of the words of a piece, so many must be the same on both sides.
const LEAST_SHARED: f32 = 0.74;
/// Fewer words are a turn of speech, and not worth another book's name.
const FEWEST_WORDS: usize = 3;
/// So many words between two loans do not part them.
const WIDEST_GAP: usize = 4;
/// Pairing takes a byte for each two words.
const MOST_CELLS: usize = 4_000_000;

/// A witness that has a translation.
pub(crate) struct Lender {
    pub(crate) witness: Witness,
    arabic: Arabic,
    pub(crate) translated: Translated,
}

/// What the lender's translation has for a stretch of the borrower.
pub(super) struct Loan {
    /// The borrower's words.
    pub(super) arabic: Range<usize>,
    /// The translation's, in runs. What lies between those renders words that the borrower lacks.
    pub(super) translation: Vec<Range<usize>>,
    /// The borrower's words in it that are not rendered.
    pub(super) unshared: Vec<usize>,
    /// Whether the two have just the same words.
    pub(super) is_same: bool,
}

/// The words that a borrower and a lender have in common, in order.
struct Shared<'a> {
    ours: &'a [Token],
    theirs: &'a [Token],
    pairs: Vec<(usize, usize)>,
}

/// Whether a word is one whose change turns the meaning.
fn decides(word: &Token) -> bool {
    is_negative("ar", &word.folded) || !number_parts(&word.folded).is_empty()
}

impl<'a> Shared<'a> {
    fn new(ours: &'a [Token], theirs: &'a [Token]) -> Self {
        let forms = |word: &'a Token| {
            [&*word.folded, word.folded.strip_prefix(['و', 'ف']).unwrap_or(&word.folded)]
        };
        let [own, other] = [ours, theirs].map(|all| Vec::from_iter(all.iter().map(forms)));
        let is_same = |i: usize, j: usize| own[i].iter().any(|form| other[j].contains(form));
        let pairing =
            Pairing { gap: -3, unpaired_row: 0, unpaired_column: 0, early: false, excerpt: None };
        let pairs =
            pairing.pairs((own.len(), other.len()), |i, j| if is_same(i, j) { 4 } else { -2 });
        Self { ours, theirs, pairs: pairs.filter(|&(i, j)| is_same(i, j)).collect() }
    }

    /// The `piece` of the lender's translation, if the borrower has nearly its words.
    fn loan(&self, piece: &Piece) -> Option<Loan> {
        let own: Vec<_> = self.pairs.iter().filter(|pair| piece.arabic.contains(&pair.1)).collect();
        let (first, last) = (own.first()?, own.last()?);
        // Where the lender has other words at an end, the borrower's there stand in their place.
        let telling = |words: Range<usize>| {
            self.theirs[words].iter().filter(|it| !is_framing(&it.folded)).count()
        };
        let is_own = |at: &usize| {
            self.pairs.iter().all(|pair| pair.0 != *at) && !is_framing(&self.ours[*at].folded)
        };
        let leading =
            (0..first.0).rev().take(telling(piece.arabic.start..first.1)).take_while(is_own);
        let trailing = (last.0 + 1..self.ours.len())
            .take(telling(last.1 + 1..piece.arabic.end))
            .take_while(is_own);
        let arabic = first.0 - leading.count()..last.0 + 1 + trailing.count();
        let unshared: Vec<usize> =
            arabic.clone().filter(|&at| own.iter().all(|it| it.0 != at)).collect();
        let lacks =
            |at: &usize| own.iter().all(|it| it.1 != *at) && !is_framing(&self.theirs[*at].folded);
        let lacking: Vec<usize> = piece.arabic.clone().filter(lacks).collect();
        // A negation just before the shared words governs them too.
        let before =
            arabic.start.checked_sub(1).filter(|&at| self.pairs.iter().all(|it| it.0 != at));
        let differing = unshared.len().max(lacking.len());
        let is_alike = own.len() as f32 >= LEAST_SHARED * (own.len() + differing) as f32
            && !unshared.iter().chain(&before).any(|&at| decides(&self.ours[at]))
            && !lacking.iter().any(|&at| decides(&self.theirs[at]));
        let translation = vec![piece.translation.clone()];
        is_alike.then_some(Loan { arabic, translation, unshared, is_same: differing == 0 })
    }
}

impl Loan {
    /// Takes in the `next` one, which follows it closely.
    fn extend(&mut self, next: Self) {
        let between = self.arabic.end..next.arabic.start;
        for run in next.translation {
            match self.translation.last_mut().filter(|last| last.end == run.start) {
                Some(last) => last.end = run.end,
                None => self.translation.push(run),
            }
        }
        self.is_same &= next.is_same && between.is_empty() && self.translation.len() == 1;
        self.unshared.extend(between.chain(next.unshared));
        self.unshared.sort_unstable();
        self.unshared.dedup();
        self.arabic.end = next.arabic.end;
    }
}

impl Lender {
    pub(super) fn read(index: &Index, doc: DocId, languages: &[&str]) -> Result<Option<Self>> {
        let witness = Witness::read(index, index.whole_copy(doc))?;
        let arabic = Arabic::new(&witness.arabic);
        let translated = Translated::new(index, &arabic, &witness.translations, languages);
        Ok(translated.map(|translated| Self { witness, arabic, translated }))
    }

    /// What it has for some `words` of the `borrower`, in order.
    pub(super) fn loans(&self, borrower: &Arabic, words: &Range<usize>) -> Vec<Loan> {
        if borrower.words.len() * self.arabic.words.len() > MOST_CELLS {
            return Vec::new();
        }
        let shared = Shared::new(&borrower.words, &self.arabic.words);
        let loan = |piece: &Piece| {
            let loan = shared.loan(piece).filter(|_| self.translated.is_rendered(&piece.arabic))?;
            let asked = loan.arabic.start.max(words.start)..loan.arabic.end.min(words.end);
            (2 * asked.len() >= loan.arabic.len().min(words.len())).then_some(loan)
        };
        // A sentence is surer than its clauses, whose cuts may be a word out.
        let of_sentence = |clauses: &[Piece]| match Piece::spanning(clauses).as_ref().and_then(loan)
        {
            Some(whole)
                if whole.arabic.clone().filter(|at| !words.contains(at)).count()
                    <= FEWEST_WORDS =>
            {
                vec![whole]
            }
            _ => clauses.iter().filter_map(loan).collect(),
        };
        let mut loans: Vec<Loan> = Vec::new();
        for next in self.translated.sentences().flat_map(of_sentence) {
            let is_close = |last: &&mut Loan| {
                let between =
                    borrower.words.get(last.arabic.end..next.arabic.start).unwrap_or_default();
                between.len() <= WIDEST_GAP && !between.iter().any(decides)
            };
            match loans.last_mut().filter(is_close) {
                Some(last) => last.extend(next),
                None => loans.push(next),
            }
        }
        let says = |loan: &Loan| {
            borrower.words[loan.arabic.clone()]
                .iter()
                .filter(|word| !is_framing(&word.folded))
                .count()
        };
        let fewest = (words.len() / 2).clamp(FEWEST_WORDS.min(words.len()), 2 * FEWEST_WORDS);
        loans.retain(|loan| says(loan) >= fewest);
        loans
    }
}
