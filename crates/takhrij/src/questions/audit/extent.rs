//! From a candidate to a quotation: where it starts and ends.

use std::ops::Range;
use std::sync::Arc;

use takhrij_text::paste::{Part, Paste};
use takhrij_text::quotation::{Bounds, Claim, Spot};
use takhrij_text::token::Script;

use super::finder::{Finder, Settled};
use super::judge::{Judged, is_arabic};
use super::retold::verse_in;
use crate::answers::audit::{Quote, QuoteKind, QuoteStatus};
use crate::error::Result;

/// How many words past the first sentence are tried first: where that was found, and where not.
const NEXT_WORDS: usize = 20;
const FIRST_LOOK: usize = 90;
/// In bytes, for a text that has lost its spaces.
const LONGEST: usize = 100_000;

/// Some words, and what the judge made of them.
struct Tried {
    span: Range<usize>,
    judged: Arc<Judged>,
}

impl Finder<'_> {
    /// The quotation at `spot`, if there is one.
    pub(super) fn settle(&self, spot: &Spot) -> Settled {
        let mut span = match spot.bounds {
            Bounds::Marked => spot.span.clone(),
            Bounds::Loose => self.best_part(&spot.span)?,
            _ => self.without_appeal(self.with_verses(spot)),
        };
        span.end = self.section.text.floor_char_boundary(span.end.min(span.start + LONGEST));
        let first = self.narrowed(self.tried(span, Some(spot))?, spot)?;
        let Tried { mut span, judged } =
            self.without_added_ends(self.extended(first, spot)?, spot)?;
        if !spot.announced && spot.bounds != Bounds::Marked {
            let own = self.without_own_clauses(span.clone(), &judged);
            // A citation shows where it ends.
            let is_cited = !self.citations_after(span.end).is_empty();
            span = own.start..if is_cited { span.end } else { own.end };
        }
        // What someone else is given as saying need not be as a report has it, nor all that he says around one.
        let holds_one = self.prose.names_a_report(&span) && self.prose.has_speech(&span);
        let is_anothers = !spot.announced
            && spot.claim.is_none()
            && (self.prose.has_speech(&spot.lead_in) || spot.bounds == Bounds::Marked && holds_one);
        let quote =
            judged.quote.clone().filter(|own| !is_anothers || own.status != QuoteStatus::Altered);
        let rest = &self.section.text[span.end..];
        let cut_off = spot.bounds == Bounds::Unclosed && rest.chars().all(char::is_whitespace);
        Ok(quote.map(|quote| (span, Quote { cut_off, ..quote })))
    }

    /// The quotation in a `span` that has no mark, if it is one.
    pub(super) fn unmarked(&self, span: Range<usize>) -> Settled {
        let mut tried = self.tried(span, None)?;
        if let Some(core) = tried.judged.core.clone() {
            tried = self.tried(tried.span.start + core.start..tried.span.start + core.end, None)?;
        }
        let Tried { span, judged } = tried;
        Ok(judged.quote.clone().map(|quote| (self.without_own_clauses(span, &judged), quote)))
    }

    fn tried(&self, span: Range<usize>, spot: Option<&Spot>) -> Result<Tried> {
        Ok(Tried { judged: self.ask(&span, spot)?, span })
    }

    /// A writer may end a sentence of his own with a saying and then cite it, or go on from a saying
    /// that he reports. So where the `whole` is not found, a part may be.
    fn narrowed(&self, whole: Tried, spot: &Spot) -> Result<Tried> {
        let (prose, is_loose) = (&self.prose, spot.bounds == Bounds::Loose);
        // A report may be told on the way to the verse that is cited.
        let is_other = is_loose
            && !spot.announced
            && spot.claim == Some(Claim::Quran)
            && whole.judged.quote.iter().any(|own| own.kind == QuoteKind::Hadith);
        if whole.judged.is_found() && !is_other || spot.bounds == Bounds::Marked {
            return Ok(whole);
        }
        let is_translation = !is_arabic(prose.words(&whole.span));
        let best = self.best_pieces(&whole.span, &whole.judged).filter(|_| is_translation);
        let parts = match is_loose {
            true => {
                let last = prose.clauses(&spot.span).last();
                let piece = prose.pieces(&spot.span).pop().filter(|_| is_translation);
                let verse = if is_other { self.closing_verse(&whole.span)? } else { None };
                [verse.or(best.map(|best| best.start..whole.span.end)), last, piece]
            }
            // What is announced may have words added, which must not be cut off unseen.
            false if spot.announced => return Ok(whole),
            false => {
                let first = prose.clauses(&whole.span).next().filter(|_| is_translation);
                [best.map(|best| whole.span.start..best.end), first, None]
            }
        };
        for part in parts.into_iter().flatten().filter(|part| *part != whole.span) {
            let part = self.tried(part, Some(spot))?;
            if part.judged.quote.as_ref().is_some_and(|own| own.status < QuoteStatus::Altered) {
                return Ok(part);
            }
        }
        Ok(whole)
    }

    fn closing_verse(&self, span: &Range<usize>) -> Result<Option<Range<usize>>> {
        let Some(last) = self.prose.sentences(span).last() else { return Ok(None) };
        let verse = verse_in(self, &last, self.prose.pieces(&last).into_iter())?;
        Ok(verse.map(|verse| verse.start..span.end))
    }

    /// The `first` sentence of a `spot`, or that with the following ones if they are of its report.
    fn extended(&self, first: Tried, spot: &Spot) -> Result<Tried> {
        let Tried { span, judged } = &first;
        let may_go_on = judged.may_go_on && span.end >= spot.span.end;
        let Some(quote) = judged.quote.as_ref().filter(|_| may_go_on) else { return Ok(first) };
        let Some(longer) = self.grown(span, spot.reach, judged.is_found())? else {
            return Ok(first);
        };
        let longer = self.tried(longer, Some(spot))?;
        let in_one_paragraph = self.prose.paragraphs(&longer.span).count() == 1;
        let is_same =
            longer.judged.quote.iter().any(|own| goes_on(spot, quote, own, in_one_paragraph));
        // Where nothing marks the end, a sentence that spoils the rest is the writer's.
        let spoils = quote.status < QuoteStatus::Altered
            && longer.judged.quote.iter().any(|own| own.status == QuoteStatus::Altered);
        let takes_it = longer.judged.is_found()
            && (spot.announced || !spoils)
            && (is_same || !judged.is_found() && !self.is_stranger(span, &longer.span)?);
        Ok(if takes_it { longer } else { first })
    }

    /// Where nothing says that the words at the ends are quoted, they are the writer's own. So is
    /// what a speaker puts in between "he said" and a translation.
    fn without_added_ends(&self, tried: Tried, spot: &Spot) -> Result<Tried> {
        let Range { start, end } = tried.span;
        let runs_on = spot.runs_on && !is_arabic(self.prose.words(&tried.span));
        let core = match (tried.judged.core.clone(), spot.bounds, spot.announced) {
            (_, Bounds::Marked, _) | (None, ..) => return Ok(tried),
            (Some(core), _, false) => start + core.start..start + core.end,
            (Some(core), Bounds::Introduced, true) if runs_on => start + core.start..end,
            _ => return Ok(tried),
        };
        self.tried(core, Some(spot))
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
                // One that runs into a citation leads up to the next quotation.
                !self.prose.runs_on_at(sentence.end)
                    && self.prose.words(&(first.start..sentence.start)).len() < wanted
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
}

/// Whether a `longer` quotation may be the rest of a `first` one that was found. A verse goes on
/// into another paragraph only with further verses.
fn goes_on(spot: &Spot, first: &Quote, longer: &Quote, in_one_paragraph: bool) -> bool {
    let Some((ours, theirs)) = first.source.as_ref().zip(longer.source.as_ref()) else {
        return false;
    };
    match longer.kind {
        // A report may open with a verse.
        QuoteKind::Hadith if first.kind != longer.kind => {
            spot.claim == Some(Claim::Hadith)
                && (in_one_paragraph || longer.status < QuoteStatus::Altered)
        }
        QuoteKind::Hadith => true,
        _ => first.kind == longer.kind && (in_one_paragraph || ours.number != theirs.number),
    }
}
