//! Reading the one setting: `http://KEY@host:port/path#model`.

use std::net::IpAddr;

use anyhow::{Result, bail};
use percent_encoding::percent_decode_str;
use ureq::http::Uri;

#[derive(Debug, PartialEq)]
pub(super) struct Address {
    /// What `/models` and `/chat/completions` follow. It has no key, so it may be shown.
    pub(super) base: String,
    pub(super) model: Option<String>,
    /// The header that carries the key.
    pub(super) authorization: Option<String>,
    pub(super) is_loopback: bool,
}

impl Address {
    pub(super) fn parse(setting: &str) -> Result<Self> {
        let (url, model) = setting.trim().split_once('#').unwrap_or((setting.trim(), ""));
        let uri = url.parse::<Uri>().unwrap_or_default();
        let (Some(scheme @ ("http" | "https")), Some(authority), None) =
            (uri.scheme_str(), uri.authority(), uri.query())
        else {
            // It is not repeated, since it may hold a key.
            bail!(
                "--model or TAKHRIJ_MODEL is not a server's address; give one such as \
                 http://localhost:8080, or http://localhost:11434#gemma3 with a model's name"
            );
        };
        let (key, host) = authority.as_str().rsplit_once('@').unwrap_or(("", authority.as_str()));
        let path = match uri.path().trim_end_matches('/') {
            "" => "/v1",
            path => path.strip_suffix("/chat/completions").unwrap_or(path),
        };
        let name = authority.host().trim_matches(['[', ']']);
        let key = percent_decode_str(key).decode_utf8_lossy();
        Ok(Self {
            base: format!("{scheme}://{host}{path}"),
            model: Some(model.trim().to_owned()).filter(|model| !model.is_empty()),
            authorization: (!key.is_empty()).then(|| format!("Bearer {key}")),
            is_loopback: name.eq_ignore_ascii_case("localhost")
                || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_as_people_copy_it() {
        for path in ["", "/", "/v1", "/v1/", "/v1/chat/completions"] {
            let address = Address::parse(&format!("http://localhost:8080{path}")).unwrap();
            assert_eq!((&*address.base, address.model), ("http://localhost:8080/v1", None));
        }
        let expected = Address {
            base: "https://[::1]:9/api/v2".into(),
            model: Some("hf.co/town/scribe:4b".into()),
            authorization: Some("Bearer a/b".into()),
            is_loopback: true,
        };
        let parsed = Address::parse(" https://a%2Fb@[::1]:9/api/v2#hf.co/town/scribe:4b ");
        assert_eq!(parsed.unwrap(), expected);
        for wrong in ["gemma3", "localhost:8080", "ftp://localhost", "http://", "#x", "é"] {
            assert!(Address::parse(wrong).is_err(), "{wrong}");
        }
    }
}
