//! A family's chains as one graph. `docs/json.md` describes its JSON.

mod build;
mod draw;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use takhrij_messages::{Locale, msg};

/// The chains of one report's witnesses, merged. It has no cycles.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Graph {
    /// The answer in plain words.
    pub summary: String,
    /// The narrators and the books.
    pub nodes: Vec<Node>,
    /// Who had it from whom.
    pub edges: Vec<Edge>,
    /// The `ref`s of the witnesses in which no chain was found.
    pub without_chain: Vec<String>,
    /// How many later witnesses are left out for the limit.
    pub left_out: usize,
    /// Whom the words in its drawings are for.
    #[serde(skip)]
    pub(crate) locale: Locale,
}

/// A narrator, or a report in a book.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Node {
    /// Its place in [`Graph::nodes`].
    pub id: usize,
    /// What it stands for.
    pub kind: NodeKind,
    /// A narrator's name as the first witness to give it fully has it, or a book's title in Arabic.
    pub name: String,
    /// The name in Latin letters, or the book and the place in it.
    pub latin: Option<String>,
    /// The other ways in which the chains write the name.
    pub variants: Vec<String>,
    /// Whether the routes of a branch run together up to him, and part after him.
    pub common_link: bool,
    /// Whether he comes after a common link, and passes the report to several narrators himself.
    pub partial_common_link: bool,
    /// The [`Person::id`](crate::Person::id) of the narrator, where it is known who he is.
    pub person: Option<String>,
    /// The year of his death (AH), where an entry gives it.
    pub died: Option<u32>,
    /// The `ref`s of the witnesses whose chains pass through it.
    pub refs: Vec<String>,
}

/// What a [`Node`] stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NodeKind {
    /// The Prophet.
    Prophet,
    /// A narrator with a name.
    Narrator,
    /// One or more narrators whom no chain names.
    Unnamed,
    /// A witness.
    Book,
}

/// One passing on of the report.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Edge {
    /// The node that it came from.
    pub teacher: usize,
    /// The node that received it.
    pub pupil: usize,
    /// The transmission terms that the chains use here, the commonest first.
    pub terms: Vec<String>,
    /// Whether every chain leaves out narrators here.
    pub gap: bool,
    /// Whether no chain writes this link out: it is taken from another branch or report.
    pub inferred: bool,
    /// By how many years the pupil outlived the teacher, where the dates held put a lifetime between them.
    pub years_apart: Option<u32>,
    /// How many witnesses have it.
    pub witnesses: usize,
    /// Their `ref`s.
    #[serde(skip)]
    pub(crate) refs: Vec<String>,
}

impl Graph {
    /// The nodes that are common links, the one with the most witnesses first.
    pub fn common_links(&self) -> Vec<&Node> {
        let common = self.nodes.iter().filter(|node| node.common_link);
        common.sorted_by_key(|node| std::cmp::Reverse(node.refs.len())).collect()
    }
}

impl Node {
    /// Which kind of common link he is, if any.
    pub(crate) fn mark(&self) -> &'static str {
        match self {
            Self { common_link: true, .. } => "common link",
            Self { partial_common_link: true, .. } => "partial common link",
            _ => "",
        }
    }

    /// The name in Latin letters if there is one, and else in Arabic.
    pub(crate) fn label(&self) -> &str {
        self.latin.as_deref().unwrap_or(&self.name)
    }
}

impl Edge {
    /// Its terms, and in words what else is drawn as a broken line.
    pub(crate) fn label(&self, most_terms: usize, locale: Locale) -> String {
        let terms = self.terms.iter().take(most_terms).cloned();
        let apart = self.years_apart.map(|years| msg!(years_apart, years)).into();
        let marks = [msg!(edge_gap).when(self.gap), msg!(edge_inferred).when(self.inferred), apart];
        terms.chain(locale.say_each(&marks)).join(" / ")
    }
}
