//! From a candidate to a quotation: where it ends, and which citations are its own.

use std::ops::Range;
use std::sync::Arc;

use takhrij_corpus::documents::Position;
use takhrij_messages::msg;
use takhrij_text::paste::{Part, Paste};
use takhrij_text::quotation::{Bounds, Claim, Prose, Spot};
use takhrij_text::token::Script;

use super::judge::{Judge, Judged, Question, is_arabic};
use super::section::Section;
use crate::answers::audit::{Difference, Quote, QuoteKind, QuoteStatus};
use crate::error::Result;
use crate::matching::changes::ChangeKind;
use crate::matching::citation::{Citation, cite};

/// How many words past the first sentence are tried first: where that was found, and where not.
const NEXT_WORDS: usize = 20;
const FIRST_LOOK: usize = 90;
/// The share of its words that a sentence must have linked to be worth taking.
pub(super) const SUPPORTED: f32 = 0.17;
/// So many words are not close to a report by chance.
const LONG: usize = 20;
/// In bytes, for a text that has lost its spaces.
const LONGEST: usize = 100_000;
/// A longer list is a bibliography.
const MOST_CITATIONS: usize = 20;

pub(super) struct Finder<'a> {
    pub(super) judge: &'a Judge<'a>,
    pub(super) section: &'a Section<'a>,
    pub(super) prose: Prose<'a>,
}

pub(super) type Placed = (Range<usize>, Quote);
pub(super) type Settled = Result<Option<Placed>>;

impl<'a> Finder<'a> {
    pub(super) fn new(judge: &'a Judge<'a>, section: &'a Section<'a>) -> Self {
        let cited = section.citations.iter().map(|cited| (cited.bytes.clone(), cited.claim()));
        let prose = Prose::new(&section.text, &cited.collect::<Vec<_>>());
        Self {
            judge,
            section,
            prose: prose.with_notes(section.notes.iter().map(|note| note.1.start)),
        }
    }

    /// The quotation at `spot`, if there is one.
    pub(super) fn settle(&self, spot: &Spot) -> Settled {
        let mut span = match spot.bounds {
            Bounds::Marked => spot.span.clone(),
            Bounds::Loose => self.best_part(&spot.span)?,
            _ => self.without_appeal(self.with_verses(spot)),
        };
        span.end = self.section.text.floor_char_boundary(span.end.min(span.start + LONGEST));
        let mut judged = self.ask(&span, Some(spot))?;
        // A writer may end a sentence of his own with a saying, and then cite it.
        if spot.bounds == Bounds::Loose
            && judged.quote.is_none()
            && let Some(last) = self.prose.clauses(&spot.span).last().filter(|last| *last != span)
        {
            let other = self.ask(&last, Some(spot))?;
            if other.quote.as_ref().is_some_and(|own| own.status < QuoteStatus::Altered) {
                (span, judged) = (last, other);
            }
        }
        if judged.may_go_on
            && judged.quote.is_some()
            && span.end >= spot.span.end
            && let Some(longer) = self.grown(&span, spot.reach, judged.is_found())?
        {
            let other = self.ask(&longer, Some(spot))?;
            let is_same = judged.quote.as_ref().zip(other.quote.as_ref()).is_some_and(|(a, b)| {
                goes_on(spot, a, b, self.prose.paragraphs(&longer).count() == 1)
            });
            if other.is_found()
                && (is_same || !judged.is_found() && !self.is_stranger(&span, &longer)?)
            {
                (span, judged) = (longer, other);
            }
        }
        // Where nothing says that the words at the ends are quoted, they are the writer's own. So is
        // what a speaker puts in between "he said" and a translation.
        let is_translation = !is_arabic(self.prose.words(&span));
        let core = judged.core.clone().and_then(|core| match (spot.bounds, spot.announced) {
            (Bounds::Marked, _) => None,
            (_, false) => Some(core),
            (Bounds::Introduced, true) if is_translation && core.start > 0 && spot.runs_on => {
                Some(core.start..span.len())
            }
            _ => None,
        });
        if let Some(core) = core {
            span = span.start + core.start..span.start + core.end;
            judged = self.ask(&span, Some(spot))?;
        }
        if !spot.announced && spot.bounds != Bounds::Marked {
            // A citation shows where it ends.
            let own = self.without_own_clauses(span.clone(), &judged);
            span = own.start..if self.citations_after(span.end).is_empty() {
                own.end
            } else {
                span.end
            };
        }
        // What someone else is given as saying need not be as a report has it.
        let is_anothers =
            !spot.announced && spot.claim.is_none() && self.prose.has_speech(&spot.lead_in);
        if is_anothers
            && judged.quote.as_ref().is_some_and(|own| own.status == QuoteStatus::Altered)
        {
            return Ok(None);
        }
        let rest = &self.section.text[span.end..];
        let cut_off = spot.bounds == Bounds::Unclosed && rest.chars().all(char::is_whitespace);
        Ok(judged.quote.clone().map(|quote| (span, Quote { cut_off, ..quote })))
    }

