//! `takhrij serve` and `takhrij mcp`, on the invented books.

mod adding;
mod api;
mod client;
mod documents;
mod family;
mod forms;
mod guards;
mod http;
mod incomplete;
mod library;
mod mcp;
mod pages;
mod reading;
mod release;
mod translate;
