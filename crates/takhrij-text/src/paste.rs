//! Telling the quotation in a paste from what stands around it.

use std::ops::Range;
use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashSet;

use crate::token::{self, Script, Token};
use crate::word_lists::{phrases, word_set};
use crate::{chain, labels};

const FILE: &str = include_str!("../data/framing.txt");
const LONGEST_GLOSS: usize = 20;
const LONGEST_APPEAL: usize = 20;
const LONGEST_GRADING: usize = 8;

/// What a word of a paste belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The quotation.
    Text,
    /// Who said or narrated it.
    LeadIn,
    /// An explanation in brackets, a footnote call, or an appeal to the reader.
    Aside,
    /// A citation, or another label that no book would have: a link, a tag, the number of an item.
    Citation,
}

/// What stands between a word and the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Pause {
    /// Only space.
    None,
    /// A comma, a bracket, a dash.
    Clause,
    /// The end of a sentence or a line, a colon, or an emoji.
    Sentence,
    /// A marked omission.
    Ellipsis,
}

/// One word of a paste.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Word {
    /// The word itself.
    pub token: Token,
    /// What it belongs to.
    pub part: Part,
    /// What precedes it.
    pub pause: Pause,
    /// Whether it starts with a capital.
    pub capital: bool,
}

/// A paste, cut into words.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Paste {
    /// Its words, without honorifics.
    pub words: Vec<Word>,
    /// Whether the quotation ends with a marked omission.
    pub trails_off: bool,
    /// What follows its last word.
    pub closing: Pause,
    /// Whether it stops without a mark, inside quote marks that it has opened.
    pub breaks_off: bool,
}

struct Framing {
    speech: FxHashSet<CompactString>,
    titles: FxHashSet<CompactString>,
    filler: FxHashSet<CompactString>,
    before_names: FxHashSet<CompactString>,
    gradings: FxHashSet<CompactString>,
    ellipses: FxHashSet<CompactString>,
    appeals: Vec<Vec<CompactString>>,
    credits: Vec<Vec<CompactString>>,
}

static FRAMING: LazyLock<Framing> = LazyLock::new(|| Framing {
    speech: word_set(FILE, "speech"),
    titles: word_set(FILE, "titles"),
    filler: word_set(FILE, "filler"),
    before_names: word_set(FILE, "before names"),
    gradings: word_set(FILE, "gradings"),
    ellipses: word_set(FILE, "ellipses"),
    appeals: phrases(FILE, "appeals"),
    credits: phrases(FILE, "credits"),
});

/// What the text between two words amounts to.
pub fn pause(between: &str) -> Pause {
    if between.contains('…') || between.contains("...") || between.contains(". . .") {
        Pause::Ellipsis
    } else if between.contains(['.', '!', '?', ':', '؟', '۔', '।', '\n'])
        || between.contains(is_emoji)
    {
        Pause::Sentence
    } else if between
        .contains(|c: char| c.is_ascii_punctuation() && c != '-' || "،؛–—“”«»".contains(c))
    {
        Pause::Clause
    } else {
        Pause::None
    }
}

fn is_emoji(c: char) -> bool {
    matches!(c, '\u{2600}'..='\u{27BF}' | '\u{1F300}'..='\u{1FAFF}')
}

/// Whether a folded `word` is of the kind that introduces a saying: "said", "the Prophet", عن.
pub fn is_framing(word: &str) -> bool {
    [&FRAMING.speech, &FRAMING.titles, &FRAMING.filler].iter().any(|set| set.contains(word))
}

impl Paste {
    /// Reads `text`, in which `citations` have been found already.
    pub fn read(text: &str, citations: &[Range<usize>]) -> Self {
        let tokens = token::words(text);
        let arabic = tokens.first().is_some_and(|first| first.script == Script::Arabic);
        let chain = if arabic { chain::matn_start(text, &tokens) } else { 0 };
        let mut end = 0;
        let word = |(at, token): (usize, Token)| {
            let between = text.get(end..token.span.start).unwrap_or_default();
            end = token.span.end;
            let cited = citations
                .iter()
                .any(|span| span.start < token.span.end && token.span.start < span.end);
            let part = if cited {
                Part::Citation
            } else if at < chain {
                Part::LeadIn
            } else {
                Part::Text
            };
            let capital = text[token.span.clone()].starts_with(char::is_uppercase);
            Word { token, part, pause: pause(between), capital }
        };
        let mut words: Vec<Word> = tokens.into_iter().enumerate().map(word).collect();
        mark_credits(&mut words);
        mark_after_citations(text, &mut words);
        for label in labels::find(text) {
            let at = |byte| words.partition_point(|word| word.token.span.start < byte);
            let label = at(label.start)..at(label.end);
            mark(&mut words[label], Part::Citation);
        }
        mark_glosses(text, &mut words);
        mark_lead_ins(&mut words);
        mark_appeals(&mut words);

        let last = words.iter().rposition(|word| word.part == Part::Text).unwrap_or(0);
        let after = words.get(last + 1).map_or_else(|| pause(&text[end..]), |next| next.pause);
        let spelled =
            words.get_mut(last).filter(|word| FRAMING.ellipses.contains(&word.token.folded));
        let trails_off =
            spelled.map(|word| word.part = Part::Aside).is_some() || after == Pause::Ellipsis;
        let closing = pause(&text[end..]);
        let is_open = text.matches(['"', '“', '”', '«', '»']).count() % 2 == 1;
        Self { words, trails_off, closing, breaks_off: is_open && closing == Pause::None }
    }
}

