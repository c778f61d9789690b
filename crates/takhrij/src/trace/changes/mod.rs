//! What a paste changed, against one report.

mod decisive;
mod gloss;
mod rendering;
mod speaker;
mod wording;

use std::ops::Range;

use takhrij_corpus::report::Role;
use takhrij_text::paste::{Part, Pause, Word, is_framing};
use takhrij_text::token::{self, Token};
use takhrij_text::voice;

use super::answer::{Change, ChangeKind, Match, Span, WordLink};
use super::hit::Hit;
use super::query::Query;
use super::reading::{Mode, Reading};
use crate::error::Result;
use crate::index::Index;
use crate::offsets::CodePoints;
use crate::quran::QuotedVerse;
use crate::witness::Witness;
pub(super) use speaker::misattribution;

/// A difference, in words of the paste and of the report. Either range may be empty.
pub(super) struct Difference {
    pub(super) kind: ChangeKind,
    pub(super) paste: Range<usize>,
    arabic: Range<usize>,
}

/// How the words of a paste and of a report correspond.
#[derive(Default)]
pub(super) struct Correspondence {
    /// Pairs of a word of the paste and a word of the report, in the order of the paste.
    pub(super) links: Vec<(usize, usize)>,
    /// The words of the report from the first that is quoted to the last.
    matched: Range<usize>,
    pub(super) differences: Vec<Difference>,
}

impl Correspondence {
    /// What can be told from the index alone, without reading the report.
    pub(super) fn of(index: &Index, reading: &Reading, query: &Query, hit: &Hit) -> Self {
        match query.mode {
            Some(Mode::Arabic) => wording::compare(index, reading, query, hit),
            _ => rendering::compare(index, reading, query, hit),
        }
    }
}

