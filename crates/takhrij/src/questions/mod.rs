//! The questions that a [`Library`](crate::Library) answers, a module each. A question gets findings
//! from the layers below, and has `answers` word them. None reads another's answer.

pub(crate) mod audit;
pub(crate) mod chain;
mod compare;
mod family;
mod fields;
mod footnote;
mod gloss;
pub(crate) mod graph;
pub(crate) mod library;
mod narrator;
pub(crate) mod parallels;
mod places;
pub(crate) mod search;
mod show;
pub(crate) mod trace;
mod typed;

pub use fields::{read, schema_of, type_of};
pub use typed::{
    Asker, Audit, AuditFile, Chain, Citations, Cite, Compare, Filters, Footnote, Graph, ListWorks,
    Narrator, Parallels, Question, Search, Show, ShowWork, Trace, Verify, audit,
};
