//! Merging the chains of a report's witnesses.

use takhrij_messages::msg;

use super::library::Library;
use crate::answers::graph::Graph;
use crate::error::Result;
use crate::families::Member;
use crate::families::graph::strands;
use crate::storage::filter::Filter;
use crate::storage::witness::Witness;

/// Which witnesses to draw.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct GraphOptions {
    /// How many at most. The earliest are kept.
    pub limit: usize,
    /// The works to take them from.
    pub filter: Filter,
}

impl Default for GraphOptions {
    fn default() -> Self {
        Self { limit: 60, filter: Filter::default() }
    }
}

impl Library {
    /// The chains of a report's witnesses, merged. `text` is as for [`Self::parallels`].
    pub fn graph(&self, text: &str) -> Result<Graph> {
        self.graph_with(text, &GraphOptions::default())
    }

    /// As [`Self::graph`], with options.
    pub fn graph_with(&self, text: &str, options: &GraphOptions) -> Result<Graph> {
        self.books.vouch(|| {
            let index = &self.books;
            if options.limit == 0 {
                return Err(index.refusal(msg!(limit_zero)));
            }
            let scope = options.filter.scope(index)?;
            let family = match self.family(text)? {
                Ok(family) => family,
                Err(summary) => return Ok(Graph { summary, ..Graph::default() }),
            };
            let wanted = |member: &&Member| scope.iter().any(|docs| docs.contains(&member.doc));
            let mut members: Vec<&Member> = family.same().filter(wanted).collect();
            members.sort_by_key(|member| {
                (member.doc != family.anchor, index.died(member.doc), member.doc)
            });

            let (mut graph, mut strands, mut books) = (Graph::default(), Vec::new(), Vec::new());
            let cited = family.cited_in_passing(index);
            for member in members {
                index.stop.check()?;
                if books.len() == options.limit {
                    graph.left_out += 1;
                    continue;
                }
                let mut own = strands::of(index, member, books.len(), cited.contains(&member.doc))?;
                own.iter_mut().for_each(|strand| strand.identify(index, index.work(member.doc)));
                if own.is_empty() {
                    graph.without_chain.push(index.reference(member.doc));
                } else {
                    strands.extend(own);
                    books.push(Witness::read(index, member.doc)?);
                }
            }
            graph.fill(index, &strands, &books);
            Ok(graph)
        })
    }
}
