//! One report's chain: its routes, with back-references filled in and names in Latin letters.

mod answer;
mod before;
mod latin;

pub use answer::{Isnad, Link, LinkKind};
pub(crate) use before::routes_of;
pub(crate) use latin::{Latin, listed_as};
use takhrij_text::chain::{self, Chain, Kind};
use takhrij_text::names::Name;
use takhrij_text::token;

use crate::error::Result;
use crate::offsets::CodePoints;
use crate::{Library, Witness, family, narrator};

/// Branches multiply, so routes are cut off here.
const MOST_ROUTES: usize = 64;
/// No real chain is this long. It bounds the answer on endless input.
const MOST_LINKS: usize = 100;

/// From the compiler's informant to the speaker.
pub(crate) type Route = Vec<Link>;

/// Reads the chain that `text` opens with. [`Library::chain`] also takes a `ref`, and knows more
/// names in Latin letters.
pub fn chain(text: &str) -> Isnad {
    let parsed = chain::parse(text);
    answer(text, &parsed, routes(text, &parsed), &Latin::new(None))
}

impl Library {
    /// Reads the chain of a text or a `ref`. For a `ref`, what the chain leaves to the report
    /// before it is taken from there. Names are looked up in the dictionaries of narrators.
    pub fn chain(&self, text: &str) -> Result<Isnad> {
        self.index.vouch(|| {
            let latin = Latin::new(Some(&self.index));
            let Some(doc) = family::resolve(&self.index, text)? else {
                let parsed = chain::parse(text);
                let mut found = answer(text, &parsed, routes(text, &parsed), &latin);
                narrator::identify(&self.index, None, &mut found.chains)?;
                return Ok(found);
            };
            let report = Witness::read(&self.index, doc)?;
            let parsed = chain::parse(&report.arabic);
            let mut found = answer(&report.arabic, &parsed, routes_of(&self.index, doc)?, &latin);
            narrator::identify(&self.index, Some(self.index.work(doc)), &mut found.chains)?;
            Ok(Isnad { report: Some(report), ..found })
        })
    }
}

/// The routes as written, and one more than [`MOST_ROUTES`] if there are more.
pub(crate) fn routes(text: &str, parsed: &Chain) -> Vec<Route> {
    let last = parsed.links.iter().map(|link| link.span.end).max().unwrap_or(0);
    let points = CodePoints::new(text.get(..last).unwrap_or(text));
    let words = |span: &Option<_>| text.get(Option::clone(span)?).map(str::to_owned);
    let link = |pupil: Option<usize>, at: usize| {
        let link = &parsed.links[at];
        let edge = parsed.edges.iter().find(|edge| (edge.pupil, edge.teacher) == (pupil, at));
        Link {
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
            aside: words(&link.aside),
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

fn answer(text: &str, parsed: &Chain, mut chains: Vec<Route>, latin: &Latin) -> Isnad {
    let cut_short =
        chains.len() > MOST_ROUTES || chains.iter().any(|route| route.len() >= MOST_LINKS);
    chains.truncate(MOST_ROUTES);
    chains.iter_mut().flatten().for_each(|link| link.latin = latin.name(&link.name));
    let (lead, matn) = text.split_at_checked(parsed.matn_start).unwrap_or(("", text));
    let has_text = matn.contains(char::is_alphabetic);
    let filled = chains.iter().flatten().any(|link| link.taken_from.is_some());
    let refers_back = parsed.starts_as_before || parsed.ends_as_before;
    let opening = match chains.len() {
        0 if refers_back => "No narrator is named here.".to_owned(),
        0 if has_text => {
            "No chain was found: the text does not open with narrators in Arabic.".into()
        }
        0 => "There is neither a chain nor a text here.".into(),
        1 if chains[0].len() == 1 => "One route, of 1 link.".into(),
        1 => format!("One route, of {} links.", chains[0].len()),
        routes => format!("{routes} routes."),
    };
    let remarks = [
        (cut_short, "The chain has more than is listed."),
        (!chains.is_empty() && !has_text, "This is a chain with no text."),
        (filled, "The links marked as inferred are taken from an earlier report."),
        (refers_back && !filled, "It leaves narrators to an earlier report; they are not shown."),
        (parsed.text_as_before, "It leaves its text to an earlier report."),
        (parsed.ends_in_gap, "It does not spell out the way from its last narrator onward."),
    ];
    let remarks = remarks.iter().filter(|remark| remark.0).map(|remark| remark.1);
    Isnad {
        summary: remarks.fold(opening, |summary, remark| summary + " " + remark),
        report: None,
        matn_start: lead.chars().count(),
        chains,
        cut_short,
        refers_back,
        text_as_before: parsed.text_as_before,
        ends_in_gap: parsed.ends_in_gap,
    }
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
