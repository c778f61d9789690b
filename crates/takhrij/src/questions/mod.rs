//! The questions that a [`Library`](crate::Library) answers, a module each. A question gets findings
//! from the layers below, and has `answers` word them. None reads another's answer.

pub(crate) mod audit;
pub(crate) mod chain;
mod compare;
mod family;
pub(crate) mod graph;
pub(crate) mod library;
mod narrator;
pub(crate) mod parallels;
pub(crate) mod search;
mod show;
pub(crate) mod trace;
