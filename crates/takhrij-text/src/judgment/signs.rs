//! An entry's words, and the phrases of `data/judgments.txt` among them.

use std::ops::Range;
use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::{Book, JudgmentClass, Scholar};
use crate::companions::Companion;
use crate::data;
use crate::token::{self, Script, Token};

const FILE: &str = include_str!("../../data/judgments.txt");
const QUOTE_MARKS: [char; 9] = ['"', '\'', '«', '»', '“', '”', '(', ')', '{'];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Term {
    pub(super) class: Option<JudgmentClass>,
    pub(super) is_unfound: bool,
}

/// What a phrase does. The data file has a section for each.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Sign {
    Term(Term),
    /// "He called it sound", before or after his name.
    Verb(JudgmentClass),
    /// "That it is made up", after "he ruled".
    Deed(JudgmentClass),
    AmongTheMadeUp,
    Chain,
    AllChains,
    ThisReport,
    Report,
    It,
    ThatIt,
    Says,
    IsSaid,
    Agrees,
    ISay,
    OurTeacher,
    EndOfQuotation,
    Title,
    CollectedIt,
    Collected,
    WordsFollow,
    Addition,
    SameWords,
    AnotherText,
    Aside,
    InPassing,
    Narrator,
    From,
    Tells,
    Scholar(&'static Scholar),
    Compiler,
    Companion,
    Plain,
}

/// A sign where it stands.
#[derive(Debug, Clone, Copy)]
pub(super) struct Found {
    pub(super) sign: Sign,
    pub(super) end: usize,
    /// Whether it has "and" before it.
    pub(super) is_joined: bool,
    /// Whether it has "to" before it, which says "so-and-so has".
    pub(super) is_owner: bool,
}

type Phrase = Vec<CompactString>;

/// Phrases by their first word, the longest first.
struct Phrases<T>(FxHashMap<CompactString, Vec<(Phrase, T)>>);

/// One spelling for the words that change with their case.
fn plain(word: &str) -> &str {
    match word {
        "ابن" => "بن",
        "ابي" | "ابا" => "ابو",
        word => word,
    }
}

fn phrase(text: &str) -> Phrase {
    token::words(text).iter().map(|word| plain(&word.folded).into()).collect()
}