    /// The quotation in a `span` that has no mark, if it is one.
    pub(super) fn unmarked(&self, mut span: Range<usize>) -> Settled {
        let mut judged = self.ask(&span, None)?;
        if let Some(core) = judged.core.clone() {
            span = span.start + core.start..span.start + core.end;
            judged = self.ask(&span, None)?;
        }
        let retold = |quote| self.as_retelling(&span, quote);
        Ok(judged
            .quote
            .clone()
            .map(retold)
            .map(|quote| (self.without_own_clauses(span, &judged), quote)))
    }

    /// A writer who does not say that he quotes may put things his own way. So the differences of
    /// a translation are doubts, but for a negation or a number in a long one.
    fn as_retelling(&self, span: &Range<usize>, mut quote: Quote) -> Quote {
        let (index, words) = (self.judge.index, self.prose.words(span));
        let is_grave = |own: &Difference| own.kind <= ChangeKind::Number && words.len() >= LONG;
        if quote.status == QuoteStatus::Altered
            && !is_arabic(words)
            && !quote.differences.iter().any(is_grave)
        {
            let doubt = |own: Difference| index.say(&msg!(retold_otherwise).then(own.message()));
            quote.doubts.extend(quote.differences.drain(..).map(doubt));
            quote.clear(index.locale, QuoteStatus::Translated);
        }
        quote
    }

    /// The translation in `span` without the clauses at its ends that its source has nothing for.
    fn without_own_clauses(&self, span: Range<usize>, judged: &Judged) -> Range<usize> {
        let is_faithful =
            judged.quote.as_ref().is_some_and(|own| own.status == QuoteStatus::Translated);
        let is_own = |clause: &Range<usize>| {
            // A lone word, such as "verily", has no link to show.
            let is_word = self.prose.words(clause).len() == 1;
            is_faithful && (is_word || self.surplus(judged, &span, clause, SUPPORTED) >= 0.0)
        };
        let mut own = self.prose.clauses(&span).filter(is_own);
        let first = own.next();
        own.last()
            .or(first.clone())
            .zip(first)
            .map_or(span.clone(), |(last, first)| first.start..last.end)
    }

    /// The retelling that a `sentence` is, with those `around` it that belong to it.
    pub(super) fn retold(&self, sentence: Range<usize>, around: &Range<usize>) -> Settled {
        let Some((span, quote)) = self.unmarked(sentence)? else { return Ok(None) };
        let longer = self.best_part(around)?;
        let holds_it = longer.start <= span.start && span.end <= longer.end && longer != span;
        let longer = if holds_it { self.unmarked(longer)? } else { None };
        Ok(longer.filter(|(_, own)| own.status <= quote.status).or(Some((span, quote))))
    }

    /// How many words of a `part` of `span` the source of what was `judged` there has, beyond this `share`.
    pub(super) fn surplus(
        &self,
        judged: &Judged,
        span: &Range<usize>,
        part: &Range<usize>,
        share: f32,
    ) -> f32 {
        linked_in(&judged.linked, span, part) as f32 - share * self.prose.words(part).len() as f32
    }

