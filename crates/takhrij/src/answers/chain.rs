//! What is said of a chain. `docs/json.md` describes its JSON.

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_messages::{Locale, Message, msg};
use takhrij_text::chain::Chain;

use crate::people::latin::Latin;
use crate::people::link::Link;
use crate::people::routes::{MOST_LINKS, MOST_ROUTES, Route};
use crate::storage::witness::Witness;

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

pub(crate) fn answer(
    text: &str,
    parsed: &Chain,
    mut chains: Vec<Route>,
    latin: &Latin,
    locale: Locale,
) -> Isnad {
    let cut_short =
        chains.len() > MOST_ROUTES || chains.iter().any(|route| route.len() >= MOST_LINKS);
    chains.truncate(MOST_ROUTES);
    chains.iter_mut().flatten().for_each(|link| link.latin = latin.name(&link.name));
    let (lead, matn) = text.split_at_checked(parsed.matn_start).unwrap_or(("", text));
    let has_text = matn.contains(char::is_alphabetic);
    let filled = chains.iter().flatten().any(|link| link.taken_from.is_some());
    let refers_back = parsed.starts_as_before || parsed.ends_as_before;
    let opening = match chains.len() {
        0 if refers_back => msg!(no_narrator_named),
        0 if has_text => msg!(no_chain_found),
        0 => msg!(neither_chain_nor_text),
        1 => msg!(one_route, links = chains[0].len()),
        count => msg!(routes, count),
    };
    let summary = Message::sentences([
        opening,
        msg!(chain_cut_short).when(cut_short),
        msg!(chain_alone).when(!chains.is_empty() && !has_text),
        msg!(links_inferred).when(filled),
        msg!(narrators_left_to_earlier).when(refers_back && !filled),
        msg!(text_left_to_earlier).when(parsed.text_as_before),
        msg!(chain_ends_in_gap).when(parsed.ends_in_gap),
    ]);
    Isnad {
        summary: locale.say(&summary),
        report: None,
        matn_start: lead.chars().count(),
        chains,
        cut_short,
        refers_back,
        text_as_before: parsed.text_as_before,
        ends_in_gap: parsed.ends_in_gap,
    }
}