fn mark(words: &mut [Word], part: Part) {
    words.iter_mut().filter(|word| word.part == Part::Text).for_each(|word| word.part = part);
}

/// Books have "narrated by" after a report too, and it would be matched as the report's own words.
fn mark_credits(words: &mut [Word]) {
    for at in 1..words.len() {
        if words[at].part == Part::Citation && words[at - 1].part == Part::Text {
            let ends_with = |credit: &&Vec<CompactString>| {
                words[at.saturating_sub(credit.len())..at]
                    .iter()
                    .map(|w| &w.token.folded)
                    .eq(*credit)
            };
            let length = FRAMING.credits.iter().find(ends_with).map_or(0, Vec::len);
            mark(&mut words[at - length..at], Part::Citation);
        }
    }
}

/// On its line, a citation may run on into a word that joins it to the next, or into a grading.
fn mark_after_citations(text: &str, words: &mut [Word]) {
    for at in 1..words.len() {
        if words[at - 1].part != Part::Citation || words[at].part != Part::Text {
            continue;
        }
        let goes_on = |&next: &usize| {
            let gap = text.get(words[next - 1].token.span.end..words[next].token.span.start);
            let ends = ['\n', '.', '"', '“', '«', '۔'];
            words[next].part == Part::Text && gap.is_some_and(|gap| !gap.contains(ends))
        };
        let end = at + (at..words.len()).take(LONGEST_GRADING + 1).take_while(goes_on).count();
        let is_between = words.get(end).is_some_and(|next| next.part == Part::Citation);
        let clause = &mut words[at..end];
        let joins =
            is_between && matches!(clause, [word] if word.token.folded.chars().count() <= 3);
        let grades = clause.iter().any(|word| FRAMING.gradings.contains(&word.token.folded));
        // After a colon, a citation's own quotation follows.
        let is_quoted = clause.first().is_some_and(|word| word.pause >= Pause::Sentence);
        let follows_text = || words[..at].iter().rev().any(|word| word.part == Part::Text);
        if joins || grades && !is_quoted && end - at <= LONGEST_GRADING && follows_text() {
            mark(&mut words[at..end], Part::Citation);
        }
    }
}

/// Brackets hold glosses in a translation. In Arabic they often hold the quotation itself.
fn mark_glosses(text: &str, words: &mut [Word]) {
    let (mut open, mut end) = (None, 0);
    for at in 0..=words.len() {
        let start = words.get(at).map_or(text.len(), |word| word.token.span.start);
        for c in text.get(end..start).unwrap_or_default().chars() {
            match (c, open) {
                ('(' | '[', None) => open = Some(at),
                (')' | ']', Some(first)) => {
                    let short = at - first <= LONGEST_GLOSS && 2 * (at - first) < words.len();
                    let inside = &mut words[first..at];
                    let numbered = inside.iter().any(|word| word.token.script == Script::Digits);
                    let arabic = inside.iter().any(|word| word.token.script == Script::Arabic);
                    if short && (!arabic || numbered && inside.len() <= 3) {
                        mark(inside, Part::Aside);
                    }
                    open = None;
                }
                _ => {}
            }
        }
        end = words.get(at).map_or(end, |word| word.token.span.end);
    }
}

fn mark_lead_ins(words: &mut [Word]) {
    let known = &*FRAMING;
    let is_in = |set: &FxHashSet<CompactString>, word: &Word| set.contains(&word.token.folded);
    let frames = |word: &Word| {
        word.part != Part::Text
            || word.capital
            || word.token.script == Script::Digits
            || is_framing(&word.token.folded)
    };
    let mut at = 0;
    while at < words.len() {
        let is_name = |own: usize| own > at && is_in(&known.before_names, &words[own - 1]);
        let run = (at..words.len()).take_while(|&own| frames(&words[own]) || is_name(own)).count();
        let frame = &words[at..at + run];
        let titled = frame.iter().any(|word| is_in(&known.titles, word));
        let mut length =
            frame.iter().rposition(|word| is_in(&known.speech, word)).map_or(0, |verb| {
                // In "Narrated Zayd:" and "قال رسول الله" the speaker follows the verb.
                let closes = |word: &Word| word.pause >= Pause::Sentence;
                let rest = &words[at + verb + 1..(at + run + 1).min(words.len())];
                let arabic = frame[verb].token.script == Script::Arabic;
                let named = frame[verb + 1..].iter().take(2).take_while(|word| {
                    arabic && (is_in(&known.titles, word) || word.token.folded == "الله")
                });
                verb + 1 + rest.iter().position(closes).unwrap_or(named.count())
            });
        // A signature: "— Imam Ali".
        if at > 0 && at + run == words.len() && (titled || run <= 4) {
            length = run;
        } else if at > 0 && !titled && !is_in(&known.before_names, &words[at]) {
            length = 0;
        }
        mark(&mut words[at..at + length], Part::LeadIn);
        let next =
            words[at + length.max(1)..].iter().position(|word| word.pause >= Pause::Sentence);
        at = next.map_or(words.len(), |next| at + length.max(1) + next);
    }
}

