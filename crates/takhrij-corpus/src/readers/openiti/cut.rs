//! Cuts the text between two points of the outline where a report or the author's prose begins.

use std::ops::Range;

use super::pages::Pages;
use super::quirks::Quirks;
use super::scan::PlainText;
use super::units::is_prayer;
use crate::catalog::Kind;
use crate::readers::cues::{Cue, Words, abrupt_starts};
use crate::readers::text::{MAX_LETTERS, call, without_calls, without_last_call};
use crate::report::Role;

// Sizes are in bytes, of which an Arabic word takes about nine.
/// A shorter stretch is a lead-in, not a report.
const SHORTEST_REPORT: usize = 45;
/// A shorter remark stays with its report.
const LONGEST_REMARK: usize = 900;
/// A numbered report keeps its other routes, up to this size.
const ROUTES: usize = 2500;
/// The short prayers of one rite stay together, up to this size.
const RITE: usize = 4000;
/// A stop or comma this near shows that the text is punctuated.
const PUNCTUATED: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum Opener {
    Chain,
    Report,
    Author,
    /// The title of a prayer or of a saying.
    Title,
    /// What may be such a title, or may go on with a sentence.
    Rubric,
    /// What to say or do next in a rite.
    Instruction,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Break {
    Paragraph,
    Sentence,
    Word,
}

pub(super) struct Cutter<'a> {
    pub flow: &'a PlainText,
    pub pages: &'a Pages<'a>,
    pub kind: Kind,
    pub quirks: &'a Quirks,
}

