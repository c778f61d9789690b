//! The answer in a few lines, for someone who reads no further.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::Tradition;
use takhrij_corpus::report::Role;
use takhrij_messages::{Message, msg};
use takhrij_text::clip::{head, slice};

use super::{CheckedCitation, Match, Trace};
use crate::answers::meaning::{Meaning, MeaningSource};
use crate::answers::printable::printable;
use crate::families::Family;
use crate::matching::changes::ChangeKind;
use crate::matching::verdict::Verdict;
use crate::offsets::Span;
use crate::storage::index::Index;
use crate::storage::witness::is_critical;

/// The most words that a line quotes of the saying, of a change and of a citation.
const OF_THE_SAYING: usize = 24;
const OF_A_CHANGE: usize = 12;
const OF_A_CITATION: usize = 5;
/// So many Arabic letters fill a line.
const ENOUGH_LETTERS: usize = 40;
const FEW_UNSHARED: usize = 2;
/// More citations than these are counted, and not named.
const MOST_CITED: usize = 2;

/// One line of an answer's brief.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BriefLine {
    /// What it tells.
    pub topic: Topic,
    /// It, in plain words. It may be empty where there is a `quotation`.
    pub text: String,
    /// The words that it is about. Every cut is marked.
    pub quotation: Option<String>,
    /// Whose words those are: the paste's, the book's, a translator's or a machine's.
    pub quoted_from: Option<String>,
}

/// What a [`BriefLine`] tells, in the order of the lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// Where it was found.
    Place,
    /// What the book says, in the reader's language.
    Saying,
    /// What scholars said of it.
    Scholars,
    /// The gravest change that the paste made.
    Change,
    /// Whether its citations hold.
    Citations,
}

impl Topic {
    /// What a line on this topic is headed with.
    #[doc(hidden)]
    pub fn heading(self) -> Message {
        msg!(brief_topic[self])
    }
}

/// Some words, and whose they are.
type Quoted = Option<(String, Message)>;

pub(super) fn lines(
    index: &Index,
    trace: &Trace,
    family: Option<&Family>,
    paste: &str,
) -> Vec<BriefLine> {
    let mut lines = Vec::new();
    let mut add = |topic, text: Message, quoted: Quoted| {
        let (quotation, from) = quoted.unzip();
        let (text, quoted_from) = (index.say(&text), from.map(|from| index.say(&from)));
        if !text.is_empty() || quotation.is_some() {
            let quoted_from = quoted_from.filter(|from| !from.is_empty());
            lines.push(BriefLine { topic, text, quotation, quoted_from });
        }
    };
    // A similar text may be another report, so nothing of it is told as if it were the paste's.
    if let Some(first) = trace.shown().filter(|_| trace.verdict == Verdict::Found) {
        add(
            Topic::Place,
            place(trace, first, family.map_or(0, |it| other_sources(index, it))),
            None,
        );
        let saying = of_the_book(index, first, first.matched, &first.meanings, OF_THE_SAYING);
        add(Topic::Saying, msg!(brief_no_meaning).when(saying.is_none()), saying);
        add(Topic::Scholars, trace.standing.as_ref().map(|own| own.in_brief(index)).into(), None);
        let (change, quoted) = change(index, trace, first, paste);
        add(Topic::Change, change, quoted);
    }
    add(Topic::Citations, citations(trace), None);
    lines
}

/// How many other works have it. One that quotes it in order to weigh it does not count.
fn other_sources(index: &Index, family: &Family) -> usize {
    let works = family.same().map(|member| index.work(member.doc));
    let others =
        works.filter(|work| !is_critical(work.kind) && work.id != index.work(family.anchor).id);
    others.unique_by(|work| &work.id).count()
}

fn place(trace: &Trace, Match { witness, .. }: &Match, works: usize) -> Message {
    let others = trace.splices.iter().map(|splice| splice.source.witness.citation());
    if !trace.splices.is_empty() || witness.role == Role::Verse {
        return Message::joined([witness.citation()].into_iter().chain(others), msg!(semicolon));
    }
    let died = witness.died.map(|year| msg!(died, about = witness.died_about, year));
    let school = msg!(tradition[witness.tradition]).when(witness.tradition != Tradition::Other);
    let by = Message::list([witness.author_name(), school, died.into()]);
    msg!(brief_place, place = witness.citation(), by)
        .then(msg!(brief_also_in, count = works).when(works > 0))
}