    pub(super) fn ask(&self, span: &Range<usize>, spot: Option<&Spot>) -> Result<Arc<Judged>> {
        let (text, all) = (&self.section.text, &self.section.citations);
        let lead_in = spot.map_or(0..0, |spot| spot.lead_in.clone());
        let mut citations = self.citations_after(span.end);
        let by_citation = citations.iter().find(|cited| cited.work.is_some()).map(Citation::claim);
        let claim = spot.and_then(|spot| spot.claim).or(by_citation);
        // A lead-in may name the verse that a report explains, and the reverse.
        let fits =
            |cited: &&Citation| (cited.claim() == Claim::Hadith) == (claim == Some(Claim::Hadith));
        let before = all[self.prose.cited_in(&lead_in)].iter().filter(fits);
        citations.splice(..0, before.cloned());
        if citations.is_empty() && claim != Some(Claim::Hadith) {
            let parted = self.prose.parted_reference(&lead_in, span.end);
            citations.extend(
                parted.iter().flat_map(|joined| cite(joined)).filter(|c| c.verses.is_some()),
            );
        }
        let noted = spot.is_some_and(|spot| spot.bounds == Bounds::Marked)
            && citations.iter().any(|cited| cited.work.is_some())
            && self.prose.words(span).len() >= 5
            && self.notes_after(span.end).next().is_some();
        self.judge.ask(Question {
            words: &text[span.clone()],
            lead_in: &text[lead_in],
            claim,
            announced: noted || spot.is_some_and(|spot| spot.announced),
            citations,
        })
    }

    /// The citations that follow `end`, in the text or in a note.
    pub(super) fn citations_after(&self, end: usize) -> Vec<Citation> {
        let noted = self.notes_after(end).map(|note| self.prose.cited_in(note));
        // A note's citation is that of the words that call it, not of those printed before it.
        let in_note =
            |at: usize| self.section.position(at).filter(|own| matches!(own, Position::Note(..)));
        let is_near =
            |&at: &usize| in_note(self.section.citations[at].bytes.start) == in_note(end - 1);
        let numbers =
            self.prose.cited_after(end).filter(is_near).chain(noted.flatten()).take(MOST_CITATIONS);
        let mut citations: Vec<_> = numbers.map(|at| self.section.citations[at].clone()).collect();
        citations.dedup();
        citations
    }

    /// The notes that are called straight after `end`.
    fn notes_after(&self, end: usize) -> impl Iterator<Item = &Range<usize>> {
        let notes = &self.section.notes;
        let later = notes[notes.partition_point(|note| note.0 < end)..].iter();
        let adjacent = later.take_while(move |note| {
            // "'...,' it begins" has its note at the end of the clause.
            let limit = end + 40;
            let gap = end..note.0.min(limit);
            let between = self.prose.words(&gap);
            let is_tag = between.len() <= 3
                && self.section.text[end..].starts_with(',')
                && self.prose.sentences(&gap).count() == 1;
            note.0 < limit && (between.is_empty() || is_tag)
        });
        adjacent.map(|note| &note.1)
    }

    fn without_appeal(&self, span: Range<usize>) -> Range<usize> {
        let words = Paste::read(&self.section.text[span.clone()], &[]).words;
        match words.iter().rposition(|word| word.part != Part::Aside) {
            Some(last) if last + 1 < words.len() => {
                span.start..span.start + words[last].token.span.end
            }
            _ => span,
        }
    }

    /// The spot's words, and the verses that go on from them past a full stop or a line's end.
    fn with_verses(&self, spot: &Spot) -> Range<usize> {
        let (index, own) = (self.judge.index, self.prose.words(&spot.span).len());
        let words = self.prose.words(&(spot.span.start..spot.reach));
        let quran = index.quran().filter(|_| spot.claim != Some(Claim::Hadith));
        let runs = quran.map(|quran| quran.runs(index, &words[..words.len().min(own + 300)]));
        let run = runs.into_iter().flatten().find(|run| run.start < own && own < run.end);
        spot.span.start..run.map_or(spot.span.end, |run| words[run.end - 1].span.end)
    }

    /// What each sentence of `span` has for it: its linked words, less those that chance links.
    fn support(&self, span: &Range<usize>) -> Result<Vec<(Range<usize>, f32)>> {
        let linked = self.judge.linked(&self.section.text[span.clone()])?;
        let worth = |sentence: Range<usize>| {
            let own = linked_in(&linked, span, &sentence) as f32;
            let chance = SUPPORTED * self.prose.words(&sentence).len() as f32;
            (sentence, own - chance)
        };
        Ok(self.prose.sentences(span).map(worth).collect())
    }

