//! Telling that a host is limiting our requests, and for how long.

use std::io::Read;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ureq::Body;
use ureq::http::Response;

/// Enough of a refusal to hold its title or its message.
const OPENING: u64 = 16 << 10;

/// GitHub also limits with a 403, which only its headers or its words tell from a refusal.
pub(super) fn is_limit(response: &mut Response<Body>) -> bool {
    match response.status().as_u16() {
        429 => true,
        403 if is_spent(response) || header(response, "retry-after").is_some() => true,
        403 => {
            let mut opening = Vec::new();
            // What came before a broken transfer will do.
            let _ = response.body_mut().as_reader().take(OPENING).read_to_end(&mut opening);
            let opening = String::from_utf8_lossy(&opening).to_lowercase();
            ["rate limit", "too many requests"].iter().any(|words| opening.contains(words))
        }
        _ => false,
    }
}

/// How long the host asks to be left alone, if it says.
pub(super) fn wait(response: &Response<Body>) -> Option<Duration> {
    let until = |time: SystemTime| time.duration_since(SystemTime::now()).ok();
    let seconds = |value: &str| value.parse().ok().map(Duration::from_secs);
    let asked = header(response, "retry-after")
        .and_then(|value| seconds(value).or_else(|| until(httpdate::parse_http_date(value).ok()?)));
    asked.or_else(|| {
        let reset = header(response, "x-ratelimit-reset").filter(|_| is_spent(response))?;
        until(UNIX_EPOCH.checked_add(seconds(reset)?)?)
    })
}

fn is_spent(response: &Response<Body>) -> bool {
    header(response, "x-ratelimit-remaining") == Some("0")
}

fn header<'a>(response: &'a Response<Body>, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok().map(str::trim)
}
