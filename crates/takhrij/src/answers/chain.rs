//! What is said of a chain. `docs/json.md` describes its JSON.

use schemars::JsonSchema;
use serde::Serialize;

use crate::people::latin::Latin;
use crate::people::link::Link;
use crate::people::routes::{MOST_LINKS, MOST_ROUTES, Route};
use crate::storage::witness::Witness;
use takhrij_text::chain::Chain;

/// A report's chain of narrators.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Isnad {
    /// The answer in plain words.
    pub summary: String,
    /// The report, if a `ref` was given. Offsets are then in its `arabic`.
    pub report: Option<Witness>,
    /// Where the text starts: 0 without a chain, the report's length without a text.
    pub matn_start: usize,
    /// Each route, from the compiler's informant to the speaker.
    pub chains: Vec<Vec<Link>>,
    /// Whether there are more routes or links than are listed.
    pub cut_short: bool,
    /// Whether the chain leaves some narrators to an earlier report.
    pub refers_back: bool,
    /// Whether the text is left to an earlier report.
    pub text_as_before: bool,
    /// Whether the last narrator ascribes it onward without saying through whom.
    pub ends_in_gap: bool,
}

pub(crate) fn answer(text: &str, parsed: &Chain, mut chains: Vec<Route>, latin: &Latin) -> Isnad {
    let cut_short =
        chains.len() > MOST_ROUTES || chains.iter().any(|route| route.len() >= MOST_LINKS);
    chains.truncate(MOST_ROUTES);
    chains.iter_mut().flatten().for_each(|link| link.latin = latin.name(&link.name));
    let (lead, matn) = text.split_at_checked(parsed.matn_start).unwrap_or(("", text));
    let has_text = matn.contains(char::is_alphabetic);
    let filled = chains.iter().flatten().any(|link| link.taken_from.is_some());
    let refers_back = parsed.starts_as_before || parsed.ends_as_before;
    let opening = match chains.len() {
        0 if refers_back => "No narrator is named here.".to_owned(),
        0 if has_text => {
            "No chain was found: the text does not open with narrators in Arabic.".into()
        }
        0 => "There is neither a chain nor a text here.".into(),
        1 if chains[0].len() == 1 => "One route, of 1 link.".into(),
        1 => format!("One route, of {} links.", chains[0].len()),
        routes => format!("{routes} routes."),
    };
    let remarks = [
        (cut_short, "The chain has more than is listed."),
        (!chains.is_empty() && !has_text, "This is a chain with no text."),
        (filled, "The links marked as inferred are taken from an earlier report."),
        (refers_back && !filled, "It leaves narrators to an earlier report; they are not shown."),
        (parsed.text_as_before, "It leaves its text to an earlier report."),
        (parsed.ends_in_gap, "It does not spell out the way from its last narrator onward."),
    ];
    let remarks = remarks.iter().filter(|remark| remark.0).map(|remark| remark.1);
    Isnad {
        summary: remarks.fold(opening, |summary, remark| summary + " " + remark),
        report: None,
        matn_start: lead.chars().count(),
        chains,
        cut_short,
        refers_back,
        text_as_before: parsed.text_as_before,
        ends_in_gap: parsed.ends_in_gap,
    }
}
