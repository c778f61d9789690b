//! The status of one quotation, whose words are known.

pub(super) mod fitted;
mod rendering;
mod report;
mod substance;
mod translated_verse;
mod trust;
mod verse;

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use takhrij_messages::{msg, say};
use takhrij_text::language::Language;
use takhrij_text::paste::Paste;
use takhrij_text::quotation::{Claim, beyond_formulas, beyond_frames};
use takhrij_text::token::{self, Script, Token};

use crate::answers::audit::{Quote, QuoteKind, QuoteStatus};
use crate::error::Result;
use crate::matching::books::Books;
use crate::matching::changes::Comparison;
use crate::matching::check::CitationStatus;
use crate::matching::citation::{Citation, QURAN};
use crate::matching::finding::Attempt;
use crate::memo::Memo;
use crate::storage::filter::Filter;

/// The fewest words outside formulas for a quotation that is not announced, for a translation that
/// nothing even hints at, and for saying that one is of another kind than it is given as.
const FEWEST: usize = 3;
const FEWEST_TRANSLATED: usize = 5;
const FEWEST_FOR_KIND: usize = 3;
/// A trace takes no more.
const MOST_WORDS: usize = 8000;
/// The same words are mostly asked about again soon.
const MOST_REMEMBERED: usize = 2000;

/// How plainly a document shows that some words are quoted, the faintest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    /// Nothing shows it.
    Bare,
    /// They stand in marks, and may be anyone's.
    Marked,
    /// A book, the Prophet or an Imam is named beside them.
    Hinted,
    /// A lead-in gives them, and may go on in the writer's own words.
    Reported,
    /// They are a quotation, whether or not the books have them.
    Announced,
}

/// A quotation, with what the document says of it.
pub(super) struct Question<'a> {
    pub(super) words: &'a str,
    pub(super) lead_in: &'a str,
    pub(super) claim: Option<Claim>,
    pub(super) sign: Sign,
    /// Whether marks show both its ends.
    pub(super) in_marks: bool,
    pub(super) citations: Vec<Citation>,
    /// The sura that is named or cited beside it.
    pub(super) sura: Option<u32>,
}

impl Question<'_> {
    fn is_announced(&self) -> bool {
        self.sign == Sign::Announced
    }

    fn is_given_as_verse(&self) -> bool {
        matches!(self.claim, Some(Claim::Quran | Claim::God))
    }
}

#[derive(Default)]
pub(super) struct Judged {
    /// Without its place. `None` where the words are no quotation.
    pub(super) quote: Option<Quote>,
    /// The bytes from the first word that the source has to the last, if that is not all.
    pub(super) core: Option<Range<usize>>,
    /// Whether what follows may belong to it: it was not found, or its report has more.
    pub(super) may_go_on: bool,
    /// The bytes at which those of its words start that its source, or the closest text, has a word for.
    pub(super) linked: Vec<usize>,
}

impl Judged {
    pub(super) fn is_found(&self) -> bool {
        self.quote.as_ref().is_some_and(|quote| quote.status != QuoteStatus::NotFound)
    }

    /// A quotation that what follows may belong to.
    fn open(quote: Quote) -> Self {
        Self { quote: Some(quote), may_go_on: true, ..Self::default() }
    }
}

/// The bytes after `offset` at which the words start that a report has been `found` to have.
fn linked_words(found: &Comparison, offset: usize) -> Vec<usize> {
    let starts = found.links.iter().filter_map(|(paste, _)| paste.start.checked_sub(offset));
    starts.sorted_unstable().dedup().collect()
}

/// It remembers its answers: a model that loops repeats one sentence thousands of times.
pub(super) struct Judge<'a> {
    pub(super) index: &'a Books,
    judged: Memo<Judged>,
    linked: Memo<Vec<usize>>,
}

/// Whether `words` are Arabic, and not Urdu or a text in another script.
pub(super) fn is_arabic(words: &[Token]) -> bool {
    let count = |script| words.iter().filter(|word| word.script == script).count();
    2 * count(Script::Arabic) > count(Script::Latin) + count(Script::Other)
        && Language::detect(words.iter(), Script::Arabic).is_none_or(|own| own.code() == "ar")
}

/// Whether a work that is cited beside it, other than the Quran, has it.
fn is_cited_rightly(quote: &Quote) -> bool {
    let mut works = quote.citations.iter().filter(|cited| cited.work.as_deref() != Some(QURAN));
    works.any(|cited| cited.status.is_some_and(|status| status <= CitationStatus::InWork))
}

impl From<QuoteKind> for Claim {
    fn from(kind: QuoteKind) -> Self {
        if kind == QuoteKind::Quran { Self::Quran } else { Self::Hadith }
    }
}