impl Cutter<'_> {
    pub(super) fn critic(&self) -> bool {
        matches!(self.kind, Kind::Fabrications | Kind::Popular)
    }

    /// The role of text that no number or tag introduces.
    pub(super) fn role_of(&self, span: Range<usize>) -> Role {
        let text = &self.flow.text[span];
        let words = Words::first(text.split('\n').next().unwrap_or(text), 24);
        let spoken = || words.count(Cue::Speaker) > 0 && !words.open(Cue::Author);
        let quoted = self.critic() && (text.starts_with(['"', '(']) || quotes_at_once(text));
        if words.open_report() || spoken() || quoted { Role::Report } else { Role::Prose }
    }

    /// Cuts `span`, which begins in `role`. Only the first part is the numbered one.
    pub(super) fn cut(
        &self,
        span: Range<usize>,
        mut role: Role,
        numbered: bool,
    ) -> Vec<(Range<usize>, Role)> {
        let whole = numbered && (self.critic() || span.len() < LONGEST_REMARK);
        if whole || matches!(role, Role::Entry | Role::Editor) {
            return vec![(span, role)];
        }
        let text = &self.flow.text;
        let mut parts = Vec::new();
        let mut start = span.start;
        let (mut judged, mut searched) = (false, start);
        for (at, place) in self.breaks(span.clone(), numbered) {
            let numbered = numbered && parts.is_empty();
            if at < start + SHORTEST_REPORT || at + SHORTEST_REPORT / 2 > span.end {
                continue;
            }
            let Some(opener) = self.opener(&text[at..span.end], place, role) else { continue };
            let cuts = match (opener, role) {
                (Opener::Title | Opener::Rubric, _) => !numbered || at - start > ROUTES,
                (Opener::Instruction, _) => !numbered && at - start > RITE,
                (Opener::Author, Role::Prose) => false,
                (Opener::Author, _) => !self.critic() && span.end - at > LONGEST_REMARK,
                (_, Role::Report) if self.critic() => {
                    judged = judged || Words::of(&text[searched..at]).count(Cue::Verdict) > 0;
                    searched = at;
                    judged
                }
                (Opener::Chain, _) if numbered => {
                    at - start > ROUTES && (place != Break::Word || span.end - at > MAX_LETTERS)
                }
                _ => {
                    !numbered
                        || (place == Break::Paragraph
                            && at - start > ROUTES
                            && span.end - at > ROUTES)
                }
            };
            if cuts && self.finished(start..at, opener, place) {
                parts.push((start..at, role));
                role = match opener {
                    Opener::Author => Role::Prose,
                    Opener::Title | Opener::Rubric => self.role_of(at..span.end),
                    _ => Role::Report,
                };
                (start, searched, judged) = (at, at, false);
            }
        }
        parts.push((start..span.end, role));
        parts
    }

    /// The places in `span` where something new may begin.
    fn breaks(&self, span: Range<usize>, numbered: bool) -> Vec<(usize, Break)> {
        let paragraphs = &self.flow.paragraphs;
        let first = paragraphs.partition_point(|paragraph| paragraph.span.start <= span.start);
        let starts = paragraphs[first..].iter().map(|p| (p.span.start, Break::Paragraph));
        let mut breaks: Vec<_> = starts.take_while(|&(at, _)| at < span.end).collect();
        let text = &self.flow.text[span.clone()];
        for stop in memchr::memchr_iter(b'.', text.as_bytes()) {
            let rest = text[stop + 1..].trim_start();
            let rest = rest[call(rest).map_or(0, |(_, len)| len)..].trim_start();
            breaks.push((span.end - rest.len(), Break::Sentence));
        }
        if !numbered || span.len() > MAX_LETTERS {
            breaks.extend(abrupt_starts(text).map(|at| (span.start + at, Break::Word)));
        }
        breaks.sort_unstable();
        breaks.dedup_by_key(|(at, _)| *at);
        breaks
    }

    fn opener(&self, text: &str, place: Break, role: Role) -> Option<Opener> {
        // A footnote call may stand inside a phrase.
        let text = &without_calls(&text[..text.floor_char_boundary(240)], |_, _| {});
        let paragraph = place == Break::Paragraph;
        let words = Words::first(text, if paragraph || role == Role::Prose { 16 } else { 7 });
        if self.quirks.prayers && place != Break::Word {
            let counted = || Words::of(&format!("و {text}")).ordinal().is_some();
            if words.open(Cue::Invocation) {
                return None;
            }
            if paragraph && words.open(Cue::Title) {
                return Some(Opener::Title);
            }
            if paragraph && words.open(Cue::Instruction) {
                return Some(Opener::Instruction);
            }
            if paragraph && (words.open(Cue::Rubric) || counted()) {
                // The parts of one prayer may be counted too.
                let part = words.count(Cue::Invocation) > 0 && !words.open(Cue::Rubric);
                return (!part).then_some(Opener::Rubric);
            }
            // "And from my right hand" cites no one.
            if is_prayer(text) && !words.cite() {
                return None;
            }
        }
        if self.critic() && paragraph && words.begin(Cue::Numbered) && words.ordinal().is_some() {
            return Some(Opener::Title);
        }
        if place == Break::Word {
            // Within a sentence, one word is too little: a chain must follow.
            let chain = words.open(Cue::Chain)
                && words.count(Cue::Link) > usize::from(words.begin(Cue::Link));
            let cited = !self.critic() && words.open(Cue::Report);
            chain.then_some(Opener::Chain).or(cited.then_some(Opener::Report))
        } else if words.open(Cue::Chain) {
            // "And he, peace be upon him, told me" is part of a story.
            (Words::first(text, 4).count(Cue::Speaker) == 0 || words.cite())
                .then_some(Opener::Chain)
        } else if self.critic() {
            let source = text.starts_with('(') && words.count(Cue::Link) > 0;
            let saying =
                quotes_at_once(text) || words.begin(Cue::Numbered) || text.starts_with("حديث");
            (paragraph && (source || saying)).then_some(Opener::Report)
        } else if role == Role::Report && words.open(Cue::Trailer) {
            None
        } else if words.open(Cue::Report)
            || words.begin_after_and(Cue::Saying)
            || (role == Role::Prose && paragraph && words.begin(Cue::Saying))
            || (words.count(Cue::Link) >= 2 && (words.cite() || !words.carry_on()))
            || cites(text, &words)
        {
            Some(Opener::Report)
        } else {
            // "I say, O Zayd" is a speaker in a story.
            (words.open(Cue::Author) && !Words::first(text, 2).end(Cue::Turn))
                .then_some(Opener::Author)
        }
    }

    /// Whether the text of `span` has come to an end, and does not run on into what follows.
    fn finished(&self, span: Range<usize>, next: Opener, place: Break) -> bool {
        let text = self.flow.text[span.clone()].trim_end();
        let end = span.start + text.len();
        let text = without_last_call(text).trim_end_matches([' ', '"', '»', ')', ']']);
        if text.ends_with([':', '،', ',', '؛', '[', '(']) {
            return false;
        }
        let words = Words::last(text, 7);
        if words.end(Cue::Unfinished) {
            return false;
        }
        let stopped = text.ends_with(['.', '؟', '!']);
        // A chain may be broken anywhere, even by a stop.
        let linked = || {
            let next = Words::first(&self.flow.text[span.end..], 2);
            next.begin(Cue::Link) || (next.begin(Cue::Turn) && next.end(Cue::Link))
        };
        if next == Opener::Report
            && linked()
            && (!stopped || words.count(Cue::Link) > 0 || Words::last(text, 11).are_chain())
        {
            return false;
        }
        if stopped || next == Opener::Title {
            return true;
        }
        // Where the editor uses stops, only a paragraph's end can stand in for one.
        let near = &text[text.ceil_char_boundary(text.len().saturating_sub(PUNCTUATED))..];
        if place == Break::Word && (near.contains('.') || near.contains('،')) {
            return false;
        }
        // With no stop to go by, a page's end, a name or a lead-in is no end of a report.
        let paged = || self.pages.breaks(end..span.end) && !self.critic();
        words.count(Cue::Link) == 0
            && Words::last(text, 4).count(Cue::LeadIn) == 0
            && (next == Opener::Chain || !paged())
    }
}

/// Whether `text`, which begins with `words`, names a source and is no turn in a story.
fn cites(text: &str, words: &Words) -> bool {
    let head = &text[..text.floor_char_boundary(120)];
    let lead = head.split_once(':').map(|(lead, _)| lead.trim_start_matches('('));
    // A colon after "and in" closes the title of a book.
    let titled = lead.is_some_and(|lead| lead.starts_with("وفي") && lead.len() < 50);
    // After a bare "he said:", the speaker may be the compiler.
    let compiler = lead == Some("قال") && Words::first(text, 4).cite();
    let own = text[..text.floor_char_boundary(200)].split('.').next().unwrap_or_default();
    titled || compiler || (words.cite() && !words.carry_on() && Words::first(own, 16).cite())
}

/// Whether a quotation begins within the first few words.
fn quotes_at_once(text: &str) -> bool {
    text[..text.floor_char_boundary(40)].contains('«')
}

/// The words in `text` that may start a chain.
pub(super) fn chain_starts(text: &str) -> impl Iterator<Item = usize> {
    abrupt_starts(text).filter(|&at| Words::first(&text[at..], 3).open(Cue::Chain))
}
