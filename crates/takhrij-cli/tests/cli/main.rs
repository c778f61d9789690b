//! Drives the real executable, on small invented libraries and loopback servers.

mod audit;
mod audit_prose;
mod audit_real;
mod batch;
mod brief;
mod chains;
mod cite;
mod crashes;
mod download;
#[cfg(unix)]
mod fallback;
mod family;
mod index;
mod input;
mod languages;
mod library;
mod manual;
mod messages_real;
mod own;
mod real;
mod sayings_real;
mod serve;
mod sources_real;
mod standing;
mod support;
mod throttle;
mod trace;
mod translate;
mod unreadable;
mod upgrade;
