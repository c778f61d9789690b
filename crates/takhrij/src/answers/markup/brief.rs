//! The first screen of an answer: the verdict, and a line for each thing that the reader asks next.

use maud::{Markup, html};
use takhrij_messages::{json_name, pieces, say};

use super::view::View;
use crate::{BriefLine, Topic, Trace, Verdict};

/// `title` makes a heading of the verdict.
pub(super) fn card(view: &View, trace: &Trace, title: impl Fn(Markup) -> Markup) -> Markup {
    // No title stands in the first sentence of these verdicts, so its full stop is the first.
    let parted = trace.summary.split_once(". ").filter(|_| trace.verdict != Verdict::Found);
    let (headline, rest) = parted.unwrap_or((&trace.summary, ""));
    html! {
        div.brief data-verdict=(json_name(trace.verdict)) {
            (title(view.said(headline)))
            @if !rest.is_empty() { p { (view.said(rest)) } }
            @if trace.verdict == Verdict::Found && !trace.is_of_verses() { p.faint { (say!(view, found_caveat)) } }
            @if !trace.brief.is_empty() { ul { @for one in &trace.brief { (line(view, trace, one)) } } }
        }
    }
}

/// The line's heading is a link to its evidence, where there is any.
fn line(view: &View, trace: &Trace, line: &BriefLine) -> Markup {
    let has_evidence = line.topic != Topic::Citations || !trace.citations.is_empty();
    let evidence = has_evidence.then(|| format!("#{}", view.id(&json_name(line.topic))));
    let plain = |text: &str| pieces(text).map(|piece| piece.0).collect::<String>();
    html! {
        li data-topic=(json_name(line.topic)) {
            a.topic href=[evidence] { (view.say(&line.topic.heading())) } " "
            (plain(&line.text))
            @if let Some(quotation) = &line.quotation { " " q dir="auto" { (quotation) } }
            @if let Some(from) = &line.quoted_from { " " small { (plain(from)) } }
        }
    }
}
