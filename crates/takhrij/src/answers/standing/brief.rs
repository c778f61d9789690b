//! A standing in two or three short sentences.

use itertools::Itertools;
use takhrij_messages::{Message, msg};
use takhrij_text::judgment::{JudgmentClass, Subject};

use super::Standing;
use crate::storage::index::Index;
use crate::storage::witness::title_of;

const MOST_NAMED: usize = 2;

/// The first names, and how many more there are.
fn some(all: Vec<Message>) -> Message {
    let more = all.len().saturating_sub(MOST_NAMED);
    let mut named: Vec<Message> = all.into_iter().take(MOST_NAMED).collect();
    let last = if more > 0 { msg!(more_names, count = more) } else { named.pop().into() };
    Message::joined([Message::joined(named, msg!(footnote_and)), last], msg!(and))
}

impl Standing {
    /// Every side gets its sentence, so that no choice of ours hides one.
    pub(crate) fn in_brief(&self, index: &Index) -> Message {
        let works = self
            .included_in
            .iter()
            .filter_map(|it| index.works.iter().find(|work| work.id == it.work));
        let titles: Vec<_> = works.map(|work| title_of(work, &index.works)).collect();
        let several = titles.len() > 1;
        let included =
            (!titles.is_empty()).then(|| msg!(included_in, titles = some(titles), several));
        let [accepted, weak, rejected] =
            [JudgmentClass::Accepts, JudgmentClass::Weak, JudgmentClass::Rejects]
                .map(|it| self.judged(it));
        let is_unsorted = [&accepted, &weak, &rejected].iter().all(|it| it.is_none());
        let nothing = match self.judgments.is_empty() && self.other_entries.is_empty() {
            true => msg!(brief_no_judgment).when(included.is_none()),
            false => msg!(brief_only_remarks).when(included.is_none()),
        };
        let mut sentences = [included, accepted, weak, rejected];
        if self.caution.is_some() {
            sentences.reverse();
        }
        Message::sentences(sentences.map(Into::into)).then(nothing.when(is_unsorted))
    }

    /// Those who judge the saying itself so, or failing them one wording, or one chain.
    fn judged(&self, class: JudgmentClass) -> Option<Message> {
        [Subject::Saying, Subject::Wording, Subject::Chain].into_iter().find_map(|about| {
            let judges =
                self.judgments.iter().filter(|own| (own.class, own.about) == (Some(class), about));
            let names: Vec<_> =
                judges.map(|own| own.by.clone()).unique().map(Message::Worded).collect();
            (!names.is_empty()).then(|| {
                msg!(brief_judged[class], what = msg!(brief_subject[about]), names = some(names))
            })
        })
    }
}
