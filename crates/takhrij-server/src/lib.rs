//! The web app, the HTTP API and the MCP server of `takhrij`.
//!
//! This crate shows the library's answers. It never ranks or judges, downloads nothing, and writes
//! no request anywhere.

mod api;
mod failure;
mod http;
mod limits;
mod mcp;
mod server;
mod shelf;
mod translator;
mod web;

pub use mcp::serve_mcp;
pub use server::{Server, ServerOptions};
pub use shelf::{Librarian, Stage};
use takhrij::questions;
pub use translator::{Excerpt, MachineTranslation, Translator};