/// A paste and a report, side by side.
pub(super) struct Comparison<'a> {
    index: &'a Index,
    text: &'a str,
    reading: &'a Reading,
    hit: &'a Hit,
    witness: Witness,
    /// The report's words, one for each in the index.
    arabic: Vec<Token>,
    verses: Vec<QuotedVerse>,
    correspondence: Correspondence,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(
        index: &'a Index,
        text: &'a str,
        reading: &'a Reading,
        query: &Query,
        hit: &'a Hit,
    ) -> Result<Self> {
        let witness = Witness::read(index, hit.doc)?;
        let arabic = token::words(&witness.arabic);
        if arabic.len() != index.forms(&index.doc(hit.doc)).len() {
            return Err(crate::Error::Damaged("its index does not fit its texts".into()));
        }
        let correspondence = Correspondence::of(index, reading, query, hit);
        let verses = index.verses_in(hit.doc, &witness.arabic, &arabic)?;
        let mut this = Self { index, text, reading, hit, witness, arabic, verses, correspondence };
        let decisive = match query.mode {
            Some(Mode::Arabic) => {
                this.add_spellings();
                decisive::in_wording(&this)
            }
            Some(Mode::Translated(language)) => decisive::in_rendering(&this, language.code()),
            _ => Vec::new(),
        };
        this.add_ends(query.mode);
        let differences = &mut this.correspondence.differences;
        // A decisive word that is a difference by itself is named once.
        differences
            .retain(|d| !decisive.iter().any(|o| (&o.paste, &o.arabic) == (&d.paste, &d.arabic)));
        differences.extend(decisive);
        Ok(this)
    }

    /// Adds how the paste's other language, where it has two, renders this report.
    pub(super) fn add_translation(&mut self, query: &Query) {
        let whole = 0..self.arabic.len() as u32;
        let hit = Hit::within(self.index, query, self.hit.doc, whole);
        let other = Correspondence::of(self.index, self.reading, query, &hit);
        self.correspondence.links.extend(other.links);
        let added = other.differences.into_iter().filter(|d| d.kind == ChangeKind::Added);
        self.correspondence.differences.extend(added);
    }

    /// The stretches of the paste's words that the report has nothing for.
    pub(super) fn added(&self) -> Vec<Range<usize>> {
        let differences = self.correspondence.differences.iter();
        differences.filter(|d| d.kind == ChangeKind::Added).map(|d| d.paste.clone()).collect()
    }

    fn words(&self) -> &[Word] {
        &self.reading.paste.words
    }

    /// Words that fold alike but are typed with other letters.
    fn add_spellings(&mut self) {
        for &(ours, theirs) in &self.correspondence.links {
            let (word, token) = (&self.reading.paste.words[ours].token, &self.arabic[theirs]);
            let typed = token::letters(&self.text[word.span.clone()]);
            if word.folded == token.folded
                && typed != token::letters(&self.witness.arabic[token.span.clone()])
            {
                let (paste, arabic) = (ours..ours + 1, theirs..theirs + 1);
                self.correspondence.differences.push(Difference {
                    kind: ChangeKind::Spelling,
                    paste,
                    arabic,
                });
            }
        }
    }

    /// What the report has before and after the part that is quoted.
    fn add_ends(&mut self, mode: Option<Mode>) {
        let matched = self.correspondence.matched.clone();
        // An author's prose only holds the quotation: the rest of it is not left out.
        let is_report = matches!(self.witness.role, Role::Report | Role::Verse);
        if matched.is_empty() || !is_report || self.witness.is_in_critics_book() {
            return;
        }
        let frames = |at: &usize| is_framing(&self.arabic[*at].folded);
        let chain = self.index.doc(self.hit.doc).chain as usize;
        let start = (chain..matched.start).find(|at| !frames(at)).unwrap_or(matched.start);
        let lead = (start..matched.start).rev().take_while(frames).count();
        let after = &self.arabic[matched.end..];
        let end = matched.end + voice::remark_start(after).unwrap_or(after.len());

        let first = self.words().iter().find(|word| word.part == Part::Text);
        let ends = [
            (
                start..matched.start - lead,
                first.is_some_and(|w| w.pause == Pause::Ellipsis),
                ChangeKind::OmittedStart,
            ),
            (matched.end..end, self.reading.paste.trails_off, ChangeKind::OmittedEnding),
        ];
        // A translation's last few words often find no link.
        let least = if mode == Some(Mode::Arabic) { 1 } else { rendering::UNSURE_END };
        for (arabic, marked, kind) in ends {
            let words = self.arabic[arabic.clone()]
                .iter()
                .filter(|word| word.script == token::Script::Arabic);
            if words.count() >= least {
                let kind = if marked { ChangeKind::Elided } else { kind };
                self.correspondence.differences.push(Difference { kind, paste: 0..0, arabic });
            }
        }
    }

    pub(super) fn into_match(mut self, same_as_first: bool) -> Match {
        let mut differences = std::mem::take(&mut self.correspondence.differences);
        differences.sort_by_key(|difference| difference.kind);
        let (ours, theirs) = (CodePoints::new(self.text), CodePoints::new(&self.witness.arabic));
        let in_paste = |words: &Range<usize>| {
            let words = self.words().get(words.clone())?;
            let spans = words.iter().map(|word| &word.token.span);
            Some(ours.span(spans.clone().map(|s| s.start).min()?..spans.map(|s| s.end).max()?))
        };
        let in_arabic = |words: &Range<usize>| {
            let words = self.arabic.get(words.clone())?;
            Some(theirs.span(words.first()?.span.start..words.last()?.span.end))
        };
        let change = |difference: &Difference| Change {
            kind: difference.kind,
            summary: summary(difference),
            paste: in_paste(&difference.paste),
            arabic: in_arabic(&difference.arabic),
            machine_gloss: (difference.kind < ChangeKind::Slip)
                .then(|| {
                    gloss::of(self.index, self.reading, self.hit.doc, difference.arabic.clone())
                })
                .flatten(),
        };
        let changes: Vec<Change> = differences.iter().map(change).collect();
        let faults = || changes.iter().filter(|change| change.kind < ChangeKind::Slip);
        let link = |&(ours, theirs): &(usize, usize)| {
            Some(WordLink {
                paste: in_paste(&(ours..ours + 1))?,
                arabic: in_arabic(&(theirs..theirs + 1))?,
            })
        };
        let matched = &self.correspondence.matched;
        let comment = in_arabic(&(matched.end..self.arabic.len()));
        Match {
            score: (self.hit.score * 10.0).round() / 10.0,
            same_as_first,
            is_translation: self.reading.main() != Some(Mode::Arabic),
            matched: in_arabic(matched).unwrap_or_default(),
            unsupported: merged(faults().filter_map(|change| change.paste)),
            omitted: merged(faults().filter_map(|change| change.arabic)),
            links: self.correspondence.links.iter().filter_map(link).collect(),
            comment: comment.filter(|_| self.witness.is_in_critics_book()),
            changes,
            verses: self.verses,
            witness: self.witness,
        }
    }
}

fn merged(spans: impl Iterator<Item = Span>) -> Vec<Span> {
    let mut spans: Vec<Span> = spans.collect();
    spans.sort_unstable();
    spans.dedup_by(|next, kept| {
        let overlaps = next[0] <= kept[1];
        kept[1] = if overlaps { kept[1].max(next[1]) } else { kept[1] };
        overlaps
    });
    spans
}

fn summary(difference: &Difference) -> String {
    let words = match difference.arabic.len() {
        1 => "1 word".to_owned(),
        count => format!("{count} words"),
    };
    match difference.kind {
        ChangeKind::Negation if difference.paste.is_empty() => {
            "The book has a negation that the paste lacks.".into()
        }
        ChangeKind::Negation => "The paste has a negation that the book lacks.".into(),
        ChangeKind::Number => "The book has another number.".into(),
        ChangeKind::Speaker => "The book has another speaker.".into(),
        ChangeKind::Added => "Nothing was found in this report for these words.".into(),
        ChangeKind::OmittedEnding => {
            format!("The report goes on for {words}; the paste stops without a mark.")
        }
        ChangeKind::Omitted => format!("The paste leaves out {words} from within, without a mark."),
        ChangeKind::Reworded => "The book has other words here.".into(),
        ChangeKind::OmittedStart => format!("The report has {words} before the paste begins."),
        ChangeKind::Slip => "One letter differs, perhaps by a slip in typing.".into(),
        ChangeKind::Elided => format!("The paste marks an omission of {words}."),
        ChangeKind::Spelling | ChangeKind::Vowel => "Only the spelling differs.".into(),
    }
}
