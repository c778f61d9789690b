//! Downloading from one host, with patience for a busy one and none for a dead one.

use std::fmt;
use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use takhrij_server::Lack;
use ureq::config::{ConfigBuilder, RedirectAuthHeaders};
use ureq::http::{Response, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::typestate::AgentScope;
use ureq::{Agent, Body};

use super::limit;
use crate::output::{self, progress::Meter};

const TO_CONNECT: Duration = Duration::from_secs(5);
/// How long a connection may stay silent.
const TO_READ: Duration = Duration::from_secs(12);
const ATTEMPTS: u32 = 5;
/// A limit that outlasts these, a second or more apart, is no limit on bursts.
const ATTEMPTS_UNDER_A_LIMIT: u32 = 4;
/// The CDN gets a file from GitHub when first asked for it, and may fail at that alone.
const FILES_A_CDN_MAY_FAIL: u32 = 12;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// Rather than wait longer for a host, tell the user when to come back.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
pub(super) const LARGEST_FILE: u64 = 512 << 20;
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b'@');
const THROTTLING: &str = "is throttling downloads with a rate limit";

#[derive(Default)]
pub(super) struct Host {
    base: String,
    kind: Kind,
    /// Gone once the host has rejected it.
    token: Mutex<Option<String>>,
    agent: OnceLock<Agent>,
    /// Until a host has answered once, a failure means that there is no network: it is not retried.
    answered: AtomicBool,
    /// Why the host was given up on. No more is asked of it.
    given_up: OnceLock<Trouble>,
    failed_files: AtomicU32,
    /// A request to slow down holds for every thread.
    quiet_until: Mutex<Option<Instant>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    Github,
    Cdn,
    #[default]
    Other,
}

/// Why a source did not give a file.
#[derive(Clone)]
pub(super) struct Trouble {
    /// It goes on from the source's name in a sentence.
    pub(super) cause: String,
    pub(super) lack: Lack,
    pub(super) limit: Option<Limit>,
}

impl Trouble {
    pub(super) fn new(lack: Lack, cause: String) -> Self {
        Self { cause, lack, limit: None }
    }
}

impl From<String> for Trouble {
    fn from(cause: String) -> Self {
        Self::new(Lack::Failing, cause)
    }
}

/// A host's limit on requests, which we have met.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    /// How long the host asked us to wait, if it said.
    pub(super) wait: Option<Duration>,
    /// Whether the host is GitHub, and we had no token that it accepts.
    pub(super) wants_token: bool,
}

enum Failure {
    Connection(String),
    Limited(u16, Option<Duration>),
    Broken(u16, Option<Duration>),
    Refused(String),
}

impl Host {
    pub(super) fn new(base: &str) -> Result<Self> {
        let host = Self { base: base.trim().trim_end_matches('/').to_owned(), ..Self::default() };
        let is_web = |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https"));
        if !host.base.parse().is_ok_and(is_web) {
            bail!("`{host}` is not a web address; give one that starts with http:// or https://");
        }
        Ok(host)
    }

    pub(super) fn cdn(base: &str) -> Result<Self> {
        Ok(Self { kind: Kind::Cdn, ..Self::new(base)? })
    }

    /// The only kind of host that is sent a token.
    pub(super) fn github(base: &str, token: Option<String>) -> Result<Self> {
        let mut token = token.map(|token| token.trim().to_owned());
        if token.take_if(|token| !token.bytes().all(|byte| byte.is_ascii_graphic())).is_some() {
            output::warn("GITHUB_TOKEN has characters that no token has. Going on without it.");
        }
        Ok(Self { kind: Kind::Github, token: Mutex::new(token), ..Self::new(base)? })
    }

