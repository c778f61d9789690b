//! An audit as `file:line:column` findings, which editors can jump to.

use takhrij::{Audit, CitationStatus, Difference, Quote, QuoteStatus, Standing};
use takhrij_messages::msg;
use takhrij_text::clip::{ends, head};

use super::Arguments;
use crate::output::{Page, Tone};

/// A line shows no more, however few spaces a quotation has.
const LONGEST: usize = 600;

pub(super) fn audit(audit: &Audit, arguments: &Arguments, page: &mut Page) {
    for (quote, times) in audit.distinct().filter(|one| one.0.problem || !arguments.problems) {
        finding(quote, times, arguments.full, page);
        page.blank();
    }

    let sound = audit.complete && audit.problems == 0;
    page.line(0, if sound { Tone::Good } else { Tone::Alert }, &audit.summary);
    audit.notices.iter().for_each(|notice| page.line(0, Tone::Faint, notice));
}

/// A standing in one line.
fn brief(standing: &Standing) -> String {
    let (judgments, left) = standing.digest(3);
    let said = judgments.iter().map(|digest| {
        let own = digest.first;
        format!(" {}: “{}”. {}", own.by, head(&own.words, 6), msg!(judgment_about[own.about]))
    });
    let more = (left > 0).then(|| format!(" {left} more with --full."));
    let summary = standing.caution.is_none().then(|| standing.summary.clone());
    summary.into_iter().chain(said).chain(more).collect::<String>().trim_start().to_owned()
}

fn finding(quote: &Quote, times: usize, full: bool, page: &mut Page) {
    let most = |on_a_screen: usize| if full { usize::MAX } else { on_a_screen };
    let clip = |text: &str, words: usize| {
        let text = ends(text, most(words));
        let cut = text.char_indices().nth(most(LONGEST));
        cut.map(|(at, _)| format!("{}…", &text[..at])).unwrap_or(text)
    };
    let file = quote.file.as_deref().unwrap_or("text");
    let place = format!("{file}:{}:{}: ", quote.line, quote.column);
    let (tone, grade) = match quote.caution() {
        _ if quote.problem => (Tone::Alert, "problem"),
        Some(_) => (Tone::Caution, "caution"),
        None => (Tone::Good, "ok"),
    };
    let status = format!("{grade}: {} {}", quote.kind.label(), quote.status.label());
    let extras =
        quote.position.iter().cloned().chain((times > 1).then(|| format!("{times} times")));
    let extras: String = extras.map(|extra| format!(" ({extra})")).collect();
    let summary = format!(": {}", quote.summary);
    page.hanging(
        0,
        4,
        &[(Tone::Strong, &place), (tone, &status), (Tone::Plain, &summary), (Tone::Faint, &extras)],
    );
    page.line(4, Tone::Plain, &format!("“{}”", clip(&quote.text, 24)));

    match &quote.standing {
        Some(own) if full => crate::commands::standing::render(own, usize::MAX, 4, page),
        Some(own) => {
            own.caution.iter().for_each(|caution| page.line(4, Tone::Caution, caution));
            page.line(4, Tone::Faint, &brief(own));
        }
        None => {}
    }
    let remark = if quote.problem { Tone::Caution } else { Tone::Faint };
    quote.remarks().iter().for_each(|text| page.line(4, remark, &clip(text, 60)));
    for difference in quote.differences.iter().take(most(4)) {
        let mut short: Difference = difference.clone();
        for words in [&mut short.quoted, &mut short.book].into_iter().flatten() {
            *words = clip(words, 12);
        }
        page.hanging(4, 6, &[(Tone::Caution, "! "), (Tone::Plain, &short.to_string())]);
    }
    if let more @ 1.. = quote.differences.len().saturating_sub(most(4)) {
        page.line(6, Tone::Faint, &format!("{more} more with --full."));
    }
    let mut labelled = |label: &str, text: String| {
        page.hanging(4, 6, &[(Tone::Faint, label), (Tone::Plain, &text)])
    };
    if let Some(source) = &quote.source {
        if quote.status == QuoteStatus::Altered || full {
            labelled("The book's wording: ", clip(&source.wording, 60));
            if let Some(held) = &source.translation {
                let by = held.translator.as_deref().unwrap_or("translator unknown");
                labelled("Its translation: ", format!("{} ({by})", clip(&held.text, 60)));
            }
        }
        if let Some(rest) =
            source.following.as_ref().filter(|_| quote.status != QuoteStatus::Translated || full)
        {
            labelled("The book goes on: ", head(rest, most(8)));
        }
    }
    if let Some(similar) = &quote.similar {
        let label = format!("A similar text, which may be another, is in {}: ", similar.citation);
        labelled(&label, clip(&similar.wording, 24));
    }
    for cited in &quote.citations {
        let tone = match cited.status {
            Some(CitationStatus::Confirmed) => Tone::Faint,
            Some(CitationStatus::Absent) => Tone::Alert,
            _ => Tone::Caution,
        };
        page.hanging(4, 6, &[(tone, &cited.to_string())]);
    }
}
