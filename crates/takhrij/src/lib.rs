//! Traces a hadith, as it circulates, to where it stands in the books.
//!
//! This crate reports what the books say. It never rules on authenticity, never prints, and never
//! connects to anything.

mod audit;
mod citation;
mod error;
mod export;
mod family;
mod filter;
mod graph;
mod index;
mod isnad;
mod library;
mod locate;
mod narrator;
mod offsets;
mod quran;
mod search;
mod show;
mod spreadsheet;
mod stop;
mod trace;
mod witness;

pub use audit::{
    Audit, AuditOptions, AuditedFile, Difference, Quote, QuoteCitation, QuoteKind, QuoteStatus,
    Rendering, Source,
};
pub use citation::{Citation, CitedWork, ClaimedGrade, Numbering, cite};
pub use error::{Error, Result};
pub use export::CitationStyle;
pub use family::{
    Collated, Collation, CollationRow, Counts, CriticsWords, Dependence, DependenceKind,
    FamilySummary, Lead, Parallel, Parallels, ParallelsOptions, Reading, Relation,
};
pub use filter::Filter;
pub use graph::{Edge, Graph, GraphOptions, Node, NodeKind};
pub use isnad::{Isnad, Link, LinkKind, chain};
pub use library::{
    Exported, Health, Holding, IncompleteTier, Library, ListedEdition, ListedWork, Progress,
    SkippedFile, Update, Verification,
};
pub use narrator::{Acquaintance, EntryPlace, Identity, Narrator, Narrators, Person, ReportPlace};
pub use quran::QuotedVerse;
pub use search::{SearchHit, SearchOptions, SearchResults, Snippet};
pub use show::{
    EditionHeld, EditorsNote, Heading, Neighbour, Passage, Sense, Shown, Term, WorkOutline,
};
pub use stop::Stop;
pub use takhrij_corpus::catalog::{
    Catalog, Edition, Kind, Package, SourceFile, Tier, Tradition, Work,
};
pub use takhrij_corpus::documents::{
    Document, DocumentError, Format as DocumentFormat, LARGEST_DOCUMENT, ReadOptions,
};
pub use takhrij_corpus::own::{Book, BookOptions, EXPORTED as EXPORTED_BOOK, Inventory};
pub use takhrij_corpus::report::{Grade, Role, Translation};
pub use takhrij_text::citation::{Series, Verses};
pub use takhrij_text::collation::Variant;
pub use trace::{
    Change, ChangeKind, CheckedCitation, CitationStatus, Match, Reason, Searched, Span, Splice,
    Trace, TraceOptions, Verdict, WordLink,
};
pub use witness::{Place, Witness};
