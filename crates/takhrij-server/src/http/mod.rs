//! Listening, and taking each request through the guard, the limits and a lane to its answer.

mod body;
mod guard;
mod lanes;
mod limits;
mod message;

use std::convert::Infallible;
use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::{Duration, Instant};

use hyper::body::Incoming;
use hyper::header::{CONNECTION, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::failure::{Failure, Result};
use crate::shelf::{Librarian, Shelf};
use crate::{api, web};
use guard::Guard;
use lanes::Lane;
pub(crate) use limits::LARGEST_DOCUMENT;
pub(crate) use message::{Request, Response};

/// Where to listen, and for whom.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ServerOptions {
    /// The address. Any but a loopback one makes the library read-only.
    pub address: SocketAddr,
    /// Host names to answer to, besides addresses and `localhost`. Any makes it read-only too.
    pub names: Vec<String>,
}

impl Default for ServerOptions {
    fn default() -> Self {
        Self { address: ([127, 0, 0, 1], 8432).into(), names: Vec::new() }
    }
}

/// The web app and the API, listening but not yet answering.
pub struct Server {
    listener: TcpListener,
    guard: Guard,
}

struct Site {
    guard: Guard,
    shelf: Shelf,
    light: Lane,
    heavy: Lane,
    uploads: Semaphore,
}

impl Server {
    /// Takes the address.
    pub fn bind(options: &ServerOptions) -> io::Result<Self> {
        let shared = !options.address.ip().is_loopback() || !options.names.is_empty();
        let guard = Guard { names: options.names.clone(), shared };
        Ok(Self { listener: TcpListener::bind(options.address)?, guard })
    }

    /// Whether others may reach it, so that its pages cannot change the library.
    pub fn is_shared(&self) -> bool {
        self.guard.shared
    }

    /// Answers until Ctrl-C or SIGTERM. `ready` is told the address when answers begin.
    pub fn run(self, librarian: impl Librarian, ready: impl FnOnce(SocketAddr)) -> io::Result<()> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let site = Arc::new(Site {
            guard: self.guard,
            shelf: Shelf::start(Arc::new(librarian))?,
            light: Lane::new(cores, limits::LIGHT_QUEUE)?,
            heavy: Lane::new(cores.div_ceil(2), limits::HEAVY_QUEUE)?,
            uploads: Semaphore::new(limits::UPLOADS),
        });
        self.listener.set_nonblocking(true)?;
        // One thread moves all the bytes: the work is done in the lanes.
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            let mut stop = std::pin::pin!(stop_signal()?);
            ready(listener.local_addr()?);
            let (open, seats) = (GracefulShutdown::new(), Semaphore::new(limits::CONNECTIONS));
            let seats = Arc::new(seats);
            loop {
                tokio::select! {
                    () = &mut stop => break,
                    accepted = listener.accept() => match accepted {
                        Ok((stream, _)) => converse(stream, &site, &seats, &open),
                        // Out of file descriptors, or a client that gave up: both pass.
                        Err(_) => sleep(Duration::from_millis(50)).await,
                    },
                }
            }
            drop(listener);
            let _ = timeout(limits::LAST_ANSWERS, open.shutdown()).await;
            Ok(())
        })
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut end) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = end.recv() => {} }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

fn converse(
    stream: tokio::net::TcpStream,
    site: &Arc<Site>,
    seats: &Arc<Semaphore>,
    open: &GracefulShutdown,
) {
    let Ok(seat) = seats.clone().try_acquire_owned() else {
        let _ = stream.into_std().and_then(|mut stream| stream.write_all(limits::FULL.as_bytes()));
        return;
    };
    let _ = stream.set_nodelay(true);
    let (site, began) = (site.clone(), Instant::now());
    let service = service_fn(move |request| {
        let site = site.clone();
        async move {
            let mut response = respond(site, request).await.into_http();
            if began.elapsed() > limits::KEEP_ALIVE {
                response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
            }
            Ok::<_, Infallible>(response)
        }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::HEAD_TIME)
        .max_buf_size(limits::LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), service);
    let connection = open.watch(connection);
    tokio::spawn(async move {
        let _ = timeout(limits::CONNECTION_TIME, connection).await;
        drop(seat);
    });
}

async fn respond(site: Arc<Site>, request: hyper::Request<Incoming>) -> Response {
    let (head, body) = request.into_parts();
    let request = Request::new(head);
    let (is_api, language) = (request.command().is_some(), web::language(&request));
    answer(site, request, body).await.unwrap_or_else(|failure| {
        let refusal =
            if is_api { api::refusal(&failure) } else { web::refusal(language, &failure) };
        refusal.status(failure.status)
    })
}

async fn answer(site: Arc<Site>, mut request: Request, incoming: Incoming) -> Result<Response> {
    site.guard.admit(&request)?;
    if ![Method::GET, Method::HEAD, Method::POST].contains(&request.head.method) {
        return Err(Failure::new(StatusCode::METHOD_NOT_ALLOWED, "use GET or POST"));
    }
    if let Some(response) = web::at_once(&request, &site.shelf) {
        return Ok(response);
    }
    let is_document = request.head.method == Method::POST
        && request.path().split('/').any(|part| part == "audit");
    let upload = is_document.then(|| site.uploads.try_acquire()).transpose();
    let _upload = upload.map_err(|_| Failure::busy(limits::BUSY))?;
    body::read(&mut request, incoming, is_document).await?;

    let is_heavy = is_document
        || request.command() == Some("library/verify")
        || request.weight() > limits::LIGHT_TEXT;
    let lane = if is_heavy { &site.heavy } else { &site.light };
    let site = site.clone();
    lane.run(move |stop| match request.command() {
        Some(name) => api::answer(name, &request, &site.shelf.books(stop)),
        None => web::answer(&request, &site.shelf, site.guard.shared, stop),
    })
    .await?
}
