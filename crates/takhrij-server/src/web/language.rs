//! The language of a request's pages.

use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, HeaderName};
use cookie::Cookie;
use takhrij_messages::Language;

use crate::http::Request;

const CHOICE: &str = "takhrij-lang";

/// The language asked for, else the one chosen before, else the browser's.
pub(crate) fn language(request: &Request) -> Language {
    let chosen = || {
        let cookies = Cookie::split_parse(joined(request, COOKIE, "; ")).flatten();
        cookies.filter(|it| it.name() == CHOICE).find_map(|it| Language::by_code(it.value()))
    };
    let accepted = || preferred(&joined(request, ACCEPT_LANGUAGE, ","));
    asked(request).or_else(chosen).or_else(accepted).unwrap_or(Language::English)
}

/// The cookie that remembers the language that was asked for.
pub(super) fn cookie(request: &Request) -> Option<String> {
    let code = asked(request)?.code();
    Some(format!("{CHOICE}={code}; Path=/; Max-Age=31536000; SameSite=Lax; HttpOnly"))
}

fn asked(request: &Request) -> Option<Language> {
    Language::by_code(request.field("lang")?)
}

/// All the lines of a header. Other programs on this host set cookies too, with any bytes in them.
fn joined(request: &Request, name: HeaderName, between: &str) -> String {
    let lines = request.head.headers.get_all(name).into_iter();
    Vec::from_iter(lines.map(|line| String::from_utf8_lossy(line.as_bytes()))).join(between)
}

/// The language of the greatest weight, and of two such the one that is named first.
fn preferred(header: &str) -> Option<Language> {
    // One at a time, since the crate's own sorting can panic on a weight that is no number.
    let ranges = Vec::from_iter(header.split(',').flat_map(accept_language::parse_with_quality));
    let named = |range: &str| Language::by_code(&range.split('-').next()?.to_ascii_lowercase());
    let is_unnamed = |one: &Language| ranges.iter().all(|range| named(&range.0) != Some(*one));
    let other = Language::ALL.into_iter().find(is_unnamed);
    let wanted = ranges.iter().filter(|range| range.1 > 0.0).filter_map(|(range, weight)| {
        Some((if range == "*" { other? } else { named(range)? }, weight))
    });
    wanted.min_by(|a, b| b.1.total_cmp(a.1)).map(|(language, _)| language)
}
