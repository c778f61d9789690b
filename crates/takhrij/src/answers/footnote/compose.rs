//! Choosing what a takhrij paragraph says, and in which order.

use itertools::Itertools;
use takhrij_corpus::catalog::Kind;
use takhrij_messages::{Language, Locale, Message, msg};
use takhrij_text::judgment::Subject;

use super::{Clause, Footnote};
use crate::answers::glossary;
use crate::answers::standing::{judge, nearly_included, said};
use crate::error::Result;
use crate::families::accounts::Account;
use crate::families::{Family, Member};
use crate::standing::{Gathered, Origin, Verdict, books};
use crate::storage::index::Index;
use crate::storage::witness::Witness;

/// A footnote names the chief sources, and `parallels` the rest.
const MOST_ACCOUNTS: usize = 8;
const MOST_WORKS: usize = 6;
const MOST_PLACES: usize = 3;
const MOST_JUDGMENTS: usize = 4;
const MOST_CRITICS: usize = 8;

struct Writer<'a> {
    index: &'a Index,
    gathered: &'a Gathered,
    locale: Locale,
    footnote: Footnote,
}

impl Footnote {
    pub(crate) fn new(
        index: &Index,
        family: &Family,
        gathered: &Gathered,
        language: Language,
    ) -> Result<Self> {
        let footnote = Self { language: language.code().into(), ..Self::default() };
        let mut writer = Writer { index, gathered, locale: Locale::file(language), footnote };
        let accounts = family.accounts(index, |_| true)?;
        let known = accounts.iter().filter(|account| account.teller.is_some());
        for account in known.clone().take(MOST_ACCOUNTS) {
            writer.account(account)?;
        }
        // Where no chain reaches a Companion who is known, the books are still named.
        if let Some(others) =
            accounts.last().filter(|it| it.teller.is_none() && known.clone().count() < 2)
        {
            writer.account(others)?;
        }
        writer.critics();
        let Writer { mut footnote, .. } = writer;
        footnote.text = footnote.clauses.iter().map(|clause| &clause.text).join(" ");
        let (cited, places) = (footnote.sources.len(), family.same().count());
        footnote.summary = index.say(
            &msg!(footnote_size, cited = cited.min(places), places).then(nearly_included(gathered)),
        );
        Ok(footnote)
    }
}

impl Writer<'_> {
    fn write<'w>(&mut self, sentence: &Message, witnesses: impl IntoIterator<Item = &'w Witness>) {
        let Footnote { clauses, sources, .. } = &mut self.footnote;
        let mut refs = Vec::new();
        for witness in witnesses {
            refs.push(witness.reference.clone());
            if sources.iter().all(|known| known.reference != witness.reference) {
                sources.push(witness.clone());
            }
        }
        clauses.push(Clause { text: self.locale.say(sentence), refs });
    }

    /// "Collected by so-and-so, from so-and-so", and then what is said of those reports.
    fn account(&mut self, account: &Account) -> Result<()> {
        let (index, language) = (self.index, self.locale.language);
        let mut members: Vec<&Member> = account.members().collect();
        members.sort_by_key(|it| {
            (
                index.precedence(it.doc),
                index.held_edition(it.doc).work,
                it.follows.is_some(),
                it.doc,
            )
        });
        // A book that takes its reports from other books is named only for want of those.
        let is_source =
            |it: &&Member| index.work(it.doc).kind == Kind::Hadith && it.has_own_chain();
        let has_source = members.iter().any(is_source);
        members.retain(|member| !has_source || is_source(member));
        let mut works: Vec<Vec<Witness>> = Vec::new();
        let by_work = members.chunk_by(|a, b| index.work(a.doc).id == index.work(b.doc).id);
        for members in by_work.take(MOST_WORKS) {
            let read = members.iter().take(MOST_PLACES).map(|it| Witness::read(index, it.doc));
            works.push(read.collect::<Result<_>>()?);
        }
        let sources = Message::joined(works.iter().map(|own| source(own)), msg!(footnote_and));
        let is_first = self.footnote.clauses.is_empty();
        let sentence = match account.teller {
            Some(it) => {
                let from = Message::name(it.name, it.arabic);
                msg!(footnote_account, is_first, sources, from, is_imam = it.is_imam)
            }
            None => msg!(footnote_quoted, is_first, sources),
        };
        self.write(&sentence, works.iter().flatten());

        let is_cited = |at: &Witness| works.iter().flatten().any(|it| it.reference == at.reference);
        let there = self.gathered.verdicts().filter(|(at, _)| is_cited(at));
        let judged = balanced(there.collect(), MOST_JUDGMENTS);
        for witness in works.iter().flatten() {
            let own = judged.iter().filter(|(at, _)| at.reference == witness.reference);
            let all = Vec::from_iter(own.map(|(_, it)| {
                msg!(
                    footnote_said,
                    judge = judge(it),
                    words = said(it),
                    gloss = gloss(language, it)
                )
            }));
            if !all.is_empty() {
                let name = short_name(witness)
                    .map_or_else(|| title(witness), |(latin, arabic)| genitive(latin, arabic));
                let report = with_places(name, std::slice::from_ref(witness));
                self.write(
                    &msg!(
                        footnote_grades,
                        report,
                        judgments = Message::joined(all, msg!(footnote_and))
                    ),
                    [witness],
                );
            }
        }
        Ok(())
    }

    fn critics(&mut self) {
        let gathered = self.gathered;
        if gathered.is_only_in_critics_books {
            let entries = gathered.places.iter().map(|place| &place.witness);
            let entries = Vec::from_iter(entries.unique_by(|it| &it.work).take(MOST_WORKS));
            let sources = entries.iter().map(|&own| source(std::slice::from_ref(own)));
            let sources = Message::joined(sources, msg!(footnote_and));
            if !entries.is_empty() {
                self.write(&msg!(footnote_only_critics, sources), entries);
            }
        }
        let all = gathered.verdicts().filter(|(at, own)| {
            at.is_in_critics_book() && own.class.is_some() && own.about <= Subject::Chain
        });
        for (witness, verdict) in balanced(all.collect(), MOST_CRITICS) {
            let (words, gloss) = (said(verdict), gloss(self.locale.language, verdict));
            let place = with_places(title(witness), std::slice::from_ref(witness));
            let of = msg!(footnote_subject[verdict.about]);
            let sentence = match verdict.scholar.filter(|_| verdict.origin == Origin::Quoted) {
                Some(it) => msg!(
                    footnote_reported,
                    judge = genitive(it.name, it.arabic),
                    of,
                    words,
                    gloss,
                    place
                ),
                None => msg!(footnote_critic, judge = judge(verdict), of, words, gloss, place),
            };
            self.write(&sentence, [witness]);
        }
    }
}

