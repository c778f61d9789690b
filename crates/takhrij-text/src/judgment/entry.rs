//! Following an entry from word to word: who is speaking, and of which saying.

use std::ops::Range;

use super::signs::{Found, Sign, Words};
use super::statement::{Lead, Statement};
use super::texts::Saying;
use super::{Book, Judged, JudgmentClass, Scholar, Style, Subject};

/// So many words without a name or a sign are a text, or a digression.
const A_TEXT: usize = 6;
/// The same, after a saying that is only mentioned in another's entry.
const A_TEXT_IN_PASSING: usize = 3;
/// Words this far from "so-and-so said" may be the author's again.
const LONGEST_QUOTATION: usize = 25;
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
    text_end: Option<usize>,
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
        text_end: None,
        sources: None,
        narration: book
            .first_voice
            .filter(|_| at == 0 && book.opening.is_none_or(|word| words.word(0) == word)),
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

    /// Reads a text that starts here, and returns its end.
    fn text(&mut self, at: usize, found: &Found) -> Option<usize> {
        let (words, style, ours) = (self.words, self.book.style, self.saying.words.clone());
        let is_report = matches!(style, Style::Refutations | Style::Collection);
        let closes = usize::from(self.text_end == Some(at));
        let is_marked = words.quote_marks(at) > closes && !words.pauses(at + 1) || at == 0;
        let is_announced =
            matches!(self.previous, Sign::WordsFollow | Sign::Addition | Sign::InPassing)
                || self.previous == Sign::Report && !words.has(at + 1, "names");
        let is_announced = is_announced && !found.is_joined && !words.opens_sentence(at);
        let could_open = match found.sign {
            Sign::Plain => !words.is_number(at) && !words.has(at, "names"),
            Sign::AnotherText | Sign::Companion | Sign::Title => is_marked && !found.is_joined,
            _ => false,
        };
        let least = match () {
            () if is_marked || is_announced => 2,
            () if self.topic == Topic::Ours && !self.is_head => A_TEXT_IN_PASSING,
            () => A_TEXT,
        };
        let is_marked = is_marked && words.quote_marks(at) > 0;
        if at != ours.start && !(could_open && (is_marked || words.runs_as_text(at, least, style)))
        {
            return None;
        }
        let mut end = words.text_end(at + 1, style, is_marked);
        if (at..end).contains(&ours.start) {
            end = words.text_end(ours.end, style, is_marked || words.quote_marks(ours.start) > 0);
        }
        let start = self.saying.start_in(words, &(at..end));
        if start.is_none() {
            // A word or two in marks is a siglum or a variant.
            if end - at <= 2 && self.topic == Topic::Ours && self.previous != Sign::Report {
                self.text_end = Some(end);
                return Some(end);
            }
            if self.previous == Sign::Addition && self.topic == Topic::Ours {
                self.close_sources();
                (self.about, self.text_end) = (Subject::LongerText, Some(end));
                return Some(end);
            }
            if !is_marked && !is_announced && self.topic != Topic::Other {
                self.close_sources();
                // A judge's reasons follow his verdict in the same breath.
                let is_reason = self.last.as_ref().is_some_and(|last| at <= last.1)
                    && !words.opens_sentence(at);
                self.topic = match self.topic {
                    topic if is_reason => topic,
                    _ if self.is_head => Topic::Unsure,
                    _ => Topic::Other,
                };
                self.narrator = self.narrator.or(Some(false));
                return Some(end);
            }
        }
        let opens_entry = (at.saturating_sub(4)..=at).any(|word| words.opens_line(word));
        self.is_head = self.text_end.is_none() || opens_entry || style != Style::Entries;
        self.topic = match start {
            Some(_) if self.previous != Sign::InPassing => Topic::Ours,
            _ => Topic::Other,
        };
        let is_longer = end - at > ours.len() + ours.len() / 2 + if is_report { 12 } else { 3 };
        self.about = match () {
            () if is_longer => Subject::LongerText,
            () if is_report || !self.is_head => Subject::Chain,
            () => Subject::Saying,
        };
        // The sources before a text are its own, and may go on after it.
        if let Some(sources) = &mut self.sources {
            sources.is_ahead = false;
            let pending = std::mem::take(&mut sources.pending);
            pending.into_iter().for_each(|judged| self.keep(judged));
        }
        if self.is_head && !matches!(self.previous, Sign::Says | Sign::Scholar(_)) {
            self.quoted = None;
        }
        if is_report && self.book.first_voice != Some(self.book.author) {
            // A later entry may have begun, in the first voice again.
            self.narration = self.narration.filter(|&who| who != self.book.author);
        }
        (self.text_end, self.narrator, self.last) = (Some(end), None, None);
        Some(end)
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
            Sign::SameWords | Sign::WordsFollow => {
                self.narrator = self.narrator.filter(|_| found.sign == Sign::WordsFollow);
                if let Some(sources) =
                    self.sources.as_mut().filter(|_| found.sign == Sign::SameWords)
                {
                    sources.is_ahead = false;
                }
            }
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
            Sign::Narrator => self.narrator = Some(true),
            Sign::Companion => {
                self.sources.iter_mut().for_each(|sources| sources.has_companion = true);
                self.narrator =
                    self.narrator.filter(|&is_said| is_said || self.previous != Sign::From);
            }
            Sign::Tells => (self.narrator, self.quoted) = (self.narrator.or(Some(false)), None),
            Sign::Plain if !words.is_number(at) => {
                self.narrator = self.narrator.or(Some(false));
            }
            _ => {}
        }
        found.end
    }

    fn open_sources(&mut self, is_ahead: bool) {
        self.close_sources();
        self.sources = Some(Sources { is_ahead, ..Sources::default() });
        self.narrator = None;
    }

    fn close_sources(&mut self) {
        match self.sources.take() {
            Some(Sources { is_ahead: false, pending, .. }) => {
                pending.into_iter().for_each(|judged| self.keep(judged));
            }
            Some(_) if self.topic == Topic::Ours => self.topic = Topic::Unsure,
            _ => {}
        }
    }

    fn keep(&mut self, judged: Judged) {
        if self.topic == Topic::Ours {
            self.judged.push(Judged { about: judged.about.max(self.about), ..judged });
        }
    }

    /// A compiler who is named as a source, or else a narrator who has his name.
    fn compiler(&mut self, at: usize, found: &Found) -> usize {
        let words = self.words;
        let scholar = if let Sign::Scholar(scholar) = found.sign { Some(scholar) } else { None };
        let follows_text = self.text_end == Some(at);
        if found.is_owner || follows_text && self.book.style != Style::Refutations {
            self.open_sources(found.is_owner && !follows_text);
        }
        let is_listed = found.is_joined || found.is_owner || follows_text;
        let is_listed = is_listed || matches!(self.previous, Sign::CollectedIt | Sign::Collected);
        let Some(sources) = self.sources.as_mut().filter(|_| is_listed) else {
            self.narrator = self.narrator.or(Some(false));
            return found.end;
        };
        if sources.has_companion && !sources.is_ahead {
            self.open_sources(false);
        }
        let end = words.after_book(found.end);
        let listing = (found.end..=end).find(|&at| words.sign(at).sign == Sign::AmongTheMadeUp);
        if let Some(sources) = &mut self.sources {
            sources.compilers.push(scholar);
            sources.end = end;
        }
        self.narrator = None;
        let lister = scholar.filter(|who| who.is_among("listers")).zip(listing);
        let Some((by, listing)) = lister.filter(|_| self.previous == Sign::CollectedIt) else {
            return end;
        };
        let term = listing..words.sign(listing).end;
        let is_by_route = words.has(term.end, "of this chain") && !words.pauses(term.end);
        let about = if is_by_route { Subject::Chain } else { Subject::Saying };
        let class = Some(JudgmentClass::Rejects);
        self.judge(by, &Statement::plain(at - 1..term.end, term.clone(), class, about), true);
        term.end
    }

    /// The compiler whom "and he said" means, at this word.
    fn last_compiler(&self, at: usize) -> Option<&'static Scholar> {
        let Sources { compilers, end, .. } = self.sources.as_ref()?;
        let mut graders = compilers.iter().flatten().filter(|who| who.is_among("graders"));
        match (graders.next(), graders.next()) {
            _ if self.narrator.is_some() && at != *end => None,
            (None, _) if at == *end || compilers.len() == 1 => *compilers.last()?,
            (Some(only), None) => Some(only).copied(),
            (Some(_), Some(_)) if at == *end => {
                compilers.last()?.filter(|who| who.is_among("graders"))
            }
            _ => None,
        }
    }

    /// The scholars who are named from this word on, and the end of their names.
    fn scholars(&mut self, mut at: usize) -> (Vec<&'static Scholar>, usize) {
        let (words, mut named, mut end) = (self.words, Vec::new(), at);
        loop {
            let found = words.sign(at);
            if at == end && !named.is_empty() && (!found.is_joined || words.opens_sentence(at)) {
                return (named, end);
            }
            let next = match found.sign {
                Sign::Title if !words.opens_sentence(found.end) => {
                    at = found.end;
                    continue;
                }
                Sign::OurTeacher => {
                    let name =
                        words.scholar(found.end).filter(|_| !words.sign(found.end).is_joined);
                    name.or(self.teacher.zip(Some(found.end)))
                }
                _ => words.scholar(at),
            };
            let Some((scholar, after)) = next else { return (named, end) };
            self.teacher = scholar.teacher().or(self.teacher);
            named.push(scholar);
            (at, end) = (after, after);
        }
    }

    /// "So-and-so said", or "and he said".
    fn speech(&mut self, start: usize, at: usize) -> usize {
        let words = self.words;
        let next = words.sign(at).sign;
        if matches!(
            next,
            Sign::Says | Sign::Tells | Sign::WordsFollow | Sign::Aside | Sign::Narrator
        ) {
            return at;
        }
        let (mut named, end) = self.scholars(at);
        if let (Sign::Scholar(who), [], false) =
            (self.previous, &named[..], words.sign(start).is_joined)
        {
            // "So-and-so ruled that ...". Before "said", the name may end a chain.
            named.extend(
                Some(who)
                    .filter(|_| matches!(words.sign(words.after_book(at)).sign, Sign::Deed(_))),
            );
        }
        let end =
            if named.is_empty() { words.after_book(at).min(at + 1) } else { words.after_book(end) };
        let Some(&speaker) = named.last() else {
            let is_own =
                words.statement(end).is_some() || matches!(next, Sign::Report | Sign::ThisReport);
            let is_own = is_own || self.book.style == Style::Collection && words.sign(at).is_joined;
            let earlier = match (&self.sources, self.quoted) {
                (Some(_), _) => self.last_compiler(start),
                (None, Some(_)) => self.last_speaker.filter(|_| self.narrator.is_none()),
                (None, None) => self.narration.filter(|_| self.book.style == Style::Collection),
            };
            let who = earlier.filter(|_| is_own && !words.has(start, "names"));
            let is_compilers = self.sources.is_some();
            return match who.zip(words.statement(end)) {
                Some((who, own)) if self.fits(&own) => {
                    let about =
                        if is_compilers { own.about.max(Subject::Chain) } else { own.about };
                    let about = if own.lead == Lead::AllChains { own.about } else { about };
                    self.judge(who, &Statement { about, ..own }, is_compilers)
                }
                _ => {
                    (self.quoted, self.last_speaker) = (Some((who, at)), who);
                    at
                }
            };
        };
        // In "he collected it, and al-Hakim said ..., from Anas in these words", the text is to come.
        if self.sources.as_ref().is_some_and(|sources| !sources.is_ahead) {
            self.close_sources();
        }
        (self.quoted, self.last_speaker) = (Some((Some(speaker), end)), Some(speaker));
        let deed = (end..end + 3).find_map(|at| match words.sign(at) {
            Found { sign: Sign::Deed(class), end, .. } => Some((at..end, class)),
            _ => None,
        });
        let own = deed.map(|(term, class)| {
            Statement::plain(start..term.end, term, Some(class), Subject::Saying)
        });
        let own = own.filter(|_| self.narrator != Some(true)).or_else(|| words.statement(end));
        let Some(own) = own else { return end };
        if self.fits(&own) {
            // An aside is seldom brought in to be called weak.
            let is_sure = self.topic == Topic::Aside
                && own.class > Some(JudgmentClass::Accepts)
                && own.about == Subject::Saying;
            let own = Statement {
                lead: if is_sure { Lead::ThisReport } else { own.lead },
                ..own.clone()
            };
            for who in named {
                self.judge(who, &own, self.sources.is_some());
            }
        }
        self.quoted = Some((Some(speaker).filter(|&who| who == self.book.author), end));
        own.term.end
    }

    /// "And so said so-and-so", straight after a verdict.
    fn agreement(&mut self, start: usize, at: usize) -> usize {
        let words = self.words;
        let (named, end) = self.scholars(at);
        let next = words.sign(end);
        let is_all = words.pauses(end) && words.statement(end).is_none() || next.is_joined;
        let last = self.last.take().filter(|(_, after)| *after == start && is_all);
        let Some((last, _)) = last.filter(|_| !named.is_empty()) else {
            return self.speech(start, at);
        };
        for &by in &named {
            let words = last.words.start..words.bytes(start..end).end;
            self.keep(Judged { by, words, ..last.clone() });
        }
        (self.quoted, self.last_speaker) = (Some((None, end)), named.last().copied());
        end
    }

    /// "So-and-so called it sound", or "and called it sound" after a compiler.
    fn verb(&mut self, at: usize, found: &Found, class: JudgmentClass) -> usize {
        let words = self.words;
        let next = words.sign(found.end);
        let (mut named, mut end) =
            if next.is_joined { (Vec::new(), found.end) } else { self.scholars(found.end) };
        // The last of them may be the next source.
        let after = words.sign(words.after_book(end));
        if named.len() > 1
            && matches!(
                after.sign,
                Sign::From | Sign::Chain | Sign::Narrator | Sign::Says | Sign::WordsFollow
            )
            && !words.pauses(end)
            && (after.sign != Sign::Says)
        {
            named.pop();
        }
        let is_alone = next.is_joined
            || words.pauses(found.end)
            || matches!(next.sign, Sign::From | Sign::Narrator | Sign::WordsFollow | Sign::Term(_));
        let is_compilers = named.is_empty();
        if is_compilers {
            named.extend(self.last_compiler(at).filter(|_| is_alone && found.is_joined));
            end = found.end;
        } else if class == JudgmentClass::Weak
            && self.narrator.is_some()
            && !(at.saturating_sub(4)..at)
                .any(|at| words.sign(at).sign == Sign::Verb(JudgmentClass::Accepts))
        {
            return end;
        }
        let is_of_chain = is_compilers || found.end > at + 1 || self.previous == Sign::Chain;
        let about = if is_of_chain { Subject::Chain } else { Subject::Saying };
        let own = Statement::plain(at..end, at..found.end, Some(class), about);
        for who in named {
            self.judge(who, &own, self.sources.is_some());
        }
        end
    }

    /// "The report of Anas is a sound report", where Anas is this report's narrator.
    fn own_report(&mut self, at: usize) -> usize {
        let words = self.words;
        let verdict = (at + 2..at + 9)
            .find_map(|at| words.statement(at).filter(|own| own.lead >= Lead::Report));
        let is_in_chain = |name: usize| {
            let word = words.word(name);
            matches!(word, "هذا" | "عن")
                || (0..self.saying.words.start).any(|at| words.word(at) == word)
        };
        let Some(own) = verdict.filter(|own| (at + 1..own.words.start).all(is_in_chain)) else {
            self.topic = if self.topic == Topic::Ours { Topic::Unsure } else { self.topic };
            return at + 1;
        };
        self.unattributed(&Statement { lead: Lead::ThisReport, words: at..own.words.end, ..own })
    }

    /// Whether a verdict is about a report, and not about a narrator.
    fn fits(&self, statement: &Statement) -> bool {
        !statement.may_be_of_narrator || self.narrator.is_none()
    }

    /// A verdict with no "so-and-so said" straight before it.
    fn unattributed(&mut self, own: &Statement) -> usize {
        let at = own.words.start;
        let follows_text = self.text_end == Some(at);
        let follows_verdict = self.last.as_ref().is_some_and(|last| last.1 == at);
        let is_verdict = match own.lead {
            _ if own.is_reported => {
                self.quoted.is_some_and(|(_, from)| at < from + 3) || self.previous == Sign::ISay
            }
            Lead::Nothing if own.about == Subject::Chain && self.sources.is_some() => true,
            Lead::Nothing => {
                (follows_text || self.previous == Sign::ISay)
                    && self.book.style != Style::Collection
            }
            // "It" may be a narrator's other report, and "a report" may be another.
            Lead::It | Lead::Report => {
                self.narrator != Some(true)
                    && (self.narrator.is_none() || own.class == Some(JudgmentClass::Rejects))
                    && !follows_verdict
                    || self.previous == Sign::ISay
            }
            _ => true,
        };
        let is_first_voice = self.book.first_voice != Some(self.book.author)
            && self.narration != Some(self.book.author);
        let speaker = match (own.said_by, self.quoted) {
            (Some(who), _) => who,
            (_, Some((who, _))) if who == Some(self.book.author) => who,
            (_, Some((who, from))) => who.filter(|_| at < from + LONGEST_QUOTATION),
            // Another's verdict is known only by its place, straight after the report.
            _ if is_first_voice => self.narration.filter(|_| {
                follows_text
                    && own.lead == Lead::Nothing
                    && own.class > Some(JudgmentClass::Accepts)
            }),
            _ if self.book.style == Style::Digest && self.previous != Sign::ISay => {
                self.narration.filter(|_| !(0..at).any(|at| self.words.has(at, "digested")))
            }
            _ => self.narration,
        };
        let Some(by) =
            speaker.filter(|_| is_verdict && (self.fits(own) || self.previous == Sign::ISay))
        else {
            return own.term.end;
        };
        let is_of_sources = self.sources.is_some() && own.lead <= Lead::Chain;
        let is_weak = own.class != Some(JudgmentClass::Rejects);
        let about =
            if is_of_sources && is_weak { own.about.max(Subject::Chain) } else { own.about };
        self.quoted =
            self.quoted.map(|(who, from)| (who.filter(|&who| who == self.book.author), from));
        self.judge(by, &Statement { about, ..own.clone() }, is_of_sources)
    }

    /// Records a verdict, and returns the word after its term. One that `waits` is about whichever
    /// text the sources at hand turn out to be named for.
    fn judge(&mut self, by: &'static Scholar, own: &Statement, waits: bool) -> usize {
        let (words, term) =
            (self.words.bytes(own.words.clone()), self.words.bytes(own.term.clone()));
        let judged = Judged { by, words, term, class: own.class, about: own.about };
        self.last = Some((judged.clone(), own.words.end));
        self.narrator = None;
        let is_sure =
            own.lead >= Lead::ThisReport && matches!(self.topic, Topic::Aside | Topic::Unsure);
        match self.sources.as_mut().filter(|_| waits && !is_sure) {
            Some(sources) => {
                sources.compilers.clear();
                sources.pending.push(judged);
            }
            None if is_sure => {
                self.judged.push(Judged { about: own.about.max(self.about), ..judged })
            }
            None => self.keep(judged),
        }
        own.term.end
    }
}

impl Statement {
    fn plain(
        words: Range<usize>,
        term: Range<usize>,
        class: Option<JudgmentClass>,
        about: Subject,
    ) -> Self {
        Self {
            lead: Lead::Report,
            words,
            term,
            class,
            about,
            may_be_of_narrator: false,
            is_reported: false,
            said_by: None,
        }
    }
}
