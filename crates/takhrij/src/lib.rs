//! Traces a hadith, as it circulates, to where it stands in the books.
//!
//! This crate reports what the books say. It never rules on authenticity, never prints, and never
//! connects to anything.

mod answers;
mod error;
mod families;
mod halves;
mod matching;
mod memo;
mod offsets;
mod people;
#[doc(hidden)]
pub mod questions;
mod rendering;
mod standing;
mod stop;
mod storage;

pub use answers::audit::{
    Audit, AuditedFile, Correction, Difference, Quote, QuoteCitation, QuoteGroup, QuoteKind,
    QuoteStatus, Rendering, Source, Untraced,
};
pub use answers::chain::Isnad;
pub use answers::collation::{Collated, Collation, CollationRow, Reading};
pub use answers::export::CitationStyle;
pub use answers::family::{
    Account, AccountPlace, AccountRoute, Counts, Dependence, FamilySummary, Lead, Parallel,
    Parallels, Saying, Wording,
};
pub use answers::footnote::{Clause, Footnote};
pub use answers::glossary::{Sense, Term};
pub use answers::graph::{Edge, Graph, Node, NodeKind};
pub use answers::library::{Exported, Health, ListedEdition, ListedWork, Verification};
#[doc(hidden)]
pub use answers::markup;
pub use answers::meaning::{Meaning, MeaningSource, Phrase};
pub use answers::narrator::{Narrator, Narrators, ReportPlace};
pub use answers::outline::{Chapter, EditionHeld, Heading, WorkOutline};
pub use answers::search::{AtCitation, LookUp, SearchHit, SearchResults, Snippet};
pub use answers::show::{EditorsNote, Neighbour, Passage, QuotedVerse, Shown};
#[doc(hidden)]
pub use answers::standing::Digest;
pub use answers::standing::{CriticsWords, Inclusion, Judgment, Standing};
pub use answers::trace::{
    BriefLine, Change, CheckedCitation, Explanation, Match, RankedReport, ScorePart, Searched,
    Splice, Topic, Trace, WordLink,
};
pub use error::{Error, Result};
pub use families::Relation;
pub use families::copying::DependenceKind;
pub use matching::changes::ChangeKind;
pub use matching::check::CitationStatus;
pub use matching::citation::{Citation, CitedWork, ClaimedGrade, Numbering, cite};
pub use matching::verdict::{Reason, Verdict};
pub use offsets::Span;
pub use people::circle::Acquaintance;
pub use people::link::{Appraisal, EntryPlace, Identity, Link, LinkKind, Person};
pub use questions::audit::AuditOptions;
pub use questions::chain::chain;
pub use questions::graph::GraphOptions;
pub use questions::library::Library;
pub use questions::parallels::ParallelsOptions;
pub use questions::search::SearchOptions;
pub use questions::trace::TraceOptions;
pub use stop::Stop;
pub use storage::filter::Filter;
pub use storage::holding::{Holding, SkippedFile};
pub use storage::incomplete::IncompleteTier;
pub use storage::index::Progress;
pub use storage::update::Update;
pub use storage::witness::{Place, Witness};
pub use takhrij_corpus::catalog::{
    Catalog, Edition, Kind, Package, SourceFile, Tier, Tradition, Work,
};
pub use takhrij_corpus::documents::{
    Document, DocumentError, Format as DocumentFormat, LARGEST_DOCUMENT, ReadOptions,
    Reading as DocumentReading,
};
pub use takhrij_corpus::own::{Book, BookOptions, EXPORTED as EXPORTED_BOOK, Inventory};
pub use takhrij_corpus::report::{Grade, Role, Translation};
pub use takhrij_text::citation::{Series, Verses};
pub use takhrij_text::collation::Variant;
pub use takhrij_text::judgment::{JudgmentClass, Subject};