fn listed(section: &'static str) -> impl Iterator<Item = &'static str> {
    data::section(FILE, section).flat_map(|line| line.split(','))
}

impl<T> FromIterator<(&'static str, T)> for Phrases<T> {
    fn from_iter<I: IntoIterator<Item = (&'static str, T)>>(all: I) -> Self {
        let mut by_first = FxHashMap::<_, Vec<(Phrase, T)>>::default();
        for (text, value) in all {
            let words = phrase(text);
            if let Some(first) = words.first() {
                let known = by_first.entry(first.clone()).or_default();
                let at = known.partition_point(|(other, _)| other.len() >= words.len());
                known.insert(at, (words, value));
            }
        }
        Self(by_first)
    }
}

static SIGNS: LazyLock<Phrases<Sign>> = LazyLock::new(|| {
    use JudgmentClass::{Accepts, Rejects, Weak};
    let term = |class| Sign::Term(Term { class, is_unfound: false });
    let sections = [
        ("accepts", term(Some(Accepts))),
        ("weak", term(Some(Weak))),
        ("rejects", term(Some(Rejects))),
        ("unfound", Sign::Term(Term { class: Some(Rejects), is_unfound: true })),
        ("unsorted", term(None)),
        ("he accepted it", Sign::Verb(Accepts)),
        ("he weakened it", Sign::Verb(Weak)),
        ("calling it weak", Sign::Deed(Weak)),
        ("calling it made up", Sign::Deed(Rejects)),
        ("among the made up", Sign::AmongTheMadeUp),
        ("chain", Sign::Chain),
        ("all chains", Sign::AllChains),
        ("this report", Sign::ThisReport),
        ("report", Sign::Report),
        ("it", Sign::It),
        ("that it", Sign::ThatIt),
        ("says", Sign::Says),
        ("is said", Sign::IsSaid),
        ("agrees", Sign::Agrees),
        ("i say", Sign::ISay),
        ("our teacher", Sign::OurTeacher),
        ("end of quotation", Sign::EndOfQuotation),
        ("titles", Sign::Title),
        ("collected it", Sign::CollectedIt),
        ("collected", Sign::Collected),
        ("compilers", Sign::Compiler),
        ("words follow", Sign::WordsFollow),
        ("addition", Sign::Addition),
        ("same words", Sign::SameWords),
        ("another text", Sign::AnotherText),
        ("aside", Sign::Aside),
        ("in passing", Sign::InPassing),
        ("narrator", Sign::Narrator),
        ("from", Sign::From),
        ("tells", Sign::Tells),
    ];
    let cues = sections.into_iter().flat_map(|(name, sign)| listed(name).map(move |it| (it, sign)));
    let scholars = Scholar::all().iter();
    let scholars = scholars.flat_map(|own| own.written().map(move |it| (it, Sign::Scholar(own))));
    let companions = Companion::all().iter().filter(|own| !own.is_imam);
    let companions = companions.flat_map(|own| own.written.split(','));
    cues.chain(scholars).chain(companions.map(|it| (it, Sign::Companion))).collect()
});

/// Every phrase, with the name of its section.
static LISTS: LazyLock<Phrases<&str>> = LazyLock::new(|| {
    data::headings(FILE).flat_map(|name| listed(name).map(move |it| (it, name))).collect()
});

/// An entry, as `token::words` cuts it.
pub(super) struct Words<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    /// The names that only this book uses.
    names: Vec<(Phrase, &'static Scholar)>,
    author: Option<&'static Scholar>,
}

impl<'a> Words<'a> {
    pub(super) fn new(text: &'a str, book: Option<&Book>) -> Self {
        let names = book.iter().flat_map(|book| book.names).flatten();
        Self {
            text,
            tokens: token::words(text),
            names: names.map(|(name, scholar)| (phrase(name), scholar)).collect(),
            author: book.map(|book| book.author),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.tokens.len()
    }

    /// Empty past the end.
    pub(super) fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |word| plain(&word.folded))
    }

    pub(super) fn is_number(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|word| word.script == Script::Digits)
    }

    pub(super) fn bytes(&self, words: Range<usize>) -> Range<usize> {
        match self.tokens.get(words).unwrap_or_default() {
            [] => 0..0,
            all @ [first, ..] => first.span.start..all[all.len() - 1].span.end,
        }
    }

    /// What stands between a word and the one before it, without the brackets of an honorific.
    fn gap(&self, at: usize) -> &str {
        let start = at.checked_sub(1).and_then(|at| self.tokens.get(at)).map_or(0, |w| w.span.end);
        let end = self.tokens.get(at).map_or(self.text.len(), |word| word.span.start);
        let gap = self.text.get(start..end).unwrap_or_default();
        match gap.rfind(char::is_alphabetic) {
            Some(last) if gap[..last].contains('(') => gap[last..].split_once(')').unzip().1,
            _ => None,
        }
        .unwrap_or(gap)
    }

    pub(super) fn pauses(&self, at: usize) -> bool {
        at >= self.len() || self.gap(at).contains(|c: char| !c.is_alphanumeric() && c != ' ')
    }

    pub(super) fn opens_line(&self, at: usize) -> bool {
        at == 0 || self.gap(at).contains('\n')
    }

    pub(super) fn opens_sentence(&self, at: usize) -> bool {
        at == 0 || at >= self.len() || self.gap(at).contains(['.', '\n'])
    }

    pub(super) fn quote_marks(&self, at: usize) -> usize {
        self.gap(at).matches(|c| QUOTE_MARKS.contains(&c) || c == '}').count()
    }

    /// The word, and what is left of it without "and" and then without "to".
    fn readings(&self, at: usize) -> impl Iterator<Item = (CompactString, bool, bool)> {
        let word = self.word(at);
        let bare = word.strip_prefix(['و', 'ف']).filter(|rest| !rest.is_empty());
        let owner =
            bare.unwrap_or(word).strip_prefix('ل').map(|rest| match rest.starts_with('ل') {
                true => compact_str::format_compact!("ا{rest}"),
                false => plain(rest).into(),
            });
        let joined = bare.map(|rest| (plain(rest).into(), true, false));
        let owner = owner.map(|name| (name, bare.is_some(), true));
        [(word.into(), false, false)].into_iter().chain(joined).chain(owner)
    }

    /// Whether the words after `at` are the rest of a `phrase`, with no full stop among them.
    fn goes_on(&self, at: usize, phrase: &Phrase) -> bool {
        let mut rest = (at..).zip(phrase).skip(1);
        rest.all(|(at, word)| self.word(at) == word && !self.opens_sentence(at))
    }

    /// The end of the longest phrase of a section that starts here.
    pub(super) fn listed(&self, at: usize, section: &str) -> Option<usize> {
        self.readings(at).filter(|reading| !reading.2).find_map(|(first, ..)| {
            let mut phrases = LISTS.0.get(&first)?.iter();
            let found = phrases.find(|(own, name)| *name == section && self.goes_on(at, own))?;
            Some(at + found.0.len())
        })
    }

    pub(super) fn has(&self, at: usize, section: &str) -> bool {
        self.listed(at, section).is_some()
    }

    /// The longest sign that starts here.
    pub(super) fn sign(&self, at: usize) -> Found {
        let mut best = Found { sign: Sign::Plain, end: at, is_joined: false, is_owner: false };
        for (first, is_joined, is_owner) in self.readings(at) {
            let own = self.names.iter().filter(|(name, _)| name.first() == Some(&first));
            let own = own.map(|(name, scholar)| (name, Sign::Scholar(scholar)));
            let known = SIGNS.0.get(&first).into_iter().flatten().map(|(it, sign)| (it, *sign));
            let fits = |&(phrase, sign): &(&Phrase, Sign)| {
                (!is_owner || matches!(sign, Sign::Scholar(_) | Sign::Compiler))
                    && self.goes_on(at, phrase)
            };
            for (phrase, sign) in own.chain(known).filter(fits) {
                if at + phrase.len() > best.end {
                    best = Found { sign, end: at + phrase.len(), is_joined, is_owner };
                }
            }
        }
        let is_name = matches!(best.sign, Sign::Scholar(_) | Sign::Compiler | Sign::Companion);
        // A longer name is another man's.
        let next = self.word(best.end);
        let is_nisba = matches!(best.sign, Sign::Scholar(_))
            && next.starts_with("ال")
            && next.ends_with('ي')
            && !SIGNS.0.contains_key(next)
            && !self.has(best.end, "relatives");
        let goes_on = is_name && (next == "بن" || is_nisba) && !self.pauses(best.end);
        match self.author.zip(self.listed(at, "author")) {
            Some((author, end)) => Found { sign: Sign::Scholar(author), end, ..best },
            None if best.end == at || goes_on => {
                let is_joined = self.word(at).starts_with('و');
                Found { sign: Sign::Plain, end: at + 1, is_joined, is_owner: false }
            }
            None => best,
        }
    }
}
