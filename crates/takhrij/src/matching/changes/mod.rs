//! What a paste changed, against one report.

mod comparison;
mod decisive;
mod lookups;
mod negations;
mod numbers;
mod published;
mod rendering;
mod speaker;
mod stretches;
mod telling;
mod wording;

use std::ops::Range;

use takhrij_corpus::report::Role;
use takhrij_text::decisive::{self as deciding, has_role, is_negation};
use takhrij_text::language::Language;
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
use crate::storage::index::{DocId, Index};
use crate::storage::witness::Witness;
pub use comparison::ChangeKind;
pub(crate) use comparison::{Comparison, Difference, Edit};
pub(crate) use published::Published;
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
    query: &'a Query,
    published: &'a Published,
    hit: &'a Hit,
    witness: Witness,
    /// The report's words, one for each in the index.
    arabic: Vec<Token>,
    correspondence: Correspondence,
}

impl Comparison {
    /// With a report that no search has reached.
    pub(crate) fn with_doc(
        books: &Books,
        reading: &Reading,
        text: &str,
        doc: DocId,
    ) -> Result<Self> {
        let search = Search::new(books, reading.clone());
        let hit = Hit::within(books, &search.query, doc, 0..books.doc(doc).words);
        Self::alone(&search, text, &hit)
    }

    /// With a report by itself, which is not the first one's.
    pub(super) fn alone(search: &Search, text: &str, hit: &Hit) -> Result<Self> {
        Self::new(search, text, hit, &Published::of(search, [hit.doc]), false)
    }

    pub(super) fn new(
        search: &Search,
        text: &str,
        hit: &Hit,
        published: &Published,
        same_as_first: bool,
    ) -> Result<Self> {
        let Search { index, reading, query, .. } = search;
        let witness = Witness::read(index, hit.doc)?;
        let arabic = token::words(&witness.arabic);
        if arabic.len() != index.forms(&index.doc(hit.doc)).len() {
            return Err(Error::Damaged("its index does not fit its texts".into()));
        }
        let correspondence = Correspondence::of(index, reading, query, hit);
        let mut both =
            Facing { index, text, reading, query, published, hit, witness, arabic, correspondence };
        let decisive = match query.mode {
            Some(Mode::Arabic) => {
                both.add_spellings();
                let found = decisive::in_wording(&both);
                both.add_digits();
                found
            }
            Some(Mode::Translated(language)) => both.look_closer(language),
            _ => Vec::new(),
        };
        both.take_in(&decisive);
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

    /// Drops the doubtful differences of a translation, and gives those that lie in single words.
    fn look_closer(&mut self, language: &'static Language) -> Vec<Difference> {
        let all = self.correspondence.differences.iter();
        let mut real = Vec::from_iter(all.map(|own| stretches::is_real(self, own))).into_iter();
        self.correspondence.differences.retain(|_| real.next() == Some(true));
        let mut found = negations::in_rendering(self, language);
        found.extend(numbers::in_rendering(self, language));
        if found.is_empty() {
            found.extend(telling::in_rendering(self, language));
        }
        found
    }

    /// Digits in the place of a number's words, which are then not left out.
    fn add_digits(&mut self) {
        for number in numbers::in_digits(self) {
            self.take_in(std::slice::from_ref(&number));
            let differences = &mut self.correspondence.differences;
            differences.retain(|d| d.kind != ChangeKind::Omitted || d.arabic != number.arabic);
            differences.push(number);
        }
    }

    /// Widens what was matched to the Arabic of some `changes`, and to a negation just before it:
    /// without that, the wording shown would say the opposite of the book.
    fn take_in(&mut self, changes: &[Difference]) {
        let Range { mut start, mut end } = self.correspondence.matched;
        if start == end {
            return;
        }
        for change in changes.iter().filter(|change| !change.arabic.is_empty()) {
            (start, end) = (start.min(change.arabic.start), end.max(change.arabic.end));
        }
        // A translation's first word or two often find no link.
        let is_translation = self.query.mode != Some(Mode::Arabic);
        let negates = |there: &usize| {
            let word = &self.arabic[*there].folded;
            is_negation("ar", word)
                || is_translation && has_role(deciding::Role::Relative, "ar", word)
        };
        let before = (0..start).rev().take(1 + usize::from(is_translation));
        let negation = before.take_while(|there| !self.is_parted(there + 1)).find(negates);
        self.correspondence.matched = negation.unwrap_or(start)..end;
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
            precedence: self.index.precedence(self.hit.doc),
            witness: self.witness,
        })
    }
}
