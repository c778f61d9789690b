//! Downloading from one host, with patience for a busy one and none for a dead one.

use std::fmt::{self, Write};
use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, bail};
use ureq::Agent;
use ureq::http::{Response, Uri};
use ureq::tls::{RootCerts, TlsConfig};

use super::fetch::Meter;

const TO_CONNECT: Duration = Duration::from_secs(5);
/// How long a connection may stay silent.
const TO_READ: Duration = Duration::from_secs(12);
const ATTEMPTS: u32 = 5;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// Rather than wait longer for a host, tell the user when to come back.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
pub(super) const LARGEST_FILE: u64 = 512 << 20;

pub(super) struct Host {
    base: String,
    agent: OnceLock<Agent>,
    /// Until a host has answered once, a failure means that there is no network: it is not retried.
    answered: AtomicBool,
    /// Why the host was given up on. No more is asked of it.
    given_up: OnceLock<String>,
    /// A request to slow down holds for every thread.
    quiet_until: Mutex<Instant>,
}

enum Failure {
    Connection(String),
    Busy(u16, Option<Duration>),
    Refused(String),
}

impl Host {
    pub(super) fn new(base: &str) -> Result<Self> {
        let host = Self {
            base: base.trim().trim_end_matches('/').to_owned(),
            agent: OnceLock::new(),
            answered: AtomicBool::new(false),
            given_up: OnceLock::new(),
            quiet_until: Mutex::new(Instant::now()),
        };
        if !host
            .base
            .parse()
            .is_ok_and(|uri: Uri| matches!(uri.scheme_str(), Some("http" | "https")))
        {
            bail!("`{host}` is not a web address; give one that starts with http:// or https://");
        }
        Ok(host)
    }

    /// `None` if the host has no such file. An error goes on from the host's name in a sentence.
    pub(super) fn get(&self, path: &str, meter: &mut Meter) -> Result<Option<Vec<u8>>, String> {
        let url = format!("{}/{}", self.base, escape(path));
        let quiet_until = || self.quiet_until.lock().unwrap_or_else(PoisonError::into_inner);
        let mut attempt = 0;
        loop {
            if let Some(cause) = self.given_up.get() {
                return Err(cause.clone());
            }
            let wait = quiet_until().checked_duration_since(Instant::now());
            if let Some(wait) = wait {
                meter.bar.set_message("(waiting for the server)");
                sleep(wait);
                meter.bar.set_message("");
                continue;
            }
            let backoff = FIRST_PAUSE * (1 << attempt);
            attempt += 1;
            let (cause, pause) = match self.request(&url, meter) {
                Ok(bytes) => return Ok(bytes),
                Err(Failure::Refused(cause)) => (cause, None),
                Err(Failure::Connection(cause)) => {
                    let answered = self.answered.load(Ordering::Relaxed);
                    (format!("cannot be reached ({cause})"), answered.then_some(backoff))
                }
                Err(Failure::Busy(status, Some(pause))) if pause > LONGEST_PAUSE => {
                    let minutes = pause.as_secs().div_ceil(60);
                    (format!("asks us to wait {minutes} minutes (HTTP {status})"), None)
                }
                Err(Failure::Busy(429, pause)) => {
                    let pause = pause.unwrap_or(backoff * 8).max(backoff);
                    ("is limiting our requests (HTTP 429)".into(), Some(pause))
                }
                Err(Failure::Busy(status, pause)) => {
                    (format!("is not working (HTTP {status})"), Some(pause.unwrap_or(backoff)))
                }
            };
            match pause.filter(|_| attempt < ATTEMPTS) {
                Some(pause) => {
                    let mut until = quiet_until();
                    *until = (Instant::now() + pause).max(*until);
                }
                None => drop(self.given_up.set(cause)),
            }
        }
    }

    fn request(&self, url: &str, meter: &mut Meter) -> Result<Option<Vec<u8>>, Failure> {
        let response = self.agent.get_or_init(agent).get(url).call().map_err(|error| {
            Failure::Connection(match error {
                ureq::Error::Io(cause) => cause.to_string(),
                ureq::Error::Timeout(_) => "it does not answer".into(),
                error => error.to_string(),
            })
        })?;
        self.answered.store(true, Ordering::Relaxed);
        match response.status().as_u16() {
            200 => {}
            // Some file stores say "forbidden" for a name that they do not have.
            403 if url.ends_with(".zst") => return Ok(None),
            404 | 410 => return Ok(None),
            status @ (408 | 429 | 500..) => {
                return Err(Failure::Busy(status, retry_after(&response)));
            }
            status => return Err(Failure::Refused(format!("refuses the request (HTTP {status})"))),
        }
        let mut body = response.into_body().into_reader();
        let mut bytes = Vec::new();
        let broken = |cause: io::Error| Failure::Connection(cause.to_string());
        while let read @ 1.. = (&mut body).take(1 << 16).read_to_end(&mut bytes).map_err(broken)? {
            meter.advance(read as u64);
            if bytes.len() as u64 > LARGEST_FILE {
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

/// It takes its proxy from the usual variables, and its roots from the system.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but is far lighter to build")]
fn agent() -> Agent {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    Agent::config_builder()
        .tls_config(tls.build())
        .user_agent(concat!("takhrij/", env!("CARGO_PKG_VERSION")))
        .http_status_as_error(false)
        .max_idle_connections_per_host(8)
        .timeout_resolve(Some(TO_CONNECT))
        .timeout_connect(Some(TO_CONNECT))
        .timeout_per_read(Some(TO_READ))
        .timeout_per_write(Some(TO_READ))
        .build()
        .new_agent()
}

fn retry_after<B>(response: &Response<B>) -> Option<Duration> {
    let value = response.headers().get("retry-after")?.to_str().ok()?.trim();
    let until = || httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).ok();
    value.parse().ok().map(Duration::from_secs).or_else(until)
}

fn escape(path: &str) -> String {
    path.bytes().fold(String::new(), |mut url, byte| {
        if byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) {
            url.push(byte.into());
        } else {
            let _ = write!(url, "%{byte:02X}");
        }
        url
    })
}
