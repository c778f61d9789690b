//! The texts in an entry: which of them is the saying, and how a judgment of each bears on it.

use super::{Reader, Topic};
use crate::judgment::signs::{Found, Sign};
use crate::judgment::{Style, Subject};

/// So many words without a name or a sign are a text, or a digression.
const A_TEXT: usize = 6;
/// The same, after a saying that is only mentioned in another's entry.
const A_TEXT_IN_PASSING: usize = 3;
/// So many telling words beside the saying say something more.
const ANOTHER_CLAUSE: usize = 3;

impl Reader<'_> {
    /// Reads a text that starts here, and returns its end.
    pub(super) fn text(&mut self, at: usize, found: &Found) -> Option<usize> {
        let (words, style, ours) = (self.words, self.book.style, self.saying.words.clone());
        let is_report = matches!(style, Style::Refutations | Style::Collection);
        let closes = usize::from(self.text_end == Some(at));
        let is_marked = words.quote_marks(at) > closes
            && (!words.pauses(at + 1) || words.has(at + 1, "and so on"))
            || at == 0;
        let is_announced =
            matches!(self.previous, Sign::WordsFollow | Sign::Addition | Sign::InPassing)
                || self.previous == Sign::Report && !words.has(at + 1, "names");
        let is_announced = is_announced && !found.is_joined && !words.opens_sentence(at);
        let could_open = match found.sign {
            Sign::Plain => {
                let is_in_name = at > 0 && words.has(at - 1, "names") && !words.pauses(at);
                !words.is_number(at) && !words.has(at, "names") && !is_in_name
            }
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
        let is_wording = self.wording_at.is_some_and(|after| at <= after + 2)
            && self.is_last_text_ours
            && self.topic != Topic::Other;
        if is_wording
            && !(at..end).contains(&ours.start)
            && end - at <= ours.len() + 3
            && self.saying.may_be(words, &(at..end))
        {
            self.take_sources();
            (self.text_end, self.narrator) = (Some(end), None);
            return Some(end);
        }
        let start =
            start.or(Some(at).filter(|_| is_wording && self.saying.may_be(words, &(at..end))));
        if start.is_none() {
            // A word or two in marks is a siglum or a variant.
            let is_named = self.previous == Sign::Report || words.has(end, "and so on");
            if end - at <= 2 && self.topic == Topic::Ours && !is_named {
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
                    _ if self.is_head
                        || style == Style::Entries
                            && self.is_last_text_ours
                            && self.is_our_entry =>
                    {
                        Topic::Unsure
                    }
                    _ => Topic::Other,
                };
                self.narrator = self.narrator.or(Some(false));
                return Some(end);
            }
        }
        let opens_entry = (at.saturating_sub(4)..=at).any(|word| words.opens_line(word))
            || self.previous == Sign::Report && at > 1 && words.is_number(at - 2);
        self.is_head =
            self.text_end.is_none() && at <= A_TEXT || opens_entry || style != Style::Entries;
        let is_longer = end - at > ours.len() + ours.len() / 2 + if is_report { 12 } else { 3 };
        self.foreign_words = self.saying.foreign_words(words, &(at..end));
        let is_longer = is_longer || !is_report && self.foreign_words >= ANOTHER_CLAUSE;
        // An entry is filed by its opening words. If those are others, it is about them above all.
        let opening = at..start.unwrap_or(at);
        let opens_otherwise = opening.len() >= 3 && self.saying.foreign_words(words, &opening) > 0;
        let is_longer = is_longer || !is_report && self.is_head && opens_otherwise;
        let is_aside = !is_report && !self.is_our_entry && !self.is_head;
        // The end of an unmarked text is a guess, and a likeness in a long one may be chance.
        let is_doubtful = is_longer && (is_aside && !is_marked || !(at..end).contains(&ours.start));
        let is_added =
            self.previous == Sign::Addition && self.topic != Topic::Ours && self.foreign_words > 0;
        // "Nothing sound is known about this" is denied before the text, and ends after it.
        let is_named = self.previous == Sign::InPassing || at > 0 && words.word(at - 1) == "في";
        self.topic = match start {
            Some(_) if !is_named && !is_doubtful && !is_added => Topic::Ours,
            _ => Topic::Other,
        };
        let is_longer = is_longer
            || (at.saturating_sub(5)..start.unwrap_or(at)).any(|at| words.has(at, "excerpt"));
        self.about = match () {
            () if is_longer => Subject::LongerText,
            () if is_report || !self.is_head => Subject::Chain,
            () => Subject::Saying,
        };
        self.is_last_text_ours = self.topic == Topic::Ours;
        self.is_our_entry = if self.is_head { self.is_last_text_ours } else { self.is_our_entry };
        self.take_sources();
        // The "he said" before a report is its last narrator's.
        let is_narrators = is_report && self.quoted.is_some_and(|(who, _)| who.is_none());
        if is_narrators || self.is_head && !matches!(self.previous, Sign::Says | Sign::Scholar(_)) {
            self.quoted = None;
        }
        if is_report && self.book.first_voice != Some(self.book.author) {
            // A later entry may have begun, in the first voice again.
            self.narration = self.narration.filter(|&who| who != self.book.author);
        }
        (self.text_end, self.narrator, self.last) = (Some(end), None, None);
        Some(end)
    }
}
