//! The web app, the HTTP API and the MCP server of `takhrij`.
//!
//! This crate shows the library's answers. It never ranks or judges, downloads nothing, and writes
//! no request anywhere.

mod api;
mod failure;
mod http;
mod mcp;
mod questions;
mod shelf;
mod web;

pub use http::{Server, ServerOptions};
pub use mcp::serve_mcp;
pub use shelf::{Librarian, Stage};
