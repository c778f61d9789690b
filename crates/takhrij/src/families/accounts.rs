//! A family arranged as takhrij arranges it: by the Companion or Imam, and then by route.

use std::cmp::Reverse;

use itertools::Itertools;
use takhrij_corpus::catalog::Tradition;
use takhrij_text::companions::Companion;
use takhrij_text::names::Name;

use super::graph::strands::{self, Strand};
use super::route::may_be_one;
use super::{Family, Member, Reader};
use crate::error::Result;
use crate::halves;
use crate::people::link::LinkKind;
use crate::storage::index::{DocId, Index};
use crate::storage::witness::is_critical;

/// What one Companion or Imam is said to have told.
pub(crate) struct Account<'a> {
    /// `None` gathers the chains that end with someone else, and the witnesses without a chain.
    pub(crate) teller: Option<&'static Companion>,
    pub(crate) routes: Vec<Route<'a>>,
}

/// The witnesses that have an account through one narrator.
pub(crate) struct Route<'a> {
    /// His pupil as the fullest chain writes him, or the last narrator where the teller is unknown.
    pub(crate) through: Option<(Name, String)>,
    pub(crate) members: Vec<&'a Member>,
}

type Source = (Option<&'static Companion>, Option<(Name, String)>);

fn last_narrator(strand: &Strand) -> Option<(Name, String)> {
    let link = strand.links.first().filter(|link| link.kind == LinkKind::Named)?;
    Some((strand.names[0].clone(), link.name.clone()))
}

/// Who tells it in one route, and through whom.
fn source(strand: &Strand, in_shia_book: bool) -> Source {
    let Strand { links, names, .. } = strand;
    let named = |at: usize| {
        let link = links.get(at).filter(|link| link.kind == LinkKind::Named)?;
        Some((names[at].clone(), link.name.clone()))
    };
    let top = links.iter().take_while(|link| link.kind == LinkKind::Prophet).count();
    let known = |at: usize| {
        let written = Name::new(&links.get(at)?.name);
        let known = |name| Companion::named(name, names.get(at + 1), in_shia_book);
        known(&written)
            .or_else(|| known(&names[at]).filter(|_| links[at].kind == LinkKind::Relative))
    };
    // An Imam who has it from his fathers is its teller, and any other narrator is not.
    let first_named = (top..links.len()).find(|&at| links[at].kind == LinkKind::Named);
    let imam = first_named.and_then(|at| Some((at, known(at).filter(|it| it.is_imam)?)));
    match known(top).map(|it| (top, it)).or(imam) {
        Some((at, teller)) => {
            let pupil = (at + 1..links.len()).take_while(|&at| !links[at - 1].gap).find_map(named);
            (Some(teller), pupil)
        }
        None => (None, first_named.filter(|_| links.len() > top + 2).and_then(named)),
    }
}

impl Family {
    /// The witnesses outside the critics' books. One with several routes stands under each.
    pub(crate) fn accounts(
        &self,
        index: &Index,
        is_wanted: impl Fn(DocId) -> bool,
    ) -> Result<Vec<Account<'_>>> {
        let members = self.same().filter(|member| !is_critical(index.work(member.doc).kind));
        let mut members: Vec<&Member> = members.filter(|member| is_wanted(member.doc)).collect();
        members.sort_by_key(|member| (index.precedence(member.doc), member.doc));
        let reader = Reader::new(index);
        let sources = halves::map(&members, |member| {
            index.stop.check()?;
            if reader.is_cited_in_passing(member) {
                return Ok(Vec::new());
            }
            let is_shia =
                matches!(index.work(member.doc).tradition, Tradition::Imami | Tradition::Other);
            let routes =
                strands::of(index, member, 0, member.is_after_report && !member.has_own_chain())?;
            let informant = reader.informant(member);
            let source = |strand: &Strand| {
                let (teller, through) = source(strand, is_shia);
                let is_direct =
                    strand.links.first().is_some_and(|link| link.kind == LinkKind::Prophet);
                match informant.filter(|_| !is_direct && teller.is_none_or(|it| !it.is_imam)) {
                    Some(other) if teller == Some(other.who) => (teller, through),
                    Some(other) if other.if_sure().is_some() => {
                        (other.if_sure(), last_narrator(strand))
                    }
                    Some(_) if teller.is_some() => (None, None),
                    _ => (teller, through),
                }
            };
            Ok(Vec::from_iter(routes.iter().map(source)))
        });
        let sources = sources.into_iter().collect::<Result<Vec<_>>>()?;
        let of = |doc: DocId| members.iter().position(|member| member.doc == doc);

        let mut accounts: Vec<Account> = Vec::new();
        for (&member, own) in members.iter().zip(&sources) {
            // A branch that joins another stops short, as does an entry that says "the like of it".
            let told =
                |all: &'_ [Source]| Vec::from_iter(all.iter().filter(|it| it.0.is_some()).cloned());
            let mut routes = told(own);
            if routes.is_empty() && !own.is_empty() && own.iter().all(|it| it.1.is_some()) {
                routes.extend(
                    member
                        .follows
                        .and_then(of)
                        .into_iter()
                        .flat_map(|at| told(&sources[at]))
                        .take(1),
                );
            }
            if routes.is_empty() {
                routes.push(own.first().cloned().unwrap_or_default());
            }
            routes.into_iter().for_each(|route| add(&mut accounts, route, member));
        }
        for account in &mut accounts {
            account
                .routes
                .sort_by_key(|route| (route.through.is_none(), Reverse(route.members.len())));
        }
        accounts.sort_by_cached_key(|account| {
            let cited = account.members().map(|member| index.work(member.doc).cited).max();
            (account.teller.is_none(), Reverse(cited), Reverse(account.members().count()))
        });
        Ok(accounts)
    }
}

fn add<'a>(accounts: &mut Vec<Account<'a>>, (teller, through): Source, member: &'a Member) {
    let at = accounts.iter().position(|account| account.teller == teller).unwrap_or_else(|| {
        accounts.push(Account { teller, routes: Vec::new() });
        accounts.len() - 1
    });
    let routes = &mut accounts[at].routes;
    let is_it = |route: &&mut Route| match (&route.through, &through) {
        (Some((known, _)), Some((name, _))) => may_be_one(known, name),
        (known, name) => known.is_none() && name.is_none(),
    };
    let Some(route) = routes.iter_mut().find(is_it) else {
        return routes.push(Route { through, members: vec![member] });
    };
    let parts = |name: &Option<(Name, String)>| name.as_ref().map(|name| name.0.parts());
    if parts(&through) > parts(&route.through) {
        route.through = through;
    }
    if route.members.last().is_none_or(|last| last.doc != member.doc) {
        route.members.push(member);
    }
}

impl<'a> Account<'a> {
    /// Its witnesses, each once.
    pub(crate) fn members(&self) -> impl Iterator<Item = &'a Member> {
        self.routes.iter().flat_map(|route| route.members.iter().copied()).unique_by(|it| it.doc)
    }
}
