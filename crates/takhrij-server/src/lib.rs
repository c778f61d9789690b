//! The web app, the HTTP API and the MCP server of `takhrij`.
//!
//! This crate shows the library's answers. It never ranks or judges, downloads nothing, and writes
//! no request anywhere.

mod api;
mod failure;
mod http;
mod kept;
mod librarian;
mod limits;
mod mcp;
mod progress;
mod server;
mod shelf;
mod translator;
mod web;

pub use librarian::{Addition, Lack, Librarian, Receipt, Setback, Stage};
pub use mcp::{serve_mcp, serve_mcp_concurrently};
pub use server::{Server, ServerOptions};
use takhrij::questions;
pub use translator::{Excerpt, MachineTranslation, Translator};
