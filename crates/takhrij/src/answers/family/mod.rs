//! What is said of a family. `docs/json.md` describes its JSON.

pub(crate) mod arrangement;
pub(crate) mod build;

use schemars::JsonSchema;
use serde::Serialize;

pub use arrangement::{Account, AccountPlace, AccountRoute, Wording};

use super::standing::{CriticsWords, Standing};
use crate::families::Relation;
use crate::families::copying::DependenceKind;
use crate::offsets::Span;
use crate::storage::witness::Witness;

/// Where else a report stands.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Parallels {
    /// The answer in plain words.
    pub summary: String,
    /// The report asked about, or the one whose wording is closest to the text.
    pub closest: Option<Witness>,
    /// The whole family in brief, whatever the page and the filter.
    pub family: Option<FamilySummary>,
    /// How many matches there are on all pages.
    pub total: usize,
    /// This page, from 1.
    pub page: usize,
    /// How many pages there are.
    pub pages: usize,
    /// The matches on this page: by relation, then by the compiler's death. Of several pages, the
    /// first takes the most cited works.
    pub matches: Vec<Parallel>,
    /// What the critics' books say after quoting the report.
    pub critics: Vec<CriticsWords>,
    /// Editors' notes that point to other books. They have not been checked.
    pub leads: Vec<Lead>,
    /// What scholars have said of it.
    pub standing: Option<Standing>,
    /// The whole family outside the critics' books, by Companion or Imam and then by route.
    pub accounts: Vec<Account>,
    /// For a saying: its wordings, the commonest first, and then those of related reports.
    pub wordings: Vec<Wording>,
    /// For a report: the sayings in it that other books have without the rest, each with its family.
    pub sayings: Vec<FamilySummary>,
}

/// Some words of a report that are quoted by themselves.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Saying {
    /// The report's `ref`, then a colon and the span of these words in it. It can be asked about.
    #[serde(rename = "ref")]
    pub reference: String,
    /// The words, as that report has them.
    pub arabic: String,
}

/// A family in brief.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FamilySummary {
    /// Its witnesses, the report itself included.
    pub counts: Counts,
    /// How many works have the same report.
    pub works: usize,
    /// The witness whose compiler died first, leaving aside the critics' books, and for a whole report
    /// the accounts of other Companions.
    pub earliest: Option<Witness>,
    /// Where scholars dispute the date of that book: the earliest witness in one that they do not.
    pub earliest_undisputed: Option<Witness>,
    /// A still earlier witness, whose chain ends at another narrator.
    pub earlier_by_other_route: Option<Witness>,
    /// Where the report has no translation: the nearest witness that has. Its wording may differ.
    pub translated: Option<Witness>,
    /// The saying whose family this is. `None` for that of a whole report.
    pub saying: Option<Saying>,
}

/// How many witnesses stand in each [`Relation`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Counts {
    /// [`Relation::SameRoute`].
    pub same_route: usize,
    /// [`Relation::OtherRoute`].
    pub other_route: usize,
    /// [`Relation::RouteUnknown`].
    pub route_unknown: usize,
    /// [`Relation::Partial`].
    pub partial: usize,
    /// [`Relation::Related`].
    pub related: usize,
}

impl Counts {
    /// The witnesses of the same report, by any route.
    pub fn same(&self) -> usize {
        self.same_route + self.other_route + self.route_unknown
    }

    /// The count for one relation.
    pub fn of(mut self, relation: Relation) -> usize {
        *self.slot(relation)
    }

    pub(super) fn slot(&mut self, relation: Relation) -> &mut usize {
        match relation {
            Relation::SameRoute => &mut self.same_route,
            Relation::OtherRoute => &mut self.other_route,
            Relation::RouteUnknown => &mut self.route_unknown,
            Relation::Partial => &mut self.partial,
            Relation::Related => &mut self.related,
        }
    }
}

impl Relation {
    /// The relation in plain words.
    pub fn label(self) -> &'static str {
        match self {
            Self::SameRoute => "The same report, by the same route",
            Self::OtherRoute => "The same report, by another route or Companion",
            Self::RouteUnknown => "The same report, with no chains to compare",
            Self::Partial => "Partial quotations",
            Self::Related => "Related reports",
        }
    }
}

/// One place where a report, a part of it or a related report stands.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Parallel {
    /// The report there.
    #[serde(flatten)]
    pub witness: Witness,
    /// How it stands to the report asked about.
    pub relation: Relation,
    /// How much of that report's wording it has, from 0 to 1, rarer words counting more.
    pub share: f32,
    /// The stretch of `arabic` that has that wording. `None` for a "the like of it" entry.
    pub matched: Option<Span>,
    /// For an entry with a chain and "the like of it": the `ref` of the report before it.
    pub follows: Option<String>,
    /// The earlier witness that it has the report from, where its own words show that.
    pub from: Option<Dependence>,
}

/// An earlier compiler whom a witness depends on.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Dependence {
    /// The `ref` of the report in his book.
    #[serde(rename = "ref")]
    pub reference: String,
    /// That book's id.
    pub work: String,
    /// That book's title.
    pub title: String,
    /// The compiler.
    pub author: String,
    /// What shows it.
    pub kind: DependenceKind,
}

/// An editor's note that points to other books.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Lead {
    /// The `ref` of the report that the note is on.
    #[serde(rename = "ref")]
    pub reference: String,
    /// That report's book and place.
    pub citation: String,
    /// The editor, where the source names him.
    pub editor: Option<String>,
    /// The note.
    pub text: String,
    /// Always false: the places in the note have not been looked up.
    pub checked: bool,
}
