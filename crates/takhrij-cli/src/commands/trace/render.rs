//! A trace on one screen.

use takhrij::{
    BriefLine, Change, ChangeKind, CitationStatus, Match, Meaning, Reason, Trace, Verdict, Witness,
};

use crate::output::{Page, Tone, count};
use takhrij_text::clip::{ends, head, slice, tail};

pub(super) struct Screen<'a> {
    pub(super) page: &'a mut Page,
    pub(super) paste: &'a str,
    pub(super) full: bool,
}

impl Screen<'_> {
    fn most(&self, on_a_screen: usize) -> usize {
        if self.full { usize::MAX } else { on_a_screen }
    }

    pub(super) fn message(&mut self, trace: &Trace) {
        let all = trace.quotations.len();
        for (number, one) in (1..).zip(trace.each()) {
            if all > 0 {
                let words = ends(&slice(self.paste, one.span), self.most(16));
                self.page.line(0, Tone::Strong, &format!("Quotation {number} of {all}: “{words}”"));
            }
            self.answer(one);
        }
        trace.shared_notices().iter().for_each(|notice| self.page.line(0, Tone::Plain, notice));
        self.searched(trace);
    }

    fn answer(&mut self, trace: &Trace) {
        let found = trace.verdict == Verdict::Found;
        self.page.line(0, if found { Tone::Good } else { Tone::Caution }, &trace.summary);
        trace.brief.iter().for_each(|line| self.brief(line));
        trace.notices.iter().for_each(|notice| self.page.line(0, Tone::Plain, notice));
        if let Some(first) = trace.shown() {
            if let Some(own) = &trace.standing {
                crate::commands::standing::render(own, self.most(4), 0, self.page);
            }
            self.page.blank();
            self.report(first, trace.language.as_deref());
            self.differences(first);
            self.words(first);
            for splice in &trace.splices {
                self.page.blank();
                let part = format!(
                    "“{}” stands in:",
                    ends(&slice(self.paste, splice.paste), self.most(16))
                );
                self.page.line(0, Tone::Caution, &part);
                self.report(&splice.source, trace.language.as_deref());
                self.grades(&splice.source.witness);
            }
            self.others(trace);
            if let Some(family) = &trace.family {
                self.page.blank();
                crate::commands::parallels::summary(family, self.page);
            }
        } else if trace.reason == Some(Reason::TooCommon) {
            self.places("For example in", &trace.matches.iter().collect::<Vec<_>>());
        }
        self.citations(trace);
        self.page.blank();
    }

    fn brief(&mut self, line: &BriefLine) {
        let after = |text: &str| if text.is_empty() { String::new() } else { format!(" {text}") };
        let words = line.quotation.as_ref().map_or(String::new(), |words| format!(" “{words}”"));
        let from = line.quoted_from.as_ref().map_or(String::new(), |from| format!(" — {from}"));
        let (topic, text) = (line.topic.heading().to_string(), after(&line.text) + &words);
        self.page.hanging(
            2,
            4,
            &[(Tone::Strong, &topic), (Tone::Plain, &text), (Tone::Faint, &from)],
        );
    }

    fn meanings(&mut self, indent: usize, meanings: &[Meaning], words: usize) {
        crate::commands::show::meanings(meanings, self.most(words), indent, self.page);
    }

    fn report(&mut self, found: &Match, language: Option<&str>) {
        let witness = &found.witness;
        self.page.line(0, Tone::Strong, &heading(witness));
        self.page.line(2, Tone::Faint, &witness.about());
        crate::commands::show::cautions(witness, self.page);
        let english = witness.chapter_english.last().and_then(Option::as_ref);
        if let Some(chapter) = english.or(witness.chapter.last()) {
            self.page.line(2, Tone::Faint, &format!("Chapter: {}", head(chapter, self.most(12))));
        }
        self.page.line(
            2,
            Tone::Faint,
            &format!("{} · ref {}", witness.editions(), witness.reference),
        );

        let [start, end] = found.matched;
        let before = tail(&slice(&witness.arabic, [0, start]), self.most(8));
        let matched = ends(&slice(&witness.arabic, found.matched), self.most(56));
        let after = slice(&witness.arabic, [end, usize::MAX]);
        let (after, comment) =
            if found.comment.is_some() { ("", &after[..]) } else { (&after[..], "") };
        let after = head(after, self.most(10));
        self.page.blank();
        self.page
            .spans(2, &[(Tone::Faint, &before), (Tone::Plain, &matched), (Tone::Faint, &after)]);
        if !comment.is_empty() {
            self.comment(found, 2, 50);
        }

        let translations = &witness.translations;
        let in_language =
            |code| translations.iter().find(|translation| Some(&translation.language[..]) == code);
        let whole = in_language(language).or(in_language(Some("en")));
        if let Some(translation) = whole.filter(|_| self.full || found.meanings.is_empty()) {
            let by = translation.translator.as_deref().unwrap_or("translator unknown");
            let text = ends(&translation.text, self.most(72));
            self.page.spans(2, &[(Tone::Plain, &text), (Tone::Faint, &format!(" ({by})"))]);
        } else {
            if whole.is_none() {
                self.page.line(2, Tone::Faint, "The library holds no translation of this text.");
            }
            self.meanings(2, &found.meanings, 72);
        }
        let verses = &found.verses[..found.verses.len().min(self.most(3))];
        crate::commands::show::verses(verses, witness, self.page);
    }

    fn grades(&mut self, witness: &Witness) {
        let grades: Vec<String> = (witness.grades.iter().take(self.most(4)))
            .map(|grade| format!("{}: {}", grade.author, head(&grade.grade, self.most(8))))
            .collect();
        if !grades.is_empty() {
            self.page.line(2, Tone::Faint, &format!("Grades, as quoted: {}", grades.join("; ")));
        }
    }

    fn comment(&mut self, found: &Match, indent: usize, words: usize) {
        if let Some(span) = found.comment {
            let says = format!("{} goes on: ", found.witness.author);
            let text = head(&slice(&found.witness.arabic, span), self.most(words));
            self.page.spans(indent, &[(Tone::Caution, &says), (Tone::Plain, &text)]);
        }
    }

    fn differences(&mut self, found: &Match) {
        let shown = |change: &&Change| self.full || change.kind < ChangeKind::Spelling;
        let changes: Vec<&Change> = found.changes.iter().filter(shown).collect();
        if !changes.is_empty() {
            self.page.blank();
            self.page.line(0, Tone::Strong, "The paste against the book");
        }
        let most = self.most(4).min(changes.len());
        changes[..most].iter().for_each(|change| self.change(found, change));
        if changes.len() > most {
            self.page.line(2, Tone::Faint, &format!("{} more with --full.", changes.len() - most));
        }
    }

    fn change(&mut self, found: &Match, change: &Change) {
        let (mark, tone) = match change.kind {
            kind if kind <= ChangeKind::Speaker => ("!", Tone::Alert),
            ChangeKind::Added => ("+", Tone::Caution),
            ChangeKind::OmittedEnding | ChangeKind::Omitted => ("-", Tone::Caution),
            _ => ("·", Tone::Plain),
        };
        let mut line = format!(" {}", change.summary);
        if let Some(span) = change.paste.filter(|_| change.kind != ChangeKind::Speaker) {
            line += &format!(" Paste: “{}”", ends(&slice(self.paste, span), self.most(14)));
        }
        if let Some(span) = change.arabic {
            line += &format!(" Book: {}", head(&slice(&found.witness.arabic, span), self.most(12)));
        }
        self.page.hanging(2, 4, &[(tone, mark), (Tone::Plain, &line)]);
        self.meanings(4, &change.meanings, 30);
    }

    /// Which Arabic each word renders, for checking the match without reading Arabic.
    fn words(&mut self, found: &Match) {
        let pair = |links: &[takhrij::WordLink]| {
            let (first, last) = (links.first()?, links.last()?);
            let ours = slice(self.paste, [first.paste[0], last.paste[1]]);
            Some(format!("{ours} = {}", slice(&found.witness.arabic, first.arabic)))
        };
        let phrases =
            found.links.chunk_by(|a, b| a.arabic == b.arabic && b.paste[0] <= a.paste[1] + 5);
        let pairs: Vec<String> = phrases.filter_map(pair).collect();
        if found.is_translation && !pairs.is_empty() {
            let most = self.most(12).min(pairs.len());
            let more = if pairs.len() > most {
                format!(" · {} more with --full", pairs.len() - most)
            } else {
                String::new()
            };
            self.page.blank();
            let pairs = pairs[..most].join(" · ");
            self.page.hanging(
                0,
                2,
                &[(Tone::Strong, "Word for word: "), (Tone::Plain, &pairs), (Tone::Faint, &more)],
            );
        }
    }

    fn others(&mut self, trace: &Trace) {
        let found = trace.verdict == Verdict::Found;
        let others = trace.matches.iter().skip(1).filter(|other| other.same_as_first);
        let (critics, sources): (Vec<&Match>, Vec<&Match>) =
            others.partition(|other| other.witness.is_in_critics_book());
        self.places(if found { "Also in" } else { "That text is also in" }, &sources);
        if trace.standing.is_none() {
            self.places("Discussed by critics in", &critics);
        }
    }

    fn places(&mut self, title: &str, matches: &[&Match]) {
        if !matches.is_empty() {
            self.page.blank();
            self.page.line(0, Tone::Strong, title);
        }
        for other in matches {
            let witness = &other.witness;
            let rest = format!(" · {} · ref {}", witness.byline(), witness.reference);
            self.page.hanging(2, 4, &[(Tone::Plain, &heading(witness)), (Tone::Faint, &rest)]);
            self.comment(other, 4, 14);
        }
    }

    fn citations(&mut self, trace: &Trace) {
        if !trace.citations.is_empty() {
            self.page.blank();
            self.page.line(0, Tone::Strong, "Its citations");
        }
        for checked in &trace.citations {
            let tone = match checked.status {
                Some(CitationStatus::Confirmed) => Tone::Good,
                Some(CitationStatus::Absent) => Tone::Alert,
                _ => Tone::Caution,
            };
            let status = format!("{}: ", checked.label);
            let line = format!("“{}”. {}", checked.citation.text, checked.summary);
            self.page.hanging(2, 4, &[(tone, &status), (Tone::Plain, &line)]);
            if let Some(there) = checked.to_compare() {
                let english = there.translations.iter().find(|own| own.language == "en");
                for text in [&there.arabic].into_iter().chain(english.map(|own| &own.text)) {
                    self.page.line(4, Tone::Plain, &ends(text, self.most(72)));
                }
            }
            let alternatives = checked.alternatives.iter().take(self.most(3));
            alternatives.for_each(|other| self.page.line(4, Tone::Faint, other));
        }
    }

    fn searched(&mut self, trace: &Trace) {
        let searched = &trace.searched;
        let mut line = format!("Searched {}", count(searched.works, "work"));
        let most = self.most(12).min(searched.titles.len());
        if most > 0 {
            line += &format!(": {}", searched.titles[..most].join(", "));
            line += if most < searched.works { " and others (`takhrij library list`)" } else { "" };
        }
        line += if trace.verdict == Verdict::Found && !trace.is_of_verses() {
            ". “Found” does not mean authentic."
        } else {
            "."
        };
        self.page.line(0, Tone::Faint, &line);
        if !searched.not_held.is_empty() {
            let titles = searched.not_held.join(", ");
            self.page.line(
                0,
                Tone::Faint,
                &format!("Large works not held: {titles}. `takhrij library add full` adds them."),
            );
        }
    }
}

fn heading(witness: &Witness) -> String {
    let unplaced =
        witness.place().is_empty().then_some(" (no page or number in the editions held)");
    witness.short_citation() + unplaced.unwrap_or_default()
}
