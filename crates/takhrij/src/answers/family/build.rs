//! From a family to what is said of it.

use rustc_hash::FxHashSet;
use takhrij_messages::{Message, msg};

use super::{Counts, Dependence, FamilySummary, Lead, Parallel, Saying};
use crate::answers::standing::CriticsWords;
use crate::error::Result;
use crate::families::copying::Sources;
use crate::families::{Family, Member, NoFamily, Relation, cues};
use crate::matching::passage::Passage;
use crate::offsets::{CodePoints, Span};
use crate::storage::index::Index;
use crate::storage::witness::{Witness, is_critical};

const MOST_CRITICS: usize = 200;
const MOST_LEADS: usize = 200;

/// A summary reads this many witnesses at most in search of a translation.
const MOST_READ: usize = 12;

impl Family {
    /// The family in brief. A translation is offered in `language`, or else in English.
    pub(crate) fn summary(&self, index: &Index, language: &str) -> Result<FamilySummary> {
        let mut counts = Counts::default();
        self.members.iter().for_each(|member| *counts.slot(member.relation) += 1);
        let works: FxHashSet<_> = self.same().map(|m| index.held_edition(m.doc).work).collect();
        let earliest = self.earliest(index, |member| self.may_share_first_narrator(member));
        let year = earliest.map_or(u32::MAX, |member| index.died(member.doc));
        let earlier = self.earliest(index, |member| {
            index.died(member.doc) < year && !is_critical(index.work(member.doc).kind)
        });
        let is_disputed = |member: &Member| index.work(member.doc).disputed.is_some();
        let undisputed = earliest.filter(|it| is_disputed(it)).and_then(|_| {
            self.earliest(index, |it| !is_disputed(it) && self.may_share_first_narrator(it))
        });
        let read =
            |member: Option<&Member>| member.map(|m| Witness::read(index, m.doc)).transpose();
        Ok(FamilySummary {
            counts,
            works: works.len(),
            earliest: read(earliest)?,
            earliest_undisputed: read(undisputed)?,
            earlier_by_other_route: read(earlier)?,
            translated: self.translated(index, language)?,
            saying: self.saying.as_ref().map(|words| Saying::new(index, words)).transpose()?,
        })
    }

    fn translated(&self, index: &Index, language: &str) -> Result<Option<Witness>> {
        let readable = |witness: &Witness| {
            witness.translations.iter().any(|known| [language, "en"].contains(&&known.language[..]))
        };
        if readable(&Witness::read(index, self.anchor)?) {
            return Ok(None);
        }
        let may_have = |member: &&Member| {
            let format = |&copy| index.edition(index.held_edition(copy)).format;
            let plain = takhrij_corpus::catalog::Format::Openiti;
            member.follows.is_none() && index.copies(member.doc).iter().any(|c| format(c) != plain)
        };
        let mut nearest: Vec<&Member> = self.same().filter(may_have).collect();
        nearest.sort_by(|a, b| b.closeness.total_cmp(&a.closeness));
        for member in nearest.into_iter().take(MOST_READ) {
            let witness = Witness::read(index, member.doc)?;
            if readable(&witness) {
                return Ok(Some(witness));
            }
        }
        Ok(None)
    }
}

impl Saying {
    fn new(index: &Index, words: &Passage) -> Result<Self> {
        let arabic = index.report(words.doc)?.arabic;
        let bytes = words.bytes(&arabic).unwrap_or_default();
        let [start, end] = CodePoints::new(&arabic).span(bytes.clone());
        let reference = format!("{}:{start}-{end}", index.reference(words.doc));
        Ok(Self { reference, arabic: arabic[bytes].to_owned() })
    }

    /// The report's own `ref` in that of a saying, and the saying's span. `None` for any other text.
    #[doc(hidden)]
    pub fn split(text: &str) -> Option<(&str, Span)> {
        let (report, span) = text.trim().rsplit_once(':')?;
        let (start, end) = span.split_once('-')?;
        let is_ref = report.contains('@') && !report.contains(char::is_whitespace);
        is_ref.then_some((report, [start.parse().ok()?, end.parse().ok()?]))
    }
}

