//! What the pages for reading share.

use takhrij::Heading;
use takhrij::markup::{View, address};
use takhrij_messages::say;

use crate::failure::Failure;
use crate::web::controls;

/// The page of the headings within this one.
pub(super) fn within(work: &str, heading: &Heading) -> String {
    let depth = [("depth".to_owned(), heading.depth.to_string())];
    address::work(work) + &controls::query_with(&depth, "within", &heading.reference)
}

/// An address that names nothing held is a page that is not there.
pub(super) fn missing(failure: Failure) -> Failure {
    if failure.status.is_client_error() { Failure::missing(failure.cause) } else { failure }
}

/// A title that tells a later page from the first.
pub(super) fn paged(view: &View, title: String, page: usize, pages: usize) -> String {
    if page > 1 { format!("{title} · {}", say!(view, page_of, page, pages)) } else { title }
}
