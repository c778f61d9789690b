//! Taking each request through the guard, the limits and a lane to its answer.

use std::sync::Arc;

use axum::extract::{self, DefaultBodyLimit, State};
use axum::http::{HeaderValue, StatusCode, request::Parts};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::{Router, body::Body};
use takhrij_messages::{Locale, msg};
use tokio::sync::Semaphore;

use super::guard::Guard;
use super::lanes::Lane;
use crate::failure::{Failure, Result};
use crate::http::Request;
use crate::shelf::Shelf;
use crate::{api, limits, web};

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// The headers of every response that does not set them itself.
const ALWAYS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    // With `no-referrer`, our own forms would name their origin as `null`.
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) struct Site {
    pub(super) guard: Guard,
    pub(super) shelf: Shelf,
    pub(super) light: Lane,
    pub(super) heavy: Lane,
    /// Waiting for a model holds up no other answer.
    pub(super) model: Lane,
    pub(super) uploads: Semaphore,
}

pub(super) fn router(site: Arc<Site>) -> Router {
    // The assets and the progress take no work, and so wait in no queue.
    let progress =
        async |site: State<Arc<Site>>, head| web::progress(&Request::new(head), &site.shelf);
    web::assets()
        .route("/library/progress", any(progress))
        .fallback(answer)
        // `Request::read` holds a body to its limit.
        .layer((DefaultBodyLimit::disable(), from_fn_with_state(site.clone(), guarded)))
        .with_state(site)
}

async fn guarded(
    site: State<Arc<Site>>,
    head: Parts,
    whole: extract::Request,
    next: Next,
) -> Response {
    let request = Request::new(head);
    let mut response = match site.guard.admit(&request) {
        Ok(()) => next.run(whole).await,
        Err(failure) => failure.into_response(),
    };
    if let Some(failure) = response.extensions().get().filter(|_| request.command().is_none()) {
        response = web::refusal(web::language(&request), failure);
    }
    let advice = match response.status() {
        StatusCode::SERVICE_UNAVAILABLE => Some(("retry-after", "2")),
        StatusCode::METHOD_NOT_ALLOWED => Some(("allow", "GET, HEAD, POST")),
        _ => None,
    };
    for (name, value) in ALWAYS.into_iter().chain(advice) {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn answer(State(site): State<Arc<Site>>, head: Parts, body: Body) -> Result<Response> {
    let mut request = Request::new(head);
    if request.is_book() && site.guard.shared {
        return Err(Failure::forbidden(msg!(change_refused)));
    }
    let upload = request.is_document().then(|| site.uploads.try_acquire()).transpose();
    let _upload = upload.map_err(|_| Failure::busy(msg!(server_busy)))?;
    request.read(body).await?;
    let is_heavy = request.is_document()
        || request.command() == Some("library/verify")
        || request.weight() > limits::LIGHT_TEXT;
    let lane = match request.steps().eq(["translate"]) {
        true => &site.model,
        false if is_heavy => &site.heavy,
        false => &site.light,
    };
    let site = site.clone();
    lane.run(move |stop| match request.command() {
        Some(name) => api::answer(name, &request, &site.shelf.books(stop, Locale::API)),
        None => web::answer(&request, &site.shelf, site.guard.shared, stop),
    })
    .await?
}