    /// A file of `most` bytes at most, or `None` if the host has no such file.
    pub(super) fn get(
        &self,
        path: &str,
        most: u64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<u8>>, Trouble> {
        let url = format!("{}/{}", self.base, utf8_percent_encode(path, ESCAPED));
        let mut attempt = 0;
        loop {
            if let Some(trouble) = self.given_up.get() {
                return Err(trouble.clone());
            }
            let wait =
                lock(&self.quiet_until).and_then(|at| at.checked_duration_since(Instant::now()));
            if let Some(wait) = wait {
                meter.bar.set_message("(waiting for the server)");
                sleep(wait);
                meter.bar.set_message("");
                continue;
            }
            attempt += 1;
            let (trouble, pause) = match self.request(&url, most, meter) {
                Ok(bytes) => return Ok(bytes),
                Err(failure) => self.explain(failure, attempt),
            };
            if let Some(pause) = pause.filter(|_| attempt < ATTEMPTS) {
                let mut until = lock(&self.quiet_until);
                *until = Some(Instant::now() + pause).max(*until);
            } else if self.kind == Kind::Cdn
                && pause.is_some()
                && trouble.limit.is_none()
                && self.failed_files.fetch_add(1, Ordering::Relaxed) < FILES_A_CDN_MAY_FAIL
            {
                return Err(trouble);
            } else {
                let _ = self.given_up.set(trouble);
            }
        }
    }

    /// What to say of a failure, and the pause after which another attempt could help.
    fn explain(&self, failure: Failure, attempt: u32) -> (Trouble, Option<Duration>) {
        let backoff = FIRST_PAUSE * (1 << (attempt - 1));
        let limited = |cause, wait| {
            let wants_token = self.kind == Kind::Github && lock(&self.token).is_none();
            Trouble { cause, lack: Lack::Throttled, limit: Some(Limit { wait, wants_token }) }
        };
        match failure {
            Failure::Refused(cause) => (cause.into(), None),
            Failure::Connection(cause) => {
                let answered = self.answered.load(Ordering::Relaxed);
                let cause = format!("cannot be reached ({cause})");
                (Trouble::new(Lack::Unreachable, cause), answered.then_some(backoff))
            }
            Failure::Limited(status, Some(wait)) | Failure::Broken(status, Some(wait))
                if wait > LONGEST_PAUSE =>
            {
                let minutes = wait.as_secs().div_ceil(60);
                let cause = match failure {
                    Failure::Limited(..) => THROTTLING,
                    _ => "is busy",
                };
                let cause =
                    format!("{cause} (HTTP {status}), and asks us to wait {minutes} minutes");
                (limited(cause, Some(wait)), None)
            }
            Failure::Limited(status, wait) => {
                let unasked = (attempt < ATTEMPTS_UNDER_A_LIMIT).then_some(backoff * 4);
                let pause = wait.map(|wait| wait.max(backoff)).or(unasked);
                (limited(format!("{THROTTLING} (HTTP {status})"), wait), pause)
            }
            Failure::Broken(status, wait) => {
                (format!("is not working (HTTP {status})").into(), wait.or(Some(backoff)))
            }
        }
    }

    fn call(&self, url: &str, token: Option<&str>) -> Result<Response<Body>, Failure> {
        let mut request = self.agent.get_or_init(|| agent(self.kind)).get(url);
        if let Some(token) = token {
            request = request.header("authorization", format!("token {token}"));
        }
        let mut response = request.call().map_err(|error| {
            Failure::Connection(match error {
                ureq::Error::Io(cause) => cause.to_string(),
                ureq::Error::Timeout(_) => "it does not answer".into(),
                error => error.to_string(),
            })
        })?;
        self.answered.store(true, Ordering::Relaxed);
        if limit::is_limit(&mut response) {
            return Err(Failure::Limited(response.status().as_u16(), limit::wait(&response)));
        }
        Ok(response)
    }

    /// GitHub answers a bad token as it does a missing file, so only asking without it tells which.
    fn call_with_token(&self, url: &str, meter: &Meter) -> Result<Response<Body>, Failure> {
        let token = lock(&self.token).clone();
        let response = self.call(url, token.as_deref())?;
        let status = response.status().as_u16();
        if token.is_none() || !matches!(status, 401 | 403 | 404) {
            return Ok(response);
        }
        let without = self.call(url, None);
        let is_there = without.as_ref().is_ok_and(|response| response.status() == 200);
        if (status == 401 || is_there) && lock(&self.token).take().is_some() {
            meter.bar.suspend(|| {
                output::warn(&format!(
                    "{self} rejects the token in GITHUB_TOKEN (HTTP {status}); renew it or unset \
                     it. Going on without it."
                ));
            });
        }
        without
    }

    fn request(&self, url: &str, most: u64, meter: &mut Meter) -> Result<Option<Vec<u8>>, Failure> {
        let response = self.call_with_token(url, meter)?;
        match response.status().as_u16() {
            200 => {}
            // Some file stores say "forbidden" for a name that they do not have.
            403 if url.ends_with(".zst") => return Ok(None),
            // It forbids a file that is too large, and sends us to GitHub for some others.
            300..400 | 403 if self.kind == Kind::Cdn => return Ok(None),
            404 | 410 => return Ok(None),
            status @ (408 | 500..) => return Err(Failure::Broken(status, limit::wait(&response))),
            status => return Err(Failure::Refused(format!("refuses the request (HTTP {status})"))),
        }
        let mut body = response.into_body().into_reader();
        let mut bytes = Vec::new();
        let broken = |cause: io::Error| Failure::Connection(cause.to_string());
        while let read @ 1.. = (&mut body).take(1 << 16).read_to_end(&mut bytes).map_err(broken)? {
            meter.advance(read as u64);
            if bytes.len() as u64 > most {
                return Err(Failure::Refused("sends a file larger than any book".into()));
            }
        }
        Ok(Some(bytes))
    }
}

/// The address, without any user name and password.
impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.base.split_once("://").zip(self.base.rsplit_once('@')) {
            Some(((scheme, _), (_, rest))) => write!(f, "{scheme}://{rest}"),
            None => f.write_str(&self.base),
        }
    }
}

/// It takes its proxy from the usual variables or Windows' settings, and its roots from the system.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but is far lighter to build")]
pub(crate) fn client() -> ConfigBuilder<AgentScope> {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    Agent::config_builder()
        .tls_config(tls.build())
        .user_agent(concat!("takhrij/", env!("CARGO_PKG_VERSION")))
        .http_status_as_error(false)
}

fn agent(kind: Kind) -> Agent {
    client()
        .max_redirects(if kind == Kind::Cdn { 0 } else { 10 })
        .redirect_auth_headers(RedirectAuthHeaders::Never)
        .max_idle_connections_per_host(8)
        .timeout_resolve(Some(TO_CONNECT))
        .timeout_connect(Some(TO_CONNECT))
        .timeout_per_read(Some(TO_READ))
        .timeout_per_write(Some(TO_READ))
        .build()
        .new_agent()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
