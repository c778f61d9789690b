//! Following an entry from word to word: who is speaking, and of which saying.

mod narration;
mod sources;
mod speech;
mod text;

use std::ops::Range;

use super::signs::{Found, Sign, Words};
use super::statement::{Lead, Statement};
use super::texts::Saying;
use super::{Book, Judged, Scholar, Style, Subject};

const LONGEST_OBJECTION: usize = 9;
/// Beyond this, an entry is a chapter, and only the words around the saying are read.
const REACH: usize = 700;

/// What the words at hand are about.
#[derive(Clone, Copy, PartialEq)]
enum Topic {
    /// The saying asked about, or a longer text that has it.
    Ours,
    /// Another route of it, or its ascription to someone else.
    Aside,
    /// The saying still, it may be, but words that were not understood came between.
    Unsure,
    Other,
}

/// A run of "so-and-so collected it, from so-and-so".
#[derive(Default)]
struct Sources {
    /// Whether they are named for a text that is still to come.
    is_ahead: bool,
    compilers: Vec<Option<&'static Scholar>>,
    /// Where the last one's name and book end.
    end: usize,
    has_companion: bool,
    /// Whether their text has come, so that a judgment need not wait for it.
    has_text: bool,
    /// Judgments that wait to see whether another text follows.
    pending: Vec<Judged>,
}

struct Reader<'a> {
    words: &'a Words<'a>,
    book: &'a Book,
    saying: Saying,
    judged: Vec<Judged>,
    topic: Topic,
    /// The least that a judgment of the last text is about.
    about: Subject,
    /// Whether that text heads an entry.
    is_head: bool,
    /// How many telling words it has beside the saying.
    foreign_words: usize,
    /// Whether the saying heads the entry at hand.
    is_our_entry: bool,
    text_end: Option<usize>,
    /// Whether that text is the saying.
    is_last_text_ours: bool,
    /// The word after the last "in the words".
    wording_at: Option<usize>,
    sources: Option<Sources>,
    /// Whose the words are when nobody is quoted.
    narration: Option<&'static Scholar>,
    /// Who is being quoted, if he is known, and from which word.
    quoted: Option<(Option<&'static Scholar>, usize)>,
    last_speaker: Option<&'static Scholar>,
    teacher: Option<&'static Scholar>,
    /// Whether a narrator is being spoken of, and whether a sign said so.
    narrator: Option<bool>,
    /// The last verdict, and the word after it.
    last: Option<(Judged, usize)>,
    previous: Sign,
}

/// The judgments in `entry` of the saying that stands at these of its `token::words`.
pub fn read(entry: &str, saying: Range<usize>, book: &Book) -> Vec<Judged> {
    let words = &Words::new(entry, Some(book));
    // In such a book any other passage is a story or a long quotation.
    if book.opening.is_some_and(|word| words.word(0) != word) {
        return Vec::new();
    }
    let saying = saying.start.min(words.len())..saying.end.min(words.len());
    let (mut at, end) = (saying.start.saturating_sub(REACH), words.len().min(saying.end + REACH));
    let mut reader = Reader {
        words,
        book,
        saying: Saying::new(words, saying),
        judged: Vec::new(),
        topic: Topic::Other,
        about: Subject::Saying,
        is_head: false,
        foreign_words: 0,
        is_our_entry: false,
        text_end: None,
        is_last_text_ours: false,
        wording_at: None,
        sources: None,
        narration: book.first_voice.filter(|_| at == 0),
        quoted: None,
        last_speaker: None,
        teacher: book.author.teacher(),
        narrator: None,
        last: None,
        previous: Sign::Plain,
    };
    while at < end {
        at = reader.step(at).max(at + 1);
    }
    reader.close_sources();
    reader.judged
}

