//! Listening, and holding each connection to its limits. `routes` answers the requests.

mod guard;
mod lanes;
mod routes;

use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::response::AppendHeaders;
use axum::serve::Listener;
use axum::{Router, middleware::map_response};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::kept::Kept;
use crate::librarian::Librarian;
use crate::limits;
use crate::progress::Jobs;
use crate::shelf::Shelf;
use guard::Guard;
use lanes::Lane;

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
        let site = Arc::new(routes::Site {
            guard: self.guard,
            shelf: Shelf::start(Arc::new(librarian))?,
            light: Lane::new(cores, limits::LIGHT_QUEUE)?,
            heavy: Lane::new(cores.div_ceil(2), limits::HEAVY_QUEUE)?,
            model: Lane::new(1, limits::TRANSLATION_QUEUE)?.allowing(limits::TRANSLATION_TIME),
            uploads: Semaphore::new(limits::UPLOADS),
            kept: Kept::default(),
            jobs: Jobs::default(),
        });
        let router = routes::router(site.clone());
        self.listener.set_nonblocking(true)?;
        // One thread moves all the bytes: the work is done in the lanes.
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let mut listener = tokio::net::TcpListener::from_std(self.listener)?;
            let mut stop = std::pin::pin!(stop_signal()?);
            ready(listener.local_addr()?);
            tokio::spawn(async move {
                loop {
                    sleep(Duration::from_secs(10)).await;
                    site.kept.forget_unused(Instant::now());
                }
            });
            let open = GracefulShutdown::new();
            while let Some((stream, _)) = tokio::select! {
                () = &mut stop => None,
                accepted = Listener::accept(&mut listener) => Some(accepted),
            } {
                if open.count() < limits::CONNECTIONS {
                    tokio::spawn(serve_connection(stream, router.clone(), open.watcher()));
                } else if let Ok(mut stream) = stream.into_std() {
                    let _ = stream.write_all(limits::FULL.as_bytes());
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

/// `axum::serve` limits neither a request's head nor a connection's life, so hyper is set up here.
async fn serve_connection(stream: TcpStream, router: Router, shutdown: Watcher) {
    let _ = stream.set_nodelay(true);
    let began = Instant::now();
    let close_when_old = map_response(move |response: axum::response::Response| async move {
        let is_old = began.elapsed() > limits::KEEP_ALIVE;
        (AppendHeaders(is_old.then_some(("connection", "close"))), response)
    });
    let service = TowerToHyperService::new(router.layer(close_when_old));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::HEAD_TIME)
        .max_buf_size(limits::LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), service);
    let _ = timeout(limits::CONNECTION_TIME, shutdown.watch(connection)).await;
}