impl FamilySummary {
    /// The counts in a plain sentence. It leaves out the related reports, of which a trace looks
    /// only for the nearer.
    pub fn sentence(&self) -> String {
        self.message(0).to_string()
    }

    pub(crate) fn message(&self, related: usize) -> Message {
        let Counts { same_route, other_route, route_unknown, partial, .. } = self.counts;
        let routes = Message::list([
            msg!(by_this_route, count = same_route).when(same_route > 0),
            msg!(by_other_routes, count = other_route).when(other_route > 0),
            msg!(by_no_route, count = route_unknown).when(route_unknown > 0),
        ]);
        let size = match self.counts.same() {
            ..=1 => msg!(family_alone),
            places if self.saying.is_some() => {
                msg!(saying_size, places, works = msg!(in_works, count = self.works))
            }
            places => {
                msg!(family_routes, places, works = msg!(in_works, count = self.works), routes)
            }
        };
        let others = [
            msg!(partial_quotations, count = partial).when(partial > 0),
            msg!(related_reports, count = related).when(related > 0),
        ];
        let others = Message::joined(others, msg!(and));
        size.then(msg!(family_also, others).when(partial + related > 0))
    }
}

pub(crate) fn parallel(index: &Index, sources: &Sources, member: &Member) -> Result<Parallel> {
    let witness = Witness::read(index, member.doc)?;
    let matched = member.passage().bytes(&witness.arabic);
    let from = (member.relation != Relation::Related).then(|| sources.of(member)).flatten();
    Ok(Parallel {
        relation: member.relation,
        share: (member.share * 100.0).round() / 100.0,
        matched: matched.map(|bytes| CodePoints::new(&witness.arabic).span(bytes)),
        follows: member.follows.map(|doc| index.reference(doc)),
        from: from.map(|(source, kind)| {
            let work = index.work(source.doc);
            Dependence {
                reference: index.reference(source.doc),
                work: work.id.clone(),
                title: work.title.clone(),
                author: index.say(&Message::name(&work.author, &work.author_arabic)),
                kind,
            }
        }),
        witness,
    })
}

pub(crate) fn critics(index: &Index, family: &Family) -> Result<Vec<CriticsWords>> {
    let mut entries: Vec<&Member> =
        family.same().filter(|member| is_critical(index.work(member.doc).kind)).collect();
    entries.sort_by_key(|member| (index.died(member.doc), member.doc));
    let quote = |member: &Member| {
        let witness = Witness::read(index, member.doc)?;
        let end = member.passage().bytes(&witness.arabic).map_or(0, |bytes| bytes.end);
        Ok(CriticsWords::new(index.locale, &witness, end))
    };
    entries.into_iter().take(MOST_CRITICS).map(quote).collect()
}

pub(crate) fn leads(index: &Index, family: &Family) -> Result<Vec<Lead>> {
    let mut members: Vec<&Member> = family.same().collect();
    members.sort_by_key(|member| member.doc != family.anchor);
    let mut leads = Vec::new();
    for copy in members.iter().flat_map(|member| index.copies(member.doc)) {
        for text in index.report(copy)?.notes.into_iter().filter(|note| cues::is_lead(note)) {
            leads.push(Lead {
                reference: index.reference(copy),
                citation: index.say(&Witness::read(index, copy)?.citation()),
                editor: index.edition(index.held_edition(copy)).editor.clone(),
                text,
                checked: false,
            });
        }
        if leads.len() >= MOST_LEADS {
            break;
        }
    }
    leads.truncate(MOST_LEADS);
    Ok(leads)
}

impl Parallel {
    /// How much of the wording it has, and whom it takes that from, where that is known.
    #[doc(hidden)]
    pub fn standing(&self) -> [Message; 2] {
        let share = msg!(share, percent = format!("{:.0}", 100.0 * self.share));
        let from = |from: &Dependence| {
            msg!(dependence[from.kind], author = Message::Worded(from.author.clone()))
        };
        [
            if self.follows.is_some() { msg!(like_of_it) } else { share },
            self.from.as_ref().map(from).into(),
        ]
    }
}

impl NoFamily {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::Verse => msg!(no_family_of_verse),
            Self::ChainWithoutText => msg!(no_family_of_chain),
            Self::UnknownEntry => msg!(no_family_of_entry),
        }
    }
}