impl Reader<'_> {
    /// Reads what starts at a word, and returns the word after it.
    fn step(&mut self, at: usize) -> usize {
        let (words, found) = (self.words, self.words.sign(at));
        if words.opens_sentence(at) && self.previous != Sign::WordsFollow {
            self.close_sources();
            self.quoted = self.quoted.map(|(who, from)| (who.filter(|_| at == from), from));
            // A compiler's own verdict comes last, whomever he has quoted.
            self.quoted.take_if(|_| {
                self.book.style == Style::Collection
                    && found.sign == Sign::ThisReport
                    && !found.is_joined
            });
        }
        if let Some(end) = self.text(at, &found) {
            self.previous = Sign::SameWords;
            return end;
        }
        let end = match words.statement(at) {
            Some(statement) => self.unattributed(&statement),
            None => self.sign(at, &found),
        };
        if !matches!(found.sign, Sign::Title) {
            self.previous = found.sign;
        }
        // No step may pass over the saying.
        if at < self.saying.words.start { end.min(self.saying.words.start) } else { end }
    }

    fn sign(&mut self, at: usize, found: &Found) -> usize {
        let words = self.words;
        match found.sign {
            Sign::Says => return self.speech(at, found.end),
            Sign::Agrees => return self.agreement(at, found.end),
            Sign::Verb(class) => return self.verb(at, found, class),
            Sign::Scholar(_) | Sign::Compiler => return self.compiler(at, found),
            Sign::Report if self.book.style == Style::Collection => return self.own_report(at),
            Sign::IsSaid => self.quoted = Some((None, at)),
            Sign::ISay => {
                self.close_sources();
                // The author was quoting it, to answer it.
                let is_answer =
                    |after| words.has(found.end, "refutes") || after == at && !words.pauses(at);
                let last = self.last.take().filter(|last| is_answer(last.1));
                let is_his = |own: &Judged| own.by == self.book.author;
                self.judged
                    .retain(|own| !(last.iter().any(|it| it.0.words == own.words) && is_his(own)));
                (self.narration, self.quoted) = (Some(self.book.author), None);
            }
            Sign::EndOfQuotation => {
                self.close_sources();
                self.quoted = None;
                self.topic = if self.topic == Topic::Aside { Topic::Ours } else { self.topic };
            }
            Sign::CollectedIt => self.open_sources(false),
            Sign::Collected => self.open_sources(true),
            Sign::WordsFollow => {
                self.wording_at = words.listed(at, "in the words").or(self.wording_at);
            }
            Sign::SameWords => {
                self.narrator = None;
                // "In the same words, from the Prophet" comes back from any aside.
                let is_raised =
                    self.previous == Sign::WordsFollow || words.word(found.end) == "مرفوعا";
                if is_raised && self.is_last_text_ours && self.topic != Topic::Other {
                    self.topic = Topic::Ours;
                }
                self.sources.iter_mut().for_each(|sources| sources.is_ahead = false);
            }
            Sign::Report | Sign::ThisReport if words.word(found.end - 1) == "الحديث" => {
                self.sources.iter_mut().for_each(|sources| sources.is_ahead = false);
            }
            Sign::AnotherText
                if self.book.style == Style::Collection
                    && !found.is_joined
                    && words.has(at, "the like") => {}
            Sign::AnotherText => {
                self.sources.take_if(|_| !found.is_joined);
                self.close_sources();
                self.topic = Topic::Other;
            }
            Sign::Aside => {
                self.sources.take_if(|_| !found.is_joined);
                self.close_sources();
                self.topic = if self.topic == Topic::Ours { Topic::Aside } else { self.topic };
            }
            Sign::Title if words.has(at, "others") => {
                self.sources.iter_mut().for_each(|sources| sources.compilers.push(None));
            }
            Sign::Narrator => self.narrator = Some(true),
            Sign::Companion => {
                self.sources.iter_mut().for_each(|sources| sources.has_companion = true);
                self.narrator =
                    self.narrator.filter(|&is_said| is_said || self.previous != Sign::From);
            }
            Sign::Tells => {
                // An early scholar's words end with his chain. A late one quotes it, and goes on.
                let late = self.quoted.and_then(|(who, _)| who).filter(|who| who.is_late());
                let goes_on =
                    |who| Some((Some(who), at)).filter(|_| self.book.style == Style::Entries);
                (self.narrator, self.quoted) =
                    (self.narrator.or(Some(false)), late.and_then(goes_on));
            }
            Sign::Plain if words.word(at) == "قاله" => {
                // The verdict before "so-and-so said it" was his, however far back it stands.
                self.close_sources();
                self.judged.pop_if(|own| own.by == self.book.author);
            }
            Sign::Plain if !words.is_number(at) => {
                self.narrator = self.narrator.or(Some(false));
            }
            _ => {}
        }
        found.end
    }

    fn keep(&mut self, judged: Judged) {
        if self.topic == Topic::Ours {
            self.record(judged);
        }
    }

    fn record(&mut self, judged: Judged) {
        // In another saying's entry, "this wording" is that one's.
        if judged.about != Subject::Wording || self.is_our_entry {
            let (about, is_alone) = (judged.about.max(self.about), self.foreign_words == 0);
            self.judged.push(Judged {
                about,
                is_alone,
                is_in_own_entry: self.is_our_entry,
                ..judged
            });
        }
    }

    /// Whether a verdict is about a report, and not about a narrator.
    fn fits(&self, statement: &Statement) -> bool {
        !statement.may_be_of_narrator || self.narrator.is_none()
    }

    /// Records a verdict, and returns the word after its term. One that `waits` is about whichever
    /// text the sources at hand turn out to be named for.
    fn judge(&mut self, by: &'static Scholar, own: &Statement, waits: bool) -> usize {
        let mut end = own.words.end;
        if let Some(after) =
            self.words.listed(end, "objections").filter(|_| !self.words.opens_sentence(end))
        {
            let stops = |&at: &usize| self.words.pauses(at) || self.words.sign(at).is_joined;
            let last = after + LONGEST_OBJECTION;
            end = (after..last).find(stops).unwrap_or(last);
        }
        let (words, term) =
            (self.words.bytes(own.words.start..end), self.words.bytes(own.term.clone()));
        let judged = Judged {
            by,
            words,
            term,
            class: own.class,
            about: own.about,
            is_alone: false,
            is_in_own_entry: false,
        };
        self.last = Some((judged.clone(), own.words.end));
        self.narrator = None;
        let is_sure =
            own.lead >= Lead::ThisReport && matches!(self.topic, Topic::Aside | Topic::Unsure);
        match self.sources.as_mut().filter(|_| waits && !is_sure) {
            Some(sources) if sources.has_text => {
                sources.compilers.clear();
                self.keep(judged);
            }
            Some(sources) => {
                sources.compilers.clear();
                sources.pending.push(judged);
            }
            None if is_sure => self.record(judged),
            None => self.keep(judged),
        }
        own.term.end
    }
}
