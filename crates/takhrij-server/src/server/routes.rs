//! Taking each request through the guard, the limits and a lane to its answer.

use std::sync::Arc;

use axum::extract::{self, DefaultBodyLimit, State};
use axum::http::{HeaderValue, StatusCode, request::Parts};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Router, body::Body};
use takhrij_messages::{Locale, msg};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::guard::Guard;
use super::lanes::Lane;
use crate::failure::{Failure, Result};
use crate::http::{Allowance, Methods, Request};
use crate::kept::Kept;
use crate::progress::Jobs;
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
    pub(super) kept: Kept,
    pub(super) jobs: Jobs,
}

impl Site {
    fn app(&self) -> web::App<'_> {
        web::App { shelf: &self.shelf, kept: &self.kept, is_shared: self.guard.shared }
    }
}

pub(super) fn router(site: Arc<Site>) -> Router {
    // The assets and the progress take no work, and so wait in no queue.
    let progress =
        async |site: State<Arc<Site>>, head| web::progress(&Request::new(head), &site.shelf);
    let job = async |site: State<Arc<Site>>, head| web::job(&Request::new(head), &site.jobs);
    web::assets()
        .route("/library/progress", get(progress))
        .route("/audit/progress", get(job))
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
    let mut response = match site.guard.admit(&request).and_then(|()| check_method(&request)) {
        Ok(()) => next.run(whole).await,
        Err(failure) => failure.into_response(),
    };
    if let Some(failure) = response.extensions().get().filter(|_| request.command().is_none()) {
        response = web::refusal(web::language(&request), failure);
    }
    let advice = match response.status() {
        StatusCode::SERVICE_UNAVAILABLE => Some(("retry-after", "2")),
        StatusCode::METHOD_NOT_ALLOWED => methods(&request).ok().map(|it| ("allow", it.listed())),
        _ => None,
    };
    for (name, value) in ALWAYS.into_iter().chain(advice) {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn methods(request: &Request) -> Result<Methods> {
    request.command().map_or_else(|| web::methods(request), api::methods)
}

fn check_method(request: &Request) -> Result<()> {
    let methods = methods(request)?;
    if methods.listed().split(", ").any(|method| method == request.head.method) {
        return Ok(());
    }
    Err(Failure::new(StatusCode::METHOD_NOT_ALLOWED, msg!(method_refused[methods])))
}

async fn answer(State(site): State<Arc<Site>>, head: Parts, body: Body) -> Result<Response> {
    let mut request = Request::new(head);
    if request.is_book() && site.guard.shared {
        return Err(Failure::forbidden(msg!(change_refused)));
    }
    let admitted = admit(&site, &mut request, body).await;
    let request = Arc::new(request);
    let answered = match admitted {
        Ok(_places) => work(&site, request.clone()).await,
        Err(failure) => Err(failure),
    };
    answered.or_else(|failure| site.app().form_again(&request, &failure).ok_or(failure))
}

/// Reads the body. An upload holds its places until it is answered.
async fn admit<'a>(
    site: &'a Site,
    request: &mut Request,
    body: Body,
) -> Result<SemaphorePermit<'a>> {
    let allowance = Allowance::of(request);
    let Ok(places) = site.uploads.try_acquire_many(allowance.places(request, &body) as u32) else {
        if request.command().is_none() {
            // Only to give back what was typed.
            let _ = request.read(body, Allowance::PASTE).await;
        }
        return Err(Failure::busy(msg!(server_busy)));
    };
    request.read(body, allowance).await?;
    site.app().keep_files(request);
    Ok(places)
}

async fn work(site: &Arc<Site>, request: Arc<Request>) -> Result<Response> {
    let is_heavy = request.is_document()
        || !request.uploads.is_empty()
        || request.command() == Some("library/verify")
        || request.weight() > limits::LIGHT_TEXT;
    let lane = match request.steps().eq(["translate"]) {
        true => &site.model,
        false if is_heavy => &site.heavy,
        false => &site.light,
    };
    let job = request.query.iter().find(|pair| pair.0 == "job");
    let progress = job.map(|pair| site.jobs.begin(&pair.1)).unwrap_or_default();
    let site = site.clone();
    lane.run(move |stop| match request.command() {
        Some(name) => api::answer(name, &request, &site.shelf.books(stop, Locale::API)),
        None => site.app().answer(&request, stop, &progress),
    })
    .await?
}
