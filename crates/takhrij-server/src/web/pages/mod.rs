//! One module for each page.

pub(super) mod answer;
pub(super) mod audit;
mod contents;
pub(super) mod family;
mod headings;
pub(super) mod home;
pub(super) mod library;
mod named;
pub(super) mod narrator;
mod passages;
pub(super) mod picture;
pub(super) mod read;
mod reading;
pub(super) mod report;
pub(super) mod search;
pub(super) mod takhrij;
pub(super) mod translation;
pub(super) mod work;
