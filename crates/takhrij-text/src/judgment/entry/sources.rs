//! The compilers who are named as a text's sources, and what they say of it.

use super::{Reader, Sources, Topic};
use crate::judgment::signs::{Found, Sign};
use crate::judgment::statement::{Lead, Statement};
use crate::judgment::{JudgmentClass, Scholar, Style, Subject};

impl Reader<'_> {
    pub(super) fn open_sources(&mut self, is_ahead: bool) {
        self.close_sources();
        self.sources = Some(Sources { is_ahead, ..Sources::default() });
        self.narrator = None;
    }

    /// The sources before a text are its own, and may go on after it.
    pub(super) fn take_sources(&mut self) {
        if let Some(sources) = &mut self.sources {
            (sources.is_ahead, sources.has_text) = (false, true);
            let pending = std::mem::take(&mut sources.pending);
            pending.into_iter().for_each(|judged| self.keep(judged));
        }
    }

    pub(super) fn close_sources(&mut self) {
        match self.sources.take() {
            Some(Sources { is_ahead: false, pending, .. }) => {
                pending.into_iter().for_each(|judged| self.keep(judged));
            }
            Some(_) if self.topic == Topic::Ours => self.topic = Topic::Unsure,
            _ => {}
        }
    }

    /// A compiler who is named as a source, or else a narrator who has his name.
    pub(super) fn compiler(&mut self, at: usize, found: &Found) -> usize {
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
        if (sources.has_companion || sources.has_text && sources.compilers.is_empty())
            && !sources.is_ahead
        {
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
        let own = Statement::plain(at - 1..term.end, term.clone(), class, about);
        // His book takes only what is ascribed to the Prophet, so this ends an aside.
        let lead =
            if self.is_our_entry && self.is_last_text_ours { Lead::ThisReport } else { own.lead };
        self.judge(by, &Statement { lead, ..own }, true);
        term.end
    }

    /// The compiler whom "and he said" means, at this word.
    pub(super) fn last_compiler(
        &self,
        at: usize,
        may_be_of_narrator: bool,
    ) -> Option<&'static Scholar> {
        let Sources { compilers, end, .. } = self.sources.as_ref()?;
        let mut graders = compilers.iter().flatten().filter(|who| who.is_among("graders"));
        match (graders.next(), graders.next()) {
            _ if self.narrator.is_some() && at != *end && may_be_of_narrator => None,
            (None, _) if at == *end || compilers.len() == 1 => *compilers.last()?,
            (Some(only), None) => Some(only).copied(),
            (Some(_), Some(_)) if at == *end => {
                compilers.last()?.filter(|who| who.is_among("graders"))
            }
            _ => None,
        }
    }
}