/// Some words of the book, for a reader of Arabic as they are, and else by what they mean.
fn of_the_book(
    index: &Index,
    found: &Match,
    span: Span,
    meanings: &[Meaning],
    most: usize,
) -> Quoted {
    if index.locale.language.has_arabic_script() {
        return Some((head(&slice(&found.witness.arabic, span), most), Message::Nothing));
    }
    // One line has one source, so it is the first stretch of some length that comes from one.
    let runs = meanings.chunk_by(|a, b| a.label == b.label && a.source != MeaningSource::Gloss);
    let length = |run: &&[Meaning]| run.iter().map(|it| it.arabic[1] - it.arabic[0]).sum::<usize>();
    let longest = runs.clone().map(|run| length(&run)).max()?;
    let run = { runs }.find(|run| length(run) >= (longest / 2).min(ENOUGH_LETTERS))?;
    let (first, last) = (run.first()?, run.last()?);
    // Where a sentence is too long for the line, the line starts at the words that are meant.
    let skipped = if first.text.split_whitespace().count() > most { first.focus } else { 0 };
    let texts = [first.text.get(skipped..)?].into_iter().chain(run[1..].iter().map(|it| &*it.text));
    let text = texts.map(|text| text.trim_matches(is_loose_mark)).join(" … ");
    let [before, after] = [skipped > 0 || first != meanings.first()?, last != meanings.last()?];
    let [before, after] =
        [(before, "… "), (after, " …")].map(|(is, mark)| if is { mark } else { "" });
    let text = head(&format!("{before}{text}{after}"), most);
    Some((text.split_whitespace().join(" "), source(first)))
}

/// The label. In a short text, a word or two that the lender lacks may be just what matters.
fn source(meaning: &Meaning) -> Message {
    let label = Message::Worded(meaning.label.clone());
    let is_few = (1..=FEW_UNSHARED).contains(&meaning.phrases.len())
        && meaning.text.split_whitespace().count() <= OF_THE_SAYING;
    if meaning.source != MeaningSource::OtherWitness || !is_few {
        return label;
    }
    let words = meaning.phrases.iter().map(|own| own.gloss.as_ref().unwrap_or(&own.arabic));
    msg!(brief_unshared, label, words = Message::list(words))
}

/// A stretch of a translation may start or end within its quote marks.
fn is_loose_mark(c: char) -> bool {
    c.is_whitespace() || "\"'“”‘’,:;".contains(c)
}

fn change(index: &Index, trace: &Trace, first: &Match, paste: &str) -> (Message, Quoted) {
    if !trace.splices.is_empty() && first.changes.iter().all(|it| it.kind > ChangeKind::Speaker) {
        return (msg!(brief_joined), None);
    }
    let mut changes = first.changes.iter().filter(|change| change.kind < ChangeKind::Spelling);
    let Some(gravest) = changes.next() else {
        return (msg!(brief_unchanged, is_translation = first.is_translation), None);
    };
    if gravest.kind > ChangeKind::Reworded {
        return (msg!(brief_only_slight), None);
    }
    let more = changes.count();
    let text = Message::Worded(gravest.summary.clone());
    let book =
        gravest.arabic.and_then(|it| of_the_book(index, first, it, &gravest.meanings, OF_A_CHANGE));
    let own = gravest
        .paste
        .filter(|_| gravest.kind != ChangeKind::Speaker)
        .map(|span| (head(&printable(&slice(paste, span)), OF_A_CHANGE), msg!(your_text)));
    (text.then(msg!(brief_more_changes, count = more).when(more > 0)), book.or(own))
}

fn citations(trace: &Trace) -> Message {
    let label = |one: &CheckedCitation| Message::Worded(one.label.clone());
    let all = &trace.citations;
    let named = |one: &CheckedCitation| {
        let text = head(&printable(&one.citation.text), OF_A_CITATION);
        msg!(brief_citation, text = text.split_whitespace().join(" "), label = label(one))
    };
    let counted = |same: &[&CheckedCitation]| {
        msg!(brief_citations, count = same.len(), label = label(same[0]))
    };
    match all.len() {
        0 => msg!(brief_uncited).when(trace.verdict == Verdict::Found),
        1..=MOST_CITED => Message::sentences(all.iter().map(named)),
        _ => {
            let sorted = Vec::from_iter(all.iter().sorted_by_key(|one| (one.status, &one.label)));
            let each = sorted.chunk_by(|a, b| a.label == b.label).map(counted);
            msg!(
                brief_citations_all,
                count = all.len(),
                each = Message::joined(each, msg!(semicolon))
            )
        }
    }
}
