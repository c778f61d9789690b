//! From the merged chains to nodes and edges.

use std::cmp::Reverse;

use indexmap::IndexMap;
use itertools::Itertools;
use takhrij_messages::{Message, msg};
use takhrij_text::names::Name;
use takhrij_text::token;

use super::{Edge, Graph, Node, NodeKind};
use crate::families::graph::strands::Strand;
use crate::families::graph::{common, merge};
use crate::people::identify::years_apart;
use crate::people::latin::Latin;
use crate::people::link::{Link, LinkKind};
use crate::storage::index::Index;
use crate::storage::witness::Witness;

impl Graph {
    /// Adds the `strands`, which come from these `books`, and sums the graph up.
    pub(crate) fn fill(&mut self, index: &Index, strands: &[Strand], books: &[Witness]) {
        let paths = merge::merge(strands);
        self.nodes = narrators(index, strands, &paths, books);
        self.edges = edges(strands, &paths, &self.nodes, books);
        for book in books {
            self.nodes.push(Node {
                id: self.nodes.len(),
                kind: NodeKind::Book,
                name: book.title_arabic.clone(),
                latin: Some(index.say(&book.citation())),
                variants: Vec::new(),
                common_link: false,
                partial_common_link: false,
                person: None,
                died: None,
                refs: vec![book.reference.clone()],
            });
        }
        self.summary = index.say(&summary(self, books.len(), strands.len()));
        self.locale = index.locale;
    }
}

/// Each spelling once, vowels aside, the commonest first.
fn tally<'a>(written: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut counts = IndexMap::<String, (&str, usize)>::new();
    written.for_each(|text| counts.entry(token::fold(text)).or_insert((text, 0)).1 += 1);
    counts.sort_by(|_, a, _, b| b.1.cmp(&a.1));
    counts.into_values().map(|(text, _)| text.to_owned()).collect()
}

fn narrators(
    index: &Index,
    strands: &[Strand],
    paths: &[Vec<usize>],
    books: &[Witness],
) -> Vec<Node> {
    let (latin, register) = (Latin::new(Some(index)), index.people.register());
    let count = paths.iter().flatten().max().map_or(0, |last| last + 1);
    let mut mentions = vec![Vec::<(&Link, usize)>::new(); count];
    let mut people = vec![None; count];
    for (strand, path) in strands.iter().zip(paths) {
        for ((link, person), &id) in strand.links.iter().zip(&strand.people).zip(path) {
            mentions[id].push((link, strand.witness));
            people[id] = people[id].or(person.map(|at| &register.people()[at]));
        }
    }
    let common = common::links(strands, paths);
    let partial = common::partial_links(paths, &common);
    let node = |(id, mentions): (usize, &Vec<(&Link, usize)>)| {
        let has = |kind| mentions.iter().any(|(link, _)| link.kind == kind);
        let spellings = mentions.iter().map(|m| m.0).unique_by(|link| token::fold(&link.name));
        let fullest_first =
            spellings.sorted_by_cached_key(|link| Reverse(link.parts().parts().min(2)));
        let mut names = fullest_first.map(|link| link.name.clone());
        let (written, person) = (names.next().unwrap_or_default(), people[id]);
        // "Sufyan" and "his father" do not say which man the node is.
        let is_bare = Name::new(&written).parts() < 2 || !has(LinkKind::Named);
        let fuller = person.filter(|_| is_bare).map(|own| own.name.iter().take(3).join(" "));
        let variants = fuller.as_ref().map(|_| written.clone()).into_iter().chain(names).collect();
        let name = fuller.unwrap_or(written);
        let refs = mentions.iter().map(|m| &books[m.1].reference).dedup().cloned().collect();
        let kind = match (has(LinkKind::Prophet), has(LinkKind::Named) || person.is_some()) {
            (true, _) => NodeKind::Prophet,
            (_, true) => NodeKind::Narrator,
            _ => NodeKind::Unnamed,
        };
        let common_link = common.contains(&id);
        Node {
            id,
            kind,
            latin: person.and_then(|own| latin.of_person(&own.name)).or_else(|| latin.name(&name)),
            name,
            variants,
            common_link,
            partial_common_link: partial.contains(&id),
            person: person.map(|own| own.id.clone()),
            died: person.and_then(|own| own.death).map(|(death, _)| death.year.into()),
            refs,
        }
    };
    mentions.iter().enumerate().map(node).collect()
}

/// The books are numbered after the `narrators`.
fn edges(
    strands: &[Strand],
    paths: &[Vec<usize>],
    narrators: &[Node],
    books: &[Witness],
) -> Vec<Edge> {
    let (first_book, died) = (narrators.len(), |id: usize| narrators.get(id)?.died);
    let mut uses = IndexMap::<(usize, usize), Vec<(&Link, usize)>>::new();
    for (strand, path) in strands.iter().zip(paths) {
        for (at, link) in strand.links.iter().enumerate() {
            let pupil = path.get(at + 1).copied().unwrap_or(first_book + strand.witness);
            uses.entry((path[at], pupil)).or_default().push((link, strand.witness));
        }
    }
    let edge = |((teacher, pupil), uses): (_, Vec<(&Link, usize)>)| Edge {
        teacher,
        pupil,
        terms: tally(uses.iter().filter_map(|(link, _)| link.term.as_deref())),
        gap: uses.iter().all(|(link, _)| link.gap),
        years_apart: years_apart(died(pupil), died(teacher))
            .filter(|_| uses.iter().any(|(link, _)| !link.gap)),
        inferred: uses.iter().all(|(link, _)| link.inferred),
        witnesses: uses.chunk_by(|a, b| a.1 == b.1).count(),
        refs: uses.iter().map(|used| &books[used.1].reference).dedup().cloned().collect(),
    };
    uses.into_iter().map(edge).collect()
}

fn summary(graph: &Graph, books: usize, routes: usize) -> Message {
    if books == 0 {
        return msg!(graph_empty);
    }
    let common = graph.common_links();
    let named = |node: &&Node| msg!(common_link_of, name = node.label(), count = node.refs.len());
    let names = Message::list(common.iter().map(named));
    let undrawn = |count: usize, why| {
        msg!(graph_undrawn[why], witnesses = msg!(witnesses, count)).when(count > 0)
    };
    Message::sentences([
        msg!(graph_size, routes, witnesses = msg!(witnesses, count = books)),
        msg!(graph_common_links, count = common.len(), names).when(!common.is_empty()),
        undrawn(graph.without_chain.len(), "chainless"),
        undrawn(graph.left_out, "later"),
    ])
}
