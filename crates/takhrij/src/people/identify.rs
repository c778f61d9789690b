//! Linking the names of a chain to the people of the register.
//!
//! A wrong person is worse than none, so a link in doubt gets candidates.

use rustc_hash::FxHashMap;
use takhrij_corpus::catalog::Work;
use takhrij_text::register::{Guess, Mention};
use takhrij_text::token;

use super::link::{Identity, Link, LinkKind, Person};
use super::routes::Route;
use super::vocabulary;
use crate::error::Result;
use crate::storage::index::Index;

const MOST_CANDIDATES: usize = 5;
/// Hardly anyone outlived a teacher by so many years.
const A_LIFETIME: u32 = 100;

/// Who may stand at each of some `links` of a `book`, which run from its compiler's informant on.
pub(crate) fn guesses<'a>(
    index: &Index,
    book: Option<&Work>,
    links: impl Iterator<Item = &'a Link>,
) -> Vec<Guess> {
    let steps = Vec::from_iter(links.map(|link| (link.mention.clone(), link.gap)));
    index.people.register().identify(book.map(|it| it.id.as_str()), &steps)
}

/// The years by which a `pupil` outlived his `teacher`, where they are a lifetime.
pub(crate) fn years_apart(pupil: Option<u32>, teacher: Option<u32>) -> Option<u32> {
    pupil?.checked_sub(teacher?).filter(|&years| years >= A_LIFETIME)
}

/// Fills in `identity` for the links of routes from `book`.
pub(crate) fn identify(
    index: &Index,
    book: Option<&Work>,
    routes: &mut [Route],
    describe: fn(&Index, usize) -> Result<Person>,
) -> Result<()> {
    let mut known = FxHashMap::<usize, Person>::default();
    let mut person = |at: usize| -> Result<Person> {
        if let Some(person) = known.get(&at) {
            return Ok(person.clone());
        }
        let person = describe(index, at)?;
        Ok(known.entry(at).or_insert(person).clone())
    };
    for route in routes {
        index.stop.check()?;
        let guesses = guesses(index, book, route.iter());
        for (link, guess) in route.iter_mut().zip(guesses) {
            if matches!(link.mention, Mention::Prophet | Mention::Nobody) {
                continue;
            }
            let listed = guess.candidates.iter().take(if guess.person.is_some() {
                0
            } else {
                MOST_CANDIDATES
            });
            let name = link.parts();
            let has_own_name = name.given.is_some()
                || !name.ancestors.is_empty()
                || name.kunya.is_some() && name.parts() > 1;
            link.identity = Some(Identity {
                person: guess.person.map(&mut person).transpose()?,
                candidates: listed.map(|&at| person(at)).collect::<Result<_>>()?,
                total: guess.candidates.len(),
                inferred: guess.person.is_some() && !has_own_name,
                ..Identity::default()
            });
        }
        for at in 1..route.len() {
            let died = |link: &Link| link.identity.as_ref()?.person.as_ref()?.died;
            route[at].years_apart =
                years_apart(died(&route[at - 1]), died(&route[at])).filter(|_| !route[at].gap);
        }
        if let [group, teacher, ..] = &mut route[..] {
            let members = members(book, group, teacher);
            group.identity = members
                .map(|members| Identity { members, inferred: true, ..Identity::default() })
                .or(group.identity.take());
        }
    }
    Ok(())
}

/// Whom a compiler means by a `group` of his informants, which depends on their `teacher`.
fn members(book: Option<&Work>, group: &Link, teacher: &Link) -> Option<Vec<String>> {
    let work = &book
        .filter(|_| group.kind == LinkKind::Group && token::fold(&group.name).starts_with("عده"))?
        .id;
    let name = token::fold(&teacher.identity.as_ref()?.person.as_ref()?.name);
    let [.., members] = vocabulary::rows("groups")
        .find(|[id, own, _]| id == work && name.starts_with(&token::fold(own)))?;
    Some(members.split(',').map(|name| name.trim().to_owned()).collect())
}