impl<'a> Judge<'a> {
    pub(super) fn new(index: &'a Books) -> Self {
        Self {
            index,
            judged: Memo::of_at_most(MOST_REMEMBERED),
            linked: Memo::of_at_most(MOST_REMEMBERED),
        }
    }

    pub(super) fn ask(&self, question: Question) -> Result<Arc<Judged>> {
        self.index.stop.check()?;
        let Question { words, claim, sign, in_marks, sura, .. } = question;
        let cited: Vec<_> =
            question.citations.iter().map(|cited| (&cited.text, &cited.work)).collect();
        let speaker = report::speaker(&question).map(|(speaker, _)| speaker.name());
        let key = format!("{claim:?} {sign:?} {in_marks} {sura:?} {speaker:?} {cited:?} {words}");
        self.judged.try_get(&key, || self.judge(&question))
    }

    /// The bytes at which those words of `text` start that its closest report has a word for.
    pub(super) fn linked(&self, text: &str) -> Result<Arc<Vec<usize>>> {
        self.linked.try_get(text, || {
            if token::tokens(text).len() > MOST_WORDS {
                return Ok(Vec::new());
            }
            let (paste, all) = (Paste::read(text, &[]), Filter::default());
            let finding = Attempt::at_a_glance(self.index, paste, &all)?.finish(text, 1)?;
            Ok(finding.matches.first().map(|found| linked_words(found, 0)).unwrap_or_default())
        })
    }

    fn judge(&self, question: &Question) -> Result<Judged> {
        let words = token::tokens(question.words);
        let arabic = is_arabic(&words);
        let fewest = match (arabic, question.sign) {
            // Arabic with no sign has been picked out by its very words.
            (true, Sign::Bare) => FEWEST - 1,
            (true, Sign::Hinted | Sign::Reported) if question.in_marks => FEWEST - 1,
            (false, Sign::Bare | Sign::Marked) => FEWEST_TRANSLATED,
            _ => FEWEST,
        };
        // Without marks, a lead-in is easily taken for the quotation.
        let own = if question.in_marks { beyond_formulas(&words) } else { beyond_frames(&words) };
        if !question.is_announced() && own < fewest {
            return Ok(Judged::default());
        }
        let mut judged = match arabic {
            true => self.arabic(question, &words, beyond_formulas(&words) >= FEWEST_FOR_KIND)?,
            false => self.translated(question, &words)?,
        };
        judged.quote.take_if(|own| own.status == QuoteStatus::NotFound && !question.is_announced());
        if let Some(quote) = judged.quote.as_mut().filter(|_| question.sign >= Sign::Reported)
            && quote.kind == QuoteKind::Quran
            && question.claim == Some(Claim::Hadith)
        {
            quote.wrong_kind = Some(say!(self.index, verse_given_as_hadith));
        }
        Ok(judged)
    }

    fn arabic(&self, question: &Question, words: &[Token], telling: bool) -> Result<Judged> {
        let verse = self.verse(question, words)?;
        let status =
            |judged: &Judged| judged.quote.as_ref().map_or(QuoteStatus::NotFound, |q| q.status);
        let as_verse = status(&verse);
        let is_verse = match question.claim {
            Some(Claim::Hadith) => false,
            Some(Claim::Quran) => as_verse != QuoteStatus::NotFound,
            _ => as_verse == QuoteStatus::Exact,
        };
        if is_verse {
            return Ok(verse);
        }
        let report = self.report(question, words)?;
        let as_report = status(&report);
        let is_near_verse = as_verse != QuoteStatus::NotFound;
        let takes_verse = match question.claim {
            // Reports quote verses. Only a citation that holds shows that the report is meant.
            Some(Claim::Hadith) => {
                let is_closer = as_verse == QuoteStatus::Exact
                    || is_near_verse && as_report == QuoteStatus::NotFound;
                telling && is_closer && !report.quote.iter().any(is_cited_rightly)
            }
            None if question.is_announced() => is_near_verse && as_report != QuoteStatus::Exact,
            _ if !telling || as_report == QuoteStatus::NotFound => true,
            _ if as_report == QuoteStatus::Exact => false,
            _ => verse.quote.iter().any(|quote| is_near_verse || quote.similar.is_some()),
        };
        Ok(if takes_verse { verse } else { report })
    }

    fn not_found(&self, kind: QuoteKind) -> Quote {
        let summary = match kind {
            QuoteKind::Quran if self.index.quran().is_none() => msg!(quran_not_held),
            QuoteKind::Quran => msg!(not_in_quran),
            _ => msg!(not_in_works, works = msg!(in_works, count = self.index.works.len())),
        };
        Quote::new(kind, QuoteStatus::NotFound, self.index.say(&summary))
    }
}
