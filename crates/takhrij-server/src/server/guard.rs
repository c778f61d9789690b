//! Keeping other sites' pages out. A browser lets any page send requests to a loopback port.

use std::net::IpAddr;

use axum::http::{Method, uri::Authority};
use takhrij_messages::msg;

use crate::failure::{Failure, Result};
use crate::http::Request;

pub(super) struct Guard {
    pub(super) names: Vec<String>,
    pub(super) shared: bool,
}

impl Guard {
    pub(super) fn admit(&self, request: &Request) -> Result<()> {
        // A site can point its own name at this machine, and is then its own origin.
        let host = request.header("host").unwrap_or_default();
        if !host.parse::<Authority>().is_ok_and(|host| self.answers_to(host.host())) {
            return Err(Failure::forbidden(msg!(host_refused)));
        }
        let own = |origin: &str| {
            origin.split_once("://").is_some_and(|(_, site)| site.eq_ignore_ascii_case(host))
        };
        let foreign = matches!(request.header("sec-fetch-site"), Some("cross-site" | "same-site"));
        let follows_link = request.head.method == Method::GET
            && request.header("sec-fetch-dest") == Some("document");
        let has_origin = request.head.headers.contains_key("origin");
        if has_origin && !request.header("origin").is_some_and(own) || foreign && !follows_link {
            return Err(Failure::forbidden(msg!(site_refused)));
        }
        Ok(())
    }

    fn answers_to(&self, host: &str) -> bool {
        match host.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => self.shared || address.is_loopback(),
            Err(_) => {
                let mut names = self.names.iter().map(String::as_str).chain(["localhost"]);
                names.any(|name| name.eq_ignore_ascii_case(host))
            }
        }
    }
}
