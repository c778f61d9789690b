//! One module for each page.

pub(super) mod answer;
pub(super) mod audit;
pub(super) mod family;
pub(super) mod home;
pub(super) mod library;
pub(super) mod narrator;
pub(super) mod report;
pub(super) mod search;
pub(super) mod takhrij;
pub(super) mod translation;
pub(super) mod work;
