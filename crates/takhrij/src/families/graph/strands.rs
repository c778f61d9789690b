//! A witness's routes, turned to run from the speaker down.

use takhrij_corpus::catalog::Work;
use takhrij_text::names::Name;
use takhrij_text::{chain, token};

use crate::error::Result;
use crate::families::Member;
use crate::people::identify;
use crate::people::link::{Link, LinkKind};
use crate::people::routes::{self, Route};
use crate::storage::index::Index;

const MOST_ROUTES: usize = 16;
/// A chain within a passage is looked for this many words before the text.
const FARTHEST: usize = 200;
/// It ends at most this many words before the text.
const SLACK: usize = 30;

/// One route of one witness.
pub(crate) struct Strand {
    /// The witness's place among those drawn.
    pub(crate) witness: usize,
    /// The speaker first.
    pub(crate) links: Vec<Link>,
    /// One for each link.
    pub(crate) names: Vec<Name>,
    /// For each link, his place in the register, where he has been identified.
    pub(crate) people: Vec<Option<usize>>,
}

impl Strand {
    pub(crate) fn new(witness: usize, mut links: Route) -> Self {
        // Whom the Prophet quotes is a part of the text.
        if let Some(at) = links.iter().position(|link| link.kind == LinkKind::Prophet) {
            links.truncate(at + 1);
        }
        let mut names: Vec<Name> = (0..links.len()).map(|at| routes::name_at(&links, at)).collect();
        links.reverse();
        names.reverse();
        Self { witness, people: vec![None; links.len()], links, names }
    }

    /// Asks the register who stands in it. A man who is named twice in a row stands there once.
    pub(crate) fn identify(&mut self, index: &Index, book: &Work) {
        let guesses = identify::guesses(index, Some(book), self.links.iter().rev());
        self.people = guesses.into_iter().rev().map(|guess| guess.person).collect();
        for at in (1..self.links.len()).rev() {
            let is_again = self.people[at].is_some() && self.people[at] == self.people[at - 1];
            if is_again
                || self.names[at].parts() > 0
                    && self.names[at] == self.names[at - 1]
                    && self.links[at].kind == self.links[at - 1].kind
            {
                self.links.remove(at - 1);
                self.names.remove(at - 1);
                self.people.remove(at - 1);
            }
        }
    }
}

/// Words that a compiler cites in a remark of his own did not come by the chain of the report before.
pub(crate) fn of(
    index: &Index,
    member: &Member,
    witness: usize,
    is_cited: bool,
) -> Result<Vec<Strand>> {
    let opening = routes::routes_of(index, member.doc)?;
    let chain = index.doc(member.doc).chain as usize;
    let reaches_text = member.follows.is_some() || member.shared.start <= chain + 5 && !is_cited;
    let mut routes = if reaches_text {
        opening
    } else {
        let inner = within(&index.report(member.doc)?.arabic, member.shared.start);
        let longest = |routes: &[Route]| routes.iter().map(Vec::len).max();
        // A report's own chain also carries what stands deep in its text.
        let own = member.text.start <= chain + SLACK && longest(&opening) >= longest(&inner);
        match () {
            () if is_cited => inner.into_iter().filter(|route| route.len() > 3).collect(),
            () if own => opening,
            () => inner,
        }
    };
    let narrators = |route: &Route| route.iter().filter(|l| l.kind != LinkKind::Prophet).count();
    routes.retain(|route| narrators(route) > 0);
    // A late book that names only the first narrators has not heard it from them.
    let died = index.work(member.doc).died.unwrap_or(0);
    let fewest = [200, 330, 500].iter().filter(|&&year| died > year).count() + 1;
    if routes.iter().all(|route| narrators(route) < fewest) {
        routes.iter_mut().for_each(|route| route[0].gap = true);
    }
    Ok(routes.into_iter().take(MOST_ROUTES).map(|route| Strand::new(witness, route)).collect())
}

/// The longest chain that leads up to word `start` of a passage. How the author came by it is not
/// known, so it opens with a gap.
fn within(text: &str, start: usize) -> Vec<Route> {
    let words = token::words(text);
    let byte = |word: usize| words.get(word).map_or(text.len(), |word| word.span.start);
    let (near, end) = (byte(start.saturating_sub(SLACK)), byte(start + FARTHEST));
    let (mut best, mut at) = (Vec::<Route>::new(), start.saturating_sub(FARTHEST));
    while at < start.min(words.len()) {
        let rest = &text[byte(at)..end];
        let parsed = chain::parse(rest);
        let matn = byte(at) + parsed.matn_start;
        if matn >= near && parsed.links.len() > best.iter().map(Vec::len).max().unwrap_or(0) {
            best = routes::routes(rest, &parsed);
        }
        at = words.partition_point(|word| word.span.start < matn).max(at + 1);
    }
    best.iter_mut().filter_map(|route| route.first_mut()).for_each(|first| first.gap = true);
    best
}
