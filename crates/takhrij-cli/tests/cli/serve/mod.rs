//! `takhrij serve` and `takhrij mcp`, on the invented books.

mod api;
mod client;
mod forms;
mod guards;
mod incomplete;
mod library;
mod mcp;
mod pages;
mod release;
mod translate;
