//! What a paste changed, against one report.

mod comparison;
mod decisive;
mod rendering;
mod speaker;
mod wording;

use std::ops::Range;

use takhrij_corpus::report::Role;
use takhrij_text::paste::{Part, Pause, Word, is_framing};
use takhrij_text::token::{self, Token};
use takhrij_text::voice;

use super::books::Books;
use super::passage::Passage;
use super::paste::query::Query;
use super::paste::reading::{Mode, Reading};
use super::search::Search;
use super::search::hit::Hit;
use crate::error::{Error, Result};
use crate::offsets::bytes_of;
use crate::storage::index::Index;
use crate::storage::witness::Witness;
pub use comparison::ChangeKind;
pub(crate) use comparison::{Comparison, Difference, Edit};
pub(crate) use speaker::{Ascription, Misattribution};

/// How the words of a paste and of a report correspond.
#[derive(Default)]
pub(crate) struct Correspondence {
    /// Pairs of a word of the paste and a word of the report, in the order of the paste.
    pub(crate) links: Vec<(usize, usize)>,
    /// The words of the report from the first that is quoted to the last.
    matched: Range<usize>,
    pub(crate) differences: Vec<Difference>,
}

impl Correspondence {
    /// What can be told from the index alone, without reading the report.
    pub(crate) fn of(index: &Index, reading: &Reading, query: &Query, hit: &Hit) -> Self {
        match query.mode {
            Some(Mode::Arabic) => wording::compare(index, reading, query, hit),
            _ => rendering::compare(index, reading, query, hit),
        }
    }
}

/// A paste and a report, side by side, while their differences are worked out.
struct Facing<'a> {
    index: &'a Books,
    text: &'a str,
    reading: &'a Reading,
    hit: &'a Hit,
    witness: Witness,
    /// The report's words, one for each in the index.
    arabic: Vec<Token>,
    correspondence: Correspondence,
}

impl Comparison {
    pub(super) fn new(search: &Search, text: &str, hit: &Hit, same_as_first: bool) -> Result<Self> {
        let Search { index, reading, query, .. } = search;
        let witness = Witness::read(index, hit.doc)?;
        let arabic = token::words(&witness.arabic);
        if arabic.len() != index.forms(&index.doc(hit.doc)).len() {
            return Err(Error::Damaged("its index does not fit its texts".into()));
        }
        let correspondence = Correspondence::of(index, reading, query, hit);
        let mut both = Facing { index, text, reading, hit, witness, arabic, correspondence };
        let decisive = match query.mode {
            Some(Mode::Arabic) => {
                both.add_spellings();
                decisive::in_wording(&both)
            }
            Some(Mode::Translated(language)) => decisive::in_rendering(&both, language.code()),
            _ => Vec::new(),
        };
        both.add_ends(query.mode);
        let differences = &mut both.correspondence.differences;
        // A decisive word that is a difference by itself is named once.
        differences
            .retain(|d| !decisive.iter().any(|o| (&o.paste, &o.arabic) == (&d.paste, &d.arabic)));
        differences.extend(decisive);
        if let Some(query) = search.translation() {
            both.add_translation(query);
        }
        both.finish(same_as_first)
    }
}

impl Facing<'_> {
    /// Adds how the paste's other language, where it has two, renders this report.
    fn add_translation(&mut self, query: &Query) {
        let whole = 0..self.arabic.len() as u32;
        let hit = Hit::within(self.index, query, self.hit.doc, whole);
        let other = Correspondence::of(self.index, self.reading, query, &hit);
        self.correspondence.links.extend(other.links);
        let added = other.differences.into_iter().filter(|d| d.kind == ChangeKind::Added);
        self.correspondence.differences.extend(added);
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

    fn finish(mut self, same_as_first: bool) -> Result<Comparison> {
        let mut differences = std::mem::take(&mut self.correspondence.differences);
        differences.sort_by_key(|difference| difference.kind);
        let in_paste = |words: &Range<usize>| self.reading.bytes(words.clone());
        let in_arabic = |words: &Range<usize>| bytes_of(self.arabic.get(words.clone())?);
        let edit = |difference: Difference| Edit {
            kind: difference.kind,
            paste: in_paste(&difference.paste),
            arabic: in_arabic(&difference.arabic),
            words: difference,
        };
        let link = |&(ours, theirs): &(usize, usize)| {
            in_paste(&(ours..ours + 1)).zip(in_arabic(&(theirs..theirs + 1)))
        };
        let matched = self.correspondence.matched.clone();
        let comment = in_arabic(&(matched.end..self.arabic.len()));
        Ok(Comparison {
            score: (self.hit.score * 10.0).round() / 10.0,
            same_as_first,
            is_translation: self.reading.main() != Some(Mode::Arabic),
            matched: in_arabic(&matched).unwrap_or_default(),
            passage: Passage { doc: self.hit.doc, words: matched },
            edits: differences.into_iter().map(edit).collect(),
            links: self.correspondence.links.iter().filter_map(link).collect(),
            comment: comment.filter(|_| self.witness.is_in_critics_book()),
            verses: self.index.verses_in(self.hit.doc, &self.arabic)?,
            witness: self.witness,
        })
    }
}
