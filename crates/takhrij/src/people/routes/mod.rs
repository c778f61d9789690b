//! One report's chain: its routes, with back-references filled in.

mod before;

pub(crate) use before::routes_of;
use takhrij_text::chain::{Chain, Kind};
use takhrij_text::names::Name;
use takhrij_text::register::Mention;
use takhrij_text::token;

use super::link::{Link, LinkKind};
use crate::offsets::CodePoints;

/// Branches multiply, so routes are cut off here.
pub(crate) const MOST_ROUTES: usize = 64;
/// No real chain is this long. It bounds the answer on endless input.
pub(crate) const MOST_LINKS: usize = 100;

/// From the compiler's informant to the speaker.
pub(crate) type Route = Vec<Link>;

/// The routes as written, and one more than [`MOST_ROUTES`] if there are more.
pub(crate) fn routes(text: &str, parsed: &Chain) -> Vec<Route> {
    let last = parsed.links.iter().map(|link| link.span.end).max().unwrap_or(0);
    let points = CodePoints::new(text.get(..last).unwrap_or(text));
    let words = |span: &Option<_>| text.get(Option::clone(span)?).map(str::to_owned);
    let link = |pupil: Option<usize>, at: usize| {
        let link = &parsed.links[at];
        let edge = parsed.edges.iter().find(|edge| (edge.pupil, edge.teacher) == (pupil, at));
        let (aside, after) = (words(&link.aside), text.get(link.span.end..).unwrap_or_default());
        Link {
            mention: Mention::new(link.kind, &link.name, aside.as_deref(), after),
            years_apart: None,
            name: link.name.clone(),
            latin: None,
            kind: match link.kind {
                Kind::Named => LinkKind::Named,
                Kind::Prophet => LinkKind::Prophet,
                Kind::Relative => LinkKind::Relative,
                Kind::Group => LinkKind::Group,
                _ => LinkKind::Unnamed,
            },
            span: Some(points.span(link.span.clone())),
            aside,
            term: edge.and_then(|edge| words(&edge.term)),
            gap: edge.is_some_and(|edge| edge.gap),
            inferred: edge.is_some_and(|edge| edge.inferred),
            taken_from: None,
            identity: None,
        }
    };
    let route = |route: Vec<usize>| {
        let pupils = [None].into_iter().chain(route.iter().copied().map(Some));
        pupils.zip(&route).take(MOST_LINKS).map(|(pupil, &at)| link(pupil, at)).collect()
    };
    parsed.routes(MOST_ROUTES + 1).into_iter().map(route).collect()
}

impl Link {
    /// The name taken apart. It is empty for a link that has none.
    pub(crate) fn parts(&self) -> Name {
        if self.kind == LinkKind::Named { Name::new(&self.name) } else { Name::default() }
    }
}

/// The name at a place in a route. A father has the name that his son's lineage gives him.
pub(crate) fn name_at(route: &[Link], at: usize) -> Name {
    let link = &route[at];
    let is_father = link.kind == LinkKind::Relative && token::fold(&link.name).starts_with("اب");
    match at.checked_sub(1).filter(|_| is_father && !link.name.contains(' ')) {
        Some(son) => {
            let words = token::words(&route[son].name);
            let line = words.iter().map(|word| word.folded.as_str()).skip(1);
            Name::from_words(line.skip_while(|&word| word != "بن").skip(1))
        }
        None if link.kind == LinkKind::Relative => Name::default(),
        None => link.parts(),
    }
}