    /// The `first` sentence with those after it that belong to the same report, if any do.
    fn grown(
        &self,
        first: &Range<usize>,
        reach: usize,
        found: bool,
    ) -> Result<Option<Range<usize>>> {
        let own = self.prose.words(first).len();
        // A translation beside its Arabic is read by itself.
        let in_arabic = is_arabic(self.prose.words(first));
        let (mut wanted, mut end) = (own + if found { NEXT_WORDS } else { FIRST_LOOK }, first.end);
        let mut window = first.clone();
        while window.end < reach {
            let within = |sentence: &Range<usize>| {
                self.prose.words(&(first.start..sentence.start)).len() < wanted
                    && (!in_arabic
                        || self
                            .prose
                            .words(sentence)
                            .iter()
                            .any(|word| word.script != Script::Latin))
            };
            let Some(last) = self.prose.sentences(&(window.end..reach)).take_while(within).last()
            else {
                break;
            };
            window.end = last.end;
            let (mut sum, mut best) = (0.0, 0.0);
            for (sentence, worth) in self.support(&window)? {
                sum += worth;
                if sentence.start < first.end || sum > best {
                    (best, end) = (sum, end.max(sentence.end));
                }
            }
            // A few sentences may have no links in the midst of a report.
            let left = self.prose.words(&(end..window.end)).len();
            if end == first.end || left > FIRST_LOOK {
                break;
            }
            wanted = 3 * self.prose.words(&window).len();
        }
        Ok((end > first.end).then_some(first.start..end))
    }

    /// Whether the report of a `longer` stretch has nothing for the paragraph that opens it, which
    /// is then a quotation of its own.
    fn is_stranger(&self, first: &Range<usize>, longer: &Range<usize>) -> Result<bool> {
        let rest = self.section.text[first.end..longer.end].chars();
        if !rest.take_while(|c| !c.is_alphanumeric()).any(|c| c == '\n')
            || self.prose.words(first).len() < 5
        {
            return Ok(false);
        }
        let support = self.support(longer)?;
        Ok(support.iter().filter(|(own, _)| own.start < first.end).all(|&(_, worth)| worth < 0.0))
    }

    /// The run of sentences in `span` that a report has most for.
    fn best_part(&self, span: &Range<usize>) -> Result<Range<usize>> {
        if self.prose.sentences(span).nth(1).is_none() {
            return Ok(span.clone());
        }
        Ok(best_run(self.support(span)?).unwrap_or(span.clone()))
    }
}

/// Whether a `longer` quotation may be the rest of a `first` one that was found. A verse goes on
/// into another paragraph only with further verses.
fn goes_on(spot: &Spot, first: &Quote, longer: &Quote, in_one_paragraph: bool) -> bool {
    let Some((ours, theirs)) = first.source.as_ref().zip(longer.source.as_ref()) else {
        return false;
    };
    match longer.kind {
        // A report may open with a verse.
        QuoteKind::Hadith => first.kind == longer.kind || spot.claim == Some(Claim::Hadith),
        _ => first.kind == longer.kind && (in_one_paragraph || ours.number != theirs.number),
    }
}

/// How many words of a `sentence` are among those of `span` that are `linked`.
fn linked_in(linked: &[usize], span: &Range<usize>, sentence: &Range<usize>) -> usize {
    let before = |at: usize| linked.partition_point(|&word| span.start + word < at);
    before(sentence.end) - before(sentence.start)
}

/// The neighbouring `parts` that are worth most together, if any are worth something.
pub(super) fn best_run(
    parts: impl IntoIterator<Item = (Range<usize>, f32)>,
) -> Option<Range<usize>> {
    let (mut best, mut run) = ((0.0, None), (-1.0, 0));
    for (part, worth) in parts {
        run = if run.0 >= 0.0 { (run.0 + worth, run.1) } else { (worth, part.start) };
        if run.0 > best.0 {
            best = (run.0, Some(run.1..part.end));
        }
    }
    best.1
}
