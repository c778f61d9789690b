//! The first screen of an answer: the verdict, and a line for each thing that the reader asks next.

use maud::{Markup, html};
use takhrij_messages::{Message, json_name, msg, pieces, say};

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
            @if view.quotation.is_none() { (caveat(view, trace)) }
            @if !trace.brief.is_empty() { ul { @for one in &trace.brief { (line(view, trace, one)) } } }
        }
    }
}

/// How many quotations have each verdict, since the first card may fill the screen.
pub(super) fn tally(view: &View, trace: &Trace) -> Markup {
    let verdicts = [Verdict::Found, Verdict::Similar, Verdict::NotFound, Verdict::Undecided];
    let counts = verdicts.map(|verdict| {
        let count = trace.quotations.iter().filter(|one| one.verdict == verdict).count();
        msg!(verdict_count[verdict], count).when(count > 0)
    });
    html! { div.brief { p { (view.said(&view.say(&Message::list(counts)))) } (caveat(view, trace)) } }
}

fn caveat(view: &View, trace: &Trace) -> Markup {
    let is_report = |one: &Trace| one.verdict == Verdict::Found && !one.is_of_verses();
    html! { @if trace.each().iter().any(is_report) { p.faint { (say!(view, found_caveat)) } } }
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
