//! Judgments that come with a name: "so-and-so said", and "so-and-so called it sound".

use super::{Reader, Topic};
use crate::judgment::signs::{Found, Sign};
use crate::judgment::statement::{Lead, Statement};
use crate::judgment::{Judged, JudgmentClass, Scholar, Style, Subject};

impl Reader<'_> {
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
            // "Our teacher" is someone else in the mouth of a later man.
            let is_later =
                |teacher: &&Scholar| scholar.died.is_none() || scholar.died > teacher.died;
            self.teacher = scholar.teacher().or(self.teacher.filter(|it| !is_later(it)));
            named.push(scholar);
            (at, end) = (after, after);
        }
    }

    /// "So-and-so said", or "and he said".
    pub(super) fn speech(&mut self, start: usize, at: usize) -> usize {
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
        // "So-and-so said, from another, that it is ...".
        let cited = words.scholar(end + 1).filter(|&(_, after)| {
            words.word(end) == "عن" && !named.is_empty() && words.sign(after).sign == Sign::ThatIt
        });
        let (named, end) = cited.map_or((named, end), |(who, after)| (vec![who], after));
        let Some(&speaker) = named.last() else {
            let is_own =
                words.statement(end).is_some() || matches!(next, Sign::Report | Sign::ThisReport);
            let is_own = is_own || self.book.style == Style::Collection && words.sign(at).is_joined;
            let earlier = match (&self.sources, self.quoted) {
                (Some(_), _) => self.last_compiler(
                    start,
                    !matches!(words.sign(at).sign, Sign::ThisReport | Sign::AllChains),
                ),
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
        let is_of_one_route = self.sources.as_ref().is_some_and(|sources| sources.has_companion);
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
        let is_narrowed = is_of_one_route
            && self.topic == Topic::Ours
            && own.lead != Lead::AllChains
            && own.class != Some(JudgmentClass::Rejects);
        let own = Statement {
            about: if is_narrowed { own.about.max(Subject::Chain) } else { own.about },
            ..own
        };
        // One good word may be all that he says of a narrator.
        let is_bare = own.lead == Lead::Nothing && own.words.len() == 1;
        let is_of_narrator = is_bare && self.narrator == Some(true) && !speaker.is_among("graders");
        if self.fits(&own) && !is_of_narrator {
            // An aside is seldom brought in to be called weak.
            let is_sure = self.topic == Topic::Aside
                && own.class > Some(JudgmentClass::Accepts)
                && own.about == Subject::Saying
                || self.topic == Topic::Unsure
                    && self.is_our_entry
                    && self.book.style == Style::Entries;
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
    pub(super) fn agreement(&mut self, start: usize, at: usize) -> usize {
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
    pub(super) fn verb(&mut self, at: usize, found: &Found, class: JudgmentClass) -> usize {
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
            named.extend(
                self.last_compiler(at, class != JudgmentClass::Accepts)
                    .filter(|_| is_alone && found.is_joined),
            );
            end = found.end;
        } else if class == JudgmentClass::Weak
            && (self.narrator.is_some() || !found.is_joined && !words.pauses(at))
            && !(at.saturating_sub(4)..at)
                .any(|at| words.sign(at).sign == Sign::Verb(JudgmentClass::Accepts))
        {
            return end;
        }
        let is_of_chain =
            self.sources.is_some() || found.end > at + 1 || self.previous == Sign::Chain;
        let about = if is_of_chain { Subject::Chain } else { Subject::Saying };
        let own = Statement::plain(at..end, at..found.end, Some(class), about);
        for who in named {
            self.judge(who, &own, self.sources.is_some());
        }
        end
    }
}
