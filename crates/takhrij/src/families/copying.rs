//! Who has a report from whom: a chain passes through an earlier compiler, or names his book.

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::Work;
use takhrij_text::names::{self, Likeness, Name};

use super::cues::folded;
use super::{Family, Member};
use crate::storage::index::Index;

const COMPILERS: &str = include_str!("../../data/compilers.txt");
/// "So-and-so reports it" is looked for this far after the text.
const TRAILER: usize = 12;

/// What shows that a witness depends on an earlier compiler.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DependenceKind {
    /// Its chain passes through him, and goes on as his does.
    Chain,
    /// It names him or his book.
    Named,
}

/// A work of the family, as later books may refer to it.
struct Source<'a> {
    members: Vec<&'a Member>,
    names: Vec<Name>,
    /// Its title and its author's name, as forms.
    mentions: Vec<Vec<u32>>,
}

pub(crate) struct Sources<'a> {
    index: &'a Index,
    sources: Vec<Source<'a>>,
}

fn names_of(work: &Work) -> Vec<Name> {
    let author = work.id.split('.').next();
    let rows = COMPILERS.lines().filter_map(|line| line.split_once(" | "));
    let fuller = rows.filter(|row| Some(row.0) == author).flat_map(|row| row.1.split(','));
    fuller.chain([work.author_arabic.as_str()]).map(Name::new).collect()
}

/// One word is a title or a name only by chance, unless it is the byname that he is known by.
fn mentions_of(index: &Index, work: &Work) -> Vec<Vec<u32>> {
    let (title, author) = (folded(&work.title_arabic), folded(&work.author_arabic));
    let byname = author.last().filter(|last| {
        let bears = |other: &&Work| {
            other.author_arabic.ends_with(work.author_arabic.rsplit(' ').next().unwrap_or_default())
        };
        let known_by = work.author.starts_with("al-") && !work.author.contains(' ');
        known_by
            && last.starts_with("ال")
            && index.works.iter().filter(bears).all(|other| other.author == work.author)
    });
    let byname = byname.map(|byname| vec![byname.clone()]);
    let phrases = [title, author].into_iter().filter(|phrase| phrase.len() > 1).chain(byname);
    phrases
        .filter_map(|phrase| phrase.iter().map(|w| index.arabic.find_form(w)).collect())
        .collect()
}

impl<'a> Sources<'a> {
    pub(crate) fn new(index: &'a Index, family: &'a Family) -> Self {
        let mut same: Vec<&Member> = family.same().collect();
        same.sort_by_key(|member| member.doc);
        let work = |member: &Member| index.held_edition(member.doc).work;
        let source = |members: &[&'a Member]| Source {
            members: members.to_vec(),
            names: names_of(index.work(members[0].doc)),
            mentions: mentions_of(index, index.work(members[0].doc)),
        };
        Self { index, sources: same.chunk_by(|a, b| work(a) == work(b)).map(source).collect() }
    }

    /// The latest compiler that `member` depends on, by the witness in his book.
    pub(crate) fn of(&self, member: &Member) -> Option<(&'a Member, DependenceKind)> {
        let index = self.index;
        let earlier = |source: &&Source| index.died(source.members[0].doc) < index.died(member.doc);
        let found = self.sources.iter().filter(earlier).filter_map(|source| {
            let through = source.in_chain(&member.narrators).map(|at| (at, DependenceKind::Chain));
            through.or_else(|| Some((self.mentioned(source, member)?, DependenceKind::Named)))
        });
        found.max_by_key(|(source, kind)| (index.died(source.doc), *kind == DependenceKind::Chain))
    }

    fn mentioned(&self, source: &Source<'a>, member: &Member) -> Option<&'a Member> {
        let forms = self.index.forms(&self.index.doc(member.doc));
        // Inside a chain, a compiler's name is weighed by who follows it.
        let opening = member.lead.start..member.shared.start.max(member.lead.end);
        let opening = forms.get(opening).filter(|words| words.len() <= 120).unwrap_or_default();
        let after = forms.get(member.text.end..).unwrap_or_default();
        let trailer =
            &after[..after.len().min(if member.narrators.len() > 2 { 0 } else { TRAILER })];
        let has = |words: &[u32], mention: &Vec<u32>| {
            (mention.len() > 1 || member.narrators.len() <= 2)
                && words.windows(mention.len()).any(|window| window == mention)
        };
        // "So-and-so, with his chain" names him too.
        let with_his_chain = |pair: &[Name]| {
            let is_he = |name: &Name| name.likeness(&pair[0]) > Likeness::Possible;
            pair[0].parts() >= 3 && pair[1].parts() == 0 && source.names.iter().any(is_he)
        };
        let cited =
            source.mentions.iter().any(|mention| has(opening, mention) || has(trailer, mention));
        if !cited && !member.narrators.windows(2).any(with_his_chain) {
            return None;
        }
        let shared = |other: &&Member| names::align(&other.narrators, &member.narrators).len();
        source.members.iter().copied().rev().max_by_key(shared)
    }
}

impl<'a> Source<'a> {
    /// The witness whose chain goes on from this compiler's name in `chain`.
    fn in_chain(&self, chain: &[Name]) -> Option<&'a Member> {
        chain.iter().enumerate().find_map(|(at, name)| {
            let likeness = self.names.iter().map(|ours| ours.likeness(name)).max()?;
            if likeness == Likeness::Different {
                return None;
            }
            self.members.iter().copied().find(|witness| {
                let pairs = names::align(&witness.narrators, &chain[at + 1..]);
                let direct = pairs.first() == Some(&(0, 0));
                // A compiler often opens with a later book's author, or shortens his chain to him.
                let nearly = pairs.len() >= 3 && pairs[0].0 <= 1;
                let plain = likeness > Likeness::Possible;
                (direct && (plain || pairs.len() >= 2))
                    || (nearly && pairs[0].1 <= 1 && (plain || pairs.len() >= 4))
                    || (nearly && plain && name.parts() >= 3)
            })
        })
    }
}