/// One judgment of each scholar and class, by his death. Where there are too many, each class gets
/// its turn.
fn balanced<'a>(
    mut all: Vec<(&'a Witness, &'a Verdict)>,
    most: usize,
) -> Vec<(&'a Witness, &'a Verdict)> {
    let died = |own: &Verdict| own.scholar.and_then(|it| it.died).unwrap_or(u32::MAX);
    all.sort_by_key(|(_, own)| (own.about, own.origin == Origin::Quoted, died(own)));
    let mut classes = Vec::new();
    let with_turns = all.into_iter().unique_by(|(_, own)| (&own.name, own.class)).map(|it| {
        classes.push(it.1.class);
        (classes.iter().filter(|&&class| class == it.1.class).count(), it)
    });
    let chosen = with_turns.sorted_by_key(|it| it.0).take(most).map(|it| it.1);
    chosen.sorted_by_key(|(_, own)| died(own)).collect()
}

/// A judge's terms in a word or two, for a reader who has no Arabic.
fn gloss(language: Language, verdict: &Verdict) -> Message {
    let is_read = language == Language::Arabic || verdict.words.is_ascii();
    // A term alone would misstate a verdict that makes an exception.
    match glossary::glosses(&verdict.term).join(", ") {
        words if words.is_empty() || verdict.class.is_none() || is_read => {
            Message::Worded(String::new())
        }
        words => msg!(footnote_gloss, words = Message::Worded(words)),
    }
}

/// A name as Arabic has it after a preposition.
fn genitive(latin: &str, arabic: &str) -> Message {
    Message::name(
        latin,
        &arabic.strip_prefix("أبو ").map_or(arabic.to_owned(), |rest| format!("أبي {rest}")),
    )
}

fn short_name(witness: &Witness) -> Option<(&str, &str)> {
    books::short_name(&witness.work).map(|arabic| (&*witness.author, arabic))
}

fn title(witness: &Witness) -> Message {
    msg!(footnote_title, title = Message::name(&witness.title, &witness.title_arabic))
}

/// A work, and the places of some of its witnesses.
fn source(witnesses: &[Witness]) -> Message {
    let Some(first) = witnesses.first() else { return Message::Nothing };
    let name = match short_name(first) {
        Some((latin, arabic)) => Message::name(latin, arabic),
        None if first
            .author
            .split(' ')
            .next_back()
            .is_none_or(|name| first.title.contains(name)) =>
        {
            title(first)
        }
        None => msg!(footnote_book, author = first.author_name(), title = title(first)),
    };
    with_places(name, witnesses)
}

fn with_places(name: Message, witnesses: &[Witness]) -> Message {
    // These books are cited by a report's number alone.
    let number = |own: &Witness| {
        let is_plain = books::short_name(&own.work).is_some() && own.section.is_none();
        own.number.clone().filter(|_| is_plain && own.chapter_number.is_none())
    };
    let places = match witnesses.iter().map(number).collect::<Option<Vec<_>>>() {
        Some(numbers) => Message::list(numbers.into_iter().unique()),
        None => {
            Message::joined(witnesses.iter().map(Witness::place_message).dedup(), msg!(semicolon))
        }
    };
    if places == Message::Nothing { name } else { msg!(footnote_source, name, places) }
}