fn mark_appeals(words: &mut [Word]) {
    for sentence in words.chunk_by_mut(|_, next| next.pause < Pause::Sentence) {
        let opens = |at: usize| {
            FRAMING.appeals.iter().any(|appeal| {
                let words = sentence[at..].iter().map(|word| &word.token.folded);
                words.take(appeal.len()).eq(appeal)
            })
        };
        let near_end = sentence.len().saturating_sub(LONGEST_APPEAL)..sentence.len();
        if let Some(cue) = near_end.into_iter().find(|&at| opens(at)) {
            let clause = sentence[..=cue].iter().rposition(|word| word.pause > Pause::None);
            mark(&mut sentence[clause.filter(|&at| cue - at <= 3).unwrap_or(cue)..], Part::Aside);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(text: &str, quotation: &str) {
        let words = Paste::read(text, &[]).words;
        let kept = words.iter().filter(|word| word.part == Part::Text);
        let kept: Vec<&str> = kept.map(|word| &text[word.token.span.clone()]).collect();
        assert_eq!(kept.join(" "), quotation);
    }

    #[test]
    fn lead_ins_glosses_and_appeals_are_not_the_quotation() {
        check(
            "Zayd b. Amr reported that Bakr said: \"The mill (i.e. his) is old.\"",
            "The mill is old",
        );
        check("Narrated Zayd: The mill is old. Please share with your friends!", "The mill is old");
        check("The mill is old. — Zayd ibn Amr", "The mill is old");
        check("🌹*قال:* _السوق(1) بعيد_ 🤲🏽 انشر تؤجر", "السوق بعيد");
        check("📖 Narrated Zayd: The mill is old 🌹 share this", "The mill is old");
        check("✨ Story #2 ✨\nThe mill is old", "The mill is old");
        check("1) The mill is old. #mills @zayd https://example.org/mill", "The mill is old");
        check("[3/4/25, 9:15 PM] Zayd: The #mill is old", "The mill is old");
        check("#the_mill_is_old 🌹", "the mill is old");
        check("7 mills are old", "7 mills are old");
        check("Share bread widely, said nobody", "Share bread widely said nobody");
    }

    #[test]
    fn a_paste_breaks_off_only_inside_marks_that_it_opened() {
        let breaks_off = |text| Paste::read(text, &[]).breaks_off;
        assert!(breaks_off("Zayd said: “The mill is old and"));
        assert!(!breaks_off("Zayd said: “The mill is old.") && !breaks_off("\"The mill is old\""));
    }

    #[test]
    fn the_verb_before_a_citation_belongs_to_it() {
        let text = "السوق بعيد. رواه زيد";
        let cited = text.find("زيد").unwrap()..text.len();
        let parts: Vec<Part> = Paste::read(text, &[cited]).words.iter().map(|w| w.part).collect();
        assert_eq!(parts, [Part::Text, Part::Text, Part::Citation, Part::Citation]);
    }

    #[test]
    fn a_grading_after_a_citation_belongs_to_it() {
        for (text, cited, quoted) in [
            ("السوق بعيد. رواه زيد وقال: حديث حسن، وصححه بكر", "زيد", 2),
            ("The mill is old. Zayd 4 and graded sound by Bakr. It is far.", "Zayd 4", 7),
            ("زيد: السوق حسن", "زيد", 2),
        ] {
            let start = text.find(cited).unwrap();
            let cited = start..start + cited.len();
            let words = Paste::read(text, &[cited]).words;
            assert_eq!(words.iter().filter(|w| w.part == Part::Text).count(), quoted, "{text}");
        }
    }

    #[test]
    fn omissions_are_marked_by_dots_or_by_a_word() {
        assert_eq!(Paste::read("السوق … بعيد", &[]).words[1].pause, Pause::Ellipsis);
        assert!(Paste::read("السوق بعيد إلخ", &[]).trails_off);
        assert!(Paste::read("The mill is old...", &[]).trails_off);
        assert!(!Paste::read("The mill is old.", &[]).trails_off);
    }
}
