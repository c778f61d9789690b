//! Judgments in few lines: one for what each scholar says, however many books repeat it.

use itertools::Itertools;
use takhrij_corpus::catalog::Tradition;
use takhrij_messages::{Message, msg};
use takhrij_text::judgment::Subject;

use super::{Inclusion, Judgment, Standing};

/// A judgment, and the others of its class by the same scholar.
#[doc(hidden)]
pub struct Digest<'a> {
    pub first: &'a Judgment,
    pub others: Vec<&'a Judgment>,
}

impl Standing {
    /// At most `most` lines by the judges' deaths, and how many are left out. Every class gets its
    /// turn, so that no choice of ours hides one side.
    #[doc(hidden)]
    pub fn digest(&self, most: usize) -> (Vec<Digest<'_>>, usize) {
        let mut all: Vec<Digest> = Vec::new();
        for own in &self.judgments {
            match all.iter_mut().find(|it| (&it.first.by, it.first.class) == (&own.by, own.class)) {
                Some(digest) => digest.others.push(own),
                None => all.push(Digest { first: own, others: Vec::new() }),
            }
        }
        let left = all.len().saturating_sub(most);
        let by_subject = all.into_iter().enumerate().sorted_by_key(|(_, it)| it.first.about);
        let mut classes = Vec::new();
        let with_turns = by_subject.map(|(at, digest)| {
            let Judgment { class, about, .. } = *digest.first;
            classes.push(class);
            let turn = classes.iter().filter(|&&own| own == class).count();
            ((about == Subject::LongerText || class.is_none(), turn), at, digest)
        });
        let chosen = with_turns.sorted_by_key(|it| it.0).take(most).sorted_by_key(|it| it.1);
        (chosen.map(|it| it.2).collect(), left)
    }
}

fn worded(text: &str) -> Message {
    Message::Worded(text.to_owned())
}

fn school(tradition: Option<Tradition>) -> Message {
    tradition.filter(|&it| it != Tradition::Other).map(|it| msg!(tradition[it])).into()
}

impl Judgment {
    /// When the judge died, and his school.
    #[doc(hidden)]
    pub fn judge_facts(&self) -> Message {
        Message::list([
            self.died.map(|year| msg!(died, about = false, year)).into(),
            school(self.tradition),
        ])
    }

    /// What it is about, and where it stands.
    #[doc(hidden)]
    pub fn whereabouts(&self) -> Message {
        let (place, report) = (worded(&self.citation), &self.reference);
        let source =
            self.source.as_deref().map(|source| msg!(grade_source, source = worded(source)));
        msg!(judgment_about[self.about]).then(match &self.quoted_by {
            Some(author) => msg!(judgment_quoted, author = worded(author), place, report),
            None if self.is_grade => msg!(judgment_grade, place, report).then(source),
            None => msg!(judgment_own, place, report),
        })
    }
}

impl Inclusion {
    /// The compiler's school, and how many more of its reports have the saying.
    #[doc(hidden)]
    pub fn facts(&self) -> Message {
        let more = msg!(more_places, count = self.places.saturating_sub(1)).when(self.places > 1);
        Message::list([school(Some(self.tradition)), more])
    }
}
