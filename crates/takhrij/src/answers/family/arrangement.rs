//! A family by Companion and by wording.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use takhrij_messages::{Message, msg};

use crate::answers::standing::{Judgment, judgment};
use crate::error::Result;
use crate::families::accounts;
use crate::families::{Family, Member, Relation};
use crate::halves;
use crate::people::latin::Latin;
use crate::standing::Gathered;
use crate::storage::index::{DocId, Index};
use crate::storage::witness::Witness;

const MOST_WORDINGS: usize = 40;

/// The witnesses that go back to one Companion or Imam.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Account {
    /// His name. `None` gathers the chains that end with someone else, and the witnesses without one.
    pub from: Option<String>,
    /// How many witnesses it has.
    pub places: usize,
    /// Its routes, the fullest first. A witness with several chains stands under each.
    pub routes: Vec<AccountRoute>,
}

/// The witnesses that have an account through one narrator.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AccountRoute {
    /// The pupil of the Companion, as a chain writes him. Where the account is from nobody known, the
    /// chain's last narrator. `None` where no chain says.
    pub through: Option<String>,
    /// That name in Latin letters. A word with no known form stays in Arabic.
    pub latin: Option<String>,
    /// The witnesses: collections first, the most cited first.
    pub places: Vec<AccountPlace>,
}

/// One witness of an account.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AccountPlace {
    /// Its `ref`.
    #[serde(rename = "ref")]
    pub reference: String,
    /// The work's id.
    pub work: String,
    /// The work's title.
    pub title: String,
    /// The place in it. Empty where no edition gives one.
    pub place: String,
    /// The judgments that stand at this report.
    pub judgments: Vec<Judgment>,
}

/// One wording of a saying. Spelling and an opening "and" make no other.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Wording {
    /// The words, as the witness at `ref` has them.
    pub arabic: String,
    /// The most cited witness that has it.
    #[serde(rename = "ref")]
    pub reference: String,
    /// That witness's title and place.
    pub citation: String,
    /// How many witnesses have it.
    pub places: usize,
    /// How many works have it.
    pub works: usize,
    /// Whether it is the same saying. If not, a word of it changes the sense, or too much is lacking.
    pub is_same: bool,
}

impl AccountRoute {
    /// A route's title, by the `name` of its narrator.
    #[doc(hidden)]
    pub fn title(name: Option<Message>, has_teller: bool) -> Message {
        match name {
            Some(name) if has_teller => msg!(route_through, name),
            Some(name) => msg!(route_ends, name),
            None => msg!(route_unnamed),
        }
    }
}

pub(crate) fn accounts(
    index: &Index,
    family: &Family,
    gathered: &Gathered,
    scope: &[Range<DocId>],
) -> Result<Vec<Account>> {
    let place = |member: &Member| {
        index.stop.check()?;
        let witness = Witness::read(index, member.doc)?;
        let there = gathered.verdicts().filter(|(own, _)| own.reference == witness.reference);
        Ok(AccountPlace {
            judgments: there.map(|(at, own)| judgment(index.locale, at, own)).collect(),
            title: index.say(&witness.title_name()),
            place: index.say(&witness.place_message()),
            reference: witness.reference,
            work: witness.work,
        })
    };
    let latin = Latin::new(Some(index));
    let route = |route: &accounts::Route| {
        let through = route.through.as_ref().map(|(_, written)| written.clone());
        Ok(AccountRoute {
            latin: through.as_deref().and_then(|name| latin.name(name)),
            through,
            places: route.members.iter().map(|member| place(member)).collect::<Result<_>>()?,
        })
    };
    let account = |account: accounts::Account| {
        Ok(Account {
            from: account.teller.map(|it| index.say(&Message::name(it.name, &it.arabic_name()))),
            places: account.members().count(),
            routes: halves::map(&account.routes, route).into_iter().collect::<Result<_>>()?,
        })
    };
    family
        .accounts(index, |doc| scope.iter().any(|docs| docs.contains(&doc)))?
        .into_iter()
        .map(account)
        .collect()
}

/// The commonest first. A long report has none: hardly two witnesses would share one.
pub(crate) fn wordings(index: &Index, family: &Family) -> Result<Vec<Wording>> {
    let worded = family.members.iter().filter(|member| {
        family.is_of_saying() && member.relation != Relation::Partial && !member.shared.is_empty()
    });
    let groups = worded
        .into_group_map_by(|member| (!member.relation.is_same(), member.passage().wording(index)));
    let order = |doc: DocId| (index.precedence(doc), doc);
    let groups =
        groups.into_iter().filter(|((is_other, _), members)| !is_other || members.len() > 1);
    let groups = groups.sorted_by_key(|(key, members)| (key.0, Reverse(members.len()), *key));
    let (same, others): (Vec<_>, Vec<_>) = groups.partition(|((is_other, _), _)| !is_other);
    let chosen =
        same.into_iter().take(MOST_WORDINGS).chain(others.into_iter().take(MOST_WORDINGS / 4));
    let mut all = Vec::new();
    for ((is_other, _), members) in chosen {
        let Some(first) = members.iter().min_by_key(|member| order(member.doc)) else { continue };
        let witness = Witness::read(index, first.doc)?;
        all.push(Wording {
            arabic: witness.arabic
                [Family::wording_in(index, first).bytes(&witness.arabic).unwrap_or_default()]
            .to_owned(),
            citation: index.say(&witness.citation()),
            reference: witness.reference,
            places: members.len(),
            works: members.iter().map(|it| index.held_edition(it.doc).work).unique().count(),
            is_same: !is_other,
        });
    }
    Ok(all)
}
